"""What shows the ends: coloured marks, arrows, words and art before the outer wall, a centre."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

import cv2
import numpy as np

from . import arrays, words
from .arrays import Box, Mask, Numbers, Pixels, Points, cut_out, filled, pieces_of, points_of
from .chart import IN, MOST_GAPS, Chart, Kind, Layout, Sign
from .figures import Figure
from .ink import Ink, strength_on

_HUES = (18, 37, 86, 140)  # Where red, yellow, green and blue end, in OpenCV's half degrees.
GREEN, GREY = 2, len(_HUES)
# In corridors' widths: the least and most across a mark, and how far from the maze a sign may be.
_SMALLEST_MARK, _LARGEST_MARK, _BEFORE = 0.2, 4, 2.5
_SHORTEST_ARROW, _LONGEST_ARROW = 0.4, 14
_DOT = 7  # In a viewer's pixels: a mark in however wide a corridor.
_SAMPLES = 24  # To a corridor's width.
_SOLID, _MOST_PATCHES, _MOST_PIECES, _MOST_WORDS = 0.2, 12, 40, 8
# As shares of an arrow's greatest width: the most across its shaft, and how much sides vary.
_SHAFT, _SHAFT_VARIES, _TAPER_VARIES = 0.62, 0.14, 0.24
_ONE_HUE = 0.9  # Of a mark. Clip art has more, and its green says nothing.
_ROOM = 0.9  # In widths: the least from the middle of a large room to its walls.
_ROUND = 2.15  # In spreads: the farthest that a round outline reaches.
_DULL = 30  # In levels: the most that red, green and blue differ.


class Gap(NamedTuple):
    """An opening in the outer wall. `outward` is as long as a corridor is wide."""

    middle: Points
    outward: Points


def add_to(chart: Chart, ink: Ink, figure: Figure) -> None:
    """Add the signs that look the same however the walls were read."""
    chart.signs += _coloured_marks(ink, figure, chart.layout)
    if len(gaps := chart.signs_of(Kind.GAP)) <= 2:
        chart.signs += _arrows_at_walls(ink, figure, chart.layout, gaps)
    if not gaps and ink.coloured.any():
        chart.signs += _sprites(ink, figure, chart.layout.width / ink.zoom)
    if len(gaps) < 2:
        chart.signs += _centre(ink, figure, chart.layout.width / ink.zoom)
    read_words(chart, ink)


def read_words(chart: Chart, ink: Ink) -> None:
    """Let a word beside a sign say which way it leans, whatever its colour or its letters seem."""
    width = chart.layout.width / ink.zoom
    for at, sign in enumerate(chart.signs[:_MOST_WORDS]):
        if sign.kind not in (Kind.ARROW, Kind.SYMBOL):
            [place] = ink.own([sign.place])
            inks = [*_on_mark(ink, place, width), ink.strength]
            leanings = (words.leaning_at(each, place, width) for each in inks)
            if leaning := next(filter(None, leanings), 0):
                chart.signs[at] = sign._replace(leaning=leaning, is_shown=True)


def _on_mark(ink: Ink, place: Points, width: float) -> Iterator[Pixels]:
    """Yield the ink as seen on a patch of colour, if most of what lies round a place is one."""
    x, y = place.astype(int)
    around = Box(x, y, 1, 1).of(ink.colours, int(width / 3))
    if (is_vivid := arrays.chroma(around) > 2 * _DULL).size and is_vivid.mean() > 1 / 2:
        strength = strength_on(arrays.commonest(around[is_vivid]), ink.colours)
        yield strength * filled(strength < _DULL)


def hues_of(colours: Pixels) -> Numbers:
    """On coloured paper, grey is a colour too. It comes last, since its hue is only noise."""
    hues = np.digitize(cv2.cvtColor(colours[None], cv2.COLOR_RGB2HSV)[0, :, 0], _HUES) % len(_HUES)
    return np.where(arrays.chroma(colours) < _DULL, GREY, hues)


def _coloured_marks(ink: Ink, figure: Figure, layout: Layout) -> Iterator[Sign]:
    """Yield the spots of colour in the maze, but no pellets, or crumbs of an answer or a tint."""
    if (coloured := ink.coloured).any():  # Most of it may be a table.
        near = arrays.grown(arrays.hull_of(figure.walls), 2 * layout.width / ink.zoom)
        coloured = arrays.pieces_in(near, coloured)
    hues = hues_of(ink.colours[coloured]) if coloured.any() else np.zeros(0, int)
    for hue in np.flatnonzero(np.bincount(hues)).tolist():
        (mask := coloured.copy())[coloured] = hues == hue
        (labels, boxes), spots, lead = pieces_of(mask), [], 0
        for label in 1 + np.argsort(-boxes[1:, 4])[:_MOST_PATCHES]:
            piece, area = cut_out(labels, boxes, label), boxes[label, 4]
            (middle,) = arrays.nearest_in(piece, points_of(piece, 999).mean(axis=0)[None])
            if layout.nearest(place := ink.point(middle + boxes[label, :2]))[1] < 0.6:
                narrow, long = np.sort(piece.shape) * ink.zoom / layout.width
                # A short answer is as small as clip art, but long for its breadth.
                is_solid = area >= _SOLID * max(piece.shape) ** 2 * (1 if long < 2.2 else 1.8)
                is_seen = narrow >= min(_SMALLEST_MARK, _DOT / layout.width)
                if is_spot := is_solid and is_seen and long <= _LARGEST_MARK:
                    spots.append(Sign(Kind.COLOUR, place, IN * (hue == GREEN)))
                lead += area if is_spot else -area
        yield from spots if lead > 0 and len(spots) <= MOST_GAPS else ()


def _sprites(ink: Ink, figure: Figure, width: float) -> list[Sign]:
    """Return two things in scraps of colour that each fit a cell, if there is no other colour."""
    things = arrays.joined(ink.coloured & arrays.hull_of(figure.walls), width / 3)
    boxes = (boxes := pieces_of(things)[1][1:])[boxes[:, 2:4].min(axis=1) > _SMALLEST_MARK * width]
    are_two = len(boxes) == 2 and boxes[:, 2:4].max() < width
    return [Sign(Kind.BLOT, ink.point(middle)) for middle in arrays.middles_of(boxes) if are_two]


def _centre(ink: Ink, figure: Figure, width: float) -> Iterator[Sign]:
    """Yield the middle of a round maze, or of one that has a large room there."""
    spots, room = points_of(arrays.hull_of(figure.walls), 20_000), arrays.clearance(figure.walls)
    middle, spread = spots.mean(axis=0), np.cov(spots.T) + np.eye(2)
    # A disc, seen from any side, reaches twice its spread in every direction.
    reach = ((spots - middle) @ np.linalg.inv(spread) * (spots - middle)).sum(axis=1).max() ** 0.5
    is_near = np.hypot(*(spots - middle).T) < spread.trace() ** 0.5 / 4
    widest = spots[(room[*spots.T[::-1]] * is_near).argmax()]
    if room[*widest[::-1]] > (dist(middle, widest) if reach < _ROUND else _ROOM * width):
        yield Sign(Kind.CENTRE, ink.point(widest))


def at_gap(ink: Ink, gap: Gap) -> Sign:
    """Return a gap's sign, which leans the way of an arrow there, or in if that is green."""
    piece, around = _piece_before(gap, ink), (gap, _BEFORE, 2 * _BEFORE)
    coloured = _view(ink.coloured.view("u1"), *around) > 0
    # With no ink there, a thin line of colour is the fringe of a wall.
    coloured = arrays.opened(coloured, _SAMPLES / 6) if piece is None else coloured
    colours = _view(ink.colours, *around)[coloured]
    is_green = len(colours) > _SAMPLES and np.mean(hues_of(colours) == GREEN) > _ONE_HUE
    is_shown = piece is not None or len(colours) > _SAMPLES**2 / 8
    place = ink.point(gap.middle - gap.outward / 8)
    return Sign(Kind.GAP, place, -_pointing(piece) or int(is_green), is_shown)


