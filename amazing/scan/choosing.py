"""Choosing the ends from what was given and what is drawn, and holding the path to account."""

from collections.abc import Sequence
from itertools import combinations
from math import dist
from typing import NamedTuple

from ..errors import FormatError, option
from ..solve.breadth_first import reachable
from ..solve.ends import Place, landmark, pixel_of
from ..support.rng import Random
from .chart import Chart, Kind, NoMaze, Point, Sign, spelt
from .weighing import away_from, distinct, ends_shown

_MOST_OFFERS, _LITTLE = 3, 0.2


class Given(NamedTuple):
    """The ends that the caller places."""

    start: Place | None = None
    exit: Place | None = None

    @property
    def pixels(self) -> list[Point]:
        return [pixel for pixel in map(pixel_of, self) if pixel]

    @property
    def missing(self) -> list[str]:
        return [end for end, place in self._asdict().items() if place is None]

    def offer(self, pair: Sequence[Point]) -> str:
        """Return the flags that would put the missing ends at a pair of places."""
        ends = zip(self._fields, pair, strict=True)
        return " ".join(f"--{end} {spelt(place)}" for end, place in ends if end in self.missing)


def settle(chart: Chart, given: Given, may_guess: bool = False) -> list[int]:
    """Set the ends that are not given and return the path, if any; or refuse.

    With `may_guess`, the first and last cell are the ends of a maze that shows none.
    """
    if given.missing:
        entrance, *exits = _find_ends(chart, given, may_guess)
        chart.model.entrance, chart.model.exits = entrance, tuple(sorted(set(exits)))
    path = chart.move_ends(chart.model.copy(), *given, Random(0))
    if len(path) == 1 and len(given.pixels) == 2 and dist(*given.pixels) > 1.5 * chart.layout.width:
        raise NoMaze
    marks = chart.signs_of(Kind.COLOUR, Kind.SYMBOL)
    is_marked = may_guess or (len(marks) <= 2 and any(mark.leaning for mark in marks))
    if given == Given() and path and not is_marked and _is_beside_the_maze(chart, path):
        raise _unclear(chart, given)
    return path


def two_mazes(*charts: Chart) -> FormatError:
    pairs = [[*map(chart.layout.middle, chart.model.ends[:2])] for chart in charts]
    here, there = (spelt(((x + u) / 2, (y + v) / 2)) for (x, y), (u, v) in pairs)
    cause = f"there are two mazes, at {here} and {there}: give the ends of one, or crop the picture"
    return FormatError(cause, offers=map(Given().offer, pairs))


def _is_beside_the_maze(chart: Chart, path: list[int]) -> bool:
    """Know mistaken ends by a path that is very short, or reaches little."""
    model = chart.model
    reached = len(reachable(model.arms, model.tiling, model.entrance))
    return len(path) < chart.layout.shortest or reached < _LITTLE * model.occupied().count(1)


def _find_ends(chart: Chart, given: Given, may_guess: bool) -> list[int]:
    ends = ends_shown(chart)
    spare = away_from(chart, ends, [Sign(Kind.BLOT, at) for at in given.pixels], times=2)
    if given.pixels and len(spare) == 1:
        ends = spare * 2  # Whichever end was not given.
    if len(ends) > 1:
        if given == Given():
            chart.note = "; ".join(filter(None, (_assumed(chart, ends), chart.note))) or None
        return [_cell_of(chart, end) for end in ends]
    if not (may_guess and (floor := chart.model.floor)):
        raise _unclear(chart, given)
    cells, cell = [floor.find(1), floor.rfind(1)], chart.model.tiling.cell
    said = ("the entrance is the first cell ({},{})", "the exit is the last cell ({},{})")
    guesses = [said[end].format(*cell(cells[end])) for end in (0, 1) if given[end] is None]
    chart.note = f"no mark or pair of gaps tells, so {' and '.join(guesses)}"
    return cells


def _assumed(chart: Chart, ends: list[Sign]) -> str | None:
    """Say what was passed over or guessed in choosing the ends."""
    kinds, is_told = {end.kind for end in ends}, ends[0].pull != ends[1].pull
    marks = distinct(chart, chart.signs_of(Kind.COLOUR) or chart.signs_of(Kind.BLOT))
    if kinds == {Kind.GAP} and len(away_from(chart, marks, ends)) == 1:
        return "the ends were taken from the gaps, not from a mark in the maze"
    if Kind.TIP in kinds:
        return "the ends were taken from a line that is drawn in"
    if kinds == {Kind.COLOUR} and not is_told:
        return "no one mark is green, so the upper one is the entrance"
    if not is_told and any(end.is_shown or end.kind == Kind.BLOT for end in ends):
        return "what stands at the ends was not read, so they may be the other way round"
    return None


def _cell_of(chart: Chart, sign: Sign) -> int:
    """Clip art before a gap may be nearer to the cell beside it."""
    if sign.kind == Kind.COLOUR and not chart.is_open:
        return chart.cell_at(sign.place)
    return chart.layout.nearest(sign.place)[0]


def _unclear(chart: Chart, given: Given) -> FormatError:
    """Offer the best signs in pairs, and last the corners."""
    best_first = sorted(chart.signs, key=lambda sign: (not sign.leaning, not sign.is_shown))
    layout, signs = chart.layout, distinct(chart, best_first)
    cells = [layout.nearest(sign.place)[0] for sign in signs[:_MOST_OFFERS]]
    corners = [
        landmark(layout.tiling, at, chart.model.floor) for at in ("top-left", "bottom-right")
    ]
    lines = [
        given.offer([*map(layout.middle, pair)]) for pair in (*combinations(cells, 2), corners)
    ]
    cause = chart.flaw if chart.is_open else "no marks or pair of gaps show the ends"
    remedy = f"give {' and '.join(map(option, given.missing))} as X,Ypx"
    return FormatError(f"{cause}: {remedy}", offers=[*dict.fromkeys(lines)][:_MOST_OFFERS])
