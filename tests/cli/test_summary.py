import csv
import io
import json
import os
import re

import pytest
from helpers import BLOCKED, ROOT, SMALL, refused, run, write

from amazing import Maze


@pytest.fixture
def folder():
    write("m/b.maze", SMALL)
    write("m/Z/a-fail.MAZE", BLOCKED)
    write("m/notes.txt", "#S E#")
    # 2.25 and 2.33 both print as 2.3.
    Maze.generate(13, 13, difficulty=2.34, seed=1).save("m/c.maze")
    Maze.generate(13, 13, difficulty=2.25, seed=1).save("m/d.maze")


def test_lines_in_code_point_order(folder):
    assert run("maze-solver-summary m").out.splitlines() == [
        "m/Z/a-fail.MAZE [3,3] is not traversable.",
        "m/b.maze [3,4] is traversable (difficulty: 1).",
        "m/c.maze [13,13] is traversable (difficulty: 2.3).",
        "m/d.maze [13,13] is traversable (difficulty: 2.3).",
    ]
    assert run("maze-solver-summary", stdin=SMALL).out.startswith("- [3,4] is")


@pytest.mark.parametrize(
    ("options", "stems"),
    [
        ("--sort difficulty", "bdca"),
        ("--sort difficulty --reverse", "cdba"),
        ("--sort size --reverse", "cdba"),
        ("--sort wall-steps --top 2", "ab"),
        ("--reverse", "dcba"),
        ("--traversable", "bcd"),
        ("--untraversable", "a"),
        ("--min-difficulty 2.3", "cd"),
        ("--max-difficulty 2", "b"),
        ("--max-difficulty 2.3", "bcd"),
        ("--max-difficulty 1", "b"),
        ("--min-difficulty 0", "bcd"),
        ("--where length<=5", "b"),
        ("--where length<5", ""),
        ("--where length>=5", "bcd"),
        ("--where length>5", "cd"),
        ("--where 'difficulty = 2.3' --where ratio!=2.25", "c"),
        ("--where size==9", "a"),
        ("--where traversable=no", "a"),
        ("--where Wall-Steps=9", "b"),
        ("--where name=*[bc].maze", "bc"),
        ("--where name!=*/Z/* --max-difficulty 2", "b"),
        ("--glob *.TXT", "abcdn"),
    ],
)
def test_sorting_and_filtering(folder, options, stems):
    names = run(f"maze-solver-summary --names {options} m").out.split()
    assert "".join(os.path.basename(name)[0] for name in names) == stems


def test_json_csv_and_table_carry_the_same_measures(folder):
    record = json.loads(run("maze-solver-summary --json m/b.maze").out)
    head = {"file": "m/b.maze", "rows": 3, "cols": 4, "traversable": True}
    assert record == head | Maze.parse(SMALL).measures()._asdict() | {
        "traps": 0,
        "wasted": 0,
        "stars": 1,
    }
    (row,) = csv.DictReader(io.StringIO(run("maze-solver-summary --csv m/b.maze").out))
    assert row == {key: json.dumps(value).strip('"') for key, value in record.items()}
    table = [line.split() for line in run("maze-solver-summary --table m").out.splitlines()]
    assert ["m/b.maze", "3×4", "5", "1.0", "1", "2", "3", "0", "80%", "9", "0", "0", "1"] in table
    assert ["4", "mazes:", "3", "traversable,", "1", "not."] in table
    assert table[-1] == ["2.2–2.3", "▇▇", "2"]
    refused("maze-solver-summary --csv --json m")


@pytest.mark.parametrize("text", [SMALL, BLOCKED])
def test_the_library_gives_the_same_row(text):
    row, maze = json.loads(run("maze-solver-summary --json", stdin=text).out), Maze.parse(text)
    assert {"file": "-"} | maze.summary() == row
    brief = {key: row[key] for key in ("rows", "cols", "traversable", "difficulty")}
    assert maze.summary(brief=True) == brief


def test_check_names_the_misnamed(folder):
    run("maze-solver-summary --check m")
    write("m/x.maze", BLOCKED)
    write("m/y-fail.maze", SMALL)
    complaints = run("maze-solver-summary --check --top 1 m", status=1).err.splitlines()
    assert [line.split(": ")[1] for line in complaints] == ["m", "m/x.maze", "m/y-fail.maze"]
    assert "passed over m/notes.txt" in complaints[0]


def test_it_goes_on_past_bad_files_loops_and_pipes():
    write("m/a.maze", "")
    write("m/z.maze", SMALL)
    os.symlink(".", "m/again")
    os.symlink("loop.maze", "m/loop.maze")
    os.mkfifo("m/pipe.maze")
    done = run("maze-solver-summary m", status=2)
    assert done.out == "m/z.maze [3,4] is traversable (difficulty: 1).\n"
    assert [line.split(": ")[1] for line in done.err.splitlines()] == ["m/a.maze", "m/loop.maze"]


