"""The holes and specks of a mask: filling an outline, and keeping eyes open as it shrinks.

Patches are found by the solvers' flood fill, and grown by shifts. On a million dots, Pillow's
`floodfill` took twice as long, and its `MaxFilter` 30 times.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import compress
from math import sqrt

from ..errors import FormatError, option
from ..model.tiling import Tiling
from ..solve.ends import without_holes
from ..solve.state import stamp
from ..support.bytewise import ZERO, packed
from ..support.memory import Ints
from .mask import Mask, cropped, framed, pieces_of, sampled

# Shares of the drawing's longer side. A gap of twice a reach is closed.
_REACHES = (0.004, 0.01, 0.02, 0.03)
_TOO_WIDE, _WIDEST_LINE = 0.1, 0.06
# Behind a gap lies a room, and not a notch, if it holds this many squares with the gap for a side.
_ROOMY = 3
_LEAST_ROOM, _LEAST_ENCLOSED = 0.01, 0.05  # Shares of the drawing's box.
# In cells: the area of a hole that is worth one, and of a hole that is sure to get one.
_LEAST_EYE, _SURE_EYE = 0.4, 6


def resized(mask: Mask, tiling: Tiling) -> Mask:
    """Scale a mask by area. Lines that are too thin to hold a maze stand for what they enclose."""
    dots_a_cell = mask.tiling.count / tiling.count
    cell = int(sqrt(dots_a_cell))
    is_shrunk = cell >= 2  # Else it may have been typed with about these cells in mind.
    whole = _enclosed(mask) if is_shrunk and _is_thin(mask, cell) else None
    if whole and 2 * whole.area > 3 * mask.area:
        mask = whole
    # By area, a line that is finer than a cell would fall to bits.
    is_fine = dots_a_cell > 1 and _is_thin(mask, max(1, cell // 2))
    cells = bytearray(sampled(mask, tiling, 0 if is_fine else 0.5).cells)
    for hole in holes_of(mask) if is_shrunk else ():
        if _LEAST_EYE <= len(hole) / dots_a_cell < _SURE_EYE:
            cells[_cell_over(hole, mask.tiling, tiling)] = 0
    # A tip can be too fine for any cell, and the shape should still reach all four sides.
    for fine, coarse in zip(mask.tiling.sides().values(), tiling.sides().values(), strict=True):
        if 1 not in cells[coarse]:
            tip = compress(range(mask.tiling.count)[fine], mask.cells[fine])
            cells[_cell_over(tip, mask.tiling, tiling)] = 1
    return Mask(tiling, bytes(cells))


def _cell_over(dots: Iterable[int], fine: Tiling, coarse: Tiling) -> int:
    """Return the cell that holds most of some dots."""
    cells = Counter(
        (row * coarse.rows // fine.rows, col * coarse.cols // fine.cols)
        for row, col in map(fine.cell, dots)
    )
    return coarse.index(cells.most_common(1)[0][0])


def filled(outline: Mask) -> Mask:
    if not (whole := _enclosed(outline)):
        remedy = "close its gaps, or leave the option out"
        raise FormatError(f"{option('fill')} found no closed outline: {remedy}")
    return whole._replace(usual_rows=outline.usual_rows)


def _enclosed(outline: Mask) -> Mask | None:
    """Return all that an outline encloses, across the small gaps that a pen or a scanner leaves."""
    size, box = max(outline.tiling.rows, outline.tiling.cols), outline.tiling.count
    wide = round(_TOO_WIDE * size)
    shape = solid(_padded(outline, wide + 1))
    for reach in sorted({round(share * size) for share in _REACHES} - {0}):
        least = max(_ROOMY * (2 * reach) ** 2, _LEAST_ROOM * box)
        shape = solid(_union(shape, _rooms(shape, reach, least)))
    is_empty = shape.area - outline.area < _LEAST_ENCLOSED * box
    is_line = _is_thin(shape, max(1, round(_WIDEST_LINE * size / 2)))
    is_open = (is_empty and is_line) or _rooms(shape, wide, 0).area > shape.area
    return None if is_open else cropped(shape)


def _rooms(shape: Mask, reach: int, least: float) -> Mask:
    """Return what lies behind the gaps that thickening the lines by `reach` would close."""
    rooms = [hole for hole in holes_of(_grown(shape, reach)) if len(hole) >= least]
    return _grown(painted(Mask(shape.tiling, bytes(len(shape.cells))), rooms, 1), reach)


def _is_thin(shape: Mask, reach: int) -> bool:
    """Say whether most of a shape is in lines no wider than twice `reach`."""
    core = _inverse(_grown(_inverse(_padded(shape, 1)), reach))
    return 2 * _grown(core, reach).area < shape.area


def painted(mask: Mask, patches: Iterable[Ints], value: int) -> Mask:
    cells = bytearray(mask.cells)
    for patch in patches:
        stamp(cells, patch, 0, value)
    return Mask(mask.tiling, bytes(cells))


def solid(mask: Mask) -> Mask:
    """Fill the holes, which are the blank patches that do not reach the edge."""
    return Mask(mask.tiling, without_holes(mask.tiling, mask.cells))


def walled_in(walls: Mask) -> Mask:
    """Return the walls and all that they enclose, across gaps of one or two dots."""
    outside = _grown(_inverse(solid(_grown(_padded(walls, 2), 1))), 1)
    return framed(_inverse(outside), walls.tiling.rows, walls.tiling.cols, 2, 2)


def holes_of(mask: Mask) -> list[Ints]:
    return pieces_of(_inverse(_union(mask, _inverse(solid(mask)))))


def _inverse(mask: Mask) -> Mask:
    return Mask(mask.tiling, mask.cells.translate(ZERO))


def _union(one: Mask, other: Mask) -> Mask:
    cells = packed(one.cells) | packed(other.cells)
    return Mask(one.tiling, cells.to_bytes(one.tiling.count, "little"))


def _padded(mask: Mask, margin: int) -> Mask:
    rows, cols = mask.tiling.rows + 2 * margin, mask.tiling.cols + 2 * margin
    return framed(mask, rows, cols, -margin, -margin)


def _grown(mask: Mask, reach: int) -> Mask:
    """Add each dot that is within `reach` rows and columns of one inside."""
    tiling, cells, _ = _padded(mask, reach)
    every = packed(cells)
    for unit in (8, 8 * tiling.cols):
        done = 0
        while step := min(done + 1, reach - done):
            every |= every << step * unit | every >> step * unit
            done += step
    grown = Mask(tiling, every.to_bytes(tiling.count, "little"))
    return framed(grown, mask.tiling.rows, mask.tiling.cols, reach, reach)
