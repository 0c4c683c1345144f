"""`Maze`: the one public class, a thin front on the rest. Here it is made and read."""

import operator
import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import IO, Any, Self

from ..errors import Complain
from ..formats import reading
from ..formats.text.hints import Hints
from ..generate.recipe import DEFAULT_SCALE, Recipe
from ..model import Model
from ..model.tiling import squares
from ..solve import ends
from ..solve.ends import Place
from ..support import files
from ..support.bytewise import Bytes
from ..support.files import Path
from ..support.rng import seed_or_fresh
from .editing import MazeEditing
from .showing import MazeShowing
from .solving import MazeSolving


class Maze(MazeEditing, MazeSolving, MazeShowing):
    """A grid of glyphs whose lines are passages, with an entrance and one or more exits.

    A cell is `(row, col)`, from 0 at the top left, and a direction is `"N"`, `"E"`, `"S"` or
    `"W"`. One can step between two cells where both have the facing arm. Other grids have their
    own directions, which are parted by spaces where a name can have several letters.

        >>> maze = Maze.parse("█═╗\\n ╔╝\\n ╚█")
        >>> maze.shortest_path().directions
        'EESWSE'
        >>> player = maze.entrance
        >>> while player not in maze.exits:
        ...     player = maze.step(player, maze.shortest_path(player).directions[0])

    Wherever an end is placed, it may be a cell, `"ROW,COL"`, a corner (`"top-left"`…),
    `"centre"`, `"random"`, `"edge"` for a random cell on the outer wall, or `"farthest"` from the
    other end. In a maze read from a picture it may also be `"X,Ypx"`.
    """

    def __init__(self, rows: int, cols: int) -> None:
        """Make a blank maze, with its ends at top left and bottom right."""
        Recipe(rows, cols).checked()
        tiling = squares(operator.index(rows), operator.index(cols))
        self._adopt(Model(tiling, bytearray(tiling.count)))

    @classmethod
    def generate(
        cls,
        rows: int | None = None,
        cols: int | None = None,
        *,
        grid: str = "square",
        algorithm: str | None = None,
        scale: float | None = None,
        ensure_traversable: bool = False,
        difficulty: float | None = None,
        level: float | None = None,
        braid: float = 0,
        weave: float | None = None,
        rooms: int = 0,
        start: Place | None = None,
        exit: Place | None = None,
        mask: Path | Sequence[str] | None = None,
        fill: bool = False,
        shape: str | None = None,
        text: str | None = None,
        seed: int | None = None,
    ) -> Self:
        """Make a maze, as mazemaker does. The same arguments and seed give the same maze.

        Args:
            rows, cols: 25 each by default. A mask or text keeps its proportions if one is left out.
            grid: `"square"`, `"hex"`, `"triangle"` or `"polar"`, whose `rows` are its rings.
            algorithm: `"roll"`, or one that carves a perfect maze, such as `"wilson"`.
                By default a maze is rolled, unless it has a level, a weave, rooms or another grid.
            scale: In a roll, the weight of glyphs with three or four arms; 7 by default.
            ensure_traversable: Roll again, or repair, until there is a path.
            difficulty: The path's length over the least possible. `DifficultyError` if it
                cannot be made.
            level: How confusing, from 1, for a small child, to 5, all that the size allows.
            braid: The share of dead ends to open into loops.
            weave: How eagerly, from 0 to 1, passages are made to cross over and under.
            rooms: How many open rooms to leave in a carved maze.
            start, exit: The ends; by default the first cell and the last.
            mask: The path of a text file or picture, or a list of lines, whose marked places are
                the cells. A picture's shape may be of any colour, on a plain or transparent ground.
            fill: Take all that the mask's outline encloses.
            shape: `"heart"`, `"circle"`, `"star"`, `"diamond"`, `"ring"`, `"hexagon"` or
                `"triangle"`.
            text: Words to shape the maze as, on one line or several; `rows` is then the height of
                the letters.
        """
        given = locals()
        from ..generate.make import make

        recipe = Recipe(*(given[name] for name in Recipe._fields))
        if isinstance(mask, str | os.PathLike):
            recipe = recipe._replace(mask=reading.load_mask(mask, fill))
        elif fill:
            recipe = recipe._replace(mask=reading.filled_mask(mask))
        return cls._of(make(recipe.checked(), seed_or_fresh(seed)))

    @classmethod
    def roll(
        cls, rows: int, cols: int, *, scale: float = DEFAULT_SCALE, seed: int | None = None
    ) -> Self:
        """Roll weighted glyphs and no more; `generate` follows this with `remove_edge_exits`."""
        from ..generate.make import raw_roll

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
        wall: str | None = None,
        marks: str | None = None,
    ) -> Self:
        """Read the one maze of a file or stream; see `parse`. `OSError` if it cannot be opened."""
        mazes = cls.load_all(
            source, format, start=start, exit=exit, seed=seed, wall=wall, marks=marks
        )
        return reading.only(mazes, files.name_shown(source))

    @classmethod
    def load_all(
        cls,
        source: Path | IO[Any],
        format: str | None = None,
        *,
        on_error: Complain | None = None,
        **options: Any,
    ) -> Iterator[Self]:
        """Yield the mazes of a file or stream as they arrive. The options are those of `parse`.

        `on_error` is given each error in place of its being raised, and the rest are still read.
        """
        parse = partial(cls._parsed, format, **options)
        return reading.each_maze(files.chunks_of(source), files.name_shown(source), parse, on_error)

    @classmethod
    def parse(
        cls,
        data: str | bytes | bytearray,
        format: str | None = None,
        *,
        start: Place | None = None,
        exit: Place | None = None,
        seed: int | None = None,
        wall: str | None = None,
        marks: str | None = None,
    ) -> Self:
        """Read a maze, or raise `FormatError`.

        The content tells the format, unless that is given, as to `--from`. `start` and `exit`
        override the marks, and `seed` fixes one that is `"random"`. `wall` names the tiles that
        are wall, and `marks` the entrance's and then the exit's, as in `wall="X", marks="AB"`.
        """
        chunks = iter([data.encode(errors="replace") if isinstance(data, str) else bytes(data)])
        parse = partial(
            cls._parsed, format, start=start, exit=exit, seed=seed, wall=wall, marks=marks
        )
        return reading.only(reading.each_maze(chunks, None, parse, None), None)

    @classmethod
    def _parsed(
        cls,
        format: str | None,
        data: Bytes,
        name: str | None,
        *,
        start: Place | None = None,
        exit: Place | None = None,
        seed: int | None = None,
        wall: str | None = None,
        marks: str | None = None,
    ) -> Self:
        has_cell = ends.is_cell(start) or ends.is_cell(exit)
        hints = Hints(wall, marks, start is not None, exit is not None, has_cell)
        read = reading.read(data, format, hints)
        maze = cls._of(read.model, read)._with_ends(start, exit, seed)
        maze._name = name
        return maze

    @classmethod
    def from_array(
        cls,
        rows: Iterable[Iterable[Any]],
        start: Place | None = None,
        exit: Place | None = None,
        *,
        seed: int | None = None,
    ) -> Self:
        """Make a cell of each entry of an array or of lists: 1 for wall, and 0 for floor.

        The ends are by default two gaps in the outer wall, else the first and last floor.
        """
        from ..formats.bridges import from_array

        read = from_array(rows, start is not None, exit is not None)
        return cls._of(read.model, read)._with_ends(start, exit, seed)

    def _with_ends(self, start: Place | None, exit: Place | None, seed: int | None) -> Self:
        if start is not None or exit is not None:
            self.move_ends(start, exit, seed=seed)
        return self
