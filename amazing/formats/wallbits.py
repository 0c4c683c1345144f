"""Formats that give each cell as the sum of its walls: N 1, E 2, S 4, W 8.

The 42 schools write a hex digit a cell, and then perhaps the ends as `x,y` and a path. In
micromouse .num and .maz files y counts up, and the run is from 0,0 to any centre cell.
"""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise, product, takewhile
from math import isqrt
from operator import mul
from string import hexdigits

from ..draw.view import View
from ..errors import FormatError
from ..model import Model
from ..model.tiling import E, N, S, Tiling, W, check_size
from ..support.bytewise import Bytes, packed, tabulate
from .excerpt import CUT_SHORT, Excerpt
from .sketch import Sketch, Stated

WALL_OF = {N: 1, E: 2, S: 4, W: 8}
ARMS_OF_WALLS = tabulate(lambda walls: sum(arm for arm, bit in WALL_OF.items() if not walls & bit))
WALLS_OF_ARMS = tabulate(lambda arms: sum(bit for arm, bit in WALL_OF.items() if not arms & arm))
_SIDES = {E: "east", N: "north", S: "south", W: "west"}
_DIGITS = b"0123456789ABCDEF"
_VALUES = bytes.maketrans(_DIGITS + b"abcdef", bytes([*range(16), *range(10, 16)]))
_LINE = r"[ \t]*+[0-9A-Fa-f]++[ \t]*+$"
_ROWS = re.compile(rf"(?m)^{_LINE}(?:\n{_LINE})*+")
_PLACE = re.compile(r"\s*\(?(\d{1,9}) *, *(\d{1,9})\)?\s*")
_PATH = re.compile(r"\s*[NESW]+\s*")
_TAIL = re.compile(r"[\d\s,NESW]*+")
# The line after the rows may be a damaged row. Then come figures, and the letters of a path.
_ENDS = re.compile(r"(?m)(?:\n.*)?(?:\n[-\d \t,;.()NESW]*+$)*+")
_SAMPLE_ROWS = 20
_CELL = re.compile(
    r"(?m)^[ \t]*+(\d{1,4})[ \t,;]++(\d{1,4})" + r"[ \t,;]++([01])" * 4 + r"[ \t]*+$"
)
_SAMPLE_SIZE, _SAMPLE_LINES = 4000, 12
_MAZ_SIZES = (16 * 16, 32 * 32)


def unmet_arms(walls: Bytes, tiling: Tiling) -> bytes:
    """Return each cell's open sides at which its neighbour has a wall."""
    arms = tiling.trimmed(walls.translate(ARMS_OF_WALLS))
    return (packed(arms) ^ packed(tiling.links(arms))).to_bytes(tiling.count, "little")


def sketch_bits(walls: Bytes, tiling: Tiling, fault: Callable[[str, int], FormatError]) -> Sketch:
    """Make a grid of each cell's walls. `fault` puts what is wrong with a cell into its place."""
    unmet = unmet_arms(walls, tiling)
    if rest := unmet.lstrip(b"\0"):
        side = _SIDES[rest[0] & -rest[0]]
        cause = f"is open to the {side}, but its neighbour there has a wall"
        raise fault(cause, len(unmet) - len(rest))
    arms, cells = walls.translate(ARMS_OF_WALLS), range(tiling.count)
    sides = tiling.sides().items()
    gaps = [cell for arm, side in sides for cell in cells[side] if arms[cell] & arm]
    return Sketch(Model(tiling, tiling.trimmed(arms)), sorted(gaps))


def recognise_hex(text: str) -> Excerpt | None:
    """Know it from other digits by its outer wall, and by neighbours that mostly agree."""
    if not any(digit in text for digit in "9BDFbdf"):  # The top left corner.
        return None
    start = len(text) - len(text.lstrip("\n"))
    for rows in _ROWS.finditer(text):
        lines = rows[0].split(maxsplit=_SAMPLE_ROWS)[:_SAMPLE_ROWS]
        # A few letters, such as BE, may be a title, and F alone is the floor of a frozen lake.
        is_small = len(lines) < 2 or len(rows[0]) < max(7, 2 * rows[0].count("F"))
        is_alone = rows.start() == start and _TAIL.fullmatch(text, rows.end())
        like = [line for line in lines if len(line) == len(lines[0])]
        if (is_alone or not is_small) and _look_like_walls(like):
            tail = _ENDS.match(text, rows.end())
            return Excerpt(text, 0).part(rows.start(), tail and tail.end())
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


def read_hex(excerpt: Excerpt) -> Sketch:
    rows = _ROWS.match(excerpt.text)
    assert rows
    lines, tail = rows[0].split(), excerpt.part(rows.end())
    tiling, indent = Tiling(len(lines), len(lines[0])), rows[0].index(lines[0])
    check_size(tiling.rows, tiling.cols)
    if uneven := excerpt.uneven(dict(enumerate(map(len, lines))), tiling.cols):
        raise uneven
    following = tail.rows(tail.text.split("\n"), range(1, 2))
    if len(following.text.strip()) == tiling.cols and not _PLACE.fullmatch(following.text):
        following.refuse_strays(hexdigits)

    def fault(cause: str, cell: int) -> FormatError:
        row, col = tiling.cell(cell)
        return excerpt.fault(f"the cell at x,y {col},{row} {cause}", row, indent + col)

    sketch = sketch_bits(_values(lines), tiling, fault)
    ends = _ends(tail, tiling)
    stated = [Stated(ends[0], ends[1:] or ends)] if ends else []
    return sketch._replace(stated=stated, may_be_cut=not ends).noting(_doubt(tail, ends, tiling))


