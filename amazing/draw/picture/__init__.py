"""The one picture model: a maze and its highlights as lines, arcs and polygons.

Clip art and words stand round it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...errors import OptionError, option
from ...model import Model
from ...model.glyphs import BLUE, RED
from ...model.tiling import Tiling
from ..heat import ROLES, Heat, colour_of
from ..highlights import Highlights
from ..look import Look
from ..palette import colours_of, ground_colour
from .doors import Mark
from .drawers import drawer_of
from .geometry import CENTRE, UNIT, Art, Box, Shape, Text
from .holes import hole_shapes, holes_of
from .surround import Frame, framed

_LARGEST_CELL, _LONGEST_SIDE = 24, 4000
_SMALLEST_ART = 48  # Pixels. Cells grow for it, unless their size was given.
LINE_WIDTHS = {"walls": 1.25, "pipes": 2.6}
_SMALLEST_CELL = {"walls": 4, "pipes": 6}

_PATH_WIDTHS = {"walls": 3.5, "pipes": 8}
HEAT_ROLES = ROLES
# Over heat, the widths of the path and of its casing. A woven maze's narrow ribbons need less.
_CASED = {"walls": (3.5, 6), "pipes": (5.5, 8)}
_CASED_IN_RIBBONS = {"walls": (1.6, 2.4), "pipes": (3.8, 4.4)}


class Picture(NamedTuple):
    """Shapes in drawing order. Each has a role, which `colours` maps to `#rrggbb`.

    `holes` lie beneath the shapes, and `art` and `texts` over them. All is measured from the
    maze's own corner, which is `left` and `top` from the picture's: both are `margin` unless art
    or words need more room.
    """

    style: str
    width: float
    height: float
    margin: float
    cell_size: int
    line_width: float
    colours: dict[str, str]
    shapes: list[Shape]
    left: float
    top: float
    art: Sequence[Art] = ()
    texts: Sequence[Text] = ()
    holes: Sequence[Shape] = ()


def style_of(model: Model, look: Look) -> str:
    return look.style or ("pipes" if model.has_decoys() else "walls")


def extent_of(tiling: Tiling, style: str) -> tuple[float, float, int]:
    """Return a bare picture's width and height, and the margin that they include."""
    width, height = (round(side * UNIT, 2) for side in tiling.size())
    # Arrows grow with a large maze, or nobody would find them.
    arrow = min(max(int(min(width, height)) // (2 * UNIT), 5), 120) if style == "walls" else 0
    margin = arrow + CENTRE
    return width + 2 * margin, height + 2 * margin, margin


def size_of(model: Model, look: Look, font: str | None = None) -> tuple[float, float]:
    """Return the width and height of a picture with its art and caption, without drawing it."""
    box = _frame_of(model, look, font).box
    return round(box.width, 2), round(box.height, 2)


def _frame_of(model: Model, look: Look, font: str | None, heat: Heat | None = None) -> Frame:
    style = style_of(model, look)
    width, height, margin = extent_of(model.tiling, style)
    bare = Box(0, 0, width, height).moved(-margin, -margin)
    return framed(model, look, style, bare, _pen_of(model, look, style)[1], margin - 3, font, heat)


def _pen_of(model: Model, look: Look, style: str, art: Sequence[Art] = ()) -> tuple[int, float]:
    """Return the cell's size in pixels, and the width of a line."""
    side = round(max(model.tiling.size()))
    cell_size = look.cell_size or max(
        _SMALLEST_CELL[style],
        min(_LARGEST_CELL, _LONGEST_SIDE // side),
        *(int(_SMALLEST_ART * UNIT / max(box.width, box.height)) for _, box in art),
    )
    if not look.line_width:
        return cell_size, LINE_WIDTHS[style]
    if look.line_width > cell_size / 2:
        most = f"half of {option('cell_size')} ({cell_size})"
        raise OptionError(f"{option('line_width')} must be at most {most}")
    return cell_size, round(look.line_width * UNIT / cell_size, 3)


def picture_of(
    model: Model,
    highlights: Highlights,
    look: Look,
    *,
    font: str | None = None,
    greys: bool = False,
    legend: bool = False,
) -> Picture:
    """`font` is a TrueType file for the caption, and `greys` takes the colour out of the art.

    With `legend`, a heat map has its scale beneath it.
    """
    style = style_of(model, look)
    colours = colours_of(look, style)
    if model.tiling.crossings:
        colours["ground"] = ground_colour(colours)
    if highlights.heat:
        colours |= {role: colour_of(shade) for shade, role in HEAT_ROLES.items()}
        colours["casing"] = colours["paper"]
    if holes := holes_of(model, style):
        colours["hole"] = ground_colour(colours)
    margin = extent_of(model.tiling, style)[2]
    box, art, texts, marks = _frame_of(model, look, font, highlights.heat if legend else None)
    art = [each._replace(clip=each.clip.for_paper(colours["paper"], greys)) for each in art]
    cell_size, line_width = _pen_of(model, look, style, art)
    shapes = _shapes(model, highlights, style, line_width, arrow=margin - 3)
    for middle in (each.box.middle for each in art):  # Art in a cell takes the place of its mark.
        shapes = [each for each in shapes if not (isinstance(each, Mark) and each.is_at(middle))]
    return Picture(
        style, round(box.width, 2), round(box.height, 2), margin, cell_size, line_width, colours,
        shapes + marks, -box.left, -box.top, art, texts,
        hole_shapes(model.tiling, holes) if holes else (),
    )  # fmt: skip


def _shapes(
    model: Model, highlights: Highlights, style: str, line_width: float, arrow: int
) -> list[Shape]:
    draw = drawer_of(model, highlights)
    shapes: list[Shape] = []
    path_width = _PATH_WIDTHS[style]
    if highlights.heat:
        shapes += draw.filled(highlights.heat.shades, HEAT_ROLES)
    if highlights.red or highlights.blue:
        colours = highlights._replace(path=None).paint(bytearray(len(model.arms)))
        shapes += draw.filled(colours, {BLUE: "blue", RED: "red"})
    if highlights.path and highlights.heat:
        # Not every eye tells green from its orange, so white comes between.
        path_width, casing = (_CASED_IN_RIBBONS if model.tiling.crossings else _CASED)[style]
        shapes.append(draw.path("casing", casing))
    if highlights.path:
        shapes.append(draw.path("path", path_width))
    if style == "pipes":
        return shapes + draw.pipes(line_width)
    return shapes + draw.walls(line_width, arrow, path_width)
