"""Measuring words, and breaking them into lines that fit."""

import struct
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from .. import assets

LEADING = 1.3


class _OwnFont:
    """The widths of our font, read here since a web book is made without ReportLab."""

    def __init__(self) -> None:
        self._data = data = Path(assets.path("DejaVuSans.ttf")).read_bytes()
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

    def width_of(self, character: str) -> float:
        code = ord(character)
        first, last, glyph = self._ranges[bisect_right(self._ranges, (code + 1,)) - 1]
        if not first <= code <= last:  # A browser finds it in another font.
            return 0.5 if unicodedata.category(character).startswith("M") else 1
        return (
            self._short(self._widths + 4 * min(glyph + code - first, self._last_glyph)) / self._em
        )


_own_font = cache(_OwnFont)


@cache
def _character_width(character: str, font: str | None) -> float:
    if font is None:
        return _own_font().width_of(character)
    from ..picture.writers.pdf import load_font

    return float(load_font(font).stringWidth(character, 1))


def width_of(words: str, size: float, font: str | None) -> float:
    return size * sum(_character_width(character, font) for character in words)


def wrapped(text: str, size: float, width: float, font: str | None) -> list[str]:
    """Break each line at its spaces, and inside any word that is too long for a line."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in paragraph.split():
            if lines[-1] and width_of(f"{lines[-1]} {word}", size, font) <= width:
                lines[-1] += f" {word}"
            else:
                lines[len(lines) - (not lines[-1]) :] = _pieces(word, size, width, font)
    return lines


def _pieces(word: str, size: float, width: float, font: str | None) -> Iterator[str]:
    start, used = 0, 0.0
    for at, character in enumerate(word):
        more = width_of(character, size, font)
        if used + more > width and at > start:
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
    whole = width / max((width_of(word, 1, font) for word in text.split()), default=1) * 0.999
    size = min(size, whole) if whole > size / 2 else size
    while len(lines := wrapped(text, size, width, font)) * size * LEADING > height + 0.01:
        size *= 0.97
    return size, lines
