"""The outer cover, as one page: the back, the spine and the front."""

from collections.abc import Sequence
from math import ceil

from ..draw.lettering import OWN_FONT
from ..draw.look import Look
from ..draw.palette import colours_of, tint
from ..draw.picture.geometry import UNIT
from . import guide
from .design import INCH, STOCKS
from .pagination import SMALLEST_TYPE, Area, leaves_of
from .printer import pdf_of
from .typeset import Page, Plate
from .volume import Book, Puzzle, puzzle_of

# Amazon's KDP gives these.
_BLEED, _CLEAR_OF_A_FOLD = 0.125 * INCH, 0.0625 * INCH
_FEWEST_PAGES_FOR_WORDS = 80
_BARCODE, _BARCODE_INSET = (2 * INCH, 1.2 * INCH), 0.25 * INCH

_WHITE, _PATH = "#ffffff", "#ffb300"
_WALLS = ("#00796b", "#c2185b", "#5e35b1", "#e65100", "#1565c0")
_PATTERN_ROWS = 16
_MOST_NAMES = 8  # Of chapters, in the usual blurb.


def outer_cover(book: Book) -> bytes:
    design, (width, height) = book.design, book.paper
    pages = 2 * ceil(len(leaves_of(book)) / 2)
    back = Area(_BLEED, _BLEED, width, height)
    spine = Area(back.right, _BLEED, pages * STOCKS[design.stock] * INCH, height)
    front = back._replace(left=spine.right)
    paper = front.right + _BLEED, front.bottom + _BLEED
    page = Page(book.but(print=False)._replace(paper=paper), 1, is_cover=True)
    colours = colours_of(Look(background=design.cover_color), "walls")
    page.ink = _WHITE if colours["ink"] > "#808080" else colours["ink"]
    page.marks.append(Plate(Area(0, 0, *paper), design.cover_color))
    _pattern(page, tint(colours, 1 / 16))
    page.marks.append(Plate(spine.inset(-_BLEED, -_BLEED), design.cover_color))
    samples = _samples(book)
    _front(page, front, samples[:2])
    _back(page, back, samples[-3:])
    if pages >= _FEWEST_PAGES_FOR_WORDS:
        _spine(page, spine)
    return pdf_of(page.book, [page])


def _samples(book: Book) -> list[Puzzle]:
    """Choose up to five puzzles, as unlike as the book has. The commonest kind comes last."""
    puzzles = book.puzzles
    commonest, *others = guide.kinds_of(puzzles)
    unlike = [*others, commonest, *puzzles[:: max(len(puzzles) // len(_WALLS), 1)]]
    return list(map(_coloured, {puzzle.number: puzzle for puzzle in unlike}.values(), _WALLS))


def _coloured(puzzle: Puzzle, walls: str) -> Puzzle:
    look = puzzle.look._replace(line_color=walls, line_width=None, path_color=_PATH)
    return puzzle._replace(look=look)


def _pattern(page: Page, colour: str) -> None:
    """Cover the page with a faint maze, whose outer wall lies beyond its edges."""
    cell = page.book.paper[1] / _PATTERN_ROWS
    model = guide.sample(1, _PATTERN_ROWS + 3, ceil(page.book.paper[0] / cell) + 3)
    maze = puzzle_of("", model, Look(line_color=colour, line_width=cell / 5))
    width, height = (side / UNIT * cell for side in maze.size)
    page.draw(maze, Area(-2.5 * cell, -2.5 * cell, width, height))


def _front(page: Page, side: Area, samples: Sequence[Puzzle]) -> None:
    """Show the title page's maze, solved, and two puzzles beside it."""
    book, margin = page.book, side.width / 14
    area, size = side.inset(margin, margin, margin), min(side.width / 7, side.height / 9)
    page.fill(book.design.title, area.band(0, 0.26), size, sink=0.7, bold=True)
    page.fill(book.summary, area.band(0.27, 0.32), size * 0.3)
    room, gap = area.band(0.36, 0.9), area.width / 30
    hero = room._replace(width=room.width * 0.58)
    solved = guide.ornament(book.puzzles, 0)._replace(is_solved=True)
    _card(page, _coloured(solved, _WALLS[-1]), hero)
    beside = Area(hero.right + gap, room.top, room.width - hero.width - gap, room.height)
    for puzzle, place in zip(samples, beside.grid(1, len(samples), gap), strict=True):
        _card(page, puzzle, place)
    page.fill(book.design.author, area.band(0.93, 1), size * 0.36, sink=0.5, bold=True)


def _back(page: Page, side: Area, samples: Sequence[Puzzle]) -> None:
    book, margin, (width, height) = page.book, side.width / 12, _BARCODE
    corner = side.inset(0, _BARCODE_INSET, _BARCODE_INSET)
    page.marks.append(Plate(Area(corner.right - width, corner.bottom - height, *_BARCODE), _WHITE))
    area, size = side.inset(margin, height + 2 * _BARCODE_INSET, margin), side.width / 30
    page.fill(book.design.title, area.band(0, 0.14), size * 1.6, sink=1, bold=True)
    page.fill(_blurb(book), area.band(0.18, 0.64), size, sink=0.4)
    row = area.band(0.68, 0.98).inset(sides=area.width * (3 - len(samples)) / 6)
    for puzzle, place in zip(samples, row.grid(len(samples), 1, area.width / 30), strict=True):
        _card(page, puzzle, place)


def _blurb(book: Book) -> str:
    names = [chapter.name for chapter in book.chapters if len(book.chapters) <= _MOST_NAMES]
    lines = "Pick up a pencil and find your way!", book.summary, "", *names
    return book.design.blurb or "\n".join(lines).strip()


def _spine(page: Page, spine: Area) -> None:
    """Set capitals, which need least height. On the thinnest spines even they are too small."""
    from PIL import ImageFont

    design, em = page.book.design, 1000
    font = ImageFont.truetype(design.font or OWN_FONT, em)
    for text in (f"{design.title}     {design.author}".strip().upper(), design.title.upper()):
        _, top, length, bottom = (each / em for each in font.getbbox(text, anchor="ls"))
        room = spine.width - 2 * _CLEAR_OF_A_FOLD
        size = min(room / (bottom - top + 0.02), (spine.height - INCH) / length, 24)
        if size >= SMALLEST_TYPE:
            x, y = spine.middle + size * (top + bottom) / 2, spine.top + spine.height / 2
            page.write(text, x, y, size, align=0.5, turned=True)
            return


def _card(page: Page, puzzle: Puzzle, place: Area) -> None:
    border = min(place.width, place.height) / 20
    page.marks.append(Plate(place, _WHITE, border))
    page.draw(puzzle, place.inset(border, border, border))
