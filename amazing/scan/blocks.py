"""Reading a picture as blocks, and telling whether it is one."""

import re
from collections.abc import Callable
from itertools import pairwise
from math import gcd
from typing import TYPE_CHECKING, NamedTuple

from ..draw.look import STYLE_KEY
from ..errors import FormatError
from ..formats.pixels import ENDS_KEY, PIXELS
from ..formats.sketch import Mark, Original, Pixel, Sketch, sketch_floor
from ..model.tiling import Tiling
from ..support.bytewise import Bytes

if TYPE_CHECKING:
    from PIL.Image import Image

_NOT = b"\1".ljust(256, b"\0")
_DARK = 128
# In even blocks, at least this share of the stretches of wall, and of floor, are one block long;
_THIN = 0.1
# and at most this share of the rows and of the columns repeat the one before.
_REPEATED = 0.15
# Pixels between these greys are blur, if there are many such greys and many such pixels.
_BLURRED, _MANY_GREYS, _MANY_BLURRED = slice(80, 176), 8, 0.02
_OTHER_COLOUR = 96


class _Blocks(NamedTuple):
    """Rows and columns of wall (1) and floor, and the pixel at which they start."""

    rows: list[bytes]
    cols: list[bytes]
    zoom: int
    left: int
    top: int


def _grey(picture: "Image") -> "Image":
    from .decoding import grey_on_paper

    return grey_on_paper(picture)


def _dark(grey: "Image") -> tuple["Image", int, int]:
    """Return 1 where it is dark and 0 elsewhere, and the margin that was cut from left and top."""
    dark = grey.point([1] * _DARK + [0] * _DARK)
    if not (box := dark.getbbox()):
        raise FormatError("the picture has no dark pixel")
    return dark.crop(box), box[0], box[1]


def _lines(picture: "Image") -> list[bytes]:
    pixels = picture.tobytes()
    return [pixels[at : at + picture.width] for at in range(0, len(pixels), picture.width)]


def _repeat(lines: list[bytes]) -> int:
    """Return the most times that every line is repeated."""
    return gcd(len(lines), *(y for y in range(1, len(lines)) if lines[y] != lines[y - 1]))


def _blocks_of(grey: "Image") -> _Blocks:
    from PIL.Image import Transpose

    dark, left, top = _dark(grey)
    both = _lines(dark), _lines(dark.transpose(Transpose.TRANSPOSE))
    zoom = gcd(*map(_repeat, both))
    rows, cols = ([line[::zoom] for line in lines[::zoom]] for lines in both)
    return _Blocks(rows, cols, zoom, left, top)


def read(data: Bytes) -> Sketch:
    from ..support.images import decode

    return sketch(decode(data))


def sketch(picture: "Image") -> Sketch:
    if STYLE_KEY in picture.info:
        raise FormatError(f"this picture is not of blocks, as one with {PIXELS} is")
    return _sketch(picture, _blocks_of(_grey(picture)))


def sketch_if_even(picture: "Image") -> Sketch | None:
    """Read the picture only if it is of sharp blocks, with corridors as wide as its walls."""
    if picture.format == "JPEG":
        return None
    grey = _grey(picture)
    counts = grey.histogram()
    blurred = [count for count in counts[_BLURRED] if count]
    is_blurred = len(blurred) > _MANY_GREYS and sum(blurred) > _MANY_BLURRED * sum(counts)
    if is_blurred or not any(counts[:_DARK]) or _has_dark_marks(picture):
        return None
    blocks = _blocks_of(grey)
    is_blocks = ENDS_KEY in picture.info or _is_even(blocks) or _is_as_written(blocks)
    return _sketch(picture, blocks) if is_blocks else None


def _has_dark_marks(picture: "Image") -> bool:
    """Say whether a mark or an answer, in a colour of its own, would be taken for wall."""
    from .decoding import on_paper

    if not picture.mode.startswith("RGB"):
        return False
    used = sorted(on_paper(picture).getcolors(1 << 12) or (), reverse=True)
    colours = (colour for _, colour in used if isinstance(colour, tuple))
    hues = [(r - g, g - b) for r, g, b in colours if 0.299 * r + 0.587 * g + 0.114 * b < _DARK]
    return any(abs(a - hues[0][0]) + abs(b - hues[0][1]) > _OTHER_COLOUR for a, b in hues)


def _is_even(blocks: _Blocks) -> bool:
    """Tell even blocks from thin or thick walls, and from blocks scaled by a fraction."""
    both = blocks.rows, blocks.cols
    for kind, other in (b"\0", b"\1"), (b"\1", b"\0"):
        # Counting skips overlaps, so each stretch needs its own pair of bounds.
        lines = other.join([b"", *blocks.rows, *blocks.cols, b""]).replace(other, other * 2)
        if lines.count(other + kind + other) <= _THIN * lines.count(other + kind):
            return False
    return min(map(_share_repeated, both)) <= _REPEATED


def _is_as_written(blocks: _Blocks) -> bool:
    """Know our own blocks, however few or sparse, by their posts and two gaps in the outer wall."""
    rows, cols = blocks.rows, blocks.cols
    sides = rows[0], rows[-1], cols[0], cols[-1]
    if not (len(rows) % 2 and len(cols) % 2) or any(0 in side[::2] for side in sides):
        return False
    # A post is left out only where no wall touches it.
    return sum(side.count(0) for side in sides) == 2 and not any(
        1 in lines[at][post - 1 : post + 2]
        for lines in (rows, cols)
        for at in range(2, len(lines) - 1, 2)
        for post in range(2, len(lines[at]) - 1, 2)
        if not lines[at][post]
    )


def _share_repeated(lines: list[bytes]) -> float:
    return sum(one == other and 0 in one for one, other in pairwise(lines)) / len(lines)


def _sketch(picture: "Image", blocks: _Blocks) -> Sketch:
    floor = b"".join(blocks.rows).translate(_NOT)
    tiling = Tiling(len(blocks.rows), len(blocks.cols))
    places = re.findall(r"(\d{1,9}),(\d{1,9})", str(picture.info.get(ENDS_KEY, "")))
    ends = [tiling.index((int(row), int(col))) for row, col in places]
    marks = [Mark("E" if at else "S", end) for at, end in enumerate(ends)]
    original = Original(_locator(tiling, blocks.zoom, blocks.left, blocks.top))
    return sketch_floor(floor, tiling)._replace(marks=marks, original=original)


def _locator(tiling: Tiling, zoom: int, left: int, top: int) -> Callable[[Pixel], int | None]:
    def cell_at(pixel: Pixel) -> int | None:
        row, col = (pixel[1] - top) // zoom, (pixel[0] - left) // zoom
        is_inside = 0 <= row < tiling.rows and 0 <= col < tiling.cols
        return tiling.index((row, col)) if is_inside else None

    return cell_at
