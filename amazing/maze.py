"""`Maze`: the one public class, a thin front on the rest."""

import io
import operator
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from math import inf
from typing import IO, TYPE_CHECKING, Any, Self, TypeVar, cast, overload

from .draw import notebook
from .draw.look import Look, Tiles
from .draw.view import View, highlights_of
from .errors import Complain, OptionError, one_of, option
from .formats import FORMATS, Hints, usual_format, writing
from .generate.recipe import DEFAULT_SCALE, Recipe
from .model import Model, editing
from .model.cell import Cell
from .model.glyphs import (
    GLYPHS,
    HEAVY_GLYPHS,
    LIGHT_GLYPHS,
    as_glyphs,
    code_at,
    identity_of,
)
from .model.tiling import square_only, squares
from .solve import OTHER_NAMES, SOLVERS, breadth_first, ends
from .solve.ends import Place
from .solve.solution import Cells, Solution
from .support import files
from .support.files import Path
from .support.lazy import lazy
from .support.options import taking
from .support.rng import seed_or_fresh

if TYPE_CHECKING:
    from .batch import Batch
    from .book.design import Design
    from .draw.replay import Race, Replay, Runner
    from .draw.terminal.drawing import Drawing
    from .formats.reading import Reading
    from .scan.chart import Chart
    from .solve.filling import Filling
    from .solve.measures import Confusion, Measures, Rating
    from .solve.walk import Walk
    from .solve.wall_follower import WallSolution
else:
    Design = None  # Only its types are wanted, and books would slow every start.

Item = TypeVar("Item")
Solved = TypeVar("Solved", bound=Solution)

# Making a maze does without reading, rating and racing, which would slow its start.
_each_maze: "Callable[..., Iterator[Reading]]" = lazy("formats.reading:each_maze")
_only: Callable[[Iterator[Item], str | None], Item] = lazy("formats.reading:only")
_move_ends = lazy("formats.reading:move_ends")
_rate: "Callable[[Model], Rating]" = lazy("solve.measures:Rating")
_summarise: Callable[[Model, bool], dict[str, Any]] = lazy("ratings:rate")
_race: "Callable[[Model, Race], list[Replay]]" = lazy("draw.replay:race")

_PLAIN, _THIN = Look(), Tiles()
_WEIGHTS = {"double": GLYPHS, "heavy": HEAVY_GLYPHS, "light": LIGHT_GLYPHS}


