"""Setting a user's words: the font, whether it can draw them, and breaking them into lines."""

import os
import unicodedata
from functools import cache

from ...errors import OptionError, needing_extra, option, warn
from .parts import FONT

with needing_extra("pictures", "setting text"):
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

_UNKNOWN_WIDTH = 1.25  # Of a letter that a browser takes from another font: an emoji's, at worst.


@cache
def load_font(path: str | None = None) -> TTFont:
    """Register a TrueType font, by default our own."""
    path = path or FONT
    with open(path, "rb") as file:
        try:
            font = TTFont(f"font-{os.path.abspath(path)}", file)
        except Exception as error:  # ReportLab fails in many ways on a file that is no font.
            cause = "not a TrueType font that can be embedded"
            raise OptionError(f"{option('font')} {path}: {cause}") from error
    pdfmetrics.registerFont(font)
    return font


def check_letters(text: str, font: str | None = None, what: str = "title") -> None:
    """Refuse words that a book would print as boxes, back to front, or misspelt."""
    if kind := _unsettable(text, what):
        cause = f"{kind} cannot be set in a PDF with any {option('font')}"
        raise OptionError(f"{cause}: write .html instead")
    if character := _missing(text, font):
        remedy = f"give a TrueType font that can with {option('font')}"
        raise OptionError(f"the font cannot draw {character!r}: {remedy}")


@cache  # So that a folder of pictures is warned of once.
def check_caption(caption: str, format: str, is_set_by_us: bool) -> None:
    """Do the same for a single picture. What a browser sets may be any text, given its fonts."""
    if is_set_by_us and (kind := _unsettable(caption, "caption")):
        raise OptionError(
            f"{kind} cannot be set in a {format.upper()}: write .svg or .html instead"
        )
    if character := _missing(caption, None):
        cause = f"the font cannot draw {character!r}"
        if is_set_by_us:
            raise OptionError(f"{cause}: take it out of the caption, or write .svg or .html")
        warn(f"{cause}, so it will show only on a computer that has a font for it")


def _unsettable(text: str, what: str) -> str | None:
    """Describe text that cannot be set by putting one letter after another."""
    if any(unicodedata.bidirectional(each) in ("R", "AL") for each in text):
        return f"a right-to-left {what}"
    if any(map(_needs_shaping, text)):
        return f"a {what} whose letters join or change places"
    return None


def _missing(text: str, font: str | None) -> str | None:
    glyphs = load_font(font).face.charToGlyph
    return next((each for each in text if each != "\n" and not glyphs.get(ord(each))), None)


def _needs_shaping(character: str) -> bool:
    """Know the marks of Indic scripts and their kin, and the letters that join or stack."""
    script = unicodedata.name(character, "").split(" ")[0]
    if unicodedata.category(character) in ("Mn", "Mc"):
        return script not in ("COMBINING", "VARIATION", "THAI", "LAO")
    return script in ("MONGOLIAN", "PHAGS-PA") or "\u1100" <= character <= "\u11ff"


def width_of(text: str, font: str | None = None) -> float:
    """Return a line's width when its letters are of size 1."""
    widths = load_font(font).face.charWidths
    return sum(widths[code] / 1000 if code in widths else _UNKNOWN_WIDTH for code in map(ord, text))


def wrapped(text: str, width: float, font: str | None = None) -> list[str]:
    """Break text of size 1 at its newlines, then between words, and inside one only if it must."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in filter(None, paragraph.split(" ")):
            if lines[-1] and width_of(f"{lines[-1]} {word}", font) <= width:
                lines[-1] += f" {word}"
                continue
            if lines[-1]:
                lines.append("")
            for letter in word:
                is_mark = unicodedata.category(letter).startswith("M")
                if lines[-1] and not is_mark and width_of(lines[-1] + letter, font) > width:
                    lines.append("")
                lines[-1] += letter
    return lines
