"""No input is lost, a failed run changes nothing, and a file holds what its name says."""

import json
import os
import re
from pathlib import Path

import pytest
from helpers import BLOCKED, ROOT, SCRIPTS, SMALL, refused, run, write
from PIL import Image

from amazing import Look, Maze, OptionError

MAZE = Maze.generate(6, 6, algorithm="prim", seed=1)
LABELLED = json.loads(MAZE.dumps("json")) | {"split": "train", "weight": 1.0, 'a"b': {"x": [1]}}


def folder():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def inputs():
    MAZE.save("a.maze")
    MAZE.save("p.png")
    MAZE.save("p.jpg")
    MAZE.save("solved.json", path=MAZE.shortest_path().path)
    MAZE.save("solved.maze", path=MAZE.shortest_path().path)
    Maze.generate(5, 5, seed=1).save("decoys.maze")
    Image.new("L", (9, 9)).save("m.png")
    write("ans.txt", "EE")
    write("c.html", "All rights reserved")
    write("titled.maze", f"Ann's maze\n{SMALL}")
    write("keys.txt", "#######\n#S k E#\n# ### #\n#     #\n#######\n")
    write("bad.maze", f"{SMALL}\f\n█╦?\n\f\n{SMALL}")
    write("labelled.json", json.dumps(LABELLED))
    os.symlink("p.png", "link.png")
    return folder()


def test_no_input_is_replaced_by_another_kind_of_thing_or_by_less(inputs):
    for line in (
        "maze-convert p.jpg -o p.jpg",
        "maze-solver-spa p.png -o ./p.png",
        "maze-solver-spa p.png -o link.png",
        "maze-convert p.png --to maze -o p.png",
        "mazemaker --mask m.png -f m.png",
        "mazemaker --mask ans.txt -n 2 -f ans.txt",
        "mazemaker --start-picture m.png -f m.png",
        "maze-solver-spa a.maze --try @ans.txt -o ans.txt",
        "maze-book a.maze --to pdf -o a.maze",
        "maze-book a.maze --copyright c.html -o c.html",
        "maze-convert a.maze --to svg -o a.maze",
        "maze-convert decoys.maze --to walls -o decoys.maze",
        "maze-transform titled.maze -o titled.maze",
        "maze-transform keys.txt -o keys.txt",
        "maze-transform solved.json -o solved.json",
        "maze-convert solved.maze -o solved.maze",
        "maze-convert labelled.json --to maze -o labelled.json",
        "maze-convert bad.maze -o bad.maze",
    ):
        assert "write to another file" in refused(line), line
        assert folder() == inputs, line


@pytest.mark.parametrize(
    "line",
    ["maze-transform -o s < s", "maze-transform s >> s", "maze-convert < s >> s"],
)
def test_nor_through_the_shells_own_files(line):
    write("s", content := f"{SMALL}\f\n█╦?\n")
    refused("sh -c", line)
    assert Path("s").read_text("utf-8") == content


def test_the_library_keeps_the_same_rule(inputs):
    write("two.maze", f"{SMALL}\f\n{BLOCKED}")
    before = folder()
    for save in (
        lambda: Maze.load("titled.maze").transform().save("titled.maze"),
        lambda: Maze.load("p.png").copy().save("p.png"),
        lambda: next(Maze.load_all("two.maze")).save("two.maze"),
        lambda: Maze.generate(mask="ans.txt").save("ans.txt"),
        lambda: Maze.batch(2, mask="ans.txt").save("ans.txt"),
        lambda: MAZE.save("m.png", look=Look(exit_picture="m.png")),
        lambda: Maze.save_book([Maze.load("a.maze")], "a.maze", "pdf"),
    ):
        with pytest.raises(OptionError, match="write to another file"):
            save()
    assert folder() == before
    MAZE.save("p.png")  # It was not read from there.


@pytest.mark.parametrize("to", ["maze", "json", "jsonl", "ascii", "walls", "hex"])
@pytest.mark.parametrize("solution", ["", "--solution"])
def test_a_maze_is_rewritten_in_place_when_nothing_is_lost(to, solution):
    run(f"mazemaker -a prim -b 6 --seed 1 -n 2 --to {to} {solution} -f s")
    expected = [maze.transform("H") for maze in Maze.load_all("s")]
    run(f"maze-convert s --to {to} {solution} -o s")
    if not solution:
        run(f"maze-transform s H --to {to} -o s")
        assert list(Maze.load_all("s")) == expected


@pytest.mark.parametrize(
    ("name", "text", "to", "lost"),
    [
        ("a.txt", "#####\n#A B#\n#####\n", "maze", "its format, tiles"),
        ("a.txt", "#####\n#S E#\n#####\n", "csv", "its format, blocks"),
        ("a.txt", "#####\n#A B#\n#####\n", "csv", "its title, notes or legend"),
        ("a.txt", "1,1,1,1\n1,0,0,1\n1,1,0,1\n1,1,1,1\n", "matrix", "its title, notes or legend"),
        ("a.txt", "+--+--+\n|S  E |\n+--+--+\n", "maze", "its format, walls"),
    ],
)
def test_no_file_changes_its_format_or_its_legend_in_place(name, text, to, lost):
    write(name, text)
    assert (
        f"would lose {lost}:" in run(f"maze-transform {name} H --to {to} -o {name}", status=2).err
    )
    assert Path(name).read_text("utf-8") == text


