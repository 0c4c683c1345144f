"""Other people's formats, and our JSON."""

import json
import re

import pytest
from drawings import BLOCKS, WALLS
from helpers import links_of, mazes, refused, run, saved, seeds, write
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

from amazing import CellError, FormatError, Look, Maze

MAP = "type octile\nheight 2\nwidth 3\nmap\n.TG\nS..\n"


SAVINGS = [
    str,
    lambda text: f"# Maze no. 1 - too easy\n\n```\n{text}\n```\nNotes: go!\n",
    lambda text: f"Level\n-----\n{text}\n".replace("\n", "  \r\n").encode("utf-16"),
    lambda text: f"Maze\n{'#' * 12}\n\n{text}\n\n{'#' * 12}\n",
    lambda text: f"+-------+\n| Title |\n+-------+\n\n{text}\n\n#########\n# Notes #\n#########",
    lambda text: f"Title\n_____\n{text}",
    lambda text: "".join(f"\t{line}\n" for line in text.split("\n")),
]


@pytest.mark.parametrize("save", SAVINGS)
@pytest.mark.parametrize("style", WALLS)
def test_walls_in_every_style(style, save):
    maze = Maze.parse(save(WALLS[style]))
    assert (maze.rows, maze.cols) == (2, 3)
    assert maze.note in (None, "the exit was taken from a gap in the bottom wall")
    assert maze.shortest_path().directions == "SENES"


@pytest.mark.parametrize("save", SAVINGS)
@pytest.mark.parametrize("wall", "#%█")
@pytest.mark.parametrize("floor", " .*")
def test_blocks(wall, floor, save):
    maze = Maze.parse(save(BLOCKS.replace("#", wall).replace(" ", floor)))
    assert (maze.format, maze.shortest_path().directions) == ("blocks", "SSSEENNEESSS")


@pytest.mark.parametrize("save", SAVINGS)
def test_moving_ai(save):
    assert Maze.parse(save(MAP), start=(0, 0), exit=(0, 2)).shortest_path().directions == "SEEN"


def test_ends_come_from_options_then_marks_then_gaps_then_corners():
    marked = "# ###\n#@ $#\n#$  #\n### #"
    assert Maze.parse(marked, start="2,2", exit="bottom-right").entrance == (2, 2)
    assert (Maze.parse(marked).entrance, Maze.parse(marked).exits) == ((1, 1), ((1, 3), (2, 1)))
    assert Maze.parse("#S###\n#   #\n### #").exits == ((2, 3),)
    done = run("maze-solver-spa", stdin="#####\n#   #\n#####")
    assert done.out == "Path: EE (with length 2)\n"
    assert "first cell (1,1)" in done.err
    with pytest.raises(CellError, match="inside a wall"):
        Maze.parse(marked, start=(0, 0))


def test_posts_only_where_walls_meet_or_end():
    text = "+--+-----+\n|S |     |\n|  +--+  |\n|       E|\n+--------+"
    assert Maze.parse(text).shortest_path().directions == "SEE"


def test_markless_double_lines_need_from():
    text = "╔═══╦═══╗\n║   ║   ║\n║   ║   ║\n║       ║\n╚═══════╝"
    assert "\n    --from walls    #" in run("maze-solver-spa", stdin=text, status=2).err
    assert run("maze-solver-spa --from walls", stdin=text).out == "Path: SE (with length 2)\n"
    assert "length 12" in run("maze-solver-spa --from maze", stdin=text).out
    assert Maze.parse("╔╦╗\n╠╬╣\n╚╩╝").format == Maze.parse("█  █").format == "maze"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WALLS["posts"].replace("|       | G", "|      |  G"), "4:8: this | does not line up"),
        (WALLS["posts"].rsplit("\n", 1)[0], "cut short"),
        (WALLS["posts"].rsplit("\n", 2)[0], "cut short"),
        (WALLS["posts"].replace("G", "S"), "4:11: a second entrance S"),
        ("#######\n#S    #\n# # # #", "ends are: was the file cut short?"),
        (f"{BLOCKS}\n\n{BLOCKS}", "7:1: a second drawing"),
        (f"{WALLS['plus']}\n\nSolution\n{WALLS['plus']}", "8:1: a second drawing"),
        ("######\n#k qz#\n######", "not clear where the ends are"),
        (MAP[:-2], "cut short"),
        (MAP + "...", "more rows"),
        ('{"format": "amazing-maze", "version": 4}', "upgrade"),
        ('{"format": "amazing-maze", "vers', "cut short"),
        ('{"rows": 1}', "not a maze"),
    ],
)
def test_damage_is_refused(text, message):
    with pytest.raises(FormatError, match=re.escape(message)):
        Maze.parse(text)


