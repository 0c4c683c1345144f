"""Which letters a font has, and how wide they are. Wherever a font is None, it is our own."""

import os
import struct
from bisect import bisect_right
from functools import cache
from typing import TYPE_CHECKING

from ...errors import OptionError, needing_extra, option
from .. import assets

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

OWN_FONT = assets.path("DejaVuSans.ttf")


@cache
def letter_width(character: str, font: str | None) -> float | None:
    """Return its width at size 1, or None if the font lacks it."""
    if font is None:
        return _own_widths().of(ord(character))
    loaded = load_font(font)
    is_drawn = loaded.face.charToGlyph.get(ord(character))
    return float(loaded.stringWidth(character, 1)) if is_drawn else None


@cache
def load_font(path: str | None = None) -> "TTFont":
    """Register a TrueType font, for a PDF to embed."""
    with needing_extra("pictures", f"reading a {option('font')}"):
        from reportlab.pdfbase import pdfmetrics
        from reportlab.pdfbase.ttfonts import TTFont

    path = path or OWN_FONT
    with open(path, "rb") as file:
        try:
            font = TTFont(f"font-{os.path.abspath(path)}", file)
        except Exception as error:  # ReportLab fails in many ways on a file that is no font.
            cause = "not a TrueType font that can be embedded"
            raise OptionError(f"{option('font')} {path}: {cause}") from error
    pdfmetrics.registerFont(font)
    return font


class _OwnWidths:
    """The widths of our font, read here since SVG and web pages are made without ReportLab."""

    def __init__(self) -> None:
        with open(OWN_FONT, "rb") as file:
            self._data = data = file.read()
        directory = data[12 : 12 + 16 * self._short(4)]
        tables = dict(struct.iter_unpack(">4s4xL4x", directory))
        self._em, self._widths = self._short(tables[b"head"] + 18), tables[b"hmtx"]
        self._last_glyph = self._short(tables[b"hhea"] + 34) - 1
        maps = tables[b"cmap"]
        encodings = struct.iter_unpack(">4sL", data[maps + 4 :][: 8 * self._short(maps + 2)])
        whole_unicode = maps + dict(encodings)[b"\0\3\0\x0a"]
        (count,) = struct.unpack_from(">L", data, whole_unicode + 12)
        self._ranges = list(struct.iter_unpack(">3L", data[whole_unicode + 16 :][: 12 * count]))

    def _short(self, at: int) -> int:
        return int.from_bytes(self._data[at : at + 2])

    def of(self, code: int) -> float | None:
        first, last, first_glyph = self._ranges[bisect_right(self._ranges, (code + 1,)) - 1]
        if not first <= code <= last:
            return None
        glyph = min(first_glyph + code - first, self._last_glyph)
        return self._short(self._widths + 4 * glyph) / self._em


_own_widths = cache(_OwnWidths)
