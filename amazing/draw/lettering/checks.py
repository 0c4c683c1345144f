"""Whether a user's words can be set: in the font, and by putting one letter after another."""

import unicodedata
from functools import cache

from ...errors import OptionError, option, warn
from .fonts import letter_width


def check_letters(text: str, font: str | None, what: str) -> None:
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
    letters = text.replace("\n", "")
    return next((each for each in letters if letter_width(each, font) is None), None)


def _needs_shaping(character: str) -> bool:
    """Know the marks of Indic scripts and their kin, and the letters that join or stack."""
    script = unicodedata.name(character, "").split(" ")[0]
    if unicodedata.category(character) in ("Mn", "Mc"):
        return script not in ("COMBINING", "VARIATION", "THAI", "LAO")
    return script in ("MONGOLIAN", "PHAGS-PA") or "\u1100" <= character <= "\u11ff"
