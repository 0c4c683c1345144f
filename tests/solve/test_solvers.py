import json
import pickle
from itertools import pairwise

import networkx as nx
import pytest
from helpers import BLOCKED, CARVERS, SMALL, graph_of, mazes, seeds
from hypothesis import assume, given
from hypothesis import strategies as st

from amazing import Maze, Measures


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


def test_neighbours_are_tried_east_north_south_west():
    maze = Maze.parse("╬╬╬\n╬░╬\n╬╬█")
    assert maze.shortest_path().trail[:5] == [(1, 1), (1, 2), (0, 1), (2, 1), (1, 0)]
    assert maze.depth_first().directions == "ENWWSSEE"


def test_arms_do_not_wrap_round_the_edge():
    assert not Maze.parse("░═══\n═══█").traversable


@pytest.mark.parametrize(
    ("length", "least", "rounded"), [(60, 48, 1.3), (46, 40, 1.2), (42, 40, 1.1)]
)
def test_difficulty_rounds_half_up(length, least, rounded):
    maze = Maze.generate(least // 2 + 1, least // 2 + 1, difficulty=length / least, seed=1)
    assert (maze.shortest_path().length, maze.difficulty) == (length, rounded)


def test_difficulty_is_one_when_the_ends_coincide():
    assert Maze.parse(SMALL, start=(2, 3)).difficulty == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SMALL, Measures(5, 1, 1, 1, 2, 3, 0, 0.8, 9)),
        (BLOCKED, Measures(None, None, None, None, None, 3, 0, 0.5, 4)),
        ("█╦╗\n╚╩█", Measures(3, 1, 1, 2, 1, 0, 2, 1, 3)),
        # What lies beyond the exit is no false branch.
        ("░═█═╡", Measures(2, 1, 1, 0, 0, 1, 0, 1, 2)),
    ],
)
def test_measures_counted_by_eye(text, expected):
    assert Maze.parse(text).measures() == expected


@given(mazes())
def test_loops_agree_with_networkx(maze):
    assert maze.measures().loops == len(nx.cycle_basis(graph_of(maze)))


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
