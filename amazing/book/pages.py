"""A book's pages, which the PDF and the printed web page both follow."""

from collections.abc import Iterator, Mapping, Sequence

from ..draw.look import undecorated
from ..support.progress import track
from . import front, pagination
from .pagination import CONTENTS_ROW, LABEL, REFERENCE, Fit, Leaf, leaves_of
from .paper import Area
from .typeset import GREY, Illustration, Page
from .volume import MOST_STARS, Book, Puzzle

_NUMBERED = ("contents", "how to play", "puzzles", "answers")
_ROOM_FOR_LABELS = {False: 150, True: 96}


def pages_of(book: Book) -> Iterator[Page]:
    leaves = leaves_of(book)
    # Answers alone refer to the puzzles' own book.
    with_puzzles = leaves_of(book.but(answers="none")) if book.design.answers == "only" else leaves
    references = {
        # A pupil's sheet is handed out without the key.
        "puzzles": {} if book.design.names else _page_numbers(leaves, "answers"),
        "answers": _page_numbers(with_puzzles, "puzzles"),
    }
    parts, rows = _parts(book, leaves), pagination.rows_under_heading(book, CONTENTS_ROW)
    listed = [part for part in parts if part.bookmark != "Contents"]
    for number, leaf in enumerate(track("Drawing the pages", leaves, len(leaves)), 1):
        page = Page(book._replace(paper=leaf.mazes[0][1].paper) if leaf.mazes else book, number)
        for part in parts:
            if part.page == number:
                page.bookmark(part.bookmark, part.title)
        match leaf:
            case Leaf("cover"):
                front.title_page(page)
            case Leaf("copyright"):
                front.copyright_notice(page)
            case Leaf("contents"):
                front.contents(page, listed[:rows])
                del listed[:rows]
            case Leaf("how to play"):
                front.how_to_play(page, leaf.rules)
            case Leaf("chapter", chapter) if chapter:
                front.chapter_opening(page, chapter)
            case Leaf("squared"):
                front.squared_paper(page)
            case Leaf("puzzles" | "answers"):
                _mazes(page, leaf, references[leaf.kind])
        if leaf.kind in _NUMBERED:
            _foot(page, leaf, is_numbered=len(leaves) > 1)
        yield page


def _page_numbers(leaves: Sequence[Leaf], kind: str) -> dict[int, int]:
    """Return the page of each puzzle or answer, by its number."""
    pages = ((page, leaf) for page, leaf in enumerate(leaves, 1) if leaf.kind == kind)
    return {puzzle.number: page for page, leaf in pages for puzzle, _ in leaf.mazes}


def _parts(book: Book, leaves: Sequence[Leaf]) -> list[front.Entry]:
    """Return where each part of the book starts."""
    parts: dict[str, front.Entry] = {}
    for page, (kind, chapter, *_) in enumerate(leaves, 1):
        if chapter and book.has_chapters:
            entry = front.Entry(chapter.name, chapter.extent, page, f"Chapter {chapter.number}")
            parts.setdefault(entry.bookmark, entry)
        elif kind in _NUMBERED:
            parts.setdefault(kind, front.Entry(kind.capitalize(), "", page, kind.capitalize()))
    return list(parts.values())


def _foot(page: Page, leaf: Leaf, is_numbered: bool) -> None:
    """Put the page's number on the outer side, and what it belongs to on the inner."""
    design, area, is_right_hand = page.book.design, page.area, page.number % 2
    outer, inner = (area.right, area.left) if is_right_hand else (area.left, area.right)
    if is_numbered:
        page.write(str(page.number), outer, area.bottom - 3, 10, align=is_right_hand)
    chapter = leaf.chapter.name if leaf.chapter else ""
    if design.cover:
        words = chapter if chapter and is_right_hand else design.title
    else:  # The title heads the puzzles, and the author has no other place.
        words = ", ".join(filter(None, (design.title * (not leaf.chapter), chapter, design.author)))
    if page.width_of(words, 8) < area.width - 40:
        page.write(words, inner, area.bottom - 3, 8, 1 - is_right_hand, GREY)


