"""Where the cells stand in a text drawing, so that an answer can be drawn on it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...model.glyphs import DOUBLE, HEAVY, LIGHT
from ...model.tiling import EAST_WEST, E

MARKS = "S@PEG$"  # The usual ones of an entrance, and then of an exit.
# What an answer is drawn with where there is no colour. An underscore under it is kept as a
# combining low line, since it is a wall.
STRONG, FAINT, LOW_LINE = "*", "·", "\u0332"
# For drawings that use those for something else, and for tiles that are two columns wide.
SPARE_INK, WIDE_INK = "•\u2219", "\uff0a\u30fb"

_ONWARD = {glyph: each[EAST_WEST] for each in (DOUBLE, HEAVY, LIGHT) for glyph in each[E::2]}

Span = tuple[int, int]


class Drawing(NamedTuple):
    """Lines of text, the place and size of the first cell, and the steps to the next ones.

    Where cells do not stand at even steps, `spans` gives a row's line and each cell's place in it.
    An answer is drawn in `ink`, strong and faint. `ends` are the entrance and the exits that the
    text was read with, and `marks` their two tiles, if any. `ground` is a cell of plain floor.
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
    marks: Sequence[str] = "SE"
    ends: Sequence[int] = ()
    ground: int | None = None


def columns(character: str) -> int:
    """Return how wide a terminal draws a character, or an emoji of several."""
    from unicodedata import east_asian_width

    is_emoji = "\ufe0f" in character or character[0] >= "\U0001f1e6"
    return 2 if is_emoji or east_asian_width(character[0]) in ("W", "F") else 1


def columns_of(text: str) -> int:
    from unicodedata import combining

    return sum(columns(each) for each in text if not combining(each))


def cell_width(labels: Iterable[str]) -> int:
    """Return the columns from one glyph to the next, with room for any label and a gap."""
    return max((columns_of(label) + 2 for label in labels), default=1)


def widened(glyph: str, label: str, width: int) -> str:
    """Return a glyph and its label, with any passage to the east drawn on."""
    return glyph + label + _ONWARD.get(glyph, " ") * (width - 1 - columns_of(label))
