"""What the text round a grid says of it: its size, the places of its ends, and its legend."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product, takewhile
from typing import NamedTuple

from ..errors import FormatError
from ..model.tiling import Tiling
from .excerpt import CUT_SHORT, ENTRANCE_WORDS, EXIT_WORDS, FIGURES, WAS_CUT, Excerpt, is_ruler

# As in `start = (1, 2)`, `"goalCell": {"x": 1, "y": 2}` and `start_x = 1; start_y = 2`.
_NAMED = r"""(?ix) (?<![a-z]) (?:{0}) (?:ing)? [_ ]? (?:pos|position|point|cell|node|loc)?
    [\W_]{{0,24}} (?:(?:new\ )? (?:point|position|cell) \W{{1,2}})?
    (x|y|r|row|c|col|column)? \W{{0,6}} (?<![-.]) (\d{{1,9}}) (?:\.0)? \b
    (?: [\s,"']++ | \W{{1,24}} (?:\w+\ )? (?:{0})? _? (?:x|y|r|row|c|col|column) \W{{1,6}} )
    (\d{{1,9}}) \b"""
# As in `# (x, y)` and `start_col, start_row = 1, 1`.
_AXES = r"(?i)(?<![a-z])(x|y|r|row|c|col|column), ?\w*?(?:x|y|r|row|c|col|column)\b"
_MENTION = rf"(?i)(?<![a-z])(?:{ENTRANCE_WORDS}|{EXIT_WORDS})\w*[\"']? *[:=] *[\[({{]\s*\d"
_MENTION += r"|\w, *\(\d+, *\d+\), *\(\d+, *\d+\)\)"  # As in `solve(maze, (1, 1), (3, 5))`.
# As in `1 = wall`, `0 is a path` and `WALL = '#'`.
_SAYING = r"""(?ix) (?<![^\s(,:"']) ["']? {0} ["']? \ * (?:=>?|:|->?|is|are|for|means|\w+[tn]e?s)
    \ * (?:an?\ |the\ )? (?:{1}) \b | \b (?:{1}) ["']? \ *[:=]\ * ["']? {0} (?![\w.])"""
_WALL, _FLOOR = "walls?|obstacles?|blocked|barriers?", "path|passage|floor|open|free|empty|walkable"
_SAYS = re.compile(f"{_WALL}|{_FLOOR}")
_NEARBY = 2000

Stated = tuple[list[int], str]  # The two ends, and a note of how they were counted.


class Header(NamedTuple):
    """The `notes` round a grid, and the figures among them."""

    notes: str
    figures: Sequence[int] = ()  # Those that stand alone above and below, but for the size.
    x_first: bool | None = False  # None where nothing tells.
    has_size: bool = True
    flaw: FormatError | None = None
    bases: Sequence[int] = (0, 1)  # What the first row and column may be called.

    def says(self, tile: str) -> int:
        """Return 1 if a tile is said to be wall, and -1 if floor."""
        if tile == " " or tile not in self.notes or not _SAYS.search(self.notes.lower()):
            return 0
        wall, floor = (_SAYING.format(re.escape(tile), words) for words in (_WALL, _FLOOR))
        return bool(re.search(wall, self.notes)) - bool(re.search(floor, self.notes))

    @property
    def has_numbers(self) -> bool:
        is_mentioned = any(_named(self.notes)) or re.search(_MENTION, self.notes)
        return bool(is_mentioned or self.figures[1:])

    def stated(self, tiling: Tiling, floor: bytes) -> tuple[int, list[Stated]]:
        """Return the likeliest ways to count two places on the floor, after how odd they are."""
        (start, end), figures, x_first = _named(self.notes), self.figures, self.x_first
        orders, ways = [False, True], dict[tuple[bool, ...], list[Stated]]()
        if start and end:  # Programs put the row first, unless they say otherwise.
            figures = [*map(int, start.group(2, 3) + end.group(2, 3))]
            axis = next(iter(re.findall(_AXES, _line_of(start))), start[1])
            x_first = axis[0] in "xXcC" if axis else bool(x_first)
            orders = [x_first] if axis else orders
        for base, order in product(self.bases, orders) if len(figures) == 4 else ():
            ys, xs = ([each - base for each in figures[at::2]] for at in (order, not order))
            ends = [y * tiling.cols + x for y, x in zip(ys, xs, strict=True)]
            is_inside = min(*ys, *xs) >= 0 and max(ys) < tiling.rows and max(xs) < tiling.cols
            if is_inside and all(floor[end] for end in ends):
                note = "read {},{} and {},{} as the entrance and the exit, as ".format(*figures)
                note += f"{'x,y' if order else 'row,column'} from {base}"
                # A program counts from 0, but a judge's bare figures as often count from 1.
                oddity = x_first not in (order, None), bool(base and start and end)
                ways.setdefault(oddity, []).append((ends, note))
        return sum(least := min(ways, default=())), ways.get(least, [])


@lru_cache(maxsize=1)  # Each choice of wall asks.
def _named(notes: str) -> list[re.Match[str] | None]:
    """Find where each end is named, if it can be outside a comment."""

    def is_comment(found: re.Match[str]) -> bool:
        return _line_of(found).lstrip().startswith(("#", "//", "%"))

    found = (re.finditer(_NAMED.format(words), notes) for words in (ENTRANCE_WORDS, EXIT_WORDS))
    return [min(each, key=is_comment, default=None) for each in found]


def _line_of(found: re.Match[str]) -> str:
    return found.string[found.string.rfind("\n", 0, found.start()) + 1 :].partition("\n")[0]


def header_of(excerpt: Excerpt, tiling: Tiling, is_list: bool) -> Header:
    before, after = excerpt.surroundings()
    parts = ["\n".join(before)[-_NEARBY:], "\n".join(after)[:_NEARBY]]
    parts += [excerpt.text[:_NEARBY], excerpt.text[-_NEARBY:]] * is_list
    notes = "\nand so on\n".join(parts)  # No name at the end of one part goes with the next.
    above = [each for line in _figures(before[::-1])[::-1] for each in line]
    below = [each for line in _figures(after) for each in line]
    rows, cols, flaw = tiling.rows, tiling.cols, None
    for at in (0, 1, 4):  # The size may follow a count of mazes, or the two ends.
        if sorted(above[at : at + 2]) == sorted((rows, cols)):
            figures = above[:at] * (at > 1) + above[at + 2 :] + below
            return Header(notes, figures, None if rows == cols else above[at] != rows)
    if above[:1] == [rows] and len(above) in (1, 5):
        return Header(notes, above[1:] + below, None)
    if cols in above[:2] and (promised := sum(above[:2]) - cols) > rows:
        cause = f"there are {rows} rows and the header says {promised}: {WAS_CUT}"
        flaw = FormatError(cause, excerpt.below)
    elif below and {*(last := parts[1].rstrip())} <= {*excerpt.text[:_NEARBY]} - {"\n"}:
        flaw = FormatError(CUT_SHORT, excerpt.below + 1, len(last) + 1)
    return Header(notes, above + below, None, is_list, None if is_list else flaw)


def _figures(lines: list[str]) -> list[list[int]]:
    """Return the numbers of each line, up to the first that holds anything else."""
    filled = takewhile(FIGURES.fullmatch, filter(str.strip, lines))
    found = (re.findall(r"\d+", line) for line in filled)
    return [[*map(int, line)] for line in found if not is_ruler("".join(line))]
