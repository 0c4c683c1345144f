"""A picture in pixels: as PNG, JPEG, WebP, GIF, BMP or TIFF.

PDFium could render our PDF instead, but takes a third longer even before the pixels are encoded.
"""

import io
from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import Any

from ...errors import OptionError, TooLargeError, needing_extra, option
from ..lettering import OWN_FONT, check_caption
from ..look import CELLS_KEY, STYLE_KEY, WOVEN, Look, length_of
from ..view import View
from .geometry import UNIT, Lines, Picture, Point, Shape, Strokes, polygons_of
from .panels import pictures_of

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
    pictures, settings = pictures_of(view, unit), dict(_SETTINGS.get(kind, {}))
    check_holds(kind, pictures[0], view.look, MAX_PIXELS)
    image = image_of(pictures)
    if unit == "dot":
        settings["dpi"] = (length_of("1in", unit),) * 2
    if kind == "png":
        style = WOVEN if view.model.tiling.crossings else pictures[0].style
        (notes := PngImagePlugin.PngInfo()).add_text(STYLE_KEY, style)
        left, top, size = pictures[0].left, pictures[0].top, pictures[0].cell_size
        notes.add_text(CELLS_KEY, f"{left * size / UNIT:f} {top * size / UNIT:f} {size:f}")
        settings |= {"pnginfo": notes, "compress_level": 3 if image.mode == "P" else -1}
    elif image.mode == "P":
        image = image.convert("RGBA" if pictures[0].is_clear else "RGB")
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


def _size_of(picture: Picture) -> tuple[int, int]:
    zoom = picture.cell_size / UNIT
    return max(1, round(picture.width * zoom)), max(1, round(picture.height * zoom))


def image_of(pictures: Sequence[Picture], smooth: bool = True) -> Image.Image:
    """Draw the pictures that share a sheet.

    A small sheet is drawn oversize and shrunk, to smooth it; a large one stays crisp.
    """
    first = pictures[0]
    (width, height), zoom = _size_of(first), first.cell_size / UNIT
    over = _OVERSAMPLING if smooth and width * height <= _PIXELS_TO_SMOOTH else 1
    image = Image.new("P", (width * over, height * over))
    pen, inks = ImageDraw.Draw(image), dict[str, int]()  # 0 is for the paper, which may be clear.
    corners = [(round(each.left * zoom), round(each.top * zoom)) for each in pictures]
    for picture, (x, y) in zip(pictures, corners, strict=True):
        for shape in picture.shapes:
            ink = inks.setdefault(picture.colours[shape.role], len(inks) + 1)
            _draw(pen, shape, ink, zoom * over, (x * over, y * over))
    image.putpalette(bytes.fromhex("".join(each[1:] for each in (first.colours["paper"], *inks))))
    if first.is_clear:
        image.info["transparency"] = 0
    if over > 1 or any(each.art or each.texts for each in pictures):
        image = image.convert("RGBA" if first.is_clear else "RGB").reduce(over)
        for picture, corner in zip(pictures, corners, strict=True):
            _draw_art_and_texts(image, picture, zoom, corner)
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


def _draw_art_and_texts(image: Image.Image, picture: Picture, zoom: float, corner: Point) -> None:
    for clip, box in picture.art:
        left, top, right, bottom = (round(side * zoom) for side in box)
        size = max(1, right - left), max(1, bottom - top)
        pixels = clip.image.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
        at = int(corner[0]) + left, int(corner[1]) + top
        under = image.crop((*at, at[0] + size[0], at[1] + size[1])).convert("RGBA")
        image.paste(Image.alpha_composite(under, pixels), at)
    for text in picture.texts:
        check_caption(text.words, is_set_by_us=True)
        font = _font(text.font or OWN_FONT, max(1, text.size * zoom))
        x = corner[0] + text.x * zoom - text.align * font.getlength(text.words)
        start, ink = (x, corner[1] + text.y * zoom), picture.colours["ink"]
        ImageDraw.Draw(image).text(start, text.words, ink, font, anchor="ls")


def _draw_lines(
    pen: ImageDraw.ImageDraw, lines: Lines, ink: int, scale: float, offset: Point
) -> None:
    # Every line gets the same whole number of pixels, or the walls would look uneven.
    thickness = max(1, round(lines.width * scale))
    (dx, dy), reach = (each + 0.5 - thickness / 2 for each in offset), thickness - 1
    has_caps = lines.round and thickness > 3
    # A thin line's round cap is as good as a square one.
    inset = 0 if lines.round and not has_caps else thickness // 2
    for x, y, u, v in lines.runs:
        left, right = sorted((int(x * scale + dx), int(u * scale + dx)))
        top, bottom = sorted((int(y * scale + dy), int(v * scale + dy)))
        if has_caps:
            pen.ellipse((left, top, left + reach, top + reach), ink)
            pen.ellipse((right, bottom, right + reach, bottom + reach), ink)
        along, down = (inset, 0) if y == v else (0, inset)
        box = left + along, top + down, right + reach - along, bottom + reach - down
        if box[0] <= box[2] and box[1] <= box[3]:
            pen.rectangle(box, ink)
