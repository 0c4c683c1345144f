"""A picture on a PDF page."""

import io
from collections.abc import Iterator
from math import cos, sin, tan
from typing import Any

from ...errors import TooLargeError, needing_extra, option
from ..lettering import check_caption, load_font
from ..view import View
from .geometry import UNIT, Art, Label, Lines, Patches, Picture, Point, Strokes, arc_between
from .panels import pictures_of

with needing_extra("pictures", "writing a PDF"):
    from reportlab import rl_config
    from reportlab.lib.utils import ImageReader
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0  # Streams as text are a quarter larger, and slow to write.

LONGEST_PAGE = 14_400  # Points; viewers open nothing larger.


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
    canvas.transform(zoom, 0, 0, -zoom, left + picture.left * zoom, top - picture.top * zoom)
    for shape in (*picture.holes, *picture.shapes):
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
            canvas.addLiteral(_closed(shape.points) + " f")
    if picture.art or picture.texts:
        _draw_art_and_texts(canvas, picture)
    canvas.restoreState()


def _draw_art_and_texts(canvas: Canvas, picture: Picture) -> None:
    canvas.scale(1, -1)  # Or they would stand on their heads.
    for art in picture.art:
        _draw_art(canvas, art)
    for text in picture.texts:
        if isinstance(text, Label):
            check_caption(text.words, "pdf", True, "label")
        font = load_font(text.font)
        canvas.setFillColor(picture.colours["ink"])
        canvas.setFont(font.fontName, text.size)
        start = text.x - text.align * font.stringWidth(text.words, text.size)
        canvas.drawString(start, -text.y, text.words)


def _draw_art(canvas: Canvas, art: Art) -> None:
    """Draw it through a form, so that a book encodes and holds each piece once."""
    clip, box = art
    if not canvas.hasForm(clip.name):
        canvas.beginForm(clip.name, 0, 0, 1, 1)
        canvas.drawImage(ImageReader(io.BytesIO(clip.file)), 0, 0, 1, 1, mask="auto")
        canvas.endForm()
    canvas.saveState()
    canvas.transform(box.width, 0, 0, box.height, box.left, -box.bottom)
    canvas.doForm(clip.name)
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


def write(view: View) -> list[bytes]:
    picture, *_ = pictures = pictures_of(view, "pt")
    zoom = picture.cell_size / UNIT
    width, height = picture.width * zoom, picture.height * zoom
    if max(width, height) > LONGEST_PAGE:
        cell_size = view.look.cell_size or picture.cell_size
        raise TooLargeError(
            f"a page of {width:,.0f}×{height:,.0f} points is over the limit of {LONGEST_PAGE:,} "
            f"a side: use a {option('cell_size')} under {cell_size}, or write SVG"
        )
    output = io.BytesIO()
    canvas = new_canvas(output, (width, height), load_font())
    canvas.setTitle(" ".join((view.look.caption or "Maze").split()))
    if not picture.is_clear:
        canvas.setFillColor(picture.colours["paper"])
        canvas.rect(0, 0, width, height, stroke=0, fill=1)
    for each in pictures:
        place(canvas, each, 0, height, zoom)
    canvas.save()
    return [output.getvalue()]
