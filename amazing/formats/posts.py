"""A maze as its walls, and writing those as text.

Walls join posts just as passages join cells, so they too are a grid of arms, one larger each way.
"""

from math import gcd

from ..glyphs import LIGHT
from ..grid import HAS, Bytes, E, Grid, N, S, W, joined, packed
from ..progress import report
from .drawing import Drawing, with_marks


def posts_of(grid: Grid, floor: Bytes) -> bytearray:
    """Return the arms of the post at each cell's top left. Only `floor` (1) has walls round it."""
    width = grid.cols + 1

    def padded(cells: Bytes) -> int:
        rows = (cells[at : at + grid.cols] for at in range(0, len(cells), grid.cols))
        return packed(b"\0".join(rows))

    linked, inside = grid.links(), padded(floor)
    east = (inside | inside << 8 * width) ^ padded(linked.translate(HAS[N]))
    south = (inside | inside << 8) ^ padded(linked.translate(HAS[W]))
    return joined(east, south, width, (grid.rows + 1) * width)


def draw(grid: Grid, ascii_only: bool) -> Drawing:
    posts, width = posts_of(grid, b"\1" * len(grid.arms)), grid.cols + 1
    glyphs, across, upright = ("+" * 16, "-", "|") if ascii_only else (LIGHT, "─", "│")
    post_line = [glyphs[arms] + (across if arms & E else " ") * 3 for arms in range(16)]
    cell_line = [(upright if arms & S else " ") + "   " for arms in range(16)]
    lines = []
    for at in range(0, len(posts), width):
        report("Drawing", at, len(posts))
        for pieces in (post_line, cell_line):
            lines.append("".join([pieces[arms] for arms in posts[at : at + width]])[:-3])
    lines.pop()
    if not ascii_only:
        _show_cell_size(lines, posts, width)
    return with_marks(Drawing(lines, 1, 1, 1, 3, 2, 4), grid)


def _show_cell_size(lines: list[str], posts: bytearray, width: int) -> None:
    """Put a tick on the outer wall where the inner walls would fit larger cells as well."""
    height = len(posts) // width
    cols = (col for col in range(width) if any(posts[col::width].translate(HAS[S])))
    rows = (
        row
        for row in range(height)
        if any(posts[row * width : (row + 1) * width].translate(HAS[E]))
    )
    if gcd(*cols) > 1:
        lines[0] = lines[0][:4] + "┬" + lines[0][5:]
    if gcd(*rows) > 1:
        lines[2] = "├" + lines[2][1:]
