"""Formats whose layout is fixed, so that nothing need be guessed.

Three give each cell as the sum of its walls: N 1, E 2, S 4, W 8. The 42 schools write a hex digit
a cell, and then perhaps the ends as `x,y` and a path. In micromouse .num and .maz files y counts
up, and the run is from 0,0 to any centre cell. The fourth is the .map of the Moving AI benchmarks.
"""

import re
from collections.abc import Callable
from itertools import product, takewhile
from math import isqrt
from operator import mul

from ..errors import FormatError
from ..model import Model
from ..model.tiling import E, N, S, Tiling, W, check_size
from ..support.bytewise import Bytes, packed, tabulate
from .excerpt import CUT_SHORT, WAS_CUT, Excerpt
from .sketch import Sketch, sketch_floor

_WALL_OF = {N: 1, E: 2, S: 4, W: 8}
_ARMS = tabulate(lambda walls: sum(arm for arm, bit in _WALL_OF.items() if not walls & bit))
_HEX_ARMS = tabulate(lambda byte: _ARMS[int(chr(byte), 36) % 16] if chr(byte).isalnum() else 0, 128)
_LINE = r"[ \t]*+[0-9A-Fa-f]++[ \t]*+$"
_HEX = re.compile(rf"(?m)^({_LINE}(?:\n{_LINE})*+)((?:\n[-\d \t,;.()]*+$)*+)(\n *[NESW]+ *$)?")
_CELL = re.compile(r"(?m)^[ \t]*+(\d{1,4})[ \t,;]++(\d{1,4})" + r"[ \t,;]++([01])" * 4 + r"\s*?$")
_MAP = re.compile(
    r"(?m)^[ \t]*type[ \t]+\S+\s+height[ \t]+(\d{1,12})\s+width[ \t]+(\d{1,12})\s+map[ \t]*$"
    r"\n?((?:[ \t]*+[.GS@OTW]\S*+[ \t]*+$\n?)*+)"
)


def unmet_arms(arms: Bytes, tiling: Tiling) -> bytes:
    """Return each cell's open sides at which its neighbour has a wall."""
    unmet = packed(tiling.trimmed(arms)) ^ packed(tiling.links(arms))
    return unmet.to_bytes(tiling.count, "little")


def gaps_in(arms: Bytes, tiling: Tiling) -> list[int]:
    cells, sides = range(tiling.count), tiling.sides().items()
    return sorted(cell for arm, side in sides for cell in cells[side] if arms[cell] & arm)


def sketch_arms(arms: Bytes, tiling: Tiling, fault: Callable[[str, int], FormatError]) -> Sketch:
    """Make a grid of each cell's open sides. `fault` puts what is wrong with one into its place."""
    if rest := unmet_arms(arms, tiling).lstrip(b"\0"):
        side = {E: "east", N: "north", S: "south", W: "west"}[rest[0] & -rest[0]]
        cause = f"is open to the {side}, but its neighbour there has a wall"
        raise fault(cause, tiling.count - len(rest))
    return Sketch(Model(tiling, tiling.trimmed(arms)), gaps_in(arms, tiling))


