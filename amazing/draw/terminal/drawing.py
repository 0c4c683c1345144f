"""Where the cells stand in a text drawing, so that an answer can be drawn on it."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from ...model import Model

ENTRANCE_MARKS, EXIT_MARKS = "S@P", "EG$"
MARKS = ENTRANCE_MARKS + EXIT_MARKS
# What an answer is drawn with where there is no colour. An underscore under it is kept as a
# combining low line, since it is a wall.
STRONG, FAINT, LOW_LINE = "*", "·", "\u0332"
# For drawings that use those for something else, and for tiles that are two columns wide.
SPARE_INK, WIDE_INK = "•\u2219", "\uff0a\u30fb"

Span = tuple[int, int]


class Drawing(NamedTuple):
    """Lines of text, the place and size of the first cell, and the steps to the next ones.

    Where cells do not stand at even steps, `spans` gives a row's line and each cell's place in it.
    An answer is drawn in `ink`, strong and faint, and never over `marks`. `ends` are the cells
    that the text itself shows as ends.
    """

    lines: list[str]
    top: int
    left: int
    height: int = 1
    width: int = 1
    row_step: int = 1
    col_step: int = 1
    spans: Callable[[int], tuple[int, list[Span]]] | None = None
    ink: str = STRONG + FAINT
    marks: Sequence[str] = MARKS
    ends: Sequence[int] = ()


def columns(character: str) -> int:
    """Return how wide a terminal draws a character, or an emoji of several."""
    from unicodedata import east_asian_width

    is_emoji = "\ufe0f" in character or character[0] >= "\U0001f1e6"
    return 2 if is_emoji or east_asian_width(character[0]) in ("W", "F") else 1


def columns_of(text: str) -> int:
    from unicodedata import combining

    return sum(columns(each) for each in text if not combining(each))


def with_marks(drawing: Drawing, model: Model) -> Drawing:
    """Write S at the entrance and E at each exit; or among labels, signs that are no letters."""
    start, exit = "░█" if model.labels else "SE"
    marks = dict.fromkeys(model.exits, exit) | {model.entrance: start}
    for row, cells in groupby(sorted(marks), lambda cell: cell // model.tiling.cols):
        y = drawing.top + row * drawing.row_step
        line = list(drawing.lines[y])
        for cell in cells:
            x = drawing.left + cell % model.tiling.cols * drawing.col_step + drawing.width // 2
            line[x] = marks[cell]
        drawing.lines[y] = "".join(line)
    return drawing._replace(marks=[*drawing.marks, start, exit])