def test_a_folders_plain_json_is_taken_if_it_is_a_maze():
    record = json.loads(Maze.parse(SMALL).dumps("json"))
    write("a/plain.JSON", json.dumps(record))
    write("a/wide.json", json.dumps(record, indent=2).encode("utf-16"))
    # Its format is named late, across two of the chunks that are read.
    write("a/late.json", json.dumps({"notes": "x" * (65_536 - 25)} | record))
    write("a/no-fail.json", Maze.parse(BLOCKED).dumps("json"))
    write("a/package.json", '{"name": "amazing-maze"}')
    write("a/empty.json", "")
    write("a/twin.maze", SMALL)
    write("a/twin.json", json.dumps(record))
    os.mkfifo("a/pipe.json")
    done = run("maze-solver-summary --check --names a")
    names = ["a/late.json", "a/no-fail.json", "a/plain.JSON", "a/twin.maze", "a/wide.json"]
    assert (done.out.split(), done.err) == (names, "")
    assert "package.json" in run("maze-solver-summary a --glob 'PACK*'", status=2).err
    write("b/plain.json", json.dumps(record))
    assert "--force" in refused("mazemaker --out-dir b")


@pytest.mark.parametrize("namesake", ["a/x.maze", "a/x.maze.json"])
def test_json_is_left_out_only_if_its_namesake_holds_the_same_mazes(namesake):
    small, blocked = (Maze.parse(text).dumps("json") for text in (SMALL, BLOCKED))
    labelled = json.dumps(
        json.loads(small) | {"version": 3, "grid": "square", "labels": [[0, 1, "A"]]}
    )
    write(namesake, f"{SMALL}\f\n{BLOCKED}")
    for mazes in (small + blocked, small + small, small, small + blocked * 2, labelled + blocked):
        write("a/x.json", mazes)
        names = run("maze-solver-summary --names a").out.split()
        assert namesake in names
        assert ("a/x.json" in names) == (mazes != small + blocked)
    write(namesake, "damaged")
    assert "a/x.json" in run("maze-solver-summary --names a", status=2).out.split()


def test_a_name_is_always_text():
    name = os.fsdecode(b"=[red]<b> \x1b[31m\n\xff.maze")
    shown = r"=[red]<b> \x1b[31m\n\xff.maze"
    write(name, SMALL)
    for options in ("", "--table", "--names"):
        assert shown in run(f"maze-solver-summary {options}", name).out
    assert run("maze-solver-summary --csv", name).out.splitlines()[1].startswith(f"./{shown},")
    assert json.loads(run("maze-solver-summary --json", name).out)["file"].endswith("\n\\xff.maze")
    assert run("maze-solver-summary -0", name).stdout == os.fsencode(name) + b"\0"


def test_each_sample_is_true_to_its_name():
    samples = list((ROOT / "mazes").glob("*.maze"))
    assert len(samples) >= 20
    for path in samples:
        maze = Maze.load(path)
        assert path.name.startswith(f"{maze.rows}x{maze.cols}-")
        assert maze.traversable != path.name.endswith("-fail.maze")
        assert "hard" not in path.name or maze.confusion().wasted >= maze.rows * maze.cols / 5
        assert "easy" not in path.name or maze.confusion().stars == 1


def test_each_figure_stands_under_its_heading():
    maze = Maze.generate(9, 11, algorithm="prim", difficulty=2, braid=0.3, seed=1)
    measures, confusion = maze.measures(), maze.confusion()
    lines = run("maze-solver-summary --table", stdin=str(maze)).out.splitlines()
    upper, lower, _, figures = lines[:4]
    # Columns are set flush right, and a heading may take two lines.
    above, below, under = (
        {word.end(): word[0] for word in re.finditer(r"\S+", line)}
        for line in (upper, lower, figures)
    )
    read = {f"{above.get(end, '')} {word}".strip(): under.get(end) for end, word in below.items()}
    del read["Maze"]
    assert read == {
        "Size": "9×11",
        "Path": "36",
        "Diffi- culty": "2.0",
        "Deci- sions": str(measures.decisions),
        "False branch": str(measures.longest_false_branch),
        "Dead ends": str(measures.dead_ends),
        "Loops": str(measures.loops),
        "Reach": "100%",
        "Wall steps": str(measures.wall_steps),
        "Traps": str(confusion.traps),
        "Was- ted": str(confusion.wasted),
        "★": str(confusion.stars),
    }


@pytest.mark.parametrize(
    ("test", "cause"),
    [("stars", "quotes"), ("star>1", "stars"), ("stars>many", "number"), ("stars>nan", "number")],
)
def test_a_bad_condition_is_named(test, cause):
    assert cause in refused("maze-solver-summary --where", test, stdin=SMALL)


def test_the_stars_follow_the_line_on_a_terminal_alone(terminal):
    write("a.maze", SMALL)
    terminal.enter("maze-solver-summary a.maze; maze-solver-summary a.maze | sed s/$/end/")
    terminal.wait_for("(difficulty: 1). ★☆☆☆☆", "(difficulty: 1).end")


@pytest.mark.parametrize("solution", ["", "--solution"])
def test_choosing_from_a_data_set_leaves_its_records_as_they_were(solution):
    records = run(f"mazemaker -b 4 -n 5 --seed 1 --to jsonl {solution}").out
    assert run("maze-solver-summary --to jsonl", stdin=records).out == records


def test_files_of_other_kinds_are_not_passed_over_in_silence():
    for name in ("m/b.txt", "m/deep/a.png", "m/.DS_Store", "m/.git/HEAD"):
        write(name, SMALL)
    others = "2 other files, such as m/b.txt: --glob takes other names\n"
    for command in ("maze-solver-summary", "maze-solver-spa"):
        assert refused(command, "m") == f"{command}: there are no mazes in m, only {others}"
    write("m/c.maze", SMALL)
    assert run("maze-solver-summary m").err == f"maze-solver-summary: m: passed over {others}"
    assert run("maze-solver-summary m --glob *.txt").err == ""
