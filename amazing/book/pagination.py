"""Which page holds what, and how a maze fills its place there."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil, floor
from typing import NamedTuple, TypeVar

from ..draw.lettering import LEADING, wrapped
from ..draw.picture.geometry import UNIT
from ..draw.picture.words import label_size
from ..errors import OptionError, option, warn
from .design import ARRAYS, CM, LONGEST_SIDE, MM, PER_PAGE, Size
from .volume import Book, Chapter, Puzzle, Rule

TITLE, HEADER, FOOTER, SPACING = 40, 34, 22, 16
LABEL, REFERENCE = 20, 12
HEADING, CONTENTS_ROW = 90, 44
SMALLEST_TYPE, FEWEST_PAGES = 7, 24  # That a shop accepts.

_CELL_FOR_A_PENCIL, _CELL_FOR_AN_EYE, _AMPLE_CELL = 3 * MM, 1 * MM, 5 * MM
_SMALLEST_ROOM = 15 * MM
_WORTH_TURNING = 1.25
_STRIP = 2  # A maze this many times longer than it is broad needs more than its share of a page.
_RULE_ROW = 72  # The least height in which a rule's words and example can be read.

Item = TypeVar("Item")


class Area(NamedTuple):
    """A part of a page, measured from its top left corner."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    def inset(self, top: float = 0, bottom: float = 0, sides: float = 0) -> "Area":
        width, height = self.width - 2 * sides, self.height - top - bottom
        return Area(self.left + sides, self.top + top, width, height)

    def band(self, start: float, stop: float) -> "Area":
        """Return the part between two shares of the height."""
        return self.inset(start * self.height, (1 - stop) * self.height)

    def grid(self, across: int, down: int, gap: float) -> list["Area"]:
        """Part it into equal areas, in the order of reading."""
        width, height = (self.width + gap) / across, (self.height + gap) / down
        return [
            Area(self.left + col * width, self.top + row * height, width - gap, height - gap)
            for row in range(down)
            for col in range(across)
        ]


class Fit(NamedTuple):
    """How a maze is printed: on what paper, how many to the page, and whether on its side."""

    puzzle: Puzzle
    paper: Size
    places: int
    turned: bool
    cell: float


class Leaf(NamedTuple):
    """One page."""

    kind: str
    chapter: Chapter | None = None
    fits: Sequence[Fit] = ()
    rules: Sequence[Rule] = ()


def leaves_of(book: Book) -> list[Leaf]:
    design, fits = book.design, {each.number: _fit_puzzle(book, each) for each in book.puzzles}
    leaves = [Leaf("cover")] * bool(design.cover) + [Leaf("copyright")] * bool(book.notice)

    def turn_to_right_hand() -> None:
        leaves.extend([Leaf("blank")] * (len(leaves) % 2))

    if design.answers != "only":
        if book.has_chapters:
            turn_to_right_hand()
            rows = len(book.chapters) + bool(book.rules) + (design.answers == "back")
            leaves += [Leaf("contents")] * ceil(rows / rows_under_heading(book, CONTENTS_ROW))
        if book.rules:  # The closing words take a row.
            pages = ceil(len(book.rules) / max(rows_under_heading(book, _RULE_ROW) - 1, 1))
            shares = _batches(book.rules, ceil(len(book.rules) / pages))
            leaves += [Leaf("how to play", rules=rules) for rules in shares]
        for chapter in book.chapters:
            if chapter.name:
                turn_to_right_hand()
                leaves.append(Leaf("chapter", chapter))
            leaves += _filled("puzzles", chapter, (fits[each.number] for each in chapter.puzzles))
        if book.has_chapters and design.answers == "back":
            turn_to_right_hand()
    if design.answers != "none":
        leaves += _filled("answers", None, (_fit_answer(book, fit) for fit in fits.values()))
    if design.print:
        turn_to_right_hand()
        leaves += [Leaf("squared")] * (FEWEST_PAGES - len(leaves))  # It refuses so many blank ones.
    return leaves


