"""Pictures in which a pixel, or a square of them, is a block of wall or of floor."""

import io
import re
import warnings
from math import gcd
from typing import TYPE_CHECKING

from ..draw.look import STYLE_KEY
from ..draw.tiles import Tiles
from ..draw.tiles.blocks import FLOOR
from ..draw.tiles.plan import Plan
from ..draw.view import View
from ..draw.walls import door_of
from ..errors import FormatError, OptionError, TooLargeError, needing_extra, option
from ..grid import Grid
from ..tiling import MAX_CELLS, Bytes, Tiling
from .sketch import Mark, Sketch, sketch_floor

if TYPE_CHECKING:
    from PIL.Image import Image

# A PNG text chunk, "ROW,COL ROW,COL…", for ends that two gaps cannot tell.
_ENDS_KEY = "amazing-ends"
_NOT = b"\1".ljust(256, b"\0")
_PIXELS = f"{option('style')} pixels"


def _dark_pixels(data: Bytes) -> "Image":
    """Return the picture as 1 where it is dark and 0 elsewhere, without its margin."""
    with needing_extra("pictures", "reading a picture"):
        from PIL import Image

    too_large = TooLargeError(f"the picture is over the limit of {MAX_CELLS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=("PNG", "GIF", "BMP"))
            if picture.width * picture.height > MAX_CELLS:
                raise too_large
            grey = _grey_on_white(picture)
    except (Image.DecompressionBombError, TooLargeError):
        raise too_large from None
    except (OSError, SyntaxError, ValueError, EOFError, OverflowError, IndexError):
        raise FormatError("the picture is damaged, cut short, or not PNG, GIF or BMP") from None
    dark = grey.point([1] * 128 + [0] * 128)
    if not (box := dark.getbbox()):
        raise FormatError("the picture has no dark pixel")
    dark = dark.crop(box)
    dark.info = picture.info
    return dark


def _grey_on_white(picture: "Image") -> "Image":
    from PIL import Image

    if picture.mode.startswith("I"):
        return picture.convert("I").point(lambda level: level / 256).convert("L")
    if not picture.has_transparency_data:
        return picture.convert("L")
    coloured, grey = picture.convert("RGBA"), Image.new("L", picture.size, 255)
    grey.paste(coloured.convert("L"), mask=coloured.getchannel("A"))
    return grey


def _lines(picture: "Image") -> list[bytes]:
    pixels = picture.tobytes()
    return [pixels[at : at + picture.width] for at in range(0, len(pixels), picture.width)]


def _repeat(lines: list[bytes]) -> int:
    """Return the most times that every line is repeated."""
    return gcd(len(lines), *(y for y in range(1, len(lines)) if lines[y] != lines[y - 1]))


def read(data: Bytes) -> Sketch:
    dark = _dark_pixels(data)
    if STYLE_KEY in dark.info:
        raise FormatError(f"this picture is for the eye: only {_PIXELS} can be read back")
    from PIL.Image import Transpose

    lines = _lines(dark)
    zoom = gcd(_repeat(lines), _repeat(_lines(dark.transpose(Transpose.TRANSPOSE))))
    floor = b"".join(line[::zoom] for line in lines[::zoom]).translate(_NOT)
    sketch = sketch_floor(floor, Tiling(dark.height // zoom, dark.width // zoom))
    places = re.findall(r"(\d{1,9}),(\d{1,9})", str(dark.info.get(_ENDS_KEY, "")))
    ends = [sketch.grid.tiling.index((int(row), int(col))) for row, col in places]
    return sketch._replace(marks=[Mark("E" if at else "S", end) for at, end in enumerate(ends)])


def mask_lines(data: Bytes) -> list[str]:
    characters = bytes.maketrans(b"\0\1", b" #")
    return [line.translate(characters).decode() for line in _lines(_dark_pixels(data))]


def write(view: View) -> list[bytes]:
    """Return a PNG in the style of the view's look."""
    if view.look.style != "pixels":
        from ..draw.picture import png

        return [png.write(view)]
    if not view.highlights.empty:
        raise OptionError(f"{_PIXELS} holds only wall and floor, and cannot show an answer")
    return [_blocks(view.grid, view.tiles, view.look.cell_size or 1)]


def _blocks(grid: Grid, tiles: Tiles, zoom: int) -> bytes:
    """Return a PNG of blocks, with a gap in the outer wall at each end that touches it."""
    with needing_extra("pictures", "writing a PNG"):
        from PIL import Image, PngImagePlugin

    plan = Plan(grid, tiles)
    height, width = plan.rows, plan.cols
    if height * width * zoom * zoom > MAX_CELLS:
        remedy = (
            f"use a smaller {option('cell_size')}" if zoom > 1 else "write it as blocks instead"
        )
        raise TooLargeError(f"the picture would be over {MAX_CELLS:,} pixels: {remedy}")
    rows, floor = plan.blocks(), b"\1" * len(grid.arms)
    ends = [_gap_beside(grid, floor, end) for end in grid.ends]
    for y, x in ends:
        rows[y][x] = FLOOR
    notes = PngImagePlugin.PngInfo()
    in_the_wall = all(y in (0, len(rows) - 1) or x in (0, len(rows[0]) - 1) for y, x in ends)
    if not (len(ends) == 2 and in_the_wall and ends[0] < ends[1]):
        unit = gcd(plan.wall, plan.corridor)  # Reading takes a square of this side for one cell.
        places = (f"{y // unit},{x // unit}" for y, x in map(plan.middle, ends))
        notes.add_text(_ENDS_KEY, " ".join(places))
    is_light = b"".join(plan.widened(rows)).translate(_NOT)
    picture = Image.frombytes("1", (width, height), is_light, "raw", "1;8")
    output = io.BytesIO()
    picture.resize((width * zoom, height * zoom)).save(output, "PNG", pnginfo=notes)
    return output.getvalue()


def _gap_beside(grid: Grid, floor: bytes, end: int) -> tuple[int, int]:
    """Return the pixel of outer wall that an end touches, or else the end's own."""
    (row, col), (dx, dy) = grid.tiling.cell(end), door_of(grid, floor, end) or (0, 0)
    return 2 * row + 1 + dy, 2 * col + 1 + dx
