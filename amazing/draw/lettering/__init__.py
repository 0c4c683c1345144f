"""Measuring words, and breaking them into lines that fit."""

import unicodedata
from collections.abc import Iterator

from .fonts import letter_width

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
        broken: list[str] = []
        for word in _words_in(paragraph):
            if broken and width_of(f"{broken[-1]} {word}", size, font) <= width:
                broken[-1] += f" {word}"
            else:
                broken += _pieces(word, size, width, font)
        lines += broken or [""]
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
    while len(lines := wrapped(text, size, width, font)) * size * LEADING > height + 0.01:
        size *= 0.97
    return size, lines
