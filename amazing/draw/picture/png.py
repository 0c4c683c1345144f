"""A picture as PNG."""

import io
from itertools import pairwise
from math import dist

from ...errors import TooLargeError, needing_extra, option
from ..lettering import OWN_FONT
from ..look import STYLE_KEY, WOVEN
from ..view import View
from . import Picture, picture_of
from .geometry import UNIT, Lines, Patches, Point, Strokes

with needing_extra("pictures", "writing a PNG"):
    from PIL import Image, ImageDraw, ImageFont, PngImagePlugin

MAX_PIXELS = 150_000_000
_PIXELS_TO_SMOOTH = 2_500_000
_OVERSAMPLING = 3


def write(view: View) -> bytes:
    """Draw a small picture oversize and shrink it, to smooth it; a large one stays crisp."""
    picture = picture_of(view.model, view.highlights, view.look, legend=True)
    zoom = picture.cell_size / UNIT
    width, height = max(1, round(picture.width * zoom)), max(1, round(picture.height * zoom))
    if width * height > MAX_PIXELS:
        raise TooLargeError(
            f"{width:,}×{height:,} pixels is over the limit of {MAX_PIXELS:,}: "
            f"use a {option('cell_size')} under {picture.cell_size}, or write SVG"
        )
    over = _OVERSAMPLING if width * height <= _PIXELS_TO_SMOOTH else 1
    roles = sorted(picture.colours)
    image = Image.new("P", (width * over, height * over), roles.index("paper"))
    image.putpalette(bytes.fromhex("".join(picture.colours[role][1:] for role in roles)))
    pen, scale = ImageDraw.Draw(image), zoom * over
    corner = round(picture.left * zoom), round(picture.top * zoom)
    dx, dy = offset = corner[0] * over, corner[1] * over
    for shape in (*picture.holes, *picture.shapes):
        ink = roles.index(shape.role)
        if isinstance(shape, Lines):
            _draw_lines(pen, shape, ink, scale, offset)
        elif isinstance(shape, Strokes):
            _draw_strokes(pen, shape, ink, scale, offset)
        else:
            for points in shape.polygons if isinstance(shape, Patches) else [shape.points]:
                pen.polygon([(x * scale + dx, y * scale + dy) for x, y in points], ink)
    output, notes = io.BytesIO(), PngImagePlugin.PngInfo()
    notes.add_text(STYLE_KEY, WOVEN if view.model.tiling.crossings else picture.style)
    if over > 1 or picture.art or picture.texts:
        image = image.convert("RGB").reduce(over)
        _draw_art_and_texts(image, picture, zoom, corner)
    image.save(output, "PNG", pnginfo=notes, compress_level=-1 if over > 1 else 3)
    return output.getvalue()


def _draw_art_and_texts(image: Image.Image, picture: Picture, zoom: float, corner: Point) -> None:
    for clip, box in picture.art:
        left, top, right, bottom = (round(side * zoom) for side in box)
        size = max(1, right - left), max(1, bottom - top)
        pixels = clip.image.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
        image.paste(pixels, (int(corner[0]) + left, int(corner[1]) + top), pixels)
    for text in picture.texts:
        font = ImageFont.truetype(text.font or OWN_FONT, max(1, text.size * zoom))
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


def _draw_strokes(
    pen: ImageDraw.ImageDraw, strokes: Strokes, ink: int, scale: float, offset: Point
) -> None:
    """Draw each piece as a polygon: Pillow's own slanting lines come out thinner than upright."""
    half = max(strokes.width * scale - 1, 0) / 2  # A polygon takes in the pixels of its outline.
    for polyline in strokes.polylines():
        points = [(x * scale + offset[0], y * scale + offset[1]) for x, y in polyline]
        for (x, y), (u, v) in pairwise(points):
            share = half / (dist((x, y), (u, v)) or 1)
            dx, dy = (y - v) * share, (u - x) * share
            pen.polygon(
                [(x + dx, y + dy), (u + dx, v + dy), (u - dx, v - dy), (x - dx, y - dy)], ink
            )
        for x, y in points if half > 1 else ():
            pen.ellipse((x - half, y - half, x + half, y + half), ink)
