"""Rotating and flipping a grid."""

from ..errors import one_of
from ..support.bytewise import Bytes, tabulate
from ..support.progress import report
from . import Model
from .tiling import ALL_ARMS, STEPS, E, N, S, Tiling, W, square_only

# Each operation as: swap rows and columns, then flip left-right, then flip top-bottom.
_MOVES = {
    "90": (True, True, False),
    "180": (False, True, True),
    "270": (True, False, True),
    "H": (False, True, False),
    "V": (False, False, True),
}
_MOVES |= {"R": _MOVES["90"], "D": _MOVES["180"], "L": _MOVES["270"]}
OPERATIONS = tuple(_MOVES)
_ARMS = {step: arm for arm, step in STEPS.items()}


def transformed(model: Model, operation: str) -> Model:
    """Return the grid rotated clockwise or flipped, each end and label moving with its cell."""
    square_only(model.tiling.name, "rotating or flipping")
    one_of("the operation", operation, OPERATIONS)
    swap, flip_cols, flip_rows = _MOVES[operation]
    before = model.tiling
    rows, cols = (before.cols, before.rows) if swap else (before.rows, before.cols)

    def move_cells(cells: Bytes) -> bytearray:
        starts = range(before.cols) if swap else range(0, len(cells), cols)
        moved = bytearray()
        for start in reversed(starts) if flip_rows else starts:
            row = cells[start :: before.cols] if swap else cells[start : start + cols]
            report("Turning", len(moved), len(cells))
            moved += row[::-1] if flip_cols else row
        return moved

    def move_cell(index: int) -> int:
        row, col = before.cell(index)[:: -1 if swap else 1]
        row, col = rows - 1 - row if flip_rows else row, cols - 1 - col if flip_cols else col
        return row * cols + col

    def turn_arms(arms: int) -> int:
        steps = (step[:: -1 if swap else 1] for arm, step in STEPS.items() if arms & arm)
        return sum(_ARMS[-x if flip_cols else x, -y if flip_rows else y] for x, y in steps)

    arms = move_cells(model.tiling.flat(model.arms)).translate(turning := tabulate(turn_arms))
    turned = Model(Tiling(rows, cols), arms, model.floor and move_cells(model.floor))
    turned.entrance = move_cell(model.entrance)
    turned.exits = tuple(sorted(map(move_cell, model.exits)))
    turned.labels = {move_cell(cell): text for cell, text in model.labels.items()}
    turned.shaded, turned.extras = model.shaded, model.extras
    return turned.woven(move_cells(before.crossings).translate(turning))


def with_usual_corners(model: Model) -> Model:
    """Return the grid with its ends at top left and bottom right, and bends in the other two."""
    crossings, model = bytearray(model.tiling.crossings), model.flattened()
    last, cols = model.tiling.count - 1, model.tiling.cols
    for corner in (0, cols - 1, last - cols + 1, last) if crossings else ():
        crossings[corner] = 0
    model.arms[cols - 1] = S | W
    model.arms[last - cols + 1] = N | E
    model.arms[0] = model.arms[last] = ALL_ARMS
    model.entrance, model.exits, model.floor = 0, (last,), None
    return model.woven(crossings)
