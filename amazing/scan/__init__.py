"""Reading a maze from any picture of it: a download, a screenshot, a scan or a photo."""

from functools import partial
from typing import TYPE_CHECKING

from ..draw.look import STYLE_KEY, WOVEN
from ..errors import FormatError, MissingExtraError, needing_extra, option
from ..formats.sketch import Mark, Original, Sketch
from ..model import Model
from ..model.tiling import Tiling
from ..support.bytewise import Bytes, packed

if TYPE_CHECKING:
    from PIL.Image import Image

_IN_PIXELS = "the picture has no square grid, so the steps are pixels"


def read(data: Bytes) -> Sketch:
    from ..support.images import decode

    return _sketch(decode(data))


def read_either(data: Bytes, has_cell: bool) -> tuple[str, Sketch]:
    """Read even blocks as `picture`, and the rest as `scan`.

    `has_cell` says that an end was given as ROW,COL, which has always counted blocks.
    """
    from ..support.images import decode
    from . import blocks as pixels

    picture = decode(data)
    if STYLE_KEY in picture.info:
        return "scan", _sketch(picture)
    if has_cell:
        return "picture", pixels.sketch(picture)
    if blocks := pixels.sketch_if_even(picture):
        return "picture", blocks
    try:
        return "scan", _sketch(picture)
    except MissingExtraError as error:
        return "picture", pixels.sketch(picture).noting(f"read as blocks, since {error}")


def _sketch(picture: "Image") -> Sketch:
    from .decoding import on_contrasting_paper

    if picture.info.get(STYLE_KEY) == WOVEN:
        raise FormatError("this is a picture of a woven maze, whose crossings cannot be read back")
    if picture.info.get(STYLE_KEY, "walls") != "walls":
        style = option("style")
        raise FormatError(f"this picture is for the eye: only {style} walls or pixels is read back")
    with needing_extra("photos", "finding a maze in a picture"):
        import numpy as np

        from .answer import draw_answer
        from .charts import CellChart
        from .reading import scan

    flat = on_contrasting_paper(picture)
    colours = np.asarray(flat if flat.mode == "RGB" else flat.convert("RGB"))
    chart, entrance, exits, gaps, note = scan(colours)
    tiling = Tiling(*chart.floor.shape)
    model = Model(
        tiling, tiling.joined(packed(chart.east.tobytes()), packed(chart.south.tobytes()))
    )
    model.floor = None if chart.floor.all() else chart.floor.tobytes()
    marks = [] if entrance is None else [Mark("S", entrance)]
    marks += [Mark("E", cell) for cell in exits]
    in_pixels = not isinstance(chart, CellChart)
    original = Original(chart.cell_at, partial(draw_answer, colours, chart), in_pixels)
    # Without a lattice, or with a leaky outer wall, only the ends show that this is the maze.
    sketch = Sketch(model, marks, gaps, original=original, needs_ends=in_pixels or len(gaps) > 2)
    return sketch.noting(_IN_PIXELS if in_pixels else None, note)
