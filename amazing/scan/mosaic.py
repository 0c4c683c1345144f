"""Mazes in which each block is a cell, of wall or of floor. Sharp blocks need only Pillow."""

import re
from collections import defaultdict
from itertools import pairwise
from math import gcd
from operator import mul
from typing import Any, NamedTuple

from PIL import Image, ImageChops

from ..errors import FormatError
from ..model import Model
from ..model.tiling import Tiling
from ..solve.breadth_first import count_pieces
from ..solve.ends import gaps_in_rim
from ..support.bytewise import ZERO, Bytes, packed
from ..support.images import on_paper
from .chart import IN, MOST_GAPS, Chart, Kind, Layout, Point, Sign
from .shaped import Shape, are_posted, shape_of

_DARK, _LUMA = 128, (0.299, 0.587, 0.114)
_IS_DARK = [1] * _DARK + [0] * _DARK
# In even blocks, at least this share of the stretches of wall, and of floor, are one block long;
_THIN = 0.1
# and at most this share of the rows and of the columns repeat the one before.
_REPEATED = 0.15
# Pixels between these greys are blur, if there are many such greys and many such pixels.
_BLURRED, _MANY_GREYS, _MANY_BLURRED = slice(80, 176), 8, 0.02
_OTHER_HUE = 40  # In levels of chroma.
_MOST_COLOURS, _SAMPLED_LINES = 1 << 12, 400
_SMALLEST_RING, _LEAST_WALL, _MOST_OBSTACLES = 40, 0.1, 0.4
_GRAINY, _GRAINY_ROWS = 0.75, 100  # The share of a row's wall that runs on into the next.


class Mosaic(NamedTuple):
    """Rows and columns of wall (1) and floor, each `zoom` pixels wide, within a box of pixels."""

    rows: list[bytes]
    cols: list[bytes]
    zoom: int
    box: tuple[int, int, int, int]
    shape: Shape | None = None

    @property
    def sides(self) -> list[bytes]:
        return [self.rows[0], self.rows[-1], self.cols[0], self.cols[-1]]

    @property
    def is_ringed(self) -> bool:
        return all(2 * side.count(1) > len(side) for side in self.sides)

    @property
    def is_ours(self) -> bool:
        """Ours, however few or sparse, have two gaps of one block between whole posts."""
        has_posts = all(len(side) % 2 and 0 not in side[::2] for side in self.sides)
        return has_posts and b"".join(self.sides).count(0) == 2

    @property
    def gaps(self) -> int:
        return b"".join([b"\1", *self.sides]).count(b"\1\0")


def read_plainly(picture: Image.Image) -> Chart:
    """Take dark for wall and light for floor, whatever the picture shows."""
    dark = on_paper(picture).convert("L").point(_IS_DARK)
    if not (box := dark.getbbox()):
        raise FormatError("the picture has no dark pixel")
    return _chart(mosaic_of(dark, box))


def read_if_even(picture: Image.Image, ends: list[Point]) -> Chart | None:
    """Read the picture only if it is of sharp blocks, with corridors as wide as its walls."""
    grey = (flat := on_paper(picture)).convert("L")
    counts = grey.histogram()
    blurred = [count for count in counts[_BLURRED] if count]
    is_blurred = len(blurred) > _MANY_GREYS and sum(blurred) > _MANY_BLURRED * sum(counts)
    if picture.format == "JPEG" or is_blurred or not (any(counts[:_DARK]) and any(counts[_DARK:])):
        return None
    dark, plain = grey.point(_IS_DARK), _plain(flat)
    dark, light = ImageChops.darker(dark, plain), ImageChops.subtract(plain, dark)
    if 3 * dark.histogram()[1] < sum(counts[:_DARK]):
        return None  # What was set apart as an answer is the walls.
    if not (mosaic := _with_walls_of(dark, light, ends)) or _has_crumbs(mosaic):
        return None
    is_ours = mosaic.is_ours and not _has_marks_outside(plain, mosaic)
    if not (is_ours or _is_even(mosaic.rows, mosaic.cols)):
        return None
    chart = _chart(mosaic)
    _add_marks(chart, flat, plain, mosaic)
    return chart


