"""A puzzle book as one web page: mazes to trace on a screen, and the PDF's pages on paper."""

import json
from collections.abc import Iterable, Iterator
from hashlib import sha256
from html import escape
from math import ceil

from ..draw.page import document, player
from ..draw.picture import picture_of, svg
from ..draw.picture.geometry import UNIT, Picture
from ..draw.view import Highlights
from ..model import Model
from ..solve.painting import hides_picture
from ..support.progress import track
from . import guide
from .design import ARRAYS, CM, Size
from .pages import pages_of
from .pagination import is_strip
from .typeset import GREY, Illustration, Page, Phrase, Plate
from .volume import MOST_STARS, Book, Puzzle

_MOST_CELLS_ACROSS = 40  # That a finger can trace on a phone.
_SCRIPTS = "layout.js", "passages.js", "line.js", "lens.js", "hand.js", "tracing.js"
_ON_A_SCREEN = (
    '<span class="by-hand">Trace your way with a finger'
    '<span class="keys">, the mouse or the arrow keys</span>.</span>'
)
_NO_SCRIPTS = "<noscript><p>To trace these mazes, open this page in a web browser.</p></noscript>\n"
_OVERLAP = 2 * CM  # Of the sheets of a long page, since no printer reaches the paper's edge.


def write(book: Book) -> Iterator[str]:
    # Whatever the pages would refuse is refused before anything is written.
    printed = list(pages_of(book))
    embedded = set[str]()  # The clip art that the page holds so far.

    def body() -> Iterator[str]:
        yield from _screen(book, embedded)
        yield from _sheets(book, printed, embedded)
        if book.design.answers != "only":
            yield f"<style>\n{player.text_of('tracing.css')}</style>\n{player.module(*_SCRIPTS)}"

    return document(book.design.title or "Mazes", "book.css", book.design.look, body())


def _screen(book: Book, embedded: set[str]) -> Iterator[str]:
    yield f'<main style="--across: {ARRAYS[book.design.per_page][0]}">\n<header>\n'
    yield _text("h1", book.design.title) + _text("p", book.design.author, "author") + "</header>\n"
    if book.has_chapters:
        yield '<nav aria-label="Contents">\n'
        for chapter in book.chapters:
            name = f"<bdi>{escape(chapter.name)}</bdi> <small>{chapter.extent}</small>"
            yield f'<a href="#chapter-{chapter.number}">{name}</a>\n'
        yield "</nav>\n"
    yield _NO_SCRIPTS * (book.design.answers != "only")
    if book.rules and book.design.answers != "only":
        yield from _how_to_play(book, embedded)
    for chapter in book.chapters:
        yield f'<section id="chapter-{chapter.number}">\n{_text("h2", chapter.name)}'
        yield '<div class="puzzles">\n'
        for puzzle in track("Drawing", chapter.puzzles, len(chapter.puzzles)):
            yield from _figure(book, puzzle, embedded)
        yield "</div>\n</section>\n"
    yield _text("footer", book.notice) + "</main>\n"


def _how_to_play(book: Book, embedded: set[str]) -> Iterator[str]:
    yield '<section class="rules">\n<h2>How to play</h2>\n'
    for heading, words, example in book.rules:
        look = example.look
        picture = picture_of(example.model, Highlights(example.path), look._replace(line_width=0))
        yield f'<div class="rule">\n<div class="maze {picture.style}" aria-hidden="true">\n'
        yield from svg.element(picture, standalone=False, embedded=embedded)
        yield f"</div>\n<div>{_text('h3', heading)}{_text('p', words)}</div>\n</div>\n"
    yield f'<p class="closing">{_ON_A_SCREEN} {guide.closing(book, on_paper=False)}</p>\n'
    yield "</section>\n"


def _figure(book: Book, puzzle: Puzzle, embedded: set[str]) -> Iterator[str]:
    name, is_key = f"Maze {puzzle.number}", book.design.answers == "only"
    path = None if book.design.answers == "none" else puzzle.path
    look = puzzle.answer().look if is_key else puzzle.look
    picture = picture_of(puzzle.model, Highlights(path), look)
    aspect, cells = picture.width / picture.height, picture.width / UNIT
    kind = ' class="long"' * (is_strip(puzzle) and aspect > 1 and cells > _MOST_CELLS_ACROSS)
    pupil = f" <bdi>{escape(puzzle.pupil)}</bdi>" * bool(puzzle.pupil)
    yield (
        f'<figure id="maze-{puzzle.number}"{kind} style="--aspect: {aspect:.4f}; '
        f'--cells: {cells:.0f}">\n<figcaption><b>{name}</b>{pupil}'
    )
    if book.design.stars:
        label = f"{puzzle.stars} of {MOST_STARS} stars"
        yield f' <span role="img" aria-label="{label}">{puzzle.row_of_stars}</span>'
    yield "</figcaption>\n"
    if is_key:
        yield f'<div class="maze {picture.style}">\n'
        yield from svg.element(picture, standalone=False, embedded=embedded)
        yield "</div>\n"
    else:
        yield _text("p", puzzle.caption, "caption")
        yield from _traceable(puzzle.model, picture, name, embedded)
    if book.design.answers == "back":
        # A checkbox needs no script, and tells a screen reader whether the answer is showing.
        box = f'<input type="checkbox" aria-label="Show the answer to {name.lower()}">'
        yield f'<label class="reveal">{box} Show the answer</label>\n'
    yield "</figure>\n"


