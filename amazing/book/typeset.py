"""One page: words, panels and mazes, each at its place from the top left corner."""

from collections.abc import Iterator
from math import inf
from typing import Any

from ..draw.lettering import LEADING, fitted, width_of, wrapped
from ..draw.look import length_of
from ..draw.picture import LINE_WIDTHS, picture_of
from ..draw.picture.geometry import UNIT, Art, Box, Element, Inset, Plate, Text
from ..draw.view import Highlights
from ..errors import OptionError, option
from . import shop
from .design import SMALLEST_TYPE
from .fitting import Fit, text_area
from .volume import Book

GREY = "#555555"
_WIDEST_WALL = 2.4


class Page:
    """Its mazes are drawn only when it is printed, so a draft of it costs little."""

    def __init__(self, book: Book, number: int) -> None:
        self.book, self.number, self.area = book, number, text_area(book, number)
        self.font, self.is_for_a_press = book.design.font, book.design.print
        self.ink = (not book.design.print and book.design.look.line_color) or "#000000"
        self.marks: list[Text | Plate | Fit] = []
        self.bookmarks: list[tuple[str, str, int]] = []  # A title, a name and a level.

    def write(
        self, text: str, x: float, baseline: float, size: float, width: float = inf, **style: Any
    ) -> float:
        """Set one line, smaller or cut short if it must be to fit a width, and return its own."""
        if width_of(text, size, self.font) > width:
            size = max(width / width_of(text, 1, self.font) - 0.1, SMALLEST_TYPE)
        if width_of(text, size, self.font) > width:
            text = wrapped(text, size, width - size, self.font)[0] + "..."
        style = {"colour": self.ink, "font": self.font} | style
        style |= {"link": ""} if self.is_for_a_press else {}
        self.marks += [Text(text, x, baseline, size, **style)] * bool(text)
        return width_of(text, size, self.font)

    def fill(
        self, text: str, box: Box, size: float, sink: float = 0, align: float = 0.5, **style: Any
    ) -> float:
        """Set a text as large as fits, below the share `sink` of the spare room. Return its end."""
        size = max(fitted(text, size, box.width, box.height, self.font), SMALLEST_TYPE)
        lines = wrapped(text, size, box.width, self.font)
        if (height := len(lines) * size * LEADING) > box.height + size * LEADING:
            remedy = f"shorten it, or use larger {option('paper')}"
            raise OptionError(f"{text[:30] + '...'!r} is too long for its place: {remedy}")
        x, top = box.left + align * box.width, box.top + sink * (box.height - height)
        for at, line in enumerate(lines):
            self.write(line, x, top + size * (1 + at * LEADING), size, align=align, **style)
        return top + height

    def rule(self, left: float, right: float, y: float) -> None:
        self.marks.append(Plate(Box(left, y, right, y + shop.THINNEST_LINE), GREY))

    def drawn(self) -> Iterator[Element]:
        return (self._drawn(each) if isinstance(each, Fit) else each for each in self.marks)

    def _drawn(self, fit: Fit) -> Inset:
        puzzle, model, look, cell = fit.puzzle, fit.puzzle.model, fit.puzzle.look, fit.cell
        if self.is_for_a_press and cell < puzzle.cell_for_labels:
            model = model.copy()
            model.labels = {}  # It is an ornament, since such a puzzle is refused.
        usual = LINE_WIDTHS[look.style or ""] * cell / UNIT
        usual = min(usual, _WIDEST_WALL) if look.style == "walls" else usual
        width = min(length_of(look.line_width, "pt") or usual, cell / 2)
        look = look._replace(cell_size=cell, line_width=width, background="white")
        highlights = Highlights(puzzle.path if puzzle.is_solved else None)
        picture, box, zoom = picture_of(model, highlights, look), fit.box, cell / UNIT
        picture = picture._replace(texts=[each._replace(font=self.font) for each in picture.texts])
        if self.book.design.print:
            picture = shop.in_greys(picture, fit)
        if self.is_for_a_press:
            picture = shop.for_a_press(picture, zoom)
        left, top = picture.left * zoom, picture.top * zoom
        if not fit.turned:
            return Inset(picture, box.left + left, box.top + top, zoom)
        picture = picture._replace(art=list(map(_turned_back, picture.art)))
        return Inset(picture, box.right - top, box.top + left, zoom, turned=True)


def _turned_back(art: Art) -> Art:
    """Keep clip art upright on the page while its maze is turned, and within its own box."""
    clip, box = art
    share = min(box.width, box.height) / max(box.width, box.height)
    return Art(clip.anticlockwise, Box.at(box.middle, box.height * share, box.width * share))
