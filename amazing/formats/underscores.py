"""Drawings of `_` and `|`, with two columns and one line a cell."""

import re

from ..draw.terminal.drawing import FAINT, LOW_LINE, MARKS, STRONG, Drawing
from ..model.tiling import check_size
from ..support.bytewise import tabulate
from .sketch import OPEN, Sketch, sketch_walls
from .text.excerpt import CUT_SHORT, Excerpt, find_excerpt, share_of, sole_drawing
from .walls.marked import Lattice, read_marked

_ALPHABET = "_|" + OPEN + LOW_LINE
_NO_FLOOR = tabulate(lambda byte: byte != ord("_"), 256)
_NO_BAR = tabulate(lambda byte: byte != ord("|"), 256)


def find(text: str) -> Excerpt | None:
    def is_row(line: str) -> bool:
        has_marks = "_" in line and re.fullmatch(r"[_| ]*+(\w[_| ]*+){1,2}", line)
        return "|" in line and bool(has_marks or share_of(_ALPHABET, line) == 1)

    excerpt = find_excerpt(text, "|", is_row, lambda line: share_of("_|." + LOW_LINE, line) >= 0.5)
    return excerpt if excerpt and ("_" in excerpt.text or LOW_LINE in excerpt.text) else None


def read(excerpt: Excerpt) -> Sketch:
    excerpt = excerpt._replace(text=re.sub(f"[{STRONG}{FAINT}]{LOW_LINE}", "_", excerpt.text))
    excerpt = sole_drawing(excerpt)
    # Only the last line before the rows is the top wall; any others underline a title.
    top = (
        excerpt.text.rfind("\n", 0, max(0, excerpt.text.rfind("\n", 0, excerpt.text.find("|")))) + 1
    )
    excerpt = excerpt.part(top)
    return read_marked(excerpt, excerpt.text, "_|", _lattice)


def _lattice(excerpt: Excerpt) -> Lattice:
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
    # An exit in the corner takes away the last _ and |, but no more.
    if len(lines[-1].rstrip()) < right - 2:
        raise excerpt.fault_at(CUT_SHORT, len(excerpt.text))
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

    # A mark hides the _ under it, which in the last row is surely the outer wall.
    bottom = bytearray(across[-1])
    for mark in re.finditer(f"[{MARKS}]", lines[-1]):
        bottom[cell_at(0, mark.start())] = 0
    sketch = sketch_walls([*across[:-1], bytes(bottom)], upright)._replace(may_be_cut=True)
    return Lattice(sketch, cell_at, Drawing(lines, 1, left + 1, col_step=2))
