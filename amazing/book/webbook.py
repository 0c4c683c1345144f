"""A puzzle book as one web page: mazes to trace on a screen, and the PDF's pages on paper."""

import json
from collections.abc import Iterator, Sequence
from hashlib import sha256
from html import escape
from itertools import product
from math import ceil

from ..draw.page import document, player
from ..draw.picture import painter_of, picture_of, svg
from ..draw.picture.geometry import UNIT, Text
from ..draw.view import Highlights
from ..solve.painting import paints_picture
from ..support.progress import track
from .design import ARRAYS, CM, Size
from .fitting import is_strip
from .typeset import GREY, Page
from .volume import MOST_STARS, Book, Puzzle, closing

_MOST_CELLS_ACROSS = 40  # That a finger can trace on a phone.
_SCRIPTS = "layout.js", "passages.js", "line.js", "lens.js", "hand.js", "tracing.js"
_BY_HAND = 'Trace your way with a finger<span class="keys">, the mouse or the arrow keys</span>.'
_NO_SCRIPTS = "<noscript><p>To trace these mazes, open this page in a web browser.</p></noscript>\n"
_OVERLAP = 2 * CM  # Of the sheets of a long page, since no printer reaches the paper's edge.


def write(book: Book, pages: Sequence[Page]) -> list[str]:
    embedded = set[str]()  # The clip art that the page holds so far.
    # Safari takes no notice of the paper that is asked for, so book.css fits a sheet to any other.
    width, height = sorted(book.paper)
    body = [f"<style>@page {{ size: {width:.2f}pt {height:.2f}pt; margin: 0; }}</style>\n"]
    body += _screen(book, embedded)
    for page in track("Drawing the pages", pages, len(pages)):
        body += _sheets(page, book.paper, embedded)
    if book.design.answers != "only":
        body.append(f"<style>\n{player.text_of('tracing.css')}</style>\n{player.module(*_SCRIPTS)}")
    return list(document(book.design.title or "Mazes", "book.css", book.design.look, body))


def _screen(book: Book, embedded: set[str]) -> Iterator[str]:
    design, chapters, is_key = book.design, book.chapters, book.design.answers == "only"
    yield f'<main style="--across: {ARRAYS[design.per_page][0]}">\n'
    yield f"<header>\n{_text('h1', design.title)}{_text('p', design.author, 'author')}</header>\n"
    if book.has_chapters:
        yield '<nav aria-label="Contents">\n'
        for number, chapter in enumerate(chapters, 1):
            name = f"<bdi>{escape(chapter.name)}</bdi> <small>{chapter.extent}</small>"
            yield f'<a href="#chapter-{number}">{name}</a>\n'
        yield "</nav>\n"
    yield _NO_SCRIPTS * (not is_key)
    if book.rules and not is_key:
        yield '<section class="rules">\n<h2>How to play</h2>\n'
        for rule in book.rules:
            look = rule.look._replace(line_width=None)
            picture = picture_of(rule.model, Highlights(rule.path), look)
            drawn = "".join(svg.element(picture, embedded))
            maze = f'<div class="maze {picture.style}" aria-hidden="true">\n{drawn}</div>\n'
            words = _text("h3", rule.name) + _text("p", rule.caption)
            yield f'<div class="rule">\n{maze}<div>{words}</div>\n</div>\n'
        words = f'<span class="by-hand">{_BY_HAND}</span> {closing(book, on_paper=False)}'
        yield f'<p class="closing">{words}</p>\n</section>\n'
    for number, (name, puzzles) in enumerate(chapters, 1):
        yield f'<section id="chapter-{number}">\n{_text("h2", name)}<div class="puzzles">\n'
        for puzzle in track("Drawing", puzzles, len(puzzles)):
            yield from _figure(book, puzzle.answer() if is_key else puzzle, embedded)
        yield "</div>\n</section>\n"
    yield _text("footer", book.notice) + "</main>\n"


