"""The result that all solvers share, and the sequences of cells in it."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, overload

from ..errors import CellError
from ..model import Model
from ..model.cell import Cell
from ..model.tiling import Tiling
from ..support.memory import Bytemap, Ints, ints
from .state import retrace, stamp, trace_back

_LETTERS = bytes.maketrans(bytes(range(4)), "".join(Tiling.directions).encode())


class Cells(Sequence[Cell]):
    """A read-only sequence of `(row, col)`, small even on a huge maze. `in` is quick."""

    _members: bytearray | None = None

    def __init__(self, indices: Ints, tiling: Tiling) -> None:
        self._indices, self._tiling = indices, tiling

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
        return Cells, (array("i", self._indices), self._tiling)

    def __repr__(self) -> str:
        return f"Cells({self[:]})" if len(self) <= 20 else f"<{len(self)} cells>"


def indices_of(cells: Iterable[Cell], tiling: Tiling) -> Ints:
    """Return cells as a tiling counts them, refusing any that is off it."""
    if isinstance(cells, Cells) and (cells._tiling is tiling or cells._tiling == tiling):
        return cells._indices
    return array("i", map(tiling.index, cells))


class Solution:
    """What a solver found. It is true when the solver reached an exit.

    Attributes:
        solver: Its name, such as `"spa"`.
        exit: The exit reached, or None.
        directions: The path's steps, such as `"SEESS"` or `"NE E SE"`; empty when there is none.
        explored: How many different cells the solver visited.
        lost: Whether it gave up although there is a path, as only the wall follower can.
    """

    lost = False

    # Solvers know nothing of drawing, so `Maze` hands this over.
    _illustrator: "Callable[[Solution], str | None] | None" = None

    def __init__(
        self,
        solver: str,
        model: Model,
        notes: Bytemap,
        end: int,
        explored: int,
        trail: Ints | bytearray,
    ) -> None:
        """Take a search as it ended. A trail of bytes is a walk, one way a step."""
        found, tiling = end in model.exits, model.tiling
        self._tiling, self._entrance = tiling, model.entrance
        self._ways = trace_back(notes, tiling, model.entrance, end if found else model.entrance)
        self._trail = trail if isinstance(trail, bytearray) else Cells(trail, tiling)
        self._least = tiling.distance(model.entrance, end)
        self.solver = solver
        self.exit: Cell | None = tiling.cell(end) if found else None
        self.explored = explored

    def __bool__(self) -> bool:
        return self.exit is not None

    def __iter__(self) -> Iterator[Cell]:
        """Yield the cells of the path, so that a solution can be given wherever a path can."""
        return iter(self.path)

    def __repr__(self) -> str:
        return f"<Solution by {self.solver}: length {self.length}, {self.explored} explored>"

    def _repr_svg_(self) -> str | None:
        return self._illustrator(self) if self._illustrator else None

    @property
    def length(self) -> int | None:
        """The number of steps in the path, or None."""
        return len(self._ways) if self else None

    @property
    def difficulty(self) -> float | None:
        """The length over the least possible, rounded half up to a tenth, or None."""
        length, least = (len(self._ways), self._least) if self._least else (1, 1)
        return (20 * length + least) // (2 * least) / 10 if self else None

    @cached_property
    def directions(self) -> str:
        tiling, ways = self._tiling, self._ways
        if tiling.is_square:
            return ways.translate(_LETTERS).decode()
        return tiling.spell(map(tiling.direction, indices_of(self._walked(ways), tiling), ways))

    @cached_property
    def path(self) -> Cells:
        """The cells from the entrance to the exit, without detours; empty when there is none."""
        return self._walked(self._ways) if self else Cells(ints(0), self._tiling)

    @cached_property
    def trail(self) -> Cells:
        """Every cell visited, in order. A solver that walks repeats those it goes back through."""
        return self._trail if isinstance(self._trail, Cells) else self._walked(self._trail)

    def _walked(self, ways: bytearray) -> Cells:
        cells = ints(len(ways) + 1)
        retrace(ways, self._tiling, self._entrance, cells)
        return Cells(cells, self._tiling)
