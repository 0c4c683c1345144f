"""Reading each wall of a lattice, and knowing when it cannot be read.

The result is a plan: an array in which even rows and columns are the lines of the lattice, and odd
ones its cells. Ink is measured against the walls nearby: 1 is like them, and 0 like an opening.
"""

from typing import NamedTuple

import cv2
import numpy as np

from ..ink import Ink
from ..terms import Mask, Numbers, Pixels, Points, sample
from .lattice import Axis, Lattice

# Where a wall is sampled, as shares of the clear span between its posts, from the middle.
_ALONG = (-0.28, -0.14, 0, 0.14, 0.28)
# Where the floor beside it is, as shares of a corridor's width, from the corridor's middle.
_BESIDE = (0.1, 0.25)
# A wall is at least _WALL all along. An opening falls to _CLEAR, and nowhere passes _SMUDGE.
_WALL, _CLEAR, _SMUDGE = 0.46, 0.22, 0.4
# Floor that is shaded up to this counts as floor.
_DARKEST_FLOOR = 0.6
_BLOT = 0.6
_NEIGHBOURHOOD = (7, 7)


class Plan(NamedTuple):
    """Masks by row and column of the plan, and where each of those is in the picture.

    `crossed` is where a line in the walls' own ink runs from one cell into the next.
    `blots` and `rings` are cells with ink in them, and `arrows` is where an arrow lies.
    """

    places: Points
    walls: Mask
    doubts: Mask
    crossed: Mask
    blots: Mask
    rings: Mask
    arrows: Mask


class _Profile(NamedTuple):
    """For each sample along each wall: the most ink on its line, and the least on either side.

    `floor` is the lower of the two sides, and `shoulder` the higher.
    """

    peak: Numbers
    floor: Numbers
    shoulder: Numbers


def read_walls(ink: Ink, lattice: Lattice, posts: Points) -> Plan:
    places = _with_midpoints(_with_midpoints(posts).swapaxes(0, 1)).swapaxes(0, 1)
    walls, doubts, crossed, blots, rings, arrows = np.zeros((6, *places.shape[:2]), bool)
    x, y = lattice.axes
    level, upright = _read_lines(ink, posts, x, y), _read_lines(ink, posts.swapaxes(0, 1), y, x)
    for mask, across, down in zip((walls, doubts, crossed), level, upright, strict=False):
        mask[::2, 1::2], mask[1::2, ::2] = across, down.T
    blots[1::2, 1::2], rings[1::2, 1::2] = _read_cells(ink.walls, places, lattice, level[-1][1:])
    return Plan(places, walls, doubts, crossed, blots, rings, arrows)


def _with_midpoints(posts: Points) -> Points:
    both = np.repeat(posts, 2, axis=0)
    return np.asarray((both[:-1] + both[1:]) / 2)


def _read_lines(ink: Ink, posts: Points, along: Axis, across: Axis) -> tuple[Mask, ...]:
    """Return the walls, doubts and crossings from each post to the next, and their `_levels`."""
    own = _profile(ink.walls, posts, along, across)
    level, blank = _levels(np.median(own.peak, axis=0))
    evidence = _evidence(own, level, blank)
    is_crossed = own.floor > _SMUDGE * level
    wall = evidence.min(axis=0) >= _WALL
    excused = is_crossed.copy()
    # At its ends, an opening may be narrowed by a bold wall that runs past.
    excused[[0, -1]] = own.shoulder[[0, -1]] > _SMUDGE * level
    clear = (evidence.min(axis=0) <= _CLEAR) & ((evidence <= _SMUDGE) | excused).all(axis=0)
    # The ends of a bold outer wall narrow its gaps.
    clear[[0, -1]] |= (evidence[1:-1, [0, -1]] <= _CLEAR).all(axis=0)
    if ink.coloured.any():
        # A colour that bleeds onto a wall, or is drawn over it, leaves a ridge of ink.
        peak, *sides = _profile(ink.strength, posts, along, across)
        step, ridge = (
            (peak - side >= _WALL * np.maximum(level - side, level / 2)).all(axis=0)
            for side in sides
        )
        wall |= step & (evidence.mean(axis=0) > np.where(ridge, _CLEAR, _WALL))
        clear[1:-1] &= ~ridge[1:-1]
    return wall, ~(wall | clear), np.asarray(is_crossed.any(axis=0)), level


def _profile(pixels: Pixels, posts: Points, along: Axis, across: Axis) -> _Profile:
    step, aside = np.diff(posts, axis=1), np.gradient(posts, axis=0)[:, 1:]
    reach = float(np.clip(4 * across.scatter, 0.08, 0.22))
    stride = max(1 / across.pitch, across.thickness / 3)
    on_line = np.linspace(-reach, reach, 2 * int(np.ceil(reach / stride)) + 1).tolist()
    beside = [0.5 - share * (1 - across.thickness) for share in _BESIDE]
    samples = []
    for share in _ALONG:
        spot = posts[:, :-1] + step * (0.5 + share * (1 - along.thickness))
        line, *sides = (
            [sample(pixels, spot + aside * offset) for offset in offsets]
            for offsets in (on_line, beside, [-offset for offset in beside])
        )
        samples.append([np.max(line, axis=0), *np.sort(np.min(sides, axis=1), axis=0)])
    return _Profile(*np.array(samples, np.float32).swapaxes(0, 1))


def _levels(peaks: Numbers) -> tuple[Numbers, float]:
    """Return how much ink the walls round each place have, and how much an opening has."""
    # The outer wall may be bolder, so it has a say only where there is no other.
    inner = np.zeros(peaks.shape, bool)
    inner[1:-1] = True
    values = (peaks[inner] if inner.any() else peaks).astype(np.uint8)
    split = max(cv2.threshold(values, 0, 1, cv2.THRESH_OTSU)[0], np.percentile(peaks, 98) / 4)
    is_wall, openings = inner & (peaks > split), peaks[inner & (peaks <= split)]
    usual = max(1.0, float(np.median(peaks[is_wall]) if is_wall.any() else peaks.max()))
    total, count = (
        cv2.boxFilter(each.astype(np.float32), -1, _NEIGHBOURHOOD, normalize=False)
        for each in (peaks * is_wall, is_wall)
    )
    blank = float(np.median(openings)) if openings.size else 0
    return (total + 2 * usual) / (count + 2), min(blank, usual / 2)


def _evidence(profile: _Profile, level: Numbers, blank: float) -> Numbers:
    base = np.maximum(np.minimum(profile.floor, _DARKEST_FLOOR * level), blank)
    return np.asarray((profile.peak - base) / np.maximum(level - base, 1))


def _read_cells(
    pixels: Pixels, places: Points, lattice: Lattice, level: Numbers
) -> tuple[Mask, Mask]:
    """Return the cells with a blot in the middle, and those with a ring round it."""
    middles = places[1::2, 1::2]
    spokes = (places[1::2, 2::2] - middles, places[2::2, 1::2] - middles)
    rim = [
        sample(pixels, middles + sign * spoke * min(0.48, 0.56 * (1 - axis.thickness)))
        for spoke, axis in zip(spokes, lattice.axes, strict=True)
        for sign in (1, -1)
    ]
    blots = sample(pixels, middles) > _BLOT * level
    return blots, ~blots & (np.min(rim, axis=0) > _BLOT * level)