def recognise_hex(page: Excerpt) -> Excerpt | None:
    """Know it from other digits by its outer wall, and by neighbours that mostly agree."""
    text = page.text
    for found in _HEX.finditer(text) if any(corner in text for corner in "9BDFbdf") else ():
        lines = found[1].split(maxsplit=20)[:20]
        lines = [line for line in lines if len(line) == len(lines[0])]
        arms, cols = "".join(lines).encode().translate(_HEX_ARMS), len(lines[0])
        tiling, count = Tiling(len(lines), cols), len(arms)
        gaps = len(gaps_in(arms, tiling)) - sum(bool(each & S) for each in arms[-cols:])
        disputed = count - unmet_arms(arms, tiling).count(0)
        # A few letters, such as BE, may be a title, and F alone is the floor of a frozen lake.
        is_small = len(lines) < 2 or count < max(6, 2 * arms.count(0))
        is_sound = gaps <= min(2, count // 3) and disputed <= min(count // 4, 4 + count // 20)
        if is_sound and (not is_small or found[0].strip() == text.strip()):
            return page.part(*found.span())
    return None


def read_hex(excerpt: Excerpt) -> Sketch:
    found, ends = _HEX.match(excerpt.text), list[int]()
    assert found
    lines, tail, path = found[1].split(), found[2].split("\n"), found[3]
    check_size(rows := len(lines), cols := len(lines[0]))
    if uneven := excerpt.uneven(dict(enumerate(map(len, lines))), cols):
        raise uneven
    following = "".join(excerpt.surroundings()[1][:1]).strip()
    if not found[2] and len(following) == cols and (stray := re.search("[^0-9A-Fa-f]", following)):
        raise excerpt.fault(f"stray character {stray[0]!r} inside the maze", rows, stray.start())

    def fault(cause: str, cell: int) -> FormatError:
        y, x = divmod(cell, cols)
        return excerpt.fault(f"the cell at x,y {x},{y} {cause}", y, found[1].index(lines[0]) + x)

    tiling = Tiling(rows, cols)
    sketch = sketch_arms("".join(lines).encode().translate(_HEX_ARMS), tiling, fault)
    for at, line in enumerate(tail, rows - 1):
        place = [*map(int, re.findall(r"-?\d{1,9}", line))]
        if place and not (len(place) == 2 and 0 <= place[0] < cols and 0 <= place[1] < rows):
            cause = f"x,y {line.strip()} is off the grid, which is {cols} wide and {rows} high"
            raise excerpt.fault(cause if place[1:] else CUT_SHORT, at, 0)
        ends += [place[1] * cols + place[0]] if place else []
    if len(ends) == 1 and excerpt.hints.exit is None:
        raise excerpt.fault_at(f"an entrance with no exit: {WAS_CUT}", found.end(2))
    note = None
    if ends and path and ends[0] + sum(map(mul, map(path.count, "ENSW"), tiling.step)) not in ends:
        note = "the file's own path does not lead from its entrance to its exit, read as x,y"
    elif ends and excerpt.whole[-1].isdigit() and 0 < ends[-1] // cols * 10 < rows:
        note = f"the exit has no line end after it: {WAS_CUT}"
    stated = [([ends[0], *(ends[1:] or ends)], note)] if ends else []
    return sketch._replace(stated=stated, may_be_cut=not ends)


def recognise_num(page: Excerpt) -> Excerpt | None:
    """Know .num from a matrix of six columns by the first two, which name no cell twice."""
    cells = list(_CELL.finditer(page.text, 0, 4000))[:12]
    places = [cell.group(1, 2) for cell in cells]
    starts_walled = places[1:] and places[0] == ("0", "0") and cells[0].group(5, 6) == ("1", "1")
    if len(set(places)) < len(places) - len(places) // 8 or not (starts_walled or places[11:]):
        return None
    lines = list(re.finditer(r"(?m)^[ \t]*+\d.*", page.text))
    is_all = len(cells) >= min(12, len(lines) - 1)  # But for one that may be cut short.
    return page.part(cells[0].start(), lines[-1].end()) if is_all else None


def read_num(excerpt: Excerpt) -> Sketch:
    lines, walls, line_of = excerpt.text.split("\n"), {}, {}
    for at, line in enumerate(lines):
        if cell := _CELL.fullmatch(line):
            x, y, *sides = map(int, cell.groups())
            if (x, y) in walls:
                raise excerpt.fault(f"cell {x},{y} again: is there more than one maze?", at, 0)
            walls[x, y], line_of[x, y] = sum(map(mul, sides, (1, 2, 4, 8))), excerpt.above + at + 1
        elif line.lstrip()[:1].isdigit():
            raise excerpt.fault(f"this line is not x y N E S W: {WAS_CUT}", at, 0)
    return _course(walls, line_of)


def read_maz(data: Bytes) -> Sketch:
    if len(data) not in (16 * 16, 32 * 32) or max(data) > 15:
        raise FormatError(f"a .maz has 256 or 1,024 bytes from 0 to 15: {WAS_CUT}")
    return _course({divmod(at, isqrt(len(data))): walls for at, walls in enumerate(data)}, {})


def _course(walls: dict[tuple[int, int], int], line_of: dict[tuple[int, int], int]) -> Sketch:
    """Read the walls at each x,y, where y counts up from the bottom."""
    cols, rows = (max(axis) + 1 for axis in zip(*walls, strict=True))
    places = ((x, y) for y in reversed(range(rows)) for x in range(cols))
    arms = bytes(_ARMS[walls[place]] for place in takewhile(walls.__contains__, places))

    def fault(cause: str, cell: int) -> FormatError:
        x, y = cell % cols, rows - 1 - cell // cols
        return FormatError(f"the cell at x,y {x},{y} {cause}", line_of.get((x, y)))

    if len(arms) < rows * cols:
        raise fault(f"is missing: {WAS_CUT}", len(arms))
    sketch = sketch_arms(arms, Tiling(rows, cols), fault)
    if rows != cols and sketch.gaps:
        raise fault(f"has no outer wall: {WAS_CUT}", sketch.gaps[-1])
    return as_mouse(sketch)


def as_mouse(sketch: Sketch, note: str | None = None) -> Sketch:
    """Run from the bottom left to any cell at the centre."""
    rows, cols = sketch.model.tiling.rows, sketch.model.tiling.cols
    middles = product({(rows - 1) // 2, rows // 2}, {(cols - 1) // 2, cols // 2})
    centre = [row * cols + col for row, col in middles]
    return sketch._replace(stated=[([(rows - 1) * cols, *centre], note)])


def recognise_map(page: Excerpt) -> Excerpt | None:
    found = _MAP.search(page.text) if "height" in page.text else None
    return found and page.part(*found.span())


def read_map(excerpt: Excerpt) -> Sketch:
    [found] = _MAP.finditer(excerpt.text)
    check_size(rows := int(found[1]), cols := int(found[2]))
    body = excerpt.part(found.start(3)).without_tabs()
    if len(lines := body.text.split()) > rows:
        raise body.fault(f"more rows than the header's {rows}", rows, 0)
    widths = dict(enumerate(map(len, [*lines, ""][:rows])))
    if fault := body.stray(r"[^.GS@OTW\s]") or body.uneven(widths, cols):
        raise fault
    floor = "".join(lines).encode().translate(tabulate(lambda byte: byte in b".GS", 256))
    return sketch_floor(floor, Tiling(rows, cols))._replace(gaps=())
