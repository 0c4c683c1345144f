"""Drawings of `_` and `|`, with two columns and one line a cell."""

import re
from collections.abc import Iterator
from itertools import combinations

from ..draw.terminal.drawing import FAINT, LOW_LINE, MARKS, STRONG, Drawing
from ..errors import option
from ..model.tiling import N, S, check_size
from ..solve.breadth_first import solve
from ..support.bytewise import tabulate
from .excerpt import CUT_SHORT, Excerpt, largest_drawing, share_of
from .placing import choose_ends
from .posts import OPEN, sketch_walls, with_things
from .scoring import Candidate, drawn_in_lines
from .sketch import Sketch

_ALPHABET = "_|" + OPEN + LOW_LINE
_NO_FLOOR = tabulate(lambda byte: byte != ord("_"), 256)
_NO_BAR = tabulate(lambda byte: byte != ord("|"), 256)


def propose(page: Excerpt) -> Iterator[Candidate]:
    def is_row(line: str) -> bool:
        has_marks = "_" in line and re.fullmatch(r"[_| ]*+(\w[_| ]*+){1,2}", line)
        return "|" in line and bool(has_marks or share_of(_ALPHABET, line) == 1)

    def adjoins(line: str) -> bool:
        return share_of("_|." + LOW_LINE, line) >= 0.5

    if "|" not in page.text or not ("_" in page.text or LOW_LINE in page.text):
        return
    excerpt = largest_drawing(page, page.text.split("\n"), is_row, adjoins)
    if excerpt and ("_" in excerpt.text or LOW_LINE in excerpt.text):
        yield drawn_in_lines("underscores", excerpt, _read, 0.75, 0.5)


def _read(excerpt: Excerpt) -> Sketch:
    text = re.sub(f"[{STRONG}{FAINT}]{LOW_LINE}", "_", excerpt.text)
    excerpt = excerpt._replace(text=text.replace(LOW_LINE, ""))  # Any other is under a mark.
    # Only the last line before the rows is the top wall; any others underline a title.
    top_ends = max(0, excerpt.text.rfind("\n", 0, excerpt.text.find("|")))
    excerpt = excerpt.part(excerpt.text.rfind("\n", 0, top_ends) + 1)
    sketch = with_things(excerpt, "_|", _lattice)
    _refuse_hidden_walls(sketch, excerpt)
    return sketch


def _refuse_hidden_walls(sketch: Sketch, excerpt: Excerpt) -> None:
    """A mark stands where the _ of its cell would. Refuse if a wall there changes the answer.

    A wall that would cut the maze in two is not one that anybody drew.
    """
    model, cols, things = sketch.model, sketch.model.tiling.cols, sketch.things
    lone = {tile: things.cells(tile)[0] for tile, count in things.counts.items() if count == 1}
    hiding = {tile: cell for tile, cell in lone.items() if model.arms[cell] & S}
    if not hiding:
        return
    choose_ends(sketch, excerpt.hints)
    length = solve(model).length
    for tiles in (each for count in (1, 2) for each in combinations([*hiding][:8], count)):
        walled = model.copy()
        for cell in map(hiding.__getitem__, tiles):
            walled.arms[cell] &= ~S
            walled.arms[cell + cols] &= ~N
        if solve(walled).length not in (length, None):
            remedy = f"draw the maze without marks, and give {option('start')} and {option('exit')}"
            cause = f"{tiles[0]} hides whether there is a wall under it, which changes the answer"
            raise things.fault(tiles[0], 0, f"{cause}: {remedy}")


def _lattice(excerpt: Excerpt) -> Sketch:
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
    # A mark hides the _ under it, which in the last row is surely the outer wall.
    framed[-1] = re.sub(f"[{MARKS}]".encode(), b"_", framed[-1])
    across = [line[1::2].translate(_NO_FLOOR) for line in framed]
    upright = [line[::2].translate(_NO_BAR) for line in framed[1:]]
    drawing = Drawing(lines, 1, left + 1, col_step=2)
    return sketch_walls(across, upright)._replace(drawing=drawing, may_be_cut=True)
