"""What shows the ends: coloured marks, and arrows, words and art before the outer wall."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import cv2
import numpy as np

from .arrays import (
    Canvas,
    Mask,
    Numbers,
    Pixels,
    Points,
    as_bytes,
    nearest_in,
    pieces_of,
    points_of,
)
from .chart import IN, Chart, Kind, Point, Sign
from .figures import Figure
from .ink import Ink

# Where red ends, green ends and blue ends, in OpenCV's hues, which are half degrees.
_HUES = (37, 86, 140)
_GREEN = 1
# In corridors' widths: the least and most across a mark, and how far from the maze a sign may be.
_SMALLEST_MARK, _LARGEST_MARK, _BEFORE = 0.2, 4, 2.5
_SHORTEST_ARROW, _LONGEST_ARROW = 0.4, 14
_SAMPLES = 24  # To a corridor's width.
_SOLID = 0.2
_MOST_PATCHES, _MOST_PIECES = 12, 40
# As shares of an arrow's greatest width: the most across its shaft, and how much that may vary.
_SHAFT, _SHAFT_VARIES = 0.62, 0.14


class Gap(NamedTuple):
    """An opening in the outer wall. `outward` is as long as a corridor is wide."""

    middle: Points
    outward: Points


class _Spot(NamedTuple):
    place: Points
    area: int
    span: int
    is_compact: bool
    is_green: bool


def broken(canvas: Canvas, place: Points) -> str:
    return f"the outer wall is cut off or broken at {canvas.spelt(place)}"


def _hues(colours: Pixels) -> Numbers:
    return np.digitize(cv2.cvtColor(colours[None], cv2.COLOR_RGB2HSV)[0, :, 0], _HUES) % len(_HUES)


def coloured_marks(
    canvas: Canvas, ink: Ink, width: float, holds: Callable[[Point], bool]
) -> list[Sign]:
    """Return the spots of colour that the maze `holds`, but no crumbs of an answer or a tint."""
    if not ink.coloured.any():
        return []
    x, y = points_of(ink.coloured).T
    hues, marks = _hues(canvas.colours[y, x]), []
    for hue in np.unique(hues):
        mask = np.zeros_like(ink.coloured)
        mask[y, x] = hues == hue
        spots = [
            each for each in _spots(mask, width, hue == _GREEN) if holds(canvas.point(each.place))
        ]
        compact = [spot for spot in spots if spot.is_compact]
        if 2 * sum(spot.area for spot in compact) > sum(spot.area for spot in spots):
            marks += compact
    if len(marks) > 2:  # The colours of one piece of clip art make one mark.
        marks = [
            one for one in marks
            if not any(
                other.area > one.area and np.hypot(*one.place - other.place) < other.span
                for other in marks
            )
        ]  # fmt: skip
    return [Sign(Kind.COLOUR, canvas.point(each.place), IN * each.is_green) for each in marks]


def _spots(mask: Mask, width: float, is_green: bool) -> Iterator[_Spot]:
    labels, boxes = pieces_of(mask)
    for label in 1 + np.argsort(-boxes[1:, 4])[:_MOST_PATCHES]:
        x, y, across, down, area = boxes[label]
        narrow, long = sorted((across, down))
        is_compact = _SMALLEST_MARK * width <= narrow and long <= _LARGEST_MARK * width
        # A short answer is as small as clip art, but long for its breadth.
        is_compact &= area >= _SOLID * long**2 * (1 if long < 2.2 * width else 1.8)
        piece = as_bytes(labels[y : y + down, x : x + across] == label)
        place = nearest_in(piece, points_of(piece).mean(axis=0), 1)
        yield _Spot(place + boxes[label, :2], area, long, is_compact, bool(is_green))


def at_gaps(canvas: Canvas, ink: Ink, gaps: list[Gap]) -> Iterator[Sign]:
    """Yield a sign for each gap, which leans the way of an arrow there, or in if that is green."""
    for gap in gaps:
        piece = _piece_before(gap, ink.strength)
        way = (piece is not None and _pointing(piece)) or _arrow_through(gap, ink.walls)
        coloured = _view(ink.coloured, gap, 1, _BEFORE, 2 * _BEFORE) > 0
        colours = _view(canvas.colours, gap, 1, _BEFORE, 2 * _BEFORE)[coloured]
        is_green = len(colours) > _SAMPLES and np.mean(_hues(colours) == _GREEN) > 0.5
        is_shown = piece is not None or len(colours) > _SAMPLES**2 / 8
        yield Sign(
            Kind.GAP, canvas.point(gap.middle - gap.outward / 8), -way or int(is_green), is_shown
        )


def arrows_at_walls(
    canvas: Canvas, ink: Ink, figure: Figure, width: float, chart: Chart
) -> Iterator[Sign]:
    """Yield the arrows that stand alone before a closed wall, and point at it or away."""
    boxes = figure.boxes[1:]
    sides, middles = boxes[:, 2:4].max(axis=1), boxes[:, :2] + (boxes[:, 2:4] - 1) / 2
    fits = (sides > _SHORTEST_ARROW * width) & (sides < _LONGEST_ARROW * width / 3)
    gaps = canvas.own([gap.place for gap in chart.signs_of(Kind.GAP)])
    for side, middle in list(zip(sides[fits], middles[fits], strict=True))[:_MOST_PIECES]:
        # A letter may look like an arrow, but has others beside it.
        is_alone = np.sum(np.hypot(*(middles[fits] - middle).T) < 1.5 * side) == 1
        cell, outside = chart.layout.nearest(canvas.point(middle))
        if is_alone and 0 < outside < _BEFORE + side / width / 2:
            away = middle - canvas.own([chart.layout.middle(cell)])[0]
            if (np.hypot(*(gaps - middle + away).T) < 1.5 * width).any():
                continue
            for step in (away * (np.abs(away) == np.abs(away).max()), away):
                step = step / np.hypot(*step)
                piece = _piece_before(Gap(middle - step * side / 2, step * width), ink.strength)
                if piece is not None and (way := _pointing(piece)):
                    yield Sign(Kind.ARROW, chart.layout.middle(cell), -way)
                    break


def _view(pixels: Pixels, gap: Gap, back: float, on: float, broad: float) -> Pixels:
    """Cut out so many widths round a gap, turned so that x runs outwards through its middle."""
    aside = gap.outward[::-1] * (-1, 1)
    corner = gap.middle - aside * broad / 2 - gap.outward * back
    turn = np.column_stack([gap.outward / _SAMPLES, aside / _SAMPLES, corner])
    size = int((back + on) * _SAMPLES) + 1, int(broad * _SAMPLES) + 1
    return cv2.warpAffine(pixels, turn, size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)


def _piece_before(gap: Gap, strength: Pixels) -> Mask | None:
    """Return the first piece of ink that lies before a gap, turned so that x runs outwards."""
    view, scale = _view(strength, gap, 1, _LONGEST_ARROW, _LONGEST_ARROW), _SAMPLES
    middle, reach = len(view) // 2, int((1 + _BEFORE) * scale)
    labels, boxes = pieces_of(view > view[middle - scale : middle + scale, :reach].max() / 2)
    ahead = labels[middle - scale // 3 : middle + scale // 3, scale:reach].T.ravel()
    for label in dict.fromkeys(ahead[ahead > 0].tolist()):
        x, y, width, height, _ = boxes[label]
        # What reaches a whole cell inwards is a wall, or an answer.
        if x > 0 and width > _SHORTEST_ARROW * scale and height > _SMALLEST_MARK * scale:
            return as_bytes(labels[y : y + height, x : x + width] == label)
    return None


def _arrow_through(gap: Gap, ink: Pixels) -> int:
    """Say which way an arrow that touches a wall points. Only ink on both its sides counts."""
    view = _view(ink, gap, 1, _LONGEST_ARROW / 2, _LONGEST_ARROW / 2)
    axis, at = len(view) // 2, _SAMPLES * 3 // 2
    inked = view > max(view[axis, at], view.max() / 2) / 2
    side = np.logical_and.accumulate((inked & inked[::-1])[axis:])
    back, on = (int(run.argmin()) for run in (side[0, at::-1], side[0, at:]))
    if min(back, on) == 0 or back + on < _SHORTEST_ARROW * _SAMPLES:
        return 0
    side = side[side.any(axis=1), at - back + 1 : at + on]
    return _pointing(as_bytes(np.vstack([side[:0:-1], side])))


def _pointing(sign: Mask) -> int:
    """Return 1 for an arrow or triangle that points along x, -1 for one that points back, or 0."""
    is_even = (sign & sign[::-1]).sum() > sign.sum() / 2
    has_hole = len(cv2.findContours(sign, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]) > 1
    if has_hole or not is_even:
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
    return bool(len(spans) > 4 * len(others) and np.abs(spans - taper).mean() < _SHAFT_VARIES)
