"""A book's pages, which the PDF and the printed web page both follow."""

from collections.abc import Iterator, Mapping, Sequence

from ..draw.look import undecorated
from ..support.progress import track
from . import front, pagination
from .pagination import LABEL, REFERENCE, Leaf, book_for, contents_rows, leaves_of, page_numbers
from .paper import Box
from .typeset import GREY, MOST_STARS, Page, drawing_of
from .volume import Book, Puzzle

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
                _mazes(page, leaf, references[leaf.kind])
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


_ROOM_FOR_LABELS = {False: 150, True: 96}


def _mazes(page: Page, leaf: Leaf, other_pages: Mapping[int, int]) -> None:
    """`other_pages` says where each puzzle's answer is, or each answer's puzzle."""
    answers = leaf.kind == "answers"
    _heading(page, answers)
    slots = pagination.slots(page.book, page.number, leaf.places, answers)
    for puzzle, slot in zip(leaf.puzzles, slots, strict=False):
        _entry(page, puzzle, slot, answers, other_pages.get(puzzle.number))


def _heading(page: Page, answers: bool) -> None:
    book, area = page.book, page.area
    if height := pagination.title_height(book, answers):
        page.fill(book.title, area._replace(height=height - 6), 24, align=0.5)
    line = area.top + height + 14
    if answers:
        page.write("Answers", area.left, line, 15)
        page.rule(area.left, area.right, line + 6)
    elif book.name_line:
        split = area.left + 0.64 * area.width
        for word, start, stop in (("Name", area.left, split - 12), ("Date", split, area.right)):
            page.rule(start + page.write(word, start, line, 10) + 5, stop, line + 1)


def _entry(page: Page, puzzle: Puzzle, slot: Box, answers: bool, other_page: int | None) -> None:
    book = page.book
    room = pagination.room_in(book, slot, answers)
    turned = pagination.fit_in_book(book, puzzle, answers).turned
    look = undecorated(book.look) if answers else book.look
    drawing = drawing_of(book, puzzle, look, room, solved=answers, turned=turned)
    # Beside others, a wide maze starts where a square one would, so that the labels are level.
    is_alone = slot.width > page.area.width / 2
    drop = max(0, room.height - max(drawing.box.height, 0 if is_alone else room.width)) / 2
    box = drawing.box._replace(top=room.top + drop)
    page.marks.append(drawing._replace(box=box))
    # Labels line up with the maze's walls, unless it is too narrow to hold them.
    walls = box.width - 2 * drawing.picture.margin * drawing.zoom
    width = max(walls, min(slot.width, _ROOM_FOR_LABELS[answers]))
    around = Box(slot.middle - width / 2, slot.top + drop, width, 0)
    size = 9 if answers or slot.width < 150 else 12 if slot.width < 400 else 14
    _label(page, puzzle, around, answers, size)
    if height := pagination.caption_height(book, slot, answers):
        above = slot._replace(top=around.top + LABEL, height=height)
        page.fill(book.caption, above, pagination.caption_size(slot), align=0.5, sink=0.5)
    if other_page:
        other = "Maze" if answers else "Answer"
        link = f"{other} {puzzle.number}" * (book.answers == "back")
        words, line = f"{other} on page {other_page}", box.bottom + REFERENCE - 4
        page.write(words, around.left, line, 7, colour=GREY, link=link)


def _label(page: Page, puzzle: Puzzle, around: Box, answers: bool, size: float) -> None:
    label, line = f"{'Answer' if answers else 'Maze'} {puzzle.number}", around.top + LABEL - 5
    page.bookmark(label, level=1)
    spare = around.width - page.write(label, around.left, line, size)
    if page.book.stars and not answers:
        page.stars(puzzle.stars, around.right, line, min(size, spare / (MOST_STARS + 0.5)))
