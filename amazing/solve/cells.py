"""Sequences of cells that stay small and quick on a huge maze."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from operator import index
from typing import Any, overload

from ..errors import CellError
from ..support.memory import Ints
from ..tiling import Cell, Tiling, check_size
from .state import stamp


class Cells(Sequence[Cell]):
    """A read-only sequence of `(row, col)`, in which `in` takes constant time."""

    _members: bytearray | None = None

    def __init__(self, indices: Ints, rows: int, cols: int) -> None:
        """Take each cell as `row * cols + col`."""
        self._indices: Ints = array("i", list(indices))
        self._size = rows, cols = index(rows), index(cols)
        check_size(rows, cols)
        if min(rows, cols) < 1 or not all(0 <= each < rows * cols for each in self._indices):
            raise CellError(f"these cells are not all on a grid of {rows}×{cols}")

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, at: int) -> Cell: ...
    @overload
    def __getitem__(self, at: slice) -> list[Cell]: ...
    def __getitem__(self, at: int | slice) -> Cell | list[Cell]:
        cols = self._size[1]
        if isinstance(at, slice):
            return [divmod(each, cols) for each in self._indices[at]]
        return divmod(self._indices[at], cols)

    def __iter__(self) -> Iterator[Cell]:
        cols = self._size[1]
        return (divmod(each, cols) for each in self._indices)

    def __contains__(self, cell: Any) -> bool:
        rows, cols = self._size
        if self._members is None:
            self._members = bytearray(rows * cols)
            stamp(self._members, self._indices, 0, 1)
        try:
            row, col = map(index, cell)
        except (TypeError, ValueError):
            return False
        return 0 <= row < rows and 0 <= col < cols and bool(self._members[row * cols + col])

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Sequence) else NotImplemented

    def __reduce__(self) -> tuple[object, ...]:
        return Cells, (array("i", self._indices), *self._size)

    def __repr__(self) -> str:
        return f"Cells({self[:]})" if len(self) <= 20 else f"<{len(self)} cells>"


def cells_at(indices: Ints, tiling: Tiling) -> Cells:
    """Wrap what one of our own loops found, which needs neither checking nor copying."""
    cells = Cells.__new__(Cells)
    cells._indices, cells._size = indices, (tiling.rows, tiling.cols)
    return cells


def indices_of(cells: Iterable[Cell], tiling: Tiling) -> Ints:
    """Return cells as a tiling counts them, refusing any that is off it."""
    if isinstance(cells, Cells) and cells._size == (tiling.rows, tiling.cols):
        return cells._indices
    return array("i", map(tiling.index, cells))
