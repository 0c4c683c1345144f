"""The part of `Maze` that changes it."""

from typing import Self

from ..errors import CellError, OptionError
from ..model.cell import Cell
from ..model.glyphs import CROSSINGS, DOUBLE
from ..model.tiling import ALL_ARMS, square_only
from ..solve import ends
from ..solve.ends import Place
from ..support.rng import Random, seed_or_fresh
from .cells import MazeCells

_GLYPHS = DOUBLE + "".join(CROSSINGS)


class MazeEditing(MazeCells):
    def __setitem__(self, cell: Cell, glyph: str) -> None:
        """Give a cell the arms of a glyph: `maze[row, col] = "╬"`. An end stays an end.

        `"╪"` and `"╫"` make it a crossing, which an end cannot be.
        """
        square_only(self.grid, "a glyph")
        if len(glyph) != 1 or glyph not in _GLYPHS:
            raise OptionError(f"{glyph!r} is not a space or one of {_GLYPHS[1:]}")
        index = self._model.tiling.index((cell[0], cell[1]))
        arms, upper = min(_GLYPHS.index(glyph), ALL_ARMS), CROSSINGS.get(glyph, 0)
        if upper and index in self._model.ends:
            raise CellError(f"{cell[0]},{cell[1]} is an end, which cannot be a crossing")
        if upper or self._model.tiling.is_crossing(index):
            flat = self._model.flattened()
            crossings = bytearray(self._model.tiling.crossings or len(flat.arms))
            flat.arms[index], crossings[index] = arms, upper
            self._model = flat.woven(crossings)
        else:
            self._model.arms[index] = arms
        self._changed()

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

    def _set_link(self, cell: Cell, direction: str, present: bool) -> Cell:
        tiling, (index, way) = self._model.tiling, self._side(cell, direction)
        if way is None or (other := self._beyond(index, way)) is None:
            raise CellError(f"there is no cell {direction} of {cell[0]},{cell[1]}")
        self._set_arm(index, way, present)
        self._set_arm(other, tiling.last_way - way, present)
        return tiling.cell(other)

    def _set_arm(self, index: int, way: int, present: bool) -> None:
        model = self._model
        if not model.tiling.is_crossing(index):
            model.arms[index] = model.arms[index] & ~(1 << way) | bool(present) << way
            self._changed()
        elif not present:
            place = "{},{}".format(*model.tiling.cell(index))
            raise CellError(f"the crossing at {place} needs all its arms: give it another glyph")

    def _changed(self) -> None:
        """Forget what was true only of the maze as it was read or made."""
        self._model.floor = self._model.origin = self._drawing = self._original = None

    def move_ends(
        self, start: Place | None = None, exit: Place | None = None, *, seed: int | None = None
    ) -> None:
        """Move the entrance, or put one exit in place of all, or both. No arms change."""
        start, exit = self._unless_pixel(start), self._unless_pixel(exit)
        ends.move_ends(self._model, start, exit, Random(seed_or_fresh(seed)))
        self._model.origin = None

    def _unless_pixel(self, place: Place | None) -> Place | None:
        if not (self._original and (pixel := ends.pixel_of(place))):
            return place
        if (index := self._original.cell_at(pixel)) is None:
            raise CellError(f"{place} is outside the maze")
        return self._model.tiling.cell(index)

    def remove_edge_exits(self) -> None:
        """Remove arms that point off the grid. A cell that this leaves with one becomes blank."""
        from ..generate.algorithms.roll import remove_edge_exits

        square_only(self.grid, "rolling")
        crossings, flat = self._model.tiling.crossings, self._model.flattened()
        remove_edge_exits(flat)
        # A crossing on the edge has lost an arm, and is a junction from now on.
        kept = zip(crossings, flat.arms, strict=False)
        self._model = flat.woven(bytes(upper * (arms == ALL_ARMS) for upper, arms in kept))
        self._changed()

    def transform(self, operation: str | int = 90, *, corners: bool = False) -> Self:
        """Return a copy rotated clockwise (90, 180, 270; or R, D, L) or flipped (H or V).

        The ends move with their cells, or with `corners` go back to top left and bottom right.
        """
        from ..model.transform import transformed, with_usual_corners

        model = transformed(self._model, str(operation).upper())
        return self._of(with_usual_corners(model) if corners else model)
