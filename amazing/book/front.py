"""The pages round the mazes: cover, copyright, contents, how to play, and chapters' openings."""

from collections.abc import Sequence
from typing import NamedTuple

from ..draw.lettering import LEADING, fitted, wrapped
from ..draw.look import undecorated
from ..errors import OptionError, option
from . import guide
from .pagination import CONTENTS_HEADING, CONTENTS_ROW, FOOTER
from .paper import Box
from .typeset import GREY, Page, drawing_of
from .volume import Chapter

_FEWEST_RINGS, _MOST_RINGS = 3, 10
_SMALLEST_TYPE = 7  # That a shop accepts.


class Entry(NamedTuple):
    """A row of the contents."""

    title: str
    detail: str
    page: int
    bookmark: str


def cover(page: Page) -> None:
    book, area = page.book, page.area
    page.bookmark("title", book.title)
    size = min(area.width / 11, area.height / 12)
    title = page.fill(book.title, area.band(0.05, 0.27), size, align=0.5, sink=1)
    below = area.inset(top=title.bottom - area.top + size / 4)._replace(height=area.height / 20)
    page.fill(book.summary, below, size * 0.36, align=0.5, colour=GREY)
    room = area.band(0.37, 0.85 if book.author else 0.92).inset(sides=area.width / 10)
    emblem = guide.sample(3, 21, 21, shape="circle", difficulty=4)
    page.marks.append(drawing_of(book, emblem, book.look, room, solved=True))
    page.fill(book.author, area.band(0.88, 0.98), size / 2, align=0.5, sink=0.5)


def copyright_notice(page: Page) -> None:
    book, area = page.book, page.area
    size, _ = fitted(book.copyright, 9, area.width, area.height, book.font)
    size = max(size, _SMALLEST_TYPE)
    lines = wrapped(book.copyright, size, area.width, book.font)
    if (spare := area.height - len(lines) * size * LEADING) < -0.1:
        remedy = f"shorten it, or use larger {option('paper')}"
        raise OptionError(f"the text of {option('copyright')} is more than a page: {remedy}")
    page.write_lines(lines, area.inset(top=spare), size)


def _headed(page: Page, heading: str) -> Box:
    """Head a page, and return what is left of it."""
    area, height = page.area, min(CONTENTS_HEADING, page.area.height / 4)
    page.fill(heading, area._replace(height=height * 0.62), 26, align=0.5, sink=1)
    _flourish(page, area.top + height * 0.72)
    return area.inset(height, FOOTER)


def _flourish(page: Page, y: float) -> None:
    reach = page.area.width / 12
    page.rule(page.area.middle - reach, page.area.middle + reach, y)


def contents(page: Page, entries: Sequence[Entry]) -> None:
    area = _headed(page, "Contents").inset(sides=page.area.width / 14)
    for at, entry in enumerate(entries):
        line, link = area.top + at * CONTENTS_ROW + 20, entry.bookmark
        dots_end = area.right - page.width_of(str(entry.page), 14) - 6
        room = dots_end - area.left - 6
        size = min(max(room / page.width_of(entry.title, 1) - 0.1, 9), 14)
        title, *rest = wrapped(entry.title, size, room, page.book.font)
        if rest:
            title = wrapped(entry.title, size, room - size, page.book.font)[0] + "..."
        dots_start = area.left + page.write(title, area.left, line, size, link=link) + 6
        dots = " ." * int((dots_end - dots_start) / page.width_of(" .", 9))
        page.write(dots.strip(), dots_end, line, 9, align=1, colour=GREY)
        page.write(str(entry.page), area.right, line, 14, align=1, link=link)
        page.write(entry.detail, area.left, line + 14, 9, colour=GREY)


def chapter_opening(page: Page, chapter: Chapter) -> None:
    area = page.area
    size = min(area.width / 11, area.height / 12)
    page.fill(f"Chapter {chapter.number}", area.band(0.12, 0.2), size * 0.42, 0.5, 1, GREY)
    name = page.fill(chapter.name, area.band(0.21, 0.42), size, align=0.5)
    _flourish(page, name.bottom + size * 0.3)
    below = Box(area.left, name.bottom + size * 0.6, area.width, area.height / 20)
    page.fill(chapter.extent, below, size * 0.36, align=0.5, colour=GREY)
    rings = min(_FEWEST_RINGS + chapter.number, _MOST_RINGS)
    ornament = guide.sample(chapter.number, rings, None, grid="polar")
    room = area.band(0.52, 0.84).inset(sides=area.width / 4)
    page.marks.append(drawing_of(page.book, ornament, undecorated(page.book.look), room))


def how_to_play(page: Page) -> None:
    """Give each rule a row, with a small maze that shows it solved."""
    book, area = page.book, _headed(page, "How to play")
    rules, closing = guide.rules_of(book), guide.closing(book)
    pitch = min(area.height / (len(rules) + 0.5), area.width / 3.2)
    side, gap = pitch * 0.9, pitch * 0.14
    column = Box(area.left + side + gap, area.top, area.width - side - gap, side)
    size = min(
        fitted(f"{rule.heading}\n\n{rule.words}", 12, column.width, side, book.font)[0]
        for rule in rules
    )
    for at, rule in enumerate(rules):
        top, lines = area.top + at * pitch, wrapped(rule.words, size, column.width, book.font)
        room = Box(area.left, top, side, side)
        page.marks.append(drawing_of(book, rule.example, rule.look, room, solved=True))
        text = column._replace(top=top + (side - (len(lines) + 1.5) * size * LEADING) / 2)
        page.fill(rule.heading, text._replace(height=1.5 * size * LEADING), size * 1.25)
        page.write_lines(lines, text.inset(top=1.5 * size * LEADING), size)
    rest = area.inset(top=len(rules) * pitch + gap / 2)
    page.fill(closing, rest, size, align=0.5, colour=GREY)
