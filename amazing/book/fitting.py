"""The room that a page has for a maze, and how the maze fills it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from math import ceil, floor, inf
from typing import NamedTuple

from ..draw.lettering import LEADING, wrapped
from ..draw.picture.geometry import UNIT, Box
from ..errors import OptionError, option, warn
from .design import ARRAYS, CM, LONGEST_SIDE, MM, PER_PAGE, Size
from .volume import Book, Puzzle

TITLE, HEADER, FOOTER, LABEL, REFERENCE = 40, 34, 22, 20, 12  # Their heights.
_SPACING, _SMALLEST_ROOM = 16, 15 * MM
_CELL_FOR_A_PENCIL, _CELL_FOR_AN_EYE = 3 * MM, 1 * MM
_WORTH_TURNING = 1.25


class Fit(NamedTuple):
    """A maze that is as large as fits in the middle of a room, perhaps on its side."""

    puzzle: Puzzle
    room: Box
    turned: bool = False
    places: int = 0  # How many such a page holds, unless it is an ornament.
    paper: Size = (0, 0)

    @property
    def box(self) -> Box:
        width, height = self.puzzle.size[:: -1 if self.turned else 1]
        zoom = min(self.room.width / width, self.room.height / height)
        return Box.at(self.room.middle, width * zoom, height * zoom)

    @property
    def cell(self) -> float:
        return UNIT * (self.box.height if self.turned else self.box.width) / self.puzzle.size[0]

    @property
    def least_cell(self) -> float:
        usual = _CELL_FOR_AN_EYE if self.puzzle.is_solved else _CELL_FOR_A_PENCIL
        return max(usual, self.puzzle.cell_for_labels) - 1e-9  # So that no rounding decides a tie.

    @property
    def is_too_small(self) -> bool:
        return self.cell < self.least_cell


def text_area(book: Book, page: int = 1) -> Box:
    """Return what the margins leave. Odd pages are bound on their left."""
    left, right = (book.gutter, 0) if page % 2 else (0, book.gutter)
    return Box(left, 0, book.paper[0] - right, book.paper[1]).grown(-book.margin)


def slots(book: Book, page: int, places: int, answers: bool) -> list[Box]:
    """Return the place of each maze, with its label and reference, on a page."""
    design, area = book.design, text_area(book, page)
    title = TITLE if design.title and not (design.cover or answers) else 0
    header = HEADER if answers or design.name_line or design.names else 0
    is_abreast = book.is_abreast and places == 2 and not answers
    across, down = ARRAYS[places][:: 1 if (area.width <= area.height) != is_abreast else -1]
    return area.inset(title + header, FOOTER).grid(across, down, _SPACING)


def caption_size(slot: Box) -> float:
    return min(max(slot.width / 26, 9), 20)


def room_in(book: Book, puzzle: Puzzle, slot: Box) -> Box:
    """Return what the label, the caption and the reference leave for the picture."""
    size = caption_size(slot)
    lines = len(wrapped(puzzle.caption, size, slot.width, book.design.font)) + 0.4
    return slot.inset(LABEL + lines * size * LEADING * bool(puzzle.caption), REFERENCE)


def fit_puzzle(book: Book, puzzle: Puzzle) -> Fit:
    design, sides = book.design, puzzle.model.tiling.size()
    # Go by the maze alone, or a heart would be laid on its side to suit its clip art.
    turns = [False, True] if max(sides) >= _WORTH_TURNING * min(sides) else [False]
    fit = _best_fit(book, puzzle, [puzzle.per_page or design.per_page], turns)
    may_lengthen = is_strip(puzzle) and not (design.paper or design.print or design.outer_cover)
    return _on_long_paper(book, fit) if may_lengthen and fit.is_too_small else fit


def arranged(book: Book) -> Book:
    """Part each page of two the other way, if that leaves the smallest cells much larger."""
    pairs = [each for each in book.puzzles if (each.per_page or book.design.per_page) == 2]
    both = book, book._replace(is_abreast=True)
    with suppress(OptionError):
        usual, other = (min((fit_puzzle(way, it).cell for it in pairs), default=0) for way in both)
        return both[other > _WORTH_TURNING * usual]
    return book


def fit_answer(book: Book, as_puzzle: Fit) -> Fit:
    """An answer lies as its puzzle does, to be known again."""
    given, total = book.design.answers_per_page, book.chapters[-1].puzzles[-1].number
    usual = PER_PAGE[book.design.per_page]
    most = next(places for places in ARRAYS if places >= min(usual, total))  # A few fill the page.
    counts = [given] if given else [places for places in reversed(ARRAYS) if places <= most]
    fit = _best_fit(book, as_puzzle.puzzle.answer(), counts, [as_puzzle.turned])
    return fit if as_puzzle.paper == book.paper else _on_long_paper(book, fit)


def _best_fit(book: Book, puzzle: Puzzle, counts: list[int], turns: list[bool]) -> Fit:
    """Take the first way to print a maze that leaves its cells large enough, or else the best."""
    fits = []
    for places, turned in product(counts + [1] * is_strip(puzzle), turns):
        room = room_in(book, puzzle, slots(book, 1, places, puzzle.is_solved)[0])
        fit = Fit(puzzle, room, turned, places, book.paper)
        fits += [fit] * (min(room.width, room.height) >= _SMALLEST_ROOM)
    if not fits:
        raise OptionError(f"the page leaves no room for the mazes: {remedy_for(fit, 'margins')}")
    return max(fits, key=lambda fit: fit.cell if fit.is_too_small else inf)


def is_strip(puzzle: Puzzle) -> bool:
    """A maze that is twice as long as it is broad needs more than its share of a page."""
    return max(sides := puzzle.model.tiling.size()) >= 2 * min(sides)


def _on_long_paper(book: Book, fit: Fit) -> Fit:
    """Lay the paper as the maze lies, so that a word is upright, and add whole centimetres."""
    puzzle, (across, down) = fit.puzzle, fit.puzzle.model.tiling.size()
    room = room_in(book, puzzle, slots(book, 1, 1, puzzle.is_solved)[0])
    width, height = (side / UNIT * fit.least_cell for side in puzzle.size)
    needed = book.paper[0] - room.width + width, book.paper[1] - room.height + height
    sides = zip(sorted(book.paper, reverse=across > down), needed, strict=True)
    width, height = (side if side >= least else ceil(least / CM) * CM for side, least in sides)
    if max(width, height) > LONGEST_SIDE:
        return fit
    return _best_fit(book._replace(paper=(width, height)), puzzle, [1], [False])


def advise(book: Book, fits: Sequence[Fit]) -> None:
    """Warn of pages that no printer holds, and of cells that are too small."""
    if long := [fit for fit in fits if max(fit.paper) > max(book.paper)]:
        fit = max(long, key=lambda fit: max(fit.paper))
        size = "×".join(f"{side / CM:.0f}" for side in fit.paper)
        cause = f"A4 is too small for {_counted(long, fit)}, and for {fit.puzzle.name} the page is"
        warn(f"{cause} {size} cm; print it as a poster, or make a shorter maze")
    if small := [fit for fit in fits if fit.is_too_small]:
        fit = min(small, key=lambda fit: (fit.puzzle.is_solved, fit.cell))
        least = floor(fit.cell / MM * 10) / 10  # Or 2.96 would read as enough.
        cells = f"the cells of {_counted(small, fit)}, down to {least} mm in {fit.puzzle.name},"
        use = "to read" if fit.puzzle.is_solved or fit.puzzle.model.labels else "for a pencil"
        warn(f"{cells} are too small {use}; {remedy_for(fit)}")


def _counted(fits: Sequence[Fit], worst: Fit) -> str:
    """Count the puzzles, or the answers if the worst is one."""
    count = sum(fit.puzzle.is_solved == worst.puzzle.is_solved for fit in fits)
    return f"{count:,} {'answer' if worst.puzzle.is_solved else 'puzzle'}{'s' * (count > 1)}"


def remedy_for(fit: Fit, smaller: str = "mazes") -> str:
    count = option("answers_per_page" if fit.puzzle.is_solved else "per_page")
    return (
        f"use {f'fewer {count}, ' * (fit.places > 1)}larger {option('paper')} or smaller {smaller}"
    )
