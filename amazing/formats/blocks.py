"""Excerpt drawings: each character is a cell, of wall or of floor."""

import re
from collections.abc import Iterator

from ..draw.text import overlay
from ..draw.text.drawing import FAINT, MARKS, STRONG, Drawing, with_marks
from ..draw.view import View
from ..glyphs import HEAVY, LIGHT
from ..grid import Grid
from ..tiling import HAS, E, S, Tiling, tabulate
from .maze import check_ends_apart
from .sketch import MARKS_HINT, OPEN, Sketch, find_marks, sketch_floor
from .text.excerpt import Excerpt, find_excerpt, share_of, sole_drawing
from .text.margins import rectangle

WALLS = "#%█"
_FLOOR = OPEN + "oO+~xX" + LIGHT + HEAVY
_SPACING = " " + STRONG + FAINT
_HEADING = re.compile(r"\s*#{1,6} +[^\W_]")


def find(text: str) -> Excerpt | None:
    def is_row(line: str) -> bool:
        return share_of(WALLS + _FLOOR, line) == 1 and share_of(WALLS, line) > 0

    def adjoins(line: str) -> bool:
        if "." in line and share_of("." + MARKS, line) == 1:
            return True
        return share_of(WALLS + ".", line) > 0.5 and not _HEADING.match(line)

    return find_excerpt(text, WALLS, is_row, adjoins)


def read(excerpt: Excerpt) -> Sketch:
    excerpt = sole_drawing(excerpt)
    excerpt.refuse_strays(WALLS + _FLOOR, MARKS_HINT)
    for letter in "xX":
        # Many make a path; one alone is a slip.
        if excerpt.text.count(letter) == 1:
            excerpt.refuse_strays(WALLS + _FLOOR.replace(letter, ""))
    plain = excerpt.text.replace("█", "#").encode("ascii", "replace") + b"\n"
    floor, tiling, left = rectangle(plain, tabulate(lambda byte: byte not in b"#%", 256))
    lines = excerpt.text.split("\n")
    # Grids printed with a space between characters.
    is_spaced = tiling.cols >= 5 and not any(line[left + 1 :: 2].strip(_SPACING) for line in lines)
    step = 1 + is_spaced
    if is_spaced:
        floor = bytearray().join(line[::2] for line in tiling.lines(floor))
        tiling = Tiling(tiling.rows, (tiling.cols + 1) // 2)
    marks = find_marks(excerpt, lambda y, x: y * tiling.cols + (x - left) // step)
    drawing = Drawing(lines, 0, left, col_step=step)
    return sketch_floor(floor, tiling)._replace(marks=marks, drawing=drawing)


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
