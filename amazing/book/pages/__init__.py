"""A book's pages, which the PDF and the printed web page both follow."""

from collections.abc import Iterator, Sequence

from ...support.progress import track
from ..long_pages import book_for
from ..model import Book
from ..plan import Leaf, contents_rows, leaves_of, page_numbers
from . import front, mazes
from .marks import GREY, Page

_NUMBERED = ("contents", "how to play", "puzzles", "answers")


def pages_of(book: Book) -> Iterator[Page]:
    leaves = leaves_of(book)
    # Answers alone refer to the puzzles' own book.
    with_puzzles = leaves_of(book._replace(answers="none")) if book.answers == "only" else leaves
    references = {
        "puzzles": page_numbers(leaves, "answers"),
        "answers": page_numbers(with_puzzles, "puzzles"),
    }
    parts, rows = _parts(book, leaves), contents_rows(book)
    listed = [part for part in parts if part.bookmark != "Contents"]
    for number, leaf in enumerate(track("Drawing the pages", leaves, len(leaves)), 1):
        here = book_for(book, leaf.puzzles[0], leaf.kind == "answers") if leaf.puzzles else book
        page = Page(here, number)
        for part in parts:
            if part.page == number:
                page.bookmark(part.bookmark, part.title)
        match leaf:
            case Leaf("cover"):
                front.cover(page)
            case Leaf("copyright"):
                front.copyright_notice(page)
            case Leaf("contents"):
                front.contents(page, listed[:rows])
                del listed[:rows]
            case Leaf("how to play"):
                front.how_to_play(page)
            case Leaf("chapter", chapter) if chapter:
                front.chapter_opening(page, chapter)
            case Leaf("puzzles" | "answers"):
                mazes.fill(page, leaf, references[leaf.kind])
        if leaf.kind in _NUMBERED:
            _foot(page, leaf, is_numbered=len(leaves) > 1)
        yield page


def _parts(book: Book, leaves: Sequence[Leaf]) -> list[front.Entry]:
    """Return where each part of the book starts."""
    parts: dict[str, front.Entry] = {}
    for page, (kind, chapter, _, _) in enumerate(leaves, 1):
        if chapter and book.has_chapters:
            entry = front.Entry(chapter.name, chapter.extent, page, f"Chapter {chapter.number}")
            parts.setdefault(entry.bookmark, entry)
        elif kind in _NUMBERED:
            parts.setdefault(kind, front.Entry(kind.capitalize(), "", page, kind.capitalize()))
    return list(parts.values())


def _foot(page: Page, leaf: Leaf, is_numbered: bool) -> None:
    """Put the page's number on the outer side, and what it belongs to on the inner."""
    book, area, is_right_hand = page.book, page.area, page.number % 2
    outer, inner = (area.right, area.left) if is_right_hand else (area.left, area.right)
    if is_numbered:
        page.write(str(page.number), outer, area.bottom - 3, 10, align=is_right_hand)
    chapter = leaf.chapter.name if leaf.chapter else ""
    if book.cover:
        words = chapter if chapter and is_right_hand else book.title
    else:  # The title heads the puzzles, and the author has no other place.
        words = ", ".join(filter(None, (book.title * (not leaf.chapter), chapter, book.author)))
    if page.width_of(words, 8) < area.width - 40:
        page.write(words, inner, area.bottom - 3, 8, 1 - is_right_hand, GREY)
