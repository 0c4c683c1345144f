"""How to make words that fit the page, since their maker chose no rows or columns."""

from itertools import groupby, product
from math import ceil

from ...draw.picture.geometry import UNIT
from ...model import Model
from .. import guide
from ..fitting import SMALLEST_CELL, fit_in_book
from ..model import Book, Puzzle, puzzle_of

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
