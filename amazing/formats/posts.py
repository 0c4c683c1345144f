"""Drawings whose walls are lines: between posts, in ASCII or box-drawing, or of `_` and `|`."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import combinations
from math import gcd

from ..draw.terminal.drawing import FAINT, LOW_LINE, MARKS, SPARE_INK, STRONG, Drawing
from ..errors import FormatError, option
from ..model import Model
from ..model.tiling import E, N, S, Tiling, W, check_size
from ..solve.breadth_first import solve
from ..support.bytewise import packed
from ..support.progress import report
from .excerpt import CUT_SHORT, SAMPLE, SECOND_MAZE, WAS_CUT, Excerpt, drawings
from .placing import ARROWS, INK, choose_ends
from .sketch import Candidate, Sketch, drawn_in_lines
from .strict import as_mouse, gaps_in

Walls = list[bytes]

_ARMS_OF_WORD = {"UP": N, "DOWN": S, "LEFT": W, "RIGHT": E, "HORIZONTAL": E | W, "VERTICAL": N | S}
_BOX = {
    glyph: sum({_ARMS_OF_WORD.get(word, 0) for word in unicodedata.name(glyph).split()})
    for glyph in map(chr, range(0x2500, 0x2580))
}
_BARS = {arm: {ord(each): " |"[arms & arm > 0] for each, arms in _BOX.items()} for arm in (N, S)}
_ACROSS = "-=" + "".join(glyph for glyph in _BOX if _BOX[glyph] == E | W)
_UPRIGHT = "|" + "".join(glyph for glyph in _BOX if _BOX[glyph] == N | S)
_JOINTS = "".join(glyph for glyph in _BOX if glyph not in _ACROSS)
_STROKES = _ACROSS + _JOINTS + "|"
# A wall between two posts of a kind: pluses, or whatever starts its line.
_ASCII_WALL = re.compile(r"(?m)(?:^ *+|(?=\+))([^-=\s|])(?: ++\1)*+(?: ?-++ ?|=++)\1")
_MOUSE_RUN = "from the bottom left to the centre"


def propose_posts(page: Excerpt, is_mouse: bool = False) -> Iterator[Candidate]:
    may_be = "|" in page.text or "+" in page.text or not page.text.isascii()
    for excerpt in drawings(page, page.text.split("\n") if may_be else []):
        head = (excerpt := excerpt.without_tabs()).text[: SAMPLE**2]
        posts = "".join({*_ASCII_WALL.findall(head)})
        has_bars = bool(re.search(f"[{_JOINTS}]", head) or (posts and "|" in head))
        # Uprights that run all the way down some contents make a table, or a frame round tiles.
        rows = [line for line in head.split("\n") if _columns(_UPRIGHT, line)]
        bars = {(*_columns(_UPRIGHT, row),) for row in rows}
        contents = [
            each for each in "".join(rows) if each not in f" {_STROKES}{MARKS}{INK}{ARROWS}"
        ]
        if (has_bars or "+" in posts) and not (len(bars) == 1 and contents[2:]):
            read = partial(_read_posts, is_mouse, posts and posts + "+:")
            yield drawn_in_lines("walls", excerpt, read, 1, 0.85 * has_bars)


def _columns(strokes: str, line: str) -> list[int]:
    return [found.start() for found in re.finditer(f"[{re.escape(strokes)}]", line)]


def _read_posts(is_mouse: bool, posts: str, excerpt: Excerpt) -> Sketch:
    sketch = _between_posts(excerpt, posts)
    arms, side = sketch.model.arms, sketch.model.tiling.cols
    if is_mouse and sketch.things.keys().isdisjoint(MARKS):
        return as_mouse(sketch)
    # A micromouse course is known by its size and its posts, and suspected by its open centre.
    if len(arms) != side * side or side not in (16, 32) or sketch.gaps or sketch.things:
        return sketch
    if "o" in posts:
        return as_mouse(sketch, f"read as a micromouse maze, {_MOUSE_RUN}")
    centre = (side // 2 - 1) * (side + 1)
    has_goal = arms[centre] & (E | S) == E | S and arms[centre + side + 1] & (N | W) == N | W
    if has_goal and not (excerpt.hints.marks or any(excerpt.hints.placed)):
        offers = [f"--from micromouse    # {_MOUSE_RUN}", "--start top-left --exit bottom-right"]
        raise FormatError("no ends are marked, and this may be a micromouse maze", offers=offers)
    return sketch


def _lattice(excerpt: Excerpt, lines: list[str], posts: str) -> tuple[range, range]:
    """Return the lines and the columns on which the posts stand, shown or not."""
    post, box = f"[{re.escape(posts)}]", f"[{''.join(_BOX.keys() - _UPRIGHT)}]"
    wall = re.compile(f"{post} ?[-=]|^ *{post}.*{post} *$" if posts else box)
    drawn = [y for y, line in enumerate(lines) if wall.search(line) or {*_UPRIGHT} & {*line}]
    if not (drawn[1:] and wall.search(last := lines[drawn[-1]].rstrip())):
        raise excerpt.fault(f"the bottom wall is missing: {WAS_CUT}", len(lines) - 1, 0)
    if drawn[0] > 1 or lines[drawn[-1] + 2 :]:  # One line above or below may hold a mark.
        raise excerpt.fault(SECOND_MAZE, drawn[0] if drawn[0] > 1 else drawn[-1] + 1, 0)
    ys = [y for y in drawn if wall.search(lines[y])]
    xs = {x for y in (ys if posts else drawn) for x in _columns(posts or _JOINTS, lines[y])}
    left, right = min(xs, default=0), max(0, *xs, *(line.rfind("|") for line in lines))
    down, along = gcd(*(y - drawn[0] for y in ys)), gcd(right - left, *(x - left for x in xs))
    if not posts:  # A corridor has no inner wall to show how long a cell is: take the usual size.
        down = 2 if down == ys[-1] - drawn[0] and down % 2 == 0 else down
        along = max(gcd(along, 4), gcd(along, 3)) if along == right - left > 6 else along
    # The last line reaches the right wall, or a corner by the exit.
    goes_on = _BOX.get(last[-1], 0) & E or _BOX.get(last[left : left + 1], 0) & S
    if len(last) <= right and (goes_on or (posts and lines[ys[-1] - 1][right : right + 1].strip())):
        raise excerpt.fault_at(CUT_SHORT, len(excerpt.text))
    if along < 2 or (down < 2 and posts):
        raise excerpt.fault("the posts are not evenly spaced: is this one whole maze?", 0, left)
    check_size(len(lines) // down, (right - left) // along)
    return range(drawn[0], ys[-1] + 1, down), range(left, right + 1, along)


@cache
def _opening(between: str, strokes: str) -> int:
    """Return 1 if what stands between two posts is open, 0 if it is wall, and else 2."""
    if re.fullmatch(f"( ?)[{strokes}]+\\1", between):
        return 0
    is_door = between.strip(strokes) in {*ARROWS, *MARKS}
    return 1 if is_door or {*between}.isdisjoint(_STROKES) else 2


def _between_posts(excerpt: Excerpt, posts: str) -> Sketch:
    ys, xs = _lattice(excerpt, typed := excerpt.text.split("\n"), posts)
    lines, across, upright = [line.ljust(xs.stop) for line in typed], [], []

    def openings(spans: Iterable[str], strokes: str, y: int, x: int) -> bytes:
        if 2 in (found := bytes(_opening(span, strokes) for span in spans)):
            raise excerpt.fault("this wall is broken", y, x + xs[found.index(2)])
        return found

    for y, line in enumerate(lines):
        report("Reading", y, len(lines))
        for x in sorted({*_columns(_UPRIGHT, line)}.difference(xs)):
            raise excerpt.fault(f"this {line[x]} does not line up with the posts", y, x)
        if y in ys[1:]:
            rows = [each[xs.start : xs.stop : xs.step] for each in lines[y - ys.step : y + 1]]
            # With no line between two posts, their own arms must agree.
            bars = rows[1:-1] or [rows[0].translate(_BARS[S]), rows[1].translate(_BARS[N])]
            upright.append(openings(map("".join, zip(*bars, strict=True)), _UPRIGHT, y - 1, 0))
        if y in ys:
            across.append(openings((line[x + 1 : x + xs.step] for x in xs[:-1]), _ACROSS, y, 1))
    top, height, width = ys.start + (ys.step > 1), ys.step - 1, xs.step - 1
    drawing = Drawing(typed, top, xs.start + 1, height, width, ys.step, xs.step)
    sketch, bottom = _sketch(excerpt, drawing, across, upright, posts), lines[ys[-1]]
    may_be_cut = bool(posts) or bottom[xs[-1]] == " " or "|" in bottom.translate(_BARS[S])
    return sketch._replace(may_be_cut=may_be_cut, drawing=sketch.drawing if height else None)


def _sketch(
    excerpt: Excerpt, drawing: Drawing, across: Walls, upright: Walls, posts: str
) -> Sketch:
    """Make cells of the openings (1) in each line of walls across, and each row of uprights."""
    if stray := excerpt.stray(r"\t|\?(?=[^?]*\?)"):
        raise stray
    tiling, things = Tiling(len(upright), len(across[0])), dict[str, list[int]]()
    east, west = ([row[side] for row in upright] for side in (slice(1, None), slice(-1)))
    sides = {N: across[:-1], S: across[1:], E: east, W: west}
    every = sum(arm * packed(b"".join(rows)) for arm, rows in sides.items())
    gaps = gaps_in(arms := every.to_bytes(tiling.count, "little"), tiling)
    for y, line in enumerate(drawing.lines):
        # What stands between two cells is in the second, and what is outside is in the nearest.
        row, down = divmod(y - drawing.top + (drawing.row_step > 1), drawing.row_step)
        drawn = re.escape(_STROKES + posts * (not down) + ARROWS * bool(gaps))
        for thing in re.finditer(rf"[a-zA-Z]{{2,}}|\d+|[^ {drawn}]", line):
            col = min(max(thing.start() - drawing.left + 1, 0) // drawing.col_step, tiling.cols - 1)
            cell = min(max(row, 0), tiling.rows - 1) * tiling.cols + col
            things.setdefault(thing[0].lower() if thing[0][1:] else thing[0], []).append(cell)
    if STRONG in posts or len(things.get(STRONG, ())) == 1:
        drawing = drawing._replace(ink=SPARE_INK)
    sketch = Sketch(Model(tiling, tiling.trimmed(arms)), gaps, things, may_be_cut=True)
    return sketch._replace(drawing=drawing, excerpt=excerpt, notes=[excerpt.open_rows])


def propose_underscores(page: Excerpt) -> Iterator[Candidate]:
    for each in drawings(page, page.text.split("\n") if "|" in page.text else []):
        ink = re.sub(f"[\\s.{STRONG}{FAINT}{LOW_LINE}]", "", each.text[: SAMPLE**2])
        if "|" in ink and "_" in ink and len(re.sub("[_|]", "", ink)) <= max(2, len(ink) / 20):
            yield drawn_in_lines("underscores", each.without_tabs(), _read_underscores, 0.75, 0.5)


def _read_underscores(excerpt: Excerpt) -> Sketch:
    """A cell has two columns and one line."""
    text = re.sub(f"[{STRONG}{FAINT}]{LOW_LINE}", "_", excerpt.text).replace(LOW_LINE, "")
    top, *rows = lines = text.split("\n")
    if "|" in top:
        raise excerpt.fault("the top line of _ is missing", 0, top.find("|"))
    # A side wall may be all gap, but then the top line shows the width.
    xs, tops = {x for row in rows for x in _columns("|", row)}, _columns("_", top)
    left = min(*xs, *(x - (x - min(xs)) % 2 for x in tops if x), min(xs))
    right = max(*xs, *(x + (x - left) % 2 for x in tops), left + 2)
    check_size(len(rows), (right - left) // 2)
    if len(rows[-1].rstrip()) < right - 2:  # An exit in the corner takes the last _ and |, no more.
        raise excerpt.fault_at(CUT_SHORT, len(excerpt.text))
    for y, line in enumerate(lines):
        for x in (x for x in _columns("|", line) if (x - left) % 2):
            raise excerpt.fault("this | is not between two cells", y, x)
    framed = [line.ljust(right + 1)[left : right + 1] for line in lines]
    # A mark hides the _ under it, which in the last row is surely the outer wall.
    framed[-1] = re.sub(f"[{MARKS}]", "_", framed[-1])
    across = [bytes(each != "_" for each in line[1::2]) for line in framed]
    upright = [bytes(each != "|" for each in line[::2]) for line in framed[1:]]
    sketch = _sketch(excerpt, Drawing(lines, 1, left + 1, col_step=2), across, upright, "_.")
    _refuse_hidden_walls(sketch)
    return sketch


def _refuse_hidden_walls(sketch: Sketch) -> None:
    """A mark stands where the _ of its cell would. Refuse if a wall there changes the answer.

    A wall that would cut the maze in two is not one that anybody drew.
    """
    model, things = sketch.model, sketch.things
    hiding = [tile for tile, (cell, *more) in things.items() if model.arms[cell] & S and not more]
    length = hiding and solve(choose_ends(sketch, sketch.excerpt.hints)[0].model).length
    for tiles in (*zip(hiding[:8]), *combinations(hiding[:8], 2)):
        walled = model.copy()
        for (cell,) in map(things.__getitem__, tiles):
            walled.arms[cell] &= ~S
            walled.arms[cell + model.tiling.cols] &= ~N
        if solve(walled).length not in (length, None):
            remedy = f"draw the maze without marks, and give {option('start')} and {option('exit')}"
            cause = f"{tiles[0]} hides whether there is a wall under it, which changes the answer"
            raise sketch.fault(f"{cause}: {remedy}", tiles[0])
