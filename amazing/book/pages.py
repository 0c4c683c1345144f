"""What is on each page of a book, which the PDF and the printed web page both follow."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..draw.lettering import LEADING, fitted, wrapped
from ..support.progress import track
from . import guide, pagination
from .design import CM
from .pagination import (
    CONTENTS_ROW,
    FOOTER,
    HEADING,
    LABEL,
    REFERENCE,
    SMALLEST_TYPE,
    Area,
    Fit,
    Leaf,
)
from .typeset import GREY, Illustration, Page, Plate
from .volume import MOST_STARS, Book, Chapter, Puzzle, Rule

_NUMBERED = ("contents", "how to play", "puzzles", "answers")
_ROOM_FOR_LABELS = {False: 150, True: 96}
_FAINT = "#cccccc"


class _Part(NamedTuple):
    """A row of the contents."""

    title: str
    bookmark: str
    page: int
    detail: str = ""


def pages_of(book: Book) -> Iterator[Page]:
    leaves = pagination.leaves_of(book)
    # Answers alone refer to the puzzles' own book.
    whole = (
        pagination.leaves_of(book.but(answers="none")) if book.design.answers == "only" else leaves
    )
    references = {
        # A pupil's sheet is handed out without the key.
        "puzzles": {} if book.design.names else _page_numbers(leaves, "answers"),
        "answers": _page_numbers(whole, "puzzles"),
    }
    parts, rows = _parts(leaves), pagination.rows_under_heading(book, CONTENTS_ROW)
    listed = [part for part in parts if part.bookmark != "Contents"]
    for number, leaf in enumerate(track("Drawing the pages", leaves, len(leaves)), 1):
        page = Page(book._replace(paper=leaf.fits[0].paper) if leaf.fits else book, number)
        page.bookmarks += ((part.title, part.bookmark, 0) for part in parts if part.page == number)
        match leaf:
            case Leaf("cover"):
                _title_page(page)
            case Leaf("copyright"):  # The smallest type may run over by a line.
                page.fill(book.notice, page.area.inset(SMALLEST_TYPE * LEADING), 9, sink=1, align=0)
            case Leaf("contents"):
                _contents(page, listed[:rows])
                del listed[:rows]
            case Leaf("how to play"):
                _how_to_play(page, leaf.rules)
            case Leaf("chapter", chapter) if chapter:
                _opening(page, chapter)
            case Leaf("squared"):
                _squared(page)
            case Leaf("puzzles" | "answers"):
                _mazes(page, leaf.fits, references[leaf.kind])
        if leaf.kind in _NUMBERED:
            _foot(page, leaf.chapter, is_numbered=len(leaves) > 1)
        yield page


def _page_numbers(leaves: Sequence[Leaf], kind: str) -> dict[int, int]:
    """Return the page of each puzzle or answer, by its number."""
    pages = ((page, leaf) for page, leaf in enumerate(leaves, 1) if leaf.kind == kind)
    return {fit.puzzle.number: page for page, leaf in pages for fit in leaf.fits}


def _parts(leaves: Sequence[Leaf]) -> list[_Part]:
    """Return where each part of the book starts."""
    parts: dict[str, _Part] = {}
    for page, (kind, chapter, *_) in enumerate(leaves, 1):
        if chapter and chapter.name:
            name = f"Chapter {chapter.number}"
            parts.setdefault(name, _Part(chapter.name, name, page, chapter.extent))
        elif kind in _NUMBERED:
            parts.setdefault(kind, _Part(kind.capitalize(), kind.capitalize(), page))
    return list(parts.values())


def _foot(page: Page, chapter: Chapter | None, is_numbered: bool) -> None:
    """Put the page's number on the outer side, and what it belongs to on the inner."""
    design, area, is_right_hand = page.book.design, page.area, page.number % 2
    outer, inner = (area.right, area.left) if is_right_hand else (area.left, area.right)
    page.write(str(page.number) * is_numbered, outer, area.bottom - 3, 10, align=is_right_hand)
    name = chapter.name if chapter else ""
    if design.cover:
        words = name if name and is_right_hand else design.title
    else:  # The title heads the puzzles, and the author has no other place.
        words = ", ".join(filter(None, (design.title * (not chapter), name, design.author)))
    page.write(
        words, inner, area.bottom - 3, 8, area.width - 40, align=1 - is_right_hand, colour=GREY
    )


def _title_page(page: Page) -> None:
    book, design, area = page.book, page.book.design, page.area
    page.bookmarks.append((design.title, "title", 0))
    size = min(area.width / 11, area.height / 12)
    end = page.fill(design.title, area.band(0, 0.2), size, sink=1)
    below = area._replace(top=end + size / 4, height=area.height / 20)
    page.fill(book.summary, below, size * 0.36, colour=GREY)
    room = area.band(0.3, 0.87 if design.author else 0.94).inset(sides=area.width / 10)
    page.draw(guide.ornament(book.puzzles, 0)._replace(is_solved=True), room)
    page.fill(design.author, area.band(0.89, 0.99), size / 2, sink=0.5)


def _opening(page: Page, chapter: Chapter) -> None:
    area, size = page.area, min(page.area.width / 11, page.area.height / 12)
    page.fill(f"Chapter {chapter.number}", area.band(0.02, 0.1), size * 0.42, sink=1, colour=GREY)
    end = page.fill(chapter.name, area.band(0.11, 0.27), size)
    _flourish(page, end + size * 0.3)
    below = area._replace(top=end + size * 0.6, height=area.height / 20)
    page.fill(chapter.extent, below, size * 0.36, colour=GREY)
    room = area.inset(below.bottom - area.top, area.height / 20, area.width / 8).band(0.08, 1)
    page.draw(guide.ornament(chapter.puzzles, chapter.number), room)


