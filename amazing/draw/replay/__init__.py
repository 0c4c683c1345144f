"""A trail made ready to play back, in a terminal or on a page."""

from array import array
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import NamedTuple

from ...errors import OptionError
from ...generate.make import make
from ...generate.recipe import Recipe
from ...glyphs import BLUE, RED, codes_of
from ...grid import Grid
from ...solve import SOLVERS
from ...solve.algorithms.filling import Filling
from ...solve.algorithms.walk import Walk
from ...solve.cells import indices_of
from ...solve.solution import Solution
from ...support.memory import Ints, ints, zeros
from ...tiling import Cell
from ..highlights import Highlights
from . import changes

Runner = Solution | Iterable[Cell]
Race = Iterable[Runner] | Mapping[str, Runner]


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


def racing(grid: Grid, runner: Runner) -> Replay:
    """Replay a solution, or any cells."""
    if isinstance(runner, Solution):
        return solving(grid, runner)
    if isinstance(runner, tuple) and runner and isinstance(runner[0], Integral):
        raise OptionError("a race is of solutions and trails, not of cells: give race=[trail]")
    return _visiting(grid, indices_of(runner, grid.tiling))


def race(grid: Grid, runners: Race) -> list[Replay]:
    if not isinstance(runners, Mapping):
        return [racing(grid, runner) for runner in runners]
    return [racing(grid, runner)._replace(title=str(name)) for name, runner in runners.items()]


def solving(grid: Grid, solution: Solution) -> Replay:
    trail, path = (indices_of(cells, grid.tiling) for cells in (solution.trail, solution.path))
    replay = _visiting(grid, trail)
    if isinstance(solution, Walk):
        answer = Highlights(path=trail) if solution else Highlights(red=trail)
        return replay._replace(title="Your path", outcome=solution.verdict, answer=answer)
    solver = SOLVERS[solution.solver]
    cells, flips = trail, replay.flips
    answer = Highlights(path=path) if solution else Highlights(red=trail)
    if solver.backs_out:
        cells = ints(len(trail))
        changes.crumbs(trail, flips, cells)
    if isinstance(solution, Filling):
        filled = len(solution.filled)
        flips[filled:] = bytes([RED]) * (len(trail) - filled)
        answer = answer._replace(red=None if solution else trail[filled:], blue=trail[:filled])
    failure = "gave up" if solver.can_miss else "no path"
    outcome = f"path of length {solution.length:,}" if solution else failure
    return Replay(solver.title, outcome, cells, flips, answer)


def _visiting(grid: Grid, trail: Ints) -> Replay:
    """Replay any cells, which need not be neighbours: a search may jump."""
    flips = bytearray(len(trail))
    changes.first_visits(trail, zeros(len(grid.arms)), flips)
    arrives = bool(trail) and trail[-1] in grid.exits
    outcome = "ends at the exit" if arrives else "does not end at an exit"
    return Replay("Your trail", outcome, trail, flips, Highlights(blue=trail))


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
