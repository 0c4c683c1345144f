"""The heat map as text: ten bands of colour, or without colour ten digits."""

from collections.abc import Iterator

from ...model import Model
from ...model.glyphs import NEWLINE, in_lines
from ..heat import BANDS, Heat
from ..highlights import Highlights
from . import pieces

_CUBE_START, _CUBE_LEVELS = 16, b"\x00\x5f\x87\xaf\xd7\xff"  # Of a terminal's 256 colours.


def _ansi(colour: str) -> int:
    red, green, blue = map(_CUBE_LEVELS.index, bytes.fromhex(colour[1:]))
    return _CUBE_START + 36 * red + 6 * green + blue


def heated(text: str, band: int, markup: str) -> str:
    """Return one character in a band's colour, in black so that it shows on any theme."""
    colour = BANDS[band - 1]
    if markup == "html":
        return f'<span style="color:#000;background:{colour}">{text}</span>'
    if markup == "ansi":
        return f"\x1b[38;5;{_CUBE_START};48;5;{_ansi(colour)}m{text}\x1b[0m"
    return str(band - 1)


def render(model: Model, highlights: Highlights, heat: Heat, markup: str) -> Iterator[str]:
    """Yield the glyphs. The heat takes all the colour, so highlights are heavy and light."""
    plain = pieces("plain")
    heated_count = NEWLINE if markup == "plain" else len(plain)  # A digit would hide a highlight.
    texts = {0: plain, NEWLINE: plain}
    for band in range(1, len(BANDS) + 1):
        texts[band] = [heated(each, band, markup) for each in plain[:heated_count]]
        texts[band] += plain[heated_count:]
    codes = in_lines(highlights.codes(model), model.tiling)
    upper_bands = heat.bands()[: model.tiling.area]
    for chunk, bands in zip(codes, in_lines(upper_bands, model.tiling), strict=True):
        yield "".join([texts[band][code] for code, band in zip(chunk, bands, strict=True)])


def legend(heat: Heat, markup: str) -> str:
    scale = "".join(heated(" ", band + 1, markup) for band in range(len(BANDS)))
    return f"Steps from the entrance: 0 [{scale}] {heat.farthest:,}\n"
