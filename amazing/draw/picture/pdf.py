"""A picture on a PDF page, and the font that pages embed."""

import io
import os
from collections.abc import Iterator
from functools import cache
from math import cos, sin, tan
from typing import Any

from ...errors import OptionError, TooLargeError, needing_extra, option
from .. import assets
from ..view import View
from . import Picture, picture_of
from .geometry import UNIT, Lines, Patches, Point, Strokes, arc_between

with needing_extra("pictures", "writing a PDF"):
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas

LONGEST_PAGE = 14_400  # Points; viewers open nothing larger.


@cache
def load_font(path: str | None = None) -> TTFont:
    """Register a TrueType font, by default our own."""
    path = path or assets.path("DejaVuSans.ttf")
    with open(path, "rb") as file:
        try:
            font = TTFont(f"font-{os.path.abspath(path)}", file)
        except Exception as error:  # ReportLab fails in many ways on a file that is no font.
            cause = "not a TrueType font that can be embedded"
            raise OptionError(f"{option('font')} {path}: {cause}") from error
    pdfmetrics.registerFont(font)
    return font


def new_canvas(output: io.BytesIO, size: tuple[float, float], font: TTFont) -> Canvas:
    # Without a first font of ours, every page would name Helvetica, which is not embedded.
    settings: dict[str, Any] = {"initialFontName": font.fontName}
    canvas = Canvas(output, size, invariant=True, pageCompression=1, **settings)
    canvas.setCreator("amazing")
    canvas.setAuthor("")
    canvas.setSubject("")
    return canvas


def place(canvas: Canvas, picture: Picture, left: float, top: float, zoom: float) -> None:
    """Draw a picture with its top left corner at a point of the page."""
    canvas.saveState()
    canvas.transform(zoom, 0, 0, -zoom, left + picture.margin * zoom, top - picture.margin * zoom)
    for shape in picture.shapes:
        colour = picture.colours[shape.role]
        if isinstance(shape, Lines | Strokes):
            if moves := "\n".join(_moves(shape)):
                canvas.setStrokeColor(colour)
                canvas.setLineWidth(shape.width)
                canvas.setLineCap(0 if isinstance(shape, Lines) and not shape.round else 1)
                canvas.addLiteral(moves + " S")
        elif isinstance(shape, Patches):
            # As one path, or a viewer would show seams between them.
            if moves := "\n".join(map(_closed, shape.polygons)):
                canvas.setFillColor(colour)
                canvas.addLiteral(moves + " f")
        else:
            canvas.setFillColor(colour)
            polygon(canvas, shape.points, filled=True)
    canvas.restoreState()


def _moves(shape: Lines | Strokes) -> Iterator[str]:
    if isinstance(shape, Lines):
        yield from (f"{x} {y} m {u} {v} l" for x, y, u, v in shape.runs)
        return
    yield from (f"{x} {y} m {u} {v} l" for (x, y), (u, v) in shape.spans(curved=False))
    for (x, y), (u, v) in shape.spans(curved=True):
        # No arc passes a sixth of a turn, which one Bézier curve follows to within a hair.
        radius, first, sweep = arc_between(shape.middle, (x, y), (u, v))
        reach, last = radius * 4 / 3 * tan(sweep / 4), first + sweep
        near = f"{x - reach * sin(first):.2f} {y + reach * cos(first):.2f}"
        far = f"{u + reach * sin(last):.2f} {v - reach * cos(last):.2f}"
        yield f"{x} {y} m {near} {far} {u} {v} c"


def _closed(points: list[Point]) -> str:
    return " ".join(f"{x} {y} {'l' if at else 'm'}" for at, (x, y) in enumerate(points)) + " h"


def polygon(canvas: Canvas, points: list[tuple[float, float]], filled: bool) -> None:
    path = canvas.beginPath()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    path.close()
    canvas.drawPath(path, stroke=int(not filled), fill=int(filled))


def write(view: View) -> list[bytes]:
    picture = picture_of(view.grid, view.highlights, view.look)
    zoom = picture.cell_size / UNIT
    width, height = picture.width * zoom, picture.height * zoom
    if max(width, height) > LONGEST_PAGE:
        raise TooLargeError(
            f"a page of {width:,.0f}×{height:,.0f} points is over the limit of {LONGEST_PAGE:,} "
            f"a side: use a {option('cell_size')} under {picture.cell_size}, or write SVG"
        )
    output = io.BytesIO()
    canvas = new_canvas(output, (width, height), load_font())
    canvas.setTitle("Maze")
    canvas.setFillColor(picture.colours["paper"])
    canvas.rect(0, 0, width, height, stroke=0, fill=1)
    place(canvas, picture, 0, height, zoom)
    canvas.save()
    return [output.getvalue()]
