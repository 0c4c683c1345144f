"""Finding a matrix in the brackets of Python, C, NumPy or JSON. Nothing is evaluated."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...draw.terminal.drawing import Span
from ..text.excerpt import Excerpt
from ..text.lines import Line
from .cuts import ITEMS, LETTERS, QUOTED, Cut, census, is_tiled

_OPEN, _CLOSE = r"[\[{(]", r"[\]})]"
_COMMENT = r"(?:\#|//)[^\n]*+|/\*[^*]*+\*/"
_BETWEEN = rf"(?:[\s,]++|{_COMMENT})*+"
_ROW = rf"""{_OPEN}((?:[^\[\]{{}}()"']++|{QUOTED})*+){_CLOSE}"""
_STRING = r"""(?:"([^"\n]{2,}?)(?:\\n)?"|'([^'\n]{2,}?)(?:\\n)?')"""
_WRAPPED_STRING = rf"(?:list\({_STRING}\)|\[{_STRING}\]|{_STRING})"
_OUTER = re.compile(rf"{_OPEN}{_BETWEEN}\Z")
_CLOSING = re.compile(rf"{_BETWEEN}({_CLOSE})?")
_LOOK_BACK = 400
_SAMPLE_ROWS = 20


class Matrix(NamedTuple):
    """Where a list's rows lie in a text, and where it starts and stops."""

    cut: Cut
    rows: list[Span]
    start: int
    stop: int
    is_cut_short: bool


def matrices(text: str) -> list[Matrix]:
    """Return the lists that could be mazes. Pairs, such as a path's, count only if all alone."""
    if not any(bracket in text for bracket in "[{("):
        return []
    found = [*_runs(text, _ROW, ITEMS)] or [*_runs(text, _WRAPPED_STRING, LETTERS)]
    wide = [each for each in found if len(each.cut.split(text[slice(*each.rows[0])])) > 2]
    return wide or [each for each in found if each.stop - each.start > len(text.strip()) / 2]


def find(text: str) -> Excerpt | None:
    if not (found := matrices(text)):
        return None
    start, stop = Line.at(text, found[0].start).start, Line.at(text, found[-1].stop).stop
    return Excerpt(text, 0).part(start, stop)


def _runs(text: str, row: str, cut: Cut) -> Iterator[Matrix]:
    first, following, at = re.compile(row), re.compile(_BETWEEN + row), 0
    while found := first.search(text, at):
        start, rows = found.start(), []
        while found:
            rows.append(found.span(found.lastindex or 0))
            at, found = found.end(), following.match(text, found.end())
        if len(rows) < 2 or not _look_like_tiles(text, rows, cut):
            continue
        outer = _OUTER.search(text, max(0, start - _LOOK_BACK), start)
        closing = _CLOSING.match(text, at)
        assert closing
        if outer:
            yield Matrix(cut, rows, outer.start(), closing.end(), not closing[1])
        elif cut is ITEMS and "\n" in text[start:at]:  # Printed a row at a time.
            is_open = text.startswith(text[start], closing.end())
            yield Matrix(cut, rows, start, closing.end() if is_open else at, is_open)


def _look_like_tiles(text: str, rows: list[Span], cut: Cut) -> bool:
    sample = [cut.split(text[start:stop]) for start, stop in rows[:_SAMPLE_ROWS]]
    return len(sample[0]) > 1 and is_tiled(census(sample))
