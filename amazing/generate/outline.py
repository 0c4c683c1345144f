"""The blank grid that a recipe starts from: its size, its shape and its ends."""

from functools import lru_cache

from ..errors import OptionError
from ..grid import ALL_ARMS, Grid, check_size, floor_links, trimmed
from ..rng import Random
from ..solve.ends import move_ends
from .recipe import DEFAULT_SIZE, Recipe


def outline(recipe: Recipe) -> Grid:
    """Return a grid whose arms are its room: every link that the shape allows."""
    if recipe.mask is None and recipe.shape is None and recipe.text is None:
        rows, cols = _size(recipe.rows, recipe.cols)
        return Grid(cols, trimmed(bytes([ALL_ARMS]) * (rows * cols), cols))
    lines = None if recipe.mask is None else tuple(recipe.mask)
    return _shaped(recipe.rows, recipe.cols, lines, recipe.shape, recipe.text).copy()


def _size(rows: int | None, cols: int | None) -> tuple[int, int]:
    size = rows or DEFAULT_SIZE, cols or DEFAULT_SIZE
    check_size(*size)
    return size


@lru_cache(maxsize=1)  # A batch asks for the same shape again and again.
def _shaped(
    rows: int | None,
    cols: int | None,
    lines: tuple[str, ...] | None,
    shape: str | None,
    text: str | None,
) -> Grid:
    from .letters import text_mask
    from .mask import bridged, mask_of_lines, scaled
    from .shapes import shape_mask

    if shape is not None:
        mask = shape_mask(shape, *_size(rows, cols))
    else:
        mask = mask_of_lines(lines or ()) if text is None else text_mask(text, rows or DEFAULT_SIZE)
        if cols or (rows and text is None):
            zoom = rows / mask.rows if rows else (cols or 0) / mask.cols
            rows = rows or max(1, round(mask.rows * zoom))
            mask = scaled(mask, *_size(rows, cols or max(1, round(mask.cols * zoom))))
    mask = bridged(mask)
    grid = Grid(mask.cols, floor_links(mask.cells, mask.cols), mask.cells)
    grid.entrance, grid.exits = mask.cells.find(1), (mask.cells.rfind(1),)
    if text is not None:
        # A word is walked from its first letter to its last, not from its highest accent.
        move_ends(grid, "top-left", "bottom-right", Random(0))
    return grid


def place_ends(grid: Grid, recipe: Recipe, rng: Random) -> None:
    """Place the ends. One that is to be `farthest` stands, for now, as far off as there is room."""
    first, last = grid.ends
    move_ends(grid, recipe.start, recipe.exit, rng)
    if grid.exits == (grid.entrance,) and first != last:
        if recipe.start is not None and recipe.exit is not None:
            raise OptionError("--start and --exit are the same cell")
        # The end that nobody placed gives way.
        grid.entrance, grid.exits = last, (first,)
