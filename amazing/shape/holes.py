"""Small holes, such as eyes, which shrinking a mask would close."""

from collections import Counter

from ..errors import option, warn
from ..model.tiling import Tiling
from .mask import Mask, scaled
from .patches import Patch, holes, is_grainy, padded, painted, shrunk

# A hole is worth a cell if it has this much of a cell's area, and covers this much of some one.
_LEAST_AREA, _LEAST_COVER = 0.5, 0.25
# One that is left closed is worth a warning if it has this many cells' area, and few fellows.
_MISSED, _FEW = 1.5, 6
_ZOOMS = (1.25, 1.5, 2, 2.5, 3)

Cover = dict[int, float]  # The share of each cell that a hole takes.


def scaled_with_holes(mask: Mask, tiling: Tiling, may_open: bool) -> Mask:
    """Scale a mask. If that closes a hole, open them all by area, or else only say so."""
    small = scaled(mask, tiling)
    if tiling.rows >= mask.tiling.rows or tiling.cols >= mask.tiling.cols or is_grainy(mask):
        return small
    cell = mask.tiling.count / tiling.count
    every = holes(mask)
    large = [hole for hole in every if hole.area >= (_LEAST_AREA if may_open else _MISSED) * cell]
    covers = [_cover(hole, mask.tiling, tiling) for hole in large]
    covers = [cover for cover in covers if max(cover.values()) >= _LEAST_COVER]
    if all(map(_stays_open, covers)):
        return small
    if may_open:
        return _opened(small, scaled(painted(mask, every, True), tiling), covers)
    if len(large) <= _FEW:
        _advise(large, mask.tiling, tiling)
    return small


def _stays_open(cover: Cover) -> bool:
    return 1 in cover.values()


def _cover(hole: Patch, fine: Tiling, coarse: Tiling) -> Cover:
    tops, lefts = _bounds(fine.rows, coarse.rows), _bounds(fine.cols, coarse.cols)
    counts = Counter[tuple[int, int]]()
    for y, start, stop in hole.runs:
        row = ((y + 1) * coarse.rows - 1) // fine.rows
        col = ((start + 1) * coarse.cols - 1) // fine.cols
        while lefts[col] < stop:
            counts[row, col] += min(stop, lefts[col + 1]) - max(start, lefts[col])
            col += 1
    return {
        row * coarse.cols + col: count
        / ((tops[row + 1] - tops[row]) * (lefts[col + 1] - lefts[col]))
        for (row, col), count in counts.items()
    }


def _bounds(fine: int, coarse: int) -> list[int]:
    """Return the first of the lines that `scaled` merges into each, and then their end."""
    return [at * fine // coarse for at in range(coarse + 1)]


def _opened(small: Mask, silhouette: Mask, covers: list[Cover]) -> Mask:
    """Blank the cells that are mostly hole, or else the best one, but none on the outer edge."""
    inner, cells = shrunk(padded(silhouette, 1), 1), bytearray(small.cells)
    for cover in covers:
        enough = min(0.5, max(cover.values()))
        for cell, share in cover.items():
            row, col = small.tiling.cell(cell)
            if share >= enough and inner.cells[inner.tiling.index((row + 1, col + 1))]:
                cells[cell] = 0
    return Mask(small.tiling, cells)


def _advise(some: list[Patch], fine: Tiling, coarse: Tiling) -> None:
    for zoom in _ZOOMS:
        rows = min(round(zoom * coarse.rows), fine.rows)
        cols = min(round(zoom * coarse.cols), fine.cols)
        if all(_stays_open(_cover(hole, fine, Tiling(rows, cols))) for hole in some):
            size = f"{option('rows')} {rows} {option('cols')} {cols}"
            warn(f"a hole in the mask is too small for so few cells: try {size}")
            return
