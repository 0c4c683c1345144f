"""A book's pages as SVG, which a web book shows only to a printer."""

from collections.abc import Iterable, Iterator
from html import escape

from ...draw.picture.writers import svg
from ..model import Book, Size
from ..pages.marks import Drawing, Outline, Page, Words


def markup(book: Book, pages: Iterable[Page], embedded: set[str]) -> Iterator[str]:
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
