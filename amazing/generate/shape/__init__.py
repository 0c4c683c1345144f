"""The outline that a recipe starts from: a rectangle, a shape, a mask or a word."""

from functools import lru_cache

from ...solve.ends import Ends, landmark
from ...tiling import Bytes, Tiling, check_size
from ..recipe import DEFAULT_SIZE, Recipe

# The tiling; its floor, if it has a shape; every link that there is room for; the usual ends.
Outline = tuple[Tiling, Bytes | None, Bytes, Ends]


def outline(recipe: Recipe) -> Outline:
    if recipe.mask is None and recipe.shape is None and recipe.text is None:
        tiling = _tiling(recipe.rows, recipe.cols)
        return tiling, None, tiling.room(), (0, tiling.count - 1)
    lines = None if recipe.mask is None else tuple(recipe.mask)
    return _shaped(recipe.rows, recipe.cols, lines, recipe.shape, recipe.text)


def _tiling(rows: int | None, cols: int | None) -> Tiling:
    size = rows or DEFAULT_SIZE, cols or DEFAULT_SIZE
    check_size(*size)
    return Tiling(*size)


@lru_cache(maxsize=1)  # A batch asks for the same shape again and again.
def _shaped(
    rows: int | None,
    cols: int | None,
    lines: tuple[str, ...] | None,
    shape: str | None,
    text: str | None,
) -> Outline:
    from .letters import text_mask
    from .mask import bridged, mask_of_lines, scaled
    from .shapes import shape_mask

    if shape is not None:
        mask = shape_mask(shape, _tiling(rows, cols))
    else:
        mask = mask_of_lines(lines or ()) if text is None else text_mask(text, rows or DEFAULT_SIZE)
        if cols or (rows and text is None):
            high, wide = mask.tiling.rows, mask.tiling.cols
            zoom = rows / high if rows else (cols or 0) / wide
            rows, cols = rows or max(1, round(high * zoom)), cols or max(1, round(wide * zoom))
            mask = scaled(mask, _tiling(rows, cols))
    tiling, floor = bridged(mask)
    ends = floor.find(1), floor.rfind(1)
    if text is not None:
        # A word is walked from its first letter to its last, not from its highest accent.
        ends = landmark(tiling, "top-left", floor), landmark(tiling, "bottom-right", floor)
    return tiling, floor, tiling.room(floor), ends
