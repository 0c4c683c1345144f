"""The rules of print-on-demand shops, as Amazon's KDP gives them. Sizes are in inches."""

from ..draw.look import length_of
from ..errors import OptionError, option, warn
from .design import USUAL_PAPER, Design
from .pagination import FEWEST_PAGES, SMALLEST_TYPE, Leaf, cell_for_labels, leaves_of
from .paper import INCH, Size, parse_paper
from .typeset import THINNEST_LINE
from .volume import Book

_WIDTHS, _HEIGHTS = (4, 8.5), (6, 11.69)
_MOST_PAGES = 828
_MOST_LARGE_PAGES = {(8.5, 11.0): 590, (8.5, 8.5): 590, (8.25, 8.25): 800}
_OUTSIDE_MARGIN = 0.25 * INCH
# The most pages that each inside margin serves.
_INSIDE_MARGINS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, _MOST_PAGES: 0.875}
_OVERHANG = 1.5  # Of a letter such as J beyond its own width, which a shop's check would notice.


def check_paper(design: Design) -> None:
    sides = _inches(parse_paper(design.paper or USUAL_PAPER))
    for side, word, (least, most) in zip(sides, ("wide", "high"), (_WIDTHS, _HEIGHTS), strict=True):
        if not least <= side <= most:
            cause = f"{option('paper')} is {side:g}in {word}"
            raise OptionError(f"{cause}, and {option('print')} takes {least} to {most}in")


def _inches(paper: Size) -> Size:
    """Round as a shop does, or A4 would be too high."""
    return round(paper[0] / INCH, 2), round(paper[1] / INCH, 2)


def bound(book: Book) -> Book:
    """Give a book the margins that its thickness needs, or refuse one too thick to bind."""
    if book.margin < _OUTSIDE_MARGIN:
        warn(f"{option('margin')} is widened to 0.25in, the least that a shop accepts")
    margin, is_given = max(book.margin, _OUTSIDE_MARGIN + _OVERHANG), book.design.gutter is not None
    # A wider gutter may give a long maze a page of its own, so the pages are counted afresh.
    for most, inches in _INSIDE_MARGINS.items():
        least = inches * INCH
        gutter = least - _OUTSIDE_MARGIN
        if is_given:
            gutter = max(book.gutter, least + _OVERHANG - margin)
        widened = book._replace(margin=margin, gutter=gutter)
        if (pages := len(leaves := leaves_of(widened))) <= most:
            break
    _check_labels(leaves)
    _check_count(leaves, _MOST_LARGE_PAGES.get(_inches(book.paper), _MOST_PAGES))
    if is_given and margin + book.gutter < least:
        warn(f"{option('gutter')} is widened, since {pages} pages need {inches}in on the inside")
    widths = (length_of(puzzle.look.line_width, "pt") for puzzle in book.puzzles)
    if any(width and width < THINNEST_LINE for width in widths):
        warn(f"{option('line_width')} is raised to {THINNEST_LINE}, the least that a shop accepts")
    return widened


def _check_labels(leaves: list[Leaf]) -> None:
    for puzzle, fit in (maze for leaf in leaves for maze in leaf.mazes):
        if fit.cell < cell_for_labels(puzzle.model):
            cause = f"{puzzle.name}: its labels would be under the {SMALLEST_TYPE} pt of a shop"
            raise OptionError(f"{cause}: put fewer mazes on a page, or make a smaller one")


def _check_count(leaves: list[Leaf], most: int) -> None:
    if (pages := len(leaves)) > most:
        cause = f"the book has {pages} pages, and a shop binds at most {most} of this size"
        raise OptionError(f"{cause}: split it, or put more mazes on a page")
    if added := sum(leaf.kind == "squared" for leaf in leaves):
        cause = f"the book has {pages - added} pages, and a shop wants at least {FEWEST_PAGES}"
        warn(f"{cause}, so {added} are added for the reader to draw on")
