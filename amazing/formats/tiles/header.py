"""The figures round a grid: its size, and the places of its ends."""

import re
from itertools import takewhile
from typing import NamedTuple

from ...errors import FormatError, option
from ...model import Model
from ...model.cell import Cell
from ..sketch import Mark, Sketch
from ..text.excerpt import CUT_SHORT
from .cuts import SEPARATED, name_of
from .sheet import Sheet

_FIGURES = re.compile(r"[\s,;]*\d{1,9}(?:(?:[\s,;]+|[x×])\d{1,9}){0,5}[\s,;]*")
_PAIR = (
    r"""(?:_?(?:pos|position|point|cell))?["']?\s*[:=]?\s*[\[({]?\s*(\d{1,9})[\s,]+(\d{1,9})\b"""
)
_NAMED = (
    re.compile(rf"(?i)\b(?:start|entrance|entry|source|src){_PAIR}"),
    re.compile(rf"(?i)\b(?:end|exit|goal|finish|target|destination|dest){_PAIR}"),
)
_NEARBY = 2000


class Header(NamedTuple):
    """Whether a size was given and matched, and with the width first; and two places, or none.

    `names_columns` if the line above has a word for each column, as a table's has.
    """

    has_size: bool
    is_x_first: bool
    places: list[Cell]
    names_columns: bool


def read(sheet: Sheet, is_list: bool) -> Header:
    excerpt = sheet.excerpt
    before = excerpt.whole.split("\n", excerpt.above)[:-1]
    after = "".join(excerpt.whole.split("\n", excerpt.below)[excerpt.below :])[:_NEARBY]
    above = [each for line in _figures(before[::-1])[::-1] for each in line]
    below = [each for line in _figures(after.split("\n")) for each in line]
    size = [] if is_list else _size(sheet, above)
    if not (is_list or size):
        _refuse_broken_row(sheet, after)
    notes = "\n".join([*before[-_NEARBY:], excerpt.text[:_NEARBY], excerpt.text[-_NEARBY:], after])
    named = [
        int(each) for name in _NAMED if (found := name.search(notes)) for each in found.groups()
    ]
    figures = next((each for each in (named, above[len(size) :] + below) if len(each) == 4), [])
    is_x_first = len(size) == 2 and size[0] != sheet.tiling.rows
    places = list(zip(figures[::2], figures[1::2], strict=True))
    titles = sheet.cut.split(before[-1]) if before and sheet.cut in SEPARATED else ()
    return Header(bool(size), is_x_first, places, len(titles) == sheet.tiling.cols and all(titles))


def _figures(lines: list[str]) -> list[list[int]]:
    """Return the numbers of each line, up to the first that holds anything else."""
    filled = (line for line in lines if line.strip())
    return [[*map(int, re.findall(r"\d+", line))] for line in takewhile(_FIGURES.fullmatch, filled)]


def _size(sheet: Sheet, figures: list[int]) -> list[int]:
    """Return the first figures, if they are the size. Others may be a title or a count."""
    rows, cols = sheet.tiling.rows, sheet.tiling.cols
    if sorted(size := figures[:2]) == sorted((rows, cols)):
        return size
    if figures[:1] == [rows] and len(figures) in (1, 5):
        return [rows]
    if len(size) == 2 and cols in size and (promised := sum(size) - cols) > rows:
        cause = f"there are {rows} rows and the header says {promised}: was the file cut short?"
        raise FormatError(cause, sheet.excerpt.below)
    return []


def _refuse_broken_row(sheet: Sheet, after: str) -> None:
    """A few digits under a matrix, and nothing more, are the start of another row."""
    line = after.rstrip()
    tiles = {name_of(tile) for tile in sheet.cut.split(line)} - {" "}
    if "\n" not in line and _FIGURES.fullmatch(line) and tiles <= sheet.counts().keys():
        raise FormatError(CUT_SHORT, sheet.excerpt.below + 1, len(line) + 1)


def with_ends(sketch: Sketch, header: Header, must: bool) -> Sketch:
    """Take the places as ends, counted in the likeliest way that puts both on the floor.

    If none does, the legend may be wrong, and so it is refused where they `must` fit.
    """
    for is_x_first in (header.is_x_first, not header.is_x_first):
        for base in (0, 1):
            pairs = (pair[::-1] if is_x_first else pair for pair in header.places)
            cells = [_cell(sketch.model, row - base, col - base) for row, col in pairs]
            if min(cells) >= 0:
                order = "x,y" if is_x_first else "row,column"
                note = f"read {_spelt(header)} as the entrance and the exit, as {order} from {base}"
                return sketch._replace(marks=list(map(Mark, "SE", cells))).noting(note)
    if not must:
        return sketch.noting(f"ignored {_spelt(header)}, which are not on the floor")
    raise FormatError(
        f"{_spelt(header)} look like the ends, but are not on the floor: "
        f"give {option('start')} and {option('exit')}, or {option('wall')}"
    )


def _cell(model: Model, row: int, col: int) -> int:
    cell = row * model.tiling.cols + col
    is_inside = 0 <= row < model.tiling.rows and 0 <= col < model.tiling.cols
    return cell if is_inside and model.floor and model.floor[cell] else -1


def _spelt(header: Header) -> str:
    return " and ".join(f"{first},{second}" for first, second in header.places)
