"""A trail made ready to play back, in a terminal or on a page."""

from array import array
from typing import NamedTuple

from ..glyphs import BLUE, RED, codes_of
from ..grid import Grid
from ..memory import Ints, ints, zeros
from ..solve.cells import indices_of
from ..solve.solvers import Solution
from . import changes
from .highlights import Highlights

_SOLVERS = {"spa": "Breadth first", "dfs": "Depth first", "wall": "Wall follower"}


class Replay(NamedTuple):
    """Step `n` flips `flips[n]` in the code of `cells[n]`. `answer` shows when all is played."""

    title: str
    outcome: str
    cells: Ints
    flips: bytearray
    answer: Highlights
    builds: bool = False

    def first_codes(self, grid: Grid) -> bytearray:
        return bytearray(len(grid.arms)) if self.builds else codes_of(grid)

    def explored(self, start: int, stop: int) -> int:
        """Count the cells that a solver first comes to in some of its steps."""
        return self.flips.count(RED, start, stop) + self.flips.count(BLUE, start, stop)


def solving(grid: Grid, solution: Solution) -> Replay:
    cells = trail = indices_of(solution.trail, grid)
    flips = bytearray(len(trail))
    changes.first_visits(trail, zeros(len(grid.arms)), flips)
    if solution.solver == "dfs":
        cells = ints(len(trail))
        changes.crumbs(trail, flips, cells)
    answer = Highlights(path=indices_of(solution.path, grid)) if solution else Highlights(red=trail)
    outcome = f"path of length {solution.length:,}" if solution else "no path"
    if solution.solver == "wall" and not solution:
        outcome = "gave up"
    return Replay(_SOLVERS[solution.solver], outcome, cells, flips, answer)


def making(grid: Grid, algorithm: str, trail: Ints) -> Replay:
    """Replay a carving link by link, and a roll cell by cell."""
    if algorithm == "roll":
        trail, flips = array("i", range(len(grid.arms))), grid.arms
    else:
        flips = bytearray(len(trail))
        changes.openings(trail, grid.cols, flips)
    title = "Rolling" if algorithm == "roll" else f"Carving by {algorithm}"
    return Replay(title, "done", trail, flips, Highlights(), builds=True)
