"""What the text round a grid says of it: its size, the places of its ends, and its legend."""

import re
from collections.abc import Mapping
from itertools import product, takewhile
from typing import NamedTuple

from ..errors import FormatError
from ..model.tiling import Tiling
from .cuts import ITEMS, LETTERS, SEPARATED, name_of
from .excerpt import CUT_SHORT
from .sheets import Sheet
from .sketch import Stated

_FIGURES = re.compile(r"[\s,;(\[]*+\d{1,9}(?:(?:[\s,;()]++|[x×])\d{1,9}){0,5}[\s,;)\]]*+")
END_WORDS = (
    ("start", "entrance", "entry", "source", "src", "begin"),
    ("end", "exit", "goal", "finish", "target", "destination", "dest"),
)
# As in `start = (1, 2)`, `"goalCell": {"x": 1, "y": 2}` and `start_x = 1; start_y = 2`.
_NAMED = r"""(?ix) (?<![a-z]) (?:{0}) (?:ing)? [_ ]? (?:pos|position|point|cell|node|loc)?
    [\W_]{{0,8}} (?:(?:new\ )? (?:point|position|cell) \W{{1,2}})?
    (x|y|r|row|c|col|column)? \W{{0,6}} (?<![-.]) (\d{{1,9}}) \b
    (?: [\s,]++ | \W{{1,12}} (?:\w+\ )? (?:{0})? _? (?:x|y|r|row|c|col|column) \W{{1,6}} )
    (\d{{1,9}}) \b"""
_ANY_END = "|".join(END_WORDS[0] + END_WORDS[1])
_MENTION = re.compile(rf"(?i)(?<![a-z])(?:{_ANY_END})\w*[\"']? *[:=] *[\[({{]\s*\d")
_TILE = r"""(?<![^\s(,:"'])["']?(-?\d+|[^\s"',])["']?"""
_VERB = "=>?|:|->?|is|are|for|means|represents?|denotes?|indicates?"
_SAYINGS = (
    rf"{_TILE} *(?:{_VERB}) *(?:an? |the )?(?:MEANING)\b",
    rf"\b(?:MEANING)[\"']? *[:=] *{_TILE}(?![\w.])",
)
_MEANINGS = {
    1: "walls?|obstacles?|blocked|barriers?",
    -1: "path|passage|floor|open|free|empty|corridor|walkable",
}
_NEARBY = 2000


class Header(NamedTuple):
    """`places` are the two ends, as they were typed. `x_first` is None where nothing tells.

    `origin` is what the file calls its first row and column. `has_numbers` is true wherever some
    may give an end. `legend` has 1 for each tile that is said to be wall, and -1 for floor.
    """

    places: list[tuple[int, int]]
    x_first: bool | None
    has_numbers: bool = True
    origin: tuple[int, int] = (0, 0)
    has_size: bool = False
    legend: Mapping[str, int] = {}
    names_columns: bool = False
    flaw: FormatError | None = None

    def stated(self, tiling: Tiling, floor: bytes | None) -> list[Stated]:
        """Return the likeliest ways to count the places that put both on the floor."""
        orders = [[False, True]] if self.x_first is None else [[self.x_first], [not self.x_first]]
        for alike, base in product(orders, (0, 1)):
            found = []
            for x_first in alike:
                cells = [
                    self._cell(each[:: -1 if x_first else 1], base, tiling) for each in self.places
                ]
                if cells and all(cell >= 0 and (not floor or floor[cell]) for cell in cells):
                    how = f"{'x,y' if x_first else 'row,column'} from {base}"
                    spelt = " and ".join("{},{}".format(*place) for place in self.places)
                    note = f"read {spelt} as the entrance and the exit, as {how}"
                    found.append(Stated(cells[0], cells[1:], note))
            if found:
                return found
        return []

    def _cell(self, place: tuple[int, ...], base: int, tiling: Tiling) -> int:
        row, col = (figure - first - base for figure, first in zip(place, self.origin, strict=True))
        return row * tiling.cols + col if 0 <= row < tiling.rows and 0 <= col < tiling.cols else -1


