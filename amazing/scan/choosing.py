"""Choosing the ends from what was given and what is drawn, and holding the path to account."""

from collections.abc import Sequence
from itertools import combinations
from math import dist
from typing import NamedTuple

from ..errors import FormatError, option
from ..solve.breadth_first import reachable
from ..solve.ends import Place, landmark, pixel_of
from ..support.rng import Random
from .chart import IN, OUT, Chart, Kind, NoMaze, Point, Sign, spelt

_TOGETHER = 1.3  # In corridors' widths: two signs as near as this stand for one end.
_FRINGE = 0.4  # As a share of that: a colour so near another is its fringe.
_MOST_OFFERS, _LITTLE = 3, 0.2
_UNREAD = "what stands at the ends was not read, so they may be the other way round"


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
    ends = _ends_shown(chart)
    spare = _apart(chart, ends, [Sign(Kind.BLOT, at) for at in given.pixels], times=2)
    if given.pixels and len(spare) == 1:
        ends = spare * 2  # Whichever end was not given.
    if len(ends) > 1:
        is_worded = any(end.is_shown or end.kind == Kind.BLOT for end in ends)
        if is_worded and given == Given() and not any(end.leaning for end in ends):
            chart.note = "; ".join(filter(None, (_UNREAD, chart.note)))
        return [_cell_of(chart, end) for end in ends]
    if not (may_guess and (floor := chart.model.floor)):
        raise _unclear(chart, given)
    cells, cell = [floor.find(1), floor.rfind(1)], chart.model.tiling.cell
    said = ("the entrance is the first cell ({},{})", "the exit is the last cell ({},{})")
    guesses = [said[end].format(*cell(cells[end])) for end in (0, 1) if given[end] is None]
    chart.note = f"no mark or pair of gaps tells, so {' and '.join(guesses)}"
    return cells


def _cell_of(chart: Chart, sign: Sign) -> int:
    """Clip art before a gap may be nearer to the cell beside it."""
    if sign.kind == Kind.COLOUR and not chart.is_open:
        return chart.cell_at(sign.place)
    return chart.layout.nearest(sign.place)[0]


def _apart(chart: Chart, signs: list[Sign], others: list[Sign], times: float = 1) -> list[Sign]:
    """Return the signs that do not stand with one of the others, even at some `times` as far."""
    least = times * _TOGETHER * chart.layout.width
    return [one for one in signs if all(dist(one.place, it.place) >= least for it in others)]


def _distinct(chart: Chart, signs: list[Sign], times: float = 1) -> list[Sign]:
    """Keep the first of any signs that stand together."""
    kept = list[Sign]()
    for sign in signs:
        kept += _apart(chart, [sign], kept, times)
    return kept


def _ends_shown(chart: Chart) -> list[Sign]:
    """Return the entrance and then the exits; or the one end that is clear; or none."""
    gaps = [] if chart.is_open else chart.signs_of(Kind.GAP)
    colours, symbols = chart.signs_of(Kind.COLOUR), chart.signs_of(Kind.SYMBOL)
    colours = _distinct(chart, colours, 1 if gaps else _FRINGE)  # Clip art has several colours.
    if len(gaps) == 2 and all(chart.layout.nearest(each.place)[1] for each in colours):
        colours = []  # They stand before the gaps, and may be the letters of one word.
    if len(colours) == 2 and not symbols:
        # Two gaps elsewhere may have as good a claim.
        rivals = _apart(chart, gaps, colours, times=2)
        colours = [_led_by(chart, gaps, each) for each in colours]
        if not (is_told := colours[0].pull != colours[1].pull):
            chart.note = "no one mark is green, so the upper one is the entrance"
        are_signed = len(rivals) == 2 and all(gap.leaning for gap in rivals)
        is_tie = are_signed or (rivals and len(gaps) == 2 and not is_told)
        return [] if is_tie else _in_order(chart, colours)
    if any(symbol.leaning == IN for symbol in symbols):
        others = _apart(chart, [*gaps, *colours, *chart.signs_of(Kind.BLOT)], symbols)
        return _by_leaning([*symbols, *(each._replace(leaning=OUT) for each in others)])
    if len(doors := gaps + _apart(chart, symbols, gaps)) < 2:
        return _with_lesser_sign(chart, doors)
    if {arrow.leaning for arrow in chart.signs_of(Kind.ARROW)} == {IN, OUT}:
        return []
    if len(_apart(chart, colours or chart.signs_of(Kind.BLOT), doors)) == 1:
        chart.note = "the ends were taken from the gaps, not from a mark in the maze"
    if len(shown := [door for door in doors if door.is_shown or door.leaning]) == 2:
        return _in_order(chart, shown)
    return _in_order(chart, doors) if len(doors) == 2 else _by_leaning(doors)


def _led_by(chart: Chart, gaps: list[Sign], mark: Sign) -> Sign:
    """A mark at a gap leans as the arrow or the word there does."""
    near = (gap for gap in gaps if gap.leaning and not _apart(chart, [gap], [mark], times=2))
    return next(near, mark)._replace(kind=mark.kind, place=mark.place)


def _with_lesser_sign(chart: Chart, ends: list[Sign]) -> list[Sign]:
    """Make up two ends from the best kinds of sign there are, unless a kind has too many."""
    for kind in (Kind.COLOUR, Kind.ARROW, Kind.DOUBT, Kind.BLOT, Kind.CENTRE):
        has_door = any(end.kind == Kind.GAP for end in ends)
        signs = _distinct(chart, chart.signs_of(kind), 1 if has_door else _FRINGE)
        more = _apart(chart, signs, ends)
        is_unsure = kind == Kind.DOUBT or (kind == Kind.CENTRE and not has_door)
        is_unsure |= chart.is_open and kind in (Kind.BLOT, Kind.CENTRE)
        is_unsure |= kind == Kind.ARROW and abs(sum(end.leaning for end in ends + more)) > 1
        # A mark's fellow is as likely to be a blot as an arrow.
        is_unsure |= kind == Kind.ARROW and len(more) == 1 and _has_lone_blot(chart, ends + more)
        if len(ends + more) > 2 or (more and is_unsure):
            break
        if len(ends := ends + more) == 2:
            # A lone door leads in, unless it or the mark says otherwise.
            is_said = any(end.leaning for end in ends)
            return _in_order(chart, ends) if is_said or ends[0].kind != Kind.GAP else ends
    return ends


def _has_lone_blot(chart: Chart, ends: list[Sign]) -> bool:
    return ends[0].kind == Kind.COLOUR and len(_apart(chart, chart.signs_of(Kind.BLOT), ends)) == 1


def _in_order(chart: Chart, pair: list[Sign]) -> list[Sign]:
    """Put first the sign that leans in, or else the upper, or else the left one."""
    layout = chart.layout
    one, other = (layout.tiling.cell(layout.nearest(sign.place)[0])[0] for sign in pair)
    is_level = abs(one - other) <= layout.in_pixels * layout.width / 2
    return sorted(pair, key=lambda sign: (-sign.pull, sign.place[not is_level]))


def _by_leaning(signs: list[Sign]) -> list[Sign]:
    ins, outs = ([sign for sign in signs if sign.leaning == way] for way in (IN, OUT))
    return ins + outs if len(ins) == 1 else []


def _unclear(chart: Chart, given: Given) -> FormatError:
    """Offer the best signs in pairs, and last the corners."""
    best_first = sorted(chart.signs, key=lambda sign: (not sign.leaning, not sign.is_shown))
    layout, signs = chart.layout, _distinct(chart, best_first)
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