def _has_marks_outside(plain: Image.Image, mosaic: Mosaic) -> bool:
    return plain.crop(mosaic.box).histogram()[0] < plain.histogram()[0]


def _plain(flat: Image.Image) -> Image.Image:
    """Return 1 for the greys and the commonest dark and light hues, and 0 for any other."""
    used: Any = flat.getcolors(_MOST_COLOURS) if flat.mode == "RGB" else None
    plain = Image.new("L", flat.size, len(used or ()) <= 2)
    if used and len(used) > 2:
        _, *planes = flat.convert("YCbCr").split()
        commonest = {sum(map(mul, each, _LUMA)) < _DARK: each for _, each in sorted(used)}
        for colour in (0, *commonest.values()):
            _, *hue = Image.new("RGB", (1, 1), colour).convert("YCbCr").tobytes()
            near = (
                plane.point([abs(level - usual) <= _OTHER_HUE for level in range(256)])
                for plane, usual in zip(planes, hue, strict=True)
            )
            plain = ImageChops.lighter(plain, ImageChops.darker(*near))
    return plain


def _with_walls_of(dark: Image.Image, light: Image.Image, ends: list[Point]) -> Mosaic | None:
    """Take dark for wall, unless the ends stand on it, or light is an outer wall or obstacles."""
    if not ((dark_box := dark.getbbox()) and (light_box := light.getbbox())):
        return None
    inside = [(int(x), int(y)) for x, y in ends if x < dark.width and y < dark.height]
    are_on_dark = len(inside) == 2 and all(map(dark.getpixel, inside))
    if (usual := mosaic_of(dark, dark_box)).is_ours and not are_on_dark:
        return usual
    inverse = mosaic_of(light, light_box)
    for each in (usual, inverse):
        if shape := shape_of(each.rows):
            return each._replace(shape=shape)
    if are_on_dark:
        return _with_edges(inverse, light, dark)
    if not any(map(light.getpixel, inside)):
        is_plain = usual.is_ringed and 0 < usual.gaps <= MOST_GAPS
        if not is_plain and is_inverse(usual, inverse):
            return inverse
        if not are_posted(usual.rows) and _is_scattered(usual):
            return _with_edges(inverse, light, dark)
    return _with_edges(usual, dark, light)


def _with_edges(mosaic: Mosaic, walls: Image.Image, floor: Image.Image) -> Mosaic:
    """Without an outer wall a maze reaches to its marks, and without a margin to the edges."""
    if not mosaic.gaps or (mosaic.is_ringed and mosaic.gaps <= MOST_GAPS):
        return mosaic
    box, whole = floor.point([1] + [0] * 255).getbbox() or mosaic.box, (0, 0, *walls.size)
    return mosaic_of(walls, box if all(map(int.__ne__, box, whole)) else whole)


def _is_scattered(mosaic: Mosaic) -> bool:
    """Know obstacles that were taken for floor: they are the lesser part, in many pieces."""
    walls, tiling = b"".join(mosaic.rows), Tiling(len(mosaic.rows), len(mosaic.cols))
    if walls.count(0) > _MOST_OBSTACLES * len(walls):
        return False
    return pieces_among(walls.translate(ZERO), tiling) > pieces_among(walls, tiling) + 1


def pieces_among(blocks: Bytes, tiling: Tiling) -> int:
    """Count the groups of blocks that have a 1."""
    return count_pieces(tiling.room(blocks), tiling) - blocks.count(0)


def is_inverse(dark: Mosaic, light: Mosaic) -> bool:
    """Say whether light is the wall. So long a ring of it is seldom whole but for two by chance.

    Of two rings, the outer is a margin.
    """
    rim, is_margin = b"".join(light.sides), light.box[0] < dark.box[0]
    return rim.count(0) <= 2 and len(rim) >= _SMALLEST_RING and not (is_margin and not dark.gaps)


