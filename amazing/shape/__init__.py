"""The outline that a recipe starts from: a rectangle, a shape, a mask or a word."""

from functools import lru_cache
from typing import TYPE_CHECKING

from ..generate.recipe import DEFAULT_SIZE, Recipe
from ..model.tiling import Tiling
from ..model.tilings import GRIDS
from ..solve.ends import Ends, landmark
from ..support.bytewise import Bytes

if TYPE_CHECKING:
    from .mask import Mask

# The tiling; its floor, if it has a shape; every link that there is room for; the usual ends.
Outline = tuple[Tiling, Bytes | None, bytearray, Ends]


def outline(recipe: Recipe) -> Outline:
    rows, cols, grid = recipe.rows, recipe.cols, recipe.grid
    if recipe.mask is None and recipe.shape is None and recipe.text is None:
        tiling = tiling_of(grid, rows, cols)
        return tiling, None, tiling.room(), tiling.usual_ends()
    return _shaped(
        Recipe(rows, cols, mask=recipe.mask, shape=recipe.shape, text=recipe.text, grid=grid)
    )


@lru_cache(maxsize=2)
def tiling_of(grid: str, rows: int | None, cols: int | None) -> Tiling:
    return GRIDS[grid].tiling(rows or DEFAULT_SIZE, cols or DEFAULT_SIZE)


@lru_cache(maxsize=1)  # A batch asks for the same shape again and again.
def _shaped(recipe: Recipe) -> Outline:
    from .fitting import fitted
    from .mask import bridged

    tiling, floor = bridged(_stretched(recipe) if recipe.grid == "square" else fitted(recipe))
    if recipe.text is None:
        ends = floor.find(1), floor.rfind(1)
    else:
        ends = _first_and_last_letter(recipe.text, tiling, floor)
    return tiling, floor, tiling.room(floor), ends


def _first_and_last_letter(text: str, tiling: Tiling, floor: Bytes) -> Ends:
    """Text is walked as it is read, and not from its highest accent or its longest line."""
    from .letters import lines_in

    count = len(lines_in(text))
    line = len(floor) if count == 1 else max(1, 3 * tiling.rows // (4 * count)) * tiling.cols
    first, last = floor.find(1) + line, max(0, floor.rfind(1) + 1 - line)
    return (
        landmark(tiling, "top-left", floor[:first].ljust(len(floor), b"\0")),
        landmark(tiling, "bottom-right", floor[last:].rjust(len(floor), b"\0")),
    )


def _stretched(recipe: Recipe) -> "Mask":
    """Return a shape among squares, which fills both the rows and the columns that are given."""
    from .holes import scaled_with_holes
    from .letters import lines_in, text_mask
    from .mask import TRACED, mask_of_lines, scaled
    from .shapes import shape_mask

    rows, cols, text = recipe.rows, recipe.cols, recipe.text
    if recipe.shape is not None:
        return shape_mask(recipe.shape, tiling_of("square", rows, cols))
    mask = (
        mask_of_lines(recipe.mask or ()) if text is None else text_mask(text, rows or DEFAULT_SIZE)
    )
    if not (cols or (rows and text is None)):
        return mask
    high, wide = mask.tiling.rows, mask.tiling.cols
    if text and rows and len(lines_in(text)) > 1:
        rows = high  # What was given is the height of one line.
    zoom = rows / high if rows else (cols or 0) / wide
    rows, cols = rows or max(1, round(high * zoom)), cols or max(1, round(wide * zoom))
    tiling = tiling_of("square", rows, cols)
    if recipe.mask is None:
        return scaled(mask, tiling)
    return scaled_with_holes(mask, tiling, may_open=TRACED in recipe.mask[0])
