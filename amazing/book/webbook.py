"""A puzzle book as one web page: mazes to trace on a screen, and the PDF's pages on paper."""

from collections.abc import Iterable, Iterator
from html import escape

from ..draw.highlights import Highlights
from ..draw.look import undecorated
from ..draw.page import document, tracing
from ..draw.picture import picture_of, svg
from ..draw.picture.geometry import UNIT
from ..support.progress import track
from . import guide
from .pages import pages_of
from .pagination import is_strip
from .typeset import MOST_STARS, Drawing, Outline, Page, Words
from .volume import ARRAYS, Book, Chapter, Puzzle, Size

_MOST_CELLS_ACROSS = 40  # That a finger can trace on a phone.
_ON_A_SCREEN = "Trace your way with a finger, the mouse or the arrow keys."


def write(book: Book) -> Iterator[str]:
    # Whatever the pages would refuse is refused before anything is written.
    printed = list(pages_of(book))
    embedded = set[str]()  # The clip art that the page holds so far.

    def body() -> Iterator[str]:
        yield from _screen(book, embedded)
        yield from _sheets(book, printed, embedded)
        if book.answers != "only":
            yield tracing.script()

    return document(book.title or "Mazes", "book.css", book.look, body())


def _screen(book: Book, embedded: set[str]) -> Iterator[str]:
    yield f'<main style="--across: {ARRAYS[book.per_page][0]}">\n<header>\n'
    yield _text("h1", book.title) + _text("p", book.author, "author") + "</header>\n"
    if book.has_chapters:
        yield '<nav aria-label="Contents">\n'
        for number, name, _ in book.chapters:
            yield f'<a href="#chapter-{number}" dir="auto">{escape(name)}</a>\n'
        yield "</nav>\n"
    if book.how_to_play and book.answers != "only":
        yield from _how_to_play(book, embedded)
    for chapter in book.chapters:
        yield from _chapter(book, chapter, embedded)
    yield _text("footer", book.copyright) + "</main>\n"


def _how_to_play(book: Book, embedded: set[str]) -> Iterator[str]:
    yield '<section class="rules">\n<h2>How to play</h2>\n'
    for heading, words, example, look in guide.rules_of(book):
        picture = picture_of(example.model, Highlights(example.path), look._replace(line_width=0))
        yield f'<div class="rule">\n<div class="maze {picture.style}" aria-hidden="true">\n'
        yield from svg.element(picture, standalone=False, embedded=embedded)
        yield f"</div>\n<div>{_text('h3', heading)}{_text('p', words)}</div>\n</div>\n"
    yield _text("p", f"{_ON_A_SCREEN} {guide.closing(book, on_paper=False)}", "closing")
    yield "</section>\n"


def _chapter(book: Book, chapter: Chapter, embedded: set[str]) -> Iterator[str]:
    yield f'<section id="chapter-{chapter.number}">\n{_text("h2", chapter.name)}'
    yield '<div class="puzzles">\n'
    for puzzle in track("Drawing", chapter.puzzles, len(chapter.puzzles)):
        yield from _figure(book, puzzle, embedded)
    yield "</div>\n</section>\n"


def _figure(book: Book, puzzle: Puzzle, embedded: set[str]) -> Iterator[str]:
    name, is_key = f"Maze {puzzle.number}", book.answers == "only"
    path = None if book.answers == "none" else puzzle.path
    look = undecorated(puzzle.look) if is_key else puzzle.look
    picture = picture_of(puzzle.model, Highlights(path), look)
    aspect, cells = picture.width / picture.height, picture.width / UNIT
    kind = ' class="long"' * (is_strip(puzzle) and aspect > 1 and cells > _MOST_CELLS_ACROSS)
    yield (
        f'<figure id="maze-{puzzle.number}"{kind} style="--aspect: {aspect:.4f}; '
        f'--cells: {cells:.0f}">\n<figcaption><b>{name}</b>'
    )
    if book.stars:
        stars = ("★" * puzzle.stars).ljust(MOST_STARS, "☆")
        label = f"{puzzle.stars} of {MOST_STARS} stars"
        yield f' <span role="img" aria-label="{label}">{stars}</span>'
    yield "</figcaption>\n"
    if is_key:
        yield f'<div class="maze {picture.style}">\n'
        yield from svg.element(picture, standalone=False, embedded=embedded)
        yield "</div>\n"
    else:
        yield _text("p", puzzle.caption, "caption")
        yield from tracing.traceable(puzzle.model, picture, name, embedded)
    if book.answers == "back":
        # A checkbox needs no script, and tells a screen reader whether the answer is showing.
        box = f'<input type="checkbox" aria-label="Show the answer to {name.lower()}">'
        yield f'<label class="reveal">{box} Show the answer</label>\n'
    yield "</figure>\n"


def _text(tag: str, words: str, kind: str = "") -> str:
    named = f' class="{kind}"' * bool(kind)
    return f'<{tag}{named} dir="auto">{escape(words)}</{tag}>\n' * bool(words)


def _sheets(book: Book, pages: Iterable[Page], embedded: set[str]) -> Iterator[str]:
    yield f"<style>@page {{ size: {_lengths(book.paper, 'pt')}; margin: 0; }}</style>\n"
    for page in pages:
        paper, style = page.book.paper, ""
        if paper != book.paper:
            name = f"long-{page.number}"
            yield f"<style>@page {name} {{ size: {_lengths(paper, 'pt')}; }}</style>\n"
            style = f' style="page: {name}; width: {paper[0]:.2f}pt; max-height: none"'
        yield f'<svg class="sheet" viewBox="0 0 {_lengths(paper)}"{style}>\n'
        for mark in page.marks:
            if isinstance(mark, Words):
                yield _words(mark)
            elif isinstance(mark, Outline):
                yield _outline(mark)
            else:
                yield from _drawing(mark, embedded)
        yield "</svg>\n"


def _lengths(paper: Size, unit: str = "") -> str:
    return " ".join(f"{side:.2f}{unit}" for side in paper)


def _words(words: Words) -> str:
    return (
        f'<text x="{words.x:.2f}" y="{words.baseline:.2f}" font-size="{words.size:.2f}" '
        f'text-anchor="{svg.ANCHORS[words.align]}" fill="{words.colour}">'
        f"{escape(words.text)}</text>\n"
    )


def _outline(outline: Outline) -> str:
    points = " ".join(f"{x:.2f},{y:.2f}" for x, y in outline.points)
    return (
        f'<{"polygon" if len(outline.points) > 2 else "polyline"} points="{points}" '
        f'fill="{outline.colour if outline.filled else "none"}" stroke="{outline.colour}" '
        f'stroke-width="{outline.width}" stroke-linejoin="round"/>\n'
    )


def _drawing(drawing: Drawing, embedded: set[str]) -> Iterator[str]:
    picture, box, turned = drawing
    corner = f"{box.right if turned else box.left:.2f} {box.top:.2f}"
    yield (
        f'<g transform="translate({corner}) rotate({90 * turned}) scale({drawing.zoom:.6g})" '
        f'style="--ink: {picture.colours["ink"]}">'
        f'<svg width="{picture.width}" height="{picture.height}">\n'
    )
    yield from svg.element(picture, standalone=False, embedded=embedded)
    yield "</svg></g>\n"
