"""A cell as users name it."""

from typing import Self

Cell = tuple[int, int]


class Under(tuple[int, int]):
    """The lower passage of the crossing at a cell, whose plain `(row, col)` is the upper one.

    It unpacks as `(row, col)` does but is not equal to it, so a set of cells can hold both.
    """

    __slots__ = ()

    def __new__(cls, row: int, col: int) -> Self:
        return super().__new__(cls, (row, col))

    def __getnewargs__(self) -> Cell:
        return self[0], self[1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Under) and self[:] == other[:]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((*self, -1))

    def __repr__(self) -> str:
        return f"Under({self[0]}, {self[1]})"
