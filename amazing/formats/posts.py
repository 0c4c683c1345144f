"""Drawings of posts and walls, in ASCII or in box-drawing lines."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import product
from math import gcd

from ..draw.terminal.drawing import FAINT, MARKS, SPARE_INK, STRONG, Drawing
from ..errors import FormatError
from ..model import Model
from ..model.tiling import ALL_ARMS, E, N, S, Tiling, W, check_size
from ..support.bytewise import packed
from ..support.progress import report
from . import NoMazeError
from .excerpt import CUT_SHORT, Excerpt, largest_drawing, open_rows, share_of, stray_cause
from .placing import ARROWS
from .scoring import Candidate, drawn_in_lines
from .sketch import Sketch, Things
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
    plain = _with_plain_posts(page.text)
    excerpt = largest_drawing(page._replace(text=plain), plain.split("\n"), _is_row, _adjoins)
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
    head, bars = text[:_NEARBY], re.compile(f"[{_UPRIGHT}]")
    places = {tuple(bar.start() for bar in bars.finditer(line)) for line in head.split("\n")} - {()}
    contents = re.sub(f"[{re.escape(_ALPHABET)}\\s]", "", head)
    return len(places.pop()) - 1 if len(places) == 1 and len(contents) > 2 else 0


def is_light(text: str) -> bool:
    """Say whether a drawing has light or ASCII lines, which without marks are always walls."""
    names = (unicodedata.name(each) for each in _BOX if each in text)
    return bool(_ASCII_WALL.search(text)) or any("LIGHT" in name for name in names)


def _with_plain_posts(text: str) -> str:
    """Make a + of each unusual post, but not of the same character where it stands in a cell."""
    ends = f"{text[:_NEARBY]}\n{text[-_NEARBY:]}"
    # Without a bar, dashes are floor or a rule.
    if "|" not in text or not (posts := re.escape("".join(set(_ODD_WALL.findall(ends)) - {"|"}))):
        return text
    lines = text.split("\n")
    beside_wall = re.compile(f"[{posts}](?= ?-)|(?<=-)[{posts}]|(?<=- )[{posts}]")
    columns = {found.start() for line in lines for found in beside_wall.finditer(line)}

    def plain(line: str) -> str:
        ends = (len(line) - len(line.lstrip()), len(line.rstrip()) - 1)
        is_post = columns.union(ends).__contains__
        return re.sub(f"[{posts}]", lambda at: "+" if is_post(at.start()) else at[0], line)

    return "\n".join(plain(line) if "-" in line or "|" not in line else line for line in lines)


def _read(is_mouse: bool, excerpt: Excerpt) -> Sketch:
    text, strokes = excerpt.text, "".join(_ARMS)
    if not re.search(r"o ?-[-+o:]|[-+o:]- ?o|o +o\b", text[:_NEARBY]):
        strokes = strokes.replace("o", "")  # It is no post here, and may be a mark.
    sketch = with_things(excerpt, strokes, _lattice).noting(open_rows(excerpt))
    typed = excerpt.rows(excerpt.whole.split("\n"), range(excerpt.above, excerpt.below)).text
    if sketch.drawing and typed != text:  # An answer is drawn among the posts that were typed.
        ink = SPARE_INK if typed.count(STRONG) > text.count(STRONG) else sketch.drawing.ink
        sketch = sketch._replace(drawing=sketch.drawing._replace(lines=typed.split("\n"), ink=ink))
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
        raise FormatError("no ends are marked, and this may be a micromouse maze", offers=offers)
    return sketch


def with_things(excerpt: Excerpt, strokes: str, read: Callable[[Excerpt], Sketch]) -> Sketch:
    """Find the things among a drawing's `strokes`, and have `read` find its walls."""
    text = excerpt.text
    others = re.sub(f"[{re.escape(strokes)} \n]+", " ", text)
    counts = Counter(map(str.lower, _LABEL.findall(others))) + Counter(_LABEL.sub("", others))
    del counts[" "]
    for stray in "\t?":
        if counts[stray] > (stray == "?"):
            raise excerpt.fault_at(stray_cause(stray), text.index(stray))
    strange = {ord(tile): "S" for tile in set(others) if tile not in OPEN}
    sketch = read(excerpt._replace(text=text.translate(strange) if strange else text))
    drawing, tiling = sketch.drawing, sketch.model.tiling
    assert drawing

    def cell_at(y: int, x: int) -> int:
        row = (y - drawing.top + (drawing.row_step > 1)) // drawing.row_step
        col = (x - drawing.left + 1) // drawing.col_step  # Between two cells is in the second.
        return min(max(row, 0), tiling.rows - 1) * tiling.cols + min(max(col, 0), tiling.cols - 1)

    def places(tile: str) -> list[tuple[int, int]]:
        pattern = re.compile(f"{_LABEL.pattern}|{re.escape(tile)}")
        lines = (each for each in enumerate(text.split("\n")) if tile[1:] or tile in each[1])
        found = ((y, at) for y, line in lines for at in pattern.finditer(line))
        return [(y, at.start()) for y, at in found if tile in (at[0], at[0][1:] and at[0].lower())]

    ink = SPARE_INK if counts[STRONG] == 1 else STRONG + FAINT
    as_typed = drawing._replace(lines=text.split("\n"), ink=ink)
    things = Things(
        {tile: count for tile, count in counts.items() if tile not in ARROWS or not sketch.gaps},
        lambda tile: [cell_at(*each) for each in places(tile)],
        lambda tile, number, cause: excerpt.fault(cause, *places(tile)[number]),
    )
    return sketch._replace(things=things, drawing=as_typed if drawing.height else None)


