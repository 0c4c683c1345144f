"""Finding the lines that are rows of tiles, before anything is known of what the tiles mean."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, filterfalse, islice
from typing import NamedTuple

from ..draw.terminal.drawing import FAINT, STRONG, columns
from .cuts import CHARACTERS, PAIRS, SPACED, WORDS, Cut, Tiles, census, is_tiled
from .excerpt import SAMPLE

_WORD = re.compile(r"(?<![^\W_])([^\W\d_])(?!\1)([^\W\d_A-Z])(?!\1|\2)[^\W\d_A-Z]")
_FIGURES = re.compile(r"[\s,;]*+\d+([\s,;]+\d+)*+[\s,;]*+")
_PAIR = r"(0|[1-9]\d{0,3})(, *| +)(0|[1-9]\d{0,3})"
# A heading, a fence, the end of a program's block, or a size or place.
_NO_ROW = re.compile(rf"\s*(#{{1,6}} +[^\W_]\w|```|(~~~\w*|[\]}})]+[;,]?|{_PAIR})\s*$)")
_NO_TOKEN = re.compile(r"(\D)\1+|(?!000$)(.)\2\2+|\S+ .+")
_SAMPLE_SIZE, _SAMPLE_LINES = 30_000, 8
_MOST_MARKS = 4


class Likeness(NamedTuple):
    """What the most alike lines show of a grid: how they split, into how many tiles, and which.

    Where it `has_blanks` among its tiles, a short line may have been stripped of them.
    """

    cut: Cut
    indent: int
    width: int
    counts: Counter[str]
    has_blanks: bool
    has_left_wall: bool

    def is_row(self, line: str) -> bool:
        tiles = _split(self.cut, line, self.indent)
        if len(tiles) != self.width or _NO_ROW.match(line):
            return False
        known, strange = self._weigh(tiles)
        if not self.cut.step and self.has_blanks:
            return strange <= known + 2 and not (strange and _FIGURES.fullmatch(line) and not known)
        return known >= max(1, strange + self._spells(line))

    def adjoins(self, line: str) -> bool:
        """Keep a row that is damaged or stripped, but not a title or the figures of a header."""
        tiles = _split(self.cut, line, self.indent)
        known, strange = self._weigh(tiles)
        if self.is_text(line) or _NO_ROW.match(line) or (line.strip() == "..." and self.width > 3):
            return False
        if self.has_blanks and self.cut.step and not self.has_left_wall and strange <= 2:
            # Where no wall runs down the side, a row may hold little but a mark.
            return (len(tiles) <= self.width + 2 and not re.search(r"\w[\w:.!]", line)) or known > 2
        return known > 2 * strange or (len(tiles) == self.width and known > 1)

    def is_text(self, line: str) -> bool:
        """Say whether a line holds words, or the few figures of a header."""
        if _FIGURES.fullmatch(line[:SAMPLE]):
            tiles = _split(self.cut, line, self.indent)
            known, strange = self._weigh(tiles)
            return bool(_NO_ROW.match(line)) or 2 * len(tiles) <= self.width or known <= 2 * strange
        return self._spells(line)

    def _weigh(self, tiles: Tiles) -> tuple[int, int]:
        """Count a line's tiles that the grid is made of, and its others. Blanks are neither."""
        ink = census([tiles])
        del ink[" "]
        known = sum(count for tile, count in ink.items() if self.counts[tile] > 1)
        return known, ink.total() - known

    def _spells(self, line: str) -> bool:
        letters = (letter for word in _WORD.finditer(line[:SAMPLE]) for letter in word[0])
        return bool(self.cut.step) and any(self.counts[letter] < 2 for letter in letters)


def _split(cut: Cut, line: str, indent: int) -> Tiles:
    if not cut.step:
        return cut.split(line)
    return cut.split((line if line[:indent].strip() else line[indent:]).rstrip())


