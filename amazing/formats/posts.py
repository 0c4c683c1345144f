"""Drawings of posts and walls, in ASCII or in box-drawing lines."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from math import gcd
from typing import NamedTuple

from ..draw.terminal.drawing import FAINT, MARKS, SPARE_INK, STRONG, Drawing
from ..errors import FormatError
from ..model.tiling import ALL_ARMS, E, N, S, W, check_size
from ..support.progress import report
from . import NoMazeError
from .excerpt import CUT_SHORT, Excerpt, largest_drawing, open_rows, share_of, stray_cause
from .placing import ARROWS
from .scoring import Candidate, drawn_in_lines
from .sketch import Sketch, Things, sketch_walls
from .wallbits import as_mouse

# What may stand where there is no wall: marks, and a path already drawn in.
OPEN = " ." + STRONG + FAINT + SPARE_INK + MARKS + ARROWS
_INSIDE = OPEN + "o"
_POSTS = "+o:"
_ARMS_OF_WORD = {"UP": N, "DOWN": S, "LEFT": W, "RIGHT": E, "HORIZONTAL": E | W, "VERTICAL": N | S}
_BOX = {
    glyph: arms
    for glyph in map(chr, range(0x2500, 0x2580))
    if (arms := sum({_ARMS_OF_WORD.get(word, 0) for word in unicodedata.name(glyph).split()}))
}
_ARMS = _BOX | dict.fromkeys(_POSTS, ALL_ARMS) | {"-": E | W, "=": E | W, "|": N | S}
_LINES = "".join(_BOX)
_ACROSS = "".join(glyph for glyph, arms in _ARMS.items() if arms == E | W)
_UPRIGHT = "".join(glyph for glyph, arms in _ARMS.items() if arms == N | S)
_ALPHABET = "".join(_ARMS) + OPEN
_ASCII_WALL = re.compile(r"[+o:] ?[-=]+ ?[+o:]")
_MARK_IN_GAP = re.compile(r"(?<=[+o:]) *+\w *+(?=[+o:])")
_ODD_WALL = re.compile(r"(?m)^[ \t]*+([^\s+o:\-\u2500-\u257f])(?: {1,9}\1)*+ ?-++ ?\1")
_LABEL = re.compile(r"(?i:\b(?:start|entrance|entry|in|end|exit|goal|finish|out)\b)|\d\d+")
_NEARBY = 20_000
_MOUSE_SIZES, _MOUSE_RUN = (16, 32), "from the bottom left to the centre"


def propose(page: Excerpt, is_mouse: bool = False) -> Iterator[Candidate]:
    if not any(stroke in page.text for stroke in "|+" + _LINES):
        return
    posts = dict.fromkeys(map(ord, _odd_posts(page.text)), "+")
    excerpt = largest_drawing(
        page,
        page.text.split("\n"),
        lambda line: _is_row(line.translate(posts)),
        lambda line: _adjoins(line.translate(posts)),
    )
    # A table of one column is a frame, which may be round tiles.
    if excerpt and (columns := _table_columns(excerpt.text)) != 1:
        if columns:
            excerpt = excerpt._replace(flaw=NoMazeError("this is a table, and no maze"))
        has_uprights = "|" in excerpt.text or not excerpt.text.isascii()
        yield drawn_in_lines("walls", excerpt, partial(_read, is_mouse), 1, 0.85 * has_uprights)


def _is_row(line: str) -> bool:
    if _ASCII_WALL.search(line):
        return share_of(_ALPHABET, _MARK_IN_GAP.sub("", line)) == 1
    is_drawn = share_of(_LINES, line) > 0 and share_of(_ACROSS, line) < 1
    return is_drawn and share_of(_ALPHABET, line) == 1


def _adjoins(line: str) -> bool:
    if share_of("-", line) == 1:
        return False
    bare_posts = share_of(_POSTS + OPEN, line) == 1 and re.search(r"[o:] +[o:]", line)
    pure = share_of(_ALPHABET, line) == 1 and "|" in line
    return bool(bare_posts or pure) or share_of("+-|" + _LINES, line) >= 0.5


def _table_columns(text: str) -> int:
    """Count the columns between uprights that run all the way down some contents, if they do."""
    head, bars = _with_plain_posts(text[:_NEARBY]), re.compile(f"[{_UPRIGHT}]")
    places = {tuple(bar.start() for bar in bars.finditer(line)) for line in head.split("\n")} - {()}
    contents = re.sub(f"[{re.escape(_ALPHABET)}\\s]", "", head)
    return len(places.pop()) - 1 if len(places) == 1 and len(contents) > 2 else 0


def is_light(text: str) -> bool:
    """Say whether a drawing has light or ASCII lines, which without marks are always walls."""
    names = (unicodedata.name(each) for each in _BOX if each in text)
    return bool(_ASCII_WALL.search(text)) or any("LIGHT" in name for name in names)


def _odd_posts(text: str) -> set[str]:
    """Return the posts that are not the usual ones. Without a bar, dashes are floor or a rule."""
    if "|" not in text or "-" not in text:
        return set()
    ends = text if len(text) < _NEARBY else f"{text[:_NEARBY]}\n{text[-_NEARBY:]}"
    return set(_ODD_WALL.findall(ends)) - {"|"}


def _with_plain_posts(text: str) -> str:
    """Make a + of each post, but not of the same character where it stands in a cell."""
    if not (posts := re.escape("".join(_odd_posts(text)))):
        return text
    lines = text.split("\n")
    beside_wall = re.compile(f"[{posts}](?= ?-)|(?<=-)[{posts}]|(?<=- )[{posts}]")
    columns = {found.start() for line in lines for found in beside_wall.finditer(line)}

    def plain(line: str) -> str:
        ends = (len(line) - len(line.lstrip()), len(line.rstrip()) - 1)
        return re.sub(
            f"[{posts}]",
            lambda at: "+" if at.start() in columns or at.start() in ends else at[0],
            line,
        )

    return "\n".join(plain(line) if "-" in line or "|" not in line else line for line in lines)


def _read(is_mouse: bool, excerpt: Excerpt) -> Sketch:
    text, strokes = _with_plain_posts(excerpt.text), "".join(_ARMS)
    if not re.search(r"o ?-[-+o:]|[-+o:]- ?o|o +o\b", text[:_NEARBY]):
        strokes = strokes.replace("o", "")  # It is no post here, and may be a mark.
    sketch = with_things(excerpt, text, strokes, _lattice).noting(open_rows(excerpt))
    if not sketch.things.counts.keys().isdisjoint(MARKS):
        return sketch
    return as_mouse(sketch) if is_mouse else _perhaps_mouse(sketch, excerpt)


def _perhaps_mouse(sketch: Sketch, excerpt: Excerpt) -> Sketch:
    """Know a micromouse course by its size and its posts, and suspect one by its open centre."""
    arms, side, hints = sketch.model.arms, sketch.model.tiling.cols, excerpt.hints
    if len(arms) != side * side or side not in _MOUSE_SIZES or sketch.gaps or sketch.things.counts:
        return sketch
    if excerpt.text.lstrip().startswith("o"):
        return as_mouse(sketch, f"read as a micromouse maze, {_MOUSE_RUN}")
    centre = (side // 2 - 1) * (side + 1)
    has_goal = arms[centre] & (E | S) == E | S and arms[centre + side + 1] & (N | W) == N | W
    if has_goal and not (hints.has_start or hints.has_exit):
        offers = [f"--from micromouse    # {_MOUSE_RUN}", "--start top-left --exit bottom-right"]
        raise FormatError(
            "nothing marks the ends, and this may be a micromouse maze", offers=offers
        )
    return sketch


class Lattice(NamedTuple):
    """A drawing's walls, and the cell at each line and column of its text."""

    sketch: Sketch
    cell_at: Callable[[int, int], int]
    drawing: Drawing | None


