"""Which page holds what, and how a maze fills its place there."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from ..draw.lettering import LEADING, wrapped
from ..draw.picture.geometry import UNIT
from ..errors import OptionError, option
from .paper import CM, LONGEST_SIDE, MM, Box
from .volume import ARRAYS, Book, Chapter, Puzzle, Size

TITLE, HEADER, FOOTER, SPACING = 40, 34, 22, 16
LABEL, REFERENCE = 20, 12
# The smallest cells that a pencil can follow in a puzzle, and that an eye can in an answer.
SMALLEST_CELL = {False: 3 * MM, True: 1 * MM}

_SMALLEST_SLOT = 15 * MM
_AMPLE_CELL = 5 * MM
_WORTH_TURNING = 1.25
_STRIP = 2  # A maze this many times longer than it is broad needs more than its share of a page.


class NoRoomError(OptionError):
    def __init__(self, answers: bool = False) -> None:
        super().__init__(
            f"the page leaves no room for the mazes: use larger {option('paper')}, "
            f"a smaller {option('margin')} or fewer {count_option(answers)}"
        )


class Fit(NamedTuple):
    cell: float
    turned: bool


def count_option(answers: bool) -> str:
    return option("answers_per_page" if answers else "per_page")


def usual_count(book: Book, answers: bool) -> int:
    return book.answers_per_page if answers else book.per_page


def title_height(book: Book, answers: bool) -> float:
    """A book without a cover has its title over each page of puzzles."""
    return TITLE if book.title and not (book.cover or answers) else 0


def slots(book: Book, page: int, count: int, answers: bool) -> list[Box]:
    """Return the place of each maze, with its label and reference, on a page."""
    area = book.text_area(page)
    across, down = ARRAYS[count][:: 1 if area.width <= area.height else -1]
    header = HEADER if answers or book.name_line else 0
    area = area.inset(header + title_height(book, answers), FOOTER)
    width, height = (area.width + SPACING) / across, (area.height + SPACING) / down
    boxes = [
        Box(area.left + col * width, area.top + row * height, width - SPACING, height - SPACING)
        for row in range(down)
        for col in range(across)
    ]
    if width - SPACING < _SMALLEST_SLOT or room_in(book, boxes[0], answers).height < _SMALLEST_SLOT:
        raise NoRoomError(answers)
    return boxes


def caption_size(slot: Box) -> float:
    return min(max(slot.width / 28, 9), 16)


def caption_height(book: Book, slot: Box, answers: bool) -> float:
    if answers or not book.caption:
        return 0
    size = caption_size(slot)
    return (len(wrapped(book.caption, size, slot.width, book.font)) + 0.4) * size * LEADING


def room_in(book: Book, slot: Box, answers: bool) -> Box:
    """Return what the label, the caption and the reference leave for the picture."""
    return slot.inset(LABEL + caption_height(book, slot, answers), REFERENCE)


def whole_room(book: Book, answers: bool) -> Box:
    """Return the room of a picture that has a page to itself."""
    return room_in(book, slots(book, 1, 1, answers)[0], answers)


def fit(book: Book, puzzle: Puzzle, count: int, answers: bool) -> Fit:
    """Fit a maze to a page of `count`. It is upright unless a quarter turn mends small cells.

    An answer lies as its puzzle does, to be known again.
    """
    room = room_in(book, slots(book, 1, count, answers)[0], answers)
    width, height = puzzle.sizes[answers]
    upright, turned = cell_in(room, width, height), cell_in(room, height, width)
    if answers:
        turns = fit_in_book(book, puzzle, answers=False).turned
    else:
        turns = _lies_across(puzzle, room) and _is_worth_turning(puzzle, upright, turned)
    return Fit(turned if turns else upright, turns)


def _lies_across(puzzle: Puzzle, room: Box) -> bool:
    """Go by the maze alone, or a heart would be laid on its side to suit its clip art."""
    width, height = puzzle.model.tiling.size()
    return (width - height) * (room.width - room.height) < 0


def _is_worth_turning(puzzle: Puzzle, upright: float, turned: float) -> bool:
    least = SMALLEST_CELL[False]
    is_small = upright < (_AMPLE_CELL if is_strip(puzzle) else least)
    return upright < least <= turned or (is_small and turned > _WORTH_TURNING * upright)


def is_strip(puzzle: Puzzle) -> bool:
    sides = puzzle.model.tiling.size()
    return max(sides) >= _STRIP * min(sides)


def cell_in(room: Box, width: float, height: float) -> float:
    """Return the size of a cell when a picture fills a room."""
    return UNIT * min(room.width / width, room.height / height)


def count_for(book: Book, puzzle: Puzzle, answers: bool) -> int:
    """Return how many share a maze's page. A strip whose cells would be too small is alone."""
    count = usual_count(book, answers)
    if is_strip(puzzle) and fit(book, puzzle, count, answers).cell < SMALLEST_CELL[answers]:
        return 1
    return count


def fit_in_book(book: Book, puzzle: Puzzle, answers: bool) -> Fit:
    return fit(book, puzzle, count_for(book, puzzle, answers), answers)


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


CONTENTS_HEADING, CONTENTS_ROW = 90, 44


class Leaf(NamedTuple):
    """One page. `places` is how many puzzles or answers it has room for."""

    kind: str
    chapter: Chapter | None = None
    puzzles: Sequence[Puzzle] = ()
    places: int = 0


def contents_rows(book: Book) -> int:
    """Return how many rows a page of the contents holds."""
    room = book.text_area(1).height - CONTENTS_HEADING - FOOTER
    return max(1, int(room // CONTENTS_ROW))


def leaves_of(book: Book) -> list[Leaf]:
    leaves = [Leaf("cover")] * book.cover + [Leaf("copyright")] * bool(book.copyright)

    def turn_to_right_hand() -> None:
        leaves.extend([Leaf("blank")] * (len(leaves) % 2))

    if book.answers != "only":
        if book.has_chapters:
            turn_to_right_hand()
            rows = len(book.chapters) + book.how_to_play + (book.answers == "back")
            leaves += [Leaf("contents")] * -(-rows // contents_rows(book))
        leaves += [Leaf("how to play")] * book.how_to_play
        for chapter in book.chapters:
            if chapter.name:
                turn_to_right_hand()
                leaves.append(Leaf("chapter", chapter))
            leaves += _filled(book, "puzzles", chapter, chapter.puzzles)
        if book.has_chapters and book.answers == "back":
            turn_to_right_hand()
    if book.answers != "none":
        leaves += _filled(book, "answers", None, book.puzzles)
    if book.print:
        turn_to_right_hand()
    return leaves


def _filled(
    book: Book, kind: str, chapter: Chapter | None, puzzles: Sequence[Puzzle]
) -> Iterator[Leaf]:
    """Deal mazes onto pages, in their order."""
    held: list[Puzzle] = []
    count = 0
    answers = kind == "answers"
    for puzzle in puzzles:
        wanted = count_for(book_for(book, puzzle, answers), puzzle, answers)
        if held and (wanted != count or len(held) == count):
            yield Leaf(kind, chapter, held, count)
            held = []
        held.append(puzzle)
        count = wanted
    yield Leaf(kind, chapter, held, count)


def page_numbers(leaves: Sequence[Leaf], kind: str) -> dict[int, int]:
    """Return the page of each puzzle or answer, by its number."""
    return {
        puzzle.number: page
        for page, leaf in enumerate(leaves, 1)
        if leaf.kind == kind
        for puzzle in leaf.puzzles
    }
