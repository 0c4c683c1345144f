"""The figures that rate a maze."""

import networkx as nx
import pytest
from helpers import BLOCKED, SMALL, graph_of, mazes
from hypothesis import given

from amazing import Maze, Measures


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
        # A crossroads is one decision, as a fork is.
        (" ╥ \n░╬█\n ╨ ", Measures(2, 1, 1, 1, 1, 2, 0, 1, 4)),
        # What lies beyond the exit is no false branch.
        ("░═█═╡", Measures(2, 1, 1, 0, 0, 1, 0, 1, 2)),
    ],
)
def test_measures_counted_by_eye(text, expected):
    assert Maze.parse(text).measures() == expected


@given(mazes())
def test_loops_agree_with_networkx(maze):
    assert maze.measures().loops == len(nx.cycle_basis(graph_of(maze)))
