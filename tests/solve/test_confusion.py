"""Traps, wasted cells and stars."""

import json
from statistics import median

import pytest
from helpers import BLOCKED, SMALL, mazes, run, write
from hypothesis import given
from wanderer import assortment, rank_correlation, waste, ways_worth_trying

from amazing import Confusion, Maze


def dug(rows, cols, *passages):
    """Make a maze of passages, each a cell and the directions from it."""
    maze = Maze(rows, cols)
    for cell, directions in passages:
        for direction in directions:
            cell = maze.link(cell, direction)
    return maze


def with_branch(depth, col=1):
    """A path along the top row, and a branch south that tempts from neither end."""
    maze = dug(depth + 1, 4, ((0, 0), "EEE"), ((0, col), "S" * depth))
    maze.move_ends(exit=(0, 3))
    return maze


@pytest.mark.parametrize(("depth", "traps", "wasted"), [(6, 0, 0), (7, 1, 0), (46, 1, 10)])
def test_a_branch_costs_what_lies_beyond_a_glance_times_its_chance(depth, traps, wasted):
    assert with_branch(depth).confusion() == Confusion(traps, wasted, 1)


@pytest.mark.parametrize("col", [0, 3])
def test_a_branch_behind_one_end_costs_nothing_from_the_other(col):
    assert with_branch(46, col).confusion() == Confusion(1, 0, 1)


def test_a_branch_that_tempts_from_both_ends_is_entered_three_times_in_four():
    # The path leaves 4,4 north and south, while both ends lie to its east.
    maze = dug(9, 51, ((0, 50), "W" * 46 + "S" * 8 + "E" * 46), ((4, 4), "E" * 46))
    maze.move_ends((0, 50), (8, 50))
    assert maze.confusion()[:2] == (1, 30)


def test_a_loop_has_two_mouths_and_is_not_all_wasted():
    maze = dug(31, 4, ((0, 0), "EEE"), ((0, 1), "S" * 30 + "E" + "N" * 30))
    maze.move_ends(exit=(0, 3))
    assert maze.confusion()[:2] == (2, 10)


def test_each_pass_over_or_under_a_bridge_wastes_half_a_glance():
    assert Maze.parse("░╗ \n╔╪█\n╚╝ ").confusion() == Confusion(0, 6, 1)


def test_weaving_earns_a_small_maze_a_star():
    def stars(weave):
        return median(
            Maze.generate(14, 14, weave=weave, seed=n).confusion().stars for n in range(9)
        )

    assert (stars(0), stars(0.7)) == (1, 2)


def test_there_is_no_rating_without_a_path():
    assert Maze.parse(BLOCKED).confusion() is None
    assert Maze.parse(SMALL, start=(2, 3)).confusion() == Confusion(0, 0, 1)


@given(mazes(12))
def test_traps_are_the_ways_off_the_path_that_are_worth_trying(maze):
    if solution := maze.shortest_path():
        maze.exits = [solution.exit]
        ways, path = ways_worth_trying(maze), solution.path
        assert maze.confusion().traps == sum(x not in path for cell in path for x in ways(cell))


@pytest.mark.parametrize("algorithm", ["backtracker", "wilson"])
def test_in_a_perfect_maze_wasted_is_the_mean_of_many_walks(algorithm):
    maze = Maze.generate(20, 20, algorithm=algorithm, difficulty=2, seed=1)
    assert maze.confusion().wasted == pytest.approx(waste(maze, walks=500), rel=0.1)


def test_wasted_ranks_mazes_as_walking_them_does():
    pairs = [(maze.confusion().wasted, waste(maze)) for maze in assortment(90, 20)]
    assert rank_correlation(pairs) >= 0.85


def test_stars_are_for_confusion_far_more_than_for_length():
    def stars(size, algorithm, seed, difficulty=None):
        maze = Maze.generate(size, size, algorithm=algorithm, difficulty=difficulty, seed=seed)
        return maze.confusion().stars

    assert stars(25, "wilson", 1, 7.5) <= 2
    assert stars(18, "prim", 1, 6) <= 2
    assert stars(40, "backtracker", 4) >= 4
    assert dug(1, 9000, ((0, 0), "E" * 8999)).confusion().stars == 1


def test_a_long_path_can_tip_the_stars():
    assert with_branch(166).confusion() == Confusion(1, 40, 1)
    longer = dug(167, 60, ((0, 0), "E" * 59), ((0, 1), "S" * 166))
    longer.move_ends(exit=(0, 59))
    assert longer.confusion() == Confusion(1, 40, 2)


def test_the_summary_ends_with_them_and_sorts_by_them():
    write("m/a.maze", BLOCKED)
    with_branch(46).save("m/b.maze")
    with_branch(26).save("m/c.maze")
    header, *rows = run("maze-solver-summary --csv m").out.splitlines()
    assert header.endswith(",reachable,wall_steps,traps,wasted,stars")
    assert [row.split(",")[-3:] for row in rows[:2]] == [["", "", ""], ["1", "10", "1"]]
    records = run("maze-solver-summary --json --sort wasted m").out.splitlines()
    assert [json.loads(record)["wasted"] for record in records] == [5, 10, None]
