"""A picture on a PDF page."""

import io
from typing import Any

from ...errors import TooLargeError, needing_extra, option
from ..lettering import check_caption, load_font
from ..view import View
from . import sheet_of
from .geometry import UNIT, Art, Lines, Patches, Picture, Point, Shape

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
    for shape in picture.shapes:
        _draw(canvas, shape, picture.colours[shape.role])
    canvas.scale(1, -1)  # Or they would stand on their heads.
    for art in picture.art:
        _draw_art(canvas, art)
    for text in picture.texts:
        check_caption(text.words, is_set_by_us=True)
        font = load_font()
        canvas.setFillColor(picture.colours["ink"])
        canvas.setFont(font.fontName, text.size)
        start = text.x - text.align * font.stringWidth(text.words, text.size)
        canvas.drawString(start, -text.y, text.words)
    for (x, y), inset in picture.insets.items():
        place(canvas, inset, x - inset.left, inset.top - y, 1)
    canvas.restoreState()


def _draw(canvas: Canvas, shape: Shape, colour: str) -> None:
    if isinstance(shape, Patches):
        # As one path, or a viewer would show seams between them.
        if moves := " h\n".join(map(_through, shape.polygons)):
            canvas.setFillColor(colour)
            canvas.addLiteral(moves + " f")
    elif moves := "\n".join(map(_through, shape.polylines())):
        canvas.setStrokeColor(colour)
        canvas.setLineWidth(shape.width)
        canvas.setLineCap(0 if isinstance(shape, Lines) and not shape.round else 1)
        canvas.addLiteral(moves + " S")


def _through(points: list[Point]) -> str:
    return ("%s %s m" + " %s %s l" * (len(points) - 1)) % sum(points, ())


def _draw_art(canvas: Canvas, art: Art) -> None:
    """Draw it through a form, so that a book encodes and holds each piece once."""
    clip, box = art
    if not canvas.hasForm(clip.name):
        canvas.beginForm(clip.name, 0, 0, 1, 1)
        source = io.BytesIO(clip.file) if clip.kind == "jpeg" else clip.image  # A PDF holds no PNG.
        canvas.drawImage(ImageReader(source), 0, 0, 1, 1, mask="auto")
        canvas.endForm()
    canvas.saveState()
    canvas.transform(box.width, 0, 0, box.height, box.left, -box.bottom)
    canvas.doForm(clip.name)
    canvas.restoreState()


def write(view: View) -> list[bytes]:
    picture = sheet_of(view, "pt")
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
    place(canvas, picture, 0, height, zoom)
    canvas.save()
    return [output.getvalue()]
