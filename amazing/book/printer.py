"""A puzzle book as PDF: its inside, and its outer cover."""

from collections.abc import Sequence
from math import ceil

from ..draw.lettering import OWN_FONT
from ..draw.look import Look
from ..draw.palette import colours_of, tint
from ..draw.picture import pdf
from ..draw.picture.geometry import UNIT, Box, Plate
from ..support.progress import track
from .design import INCH, SMALLEST_TYPE, STOCKS
from .fitting import Fit
from .typeset import Page
from .volume import Book, Puzzle, kinds_of, puzzle_of, sample

# Amazon's KDP gives these.
_BLEED, _CLEAR_OF_A_FOLD, _FEWEST_PAGES_FOR_WORDS = 0.125 * INCH, 0.0625 * INCH, 80
_BARCODE, _BARCODE_INSET = (2 * INCH, 1.2 * INCH), 0.25 * INCH

_WHITE, _PATH = "#ffffff", "#ffb300"
_WALLS = ("#00796b", "#c2185b", "#5e35b1", "#e65100", "#1565c0")
_PATTERN_ROWS = 16
_MOST_NAMES = 8  # Of chapters, in the usual blurb.


def write(book: Book, pages: Sequence[Page]) -> list[bytes]:
    design = book.design
    canvas = pdf.document(design.title or "Mazes", design.author, design.font)
    if design.print:
        pdf.prepare_for_a_shop(canvas)
    for page in track("Drawing the pages", pages, len(pages)):
        for title, name, level in () if design.print else page.bookmarks:
            canvas.bookmarkPage(name)
            canvas.addOutlineEntry(title, name, level)
            canvas.showOutline()
        pdf.draw_page(canvas, page.book.paper, page.drawn())
    return [canvas.getpdfdata()]  # type: ignore[no-untyped-call]


def outer_cover(book: Book, pages: int) -> bytes:
    """Return the back, the spine and the front as one page."""
    design, (width, height), pages = book.design, book.paper, pages + pages % 2
    paper = 2 * (_BLEED + width) + pages * STOCKS[design.stock] * INCH, 2 * _BLEED + height
    whole, page = Box(0, 0, *paper), Page(book.but(print=False)._replace(paper=paper), 1)
    back, front = whole.grown(-_BLEED).grid(2, 1, paper[0] - 2 * (_BLEED + width))
    spine = whole.inset(sides=back.right)
    colours = colours_of(Look(background=design.cover_color), "walls")
    page.is_for_a_press, page.ink = True, _WHITE if colours["ink"] > "#808080" else colours["ink"]
    pattern = _pattern(whole, tint(colours, 1 / 16))
    page.marks += Plate(whole, design.cover_color), pattern, Plate(spine, design.cover_color)
    samples = _samples(book.puzzles)
    _front(page, front, samples[:2])
    _back(page, back, samples[-3:])
    if pages >= _FEWEST_PAGES_FOR_WORDS:
        _spine(page, spine)
    return b"".join(write(page.book, [page]))


def _samples(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Choose up to five puzzles, as unlike as the book has. The commonest kind comes last."""
    commonest, *others = kinds_of(puzzles)
    unlike = [*others, commonest, *puzzles[:: max(len(puzzles) // len(_WALLS), 1)]]
    return list(map(_coloured, {puzzle.number: puzzle for puzzle in unlike}.values(), _WALLS))


def _coloured(puzzle: Puzzle, walls: str) -> Puzzle:
    look = puzzle.look._replace(line_color=walls, line_width=None, path_color=_PATH)
    return puzzle._replace(look=look)


def _pattern(whole: Box, colour: str) -> Fit:
    """Return a faint maze whose outer wall lies beyond the page's edges."""
    cell = whole.height / _PATTERN_ROWS
    model = sample(1, _PATTERN_ROWS + 3, ceil(whole.width / cell) + 3)
    maze = puzzle_of("", model, Look(line_color=colour, line_width=cell / 5))
    return Fit(maze, Box.at(whole.middle, *(side / UNIT * cell for side in maze.size)))


def _front(page: Page, side: Box, samples: Sequence[Puzzle]) -> None:
    """Show the title page's maze, solved, and two puzzles beside it."""
    book, margin = page.book, side.width / 14
    area, size = side.grown(-margin), min(side.width / 7, side.height / 9)
    page.fill(book.design.title, area.band(0, 0.26), size, sink=0.7, bold=True)
    page.fill(book.summary, area.band(0.27, 0.32), size * 0.3)
    room, split, gap = area.band(0.36, 0.9), area.left + area.width * 0.58, area.width / 30
    _cards(page, [_coloured(book.ornaments[0], _WALLS[-1])], [room._replace(right=split)])
    _cards(page, samples, room._replace(left=split + gap).grid(1, len(samples), gap))
    page.fill(book.design.author, area.band(0.93, 1), size * 0.36, sink=0.5, bold=True)


def _back(page: Page, side: Box, samples: Sequence[Puzzle]) -> None:
    book, margin, (width, height) = page.book, side.width / 12, _BARCODE
    _, _, right, bottom = side.grown(-_BARCODE_INSET)
    page.marks.append(Plate(Box(right - width, bottom - height, right, bottom), _WHITE))
    area, size = side.inset(margin, height + 2 * _BARCODE_INSET, margin), side.width / 30
    page.fill(book.design.title, area.band(0, 0.14), size * 1.6, sink=1, bold=True)
    names = [chapter.name for chapter in book.chapters if len(book.chapters) <= _MOST_NAMES]
    usual = "\n".join(["Pick up a pencil and find your way!", book.summary, "", *names]).strip()
    page.fill(book.design.blurb or usual, area.band(0.18, 0.64), size, sink=0.4)
    row = area.band(0.68, 0.98).inset(sides=area.width * (3 - len(samples)) / 6)
    _cards(page, samples, row.grid(len(samples), 1, area.width / 30))


def _cards(page: Page, puzzles: Sequence[Puzzle], places: Sequence[Box]) -> None:
    for puzzle, place in zip(puzzles, places, strict=True):
        border = min(place.width, place.height) / 20
        page.marks += Plate(place, _WHITE, border), Fit(puzzle, place.grown(-border))


def _spine(page: Page, spine: Box) -> None:
    """Set capitals, which need least height. On the thinnest spines even they are too small."""
    from PIL import ImageFont

    design, em, (x, y) = page.book.design, 1000, spine.middle
    font = ImageFont.truetype(design.font or OWN_FONT, em)
    for text in (f"{design.title}     {design.author}".strip().upper(), design.title.upper()):
        _, top, length, bottom = (each / em for each in font.getbbox(text, anchor="ls"))
        room = spine.width - 2 * _CLEAR_OF_A_FOLD
        size = min(room / (bottom - top + 0.02), (spine.height - 1.25 * INCH) / length, 24)
        if size >= SMALLEST_TYPE:
            page.write(text, x + size * (top + bottom) / 2, y, size, align=0.5, turned=True)
            return
