"""Mazes under masks, in shapes and as words."""

import networkx as nx
import pytest
from helpers import graph_of, write

from amazing import CellError, Maze


def outline(maze):
    return ["".join("#" if glyph != " " else "." for glyph in row) for row in str(maze).split("\n")]


def test_a_mask_is_cropped_scaled_and_sets_the_ends():
    write("mask.txt", "\r\n   x\r\n  xxx\r\n")
    maze = Maze.generate(algorithm="prim", mask="mask.txt")
    assert (outline(maze), maze.entrance, maze.exits) == ([".#.", "###"], (0, 1), ((1, 2),))
    assert (
        outline(Maze.generate(4, algorithm="prim", mask="mask.txt"))
        == ["..##.."] * 2 + ["######"] * 2
    )
    with pytest.raises(CellError, match="outside the shape"):
        Maze.generate(mask="mask.txt", start=(0, 0))


def test_pieces_are_joined_by_the_shortest_bridges():
    maze = Maze.generate(algorithm="kruskal", mask=["#    ##", "#     #", "#     #", "", "#######"])
    assert "".join(outline(maze)).count("#") == 14 + 2


@pytest.mark.parametrize("shape", ["heart", "circle", "star", "diamond", "ring"])
@pytest.mark.parametrize("size", [(1, 1), (2, 3), (7, 7), (24, 40)])
def test_a_shape_fills_its_size(shape, size):
    maze = Maze.parse(str(Maze.generate(*size, algorithm="wilson", shape=shape, seed=1)))
    assert (maze.rows, maze.cols) == size
    assert nx.is_tree(graph_of(maze))


def test_a_word_is_walked_from_its_first_letter_to_its_last():
    maze = Maze.generate(15, algorithm="wilson", text="Zoé", seed=1)
    assert nx.is_tree(graph_of(maze))
    assert maze.entrance[1] < maze.cols / 4 < 3 * maze.cols / 4 < maze.exits[0][1]
