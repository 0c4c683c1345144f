"""A puzzle book as PDF."""

import io
import string
from collections.abc import Iterable
from typing import Any, Final

from ..draw.lettering import check_letters, load_font
from ..draw.picture import pdf
from .pages import pages_of
from .pagination import advise, leaves_of
from .typeset import Illustration, Outline, Page, Phrase
from .volume import Book

_OWN_LETTERS = string.ascii_letters + string.digits + ".,"
_BOLDNESS = 0.06
_FILLED_AND_STROKED: Final = 2


def write(book: Book) -> list[bytes]:
    design = book.design
    texts = {
        "title": design.title + _OWN_LETTERS,
        "name": design.author + "".join(puzzle.pupil for puzzle in book.puzzles),
        "chapter's name": "".join(chapter.name for chapter in book.chapters),
        "copyright page": book.notice,
        "caption": "".join({puzzle.caption for puzzle in book.puzzles}),
    }
    for what, text in texts.items():
        check_letters(text, design.font, what)
    printed = pdf_of(book, pages_of(book))
    advise(book, leaves_of(book))
    return [printed]


def pdf_of(book: Book, pages: Iterable[Page]) -> bytes:
    printer = _Printer(book)
    for page in pages:
        printer.add(page)
    return printer.finished()


class _Printer:
    def __init__(self, book: Book) -> None:
        self.design, self.output, self.font = book.design, io.BytesIO(), load_font(book.design.font)
        self.canvas = pdf.new_canvas(self.output, book.paper, self.font)
        self.paper = book.paper  # Of the page in hand.
        if self.design.print:
            _prepare_for_a_shop(self.canvas)
        else:
            self.canvas.setTitle(self.design.title or "Mazes")
            self.canvas.setAuthor(self.design.author)

    def add(self, page: Page) -> None:
        self.paper = page.book.paper
        self.canvas.setPageSize(self.paper)
        for mark in page.marks:
            if isinstance(mark, Phrase):
                self._words(mark)
            elif isinstance(mark, Outline):
                self._outline(mark)
            else:
                self._drawing(mark)
        for name, title, level in () if self.design.print else page.bookmarks:
            self.canvas.bookmarkPage(name)
            self.canvas.addOutlineEntry(title, name, level)
            self.canvas.showOutline()
        self.canvas.showPage()

    def finished(self) -> bytes:
        self.canvas.save()
        return self.output.getvalue()

    def _up(self, y: float) -> float:
        """A PDF is measured from the foot of the page."""
        return self.paper[1] - y

    def _words(self, words: Phrase) -> None:
        width, size = self.font.stringWidth(words.text, words.size), words.size
        x, y = words.x - words.align * width, self._up(words.baseline)
        self.canvas.saveState()
        if words.turned:  # About the point that it is aligned to.
            self.canvas.transform(0, -1, 1, 0, words.x - y, y + words.x)
        if words.bold:
            self.canvas.setStrokeColor(words.colour)
            self.canvas.setLineWidth(size * _BOLDNESS)
            self.canvas.setLineJoin(1)
        self.canvas.setFillColor(words.colour)
        self.canvas.setFont(self.font.fontName, size)
        self.canvas.drawString(x, y, words.text, mode=_FILLED_AND_STROKED if words.bold else None)
        self.canvas.restoreState()
        if words.link and not self.design.print:
            self.canvas.linkRect("", words.link, (x, y - 0.3 * size, x + width, y + size))

    def _outline(self, outline: Outline) -> None:
        path = self.canvas.beginPath()
        for at, (x, y) in enumerate(outline.points):
            (path.lineTo if at else path.moveTo)(x, self._up(y))
        if len(outline.points) > 2:
            path.close()
        self.canvas.setStrokeColor(outline.colour)
        self.canvas.setFillColor(outline.colour)
        self.canvas.setLineWidth(outline.width)
        self.canvas.setLineJoin(1)
        self.canvas.drawPath(path, stroke=1, fill=int(outline.filled))

    def _drawing(self, drawing: Illustration) -> None:
        box = drawing.box
        self.canvas.saveState()
        self.canvas.translate(box.right if drawing.turned else box.left, self._up(box.top))
        self.canvas.rotate(-90 * drawing.turned)
        pdf.place(self.canvas, drawing.picture, 0, 0, drawing.zoom)
        self.canvas.restoreState()


def _prepare_for_a_shop(canvas: Any) -> None:
    """Leave out the metadata, and name greys as such, or a press may mix them from colours."""
    from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFInfo

    class NoInfo(PDFInfo):
        def format(self, document: Any) -> Any:
            return PDFDictionary({}).format(document)

    canvas._doc.info = NoInfo()
    canvas.setFillColor = lambda grey: canvas.setFillGray(int(grey[1:3], 16) / 255)
    canvas.setStrokeColor = lambda grey: canvas.setStrokeGray(int(grey[1:3], 16) / 255)