def _headed(page: Page, heading: str) -> Area:
    """Head a page, and return what is left of it."""
    area, height = page.area, min(HEADING, page.area.height / 4)
    page.fill(heading, area._replace(height=height * 0.62), 26, sink=1)
    _flourish(page, area.top + height * 0.72)
    return area.inset(height, FOOTER)


def _flourish(page: Page, y: float) -> None:
    page.rule(page.area.middle - page.area.width / 12, page.area.middle + page.area.width / 12, y)


def _contents(page: Page, parts: Sequence[_Part]) -> None:
    area = _headed(page, "Contents").inset(sides=page.area.width / 14)
    for at, (title, link, number, detail) in enumerate(parts):
        line, end = area.top + at * CONTENTS_ROW + 20, area.right - page.width_of(str(number), 14)
        spare = end - area.left - 12
        spare -= page.write(title, area.left, line, 14, spare, link=link)
        dots = " ." * int(spare / page.width_of(" .", 9))
        page.write(dots.strip(), end - 6, line, 9, align=1, colour=GREY)
        page.write(str(number), end, line, 14, link=link)
        page.write(detail, area.left, line + 14, 9, colour=GREY)


def _how_to_play(page: Page, rules: Sequence[Rule]) -> None:
    """Give each rule a row, with a small maze that shows it solved."""
    area = _headed(page, "How to play")
    pitch = min(area.height / (len(rules) + 0.6), area.width / 3.2)
    side, gap = pitch * 0.9, pitch * 0.14
    column = Area(area.left + side + gap, area.top, area.width - side - gap, side)
    texts = (f"{rule.heading}\n\n{rule.words}" for rule in rules)
    size = min(fitted(text, 12, column.width, side, page.font)[0] for text in texts)
    for at, (heading, words, example) in enumerate(rules):
        top, lines = area.top + at * pitch, wrapped(words, size, column.width, page.font)
        page.draw(example, Area(area.left, top, side, side))
        text = column._replace(top=top + (side - (len(lines) + 1.5) * size * LEADING) / 2)
        page.fill(heading, text._replace(height=1.5 * size * LEADING), size * 1.25, align=0)
        page.fill(words, text.inset(top=1.5 * size * LEADING), size, align=0)
    if rules[-1] is page.book.rules[-1]:
        rest = area.inset(top=len(rules) * pitch + gap / 2)
        page.fill(guide.closing(page.book), rest, size, colour=GREY)


def _squared(page: Page) -> None:
    area = _headed(page, "Draw your own maze")
    across, down = (int((side - 1) / CM) for side in area[2:])  # Its lines are a point wide.
    area = Area(area.middle - (across * CM + 1) / 2, area.top, across * CM + 1, down * CM + 1)
    lines = area.grid(across + 1, 1, CM - 1) + area.grid(1, down + 1, CM - 1)
    page.marks += (Plate(line, _FAINT) for line in lines)


def _mazes(page: Page, fits: Sequence[Fit], other_pages: Mapping[int, int]) -> None:
    """`other_pages` says where each puzzle's answer is, or each answer's puzzle."""
    book, area, first = page.book, page.area, fits[0].puzzle
    if height := pagination.title_height(book, first.is_solved):
        page.fill(book.design.title, area._replace(height=height - 6), 24)
    line = area.top + height + 14
    if first.is_solved:
        page.write("Answers", area.left, line, 15)
        page.rule(area.left, area.right, line + 6)
    elif book.design.name_line:
        split = area.left + 0.64 * area.width
        start = area.left + page.write("Name", area.left, line, 10) + 5
        page.write(first.pupil, start + 4, line - 2, 14, split - start - 16)
        page.rule(start, split - 12, line + 1)
        page.rule(split + page.write("Date", split, line, 10) + 5, area.right, line + 1)
    slots = pagination.slots(book, page.number, fits[0].places, first.is_solved)
    for fit, slot in zip(fits, slots, strict=False):
        _maze(page, fit, slot, other_pages.get(fit.puzzle.number))


def _maze(page: Page, fit: Fit, slot: Area, other_page: int | None) -> None:
    puzzle, room = fit.puzzle, pagination.room_in(page.book, fit.puzzle, slot)
    drawing = page.drawing(puzzle, room, fit.turned)
    around = slot  # With a page to itself, a maze has its words where every other page has them.
    if fit.places > 1:
        drawing, around = _drawn_together(drawing, slot, room, _ROOM_FOR_LABELS[puzzle.is_solved])
    page.marks.append(drawing)
    size = 9 if puzzle.is_solved or slot.width < 150 else 12 if slot.width < 400 else 14
    _label(page, puzzle, around, size)
    if puzzle.caption:
        above = slot._replace(top=around.top + LABEL, height=room.top - slot.top - LABEL)
        page.fill(puzzle.caption, above, pagination.caption_size(slot), sink=0.5)
    if other_page:
        other = "Maze" if puzzle.is_solved else "Answer"
        link = f"{other} {puzzle.number}" * (page.book.design.answers == "back")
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


def _label(page: Page, puzzle: Puzzle, around: Area, size: float) -> None:
    label = f"{'Answer' if puzzle.is_solved else 'Maze'} {puzzle.number}"
    page.bookmarks.append((puzzle.pupil or label, label, 1))
    words, line = (puzzle.is_solved and puzzle.pupil) or label, around.top + LABEL - 5
    spare = around.width - page.write(words, around.left, line, size, around.width)
    if page.book.design.stars and not puzzle.is_solved:
        size = max(
            min(size * 1.15, spare / MOST_STARS), SMALLEST_TYPE if page.is_for_a_press else 1
        )
        # In our own font, since another may lack them.
        page.write(puzzle.row_of_stars, around.right, line, size, align=1, font=None)
