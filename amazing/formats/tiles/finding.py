"""Finding rows of tiles among titles and notes, before anything is known of their legend."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ...draw.terminal.drawing import MARKS
from ..text.excerpt import Excerpt, find_excerpt, share_of
from ..text.lines import Line
from . import lists
from .cuts import CHARACTERS, PAIRS, SEPARATED, WORDS, Cut, census, is_tiled, name_of
from .kinds import BLOCK_FLOOR
from .sheet import BLOCK_WALLS
from .spacing import sample_of

_HEADING = re.compile(r"\s*#{1,6} +[^\W_]")
_FIGURES = re.compile(r"\s*\d+([\s,;]+\d+)*\s*")
_RULE = re.compile(r"\s*([-=~_])\1+\s*")
_LONG_STRING = re.compile(r"""(?ms)^([ \t]*+)\w++ *+= *+r?((["'])\3\3)(.*?)(?:\2|\Z)""")
_WORD = re.compile(r"(?<!\S)([A-Za-z])(?!\1)([a-z])(?!\1|\2)[a-z]+(?!\S)")
_JSON_OBJECT = re.compile(r'(?m)^[ \t]*+\{\s*"')


class _Pattern(NamedTuple):
    """What a few like lines show of a grid: how they split, into how many tiles, and which."""

    size: int
    cut: Cut
    width: int
    counts: Counter[str]
    has_left_wall: bool

    @property
    def is_blocks(self) -> bool:
        common = {tile for tile, count in self.counts.items() if count > 2}
        return common <= set(BLOCK_WALLS + BLOCK_FLOOR)

    def is_row(self, line: str) -> bool:
        tiles = self.cut.split(line.rstrip())
        if len(tiles) != self.width:
            return False
        ink = census([tiles])
        del ink[" "]
        known = sum(count for tile, count in ink.items() if self.counts[tile] > 1)
        return 2 * known >= ink.total() > 0

    def adjoins(self, line: str) -> bool:
        """Keep a row that is damaged or stripped, but not a title or the figures of a header."""
        tiles = [name_of(tile) for tile in self.cut.split(line.rstrip())]
        is_short = 2 * len(tiles) <= self.width or len(re.findall(r"\d+", line)) == 2
        if not line.strip(" \t,;") or (is_short and _FIGURES.fullmatch(line)):
            return False
        strange = sum(self.counts[tile] < 2 for tile in tiles)
        known = len(tiles) - strange - tiles.count(" ")
        if self.counts[" "] > 1 and not self.has_left_wall and _is_sparse(line):
            return strange <= 2 and len(tiles) <= self.width + 2
        is_ellipsis = line.strip() == "..." and self.width > 3
        return strange <= 2 and known > 2 * strange and not is_ellipsis


def recognise(text: str) -> Excerpt | None:
    """Find the one matrix in a JSON object that is not in our own format."""
    if "{" not in text or '"amazing-maze"' in text or '"arms"' in text:
        return None
    return lists.find(text) if _JSON_OBJECT.search(text) else None


def find(text: str) -> Excerpt | None:
    """Find the largest grid: a list, a drawing in blocks, or lines of any other tiles."""
    if '"""' in text or "'''" in text:
        text = _LONG_STRING.sub(r"\1\4", text)
    pattern = max(_patterns(sample_of(text)), key=lambda pattern: pattern.size, default=None)
    lines, blocks = pattern and _find_lines(text, pattern), find_blocks(text)
    if blocks and not (pattern and lines and _outweighs(lines, blocks, pattern.is_blocks)):
        lines = _with_open_rows(text, blocks)
    listed = lists.find(text)
    return listed if listed and not (lines and len(lines.text) > 2 * len(listed.text)) else lines


def find_blocks(text: str) -> Excerpt | None:
    """Find a drawing in the usual blocks, which may be ragged and of any shape."""

    def is_row(line: str) -> bool:
        return share_of(BLOCK_WALLS + BLOCK_FLOOR, line) == 1 and share_of(BLOCK_WALLS, line) > 0

    def adjoins(line: str) -> bool:
        if "." in line and share_of("." + MARKS, line) == 1:
            return True
        return share_of(BLOCK_WALLS + ".", line) > 0.5 and not _HEADING.match(line)

    excerpt = find_excerpt(text, BLOCK_WALLS, is_row, adjoins)
    return excerpt and _without_ellipses(excerpt)


def _without_ellipses(excerpt: Excerpt) -> Excerpt:
    """Drop a first or last line of dots that is narrower than the row beside it."""
    first, last = Line.at(excerpt.text, 0), Line.at(excerpt.text, len(excerpt.text))

    def is_ellipsis(line: Line, row: Line) -> bool:
        return line.text.strip() == "..." and len(line.text.rstrip()) < len(row.text.rstrip())

    start = first.stop + 1 if is_ellipsis(first, first.below()) else 0
    # Under a drawing whose floor is dots, it is a row that was cut short.
    is_note = is_ellipsis(last, last.above()) and "." not in excerpt.text[start : last.start]
    return excerpt.part(start, last.start - 1 if is_note else None)


def _outweighs(lines: Excerpt, blocks: Excerpt, is_blocks: bool) -> bool:
    """Say whether lines are the maze, and blocks only a part of it or a rule in the notes."""
    size = max(map(len, blocks.paragraphs()), default=0)
    is_clean = (
        size > 0 and share_of(BLOCK_WALLS + BLOCK_FLOOR, "".join(sample_of(blocks.text))) == 1
    )
    if (is_blocks or is_clean) and lines.above < blocks.below and blocks.above < lines.below:
        return sum(map(lines.text.count, BLOCK_WALLS)) <= 2 and len(lines.text) > 2 * size
    is_framed_title = size > 0 and not lines.paragraphs()
    return len(lines.text) >= size and not is_framed_title


def _with_open_rows(text: str, blocks: Excerpt) -> Excerpt:
    """Where no wall runs down the sides, take in rows of floor, which may hold a mark."""
    rows = sample_of(blocks.text)
    indent, width = min(len(row) - len(row.lstrip()) for row in rows), max(map(len, rows))
    sides = "".join(row.ljust(width)[indent] + row.ljust(width)[-1] for row in rows)
    if sum(map(sides.count, BLOCK_WALLS)) > 0.75 * len(sides):
        return blocks
    usual = set("".join(rows) + " ") & set(BLOCK_WALLS + BLOCK_FLOOR) - set(MARKS)
    may_be_stripped = "  " in blocks.text

    def is_row(line: str) -> bool:
        marks = "".join(each for each in line if each not in usual)
        is_full = len(line.rstrip()) == width and len(line.strip()) > len(marks)
        is_short = len(line.rstrip()) <= width and may_be_stripped and marks.isalpha()
        is_placed = (is_full or is_short) and not line[:indent][:-1].strip()
        return is_placed and len(marks) <= 2 and _is_sparse(line)

    lines, top, bottom = text.split("\n"), blocks.above, blocks.below
    while top and is_row(lines[top - 1]):
        top -= 1
    while bottom < len(lines) and is_row(lines[bottom]):
        bottom += 1
    above, below = lines[top : blocks.above], lines[blocks.below : bottom]
    return Excerpt("\n".join([*above, blocks.text, *below]), top)


def _is_sparse(line: str) -> bool:
    """Say whether a line holds no word, number or fence."""
    return not re.search(r"(\w)(?!\1)[a-z]|\w:|```|^\s*[^\W_]{2}\s*$|^[#\s]*\d[\d\s]*$", line)


def _find_lines(text: str, pattern: _Pattern) -> Excerpt | None:
    ink = "".join(pattern.counts).replace(" ", "")
    return find_excerpt(text, ink, pattern.is_row, pattern.adjoins, may_spell=True) if ink else None


def _patterns(lines: list[str]) -> Iterator[_Pattern]:
    """Yield each run of lines that some cut splits into equally many tiles, of few kinds."""
    if sum(map(bool, lines)) < 2:
        return
    is_ascii = all(map(str.isascii, lines))
    for cut in (*SEPARATED, WORDS, CHARACTERS, *[PAIRS] * (not is_ascii)):
        split = ((line, cut.split(line.rstrip())) for line in lines)
        for width, group in groupby(split, lambda each: len(each[1])):
            run = [(line, row) for line, row in group if not _RULE.fullmatch(line)]
            if cut is CHARACTERS and len(run) < 6 and any(_WORD.search(line) for line, _ in run):
                continue  # A framed title.
            if width > 1 and len(run) > 1 and is_tiled(counts := census(row for _, row in run)):
                starts = Counter(line[: len(line) - len(line.lstrip()) + 1] for line, _ in run)
                has_left_wall = max(starts.values()) > 0.75 * len(run)
                yield _Pattern(sum(len(line) for line, _ in run), cut, width, counts, has_left_wall)
