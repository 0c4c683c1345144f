"""Reading each wall of a lattice, and knowing when it cannot be read.

Ink is measured against the walls nearby: 1 is like them, and 0 like an opening.
"""

from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from .arrays import Mask, Numbers, Pixels, Points, as_bytes, sample, square
from .ink import Ink
from .lattice import Axis, Lattice

# Where a wall is sampled, as shares of the clear span between its posts, from the middle.
_ALONG = (-0.28, -0.14, 0, 0.14, 0.28)
# Where the floor beside it is, as shares of a corridor's width, from the corridor's middle.
_BESIDE = (0.1, 0.25)
# A wall is at least _WALL all along. An opening falls to _CLEAR, and nowhere passes _SMUDGE.
_WALL, _CLEAR, _SMUDGE, _BOLD = 0.46, 0.22, 0.4, 0.85
# Floor that is shaded up to this counts as floor.
_DARKEST_FLOOR = 0.6
_BLOT, _FEW_BLOTS = 0.6, 4
_RULED = 0.02  # In cells: the scatter of walls that a machine drew.
_NEIGHBOURHOOD = (7, 7)


class Tracery(NamedTuple):
    """Masks whose even rows and columns are the lines of a lattice, and the odd ones its cells.

    `places` is where each is in the picture, and `crossed` where ink runs from cell to cell.
    `blots` are cells with ink in them. Of those, `rings` and `squares` are as we draw our ends.
    `solids` are filled right up to their walls.
    """

    places: Points
    walls: Mask
    doubts: Mask
    crossed: Mask
    blots: Mask
    rings: Mask
    squares: Mask
    solids: Mask


class _Profile(NamedTuple):
    """For each sample along each wall: the most ink on its line, and the least on either side.

    `floor` is the lower of the two sides, and `shoulder` the higher. `astray` is the most ink
    a little off the line, over the least beyond it.
    """

    peak: Numbers
    floor: Numbers
    shoulder: Numbers
    astray: Numbers


def read_walls(ink: Ink, art: Mask, lattice: Lattice, posts: Points) -> Tracery:
    """Read the lines with the `art` left out, and the cells with it in."""
    bare = ink._replace(strength=ink.strength * (1 - art), walls=ink.walls * (1 - art))
    places, (x, y) = with_midpoints(posts), lattice.axes
    across, level = _read_lines(bare, posts, x, y)
    down, _ = _read_lines(bare, posts.swapaxes(0, 1), y, x)
    walls, doubts, crossed, ajar = lines = np.zeros((4, *places.shape[:2]), bool)
    lines[:, ::2, 1::2], lines[:, 1::2, ::2] = across, down.swapaxes(1, 2)
    cells = np.zeros_like(lines)
    cells[:, 1::2, 1::2] = _read_cells(ink.walls, places, lattice, _BLOT * level[1:])
    if cells[0].sum() <= _FEW_BLOTS:  # A mark that leaves part of a line clear is no wall there.
        doubts &= ~ajar | (cv2.dilate(as_bytes(cells[0]), square(3)) == 0)
    return Tracery(places, walls, doubts, crossed, *cells)


def with_midpoints(posts: Points) -> Points:
    for _ in "xy":
        both = np.repeat(posts, 2, axis=0)
        posts = ((both[:-1] + both[1:]) / 2).swapaxes(0, 1)
    return posts


def within_cells(pixels: Pixels, places: Points, across: float, down: float) -> Numbers:
    """Sample each cell at nine points in reading order, so many halves of a cell apart."""
    middles = places[1::2, 1::2]
    right, below = places[1::2, 2::2] - middles, places[2::2, 1::2] - middles
    steps = product((-down, 0, down), (-across, 0, across))
    return np.array([sample(pixels, middles + x * right + y * below) for y, x in steps])


def _read_lines(ink: Ink, posts: Points, along: Axis, across: Axis) -> tuple[Mask, Numbers]:
    """Say which lines are walls, in doubt, crossed and partly clear; and give their `_levels`."""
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
    # A wall that was drawn beside its line is no opening.
    clear &= own.astray.min(axis=0) < _WALL * level
    # A door may be narrower than a cell, if a ruled wall ends sharply beside it.
    bare = ((evidence <= _CLEAR) & (own.astray < _CLEAR * level)).sum(axis=0)
    is_door = (bare >= 2) & (bare + (evidence > _BOLD).sum(axis=0) >= len(_ALONG) - 1)
    clear |= is_door & (evidence.max(axis=0) > _BOLD) & (across.scatter < _RULED)
    if ink.coloured.any():
        # A colour that bleeds onto a wall, or is drawn over it, leaves a ridge of ink.
        peak, *sides, _ = _profile(ink.strength, posts, along, across)
        step, ridge = (
            (peak - side >= _WALL * np.maximum(level - side, level / 2)).all(axis=0)
            for side in sides
        )
        wall |= step & (evidence.mean(axis=0) > np.where(ridge, _CLEAR, _WALL))
        clear[1:-1] &= ~ridge[1:-1]
    is_ajar = evidence.min(axis=0) <= _CLEAR
    return np.array([wall, ~(wall | clear), is_crossed.any(axis=0), is_ajar]), level


def _profile(pixels: Pixels, posts: Points, along: Axis, across: Axis) -> _Profile:
    step, aside = np.diff(posts, axis=1), np.gradient(posts, axis=0)[:, 1:]
    reach = float(np.clip(4 * across.scatter, 0.08, 0.22))
    stride = max(1 / across.pitch, across.thickness / 3)
    on_line = np.linspace(-reach, reach, 2 * int(np.ceil(reach / stride)) + 1).tolist()
    beside = [0.5 - share * (1 - across.thickness) for share in _BESIDE]
    astray = np.linspace(-beside[1], beside[1], 2 * int(min(8, beside[1] / stride)) + 2).tolist()
    samples = []
    for share in _ALONG:
        spot = posts[:, :-1] + step * (0.5 + share * (1 - along.thickness))
        line, *sides = (
            [sample(pixels, spot + aside * offset) for offset in offsets]
            for offsets in (on_line, beside, [-offset for offset in beside])
        )
        lows = np.min(sides, axis=1)
        off = np.max([sample(pixels, spot + aside * offset) for offset in astray], axis=0)
        samples.append(
            [
                np.max(line, axis=0),
                lows.min(axis=0),
                lows.max(axis=0),
                off - np.minimum(off, lows.max(axis=0)),
            ]
        )
    return _Profile(*np.array(samples, np.int16).swapaxes(0, 1))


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


def _read_cells(ink: Pixels, places: Points, lattice: Lattice, level: Numbers) -> Mask:
    """Return the cells with any blot in them, a ring or a square, and those that are solid."""
    x, y = (min(0.48, 0.56 * (1 - axis.thickness)) for axis in lattice.axes)
    core, *rims, edge = (
        within_cells(ink, places, share * x, share * y) > level for share in (0.45, 0.7, 0.95, 1.6)
    )
    solids = edge.all(axis=0) & core.all(axis=0)
    rings = rims[0][::2].sum(axis=0) + rims[1][1::2].sum(axis=0) == 8
    rings &= ~core[4] & ~edge.any(axis=0)
    squares = rims[1].all(axis=0) & core.all(axis=0) & ~solids
    return np.array([(core.any(axis=0) | rings) & ~solids, rings, squares, solids])
