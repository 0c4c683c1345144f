"""One page: words, lines and mazes, each at its place."""

from functools import lru_cache
from math import cos, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from ..draw.lettering import LEADING, fitted, width_of, wrapped
from ..draw.look import length_of
from ..draw.palette import colours_of
from ..draw.picture import LINE_WIDTHS, picture_of, size_of, style_of
from ..draw.picture.geometry import UNIT, Art, Box, Lines, Picture, Point, Shape, Strokes
from ..draw.view import Highlights
from ..errors import OptionError, option
from .pagination import SMALLEST_TYPE, cell_for_labels, cell_in
from .paper import INCH, Area
from .volume import MOST_STARS, Book, Puzzle

if TYPE_CHECKING:
    from ..draw.picture.clipart import ClipArt

GREY = "#555555"
THINNEST_LINE = 0.75  # That a shop accepts.

_THINNEST = THINNEST_LINE + 0.01  # Which no rounding takes below the limit.
_WIDEST_WALL = 2.4
_COARSEST_ART = 300  # Pixels an inch, likewise.
_GREY_ANSWER, _WIDEST_ANSWER = 5, 0.6 * UNIT
_FINE_CELL = 10_000  # A nominal cell size, of which any line width is nearly a whole number.
# The darkest and lightest greys of each role, which keep an answer apart from all else.
_GREYS = {"ink": (0, 0.3), "path": (0.5, 0.7), "ground": (0.85, 0.9)}


class Phrase(NamedTuple):
    """A line whose share `align` is to the left of `x`. `link` names a bookmark."""

    text: str
    x: float
    baseline: float
    size: float
    align: float
    colour: str
    link: str = ""
    # Only the outer cover, which is always a PDF, has words that are bold or run downwards.
    bold: bool = False
    turned: bool = False


class Outline(NamedTuple):
    """A rule between two points, or a closed figure through more."""

    points: list[Point]
    colour: str
    filled: bool = False
    width: float = THINNEST_LINE


class Illustration(NamedTuple):
    """A picture that fills a box. One that is turned has its top at the box's right."""

    picture: Picture
    box: Area
    turned: bool

    @property
    def zoom(self) -> float:
        return (self.box.height if self.turned else self.box.width) / self.picture.width


class Bookmark(NamedTuple):
    name: str
    title: str
    level: int


class Page:
    def __init__(self, book: Book, number: int, is_cover: bool = False) -> None:
        self.book, self.number, self.area = book, number, book.text_area(number)
        self.font, self.is_grey = book.design.font, book.design.print
        self.is_for_a_press = self.is_grey or is_cover
        self.marks: list[Phrase | Outline | Illustration] = []
        self.bookmarks: list[Bookmark] = []
        ink = colours_of(book.design.look._replace(background="white"), "walls")["ink"]
        self.ink = _grey_of("ink", ink) if self.is_grey else ink

    def bookmark(self, name: str, title: str = "", level: int = 0) -> None:
        self.bookmarks.append(Bookmark(name, title or name, level))

    def width_of(self, text: str, size: float) -> float:
        return width_of(text, size, self.font)

    def write(
        self, text: str, x: float, baseline: float, size: float,
        align: float = 0, colour: str = "", link: str = "", bold: bool = False,
    ) -> float:  # fmt: skip
        """Set one line, and return its width."""
        if text:
            self.marks.append(
                Phrase(text, x, baseline, size, align, colour or self.ink, link, bold)
            )
        return self.width_of(text, size)

    def squeezed(self, text: str, width: float, size: float) -> tuple[str, float]:
        """Return the size at which a line fits, and the line, cut short if it must be."""
        size = min(max(width / (self.width_of(text, 1) or 1) - 0.1, SMALLEST_TYPE), size)
        if self.width_of(text, size) > width:
            text = wrapped(text, size, width - size, self.font)[0] + "..."
        return text, size

    def fill(
        self, text: str, box: Area, size: float,
        align: float = 0, sink: float = 0, colour: str = "", bold: bool = False,
    ) -> Area:  # fmt: skip
        """Set a text as large as fits, with the share `sink` of the spare height above it.

        Return the part of the box that it takes.
        """
        size, lines = fitted(text, size, box.width, box.height, self.font)
        if size < SMALLEST_TYPE:
            size, lines = SMALLEST_TYPE, wrapped(text, SMALLEST_TYPE, box.width, self.font)
            if (len(lines) - 1) * size * LEADING > box.height:
                remedy = f"shorten it, or use larger {option('paper')}"
                raise OptionError(f"{text[:30] + '...'!r} is too long for its place: {remedy}")
        height = len(lines) * size * LEADING
        taken = Area(box.left, box.top + sink * (box.height - height), box.width, height)
        for at, line in enumerate(lines):
            baseline = taken.top + size * (1 + at * LEADING)
            self.write(line, box.left + align * box.width, baseline, size, align, colour, bold=bold)
        return taken

    def rule(self, left: float, right: float, y: float) -> None:
        self.marks.append(Outline([(left, y), (right, y)], GREY))

    def stars(self, earned: int, right: float, baseline: float, size: float) -> None:
        radius, y = size * 0.43, baseline - size * 0.35
        for star in range(MOST_STARS):
            x = right - (MOST_STARS - star - 0.5) * size
            tips = ((tip * pi / 5, radius * (0.48 if tip % 2 else 1)) for tip in range(10))
            points = [(x + reach * sin(angle), y - reach * cos(angle)) for angle, reach in tips]
            self.marks.append(Outline(points, self.ink, filled=star < earned))

    def draw(self, puzzle: Puzzle, room: Area, solved: bool = False) -> None:
        self.marks.append(self.drawing(puzzle, room, solved))

    def drawing(
        self, puzzle: Puzzle, room: Area, solved: bool, turned: bool = False
    ) -> Illustration:
        """Draw a maze as large as fits in the middle of a room."""
        way = -1 if turned else 1
        cell = cell_in(room, *size_of(puzzle.model, puzzle.look._replace(line_width=None))[::way])
        if self.is_for_a_press and cell < cell_for_labels(puzzle.model):
            puzzle = puzzle._replace(model=puzzle.model.copy())
            puzzle.model.labels = {}  # It is an ornament, since such a puzzle is refused.
        picture = self._picture(puzzle, cell, solved)
        sides = (picture.width, picture.height)[::way]
        zoom = cell_in(room, *sides) / UNIT  # Heavy walls may have moved the clip art a little.
        if self.is_grey:
            picture = _in_greys(picture, zoom, solved and bool(puzzle.model.tiling.crossings))
        if self.is_for_a_press:
            art = [_sharp(each, zoom) for each in picture.art]
            least = (SMALLEST_TYPE + 0.01) / zoom
            texts = [each._replace(size=max(each.size, least)) for each in picture.texts]
            picture = _widened(picture, _THINNEST / zoom)._replace(art=art, texts=texts)
        if turned:
            picture = picture._replace(art=[_turned_back(art) for art in picture.art])
        width, height = (side * zoom for side in sides)
        box = Area(room.middle - width / 2, room.top + (room.height - height) / 2, width, height)
        return Illustration(picture, box, turned)

    def _picture(self, puzzle: Puzzle, cell: float, solved: bool) -> Picture:
        style = style_of(puzzle.model, puzzle.look)
        usual = LINE_WIDTHS[style] * cell / UNIT
        usual = min(usual, _WIDEST_WALL) if style == "walls" else usual
        width = length_of(puzzle.look.line_width, "pt") or usual
        share = min(max(width, _THINNEST * self.is_for_a_press) / cell, 0.5)
        look = puzzle.look._replace(
            style=style, cell_size=_FINE_CELL, line_width=share * _FINE_CELL, background="white"
        )
        highlights = Highlights(puzzle.path if solved else None)
        return picture_of(puzzle.model, highlights, look, self.font)


