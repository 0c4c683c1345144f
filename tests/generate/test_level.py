"""Mazes made to a level, judged by a solver that walks them."""

import os
from array import array
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import mean, median

import networkx as nx
import pytest
from helpers import CARVERS, graph_of, links_of, refused, run
from wanderer import waste

from amazing import DifficultyError, Maze
from amazing.generate.make import Maker, make
from amazing.generate.recipe import Recipe
from amazing.support import progress

LEVELS = range(1, 6)


@cache
def made(level, size=25, seeds=3):
    return [Maze.generate(size, size, level=level, seed=seed) for seed in range(seeds)]


def typical_waste(mazes, **solver):
    return median(waste(maze, **solver) for maze in mazes)


def test_each_level_wastes_clearly_more_than_the_one_below():
    wastes = [typical_waste(made(level), walks=60) for level in LEVELS]
    assert wastes[0] <= 10
    assert all(more >= less + 25 for less, more in pairwise(wastes))
    assert wastes[-1] >= 175


def test_at_the_usual_size_a_level_earns_as_many_stars():
    assert [median(maze.confusion().stars for maze in made(level)) for level in LEVELS] == [*LEVELS]


def test_the_top_level_has_many_traps_on_a_winding_path():
    assert all(maze.confusion().traps >= 10 and maze.difficulty >= 2 for maze in made(5))


@pytest.mark.parametrize(("size", "share"), [(12, 0.2), (100, 0.3)])
def test_the_top_level_wastes_much_of_any_size(size, share):
    assert typical_waste(made(5, size, seeds=1)) >= share * size * size


@pytest.mark.parametrize("solver", [{"glance": 12}, {"lean": 0}, {"lean": 1}])
def test_other_solvers_find_the_top_level_hard_too(solver):
    assert typical_waste(made(5), **solver) >= 130


def test_the_path_turns_as_often_as_its_traps_do():
    (maze,) = made(5, 100, seeds=1)
    path = maze.shortest_path().path

    def straight(cells):
        return mean(maze.arms(cell) in ("EW", "NS") for cell in cells if len(maze.arms(cell)) == 2)

    assert straight(path) == pytest.approx(straight(c for c in maze if c not in path), abs=0.04)


@pytest.mark.parametrize("algorithm", CARVERS)
def test_any_carver_fills_a_perfect_maze_around_the_traps(algorithm):
    easy, hard = (Maze.generate(12, 12, algorithm=algorithm, level=n, seed=1) for n in (1, 4.5))
    assert all(nx.is_tree(graph_of(maze)) and len(graph_of(maze)) == 144 for maze in (easy, hard))
    assert waste(easy) <= 3
    assert waste(hard) >= 20


@pytest.mark.parametrize(
    "options",
    [
        {"rows": 15, "cols": 15, "shape": "heart"},
        {"rows": 12, "cols": 12, "mask": ["###", "# #", "###"]},
        {"rows": 5, "cols": 30},
        {"rows": 12, "cols": 12, "start": "centre", "exit": "farthest"},
        {"rows": 12, "cols": 12, "start": "random", "exit": "random"},
        {"rows": 12, "cols": 12, "start": (5, 5), "exit": (5, 6)},
        {"rows": 12, "cols": 12, "difficulty": 2},
    ],
    ids=str,
)
def test_a_level_keeps_the_shape_and_ends_that_are_asked_for(options):
    plain = Maze.generate(algorithm="prim", seed=2, **options)
    maze = Maze.generate(level=5, seed=2, **options)
    assert nx.is_tree(graph_of(maze))
    assert set(graph_of(maze)) == set(graph_of(plain))
    assert maze.entrance == plain.entrance
    assert maze.exits == plain.exits or "farthest" in options.values()
    assert maze.difficulty == options.get("difficulty", maze.difficulty)
    assert waste(maze, walks=100) >= 2 * waste(plain, walks=100) + 5


@pytest.mark.parametrize("size", [(1, 1), (1, 2), (2, 2), (9, 1), (2, 7), (3, 3)], ids=str)
@pytest.mark.parametrize("level", [1, 5])
def test_tiny_and_thin_grids_are_still_perfect(size, level):
    graph = graph_of(Maze.generate(*size, level=level, seed=1))
    assert nx.is_tree(graph)
    assert len(graph) == size[0] * size[1]


def test_a_braid_adds_loops_but_no_shortcut():
    maze = Maze.generate(12, 12, level=4, difficulty=2, braid=0.5, seed=1)
    assert maze.measures().loops > 0
    assert maze.shortest_path().length == 44


def test_a_level_is_refused_a_difficulty_only_when_a_plain_maze_is():
    with pytest.raises(DifficultyError) as refusal:
        Maze.generate(4, 4, level=3, difficulty=5, seed=1)
    nearest = refusal.value.nearest
    assert Maze.generate(4, 4, level=3, difficulty=nearest, seed=1).difficulty == round(nearest, 1)


@pytest.mark.parametrize("more", [{}, {"start": "edge"}, {"difficulty": 2}], ids=str)
def test_a_maze_does_not_depend_on_those_that_were_made_before_it(more):
    recipe = Recipe(10, 10, level=3, **more).checked()
    in_a_row = Maker(recipe)
    assert all(in_a_row.make(seed).arms == Maker(recipe).make(seed).arms for seed in range(4))


def test_bridges_do_not_upset_the_order_of_levels():
    woven = ([Maze.generate(weave=0.7, level=n, seed=seed) for seed in range(7)] for n in LEVELS)
    wastes = [median(maze.confusion().wasted for maze in mazes) for mazes in woven]
    assert all(more >= less + 20 for less, more in pairwise(wastes))


def test_the_replay_opens_each_link_of_the_maze_once():
    options = {"rows": 10, "cols": 10, "level": 3.5, "braid": 0.3}
    make(Recipe(**options), 1, trail := array("i"))
    opened = [
        frozenset(divmod(cell, 10) for cell in trail[at : at + 2]) for at in range(0, len(trail), 2)
    ]
    assert len(opened) == len(set(opened))
    assert set(opened) == links_of(Maze.generate(**options, seed=1))


def test_steering_reports_so_that_it_can_be_interrupted(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(progress, "listeners", [interrupt])
    with pytest.raises(KeyboardInterrupt):
        Maze.generate(1, 9, level=5, seed=1)


def test_a_name_in_a_ramp_remakes_its_maze():
    run("mazemaker -b 8 --level 1..5 -n 4 --seed 1 --out-dir p")
    names = sorted(os.listdir("p"))
    assert [name.split("-")[3] for name in names] == ["level1", "level2.33", "level3.67", "level5"]
    again = run("mazemaker -b 8 --level 3.67 --seed", names[2].split("seed")[1].split(".")[0])
    assert again.stdout == Path("p", names[2]).read_bytes()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--level 5.01", "--level must be from 1 to 5, not 5.01"),
        ("--level nan", "not nan"),
        ("--level 3 -a roll", "--level needs a carved maze"),
        ("--level 3 -s 2", "--scale means nothing with"),
    ],
)
def test_refusals(options, cause):
    assert cause in refused(f"mazemaker {options}")