def arrow_at(ink: Ink, gap: Gap) -> int:
    """Return the way that an arrow before a gap leans, or 0 for none."""
    return -_pointing(_piece_before(gap, ink))


def _arrows_at_walls(ink: Ink, figure: Figure, layout: Layout, gaps: list[Sign]) -> Iterator[Sign]:
    """Yield the arrows that stand alone before a closed wall, and point at it or away."""
    boxes, width = figure.boxes[1:], layout.width / ink.zoom
    sides, middles = boxes[:, 2:4].max(axis=1), arrays.middles_of(boxes)
    fits = (sides > _SHORTEST_ARROW * width) & (sides < _LONGEST_ARROW * width / 3)
    for side, middle in list(zip(sides[fits], middles[fits], strict=True))[:_MOST_PIECES]:
        # A letter may look like an arrow, but has others beside it.
        is_alone = np.sum(np.hypot(*(middles[fits] - middle).T) < 1.5 * side) == 1
        cell, outside = layout.nearest(ink.point(middle))
        is_at_gap = any(dist(gap.place, layout.middle(cell)) < 1.5 * layout.width for gap in gaps)
        if is_alone and not is_at_gap and _SMALLEST_MARK < outside < _BEFORE + side / width / 2:
            away = middle - ink.own([layout.middle(cell)])[0]
            for step in (away * (np.abs(away) == np.abs(away).max()), away):
                step = step / np.hypot(*step)
                if way := arrow_at(ink, Gap(middle - step * side / 2, step * width)):
                    yield Sign(Kind.ARROW, layout.middle(cell), way)
                    break


