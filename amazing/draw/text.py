"""Highlighted glyphs: in ANSI colour, as HTML spans, or heavy and light."""

from collections.abc import Iterator

from ..formats.passages import in_lines
from ..glyphs import BLUE, GLYPHS, GREEN, HEAVY, LIGHT, MARKS, RED, codes_of
from ..grid import Grid
from .highlights import Highlights

STYLES = ("ansi", "html", "plain")
_ANSI = {GREEN: 42, RED: 101, BLUE: 44}
_HTML = {GREEN: "success", RED: "danger", BLUE: "primary"}
_NEWLINE = 31


def wrapped(text: str, colour: int, style: str) -> str:
    if style == "html":
        return f'<span class="text-{_HTML[colour]}">{text}</span>'
    return f"\x1b[{_ANSI[colour]}m{text}\x1b[0m"


def pieces(style: str) -> list[str]:
    """Return the text for each code."""
    texts = [*GLYPHS.ljust(_NEWLINE), "\n"]
    for colour in (GREEN, RED, BLUE):
        if style == "plain":
            texts += ((LIGHT if colour == BLUE else HEAVY) + MARKS).ljust(32)
        else:
            texts += (wrapped(glyph, colour, style) for glyph in GLYPHS.ljust(32))
    return texts


def render(grid: Grid, highlights: Highlights, style: str) -> Iterator[str]:
    texts = pieces(style)
    for chunk in in_lines(highlights.paint(codes_of(grid)), grid.cols, _NEWLINE):
        yield "".join([texts[code] for code in chunk])
