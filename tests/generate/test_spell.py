"""Labels along the path and decoys off it: making, keeping and showing them."""

import io
import json
import re
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest
from books import pdf_of, texts_of
from helpers import refused, run, saved
from PIL import Image

from amazing import FormatError, Look, Maze
from amazing.tui.game import Game
from amazing.tui.scenes import Walls

SEVENS = [str(7 * times) for times in range(1, 11)]
GREEN = (0, 158, 115)


def first_labels(graph, labels, fork, mouth):
    """Return every label that could be the first one met down a wrong way."""
    seen, pending = {fork, mouth}, [mouth]
    for cell in pending:
        if cell not in labels:
            pending += (fresh := set(graph[cell]) - seen)
            seen |= fresh
    return {labels[cell] for cell in pending if cell in labels}


@pytest.mark.parametrize(
    "sequence", ["ELEPHANT", SEVENS, [*map(str, range(1, 9))], ["on", "off", "on"], "A"]
)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"box": 10, "level": 1},
        {"box": 14, "level": 5, "grid": "hex"},
        {"box": 6, "grid": "polar"},
        {"box": 12, "grid": "triangle"},
        {"box": 16, "shape": "heart"},
        {"box": 12, "braid": 1},
        {"box": 12, "rooms": 2, "algorithm": "backtracker"},
        {"box": 30, "difficulty": 3},
    ],
)
def test_a_pupil_who_knows_the_sequence_can_choose_at_every_fork(sequence, options):
    for seed in range(4):
        maze = Maze.generate(spell=sequence, seed=seed, **options)
        graph, labels, path = maze.to_networkx(), maze.labels, list(maze.shortest_path().path)
        steps = [step for step, cell in enumerate(path) if cell in labels]
        assert [labels[path[step]] for step in steps] == list(sequence)
        gaps = [after - before for before, after in pairwise(steps)] or [0]
        assert max(gaps) - min(gaps) <= 1
        assert steps[-1] == len(path) - 2
        assert steps[0] == 1 or len(sequence) == 1
        wrong = graph.subgraph(set(graph) - set(path))
        for step, fork in enumerate(path[: steps[-1]]):
            due = sequence[sum(each <= step for each in steps)]
            for mouth in set(graph[fork]) - set(path):
                met = first_labels(graph, labels, fork, mouth)
                assert due not in met
                assert met or len(nx.node_connected_component(wrong, mouth)) < 5


@pytest.mark.parametrize("options", [{"box": 9}, {"box": 12, "level": 4}, {"grid": "hex"}])
def test_decoys_stand_as_densely_as_labels(options):
    for seed in range(10):
        maze = Maze.generate(spell="ELEPHANT", seed=seed, **options)
        length = len(maze.shortest_path().path)
        decoys = (len(maze.labels) - 8) / (maze.rows * maze.cols - length)
        assert decoys == pytest.approx(8 / length, rel=0.25)


@pytest.mark.parametrize(
    ("spell", "pattern"),
    [
        ("ELEPHANT", "[BCDFGIJKMOQRSU-Z]"),
        ("e\u0301te\u0301", "[a-su-z]"),
        ("КОТ", "[А-Я]"),  # noqa: RUF001
        (" 10, 20 ,30,", "[789]|[12][123789]|3[123]"),
        ([0.5, 1.5], r"0\.[234678]|1\.[234678]"),
        ("£5,£15", "£1?[234678]"),
        ("Mon,Tue,Wed", "Mon|Tue|Wed"),
    ],
)
def test_decoys_are_of_the_labels_kind(spell, pattern):
    maze = Maze.generate(box=14, spell=spell, seed=1)
    path = maze.shortest_path().path
    decoys = {text for cell, text in maze.labels.items() if cell not in path}
    assert len(decoys) > 2
    assert all(re.fullmatch(pattern, text) for text in decoys), decoys


