"""A maze in figures."""

from typing import NamedTuple

from ..model import Model
from ..model.tiling import ARM_COUNT
from ..support.bytewise import packed
from ..support.memory import Ints, ints, zeros
from . import SOLVERS, breadth_first
from .cells import indices_of


class Measures(NamedTuple):
    """A maze in figures. The first five are None when there is no path.

    Attributes:
        length: The steps in the shortest path.
        ratio: That length over the least possible.
        difficulty: The ratio, rounded half up to a tenth.
        decisions: The path's cells, the exit aside, that have a link off the path.
        longest_false_branch: The most steps that a reachable cell lies from the path,
            without passing the exit.
        dead_ends: The cells with exactly one link, the ends aside.
        loops: The links that could be cut without parting any two cells.
        reachable: The share of the cells that can be reached, blank ones aside.
        wall_steps: The steps that the right-hand wall follower takes until it arrives or gives up.
    """

    length: int | None
    ratio: float | None
    difficulty: float | None
    decisions: int | None
    longest_false_branch: int | None
    dead_ends: int
    loops: int
    reachable: float
    wall_steps: int


class Confusion(NamedTuple):
    """How hard a maze is to solve by eye, according to a model of a solver.

    Attributes:
        traps: The ways off the path that cannot be dismissed at a glance.
        wasted: The cells that the solver is expected to enter in vain, from the easier end.
        stars: From 1 to 5, mostly for `wasted` and a little for the path's length.
    """

    traps: int
    wasted: int
    stars: int


def measure(model: Model) -> Measures:
    tiling, linked = model.tiling, model.links()
    link_counts = linked.translate(ARM_COUNT)
    ends = set(model.ends)
    solution = breadth_first.solve(model)
    path = indices_of(solution.path, tiling)
    least = tiling.distance(path[0], path[-1]) if solution else 0
    pieces = breadth_first.count_pieces(linked, tiling)
    cells = model.occupied().count(1)
    return Measures(
        length=solution.length,
        ratio=((len(path) - 1) / least if least else 1.0) if solution else None,
        difficulty=solution.difficulty,
        decisions=_decisions(linked, path) if solution else None,
        longest_false_branch=_longest_false_branch(model, path) if solution else None,
        dead_ends=link_counts.count(1) - sum(link_counts[end] == 1 for end in ends),
        loops=packed(linked).bit_count() // 2 - len(linked) + pieces,
        reachable=len(breadth_first.reachable(model.arms, tiling, model.entrance)) / cells,
        wall_steps=len(SOLVERS["wall"].solve(model).trail) - 1,
    )


def _decisions(linked: bytearray, path: Ints) -> int:
    # A shortest path uses two of a cell's links, and one of the entrance's.
    return sum(ARM_COUNT[linked[cell]] > (2 if at else 1) for at, cell in enumerate(path[:-1]))


def _longest_false_branch(model: Model, path: Ints) -> int:
    arms = model.tiling.trimmed(model.arms)
    arms[path[-1]] = 0
    queue = ints(len(arms) + 1)
    queue[: len(path)] = path
    return breadth_first.search(arms, zeros(len(arms)), model.tiling, queue, len(path))[1]
