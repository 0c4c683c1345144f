"""One page: words, lines and mazes, each at its place."""

from collections.abc import Iterable
from functools import lru_cache
from math import cos, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from ..draw.highlights import Highlights
from ..draw.lettering import LEADING, fitted, width_of
from ..draw.look import Look, length_of
from ..draw.palette import colours_of
from ..draw.picture import LINE_WIDTHS, Picture, geometry, picture_of, size_of, style_of
from ..draw.picture.geometry import UNIT, Lines, Point, Shape, Strokes
from .pagination import cell_in
from .paper import Box
from .shop import THINNEST_LINE, grey_of
from .volume import Book, Puzzle

GREY = "#555555"
MOST_STARS = 5


class Words(NamedTuple):
    """A line whose share `align` is to the left of `x`. `link` names a bookmark."""

    text: str
    x: float
    baseline: float
    size: float
    align: float
    colour: str
    link: str


class Outline(NamedTuple):
    """A rule between two points, or a closed figure through more."""

    points: list[Point]
    colour: str
    filled: bool = False
    width: float = THINNEST_LINE


class Drawing(NamedTuple):
    """A picture that fills a box. One that is turned has its top at the box's right."""

    picture: Picture
    box: Box
    turned: bool

    @property
    def zoom(self) -> float:
        return (self.box.height if self.turned else self.box.width) / self.picture.width


class Bookmark(NamedTuple):
    name: str
    title: str
    level: int


class Page:
    def __init__(self, book: Book, number: int) -> None:
        self.book, self.number, self.area = book, number, book.text_area(number)
        self.marks: list[Words | Outline | Drawing] = []
        self.bookmarks: list[Bookmark] = []
        ink = colours_of(book.look._replace(background="white"), "walls")["ink"]
        self.ink = grey_of("ink", ink) if book.print else ink

    def bookmark(self, name: str, title: str = "", level: int = 0) -> None:
        self.bookmarks.append(Bookmark(name, title or name, level))

    def width_of(self, text: str, size: float) -> float:
        return width_of(text, size, self.book.font)

    def write(
        self, text: str, x: float, baseline: float, size: float,
        align: float = 0, colour: str = "", link: str = "",
    ) -> float:  # fmt: skip
        """Set one line, and return its width."""
        if text:
            self.marks.append(Words(text, x, baseline, size, align, colour or self.ink, link))
        return self.width_of(text, size)

    def fill(
        self, text: str, box: Box, size: float, align: float = 0, sink: float = 0, colour: str = ""
    ) -> Box:
        """Set a text as large as fits, with the share `sink` of the spare height above it.

        Return the part of the box that it takes.
        """
        size, lines = fitted(text, size, box.width, box.height, self.book.font)
        height = len(lines) * size * LEADING
        taken = Box(box.left, box.top + sink * (box.height - height), box.width, height)
        self.write_lines(lines, taken, size, align, colour)
        return taken

    def write_lines(
        self, lines: Iterable[str], box: Box, size: float, align: float = 0, colour: str = ""
    ) -> None:
        for at, line in enumerate(lines):
            baseline = box.top + size * (1 + at * LEADING)
            self.write(line, box.left + align * box.width, baseline, size, align, colour)

    def rule(self, left: float, right: float, y: float) -> None:
        self.marks.append(Outline([(left, y), (right, y)], GREY))

    def stars(self, earned: int, right: float, baseline: float, size: float) -> None:
        radius, y = size * 0.43, baseline - size * 0.35
        for star in range(MOST_STARS):
            x = right - (MOST_STARS - star - 0.5) * size
            tips = ((tip * pi / 5, radius * (0.48 if tip % 2 else 1)) for tip in range(10))
            points = [(x + reach * sin(angle), y - reach * cos(angle)) for angle, reach in tips]
            self.marks.append(Outline(points, self.ink, filled=star < earned))


if TYPE_CHECKING:
    from ..draw.picture.clipart import ClipArt

_WIDEST_WALL = 2.4
_GREY_ANSWER, _WIDEST_ANSWER = 5, 0.6 * UNIT
_FINE_CELL = 10_000  # A nominal cell size, of which any line width is nearly a whole number.
_THINNEST = THINNEST_LINE + 0.01  # Which no rounding takes below the limit.


def drawing_of(
    book: Book, puzzle: Puzzle, look: Look, room: Box, solved: bool = False, turned: bool = False
) -> Drawing:
    """Draw a maze as large as fits in the middle of a room."""
    way = -1 if turned else 1
    cell = cell_in(room, *size_of(puzzle.model, look._replace(line_width=None))[::way])
    picture = _picture(book, puzzle, look, cell, solved)
    sides = (picture.width, picture.height)[::way]
    zoom = cell_in(room, *sides) / UNIT  # Heavy walls may have moved the clip art a little.
    if book.print:
        picture = _for_a_press(picture, zoom, solved and bool(puzzle.model.tiling.crossings))
    if turned:
        picture = picture._replace(art=[_turned_back(art) for art in picture.art])
    width, height = (side * zoom for side in sides)
    box = Box(room.middle - width / 2, room.top + (room.height - height) / 2, width, height)
    return Drawing(picture, box, turned)


def _picture(book: Book, puzzle: Puzzle, look: Look, cell: float, solved: bool) -> Picture:
    style = style_of(puzzle.model, look)
    usual = LINE_WIDTHS[style] * cell / UNIT
    usual = min(usual, _WIDEST_WALL) if style == "walls" else usual
    width = length_of(look.line_width, "pt") or usual
    share = min(max(width, _THINNEST * book.print) / cell, 0.5)
    look = look._replace(
        style=style, cell_size=_FINE_CELL, line_width=share * _FINE_CELL, background="white"
    )
    highlights = Highlights(puzzle.path if solved else None)
    return picture_of(puzzle.model, highlights, look, font=book.font, greys=book.print)


def _for_a_press(picture: Picture, zoom: float, is_woven_answer: bool) -> Picture:
    """Take out the colours and the thin lines. An answer makes up for its colour in breadth."""
    greys = {role: grey_of(role, colour) for role, colour in picture.colours.items()}
    least = {"path": min(_GREY_ANSWER / zoom, _WIDEST_ANSWER)}
    if is_woven_answer:  # A broader one would run onto the bridges, so it is the darker instead.
        least = {}
        if picture.style == "walls":
            greys |= {"ink": greys["path"], "path": greys["ink"]}

    def widened(shape: Shape) -> Shape:
        if not isinstance(shape, Lines | Strokes):
            return shape
        return shape._replace(width=max(shape.width, _THINNEST / zoom, least.get(shape.role, 0)))

    shapes, holes = (list(map(widened, each)) for each in (picture.shapes, picture.holes))
    return picture._replace(colours=greys, shapes=shapes, holes=holes)


def _turned_back(art: geometry.Art) -> geometry.Art:
    """Keep clip art upright on the page while its maze is turned, and within its own box."""
    box = art.box
    share = min(box.width, box.height) / max(box.width, box.height)
    upright = geometry.Box.at(box.middle, box.height * share, box.width * share)
    return art._replace(clip=_anticlockwise(art.clip), box=upright)


@lru_cache(maxsize=4)
def _anticlockwise(clip: "ClipArt") -> "ClipArt":
    return type(clip)(clip.image.rotate(90, expand=True), clip.kind == "jpeg")
