"""The library's surface."""

import copy
import doctest
import io
import os
from pathlib import Path

import pytest
from helpers import BLOCKED, SMALL, graph_of, links_of, mazes, write
from hypothesis import given
from hypothesis import strategies as st

import amazing
from amazing import CellError, FormatError, Maze, OptionError


def test_the_docstring_example_runs():
    results = doctest.testmod(amazing.maze)
    assert results.attempted > 0
    assert results.failed == 0


def test_cells_arms_and_directions():
    maze = Maze.parse(BLOCKED)
    assert (maze.rows, maze.cols, maze.entrance, maze.exits) == (3, 3, (0, 0), ((2, 2),))
    assert (maze[1, 1], maze.arms((1, 1)), maze.directions((1, 1))) == ("╝", "NW", "N")
    assert (maze.step((1, 1), "N"), maze.step((1, 1), "W")) == ((0, 1), None)
    assert (maze.neighbour((1, 1), "W"), maze.neighbour((0, 0), "N")) == ((1, 0), None)
    assert maze.glyph((1, 1), "heavy") + maze.glyph((1, 1), "light") == "┛┘"
    assert (2, 2) in maze
    assert (3, 0) not in maze


def test_editing_opens_a_path_and_leaves_a_copy_alone():
    maze = Maze.parse(BLOCKED)
    twin = copy.copy(maze)
    maze.set_arm((1, 1), "S")
    assert not maze.traversable
    maze[2, 1] = "╚"
    assert maze.shortest_path().directions == "ESSE"
    assert twin == Maze.parse(BLOCKED) != maze


@pytest.mark.parametrize(
    ("misuse", "error"),
    [
        (lambda maze: maze[-1, 0], CellError),
        (lambda maze: maze.link((0, 0), "N"), CellError),
        (lambda maze: maze.move_ends((9, 9)), CellError),
        (lambda maze: maze.render([(9, 9)]), CellError),
        (lambda maze: maze.__setitem__((0, 1), "x"), OptionError),
        (lambda maze: maze.step((0, 0), "up"), OptionError),
        (lambda maze: setattr(maze, "exits", []), OptionError),
        (lambda maze: maze.save(io.StringIO(), "png"), OptionError),
    ],
)
def test_misuse_raises_our_errors(misuse, error):
    with pytest.raises(error):
        misuse(Maze.parse(SMALL))


@pytest.mark.parametrize(
    ("text", "entrance", "exits", "written"),
    [
        ("█═█", (0, 0), ((0, 2),), "█═█"),
        ("░═█", (0, 0), ((0, 2),), "░═█"),
        ("═██", (0, 1), ((0, 2),), "═░█"),
        ("█░█", (0, 1), ((0, 0), (0, 2)), "█░█"),
        ("═══", (0, 0), ((0, 2),), "█═█"),
        ("█", (0, 0), ((0, 0),), "█"),
    ],
)
def test_marks(text, entrance, exits, written):
    maze = Maze.parse(text)
    assert (maze.entrance, maze.exits, str(maze)) == (entrance, exits, written)


def test_saving_to_a_path_a_stream_and_a_temporary_file():
    maze, text, binary = Maze.parse(SMALL), io.StringIO(), io.BytesIO()
    assert maze.save(Path("a.txt")) == "a.txt"
    maze.save(text)
    maze.save(binary)
    temporary = maze.save()
    assert temporary.endswith(".maze")
    assert Maze.load(temporary) == Maze.load(io.StringIO(SMALL)) == maze
    os.remove(temporary)
    assert (
        text.getvalue() == binary.getvalue().decode() == Path("a.txt").read_text("utf-8") == SMALL
    )


@given(mazes())
def test_save_then_load_is_the_identity(maze):
    assert Maze.load(maze.save("a.maze")) == maze


def test_a_moved_end_gains_no_link_by_being_saved():
    maze = Maze.parse("█═╗\n╔╬╣\n╚╩█")
    maze.move_ends(start=(0, 1))
    assert maze.directions((0, 1)) == "EW"
    assert set(map(frozenset, graph_of(maze).edges)) == links_of(maze)


def test_a_wall_between_entrance_and_exit_is_refused_and_the_old_file_stays():
    write("a.maze", SMALL)
    with pytest.raises(FormatError, match="wall between"):
        Maze(1, 2).save("a.maze")
    assert Path("a.maze").read_text("utf-8") == SMALL


@given(mazes(), st.sampled_from([("90", "L"), ("D", "180"), ("H", "H"), ("V", "V"), (270, "R")]))
def test_a_transform_keeps_the_length_and_can_be_undone(maze, pair):
    turned = maze.transform(pair[0])
    assert turned.shortest_path().length == maze.shortest_path().length
    assert turned.transform(pair[1]) == maze


def test_a_folder_given_for_a_file_is_named_once():
    with pytest.raises(OSError, match=r"directory: '\.'$"):
        Maze.load(".")


def test_a_maze_of_tiles_is_known_for_one_until_it_is_changed():
    maze = Maze.from_array([[0, 0, 0], [1, 1, 0]])
    tile_for_tile = maze.to_array().shape
    maze.set_arm((0, 0), "E", False)
    assert (tile_for_tile, maze.to_array().shape) == ((2, 3), (5, 7))
