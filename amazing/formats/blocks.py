"""Block drawings: each character is a cell, of wall or of floor."""

import re

from ..glyphs import HEAVY, LIGHT
from ..grid import HAS, E, Grid, S, table
from .block import Block, find_block, share_of, sole_drawing
from .drawing import FAINT, STRONG, Drawing, with_marks
from .margins import rectangle
from .sketch import MARKS, MARKS_HINT, OPEN, Sketch, find_marks, sketch_floor

WALLS = "#%█"
_FLOOR = OPEN + "oO+~xX" + LIGHT + HEAVY
_SPACING = " " + STRONG + FAINT
_HEADING = re.compile(r"\s*#{1,6} +[^\W_]")


def find(text: str) -> Block | None:
    def is_row(line: str) -> bool:
        return share_of(WALLS + _FLOOR, line) == 1 and share_of(WALLS, line) > 0

    def adjoins(line: str) -> bool:
        if "." in line and share_of("." + MARKS, line) == 1:
            return True
        return share_of(WALLS + ".", line) > 0.5 and not _HEADING.match(line)

    return find_block(text, WALLS, is_row, adjoins)


def read(block: Block) -> Sketch:
    block = sole_drawing(block)
    block.refuse_strays(WALLS + _FLOOR, MARKS_HINT)
    for letter in "xX":
        # Many make a path; one alone is a slip.
        if block.text.count(letter) == 1:
            block.refuse_strays(WALLS + _FLOOR.replace(letter, ""))
    plain = block.text.replace("█", "#").encode("ascii", "replace") + b"\n"
    floor, cols, left = rectangle(plain, table(lambda byte: byte not in b"#%", 256))
    lines = block.text.split("\n")
    # Grids printed with a space between characters.
    step = 2 if cols >= 5 and not any(line[left + 1 :: 2].strip(_SPACING) for line in lines) else 1
    if step == 2:
        floor = bytearray().join(floor[at : at + cols : 2] for at in range(0, len(floor), cols))
        cols = (cols + 1) // 2
    marks = find_marks(block, lambda y, x: y * cols + (x - left) // step)
    drawing = Drawing(lines, 0, left, col_step=step)
    return sketch_floor(floor, cols)._replace(marks=marks, drawing=drawing)


def doubled(grid: Grid) -> list[bytearray]:
    """Return rows of floor (1) and wall, with a block for each cell and for each wall."""
    linked, cols = grid.links(), grid.cols
    floor = grid.occupied()
    east, south = linked.translate(HAS[E]), linked.translate(HAS[S])
    rows = [bytearray(2 * cols + 1) for _ in range(2 * grid.rows + 1)]
    for row in range(grid.rows):
        cells = slice(row * cols, (row + 1) * cols)
        rows[2 * row + 1][1::2], rows[2 * row + 1][2::2] = floor[cells], east[cells]
        rows[2 * row + 2][1::2] = south[cells]
    return rows


def draw(grid: Grid) -> Drawing:
    characters = bytes.maketrans(b"\0\1", b"# ")
    lines = [row.translate(characters).decode() for row in doubled(grid)]
    return with_marks(Drawing(lines, 1, 1, row_step=2, col_step=2), grid)
