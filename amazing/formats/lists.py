"""Finding a matrix in a program or in JSON. Nothing is evaluated.

A matrix is a run of lists, or of strings, with the same glue between each and the next. That
holds in any language, whether the glue is `],[`, `" + "` or `]); maze.append([`.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from ..draw.terminal.drawing import Span
from .cuts import ITEMS, LETTERS, QUOTED, Cut, census, is_tiled

_COMMENT = r"(?:\#|//)[^\n]*+|/\*[^*]*+\*/"
_LIST = rf"""[\[{{(]((?:[^\[\]{{}}()"':]++|{QUOTED})*+)[\]}})]"""
_STRING = r""""([^"\n]*+)"|'([^'\n]*+)'"""
_UP_TO_SEMICOLON = re.compile(rf"(?:{QUOTED}|[^;])++")
_NOISE = re.compile(rf"{_COMMENT}|\d+|\s")
_OUTER = re.compile(rf"[\[{{(](?:\s++|{_COMMENT})*+\Z")
_LONGEST_GLUE, _NEARBY = 40, 400


class Matrix(NamedTuple):
    """Where the rows of a list lie in a text, and where the list starts and stops."""

    cut: Cut
    rows: list[Span]
    start: int
    stop: int
    is_cut_short: bool

    @property
    def size(self) -> int:
        return self.rows[-1][1] - self.rows[0][0]


def matrices(text: str) -> list[Matrix]:
    """Return the lists that could be mazes, largest first. Pairs, as a path's, count only alone."""
    found = [*_runs(text, ITEMS, _lists(text))]
    taken = [range(each.rows[0][0], each.rows[-1][1]) for each in found]
    strings = _strings(text) if sum(map(len, taken)) < 0.9 * len(text) else []
    found += _runs(text, LETTERS, [row for row in strings if not any(row[0] in t for t in taken)])
    wide = [each for each in found if len(each.cut.split(text[slice(*each.rows[0])])) > 2]
    alone = [each for each in found if 2 * (each.stop - each.start) > len(text.strip())]
    return sorted(wide or alone, key=lambda each: -each.size)


def _lists(text: str) -> list[Span]:
    if not any(bracket in text for bracket in "[{("):
        return []
    spans = (each.span(1) for each in re.finditer(f"{_LIST}|{QUOTED}|{_COMMENT}", text))
    has_two_items = re.compile(rf"\s*+(?:{QUOTED}|[^\s,]++)[\s,]++\S")
    rows = (row for span in spans if span[0] >= 0 for row in _parted(text, *span))
    return [row for row in rows if has_two_items.match(text, *row)]


def _parted(text: str, start: int, stop: int) -> list[Span]:
    """Part a list at its semicolons, as MATLAB does."""
    if text.find(";", start, stop) < 0:
        return [(start, stop)]
    return [row.span() for row in _UP_TO_SEMICOLON.finditer(text, start, stop)]


def _strings(text: str) -> list[Span]:
    """Return each string, or each line of one that holds escaped line ends."""
    if '"' not in text and "'" not in text:
        return []
    line = re.compile(r"(?:\\[nr])*+((?:[^\\]++|\\[^nr])*+)")
    strings = (each for each in re.finditer(f"{_STRING}|{_COMMENT}", text) if each.lastindex)
    lines = (
        row for each in strings for row in line.finditer(text, *each.span(each.lastindex or 0))
    )
    return [row.span(1) for row in lines if len(row[1]) > 1]


def _runs(text: str, cut: Cut, spans: list[Span]) -> Iterator[Matrix]:
    def glue(rows: tuple[Span, Span]) -> str | None:
        between = text[rows[0][1] : rows[1][0]]
        bare = _NOISE.sub("", between)
        return bare if len(bare) <= _LONGEST_GLUE and "\n\n" not in between else None

    runs = [[*pairs] for joint, pairs in groupby(pairwise(spans), glue) if joint is not None]
    taken = {row for pairs in runs if len(pairs) > 1 for pair in pairs for row in pair}
    for pairs in runs:
        rows = [pairs[0][0], *(row for _, row in pairs)]
        sample = [cut.split(text[start:stop]) for start, stop in rows[:20]]
        is_even = 2 * max(Counter(map(len, sample)).values()) > len(sample)
        if (len(pairs) > 1 or taken.isdisjoint(rows)) and is_even and is_tiled(census(sample)):
            yield _with_brackets(text, cut, rows)


def _with_brackets(text: str, cut: Cut, rows: list[Span]) -> Matrix:
    start, stop = rows[0][0] - 1, rows[-1][1] + 1
    outer = _OUTER.search(text, max(0, start - _NEARBY), start)
    tail = _NOISE.sub("", text[stop : stop + _NEARBY])
    is_open = bool(outer or tail.lstrip(",").startswith(text[start]))
    closing = re.compile(rf"(?:{_COMMENT}|[^\]}})])*+(.?)").match(text, stop, stop + _NEARBY)
    assert closing
    if outer:
        start, stop = outer.start(), closing.end()
    return Matrix(cut, rows, start, stop, is_open and not closing[1])
