"""From the walls of a lattice to the cells that the outer wall encloses."""

import cv2
import numpy as np

from .arrays import Mask, Numbers, filled, grown, joined, largest, regions_of, sample, value_at
from .chart import NoMaze
from .ink import Ink
from .tracery import Tracery

WIDEST_GAP, _DEEPEST_DENT = 3, 4  # In cells.
_SHADED = 0.1  # How much darker or lighter a hole is than the floor, as a share of the lighter.
_CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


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
    return np.asarray(filled(joined(posts, 3))[2:-2, 2:-2] & _every_cell(walls))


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
    is_used = (sides_of(cells) == 1) | drawn.blots | value_at(ink.coloured, drawn.places)
    return np.asarray(cells & _bare(rooms) & ~np.isin(rooms, rooms[is_plain | is_used]))
