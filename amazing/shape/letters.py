"""Words as masks.

The letters are our own pen strokes, so that a seed's maze never depends on a font renderer.
"""

import unicodedata
from itertools import pairwise
from math import sqrt

from ..errors import OptionError, option
from ..model.tiling import squares
from ..solve.ends import Ends, landmark
from ..support.text import with_line_breaks
from .mask import Mask, cropped
from .outlines import Point, circle, fill

# Strokes are parted by spaces. Each is a chain of points, two digits a point: x from 0, then y
# from 0 (the top of a capital) to 8 (the baseline).
STROKES = {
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
    "&": "982312112050616253150607284894",
    ",": "181709",
    ":": "0202 0808",
    ";": "1212 181709",
    '"': "0002 3032",
    "(": "20020628",
    ")": "00222608",
    "/": "0840",
    "=": "0252 0656",
    "#": "2028 6068 0282 0686",
    "¡": "0000 0308",
    "¿": "57481807063433 3030",
    "★": "405383657846183503334045 3454",
    "Æ": "08022090 5058 5898 5484 0555",
    "Œ": "90200206289898 5058 5484",
    "Ø": "206082866828060220 8008",
    "Ł": "101868 0542",
    "Đ": "101848677573614010 0434",
    " ": "",
}
# What phones and word processors put in the place of plainer marks.
ALIKE = str.maketrans("\u2018\u2019“”–—♡❤☆⭐*Ð\xa0", "''\"\"--♥♥★★★Đ ", "\ufe0f")
# Accents, with x = 2 over the middle of the letter, and the y that they start from.
ACCENTS = {
    "\u0300": ("1031", -4),
    "\u0301": ("1130", -4),
    "\u0302": ("012041", -4),
    "\u0303": ("01103140", -4),
    "\u0304": ("0141", -4),
    "\u0306": ("00113140", -4),
    "\u0307": ("2121", -4),
    "\u0308": ("0101 4141", -4),
    "\u030a": ("2121", -4),
    "\u030b": ("0110 4150", -4),
    "\u030c": ("002140", -4),
    "\u0327": ("202213", 8),
    "\u0328": ("403253", 8),
}

_MARKS = "".join(each for each in STROKES if not each.isalnum()).strip()
_PEN = 0.95  # Half a stroke's width.
_ADVANCE = 3
_WORD_GAP = 2
_LINE_GAP = 0.3  # As a share of the letters' height.


def _lines_in(text: str) -> list[str]:
    return [line for line in with_line_breaks(text).splitlines() if line.strip()]


def text_mask(text: str, height: int) -> Mask:
    """Draw centred lines of capitals `height` cells tall; accents come on top of that."""
    drawn = [_line_mask(line, height) for line in _lines_in(text) or [""]]
    cols, gap = max(each.tiling.cols for each in drawn), max(1, round(_LINE_GAP * height))
    rows = sum(each.tiling.rows + gap for each in drawn) - gap
    whole = squares(rows, cols)
    centred = (
        b"".join(line.center(cols, b"\0") for line in tiling.lines(cells))
        for tiling, cells, _ in drawn
    )
    return Mask(whole, bytes(gap * cols).join(centred))


def first_and_last(text: str, mask: Mask) -> Ends:
    """Text is walked as it is read, and not from its highest accent or its longest line."""
    (tiling, floor, _), count = mask, len(_lines_in(text))
    line = len(floor) if count == 1 else max(1, 3 * tiling.rows // (4 * count)) * tiling.cols
    first, last = floor.find(1) + line, max(0, floor.rfind(1) + 1 - line)
    return (
        landmark(tiling, "top-left", floor[:first].ljust(len(floor), b"\0")),
        landmark(tiling, "bottom-right", floor[last:].rjust(len(floor), b"\0")),
    )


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
