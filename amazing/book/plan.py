"""Which page holds what."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from . import fitting
from .long_pages import book_for
from .model import Book, Chapter, Puzzle

CONTENTS_HEADING, CONTENTS_ROW = 90, 44


class Leaf(NamedTuple):
    """One page. `places` is how many puzzles or answers it has room for."""

    kind: str
    chapter: Chapter | None = None
    puzzles: Sequence[Puzzle] = ()
    places: int = 0


def contents_rows(book: Book) -> int:
    """Return how many rows a page of the contents holds."""
    room = book.text_area(1).height - CONTENTS_HEADING - fitting.FOOTER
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
        wanted = fitting.count_for(book_for(book, puzzle, answers), puzzle, answers)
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
