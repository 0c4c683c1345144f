"""The part of `Maze` that writes, draws and plays it."""

import io
import sys
from collections.abc import Iterable, Iterator
from math import inf
from typing import IO, TYPE_CHECKING, Any, overload

from ..draw import notebook
from ..draw import text as text_drawing
from ..draw.highlights import Highlights, highlights_of
from ..draw.look import Look, checked_look
from ..draw.tiles import Tiles
from ..draw.view import View
from ..errors import OptionError, one_of, option
from ..formats import FORMATS, writing
from ..formats.maze import warn_of_losses
from ..generate.recipe import Recipe
from ..model.cell import Cell
from ..model.glyphs import as_glyphs
from ..support.files import Path
from .books import MazeBooks

if TYPE_CHECKING:
    from ..draw.replay import Race, Replay, Runner

_PLAIN, _THIN = Look(), Tiles()


class MazeShowing(MazeBooks):
    def to_array(self, tiles: Tiles = _THIN) -> Any:
        """Return the blocks as a NumPy array, 1 for wall. Cell `r, c` is at `[2r + 1, 2c + 1]`."""
        from ..formats.bridges import to_array

        return to_array(self._model, tiles)

    def to_networkx(self) -> Any:
        """Return a `networkx.Graph` of the cells and links. Blank cells are left out.

        A crossing's lower passage is a node of its own, an `Under`.
        """
        from ..formats.bridges import to_networkx

        return to_networkx(self._model)

    def dumps(self, format: str | None = None, **options: Any) -> str | bytes:
        """Return what `save` would write with these options: bytes for PNG and PDF, else text."""
        format = format or writing.usual_format(self.grid)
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
        `"json"` for other grids. Highlights are as for `render`; on a maze that was scanned they
        are drawn on its picture, unless `look` asks for a new one.

        A web page shows the solutions or trails of cells in a `race` side by side, under their keys
        if it is a dict. With a `duration` in seconds it plays them, or else the making of the maze.
        """
        highlights = self._highlights(path, red, blue, heat=heat)
        draw = self._original.draw if self._original and not (heat or highlights.empty) else None
        on_photo = writing.photo_format(format, target, look, draw) if draw else None
        chosen = on_photo or writing.choose_format(
            format, target, look, tiles=tiles, grid=self.grid
        )
        duration = _seconds(duration)
        replays = self._race(race) or ([self._replay(None)] if duration else [])
        view = View(self._model, checked_look(look), highlights, replays, duration, tiles)
        return writing.write(writing.pieces_of(view, chosen), chosen, target)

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
        from ..draw.replay.terminal import animate

        ending = self._highlights(path, red, blue, heat=False)
        animate(self._model, self._replay(solution), ending, _seconds(duration) or 0, color)

    def _race(self, runners: "Race") -> list["Replay"]:
        if not runners:
            return []
        from ..draw.replay import race

        return race(self._model, runners)

    def _replay(self, solution: "Runner | None") -> "Replay":
        from ..draw import replay

        if solution is not None:
            return replay.racing(self._model, solution)
        if self._reading or not self._model.origin:
            raise OptionError("only a maze that was just generated can replay its making")
        seed, options = self._model.origin
        return replay.making(self._model, Recipe(**options), seed)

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
        return "".join(self._rendered(self._highlights(path, red, blue, heat=heat), style))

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
        highlights = self._highlights(path, red, blue, heat=heat)
        (file or sys.stdout).writelines(self._rendered(highlights, style))

    def _highlights(self, *layers: Iterable[Cell] | None, heat: bool) -> Highlights:
        return highlights_of(self._model, *layers, heat=heat)

    def _rendered(self, highlights: Highlights, markup: str) -> Iterator[str]:
        one_of(option("style"), markup, text_drawing.MARKUPS)
        if self._drawing is None and self.grid == "square":
            warn_of_losses(self._model)
        return text_drawing.shown(self._drawing, self._model, highlights, markup)

    def __str__(self) -> str:
        """The maze's glyphs, a line a row, without a final newline. Other grids are in braille."""
        return ("".join(as_glyphs(self._model)) if self.grid == "square" else self.render())[:-1]

    def _repr_svg_(self) -> str | None:
        return notebook.picture(self._model)


def _seconds(duration: float | None) -> float | None:
    if duration is not None and not 0 < duration < inf:
        raise OptionError(f"{option('duration')} must be seconds above 0, not {duration}")
    return duration and float(duration)
