"""Highlighted glyphs: in ANSI colour, as HTML spans, or heavy and light."""

from collections.abc import Iterator

from ...model import Model
from ...model.glyphs import BLUE, GLYPHS, GREEN, HEAVY_GLYPHS, LIGHT_GLYPHS, NEWLINE, RED, in_lines
from ..highlights import Highlights
from ..terminal.drawing import Drawing

MARKUPS = ("ansi", "html", "plain")
# A heavy passage reads back as the upper one, so one that is lit below keeps its plain glyph.
_HEAVY = HEAVY_GLYPHS[:-2] + GLYPHS[-2:]
_ANSI = {GREEN: 42, RED: 101, BLUE: 44}
_HTML = {GREEN: "success", RED: "danger", BLUE: "primary"}


def wrapped(text: str, colour: int, markup: str) -> str:
    if markup == "html":
        return f'<span class="text-{_HTML[colour]}">{text}</span>'
    return f"\x1b[{_ANSI[colour]}m{text}\x1b[0m"


def pieces(markup: str) -> list[str]:
    """Return the text for each code."""
    texts = [*GLYPHS.ljust(NEWLINE), "\n"]
    for colour in (GREEN, RED, BLUE):
        if markup == "plain":
            texts += (LIGHT_GLYPHS if colour == BLUE else _HEAVY).ljust(32)
        else:
            texts += (wrapped(glyph, colour, markup) for glyph in GLYPHS.ljust(32))
    return texts


def render(model: Model, highlights: Highlights, markup: str) -> Iterator[str]:
    texts = pieces(markup)
    for chunk in in_lines(highlights.codes(model), model.tiling):
        yield "".join([texts[code] for code in chunk])


def shown(
    drawing: Drawing | None, model: Model, highlights: Highlights, markup: str
) -> Iterator[str]:
    """Yield the maze for a person: on the drawing that it was read from, and with any legend."""
    if highlights.heat:
        from . import heat

        if markup == "plain" and drawing and any("1" in line for line in drawing.lines):
            drawing = None  # The heat's digits would be lost among the drawing's own.
    if not model.tiling.is_square:
        from ..terminal import braille

        yield from braille.render(model, highlights, markup)
    elif drawing is not None:
        from ..terminal import overlay

        yield from overlay.render(drawing, model, highlights, markup)
    elif highlights.heat:
        yield from heat.render(model, highlights, highlights.heat, markup)
    else:
        yield from render(model, highlights, markup)
    if highlights.heat:
        yield heat.legend(highlights.heat, markup)
