"""`Maze`: the one public class, a thin front on the rest."""

import os
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import IO, Any, Self, overload

from . import export
from .draw import text as text_drawing
from .draw.highlights import Highlights
from .draw.look import Look
from .errors import CellError, OptionError, one_of
from .formats import files, passages, reader
from .formats.drawing import Reading
from .formats.files import Path
from .generate.recipe import DEFAULT_SCALE, Recipe
from .glyphs import DOUBLE, HEAVY, LIGHT, MARKS, SOLID, codes_of, entrance_code
from .grid import DIRECTIONS, Cell, Grid, check_size, names
from .rng import Random, seed_or_fresh
from .solve import ends, solvers
from .solve.cells import Cells, indices_of
from .solve.ends import Place
from .solve.measures import Measures, measure
from .solve.solvers import Solution

_PLAIN = Look()
_WEIGHTS = {"double": DOUBLE, "heavy": HEAVY, "light": LIGHT}


class Maze:
    """A grid of glyphs whose lines are passages, with an entrance and one or more exits.

    A cell is `(row, col)`, from 0 at the top left, and a direction is `"N"`, `"E"`, `"S"` or
    `"W"`. One can step between two cells where both have the facing arm.

        >>> maze = Maze.parse("█═╗\\n ╔╝\\n ╚█")
        >>> maze.shortest_path().directions
        'EESWSE'
        >>> player = maze.entrance
        >>> while player not in maze.exits:
        ...     player = maze.step(player, maze.shortest_path(player).directions[0])

    Wherever an end is placed, it may be a cell, `"ROW,COL"`, a corner (`"top-left"`…),
    `"centre"`, `"random"`, or `"farthest"` from the other end.
    """

    def __init__(self, rows: int, cols: int) -> None:
        """Make a blank maze, with its ends at top left and bottom right."""
        Recipe(rows, cols).check()
        check_size(rows, cols)
        self._adopt(Grid(cols, bytearray(rows * cols)))

    def _adopt(self, grid: Grid, reading: Reading | None = None) -> Self:
        self._grid = grid
        self._reading = reading
        self._drawing = reading.drawing if reading else None
        self._origin: dict[str, Any] = {}
        return self

    @classmethod
    def _of(cls, grid: Grid, reading: Reading | None = None) -> Self:
        return cls.__new__(cls)._adopt(grid, reading)

    @classmethod
    def _made(cls, recipe: Recipe, seed: int | None, trail: "array[int] | None" = None) -> Self:
        from .generate.make import make

        seed = seed_or_fresh(seed)
        maze = cls._of(make(recipe, seed, trail))
        maze._origin = {"seed": seed, "options": recipe.options()}
        return maze

    @classmethod
    def generate(
        cls,
        rows: int | None = None,
        cols: int | None = None,
        *,
        algorithm: str = "roll",
        scale: float | None = None,
        ensure_traversable: bool = False,
        difficulty: float | None = None,
        braid: float = 0,
        start: Place | None = None,
        exit: Place | None = None,
        mask: Path | Sequence[str] | None = None,
        shape: str | None = None,
        text: str | None = None,
        seed: int | None = None,
    ) -> Self:
        """Make a maze, as mazemaker does. The same arguments and seed give the same maze.

        Args:
            rows, cols: 25 each by default. A mask or text keeps its proportions if one is left out.
            algorithm: `"roll"`, or one that carves a perfect maze: `"backtracker"`, `"prim"`,
                `"kruskal"`, `"wilson"` or `"hunt-and-kill"`.
            scale: In a roll, the weight of glyphs with three or four arms; 7 by default.
            ensure_traversable: Roll again, or repair, until there is a path.
            difficulty: The path's length over the least possible. `DifficultyError` if it
                cannot be made.
            braid: The share of dead ends to open into loops.
            start, exit: The ends; by default the first cell and the last.
            mask: The path of a text file or picture, or a list of lines, whose marked places are
                the cells.
            shape: `"heart"`, `"circle"`, `"star"`, `"diamond"` or `"ring"`.
            text: A word to shape the maze as; `rows` is then the height of its letters.
        """
        lines = load_mask(mask) if isinstance(mask, str | os.PathLike) else mask
        recipe = Recipe(
            rows, cols, algorithm, scale, ensure_traversable, difficulty, braid, start, exit,
            lines, shape, text,
        )  # fmt: skip
        return cls._made(recipe, seed)

    @classmethod
    def roll(
        cls, rows: int, cols: int, *, scale: float = DEFAULT_SCALE, seed: int | None = None
    ) -> Self:
        """Roll weighted glyphs and no more; `generate` follows this with `remove_edge_exits`."""
        from .generate.make import raw_roll

        recipe = Recipe(rows, cols, scale=scale)
        return cls._of(raw_roll(recipe, seed_or_fresh(seed)))

    @classmethod
    def load(
        cls,
        source: Path | IO[Any],
        format: str | None = None,
        *,
        start: Place | None = None,
        exit: Place | None = None,
        seed: int | None = None,
    ) -> Self:
        """Read a file or a stream; see `parse`. A file that cannot be opened raises `OSError`."""
        with files.naming(source):
            return cls.parse(files.read(source), format, start=start, exit=exit, seed=seed)

    @classmethod
    def parse(
        cls,
        data: str | bytes | bytearray,
        format: str | None = None,
        *,
        start: Place | None = None,
        exit: Place | None = None,
        seed: int | None = None,
    ) -> Self:
        """Read a maze, or raise `FormatError`.

        The content tells the format, unless that is given: `"maze"`, `"walls"`, `"underscores"`,
        `"blocks"`, `"movingai"`, `"picture"` or `"json"`. `start` and `exit` override the marks,
        and `seed` fixes one that is `"random"`.
        """
        if isinstance(data, str):
            data = data.encode(errors="replace")
        reading = reader.read(data, format, start is not None, exit is not None)
        maze = cls._of(reading.grid, reading)
        if start is not None or exit is not None:
            maze.move_ends(start, exit, seed=seed)
        return maze

    @overload
    def save(
        self, target: Path | None = None, format: str | None = None, *, look: Look = ...,
        path: Iterable[Cell] | None = None, red: Iterable[Cell] = (), blue: Iterable[Cell] = (),
    ) -> str: ...  # fmt: skip
    @overload
    def save(
        self, target: IO[Any], format: str | None = None, *, look: Look = ...,
        path: Iterable[Cell] | None = None, red: Iterable[Cell] = (), blue: Iterable[Cell] = (),
    ) -> None: ...  # fmt: skip
    def save(
        self,
        target: Path | IO[Any] | None = None,
        format: str | None = None,
        *,
        look: Look = _PLAIN,
        path: Iterable[Cell] | None = None,
        red: Iterable[Cell] = (),
        blue: Iterable[Cell] = (),
    ) -> str | None:
        """Write to a stream, or to a file, whole or not at all, and return the file's name.

        With no target the file is a new temporary one. The format is `"maze"`, `"walls"`,
        `"ascii"`, `"blocks"`, `"json"`, `"html"`, `"svg"`, `"png"` or `"pdf"`: by default the one
        that the extension names, else maze. Highlights are as for `render`.
        """
        name = os.fspath(target) if isinstance(target, str | os.PathLike) else None
        format = export.choose_format(format, name, look)
        chunks = exported(self, format, highlights_of(self, path, red, blue), look)
        if target is None:
            return files.write_temporary(f".{format}", chunks)
        if isinstance(target, str | os.PathLike):
            files.write_whole(target, chunks)
            return name
        is_text = hasattr(target, "encoding")
        if is_text and format in export.BINARY:
            raise OptionError(f"{format} needs a binary stream")
        for chunk in chunks:
            target.write(chunk.decode() if is_text else chunk)
        return None

    def render(
        self,
        path: Iterable[Cell] = (),
        *,
        red: Iterable[Cell] = (),
        blue: Iterable[Cell] = (),
        style: str = "ansi",
    ) -> str:
        """Return the maze with a path in green, over cells in red, over cells in blue.

        The style is `"ansi"`, `"html"` (spans) or `"plain"` (heavy glyphs, and light for blue).
        A maze that was read from a drawing of walls or blocks is shown on that drawing.
        """
        return "".join(rendered(self, highlights_of(self, path, red, blue), style))

    def __str__(self) -> str:
        """The maze's glyphs, a line a row, without a final newline."""
        return "".join(passages.write(self._grid))[:-1]

    def __repr__(self) -> str:
        return f"<Maze {self.rows}×{self.cols}>"

    def __eq__(self, other: object) -> bool:
        """Mazes are equal when they have the same ends, links and glyphs."""
        if not isinstance(other, Maze):
            return NotImplemented
        return self._identity() == other._identity()

    def _identity(self) -> object:
        grid = self._grid.copy()
        grid.shaded = False
        return grid.cols, grid.ends, grid.links_at(grid.entrance), codes_of(grid)

    def copy(self) -> Self:
        """Return a maze that can be changed without changing this one."""
        twin = self._of(self._grid.copy(), self._reading)
        twin._drawing, twin._origin = self._drawing, self._origin
        return twin

    __copy__ = copy

    @property
    def rows(self) -> int:
        """The height, in cells."""
        return self._grid.rows

    @property
    def cols(self) -> int:
        """The width, in cells."""
        return self._grid.cols

    @property
    def entrance(self) -> Cell:
        """Where a walk starts."""
        return self._grid.cell(self._grid.entrance)

    @property
    def exits(self) -> tuple[Cell, ...]:
        """Where a walk may end, in reading order."""
        return tuple(map(self._grid.cell, self._grid.exits))

    @exits.setter
    def exits(self, cells: Iterable[Cell]) -> None:
        if not (exits := {self._grid.end_index(cell) for cell in cells}):
            raise OptionError("a maze needs an exit")
        self._grid.exits, self._origin = tuple(sorted(exits)), {}

    @property
    def seed(self) -> int | None:
        """The seed of a maze that was generated and has not been changed since."""
        return self._origin.get("seed")

    @property
    def format(self) -> str | None:
        """The format that the maze was read from, if it was read."""
        return self._reading.format if self._reading else None

    @property
    def note(self) -> str | None:
        """What had to be guessed about the ends when the maze was read."""
        return self._reading.note if self._reading else None

    def __contains__(self, cell: Cell) -> bool:
        """Say whether a cell is on the grid."""
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def __iter__(self) -> Iterator[Cell]:
        """Yield every cell, in reading order."""
        return product(range(self.rows), range(self.cols))

    def glyph(self, cell: Cell, weight: str = "double") -> str:
        """Return a cell's glyph in `"double"`, `"heavy"` or `"light"` lines; an end's mark."""
        one_of("the weight", weight, tuple(_WEIGHTS))
        index = self._grid.index(cell)
        if index == self._grid.entrance:
            return MARKS[entrance_code(self._grid) - SOLID]
        return MARKS[0] if index in self._grid.exits else _WEIGHTS[weight][self._grid.arms[index]]

    def __getitem__(self, cell: Cell) -> str:
        """Return a cell's glyph: `maze[row, col]`."""
        return self.glyph(cell)

    def __setitem__(self, cell: Cell, glyph: str) -> None:
        """Give a cell the arms of a glyph: `maze[row, col] = "╬"`. An end stays an end."""
        if len(glyph) != 1 or glyph not in DOUBLE:
            raise OptionError(f"{glyph!r} is not a space or one of {DOUBLE[1:]}")
        self._set_arms(self._grid.index(cell), DOUBLE.index(glyph))

    def arms(self, cell: Cell) -> str:
        """Return the directions that a cell points in, met or not, in the order `"ENSW"`."""
        return names(self._grid.arms[self._grid.index(cell)])

    def directions(self, cell: Cell) -> str:
        """Return the directions in which one can step from a cell, in the order `"ENSW"`."""
        return names(self._grid.links_at(self._grid.index(cell)))

    def neighbour(self, cell: Cell, direction: str) -> Cell | None:
        """Return the next cell in a direction, linked or not; None at the edge."""
        other = self._grid.neighbours(self._grid.index(cell)).get(_way(direction))
        return None if other is None else self._grid.cell(other)

    def step(self, cell: Cell, direction: str) -> Cell | None:
        """Return the cell that a step leads to; None where there is no link."""
        other = self.neighbour(cell, direction)
        return other if direction in self.directions(cell) else None

    def set_arm(self, cell: Cell, direction: str, present: bool = True) -> None:
        """Add or remove one arm of one cell."""
        index, arm = self._grid.index(cell), 1 << _way(direction)
        self._set_arms(index, self._grid.arms[index] & ~arm | arm * present)

    def link(self, cell: Cell, direction: str) -> Cell:
        """Draw a passage to the next cell, by adding both arms, and return that cell."""
        other = self.neighbour(cell, direction)
        if other is None:
            raise CellError(f"there is no cell {direction} of {cell[0]},{cell[1]}")
        self.set_arm(cell, direction)
        self.set_arm(other, DIRECTIONS[3 - _way(direction)])
        return other

    def _set_arms(self, index: int, arms: int) -> None:
        self._grid.arms[index] = arms
        self._changed()

    def _changed(self) -> None:
        """Forget what was true only of the maze as it was read or made."""
        self._grid.floor, self._drawing, self._origin = None, None, {}

    def move_ends(
        self, start: Place | None = None, exit: Place | None = None, *, seed: int | None = None
    ) -> None:
        """Move the entrance, or put one exit in place of all, or both. No arms change."""
        ends.move_ends(self._grid, start, exit, Random(seed_or_fresh(seed)))
        self._origin = {}

    def remove_edge_exits(self) -> None:
        """Remove arms that point off the grid. A cell that this leaves with one becomes blank."""
        from .generate.make import remove_edge_exits

        remove_edge_exits(self._grid)
        self._changed()

    def transform(self, operation: str | int = 90, *, corners: bool = False) -> Self:
        """Return a copy rotated clockwise (90, 180, 270; or R, D, L) or flipped (H or V).

        The ends move with their cells, or with `corners` go back to top left and bottom right.
        """
        from .transform import reset_corners, transformed

        grid = transformed(self._grid, str(operation).upper())
        if corners:
            reset_corners(grid)
        return self._of(grid)

    def shortest_path(self, start: Cell | None = None) -> Solution:
        """Search breadth first for the nearest exit, from the entrance or another cell."""
        grid = self._grid
        if start is not None:
            grid = grid.copy()
            grid.entrance = grid.index(start)
        return solvers.shortest_path(grid)

    def depth_first(self, seed: int | None = None) -> Solution:
        """Search depth first, trying E, N, S and W, or a random order that a seed fixes."""
        return solvers.depth_first(self._grid, seed)

    def follow_wall(self, left: bool = False) -> Solution:
        """Keep one hand on the wall. With an end away from the border this can miss a path."""
        return solvers.follow_wall(self._grid, left)

    @property
    def traversable(self) -> bool:
        """Whether there is a path."""
        return bool(self.shortest_path())

    @property
    def difficulty(self) -> float | None:
        """The path's length over the least possible, to a tenth; None without a path."""
        return self.shortest_path().difficulty

    def coverage(self) -> Cells:
        """Return the cells that can be reached from the entrance, nearest first."""
        grid = self._grid
        return Cells(solvers.reachable(grid.arms, grid.cols, grid.entrance), grid.rows, grid.cols)

    def measures(self) -> Measures:
        """Return the figures that say why the maze is easy or hard."""
        return measure(self._grid)


