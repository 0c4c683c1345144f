"""The corridors of a maze with no square grid: round, hexagonal or drawn by hand.

With no lattice to check the walls against, they are read twice, the second time with fainter ink
counted and wider cracks sealed. Both readings must give the same maze.
"""

from typing import NamedTuple

import cv2
import numpy as np

from ..ink import inked
from ..terms import (
    MOST_GAPS,
    Broken,
    Doubt,
    Gap,
    Mask,
    NoMaze,
    Numbers,
    Pixels,
    Points,
    as_bytes,
    hull_of,
    largest,
    nearest,
    pieces_of,
    points_of,
    regions_of,
)

# In corridors' widths: a crack that is sealed, one that is in doubt, and the widest gap.
_CRACK, _DOUBTFUL_CRACK, _WIDEST_GAP = 0.17, 0.27, 4
_OUTLINE_RADIUS = 1.5
# In squares of a corridor's width: the most that a dent in the outline holds, the least a maze.
_DENT, _SMALLEST_MAZE = 6, 12
_NARROWEST = 4
_FAINT = 0.27
_MOST_WALL = 0.7
# The share of the floor that the two largest regions must hold.
_COHERENT = 0.6


class Corridors(NamedTuple):
    """The floor inside a maze's outline. `sure` is what the stricter reading leaves of it."""

    outline: Mask
    floor: Mask
    sure: Mask
    width: float
    gaps: list[Gap]


def find_corridors(strength: Pixels, figure: Mask) -> Corridors:
    """Read the walls of a figure, or refuse."""
    ink = inked(strength)
    width = _corridor_width(ink, hull_of(figure))
    outline = _outline(figure, width)
    if not _SMALLEST_MAZE * width**2 < (outline > ink).sum() > (1 - _MOST_WALL) * outline.sum():
        raise NoMaze
    walls = _without_specks(_closed(ink, _CRACK * width / 2) & outline, width)
    faint = _without_specks(inked(strength, _FAINT) & outline, width / 3)
    strict = _closed(faint | walls, _DOUBTFUL_CRACK * width / 2)
    floor, sure = outline > walls, outline > strict
    sizes = np.sort(np.bincount(regions_of(floor).ravel())[1:])
    if sizes[-2:].sum() < _COHERENT * sizes.sum() or _corridor_width(walls, outline) > 1.5 * width:
        raise NoMaze
    gaps = _gaps(outline, floor, width)
    _check_same_walls(walls, strict)
    sure_gaps = _gaps(outline, sure, width)
    for gap in gaps:
        if all(np.hypot(*gap.middle - each.middle) > width for each in sure_gaps):
            raise Doubt(gap.middle)
    return Corridors(outline, floor, sure, width, gaps)


def _clearance(ink: Mask) -> Numbers:
    return cv2.distanceTransform(as_bytes(ink == 0), cv2.DIST_L2, cv2.DIST_MASK_5)


def _corridor_width(ink: Mask, within: Mask) -> float:
    clearance = _clearance(ink)
    on_ridge = clearance >= cv2.dilate(clearance, np.ones((3, 3), np.uint8)) - 0.5
    halves = clearance[on_ridge & (within > ink)]
    if not halves.size or (width := 2 * float(np.median(halves))) < _NARROWEST:
        raise NoMaze
    return width


def _closed(ink: Mask, radius: float) -> Mask:
    """Fill what a disc cannot enter. The disc may be large, so this goes by distances."""
    return as_bytes(_clearance(_clearance(ink) > radius) > radius) | ink


def _outline(walls: Mask, width: float) -> Mask:
    radius = _OUTLINE_RADIUS * width
    margin = int(radius) + 2
    outside = regions_of(_closed(np.pad(walls, margin), radius) == 0)
    inside = (outside != outside[0, 0])[margin:-margin, margin:-margin]
    return as_bytes(largest(regions_of(inside)))


def _without_specks(ink: Mask, least: float) -> Mask:
    labels, boxes = pieces_of(ink)
    return as_bytes((boxes[:, 2:4].max(axis=1) >= least)[labels] & ink)


def _gaps(outline: Mask, floor: Mask, width: float) -> list[Gap]:
    """Return the stretches of the outline from which the floor leads on into the maze."""
    regions = regions_of(floor)
    leads_on = np.bincount(regions.ravel()) > _DENT * width**2
    leads_on[0] = False
    rim: Points = cv2.findContours(outline, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0][0][:, 0]
    is_open = leads_on[regions[rim[:, 1], rim[:, 0]]]
    if is_open.mean() > 1 / 2:
        raise NoMaze
    rim, is_open = (np.roll(each, -is_open.argmin(), axis=0) for each in (rim, is_open))
    bounds = np.flatnonzero(np.diff(is_open, append=False)).reshape(-1, 2) + 1
    stretches = [rim[start:stop] for start, stop in bounds if stop - start > _CRACK * width]
    widest = max(stretches, key=len, default=rim[:1])
    if len(stretches) > MOST_GAPS or len(widest) > _WIDEST_GAP * width:
        raise Broken(widest[len(widest) // 2])
    return [_gap(stretch, width) for stretch in stretches]


def _gap(stretch: Points, width: float) -> Gap:
    # OpenCV walks an outline anticlockwise, so outwards is to the right.
    x, y = stretch[-1] - stretch[0]
    return Gap(stretch[len(stretch) // 2], np.array([-y, x]) * width / max(1, np.hypot(x, y)))


def _check_same_walls(walls: Mask, strict: Mask) -> None:
    """Refuse if the stricter reading joins two pieces of wall."""
    pieces, joined = (pieces_of(each)[0] for each in (walls, strict))
    owner = np.zeros(pieces.max() + 1, int)
    owner[pieces[walls > 0]] = joined[walls > 0]
    if (counts := np.bincount(owner[1:], minlength=1)).max() > 1:
        one, *others = np.flatnonzero(owner == counts.argmax())
        apart = _clearance(pieces == one) + _clearance(np.isin(pieces, others))
        raise Doubt(np.array(cv2.minMaxLoc(apart, mask=strict)[2]))


def check_same_answer(corridors: Corridors, ends: list[Points]) -> None:
    """Refuse if the stricter reading parts two ends that the other one joins."""
    joined = []
    for floor in (corridors.floor, corridors.sure):
        regions, places = regions_of(floor), points_of(floor)
        x, y = np.array([nearest(places, end) for end in ends]).T
        joined.append(len(set(regions[y, x].tolist())))
    if joined[0] != joined[1]:
        raise Doubt(ends[0])
