"""Signs that a .maze file, though legal, is two mazes or part of one."""

from ...grid import Grid
from ...support.bytewise import Bytes
from ...tiling import HAS, S


def note_on(grid: Grid, data: Bytes) -> str | None:
    """Return a note, if there is reason for one. A maze from corner to corner costs nothing."""
    if grid.tiling.crossings:
        grid = grid.flattened()
    if len(grid.exits) > 1 and (row := _row_that_parts_marks(grid)):
        return f"no link crosses from row {row - 1} to row {row}, so this may be two mazes"
    if grid.exits[-1] < len(grid.arms) - 1 and _is_open_below(grid, data):
        return "passages run off the bottom, and off no other side: was the file cut short?"
    return None


def _row_that_parts_marks(grid: Grid) -> int | None:
    south, cols = grid.links().translate(HAS[S]), grid.tiling.cols
    rows = range(min(grid.ends) // cols, max(grid.ends) // cols)
    return next((row + 1 for row in rows if south.find(1, row * cols, (row + 1) * cols) < 0), None)


def _is_open_below(grid: Grid, data: Bytes) -> bool:
    cells, ends = range(len(grid.arms)), set(grid.ends)

    def points(side: slice, arm: int) -> bool:
        return any(grid.arms[cell] & arm and cell not in ends for cell in cells[side])

    sides = grid.tiling.sides()
    is_open = points(sides.pop(S), S)
    # A file that ends in a glyph, short of the right edge, may have stopped in mid-row.
    if not is_open and data[-1] > ord("~"):
        missing = grid.tiling.cols - len(grid.arms[-grid.tiling.cols :].rstrip(b"\0"))
        is_open = points(slice(-grid.tiling.cols - missing, -grid.tiling.cols), S)
    return is_open and not any(points(side, arm) for arm, side in sides.items())
