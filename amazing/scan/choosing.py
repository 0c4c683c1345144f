"""Choosing the ends from what was given and what is drawn, and holding the path to account."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from math import dist
from typing import NamedTuple

from ..errors import option
from ..solve.ends import Place, landmark, move_ends, parse_place, pixel_of
from ..support.rng import Random
from .chart import IN, OUT, Chart, Kind, NoMaze, Point, Refusal, Sign, spelt

_TOGETHER = 1.3  # In corridors' widths: two signs as near as this stand for one end.
_MOST_OFFERS = 3


class Given(NamedTuple):
    """The ends that the caller places."""

    start: Place | None = None
    exit: Place | None = None

    @property
    def pixels(self) -> list[Point]:
        return [pixel for pixel in map(pixel_of, self) if pixel]


def settle(chart: Chart, given: Given, may_guess: bool = False) -> bool:
    """Set the ends that are not given and say whether there is a path, or refuse.

    With `may_guess`, the first and last cell are the ends of a maze that shows none.
    """
    places = [_as_cell(chart, place) for place in given]
    if None in given:
        _find_ends(chart, given, may_guess)
    model = chart.model.copy()
    move_ends(model, places[0], places[1], Random(0))
    path = chart.sure_path(model)
    if len(path) == 1 and len(given.pixels) == 2 and dist(*given.pixels) > 1.5 * chart.layout.width:
        raise NoMaze
    marks = chart.signs_of(Kind.COLOUR, Kind.SYMBOL)
    is_marked = may_guess or (len(marks) <= 2 and any(mark.leaning for mark in marks))
    if given == Given() and not is_marked and 0 < len(path) < chart.layout.shortest:
        raise _unclear(chart, given)
    return bool(path)


def _as_cell(chart: Chart, place: Place | None) -> Place | None:
    if pixel := pixel_of(place):
        return chart.model.tiling.cell(chart.cell_at(pixel))
    if place is not None and chart.layout.in_pixels and isinstance(parse_place(place), tuple):
        raise Refusal("the picture has no square grid, and so no ROW,COL: give the ends as X,Ypx")
    return place


def _find_ends(chart: Chart, given: Given, may_guess: bool) -> None:
    model, ends = chart.model, _ends_shown(chart)
    spare = [end for end in ends if not any(_is_at(chart, end, at) for at in given.pixels)]
    if given.pixels and len(spare) == 1:
        ends = spare * 2  # Whichever end was not given.
    if len(ends) > 1:
        entrance, *exits = (chart.layout.nearest(end.place)[0] for end in ends)
    elif may_guess:
        entrance, *exits = _first_and_last(chart, given)
    else:
        raise _unclear(chart, given)
    model.entrance, model.exits = entrance, tuple(sorted(set(exits)))


def _first_and_last(chart: Chart, given: Given) -> tuple[int, int]:
    floor, tiling = chart.model.floor or b"\1" * chart.model.tiling.count, chart.model.tiling
    first, last = floor.find(1), floor.rfind(1)
    guesses = (("entrance", "first", first), ("exit", "last", last))
    chart.note = "no mark or pair of gaps tells, so " + " and ".join(
        "the {} is the {} cell ({},{})".format(end, which, *tiling.cell(cell))
        for (end, which, cell), place in zip(guesses, given, strict=True)
        if place is None
    )
    return first, last


def _is_at(chart: Chart, sign: Sign, place: Point, widths: float = 2 * _TOGETHER) -> bool:
    return dist(sign.place, place) < widths * chart.layout.width


def _apart(chart: Chart, signs: Sequence[Sign], others: Sequence[Sign]) -> list[Sign]:
    """Return the signs that do not stand with one of the others."""
    return [a for a in signs if not any(_is_at(chart, a, b.place, _TOGETHER) for b in others)]


def _ends_shown(chart: Chart) -> list[Sign]:
    """Return the entrance and then the exits; or the one end that is clear; or none."""
    gaps = [] if chart.is_open else chart.signs_of(Kind.GAP)
    colours, symbols = chart.signs_of(Kind.COLOUR), chart.signs_of(Kind.SYMBOL)
    arrows = chart.signs_of(Kind.ARROW)
    if len(colours) == 2 and not symbols:
        return _by_colour(chart, colours, gaps)
    if any(symbol.leaning == IN for symbol in symbols):
        others = _apart(chart, [*gaps, *colours, *chart.signs_of(Kind.BLOT)], symbols)
        return _by_leaning([*symbols, *(each._replace(leaning=OUT) for each in others)])
    doors = gaps + _apart(chart, symbols, gaps)
    if len(doors) < 2:
        return _with_lesser_sign(chart, doors)
    if {arrow.leaning for arrow in arrows} == {IN, OUT}:
        return []
    if len(colours) == 1 and _apart(chart, colours, doors):
        chart.note = "the ends were taken from the gaps, not from a coloured mark"
    if len(shown := [door for door in doors if door.is_shown or door.leaning]) == 2:
        return _in_order(shown)
    return _in_order(doors) if len(doors) == 2 else _by_leaning(doors)


def _by_colour(chart: Chart, colours: list[Sign], gaps: list[Sign]) -> list[Sign]:
    """Take two coloured marks, unless two gaps elsewhere have as good a claim."""
    has_green = colours[0].leaning != colours[1].leaning
    rivals = [gap for gap in gaps if not any(_is_at(chart, gap, each.place) for each in colours)]
    are_signed = len(rivals) == 2 and all(gap.leaning for gap in rivals)
    if are_signed or (rivals and len(gaps) == 2 and not has_green):
        return []
    if not has_green:
        chart.note = "no one mark is green, so the upper one is the entrance"
    return _in_order(colours)


def _with_lesser_sign(chart: Chart, ends: list[Sign]) -> list[Sign]:
    """Make up two ends from the best kinds of sign there are, unless a kind has too many."""
    for kind in (Kind.COLOUR, Kind.ARROW, Kind.BLOT, Kind.DOUBT, Kind.CENTRE):
        more = _apart(chart, chart.signs_of(kind), ends)
        if kind == Kind.CENTRE and not any(end.kind in (Kind.GAP, Kind.ARROW) for end in ends):
            break
        if len(ends + more) > 2 or (more and kind == Kind.DOUBT):
            return ends
        if len(ends := ends + more) == 2:
            # A lone door leads in, unless it or the mark says otherwise.
            is_said = any(end.leaning for end in ends) or ends[0].kind == ends[1].kind
            return _in_order(ends) if is_said or ends[0].kind != Kind.GAP else ends
    return ends


def _in_order(pair: list[Sign]) -> list[Sign]:
    """Put first the sign that leans in, or else the upper, or else the left one."""
    return sorted(pair, key=lambda sign: (-sign.leaning, sign.place[::-1]))


def _by_leaning(signs: list[Sign]) -> list[Sign]:
    ins, outs = ([sign for sign in signs if sign.leaning == way] for way in (IN, OUT))
    return ins + outs if len(ins) == 1 else []


def _unclear(chart: Chart, given: Given) -> Refusal:
    missing = [end for end, place in zip(Given._fields, given, strict=True) if place is None]
    cause = chart.flaw if chart.is_open else "no marks or pair of gaps show the ends"
    remedy = f"give {' and '.join(map(option, missing))} as X,Ypx"
    lines = dict.fromkeys(offer(pair, missing) for pair in _likely_pairs(chart))
    return Refusal(f"{cause}: {remedy}", offers=islice(lines, _MOST_OFFERS))


def offer(pair: Sequence[Point], missing: Sequence[str] = Given._fields) -> str:
    """Return the flags that would put the `missing` ends at a pair of places."""
    ends = zip(Given._fields, pair, strict=True)
    return " ".join(f"--{end} {spelt(place)}" for end, place in ends if end in missing)


def _likely_pairs(chart: Chart) -> Iterator[tuple[Point, Point]]:
    """Pair the best signs first, and last the corners."""
    layout, signs = chart.layout, list[Sign]()
    for sign in sorted(chart.signs, key=lambda sign: (not sign.leaning, not sign.is_shown)):
        if not (chart.is_open and sign.kind == Kind.GAP):
            signs += _apart(chart, [sign], signs)
    places = [layout.middle(layout.nearest(sign.place)[0]) for sign in signs[:_MOST_OFFERS]]
    first, centre, last = (
        layout.middle(landmark(layout.tiling, name, chart.model.floor))
        for name in ("top-left", "centre", "bottom-right")
    )
    yield from combinations(places, 2)
    yield from ((place, centre) for place in places[:1] if place != centre)
    yield first, last
