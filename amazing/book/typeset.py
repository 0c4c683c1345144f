"""One page: words, panels and mazes, each at its place."""

from math import inf
from typing import Any, NamedTuple

from ..draw.lettering import LEADING, fitted, width_of, wrapped
from ..draw.look import length_of
from ..draw.palette import colours_of
from ..draw.picture import LINE_WIDTHS, picture_of
from ..draw.picture.geometry import UNIT, Art, Box, Picture
from ..draw.view import Highlights
from ..errors import OptionError, option
from . import shop
from .pagination import SMALLEST_TYPE, Area, cell_for_labels, cell_in, text_area
from .volume import Book, Puzzle

GREY = "#555555"

_WIDEST_WALL = 2.4
_FINE_CELL = 10_000  # A nominal cell size, of which any line width is nearly a whole number.


class Phrase(NamedTuple):
    """A line whose share `align` is to the left of `x`. `link` names a bookmark."""

    text: str
    x: float
    baseline: float
    size: float
    colour: str
    font: str | None = None
    align: float = 0
    link: str = ""
    # Only the outer cover, which is always a PDF, has words that are bold or run downwards.
    bold: bool = False
    turned: bool = False


class Plate(NamedTuple):
    area: Area
    colour: str
    radius: float = 0


class Illustration(NamedTuple):
    """A picture that fills a box. One that is turned has its top at the box's right."""

    picture: Picture
    box: Area
    zoom: float
    turned: bool


class Page:
    def __init__(self, book: Book, number: int, is_cover: bool = False) -> None:
        self.book, self.number, self.area = book, number, text_area(book, number)
        self.font, self.is_grey = book.design.font, book.design.print
        self.is_for_a_press = self.is_grey or is_cover
        self.marks: list[Phrase | Plate | Illustration] = []
        self.bookmarks: list[tuple[str, str, int]] = []  # A title, a name and a level.
        ink = colours_of(book.design.look._replace(background="white"), "walls")["ink"]
        self.ink = shop.grey_of("ink", ink) if self.is_grey else ink

    def width_of(self, text: str, size: float) -> float:
        return width_of(text, size, self.font)

    def write(
        self, text: str, x: float, baseline: float, size: float, width: float = inf, **style: Any
    ) -> float:
        """Set one line, smaller or cut short if it must be to fit a width, and return its own."""
        if self.width_of(text, size) > width:
            size = max(width / self.width_of(text, 1) - 0.1, SMALLEST_TYPE)
        if self.width_of(text, size) > width:
            text = wrapped(text, size, width - size, self.font)[0] + "..."
        style = {"colour": self.ink, "font": self.font} | style
        self.marks += [Phrase(text, x, baseline, size, **style)] * bool(text)
        return self.width_of(text, size)

    def fill(
        self, text: str, box: Area, size: float, sink: float = 0, align: float = 0.5, **style: Any
    ) -> float:
        """Set a text as large as fits, and return where it ends.

        The share `sink` of the spare height is above it.
        """
        size, lines = fitted(text, size, box.width, box.height, self.font)
        if size < SMALLEST_TYPE:
            size, lines = SMALLEST_TYPE, wrapped(text, SMALLEST_TYPE, box.width, self.font)
            if (len(lines) - 1) * size * LEADING > box.height:
                remedy = f"shorten it, or use larger {option('paper')}"
                raise OptionError(f"{text[:30] + '...'!r} is too long for its place: {remedy}")
        height = len(lines) * size * LEADING
        x, top = box.left + align * box.width, box.top + sink * (box.height - height)
        for at, line in enumerate(lines):
            self.write(line, x, top + size * (1 + at * LEADING), size, align=align, **style)
        return top + height

    def rule(self, left: float, right: float, y: float) -> None:
        width = shop.THINNEST_LINE
        self.marks.append(Plate(Area(left, y - width / 2, right - left, width), GREY))

    def draw(self, puzzle: Puzzle, room: Area) -> None:
        self.marks.append(self.drawing(puzzle, room))

    def drawing(self, puzzle: Puzzle, room: Area, turned: bool = False) -> Illustration:
        """Draw a maze as large as fits in the middle of a room."""
        picture = self._picture(puzzle, cell_in(room, puzzle.size, turned))
        size = picture.width, picture.height
        zoom = cell_in(room, size, turned) / UNIT  # Heavy walls may have moved the clip art.
        if self.is_grey:
            is_woven_answer = puzzle.is_solved and bool(puzzle.model.tiling.crossings)
            picture = shop.in_greys(picture, zoom, is_woven_answer)
        if self.is_for_a_press:
            picture = shop.for_a_press(picture, zoom)
        if turned:
            picture, size = picture._replace(art=list(map(_turned_back, picture.art))), size[::-1]
        width, height = (side * zoom for side in size)
        box = Area(room.middle - width / 2, room.top + (room.height - height) / 2, width, height)
        return Illustration(picture, box, zoom, turned)

    def _picture(self, puzzle: Puzzle, cell: float) -> Picture:
        model, style = puzzle.model, puzzle.style
        if self.is_for_a_press and cell < cell_for_labels(puzzle):
            model = model.copy()
            model.labels = {}  # It is an ornament, since such a puzzle is refused.
        usual = min(LINE_WIDTHS[style] * cell / UNIT, _WIDEST_WALL if style == "walls" else inf)
        least = (shop.THINNEST_LINE + shop.SAFELY) * self.is_for_a_press
        share = min(max(length_of(puzzle.look.line_width, "pt") or usual, least) / cell, 0.5)
        look = puzzle.look._replace(
            style=style, cell_size=_FINE_CELL, line_width=share * _FINE_CELL, background="white"
        )
        highlights = Highlights(puzzle.path if puzzle.is_solved else None)
        return picture_of(model, highlights, look, self.font)


def _turned_back(art: Art) -> Art:
    """Keep clip art upright on the page while its maze is turned, and within its own box."""
    box = art.box
    share = min(box.width, box.height) / max(box.width, box.height)
    upright = Box.at(box.middle, box.height * share, box.width * share)
    return art._replace(clip=art.clip.anticlockwise, box=upright)
