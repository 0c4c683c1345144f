"""What is on each page of a book, which the PDF and the printed web page both follow."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from math import ceil
from typing import TypeVar

from ..draw.lettering import LEADING, fitted, width_of, wrapped
from ..draw.picture.geometry import Box, Plate
from ..errors import warn
from . import fitting, shop
from .design import CM, PER_PAGE, SMALLEST_TYPE, Size
from .fitting import FOOTER, LABEL, REFERENCE, TITLE, Fit
from .typeset import GREY, Page
from .volume import MOST_STARS, Book, Puzzle, closing

_HEADING, _CONTENTS_ROW = 90, 44
_RULE_ROW = 72  # The least height in which a rule's words and example can be read.
_ROOM_FOR_LABELS = {False: 150, True: 96}  # Of a puzzle, and of an answer.
_FAINT = "#cccccc"

Item = TypeVar("Item")


def pages_of(book: Book, is_pdf: bool) -> list[Page]:
    """Return the pages, or refuse them. Only a PDF is sure to be printed, and so gets advice."""
    book = fitting.arranged(book)
    if book.design.cover is None and book.design.title and not book.design.names:
        is_long, alone = len(book.puzzles) > max(PER_PAGE), book.but(answers="none", print=False)
        book = book.but(cover=is_long or len(_settled(alone)) > 1)
    pages = _settled(book)
    fits = [each for page in pages for each in page.marks if isinstance(each, Fit) and each.places]
    if book.design.print:
        shop.check(pages.book, len(pages), fits)
    if book.design.print and (few := len(pages)) < shop.FEWEST_PAGES:
        cause = f"the book has {few} pages, and a shop wants at least {shop.FEWEST_PAGES}"
        warn(f"{cause}, so {shop.FEWEST_PAGES - few} are added for the reader to draw on")
        for _ in range(few, shop.FEWEST_PAGES):  # It refuses so many blank ones.
            _squared(pages.turn())
    if is_pdf:
        fitting.advise(book, fits)
    return pages


class _Draft(list[Page]):
    """The pages so far. `starts` has the page of each bookmark, and `known` had it last time."""

    def __init__(self, book: Book, known: Mapping[str, int]) -> None:
        self.book, self.known, self.starts = book, known, dict[str, int]()

    def turn(self, paper: Size | None = None) -> Page:
        self.append(Page(self.book._replace(paper=paper or self.book.paper), len(self) + 1))
        return self[-1]

    def turn_to_right_hand(self) -> None:
        if len(self) % 2:
            self.turn()

    def bookmark(self, name: str, title: str = "", level: int = 0) -> None:
        if name not in self.starts:
            self.starts[name] = len(self)
            self[-1].bookmarks.append((title or name, name, level))


def _settled(book: Book) -> _Draft:
    """Set the book again until it has the page numbers, and the thickness, of its last draft."""
    # Answers alone refer to the puzzles' own book.
    other = _settled(book.but(answers="none")).starts if book.design.answers == "only" else {}
    pages, starts = _Draft(book, {}), None
    while starts != pages.starts:
        starts, book = pages.starts, shop.bound(book, len(pages)) if book.design.print else book
        _set(pages := _Draft(book, other | starts))
    return pages


def _set(pages: _Draft) -> None:
    book, design = pages.book, pages.book.design
    fits = {each.number: fitting.fit_puzzle(book, each) for each in book.puzzles}
    if design.cover:
        _opening(pages, 0, design.title, book.summary, design.author)
    if book.notice:  # The smallest type may run over by a line.
        page = pages.turn()
        page.fill(book.notice, page.area.inset(SMALLEST_TYPE * LEADING), 9, sink=1, align=0)
    if design.answers != "only":
        if book.has_chapters:
            _contents(pages)
        if book.rules:
            _how_to_play(pages)
        for number, chapter in enumerate(book.chapters, 1):
            if chapter.name:
                _opening(pages, number, chapter.name, chapter.extent)
            _mazes(pages, (fits[each.number] for each in chapter.puzzles), chapter.name)
        if book.has_chapters and design.answers == "back":
            pages.turn_to_right_hand()
    if design.answers != "none":
        _mazes(pages, (fitting.fit_answer(book, fit) for fit in fits.values()))
    if design.print:
        pages.turn_to_right_hand()


def _batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[first : first + size] for first in range(0, len(items), size)]


def _foot(pages: _Draft, chapter: str | None = None) -> None:
    """Put the page's number on the outer side, and what it belongs to on the inner."""
    page, design, area, is_right = pages[-1], pages.book.design, pages[-1].area, len(pages) % 2
    outer, inner = (area.right, area.left) if is_right else (area.left, area.right)
    if len(pages) > 1 or max(pages.known.values(), default=1) > 1:  # A lone sheet needs none.
        page.write(str(len(pages)), outer, area.bottom - 3, 10, align=is_right)
    if design.cover:
        words = chapter if chapter and is_right else design.title
    else:  # The title heads the puzzles, and the author has no other place.
        words = ", ".join(filter(None, (design.title * (chapter is None), chapter, design.author)))
    page.write(words, inner, area.bottom - 3, 8, area.width - 40, align=1 - is_right, colour=GREY)


