"""Hex, and the micromouse .num and .maz."""

import re

import pytest
from helpers import links_of, mazes, run, saved
from hypothesis import given, settings

from amazing import FormatError, Maze

# The path from top left to bottom right is SENES.
HEX = "B93\nC6E\n"


def walls_of(maze, x, y):
    return [int(way not in maze.directions((maze.rows - 1 - y, x))) for way in "NESW"]


def as_num(maze):
    places = ((x, y) for x in range(maze.cols) for y in range(maze.rows))
    return "".join(" ".join(map(str, [x, y, *walls_of(maze, x, y)])) + "\n" for x, y in places)


def as_maz(maze):
    cells = (walls_of(maze, *divmod(index, 16)) for index in range(256))
    return bytes(north + 2 * east + 4 * south + 8 * west for north, east, south, west in cells)


@pytest.mark.parametrize(
    ("text", "path"),
    [
        (HEX, "SENES"),
        (HEX.lower() + "\n2,1\n0,1\n", "NWSW"),
        (f"Maze\r\n{HEX}\r\n0,0\r\n1,0\r\nSEN\r\n", "SEN"),
    ],
)
def test_hex(text, path):
    maze = Maze.parse(text)
    assert (maze.format, maze.shortest_path().directions) == ("hex", path)
    assert (maze.note is None) == ("," in text)


def test_a_path_that_does_not_fit_the_ends_is_said():
    assert "own path" in Maze.parse(HEX + "\n0,0\n1,0\nS\n").note


def test_hex_is_written_with_its_ends_and_solution():
    out = run("maze-convert --to hex --solution", stdin=HEX).out
    assert out == HEX + "\n0,0\n2,1\nSENES\n"


@settings(max_examples=150)
@given(mazes())
def test_hex_reads_back(maze):
    back = Maze.parse(saved(maze, "hex", path=maze.shortest_path().path))
    assert (back.entrance, back.exits, back.note) == (maze.entrance, maze.exits, None)
    assert links_of(back) == links_of(maze)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("format", "write"), [("num", as_num), ("maz", as_maz)])
def test_micromouse(format, write, seed):
    maze = Maze.generate(16, 16, algorithm="wilson", braid=0.3, seed=seed)
    back = Maze.parse(write(maze))
    assert (back.format, back.entrance, back.note) == (format, (15, 0), None)
    assert back.exits == ((7, 7), (7, 8), (8, 7), (8, 8))
    assert links_of(back) == links_of(maze)


MOUSE = Maze.generate(16, 16, algorithm="prim", seed=1)
NUM, MAZ = as_num(MOUSE), as_maz(MOUSE)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("B9553\nC4552\nD5556".replace("C4", "CC"), "2:1: the cell at x,y 0,1 is open to the east"),
        (HEX + "\n0,0\n3,0\n", "5:1: x,y 3,0 is off the grid"),
        (HEX + "\n0,0\n", "an entrance with no exit"),
        ("B9553\nC4552\nC555\nD5556", "3:1: this row has 4 tiles"),
        ("B9553\n84552\nC5x56", "3:3: stray character 'x'"),
        (HEX + "\n" + HEX, "a second drawing"),
        (NUM + NUM, "257:1: cell 0,0 again"),
        (re.sub(r"(?m)^3 4 .*\n", "", NUM), "the cell at x,y 3,4 is missing"),
        (
            re.sub(r"(?m)^(3 4) .*", r"\1 1 1 1 1", NUM),
            "54: the cell at x,y 3,5 is open to the south",
        ),
        (MAZ[:52] + b"\x0f" + MAZ[53:], "the cell at x,y 3,5 is open to the south"),
        (MAZ[:200], "cut short"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_damage_is_refused_with_its_place(data, message):
    with pytest.raises(FormatError, match=re.escape(message)):
        Maze.parse(data)


def test_bytes_of_a_maz_that_look_like_a_form_feed_do_not_part_it():
    mazes = (as_maz(Maze.generate(16, 16, algorithm="prim", seed=seed)) for seed in range(200))
    assert Maze.parse(next(each for each in mazes if each.startswith(b"\f\n"))).format == "maz"


def test_a_matrix_of_six_columns_is_not_num():
    assert Maze.parse("0 0 0 1 1 1\n1 1 0 0 0 1\n1 1 1 1 0 0\n").format == "tiles"


def test_a_num_may_be_a_rectangle():
    maze = Maze.generate(5, 8, algorithm="prim", seed=2)
    back = Maze.parse(as_num(maze))
    assert (back.entrance, back.exits, back.note) == ((4, 0), ((2, 3), (2, 4)), None)
    assert links_of(back) == links_of(maze)


def unmarked(maze, post):
    return re.sub("[SE]", " ", saved(maze, "ascii").decode()).replace("+", post)


@pytest.mark.parametrize(
    ("post", "format"), [("o", None), ("+", "micromouse"), (".", "micromouse")]
)
def test_an_unmarked_drawing_runs_as_its_binary_twin_does(post, format):
    drawn, twin = Maze.parse(unmarked(MOUSE, post), format), Maze.parse(MAZ)
    assert (drawn.entrance, drawn.exits) == (twin.entrance, twin.exits)


def test_other_sizes_and_other_posts_run_from_corner_to_corner():
    smaller = Maze.generate(15, 15, algorithm="prim", seed=1)
    assert Maze.parse(unmarked(smaller, "o")).entrance == (0, 0)
    assert Maze.parse(unmarked(MOUSE, "+")).entrance == (0, 0)


def test_an_open_centre_among_other_posts_is_offered_as_a_micromouse_maze():
    course = MOUSE.copy()
    for cell in Maze.parse(MAZ).exits:
        course[cell] = "╬"
    with pytest.raises(FormatError) as refusal:
        Maze.parse(unmarked(course, "+"))
    assert refusal.value.offers[0].startswith("--from micromouse ")
