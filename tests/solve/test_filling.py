import networkx as nx
from helpers import BLOCKED, SMALL, graph_of, mazes, run
from hypothesis import given

from amazing import Maze


@given(mazes())
def test_all_is_filled_but_the_loops_and_the_ways_between_them_and_the_ends(maze):
    graph, solution = graph_of(maze), maze.fill_dead_ends()
    left, ends = graph.copy(), {maze.entrance, *maze.exits}
    while dead := [cell for cell in left if left.degree(cell) < 2 and cell not in ends]:
        left.remove_nodes_from(dead)
    assert set(solution.filled).isdisjoint(left)
    assert {cell for cell in graph if graph.degree(cell)} <= {*solution.filled, *left}
    assert solution.directions == maze.shortest_path().directions
    assert bool(solution) == any(nx.has_path(graph, maze.entrance, end) for end in maze.exits)
    assert solution.explored == len(set(solution.trail)) == len(solution.trail)


def test_of_a_perfect_maze_only_the_path_is_left():
    maze = Maze.generate(15, 20, algorithm="wilson", seed=1)
    solution = maze.fill_dead_ends()
    assert set(maze) - set(solution.filled) == set(solution.path)


def test_the_command_shows_the_filled_cells_and_leaves_the_other_ways():
    out = run("maze-solver-fill --show --color never", stdin="█╦═╦╡\n╥╚═╣ \n╚══╩█").out
    assert out == "Path: EEESSE (with length 6)\n█┳━┳╴\n╷╚═┫ \n└──┻█\n"
    assert run("maze-solver-fill", stdin=BLOCKED, status=1).out == "No path\n"
    assert "\x1b[44m╔" in run("maze-solver-fill --show", stdin=SMALL).out