def with_things(
    excerpt: Excerpt, text: str, strokes: str, read: Callable[[Excerpt], Lattice]
) -> Sketch:
    """Find the things in `text`, the excerpt in plain `strokes`, and have `read` find its walls."""
    others = re.sub(f"[{re.escape(strokes)} \n]+", " ", text)
    counts = Counter(map(str.lower, _LABEL.findall(others))) + Counter(_LABEL.sub("", others))
    del counts[" "]
    for stray in "\t?":
        if counts[stray] > (stray == "?"):
            raise excerpt.fault_at(stray_cause(stray), text.index(stray))
    strange = {ord(tile): "S" for tile in set(others) if tile not in OPEN}
    sketch, cell_at, drawing = read(
        excerpt._replace(text=text.translate(strange) if strange else text)
    )

    def places(tile: str) -> list[tuple[int, int]]:
        pattern = re.compile(f"{_LABEL.pattern}|{re.escape(tile)}")
        lines = (each for each in enumerate(text.split("\n")) if tile[1:] or tile in each[1])
        found = ((y, at) for y, line in lines for at in pattern.finditer(line))
        return [(y, at.start()) for y, at in found if tile in (at[0], at[0][1:] and at[0].lower())]

    def place(tile: str, number: int) -> tuple[int, int]:
        y, x = places(tile)[number]
        return excerpt.above + y + 1, x + 1

    if drawing:
        is_star_taken = counts[STRONG] == 1 or text.count(STRONG) < excerpt.text.count(STRONG)
        ink = SPARE_INK if is_star_taken else STRONG + FAINT
        drawing = drawing._replace(lines=excerpt.text.split("\n"), ink=ink)
    things = Things(
        {tile: count for tile, count in counts.items() if tile not in ARROWS or not sketch.gaps},
        lambda tile: [cell_at(*each) for each in places(tile)],
        place,
    )
    return sketch._replace(things=things, drawing=drawing)


