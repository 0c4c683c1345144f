"""The pages round the mazes: title, copyright, contents, how to play, and chapters' openings."""

from collections.abc import Sequence
from typing import NamedTuple

from ..draw.lettering import LEADING, fitted, wrapped
from ..errors import OptionError, option
from . import guide
from .pagination import CONTENTS_ROW, FOOTER, HEADING, SMALLEST_TYPE
from .paper import CM, Area
from .typeset import GREY, Outline, Page
from .volume import Chapter, Rule


class Entry(NamedTuple):
    """A row of the contents."""

    title: str
    detail: str
    page: int
    bookmark: str


def title_page(page: Page) -> None:
    book, design, area = page.book, page.book.design, page.area
    page.bookmark("title", design.title)
    size = min(area.width / 11, area.height / 12)
    title = page.fill(design.title, area.band(0, 0.2), size, align=0.5, sink=1)
    below = area.inset(top=title.bottom - area.top + size / 4)._replace(height=area.height / 20)
    page.fill(book.summary, below, size * 0.36, align=0.5, colour=GREY)
    room = area.band(0.3, 0.87 if design.author else 0.94).inset(sides=area.width / 10)
    page.draw(guide.ornament(book.puzzles, 0), room, solved=True)
    page.fill(design.author, area.band(0.89, 0.99), size / 2, align=0.5, sink=0.5)


def copyright_notice(page: Page) -> None:
    notice, area = page.book.notice, page.area
    lines = wrapped(notice, SMALLEST_TYPE, area.width, page.font)
    if len(lines) * SMALLEST_TYPE * LEADING > area.height:
        remedy = f"shorten it, or use larger {option('paper')}"
        raise OptionError(f"the text of {option('copyright')} is more than a page: {remedy}")
    page.fill(notice, area, 9, sink=1)


def _headed(page: Page, heading: str) -> Area:
    """Head a page, and return what is left of it."""
    area, height = page.area, min(HEADING, page.area.height / 4)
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
        title, size = page.squeezed(entry.title, dots_end - area.left - 6, 14)
        dots_start = area.left + page.write(title, area.left, line, size, link=link) + 6
        dots = " ." * int((dots_end - dots_start) / page.width_of(" .", 9))
        page.write(dots.strip(), dots_end, line, 9, align=1, colour=GREY)
        page.write(str(entry.page), area.right, line, 14, align=1, link=link)
        page.write(entry.detail, area.left, line + 14, 9, colour=GREY)


def chapter_opening(page: Page, chapter: Chapter) -> None:
    area = page.area
    size = min(area.width / 11, area.height / 12)
    page.fill(f"Chapter {chapter.number}", area.band(0.02, 0.1), size * 0.42, 0.5, 1, GREY)
    name = page.fill(chapter.name, area.band(0.11, 0.27), size, align=0.5)
    _flourish(page, name.bottom + size * 0.3)
    below = Area(area.left, name.bottom + size * 0.6, area.width, area.height / 20)
    page.fill(chapter.extent, below, size * 0.36, align=0.5, colour=GREY)
    room = area.inset(below.bottom - area.top, area.height / 20, area.width / 8).band(0.08, 1)
    page.draw(guide.ornament(chapter.puzzles, chapter.number), room)


def squared_paper(page: Page) -> None:
    area = _headed(page, "Draw your own maze")
    for square in area.grid(int(area.width / CM), int(area.height / CM), 0):
        x, y = square.middle, square.top + square.height / 2
        page.marks.append(Outline([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)], GREY, True))


def how_to_play(page: Page, rules: Sequence[Rule]) -> None:
    """Give each rule a row, with a small maze that shows it solved."""
    area = _headed(page, "How to play")
    pitch = min(area.height / (len(rules) + 0.6), area.width / 3.2)
    side, gap = pitch * 0.9, pitch * 0.14
    column = Area(area.left + side + gap, area.top, area.width - side - gap, side)
    texts = (f"{rule.heading}\n\n{rule.words}" for rule in rules)
    size = min(fitted(text, 12, column.width, side, page.font)[0] for text in texts)
    for at, rule in enumerate(rules):
        top, lines = area.top + at * pitch, wrapped(rule.words, size, column.width, page.font)
        page.draw(rule.example, Area(area.left, top, side, side), solved=True)
        text = column._replace(top=top + (side - (len(lines) + 1.5) * size * LEADING) / 2)
        page.fill(rule.heading, text._replace(height=1.5 * size * LEADING), size * 1.25)
        page.fill(rule.words, text.inset(top=1.5 * size * LEADING), size)
    if rules[-1] is page.book.rules[-1]:
        rest = area.inset(top=len(rules) * pitch + gap / 2)
        page.fill(guide.closing(page.book), rest, size, align=0.5, colour=GREY)
