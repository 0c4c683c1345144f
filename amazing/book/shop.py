"""The rules of print-on-demand shops, as Amazon's KDP gives them."""

from ..draw.look import length_of
from ..errors import option, warn
from .pagination import leaves_of
from .paper import INCH
from .volume import Book

THINNEST_LINE = 0.75
FEWEST_PAGES = 24
OUTSIDE_MARGIN = 0.25 * INCH
# The most pages that each inside margin serves.
INSIDE_MARGINS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
_COARSEST_ART = 200  # Pixels an inch. Shops ask for 300, and this is well short of it.
_OVERHANG = 1.5  # Of a letter such as J beyond its own width, which a shop's check would notice.
# The darkest and lightest greys of each role, which keep an answer apart from all else.
_GREYS = {"ink": (0, 0.3), "path": (0.5, 0.7), "ground": (0.85, 0.9)}


def with_shop_margins(book: Book, is_gutter_given: bool) -> Book:
    """Give a book the margins that its thickness needs, and warn of what a shop would refuse."""
    if book.margin < OUTSIDE_MARGIN:
        warn(f"{option('margin')} is widened to 0.25in, the least that a shop accepts")
    margin = max(book.margin, OUTSIDE_MARGIN + _OVERHANG)
    # A wider gutter may give a long maze a page of its own, so the pages are counted afresh.
    for most, inches in INSIDE_MARGINS.items():
        least = inches * INCH
        gutter = least - OUTSIDE_MARGIN
        if is_gutter_given:
            gutter = max(book.gutter, least + _OVERHANG - margin)
        bound = book._replace(margin=margin, gutter=gutter)
        if (pages := len(leaves_of(bound))) <= most:
            break
    if is_gutter_given and margin + book.gutter < least:
        warn(f"{option('gutter')} is widened, since {pages} pages need {inches}in on the inside")
    if pages < FEWEST_PAGES:
        remedy = "add mazes, or put fewer on a page"
        warn(f"the book has {pages} pages, and a shop wants at least {FEWEST_PAGES}: {remedy}")
    if pages > most:
        remedy = "split it, or put more mazes on a page"
        warn(f"the book has {pages} pages, and a shop binds at most {most}: {remedy}")
    if (length_of(book.look.line_width, "pt") or THINNEST_LINE) < THINNEST_LINE:
        warn(f"{option('line_width')} is raised to {THINNEST_LINE}, the least that a shop accepts")
    return bound


def warn_of_coarse_art(pixels_an_inch: float) -> None:
    if pixels_an_inch < _COARSEST_ART:
        cause = f"the clip art prints at {pixels_an_inch:.0f} pixels an inch"
        warn(f"{cause}, where a shop asks for 300: use a picture with more pixels")


def grey_of(role: str, colour: str) -> str:
    """Return the grey that is as bright as a colour, or the nearest that suits its role."""
    red, green, blue = bytes.fromhex(colour[1:])
    darkest, lightest = _GREYS.get(role, (0, 1))
    level = min(max((0.299 * red + 0.587 * green + 0.114 * blue) / 255, darkest), lightest)
    # A press makes a near black out of dots, which would fray thin lines.
    return "#" + f"{round(255 * level) * (level > 0.15):02x}" * 3
