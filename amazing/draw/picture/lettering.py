"""Setting a user's words: the font, whether it can draw them, and breaking them into lines."""

import os
import unicodedata
from functools import cache

from ...errors import OptionError, needing_extra, option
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


def check_letters(
    text: str,
    font: str | None = None,
    what: str = "title",
    *,
    where: str = "a PDF",
    has_font_option: bool = True,
) -> None:
    """Refuse text that would print as boxes, back to front, or misspelt. `what` names the text."""
    if has_font_option:
        browser = f" with any {option('font')}: write .html instead"
        remedy = f"give a TrueType font that can with {option('font')}"
    else:
        browser = ": write .svg or .html instead"
        remedy = f"take it out of the {what}, or write .svg or .html"
    if any(unicodedata.bidirectional(each) in ("R", "AL") for each in text):
        raise OptionError(f"a right-to-left {what} cannot be set in {where}{browser}")
    if any(map(_needs_shaping, text)):
        cause = f"a {what} whose letters join or change places cannot be set in {where}"
        raise OptionError(cause + browser)
    glyphs = load_font(font).face.charToGlyph
    for character in text.replace("\n", ""):
        if not glyphs.get(ord(character)):
            raise OptionError(f"the font cannot draw {character!r}: {remedy}")


def check_caption(caption: str | None, where: str) -> None:
    """Check the caption of a single picture, which is always set in our own font."""
    if caption:
        check_letters(caption, None, "caption", where=where, has_font_option=False)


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
