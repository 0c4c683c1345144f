"""Finding the entrance and exits from coloured marks, gaps and arrows."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import cv2
import numpy as np

from .ink import Ink
from .terms import (
    Gap,
    Mask,
    Numbers,
    Pixels,
    Points,
    as_bytes,
    at_most,
    nearest,
    pieces_of,
    points_of,
)

# Where red ends, green ends and blue ends, in OpenCV's hues, which are half degrees.
_HUES = (37, 86, 140)
_GREEN = 1
# In corridors' widths: the least and most across a mark, and how far from its gap a sign may be.
_SMALLEST_MARK, _LARGEST_MARK, _BESIDE_GAP = 0.2, 2.2, 2.5
_SOLID = 0.2
_MOST_PATCHES, _SAMPLE = 12, 2000
_SHORTEST_ARROW, _LONGEST_ARROW = 0.4, 14
_ARROW_SAMPLES = 24
# As shares of an arrow's greatest width: the most across its shaft, and how much that may vary.
_SHAFT, _SHAFT_VARIES = 0.62, 0.14


class Ends(NamedTuple):
    """Places that are marked as an entrance or an exit. Either may be missing."""

    entrance: Points | None = None
    exits: tuple[Points, ...] = ()

    @property
    def places(self) -> list[Points]:
        return [place for place in (self.entrance, *self.exits) if place is not None]


class Patch(NamedTuple):
    place: Points
    area: int
    is_spot: bool
    is_green: bool


def _patches(picture: Pixels, ink: Ink, width: float) -> Iterator[list[Patch]]:
    """Yield the largest patches of each colour."""
    if not ink.coloured.any():
        return
    x, y = points_of(ink.coloured).T
    hues = cv2.cvtColor(picture[y, x][None], cv2.COLOR_RGB2HSV)[0, :, 0]
    kinds = np.digitize(hues, _HUES) % len(_HUES)
    for kind in np.unique(kinds):
        mask = np.zeros(picture.shape[:2], np.uint8)
        mask[y, x] = kinds == kind
        labels, boxes = pieces_of(mask)
        largest = 1 + np.argsort(-boxes[1:, 4])[:_MOST_PATCHES]
        yield [_patch(labels, label, boxes[label], width, kind == _GREEN) for label in largest]


def _patch(labels: Numbers, label: int, box: Numbers, width: float, is_green: bool) -> Patch:
    x, y, across, down, area = box
    narrow, long = sorted((across, down))
    is_spot = _SMALLEST_MARK * width <= narrow and long <= _LARGEST_MARK * width
    points = at_most(_SAMPLE, points_of(labels[y : y + down, x : x + across] == label)) + box[:2]
    place = nearest(points, points.mean(axis=0))
    return Patch(place, area, is_spot and area >= _SOLID * long**2, is_green)


def _marks(patches: list[Patch]) -> list[Patch]:
    """Of one colour, take one or two spots, unless they are crumbs of an answer or a tint."""
    spots = [patch for patch in patches if patch.is_spot]
    is_most = 2 * sum(spot.area for spot in spots) > sum(patch.area for patch in patches)
    return spots if is_most and len(spots) <= 2 else []


def find_ends(
    picture: Pixels, ink: Ink, gaps: list[Gap], width: float, holds: Callable[[Points], bool]
) -> Ends:
    """Go by the marks that the maze `holds`, or else by the signs at its gaps."""
    colours = list(_patches(picture, ink, width))
    spots = [spot for patches in colours for spot in _marks(patches)]
    held = ([patch for patch in patches if holds(patch.place)] for patches in colours)
    inside = [spot for patches in held for spot in _marks(patches)]
    if len(inside) == 2 or (len(inside) == 1 and len(gaps) < 2):
        return _by_colour(inside)
    leanings = [_leaning(gap, ink, spots) for gap in gaps]
    if not any(leanings) or leanings.count(1) > 1:
        return Ends()
    entrance = next((gap.middle for gap, way in zip(gaps, leanings, strict=True) if way > 0), None)
    exits = tuple(gap.middle for gap, way in zip(gaps, leanings, strict=True) if way < 0)
    # Two arrows that point the same way tell nothing.
    return Ends() if entrance is None and len(exits) == len(gaps) == 2 else Ends(entrance, exits)


def _by_colour(spots: list[Patch]) -> Ends:
    first, *others = sorted(spots, key=lambda spot: (not spot.is_green, *spot.place[::-1]))
    if others or first.is_green:
        return Ends(first.place, tuple(spot.place for spot in others))
    return Ends(None, (first.place,))


def _leaning(gap: Gap, ink: Ink, spots: list[Patch]) -> int:
    """Return 1 for a gap that is signed as the way in, -1 for a way out, and else 0."""
    reach = _BESIDE_GAP * np.hypot(*gap.outward)
    is_green = any(spot.is_green and np.hypot(*spot.place - gap.middle) < reach for spot in spots)
    sign = _sign_outside(gap, ink.strength)
    return (0 if sign is None else -_pointing(sign)) or int(is_green)


def _sign_outside(gap: Gap, strength: Pixels) -> Mask | None:
    """Return the first piece of ink that lies before a gap, turned so that x runs outwards."""
    scale = _ARROW_SAMPLES
    out, aside = gap.outward / scale, gap.outward[::-1] * (-1, 1) / scale
    size, middle = _LONGEST_ARROW * scale, _LONGEST_ARROW * scale // 2
    corner = gap.middle - aside * middle - out * scale
    view = cv2.warpAffine(
        strength,
        np.column_stack([out, aside, corner]),
        (size + scale, size),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
    )
    near = view[middle - scale : middle + scale, : int((1 + _BESIDE_GAP) * scale)]
    labels, boxes = pieces_of(view > near.max() / 2)
    ahead = labels[middle - scale // 3 : middle + scale // 3, scale : near.shape[1]].T.ravel()
    for label in dict.fromkeys(ahead[ahead > 0].tolist()):
        x, y, width, height, _ = boxes[label]
        # What reaches a whole cell inwards is a wall, or an answer.
        if x > 0 and width > _SHORTEST_ARROW * scale and height > _SMALLEST_MARK * scale:
            return as_bytes(labels[y : y + height, x : x + width] == label)
    return None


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
