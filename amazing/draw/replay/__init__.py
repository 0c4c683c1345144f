"""A trail made ready to play back, in a terminal or on a page."""

from array import array
from typing import NamedTuple

from ...generate.make import make
from ...generate.recipe import Recipe
from ...glyphs import BLUE, RED, codes_of
from ...grid import Grid
from ...solve import SOLVERS
from ...solve.cells import indices_of
from ...solve.solution import Solution
from ...support.memory import Ints, ints, zeros
from ..highlights import Highlights
from . import changes


class Replay(NamedTuple):
    """Step `n` flips `flips[n]` in the code of `cells[n]`. `answer` shows when all is played."""

    title: str
    outcome: str
    cells: Ints
    flips: bytearray
    answer: Highlights
    builds: bool = False

    @property
    def caption(self) -> str:
        explored = self.explored(0, len(self.flips))
        return self.outcome if self.builds else f"{self.outcome}; {explored:,} cells explored"

    def first_codes(self, grid: Grid) -> bytearray:
        return bytearray(len(grid.arms)) if self.builds else codes_of(grid)

    def explored(self, start: int, stop: int) -> int:
        """Count the cells that a solver first comes to in some of its steps."""
        return self.flips.count(RED, start, stop) + self.flips.count(BLUE, start, stop)


def solving(grid: Grid, solution: Solution) -> Replay:
    solver = SOLVERS[solution.solver]
    cells = trail = indices_of(solution.trail, grid.tiling)
    flips = bytearray(len(trail))
    changes.first_visits(trail, zeros(len(grid.arms)), flips)
    if solver.backs_out:
        cells = ints(len(trail))
        changes.crumbs(trail, flips, cells)
    if solution:
        answer = Highlights(path=indices_of(solution.path, grid.tiling))
        return Replay(solver.title, f"path of length {solution.length:,}", cells, flips, answer)
    outcome = "gave up" if solver.can_miss else "no path"
    return Replay(solver.title, outcome, cells, flips, Highlights(red=trail))


def making(grid: Grid, recipe: Recipe, seed: int) -> Replay:
    """Replay a roll cell by cell, and a carving link by link, by carving it again."""
    if not recipe.generator.carves:
        cells = array("i", range(len(grid.arms)))
        return Replay("Rolling", "done", cells, grid.arms, Highlights(), builds=True)
    make(recipe, seed, trail := array("i"))
    flips = bytearray(len(trail))
    changes.openings(trail, grid.tiling, flips)
    title = f"Carving by {recipe.generator.name}"
    return Replay(title, "done", trail, flips, Highlights(), builds=True)