def _figure(book: Book, puzzle: Puzzle, embedded: set[str]) -> Iterator[str]:
    name, path = f"Maze {puzzle.number}", None if book.design.answers == "none" else puzzle.path
    picture = picture_of(puzzle.model, Highlights(path), puzzle.look)
    aspect, cells = picture.width / picture.height, picture.width / UNIT
    kind = ' class="long"' * (is_strip(puzzle) and aspect > 1 and cells > _MOST_CELLS_ACROSS)
    style = f"--aspect: {aspect:.4f}; --cells: {cells:.0f}"
    yield f'<figure id="maze-{puzzle.number}"{kind} style="{style}">\n'
    pupil = f" <bdi>{escape(puzzle.pupil)}</bdi>" * bool(puzzle.pupil)
    label = f"{puzzle.stars} of {MOST_STARS} stars"
    stars = f' <span role="img" aria-label="{label}">{puzzle.row_of_stars}</span>'
    yield f"<figcaption><b>{name}</b>{pupil}{stars * book.design.stars}</figcaption>\n"
    yield _text("p", puzzle.caption, "caption")
    maze = f'<div class="maze {picture.style}">\n{"".join(svg.element(picture, embedded))}</div>'
    yield maze if puzzle.is_solved else _traceable(puzzle, maze)
    if book.design.answers == "back":
        # A checkbox needs no script, and tells a screen reader whether the answer is showing.
        box = f'<input type="checkbox" aria-label="Show the answer to {name.lower()}">'
        yield f'<label class="reveal">{box} Show the answer</label>\n'
    yield "</figure>\n"


def _traceable(puzzle: Puzzle, maze: str) -> str:
    """Wrap a drawn maze in what it takes to trace it."""
    model, tiling, name = puzzle.model, puzzle.model.tiling, f"Maze {puzzle.number}"
    links = [  # For each cell, how much later each later cell is that it has a link to.
        [other - cell for other in tiling.toward(cell, arms) if other > cell]
        for cell, arms in enumerate(model.links())
    ]
    record = {"links": links, "entrance": model.entrance, "exits": model.exits}
    # A reader's line is stored under this, so it comes from the maze alone and must never change.
    digest = sha256(json.dumps([tiling.name, tiling.cols, record]).encode()).hexdigest()
    kind = "tracing painting" if paints_picture(model, puzzle.path) else "tracing"
    start = f'<div class="{kind}" data-name="{name}" data-key="maze-{digest[:20]}">'
    data = player.data_of(painter_of(model, puzzle.look), record)
    return f'{start}\n<div class="lens">{maze}</div>\n{data}</div>\n'


def _text(tag: str, words: str, kind: str = "") -> str:
    named = f' class="{kind}"' * bool(kind)
    return f'<{tag}{named} dir="auto">{escape(words)}</{tag}>\n' * bool(words)


def _sheets(page: Page, paper: Size, embedded: set[str]) -> Iterator[str]:
    """Stand a page upright, as paper is in a printer. A long one is spread over sheets to join."""
    (width, height), (breadth, length) = sorted(paper), sorted(page.book.paper)
    turn = f"translate({breadth:.2f} 0) rotate(90)" * (page.book.paper[0] > breadth)
    drawn = "".join(svg.placed(page.drawn(), False, embedded))
    corners = list(product(_starts(breadth, width), _starts(length, height)))
    for number, (left, top) in enumerate(corners, 1):
        words = f"Sheet {number} of {len(corners)}: overlap them to join the maze."
        notes = [Text(words, 0.8 * CM, CM, 8, colour=GREY, turned=True)] * (len(corners) > 1)
        yield (  # The inner element cuts off what belongs to other sheets.
            f'<div class="sheet"><svg viewBox="0 0 {width:.2f} {height:.2f}"><svg fill="none">'
            f'<g transform="translate({-left:.2f} {-top:.2f}) {turn}">\n{drawn}</g></svg>'
            f"{''.join(svg.placed(notes, False, embedded))}</svg></div>\n"
        )


def _starts(length: float, side: float) -> list[float]:
    """Return where each of the fewest sheets starts that cover a length and overlap."""
    joins = ceil((length - side) / (side - _OVERLAP))
    return [0, *((length - side) * at / joins for at in range(1, joins + 1))]
