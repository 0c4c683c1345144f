"""The part of `Maze` that holds it: its size, cells and ends, and walking from cell to cell."""

from collections.abc import Iterable, Iterator
from itertools import compress
from typing import Self

from ..errors import OptionError, one_of, option
from ..formats.reading import Reading
from ..model import Model
from ..model.cell import Cell
from ..model.glyphs import GLYPHS, HEAVY_GLYPHS, LIGHT_GLYPHS, code_at, identity_of
from ..model.tiling import square_only

_WEIGHTS = {"double": GLYPHS, "heavy": HEAVY_GLYPHS, "light": LIGHT_GLYPHS}


class MazeCells:
    def _adopt(self, model: Model, read: Reading | None = None) -> Self:
        self._model = model
        self._reading = read
        self._drawing = read.drawing if read else None
        self._original = read.original if read else None
        self._name: str | None = None
        return self

    @classmethod
    def _of(cls, model: Model, read: Reading | None = None) -> Self:
        return cls.__new__(cls)._adopt(model, read)

    def __repr__(self) -> str:
        return f"<Maze {self.rows}×{self.cols}{'' if self.grid == 'square' else ' ' + self.grid}>"

    def __eq__(self, other: object) -> bool:
        """Mazes are equal when they have the same ends, links and glyphs."""
        if not isinstance(other, MazeCells):
            return NotImplemented
        return identity_of(self._model) == identity_of(other._model)

    def copy(self) -> Self:
        """Return a maze that can be changed without changing this one."""
        twin = self._of(self._model.copy(), self._reading)
        twin._drawing, twin._original, twin._name = self._drawing, self._original, self._name
        return twin

    __copy__ = copy

    @property
    def grid(self) -> str:
        """The kind of cell: `"square"`, `"hex"`, `"triangle"` or `"polar"`."""
        return self._model.tiling.name

    @property
    def rows(self) -> int:
        """The height, in cells."""
        return self._model.tiling.rows

    @property
    def cols(self) -> int:
        """The width, in cells."""
        return self._model.tiling.cols

    @property
    def entrance(self) -> Cell:
        """Where a walk starts."""
        return self._model.tiling.cell(self._model.entrance)

    @property
    def exits(self) -> tuple[Cell, ...]:
        """Where a walk may end, in reading order."""
        return tuple(map(self._model.tiling.cell, self._model.exits))

    @exits.setter
    def exits(self, cells: Iterable[Cell]) -> None:
        if not (exits := {self._model.tiling.end_index(cell, self._model.floor) for cell in cells}):
            raise OptionError("a maze needs an exit")
        self._model.exits, self._model.origin = tuple(sorted(exits)), None

    @property
    def crossings(self) -> tuple[Cell, ...]:
        """Where one passage runs over another. The lower one is the cell `Under(row, col)`."""
        tiling = self._model.tiling
        return tuple(map(tiling.cell, compress(range(tiling.area), tiling.crossings)))

    @property
    def seed(self) -> int | None:
        """The seed of a maze that was generated, or saved as JSON then, and is unchanged since."""
        return self._model.origin[0] if self._model.origin else None

    @property
    def name(self) -> str | None:
        """The name of the file or stream that the maze was loaded from."""
        return self._name

    @property
    def format(self) -> str | None:
        """The format that the maze was read from, if it was read."""
        return self._reading.format if self._reading else None

    @property
    def note(self) -> str | None:
        """What had to be assumed, about the legend or the ends, when the maze was read."""
        return self._reading.note if self._reading else None

    def __contains__(self, cell: Cell) -> bool:
        """Say whether a cell is on the grid."""
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self._model.tiling.row_length(cell[0])

    def __iter__(self) -> Iterator[Cell]:
        """Yield every cell, in reading order."""
        return map(self._model.tiling.cell, range(self._model.tiling.area))

    def glyph(self, cell: Cell, weight: str = "double") -> str:
        """Return a cell's glyph in `"double"`, `"heavy"` or `"light"` lines; an end's mark.

        At a crossing, only the passage that is asked for is heavy.
        """
        square_only(self.grid, "a glyph")
        one_of(option("weight"), weight, _WEIGHTS)
        return _WEIGHTS[weight][code_at(self._model, self._model.tiling.index(cell))]

    def __getitem__(self, cell: Cell) -> str:
        """Return a cell's glyph: `maze[row, col]`."""
        return self.glyph(cell)

    def arms(self, cell: Cell) -> str:
        """Return the directions that a cell points in, met or not, in the order `"ENSW"`."""
        index = self._model.tiling.index(cell)
        return self._model.tiling.spell_arms(index, self._model.arms[index])

    def directions(self, cell: Cell) -> str:
        """Return the directions in which one can step from a cell, in the order `"ENSW"`."""
        index = self._model.tiling.index(cell)
        return self._model.tiling.spell_arms(index, self._model.links_at(index))

    def neighbour(self, cell: Cell, direction: str) -> Cell | None:
        """Return the next `(row, col)` in a direction, linked or not; None at the edge."""
        other = self._beyond(*self._side(cell, direction))
        return None if other is None else self._model.tiling.cell(other)[:]

    def step(self, cell: Cell, direction: str) -> Cell | None:
        """Return the cell that a step leads to; None where there is no link.

        A step beneath a bridge returns an `Under`, from which only that passage leads on.
        """
        tiling, (index, way) = self._model.tiling, self._side(cell, direction)
        if way is None or not self._model.links_at(index) >> way & 1:
            return None
        return tiling.cell(tiling.beside(index, way))

    def _side(self, cell: Cell, direction: str) -> tuple[int, int | None]:
        tiling = self._model.tiling
        one_of(option("direction"), direction, tiling.directions)
        return (index := tiling.index(cell)), tiling.way_named(index, direction)

    def _beyond(self, index: int, way: int | None) -> int | None:
        tiling = self._model.tiling
        return None if way is None else tiling.neighbours(tiling.along(index, way)).get(way)
