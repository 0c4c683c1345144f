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
_PLAIN = f" {_STROKES}{MARKS}{ARROWS}"
# A wall between two posts of a kind: pluses, or whatever starts its line.
_ASCII_WALL = re.compile(r"(?m)(?:^ *+|(?=\+))([^-=\s|])(?: ++\1)*+(?: ?-++ ?|=++)\1")
_MOUSE_RUN = "from the bottom left to the centre"


def propose_posts(page: Excerpt, is_mouse: bool = False) -> Iterator[Candidate]:
    may_be = any(sign in page.text for sign in ("|", "+", "--")) or not page.text.isascii()
    for excerpt in drawings(page, page.text.split("\n") if may_be else []):
        head = (excerpt := excerpt.without_tabs()).text[: SAMPLE**2]
        posts = "".join({*_ASCII_WALL.findall(head)})
        bar = next((each for each in "|!I:" if posts and each in head and each not in posts), "|")
        has_bars = bool(re.search(f"[{_JOINTS}]", head) or (posts and "|" in head))
        # Uprights that run all the way down some contents make a table, or a frame round tiles.
        rows = [line for line in head.split("\n") if _columns(_UPRIGHT + bar, line)]
        bars = {(*_columns(_UPRIGHT + bar, row),) for row in rows}
        ink = INK if len({*head.split("\n")} - {*rows}) > 1 else ""  # No path crosses whole rules.
        is_filled = bool(re.sub(f"[{re.escape(_PLAIN + ink + bar)}]", "", "".join(rows))[2:])
        # With no posts, and one column for a wall and a cell alike, lines are mere tiles.
        is_wide = gcd(*(x - each[0] for each in bars for x in each)) > 2 or "--" not in head
        is_lined = len(bars) > 1 and "-" in head and not is_filled and (posts or is_wide)
        if (has_bars or is_lined or "+" in posts) and not (len(bars) == 1 and is_filled):
            read = partial(_read_posts, is_mouse, posts and posts + "+:".replace(bar, ""), bar)
            yield drawn_in_lines("walls", excerpt, read, 1, 0.85 * has_bars)


def _columns(strokes: str, line: str) -> list[int]:
    return [found.start() for found in re.finditer(f"[{re.escape(strokes)}]", line)]


def _read_posts(is_mouse: bool, posts: str, bar: str, excerpt: Excerpt) -> Sketch:
    sketch = _between_posts(excerpt, *_lattice(excerpt, posts, bar), posts, bar)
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


def _lattice(excerpt: Excerpt, posts: str, bar: str) -> tuple[range, range]:
    """Return the lines and the columns on which the posts stand, shown or not."""
    lines = excerpt.text.replace(bar, "|").split("\n")
    post, box = f"[{re.escape(posts)}]", f"[-{''.join(_BOX.keys() - _UPRIGHT)}]"
    wall = re.compile(f"{post} ?[-=]|^ *{post}.*{post} *$" if posts else box)
    drawn = [y for y, line in enumerate(lines) if wall.search(line) or {*_UPRIGHT} & {*line}]
    if not (drawn[1:] and wall.search(last := lines[drawn[-1]].rstrip())):
        raise excerpt.fault(f"the bottom wall is missing: {WAS_CUT}", len(lines) - 1, 0)
    if drawn[0] > 1 or lines[drawn[-1] + 2 :]:  # One line above or below may hold a mark.
        raise excerpt.fault(SECOND_MAZE, drawn[0] if drawn[0] > 1 else drawn[-1] + 1, 0)
    ys = [y for y in drawn if wall.search(lines[y])]
    xs = {x for y in (ys if posts else drawn) for x in _columns(posts or _JOINTS + "|", lines[y])}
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
    return range(drawn[0], ys[-1] + 1, down), range(left, right + 1, along)


@cache
def _opening(between: str, strokes: str) -> int:
    """Return 1 if what stands between two posts is open, 0 if it is wall, and else 2."""
    if re.fullmatch(f"( ?)[{strokes}]+\\1", between) or ("_" in between and "-" in strokes):
        return 0
    is_door = between.strip(strokes) in {*ARROWS, *MARKS}
    return 1 if is_door or {*between}.isdisjoint(_STROKES) else 2


