"""PDF: a picture on a page of its own, or the pages of a book."""

import io
from collections.abc import Iterable
from functools import cache, partial
from typing import Any

from ...errors import TooLargeError, needing_extra, option
from ..lettering import check_caption, check_letters, load_font
from ..view import View
from . import sheet_of
from .geometry import UNIT, Art, Box, Element, Inset, Lines, Patches, Plate, Point, Shape, Text

with needing_extra("pictures", "writing a PDF"):
    from reportlab import rl_config
    from reportlab.lib.colors import HexColor
    from reportlab.lib.utils import ImageReader
    from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFInfo
    from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0  # Streams as text are a quarter larger, and slow to write.

_LONGEST_PAGE = 14_400  # Points; viewers open nothing larger.
_BOLDNESS = 0.06  # The width of a stroke round each letter, as a share of its size.
_parsed = cache(HexColor)  # Each label asks for its colour.


def write(view: View) -> list[bytes]:
    picture = sheet_of(view, "pt")
    zoom = picture.cell_size / UNIT
    width, height = picture.width * zoom, picture.height * zoom
    if max(width, height) > _LONGEST_PAGE:
        cell_size = view.look.cell_size or picture.cell_size
        raise TooLargeError(
            f"a page of {width:,.0f}×{height:,.0f} points is over the limit of {_LONGEST_PAGE:,} "
            f"a side: use a {option('cell_size')} under {cell_size}, or write SVG"
        )
    for part in (picture, *(inset.picture for inset in picture.insets)):
        for text in part.texts:  # With no choice of font, the remedy is not a book's.
            check_caption(text.words, is_set_by_us=True)
    paper = [Plate(Box(0, 0, width, height), picture.colours["paper"])] * (not picture.is_clear)
    maze = Inset(picture, picture.left * zoom, picture.top * zoom, zoom)
    canvas = document(" ".join((view.look.caption or "Maze").split()))
    draw_page(canvas, (width, height), [*paper, maze])
    return [canvas.getpdfdata()]  # type: ignore[no-untyped-call]


def document(title: str, author: str = "", font: str | None = None) -> Canvas:
    # Without a first font of ours, every page would name Helvetica, which is not embedded.
    settings: dict[str, Any] = {"initialFontName": load_font(font).fontName}
    canvas = Canvas(io.BytesIO(), invariant=True, pageCompression=1, **settings)
    canvas.setCreator("amazing")
    canvas.setTitle(title)
    canvas.setAuthor(author)
    canvas.setSubject("")
    return canvas


class _NoInfo(PDFInfo):
    def format(self, document: Any) -> Any:
        return PDFDictionary({}).format(document)


def prepare_for_a_shop(canvas: Any) -> None:
    """Leave out the metadata, and name greys as such, or a press may mix them from colours."""
    canvas._doc.info = _NoInfo()
    canvas.setFillColor = lambda grey: canvas.setFillGray(grey.red)
    canvas.setStrokeColor = lambda grey: canvas.setStrokeGray(grey.red)


def draw_page(canvas: Canvas, size: Point, elements: Iterable[Element]) -> None:
    canvas.setPageSize(size)
    canvas.translate(0, size[1])
    for element in elements:
        _place(canvas, element)
    canvas.showPage()


def _place(canvas: Canvas, element: Element | Art) -> None:
    """An element is measured downward, and the canvas upward."""
    canvas.saveState()
    if isinstance(element, Plate):
        box, colour, radius = element
        canvas.setFillColor(_parsed(colour))
        draw = partial(canvas.roundRect, radius=radius) if radius else canvas.rect
        draw(box.left, -box.bottom, box.width, box.height, stroke=0, fill=1)
    elif isinstance(element, Art):
        _draw_art(canvas, element)
    else:
        canvas.translate(element.x, -element.y)
        if element.turned:
            canvas.rotate(-90)
        if isinstance(element, Text):
            _draw_text(canvas, element)
        else:
            _draw_inset(canvas, element)
    canvas.restoreState()


def _draw_text(canvas: Canvas, text: Text) -> None:
    check_letters(text.words, text.font)
    font, size = load_font(text.font), text.size
    left = -text.align * (width := font.stringWidth(text.words, size))
    canvas.setFillColor(_parsed(text.colour))
    canvas.setFont(font.fontName, size)
    if text.bold:
        canvas.setStrokeColor(_parsed(text.colour))
        canvas.setLineWidth(size * _BOLDNESS)
        canvas.setLineJoin(1)
    canvas.drawString(left, 0, text.words, mode=2 if text.bold else None)  # Filled and stroked.
    if text.link:
        canvas.linkRect("", text.link, (left, -0.3 * size, left + width, size), relative=1)


def _draw_inset(canvas: Canvas, inset: Inset) -> None:
    picture = inset.picture
    canvas.scale(inset.zoom, -inset.zoom)
    for shape in picture.shapes:
        _draw(canvas, shape, picture.colours[shape.role])
    canvas.scale(1, -1)  # Or the rest would stand on its head.
    for art in picture.art:
        _place(canvas, art)
    for text in picture.texts:
        _place(canvas, text._replace(colour=picture.colours["ink"]))
    for each in picture.insets:
        _place(canvas, each)


def _draw(canvas: Canvas, shape: Shape, colour: str) -> None:
    if isinstance(shape, Patches):
        # As one path, or a viewer would show seams between them.
        if moves := " h\n".join(map(_through, shape.polygons)):
            canvas.setFillColor(_parsed(colour))
            canvas.addLiteral(moves + " f")
    elif moves := "\n".join(map(_through, shape.polylines())):
        canvas.setStrokeColor(_parsed(colour))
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
    canvas.transform(box.width, 0, 0, box.height, box.left, -box.bottom)
    canvas.doForm(clip.name)
