"""A longer page for a maze, such as a name, that is too long for the book's paper."""

from math import ceil

from ..draw.picture.geometry import UNIT
from .fitting import SMALLEST_CELL, fit_in_book, is_strip, whole_room
from .model import Book, Puzzle, Size
from .paper import CM, LONGEST_SIDE


def book_for(book: Book, puzzle: Puzzle, answers: bool) -> Book:
    """Return the book as it is on the page of a puzzle, or of its answer."""
    is_cramped = (
        book.may_lengthen
        and is_strip(puzzle)
        and fit_in_book(book, puzzle, answers=False).cell < SMALLEST_CELL[False]
    )
    if not is_cramped or max(_paper_for(book, puzzle, answers=False)) > LONGEST_SIDE:
        return book
    return book.on_paper(_paper_for(book, puzzle, answers)).singly()


def _paper_for(book: Book, puzzle: Puzzle, answers: bool) -> Size:
    """Lay the paper as the maze lies, so that a word is upright, and add whole centimetres."""
    across, down = puzzle.model.tiling.size()
    usual, room = sorted(book.paper, reverse=across > down), whole_room(book, answers)
    borders = book.paper[0] - room.width, book.paper[1] - room.height
    needed = (
        border + side / UNIT * SMALLEST_CELL[answers]
        for border, side in zip(borders, puzzle.sizes[answers], strict=True)
    )
    width, height = (
        side if side >= least else ceil(least / CM) * CM
        for side, least in zip(usual, needed, strict=True)
    )
    return width, height
