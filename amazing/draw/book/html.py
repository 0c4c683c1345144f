"""A puzzle book as one web page. A checkbox shows each answer, so it needs no script."""

import html
from collections.abc import Iterator

from ...support.progress import track
from .. import page
from ..highlights import Highlights
from ..picture import picture_of, svg
from .layout import LAYOUTS, Book


def write(book: Book) -> Iterator[str]:
    return page.document(book.title or "Mazes", "book.css", book.look, _body(book))


def _body(book: Book) -> Iterator[str]:
    (width, height), (across, _) = book.paper, LAYOUTS[book.per_page][0]
    paper = f"size: {width:.1f}pt {height:.1f}pt; margin: {book.margin:.1f}pt;"
    yield f"<style>@page {{ {paper} }}</style>\n"
    if book.title:
        yield f'<h1 dir="auto">{html.escape(book.title)}</h1>\n'
    if book.name_line:
        yield '<p class="name-line"><span>Name</span><span>Date</span></p>\n'
    yield f'<main style="--across: {across}">\n'
    for number, puzzle in enumerate(track("Drawing", book.puzzles, len(book.puzzles)), 1):
        stars = "★" * puzzle.stars + "☆" * (5 - puzzle.stars)
        yield (
            f'<figure id="maze-{number}">\n<figcaption><b>Maze {number}</b> '
            f'<span role="img" aria-label="{puzzle.stars} of 5 stars">{stars}</span></figcaption>\n'
        )
        path = None if book.answers == "none" else puzzle.path
        picture = picture_of(puzzle.grid, Highlights(path), book.look)
        yield "<label>\n"
        if path is not None:
            checked = " checked" * (book.answers == "only")
            yield f'<input type="checkbox"{checked}> Show the answer\n'
        yield f'<span class="maze {picture.style}">\n'
        yield from svg.element(picture, standalone=False)
        yield "</span>\n</label>\n</figure>\n"
    yield "</main>\n"
