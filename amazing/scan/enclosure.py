"""From the walls of a lattice to the cells that the outer wall encloses, and the gaps in it."""

from collections import defaultdict

import cv2
import numpy as np

from .arrays import Mask, Numbers, Pixels, as_bytes, largest, regions_of, sample, square
from .chart import NoMaze
from .inspection import Tracery
from .signs import Gap

WIDEST_GAP = 3
_DEEPEST_DENT = 4
# How much darker or lighter a hole is than the floor, as a share of the lighter.
_SHADED = 0.1
_CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


def touching(mask: Mask) -> Mask:
    return np.asarray(cv2.dilate(as_bytes(mask), _CROSS) > 0)


def sides_of(cells: Mask) -> Numbers:
    """Count the cells on either side of each line."""
    counts = cv2.filter2D(as_bytes(cells), -1, _CROSS, borderType=cv2.BORDER_CONSTANT)
    return np.asarray(counts * ~cells)


def only_cells(mask: Mask) -> Mask:
    cells = np.zeros(mask.shape, bool)
    cells[1::2, 1::2] = mask[1::2, 1::2]
    return cells


def rooms_of(cells: Mask, walls: Mask) -> Numbers:
    return regions_of(touching(cells) & ~walls)


def _enclosed(walls: Mask) -> Mask:
    """Return the cells that one cannot get to from outside but between two ends of wall."""
    posts = touching(walls) & ~only_cells(np.ones_like(walls))
    regions = regions_of(
        cv2.morphologyEx(as_bytes(np.pad(posts, 2)), cv2.MORPH_CLOSE, square(3)) == 0
    )
    return only_cells((regions != regions[0, 0])[2:-2, 2:-2])


def within_outer_wall(drawn: Tracery) -> tuple[slice, slice]:
    """Return the part of the lattice that holds the maze, less any outer wall cells thick."""
    enclosed = _enclosed(drawn.walls | drawn.doubts)
    enclosed &= largest(regions_of(touching(enclosed)))
    # The slanting edge of a solid arrow blots the cells that it does not fill.
    solid = drawn.solids | drawn.blots & (cv2.dilate(as_bytes(drawn.solids), square(9)) > 0)
    spans = []
    for axis in (1, 0):
        lines = np.flatnonzero(enclosed.sum(axis) > 2 * (enclosed & solid).sum(axis))
        if len(lines) < 2:
            raise NoMaze
        spans.append(slice(lines[0] - 1, lines[-1] + 2))
    return spans[0], spans[1]


def cells_of(drawn: Tracery) -> Mask:
    """Return the maze's cells: all of a rectangle, or else those of its shape."""
    walls, every = drawn.walls | drawn.doubts, only_cells(np.ones_like(drawn.walls))
    # The head of an arrow may lie on a line, and is no wall there.
    art = drawn.blots & ~drawn.rings & (~drawn.squares | touching(drawn.crossed | drawn.doubts))
    shape = _enclosed(walls)
    # The cells just inside a wide gap are in the open air too, but are few and lead inwards.
    airy = rooms_of(every & ~shape, walls)
    sizes = np.bincount(airy[every], minlength=airy.max() + 1)
    leading_in = np.unique(airy[touching(shape) & ~shape & (airy > 0)])
    if (shape | np.isin(airy, leading_in[sizes[leading_in] <= WIDEST_GAP]))[every].all():
        return every
    # An arrow stands before its gap, in a dent that is one cell wide and so looks like a corridor.
    for _ in range(_DEEPEST_DENT):
        sides = sides_of(shape)
        shape &= ~(art & touching((sides == 1) & ~walls) & (sides_of((sides == 2) & ~walls) <= 1))
    rooms = rooms_of(shape, walls)
    is_small = np.bincount(rooms[shape], minlength=rooms.max() + 1) <= _DEEPEST_DENT
    dents = np.setdiff1d(rooms[sides_of(shape) == 1], rooms[touching(drawn.blots)])
    return np.asarray(shape & ~((is_small[rooms] | _bare(rooms, shape)) & np.isin(rooms, dents)))


def _bare(rooms: Numbers, cells: Mask) -> Mask:
    """Return the rooms, other than the largest, in which no wall parts two cells."""
    walled = [
        before[(before == after) & (line == 0)]
        for each in (rooms * touching(cells), (rooms * touching(cells)).T)
        for before, line, after in [(each[1:-2:2, 1::2], each[2:-1:2, 1::2], each[3::2, 1::2])]
    ]
    return np.asarray((rooms > 0) & ~np.isin(rooms, np.concatenate(walled)) & ~largest(rooms))


def holes(drawn: Tracery, cells: Mask, colours: Pixels, coloured: Mask) -> Mask:
    """Return the bare rooms that are walled all round, and shaded."""
    rooms = rooms_of(cells, drawn.walls)
    taken = rooms[(sides_of(cells) == 1) | drawn.blots | (sample(coloured, drawn.places) > 0)]
    sealed = cells & _bare(rooms, cells) & ~np.isin(rooms, taken)
    if not sealed.any() or sealed[cells].all():
        return np.zeros_like(cells)
    tones = sample(colours, drawn.places).mean(axis=2)
    usual = np.median(tones[cells & ~sealed])
    is_plain = np.minimum(tones, usual) >= (1 - _SHADED) * np.maximum(tones, usual)
    return np.asarray(sealed & ~np.isin(rooms, rooms[sealed & is_plain]))


def gaps_in(drawn: Tracery, cells: Mask, openings: Mask) -> list[list[Gap]]:
    """Return the openings in runs that have no wall between them."""
    bare_posts = np.zeros_like(cells)
    bare_posts[::2, ::2] = ~touching(drawn.walls)[::2, ::2]
    labels = regions_of(openings | bare_posts & touching(openings))
    runs, padded = defaultdict(list), np.pad(cells, 1)
    for row, col in np.argwhere(openings):
        down, across = np.argwhere(padded[row : row + 3, col : col + 3])[0] - 1
        outward = drawn.places[row, col] - drawn.places[row + down, col + across]
        runs[labels[row, col]].append(Gap(drawn.places[row, col], 2 * outward))
    return list(runs.values())
