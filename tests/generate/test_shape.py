"""Mazes under masks, in shapes and as words."""

import networkx as nx
import pytest
from helpers import graph_of, refused, run, write

from amazing import CellError, Maze, OptionError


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


def word(text, rows=14, **options):
    return Maze.generate(rows, algorithm="wilson", text=text, seed=1, **options)


def test_lines_are_centred_one_under_another_and_joined():
    maze, top, bottom = word("Hi\nMum & Dad"), word("Hi"), word("Mum & Dad")
    assert (maze.rows, maze.cols) == (top.rows + 4 + bottom.rows, bottom.cols)
    assert nx.is_tree(graph_of(maze))
    left = maze.entrance[1]
    assert abs(left - (maze.cols - top.cols) / 2) <= 1
    first_line = {(row, left + col) for row, col in graph_of(top)}
    assert len(first_line - set(graph_of(maze))) <= 2  # Its bridge may stand elsewhere.
    assert sum(line.count("#") for line in outline(maze)[top.rows : -bottom.rows]) <= 3 * 4


@pytest.mark.parametrize("grid", ["square", "hex", "triangle"])
def test_lines_are_walked_from_the_first_to_the_last_however_short(grid):
    maze = word("I\nChristopher\nI", 10, grid=grid)
    assert maze.entrance[0] < maze.rows / 4 < 3 * maze.rows / 4 < maze.exits[0][0]
    assert maze.traversable


def test_a_line_end_may_be_typed_and_blank_lines_are_dropped():
    typed = run("mazemaker -a wilson -b 14 --seed 1 --text", r"A\nB").out
    assert Maze.parse(typed) == word("A\nB") == word("\nA\r\n \nB\n")
    with pytest.raises(OptionError, match="no letters"):
        word("\n\n")


def test_the_height_is_of_one_line_with_columns_too():
    assert word("A\nB", cols=30).rows == word("A\nB").rows


def test_an_ampersand_has_its_two_loops():
    maze = word("&")
    blanks = nx.grid_2d_graph(range(-1, maze.rows + 1), range(-1, maze.cols + 1))
    blanks.remove_nodes_from(graph_of(maze))
    assert sum(len(part) >= 4 for part in nx.connected_components(blanks)) == 3


def test_the_marks_of_names_and_greetings():
    assert nx.is_tree(graph_of(word('¡Søren, Łucja & Ægir: "#1" (āğżőą/œ=đ)★;¿')))
    assert word("O\u2019Neil \u2764\ufe0f") == word("O'Neil ♥")
    assert "cannot hold '~', only Latin letters, digits and !?" in refused("mazemaker --text a~")
