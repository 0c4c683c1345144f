"""A picture in pixels: as PNG, JPEG, WebP, GIF, BMP or TIFF.

PDFium could render our PDF instead, but takes a third longer even before the pixels are encoded.
"""

import io
from functools import cache
from math import ceil
from typing import Any

from ...errors import OptionError, TooLargeError, needing_extra, option
from ..lettering import OWN_FONT, check_caption
from ..look import CELLS_KEY, STYLE_KEY, WOVEN, Look, length_of
from ..view import View
from . import sheet_of
from .geometry import UNIT, Inset, Lines, Picture, Point, Shape, Strokes, polygons_of

with needing_extra("pictures", "writing a picture"):
    from PIL import Image, ImageDraw, ImageFont, PngImagePlugin

MAX_PIXELS = 150_000_000
_LONGEST_SIDE = {"webp": 16_383, "jpeg": 65_500, "gif": 65_535}
_PIXELS_TO_SMOOTH = 2_500_000
_OVERSAMPLING = 3
_CAN_BE_CLEAR = ("png", "webp", "tiff")  # A GIF's edges cannot be smoothed onto nothing.
# Thin coloured lines smear under the usual settings, which are meant for photographs.
_SETTINGS: dict[str, dict[str, Any]] = {
    "jpeg": {"quality": 92, "subsampling": 0},
    "webp": {"lossless": True},
    "tiff": {"compression": "tiff_lzw"},
}
_font = cache(ImageFont.truetype)


def write(kind: str, view: View) -> list[bytes]:
    """A cell of a true size, such as 10mm, is drawn as finely as a printer would, and says so."""
    unit = "dot" if isinstance(view.look.cell_size, str) else "px"
    picture, settings = sheet_of(view, unit), dict(_SETTINGS.get(kind, {}))
    check_holds(kind, picture, view.look, MAX_PIXELS)
    image = image_of(picture)
    if unit == "dot":
        settings["dpi"] = (length_of("1in", unit),) * 2
    if kind == "png":
        style = WOVEN if view.model.tiling.crossings else picture.style
        (notes := PngImagePlugin.PngInfo()).add_text(STYLE_KEY, style)
        left, top, size = picture.left, picture.top, picture.cell_size
        notes.add_text(CELLS_KEY, f"{left * size / UNIT:f} {top * size / UNIT:f} {size:f}")
        settings |= {"pnginfo": notes, "compress_level": 3 if image.mode == "P" else -1}
    elif image.mode == "P":
        image = image.convert("RGBA" if picture.is_clear else "RGB")
    image.save(file := io.BytesIO(), kind, **settings)
    return [file.getvalue()]


def check_holds(kind: str, picture: Picture, look: Look, most_pixels: int) -> None:
    if picture.is_clear and kind not in _CAN_BE_CLEAR:
        able = ", ".join((*_CAN_BE_CLEAR, "svg", "pdf"))
        raise OptionError(f"{kind} cannot hold {option('background')} none; these can: {able}")
    (width, height), longest = _size_of(picture), _LONGEST_SIDE.get(kind, most_pixels)
    if width * height > most_pixels or max(width, height) > longest:
        limit = f"{most_pixels:,}" if width * height > most_pixels else f"{longest:,} a side"
        raise TooLargeError(
            f"{width:,}×{height:,} pixels is over {kind}'s limit of {limit}: use a "
            f"{option('cell_size')} under {look.cell_size or picture.cell_size}, or svg or html"
        )


def _pixels(picture: Picture, *lengths: float) -> list[int]:
    return [round(length * picture.cell_size / UNIT) for length in lengths]


def _size_of(picture: Picture) -> tuple[int, int]:
    width, height = _pixels(picture, picture.width, picture.height)
    return max(1, width), max(1, height)


