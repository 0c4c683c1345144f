"""A trail made ready to play back, in a terminal, on a page or in a GIF; and how it ends."""

from array import array
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import NamedTuple

from ..errors import OptionError
from ..model import Model
from ..model.cell import Cell
from ..model.glyphs import BLUE, RED
from ..solve import SOLVERS
from ..solve.breadth_first import reachable
from ..solve.filling import Filling
from ..solve.solution import Solution, indices_of
from ..solve.state import stamp
from ..solve.walk import Walk
from ..solve.wall_follower import WallSolution
from ..support.bytewise import packed
from ..support.memory import Ints, ints, zeros
from . import changes
from .view import Highlights, View

Runner = Solution | Iterable[Cell]
Race = Iterable[Runner] | Mapping[str, Runner]

SHARE_ON_THE_ANSWER = 0.2  # Of a duration, wherever the last frame cannot stay.
ABANDONED, _EXPLORED, _FORWARD = "Abandoned", "Explored", "The way forward"
_FILLED, _REACHED = "Filled dead ends", "Can be reached"


class Replay(NamedTuple):
    """Step `n` flips `flips[n]` in the code of `cells[n]`, and `key` says what the colours mean.

    A search has a `trail`, whose first `filled` cells were dead ends. Its `answer` is what it
    found, over all that it explored.
    """

    title: str
    outcome: str
    cells: Ints
    flips: bytearray
    trail: Ints | None = None
    answer: Highlights = Highlights()
    key: Mapping[str, str] = {}
    filled: int = 0

    @property
    def builds(self) -> bool:
        return self.trail is None

    def play(self, codes: bytearray, start: int, stop: int) -> None:
        changes.play(codes, self.cells, self.flips, start, stop)

    def explored(self, steps: int) -> str:
        """Say how many cells a search has come to after some steps."""
        first_visits = self.flips.count(RED, 0, steps) + self.flips.count(BLUE, 0, steps)
        return _cells(first_visits, "explored")


def race(model: Model, runners: Race) -> list[Replay]:
    """Replay runners under their names. Those that have the same title are numbered."""
    if isinstance(runners, Mapping):
        return [racing(model, runner)._replace(title=str(name)) for name, runner in runners.items()]
    replays = [racing(model, runner) for runner in runners]
    titles = [replay.title for replay in replays]
    for at, title in enumerate(titles):
        if titles.count(title) > 1:
            replays[at] = replays[at]._replace(title=f"{title} ({titles[: at + 1].count(title)})")
    return replays


def racing(model: Model, runner: Runner) -> Replay:
    """Replay a solution, or any cells, which need not be neighbours: a search may jump."""
    if isinstance(runner, tuple) and runner and isinstance(runner[0], Integral):
        raise OptionError("a race is of solutions and trails, not of cells: give race=[trail]")
    trail = indices_of(runner.trail if isinstance(runner, Solution) else runner, model.tiling)
    changes.first_visits(trail, zeros(len(model.arms)), flips := bytearray(len(trail)))
    arrives = bool(trail) and trail[-1] in model.exits
    outcome = "ends at the exit" if arrives else "does not end at an exit"
    answer, key = Highlights(blue=trail), {"blue": _EXPLORED}
    replay = Replay("Your trail", outcome, trail, flips, trail, answer, key)
    if isinstance(runner, Walk):
        answer = Highlights(path=trail) if runner else Highlights(red=trail)
        return replay._replace(title="Your path", outcome=runner.verdict, answer=answer)
    return _solving(model, runner, trail, flips) if isinstance(runner, Solution) else replay


def _solving(model: Model, solution: Solution, trail: Ints, flips: bytearray) -> Replay:
    solver, path = SOLVERS[solution.solver], indices_of(solution.path, model.tiling)
    title, cells, key = solver.title, trail, {"blue": _EXPLORED}
    answer = Highlights(path, blue=None if path == trail else trail)
    outcome = f"path of length {len(path) - 1:,}"
    if not solution:
        answer, outcome = Highlights(red=trail), "gave up" if solver.can_miss else "no path"
    if solver.backs_out:
        changes.crumbs(trail, flips, cells := ints(len(trail)))
        key = {"red": _FORWARD, **key}
    if isinstance(solution, WallSolution):
        title += f", {'left' if solution.left else 'right'} hand"
    if filled := len(solution.filled) if isinstance(solution, Filling) else 0:
        flips[filled:] = bytes([RED]) * (len(trail) - filled)
        searched = array("i", set(trail[filled:]).difference(path))
        answer = answer._replace(red=searched, blue=trail[:filled])
        key = {"red": "Searched after filling", "blue": _FILLED}
    return Replay(title, outcome, cells, flips, trail, answer, key, filled)


