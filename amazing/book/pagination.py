"""Which page holds what, and how a maze fills its place there."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil, floor
from typing import NamedTuple, TypeVar

from ..draw.lettering import LEADING, wrapped
from ..draw.picture.geometry import UNIT
from ..draw.picture.words import label_size
from ..errors import OptionError, option, warn
from ..model import Model
from .design import ARRAYS, PER_PAGE
from .paper import CM, LONGEST_SIDE, MM, Area, Size
from .volume import Book, Chapter, Puzzle, Rule

TITLE, HEADER, FOOTER, SPACING = 40, 34, 22, 16
LABEL, REFERENCE = 20, 12
HEADING, CONTENTS_ROW = 90, 44
# The smallest cells that a pencil can follow in a puzzle, and that an eye can in an answer.
SMALLEST_CELL = {False: 3 * MM, True: 1 * MM}
SMALLEST_TYPE, FEWEST_PAGES = 7, 24  # That a shop accepts.

_SMALLEST_SLOT = 15 * MM
_AMPLE_CELL = 5 * MM
_WORTH_TURNING = 1.25
_STRIP = 2  # A maze this many times longer than it is broad needs more than its share of a page.
_RULE_ROW = 72  # The least height in which a rule's words and example can be read.

Item = TypeVar("Item")


class Fit(NamedTuple):
    """How a maze is printed: on what paper, how many to the page, and whether on its side."""

    paper: Size
    places: int
    turned: bool
    cell: float


class Leaf(NamedTuple):
    """One page."""

    kind: str
    chapter: Chapter | None = None
    mazes: Sequence[tuple[Puzzle, Fit]] = ()
    rules: Sequence[Rule] = ()


def leaves_of(book: Book) -> list[Leaf]:
    design = book.design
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
            leaves += _filled(book, "puzzles", chapter, chapter.puzzles)
        if book.has_chapters and design.answers == "back":
            turn_to_right_hand()
    if design.answers != "none":
        leaves += _filled(book, "answers", None, book.puzzles)
    if design.print:
        turn_to_right_hand()
        leaves += [Leaf("squared")] * (FEWEST_PAGES - len(leaves))  # It refuses so many blank ones.
    return leaves


def rows_under_heading(book: Book, row: float) -> int:
    return max(1, int((book.text_area(1).height - HEADING - FOOTER) // row))


def _batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[first : first + size] for first in range(0, len(items), size)]


def _filled(
    book: Book, kind: str, chapter: Chapter | None, puzzles: Sequence[Puzzle]
) -> Iterator[Leaf]:
    """Deal mazes onto pages, in their order. No two pupils share a sheet."""
    answers = kind == "answers"

    def page_wanted(maze: tuple[Puzzle, Fit]) -> tuple[int, Size, str]:
        puzzle, fit = maze
        return fit.places, fit.paper, "" if answers else puzzle.pupil

    fitted = ((puzzle, _fit(book, puzzle, answers)) for puzzle in puzzles)
    for (places, _, _), alike in groupby(fitted, page_wanted):
        yield from (Leaf(kind, chapter, mazes) for mazes in _batches(list(alike), places))


def _fit(book: Book, puzzle: Puzzle, answers: bool) -> Fit:
    """Give a maze its usual place or, if it may have one, a larger one that it needs."""
    design, least = book.design, _least_cell(puzzle, answers)
    usual = puzzle.per_page or design.per_page
    choices = [usual]
    as_puzzle = _fit(book, puzzle, answers=False) if answers else None
    if as_puzzle:
        choices = [places for places in reversed(ARRAYS) if places <= PER_PAGE[design.per_page]]
        choices = [design.answers_per_page] if design.answers_per_page else choices
    turned = as_puzzle and as_puzzle.turned  # An answer lies as its puzzle does, to be known again.
    for places in choices + [1] * is_strip(puzzle):
        if (fit := _fit_among(book, puzzle, places, answers, turned)).cell >= least:
            break
    if not fit.cell:
        remedy = f"use larger {option('paper')}, a smaller {option('margin')} or fewer"
        raise OptionError(f"the page leaves no room for the mazes: {remedy} {_count(answers)}")
    may_lengthen = not (design.paper or design.print or design.outer_cover) and is_strip(puzzle)
    is_long = as_puzzle.paper != book.paper if as_puzzle else may_lengthen and fit.cell < least
    if is_long and max(paper := _long_paper(book, puzzle, answers)) <= LONGEST_SIDE:
        return _fit_among(book._replace(paper=paper), puzzle, 1, answers, turned=False)
    return fit


def _least_cell(puzzle: Puzzle, answers: bool) -> float:
    return max(SMALLEST_CELL[answers], cell_for_labels(puzzle.model))


def cell_for_labels(model: Model) -> float:
    return SMALLEST_TYPE * UNIT / label_size(model) if model.labels else 0


def _fit_among(book: Book, puzzle: Puzzle, places: int, answers: bool, turned: bool | None) -> Fit:
    room = room_in(book, puzzle, slots(book, 1, places, answers)[0], answers)
    if min(room.width, room.height) < _SMALLEST_SLOT:
        return Fit(book.paper, places, False, 0)
    width, height = puzzle.sizes[answers]
    upright, sideways = cell_in(room, width, height), cell_in(room, height, width)
    if turned is None:
        turned = _lies_across(puzzle, room) and _is_worth_turning(puzzle, upright, sideways)
    return Fit(book.paper, places, turned, sideways if turned else upright)


def _lies_across(puzzle: Puzzle, room: Area) -> bool:
    """Go by the maze alone, or a heart would be laid on its side to suit its clip art."""
    width, height = puzzle.model.tiling.size()
    return (width - height) * (room.width - room.height) < 0


def _is_worth_turning(puzzle: Puzzle, upright: float, sideways: float) -> bool:
    least = SMALLEST_CELL[False]
    is_small = upright < (_AMPLE_CELL if is_strip(puzzle) else least)
    return upright < least <= sideways or (is_small and sideways > _WORTH_TURNING * upright)


def _long_paper(book: Book, puzzle: Puzzle, answers: bool) -> Size:
    """Lay the paper as the maze lies, so that a word is upright, and add whole centimetres."""
    across, down = puzzle.model.tiling.size()
    usual = sorted(book.paper, reverse=across > down)
    room = room_in(book, puzzle, slots(book, 1, 1, answers)[0], answers)
    borders = book.paper[0] - room.width, book.paper[1] - room.height
    needed = (
        border + side / UNIT * _least_cell(puzzle, answers)
        for border, side in zip(borders, puzzle.sizes[answers], strict=True)
    )
    width, height = (
        side if side >= least else ceil(least / CM) * CM
        for side, least in zip(usual, needed, strict=True)
    )
    return width, height


def is_strip(puzzle: Puzzle) -> bool:
    sides = puzzle.model.tiling.size()
    return max(sides) >= _STRIP * min(sides)


def cell_in(room: Area, width: float, height: float) -> float:
    """Return the size of a cell when a picture fills a room."""
    return UNIT * min(room.width / width, room.height / height)


def title_height(book: Book, answers: bool) -> float:
    """A book without a cover has its title over each page of puzzles."""
    return TITLE if book.design.title and not (book.design.cover or answers) else 0


def slots(book: Book, page: int, places: int, answers: bool) -> list[Area]:
    """Return the place of each maze, with its label and reference, on a page."""
    area = book.text_area(page)
    across, down = ARRAYS[places][:: 1 if area.width <= area.height else -1]
    header = HEADER if answers or book.design.name_line else 0
    return area.inset(header + title_height(book, answers), FOOTER).grid(across, down, SPACING)


def caption_size(slot: Area) -> float:
    return min(max(slot.width / 26, 9), 20)


def caption_height(book: Book, puzzle: Puzzle, slot: Area, answers: bool) -> float:
    if answers or not puzzle.caption:
        return 0
    size = caption_size(slot)
    return (len(wrapped(puzzle.caption, size, slot.width, book.design.font)) + 0.4) * size * LEADING


def room_in(book: Book, puzzle: Puzzle, slot: Area, answers: bool) -> Area:
    """Return what the label, the caption and the reference leave for the picture."""
    return slot.inset(LABEL + caption_height(book, puzzle, slot, answers), REFERENCE)


def _count(answers: bool) -> str:
    return option("answers_per_page" if answers else "per_page")


def advise(book: Book, leaves: Sequence[Leaf]) -> None:
    """Warn of a page that no printer holds, and of the smallest cells if they are too small."""
    mazes = [(*maze, leaf.kind == "answers") for leaf in leaves for maze in leaf.mazes]
    puzzle, fit, _ = max(mazes, key=lambda maze: max(maze[1].paper))
    if max(fit.paper) > max(book.paper):
        size = "×".join(f"{side / CM:.0f}" for side in fit.paper)
        remedy = "print it as a poster, or make a shorter maze"
        warn(f"{puzzle.name}: A4 is too small, so the page is {size} cm; {remedy}")
    if small := [maze for maze in mazes if maze[1].cell < _least_cell(maze[0], maze[2])]:
        puzzle, fit, answers = min(small, key=lambda maze: (maze[2], maze[1].cell))
        cell = floor(fit.cell / MM * 10) / 10  # Rounded down, or 2.96 would read as enough.
        use = "to read" if answers or puzzle.model.labels else "for a pencil"
        cause = f"cells of {cell} mm are too small {use}"
        fewer = f"fewer {_count(answers)}, " * (fit.places > 1)
        warn(f"{puzzle.name}: {cause}; use {fewer}larger {option('paper')} or smaller mazes")
