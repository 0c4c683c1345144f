"""Finding the entrance and exits from coloured marks, gaps and arrows."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import cv2
import numpy as np

from .arrows import LONGEST_ARROW, SAMPLES, SHORTEST_ARROW, arrow_through, pointing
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


class Ends(NamedTuple):
    """Places that are marked as an entrance or an exit. Either may be missing."""

    entrance: Points | None = None
    exits: tuple[Points, ...] = ()
    note: str | None = None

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
    if len(inside) == 2:
        return _by_colour(inside)
    leanings = [_leaning(gap, ink, spots) for gap in gaps]
    if len(inside) == 1 and len(gaps) < 2:
        place = inside[0].place
        leads_out = leanings == [-1] and np.hypot(*place - gaps[0].middle) > width
        return Ends(place, (gaps[0].middle,)) if leads_out else _by_colour(inside)
    is_spare = any(
        all(np.hypot(*spot.place - gap.middle) > _BESIDE_GAP * width / 2 for gap in gaps)
        for spot in inside
    )
    note = "the ends were taken from the gaps, not from a coloured mark" if is_spare else None
    return _by_signs(gaps, leanings)._replace(note=note)


def _by_signs(gaps: list[Gap], leanings: list[int]) -> Ends:
    if not any(leanings) or leanings.count(1) > 1:
        return Ends()
    entrance = next((gap.middle for gap, way in zip(gaps, leanings, strict=True) if way > 0), None)
    exits = tuple(gap.middle for gap, way in zip(gaps, leanings, strict=True) if way < 0)
    # Two arrows that point the same way tell nothing.
    return Ends() if entrance is None and len(exits) == len(gaps) == 2 else Ends(entrance, exits)


def _by_colour(spots: list[Patch]) -> Ends:
    first, *others = sorted(spots, key=lambda spot: (not spot.is_green, *spot.place[::-1]))
    if others or first.is_green:
        note = None if first.is_green else "neither mark is green, so the upper one is the entrance"
        return Ends(first.place, tuple(spot.place for spot in others), note)
    return Ends(None, (first.place,))


def _leaning(gap: Gap, ink: Ink, spots: list[Patch]) -> int:
    """Return 1 for a gap that is signed as the way in, -1 for a way out, and else 0."""
    reach = _BESIDE_GAP * np.hypot(*gap.outward)
    is_green = any(spot.is_green and np.hypot(*spot.place - gap.middle) < reach for spot in spots)
    if (sign := _sign_outside(gap, ink.strength)) is not None and (way := pointing(sign)):
        return -way
    # An arrow that touches a wall is no piece of its own. What runs on inwards may be an answer.
    arrow = arrow_through(ink.walls, gap.middle + gap.outward / 2, gap.outward)
    return -arrow.way if arrow and arrow.start > -1 / 2 else int(is_green)


def _sign_outside(gap: Gap, strength: Pixels) -> Mask | None:
    """Return the first piece of ink that lies before a gap, turned so that x runs outwards."""
    scale = SAMPLES
    out, aside = gap.outward / scale, gap.outward[::-1] * (-1, 1) / scale
    size, middle = LONGEST_ARROW * scale, LONGEST_ARROW * scale // 2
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
        if x > 0 and width > SHORTEST_ARROW * scale and height > _SMALLEST_MARK * scale:
            return as_bytes(labels[y : y + height, x : x + width] == label)
    return None