def mosaic_of(walls: Image.Image, box: tuple[int, int, int, int]) -> Mosaic:
    both = _rows_of(part := walls.crop(box)), _rows_of(part.transpose(Image.Transpose.TRANSPOSE))
    changes = (at for lines in both for at in range(1, len(lines)) if lines[at] != lines[at - 1])
    zoom = gcd(*part.size, *changes)
    rows, cols = ([line[::zoom] for line in lines[::zoom]] for lines in both)
    return Mosaic(rows, cols, zoom, box)


def _rows_of(picture: Image.Image) -> list[bytes]:
    pixels, width = picture.tobytes(), picture.width
    return [pixels[at : at + width] for at in range(0, len(pixels), width)]


def _is_even(rows: list[bytes], cols: list[bytes]) -> bool:
    """Tell even blocks from thin or thick walls, and from blocks scaled by a fraction."""
    some = (rows + cols)[:: 1 + 2 * ((len(rows) + len(cols)) // _SAMPLED_LINES)]
    if b"".join(some).count(1) < _LEAST_WALL * sum(map(len, some)):
        return False
    for kind, other in (b"\0", b"\1"), (b"\1", b"\0"):
        # Counting skips overlaps, so each stretch needs its own pair of bounds.
        lines = other.join([b"", *some, b""]).replace(other, other * 2)
        if lines.count(other + kind + other) <= _THIN * lines.count(other + kind):
            return False
    return any(
        sum(one == other and 0 in one for one, other in pairwise(lines)) <= _REPEATED * len(lines)
        for lines in (rows, cols)
    )


def _has_crumbs(mosaic: Mosaic) -> bool:
    """Know grain on a drawing's floor: most rows are much as the last, but none is the same."""
    pairs = list(pairwise(map(packed, mosaic.rows[:_SAMPLED_LINES])))
    kept = sum((one & other).bit_count() for one, other in pairs)
    walls = sum(one.bit_count() for one, _ in pairs)
    return mosaic.zoom == 1 and len(pairs) > _GRAINY_ROWS and kept > _GRAINY * walls


def _chart(mosaic: Mosaic) -> Chart:
    tiling = Tiling(len(mosaic.rows), len(mosaic.cols))
    layout = Layout(tiling, mosaic.box[:2], mosaic.zoom)
    if shape := mosaic.shape:
        return chart_of_floor(shape.floor, layout, shape.gaps)
    return chart_of_floor(b"".join(mosaic.rows).translate(ZERO), layout)


def chart_of_floor(floor: Bytes, layout: Layout, gaps: list[int] | None = None) -> Chart:
    """Make a cell of every byte, floor (1) or wall."""
    tiling = layout.tiling
    gaps = gaps_in_rim(floor, tiling) if gaps is None else gaps
    signs = [Sign(Kind.GAP, layout.middle(gap)) for gap in gaps]
    model = Model(tiling, tiling.room(floor), floor)
    return Chart(model, layout, signs if len(signs) <= MOST_GAPS else [], format="picture")


def _add_marks(chart: Chart, flat: Image.Image, plain: Image.Image, mosaic: Mosaic) -> None:
    """Add the blocks of odd colours that one or two have. An answer's colour has more."""
    size, by_colour = (len(mosaic.cols), len(mosaic.rows)), defaultdict(list)
    blocks, flags = (
        each.resize(size, Image.Resampling.NEAREST, mosaic.box) for each in (flat, plain)
    )
    colours = blocks.convert("RGB").tobytes()
    for cell in (found.start() for found in re.finditer(b"\0", flags.tobytes())):
        by_colour[colours[3 * cell : 3 * cell + 3]].append(cell)
    marks = [
        Sign(Kind.COLOUR, chart.layout.middle(cell), IN * (green > 1.1 * max(red, blue)))
        for (red, green, blue), cells in by_colour.items()
        for cell in (cells if len(cells) <= 2 else ())
    ]
    chart.signs += marks if len(marks) <= MOST_GAPS else []
    if by_colour:
        chart.add_tips(chart.model.tiling.room(flags.tobytes().translate(ZERO)))
