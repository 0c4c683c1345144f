"""A puzzle book as PDF."""

import io
from collections.abc import Sequence
from typing import Any

from ..draw.lettering import check_letters, load_font
from ..draw.picture import pdf
from ..support.progress import track
from .typeset import Page, Phrase, Plate
from .volume import Book

_BOLDNESS, _FILLED_AND_STROKED = 0.06, 2


def write(book: Book, pages: Sequence[Page]) -> list[bytes]:
    design, output = book.design, io.BytesIO()
    canvas = pdf.new_canvas(output, book.paper, load_font(design.font))
    canvas.setTitle(design.title or "Mazes")
    canvas.setAuthor(design.author)
    if design.print:
        _prepare_for_a_shop(canvas)
    for page in track("Drawing the pages", pages, len(pages)):
        _draw(canvas, page)
        for title, name, level in () if design.print else page.bookmarks:
            canvas.bookmarkPage(name)
            canvas.addOutlineEntry(title, name, level)
            canvas.showOutline()
        canvas.showPage()
    canvas.save()
    return [output.getvalue()]


def _draw(canvas: Any, page: Page) -> None:
    canvas.setPageSize(page.book.paper)
    top = page.book.paper[1]  # A PDF is measured from the foot of the page.
    for mark in page.drawn():
        canvas.saveState()
        if isinstance(mark, Plate):
            box, colour, radius = mark
            canvas.setFillColor(colour)
            canvas.roundRect(box.left, top - box.bottom, box.width, box.height, radius, 0, fill=1)
        else:
            canvas.translate(mark.x, top - mark.y)
            canvas.rotate(-90 * mark.turned)
            if isinstance(mark, Phrase):
                _words(canvas, mark, may_link=not page.book.design.print)
            else:
                pdf.place(canvas, mark.picture, 0, 0, mark.zoom)
        canvas.restoreState()


def _words(canvas: Any, words: Phrase, may_link: bool) -> None:
    check_letters(words.text, words.font, "text")
    font, size = load_font(words.font), words.size
    width = font.stringWidth(words.text, size)
    left = -words.align * width
    if words.bold:
        canvas.setStrokeColor(words.colour)
        canvas.setLineWidth(size * _BOLDNESS)
        canvas.setLineJoin(1)
    canvas.setFillColor(words.colour)
    canvas.setFont(font.fontName, size)
    canvas.drawString(left, 0, words.text, mode=_FILLED_AND_STROKED if words.bold else None)
    if words.link and may_link:
        canvas.linkRect("", words.link, (left, -0.3 * size, left + width, size), relative=1)


def _prepare_for_a_shop(canvas: Any) -> None:
    """Leave out the metadata, and name greys as such, or a press may mix them from colours."""
    from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFInfo

    class NoInfo(PDFInfo):
        def format(self, document: Any) -> Any:
            return PDFDictionary({}).format(document)

    canvas._doc.info = NoInfo()
    canvas.setFillColor = lambda grey: canvas.setFillGray(int(grey[1:3], 16) / 255)
    canvas.setStrokeColor = lambda grey: canvas.setStrokeGray(int(grey[1:3], 16) / 255)
