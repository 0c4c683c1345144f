"""A maze on paper: how heavy its lines are, its greys, and which way up its clip art stands."""

from functools import lru_cache
from typing import TYPE_CHECKING

from ...draw.highlights import Highlights
from ...draw.look import Look
from ...draw.picture import LINE_WIDTHS, Picture, parts, picture_of, size_of, style_of
from ...draw.picture.geometry import UNIT, Lines, Shape, Strokes
from ..fitting import cell_in
from ..model import Book, Puzzle
from ..paper import Box
from ..shop import THINNEST_LINE, grey_of
from .marks import Drawing

if TYPE_CHECKING:
    from ...draw.picture.frame.clipart import ClipArt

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
    width = look.line_width or (min(usual, _WIDEST_WALL) if style == "walls" else usual)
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


def _turned_back(art: parts.Art) -> parts.Art:
    """Keep clip art upright on the page while its maze is turned, and within its own box."""
    box = art.box
    share = min(box.width, box.height) / max(box.width, box.height)
    upright = parts.Box.at(box.middle, box.height * share, box.width * share)
    return art._replace(clip=_anticlockwise(art.clip), box=upright)


@lru_cache(maxsize=4)
def _anticlockwise(clip: "ClipArt") -> "ClipArt":
    return type(clip)(clip.image.rotate(90, expand=True), clip.kind == "jpeg")