def _opening(pages: _Draft, number: int, title: str, below: str, author: str = "") -> None:
    """Open the book, or else the chapter that has this number."""
    pages.turn_to_right_hand()
    page, area, above = pages.turn(), pages[-1].area, f"Chapter {number}" * bool(number)
    pages.bookmark(above or "Title", title)
    size = min(area.width / 11, area.height / 12)
    page.fill(above, area.band(0, 0.08), size * 0.42, sink=1, colour=GREY)
    end = page.fill(title, area.band(0.09, 0.25), size)
    _flourish(page, end + size * 0.3)
    end = page.fill(below, area.row(end + size * 0.6, area.height / 20), size * 0.36, colour=GREY)
    room = area.inset(end - area.top, 0, area.width / 10).band(0.07, 0.85 if author else 0.95)
    page.marks.append(Fit(pages.book.ornaments[number], room))
    page.fill(author, area.band(0.91, 1), size / 2, sink=0.5)


def _headed(page: Page, heading: str) -> Box:
    """Head a page, and return what is left of it."""
    area, height = page.area, min(_HEADING, page.area.height / 4)
    page.fill(heading, area.row(area.top, height * 0.62), 26, sink=1)
    _flourish(page, area.top + height * 0.72)
    return area.inset(height, FOOTER)


def _flourish(page: Page, y: float) -> None:
    middle = page.area.inset(sides=page.area.width * 5 / 12)
    page.rule(middle.left, middle.right, y)


