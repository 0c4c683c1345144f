"""Weighing the signs in a picture by one score: a pair with a clear lead are the ends."""

from collections.abc import Sequence
from itertools import combinations
from math import dist

from .chart import IN, OUT, Chart, Kind, Sign

# What a sign counts for, and what two count for besides if they are the only ones of their kind.
_POINTS = {
    Kind.GAP: (5.5, 1),
    Kind.SYMBOL: (5.5, 0),
    Kind.COLOUR: (4.5, 3.2),
    Kind.DOUBT: (2.6, 0),
    Kind.BLOT: (2.5, 1.5),
    Kind.ARROW: (2.2, 6.2),
    Kind.CENTRE: (1, 0),
    Kind.TIP: (0, 1),
}
_TOLD, _CLEAR = 1.2, 1  # The points for showing which is the entrance, and a clear lead.
_TOGETHER = 1.3  # In corridors' widths: two signs as near as this stand for one end.
_FRINGE = 0.4  # As a share of that: a colour so near another is its fringe.


def ends_shown(chart: Chart) -> list[Sign]:
    """Return the entrance and then the exits; or the one end that is clear; or none."""
    signs = _candidates(chart)
    if several := _with_several_exits(chart, signs):
        return several
    pairs = [
        (one, other)
        for one, other in combinations(signs, 2)
        if one.kind == other.kind or away_from(chart, [one], [other])
    ]
    points = {pair: _points(pair, signs) for pair in pairs}
    if best := max(pairs, key=points.__getitem__, default=None):
        rivals = {sign for pair in pairs if points[best] - points[pair] < _CLEAR for sign in pair}
        if all(_is_one_of(chart, best, rival) for rival in rivals) and not _is_unsure(best):
            return _in_order(chart, best)
    strongest = [sign for sign in signs if sign.kind == signs[0].kind != Kind.DOUBT]
    return [] if strongest[1:] else strongest


def _candidates(chart: Chart) -> list[Sign]:
    """Return the signs that could be ends, the strongest kinds first."""
    gaps = [] if chart.is_open else chart.signs_of(Kind.GAP)
    is_idle = {Kind.GAP: True, Kind.CENTRE: not gaps}
    is_idle[Kind.BLOT] = is_idle[Kind.TIP] = chart.is_open  # The maze may go on beyond them.
    # Colours that stand before two gaps may be the letters of one word.
    is_idle[Kind.COLOUR] = len(gaps) == 2 and all(
        chart.layout.nearest(each.place)[1] for each in chart.signs_of(Kind.COLOUR)
    )
    kinds = (chart.signs_of(kind) for kind in _POINTS if not is_idle.get(kind))
    marks = (sign for alike in kinds for sign in distinct(chart, alike, 1 if gaps else _FRINGE))
    return [*gaps, *(_led_by(chart, gaps, mark) for mark in marks)]


def _led_by(chart: Chart, gaps: list[Sign], mark: Sign) -> Sign:
    """A colour at a gap leans as the arrow or the word there does."""
    near = (gap for gap in gaps if gap.leaning and not away_from(chart, [gap], [mark], times=2))
    leader = next(near, mark) if mark.kind == Kind.COLOUR else mark
    return leader._replace(kind=mark.kind, place=mark.place)


def _with_several_exits(chart: Chart, signs: list[Sign]) -> list[Sign]:
    """Beside our own ring, every other mark is an exit. So is each of many doors that lead out."""
    symbols = chart.signs_of(Kind.SYMBOL)
    if has_ring := any(symbol.leaning == IN for symbol in symbols):
        marks = [sign for sign in signs if sign.kind in (Kind.GAP, Kind.COLOUR, Kind.BLOT)]
        doors = symbols + [mark._replace(leaning=OUT) for mark in away_from(chart, marks, symbols)]
    else:
        gaps = [sign for sign in signs if sign.kind == Kind.GAP]
        doors = gaps + away_from(chart, symbols, gaps)
    ins, outs = ([door for door in doors if door.leaning == way] for way in (IN, OUT))
    return ins + outs if len(ins) == 1 and (has_ring or outs[1:]) else []


def _points(pair: Sequence[Sign], signs: list[Sign]) -> float:
    one, other = pair
    alike = [sign for sign in signs if sign.kind == one.kind]
    are_only = [*pair] in (alike, [sign for sign in alike if sign.is_shown])
    besides = _POINTS[one.kind][1] * are_only + _TOLD * (one.pull != other.pull)
    return _POINTS[one.kind][0] + _POINTS[other.kind][0] + besides


def _is_one_of(chart: Chart, ends: Sequence[Sign], sign: Sign) -> bool:
    """Say whether a sign is an end, or is of another kind and stands with one."""
    is_unlike = all(end.kind != sign.kind for end in ends)
    return sign in ends or (is_unlike and not away_from(chart, [sign], [*ends], times=2))


def _is_unsure(pair: Sequence[Sign]) -> bool:
    kinds, agree = {sign.kind for sign in pair}, pair[0].leaning == pair[1].leaning
    return Kind.DOUBT in kinds or (Kind.ARROW in kinds and agree)


def _in_order(chart: Chart, pair: Sequence[Sign]) -> list[Sign]:
    """Put first the sign that leans in, or else a lone gap, the upper sign, or the left one."""
    layout = chart.layout
    one, other = (layout.tiling.cell(layout.nearest(sign.place)[0])[0] for sign in pair)
    is_level = abs(one - other) <= layout.in_pixels * layout.width / 2
    return sorted(pair, key=lambda it: (-it.pull, it.kind != Kind.GAP, it.place[not is_level]))


def away_from(chart: Chart, signs: list[Sign], others: list[Sign], times: float = 1) -> list[Sign]:
    """Return the signs that do not stand with one of the others, even at some `times` as far."""
    least = times * _TOGETHER * chart.layout.width
    return [one for one in signs if all(dist(one.place, it.place) >= least for it in others)]


def distinct(chart: Chart, signs: list[Sign], times: float = 1) -> list[Sign]:
    """Keep the first of any signs that stand together."""
    kept = list[Sign]()
    for sign in signs:
        kept += away_from(chart, [sign], kept, times)
    return kept
