"""Masks: which cells of a tiling belong to a shape."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, compress, pairwise
from typing import NamedTuple

from ..errors import OptionError
from ..model.tiling import Tiling, squares
from ..solve.breadth_first import nearest_of, search, spread, steps_from
from ..solve.regions import Groups, part_regions
from ..support.memory import Ints, ints, zeros

_CHARACTERS = bytes.maketrans(b"\0\1", b" #")
_RUN = re.compile(b"\1+")


class Mask(NamedTuple):
    """A byte a cell, 1 inside the shape. Before it is fitted to a grid, its cells are *dots*.

    A picture with too many dots to make a cell of each has `usual_rows`.
    """

    tiling: Tiling
    cells: bytes
    usual_rows: int | None = None

    @property
    def area(self) -> int:
        return self.cells.count(1)

    def lines(self) -> list[str]:
        return [line.decode() for line in self.tiling.lines(self.cells.translate(_CHARACTERS))]


def mask_of_lines(lines: Sequence[str]) -> Mask:
    """Take every character that is not blank as a dot."""
    tiling = squares(len(lines), max(map(len, lines), default=0))
    inside = {ord(each): "\0" if each.isspace() else "\1" for each in set().union(*lines)}
    cells = "".join(line.translate(inside).ljust(tiling.cols, "\0") for line in lines)
    mask = cropped(Mask(tiling, cells.encode()))
    if len(set(mask.lines())) == 1 < len({line.strip() for line in lines} - {""}):
        # Some write a dot for what is outside, and some for a cell.
        raise OptionError("the mask's rows differ, but not in their blanks: put spaces outside it")
    return mask


def cropped(mask: Mask) -> Mask:
    """Remove blank margins."""
    tiling, cells = mask.tiling, mask.cells
    if 1 not in cells:
        raise OptionError("the mask has no cells")
    top, bottom = cells.find(1) // tiling.cols, cells.rfind(1) // tiling.cols + 1
    lines = [line for line in tiling.lines(cells) if 1 in line]
    left, right = min(line.find(1) for line in lines), max(line.rfind(1) for line in lines) + 1
    return framed(mask, bottom - top, right - left, top, left)


def framed(mask: Mask, rows: int, cols: int, top: int, left: int) -> Mask:
    """Return so many rows and columns, from a corner that may lie above or left of the mask."""
    lines = [b""] * -top + mask.tiling.lines(mask.cells)[max(0, top) :]
    margin, left = bytes(max(0, -left)), max(0, left)
    cells = b"".join((margin + line[left:])[:cols].ljust(cols, b"\0") for line in lines[:rows])
    return mask._replace(tiling=Tiling(rows, cols), cells=cells.ljust(rows * cols, b"\0"))


def sampled(mask: Mask, tiling: Tiling, share: float = 0.5) -> Mask:
    """Lay a tiling over a mask, and take each cell that has some dots, and that share, inside."""
    if tiling == mask.tiling:
        return mask
    high, wide, across = mask.tiling.rows, mask.tiling.cols, tiling.pitch[0]

    @cache  # Where a mask is enlarged, many rows are alike.
    def row_of(top: int, bottom: int, left: float) -> bytes:
        band = mask.cells[top * wide : bottom * wide]
        before = [0, *accumulate(band[x::wide].count(1) for x in range(wide))]
        edges = [(left + col * across) * wide / tiling.size()[0] for col in range(tiling.cols + 1)]
        return bytes(
            before[stop] - before[start] >= max(1, share * (stop - start) * (bottom - top))
            for start, stop in _spans(edges)
        )

    bands = _spans([row * high / tiling.rows for row in range(tiling.rows + 1)])
    lefts = (tiling.centre(first)[0] - across / 2 for first in range(0, tiling.area, tiling.cols))
    return Mask(
        tiling, b"".join(row_of(*band, left) for band, left in zip(bands, lefts, strict=True))
    )


def _spans(edges: list[float]) -> Iterator[tuple[int, int]]:
    """Yield the dots between each two edges; where those are close, the one dot midway."""
    for start, stop in pairwise(edges):
        middle = int((start + stop) / 2)
        yield (round(start), round(stop)) if stop - start > 1.001 else (middle, middle + 1)


def pieces_of(mask: Mask) -> list[Ints]:
    """Return the cells of each piece."""
    tiling, cells, _ = mask
    room, notes, queue = tiling.room(cells), zeros(tiling.count), ints(tiling.count + 1)
    pieces: list[Ints] = []
    for row in range(0, tiling.count, tiling.cols):
        # Cells that stand side by side are in one piece, so only the first of a run is looked at.
        for run in _RUN.finditer(cells, row, row + tiling.cols):
            if not notes[run.start()]:
                queue[0] = run.start()
                size = search(room, notes, tiling, queue, 1)
                pieces.append(queue[:size])
                queue = queue[size:]
    return pieces


def bridged(mask: Mask) -> Mask:
    """Join a mask's pieces by the shortest bridges: a minimum spanning tree of the gaps."""
    if len(pieces := pieces_of(mask)) == 1:
        return mask
    tiling, everywhere = mask.tiling, mask.tiling.room()
    shores = [*compress(range(tiling.count), tiling.outer_sides(mask.cells))]
    nearest = nearest_of(tiling.room(mask.cells), tiling, [piece[0] for piece in pieces])
    spread(everywhere, tiling, shores, nearest, 0)
    depths = steps_from(everywhere, tiling, shores)[1]
    gaps = part_regions(everywhere, tiling, nearest, depths)
    gaps.sort(key=lambda pair: depths[pair[0]] + depths[pair[1]])
    cells, joined = bytearray(mask.cells), Groups(len(pieces) + 1)
    for gap in gaps:
        for cell in gap if joined.merge(nearest[gap[0]], nearest[gap[1]]) else ():
            while depths[cell]:
                cells[cell] = 1
                cell = min(tiling.toward(cell, everywhere[cell]), key=depths.__getitem__)
    return Mask(tiling, bytes(cells))