class _Outline(NamedTuple):
    """An excerpt's lines from the left wall to the right, and where they start."""

    excerpt: Excerpt
    lines: list[str]
    left: int

    def fault(self, cause: str, y: int, x: int) -> FormatError:
        return self.excerpt.fault(cause, y, self.left + x)


def _lattice(excerpt: Excerpt) -> Lattice:
    """Read the drawing with the largest cells that fit all its walls."""
    outline = _outline_of(excerpt)
    _refuse_if_cut(outline)
    faults = []
    for row_step, col_step in _steps(outline):
        try:
            return _sketch(outline, row_step, col_step)
        except FormatError as fault:
            faults.append(fault)
    # The size of cell that fitted the longest is surely the one meant.
    fallback = outline.fault("the posts are not evenly spaced: is this one whole maze?", 0, 0)
    raise max(faults, key=lambda fault: (fault.line, fault.column), default=fallback)


def _outline_of(excerpt: Excerpt) -> _Outline:
    lines = excerpt.text.split("\n")
    outside = OPEN + "-"
    walled = [line for line in lines if line.strip(outside)] or lines
    left = min(len(line) - len(line.lstrip(outside)) for line in walled)
    right = max(len(line.rstrip(outside)) for line in walled)
    if len(lines) * (right - left) > 4 * len(excerpt.text):
        check_size(len(lines), right - left)  # Mostly padding, which is not to take the memory.
    return _Outline(excerpt, [line[left:right].ljust(right - left) for line in lines], left)


def _refuse_if_cut(outline: _Outline) -> None:
    """The last line must be a wall, which reaches the right one or a corner by the exit."""
    *above, last = outline.lines
    if not above or not any(_ARMS.get(each, 0) & (E | W) for each in last):
        raise outline.fault("the bottom wall is missing: was the file cut short?", len(above), 0)
    first, end = last[0], last.rstrip()[-1]
    goes_on = _ARMS.get(end, 0) & E or (_ARMS.get(first, 0) & S and first not in _POSTS)
    if last[-1] == " " and (above[-1][-1] != " " if end in _POSTS else goes_on):
        raise outline.excerpt.fault_at(CUT_SHORT, len(outline.excerpt.text))


