"""Drawing an answer over the picture that its maze was read from."""

import io

from PIL import Image, ImageDraw

from ..draw.look import length_of, parse_colour
from ..draw.view import View
from ..scan.chart import Chart, Point
from ..support import images

_PATH, _RED, _BLUE = "#00b050", "#f03020", "#40a0f0"
_TINT = 115  # Of 255.
# As shares of a corridor's width.
_LINE, _PATCH = 0.36, 0.9
_WIDEST = 0.06  # As a share of the picture: a wider corridor gets no fatter line.
_PIXELS_TO_SMOOTH, _OVERSAMPLING = 2_500_000, 3
_SETTINGS = {"quality": 90, "compress_level": 1}


def write(chart: Chart, kind: str, view: View) -> list[bytes]:
    """Return a file of the `kind` that Pillow names, with the path over any tinted cells."""
    picture = images.on_contrasting_paper(images.decode(chart.file)).convert("RGB")
    layout, highlights = chart.layout, view.highlights
    corridor = min(layout.width * layout.openness, max(1, _WIDEST * max(picture.info["full_size"])))
    for cells, colour in ((highlights.blue, _BLUE), (highlights.red, _RED)):
        if cells:
            dots = [([layout.middle(each)], _PATCH * corridor) for each in cells]
            _paint(picture, dots, colour, _TINT)
    if highlights.path:
        line, colour = layout.line(highlights.path), parse_colour(view.look.path_color or _PATH)
        width = min(length_of(view.look.line_width, "px") or _LINE * corridor, *picture.size)
        end = 2 * width if corridor > 2 else width
        _paint(picture, [(line, width), (line[:1], end), (line[-1:], end)], colour)
    picture.info = {}  # Its notes, and any place where it was taken, belong to the original.
    picture.save(file := io.BytesIO(), kind, **_SETTINGS)
    return [file.getvalue()]


def _paint(
    picture: Image.Image, lines: list[tuple[list[Point], float]], colour: str, cover: int = 255
) -> None:
    """Paint lines of some widths with round ends, which are dots if they have one point."""
    over = _OVERSAMPLING if picture.width * picture.height <= _PIXELS_TO_SMOOTH else 1
    zoom = over * picture.width / picture.info["full_size"][0]
    mask = Image.new("L", (picture.width * over, picture.height * over))
    pen = ImageDraw.Draw(mask)
    for line, width in lines:
        stroke = max(over, round(width * zoom))
        points = [((x + 0.5) * zoom - 0.5, (y + 0.5) * zoom - 0.5) for x, y in line]
        pen.line(points, cover, stroke)
        for point in points:
            pen.circle(point, (stroke - 1) / 2, cover)
    picture.paste(colour, mask=mask.reduce(over))
