"""Blocks: tiles of one character, with a fixed legend."""

from collections.abc import Iterator

from ..draw.text import overlay
from ..draw.text.drawing import Drawing, with_marks
from ..draw.view import View
from ..errors import warn
from ..grid import Grid
from ..tiling import HAS, E, S
from .maze import check_ends_apart
from .sketch import Sketch, sketch_sole
from .text.excerpt import Excerpt
from .tiles.finding import find_blocks
from .tiles.legend import BLOCK_FLOOR
from .tiles.reader import read_blocks
from .tiles.sheet import BLOCK_WALLS

_MARKS_HINT = " (its marks are S, @ or P for the entrance, and E, G or $ for an exit)"


def find(text: str) -> Excerpt | None:
    return find_blocks(text)


def read(excerpt: Excerpt) -> Sketch:
    return sketch_sole(excerpt, _read_strictly)


def _read_strictly(excerpt: Excerpt) -> Sketch:
    excerpt.refuse_strays(BLOCK_WALLS + BLOCK_FLOOR, _MARKS_HINT)
    for letter in "xX":
        # Many make a path; one alone is a slip.
        if excerpt.text.count(letter) == 1:
            excerpt.refuse_strays(BLOCK_WALLS + BLOCK_FLOOR.replace(letter, ""))
    return read_blocks(excerpt)


def doubled(grid: Grid) -> list[bytearray]:
    """Return rows of floor (1) and wall, with a block for each cell and for each wall."""
    linked, cols = grid.links(), grid.tiling.cols
    floor = grid.occupied()
    east, south = linked.translate(HAS[E]), linked.translate(HAS[S])
    rows = [bytearray(2 * cols + 1) for _ in range(2 * grid.tiling.rows + 1)]
    for row in range(grid.tiling.rows):
        cells = slice(row * cols, (row + 1) * cols)
        rows[2 * row + 1][1::2], rows[2 * row + 1][2::2] = floor[cells], east[cells]
        rows[2 * row + 2][1::2] = south[cells]
    return rows


def write(view: View) -> Iterator[str]:
    check_ends_apart(grid := view.grid)
    characters = bytes.maketrans(b"\0\1", b"# ")
    lines = [row.translate(characters).decode() for row in doubled(grid)]
    drawing = with_marks(Drawing(lines, 1, 1, row_step=2, col_step=2), grid)
    return overlay.render(drawing, grid, view.highlights, "plain")


def write_matrix(view: View) -> Iterator[str]:
    return _as_digits(view, b" ")


def write_csv(view: View) -> Iterator[str]:
    return _as_digits(view, b",")


def _as_digits(view: View, separator: bytes) -> Iterator[str]:
    """Write 1 for wall and 0 for floor; and 2 and 3 at ends that are not the first and last 0."""
    check_ends_apart(grid := view.grid)
    if not view.highlights.empty:
        warn("a matrix holds only wall, floor and ends, so the answer is left out")
    rows = [row.translate(bytes.maketrans(b"\0\1", b"10")) for row in doubled(grid)]
    floor = grid.occupied()
    if grid.ends != (floor.find(1), floor.rfind(1)):
        for end in grid.ends:
            row, col = grid.tiling.cell(end)
            rows[2 * row + 1][2 * col + 1] = ord("2" if end == grid.entrance else "3")

    def line(digits: bytearray) -> str:
        spread = bytearray(separator * (2 * len(digits) - 1) + b"\n")
        spread[::2] = digits
        return spread.decode()

    return map(line, rows)
