"""The one page model: words, lines and pictures, each at its place."""

from collections.abc import Iterable
from math import cos, pi, sin
from typing import NamedTuple

from ...draw.lettering import LEADING, fitted, width_of
from ...draw.palette import colours_of
from ...draw.picture import Picture
from ...draw.picture.geometry import Point
from ..model import Book
from ..paper import Box
from ..shop import THINNEST_LINE, grey_of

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