def _way(direction: str) -> int:
    one_of("a direction", direction, tuple(DIRECTIONS))
    return DIRECTIONS.index(direction)


# What follows is for the commands, which stream and replay what the class returns whole.


def grid_of(maze: Maze) -> Grid:
    return maze._grid


def made(recipe: Recipe, seed: int | None, trail: "array[int] | None" = None) -> Maze:
    return Maze._made(recipe, seed, trail)


def highlights_of(
    maze: Maze, path: Iterable[Cell] | None, red: Iterable[Cell] = (), blue: Iterable[Cell] = ()
) -> Highlights:
    grid = maze._grid
    green = None if path is None else indices_of(path, grid)
    return Highlights(green, indices_of(red, grid), indices_of(blue, grid))


def exported(maze: Maze, format: str, highlights: Highlights, look: Look) -> Iterable[bytes]:
    return export.export(maze._grid, format, highlights, look, maze._origin)


def rendered(maze: Maze, highlights: Highlights, style: str) -> Iterable[str]:
    one_of("the style", style, text_drawing.STYLES)
    if maze._drawing is None:
        return text_drawing.render(maze._grid, highlights, style)
    from .draw import overlay

    return overlay.render(maze._drawing, maze._grid, highlights, style)


def load_mask(source: Path | IO[Any]) -> list[str]:
    from .formats.detect import read_mask

    with files.naming(source):
        return read_mask(files.read(source))
