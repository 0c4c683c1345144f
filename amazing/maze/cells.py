"""The part of `Maze` that holds it: its size, cells and ends, to look at and to change."""

from collections.abc import Iterable, Iterator
from typing import Self

from ..errors import CellError, OptionError, one_of, option
from ..formats.reading import Reading
from ..glyphs import DOUBLE, HEAVY, LIGHT, MARKS, SOLID, entrance_code, identity_of
from ..grid import Grid
from ..solve import ends
from ..solve.ends import Place
from ..support.rng import Random, seed_or_fresh
from ..tiling import Cell, square_only

_WEIGHTS = {"double": DOUBLE, "heavy": HEAVY, "light": LIGHT}


class MazeCells:
    def _adopt(self, grid: Grid, read: Reading | None = None) -> Self:
        self._grid = grid
        self._reading = read
        self._drawing = read.drawing if read else None
        self._original = read.original if read else None
        self._name: str | None = None
        return self

    @classmethod
    def _of(cls, grid: Grid, read: Reading | None = None) -> Self:
        return cls.__new__(cls)._adopt(grid, read)

    def __repr__(self) -> str:
        return f"<Maze {self.rows}×{self.cols}{'' if self.grid == 'square' else ' ' + self.grid}>"

    def __eq__(self, other: object) -> bool:
        """Mazes are equal when they have the same ends, links and glyphs."""
        if not isinstance(other, MazeCells):
            return NotImplemented
        return identity_of(self._grid) == identity_of(other._grid)

    def copy(self) -> Self:
        """Return a maze that can be changed without changing this one."""
        twin = self._of(self._grid.copy(), self._reading)
        twin._drawing, twin._original, twin._name = self._drawing, self._original, self._name
        return twin

    __copy__ = copy

    @property
    def grid(self) -> str:
        """The kind of cell: `"square"`, `"hex"`, `"triangle"` or `"polar"`."""
        return self._grid.tiling.name

    @property
    def rows(self) -> int:
        """The height, in cells."""
        return self._grid.tiling.rows

    @property
    def cols(self) -> int:
        """The width, in cells."""
        return self._grid.tiling.cols

    @property
    def entrance(self) -> Cell:
        """Where a walk starts."""
        return self._grid.tiling.cell(self._grid.entrance)

    @property
    def exits(self) -> tuple[Cell, ...]:
        """Where a walk may end, in reading order."""
        return tuple(map(self._grid.tiling.cell, self._grid.exits))

    @exits.setter
    def exits(self, cells: Iterable[Cell]) -> None:
        if not (exits := {self._grid.tiling.index(cell, self._grid.floor) for cell in cells}):
            raise OptionError("a maze needs an exit")
        self._grid.exits, self._grid.origin = tuple(sorted(exits)), None

    @property
    def seed(self) -> int | None:
        """The seed of a maze that was generated, or saved as JSON then, and is unchanged since."""
        return self._grid.origin[0] if self._grid.origin else None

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
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self._grid.tiling.row_length(cell[0])

    def __iter__(self) -> Iterator[Cell]:
        """Yield every cell, in reading order."""
        return map(self._grid.tiling.cell, range(self._grid.tiling.count))

    def glyph(self, cell: Cell, weight: str = "double") -> str:
        """Return a cell's glyph in `"double"`, `"heavy"` or `"light"` lines; an end's mark."""
        square_only(self.grid, "a glyph")
        one_of(option("weight"), weight, _WEIGHTS)
        index = self._grid.tiling.index(cell)
        if index == self._grid.entrance:
            return MARKS[entrance_code(self._grid) - SOLID]
        return MARKS[0] if index in self._grid.exits else _WEIGHTS[weight][self._grid.arms[index]]

    def __getitem__(self, cell: Cell) -> str:
        """Return a cell's glyph: `maze[row, col]`."""
        return self.glyph(cell)

    def __setitem__(self, cell: Cell, glyph: str) -> None:
        """Give a cell the arms of a glyph: `maze[row, col] = "╬"`. An end stays an end."""
        square_only(self.grid, "a glyph")
        if len(glyph) != 1 or glyph not in DOUBLE:
            raise OptionError(f"{glyph!r} is not a space or one of {DOUBLE[1:]}")
        self._set_arms(self._grid.tiling.index(cell), DOUBLE.index(glyph))

    def arms(self, cell: Cell) -> str:
        """Return the directions that a cell points in, met or not, in the order `"ENSW"`."""
        index = self._grid.tiling.index(cell)
        return self._grid.tiling.spell_arms(index, self._grid.arms[index])

    def directions(self, cell: Cell) -> str:
        """Return the directions in which one can step from a cell, in the order `"ENSW"`."""
        index = self._grid.tiling.index(cell)
        return self._grid.tiling.spell_arms(index, self._grid.links_at(index))

    def neighbour(self, cell: Cell, direction: str) -> Cell | None:
        """Return the next cell in a direction, linked or not; None at the edge."""
        index, way = self._side(cell, direction)
        other = None if way is None else self._grid.tiling.neighbours(index).get(way)
        return None if other is None else self._grid.tiling.cell(other)

    def step(self, cell: Cell, direction: str) -> Cell | None:
        """Return the cell that a step leads to; None where there is no link."""
        index, way = self._side(cell, direction)
        is_linked = way is not None and self._grid.links_at(index) >> way & 1
        return self.neighbour(cell, direction) if is_linked else None

    def set_arm(self, cell: Cell, direction: str, present: bool = True) -> None:
        """Add or remove one arm of one cell. Only squares have decoys: elsewhere it is a link."""
        if self.grid != "square":
            self._set_link(cell, direction, present)
        else:
            index, way = self._side(cell, direction)
            self._set_arm(index, way or 0, present)

    def link(self, cell: Cell, direction: str) -> Cell:
        """Draw a passage to the next cell, by adding both arms, and return that cell."""
        return self._set_link(cell, direction, True)

    def _side(self, cell: Cell, direction: str) -> tuple[int, int | None]:
        tiling = self._grid.tiling
        one_of(option("direction"), direction, tiling.directions)
        return (index := tiling.index(cell)), tiling.way_named(index, direction)

    def _set_link(self, cell: Cell, direction: str, present: bool) -> Cell:
        tiling, (index, way) = self._grid.tiling, self._side(cell, direction)
        if way is None or way not in tiling.neighbours(index):
            raise CellError(f"there is no cell {direction} of {cell[0]},{cell[1]}")
        self._set_arm(index, way, present)
        self._set_arm(other := tiling.beside(index, way), tiling.last_way - way, present)
        return tiling.cell(other)

    def _set_arm(self, index: int, way: int, present: bool) -> None:
        self._set_arms(index, self._grid.arms[index] & ~(1 << way) | bool(present) << way)

    def _set_arms(self, index: int, arms: int) -> None:
        self._grid.arms[index] = arms
        self._changed()

    def _changed(self) -> None:
        """Forget what was true only of the maze as it was read or made."""
        self._grid.floor = self._grid.origin = self._drawing = self._original = None

    def move_ends(
        self, start: Place | None = None, exit: Place | None = None, *, seed: int | None = None
    ) -> None:
        """Move the entrance, or put one exit in place of all, or both. No arms change."""
        start, exit = self._unless_pixel(start), self._unless_pixel(exit)
        ends.move_ends(self._grid, start, exit, Random(seed_or_fresh(seed)))
        self._grid.origin = None

    def _unless_pixel(self, place: Place | None) -> Place | None:
        if not (self._original and (pixel := ends.pixel_of(place))):
            return place
        if (index := self._original.cell_at(pixel)) is None:
            raise CellError(f"{place} is outside the maze")
        return self._grid.tiling.cell(index)

    def remove_edge_exits(self) -> None:
        """Remove arms that point off the grid. A cell that this leaves with one becomes blank."""
        from ..generate.algorithms.roll import remove_edge_exits

        square_only(self.grid, "rolling")
        remove_edge_exits(self._grid)
        self._changed()

    def transform(self, operation: str | int = 90, *, corners: bool = False) -> Self:
        """Return a copy rotated clockwise (90, 180, 270; or R, D, L) or flipped (H or V).

        The ends move with their cells, or with `corners` go back to top left and bottom right.
        """
        from ..transform import reset_corners, transformed

        grid = transformed(self._grid, str(operation).upper())
        if corners:
            reset_corners(grid)
        return self._of(grid)
