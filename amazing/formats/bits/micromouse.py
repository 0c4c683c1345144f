"""Micromouse .num and .maz files: y counts up, and the run is from 0,0 to any centre cell."""

import re
from math import isqrt

from ...errors import FormatError
from ...model.tiling import Tiling, check_size
from ...support.bytewise import Bytes
from ..sketch import Mark, Sketch
from ..text.excerpt import CUT_SHORT, Excerpt
from . import sketch_bits

_CELL = re.compile(
    r"(?m)^[ \t]*+(\d{1,4})[ \t,;]++(\d{1,4})" + r"[ \t,;]++([01])" * 4 + r"[ \t]*+$"
)
_SAMPLE_SIZE, _SAMPLE_LINES = 4000, 12
_MAZ_SIZES = (16 * 16, 32 * 32)


def recognise(text: str) -> Excerpt | None:
    """Know .num from a matrix of six columns by the first two, which name no cell twice."""
    cells = list(_CELL.finditer(text, 0, _SAMPLE_SIZE))[:_SAMPLE_LINES]
    places = [(int(cell[1]), int(cell[2])) for cell in cells]
    if not cells or len(set(places)) < len(places) - len(places) // 8:
        return None
    starts_in_corner = places[0] == (0, 0) and cells[0].group(5, 6) == ("1", "1")
    counts_up = places[1:2] in ([(0, 1)], [(1, 0)]) and starts_in_corner
    is_num = counts_up or len(cells) == _SAMPLE_LINES
    return Excerpt(text, 0).part(cells[0].start()) if is_num else None


def read_num(excerpt: Excerpt) -> Sketch:
    lines = excerpt.text.rstrip().split("\n")
    walls: dict[tuple[int, int], int] = {}
    line_of: dict[tuple[int, int], int] = {}
    for at, line in enumerate(lines):
        if cell := _CELL.fullmatch(line):
            x, y, *sides = map(int, cell.groups())
            if (x, y) in walls:
                raise excerpt.fault(f"cell {x},{y} again: is there more than one maze?", at, 0)
            walls[x, y], line_of[x, y] = sum(side << bit for bit, side in enumerate(sides)), at
        elif line.lstrip()[:1].isdigit():
            cause = CUT_SHORT if at == len(lines) - 1 else "this line is not x y N E S W"
            raise excerpt.fault(cause, at, 0)
    cols, rows = (max(axis) + 1 for axis in zip(*walls, strict=True))
    check_size(rows, cols)
    if len(walls) < rows * cols:
        x, y = next((x, y) for x in range(cols) for y in range(rows) if (x, y) not in walls)
        raise FormatError(f"cell {x},{y} is missing: was the file cut short?")
    columns = bytes(walls[x, y] for x in range(cols) for y in range(rows))
    lines_in_file = {place: excerpt.above + at + 1 for place, at in line_of.items()}
    return _sketch(columns, Tiling(rows, cols), lines_in_file)


def read_maz(data: Bytes) -> Sketch:
    if len(data) not in _MAZ_SIZES:
        cut = ": was the file cut short?" * (len(data) < _MAZ_SIZES[0])
        raise FormatError(f"a binary .maz has 256 bytes, and this has {len(data)}{cut}")
    if max(data) > 15:
        raise FormatError(f"a binary .maz has bytes from 0 to 15, and this has {max(data)}")
    return _sketch(data, Tiling(isqrt(len(data)), isqrt(len(data))), {})


def _sketch(columns: Bytes, tiling: Tiling, line_of: dict[tuple[int, int], int]) -> Sketch:
    """Read walls that are given a column at a time, each from the bottom up."""
    rows, cols = tiling.rows, tiling.cols

    def fault(cause: str, cell: int) -> FormatError:
        x, y = cell % cols, rows - 1 - cell // cols
        return FormatError(f"the cell at x,y {x},{y} {cause}", line_of.get((x, y)))

    sketch = sketch_bits(b"".join(columns[y::rows] for y in reversed(range(rows))), tiling, fault)
    if rows != cols and sketch.gaps:
        raise fault("has no outer wall: was the file cut short?", sketch.gaps[-1])
    centre = [
        Mark("E", row * cols + col)
        for row in {(rows - 1) // 2, rows // 2}
        for col in {(cols - 1) // 2, cols // 2}
    ]
    note = f"this is {cols} by {rows}, not square: was the file cut short?" * (rows != cols)
    return sketch._replace(marks=[Mark("S", (rows - 1) * cols), *centre]).noting(note)