def _steps(outline: _Outline) -> Iterable[tuple[int, int]]:
    """Yield the distances between posts that could be meant, likeliest first."""
    lines = outline.lines
    height, width = len(lines) - 1, len(lines[0]) - 1
    top = [x for x, each in enumerate(lines[0]) if _ARMS.get(each, 0) & S]
    side = [
        y for y, line in enumerate(lines) if _ARMS.get(line[:1], 0) & E or _ASCII_WALL.search(line)
    ]
    row_steps, col_steps = _divisors(gcd(height, *side)), _divisors(gcd(width, *top))
    if is_ascii := "-" in lines[-1] or "=" in lines[-1]:
        # ASCII shows its posts, so no finer lattice than theirs is meant.
        posts = {post.start() for y in side for post in re.finditer("[+o:]", lines[y])}
        row_steps, col_steps = row_steps[:1], [s for s in col_steps if s % gcd(width, *posts) == 0]
    else:
        # A corridor has no inner wall to show how long a cell is: take the usual size.
        if row_steps[0] == height and 2 in row_steps:
            row_steps.sort(key=lambda step: step != 2)
        if width > 6 and col_steps[0] == width:
            col_steps.sort(key=lambda step: step > 4)
    least = 1 if is_light(outline.excerpt.text) and not is_ascii else 2
    return (
        (down, along) for down in row_steps for along in col_steps if down >= least and along > 1
    )


def _divisors(number: int) -> list[int]:
    return [each for each in range(number, 0, -1) if number % each == 0]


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


def _sketch(outline: _Outline, row_step: int, col_step: int) -> Lattice:
    lines = outline.lines
    width = len(lines[0])
    rows, cols = len(lines) // row_step - (row_step == 1), width // col_step

    def openings(found: list[int | None], y: int, offset: int) -> bytes:
        if None in found:
            raise outline.fault("this wall is broken", y, found.index(None) * col_step + offset)
        return bytes(each or 0 for each in found)

    check_size(rows, cols)
    across, upright = [], []
    for y in range(0, len(lines), row_step):
        report("Reading", y, len(lines))
        if y:
            upright.append(openings(_uprights(outline, y - row_step, y, col_step), y - 1, 0))
        spans = range(1, width, col_step)
        across.append(
            openings([_opening(lines[y][x : x + col_step - 1], _ACROSS) for x in spans], y, 1)
        )

    def cell_at(y: int, x: int) -> int:
        col = min(max((x - outline.left) // col_step, 0), cols - 1)
        return min(y // row_step, rows - 1) * cols + col

    as_given = outline.excerpt.text.split("\n")
    drawing = Drawing(as_given, 1, outline.left + 1, row_step - 1, col_step - 1, row_step, col_step)
    may_be_cut = lines[-1].endswith(" ") or any(_ARMS.get(each, 0) & S for each in lines[-1])
    sketch = sketch_walls(across, upright)._replace(may_be_cut=may_be_cut)
    return Lattice(sketch, cell_at, drawing if row_step > 1 else None)


def _uprights(outline: _Outline, top: int, bottom: int, col_step: int) -> list[int | None]:
    """Return the opening under each post, between two lines of posts."""
    lines = outline.lines
    if bottom == top + 1:
        return list(map(_touching_posts, lines[top][::col_step], lines[bottom][::col_step]))
    for y in range(top + 1, bottom):
        _check_insides(outline, lines[y], y, col_step)
    columns = zip(*(line[::col_step] for line in lines[top + 1 : bottom]), strict=True)
    return [_opening("".join(column), _UPRIGHT) for column in columns]


def _check_insides(outline: _Outline, line: str, y: int, col_step: int) -> None:
    if any(line[offset::col_step].strip(_INSIDE) for offset in range(1, col_step)):
        x = next(x for x, each in enumerate(line) if x % col_step and each not in _INSIDE)
        raise outline.fault(f"this {line[x]} does not line up with the posts", y, x)


def _touching_posts(upper: str, lower: str) -> int | None:
    """Like `_opening`, for drawings with no line between two lines of posts."""
    down, up = bool(_ARMS.get(upper, 0) & S), bool(_ARMS.get(lower, 0) & N)
    return int(not down) if down == up else None
