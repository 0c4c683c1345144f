"""Telling a shaped maze of blocks from the paper round it, which is neither its wall nor floor."""

from itertools import compress, count, filterfalse, pairwise
from operator import gt, mul
from typing import NamedTuple

from ..model.tiling import Tiling
from ..shape.mask import Mask, pieces_of
from ..shape.patches import painted, walled_in
from ..support.bytewise import packed
from .chart import MOST_GAPS

_FEW_CELLS, _LEAST_PAPER = 20, 0.05
_NOTCHES = 0.08  # The share of the floor that narrow notches in the outline may seem to be.


class Shape(NamedTuple):
    """A byte a block: 1 for all but the paper, and 1 for the floor."""

    inside: bytes
    floor: bytes
    gaps: list[int]


def shape_of(rows: list[bytes]) -> Shape | None:
    """Return the shape, if these walls (1) stand between cells and close them in."""
    tiling, walls = Tiling(len(rows), len(rows[0])), b"".join(rows)
    if not (any(b"\0\0" in walls[side] for side in tiling.sides().values()) and are_posted(rows)):
        return None
    if (inside := walled_in(Mask(tiling, walls))).area > (1 - _LEAST_PAPER) * tiling.count:
        return None  # A rectangle, with a wide gap or a mark in its corner.
    floor = Mask(tiling, bytes(map(gt, inside.cells, walls)))
    doors = set(compress(count(), map(mul, floor.cells, tiling.outer_sides(inside.cells))))
    notches = sorted(filterfalse(doors.isdisjoint, pieces_of(floor)), key=len)
    most = _NOTCHES * floor.area
    gaps = doors.intersection(notches.pop()) if notches and len(notches[-1]) > most else set()
    if len(gaps) == 1 < len(doors) <= MOST_GAPS and len(notches[-1]) > most:
        gaps |= doors.intersection(notches.pop())  # There is no path.
    # A bay with a narrow mouth may be large, but it has room where a post would stand.
    narrow = (piece for piece in notches if all(y % 2 or x % 2 for y, x in map(tiling.cell, piece)))
    if sum(map(len, narrow)) > most or len(gaps) > MOST_GAPS:
        return None  # These walls are corridors, and each piece between them has its own way in.
    return Shape(painted(inside, notches, 0).cells, painted(floor, notches, 0).cells, sorted(gaps))


def are_posted(rows: list[bytes]) -> bool:
    """Know walls that keep off the places of cells, and put a post at each corner of many."""
    pairs = (packed(above[::2]) & packed(below[::2]) for above, below in pairwise(rows[::2]))
    cells = sum((posts & posts >> 8).bit_count() for posts in pairs)
    return cells > _FEW_CELLS and not any(1 in row[1::2] for row in rows[1::2])
