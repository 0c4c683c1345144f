import json
import pickle
from itertools import pairwise

import networkx as nx
from helpers import BLOCKED, CARVERS, SMALL, graph_of, mazes, seeds
from hypothesis import assume, given
from hypothesis import strategies as st

from amazing import Maze


@given(mazes())
def test_breadth_first_agrees_with_networkx(maze):
    graph = graph_of(maze)
    distances = nx.single_source_shortest_path_length(graph, maze.entrance)
    solution = maze.shortest_path()
    assert solution.length == min(
        (distances[e] for e in maze.exits if e in distances), default=None
    )
    assert set(maze.coverage()) == set(distances)
    assert all(graph.has_edge(*step) for step in pairwise(solution.path))


@given(mazes(), st.none() | seeds)
def test_depth_first_walks_along_links_and_finds_any_path(maze, seed):
    solution, graph = maze.depth_first(seed), graph_of(maze)
    assert bool(solution) == maze.traversable
    assert all(graph.has_edge(*step) for step in pairwise(solution.trail))
    assert solution.explored == len(set(solution.trail))
    assert len(set(solution.path)) == len(solution.path)


@given(mazes(), st.booleans())
def test_the_wall_follower_agrees_when_the_ends_are_on_the_border(maze, left):
    ends = (maze.entrance, *maze.exits)
    assume(all(row in (0, maze.rows - 1) or col in (0, maze.cols - 1) for row, col in ends))
    assert bool(maze.follow_wall(left)) == maze.traversable


@given(st.sampled_from(CARVERS), seeds)
def test_all_solvers_find_the_one_path_of_a_perfect_maze(algorithm, seed):
    maze = Maze.generate(7, 9, algorithm=algorithm, start="random", exit="random", seed=seed)
    solutions = (
        maze.depth_first(),
        maze.depth_first(seed),
        maze.follow_wall(),
        maze.follow_wall(True),
    )
    assert {each.directions for each in solutions} == {maze.shortest_path().directions}


def test_the_wall_follower_is_lost_only_where_there_is_a_path():
    assert not Maze.parse(SMALL).follow_wall().lost
    island = Maze.parse("░╦╗\n╠█╣\n╚╩╝")
    assert (bool(island.follow_wall()), island.follow_wall().lost) == (False, True)
    assert not Maze.parse(BLOCKED).follow_wall().lost
    assert not island.shortest_path().lost


def test_neighbours_are_tried_east_north_south_west():
    maze = Maze.parse("╬╬╬\n╬░╬\n╬╬█")
    assert maze.shortest_path().trail[:5] == [(1, 1), (1, 2), (0, 1), (2, 1), (1, 0)]
    assert maze.depth_first().directions == "ENWWSSEE"


def test_arms_do_not_wrap_round_the_edge():
    assert not Maze.parse("░═══\n═══█").traversable


def test_results_are_plain_values():
    solution = Maze.parse(SMALL).shortest_path()
    assert json.dumps([*solution.path[:2], solution.exit]) == "[[0, 0], [0, 1], [2, 3]]"
    assert pickle.loads(pickle.dumps(solution)).trail == solution.trail
    assert (0, 1) in solution.path
    assert (1, 1) not in solution.path
    assert (0, 4) not in solution.path


def test_a_very_long_strip_needs_no_recursion():
    maze = Maze.parse("█" + "═" * 300_000 + "█")
    assert maze.shortest_path().length == maze.depth_first().length == 300_001
