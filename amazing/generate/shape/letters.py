"""Words as masks.

The capitals are our own pen strokes rather than a font, so that a seed's maze never depends on
a font renderer's version.
"""

import unicodedata
from itertools import pairwise
from math import sqrt

from ...errors import OptionError, option
from ...tiling import Tiling, check_size
from .mask import Mask, cropped
from .shapes import Point, circle, fill

# Strokes are parted by spaces. Each is a chain of points, two digits a point: x from 0, then y
# from 0 (the top of a capital) to 8 (the baseline).
_STROKES = {
    "A": "0802204062 6268 0565",
    "B": "0008 004051534404 445465675808",
    "C": "6150200206285867",
    "D": "000838576563513000",
    "E": "50000858 0444",
    "F": "500008 0444",
    "G": "61502002062858676444",
    "H": "0008 6068 0464",
    "I": "0040 2028 0848",
    "J": "505638180706",
    "K": "0008 6005 2368",
    "L": "000858",
    "M": "0800458088",
    "N": "08006860",
    "O": "204062664828060220",
    "P": "08005061645505",
    "Q": "204062664828060220 4679",
    "R": "08005061635404 3468",
    "S": "615010010314546567581807",
    "T": "0060 3038",
    "U": "000628486660",
    "V": "003860",
    "W": "0028436880",
    "X": "0068 6008",
    "Y": "003460 3438",
    "Z": "00600868",
    "0": "203052563828060220",
    "1": "022028 0848",
    "2": "0110405153070858",
    "3": "01104051534424 445557481807",
    "4": "5850 200565",
    "5": "500003335556481807",
    "6": "40200207184857554404",
    "7": "005028",
    "8": "104051534414030110 1405071848575544",
    "9": "18385651401001031454",
    "!": "0005 0808",
    "?": "01104051522425 2828",
    ".": "0808",
    "-": "0434",
    "+": "0464 3137",
    "'": "0002",
    "♥": "4803011030425070818348 1272 2464 4346",
    " ": "",
}
# Accents, with x = 2 over the middle of the letter, and the y that they start from.
_ACCENTS = {
    "\u0300": ("1031", -4),
    "\u0301": ("1130", -4),
    "\u0302": ("012041", -4),
    "\u0303": ("01103140", -4),
    "\u0308": ("0101 4141", -4),
    "\u030a": ("2121", -4),
    "\u030c": ("002140", -4),
    "\u0327": ("202213", 8),
}
_PEN = 0.95  # Half a stroke's width.
_ADVANCE = 3
_WORD_GAP = 2


def text_mask(text: str, height: int) -> Mask:
    """Draw a word in capitals `height` cells tall; accents come on top of that."""
    strokes = _lay_out(unicodedata.normalize("NFD", text.upper()))
    if not strokes:
        raise OptionError("the text has no letters")
    unit = height / (8 + 2 * _PEN)
    right = max(x for stroke in strokes for x, _ in stroke)
    above = round(4 * unit) + 1
    rows, cols = above + round(14 * unit) + 1, round((right + 2 + 2 * _PEN) * unit) + 1
    check_size(rows, cols)
    tiling, cells = Tiling(rows, cols), bytearray(rows * cols)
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
    return cropped(Mask(tiling, cells))


def _lay_out(text: str) -> list[list[Point]]:
    strokes: list[list[Point]] = []
    left = middle = 0.0
    for character in text:
        if character in _ACCENTS and strokes:
            accent, top = _ACCENTS[character]
            strokes += _placed(accent, middle - 2, top)
        elif character in _STROKES:
            letter = _placed(_STROKES[character], left, 0)
            right = max((x for stroke in letter for x, _ in stroke), default=left + _WORD_GAP)
            strokes += letter
            left, middle = right + _ADVANCE, (left + right) / 2
        else:
            raise OptionError(
                f"the text cannot hold {character!r}, only Latin letters, digits and !?.-+'♥: "
                f"draw other shapes in a file for {option('mask')}"
            )
    return strokes


def _placed(strokes: str, left: float, top: float) -> list[list[Point]]:
    return [
        [(left + int(x), top + int(y)) for x, y in zip(stroke[::2], stroke[1::2], strict=True)]
        for stroke in strokes.split()
    ]
