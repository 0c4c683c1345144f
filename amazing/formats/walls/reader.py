"""Reading drawings of posts and walls, in ASCII or in box-drawing lines."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from math import gcd
from typing import NamedTuple

from ...draw.text.drawing import MARKS, Drawing
from ...errors import FormatError
from ...support.progress import report
from ...tiling import ALL_ARMS, E, N, S, W, check_size
from ..sketch import OPEN, Sketch, sketch_sole, sketch_walls
from ..text.excerpt import CUT_SHORT, Excerpt, find_excerpt, share_of
from ..text.marks import ARROWS
from .marked import Lattice, read_marked
from .posts import odd_posts, with_plain_posts

_POSTS = "+o:"
_ARMS_OF_WORD = {"UP": N, "DOWN": S, "LEFT": W, "RIGHT": E, "HORIZONTAL": E | W, "VERTICAL": N | S}


def _arms_by_name(glyph: str) -> int:
    return sum({_ARMS_OF_WORD.get(word, 0) for word in unicodedata.name(glyph).split()})


_BOX = {glyph: arms for glyph in map(chr, range(0x2500, 0x2580)) if (arms := _arms_by_name(glyph))}
_ARMS = _BOX | dict.fromkeys(_POSTS, ALL_ARMS) | {"-": E | W, "|": N | S}
_LINES = "".join(_BOX)
_ACROSS = "".join(glyph for glyph, arms in _ARMS.items() if arms == E | W)
_UPRIGHT = "".join(glyph for glyph, arms in _ARMS.items() if arms == N | S)
_INSIDE = OPEN + "o"
_ALPHABET = "".join(_ARMS) + OPEN
_ASCII_WALL = re.compile(r"[+o:] ?-+ ?[+o:]")
_MARK_IN_GAP = re.compile(r"(?<=[+o:]) *+\w *+(?=[+o:])")


def find(text: str) -> Excerpt | None:
    posts = dict.fromkeys(map(ord, odd_posts(text)), "+")

    def is_row(line: str) -> bool:
        line = line.translate(posts)
        if _ASCII_WALL.search(line):
            return share_of(_ALPHABET, _MARK_IN_GAP.sub("", line)) == 1
        is_drawn = share_of(_LINES, line) > 0 and share_of(_ACROSS, line) < 1
        return is_drawn and share_of(_ALPHABET, line) == 1

    def adjoins(line: str) -> bool:
        line = line.translate(posts)
        if share_of("-", line) == 1:
            return False
        bare_posts = share_of(_POSTS + OPEN, line) == 1 and re.search(r"[o:] +[o:]", line)
        pure = share_of(_ALPHABET, line) == 1 and "|" in line
        return bool(bare_posts or pure) or share_of("+-|" + _LINES, line) >= 0.5

    return find_excerpt(text, "-" + _LINES, is_row, adjoins)


def is_light(excerpt: Excerpt) -> bool:
    """Say whether a drawing has light or ASCII lines, which without marks are always walls."""
    names = (unicodedata.name(each) for each in set(excerpt.text) if each in _BOX)
    return bool(_ASCII_WALL.search(excerpt.text)) or any("LIGHT" in name for name in names)


class _Frame(NamedTuple):
    """An excerpt's lines from the left wall to the right, and where they start."""

    excerpt: Excerpt
    lines: list[str]
    left: int

    def fault(self, cause: str, y: int, x: int) -> FormatError:
        return self.excerpt.fault(cause, y, self.left + x)


def read(excerpt: Excerpt) -> Sketch:
    def read_part(part: Excerpt) -> Sketch:
        return read_marked(part, with_plain_posts(part.text), "".join(_ARMS), _lattice)

    return sketch_sole(excerpt, read_part)


def _lattice(excerpt: Excerpt) -> Lattice:
    """Read the drawing with the largest cells that fit all its walls."""
    frame = _frame(excerpt)
    if len(frame.lines) < 2 or not any(_ARMS.get(each, 0) & (E | W) for each in frame.lines[-1]):
        raise frame.fault(
            "the bottom wall is missing: was the file cut short?", len(frame.lines) - 1, 0
        )
    if _stops_early(frame):
        raise excerpt.fault_at(CUT_SHORT, len(excerpt.text))
    faults = []
    for row_step, col_step in _steps(frame):
        try:
            return _sketch(frame, row_step, col_step)
        except FormatError as fault:
            faults.append(fault)
    # The size of cell that fitted the longest is surely the one meant.
    fallback = frame.fault("the posts are not evenly spaced: is this one whole maze?", 0, 0)
    raise max(faults, key=lambda fault: (fault.line, fault.column), default=fallback)


