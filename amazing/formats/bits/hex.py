"""A hex digit a cell, then perhaps the ends as `x,y` and a path, as the 42 schools write it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...draw.view import View
from ...errors import FormatError
from ...model.tiling import E, N, Tiling, W, check_size
from ..sketch import Mark, Sketch
from ..text.excerpt import CUT_SHORT, Excerpt
from . import WALL_OF, WALLS_OF_ARMS, sketch_bits, unmet_arms

_DIGITS = b"0123456789ABCDEF"
_VALUES = bytes.maketrans(_DIGITS + b"abcdef", bytes([*range(16), *range(10, 16)]))
_LINE = r"[ \t]*+[0-9A-Fa-f]++[ \t]*+$"
_ROWS = re.compile(rf"(?m)^{_LINE}(?:\n{_LINE})*+")
_PLACE = re.compile(r"\s*\(?(\d{1,9}) *, *(\d{1,9})\)?\s*")
_PATH = re.compile(r"\s*[NESW]+\s*")
_TAIL = re.compile(r"[\d\s,NESW]*+")
_SAMPLE_ROWS = 20


def recognise(text: str) -> Excerpt | None:
    """Know it from other digits by its outer wall, and by neighbours that mostly agree."""
    if not any(digit in text for digit in "9BDFbdf"):  # The top left corner.
        return None
    start = len(text) - len(text.lstrip("\n"))
    for rows in _ROWS.finditer(text):
        lines = rows[0].split(maxsplit=_SAMPLE_ROWS)[:_SAMPLE_ROWS]
        # A few letters, such as BE, may be a title or a note to another kind of maze.
        is_small = len(lines) < 2 or len(lines) * len(lines[0]) < 6
        is_alone = rows.start() == start and _TAIL.fullmatch(text, rows.end())
        like = [line for line in lines if len(line) == len(lines[0])]
        if (is_alone or not is_small) and _look_like_walls(like):
            return Excerpt(text, 0).part(rows.start())
    return None


def _look_like_walls(lines: list[str]) -> bool:
    walls, tiling = _values(lines), Tiling(len(lines), len(lines[0]))
    sides = tiling.sides()
    outer = [bool(cell & WALL_OF[arm]) for arm in (N, E, W) for cell in walls[sides[arm]]]
    disputed = tiling.count - unmet_arms(walls, tiling).count(0)
    is_walled = outer.count(False) <= min(2, len(outer) // 4)
    return is_walled and disputed <= min(tiling.count // 4, 4 + tiling.count // 20)


def _values(lines: list[str]) -> bytes:
    return "".join(lines).encode().translate(_VALUES)


def read(excerpt: Excerpt) -> Sketch:
    rows = _ROWS.match(excerpt.text)
    assert rows
    lines, tail = rows[0].split(), excerpt.part(rows.end())
    _check_rows(excerpt, lines, tail)
    tiling, indent = Tiling(len(lines), len(lines[0])), rows[0].index(lines[0])

    def fault(cause: str, cell: int) -> FormatError:
        row, col = tiling.cell(cell)
        return excerpt.fault(f"the cell at x,y {col},{row} {cause}", row, indent + col)

    sketch = sketch_bits(_values(lines), tiling, fault)
    marks = _ends(tail, tiling)
    return sketch._replace(marks=marks, may_be_cut=not marks).noting(_doubt(tail, marks, tiling))


def _check_rows(excerpt: Excerpt, lines: list[str], tail: Excerpt) -> None:
    width = len(lines[0])
    check_size(len(lines), width)
    for y, line in enumerate(lines):
        if len(line) != width:
            is_last = y == len(lines) - 1 and len(line) < width and not tail.text.strip()
            cause = f"this row has {len(line)} cells, and the first has {width}"
            raise excerpt.fault(CUT_SHORT if is_last else cause, y, min(len(line), width))
    following = tail._replace(text="\n".join(tail.text.split("\n", 2)[:2]))
    if len(following.text.strip()) == width and not _PLACE.fullmatch(following.text):
        following.refuse_strays(_DIGITS.decode() + "abcdef\t")
    if second := recognise(re.sub(r"(?m)^[ \t]*E+[ \t]*$", "", tail.text)):
        raise tail.fault("a second grid: is there more than one maze?", second.above, 0)


def _ends(tail: Excerpt, tiling: Tiling) -> list[Mark]:
    """Return the entrance and every exit after it."""
    marks: list[Mark] = []
    for y, line in enumerate(tail.text.split("\n")):
        if place := _PLACE.fullmatch(line):
            col, row = int(place[1]), int(place[2])
            if row >= tiling.rows or col >= tiling.cols:
                size = f"{tiling.cols} wide and {tiling.rows} high"
                raise tail.fault(f"x,y {col},{row} is off the grid, which is {size}", y, 0)
            marks.append(Mark("E" if marks else "S", row * tiling.cols + col))
        elif re.fullmatch(r"[-\d\s,;.()]*\d[-\d\s,;.()]*", line[:40]):
            raise tail.fault("this end is not x,y: was the file cut short?", y, 0)
    if len(marks) == 1 and not tail.hints.has_exit:
        raise tail.fault_at("an entrance with no exit: was the file cut short?", len(tail.text))
    return marks


def _doubt(tail: Excerpt, marks: list[Mark], tiling: Tiling) -> str | None:
    last = tail.text.rstrip("\n").rpartition("\n")[2]
    if len(marks) < 2:
        return None
    if _PATH.fullmatch(last):
        steps = sum(
            last.count(way) * step for way, step in zip(tiling.directions, tiling.step, strict=True)
        )
        if all(marks[0].cell + steps != mark.cell for mark in marks[1:]):
            return "the file's own path does not lead from its entrance to its exit, read as x,y"
    elif tail.text[-1].isdigit() and 0 < marks[-1].cell // tiling.cols * 10 < tiling.rows:
        return "the exit has no line end after it: was the file cut short?"
    return None


def write(view: View) -> Iterator[str]:
    model, tiling = view.model, view.model.tiling
    digits = model.links().translate(WALLS_OF_ARMS).translate(_DIGITS.ljust(256))
    yield from (line.decode() + "\n" for line in tiling.lines(digits))
    yield "\n"
    yield from (f"{col},{row}\n" for row, col in map(tiling.cell, model.ends))
    if path := view.highlights.path:
        yield (
            "".join(Tiling.directions[tiling.way_between(*step)] for step in pairwise(path)) + "\n"
        )
