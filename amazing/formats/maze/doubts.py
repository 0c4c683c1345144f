"""Signs that a .maze file, though legal, is two mazes or part of one."""

from ...model import Model
from ...model.tiling import HAS, S
from ...support.bytewise import Bytes


def note_on(model: Model, data: Bytes) -> str | None:
    """Return a note, if there is reason for one. A maze from corner to corner costs nothing."""
    if model.tiling.crossings:
        model = model.flattened()
    if len(model.exits) > 1 and (row := _row_that_parts_marks(model)):
        return f"no link crosses from row {row - 1} to row {row}, so this may be two mazes"
    if model.exits[-1] < len(model.arms) - 1 and _is_open_below(model, data):
        return "passages run off the bottom, and off no other side: was the file cut short?"
    return None


def _row_that_parts_marks(model: Model) -> int | None:
    south, cols = model.links().translate(HAS[S]), model.tiling.cols
    rows = range(min(model.ends) // cols, max(model.ends) // cols)
    return next((row + 1 for row in rows if south.find(1, row * cols, (row + 1) * cols) < 0), None)


def _is_open_below(model: Model, data: Bytes) -> bool:
    cells, ends = range(len(model.arms)), set(model.ends)

    def points(side: slice, arm: int) -> bool:
        return any(model.arms[cell] & arm and cell not in ends for cell in cells[side])

    sides = model.tiling.sides()
    is_open = points(sides.pop(S), S)
    # A file that ends in a glyph, short of the right edge, may have stopped in mid-row.
    if not is_open and data[-1] > ord("~"):
        missing = model.tiling.cols - len(model.arms[-model.tiling.cols :].rstrip(b"\0"))
        is_open = points(slice(-model.tiling.cols - missing, -model.tiling.cols), S)
    return is_open and not any(points(side, arm) for arm, side in sides.items())
