"""maze-convert and maze-transform."""

import pytest
from helpers import SMALL, refused, run

from amazing import Maze


def test_convert_goes_by_the_extension_and_refuses_what_maze_cannot_hold():
    run("maze-convert -o a.blocks", stdin=SMALL)
    assert Maze.load("a.blocks").format == "blocks"
    assert "wall between" in refused("maze-convert", stdin="+-+-+\n|S|E|\n+-+-+")
    assert "but JSON can" in refused("maze-convert", stdin="+-+-+-+\n|S E|E|\n+-+-+-+")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("", " ╗░\n ╚╣\n╔═╝\n█╞╡\n"),
        ("H", "╥╔╦░\n╨║╚╗\n█╝  \n"),
        ("- v", "  ╔█\n╚╗║╥\n░╩╝╨\n"),
        ("-c 180", "█╗ ╗\n╥║╔╝\n╚╚╩█\n"),
    ],
)
def test_transform(arguments, expected):
    assert run(f"maze-transform {arguments}", stdin=SMALL).out == expected


def test_a_shaded_entrance_stays_shaded():
    assert run("maze-transform V", stdin="░═█\n").out == "░═█\n"


def test_a_level_of_tiles_with_no_path_is_told_of():
    assert "no path" in run("mazemaker -b 10 --seed 3 -f level.csv").err
