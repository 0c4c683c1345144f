"""A scanned maze's cells, and where each of them is in the picture."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike

from .ends import Ends
from .terms import Mask, Points, View

# How far from a cell's middle a place may be, in cells. A mark in a gap is half a cell away.
_NEAR = 0.9


class Chart(Protocol):
    """`east` and `south` say which cells link that way. `width` is that of a corridor."""

    floor: Mask
    east: Mask
    south: Mask
    width: float

    def cell_at(self, place: ArrayLike) -> int | None:
        """Return the cell at a place, unless that is outside the maze."""

    def places(self, cells: Sequence[int]) -> Points:
        """Return the middles of cells."""


class CellChart:
    """A square maze, from a plan whose odd rows and columns are the cells."""

    def __init__(self, places: Points, floor: Mask, openness: float) -> None:
        self.floor = floor[1::2, 1::2]
        self.east, self.south = floor[1::2, 2::2], floor[2::2, 1::2]
        self._places = places
        sides = (np.diff(places[::2, ::2], axis=axis) for axis in (0, 1))
        self.width = openness * min(float(np.median(np.linalg.norm(s, axis=2))) for s in sides)

    def cell_at(self, place: ArrayLike) -> int | None:
        distances = np.linalg.norm(np.subtract(self._places[1::2, 1::2], place), axis=2)
        cell = int(np.where(self.floor, distances, np.inf).argmin())
        row, col = divmod(cell, self.floor.shape[1])
        around = self._places[2 * row : 2 * row + 3, 2 * col : 2 * col + 3]
        sides = np.column_stack([around[1, 2] - around[1, 0], around[2, 1] - around[0, 1]])
        offset = np.linalg.lstsq(sides, np.subtract(place, around[1, 1]))[0]
        return cell if np.abs(offset).max() <= _NEAR else None

    def places(self, cells: Sequence[int]) -> Points:
        return np.asarray(self._places[1::2, 1::2].reshape(-1, 2)[np.asarray(cells, int)])


class Scan(NamedTuple):
    """A maze's cells, those marked as its ends, and those behind gaps."""

    chart: Chart
    entrance: int | None
    exits: list[int]
    gaps: list[int]
    note: str | None


def located(view: View, chart: Chart, ends: Ends, gaps: list[Points]) -> Scan:
    def cells(*places: Points | None) -> list[int]:
        found = (chart.cell_at(view.original(place)) for place in places if place is not None)
        return sorted(cell for cell in found if cell is not None)

    entrance = next(iter(cells(ends.entrance)), None)
    exits = sorted(set(cells(*ends.exits)) - {entrance})
    return Scan(chart, entrance, exits, cells(*gaps), ends.note)
