"""Drawings of `_` and `|`, with two columns and one line a cell."""

import re

from ..draw.text.drawing import FAINT, LOW_LINE, STRONG, Drawing
from ..tiling import check_size, tabulate
from .sketch import MARKS_HINT, OPEN, Sketch, find_marks, sketch_walls
from .text.excerpt import Excerpt, find_excerpt, share_of, sole_drawing

_ALPHABET = "_|" + OPEN + LOW_LINE
_NO_FLOOR = tabulate(lambda byte: byte != ord("_"), 256)
_NO_BAR = tabulate(lambda byte: byte != ord("|"), 256)


def find(text: str) -> Excerpt | None:
    def is_row(line: str) -> bool:
        return "|" in line and share_of(_ALPHABET, line) == 1

    excerpt = find_excerpt(text, "|", is_row, lambda line: share_of("_|." + LOW_LINE, line) >= 0.5)
    return excerpt if excerpt and ("_" in excerpt.text or LOW_LINE in excerpt.text) else None


def read(excerpt: Excerpt) -> Sketch:
    excerpt = excerpt._replace(text=re.sub(f"[{STRONG}{FAINT}]{LOW_LINE}", "_", excerpt.text))
    excerpt = sole_drawing(excerpt)
    # Only the last line before the rows is the top wall; any others underline a title.
    top = (
        excerpt.text.rfind("\n", 0, max(0, excerpt.text.rfind("\n", 0, excerpt.text.find("|")))) + 1
    )
    excerpt = Excerpt(excerpt.text[top:], excerpt.above + excerpt.text.count("\n", 0, top))
    excerpt.refuse_strays("_|" + OPEN, MARKS_HINT)
    lines = excerpt.text.split("\n")
    if "|" in lines[0]:
        raise excerpt.fault("the top line of _ is missing", 0, lines[0].find("|"))
    left = min((line.find("|") for line in lines if "|" in line), default=0)
    right = max(line.rfind("|") for line in lines)
    if len(lines) == 2:
        # One row, whose side walls may be gaps: the top line gives the width.
        left = min(left, max(lines[0].find("_") - 1, 0))
        right = max(right, lines[0].rfind("_") + (lines[0].rfind("_") - left) % 2)
    rows, cols = len(lines) - 1, (right - left) // 2
    check_size(rows, cols)
    for y, line in enumerate(lines):
        if not cols or "|" in line[left + 1 :: 2]:
            x = left + 1 + 2 * line[left + 1 :: 2].find("|")
            raise excerpt.fault("this | is not between two cells", y, max(x, 0))
    framed = [
        line[left : right + 1].ljust(2 * cols + 1).encode("ascii", "replace") for line in lines
    ]
    across = [line[1::2].translate(_NO_FLOOR) for line in framed]
    upright = [line[::2].translate(_NO_BAR) for line in framed[1:]]

    def cell_at(y: int, x: int) -> int:
        return max(y - 1, 0) * cols + min(max((x - left - 1) // 2, 0), cols - 1)

    marks = find_marks(excerpt, cell_at)
    # A mark hides the _ under it, which in the last row is surely the outer wall.
    for mark in marks:
        if mark.cell >= (rows - 1) * cols:
            col = mark.cell % cols
            across[-1] = across[-1][:col] + b"\0" + across[-1][col + 1 :]
    return sketch_walls(across, upright, marks, Drawing(lines, 1, left + 1, col_step=2))