def rows_under_heading(book: Book, row: float) -> int:
    return max(1, int((text_area(book).height - HEADING - FOOTER) // row))


def _batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[first : first + size] for first in range(0, len(items), size)]


def _filled(kind: str, chapter: Chapter | None, fits: Iterable[Fit]) -> Iterator[Leaf]:
    """Deal mazes onto pages, in their order. No two pupils share a sheet."""
    pages = groupby(fits, lambda fit: (fit.places, fit.paper, chapter and fit.puzzle.pupil))
    for (places, _, _), alike in pages:
        yield from (Leaf(kind, chapter, batch) for batch in _batches(list(alike), places))


def _fit_puzzle(book: Book, puzzle: Puzzle) -> Fit:
    design = book.design
    fit = _first_fit(book, puzzle, [puzzle.per_page or design.per_page])
    may_lengthen = is_strip(puzzle) and not (design.paper or design.print or design.outer_cover)
    return _on_long_paper(book, fit) if may_lengthen and fit.cell < _least_cell(puzzle) else fit


def _fit_answer(book: Book, as_puzzle: Fit) -> Fit:
    """An answer lies as its puzzle does, to be known again."""
    given, most = book.design.answers_per_page, PER_PAGE[book.design.per_page]
    choices = [given] if given else [places for places in reversed(ARRAYS) if places <= most]
    fit = _first_fit(book, as_puzzle.puzzle.answer(), choices, as_puzzle.turned)
    return fit if as_puzzle.paper == book.paper else _on_long_paper(book, fit)


def _first_fit(book: Book, puzzle: Puzzle, choices: list[int], turned: bool | None = None) -> Fit:
    """Take the first number to a page that leaves the cells large enough, or else the last."""
    for places in choices + [1] * is_strip(puzzle):
        room = room_in(book, puzzle, slots(book, 1, places, puzzle.is_solved)[0])
        is_turned = _is_worth_turning(puzzle, room) if turned is None else turned
        has_room = min(room.width, room.height) >= _SMALLEST_ROOM
        if (cell := cell_in(room, puzzle.size, is_turned) * has_room) >= _least_cell(puzzle):
            break
    if not cell:
        remedy = f"use larger {option('paper')}, a smaller {option('margin')} or fewer"
        raise OptionError(f"the page leaves no room for the mazes: {remedy} {_count(puzzle)}")
    return Fit(puzzle, book.paper, places, is_turned, cell)


def _least_cell(puzzle: Puzzle) -> float:
    usual = _CELL_FOR_AN_EYE if puzzle.is_solved else _CELL_FOR_A_PENCIL
    return max(usual, cell_for_labels(puzzle))


def cell_for_labels(puzzle: Puzzle) -> float:
    return SMALLEST_TYPE * UNIT / label_size(puzzle.model) if puzzle.model.labels else 0


def _is_worth_turning(puzzle: Puzzle, room: Area) -> bool:
    width, height = puzzle.model.tiling.size()
    # Go by the maze alone, or a heart would be laid on its side to suit its clip art.
    if (width - height) * (room.width - room.height) >= 0:
        return False
    upright, sideways = (cell_in(room, puzzle.size, turned) for turned in (False, True))
    gains = upright < _CELL_FOR_A_PENCIL <= sideways or sideways > _WORTH_TURNING * upright
    return gains and upright < (_AMPLE_CELL if is_strip(puzzle) else _CELL_FOR_A_PENCIL)


def _on_long_paper(book: Book, fit: Fit) -> Fit:
    """Lay the paper as the maze lies, so that a word is upright, and add whole centimetres."""
    puzzle, (across, down) = fit.puzzle, fit.puzzle.model.tiling.size()
    room = room_in(book, puzzle, slots(book, 1, 1, puzzle.is_solved)[0])
    needed = (
        side - inner + drawn / UNIT * _least_cell(puzzle)
        for side, inner, drawn in zip(book.paper, room[2:], puzzle.size, strict=True)
    )
    width, height = (
        side if side >= least else ceil(least / CM) * CM
        for side, least in zip(sorted(book.paper, reverse=across > down), needed, strict=True)
    )
    if max(width, height) > LONGEST_SIDE:
        return fit
    return _first_fit(book._replace(paper=(width, height)), puzzle, [1], turned=False)


def is_strip(puzzle: Puzzle) -> bool:
    sides = puzzle.model.tiling.size()
    return max(sides) >= _STRIP * min(sides)


def cell_in(room: Area, size: Size, turned: bool) -> float:
    """Return the size of a cell when a picture fills a room."""
    width, height = size[::-1] if turned else size
    return UNIT * min(room.width / width, room.height / height)


def text_area(book: Book, page: int = 1) -> Area:
    """Return what the margins leave. Odd pages are bound on their left."""
    width, height = (side - 2 * book.margin for side in book.paper)
    return Area(book.margin + book.gutter * (page % 2), book.margin, width - book.gutter, height)


def title_height(book: Book, answers: bool) -> float:
    """A book without a cover has its title over each page of puzzles."""
    return TITLE if book.design.title and not (book.design.cover or answers) else 0


def slots(book: Book, page: int, places: int, answers: bool) -> list[Area]:
    """Return the place of each maze, with its label and reference, on a page."""
    area = text_area(book, page)
    across, down = ARRAYS[places][:: 1 if area.width <= area.height else -1]
    header = HEADER if answers or book.design.name_line else 0
    return area.inset(header + title_height(book, answers), FOOTER).grid(across, down, SPACING)


def caption_size(slot: Area) -> float:
    return min(max(slot.width / 26, 9), 20)


def room_in(book: Book, puzzle: Puzzle, slot: Area) -> Area:
    """Return what the label, the caption and the reference leave for the picture."""
    size = caption_size(slot)
    lines = len(wrapped(puzzle.caption, size, slot.width, book.design.font)) + 0.4
    return slot.inset(LABEL + lines * size * LEADING * bool(puzzle.caption), REFERENCE)


def _count(puzzle: Puzzle) -> str:
    return option("answers_per_page" if puzzle.is_solved else "per_page")


def advise(book: Book) -> None:
    """Warn of a page that no printer holds, and of the smallest cells if they are too small."""
    fits = [fit for leaf in leaves_of(book) for fit in leaf.fits]
    if max((fit := max(fits, key=lambda fit: max(fit.paper))).paper) > max(book.paper):
        size = "×".join(f"{side / CM:.0f}" for side in fit.paper)
        remedy = "print it as a poster, or make a shorter maze"
        warn(f"{fit.puzzle.name}: A4 is too small, so the page is {size} cm; {remedy}")
    if small := [fit for fit in fits if fit.cell < _least_cell(fit.puzzle)]:
        puzzle, _, places, _, cell = min(small, key=lambda fit: (fit.puzzle.is_solved, fit.cell))
        use = "to read" if puzzle.is_solved or puzzle.model.labels else "for a pencil"
        # Rounded down, or 2.96 would read as enough.
        cause = f"cells of {floor(cell / MM * 10) / 10} mm are too small {use}"
        fewer = f"fewer {_count(puzzle)}, " * (places > 1)
        warn(f"{puzzle.name}: {cause}; use {fewer}larger {option('paper')} or smaller mazes")
