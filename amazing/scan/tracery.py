"""Reading each wall of a lattice, and knowing when it cannot be read.

A few lanes lead from the middle of each cell to that of the next. A wall bars them all on its line,
and an opening leaves one clear all the way. Ink is measured against the walls nearby.
"""

from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from .arrays import Mask, Numbers, Pixels, Points, grown, sample
from .ink import Ink
from .lattice import Axis, Lattice

_LANES = (-0.28, -0.14, 0, 0.14, 0.28)  # As shares of the clear span between two posts.
# A wall is at least _WALL in all lanes. An opening falls to _CLEAR, and nowhere passes _SMUDGE.
_WALL, _CLEAR, _SMUDGE, _BOLD = 0.46, 0.22, 0.4, 0.85
_RULED = 0.02  # In cells: the scatter of walls that a machine drew.
_CUT = 0.35  # A thin line across a passage has this much.
_DARKEST_FLOOR = 0.6  # Floor that is shaded up to this counts as floor.
_BLOT, _FEW_BLOTS = 0.6, 4
_LETTER = 5  # The least across one, in pixels.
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


def read_walls(ink: Ink, art: Mask, lattice: Lattice, places: Points) -> Tracery:
    """Read the lines with the `art` left out, and the cells with it in."""
    bare = ink._replace(strength=ink.strength * ~art, walls=ink.walls * ~art)
    posts, (x, y) = places[::2, ::2], lattice.axes
    across, level = _read_lines(bare, posts, x, y)
    down, _ = _read_lines(bare, posts.swapaxes(0, 1), y, x)
    walls, doubts, crossed, ajar, cut = lines = np.zeros((5, *places.shape[:2]), bool)
    lines[:, ::2, 1::2], lines[:, 1::2, ::2] = across, down.swapaxes(1, 2)
    blots, *_ = cells = np.zeros_like(lines[:4])
    cells[:, 1::2, 1::2] = _read_cells(ink.walls, places, lattice, _BLOT * level[1:])
    # A thin letter may slip between the points that are sampled.
    reach = min(0.15, _LETTER / lattice.pitch)
    blots[1::2, 1::2] |= within_cells(art.view("u1"), places, reach, reach).mean(axis=0) > 0.5
    blots &= ~cells[3]
    if blots.sum() <= _FEW_BLOTS:  # A mark that leaves part of a line clear is no wall there.
        doubts &= ~(ajar & grown(blots, 3))
    # What cuts every lane off the line, and is no blot, may be a wall that strays, or a bridge.
    doubts |= cut & ~walls & ~grown(blots | cells[3], 3)
    return Tracery(places, walls, doubts, crossed, *cells)


def within_cells(pixels: Pixels, places: Points, across: float, down: float) -> Numbers:
    """Sample each cell at nine points in reading order, so many halves of a cell apart."""
    middles = places[1::2, 1::2]
    right, below = places[1::2, 2::2] - middles, places[2::2, 1::2] - middles
    steps = product((-down, 0, down), (-across, 0, across))
    return np.array([sample(pixels, middles + x * right + y * below) for y, x in steps])


def _read_lines(ink: Ink, posts: Points, along: Axis, across: Axis) -> tuple[Mask, Numbers]:
    """Say which lines are walls, in doubt, crossed, partly clear and cut; give their `_levels`."""
    peak, floor, shoulder, most = _lanes(ink.walls, posts, along, across)
    level, blank = _levels(np.median(peak, axis=0))
    base = np.maximum(np.minimum(floor, _DARKEST_FLOOR * level), blank)
    evidence = (peak - base) / np.maximum(level - base, 1)
    is_wall, is_ajar = evidence.min(axis=0) >= _WALL, evidence.min(axis=0) <= _CLEAR
    is_crossed = floor > _SMUDGE * level
    is_free = (evidence <= _SMUDGE) | is_crossed
    # At its ends, an opening may be narrowed by a bold wall that runs past, as an outer one may.
    is_free[[0, -1]] |= shoulder[[0, -1]] > _SMUDGE * level
    is_clear = is_ajar & is_free.all(axis=0)
    is_clear[[0, -1]] |= (evidence[1:-1, [0, -1]] <= _CLEAR).all(axis=0)
    # A door may be narrower than a cell, if a ruled wall ends sharply beside it.
    bare, bold = (evidence <= _CLEAR).sum(axis=0), (evidence > _BOLD).sum(axis=0)
    is_door = (bare > 1) & (bold > 0) & (bare + bold >= len(_LANES) - 1)
    is_clear |= is_door & (across.scatter < _RULED)
    if ink.coloured.any():
        # A colour that bleeds onto a wall, or is drawn over it, leaves a ridge of ink.
        peak, *sides, _ = _lanes(ink.strength, posts, along, across)
        step, ridge = (peak - sides >= _WALL * np.maximum(level - sides, level / 2)).all(axis=1)
        is_wall |= step & (evidence.mean(axis=0) > np.where(ridge, _CLEAR, _WALL))
        is_clear[1:-1] &= ~(ridge | step & (evidence.mean(axis=0) > _CLEAR * 0.7))[1:-1]
    is_cut = (most - shoulder).min(axis=0) > _CUT * level
    return np.array([is_wall, ~(is_wall | is_clear), is_crossed.any(0), is_ajar, is_cut]), level


def _lanes(pixels: Pixels, posts: Points, along: Axis, across: Axis) -> Numbers:
    """Give each lane's most ink on the line, least at its barer and its other end, and most."""
    step, aside = np.diff(posts, axis=1), np.gradient(posts, axis=0)[:, 1:]
    reach, corridor = float(np.clip(4 * across.scatter, 0.08, 0.22)), 1 - across.thickness
    stride = max(1 / across.pitch, across.thickness / 3)
    on_line = np.linspace(-reach, reach, 2 * int(np.ceil(reach / stride)) + 1)
    end = 0.5 - corridor * np.array([0.1, 0.25])
    between = np.linspace(-end[0], end[0], int(min(32, 1 / stride)) + 2)
    lanes = []
    for share in _LANES:
        spot = posts[:, :-1] + step * (0.5 + share * (1 - along.thickness))
        line, *ends, way = (
            [sample(pixels, spot + aside * offset) for offset in offsets.tolist()]
            for offsets in (on_line, end, -end, between)
        )
        ends = np.min(ends, axis=1)
        lanes.append([np.max(line, axis=0), ends.min(0), ends.max(0), np.max(way, axis=0)])
    return np.array(lanes, np.int16).swapaxes(0, 1)


def _levels(peaks: Numbers) -> tuple[Numbers, float]:
    """Return how much ink the walls round each place have, and how much an opening has."""
    inner = np.pad(np.ones_like(peaks[1:-1], bool), ((1, 1), (0, 0)))  # The outer may be bolder.
    split = cv2.threshold(peaks[inner].astype(np.uint8), 0, 1, cv2.THRESH_OTSU)[0]
    is_wall = inner & (peaks > max(split, np.percentile(peaks, 98) / 4))
    usual = max(1.0, float(np.median(peaks[is_wall]) if is_wall.any() else peaks.max()))
    total, count = (
        cv2.boxFilter(each.astype(np.float32), -1, _NEIGHBOURHOOD, normalize=False)
        for each in (peaks * is_wall, is_wall)
    )
    blank = float(np.median(np.append(peaks[inner & ~is_wall], 0)))
    return (total + 2 * usual) / (count + 2), min(blank, usual / 2)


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