def _mazes(page: Page, leaf: Leaf, other_pages: Mapping[int, int]) -> None:
    """`other_pages` says where each puzzle's answer is, or each answer's puzzle."""
    answers, (first, fit) = leaf.kind == "answers", leaf.mazes[0]
    _heading(page, answers, first.pupil)
    slots = pagination.slots(page.book, page.number, fit.places, answers)
    for (puzzle, fit), slot in zip(leaf.mazes, slots, strict=False):
        _maze(page, puzzle, slot, answers, fit, other_pages.get(puzzle.number))


def _heading(page: Page, answers: bool, pupil: str) -> None:
    book, area = page.book, page.area
    if height := pagination.title_height(book, answers):
        page.fill(book.design.title, area._replace(height=height - 6), 24, align=0.5)
    line = area.top + height + 14
    if answers:
        page.write("Answers", area.left, line, 15)
        page.rule(area.left, area.right, line + 6)
    elif book.design.name_line:
        split = area.left + 0.64 * area.width
        start = area.left + page.write("Name", area.left, line, 10) + 5
        name, size = page.squeezed(pupil, split - start - 16, 14)
        page.write(name, start + 4, line - 2, size)
        page.rule(start, split - 12, line + 1)
        page.rule(split + page.write("Date", split, line, 10) + 5, area.right, line + 1)


def _maze(
    page: Page, puzzle: Puzzle, slot: Area, answers: bool, fit: Fit, other_page: int | None
) -> None:
    book = page.book
    room = pagination.room_in(book, puzzle, slot, answers)
    shown = puzzle._replace(look=undecorated(puzzle.look)) if answers else puzzle
    drawing = page.drawing(shown, room, answers, fit.turned)
    around = slot  # With a page to itself, a maze has its words where every other page has them.
    if fit.places > 1:
        drawing, around = _drawn_together(drawing, slot, room, _ROOM_FOR_LABELS[answers])
    page.marks.append(drawing)
    size = 9 if answers or slot.width < 150 else 12 if slot.width < 400 else 14
    _label(page, puzzle, around, answers, size)
    if height := pagination.caption_height(book, puzzle, slot, answers):
        above = slot._replace(top=around.top + LABEL, height=height)
        page.fill(puzzle.caption, above, pagination.caption_size(slot), align=0.5, sink=0.5)
    if other_page:
        other = "Maze" if answers else "Answer"
        link = f"{other} {puzzle.number}" * (book.design.answers == "back")
        number = f" {puzzle.number}" * bool(puzzle.pupil)
        words, line = f"{other}{number} on page {other_page}", around.bottom - 4
        page.write(words, around.left, line, 9 if fit.places == 1 else 7, colour=GREY, link=link)


def _drawn_together(
    drawing: Illustration, slot: Area, room: Area, least_width: float
) -> tuple[Illustration, Area]:
    """Return a drawing moved up to its words, and the area that they frame."""
    # Beside others, a wide maze starts where a square one would, so that the labels are level.
    drop = max(0, room.height - max(drawing.box.height, room.width)) / 2
    box = drawing.box._replace(top=room.top + drop)
    # Labels line up with the maze's walls, unless it is too narrow to hold them.
    walls = box.width - 2 * drawing.picture.margin * drawing.zoom
    width, top = max(walls, min(slot.width, least_width)), slot.top + drop
    around = Area(slot.middle - width / 2, top, width, box.bottom + REFERENCE - top)
    return drawing._replace(box=box), around


def _label(page: Page, puzzle: Puzzle, around: Area, answers: bool, size: float) -> None:
    label, line = f"{'Answer' if answers else 'Maze'} {puzzle.number}", around.top + LABEL - 5
    page.bookmark(label, puzzle.pupil, level=1)
    if answers and puzzle.pupil:
        label, size = page.squeezed(puzzle.pupil, around.width, size)
    spare = around.width - page.write(label, around.left, line, size)
    if page.book.design.stars and not answers:
        page.stars(puzzle.stars, around.right, line, min(size, spare / (MOST_STARS + 0.5)))
