"""The lines and polygons of a picture, and merging a grid's arms into straight lines.

Lengths are in tenths of a cell, from the maze's top left corner, so most are small integers.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ...grid import Grid
from ...support.progress import report
from ...tiling import ABOVE_ARMS, Bytes, E, N, S, Tiling, W, packed, tabulate

UNIT = 10
CENTRE = UNIT // 2
_DECOY = 2  # So short that a wide gap shows it to lead nowhere.

Run = tuple[float, float, float, float]
Point = tuple[float, float]


class Lines(NamedTuple):
    """Level and upright lines, to be iterated once. A round one of no length is a dot."""

    role: str
    width: float
    runs: Iterable[Run]
    round: bool = True


class Polygon(NamedTuple):
    role: str
    points: list[Point]


def centre_of(grid: Grid, cell: int) -> Point:
    row, col = grid.tiling.cell(cell)
    return col * UNIT + CENTRE, row * UNIT + CENTRE


def straight_runs(arms: Bytes, linked: Bytes, tiling: Tiling, origin: int) -> Iterator[Run]:
    """Yield each straight stretch of links as one line, with the decoys at its two ends."""
    rows, cols = tiling.rows, tiling.cols
    both = (packed(arms) | (packed(linked) << ABOVE_ARMS)).to_bytes(len(arms), "little")
    stretch = re.compile(b"L+.|D")
    for onward, back, count in ((E, W, rows), (S, N, cols)):
        kinds = _kinds_along(onward, back)
        for line in range(count):
            cells = both[line * cols : (line + 1) * cols] if onward == E else both[line::cols]
            across = origin + line * UNIT
            for found in stretch.finditer(cells.translate(kinds)):
                first, last = found.start(), found.end() - 1
                start = origin + first * UNIT - (_DECOY if cells[first] & back else 0)
                stop = origin + last * UNIT + (_DECOY if cells[last] & onward else 0)
                yield (
                    (start, across, stop, across) if onward == E else (across, start, across, stop)
                )
            report("Drawing", line + (onward == S) * rows, rows + cols)


@cache
def _kinds_along(onward: int, back: int) -> bytes:
    """Tell cells that link onward (L) from those that merely have an arm on this axis (D)."""
    axis, link = onward | back, onward << ABOVE_ARMS
    return tabulate(lambda cell: ord("L" if cell & link else "D" if cell & axis else " "), 256)