@pytest.mark.parametrize(
    ("mode", "format"),
    [("1", "PNG"), ("L", "BMP"), ("P", "GIF"), ("RGB", "PNG"), ("RGBA", "PNG"), ("I;16", "PNG")],
)
@pytest.mark.parametrize(("zoom", "margin"), [(1, 0), (3, 7)])
def test_pictures(mode, format, zoom, margin):
    levels = bytes(40 if each == "#" else 255 for each in BLOCKS.replace("\n", ""))
    picture = Image.frombytes("L", (7, 5), levels).resize(
        (7 * zoom, 5 * zoom), Image.Resampling.NEAREST
    )
    picture = ImageOps.expand(picture, margin, 255)
    if mode == "RGBA":
        picture = Image.merge("RGBA", [picture.point(lambda _: 0)] * 3 + [ImageOps.invert(picture)])
    elif mode == "I;16":
        picture = picture.convert("I").point(lambda level: level * 256)
    picture.convert(mode, dither=Image.Dither.NONE).save("maze.txt", format)
    assert Maze.load("maze.txt").shortest_path().directions == "SSSEENNEESSS"


def test_without_pillow_the_message_gives_the_install_command():
    write("PIL/__init__.py", "raise ModuleNotFoundError('PIL')")
    without = {"env": {"PYTHONPATH": "."}, "process": True}
    assert "[pictures" in refused("mazemaker -f a.png", **without)
    assert "install" in refused("maze-solver-spa", stdin=b"\x89PNG", **without)


@pytest.mark.parametrize("format", ["walls", "ascii", "json"])
@given(mazes())
def test_links_and_ends_survive(format, maze):
    back = Maze.parse(saved(maze, format))
    assert (back.rows, back.cols, back.entrance, back.exits) == (
        maze.rows,
        maze.cols,
        maze.entrance,
        maze.exits,
    )
    assert links_of(back) == links_of(maze)
    assert format != "json" or back == maze


@pytest.mark.parametrize("format", ["walls", "ascii", "blocks", "json"])
@pytest.mark.parametrize("size", [(1, 1), (1, 2), (1, 6), (6, 1), (4, 4), (7, 9)])
def test_a_maze_without_inner_walls_keeps_its_size(format, size):
    maze = Maze.generate(*size, scale=1e9, algorithm="roll", seed=1)
    for row in range(size[0]):
        for col in range(size[1]):
            maze[row, col] = "╬"
    back = Maze.parse(saved(maze, format))
    assert back.shortest_path().length == (sum(size) - 2) * (2 if format == "blocks" else 1)


@given(mazes())
def test_blocks_double_the_scale(maze):
    back = Maze.parse(saved(maze, "blocks"))
    assert (back.entrance, *back.exits) == tuple(
        (2 * r + 1, 2 * c + 1) for r, c in (maze.entrance, *maze.exits)
    )
    halves = {
        frozenset(((2 * r + 1, 2 * c + 1), (r + u + 1, c + v + 1)))
        for link in links_of(maze)
        for (r, c), (u, v) in (list(link), list(link)[::-1])
    }
    assert links_of(back) == halves


@given(st.sampled_from([None, "centre", "bottom-left"]), st.integers(1, 3), seeds)
def test_pixels_read_back(start, zoom, seed):
    maze = Maze.generate(5, 6, algorithm="wilson", start=start, seed=seed)
    back = Maze.parse(saved(maze, "png", look=Look("pixels", zoom)))
    assert back.shortest_path().length == 2 * maze.shortest_path().length + (
        1 if start == "centre" else 2
    )


def test_json_records_the_recipe_and_the_solution():
    text = run("mazemaker -r 4 -c 6 -a prim --braid 0.5 --exit 2,2 --seed 9 --to json").out
    record = json.loads(text)
    assert Maze.generate(**record["options"], seed=record["seed"]) == Maze.parse(text)
    record = json.loads(run("maze-convert --to json --solution", stdin="█╗\n █").out)
    assert record == {
        "format": "amazing-maze",
        "version": 1,
        "rows": 2,
        "cols": 2,
        "entrance": [0, 0],
        "exits": [[1, 1]],
        "path": [[0, 0], [0, 1], [1, 1]],
        "arms": [[15, 12], [0, 15]],
    }


def test_json_of_version_1_opens():
    text = """{"format": "amazing-maze", "version": 1, "rows": 2.0, "cols": 2, "entrance": [0, 0],
        "exits": [[1, 1]], "arms": [[1, 12], [0, 2.0]], "unknown": true}"""
    assert str(Maze.parse(text)) == "█╗\n █"


@pytest.mark.parametrize("note", ["--- Maze ---", "maze_001.txt", "#### Go! ###", "---", "-1", "A"])
def test_a_note_that_touches_the_maze_is_no_row(note):
    rows = "############\n#S   #     #\n# ##   ###E#\n############"
    assert Maze.parse(f"{note}\n{rows}\n{note}") == Maze.parse(rows)


def test_a_start_under_the_drawing_is_its_entrance():
    maze = Maze.parse(f"End\n{WALLS['plus']}\n      Start\n")
    assert maze.shortest_path().directions == "NWSWN"


def test_a_framed_title_as_large_as_the_maze_is_no_maze():
    maze = Maze.parse("*******\n* Hi! *\n*******\n\n#######\n#S...E#\n#######\n")
    assert maze.shortest_path().directions == "EEEE"