@pytest.mark.parametrize(
    ("to", "text", "flipped"),
    [
        ("blocks", "#####\n#S  #\n###E#\n", "#####\n#  S#\n#E###\n"),
        ("csv", "1,1,1,1\n1,0,2,1\n1,1,3,1\n1,1,1,1\n", "1,1,1,1\n1,0,0,1\n1,0,1,1\n1,1,1,1\n"),
    ],
)
def test_tiles_are_flipped_in_place(to, text, flipped):
    write("a.txt", text)
    run(f"maze-transform a.txt H --to {to} -o a.txt")
    assert Path("a.txt").read_text("utf-8") == flipped


def test_a_maze_as_windows_saves_it_is_tidied_in_place():
    write("a.maze", SMALL.replace("\n", "\r\n").encode("utf-16"))
    run("maze-convert a.maze -o a.maze")
    assert Path("a.maze").read_text("utf-8") == SMALL


@pytest.mark.parametrize("line", ["maze-convert --to jsonl", "maze-transform", "maze-solver-spa"])
def test_a_users_own_keys_go_from_json_to_json(line):
    write("a.json", json.dumps(LABELLED))
    run(f"{line} a.json -o a.json")
    record = json.loads(Path("a.json").read_text("utf-8"))
    assert repr([record[key] for key in ("split", "weight", 'a"b')]) == "['train', 1.0, {'x': [1]}]"


@pytest.mark.parametrize("command", ["maze-convert", "maze-transform", "maze-solver-spa -q"])
@pytest.mark.parametrize("names", ["a.maze typo.maze", "typo.maze a.maze", "typo.maze"])
def test_a_run_that_fails_leaves_the_old_output(command, names):
    write("a.maze", SMALL), write("old.maze", BLOCKED)
    before = folder()
    assert "old.maze is left as it was" in refused(f"{command} {names} -o old.maze")
    assert folder() == before


@pytest.mark.parametrize(
    ("name", "kind"),
    [("a.JPG", "JPEG"), ("a.webp", "WEBP"), ("a.gif", "GIF"), ("a.bmp", "BMP"), ("a.tif", "TIFF")],
)
def test_a_picture_is_what_its_name_says(name, kind):
    run("maze-convert -o", name, stdin=str(MAZE))
    with Image.open(name) as image:
        assert image.format == kind
    assert Maze.load(name).shortest_path().directions == MAZE.shortest_path().directions


@pytest.mark.parametrize("extension", ["maz", "num", "map", "dxf", "NPY"])
def test_the_name_of_a_format_that_we_cannot_write_needs_to(extension):
    assert "--to" in refused(f"mazemaker -f a.{extension}")
    assert os.listdir() == []
    run(f"mazemaker --to maze -f a.{extension}")


@pytest.mark.parametrize(
    ("line", "able"),
    [
        ("maze-convert --solution -o a.csv", "json"),
        ("maze-solver-spa -o a.matrix", "blocks"),
        ("maze-solver-spa --coverage -o a.json", "svg"),
    ],
)
def test_what_a_format_cannot_hold_is_refused_naming_one_that_can(line, able):
    assert able in refused(line, stdin=SMALL).split("can:")[1]
    assert os.listdir() == []


def test_a_wall_that_glyphs_would_hide_is_shown_among_walls():
    shown = run("maze-solver-spa -s --color never --start 0,0 --exit 0,1", stdin="╥╥\n╚╝\n")
    assert (shown.err, shown.out.split("\n")[0]) == ("", "Path: SEN (with length 3)")
    assert Maze.parse(shown.out).shortest_path().length == 3


@pytest.mark.parametrize("to", ["svg", "html"])
def test_a_roll_in_a_picture_has_a_path_and_one_that_had_is_kept(to):
    rolls = [Maze.generate(6, 6, seed=seed) for seed in range(12)]
    assert {maze.traversable for maze in rolls} == {True, False}
    for seed, roll in enumerate(rolls):
        ensured = Maze.generate(6, 6, seed=seed, ensure_traversable=True)
        drawn = run(f"mazemaker -b 6 --seed {seed} --to {to}").out
        assert drawn == ensured.dumps(to)
        assert (ensured == roll) == roll.traversable
    assert run(f"mazemaker -b 6 -n 12 --solution --to {to} --out-dir a").err == ""


def test_solvers_write_a_folder_as_their_message_advises():
    write("a.maze", SMALL), write("b.maze", SMALL)
    assert "--out-dir" in refused("maze-solver-spa a.maze b.maze -o x.svg")
    assert run("maze-solver-spa a.maze b.maze --to svg --out-dir x").out.count("Path") == 2
    assert sorted(os.listdir("x")) == ["a.svg", "b.svg"]


def test_every_option_that_a_message_can_name_is_some_commands():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "amazing").rglob("*.py"))
    named = re.findall(r"""option\(['"](\w+)['"](?:, ['"]([\w-]+)['"])?\)""", source)
    flags = {flag or "--" + name.replace("_", "-") for name, flag in named}
    helps = "".join(run(f"{name} --help").out for name in SCRIPTS)
    assert len(flags) > 30
    assert flags - set(re.findall(r"--[\w-]+", helps)) <= {"--direction", "--solver", "--weight"}


@pytest.mark.parametrize("to", ["png", "svg"])
def test_a_picture_carries_its_maze_but_no_seed_and_no_keys_of_a_users(to):
    carried = Maze.parse(Maze.parse(json.dumps(LABELLED)).dumps(to))
    assert carried == MAZE
    assert not json.loads(carried.dumps("json")).keys() & {"split", "seed"}