def _sharp(art: Art, zoom: float) -> Art:
    """Draw clip art no larger than its pixels allow, and refuse it if that would halve it."""
    clip, box = art
    pixels_an_inch = clip.image.width / (box.width * zoom / INCH)
    if (share := min(pixels_an_inch / (_COARSEST_ART + 0.1), 1)) < 0.5:
        cause = f"the clip art would print at {int(pixels_an_inch)} pixels an inch"
        remedy = f"use an emoji, or a picture {int(clip.image.width / share) + 1} pixels wide"
        raise OptionError(f"{cause}, where a shop asks for {_COARSEST_ART}: {remedy}")
    return Art(clip.opaque, Box.at(box.middle, box.width * share, box.height * share))


def _in_greys(picture: Picture, zoom: float, is_woven_answer: bool) -> Picture:
    """An answer makes up for its colour in breadth."""
    greys = {role: _grey_of(role, colour) for role, colour in picture.colours.items()}
    if not is_woven_answer:
        picture = _widened(picture, min(_GREY_ANSWER / zoom, _WIDEST_ANSWER), "path")
    elif picture.style == "walls":  # A broader one would run onto the bridges, so it is the darker.
        greys |= {"ink": greys["path"], "path": greys["ink"]}
    art = [each._replace(clip=each.clip.grey) for each in picture.art]
    return picture._replace(colours=greys, art=art)


def _widened(picture: Picture, least: float, role: str | None = None) -> Picture:
    def widened(shape: Shape) -> Shape:
        if isinstance(shape, Lines | Strokes) and role in (None, shape.role):
            return shape._replace(width=max(shape.width, least))
        return shape

    return picture._replace(shapes=list(map(widened, picture.shapes)))


def _grey_of(role: str, colour: str) -> str:
    """Return the grey that is as bright as a colour, or the nearest that suits its role."""
    red, green, blue = bytes.fromhex(colour[1:])
    darkest, lightest = _GREYS.get(role, (0, 1))
    level = min(max((0.299 * red + 0.587 * green + 0.114 * blue) / 255, darkest), lightest)
    # A press makes a near black out of dots, which would fray thin lines.
    return "#" + f"{round(255 * level) * (level > 0.15):02x}" * 3


def _turned_back(art: Art) -> Art:
    """Keep clip art upright on the page while its maze is turned, and within its own box."""
    box = art.box
    share = min(box.width, box.height) / max(box.width, box.height)
    upright = Box.at(box.middle, box.height * share, box.width * share)
    return art._replace(clip=_anticlockwise(art.clip), box=upright)


@lru_cache(maxsize=8)
def _anticlockwise(clip: "ClipArt") -> "ClipArt":
    return type(clip)(clip.image.rotate(90, expand=True), clip.kind == "jpeg")
