"""The one picture model: a maze and its highlights as lines, arcs and polygons.

Clip art and words stand round it.
"""

from ...errors import OptionError, option
from ...model import Model
from ..look import Look, length_of
from ..palette import colours_of, ground_colour
from ..view import HEAT_ROLES, Highlights, heat_colour
from .geometry import CENTRE, UNIT, Mark, Picture, scaled
from .painter import Painter

__all__ = [
    "LINE_WIDTHS",
    "Picture",
    "painter_of",
    "picture_of",
    "size_of",
    "style_of",
    "usual_cell",
]

LINE_WIDTHS = {"walls": 1.25, "pipes": 2.6}
_SMALLEST_CELL = {"walls": 4, "pipes": 6}
_LARGEST_CELL, _LONGEST_SIDE = 24, 4000
_SMALLEST_ART, _LABELS = 48, 24  # Pixels. Cells grow for them, unless their size was given.
_ROUND_AN_ARROW = 3  # Of the margin.


def style_of(model: Model, look: Look) -> str:
    return look.style or ("pipes" if model.has_decoys() else "walls")


def size_of(model: Model, look: Look, font: str | None = None) -> tuple[float, float]:
    """Return the width and height of a picture with its art and caption, without drawing it."""
    picture = _laid_out(model, look, font, "px")
    return picture.width, picture.height


def picture_of(
    model: Model,
    highlights: Highlights,
    look: Look,
    *,
    font: str | None = None,
    greys: bool = False,
    unit: str = "px",
) -> Picture:
    """`font` is a TrueType file for the caption, and `greys` takes the colour out of the art.

    The picture's `cell_size` is in the format's `unit`.
    """
    picture = _laid_out(model, look, font, unit)
    painter, colours = painter_of(model, picture), colours_of(look, picture.style)
    shapes, holes = painter.shapes(highlights), painter.holes()
    if painter.is_woven:
        colours["ground"] = ground_colour(colours)
    if holes:
        colours["hole"] = ground_colour(colours)
    if highlights.heat:
        colours |= {role: heat_colour(shade) for shade, role in HEAT_ROLES.items()}
        colours["casing"] = colours["paper"]
    paper = None if look.background == "none" else colours["paper"]
    art = [each._replace(clip=each.clip.for_paper(paper, greys)) for each in picture.art]
    for middle in (each.box.middle for each in art):  # Art in a cell takes the place of its mark.
        shapes = [each for each in shapes if not (isinstance(each, Mark) and each.is_at(middle))]
    if model.labels:
        from .labels import discs_of, texts_of

        shapes += discs_of(model, highlights.path or ())
        picture = picture._replace(texts=[*picture.texts, *texts_of(model)])
    shapes += picture.shapes
    return picture._replace(
        colours=colours, shapes=shapes, art=art, holes=holes, is_clear=not paper
    )


def usual_cell(style: str, most: int) -> int:
    """Return a cell's size in pixels: no more than `most`, unless its lines would run together."""
    return max(_SMALLEST_CELL[style], min(_LARGEST_CELL, most))


def painter_of(model: Model, picture: Picture) -> Painter:
    return Painter(model, picture.style, picture.line_width, picture.margin - _ROUND_AN_ARROW)


def _laid_out(model: Model, look: Look, font: str | None, unit: str) -> Picture:
    """Return all of a picture but the maze and the colours."""
    style, (width, height) = style_of(model, look), scaled(model.tiling.size())
    # Arrows grow with a large maze, or nobody would find them.
    arrow = min(max(int(min(width, height)) // (2 * UNIT), 5), 120) if style == "walls" else 0
    margin, side = arrow + CENTRE, round(max(model.tiling.size()))
    given = length_of(look.cell_size, unit)
    cell_size = given or usual_cell(style, _LONGEST_SIDE // side)
    if model.labels and not given:
        from .labels import label_size

        legible = int(_LABELS * UNIT / label_size(model))
        cell_size = max(cell_size, min(legible, _LONGEST_SIDE // side))
    size = round(width + 2 * margin, 2), round(height + 2 * margin, 2)
    line_width = _line_width(look, style, cell_size, unit)
    picture = Picture(style, *size, margin, cell_size, line_width, {}, [], margin, margin)
    if look.start_picture is not None or look.exit_picture is not None:
        from .art import with_art

        picture = with_art(picture, model, look, margin - _ROUND_AN_ARROW)
        needed = (int(_SMALLEST_ART * UNIT / max(box.width, box.height)) for _, box in picture.art)
        cell_size = given or max(cell_size, *needed)
        picture = picture._replace(
            cell_size=cell_size, line_width=_line_width(look, style, cell_size, unit)
        )
    if look.caption:
        from .surround import with_caption

        picture = with_caption(picture, look.caption, font)
    return picture


def _line_width(look: Look, style: str, cell_size: float, unit: str) -> float:
    if not (width := length_of(look.line_width, unit)):
        return LINE_WIDTHS[style]
    if width > cell_size / 2:
        most = f"half of {option('cell_size')} ({look.cell_size or cell_size})"
        raise OptionError(f"{option('line_width')} must be at most {most}")
    return round(width * UNIT / cell_size, 3)
