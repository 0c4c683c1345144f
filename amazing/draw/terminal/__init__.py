"""A maze as text for a person: in ANSI colour, as HTML spans, or in heavy and light glyphs."""

from collections.abc import Iterator
from functools import cache

from ...model import Model
from ...model.glyphs import (
    BLUE,
    COLOUR_BITS,
    GLYPHS,
    GREEN,
    HEAVY_GLYPHS,
    LIGHT_GLYPHS,
    NEWLINE,
    RED,
    in_lines,
)
from ..view import BANDS, Heat, Highlights
from .drawing import FAINT, STRONG, Drawing

MARKUPS = ("ansi", "html", "plain")
_ANSI = {GREEN: 42, RED: 101, BLUE: 44}
_HTML = {GREEN: "success", RED: "danger", BLUE: "primary"}
# A heavy passage reads back as the upper one, so one that is lit below keeps its plain glyph.
_HEAVY = HEAVY_GLYPHS[:-2] + GLYPHS[-2:]
_CUBE_START, _CUBE_LEVELS = 16, b"\x00\x5f\x87\xaf\xd7\xff"  # Of a terminal's 256 colours.


def lit(text: str, code: int, markup: str) -> str:
    """Colour text by a code: a highlight's bits, or in those of a glyph a band of heat."""
    if not code or markup == "plain":
        return text
    if colour := code & COLOUR_BITS:
        if markup == "html":
            return f'<span class="text-{_HTML[colour]}">{text}</span>'
        return f"\x1b[{_ANSI[colour]}m{text}\x1b[0m"
    if markup == "html":  # The text is black, so that it shows on any theme.
        return f'<span style="color:#000;background:{BANDS[code - 1]}">{text}</span>'
    red, green, blue = map(_CUBE_LEVELS.index, bytes.fromhex(BANDS[code - 1][1:]))
    behind = _CUBE_START + 36 * red + 6 * green + blue
    return f"\x1b[38;5;{_CUBE_START};48;5;{behind}m{text}\x1b[0m"


def sign_of(code: int, ink: str = STRONG + FAINT) -> str:
    """Return what stands for such a code where there is no colour."""
    return ink[code & COLOUR_BITS == BLUE] if code & COLOUR_BITS else str(code - 1)


def tinted(text: str, code: int, markup: str) -> str:
    return sign_of(code) if markup == "plain" else lit(text, code, markup)


@cache
def pieces(markup: str) -> list[str]:
    """Return the text for each code."""
    texts = [*GLYPHS.ljust(NEWLINE), "\n"]
    for colour in (GREEN, RED, BLUE):
        if markup == "plain":
            texts += (LIGHT_GLYPHS if colour == BLUE else _HEAVY).ljust(32)
        else:
            texts += (lit(glyph, colour, markup) for glyph in GLYPHS.ljust(32))
    return texts


def render(model: Model, highlights: Highlights, markup: str) -> Iterator[str]:
    texts = pieces(markup)
    for chunk in in_lines(highlights.codes(model), model.tiling):
        yield "".join([texts[code] for code in chunk])


def shown(
    drawing: Drawing | None, model: Model, highlights: Highlights, markup: str
) -> Iterator[str]:
    """Yield the maze for a person: on the drawing that it was read from, and with any legend."""
    heat = highlights.heat
    if heat and markup == "plain" and drawing and any("1" in line for line in drawing.lines):
        drawing = None  # The heat's digits would be lost among the drawing's own.
    if not model.tiling.is_square:
        from . import braille

        yield from braille.render(model, highlights, markup)
    elif drawing is not None:
        from . import overlay

        yield from overlay.render(drawing, model, highlights, markup)
    elif heat:
        yield from _in_heat(model, highlights, heat, markup)
    else:
        yield from render(model, highlights, markup)
    if heat:
        scale = "".join(tinted(" ", band + 1, markup) for band in range(len(BANDS)))
        yield f"Steps from the entrance: 0 [{scale}] {heat.farthest:,}\n"


def _in_heat(model: Model, highlights: Highlights, heat: Heat, markup: str) -> Iterator[str]:
    """Yield the glyphs. The heat takes all the colour, so highlights are heavy and light."""
    glyphs = pieces("plain")

    @cache
    def heated(code: int, band: int) -> str:
        would_hide = markup == "plain" and code & COLOUR_BITS  # A digit would take its place.
        is_bare = band in (0, NEWLINE) or would_hide
        return glyphs[code] if is_bare else tinted(glyphs[code], band, markup)

    layers = highlights.codes(model), heat.bands()[: model.tiling.area]
    for codes, bands in zip(*(in_lines(each, model.tiling) for each in layers), strict=True):
        yield "".join(map(heated, codes, bands))