def _ends(tail: Excerpt, tiling: Tiling) -> list[int]:
    """Return the entrance and every exit after it."""
    ends: list[int] = []
    for y, line in enumerate(tail.text.split("\n")):
        if place := _PLACE.fullmatch(line):
            col, row = int(place[1]), int(place[2])
            if row >= tiling.rows or col >= tiling.cols:
                size = f"{tiling.cols} wide and {tiling.rows} high"
                raise tail.fault(f"x,y {col},{row} is off the grid, which is {size}", y, 0)
            ends.append(row * tiling.cols + col)
        elif re.fullmatch(r"[-\d\s,;.()]*\d[-\d\s,;.()]*", line[:40]):
            raise tail.fault("this end is not x,y: was the file cut short?", y, 0)
    if len(ends) == 1 and not tail.hints.has_exit:
        raise tail.fault_at("an entrance with no exit: was the file cut short?", len(tail.text))
    return ends


def _doubt(tail: Excerpt, ends: list[int], tiling: Tiling) -> str | None:
    path = tail.text.rstrip("\n").rpartition("\n")[2]
    if len(ends) < 2:
        return None
    if _PATH.fullmatch(path):
        steps = map(mul, map(path.count, tiling.directions), tiling.step)
        if ends[0] + sum(steps) not in ends[1:]:
            return "the file's own path does not lead from its entrance to its exit, read as x,y"
    elif tail.text[-1].isdigit() and 0 < ends[-1] // tiling.cols * 10 < tiling.rows:
        return "the exit has no line end after it: was the file cut short?"
    return None


def write_hex(view: View) -> Iterator[str]:
    model, tiling = view.model, view.model.tiling
    digits = model.links().translate(WALLS_OF_ARMS).translate(_DIGITS.ljust(256))
    yield from (line.decode() + "\n" for line in tiling.lines(digits))
    yield "\n"
    yield from (f"{col},{row}\n" for row, col in map(tiling.cell, model.ends))
    if path := view.highlights.path:
        ways = (tiling.way_between(*step) for step in pairwise(path))
        yield "".join(Tiling.directions[way] for way in ways) + "\n"


def recognise_num(text: str) -> Excerpt | None:
    """Know .num from a matrix of six columns by the first two, which name no cell twice."""
    cells = list(_CELL.finditer(text, 0, _SAMPLE_SIZE))[:_SAMPLE_LINES]
    places = [(int(cell[1]), int(cell[2])) for cell in cells]
    if not cells or len(set(places)) < len(places) - len(places) // 8:
        return None
    counts_up = places[:2] in ([(0, 0), (0, 1)], [(0, 0), (1, 0)])
    if len(cells) < _SAMPLE_LINES and not (counts_up and cells[0].group(5, 6) == ("1", "1")):
        return None
    last = max(line.end() for line in re.finditer(r"(?m)^[ \t]*+\d.*", text))
    return Excerpt(text, 0).part(cells[0].start(), last)


def read_num(excerpt: Excerpt) -> Sketch:
    lines, walls, line_of = excerpt.text.rstrip().split("\n"), {}, {}
    for at, line in enumerate(lines):
        if cell := _CELL.fullmatch(line):
            x, y, *sides = map(int, cell.groups())
            if (x, y) in line_of:
                raise excerpt.fault(f"cell {x},{y} again: is there more than one maze?", at, 0)
            line_of[x, y] = excerpt.above + at + 1
            walls[x, y] = sum(map(mul, sides, WALL_OF.values()))
        elif line.lstrip()[:1].isdigit():
            cause = CUT_SHORT if at == len(lines) - 1 else "this line is not x y N E S W"
            raise excerpt.fault(cause, at, 0)
    return _course(walls, line_of)


def read_maz(data: Bytes) -> Sketch:
    if len(data) not in _MAZ_SIZES:
        cut = ": was the file cut short?" * (len(data) < _MAZ_SIZES[0])
        raise FormatError(f"a binary .maz has 256 bytes, and this has {len(data)}{cut}")
    if max(data) > 15:
        raise FormatError(f"a binary .maz has bytes from 0 to 15, and this has {max(data)}")
    return _course({divmod(at, isqrt(len(data))): walls for at, walls in enumerate(data)}, {})


def _course(walls: dict[tuple[int, int], int], line_of: dict[tuple[int, int], int]) -> Sketch:
    """Read the walls at each x,y, where y counts up from the bottom."""
    cols, rows = (max(axis) + 1 for axis in zip(*walls, strict=True))
    check_size(rows, cols)
    places = ((x, y) for y in reversed(range(rows)) for x in range(cols))
    given = bytes(walls[place] for place in takewhile(walls.__contains__, places))

    def fault(cause: str, cell: int) -> FormatError:
        x, y = cell % cols, rows - 1 - cell // cols
        return FormatError(f"the cell at x,y {x},{y} {cause}", line_of.get((x, y)))

    if len(given) < rows * cols:
        raise fault("is missing: was the file cut short?", len(given))
    sketch = sketch_bits(given, Tiling(rows, cols), fault)
    if rows != cols and sketch.gaps:
        raise fault("has no outer wall: was the file cut short?", sketch.gaps[-1])
    return as_mouse(sketch)


def as_mouse(sketch: Sketch, note: str | None = None) -> Sketch:
    """Run from the bottom left to any cell at the centre."""
    rows, cols = sketch.model.tiling.rows, sketch.model.tiling.cols
    middles = product({(rows - 1) // 2, rows // 2}, {(cols - 1) // 2, cols // 2})
    centre = [row * cols + col for row, col in middles]
    return sketch._replace(stated=[Stated((rows - 1) * cols, centre, note)])