def named_in(notes: str, x_first: bool = False) -> Header:
    """Find ends that are given by name. Programs put the row first, unless they say otherwise."""
    start, end = (re.search(_NAMED.format("|".join(words)), notes) for words in END_WORDS)
    if not (start and end):
        return Header([], None, has_numbers=bool(start or end or _MENTION.search(notes)))
    places = [(int(each[2]), int(each[3])) for each in (start, end)]
    return Header(places, start[1][0] in "xXcC" if start[1] else x_first)


def header_of(sheet: Sheet) -> Header:
    excerpt, tiling = sheet.excerpt, sheet.tiling
    before, after = excerpt.surroundings()
    parts = ["\n".join(before)[-_NEARBY:], "\n".join(after)[:_NEARBY]]
    if is_list := sheet.cut in (ITEMS, LETTERS):
        parts += [excerpt.text[:_NEARBY], excerpt.text[-_NEARBY:]]
    notes = "\nand so on\n".join(parts)  # No name at the end of one part goes with the next.
    above = [each for line in _figures(before[::-1])[::-1] for each in line]
    below = [each for line in _figures(after) for each in line]
    figures, size = _without_size(above, tiling)
    figures, header = figures + below, named_in(notes)
    if not header.places and len(figures) == 4:
        x_first = size[0] != tiling.rows if len(set(size)) == 2 else None
        header = Header([*zip(figures[::2], figures[1::2], strict=True)], x_first)
    titles = sheet.cut.split(before[-1]) if before and sheet.cut in SEPARATED else ()
    are_names = len(titles) == tiling.cols and all(each.strip()[:1].isalpha() for each in titles)
    has_size = bool(size) or is_list
    flaw = None if has_size else _missing_rows(sheet, above, after)
    return header._replace(
        has_numbers=header.has_numbers or len(figures) > 1,
        has_size=has_size,
        legend=_legend(notes),
        names_columns=are_names,
        flaw=flaw,
    )


def _figures(lines: list[str]) -> list[list[int]]:
    """Return the numbers of each line, up to the first that holds anything else."""
    filled = takewhile(_FIGURES.fullmatch, filter(str.strip, lines))
    return [[*map(int, re.findall(r"\d+", line))] for line in filled]


def _without_size(figures: list[int], tiling: Tiling) -> tuple[list[int], list[int]]:
    """Part the size from the other figures. It may follow a count of mazes, or the two ends."""
    for start in (0, 1, 4):
        if sorted(size := figures[start : start + 2]) == sorted((tiling.rows, tiling.cols)):
            return figures[:start] * (start > 1) + figures[start + 2 :], size
    is_side = figures[:1] == [tiling.rows] and len(figures) in (1, 5)
    return figures[is_side:], figures[:is_side]


def _missing_rows(sheet: Sheet, above: list[int], after: list[str]) -> FormatError | None:
    """Know a grid that was cut short by its header, or by a few digits that start another row."""
    rows, cols, below = sheet.tiling.rows, sheet.tiling.cols, sheet.excerpt.below
    if len(size := above[:2]) == 2 and cols in size and (promised := sum(size) - cols) > rows:
        cause = f"there are {rows} rows and the header says {promised}: was the file cut short?"
        return FormatError(cause, below)
    line = "\n".join(after).rstrip()
    if not sheet.cut or "\n" in line or not _FIGURES.fullmatch(line):
        return None
    is_row = {*map(name_of, sheet.cut.split(line))} - {" "} <= sheet.counts().keys()
    return FormatError(CUT_SHORT, below + 1, len(line) + 1) if is_row else None


def _legend(notes: str) -> dict[str, int]:
    """Find what notes and comments say, as in `1 = wall`, `0 is a path` or `WALL = '#'`."""
    legend: dict[str, int] = {}
    for meaning, words in _MEANINGS.items():
        for form in _SAYINGS:
            tiles = re.findall(form.replace("MEANING", words), notes, re.IGNORECASE)
            legend |= dict.fromkeys(tiles, meaning)
    return legend
