"""Warnings of small cells and long pages."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, product
from math import ceil, floor, prod

from ..draw.picture.geometry import UNIT
from ..errors import option, warn
from ..model import Model
from . import guide, pagination
from .pagination import SMALLEST_CELL, book_for, fit_in_book
from .paper import CM, LONGEST_SIDE, MM, parse_paper
from .volume import ARRAYS, PER_PAGE, Book, Puzzle, puzzle_of

# Sizes that can be bought, smallest first.
_STOCK = ("a5", "6x9in", "letter", "a4", "11x17in", "297x420mm", "420x594mm", "594x841mm")


def warn_of_long_pages(book: Book) -> None:
    answers = book.answers == "only"
    papers = ((book_for(book, each, answers).paper, each) for each in book.puzzles)
    if not (long := [found for found in papers if sorted(found[0]) != sorted(book.paper)]):
        return
    (width, height), puzzle = max(long, key=lambda found: max(found[0]))
    a4 = book.on_paper(book.paper)
    cause = f"A4 is too small, so the page is {'up to ' * (len(long) > 1)}"
    size = f"{width / CM:.0f}×{height / CM:.0f} cm"
    warn(
        f"{_named(puzzle, len(long))}: {cause}{size}; print it as a poster, or use "
        f"{option('paper')} a4 for {_shown(pagination.fit_in_book(a4, puzzle, answers).cell)} cells"
        + ("" if answers else for_words(a4.singly(), puzzle, "To fit words on A4"))
    )


def warn_of_small_cells(book: Book) -> None:
    for answers in {"back": (False, True), "none": (False,), "only": (True,)}[book.answers]:
        if too_fine := _too_fine(book, answers):
            size, puzzle = min(too_fine, key=lambda found: found[0])
            cells, use = ("the answer's cells", "to read") if answers else ("cells", "for a pencil")
            cause = f"{cells} as small as {_shown(size)} are too small {use}"
            warn(f"{_named(puzzle, len(too_fine))}: {cause}; use {_remedy(book, puzzle, answers)}")
            return  # The answers may need nothing more once the puzzles are mended.


def _named(puzzle: Puzzle, count: int) -> str:
    return puzzle.name + f" and {count - 1} more" * (count > 1)


def _shown(cell: float) -> str:
    return f"{floor(cell / MM * 10) / 10} mm"  # Rounded down, or 2.96 would read as enough.


def _too_fine(book: Book, answers: bool) -> list[tuple[float, Puzzle]]:
    sizes = (
        (pagination.fit_in_book(book_for(book, each, answers), each, answers).cell, each)
        for each in book.puzzles
    )
    return [found for found in sizes if found[0] < SMALLEST_CELL[answers]]


def _is_clear(book: Book, answers: bool) -> bool:
    with suppress(pagination.NoRoomError):
        return not _too_fine(book, answers)
    return False


def _remedy(book: Book, worst: Puzzle, answers: bool) -> str:
    now, flag = pagination.usual_count(book, answers), pagination.count_option(answers)

    def with_count(count: int) -> Book:
        return book._replace(answers_per_page=count) if answers else book._replace(per_page=count)

    for count in reversed(ARRAYS if answers else PER_PAGE):
        if count < now and _is_clear(with_count(count), answers):
            return f"{flag} {count}"
    alone = with_count(1)
    ways = _smaller_mazes(alone, answers)
    for paper in _papers(book):
        if _is_clear(alone.on_paper(parse_paper(paper)), answers):
            ways = f"either {option('paper')} {paper} or {ways}"
            break
    if not answers:
        ways += for_words(alone, worst, "If it is made of words")
    return f"{flag} 1 and " * (now > 1) + ways


def _papers(book: Book) -> Iterator[str]:
    yield from _STOCK
    width, height = book.paper
    while max(width := width * 1.1, height := height * 1.1) < LONGEST_SIDE - CM:
        yield f"{ceil(width / CM)}x{ceil(height / CM)}cm"


def _smaller_mazes(book: Book, answers: bool) -> str:
    """Name a size that fits. A smaller maze never needs more room for its arrows and clip art."""
    room = pagination.whole_room(book, answers)
    limits = []
    for _, puzzle in _too_fine(book, answers):
        tiling, turned = puzzle.model.tiling, pagination.fit_in_book(book, puzzle, answers).turned
        if tiling.name != "square":
            return "smaller mazes"
        sides = zip(puzzle.sizes[answers], room[2:][:: -1 if turned else 1], strict=True)
        excess = [max(0, ceil(own / UNIT - most / SMALLEST_CELL[answers])) for own, most in sides]
        limits.append((tiling.cols - excess[0], tiling.rows - excess[1]))
    cols, rows = max(limits, key=prod)
    return (
        f"mazes of at most {rows} rows and {cols} columns"
        if min(rows, cols) > 1
        else "smaller mazes"
    )


_LOWEST = 7  # Of letters, in cells. Lower ones leave no room for a maze.
_HEIGHTS, _LINES = (12, 10, 8), (2, 3, 4)  # To offer for a text that is broken up, best first.
_ADVANCE = 0.87  # The usual width of a letter and its gap, in heights.
_BROAD_LETTERS = "MONA"  # Broader than most names are.
_MOST_LETTERS = 100  # That could fit a page.
_EDGES = 2  # Cells' worth of margin and rounding, which do not shrink with the letters.


def for_words(book: Book, puzzle: Puzzle, opening: str) -> str:
    """Return a sentence to end a warning with, or nothing if the maze cannot be words."""
    height, count = _letters_in(puzzle.model)
    if not 0 < count <= _MOST_LETTERS:
        return ""
    length = max(puzzle.sizes[False]) / UNIT
    share = fit_in_book(book, puzzle, answers=False).cell / SMALLEST_CELL[False] - _EDGES / length
    lower = int(height * share)
    ways = [f"-b {lower}"] * (lower >= _LOWEST)
    for taller, lines in product(_HEIGHTS, _LINES):
        if taller > lower + 1 and _fits(book, taller, lines, letters := ceil(count / lines)):
            ways.append(rf"-b {taller} and \n to make {lines} lines of about {letters} letters")
            break
    return f". {opening}, give mazemaker {', or '.join(ways)}" * bool(ways)


def _letters_in(model: Model) -> tuple[int, int]:
    """Judge how tall the letters are, and how many.

    A line of them is a band of rows that are neither full nor, like accents', nearly empty.
    """
    tiling, floor = model.tiling, model.occupied()[: model.tiling.area]
    if tiling.name != "square" or sum(floor) > 0.75 * tiling.area:
        return 0, 0
    runs = groupby(sum(row) > tiling.cols / 8 for row in tiling.lines(floor)[: tiling.rows])
    bands = [len(list(rows)) for is_inked, rows in runs if is_inked]
    height = max(bands, default=tiling.rows)
    if tiling.cols < 2 * height:  # A heart, or a cat.
        return 0, 0
    lines = sum(band > height / 2 for band in bands)
    return height, lines * round(tiling.cols / (_ADVANCE * height))


def _fits(book: Book, height: int, lines: int, letters: int) -> bool:
    """Try out such a text, with the book's own clip art and caption."""
    text = "\n".join([(_BROAD_LETTERS * letters)[:letters]] * lines)
    trial = puzzle_of(0, text, guide.sample(1, height, None, text=text).model, book.look)
    return fit_in_book(book, trial, answers=False).cell >= SMALLEST_CELL[False]
