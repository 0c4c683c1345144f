"""The pages of puzzles and of answers."""

from collections.abc import Mapping

from ...draw.look import undecorated
from .. import fitting
from ..fitting import LABEL, REFERENCE
from ..model import Puzzle
from ..paper import Box
from ..plan import Leaf
from .drawing import drawing_of
from .marks import GREY, MOST_STARS, Page

_ROOM_FOR_LABELS = {False: 150, True: 96}


def fill(page: Page, leaf: Leaf, other_pages: Mapping[int, int]) -> None:
    """`other_pages` says where each puzzle's answer is, or each answer's puzzle."""
    answers = leaf.kind == "answers"
    _heading(page, answers)
    slots = fitting.slots(page.book, page.number, leaf.places, answers)
    for puzzle, slot in zip(leaf.puzzles, slots, strict=False):
        _entry(page, puzzle, slot, answers, other_pages.get(puzzle.number))


def _heading(page: Page, answers: bool) -> None:
    book, area = page.book, page.area
    if height := fitting.title_height(book, answers):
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
    room = fitting.room_in(book, slot, answers)
    turned = fitting.fit_in_book(book, puzzle, answers).turned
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
    if height := fitting.caption_height(book, slot, answers):
        above = slot._replace(top=around.top + LABEL, height=height)
        page.fill(book.caption, above, fitting.caption_size(slot), align=0.5, sink=0.5)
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
