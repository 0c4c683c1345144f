"""From anything that names a shape to the cells that are floor.

`figure_named` or `read_mask` gives a *figure*, and `fitted` lays it on a grid. That may leave it in
several pieces, which are bridged to make the `Ground` of a maze.
"""

import os
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import inf
from typing import IO, TYPE_CHECKING, Any, NamedTuple, Union

from ..errors import FormatError, OptionError, option
from ..model.tiling import Tiling
from ..model.tilings import GRIDS
from ..support import files
from ..support.lazy import lazy
from . import emoji

if TYPE_CHECKING:
    from .mask import Mask

SHAPES = ("heart", "circle", "star", "diamond", "ring", "hexagon", "triangle")
DEFAULT_SIZE = 25
# Cells that are not squares are judged by a finer drawing.
_DOTS_A_CELL, _MOST_DOTS = 4, 4000
_HEIGHT_TO_MEASURE = 40
_silhouette: "Callable[[Any], Mask]" = lazy("shape.silhouette:silhouette")
_decode = lazy("support.images:decode")


class Words(NamedTuple):
    text: str


Figure = Union[str, Words, "Mask"]  # A string is one of the `SHAPES`.


class Ground(NamedTuple):
    """`floor` is 1 within a figure, and `room` has every link that could be made."""

    tiling: Tiling
    floor: bytes | None
    room: bytearray
    usual_ends: tuple[int, int]


@lru_cache(maxsize=1)  # The recipes of a ramp often share one.
def ground_for(figure: Figure | None, rows: int | None, cols: int | None, grid: str) -> Ground:
    if figure is None:
        tiling = GRIDS[grid].tiling(rows or DEFAULT_SIZE, cols or DEFAULT_SIZE)
        return Ground(tiling, None, tiling.room(), tiling.usual_ends())
    from .letters import first_and_last
    from .mask import bridged

    tiling, floor, _ = mask = bridged(fitted(figure, rows, cols, grid))
    ends = floor.find(1), floor.rfind(1)
    if isinstance(figure, Words):
        ends = first_and_last(figure.text, mask)
    return Ground(tiling, floor, tiling.room(floor), ends)


def figure_named(name: str) -> Figure:
    """Take a name as a built-in shape, else as a mask's file or an emoji, else as words."""
    return read_mask(name) if names_a_mask(name) else name if name in SHAPES else Words(name)


def names_a_mask(name: str) -> bool:
    # Whatever has a folder or an extension was meant as a file, even one that is not there.
    is_path = os.path.isfile(name) or os.sep in name or os.path.splitext(name)[1][1:].isalpha()
    return name not in SHAPES and (is_path or emoji.is_emoji(name))


def read_mask(source: "files.Path | IO[Any] | Sequence[str] | Mask", fill: bool = False) -> "Mask":
    """Read a picture, an emoji, a text or lines. With `fill`, take all that it encloses."""
    from .mask import Mask, mask_of_lines
    from .patches import filled

    if isinstance(source, Sequence) and not isinstance(source, str):
        mask = source if isinstance(source, Mask) else mask_of_lines(source)
        return filled(mask) if fill else mask
    with files.naming(source):
        if isinstance(source, str) and emoji.is_emoji(source):
            return _silhouette(emoji.filled(source))
        return read_mask(_mask_in(files.read(source)), fill)


def _mask_in(data: bytearray) -> "Mask":
    from ..support import text
    from .mask import mask_of_lines

    if re.match(files.PICTURE, data):
        return _silhouette(_decode(data))
    if data.startswith(b"%PDF-") or b"<svg" in data:
        raise FormatError(
            "an SVG or a PDF cannot be a mask: make a PNG, with rsvg-convert or pdftoppm"
        )
    return mask_of_lines(text.decode(data).expandtabs().split("\n"))


def fitted(figure: Figure, rows: int | None, cols: int | None, grid: str = "square") -> "Mask":
    """Lay a figure on a grid in its true proportions, `rows` tall unless `cols` are too few.

    The height of words is that of their capitals. With no size, a mask has a cell for each dot.
    """
    from .mask import Mask, sampled
    from .patches import resized

    sample = GRIDS[grid].tiling(1, 1)
    across, down = sample.pitch
    if isinstance(figure, Mask):
        high, wide = figure.tiling.rows, figure.tiling.cols
        zoom = min(rows * down / high if rows else inf, cols * across / wide if cols else inf)
        return resized(figure, _covering(figure, 1 if zoom == inf else zoom, cols, sample))
    rows = rows or (None if cols else DEFAULT_SIZE)
    if isinstance(figure, str) and (straight := _straight(sample, figure, rows or cols or 1, cols)):
        return straight
    height = rows * down if rows else inf
    if cols:
        wide = _drawn(figure, _HEIGHT_TO_MEASURE).tiling.cols
        height = min(height, cols * across * _HEIGHT_TO_MEASURE / wide)
    dots = height if sample.is_square else min(_DOTS_A_CELL * height, _MOST_DOTS)
    drawn = _drawn(figure, dots := max(1, round(dots)))
    floor = sampled(drawn, _covering(drawn, 1 if sample.is_square else height / dots, cols, sample))
    if not floor.area:
        raise OptionError(f"the shape is too fine for so few cells: give more {option('rows')}")
    return floor


def _drawn(figure: str | Words, height: int) -> "Mask":
    from .letters import text_mask
    from .outlines import shape_mask

    return shape_mask(figure, height) if isinstance(figure, str) else text_mask(figure.text, height)


def _covering(mask: "Mask", zoom: float, most_cols: int | None, sample: Tiling) -> Tiling:
    """Return the tiling that a mask covers when each of its dots is `zoom` cells wide."""
    across, down = sample.pitch
    rows, cols = round(mask.tiling.rows * zoom / down), round(mask.tiling.cols * zoom / across)
    least = 1 if sample.is_square else 2  # Triangles in one column would not all touch.
    return GRIDS[sample.name].tiling(max(1, rows), max(least, min(cols, most_cols or cols)))


def _straight(sample: Tiling, name: str, rows: int, most_cols: int | None) -> "Mask | None":
    """Return a shape whose sides follow the grid's own lines, if this is one."""
    from .mask import Mask

    tiling_of = GRIDS[sample.name].tiling
    tiling_of(rows, 2)  # Which refuses a size that is far too large.
    while spans := sample.straight_shape(name, rows):
        cols = max(2, *(span.stop for span in spans))
        if rows == 1 or most_cols is None or cols <= most_cols:
            tiling = tiling_of(len(spans), cols)
            lines = (bytes(span.start) + b"\1" * len(span) for span in spans)
            return Mask(tiling, b"".join(line.ljust(cols, b"\0") for line in lines))
        rows = min(rows - 1, rows * most_cols // cols + 1)
    return None
