"""Hidden pictures: what the path covers, and that nothing else gives it away."""

import io
import json
from itertools import groupby, product

import networkx as nx
import pytest
from books import pdf_of, texts_of
from helpers import CARVERS, graph_of, refused, run, saved, write
from PIL import Image

from amazing import Maze
from amazing.generate import reveal
from amazing.shape import SHAPES, figure_named
from amazing.shape.mask import pieces_of

GREEN = (0, 158, 115)
CROSS = ["  ##  ", "  ##  ", "######", "######", "  ##  ", "  ##  "]


def picture_in(maze, name):
    """Return the cells of the figure as it is laid on the maze, before any rounding."""
    mask = reveal._centred(figure_named(name), maze.rows, maze.cols)
    return {cell for cell, inside in zip(maze, mask.cells, strict=True) if inside}


def shares(graph, cells):
    """Return the percentages of dead ends and of straight cells."""
    straight = sum(
        len(graph[cell]) == 2 and len({row for row, _ in graph[cell]} | {cell[0]}) != 2
        for cell in cells
    )
    dead_ends = sum(len(graph[cell]) == 1 for cell in cells)
    return 100 * dead_ends / len(cells), 100 * straight / len(cells)


def filled_share(png, maze):
    """Return the green pixels, as a share of the area of the path's cells."""
    image = Image.open(io.BytesIO(png)).convert("RGB")
    counts = {colour: count for count, colour in image.getcolors(1 << 16)}
    return counts.get(GREEN, 0) / (len(maze.shortest_path().path) * 24 * 24)


@pytest.mark.parametrize("name", [*SHAPES, "HI", "LOVE"])
@pytest.mark.parametrize("box", [24, 31, 44])
def test_the_path_paints_the_picture_in_a_perfect_maze_that_hides_it(name, box):
    maze = Maze.generate(box=box, reveal=name, seed=box)
    graph, path, picture = graph_of(maze), set(maze.shortest_path().path), picture_in(maze, name)
    assert nx.is_tree(graph)
    assert len(graph) == maze.rows * maze.cols
    assert maze.rows == box
    assert maze.cols == box or name.isupper()
    assert len(path & picture) >= 0.97 * len(picture)
    for row, col in maze.entrance, *maze.exits:
        assert row in (0, maze.rows - 1) or col in (0, maze.cols - 1)
    for inside, outside in zip(shares(graph, path), shares(graph, set(maze) - path), strict=True):
        assert abs(inside - outside) < 8
    wrong_ways = nx.connected_components(graph.subgraph(set(maze) - path))
    assert sum(len(way) > 6 for way in wrong_ways) >= box // 6


@pytest.mark.parametrize("name", [*SHAPES, "🐘", "🦖"])
@pytest.mark.parametrize("seed", range(3))
def test_at_the_usual_size_the_figures_hold_for_the_picture_as_it_was_drawn(name, seed):
    maze = Maze.generate(reveal=name, seed=seed)
    graph, path, picture = graph_of(maze), set(maze.shortest_path().path), picture_in(maze, name)
    assert (maze.rows, maze.cols) == (44, 44)
    assert len(path - picture) <= 0.08 * len(path)
    outside = shares(graph, set(maze) - picture)
    assert shares(graph, picture) == pytest.approx(outside, abs=7.99)
    (top, left), (bottom, right) = maze.entrance, maze.exits[0]
    assert abs(bottom - top) + abs(right - left) > 30


def test_a_picture_of_thin_lines_gets_the_cells_that_it_needs():
    maze = Maze.generate(reveal="🌈", seed=1)
    path = set(maze.shortest_path().path)
    assert len(path - picture_in(maze, "🌈")) <= 0.08 * len(path)


def test_a_straight_edge_of_the_picture_leaves_no_long_wall():
    maze = Maze.generate(box=60, reveal=["#"], seed=1)
    assert set(product(range(2, 58), repeat=2)) <= set(maze.shortest_path().path)
    graph = graph_of(maze)
    is_open = [graph.has_edge((1, col), (2, col)) for col in range(2, 58)]
    assert max(len([*run]) for is_door, run in groupby(is_open) if not is_door) < 28