@pytest.mark.parametrize("options", ["-b 4", "-b 4 --level 1", "-b 2 --grid polar", "-r 1 -c 40"])
def test_too_small_a_maze_is_refused_with_a_size_that_does(options):
    box = re.search(r"--box (\d+) would do", refused(f"mazemaker --spell ELEPHANTS {options}"))[1]
    run(f"mazemaker --spell ELEPHANTS {re.sub(r'-[brc] [0-9]+', '', options)} -b {box} -n 20")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("' , '", "1 to 200 labels, not 0"),
        ("a,thirteenchars", "up to 12 printable letters"),
        ("'a,\x1b[2J'", "up to 12 printable letters"),
        ("CAT -a roll", "needs a carved maze"),
        ("CAT --weave 0.5", "no room in its passages"),
        ("CAT -b 6 --start 0,0 --exit 0,1", "move its ends apart"),
        ("CAT -f a.maze", "maze cannot hold this maze's labels; these formats can: json,"),
        ("CAT --to ascii", "cannot hold this maze's labels"),
        ("CAT -f a.stl", "cannot hold this maze's labels"),
        ("CAT --style pixels -f a.png", "cannot hold this maze's labels"),
        ("大象 -f a.pdf", "the font cannot draw"),
        ("大象 -f a.png", "the font cannot draw"),
    ],
)
def test_what_cannot_be_done_is_refused(options, cause):
    assert cause in refused(f"mazemaker --spell {options}")
    assert not list(Path().iterdir())


@pytest.mark.parametrize("grid", ["square", "polar"])
def test_a_pipe_has_json_that_an_older_release_refuses(grid):
    made = run(f"mazemaker --spell CAT --grid {grid} --seed 1").out
    record, maze = json.loads(made), Maze.parse(made)
    assert record["version"] == 3
    assert record["labels"] == sorted([*cell, text] for cell, text in maze.labels.items())
    assert maze == Maze.generate(**record["options"], seed=1)
    assert maze != Maze.parse(json.dumps(record | {"labels": record["labels"][1:]}))
    assert run("maze-convert", stdin=made).out == made
    assert Maze.parse(saved(maze, "jsonl").decode()) == maze


def test_a_batch_is_json_in_a_stream_and_in_a_folder():
    assert run("mazemaker --spell CAT -n 3").out.count('"labels"') == 3
    run("mazemaker --spell CAT -n 2 --out-dir many")
    assert [bool(Maze.load(path).labels) for path in Path("many").glob("*.maze.json")] == [True] * 2


def test_labels_in_an_older_version_are_the_users_own():
    record = json.loads(run("mazemaker -b 3 --to json").out) | {"labels": ["easy"]}
    assert Maze.parse(json.dumps(record)).labels == {}
    assert json.loads(run("maze-convert --to json", stdin=json.dumps(record)).out) == record


@pytest.mark.parametrize(
    "labels", ["A", [[0, 1]], [[0, 1, 7]], [[0, 1, ""]], [[0, 1, "\n"]], [[0, 1, "A"], [0, 1, "B"]]]
)
def test_bad_labels_are_refused(labels):
    record = json.loads(run("mazemaker --spell CAT").out) | {"labels": labels}
    with pytest.raises(FormatError, match='"labels"'):
        Maze.parse(json.dumps(record))


@pytest.mark.parametrize("operation", ["90", "180", "270", "H", "V"])
def test_transforms_move_the_labels(operation):
    made = run("mazemaker -r 7 -c 11 --spell ELEPHANT --seed 1").out
    maze = Maze.parse(run(f"maze-transform {operation}", stdin=made).out)
    assert "".join(maze.labels.get(cell, "") for cell in maze.shortest_path().path) == "ELEPHANT"
    assert len(maze.labels) == len(Maze.parse(made).labels)


