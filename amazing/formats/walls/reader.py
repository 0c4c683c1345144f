"""Reading drawings of posts and walls, in ASCII or in box-drawing lines."""

from functools import cache

from ...draw.terminal.drawing import MARKS, Drawing
from ...errors import FormatError
from ...model.tiling import N, S, check_size
from ...support.progress import report
from ..sketch import OPEN, Sketch, sketch_sole, sketch_walls
from ..text.excerpt import Excerpt
from ..text.marks import ARROWS
from .frame import Frame, frame_of, refuse_if_cut, steps
from .marked import Lattice, read_marked
from .posts import with_plain_posts
from .strokes import ACROSS, ARMS, UPRIGHT

_INSIDE = OPEN + "o"


def read(excerpt: Excerpt) -> Sketch:
    def read_part(part: Excerpt) -> Sketch:
        return read_marked(part, with_plain_posts(part.text), "".join(ARMS), _lattice)

    return sketch_sole(excerpt, read_part)


def _lattice(excerpt: Excerpt) -> Lattice:
    """Read the drawing with the largest cells that fit all its walls."""
    frame = frame_of(excerpt)
    refuse_if_cut(frame)
    faults = []
    for row_step, col_step in steps(frame):
        try:
            return _sketch(frame, row_step, col_step)
        except FormatError as fault:
            faults.append(fault)
    # The size of cell that fitted the longest is surely the one meant.
    fallback = frame.fault("the posts are not evenly spaced: is this one whole maze?", 0, 0)
    raise max(faults, key=lambda fault: (fault.line, fault.column), default=fallback)


@cache
def _opening(between: str, strokes: str) -> int | None:
    """Return 1 if what stands between two posts is open, 0 if it is wall, and else None."""
    if not between.strip(_INSIDE):
        return 1
    if not between.strip(strokes) or (
        between[0] == between[-1] == " " and not between[1:-1].strip(strokes)
    ):
        return 0
    door = between.strip(strokes)
    return 1 if len(door) == 1 and door in ARROWS + MARKS else None


def _sketch(frame: Frame, row_step: int, col_step: int) -> Lattice:
    lines = frame.lines
    width = len(lines[0])
    rows, cols = len(lines) // row_step - (row_step == 1), width // col_step

    def openings(found: list[int | None], y: int, offset: int) -> bytes:
        if None in found:
            raise frame.fault("this wall is broken", y, found.index(None) * col_step + offset)
        return bytes(each or 0 for each in found)

    check_size(rows, cols)
    across, upright = [], []
    for y in range(0, len(lines), row_step):
        report("Reading", y, len(lines))
        if y:
            upright.append(openings(_uprights(frame, y - row_step, y, col_step), y - 1, 0))
        spans = range(1, width, col_step)
        across.append(
            openings([_opening(lines[y][x : x + col_step - 1], ACROSS) for x in spans], y, 1)
        )

    def cell_at(y: int, x: int) -> int:
        col = min(max((x - frame.left) // col_step, 0), cols - 1)
        return min(y // row_step, rows - 1) * cols + col

    as_given = frame.excerpt.text.split("\n")
    drawing = Drawing(as_given, 1, frame.left + 1, row_step - 1, col_step - 1, row_step, col_step)
    may_be_cut = lines[-1].endswith(" ") or any(ARMS.get(each, 0) & S for each in lines[-1])
    sketch = sketch_walls(across, upright)._replace(may_be_cut=may_be_cut)
    return Lattice(sketch, cell_at, drawing if row_step > 1 else None)


def _uprights(frame: Frame, top: int, bottom: int, col_step: int) -> list[int | None]:
    """Return the opening under each post, between two lines of posts."""
    lines = frame.lines
    if bottom == top + 1:
        return list(map(_touching_posts, lines[top][::col_step], lines[bottom][::col_step]))
    for y in range(top + 1, bottom):
        _check_insides(frame, lines[y], y, col_step)
    columns = zip(*(line[::col_step] for line in lines[top + 1 : bottom]), strict=True)
    return [_opening("".join(column), UPRIGHT) for column in columns]


def _check_insides(frame: Frame, line: str, y: int, col_step: int) -> None:
    if any(line[offset::col_step].strip(_INSIDE) for offset in range(1, col_step)):
        x = next(x for x, each in enumerate(line) if x % col_step and each not in _INSIDE)
        raise frame.fault(f"this {line[x]} does not line up with the posts", y, x)


def _touching_posts(upper: str, lower: str) -> int | None:
    """Like `_opening`, for drawings with no line between two lines of posts."""
    down, up = bool(ARMS.get(upper, 0) & S), bool(ARMS.get(lower, 0) & N)
    return int(not down) if down == up else None
