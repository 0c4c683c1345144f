"""Measuring words, breaking them into lines, and refusing those that cannot be set.

Wherever a font is None, it is our own.
"""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from math import sqrt
from typing import TYPE_CHECKING

from ..errors import OptionError, needing_extra, option, warn
from . import asset

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

OWN_FONT = asset("DejaVuSans.ttf")
LEADING = 1.3
# Of what a browser takes from another font: a letter is at worst as wide as an emoji.
_UNKNOWN_LETTER, _UNKNOWN_MARK = 1.25, 0.5


def width_of(text: str, size: float, font: str | None) -> float:
    return size * sum(_width(character, font) for character in text)


def _width(character: str, font: str | None) -> float:
    if (width := letter_width(character, font)) is not None:
        return width
    return _UNKNOWN_MARK if _is_mark(character) else _UNKNOWN_LETTER


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _words_in(text: str) -> Iterator[str]:
    """Unlike `str.split`, keep together what a no-break space joins."""
    return filter(None, text.replace("\n", " ").split(" "))


def longest_word(text: str, size: float, font: str | None) -> float:
    return max((width_of(word, size, font) for word in _words_in(text)), default=0)


def wrapped(text: str, size: float, width: float, font: str | None) -> list[str]:
    """Break each line at its spaces, and inside any word that is too long for a line."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        broken, used = list[list[str]](), 0.0
        for word in _words_in(paragraph):
            used += width_of(f" {word}", size, font)
            if broken and used <= width:
                broken[-1].append(word)
            else:
                broken += ([piece] for piece in _pieces(word, size, width, font))
                used = width_of(broken[-1][0], size, font)
        lines += map(" ".join, broken or [[]])
    return lines


def _pieces(word: str, size: float, width: float, font: str | None) -> Iterator[str]:
    start, used = 0, 0.0
    for at, character in enumerate(word):
        more = width_of(character, size, font)
        if used + more > width and at > start and not _is_mark(character):
            yield word[start:at]
            start, used = at, 0
        used += more
    yield word[start:]


def fitted(
    text: str, size: float, width: float, height: float, font: str | None
) -> tuple[float, list[str]]:
    """Return the largest size, up to this one, at which the text fits, and its lines.

    A word is broken only where keeping it whole would halve the size.
    """
    whole = width / (longest_word(text, 1, font) or 1) * 0.999
    size = min(size, whole) if whole > size / 2 else size
    if letters := width_of("".join(_words_in(text)), 1, font):  # They cannot cover more than all.
        size = min(size, sqrt(width * height / (letters * LEADING)) * 1.001)
    while len(lines := wrapped(text, size, width, font)) * size * LEADING > height + 0.01:
        size *= 0.97
    return size, lines


def letter_width(character: str, font: str | None) -> float | None:
    """Return its width at size 1, or None if the font lacks it."""
    return _widths(font).get(ord(character))


@cache
def _widths(path: str | None) -> dict[int, float]:
    """Read them with fontTools, since SVG and web pages are made without ReportLab."""
    from fontTools import ttLib

    if path:
        load_font(path)  # Refuses what is no font.
    with ttLib.TTFont(path or OWN_FONT, fontNumber=0) as font:
        advances, em, glyphs = font["hmtx"].metrics, font["head"].unitsPerEm, font.getBestCmap()
        return {code: advances[glyph][0] / em for code, glyph in (glyphs or {}).items()}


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


def check_letters(text: str, font: str | None, what: str) -> None:
    """Refuse words that a book would print as boxes, back to front, or misspelt."""
    if kind := _unsettable(text, what):
        cause = f"{kind} cannot be set in a PDF with any {option('font')}"
        raise OptionError(f"{cause}: write .html instead")
    if character := _missing(text, font):
        remedy = f"give a TrueType font that can with {option('font')}"
        raise OptionError(f"the font cannot draw {character!r}: {remedy}")


@cache  # So that a folder of pictures is warned of once.
def check_caption(words: str, is_set_by_us: bool) -> None:
    """Do the same for a single picture. What a browser sets may be any text, given its fonts."""
    remedy = "write .svg or .html instead"
    if is_set_by_us and (kind := _unsettable(words, "text")):
        raise OptionError(f"{kind} can be set only by a browser: {remedy}")
    if character := _missing(words, None):
        cause = f"the font cannot draw {character!r}"
        if is_set_by_us:
            raise OptionError(f"{cause}: take it out, or {remedy}")
        warn(f"{cause}, so it will show only on a computer that has a font for it")


def _unsettable(text: str, what: str) -> str | None:
    """Describe text that cannot be set by putting one letter after another."""
    if any(unicodedata.bidirectional(each) in ("R", "AL") for each in text):
        return f"a right-to-left {what}"
    if any(map(_needs_shaping, text)):
        return f"a {what} whose letters join or change places"
    return None


def _missing(text: str, font: str | None) -> str | None:
    letters = text.replace("\n", "")
    return next((each for each in letters if letter_width(each, font) is None), None)


def _needs_shaping(character: str) -> bool:
    """Know the marks of Indic scripts and their kin, and the letters that join or stack."""
    script = unicodedata.name(character, "").split(" ")[0]
    if unicodedata.category(character) in ("Mn", "Mc"):
        return script not in ("COMBINING", "VARIATION", "THAI", "LAO")
    return script in ("MONGOLIAN", "PHAGS-PA") or "\u1100" <= character <= "\u11ff"