def sample_of(lines: list[str]) -> list[str]:
    """Return enough of the first lines to show what they are made of."""
    filled = [*islice(filter(str.strip, lines), _SAMPLE_SIZE)]
    return filled[: max(_SAMPLE_LINES, 1 + bisect([*accumulate(map(len, filled))], _SAMPLE_SIZE))]


def likenesses(cut: Cut, sample: list[str]) -> Iterator[Likeness]:
    """Try the widths at which most lines split into a few kinds of tile, many times over."""
    by_width: dict[int, list[str]] = {}
    for line in sample:
        is_prose = _WORD.search(line[:SAMPLE]) and len(set(line[:SAMPLE])) > min(len(line) / 3, 9)
        if not (cut.step and is_prose) and (width := len(_split(cut, line, 0))) > 1:
            by_width.setdefault(width, []).append(line)

    def weight(alike: list[str]) -> float:
        return sum(len(line.strip()) for line in alike) * (1 if alike[1:] else 0.4)

    for alike in sorted(by_width.values(), key=weight, reverse=True)[:3]:
        starts = [line[: len(line) - len(line.lstrip()) + 1] for line in alike]
        indent = (min(map(len, starts)) - 1) * bool(cut.step)
        rows = [_split(cut, line, indent) for line in alike]
        if is_tiled(counts := census(rows)) and (cut.step or len(rows) > 1):
            # A spreadsheet pads its title, and its empty rows, with empty fields.
            filled = [row for row in rows if cut.step or any(row[1:SAMPLE])]
            inner = census(row[1:-1] for row in filled)[" "]
            has_blanks = inner > (0 if cut.step else len(filled) / 2) or len(counts) == 1
            has_left_wall = len(rows) > 2 and max(Counter(starts).values()) > 0.75 * len(rows)
            yield Likeness(cut, indent, max(map(len, rows)), counts, has_blanks, has_left_wall)


def is_drawn_for(cut: Cut, lines: list[str]) -> bool:
    """Say whether rows are laid out as a cut takes them to be."""
    if cut is SPACED:
        # An answer drawn on spaced blocks runs through the spaces as well.
        spacing = " " + (STRONG + FAINT) * any(block in lines[0] for block in "#%█")
        is_spaced = not any(line[1::2].strip(spacing) for line in lines)
        return is_spaced and any(line[2::4].strip() and len(line) > 4 for line in lines)
    if cut is PAIRS:
        return _is_doubled(lines)
    # Two of a kind side by side are a stretch of wall, and no token; nor is one with a blank in it.
    tokens = census(map(cut.split, [] if cut.step else sample_of(lines)))
    odd = sum(count for tile, count in tokens.items() if _NO_TOKEN.fullmatch(tile))
    return odd <= (0 if cut is WORDS else (tokens.total() - tokens[" "]) / 10)


def _is_doubled(lines: list[str]) -> bool:
    """Say whether every tile is two columns wide, but for a few marks with a blank beside them.

    Where the rows are doubled too, the passages are simply wide.
    """
    if len(lines) < 3 or lines[::2] == lines[1::2]:
        return False
    uneven = (line for line in map(str.rstrip, lines) if line[::2] != line[1::2])
    pairs = (pair for line in uneven for pair in re.findall(PAIRS.pattern, line))
    marks = [pair.strip() for pair in islice(filterfalse(_is_two_wide, pairs), _MOST_MARKS + 1)]
    if len(marks) > _MOST_MARKS or any(mark[1:] or mark == lines[0][:1] for mark in marks):
        return False
    # Halves all down the right side are a column of single tiles. Emoji are wide, but not doubled.
    rows = [PAIRS.split(line.rstrip()) for line in lines]
    width = max(map(len, rows))
    is_whole = width > 2 and any(len(row) == width and row[-1].strip() not in marks for row in rows)
    return is_whole and any(len(PAIRS.split(line)) < len(CHARACTERS.split(line)) for line in lines)


def _is_two_wide(pair: str) -> bool:
    return pair in (pair[0] * 2, "[]") or (not pair.isascii() and columns(pair) == 2)
