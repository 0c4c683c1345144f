"""A puzzle book as PDF."""

import io
from collections.abc import Iterable
from typing import Any

from ..draw.lettering import check_letters, load_font
from ..draw.picture import pdf
from .pages import pages_of
from .pagination import advise
from .typeset import Page, Phrase, Plate
from .volume import Book

_BOLDNESS = 0.06
_FILLED_AND_STROKED = 2


def write(book: Book) -> list[bytes]:
    printed = pdf_of(book, pages_of(book))
    advise(book)
    return [printed]


def pdf_of(book: Book, pages: Iterable[Page]) -> bytes:
    design, output = book.design, io.BytesIO()
    canvas = pdf.new_canvas(output, book.paper, load_font(design.font))
    canvas.setTitle(design.title or "Mazes")
    canvas.setAuthor(design.author)
    if design.print:
        _prepare_for_a_shop(canvas)
    for page in pages:
        _draw(canvas, page)
        for bookmark in () if design.print else page.bookmarks:
            canvas.bookmarkPage(bookmark[1])
            canvas.addOutlineEntry(*bookmark)
            canvas.showOutline()
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _draw(canvas: Any, page: Page) -> None:
    canvas.setPageSize(page.book.paper)
    top = page.book.paper[1]  # A PDF is measured from the foot of the page.
    for mark in page.marks:
        canvas.saveState()
        if isinstance(mark, Phrase):
            canvas.translate(mark.x, top - mark.baseline)
            _words(canvas, mark, may_link=not page.book.design.print)
        elif isinstance(mark, Plate):
            area = mark.area
            canvas.setFillColor(mark.colour)
            canvas.roundRect(area.left, top - area.bottom, *area[2:], mark.radius, stroke=0, fill=1)
        else:
            canvas.translate(mark.box.right if mark.turned else mark.box.left, top - mark.box.top)
            canvas.rotate(-90 * mark.turned)
            pdf.place(canvas, mark.picture, 0, 0, mark.zoom)
        canvas.restoreState()


def _words(canvas: Any, words: Phrase, may_link: bool) -> None:
    check_letters(words.text, words.font, "text")
    font, size = load_font(words.font), words.size
    width = font.stringWidth(words.text, size)
    left = -words.align * width
    canvas.rotate(-90 * words.turned)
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
