"""The body of our JSON for grids that are not square: a list of links, each a pair of cells."""

from collections.abc import Iterator
from typing import Any

from ...errors import FormatError
from ...model import Model
from ...model.tiling import Tiling
from ...support.progress import report


def arms_of(links: Any, tiling: Tiling) -> bytearray:
    if not isinstance(links, list):
        raise FormatError('"links" must be a list of pairs of cells')
    arms = bytearray(tiling.count)
    for at, link in enumerate(links):
        match link:
            case [[int(), int()] as one, [int(), int()] as another]:
                cell, other = tiling.index(tuple(one)), tiling.index(tuple(another))
            case _:
                raise FormatError(f'entry {at} of "links" is not [[row, col], [row, col]]')
        if (way := tiling.way_between(cell, other)) < 0:
            raise FormatError(
                f'entry {at} of "links" joins {one} and {another}, which share no side'
            )
        arms[cell] |= 1 << way
        arms[other] |= 1 << (tiling.last_way - way)
    return arms


def rows_of(model: Model) -> Iterator[str]:
    """Yield, for each row that has any, the links from its cells to later ones."""
    tiling, start = model.tiling, 0
    for row in range(tiling.rows):
        report("Writing", start, tiling.count)
        cells = range(start, start := start + tiling.row_length(row))
        links = [
            "[[{},{}],[{},{}]]".format(*tiling.cell(cell), *tiling.cell(other))
            for cell in cells
            for way, other in tiling.neighbours(cell).items()
            if other > cell and model.arms[cell] >> way & 1
        ]
        if links:
            yield ",".join(links)