def test_a_picture_that_nears_the_wall_only_with_thin_legs_is_entered_elsewhere():
    maze = Maze.generate(box=100, reveal="🕷", seed=1)
    picture = picture_in(maze, "🕷")
    assert len(picture & set(maze.shortest_path().path)) >= 0.97 * len(picture)


def test_separate_pieces_are_joined():
    lines = ["##  ##", "##  ##", "      ", "      ", "##  ##", "##  ##"]
    write("four.txt", "\n".join(lines))
    maze = Maze.generate(box=28, reveal="four.txt", seed=1)
    assert len(pieces_of(figure_named("four.txt"))) == 4
    assert picture_in(maze, "four.txt") <= set(maze.shortest_path().path)


@pytest.mark.parametrize("name", ["star", "HI", "cross.txt"])
def test_the_json_makes_the_maze_again_without_the_mask(name):
    mask = write("cross.txt", "\n".join(CROSS))
    made = run("mazemaker -r 26 -c 35 --to json --reveal", name).out
    mask.unlink()
    record = json.loads(made)
    assert (record["version"], record["rows"], record["cols"]) == (1, 26, 35)
    assert saved(Maze.generate(**record["options"], seed=record["seed"]), "json").decode() == made


@pytest.mark.parametrize("option", ["--reveal", "--mask"])
def test_the_making_of_a_maze_from_a_file_can_be_played(option):
    page = run(f"mazemaker --to html --animate {option}", write("cross.txt", "\n".join(CROSS))).out
    assert "Carving by" in page


@pytest.mark.parametrize("format", ["maze", "json", "ascii"])
def test_the_answer_is_filled_whatever_the_maze_went_through(format):
    made = run(f"mazemaker --reveal star -b 24 --seed 1 --to {format}").out
    turned = run("maze-transform 90 --to json", stdin=made).out
    run("maze-solver-spa -o answer.png", stdin=turned)
    with open("answer.png", "rb") as file:
        assert filled_share(file.read(), Maze.load(io.StringIO(turned))) > 0.7


@pytest.mark.parametrize(
    "options",
    [
        *({"algorithm": name, "difficulty": 8} for name in CARVERS),
        {"algorithm": "backtracker", "start": "farthest", "exit": "farthest"},
        {"algorithm": "backtracker", "braid": 1, "difficulty": 4},
    ],
)
def test_any_other_answer_is_a_line_however_long(options):
    maze = Maze.generate(box=24, seed=1, **options)
    assert len(path := maze.shortest_path().path) > 100
    assert 0.2 < filled_share(saved(maze, "png", path=path), maze) < 0.45


def test_a_book_explains_hidden_pictures():
    mazes = [Maze.generate(box=24, reveal="star", seed=1)]
    assert any("Hidden pictures" in page for page in texts_of(pdf_of(mazes, how_to_play=True)))


@pytest.mark.parametrize("name", ["heart", "star", "CAT"])
def test_too_few_cells_are_refused_with_a_size_that_does(name):
    box = refused(f"mazemaker --reveal {name} -b 9 --seed 2").split("--box ")[1].split()[0]
    run(f"mazemaker --reveal {name} -b {box} -n 10")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("heart --grid hex", "only on the square grid"),
        ("heart --level 2", "cannot take --level"),
        ("heart --shape star", "cannot take --shape"),
        ("heart --start centre", "cannot take --start"),
        ("heart -a prim", "cannot take --algorithm"),
        ("ring --fill", "--fill needs --mask, or a picture"),
        ("OK --fill", "--fill needs --mask, or a picture"),
        ("heart -b 1001", "over the limit of 1,000,000 cells"),
        ("line.txt", "too thin to be hidden"),
        ("gone.png", "gone.png: no such file"),
    ],
)
def test_what_cannot_be_done_is_refused(options, cause):
    write("line.txt", "#" * 300)
    assert cause in refused(f"mazemaker --reveal {options}")
