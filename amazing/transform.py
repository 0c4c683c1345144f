"""Rotating and flipping a grid."""

from .errors import one_of
from .grid import Grid
from .support.bytewise import Bytes, tabulate
from .support.progress import report
from .tiling import ALL_ARMS, E, N, S, Tiling, W, square_only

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


def transformed(grid: Grid, operation: str) -> Grid:
    """Return the grid rotated clockwise or flipped, each end moving with its cell."""
    square_only(grid.tiling.name, "rotating or flipping")
    one_of("the operation", operation, OPERATIONS)
    swap, flip_cols, flip_rows = _MOVES[operation]
    before = grid.tiling
    rows, cols = (before.cols, before.rows) if swap else (before.rows, before.cols)

    def move_cells(cells: Bytes) -> bytearray:
        starts = range(before.cols) if swap else range(0, len(cells), cols)
        moved = bytearray()
        for start in reversed(starts) if flip_rows else starts:
            row = cells[start :: before.cols] if swap else cells[start : start + cols]
            report("Turning", len(moved), len(cells))
            moved += row[::-1] if flip_cols else row
        return moved

    def move_end(index: int) -> int:
        row, col = before.cell(index)[:: -1 if swap else 1]
        return (rows - 1 - row if flip_rows else row) * cols + (
            cols - 1 - col if flip_cols else col
        )

    def turn_arms(arms: int) -> int:
        east, north, south, west = (bool(arms & arm) for arm in (E, N, S, W))
        if swap:
            east, south, west, north = south, east, north, west
        if flip_cols:
            east, west = west, east
        if flip_rows:
            north, south = south, north
        return east * E | north * N | south * S | west * W

    arms = move_cells(grid.flat_arms()).translate(turning := tabulate(turn_arms))
    turned = Grid(Tiling(rows, cols), arms, grid.floor and move_cells(grid.floor))
    turned.entrance = move_end(grid.entrance)
    turned.exits = tuple(sorted(map(move_end, grid.exits)))
    turned.shaded = grid.shaded
    return turned.woven(move_cells(before.crossings).translate(turning))


def with_usual_corners(grid: Grid) -> Grid:
    """Return the grid with its ends at top left and bottom right, and bends in the other two."""
    crossings, grid = bytearray(grid.tiling.crossings), grid.flattened()
    last, cols = grid.tiling.count - 1, grid.tiling.cols
    for corner in (0, cols - 1, last - cols + 1, last) if crossings else ():
        crossings[corner] = 0
    grid.arms[cols - 1] = S | W
    grid.arms[last - cols + 1] = N | E
    grid.arms[0] = grid.arms[last] = ALL_ARMS
    grid.entrance, grid.exits, grid.floor = 0, (last,), None
    return grid.woven(crossings)