def rolling(model: Model) -> Replay:
    """Replay a roll, cell by cell."""
    return Replay("Rolling", "done", array("i", range(len(model.arms))), model.arms)


def carving(model: Model, algorithm: str, trail: Ints) -> Replay:
    """Replay a generator's trail, which has the two cells of each link in turn."""
    changes.openings(trail, model.tiling, flips := bytearray(len(trail)))
    return Replay(f"Carving by {algorithm}", "done", trail, flips)


class Ending(NamedTuple):
    """`key` says what each of the colours `path`, `red` and `blue` means, if it can be seen."""

    title: str
    highlights: Highlights
    caption: str
    key: dict[str, str]


_NO_REPLAY = Replay("", "", ints(0), bytearray())


def endings_of(view: View) -> list[Ending]:
    """Return each replay's ending. The first has the view's own highlights, if any."""
    model, wanted, (first, *rivals) = view.model, view.highlights, view.replays or [_NO_REPLAY]
    if not (rivals or view.duration or wanted.empty):
        return [_described(model, first, wanted)]
    ending, others = ending_of(model, first, wanted), [*map(_answered, rivals)]
    if not (rivals and (wanted.heat or _REACHED in ending.key.values())):
        return [ending, *others]
    # Either would hide what the first explored, which is what a race is to compare.
    extra = _NO_REPLAY._replace(title="Distance" if wanted.heat else "Coverage")
    return [_answered(first), *others, _described(model, extra, wanted._replace(path=None))]


def ending_of(model: Model, replay: Replay, wanted: Highlights) -> Ending:
    """End on the highlights that are wanted or, if those add nothing to it, on the answer."""
    path = wanted.path or replay.answer.path
    if replay.builds or wanted.red or wanted.blue or wanted.heat or path != replay.answer.path:
        return _described(model, replay, wanted._replace(path=path) if wanted.heat else wanted)
    return _answered(replay)


def _answered(replay: Replay) -> Ending:
    areas = replay.key if replay.filled else {"red": "Explored in vain", "blue": _EXPLORED}
    key = {
        role: each
        for role, each in {"path": "Path", **areas}.items()
        if getattr(replay.answer, role)
    }
    caption = f"{replay.outcome}; {replay.explored(len(replay.flips))}"
    return Ending(replay.title, replay.answer, caption, key)


def _described(model: Model, replay: Replay, shown: Highlights) -> Ending:
    """Say what some highlights are, by the cells that they hold, and count only what they show."""

    def set_of(cells: Ints | None) -> int:  # With a bit a cell, huge sets are quick to compare.
        stamp(flags := bytearray(model.tiling.count), cells or ints(0), 0, 1)
        return packed(flags)

    facts, key = [replay.outcome], {"path": "Path"} if shown.path else {}
    if shown.path and replay.answer.path and replay.answer.path != shown.path == replay.trail:
        key["path"] = "Where it walked"
        facts = [_cells(set_of(shown.path).bit_count(), "walked to reach the exit")]
    red, blue, trail = set_of(shown.red), set_of(shown.blue), replay.trail or ints(0)
    if red and (red, blue) == (set_of(replay.answer.path), set_of(trail)):
        key |= {"red": _FORWARD} | ({"blue": ABANDONED} if blue != red else {})
        facts.append(replay.explored(len(trail)))
    elif red or blue:
        coverage = reachable(model.arms, model.tiling, model.entrance)
        known = {
            set_of(trail): (_EXPLORED, "explored"),
            set_of(trail[: replay.filled]): (_FILLED, "filled"),
            set_of(coverage): (_REACHED, "can be reached"),
        }
        for role, layer, seen in ("red", red, red), ("blue", blue, blue & ~red):
            if seen:
                key[role], what = known.get(layer, ("Marked", f"marked in {role}"))
                facts.append(_cells(seen.bit_count(), what, "other " * (seen != layer)))
    elif shown.heat:
        facts.append(_cells(model.tiling.count - shown.heat.shades.count(0), "can be reached"))
    return Ending(replay.title, shown, "; ".join(filter(None, facts)), key)


def _cells(count: int, what: str, which: str = "") -> str:
    return f"{count:,} {which}{'cell' if count == 1 else 'cells'} {what}"