def test_labels_are_text_in_their_cells_and_stay_text():
    maze = Maze.generate(spell=["<b>", "&", "x"], seed=1)
    texts = ElementTree.fromstring(saved(maze, "svg")).iterfind(".//{*}text")
    drawn = {(float(each.get("y")) // 10, float(each.get("x")) // 10): each.text for each in texts}
    assert drawn == maze.labels
    for format in "svg", "png":
        assert Maze.load(io.BytesIO(saved(maze, format))) == maze
    assert "<b>" not in maze.render(style="html")
    assert "&lt;b&gt;" in maze.render(style="html")


@pytest.mark.parametrize("style", ["walls", "pipes"])
def test_the_answer_goes_round_a_label_and_leaves_it_as_it_was(style):
    maze = Maze.generate(spell=SEVENS, seed=1)
    look, path = Look(style, cell_size=40), maze.shortest_path().path
    bare, solved = (
        Image.open(io.BytesIO(saved(maze, "png", look=look, path=each))).convert("RGB")
        for each in (None, path)
    )
    margin = (bare.width - 40 * maze.cols) // 2
    for row, col in set(path) & set(maze.labels):
        x, y = margin + 40 * col + 20, margin + 40 * row + 20
        label = x - 12, y - 6, x + 12, y + 6
        assert solved.crop(label).tobytes() == bare.crop(label).tobytes()
        assert bare.crop(label).convert("L").getextrema() == pytest.approx((26, 255), abs=30)
        assert style == "pipes" or solved.getpixel((x + 11, y + 11)) == pytest.approx(GREEN, abs=60)


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "polar"])
@pytest.mark.parametrize("style", ["plain", "ansi"])
def test_a_terminal_shows_every_label_beside_the_answer(grid, style):
    maze = Maze.generate(box=6, grid=grid, spell="100,2000,30000", seed=1)
    text = re.sub("\x1b.*?m", "", maze.render(maze.shortest_path().path, style=style))
    assert sorted(re.findall(r"\d+", text)) == sorted(maze.labels.values())
    if grid == "square":
        assert len({len(line) for line in text.splitlines()}) == 1


def test_a_page_does_not_take_the_discs_for_an_entrance():
    assert "Entrance<" not in run("mazemaker --spell CAT --to html").out
    assert "Entrance<" in run("mazemaker --spell CAT --to html --start 2,2").out


def test_a_terminal_marks_the_ends_with_no_letter():
    maze = Maze.generate(spell="SEE", seed=1)
    text = maze.render(maze.shortest_path().path, style="plain")
    assert (text.count("S"), text.count("E"), text.count("░"), text.count("█")) == (1, 2, 1, 1)
    assert str(maze).count("E") == 2


def test_a_book_explains_labels_and_gives_an_answer_room_for_them():
    plain, labelled = (
        [Maze.generate(box=12, algorithm="kruskal", spell=spell, seed=seed) for seed in range(6)]
        for spell in (None, "Mon,Tue,Wed")
    )
    few, many = (texts_of(pdf_of(each, per_page=1, how_to_play=True)) for each in (plain, labelled))
    assert any("Letters and numbers" in page for page in many)
    assert sum("Wed" in page and "Answer 1" in page for page in many) == 1
    assert sum("Maze on page" in page for page in many) > sum(
        "Maze on page" in each for each in few
    )


def test_the_game_shows_labels_between_its_walls():
    maze = Maze.generate(spell=SEVENS, seed=1)
    scene = Walls(Game(maze))
    for cell, text in maze.labels.items():
        line, column = scene.centre(cell)
        assert "".join(scene.paint((line, column + by))[0] for by in (-1, 0, 1)).strip() == text


def test_labels_may_be_an_array_and_none_is_as_good_as_no_option():
    maze = Maze.generate(spell=np.arange(7, 30, 7), level=2, rooms=None, seed=1)
    assert maze == Maze.generate(spell="7,14,21,28", level=2, seed=1)


@pytest.mark.parametrize(("span", "listed"), [("8..11", "8,9,10,11"), ("3..1", "3,2,1")])
def test_two_dots_count(span, listed):
    assert Maze.generate(spell=span, seed=1) == Maze.generate(spell=listed, seed=1)


def test_a_count_has_as_few_labels_as_a_list():
    assert "1 to 200 labels, not 999999999" in refused("mazemaker --spell 1..999999999")


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("A..E", "A B C D E"),
        ("d-a", "d c b a"),
        ("8-11", "8 9 10 11"),
        ("2..9..2", "2 4 6 8"),
        ("9..1..4", "9 5 1"),
        ("6 8 10", "6 8 10"),
        ("X-RAY", "X - R A Y"),
        ("2026", "2 0 2 6"),
    ],
)
def test_counts_and_lists_are_taken_as_people_type_them(typed, labels):
    maze = Maze.generate(spell=typed, seed=1)
    on_path = [maze.labels[cell] for cell in maze.shortest_path() if cell in maze.labels]
    assert on_path == labels.split()
