"""Writing a PNG, in blocks if that is its style."""

import io
from math import gcd

from ...draw.look import Tiles
from ...draw.tilemap import FLOOR, TileMap, door_of
from ...draw.view import View
from ...errors import OptionError, TooLargeError, needing_extra, option
from ...model import Model
from ...model.tiling import MAX_CELLS, STEPS
from . import ENDS_KEY, PIXELS

_NOT = b"\1".ljust(256, b"\0")


def write(view: View) -> list[bytes]:
    """Return a PNG in the style of the view's look."""
    if view.look.style != "pixels":
        from ...draw.picture import png

        return [png.write(view)]
    if not view.highlights.empty:
        raise OptionError(f"{PIXELS} holds only wall and floor, and cannot show an answer")
    return [_png_of_blocks(view.model, view.tiles, view.look.cell_size or 1)]


def _png_of_blocks(model: Model, tiles: Tiles, zoom: int) -> bytes:
    """Return a PNG of blocks, with a gap in the outer wall at each end that touches it."""
    with needing_extra("pictures", "writing a PNG"):
        from PIL import Image, PngImagePlugin

    tilemap = TileMap(model, tiles)
    height, width = tilemap.rows, tilemap.cols
    if height * width * zoom * zoom > MAX_CELLS:
        remedy = (
            f"use a smaller {option('cell_size')}" if zoom > 1 else "write it as blocks instead"
        )
        raise TooLargeError(f"the picture would be over {MAX_CELLS:,} pixels: {remedy}")
    rows, floor = tilemap.blocks(), b"\1" * len(model.arms)
    ends = [_gap_beside(model, floor, end) for end in model.ends]
    for y, x in ends:
        rows[y][x] = FLOOR
    notes = PngImagePlugin.PngInfo()
    in_the_wall = all(y in (0, len(rows) - 1) or x in (0, len(rows[0]) - 1) for y, x in ends)
    # Uneven blocks are noted too, which keeps them from being scanned as a drawing.
    if not (
        len(ends) == 2 and in_the_wall and ends[0] < ends[1] and tilemap.wall == tilemap.corridor
    ):
        unit = gcd(
            tilemap.wall, tilemap.corridor
        )  # Reading takes a square of this side for one cell.
        places = (f"{y // unit},{x // unit}" for y, x in map(tilemap.middle, ends))
        notes.add_text(ENDS_KEY, " ".join(places))
    is_light = b"".join(tilemap.widened(rows)).translate(_NOT)
    picture = Image.frombytes("1", (width, height), is_light, "raw", "1;8")
    output = io.BytesIO()
    picture.resize((width * zoom, height * zoom)).save(output, "PNG", pnginfo=notes)
    return output.getvalue()


def _gap_beside(model: Model, floor: bytes, end: int) -> tuple[int, int]:
    """Return the pixel of outer wall that an end touches, or else the end's own."""
    (row, col), (dx, dy) = model.tiling.cell(end), STEPS.get(door_of(model, floor, end), (0, 0))
    return 2 * row + 1 + dy, 2 * col + 1 + dx
