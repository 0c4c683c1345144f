"""Making woven mazes, checked by reading their glyphs."""

from itertools import product
from statistics import mean

import networkx as nx
import pytest
from helpers import CARVERS, refused, run, seeds
from hypothesis import given, settings
from hypothesis import strategies as st
from woven import read_glyphs

from amazing import Maze, OptionError

OPTIONS = [
    {},
    {"shape": "heart"},
    {"shape": "ring", "start": "random", "exit": "farthest"},
    {"start": (3, 3), "exit": (3, 4)},
    {"start": "centre", "exit": "edge", "braid": 0.5},
    {"difficulty": 3, "braid": 1},
    {"rows": 9, "cols": 11, "level": 4},
    {"rows": 14, "cols": None, "text": "OK"},
]


def made(**options):
    return Maze.generate(**{"rows": 16, "cols": 18, "weave": 0.7} | options)


def crossings_in(maze):
    return sum(map(str(maze).count, "╪╫"))


def length_of(maze):
    return nx.shortest_path_length(
        read_glyphs(str(maze)), (*maze.entrance, ""), (*maze.exits[0], "")
    )


@pytest.mark.parametrize("algorithm", CARVERS)
def test_a_20x20_at_seven_tenths_is_perfect_with_at_least_25_crossings(algorithm):
    for seed in range(10):
        maze = made(rows=20, cols=20, algorithm=algorithm, seed=seed)
        graph = read_glyphs(str(maze))
        assert crossings_in(maze) == len(maze.crossings) >= 25
        assert {"╪", "╫"} <= set(str(maze))
        assert nx.is_tree(graph)
        assert len(graph) == 400 + crossings_in(maze)


@pytest.mark.parametrize("algorithm", CARVERS)
def test_crossings_that_crowd_each_other_and_a_route_leave_a_tree(algorithm):
    maze = made(rows=90, cols=90, algorithm=algorithm, weave=1, difficulty=12, seed=1)
    assert nx.is_tree(read_glyphs(str(maze)))


@settings(max_examples=60)
@given(
    st.sampled_from(CARVERS),
    st.integers(1, 12),
    st.integers(2, 12),
    st.sampled_from([0.3, 1]),
    st.sampled_from([None, "random", "centre"]),
    st.sampled_from([None, "random", "farthest"]),
    seeds,
)
def test_any_size_and_ends_give_a_tree(algorithm, rows, cols, weave, start, exit, seed):
    start = None if rows * cols < 9 else start
    maze = Maze.generate(
        rows, cols, algorithm=algorithm, weave=weave, start=start, exit=exit, seed=seed
    )
    graph = read_glyphs(str(maze))
    assert nx.is_tree(graph)
    assert len(graph) == rows * cols + len(maze.crossings)
    assert not {maze.entrance, *maze.exits} & set(maze.crossings)


@pytest.mark.parametrize(("algorithm", "shape"), [*product(CARVERS, ("heart", "star", "ring"))])
def test_a_shape_keeps_its_cells(algorithm, shape):
    options = {"rows": 24, "cols": 24, "algorithm": algorithm, "shape": shape, "seed": 3}
    maze, plain = made(**options, weave=1), made(**options, weave=None)
    assert crossings_in(maze)
    assert nx.is_tree(read_glyphs(str(maze)))
    assert [maze[cell] == " " for cell in maze] == [plain[cell] == " " for cell in plain]


@pytest.mark.parametrize(("algorithm", "braid"), [*product(CARVERS, (0, 1))])
def test_a_difficulty_is_exact(algorithm, braid):
    for seed, difficulty in enumerate((1, 2, 4)):
        maze = made(algorithm=algorithm, difficulty=difficulty, braid=braid, seed=seed)
        assert crossings_in(maze) > 10
        assert length_of(maze) == 32 * difficulty


@pytest.mark.parametrize("algorithm", CARVERS)
def test_a_full_braid_leaves_no_dead_end_and_no_end_on_a_crossing(algorithm):
    for seed in range(6):
        maze = made(algorithm=algorithm, braid=1, seed=seed)
        ends = {(*maze.entrance, ""), (*maze.exits[0], "")}
        assert {node for node, degree in read_glyphs(str(maze)).degree if degree < 2} <= ends
        far = made(rows=7, cols=7, weave=1, braid=1, exit="farthest", seed=seed)
        assert far.exits[0] not in far.crossings


def test_levels_rise_and_the_top_is_about_as_hard_as_unwoven():
    mazes = [made(rows=16, cols=16, level=level, seed=1) for level in (1, 3, 5)]
    easy, middle, hard = (maze.confusion().wasted for maze in mazes)
    assert all(map(crossings_in, mazes))
    assert easy < middle < hard
    assert hard > 0.8 * Maze.generate(16, 16, level=5, seed=1).confusion().wasted


def test_eagerness_makes_more_crossings_and_none_leaves_the_carving_alone():
    for algorithm in CARVERS:
        counts = [crossings_in(made(algorithm=algorithm, weave=p, seed=1)) for p in (0, 0.2, 1)]
        assert 0 == counts[0] < counts[1] < counts[2]
    assert made(weave=0, seed=1) == Maze.generate(16, 18, algorithm="backtracker", seed=1)


def test_the_backtracker_keeps_its_long_path_which_crosses_itself():
    woven = [made(seed=seed).shortest_path().path for seed in range(8)]
    plain = [made(weave=0, seed=seed).shortest_path().path for seed in range(8)]
    assert mean(map(len, woven)) > mean(map(len, plain))
    assert sum(len({cell[:] for cell in path}) < len(path) for path in woven) > len(woven) / 2


def test_the_command_weaves_with_the_backtracker():
    expected = made(algorithm="backtracker", seed=4)
    assert run("mazemaker -r 16 -c 18 --weave 0.7 --seed 4").out == f"{expected}\n"
    assert "--weave must be from 0 to 1, not 2" in refused("mazemaker --weave 2")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"algorithm": "roll"}, "weave works with backtracker, prim, .*, not roll"),
        ({"algorithm": "eller"}, "not eller"),
        ({"grid": "hex"}, "weave works only on the square grid"),
        ({"rooms": 2}, "only one of weave and rooms"),
        ({"weave": -1}, "from 0 to 1"),
        ({"weave": float("nan")}, "from 0 to 1"),
    ],
)
def test_what_cannot_be_woven_is_refused(options, cause):
    with pytest.raises(OptionError, match=cause):
        made(**options)