class Maze:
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

    _reading: "Reading | None" = None
    _drawing: "Drawing | None" = None  # The text that it was read from, until it is changed,
    _original: "Chart | None" = None  # or the picture.
    _inputs: writing.Inputs

    def __init__(self, rows: int, cols: int) -> None:
        """Make a blank maze, with its ends at top left and bottom right."""
        Recipe(rows, cols).checked()
        tiling = squares(operator.index(rows), operator.index(cols))
        self._model, self._inputs = Model(tiling, bytearray(tiling.count)), {}

    @classmethod
    @taking(Recipe)
    def generate(cls, *size: Any, **options: Any) -> Self:
        """Make a maze, as mazemaker does. The same arguments and seed give the same maze."""
        from .generate.make import make

        recipe = Recipe(*size, **options)
        model = make(recipe.checked()._replace(seed=None), seed_or_fresh(recipe.seed))
        return cls._of(model, inputs=writing.inputs_of(recipe))

    @classmethod
    def batch(
        cls, count: int, *, unique: bool = False, jobs: int | None = None, **options: Any
    ) -> "Batch[Self]":
        """Plan many mazes, as `mazemaker -n` does: loop over the result, or save it.

        The options are those of `generate`, but a size, a difficulty or a level may be a ramp such
        as `"2..5"`. `unique` replaces repeats, and `jobs` limits the processes.
        """
        from .batch import Batch, Many

        return Batch(Recipe(**options), Many(count, unique, jobs), cls._of)

    @classmethod
    def roll(
        cls, rows: int, cols: int, *, scale: float = DEFAULT_SCALE, seed: int | None = None
    ) -> Self:
        """Roll weighted glyphs and no more; `generate` follows this with `remove_edge_exits`."""
        from .generate.make import raw_roll

        recipe = Recipe(rows, cols, scale=scale)
        return cls._of(raw_roll(recipe, seed_or_fresh(seed)))

    @classmethod
    def load(cls, source: Path | IO[Any], format: str | None = None, **options: Any) -> Self:
        """Read the one maze of a file or stream; see `parse`. `OSError` if it cannot be opened."""
        return _only(cls.load_all(source, format, **options), files.name_shown(source))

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
        inputs, name = {files.stamp(source): writing.MAZES}, files.name_shown(source)
        mazes = _each_maze(files.chunks_of(source), name, Hints(format, **options), on_error)
        return (cls._of(read.model, read, inputs) for read in mazes)

    @classmethod
    def parse(
        cls, data: str | bytes | bytearray, format: str | None = None, **options: Any
    ) -> Self:
        """Read a maze, or raise `FormatError`.

        The content tells the format, unless that is given, as to `--from`. `start` and `exit`
        override the marks, and `seed` fixes one that is `"random"`. `wall` names the tiles that
        are wall, and `marks` the entrance's and then the exit's, as in `wall="X", marks="AB"`.
        """
        chunks = iter([data.encode(errors="replace") if isinstance(data, str) else bytes(data)])
        read = _only(_each_maze(chunks, None, Hints(format, **options)), None)
        return cls._of(read.model, read)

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
        from .formats.bridges import from_array

        read = from_array(rows, Hints(start=start, exit=exit, seed=seed))
        return cls._of(read.model, read)

    @classmethod
    def _of(
        cls, model: Model, read: "Reading | None" = None, inputs: writing.Inputs | None = None
    ) -> Self:
        maze = cls.__new__(cls)
        maze._model, maze._reading, maze._inputs = model, read, inputs or {}
        if read:
            maze._drawing, maze._original = read.drawing, read.original
        return maze

    def __repr__(self) -> str:
        return f"<Maze {self.rows}×{self.cols}{'' if self.grid == 'square' else ' ' + self.grid}>"

    def __eq__(self, other: object) -> bool:
        """Mazes are equal when they have the same ends, links, glyphs and labels."""
        if not isinstance(other, Maze):
            return NotImplemented
        return identity_of(self._model) == identity_of(other._model) and self.labels == other.labels

    def copy(self) -> Self:
        """Return a maze that can be changed without changing this one."""
        twin = self._of(self._model)
        vars(twin).update(vars(self), _model=self._model.copy())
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
        ends.set_ends(self._model, self._model.entrance, exits)

    @property
    def crossings(self) -> tuple[Cell, ...]:
        """Where one passage runs over another. The lower one is the cell `Under(row, col)`."""
        return tuple(map(self._model.tiling.cell, self._model.tiling.bridges()))

    @property
    def labels(self) -> dict[Cell, str]:
        """A copy of the texts that stand in cells, as `spell` puts them there."""
        return {
            self._model.tiling.cell(at): text for at, text in sorted(self._model.labels.items())
        }

    @property
    def seed(self) -> int | None:
        """The seed of a maze that was generated, or saved as JSON then, and is unchanged since."""
        return self._model.origin[0] if self._model.origin else None

    @property
    def name(self) -> str | None:
        """The name of the file or stream that the maze was loaded from."""
        return self._reading.name if self._reading else None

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
        other = editing.beyond(self._model, cell, direction)
        return None if other is None else self._model.tiling.cell(other)[:]

    def step(self, cell: Cell, direction: str) -> Cell | None:
        """Return the cell that a step leads to; None where there is no link.

        A step beneath a bridge returns an `Under`, from which only that passage leads on.
        """
        tiling, (index, way) = self._model.tiling, editing.side(self._model, cell, direction)
        if way is None or not self._model.links_at(index) >> way & 1:
            return None
        return tiling.cell(tiling.beside(index, way))

    def __setitem__(self, cell: Cell, glyph: str) -> None:
        """Give a cell the arms of a glyph: `maze[row, col] = "╬"`. An end stays an end.

        `"╪"` and `"╫"` make it a crossing, which an end cannot be.
        """
        self._changed(editing.with_glyph(self._whole(), cell, glyph))

    def set_arm(self, cell: Cell, direction: str, present: bool = True) -> None:
        """Add or remove one arm of one cell. Only squares have decoys: elsewhere it is a link."""
        editing.set_arm(self._whole(), cell, direction, present)
        self._changed(self._model)

    def link(self, cell: Cell, direction: str) -> Cell:
        """Draw a passage to the next cell, by adding both arms, and return that cell."""
        other = editing.set_link(self._whole(), cell, direction, True)
        self._changed(self._model)
        return other

    def _changed(self, model: Model) -> None:
        """Forget what was true only of the maze as it was read or made."""
        self._model = model
        model.floor = model.origin = self._drawing = self._original = None

    def move_ends(
        self, start: Place | None = None, exit: Place | None = None, *, seed: int | None = None
    ) -> None:
        """Move the entrance, or put one exit in place of all, or both. No links change."""
        _move_ends(self._model, self._original, Hints(start=start, exit=exit, seed=seed))

    def remove_edge_exits(self) -> None:
        """Remove arms that point off the grid. A cell that this leaves with one becomes blank."""
        self._changed(editing.without_edge_exits(self._whole()))

    def transform(self, operation: str | int = 90, *, corners: bool = False) -> Self:
        """Return a copy rotated clockwise (90, 180, 270; or R, D, L) or flipped (H or V).

        The ends move with their cells, or with `corners` go back to top left and bottom right.
        """
        from .model.transform import transformed, with_usual_corners

        model = transformed(self._whole(), str(operation).upper())
        return self._of(with_usual_corners(model) if corners else model, inputs=self._inputs)

    def solve(self, solver: str = "spa", **options: Any) -> Solution:
        """Run a solver by its name, as in `maze-solver-NAME`, with any options of its own."""
        one_of(option("solver"), solver := OTHER_NAMES.get(solver, solver), SOLVERS)
        return self._illustrated(SOLVERS[solver].solve(self._model, **options))

    def _illustrated(self, solution: Solved) -> Solved:
        solution._illustrator = notebook.illustrator(self._model)
        return solution

    def shortest_path(self, start: Cell | None = None) -> Solution:
        """Search breadth first for the nearest exit, from the entrance or another cell."""
        model = self._model
        if start is not None:
            model = model.copy()
            model.entrance = model.tiling.index(start)
        return self._illustrated(breadth_first.solve(model))

    def depth_first(self, seed: int | None = None) -> Solution:
        """Search depth first, trying E, N, S and W, or a random order that a seed fixes."""
        return self.solve("dfs", seed=seed)

    def follow_wall(self, left: bool = False) -> "WallSolution":
        """Keep one hand on the wall. With an end away from the border this can miss a path."""
        return cast("WallSolution", self.solve("wall", left=left))

    def a_star(self) -> Solution:
        """Find a shortest path by A*, which leans towards the nearest exit."""
        return self.solve("astar")

    def fill_dead_ends(self) -> "Filling":
        """Fill dead ends, which the result lists as `filled`, and find the shortest way left."""
        return cast("Filling", self.solve("fill"))

    def walk(self, steps: str | Iterable[str | Cell]) -> "Walk":
        """Try `"SEES"`, `"3E 2S"`, or a list of steps or cells: true if they end at an exit."""
        from .solve.walk import Walk, parse_steps

        if not isinstance(steps, str):
            steps = " ".join(s if isinstance(s, str) else "{},{}".format(*s) for s in steps)
        return self._illustrated(Walk(self._model, parse_steps(steps, self._model)))

    def distances(self, start: Cell | None = None) -> dict[Cell, int]:
        """Return the steps from the entrance, or a cell, to all it can reach, nearest first."""
        model, tiling = self._model, self._model.tiling
        first = model.entrance if start is None else tiling.index(start)
        cells, steps = breadth_first.steps_from(model.arms, tiling, [first])
        return {tiling.cell(cell): steps[cell] for cell in cells}

    @property
    def traversable(self) -> bool:
        """Whether there is a path."""
        return bool(self.shortest_path())

    @property
    def difficulty(self) -> float | None:
        """The path's length over the least possible, to a tenth; None without a path."""
        return breadth_first.solve(self._whole()).difficulty

    def coverage(self) -> Cells:
        """Return the cells that can be reached from the entrance, nearest first."""
        model = self._model
        cells = breadth_first.reachable(model.arms, model.tiling, model.entrance)
        return Cells(cells, model.tiling)

    def measures(self) -> "Measures":
        """Return the figures that describe the maze's path, branches and loops."""
        return _rate(self._whole()).measures()

    def confusion(self) -> "Confusion | None":
        """Return how hard the maze is to solve by eye, by a model; None without a path."""
        return _rate(self._whole()).confusion()

    def summary(self, *, brief: bool = False) -> dict[str, Any]:
        """Return the size and all those figures from one search, under the keys of the summary.

        With `brief` the only figure is the difficulty, which is far less work.
        """
        return _summarise(self._whole(), not brief)

    def _whole(self) -> Model:
        """Return the model for what needs every wall, which a picture may have left in doubt."""
        if self._original:
            self._original.check_whole()
        return self._model

    def to_array(self, tiles: Tiles = _THIN) -> Any:
        """Return the blocks as a NumPy array, 1 for wall. Cell `r, c` is at `[2r + 1, 2c + 1]`.

        A maze that was read as tiles, or from an array, comes back tile for tile.
        """
        from .formats.bridges import to_array

        return to_array(self._whole(), tiles)

    def to_networkx(self) -> Any:
        """Return a `networkx.Graph` of the cells and links. Blank cells are left out.

        A crossing's lower passage is a node of its own, an `Under`.
        """
        from .formats.bridges import to_networkx

        return to_networkx(self._whole())

    def dumps(self, format: str | None = None, **options: Any) -> str | bytes:
        """Return what `save` would write with these options: bytes for PNG and PDF, else text."""
        format = format or usual_format(self.grid, self._model.labels).name
        self.save(stream := io.BytesIO(), format, **options)
        return stream.getvalue() if FORMATS[format].binary else stream.getvalue().decode()

    @overload
    def save(
        self, target: Path | None = None, format: str | None = None, *, look: Look = ...,
        path: Iterable[Cell] | None = None, red: Iterable[Cell] = (), blue: Iterable[Cell] = (),
        heat: bool = False, tiles: Tiles = ..., race: "Race" = (), duration: float | None = None,
    ) -> str: ...  # fmt: skip
    @overload
    def save(
        self, target: IO[Any], format: str | None = None, *, look: Look = ...,
        path: Iterable[Cell] | None = None, red: Iterable[Cell] = (), blue: Iterable[Cell] = (),
        heat: bool = False, tiles: Tiles = ..., race: "Race" = (), duration: float | None = None,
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
        heat: bool = False,
        tiles: Tiles = _THIN,
        race: "Race" = (),
        duration: float | None = None,
    ) -> str | None:
        """Write to a stream, or to a file, whole or not at all, and return the file's name.

        With no target the file is a new temporary one. The format, such as `"ascii"`, `"json"` or
        `"svg"`, is by default the one that the extension names, else `"maze"` for squares and
        `"json"` for other grids and labels. Highlights are as for `render`; on a maze that was
        scanned they are drawn on its picture, unless `look` asks for a new one.

        A picture shows the solutions or trails of cells in a `race` side by side, under their keys
        if it is a dict. With a `duration` in seconds, a web page, GIF or WebP plays them, or else
        the making of the maze.
        """
        model, shown = self._model, highlights_of(self._model, path, red, blue, heat=heat)
        replays = _race(model, race) if race else [self._replay(None)] if duration else []
        view = View(model, look, shown, replays, _seconds(duration), tiles)
        return writing.save(view, target, format, self._inputs, self._original)

    def animate(
        self,
        solution: "Runner | None" = None,
        *,
        duration: float = 5,
        color: bool = True,
        path: Iterable[Cell] = (),
        red: Iterable[Cell] = (),
        blue: Iterable[Cell] = (),
    ) -> None:
        """Play a solution or a trail, or else the maze's making, on standard error's terminal.

        It ends on the highlights, as for `render`, or without any on all that was explored.
        """
        from .draw.terminal.live import animate

        ending = highlights_of(self._model, path, red, blue)
        animate(self._model, self._replay(solution), ending, _seconds(duration) or 0, color)

    def _replay(self, solution: "Runner | None") -> "Replay":
        from .draw import replay

        if solution is not None:
            return replay.racing(self._model, solution)
        if self._reading or not self._model.origin:
            raise OptionError("only a maze that was just generated can replay its making")
        from .generate.make import carving_of

        algorithm, trail = carving_of(*self._model.origin)
        model = self._model
        return replay.rolling(model) if trail is None else replay.carving(model, algorithm, trail)

    def render(
        self,
        path: Iterable[Cell] = (),
        *,
        red: Iterable[Cell] = (),
        blue: Iterable[Cell] = (),
        heat: bool = False,
        style: str = "ansi",
    ) -> str:
        """Return the maze with a path in green, over cells in red, over cells in blue.

        With `heat` they lie over a colour for each cell's distance, and its scale follows.
        The style is `"ansi"`, `"html"` (spans) or `"plain"` (heavy glyphs, and light for blue).
        A maze that was read from a drawing of walls or blocks is shown on that drawing.
        """
        self.show(path, red=red, blue=blue, heat=heat, style=style, file=(text := io.StringIO()))
        return text.getvalue()

    def show(
        self,
        path: Iterable[Cell] = (),
        *,
        red: Iterable[Cell] = (),
        blue: Iterable[Cell] = (),
        heat: bool = False,
        style: str = "ansi",
        file: IO[str] | None = None,
    ) -> None:
        """Print what `render` returns, a piece at a time, so that a huge maze needs no memory."""
        shown = highlights_of(self._model, path, red, blue, heat=heat)
        (file or sys.stdout).writelines(writing.shown(self._model, self._drawing, shown, style))

    def __str__(self) -> str:
        """The maze's glyphs, without a final newline. Other grids and labels are drawn instead."""
        has_glyphs = self.grid == "square" and not self._model.labels
        return ("".join(as_glyphs(self._model)) if has_glyphs else self.render())[:-1]

    def _repr_svg_(self) -> str | None:
        return notebook.picture(self._model)

    @staticmethod
    @taking(Design)
    def save_book(
        mazes: Iterable["Maze"] | Mapping[str, Iterable["Maze"]] | Path,
        target: Path | IO[Any],
        format: str | None = None,
        **design: Any,
    ) -> None:
        """Write a puzzle book as `"pdf"` or `"html"`, as maze-book does.

        `mazes` may be a dict of each chapter's mazes under its name, or the path of a book file.
        The other arguments are the options in `maze-book --help`, as in `per_page=4`, and a `look`.
        """
        from .book import Given, publish

        def given(some: Iterable[Maze]) -> Iterator[Given]:
            return (Given(maze.name, maze._whole(), maze._inputs) for maze in some)

        if isinstance(mazes, str | os.PathLike):
            return publish(mazes, target=target, format=format, **design)
        chapters = mazes.items() if isinstance(mazes, Mapping) else [(None, mazes)]
        source = {name: given(some) for name, some in chapters}
        return publish(source, target=target, format=format, **design)


def model_of(maze: Maze) -> Model:
    """For this package's own commands. A screen would take seconds to ask of each cell."""
    return maze._model


def _seconds(duration: float | None) -> float | None:
    if duration is not None and not 0 < duration < inf:
        raise OptionError(f"{option('duration')} must be seconds above 0, not {duration}")
    return duration and float(duration)
