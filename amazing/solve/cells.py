"""Sequences of cells that stay small and quick on a huge maze."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from operator import index
from typing import Any, overload

from ..errors import CellError
from ..model.cell import Cell
from ..model.tiling import Tiling, squares
from ..support.memory import Ints
from .state import stamp


class Cells(Sequence[Cell]):
    """A read-only sequence of `(row, col)`, in which `in` takes constant time."""

    _members: bytearray | None = None

    def __init__(self, indices: Ints, rows: int, cols: int) -> None:
        """Take each cell as `row * cols + col`."""
        self._indices: Ints = array("i", list(indices))
        rows, cols = index(rows), index(cols)
        if min(rows, cols) < 1 or not all(0 <= each < rows * cols for each in self._indices):
            raise CellError(f"these cells are not all on a grid of {rows}×{cols}")
        self._tiling = squares(rows, cols)

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, at: int) -> Cell: ...
    @overload
    def __getitem__(self, at: slice) -> list[Cell]: ...
    def __getitem__(self, at: int | slice) -> Cell | list[Cell]:
        if isinstance(at, slice):
            return list(map(self._tiling.cell, self._indices[at]))
        return self._tiling.cell(self._indices[at])

    def __iter__(self) -> Iterator[Cell]:
        return map(self._tiling.cell, self._indices)

    def __contains__(self, cell: Any) -> bool:
        if self._members is None:
            self._members = bytearray(self._tiling.count)
            stamp(self._members, self._indices, 0, 1)
        try:
            return bool(self._members[self._tiling.index(cell)])
        except (CellError, TypeError, ValueError):
            return False

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Sequence) else NotImplemented

    def __reduce__(self) -> tuple[object, ...]:
        return cells_at, (array("i", self._indices), self._tiling)

    def __repr__(self) -> str:
        return f"Cells({self[:]})" if len(self) <= 20 else f"<{len(self)} cells>"


def cells_at(indices: Ints, tiling: Tiling) -> Cells:
    """Wrap what one of our own loops found, which needs neither checking nor copying."""
    cells = Cells.__new__(Cells)
    cells._indices, cells._tiling = indices, tiling
    return cells


def indices_of(cells: Iterable[Cell], tiling: Tiling) -> Ints:
    """Return cells as a tiling counts them, refusing any that is off it."""
    if isinstance(cells, Cells) and (cells._tiling is tiling or cells._tiling == tiling):
        return cells._indices
    return array("i", map(tiling.index, cells))
