"""Sequences of cells that stay small and quick on a huge maze."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import overload

from ..support.memory import Ints
from ..tiling import Cell, Tiling
from .state import stamp


class Cells(Sequence[Cell]):
    """A read-only sequence of `(row, col)`, in which `in` takes constant time."""

    def __init__(self, indices: Ints, rows: int, cols: int) -> None:
        self._indices = indices
        self._size = rows, cols
        self._members: bytearray | None = None

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, at: int) -> Cell: ...
    @overload
    def __getitem__(self, at: slice) -> list[Cell]: ...
    def __getitem__(self, at: int | slice) -> Cell | list[Cell]:
        cols = self._size[1]
        if isinstance(at, slice):
            return [divmod(index, cols) for index in self._indices[at]]
        return divmod(self._indices[at], cols)

    def __iter__(self) -> Iterator[Cell]:
        cols = self._size[1]
        return (divmod(index, cols) for index in self._indices)

    def __contains__(self, cell: object) -> bool:
        rows, cols = self._size
        if self._members is None:
            self._members = bytearray(rows * cols)
            stamp(self._members, self._indices, 0, 1)
        match cell:
            case (int(row), int(col)) if 0 <= row < rows and 0 <= col < cols:
                return bool(self._members[row * cols + col])
        return False

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Sequence) else NotImplemented

    def __reduce__(self) -> tuple[object, ...]:
        return Cells, (array("i", self._indices), *self._size)

    def __repr__(self) -> str:
        return f"Cells({self[:]})" if len(self) <= 20 else f"<{len(self)} cells>"


def indices_of(cells: Iterable[Cell], tiling: Tiling) -> Ints:
    """Return cells as a tiling counts them, refusing any that is off it."""
    if isinstance(cells, Cells) and cells._size == (tiling.rows, tiling.cols):
        return cells._indices
    return array("i", map(tiling.index, cells))
