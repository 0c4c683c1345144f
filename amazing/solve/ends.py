"""From a request such as `3,4`, `centre` or `farthest` to a cell."""

import re

from ..errors import OptionError
from ..grid import NONZERO, Bytes, Cell, Grid, distance
from ..rng import Random
from .solvers import reachable

Place = Cell | str

# As halves of the way down and across.
_LANDMARKS = {
    "top-left": (0, 0),
    "top-right": (0, 2),
    "bottom-left": (2, 0),
    "bottom-right": (2, 2),
    "centre": (1, 1),
}
PLACES = (*_LANDMARKS, "random", "farthest")
_DRAWS_TO_KEEP_APART = 40


def parse_place(place: Place) -> Place:
    """Return a cell, or one of `PLACES`."""
    if not isinstance(place, str):
        return place[0], place[1]
    if cell := re.fullmatch(r"\s*(-?\d{1,12})\s*,\s*(-?\d{1,12})\s*", place):
        return int(cell[1]), int(cell[2])
    name = place.lower().replace("center", "centre")
    if name not in PLACES:
        raise OptionError(f"{place!r} is not ROW,COL or one of {', '.join(PLACES)}")
    return name


def locate(grid: Grid, place: Place, floor: Bytes | None, rng: Random, other: int | None) -> int:
    """Find any place but `farthest`. Named places fall on `floor`, away from the other end."""
    if not isinstance(place, str):
        return grid.end_index(place)
    if place == "random":
        for _ in range(_DRAWS_TO_KEEP_APART):
            index = _random_cell(grid, floor, rng)
            if other is None or distance(index, other, grid.cols) > 1:
                return index
        cells = (cell for cell in range(len(grid.arms)) if floor is None or floor[cell])
        return next((cell for cell in cells if cell != other), index)
    down, across = _LANDMARKS[place]
    row, col = (
        min(size * part // 2, size - 1) for size, part in ((grid.rows, down), (grid.cols, across))
    )
    return row * grid.cols + col if floor is None else _nearest(grid, floor, row, col)


def _random_cell(grid: Grid, floor: Bytes | None, rng: Random) -> int:
    while True:
        index = rng.below(len(grid.arms))
        if floor is None or floor[index]:
            return index


def _nearest(grid: Grid, floor: Bytes, row: int, col: int) -> int:
    if floor[row * grid.cols + col]:
        return row * grid.cols + col
    candidates = (
        index
        for start in range(0, len(floor), grid.cols)
        for index in (
            floor.rfind(1, start, start + col + 1),
            floor.find(1, start + col, start + grid.cols),
        )
        if index >= 0
    )
    return min(
        candidates, key=lambda at: (at // grid.cols - row) ** 2 + (at % grid.cols - col) ** 2
    )


def farthest(arms: bytearray, cols: int, origin: int) -> int:
    """Return the reachable cell that is most steps away, skipping neighbours if it can.

    A .maze file links two ends side by side, which would make that cell the nearest.
    """
    cells = reachable(arms, cols, origin)
    return next((cell for cell in cells[::-1] if distance(cell, origin, cols) > 1), cells[-1])


def move_ends(grid: Grid, start: Place | None, exit: Place | None, rng: Random) -> None:
    """Move either end of a finished maze, changing no arms."""
    if start is None and exit is None:
        return
    start, exit = (None if place is None else parse_place(place) for place in (start, exit))
    floor = grid.floor
    if floor is None and any(grid.arms):
        # Blanks in a carved maze are outside its shape; in a rolled one they are cells.
        named = isinstance(start, str) or isinstance(exit, str)
        if "random" in (start, exit) or (named and not grid.has_decoys()):
            floor = grid.arms.translate(NONZERO)
    entrance, exits = grid.entrance, grid.exits
    if exit is not None and exit not in ("farthest", "random"):
        exits = (locate(grid, exit, floor, rng, None),)
    if start is not None and start != "farthest":
        entrance = locate(grid, start, floor, rng, exits[0])
    if exit == "random":
        exits = (locate(grid, "random", floor, rng, entrance),)
    if start == "farthest":
        entrance = farthest(grid.arms, grid.cols, exits[0])
    if exit == "farthest":
        exits = (farthest(grid.arms, grid.cols, entrance),)
    grid.entrance, grid.exits = entrance, exits
