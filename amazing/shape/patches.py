"""The patches that a mask is made of, and the holes in it. All is done a run of cells at a time."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..model.tiling import Tiling
from ..support.bytewise import packed
from .mask import Mask

_NOT = b"\1".ljust(256, b"\0")
_MOST_RUNS = 200_000


class Run(NamedTuple):
    row: int
    start: int
    stop: int


class Patch(NamedTuple):
    """Cells that touch side to side. The box round them stops short of `right` and `bottom`."""

    runs: list[Run]
    area: int
    left: int
    top: int
    right: int
    bottom: int

    @property
    def length(self) -> int:
        return max(self.right - self.left, self.bottom - self.top)


def is_grainy(mask: Mask) -> bool:
    """Say whether a mask is in so many pieces that finding its patches would be slow."""
    return mask.cells.count(b"\0\1") > _MOST_RUNS


def patches(mask: Mask) -> list[Patch]:
    runs = [
        Run(row, *found.span())
        for row, line in enumerate(mask.tiling.lines(mask.cells))
        for found in re.finditer(b"\1+", line)
    ]
    touching: list[list[int]] = [[] for _ in runs]
    above = 0
    for at, (row, start, stop) in enumerate(runs):
        while (runs[above].row, runs[above].stop) <= (row - 1, start):
            above += 1
        other = above
        while runs[other].row < row and runs[other].start < stop:
            touching[at].append(other)
            touching[other].append(at)
            other += 1
    return [_patch([runs[at] for at in sorted(group)]) for group in _groups(touching)]


def _groups(touching: list[list[int]]) -> Iterator[list[int]]:
    seen = set[int]()
    for first in range(len(touching)):
        if first not in seen:
            seen.add(first)
            group = [first]
            for member in group:
                group += [other for other in touching[member] if other not in seen]
                seen.update(touching[member])
            yield group


def _patch(runs: list[Run]) -> Patch:
    rows, starts, stops = zip(*runs, strict=True)
    return Patch(runs, sum(stops) - sum(starts), min(starts), rows[0], max(stops), rows[-1] + 1)


def holes(mask: Mask) -> list[Patch]:
    """Return the blank patches that do not reach the edge."""
    rows, cols = mask.tiling.rows, mask.tiling.cols
    blanks = patches(inverse(mask))
    return [
        each
        for each in blanks
        if each.left and each.top and each.right < cols and each.bottom < rows
    ]


def painted(mask: Mask, some: Iterable[Patch], inside: bool) -> Mask:
    cells, cols = bytearray(mask.cells), mask.tiling.cols
    for patch in some:
        for row, start, stop in patch.runs:
            cells[row * cols + start : row * cols + stop] = bytes([inside]) * (stop - start)
    return Mask(mask.tiling, cells)


def blank(tiling: Tiling) -> Mask:
    return Mask(tiling, bytes(tiling.count))


def solid(mask: Mask) -> Mask:
    return painted(mask, holes(mask), True)


def inverse(mask: Mask) -> Mask:
    return Mask(mask.tiling, mask.cells.translate(_NOT))


def union(one: Mask, other: Mask) -> Mask:
    cells = packed(one.cells) | packed(other.cells)
    return Mask(one.tiling, cells.to_bytes(one.tiling.count, "little"))


def without(one: Mask, other: Mask) -> Mask:
    return inverse(union(inverse(one), other))


def padded(mask: Mask, margin: int) -> Mask:
    tiling = Tiling(mask.tiling.rows + 2 * margin, mask.tiling.cols + 2 * margin)
    edge = bytes(margin * tiling.cols + margin)
    return Mask(tiling, edge + bytes(2 * margin).join(mask.tiling.lines(mask.cells)) + edge)


def grown(mask: Mask, reach: int) -> Mask:
    """Add each cell that is within `reach` rows and columns of one inside."""
    tiling, cells = padded(mask, reach)
    every = packed(cells)
    for unit in (8, 8 * tiling.cols):
        done = 0
        while step := min(done + 1, reach - done):
            every |= every << step * unit | every >> step * unit
            done += step
    lines = tiling.lines(every.to_bytes(tiling.count, "little"))[reach : tiling.rows - reach]
    return Mask(mask.tiling, b"".join(line[reach : tiling.cols - reach] for line in lines))


def shrunk(mask: Mask, reach: int) -> Mask:
    return inverse(grown(inverse(mask), reach))


def thick(mask: Mask, reach: int) -> Mask:
    """Leave out the lines that are no wider than twice `reach`."""
    return grown(shrunk(mask, reach), reach)
