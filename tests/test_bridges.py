"""What the library offers to notebooks."""

import pickle
import sys

import networkx as nx
import numpy as np
import pytest
from helpers import SMALL, graph_of, mazes, run, saved
from hypothesis import given

from amazing import CellError, FormatError, Maze, MissingExtraError, Tiles
from amazing.formats import FORMATS, WRITABLE, bridges

MAZE = Maze.generate(6, 9, algorithm="wilson", seed=1)


@pytest.mark.parametrize("format", WRITABLE)
def test_dumps_gives_what_save_writes(format):
    path = MAZE.shortest_path().path if FORMATS[format].is_picture else None
    dumped, written = MAZE.dumps(format, path=path), saved(MAZE, format, path=path)
    assert dumped == (written if FORMATS[format].binary else written.decode())


@given(mazes())
def test_the_graph_is_the_one_that_the_glyphs_show(maze):
    graph, expected = maze.to_networkx(), graph_of(maze)
    assert set(graph) == set(expected)
    assert nx.utils.edges_equal(graph.edges, expected.edges)
    assert nx.get_node_attributes(graph, "entrance") == {maze.entrance: True}
    assert nx.get_node_attributes(graph, "exit") == dict.fromkeys(maze.exits, True)


@pytest.mark.parametrize("options", [{"weave": 1}, {"grid": "hex"}])
def test_the_graph_goes_to_graphml_and_back(options):
    maze = Maze.generate(8, 8, seed=1, **options)
    nx.write_graphml(maze.to_networkx(), "maze.graphml")
    graph = nx.read_graphml("maze.graphml")
    [entrance], [exit] = (nx.get_node_attributes(graph, end) for end in ("entrance", "exit"))
    assert nx.shortest_path_length(graph, entrance, exit) == maze.shortest_path().length


@given(mazes())
def test_distances_agree_with_networkx(maze):
    distances, graph = maze.distances(), graph_of(maze)
    assert distances == nx.single_source_shortest_path_length(graph, maze.entrance)
    assert list(distances.values()) == sorted(distances.values())
    assert maze.distances(maze.exits[0]) == nx.shortest_path_length(graph, maze.exits[0])


@given(mazes())
def test_an_array_has_a_block_for_each_cell_and_link(maze):
    graph, expected = graph_of(maze), np.ones((2 * maze.rows + 1, 2 * maze.cols + 1))
    for one, other in [*graph.edges, *zip(graph, graph, strict=True)]:
        expected[one[0] + other[0] + 1, one[1] + other[1] + 1] = 0
    assert np.array_equal(maze.to_array(), expected)


def test_an_array_is_the_callers_to_change():
    array = MAZE.to_array(Tiles(corridor_width=2))
    assert (array.shape, array.dtype) == ((19, 28), np.uint8)
    array[:] = 0
    assert MAZE.to_array(Tiles(corridor_width=2)).any()


@pytest.mark.parametrize(
    "convert",
    [np.asarray, np.ndarray.tolist, np.asfortranarray, lambda a: a > 0, lambda a: a / 1, iter],
)
def test_each_entry_of_an_array_is_a_cell(convert):
    maze = Maze.from_array(convert(MAZE.to_array()), start=(1, 1), exit=(11, 17))
    assert (maze.rows, maze.cols, maze.note) == (13, 19, None)
    assert maze.shortest_path().directions[::2] == MAZE.shortest_path().directions


def test_an_arrays_ends_are_its_gaps_or_else_guessed_with_a_note():
    maze = Maze.from_array([[1, 0, 1], [1, 0, 0], [1, 1, 1]])
    assert (maze.entrance, maze.exits, maze.note) == ((0, 1), ((1, 2),), None)
    assert "first cell (1,1)" in Maze.from_array(MAZE.to_array()).note
    with pytest.raises(CellError, match="inside a wall"):
        Maze.from_array(MAZE.to_array(), start=(0, 0))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "empty"),
        ([[]], "empty"),
        ([[0, 0], [0]], "row 1 has 1 entries, but row 0 has 2"),
        ([[0, 2]], "row 0 holds 2"),
        (np.array([[0, 0], [0, np.nan]]), "row 1 holds nan"),
        (["01"], "holds '0'"),
        (np.zeros(3), "two dimensions"),
        (np.zeros((2, 2, 2)), "two dimensions"),
        ([[1]], "only wall"),
    ],
)
def test_what_is_no_array_of_blocks_is_refused(rows, cause):
    with pytest.raises(FormatError, match=cause):
        Maze.from_array(rows)


@pytest.mark.parametrize(("module", "method"), [("numpy", "to_array"), ("networkx", "to_networkx")])
def test_a_missing_library_is_named(monkeypatch, module, method):
    monkeypatch.setitem(sys.modules, module, None)
    bridges._numpy.cache_clear()
    with pytest.raises(MissingExtraError, match="notebooks"):
        getattr(MAZE, method)()


def test_lists_need_neither_library():
    code = "import amazing, sys; amazing.Maze.from_array([[0, 0]]).distances(); print(*sys.modules)"
    assert {"numpy", "networkx"}.isdisjoint(run("", sys.executable, "-c", code).out.split())


def drawn(**shown):
    return MAZE.dumps("svg", **shown).split("<metadata")[0] + "</svg>\n"


def test_a_notebook_shows_the_maze_and_each_solution():
    solutions = MAZE.shortest_path(), MAZE.solve("dfs"), MAZE.follow_wall(), MAZE.a_star()
    assert MAZE._repr_svg_() == drawn()
    assert {each._repr_svg_() for each in solutions} == {drawn(path=solutions[0].path)}
    assert MAZE.walk("")._repr_svg_() == drawn(red=[MAZE.entrance])


def test_a_solution_shows_the_maze_as_it_was_solved():
    maze = Maze.parse(SMALL)
    solution = maze.shortest_path()
    before = solution._repr_svg_()
    maze[0, 1] = " "
    assert before == solution._repr_svg_() == pickle.loads(pickle.dumps(solution))._repr_svg_()


def test_a_large_maze_is_not_drawn():
    maze = Maze.generate(3, 151, algorithm="prim", seed=1)
    assert maze._repr_svg_() is maze.shortest_path()._repr_svg_() is None
    assert Maze.generate(3, 150, seed=1)._repr_svg_().startswith("<svg")
