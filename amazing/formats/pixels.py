"""Writing a PNG, with a pixel for each block if that is its style."""

import io
from collections.abc import Iterator
from itertools import compress
from math import gcd

from ..draw.tilemap import FLOOR, TileMap, door_of
from ..draw.view import View
from ..errors import OptionError, TooLargeError, needing_extra, option
from ..model.cell import Cell
from ..model.glyphs import BLUE, GREEN, RED
from ..model.tiling import MAX_CELLS, STEPS
from ..scan import ENDS_KEY
from .carrying import into_png

# Floor, wall, and then colours that are all light enough to be read back as floor.
_PALETTE = "ffffff 000000 60b0ff 00ff00 ff6060 ffc9c2 c4e3f7"
_PATH, _ENTRANCE, _EXIT = 2, 3, 4
_INKS = {GREEN: _PATH, RED: 5, BLUE: 6}


def write(view: View) -> list[bytes]:
    """Return a PNG in the style of the view's look."""
    if view.look.style != "pixels":
        from ..draw.picture import raster

        return [into_png(raster.write("png", view)[0], view)]
    if isinstance(zoom := view.look.cell_size or 1, str) or zoom % 1:
        raise OptionError(
            f"{option('cell_size')} must be whole pixels with {option('style')} pixels"
        )
    return [into_png(_png_of_blocks(view, int(zoom)), view)]


def _png_of_blocks(view: View, zoom: int) -> bytes:
    """An end that touches the outer wall is a gap in it, and any other has a colour."""
    with needing_extra("pictures", "writing a PNG"):
        from PIL import Image, PngImagePlugin

    model, tilemap = view.model, TileMap(view.model, view.tiles, is_blank=True)
    height, width = tilemap.rows, tilemap.cols
    if height * width * zoom * zoom > MAX_CELLS:
        remedy = (
            f"use a smaller {option('cell_size')}" if zoom > 1 else "write it as blocks instead"
        )
        raise TooLargeError(f"the picture would be over {MAX_CELLS:,} pixels: {remedy}")
    rows, floor = tilemap.blocks(), b"\1" * len(model.arms)
    # Tiles have their own gaps, and a new one would lengthen the path.
    doors = [door_of(model, floor, end) * (tilemap.step > tilemap.margin) for end in model.ends]
    ends = [*map(tilemap.block_of, model.ends, (door * tilemap.margin for door in doors))]
    inks, path = dict(_highlighted(view, tilemap)), view.highlights.path or ()
    for end, door, block in zip(model.ends, doors, ends, strict=True):
        inside = _ENTRANCE if end == model.entrance else _EXIT
        inks[block] = inside if not door else _PATH if end in path else FLOOR
    for (y, x), ink in inks.items():
        rows[y][x] = ink
    notes = PngImagePlugin.PngInfo()
    is_plain = len(ends) == 2 and all(doors) and ends[0] < ends[1] and tilemap.step == 2
    # Uneven blocks are noted too, which keeps them from being scanned as a drawing.
    if not (is_plain and tilemap.wall == tilemap.corridor and view.highlights.empty):
        unit = gcd(tilemap.wall, tilemap.corridor)  # A square of this side is read as one cell.
        places = (f"{y // unit},{x // unit}" for y, x in map(tilemap.middle, ends))
        notes.add_text(ENDS_KEY, " ".join(places))
    picture = Image.frombytes("P", (width, height), b"".join(tilemap.widened(rows)))
    picture.putpalette(bytes.fromhex(_PALETTE))
    picture = picture.convert("RGB" if any(inks.values()) else "1", dither=Image.Dither.NONE)
    output = io.BytesIO()
    size, nearest = (width * zoom, height * zoom), Image.Resampling.NEAREST
    picture.resize(size, nearest).save(output, "PNG", pnginfo=notes)
    return output.getvalue()


def _highlighted(view: View, tilemap: TileMap) -> Iterator[tuple[Cell, int]]:
    """Yield each coloured cell's block, and those of its links to cells of the same colour."""
    model, highlights = view.model, view.highlights
    if highlights.empty:
        return
    colours, arms = highlights.joined(model)
    for cell in compress(range(len(colours)), colours):
        for arm in (0, *STEPS):
            yield tilemap.block_of(cell, arm & arms[cell]), _INKS[colours[cell]]
