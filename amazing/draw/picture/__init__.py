"""The one picture model: a maze and its highlights as lines, arcs and polygons.

Clip art and words stand round it.
"""

from math import dist

from ...errors import OptionError, option
from ...model import Model
from ..look import Look, length_of
from ..palette import HEAT_COLOURS, colours_of
from ..view import Highlights
from .doors import arrow_length
from .geometry import CENTRE, UNIT, Mark, Picture, scaled
from .painter import Painter
from .words import label_size, with_caption, with_labels

LINE_WIDTHS = {"walls": 1.25, "pipes": 2.6}
_SMALLEST_CELL = {"walls": 4, "pipes": 6}
_LARGEST_CELL, _LONGEST_SIDE = 24, 4000
_SMALLEST_ART, _LABELS = 48, 24  # Pixels. Cells grow for them, unless their size was given.
_ROUND_AN_ARROW = 3


def style_of(model: Model, look: Look) -> str:
    return look.style or ("pipes" if model.has_decoys() else "walls")


def size_of(model: Model, look: Look) -> tuple[float, float]:
    """Return the width and height of a picture with its art and caption, without drawing it."""
    picture = _laid_out(model, look, None, "px")
    return picture.width, picture.height


def picture_of(
    model: Model, highlights: Highlights, look: Look, font: str | None = None, unit: str = "px"
) -> Picture:
    """`font` is a TrueType file for the caption. The `cell_size` is in the format's `unit`."""
    picture = _laid_out(model, look, font, unit)
    colours = colours_of(look, picture.style) | HEAT_COLOURS
    paper = None if look.background == "none" else colours["paper"]
    art = [each._replace(clip=each.clip.for_paper(paper)) for each in picture.art]
    shapes = [  # Art in a cell takes the place of its mark.
        each
        for each in Painter(model, picture.style, picture.line_width).shapes(highlights)
        if not (isinstance(each, Mark) and any(dist(each.middle, box.middle) < 1 for _, box in art))
    ]
    picture = picture._replace(
        colours=colours, shapes=[*shapes, *picture.shapes], art=art, is_clear=not paper
    )
    return with_labels(picture, model, highlights.path or ()) if model.labels else picture


def usual_cell(style: str, most: int) -> int:
    """Return a cell's size in pixels: no more than `most`, unless its lines would run together."""
    return max(_SMALLEST_CELL[style], min(_LARGEST_CELL, most))


def _laid_out(model: Model, look: Look, font: str | None, unit: str) -> Picture:
    """Return all of a picture but the maze and the colours."""
    style, (width, height) = style_of(model, look), scaled(model.tiling.size())
    margin = arrow_length(model.tiling) + _ROUND_AN_ARROW if style == "walls" else CENTRE
    most = _LONGEST_SIDE // round(max(model.tiling.size()))
    given = length_of(look.cell_size, unit)
    cell_size = given or usual_cell(style, most)
    if model.labels and not given:
        cell_size = max(cell_size, min(int(_LABELS * UNIT / label_size(model)), most))
    size = round(width + 2 * margin, 2), round(height + 2 * margin, 2)
    line_width = _line_width(look, style, cell_size, unit)
    picture = Picture(style, *size, margin, margin, margin, cell_size, line_width)
    if look.start_picture is not None or look.exit_picture is not None:
        from .art import with_art

        picture = with_art(picture, model, look)
        needed = (int(_SMALLEST_ART * UNIT / max(box.width, box.height)) for _, box in picture.art)
        cell_size = given or max(cell_size, *needed)
        picture = picture._replace(
            cell_size=cell_size, line_width=_line_width(look, style, cell_size, unit)
        )
    return with_caption(picture, look.caption, font) if look.caption else picture


def _line_width(look: Look, style: str, cell_size: float, unit: str) -> float:
    if not (width := length_of(look.line_width, unit)):
        return LINE_WIDTHS[style]
    if width > cell_size / 2:
        most = f"half of {option('cell_size')} ({look.cell_size or cell_size})"
        raise OptionError(f"{option('line_width')} must be at most {most}")
    return round(width * UNIT / cell_size, 3)