def _view(pixels: Pixels, gap: Gap, on: float, broad: float) -> Pixels:
    """Cut out so many widths, from one inside a gap, turned so that x runs out through it."""
    aside = gap.outward[::-1] * (-1, 1)
    corner = gap.middle - aside * broad / 2 - gap.outward
    turn = np.column_stack([gap.outward / _SAMPLES, aside / _SAMPLES, corner])
    size = int((1 + on) * _SAMPLES) + 1, int(broad * _SAMPLES) + 1
    return cv2.warpAffine(pixels, turn, size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)


def _piece_before(gap: Gap, ink: Ink) -> Mask | None:
    """Return the first piece of ink that lies before a gap, turned so that x runs outwards."""
    view, scale = _view(ink.strength, gap, _LONGEST_ARROW, _LONGEST_ARROW), _SAMPLES
    middle, reach = len(view) // 2, int((1 + _BEFORE) * scale)
    walls = _view(ink.walls, gap, _LONGEST_ARROW, _LONGEST_ARROW)
    inked, plain = np.array([view, walls]) > view[middle - scale : middle + scale, :reach].max() / 2
    # An arrow that touches a wall comes free if only ink on both its sides counts.
    side = np.logical_and.accumulate((plain & plain[::-1])[middle:])
    for labels, boxes in map(pieces_of, (inked, np.vstack([side[:0:-1], side]))):
        ahead = labels[middle - scale // 3 : middle + scale // 3, scale:reach].T.ravel()
        for label in dict.fromkeys(ahead[ahead > 0].tolist()):
            x, y, width, height, _ = boxes[label]
            # What reaches a whole cell inwards is a wall, or an answer; and far aside, a table.
            is_sized = width > _SHORTEST_ARROW * scale and _SMALLEST_MARK * scale < height < middle
            if x > 0 and is_sized:
                # A letter may look like an arrow, but in a word has others all along its sides.
                row = inked[max(0, y - height // 2) : y + height + height // 2, x : x + width]
                sides = row[: height // 2], row[-(height // 2) :]
                is_letter = all(side.any(axis=0).mean() > 2 / 3 for side in sides)
                return row if is_letter else cut_out(labels, boxes, label)
    return None


def _pointing(sign: Mask | None) -> int:
    """Return 1 for an arrow or triangle that points along x, -1 for one that points back, or 0."""
    if sign is None or (sign & sign[::-1]).sum() <= sign.sum() / 2 or (filled(sign) > sign).any():
        return 0
    spans = len(sign) - sign.argmax(axis=0) - sign[::-1].argmax(axis=0)
    widest = int(np.median(np.flatnonzero(spans == spans.max())))
    behind, ahead = spans[widest::-1] / spans.max(), spans[widest:] / spans.max()
    by_shaft = _is_shaft(behind, ahead) - _is_shaft(ahead, behind)
    return by_shaft or _is_triangle(ahead, behind) - _is_triangle(behind, ahead)


def _is_shaft(spans: Numbers, others: Numbers) -> bool:
    stretch = spans[len(spans) // 2 : len(spans) * 7 // 8 + 1]
    is_long = 2 * len(spans) > len(others)
    return bool(is_long and stretch.max() < _SHAFT and np.ptp(stretch) < _SHAFT_VARIES)


def _is_triangle(spans: Numbers, others: Numbers) -> bool:
    taper = np.linspace(1, 0, len(spans))
    return bool(len(spans) > 4 * len(others) and np.abs(spans - taper).max() < _TAPER_VARIES)