def sketch_walls(across: list[bytes], upright: list[bytes]) -> Sketch:
    """Make cells of the openings (1) in each line of walls across, and each row of uprights."""
    rows, cols = len(upright), len(across[0])
    east = packed(b"".join(row[1:-1] + b"\0" for row in upright))
    south = packed(b"".join(across[1:-1]))
    gaps = [col for col in range(cols) if across[0][col]]
    for row, walls in enumerate(upright):
        gaps += [row * cols] * walls[0] + [row * cols + cols - 1] * walls[-1]
    gaps += [(rows - 1) * cols + col for col in range(cols) if across[-1][col]]
    tiling = Tiling(rows, cols)
    return Sketch(Model(tiling, tiling.joined(east, south)), gaps)


def _lattice(excerpt: Excerpt) -> Sketch:
    """Read the drawing with the largest cells that fit all its walls."""
    lines, outside = excerpt.text.split("\n"), OPEN + "-"
    walled = [line for line in lines if line.strip(outside)] or lines
    left = min(len(line) - len(line.lstrip(outside)) for line in walled)
    right = max(len(line.rstrip(outside)) for line in walled)
    if len(lines) * (right - left) > 4 * len(excerpt.text):
        check_size(len(lines), right - left)  # Mostly padding, which is not to take the memory.
    lines = [line[left:right].ljust(right - left) for line in lines]
    _refuse_if_cut(excerpt, lines)
    faults = []
    for row_step, col_step in _steps(lines, is_light(excerpt.text)):
        top = int(row_step > 1)  # With no line between the posts, a cell has none of its own.
        drawing = Drawing(lines, top, left + 1, row_step - 1, col_step - 1, row_step, col_step)
        try:
            return _sketch(excerpt, drawing)
        except FormatError as fault:
            faults.append(fault)
    # The size of cell that fitted the longest is surely the one meant.
    fallback = excerpt.fault("the posts are not evenly spaced: is this one whole maze?", 0, left)
    raise max(faults, key=lambda fault: (fault.line, fault.column), default=fallback)


def _refuse_if_cut(excerpt: Excerpt, lines: list[str]) -> None:
    """The last line must be a wall, which reaches the right one or a corner by the exit."""
    *above, last = lines
    if not above or not any(_ARMS.get(each, 0) & (E | W) for each in last):
        raise excerpt.fault("the bottom wall is missing: was the file cut short?", len(above), 0)
    first, end = last[0], last.rstrip()[-1]
    goes_on = _ARMS.get(end, 0) & E or (_ARMS.get(first, 0) & S and first not in _POSTS)
    if last[-1] == " " and (above[-1][-1] != " " if end in _POSTS else goes_on):
        raise excerpt.fault_at(CUT_SHORT, len(excerpt.text))


def _steps(lines: list[str], is_light: bool) -> list[tuple[int, int]]:
    """Return the distances between posts that could be meant, likeliest first."""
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
    least = 1 if is_light and not is_ascii else 2
    return [step for step in product(row_steps, col_steps) if step[0] >= least and step[1] > 1]


def _divisors(number: int) -> list[int]:
    return [each for each in range(number, 0, -1) if number % each == 0]


@cache
def _opening(between: str, strokes: str) -> int | None:
    """Return 1 if what stands between two posts is open, 0 if it is wall, and else None."""
    if not between.strip(_INSIDE):
        return 1
    if not between.strip(strokes) or re.fullmatch(f" [{re.escape(strokes)}]+ ", between):
        return 0
    door = between.strip(strokes)
    return 1 if len(door) == 1 and door in ARROWS + MARKS else None


def _sketch(excerpt: Excerpt, drawing: Drawing) -> Sketch:
    """Read the walls at a drawing's steps. Its lines run from the left wall to the right."""
    lines, down, along = drawing.lines, drawing.row_step, drawing.col_step
    check_size((len(lines) - 1) // down, len(lines[0]) // along)

    def openings(found: list[int | None], y: int, left: int) -> bytes:
        if None in found:
            raise excerpt.fault("this wall is broken", y, left + found.index(None) * along)
        return bytes(each or 0 for each in found)

    across, upright = [], []
    for y in range(0, len(lines), down):
        report("Reading", y, len(lines))
        if y:
            for inside in range(y - down + 1, y):
                _check_insides(excerpt, drawing, inside)
            found = _uprights([line[::along] for line in lines[y - down : y + 1]])
            upright.append(openings(found, y - 1, drawing.left - 1))
        spans = (lines[y][x : x + along - 1] for x in range(1, len(lines[0]), along))
        across.append(openings([_opening(span, _ACROSS) for span in spans], y, drawing.left))
    may_be_cut = lines[-1].endswith(" ") or any(_ARMS.get(each, 0) & S for each in lines[-1])
    return sketch_walls(across, upright)._replace(drawing=drawing, may_be_cut=may_be_cut)


def _uprights(lines: list[str]) -> list[int | None]:
    """Return the opening under each post, given the posts' columns from one row to the next."""
    if len(lines) == 2:
        return list(map(_touching_posts, *lines))
    return [_opening("".join(column), _UPRIGHT) for column in zip(*lines[1:-1], strict=True)]


def _check_insides(excerpt: Excerpt, drawing: Drawing, y: int) -> None:
    line, step = drawing.lines[y], drawing.col_step
    if any(line[offset::step].strip(_INSIDE) for offset in range(1, step)):
        x = next(x for x, each in enumerate(line) if x % step and each not in _INSIDE)
        cause = f"this {line[x]} does not line up with the posts"
        raise excerpt.fault(cause, y, drawing.left - 1 + x)


def _touching_posts(upper: str, lower: str) -> int | None:
    """Like `_opening`, for drawings with no line between two lines of posts."""
    down, up = bool(_ARMS.get(upper, 0) & S), bool(_ARMS.get(lower, 0) & N)
    return int(not down) if down == up else None
