"""Highlights on glyphs, and on the drawing that a maze was read from."""

import re

import pytest
from drawings import BLOCKS, WALLS
from helpers import links_of, run

from amazing import Maze


@pytest.mark.parametrize("style", ["ansi", "plain"])
@pytest.mark.parametrize(
    "text", [*WALLS.values(), BLOCKS, BLOCKS.replace("#", "█"), "# # # # #\n# S . E #\n# # # # #"]
)
def test_what_is_shown_reads_back(text, style):
    maze = Maze.parse(text)
    shown = maze.render(maze.shortest_path().path, blue=maze.coverage(), style=style)
    assert links_of(Maze.parse(shown)) == links_of(maze)


def test_show_draws_on_the_users_drawing():
    out = run("maze-solver-spa -s --color never", stdin=WALLS["plus"]).out
    assert out.split("\n")[1:-1] == [
        "+  +--+--+",
        "| *| ** *|",
        "+ *+ *+ *+",
        "| ** *| *|",
        "+--+--+  +",
    ]
    coloured = run("maze-solver-spa -s", stdin=WALLS["arrows"]).out
    assert re.sub(r"\x1b\[\d+m", "", coloured).split("\n", 1)[1] == WALLS["arrows"] + "\n"
    assert "-&gt; &gt;" in run("maze-solver-spa -s -h", stdin=WALLS["arrows"]).out


def test_rendering():
    maze = Maze.parse("█╦█\n ╨ ")
    path, rest = maze.shortest_path().path, maze.coverage()
    assert maze.render(path, blue=rest, style="plain") == "░┳█\n ╵ \n"
    assert maze.render(red=[(1, 1)]) == "░╦█\n \x1b[101m╨\x1b[0m \n"
    assert '<span class="text-primary">╨</span>' in maze.render(blue=rest, style="html")


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        ("plus", ["+  +--+--+", "|gg|ggggg|", "+gg+gg+gg+", "|ggggg|gg|", "+--+--+  +"]),
        ("stubs", ["╷ ┌───┐", "│g│ggg│", "│g╵g╷g│", "│ggg│g│", "└───┘ ╵"]),
    ],
)
def test_a_green_path_is_unbroken_through_the_gaps_in_the_walls(style, expected):
    maze = Maze.parse(WALLS[style])
    shown = maze.render(maze.shortest_path().path)
    assert shown.replace("\x1b[42m \x1b[0m", "g").splitlines() == expected


@pytest.mark.parametrize(
    ("row", "ends", "shown"),
    [
        ("#S..E#", {"exit": (1, 3)}, "#S*E.#"),
        ("#@  $#", {"start": (1, 4), "exit": (1, 1)}, "#$**@#"),
        ("#SE.E#", {"exit": (1, 3)}, "#S*E.#"),
        ("XA..BX", {"start": (1, 2)}, "X.A*BX"),
        ("#k..c#", {"start": (1, 2), "exit": (1, 3)}, "#kSEc#"),
        ("1,2,0,0,3,1", {"start": (1, 2)}, "1,0,2,*,3,1"),
        ("1,0,0,0,0,1", {"exit": (1, 3)}, "1,*,*,E,0,1"),
        ("⬛🐭⬜⬜🧀⬛", {"exit": (1, 2)}, "⬛🐭🧀⬜⬜⬛"),
    ],
)
def test_the_marks_among_tiles_follow_ends_that_were_moved(row, ends, shown):
    wall = ("," * ("," in row)).join(row[0] * 6)
    maze = Maze.parse(f"{wall}\n{row}\n{wall}\n", **ends)
    assert maze.render(maze.shortest_path().path, style="plain") == f"{wall}\n{shown}\n{wall}\n"


@pytest.mark.parametrize(("start", "exit"), [(" S ", " E "), ("In ", "OUT")])
@pytest.mark.parametrize("style", ["plain", "ansi"])
def test_the_marks_among_walls_follow_ends_that_were_moved(start, exit, style):
    maze, ends = Maze.generate(7, 7, algorithm="prim", seed=1), {"start": (0, 1), "exit": (0, 0)}
    typed = maze.dumps("ascii").replace(" S ", start).replace(" E ", exit)
    maze.move_ends(**ends)
    assert Maze.parse(typed, **ends).render(style=style) == maze.dumps("ascii")


def test_among_underscores_moved_marks_take_no_wall_with_them():
    typed = " _ _ _ \n|S _ _|\n|_ _ E|\n"
    shown = Maze.parse(typed, exit=(0, 2)).render(style="plain")
    assert shown == " _ _ _ \n|S _ E\u0332|\n|_ _ _|\n"
    assert Maze.parse(shown).shortest_path().path == [(0, 0), (0, 1), (0, 2)]
