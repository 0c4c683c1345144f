"""Reading each wall of a lattice, or knowing that it cannot be read, and the cells they enclose.

A few lanes lead from the middle of each cell to that of the next. A wall bars them all on its line,
and an opening leaves one clear all the way. Ink is measured against the walls nearby.
"""

from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from . import arrays
from .arrays import Mask, Numbers, Pixels, Points, grown, largest, regions_of, sample
from .chart import NoMaze
from .ink import Ink
from .lattice import Axis, Lattice

_LANES = (-0.28, -0.14, 0, 0.14, 0.28)  # As shares of the clear span between two posts.
# A wall is at least _WALL in all lanes. An opening falls to _CLEAR, and nowhere passes _SMUDGE.
_WALL, _CLEAR, _SMUDGE, _BOLD = 0.46, 0.22, 0.4, 0.85
_RULED = 0.02  # In cells: the scatter of walls that a machine drew.
_CUT = 0.35  # A thin line across a passage has this much.
_DARKEST_FLOOR = 0.6  # Floor that is shaded up to this counts as floor.
_BLOT, _FEW_BLOTS = 0.6, 4
_NEIGHBOURHOOD = (7, 7)
WIDEST_GAP, _DEEPEST_DENT = 3, 4  # In cells.
_SHADED = 0.1  # How much darker or lighter a hole is than the floor, as a share of the lighter.
_CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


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
        is_clear[1:-1] &= ~ridge[1:-1]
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


def touching(mask: Mask) -> Mask:
    return cv2.dilate(mask.view("u1"), _CROSS).view(bool)


def sides_of(cells: Mask) -> Numbers:
    """Count the cells on either side of each line."""
    counts = cv2.filter2D(cells.view("u1"), -1, _CROSS, borderType=cv2.BORDER_CONSTANT)
    return np.asarray(counts * ~cells)


def _every_cell(like: Mask) -> Mask:
    return np.asarray(np.outer(*(np.arange(side) % 2 == 1 for side in like.shape)))


def _enclosed(walls: Mask) -> Mask:
    """Return the cells that one cannot get to from outside but between two ends of wall."""
    posts = np.pad(touching(walls) & ~_every_cell(walls), 2)
    return np.asarray(
        arrays.filled(arrays.shrunk(grown(posts, 3), 3))[2:-2, 2:-2] & _every_cell(walls)
    )


def cropped(drawn: Tracery) -> Tracery:
    """Return the part of the lattice that holds the maze, less any outer wall cells thick."""
    enclosed = _enclosed(drawn.walls | drawn.doubts)
    enclosed &= largest(touching(enclosed))
    # The slanting edge of a solid arrow blots the cells that it does not fill.
    solid = enclosed & (drawn.solids | drawn.blots & grown(drawn.solids, 9))
    rows, cols = (np.flatnonzero(enclosed.sum(axis) > 2 * solid.sum(axis)) for axis in (1, 0))
    if min(len(rows), len(cols)) < 2:
        raise NoMaze
    box = np.s_[rows[0] - 1 : rows[-1] + 2, cols[0] - 1 : cols[-1] + 2]
    return Tracery(*(part[box] for part in drawn))


def cells_of(drawn: Tracery) -> tuple[Mask, Mask]:
    """Return the cells of a rectangle, or else of a shape; and apart, the dents in its outline."""
    walls, every = drawn.walls | drawn.doubts, _every_cell(drawn.walls)
    shape = _enclosed(walls)
    # The cells just inside a wide gap are in the open air too, but are few and lead inwards.
    airy, sizes = _rooms(every & ~shape, walls)
    leading_in = np.isin(airy, airy[touching(shape)]) & (sizes <= WIDEST_GAP)
    if (shape | leading_in)[every].all():
        return every, np.zeros_like(every)
    # An arrow stands before its gap, in a dent that is one cell wide and so looks like a corridor.
    art = drawn.blots & ~drawn.rings & (~drawn.squares | touching(drawn.crossed | drawn.doubts))
    for _ in range(_DEEPEST_DENT):
        sides = sides_of(shape) * ~walls
        shape &= ~(art & touching(sides == 1) & (sides_of(sides == 2) <= 1))
    rooms, sizes = _rooms(shape, walls)
    dents = np.setdiff1d(rooms[sides_of(shape) == 1], rooms[touching(drawn.blots)])
    dents = shape & np.isin(rooms, dents) & ((sizes <= _DEEPEST_DENT) | _bare(rooms))
    return shape & ~dents, dents


def _rooms(cells: Mask, walls: Mask) -> tuple[Numbers, Numbers]:
    """Number the rooms that some cells make, and say how many cells the room at each place has."""
    rooms = regions_of(touching(cells) & ~walls)
    return rooms, np.bincount(rooms[cells], minlength=rooms.max() + 1)[rooms]


def _bare(rooms: Numbers) -> Mask:
    """Return the rooms, other than the largest, in which no wall parts two cells."""
    walled = [
        each[1:-2:2, 1::2][(each[1:-2:2, 1::2] == each[3::2, 1::2]) & (each[2:-1:2, 1::2] == 0)]
        for each in (rooms, rooms.T)
    ]
    return np.asarray((rooms > 0) & ~np.isin(rooms, np.concatenate(walled)) & ~largest(rooms > 0))


def holes(drawn: Tracery, cells: Mask, ink: Ink) -> Mask:
    """Return the bare rooms that are walled all round, and shaded."""
    rooms, tones = _rooms(cells, drawn.walls)[0], sample(ink.colours, drawn.places).mean(axis=2)
    usual = np.median(tones[largest(rooms > 0) & cells])
    is_plain = cells & (np.minimum(tones, usual) >= (1 - _SHADED) * np.maximum(tones, usual))
    is_used = (sides_of(cells) == 1) | drawn.blots | arrays.value_at(ink.coloured, drawn.places)
    return np.asarray(cells & _bare(rooms) & ~np.isin(rooms, rooms[is_plain | is_used]))
