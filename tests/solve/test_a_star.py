import json

import networkx as nx
import pytest
from helpers import SMALL, graph_of, mazes, run
from hypothesis import given

from amazing import Maze


def assert_explores_in_order(maze):
    """Each cell has the least promise of those that wait, and of equals is nearest to an exit."""
    graph, solution = graph_of(maze), maze.a_star()

    def rank(cell):
        remaining = min(abs(cell[0] - row) + abs(cell[1] - col) for row, col in maze.exits)
        return waiting[cell] + remaining, remaining

    waiting, explored = {maze.entrance: 0}, set()
    for cell in solution.trail:
        assert rank(cell) == min(map(rank, waiting))
        explored.add(cell)
        steps = waiting.pop(cell) + 1
        for other in set(graph[cell]) - explored:
            waiting[other] = min(steps, waiting.get(other, steps))
    assert solution or not waiting
    assert solution.explored == len(explored)


@given(mazes())
def test_the_path_is_a_shortest_one_to_the_nearest_exit(maze):
    graph, solution = graph_of(maze), maze.a_star()
    steps = nx.single_source_shortest_path_length(graph, maze.entrance)
    assert solution.length == min((steps[end] for end in maze.exits if end in steps), default=None)
    assert not solution or nx.is_path(graph, solution.path)
    assert_explores_in_order(maze)


@pytest.mark.parametrize("options", [{}, {"algorithm": "kruskal", "braid": 0.5}])
@pytest.mark.parametrize("exits", [[(39, 39)], [(0, 39), (39, 2), (38, 38)]])
def test_the_order_holds_on_a_wide_frontier(options, exits):
    maze = Maze.generate(40, 40, ensure_traversable=True, seed=3, **options)
    maze.exits = exits
    assert_explores_in_order(maze)
    assert maze.a_star().length == maze.shortest_path().length


def test_on_open_ground_only_the_path_is_explored():
    solution = Maze.from_array([[0] * 30] * 20, start=(0, 0), exit=(19, 29)).a_star()
    assert (solution.length, solution.explored) == (48, 49)


def test_a_lone_cell_is_solved():
    assert Maze(1, 1).a_star().length == Maze(1, 1).fill_dead_ends().length == 0


def test_the_command():
    assert run("maze-solver-astar", stdin=SMALL).out == "Path: EESSE (with length 5)\n"
    record = json.loads(run("maze-solver-astar --json", stdin=SMALL).out)
    assert (record["solver"], record["explored"]) == ("astar", 7)