def _frame(excerpt: Excerpt) -> _Frame:
    lines = excerpt.text.split("\n")
    outside = OPEN + "-"
    walled = [line for line in lines if line.strip(outside)] or lines
    left = min(len(line) - len(line.lstrip(outside)) for line in walled)
    right = max(len(line.rstrip(outside)) for line in walled)
    if len(lines) * (right - left) > 4 * len(excerpt.text):
        check_size(len(lines), right - left)  # Mostly padding, which is not to take the memory.
    return _Frame(excerpt, [line[left:right].ljust(right - left) for line in lines], left)


def _stops_early(frame: _Frame) -> bool:
    """Say whether the last line ends before the right wall, and not at a corner by the exit."""
    above, last = frame.lines[-2], frame.lines[-1].rstrip()
    if len(last) == len(above):
        return False
    arms = _ARMS.get(last[-1], 0)
    if last[-1] in _POSTS:
        return not above.endswith(" ")
    return bool(arms & E or (_ARMS.get(last[0], 0) & S and last[0] not in _POSTS))


def _steps(frame: _Frame) -> Iterable[tuple[int, int]]:
    """Yield the distances between posts that could be meant, likeliest first."""
    lines = frame.lines
    height, width = len(lines) - 1, len(lines[0]) - 1
    top = [x for x, each in enumerate(lines[0]) if _ARMS.get(each, 0) & S]
    side = [
        y for y, line in enumerate(lines) if _ARMS.get(line[:1], 0) & E or _ASCII_WALL.search(line)
    ]
    row_steps, col_steps = _divisors(gcd(height, *side)), _divisors(gcd(width, *top))
    if "-" in lines[-1]:
        # ASCII shows its posts, so no finer lattice than theirs is meant.
        posts = {post.start() for y in side for post in re.finditer("[+o:]", lines[y])}
        row_steps, col_steps = row_steps[:1], [s for s in col_steps if s % gcd(width, *posts) == 0]
    else:
        # A corridor has no inner wall to show how long a cell is: take the usual size.
        if row_steps[0] == height and 2 in row_steps:
            row_steps.sort(key=lambda step: step != 2)
        if width > 6 and col_steps[0] == width:
            col_steps.sort(key=lambda step: step > 4)
    least = 1 if is_light(frame.excerpt) and "-" not in lines[-1] else 2
    return (
        (down, along) for down in row_steps for along in col_steps if down >= least and along > 1
    )


def _divisors(number: int) -> list[int]:
    small = [each for each in range(1, int(number**0.5) + 1) if number % each == 0]
    return sorted({*small, *(number // each for each in small)}, reverse=True)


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


def _sketch(frame: _Frame, row_step: int, col_step: int) -> Lattice:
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
            between = lines[y - row_step + 1 : y]
            for at, line in enumerate(between, y - row_step + 1):
                _check_insides(frame, line, at, col_step)
            if between:
                columns = zip(*(line[::col_step] for line in between), strict=True)
                found = [_opening("".join(column), _UPRIGHT) for column in columns]
            else:
                found = list(map(_touching_posts, lines[y - 1][::col_step], lines[y][::col_step]))
            upright.append(openings(found, y - 1, 0))
        spans = range(1, width, col_step)
        across.append(
            openings([_opening(lines[y][x : x + col_step - 1], _ACROSS) for x in spans], y, 1)
        )

    def cell_at(y: int, x: int) -> int:
        col = min(max((x - frame.left) // col_step, 0), cols - 1)
        return min(y // row_step, rows - 1) * cols + col

    as_given = frame.excerpt.text.split("\n")
    drawing = Drawing(as_given, 1, frame.left + 1, row_step - 1, col_step - 1, row_step, col_step)
    may_be_cut = lines[-1].endswith(" ") or any(_ARMS.get(each, 0) & S for each in lines[-1])
    sketch = sketch_walls(across, upright)._replace(may_be_cut=may_be_cut)
    return Lattice(sketch, cell_at, drawing if row_step > 1 else None)


def _check_insides(frame: _Frame, line: str, y: int, col_step: int) -> None:
    if any(line[offset::col_step].strip(_INSIDE) for offset in range(1, col_step)):
        x = next(x for x, each in enumerate(line) if x % col_step and each not in _INSIDE)
        raise frame.fault(f"this {line[x]} does not line up with the posts", y, x)


def _touching_posts(upper: str, lower: str) -> int | None:
    """Like `_opening`, for drawings with no line between two lines of posts."""
    down, up = bool(_ARMS.get(upper, 0) & S), bool(_ARMS.get(lower, 0) & N)
    return int(not down) if down == up else None