def corner_of(sheet: Picture, inset: Inset) -> tuple[int, int]:
    """Return the pixel at the top left of one of a sheet's insets."""
    x, y = _pixels(sheet, sheet.left + inset.x, sheet.top + inset.y)
    left, top = _pixels(sheet, inset.picture.left, inset.picture.top)
    return x - left, y - top


def image_of(picture: Picture, smooth: bool = True) -> Image.Image:
    """A small picture is drawn oversize and shrunk, to smooth it; a large one stays crisp."""
    (width, height), (x, y) = _size_of(picture), _pixels(picture, picture.left, picture.top)
    over = _OVERSAMPLING if smooth and picture.shapes and width * height <= _PIXELS_TO_SMOOTH else 1
    image, zoom = Image.new("P", (width * over, height * over)), picture.cell_size / UNIT
    pen, inks = ImageDraw.Draw(image), dict[str, int]()  # 0 is for the paper, which may be clear.
    for shape in picture.shapes:
        ink = inks.setdefault(picture.colours[shape.role], len(inks) + 1)
        _draw(pen, shape, ink, zoom * over, (x * over, y * over))
    image.putpalette(bytes.fromhex("".join(each[1:] for each in (picture.colours["paper"], *inks))))
    if picture.is_clear:
        image.info["transparency"] = 0
    if over > 1 or picture.art or picture.texts or picture.insets:
        image = image.convert("RGBA" if picture.is_clear else "RGB").reduce(over)
    for inset in picture.insets:
        image.paste(image_of(inset.picture), corner_of(picture, inset))
    for clip, box in picture.art:
        left, top, right, bottom = _pixels(picture, *box)
        under = image.crop((x + left, y + top, x + max(right, left + 1), y + max(bottom, top + 1)))
        pixels = clip.image.convert("RGBA").resize(under.size, Image.Resampling.LANCZOS)
        image.paste(Image.alpha_composite(under.convert("RGBA"), pixels), (x + left, y + top))
    for text in picture.texts:
        check_caption(text.words, is_set_by_us=True)
        font = _font(OWN_FONT, max(1, text.size * zoom))
        start = x + text.x * zoom - text.align * font.getlength(text.words), y + text.y * zoom
        ImageDraw.Draw(image).text(start, text.words, picture.colours["ink"], font, anchor="ls")
    return image


def _draw(pen: ImageDraw.ImageDraw, shape: Shape, ink: int, scale: float, offset: Point) -> None:
    if isinstance(shape, Lines):
        _draw_lines(pen, shape, ink, scale, offset)
        return
    steps = 1
    if isinstance(shape, Strokes):  # Pillow's own slanting lines come out thinner than upright.
        inner = max(shape.width * scale - 1, 0)  # A polygon takes in the pixels of its outline.
        shape, steps = shape._replace(width=inner / scale), min(ceil(inner / 2) or 1, 8)
    for points in polygons_of(shape, steps):
        pen.polygon([(x * scale + offset[0], y * scale + offset[1]) for x, y in points], ink)


def _draw_lines(
    pen: ImageDraw.ImageDraw, lines: Lines, ink: int, scale: float, offset: Point
) -> None:
    # Every line gets the same whole number of pixels, or the walls would look uneven.
    thickness = max(1, round(lines.width * scale))
    (dx, dy), reach = (each + 0.5 - thickness / 2 for each in offset), thickness - 1
    # A thin line's round cap is as good as a square one, which is quicker.
    is_capped, inset = lines.round and thickness > 3, 0 if lines.round else thickness // 2
    for x, y, u, v in lines.runs:
        left, right = sorted((int(x * scale + dx), int(u * scale + dx)))
        top, bottom = sorted((int(y * scale + dy), int(v * scale + dy)))
        along, down = (inset, 0) if y == v else (0, inset)
        box = left + along, top + down, right + reach - along, bottom + reach - down
        if is_capped:
            pen.rounded_rectangle(box, thickness / 2, ink)
        elif box[0] <= box[2] and box[1] <= box[3]:
            pen.rectangle(box, ink)
