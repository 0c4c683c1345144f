"""The generators that work by rows and columns."""

import networkx as nx
import pytest
from helpers import graph_of, refused, seeds
from hypothesis import given
from hypothesis import strategies as st

from amazing import Maze

# A seed's maze is a promise to users: never change a pin.
RECTANGULAR = ("eller", "division", "sidewinder", "binary-tree")
each_algorithm = pytest.mark.parametrize("algorithm", RECTANGULAR)


@each_algorithm
@given(st.integers(1, 12), st.integers(1, 12), seeds)
def test_the_maze_is_perfect(algorithm, rows, cols, seed):
    maze = Maze.generate(rows, cols, algorithm=algorithm, start="random", exit="random", seed=seed)
    graph = graph_of(maze)
    assert nx.is_tree(graph)
    assert len(graph) == rows * cols


@each_algorithm
def test_ends_that_touch_are_linked_without_a_loop(algorithm):
    for seed in range(20):
        maze = Maze.generate(6, 6, algorithm=algorithm, start=(2, 2), exit=(3, 2), seed=seed)
        assert maze.shortest_path().length == 1
        assert nx.is_tree(graph_of(maze))


def test_a_binary_trees_cells_lead_north_or_west():
    maze = Maze.generate(20, 20, algorithm="binary-tree", seed=1)
    ways = ["".join({"N", "W"} & set(maze.directions(cell))) for cell in maze]
    assert set(ways[1:]) == {"N", "W"}
    assert 160 < ways.count("N") < 240


def test_from_a_sidewinders_open_top_row_no_way_goes_north():
    maze = Maze.generate(20, 20, algorithm="sidewinder", seed=1)
    steps = nx.bfs_edges(graph_of(maze), (0, 0))
    moves = {(row > 0, to_row - row, to_col - col) for (row, col), (to_row, to_col) in steps}
    assert moves == {(False, 0, 1), (False, 1, 0), (True, 1, 0), (True, 0, 1), (True, 0, -1)}


def test_ellers_ways_go_north_too():
    maze = Maze.generate(20, 20, algorithm="eller", seed=1)
    assert any(to[0] < at[0] for at, to in nx.bfs_edges(graph_of(maze), (0, 0)))


def test_every_chamber_of_a_division_has_a_wall_with_one_door():
    def divides(graph):
        for axis in (0, 1):
            for line in sorted({cell[axis] for cell in graph})[1:]:
                near = {cell for cell in graph if cell[axis] < line}
                if nx.cut_size(graph, near) == 1:
                    return all(divides(graph.subgraph(h).copy()) for h in (near, set(graph) - near))
        return len(graph) == 1

    assert divides(graph_of(Maze.generate(12, 14, algorithm="division", seed=1)))
    assert not divides(graph_of(Maze.generate(12, 14, algorithm="wilson", seed=1)))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-a eller --shape heart", "eller needs a whole rectangle, so it cannot take --shape"),
        ("-a binary-tree --level 2", "cannot take --level"),
        ("-a division --text A", "cannot take --text"),
        ("-a sidewinder -d 2", "sidewinder cannot be built around a route, so it cannot take --d"),
    ],
)
def test_refusals(options, cause):
    assert cause in refused(f"mazemaker {options}")
