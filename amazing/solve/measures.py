"""A maze in figures."""

from bisect import bisect_right
from typing import NamedTuple

from ..model import Model
from ..model.tiling import ARM_COUNT
from ..support.bytewise import packed
from . import SOLVERS, breadth_first
from .solution import indices_of
from .traps import survey

# The least scores that earn two, three, four and five stars.
STAR_STEPS = (45, 100, 155, 210)
STEPS_TO_A_POINT, MOST_FOR_LENGTH = 10, 40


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


class Rating:
    """All the figures of a maze, from one search.

    Confusion is that of someone with a pencil. It is a model, not checked against people. That
    solver sees dead ends a few steps ahead, leans towards the goal, and starts from the easier
    end. Having entered a trap it finds out only by trying all of it, so what it can expect to waste
    is each trap's size times the chance that it turns in there.
    """

    def __init__(self, model: Model) -> None:
        self.model, self.links = model, model.links()
        self.solution = breadth_first.solve(model)
        self.path = indices_of(self.solution.path, model.tiling)

    def confusion(self) -> Confusion | None:
        if not self.solution:
            return None
        traps, wasted = survey(self.links[:], self.model.tiling, self.path)
        return Confusion(traps, wasted, 1 + bisect_right(STAR_STEPS, self.score(wasted)))

    def score(self, wasted: int) -> int:
        """Add a little for the path's length, which alone earns no second star."""
        return wasted + min((len(self.path) - 1) // STEPS_TO_A_POINT, MOST_FOR_LENGTH)

    def measures(self) -> Measures:
        model, tiling, links, solution = self.model, self.model.tiling, self.links, self.solution
        link_counts = links.translate(ARM_COUNT)
        pieces = breadth_first.count_pieces(links, tiling)
        reached = breadth_first.reachable(links, tiling, model.entrance)
        return Measures(
            length=solution.length,
            ratio=self._ratio() if solution else None,
            difficulty=solution.difficulty,
            decisions=self._decisions() if solution else None,
            longest_false_branch=self._longest_false_branch() if solution else None,
            dead_ends=link_counts.count(1) - sum(link_counts[end] == 1 for end in set(model.ends)),
            loops=packed(links).bit_count() // 2 - len(links) + pieces,
            reachable=len(reached) / model.occupied().count(1),
            wall_steps=len(SOLVERS["wall"].solve(model).trail) - 1,
        )

    def _ratio(self) -> float:
        least = self.model.tiling.distance(self.path[0], self.path[-1])
        return (len(self.path) - 1) / least if least else 1.0

    def _decisions(self) -> int:
        # A shortest path uses two of a cell's links, and one of the entrance's.
        cells = enumerate(self.path[:-1])
        return sum(ARM_COUNT[self.links[cell]] > (2 if at else 1) for at, cell in cells)

    def _longest_false_branch(self) -> int:
        links = self.links[:]
        links[self.path[-1]] = 0
        cells, steps = breadth_first.steps_from(links, self.model.tiling, self.path)
        return steps[cells[-1]]