def _between_posts(excerpt: Excerpt, ys: range, xs: range, posts: str, bar: str = "|") -> Sketch:
    """Make a cell between every four posts. A wall of _ lies in the last line of its cell."""
    check_size(len(ys) - 1, len(xs) - 1)
    typed, is_low, uprights = excerpt.text.split("\n"), "_" in posts, _UPRIGHT + bar
    lines, across, upright = [line.ljust(xs.stop) for line in typed], [], []

    def openings(spans: Iterable[str], strokes: str, y: int, x: int) -> bytes:
        if 2 in (found := bytes(_opening(span, strokes) for span in spans)):
            raise excerpt.fault("this wall is broken", y, x + xs[found.index(2)])
        return found

    for y, line in enumerate(lines):
        report("Reading", y, len(lines))
        for x in sorted({*_columns(uprights, line)}.difference(xs)):
            raise excerpt.fault(f"this {line[x]} does not line up with the posts", y, x)
        if y in ys[1:]:
            rows = [each[xs.start : xs.stop : xs.step] for each in lines[y - ys.step : y + 1]]
            # With no line between two posts, their own arms must agree.
            arms = rows[1:] if is_low else map(str.translate, rows, (_BARS[S], _BARS[N]))
            bars = map("".join, zip(*(rows[1:-1] or arms), strict=True))
            upright.append(openings(bars, uprights, y - 1, 0))
        if y in ys:
            across.append(openings((line[x + 1 : x + xs.step] for x in xs[:-1]), _ACROSS, y, 1))
    if stray := excerpt.stray(r"\t|\?(?=[^?]*\?)"):
        raise stray
    tiling, things = Tiling(len(upright), len(across[0])), dict[str, list[int]]()
    east, west = ([row[side] for row in upright] for side in (slice(1, None), slice(-1)))
    sides = {N: across[:-1], S: across[1:], E: east, W: west}
    every = sum(arm * packed(b"".join(rows)) for arm, rows in sides.items())
    gaps = gaps_in(open_sides := every.to_bytes(tiling.count, "little"), tiling)
    for y, line in enumerate(typed):
        # What stands between two cells is in the second, and what is outside is in the nearest.
        row, down = divmod(y - ys.start - is_low, ys.step)
        drawn = re.escape(_STROKES + bar + posts * (is_low or not down) + ARROWS * bool(gaps))
        for thing in re.finditer(rf"(?!{re.escape(bar)})[a-zA-Z]{{2,}}|\d+|[^ {drawn}]", line):
            col = min(max(thing.start() - xs.start, 0) // xs.step, tiling.cols - 1)
            cell = min(max(row, 0), tiling.rows - 1) * tiling.cols + col
            things.setdefault(thing[0].lower() if thing[0][1:] else thing[0], []).append(cell)
    height, bottom = max(ys.step - 1, is_low), lines[ys[-1]]
    may_go_on = bool(posts) or bottom[xs[-1]] == " " or "|" in bottom.translate(_BARS[S])
    drawing = Drawing(typed, ys.start + 1, xs.start + 1, height, xs.step - 1, ys.step, xs.step)
    if STRONG in posts or len(things.get(STRONG, ())) == 1:
        drawing = drawing._replace(ink=SPARE_INK)
    return Sketch(Model(tiling, tiling.trimmed(open_sides)), gaps, things)._replace(
        drawing=drawing if height else None,
        excerpt=excerpt,
        notes=[excerpt.open_rows],
        may_be_cut=may_go_on and 1 in across[-1],
    )


def propose_underscores(page: Excerpt) -> Iterator[Candidate]:
    for each in drawings(page, page.text.split("\n") if "|" in page.text else []):
        head = each.text[: SAMPLE**2]
        posts = "".join({*head.partition("\n")[0], "."} - {*f"_| {MARKS}{ARROWS}"})
        ink = re.sub(f"[\\s{re.escape(posts)}{STRONG}{FAINT}{LOW_LINE}]", "", head)
        if "|" in ink and "_" in ink and not posts[3:]:
            is_plain = len(re.sub("[_|]", "", ink)) <= max(2, len(ink) / 20)
            read = partial(_read_underscores, "_" + posts)
            yield drawn_in_lines("underscores", each.without_tabs(), read, 0.75, 0.4 * is_plain)


def _read_underscores(posts: str, excerpt: Excerpt) -> Sketch:
    """A cell has one line and two columns, unless all the walls are whole ones of larger cells."""
    text = re.sub(f"[{STRONG}{FAINT}]{LOW_LINE}", "_", excerpt.text).replace(LOW_LINE, "")
    lines = text.split("\n")
    bars = [_columns("|", line) for line in lines]
    if bars[0]:
        raise excerpt.fault("the top line of _ is missing", 0, bars[0][0])
    xs, tops = sorted({x for row in bars for x in row}), _columns("_", lines[0])
    along = gcd(*(x - xs[0] for x in xs)) if xs[2:] else 1
    spans = (line[x + 1 : x + along] for line in lines for x in range(xs[0], xs[-1], along))
    along = 2 if along < 3 or any({*"_ "} <= {*span} for span in spans) else along
    # A row of cells ends at a line that has a _, or under which the uprights change.
    ends = (
        y for y, line in enumerate(lines[:-1]) if "_" in line or bars[y + 1] not in (bars[y], [])
    )
    down = gcd(len(lines) - 1, *ends) if along > 2 or not bars[-1] else 1
    # A side wall may be all gap, but then the top line shows the width.
    left = min([xs[0], *(x - (x - xs[0]) % along for x in tops if x)])
    right = max(xs[-1], left + along, *(x + (left - x) % along for x in tops))
    if len(lines[-1].rstrip()) < right - along:  # An exit in the corner takes one cell, no more.
        raise excerpt.fault_at(CUT_SHORT, len(excerpt.text))
    lattice = range(0, len(lines), down), range(left, right + 1, along)
    sketch = _between_posts(excerpt._replace(text=text), *lattice, posts)
    if (down, along) == (1, 2):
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
