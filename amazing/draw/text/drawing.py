"""Where the cells stand in a text drawing, so that an answer can be drawn on it."""

from typing import NamedTuple

from ...grid import Grid

ENTRANCE_MARKS, EXIT_MARKS = "S@P", "EG$"
MARKS = ENTRANCE_MARKS + EXIT_MARKS
# What an answer is drawn with where there is no colour. An underscore under it is kept as a
# combining low line, since it is a wall.
STRONG, FAINT, LOW_LINE = "*", "·", "\u0332"


class Drawing(NamedTuple):
    """Lines of text, the place and size of the first cell, and the steps to the next ones."""

    lines: list[str]
    top: int
    left: int
    height: int = 1
    width: int = 1
    row_step: int = 1
    col_step: int = 1


def with_marks(drawing: Drawing, grid: Grid) -> Drawing:
    """Write S at the entrance and E at each exit."""
    for mark, cells in (("E", grid.exits), ("S", (grid.entrance,))):
        for row, col in map(grid.tiling.cell, cells):
            y = drawing.top + row * drawing.row_step
            x = drawing.left + col * drawing.col_step + drawing.width // 2
            drawing.lines[y] = drawing.lines[y][:x] + mark + drawing.lines[y][x + 1 :]
    return drawing
