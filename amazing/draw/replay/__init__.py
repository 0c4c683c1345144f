"""A trail made ready to play back, in a terminal, on a page or in a GIF."""

from array import array
from collections import Counter
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import NamedTuple

from ...errors import OptionError
from ...model import Model
from ...model.cell import Cell
from ...model.glyphs import BLUE, RED, codes_of
from ...solve import SOLVERS
from ...solve.filling import Filling
from ...solve.solution import Solution, indices_of
from ...solve.walk import Walk
from ...solve.wall_follower import WallSolution
from ...support.memory import Ints, ints, zeros
from ..view import Highlights
from . import changes

Runner = Solution | Iterable[Cell]
Race = Iterable[Runner] | Mapping[str, Runner]

SHARE_ON_THE_ANSWER = 0.2  # Of a duration, wherever the last frame cannot stay.
EXPLORED, FORWARD = "Explored", "The way forward"
FILLED, SEARCHED = "Filled dead ends", "Searched after filling"


class Replay(NamedTuple):
    """Step `n` flips `flips[n]` in the code of `cells[n]`, and `key` says what the colours mean.

    `answer` is what was found. The first `filled` cells of the `trail` were dead ends.
    """

    title: str
    outcome: str
    cells: Ints
    flips: bytearray
    answer: Highlights
    trail: Ints | None = None
    filled: int = 0
    key: Mapping[str, str] = {"blue": EXPLORED}
    builds: bool = False

    def first_codes(self, model: Model) -> bytearray:
        return bytearray(len(model.arms)) if self.builds else codes_of(model)

    def explored(self, start: int, stop: int) -> int:
        """Count the cells that a solver first comes to in some of its steps."""
        return self.flips.count(RED, start, stop) + self.flips.count(BLUE, start, stop)


def racing(model: Model, runner: Runner) -> Replay:
    """Replay a solution, or any cells."""
    if isinstance(runner, Solution):
        return solving(model, runner)
    if isinstance(runner, tuple) and runner and isinstance(runner[0], Integral):
        raise OptionError("a race is of solutions and trails, not of cells: give race=[trail]")
    return _visiting(model, indices_of(runner, model.tiling))


def race(model: Model, runners: Race) -> list[Replay]:
    if not isinstance(runners, Mapping):
        return _told_apart([racing(model, runner) for runner in runners])
    return [racing(model, runner)._replace(title=str(name)) for name, runner in runners.items()]


def _told_apart(replays: list[Replay]) -> list[Replay]:
    """Number the replays that have the same title."""
    counts, seen = Counter(replay.title for replay in replays), Counter[str]()
    for at, replay in enumerate(replays):
        seen[replay.title] += 1
        if counts[replay.title] > 1:
            replays[at] = replay._replace(title=f"{replay.title} ({seen[replay.title]})")
    return replays


def solving(model: Model, solution: Solution) -> Replay:
    trail, path = (indices_of(cells, model.tiling) for cells in (solution.trail, solution.path))
    replay = _visiting(model, trail)
    if isinstance(solution, Walk):
        answer = Highlights(path=trail) if solution else Highlights(red=trail)
        return replay._replace(title="Your path", outcome=solution.verdict, answer=answer)
    solver = SOLVERS[solution.solver]
    title, cells, flips, filled, key = solver.title, trail, replay.flips, 0, replay.key
    answer = Highlights(path=path) if solution else Highlights(red=trail)
    if solver.backs_out:
        cells = ints(len(trail))
        changes.crumbs(trail, flips, cells)
        key = {"red": FORWARD} | ({"blue": EXPLORED} if RED ^ BLUE in flips else {})
    if isinstance(solution, WallSolution):
        title += f", {'left' if solution.left else 'right'} hand"
    if isinstance(solution, Filling):
        filled = len(solution.filled)
        flips[filled:] = bytes([RED]) * (len(trail) - filled)
        answer = answer._replace(red=None if solution else trail[filled:], blue=trail[:filled])
        key = {"red": SEARCHED} | ({"blue": FILLED} if filled else {})
    failure = "gave up" if solver.can_miss else "no path"
    outcome = f"path of length {solution.length:,}" if solution else failure
    return Replay(title, outcome, cells, flips, answer, trail, filled, key)


def _visiting(model: Model, trail: Ints) -> Replay:
    """Replay any cells, which need not be neighbours: a search may jump."""
    flips = bytearray(len(trail))
    changes.first_visits(trail, zeros(len(model.arms)), flips)
    arrives = bool(trail) and trail[-1] in model.exits
    outcome = "ends at the exit" if arrives else "does not end at an exit"
    return Replay("Your trail", outcome, trail, flips, Highlights(blue=trail), trail)


def rolling(model: Model) -> Replay:
    """Replay a roll, cell by cell."""
    cells = array("i", range(len(model.arms)))
    return Replay("Rolling", "done", cells, model.arms, Highlights(), builds=True)


def carving(model: Model, algorithm: str, trail: Ints) -> Replay:
    """Replay a generator's trail, which has the two cells of each link in turn."""
    flips = bytearray(len(trail))
    changes.openings(trail, model.tiling, flips)
    return Replay(f"Carving by {algorithm}", "done", trail, flips, Highlights(), builds=True)