def _rows_a_page(book: Book, height: float) -> int:
    return max(1, int((fitting.text_area(book).height - _HEADING - FOOTER) // height))


def _contents(pages: _Draft) -> None:
    book, chapters = pages.book, enumerate(pages.book.chapters, 1)
    rows = [("How to play", "How to play", "")] * bool(book.rules)
    rows += ((each.name, f"Chapter {number}", each.extent) for number, each in chapters)
    rows += [("Answers", "Answers", "")] * (book.design.answers == "back")
    pages.turn_to_right_hand()
    for batch in _batches(rows, _rows_a_page(book, _CONTENTS_ROW)):
        area = _headed(page := pages.turn(), "Contents").inset(sides=page.area.width / 14)
        pages.bookmark("Contents")
        for at, (title, link, detail) in enumerate(batch):
            line, number = area.top + at * _CONTENTS_ROW + 20, str(pages.known.get(link))
            end = area.right - width_of(number, 14, page.font)
            spare = end - area.left - 12
            spare -= page.write(title, area.left, line, 14, spare, link=link)
            dots = " ." * int(spare / width_of(" .", 9, page.font))
            page.write(dots.strip(), end - 6, line, 9, align=1, colour=GREY)
            page.write(number, end, line, 14, link=link)
            page.write(detail, area.left, line + 14, 9, colour=GREY)
        _foot(pages)


def _how_to_play(pages: _Draft) -> None:
    """Give each rule a row, with a small maze that shows it solved. The closing words take one."""
    book = pages.book
    count = ceil(len(book.rules) / max(_rows_a_page(book, _RULE_ROW) - 1, 1))
    for rules in _batches(book.rules, ceil(len(book.rules) / count)):
        area = _headed(page := pages.turn(), "How to play")
        pages.bookmark("How to play")
        pitch = min(area.height / (len(rules) + 0.6), area.width / 3.2)
        side, column = pitch * 0.9, area._replace(left=area.left + pitch * 1.04)
        texts = (f"{rule.name}\n\n{rule.caption}" for rule in book.rules)
        size = min(fitted(text, 12, column.width, side, page.font) for text in texts)
        for at, rule in enumerate(rules):
            square = area.row(area.top + at * pitch, side)._replace(right=area.left + side)
            page.marks.append(Fit(rule, square))
            height = len(wrapped(rule.caption, size, column.width, page.font)) * size * LEADING
            top = square.middle[1] - height / 2 + size  # Of the words, under their heading.
            page.write(rule.name, column.left, top - size * 0.7, size * 1.25, column.width)
            page.fill(rule.caption, column.row(top, side), size, align=0)
        if rules[-1] is book.rules[-1]:
            page.fill(closing(book), area.inset(len(rules) * pitch + 6), size, colour=GREY)
        _foot(pages)


def _squared(page: Page) -> None:
    area = _headed(page, "Draw your own maze")
    across, down = int((area.width - 1) / CM), int((area.height - 1) / CM)  # Lines are 1 wide.
    area = area.row(area.top, down * CM + 1).inset(sides=(area.width - across * CM - 1) / 2)
    lines = area.grid(across + 1, 1, CM - 1) + area.grid(1, down + 1, CM - 1)
    page.marks += (Plate(line, _FAINT) for line in lines)


def _mazes(pages: _Draft, fits: Iterable[Fit], chapter: str | None = None) -> None:
    """Deal a chapter's puzzles, or else the answers, onto pages. No two pupils share a sheet."""
    are_answers = chapter is None
    runs = groupby(fits, lambda fit: (fit.places, fit.paper, are_answers or fit.puzzle.pupil))
    for (places, paper, _), alike in runs:
        for batch in _batches(list(alike), places):
            _head(page := pages.turn(paper), batch[0].puzzle)
            if not chapter:
                pages.bookmark("Answers" if are_answers else "Puzzles")
            slots = fitting.slots(page.book, page.number, places, are_answers)
            for fit, slot in zip(batch, slots, strict=False):
                _maze(pages, fit, slot)
            _foot(pages, chapter)


def _head(page: Page, first: Puzzle) -> None:
    design, area, line = page.book.design, page.area, page.area.top + 14
    if first.is_solved:
        page.write("Answers", area.left, line, 15)
        page.rule(area.left, area.right, line + 6)
        return
    if design.title and not design.cover:
        page.fill(design.title, area.row(area.top, TITLE - 6), 24)
        line += TITLE
    if design.name_line or design.names:
        split = area.left + 0.64 * area.width
        start = area.left + page.write("Name", area.left, line, 10) + 5
        page.write(first.pupil, start + 4, line - 2, 14, split - start - 16)
        page.rule(start, split - 12, line + 1)
        page.rule(split + page.write("Date", split, line, 10) + 5, area.right, line + 1)


def _maze(pages: _Draft, fit: Fit, slot: Box) -> None:
    page, puzzle, design = pages[-1], fit.puzzle, pages.book.design
    fit = fit._replace(room=fitting.room_in(page.book, puzzle, slot))
    # With a page to itself, a maze has its words where every other page has them.
    fit, around = (fit, slot) if fit.places == 1 else _drawn_together(fit, slot)
    page.marks.append(fit)
    own, other = ("Answer", "Maze") if puzzle.is_solved else ("Maze", "Answer")
    label, link = f"{own} {puzzle.number}", f"{other} {puzzle.number}"
    pages.bookmark(label, puzzle.pupil, level=1)
    size = 9 if puzzle.is_solved or slot.width < 150 else 12 if slot.width < 400 else 14
    words, line = (puzzle.is_solved and puzzle.pupil) or label, around.top + LABEL - 5
    spare = around.width - page.write(words, around.left, line, size, around.width)
    if design.stars and not puzzle.is_solved:  # In our own font, since another may lack them.
        star = max(min(size * 1.15, spare / MOST_STARS), SMALLEST_TYPE)
        page.write(puzzle.row_of_stars, around.right, line, star, align=1, font=None)
    if puzzle.caption:
        above = slot._replace(top=around.top + LABEL, bottom=fit.room.top)
        page.fill(puzzle.caption, above, fitting.caption_size(slot), sink=0.5)
    # A pupil's sheet is handed out without the key.
    if link in pages.known and (puzzle.is_solved or not puzzle.pupil):
        words = f"{link if puzzle.pupil else other} on page {pages.known[link]}"
        size, link = 9 if fit.places == 1 else 7, link * (design.answers == "back")
        page.write(words, around.left, around.bottom - 4, size, colour=GREY, link=link)


def _drawn_together(fit: Fit, slot: Box) -> tuple[Fit, Box]:
    """Return a maze moved up to its words, and the area that they frame."""
    # Beside others, a wide maze starts where a square one would, so that the labels are level.
    drop = max(0, fit.room.height - max(fit.box.height, fit.room.width)) / 2
    room = fit.room.row(fit.room.top + drop, fit.box.height)
    # Labels line up with the maze's walls, unless it is too narrow to hold them.
    walls = fit.puzzle.model.tiling.size()[fit.turned] * fit.cell
    width = max(walls, min(slot.width, _ROOM_FOR_LABELS[fit.puzzle.is_solved]))
    around = slot._replace(top=slot.top + drop, bottom=room.bottom + REFERENCE)
    return fit._replace(room=room), around.inset(sides=(slot.width - width) / 2)
