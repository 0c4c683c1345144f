"""Measuring words, breaking them into lines, and refusing those that cannot be set.

Wherever a font is None, it is our own.
"""

import os
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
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
# Other marks, as of Indic scripts and their kin, change the letters round them.
_PLAIN_MARKS, _JOINED = ("COMBINING", "VARIATION", "THAI", "LAO"), ("MONGOLIAN", "PHAGS-PA")


def width_of(text: str, size: float, font: str | None = None) -> float:
    return size * sum(_width(character, font) for character in text)


@cache
def _width(character: str, font: str | None) -> float:
    return _widths(font).get(character, _UNKNOWN_MARK if _is_mark(character) else _UNKNOWN_LETTER)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def longest_word(text: str, size: float, font: str | None = None) -> float:
    """A no-break space joins two words into one."""
    return max(width_of(word, size, font) for word in text.replace("\n", " ").split(" "))


def wrapped(text: str, size: float, width: float, font: str | None = None) -> list[str]:
    """Break each line at its spaces, and inside any word that is too long for a line."""
    paragraphs = (" ".join(filter(None, each.split(" "))) + " " for each in text.split("\n"))
    return [line for each in paragraphs for line in _broken(each, size, width, font)]


def _broken(words: str, size: float, width: float, font: str | None) -> Iterator[str]:
    """Each of the words ends in a space, the last too."""
    edges, start = [0, *accumulate(size * _width(each, font) for each in words)], 0
    while start < len(words):
        fits = bisect_right(edges, edges[start] + width) - 1
        space = words.rfind(" ", start, fits + 1)
        stop = space if space >= 0 else max(fits, start + 1)
        while _is_mark(words[stop]):
            stop += 1
        yield words[start:stop]
        start = stop + (words[stop] == " ")


def fitted(text: str, size: float, width: float, height: float, font: str | None) -> float:
    """Return the largest size, up to this one, at which the text fits.

    A word is broken only where keeping it whole would halve the size.
    """
    whole = width / (longest_word(text, 1, font) or 1) * 0.999
    size = min(size, whole) if whole > size / 2 else size
    if letters := width_of("".join(text.split()), 1, font):  # They cannot cover more than all.
        size = min(size, sqrt(width * height / (letters * LEADING)) * 1.001)
    while len(wrapped(text, size, width, font)) * size * LEADING > height + 0.01:
        size *= 0.97
    return size


@cache
def _widths(path: str | None) -> dict[str, float]:
    """Read them with fontTools, since SVG and web pages are made without ReportLab."""
    from fontTools import ttLib

    if path:
        load_font(path)  # Refuses what is no font.
    with ttLib.TTFont(path or OWN_FONT, fontNumber=0) as font:
        advances, em, glyphs = font["hmtx"].metrics, font["head"].unitsPerEm, font.getBestCmap()
        return {chr(code): advances[glyph][0] / em for code, glyph in (glyphs or {}).items()}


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


@cache
def check_letters(text: str, font: str | None) -> None:
    """Refuse words that a book would print as boxes, back to front, or misspelt."""
    if kind := _unsettable(text):
        cause = f"{kind} cannot be set in a PDF with any {option('font')}"
        raise OptionError(f"{cause}: write .html instead")
    if character := _missing(text, font):
        remedy = f"give a TrueType font that can with {option('font')}"
        raise OptionError(f"the font cannot draw {character!r}: {remedy}")


@cache  # So that a folder of pictures is warned of once.
def check_caption(words: str, is_set_by_us: bool) -> None:
    """Do the same for a single picture. What a browser sets may be any text, given its fonts."""
    remedy = "write .svg or .html instead"
    if is_set_by_us and (kind := _unsettable(words)):
        raise OptionError(f"{kind} can be set only by a browser: {remedy}")
    if character := _missing(words, None):
        cause = f"the font cannot draw {character!r}"
        if is_set_by_us:
            raise OptionError(f"{cause}: take it out, or {remedy}")
        warn(f"{cause}, so it will show only on a computer that has a font for it")


def _unsettable(text: str) -> str | None:
    """Describe text that cannot be set by putting one letter after another."""
    for each in text:
        if unicodedata.bidirectional(each) in ("R", "AL"):
            return "a right-to-left text"
        script = unicodedata.name(each, "").split(" ")[0]
        is_sign = unicodedata.category(each) in ("Mn", "Mc") and script not in _PLAIN_MARKS
        if is_sign or script in _JOINED or "\u1100" <= each <= "\u11ff":  # Or Hangul, in parts.
            return "a text whose letters join or change places"
    return None


def _missing(text: str, font: str | None) -> str | None:
    return next((each for each in text if each != "\n" and each not in _widths(font)), None)