def _traceable(model: Model, picture: Picture, name: str, embedded: set[str]) -> Iterator[str]:
    """Yield one maze to be traced. A screen reader calls it `name`."""
    tiling, ways = model.tiling, range(model.tiling.ways)
    links = [  # For each cell, how much later each later cell is that it has a link to.
        [step for way in ways if arms >> way & 1 and (step := tiling.beside(cell, way) - cell) > 0]
        for cell, arms in enumerate(model.links())
    ]
    record = {"links": links, "entrance": model.entrance, "exits": model.exits}
    # A reader's line is stored under this, so it comes from the maze alone and must never change.
    digest = sha256(json.dumps([tiling.name, tiling.cols, record]).encode()).hexdigest()
    kind = "tracing painting" if hides_picture(model) else "tracing"
    yield f'<div class="{kind}" data-name="{escape(name)}" data-key="maze-{digest[:20]}">\n'
    yield f'<div class="lens"><div class="maze {picture.style}">\n'
    yield from svg.element(picture, standalone=False, embedded=embedded)
    yield f"</div></div>\n{player.data_of(tiling, record)}</div>\n"


def _text(tag: str, words: str, kind: str = "") -> str:
    named = f' class="{kind}"' * bool(kind)
    return f'<{tag}{named} dir="auto">{escape(words)}</{tag}>\n' * bool(words)


def _sheets(book: Book, pages: Iterable[Page], embedded: set[str]) -> Iterator[str]:
    """Ask for the book's paper. Safari takes no notice, so book.css fits a sheet to any other."""
    width, height = sorted(book.paper)
    yield f"<style>@page {{ size: {width:.2f}pt {height:.2f}pt; margin: 0; }}</style>\n"
    for page in pages:
        if page.book.paper == book.paper:
            yield from _sheet(book.paper, _marks(page, embedded))
        else:
            yield from _tiled(page, (height, width), embedded)


def _sheet(paper: Size, content: Iterable[str]) -> Iterator[str]:
    """Stand every sheet upright, as paper is in a printer that was not told otherwise."""
    width, height = sorted(paper)
    turn = f"translate({width:.2f} 0) rotate(90)" * (paper[0] > paper[1])
    yield f'<div class="sheet"><svg viewBox="0 0 {width:.2f} {height:.2f}"><g transform="{turn}">\n'
    yield from content
    yield "</g></svg></div>\n"


def _tiled(page: Page, paper: Size, embedded: set[str]) -> Iterator[str]:
    """Spread a long page over sheets to be joined, since a browser would shrink it onto one."""
    breadth, length = sorted(page.book.paper)
    turn = f"translate(0 {breadth:.2f}) rotate(-90)" * (page.book.paper[1] == length)
    drawn = "".join(_marks(page, embedded))
    lefts, tops = map(_starts, (length, breadth), paper)
    corners = [(left, top) for top in tops for left in lefts]
    for number, (left, top) in enumerate(corners, 1):
        note = f"Sheet {number} of {len(corners)}: overlap them to join the maze."
        label = _words(Phrase(note, CM, paper[1] - CM * 0.8, 8, GREY)) * (len(corners) > 1)
        part = f'<svg width="{paper[0]:.2f}" height="{paper[1]:.2f}">'
        part += f'<g transform="translate({-left:.2f} {-top:.2f}) {turn}">{drawn}</g></svg>'
        yield from _sheet(paper, [part, label])


def _starts(length: float, side: float) -> list[float]:
    """Return where each of the fewest sheets starts that cover a length and overlap."""
    joins = ceil((length - side) / (side - _OVERLAP))
    return [0, *((length - side) * at / joins for at in range(1, joins + 1))]


def _marks(page: Page, embedded: set[str]) -> Iterator[str]:
    for mark in page.marks:
        if isinstance(mark, Phrase):
            yield _words(mark)
        elif isinstance(mark, Plate):
            place = 'x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"'.format(*mark.area)
            yield f'<rect {place} fill="{mark.colour}"/>\n'
        else:
            yield from _drawing(mark, embedded)


def _words(words: Phrase) -> str:
    return (
        f'<text x="{words.x:.2f}" y="{words.baseline:.2f}" font-size="{words.size:.2f}" '
        f'text-anchor="{svg.ANCHORS[words.align]}" fill="{words.colour}">'
        f"{escape(words.text)}</text>\n"
    )


def _drawing(drawing: Illustration, embedded: set[str]) -> Iterator[str]:
    picture, box, zoom, turned = drawing
    corner = f"{box.right if turned else box.left:.2f} {box.top:.2f}"
    yield (
        f'<g transform="translate({corner}) rotate({90 * turned}) scale({zoom:.6g})">'
        f'<svg width="{picture.width}" height="{picture.height}">\n'
    )
    yield from svg.element(picture, standalone=False, embedded=embedded)
    yield "</svg></g>\n"
