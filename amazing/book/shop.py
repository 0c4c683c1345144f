"""The rules of print-on-demand shops, as Amazon's KDP gives them. Sizes are in inches."""

from ..draw.look import length_of
from ..draw.picture.geometry import UNIT, Art, Box, Lines, Picture, Shape, Strokes
from ..errors import OptionError, option, warn
from .design import INCH, Design, Size
from .pagination import FEWEST_PAGES, SMALLEST_TYPE, Leaf, cell_for_labels, leaves_of
from .volume import Book

THINNEST_LINE = 0.75  # In points.
SAFELY = 0.01  # More than a limit, so that no rounding takes a size below it.

_WIDTHS, _HEIGHTS = (4, 8.5), (6, 11.69)
_MOST_PAGES = 828
_MOST_LARGE_PAGES = {(8.5, 11.0): 590, (8.5, 8.5): 590, (8.25, 8.25): 800}
_OUTSIDE_MARGIN = 0.25 * INCH
# The most pages that each inside margin serves.
_INSIDE_MARGINS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, _MOST_PAGES: 0.875}
_OVERHANG = 1.5  # Of a letter such as J beyond its own width, which a shop's check would notice.
_COARSEST_ART = 300  # Pixels an inch.
_GREY_ANSWER, _WIDEST_ANSWER = 5, 0.6 * UNIT
# The darkest and lightest greys of each role, which keep an answer apart from all else.
_GREYS = {"ink": (0, 0.3), "path": (0.5, 0.7), "ground": (0.85, 0.9)}


def check_paper(design: Design) -> None:
    sides = _inches(design.sizes()[0])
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
    _check_pages(leaves, _MOST_LARGE_PAGES.get(_inches(book.paper), _MOST_PAGES))
    if is_given and margin + book.gutter < least:
        warn(f"{option('gutter')} is widened, since {pages} pages need {inches}in on the inside")
    widths = (length_of(puzzle.look.line_width, "pt") for puzzle in book.puzzles)
    if any(width and width < THINNEST_LINE for width in widths):
        warn(f"{option('line_width')} is raised to {THINNEST_LINE}, the least that a shop accepts")
    return widened


def _check_pages(leaves: list[Leaf], most: int) -> None:
    for fit in (fit for leaf in leaves for fit in leaf.fits):
        if fit.cell < cell_for_labels(fit.puzzle):
            cause = f"{fit.puzzle.name}: its labels would be under the {SMALLEST_TYPE} pt of a shop"
            raise OptionError(f"{cause}: put fewer mazes on a page, or make a smaller one")
    if (pages := len(leaves)) > most:
        cause = f"the book has {pages} pages, and a shop binds at most {most} of this size"
        raise OptionError(f"{cause}: split it, or put more mazes on a page")
    if added := sum(leaf.kind == "squared" for leaf in leaves):
        cause = f"the book has {pages - added} pages, and a shop wants at least {FEWEST_PAGES}"
        warn(f"{cause}, so {added} are added for the reader to draw on")


def for_a_press(picture: Picture, zoom: float) -> Picture:
    """`zoom` is the points to each of the picture's units."""
    least = (SMALLEST_TYPE + SAFELY) / zoom
    return _widened(picture, (THINNEST_LINE + SAFELY) / zoom)._replace(
        art=[_sharp(each, zoom) for each in picture.art],
        texts=[each._replace(size=max(each.size, least)) for each in picture.texts],
    )


def _sharp(art: Art, zoom: float) -> Art:
    """Draw clip art no larger than its pixels allow, and refuse it if that would halve it."""
    clip, box = art
    pixels_an_inch = clip.image.width / (box.width * zoom / INCH)
    if (share := min(pixels_an_inch / (_COARSEST_ART + SAFELY), 1)) < 0.5:
        cause = f"the clip art would print at {int(pixels_an_inch)} pixels an inch"
        remedy = f"use an emoji, or a picture {int(clip.image.width / share) + 1} pixels wide"
        raise OptionError(f"{cause}, where a shop asks for {_COARSEST_ART}: {remedy}")
    return Art(clip.opaque, Box.at(box.middle, box.width * share, box.height * share))


def in_greys(picture: Picture, zoom: float, is_woven_answer: bool) -> Picture:
    """An answer makes up for its colour in breadth."""
    greys = {role: grey_of(role, colour) for role, colour in picture.colours.items()}
    if not is_woven_answer:
        picture = _widened(picture, min(_GREY_ANSWER / zoom, _WIDEST_ANSWER), "path")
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


def grey_of(role: str, colour: str) -> str:
    """Return the grey that is as bright as a colour, or the nearest that suits its role."""
    red, green, blue = bytes.fromhex(colour[1:])
    darkest, lightest = _GREYS.get(role, (0, 1))
    level = min(max((0.299 * red + 0.587 * green + 0.114 * blue) / 255, darkest), lightest)
    # A press makes a near black out of dots, which would fray thin lines.
    return "#" + f"{round(255 * level) * (level > 0.15):02x}" * 3
