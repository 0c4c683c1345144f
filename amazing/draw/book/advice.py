"""The warning about small cells. Each remedy that it names is enough, having been worked out."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil, floor, prod

from ...errors import option, warn
from ..picture.geometry import UNIT
from . import fitting
from .fitting import SMALLEST_CELL
from .model import ARRAYS, PER_PAGE, Book, Puzzle
from .paper import LONGEST_SIDE, MM, parse_paper

# Sizes that can be bought, smallest first.
_STOCK = ("a5", "6x9in", "letter", "a4", "11x17in", "297x420mm", "420x594mm", "594x841mm")


def warn_of_small_cells(book: Book) -> None:
    for answers in {"back": (False, True), "none": (False,), "only": (True,)}[book.answers]:
        if too_fine := _too_fine(book, answers):
            size, puzzle = min(too_fine, key=lambda found: found[0])
            name = puzzle.name + f" and {len(too_fine) - 1} more" * (len(too_fine) > 1)
            shown = floor(size / MM * 10) / 10  # Rounded down, or 2.96 would read as enough.
            cells, use = ("the answer's cells", "to read") if answers else ("cells", "for a pencil")
            remedy = _remedy(book, answers)
            warn(f"{name}: {cells} as small as {shown} mm are too small {use}; use {remedy}")
            return  # The answers may need nothing more once the puzzles are mended.


def _too_fine(book: Book, answers: bool) -> list[tuple[float, Puzzle]]:
    sizes = ((fitting.fit_in_book(book, each, answers).cell, each) for each in book.puzzles)
    return [found for found in sizes if found[0] < SMALLEST_CELL[answers]]


def _is_clear(book: Book, answers: bool) -> bool:
    with suppress(fitting.NoRoomError):
        return not _too_fine(book, answers)
    return False


def _remedy(book: Book, answers: bool) -> str:
    now, flag = fitting.usual_count(book, answers), fitting.count_option(answers)

    def with_count(count: int) -> Book:
        return book._replace(answers_per_page=count) if answers else book._replace(per_page=count)

    for count in reversed(ARRAYS if answers else PER_PAGE):
        if count < now and _is_clear(with_count(count), answers):
            return f"{flag} {count}"
    alone = with_count(1)
    ways = _smaller_mazes(alone, answers)
    for paper in _papers(book):
        if _is_clear(alone._replace(paper=parse_paper(paper)), answers):
            ways = f"either {option('paper')} {paper} or {ways}"
            break
    return f"{flag} 1 and " * (now > 1) + ways


def _papers(book: Book) -> Iterator[str]:
    yield from _STOCK
    width, height = book.paper
    while max(width := width * 1.1, height := height * 1.1) < LONGEST_SIDE - 10 * MM:
        yield f"{ceil(width / MM / 10)}x{ceil(height / MM / 10)}cm"


def _smaller_mazes(book: Book, answers: bool) -> str:
    """Name a size that fits. A smaller maze never needs more room for its arrows and clip art."""
    room = fitting.room_in(book, fitting.slots(book, 1, 1, answers)[0], answers)
    limits = []
    for _, puzzle in _too_fine(book, answers):
        tiling, turned = puzzle.grid.tiling, fitting.fit_in_book(book, puzzle, answers).turned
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
