"""Mazes under masks, in shapes and as words."""

import io

import networkx as nx
import pytest
from helpers import graph_of, mazes, refused, run, write
from hypothesis import assume, given
from hypothesis import strategies as st

from amazing import CellError, Maze, OptionError
from amazing.shape import Words, figure_named


def outline(maze):
    return ["".join("#" if glyph != " " else "." for glyph in row) for row in str(maze).split("\n")]


@pytest.mark.parametrize("text", [".#.\n###\n", "0 1 0\r\n1 1 1\r\n\r\n", "X..X\n....\n"])
def test_a_mask_with_no_blanks_outside_its_shape_is_no_rectangle(text):
    write("mask.txt", text)
    with pytest.raises(OptionError, match="put spaces outside it"):
        Maze.generate(mask="mask.txt")


def test_a_mask_may_be_a_rectangle():
    assert outline(Maze.generate(mask=io.StringIO(" ab\r\n ab \n\n"))) == ["##", "##"]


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
def test_a_shape_fills_the_shorter_of_its_sizes(shape, size):
    maze = Maze.parse(str(Maze.generate(*size, algorithm="wilson", shape=shape, seed=1)))
    assert (maze.rows, maze.cols) == (min(size), min(size))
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


def test_columns_only_limit_the_width_of_words():
    assert word("A\nB", cols=30) == word("A\nB")
    narrow, wide = word("HELLO", 40, cols=60), word("HELLO", 40)
    assert 57 <= narrow.cols <= 60
    assert narrow.cols / narrow.rows == pytest.approx(wide.cols / wide.rows, rel=0.08)


@pytest.mark.parametrize("grid", ["square", "hex", "triangle"])
@pytest.mark.parametrize(
    ("figure", "aspect"),
    [("--mask bar.txt", 3), ("--shape circle", 1), ("--shape circle -c 99", 1)],
)
def test_the_box_is_the_height_of_a_figure_which_keeps_its_proportions(grid, figure, aspect):
    write("bar.txt", "######\n######\n")
    maze = Maze.parse(run(f"mazemaker -b 20 --grid {grid} {figure}").out)
    width, height = maze._model.tiling.size()
    assert maze.rows == 20
    assert width / height == pytest.approx(aspect, rel=0.05)


@pytest.mark.parametrize("figure", [{"shape": "star"}, {"text": "HELLO"}, {"mask": ["###"] * 3}])
def test_a_figure_is_carved_unless_a_roll_is_asked_for(figure):
    assert all(nx.is_tree(graph_of(Maze.generate(seed=seed, **figure))) for seed in range(5))
    rolled = Maze.generate(algorithm="roll", seed=1, **figure)
    assert rolled == Maze.generate(scale=7, seed=1, **figure) != Maze.generate(seed=1, **figure)


def test_a_name_is_a_shape_a_file_or_words():
    write("bar", "###\n")
    assert figure_named("star") == "star"
    assert figure_named("bar").lines() == ["###"]
    assert figure_named("No. 1") == Words("No. 1")
    with pytest.raises(FileNotFoundError):
        figure_named("missing.png")


def test_an_ampersand_has_its_two_loops():
    maze = word("&")
    blanks = nx.grid_2d_graph(range(-1, maze.rows + 1), range(-1, maze.cols + 1))
    blanks.remove_nodes_from(graph_of(maze))
    assert sum(len(part) >= 4 for part in nx.connected_components(blanks)) == 3


def test_the_marks_of_names_and_greetings():
    assert nx.is_tree(graph_of(word('¡Søren, Łucja & Ægir: "#1" (āğżőą/œ=đ)★;¿')))
    assert word("O\u2019Neil \u2764\ufe0f") == word("O'Neil ♥")
    assert "cannot hold '~', only Latin letters, digits and !?" in refused("mazemaker --text a~")


@given(st.lists(st.text("# ", max_size=30), max_size=30), st.integers(1, 12))
def test_a_mask_reaches_all_four_sides_at_any_size(lines, rows):
    assume("#" in "".join(lines))
    maze = Maze.generate(rows, mask=lines, seed=1)
    drawn = outline(maze)
    assert maze.rows == rows
    assert all(
        "#" in side
        for side in (drawn[0], drawn[-1], *list(zip(*drawn, strict=True))[:: max(1, maze.cols - 1)])
    )


@pytest.mark.parametrize("solution", ["", "--solution"])
def test_blank_margins_survive_in_glyphs_so_that_cells_agree_with_json(solution):
    line = "mazemaker -r 8 -c 9 --shape diamond -a roll -e -n 6 --seed 1"
    glyphs, records = run(f"{line} {solution}").out, run(f"{line} --to jsonl").out
    assert "∙" in glyphs
    made = list(Maze.load_all(io.StringIO(records)))
    assert list(Maze.load_all(io.StringIO(glyphs))) == made
    for maze in made:
        untidy = "".join(f"  {line.rstrip()}\r\n" for line in maze.dumps().splitlines())
        assert Maze.parse(f"A title\r\n\r\n{untidy}") == maze


@given(mazes(5), st.tuples(*[st.integers(0, 3)] * 4))
def test_any_blank_margins_are_read_back(inner, margins):
    top, left, bottom, right = margins
    maze = Maze(top + inner.rows + bottom, left + inner.cols + right)
    for row, col in inner:
        maze[top + row, left + col] = inner[row, col].replace("█", "╬").replace("░", "╬")
    maze.move_ends((top + inner.entrance[0], left + inner.entrance[1]))
    maze.exits = [(top + row, left + col) for row, col in inner.exits]
    assert Maze.parse(maze.dumps()) == maze


def test_a_margin_of_spaces_is_still_no_part_of_a_maze():
    maze = Maze.parse("    \n ░╗ \n  █ \n    \n")
    assert (maze.rows, maze.cols, maze.entrance) == (2, 2, (0, 0))
