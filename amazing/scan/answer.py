"""Drawing an answer on the picture that the maze was read from."""

import io

import cv2
import numpy as np
from PIL import Image, ImageColor

from ..draw.look import length_of, parse_colour
from ..draw.view import View
from .charts import CellChart, Chart
from .terms import Pixels, Points

_PATH, _RED, _BLUE = "#00b050", "#f03020", "#40a0f0"
_TINT = 0.45
# As shares of a corridor's width.
_LINE, _END, _PATCH = 0.36, 0.36, 0.9
_FRACTION_BITS = 4
_QUALITY = 90


def draw_answer(picture: Pixels, chart: Chart, kind: str, view: View) -> list[bytes]:
    """Return a file of the `kind` that Pillow names, with the path over any tinted cells."""
    canvas, path = picture.copy(), view.highlights.path
    for cells, colour in ((view.highlights.blue, _BLUE), (view.highlights.red, _RED)):
        if cells:
            _tint(canvas, chart.places(cells), _PATCH * chart.width, colour)
    if path:
        width = length_of(view.look.line_width, "px") or max(1, _LINE * chart.width)
        places = chart.places(path)
        if not isinstance(chart, CellChart):
            places = _smoothed(places, chart.width / 2)
        _draw_line(canvas, places, width, parse_colour(view.look.path_color or _PATH))
    file = io.BytesIO()
    Image.fromarray(canvas).save(file, kind, quality=_QUALITY, compress_level=1)
    return [file.getvalue()]


def _tint(canvas: Pixels, places: Points, width: float, colour: str) -> None:
    x, y = np.clip(places.round().astype(int), 0, np.subtract(canvas.shape[1::-1], 1)).T
    bare = np.ones(canvas.shape[:2], np.uint8)
    bare[y, x] = 0
    near = cv2.distanceTransform(bare, cv2.DIST_L2, cv2.DIST_MASK_5) <= width / 2
    canvas[near] = canvas[near] * (1 - _TINT) + np.multiply(ImageColor.getrgb(colour), _TINT)


def _smoothed(places: Points, reach: float) -> Points:
    """Round off the stairs of steps that go only along rows and columns."""
    line = places.astype(np.float32)
    return cv2.blur(line, (1, int(reach) | 1), borderType=cv2.BORDER_REPLICATE)


def _draw_line(canvas: Pixels, places: Points, width: float, colour: str) -> None:
    scale, rgb = 1 << _FRACTION_BITS, ImageColor.getrgb(colour)
    line, width = np.round(places * scale).astype(np.int32), min(width, min(canvas.shape[:2]))
    cv2.polylines(canvas, [line], False, rgb, max(1, round(width)), cv2.LINE_AA, _FRACTION_BITS)
    for end in line[[0, -1]].tolist():
        radius = round(width * _END / _LINE * scale)
        cv2.circle(canvas, end, radius, rgb, cv2.FILLED, cv2.LINE_AA, _FRACTION_BITS)
