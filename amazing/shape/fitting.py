"""Shapes on hexagons and triangles, whose rows and columns do not stand a cell apart."""

from ..errors import OptionError, option
from ..generate.recipe import DEFAULT_SIZE, Recipe
from ..model.tilings import GRIDS
from ..model.tilings.plane import Plane
from . import tiling_of
from .letters import text_mask
from .mask import Mask, mask_of_lines
from .shapes import shape_mask

_DOTS_A_CELL, _MOST_DOTS = 4, 4000


def fitted(recipe: Recipe) -> Mask:
    """Fill as much of the rows and columns given as the shape's true proportions allow."""
    sample = GRIDS[recipe.grid].tiling(1, 1)
    assert isinstance(sample, Plane)
    (across, down), rows, cols = sample.pitch, recipe.rows, recipe.cols
    if rows is None and (recipe.text is not None or (recipe.mask is None and cols is None)):
        rows = DEFAULT_SIZE
    if straight := _straight(sample, recipe, rows or cols or 1):
        return straight
    height = (rows or 0) * down
    dots = min(round(_DOTS_A_CELL * (height or (cols or 0) * across)), _MOST_DOTS)
    if recipe.shape is not None:
        drawn = shape_mask(recipe.shape, tiling_of("square", dots, dots))
    elif recipe.text is not None:
        drawn = text_mask(recipe.text, dots)
        height *= drawn.tiling.rows / dots  # Accents come on top of the letters' height.
    else:
        drawn = mask_of_lines(recipe.mask or ())
    aspect = drawn.tiling.cols / drawn.tiling.rows
    height = min(filter(None, (height, (cols or 0) * across / aspect)), default=drawn.tiling.rows)
    rows, cols = max(1, round(height / down)), max(2, round(height * aspect / across))
    plane = tiling_of(recipe.grid, rows, cols)
    assert isinstance(plane, Plane)
    return Mask(plane, _sampled(drawn, plane))


def _straight(sample: Plane, recipe: Recipe, rows: int) -> Mask | None:
    """Return a shape whose sides follow the grid's own lines, if this is one."""
    tiling_of(recipe.grid, rows, 2)  # Which refuses a size that is far too large.
    while spans := sample.straight_shape(recipe.shape or "", rows):
        cols = max(2, *(span.stop for span in spans))
        if rows == 1 or cols <= (recipe.cols or cols):
            plane = tiling_of(recipe.grid, len(spans), cols)
            lines = (bytes(span.start) + b"\1" * len(span) for span in spans)
            return Mask(plane, b"".join(line.ljust(cols, b"\0") for line in lines))
        rows = min(rows - 1, rows * (recipe.cols or cols) // cols + 1)
    return None


def _sampled(drawn: Mask, plane: Plane) -> bytes:
    """Take each cell whose centre lies in the shape."""
    rows, cols = drawn.tiling.rows, drawn.tiling.cols
    across, down = cols / plane.width, rows / plane.height
    centres = map(plane.centre, range(plane.count))
    floor = bytes([drawn.cells[int(y * down) * cols + int(x * across)] for x, y in centres])
    if 1 not in floor:
        raise OptionError(f"the shape is too fine for so few cells: give more {option('rows')}")
    return floor
