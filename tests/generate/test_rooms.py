import networkx as nx
import pytest
from helpers import CARVERS, graph_of, refused, seeds
from hypothesis import given
from hypothesis import strategies as st

from amazing import Maze, OptionError


def rooms_of(graph):
    """Return the groups of cells round posts that no wall touches."""
    open_ground = nx.Graph()
    for row, col in graph:
        square = [(row, col), (row, col + 1), (row + 1, col + 1), (row + 1, col), (row, col)]
        if nx.is_path(graph, square):
            nx.add_path(open_ground, square)
    return list(nx.connected_components(open_ground))


def assert_rooms(maze, count):
    graph = graph_of(maze)
    rooms = rooms_of(graph)
    assert len(rooms) == count
    assert nx.is_connected(graph)
    loops = 0
    for room in rooms:
        (top, left), (bottom, right) = min(room), max(room)
        whole = nx.grid_2d_graph(range(top, bottom + 1), range(left, right + 1))
        assert nx.utils.edges_equal(graph.subgraph(room).edges, whole.edges)
        loops += (bottom - top) * (right - left)
    assert len(graph.edges) - len(graph) + 1 == loops


@given(
    st.sampled_from([*CARVERS, "eller", "division"]), st.integers(1, 20), st.integers(14, 24), seeds
)
def test_there_are_that_many_open_rooms_and_no_loop_outside_them(algorithm, count, side, seed):
    maze = Maze.generate(14, side, algorithm=algorithm, rooms=count, seed=seed)
    assert_rooms(maze, count)
    assert len(graph_of(maze)) == 14 * side


@pytest.mark.parametrize("shape", ["heart", "ring", "star"])
def test_rooms_keep_within_a_shape(shape):
    maze = Maze.generate(30, 30, algorithm="kruskal", shape=shape, rooms=5, seed=1)
    assert_rooms(maze, 5)
    assert set(graph_of(maze)) == set(
        graph_of(Maze.generate(30, 30, algorithm="prim", shape=shape))
    )


def test_a_room_has_few_doors():
    graph = graph_of(Maze.generate(40, 40, algorithm="kruskal", rooms=6, seed=1))
    assert all(1 <= nx.cut_size(graph, room) <= 4 for room in rooms_of(graph))


def test_ends_that_touch_stay_linked():
    for seed in range(60):
        maze = Maze.generate(6, 6, algorithm="prim", rooms=2, start=(2, 2), exit=(2, 3), seed=seed)
        assert maze.shortest_path().length == 1
        assert_rooms(maze, 2)


def test_how_many_fit_does_not_depend_on_the_seed():
    for seed in range(5):
        assert_rooms(Maze.generate(8, 11, algorithm="prim", rooms=12, seed=seed), 12)
    with pytest.raises(OptionError, match="rooms 13 is too many: this maze has space for 12"):
        Maze.generate(8, 11, algorithm="prim", rooms=13)


def test_rooms_imply_the_backtracker():
    assert Maze.generate(rooms=2, seed=1) == Maze.generate(algorithm="backtracker", rooms=2, seed=1)


def test_no_rooms_is_the_maze_without():
    assert Maze.generate(algorithm="prim", rooms=0, seed=1) == Maze.generate(
        algorithm="prim", seed=1
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-a roll --rooms 2", "--rooms needs a carved maze"),
        ("--rooms 2 --level 3", "the path that --level lays"),
        ("-a prim --rooms 2 -d 3", "--rooms would shorten the path"),
        ("-a prim --rooms -1", "--rooms must be a number from 0 up"),
        ("-a prim -r 1 --rooms 1", "space for 0"),
        ("-a prim --rooms 99999999999999999999", "space for 64"),
    ],
)
def test_refusals(options, cause):
    assert cause in refused(f"mazemaker {options}")
