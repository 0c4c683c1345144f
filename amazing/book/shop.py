"""The rules of print-on-demand shops, as Amazon's KDP gives them."""

from collections.abc import Sequence
from functools import cache

from ..draw.look import length_of
from ..draw.picture.geometry import UNIT, Art, Box, Lines, Picture, Shape, Strokes
from ..errors import OptionError, option, warn
from .design import INCH, SMALLEST_TYPE, Design, Size
from .fitting import Fit, remedy_for
from .volume import Book

FEWEST_PAGES, _MOST_PAGES = 24, 828
THINNEST_LINE = 0.75  # In points.
_SAFELY = 0.01  # More than a limit, so that no rounding takes a size below it.

_SIDES = {"wide": (4, 8.5), "high": (6, 11.69)}  # In inches, as are the next three.
_MOST_LARGE_PAGES = {(8.5, 11.0): 590, (8.5, 8.5): 590, (8.25, 8.25): 800}
_OUTSIDE_MARGIN, _INSIDE_MARGIN, _WIDER = 0.25, 0.375, 0.125
_THICKNESSES = 150, 300, 500, 700  # Past each of these pages, the inside margin is wider.
_OVERHANG = 1.5  # Points of a letter such as J beyond its own width, which a shop would notice.
_COARSEST_ART = 300  # Pixels an inch.
_GREY_ANSWER, _WIDEST_ANSWER = 5, 0.6 * UNIT
# The darkest and lightest greys of each role, which keep an answer apart from all else.
_GREYS = {"ink": (0, 0.3), "path": (0.5, 0.7), "ground": (0.85, 0.9)}


def check_paper(design: Design) -> None:
    for side, (word, (least, most)) in zip(_inches(design.sizes()[0]), _SIDES.items(), strict=True):
        if design.print and not least <= side <= most:
            cause = f"{option('paper')} is {side:g}in {word}"
            raise OptionError(f"{cause}, and {option('print')} takes {least} to {most}in")


def _inches(paper: Size) -> Size:
    """Round as a shop does, or A4 would be too high."""
    return round(paper[0] / INCH, 2), round(paper[1] / INCH, 2)


def bound(book: Book, pages: int) -> Book:
    """Widen a book's margins to what its thickness needs."""
    inside = _INSIDE_MARGIN + _WIDER * sum(pages > each for each in _THICKNESSES)
    margin = max(book.margin, _OUTSIDE_MARGIN * INCH + _OVERHANG)
    needed, usual = inside * INCH + _OVERHANG - margin, (inside - _OUTSIDE_MARGIN) * INCH
    gutter = max(book.gutter, needed if book.design.gutter else usual)
    return book._replace(margin=margin, gutter=gutter)


def check(book: Book, pages: int, fits: Sequence[Fit]) -> None:
    """Refuse a bound book that a shop would, and tell of whatever was given and had to change."""
    if fit := next((fit for fit in fits if fit.cell < fit.puzzle.cell_for_labels), None):
        cause = f"its labels would be under the {SMALLEST_TYPE} pt of a shop"
        raise OptionError(f"{fit.puzzle.name}: {cause}: {remedy_for(fit)}")
    if pages > (most := _MOST_LARGE_PAGES.get(_inches(book.paper), _MOST_PAGES)):
        cause = f"the book has {pages} pages, and a shop binds at most {most} of this size"
        raise OptionError(f"{cause}: split it, or put more mazes on a page")
    _, margin, gutter = book.design.sizes()
    if margin < _OUTSIDE_MARGIN * INCH:
        warn(f"{option('margin')} is widened to {_OUTSIDE_MARGIN}in, the least that a shop accepts")
    if book.design.gutter and gutter + _OVERHANG < book.gutter:
        warn(f"{option('gutter')} is widened to the least that a shop accepts for such a book")
    if any(0 < length_of(fit.puzzle.look.line_width, "pt") < THINNEST_LINE for fit in fits):
        warn(f"{option('line_width')} is raised to {THINNEST_LINE}, the least that a shop accepts")


def for_a_press(picture: Picture, zoom: float) -> Picture:
    """`zoom` is the points to each of the picture's units."""
    least = (SMALLEST_TYPE + _SAFELY) / zoom
    return _widened(picture, (THINNEST_LINE + _SAFELY) / zoom)._replace(
        art=[_sharp(each, zoom) for each in picture.art],
        texts=[each._replace(size=max(each.size, least)) for each in picture.texts],
    )


def _sharp(art: Art, zoom: float) -> Art:
    """Draw clip art no larger than its pixels allow, and refuse it if that would halve it."""
    clip, box = art
    pixels_an_inch = clip.image.width / (box.width * zoom / INCH)
    if (share := min(pixels_an_inch / (_COARSEST_ART + _SAFELY), 1)) < 0.5:
        cause = f"the clip art would print at {int(pixels_an_inch)} pixels an inch"
        remedy = f"use an emoji, or a picture {int(clip.image.width / share) + 1} pixels wide"
        raise OptionError(f"{cause}, where a shop asks for {_COARSEST_ART}: {remedy}")
    return Art(clip.opaque, Box.at(box.middle, box.width * share, box.height * share))


def in_greys(picture: Picture, fit: Fit) -> Picture:
    """An answer makes up for its colour in breadth."""
    greys = {role: _grey_of(role, colour) for role, colour in picture.colours.items()}
    if not (fit.puzzle.is_solved and fit.puzzle.model.tiling.crossings):
        picture = _widened(picture, min(_GREY_ANSWER * UNIT / fit.cell, _WIDEST_ANSWER), "path")
    elif picture.style == "walls":  # A broader one would run onto the bridges, so it is the darker.
        greys |= {"ink": greys["path"], "path": greys["ink"]}
    art = [each._replace(clip=each.clip.grey) for each in picture.art]
    return picture._replace(colours=greys, art=art)


def _widened(picture: Picture, least: float, role: str | None = None) -> Picture:
    def widened(shape: Shape) -> Shape:
        if isinstance(shape, Lines | Strokes) and role in (None, shape.role):
            return shape._replace(width=max(shape.width, least))
        return shape

    return picture._replace(shapes=list(map(widened, picture.shapes)))


@cache
def _grey_of(role: str, colour: str) -> str:
    """Return the grey that is as bright as a colour, or the nearest that suits its role."""
    red, green, blue = bytes.fromhex(colour[1:])
    darkest, lightest = _GREYS.get(role, (0, 1))
    level = min(max((0.299 * red + 0.587 * green + 0.114 * blue) / 255, darkest), lightest)
    # A press makes a near black out of dots, which would fray thin lines.
    return "#" + f"{round(255 * level) * (level > 0.15):02x}" * 3
