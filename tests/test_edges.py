"""The library under odd arguments, and under NumPy's numbers."""

import inspect
import io
import json
import pickle
import random
import warnings
from contextlib import suppress

import numpy as np
import pytest
from helpers import SMALL, saved

from amazing import Look, Maze, MazeError

CELLS = [(0, 0), (1, 2), [2, 1], (-1, 0), (10**30, 1), (0.5, 1), np.array([1, 1], np.uint8), (1,)]
NUMBERS = [0, 1, 2, 4, -1, 255, True, 2.5, float("nan"), float("inf"), np.int8(3), 2**70]
WORDS = ["S", "E", "NE", "", "╬", " ", "farthest", "random", "centre", "H", "prim", "dfs", "json"]
OTHERS = [None, b"\xff", [], CELLS, CELLS[:3], Maze(2, 2).coverage(), Look(cell_size=-1)]
# These would write files, play for seconds, or read a name as a path.
LEFT_OUT = {"save", "save_book", "animate", "load", "load_all"}


def public_calls(maze):
    names = [name for name in dir(Maze) if name[0] != "_" and name not in LEFT_OUT]
    calls = [getattr(maze, name) for name in names if callable(getattr(Maze, name))]
    return [
        *calls,
        *(maze.__getitem__, maze.__setitem__, maze.__contains__),
        lambda cell: cell in maze.coverage(),
        lambda cells: setattr(maze, "exits", cells),
        lambda path, red: maze.save(io.BytesIO(), "svg", path=path, red=red),
        lambda race, duration: maze.save(io.BytesIO(), "html", race=race, duration=duration),
    ]


def odd_arguments(signature, rng):
    """Mostly of the kind that each name suggests, so that many calls get past the first check."""
    likely = {"cell": CELLS, "direction": WORDS[:4], "glyph": WORDS, "present": NUMBERS}
    for name, parameter in signature.parameters.items():
        optional = parameter.default is not parameter.empty
        if parameter.kind != parameter.VAR_KEYWORD and not (optional and rng.random() < 0.6):
            anything = rng.choice([CELLS, NUMBERS, WORDS, OTHERS])
            yield name, rng.choice(likely.get(name, anything) if rng.random() < 0.9 else anything)


@pytest.mark.parametrize("seed", range(20))
def test_no_sequence_of_odd_calls_corrupts_a_maze(seed):
    rng, succeeded = random.Random(seed), 0
    maze = Maze.generate(rng.randint(3, 5), rng.randint(3, 5), seed=seed)
    calls = [(call, inspect.signature(call)) for call in public_calls(maze)]
    for _ in range(250):
        call, signature = rng.choice(calls)
        arguments = dict(odd_arguments(signature, rng))
        refusals = MazeError, TypeError, ValueError, AttributeError, LookupError, OSError
        with suppress(*refusals, OverflowError), warnings.catch_warnings(action="ignore"):
            call(**arguments)
            succeeded += 1
        assert Maze.parse(saved(maze, "json")) == maze
        solutions = maze.shortest_path(), maze.depth_first(), maze.follow_wall()
        assert all(cell in maze for solution in solutions for cell in solution.trail)
    assert succeeded > 50


def test_any_true_value_sets_just_that_arm():
    maze = Maze(2, 2)
    maze.set_arm((0, 1), "S", 4)
    assert maze.arms((0, 1)) == "S"
    assert not maze.traversable


@pytest.mark.parametrize("whole", [np.int64, np.uint8, np.int8])
def test_numpy_integers_are_ints(whole):
    def cell(*values):
        return np.array(values, whole)

    ours = Maze.generate(20, 30, start=(19, 3), difficulty=2, braid=0.5, seed=3)
    maze = Maze.generate(
        *cell(20, 30), start=cell(19, 3), difficulty=whole(2), braid=np.float32(0.5), seed=whole(3)
    )
    assert json.loads(saved(maze, "json")) == json.loads(saved(ours, "json"))
    path = np.array(ours.shortest_path().path, whole)
    assert tuple(path[1]) in maze.shortest_path().path
    assert path[1] in maze.coverage()
    assert saved(maze, "svg", path=path, look=Look(cell_size=whole(100))) == saved(
        ours, "svg", path=ours.shortest_path().path, look=Look(cell_size=100)
    )
    assert maze.depth_first(whole(5)).directions == ours.depth_first(5).directions
    assert Maze(*cell(100, 100)).exits == ((99, 99),)
    maze.exits = [cell(19, 29)]
    maze.move_ends(cell(18, 28))
    assert json.dumps([maze.entrance, maze.step(maze.entrance, "S") or 0])[:10] == "[[18, 28],"


def test_mazes_and_solutions_can_be_pickled():
    maze = Maze.parse(SMALL)
    twin, solution = pickle.loads(pickle.dumps((maze, maze.follow_wall())))
    assert (twin, solution.path) == (maze, maze.shortest_path().path)
