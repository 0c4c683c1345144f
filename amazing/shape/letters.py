"""Words as masks."""

import unicodedata
from itertools import pairwise
from math import sqrt

from ..errors import OptionError, option
from ..model.tiling import squares
from .alphabet import ACCENTS, ALIKE, STROKES
from .mask import Mask, cropped
from .outlines import Point, circle, fill

_MARKS = "".join(each for each in STROKES if not each.isalnum()).strip()
_PEN = 0.95  # Half a stroke's width.
_ADVANCE = 3
_WORD_GAP = 2
_LINE_GAP = 0.3  # As a share of the letters' height.


def lines_in(text: str) -> list[str]:
    r"""Part a text at its line ends, and at each \n that a shell has left as it was typed."""
    return [line for line in text.replace(r"\n", "\n").splitlines() if line.strip()]


def text_mask(text: str, height: int) -> Mask:
    """Draw centred lines of capitals `height` cells tall; accents come on top of that."""
    drawn = [_line_mask(line, height) for line in lines_in(text) or [""]]
    cols, gap = max(each.tiling.cols for each in drawn), max(1, round(_LINE_GAP * height))
    rows = sum(each.tiling.rows + gap for each in drawn) - gap
    whole = squares(rows, cols)
    centred = (
        b"".join(line.center(cols, b"\0") for line in tiling.lines(cells))
        for tiling, cells, _ in drawn
    )
    return Mask(whole, bytes(gap * cols).join(centred))


def _line_mask(text: str, height: int) -> Mask:
    strokes = _lay_out(unicodedata.normalize("NFD", text.upper().translate(ALIKE)))
    if not strokes:
        raise OptionError("the text has no letters")
    unit = height / (8 + 2 * _PEN)
    right = max(x for stroke in strokes for x, _ in stroke)
    above = round(4 * unit) + 1
    rows, cols = above + round(14 * unit) + 1, round((right + 2 + 2 * _PEN) * unit) + 1
    tiling, cells = squares(rows, cols), bytearray(rows * cols)
    pen = max(_PEN * unit, 0.75)
    nib = circle(pen, 4)
    for stroke in strokes:
        points = [((x + 1 + _PEN) * unit, above + (y + _PEN) * unit) for x, y in stroke]
        for x, y in points:
            fill(cells, tiling, [[(x + dx, y + dy) for dx, dy in nib]])
        for (x, y), (u, v) in pairwise(points):
            if length := sqrt((u - x) * (u - x) + (v - y) * (v - y)):
                dx, dy = (y - v) * pen / length, (u - x) * pen / length
                band = [(x + dx, y + dy), (u + dx, v + dy), (u - dx, v - dy), (x - dx, y - dy)]
                fill(cells, tiling, [band])
    return cropped(Mask(tiling, bytes(cells)))


def _lay_out(text: str) -> list[list[Point]]:
    strokes: list[list[Point]] = []
    left = middle = 0.0
    for character in text:
        if character in ACCENTS and strokes:
            accent, top = ACCENTS[character]
            strokes += _placed(accent, middle - 2, top)
        elif character in STROKES:
            letter = _placed(STROKES[character], left, 0)
            right = max((x for stroke in letter for x, _ in stroke), default=left + _WORD_GAP)
            strokes += letter
            left, middle = right + _ADVANCE, (left + right) / 2
        else:
            raise OptionError(
                f"the text cannot hold {character!r}, only Latin letters, digits and {_MARKS}: "
                f"draw other shapes in a file for {option('mask')}"
            )
    return strokes


def _placed(strokes: str, left: float, top: float) -> list[list[Point]]:
    return [
        [(left + int(x), top + int(y)) for x, y in zip(stroke[::2], stroke[1::2], strict=True)]
        for stroke in strokes.split()
    ]
