"""The one picture model: a maze and its highlights as lines, arcs and polygons."""

from typing import NamedTuple

from ...errors import OptionError, option
from ...glyphs import BLUE, RED
from ...grid import Grid
from ...tiling import Tiling
from ..heat import SHADES, colour_of
from ..highlights import Highlights
from ..look import Look
from ..palette import colours_of
from .drawers import drawer_of
from .geometry import CENTRE, UNIT, Shape

_LARGEST_CELL, _LONGEST_SIDE = 24, 4000
LINE_WIDTHS = {"walls": 1.25, "pipes": 2.6}
_SMALLEST_CELL = {"walls": 4, "pipes": 6}

_PATH_WIDTHS = {"walls": 3.5, "pipes": 8}
HEAT_ROLES = {shade: f"heat-{shade}" for shade in SHADES}
_WIDEST_CASED, _CASING = 5.5, 2.5


class Picture(NamedTuple):
    """Shapes in drawing order. Each has a role, which `colours` maps to `#rrggbb`."""

    style: str
    width: float
    height: float
    margin: float
    cell_size: int
    line_width: float
    colours: dict[str, str]
    shapes: list[Shape]


def style_of(grid: Grid, look: Look) -> str:
    return look.style or ("pipes" if grid.has_decoys() else "walls")


def extent_of(tiling: Tiling, style: str) -> tuple[float, float, int]:
    """Return a picture's width and height, and the margin that they include."""
    width, height = (round(side * UNIT, 2) for side in tiling.size())
    # Arrows grow with a large maze, or nobody would find them.
    arrow = min(max(int(min(width, height)) // (2 * UNIT), 5), 120) if style == "walls" else 0
    margin = arrow + CENTRE
    return width + 2 * margin, height + 2 * margin, margin


def picture_of(grid: Grid, highlights: Highlights, look: Look) -> Picture:
    style, side = style_of(grid, look), round(max(grid.tiling.size()))
    cell_size = look.cell_size or max(
        _SMALLEST_CELL[style], min(_LARGEST_CELL, _LONGEST_SIDE // side)
    )
    line_width = LINE_WIDTHS[style]
    if look.line_width:
        if look.line_width > cell_size / 2:
            most = f"half of {option('cell_size')} ({cell_size})"
            raise OptionError(f"{option('line_width')} must be at most {most}")
        line_width = round(look.line_width * UNIT / cell_size, 3)
    colours = colours_of(look, style)
    if highlights.heat:
        colours |= {role: colour_of(shade) for shade, role in HEAT_ROLES.items()}
        colours["casing"] = colours["paper"]
    width, height, margin = extent_of(grid.tiling, style)
    shapes = _shapes(grid, highlights, style, line_width, arrow=margin - 3)
    return Picture(style, width, height, margin, cell_size, line_width, colours, shapes)


def _shapes(
    grid: Grid, highlights: Highlights, style: str, line_width: float, arrow: int
) -> list[Shape]:
    draw = drawer_of(grid, highlights)
    shapes: list[Shape] = []
    path_width = _PATH_WIDTHS[style]
    if highlights.heat:
        shapes += draw.filled(highlights.heat.shades, HEAT_ROLES)
    if highlights.red or highlights.blue:
        colours = highlights._replace(path=None).paint(bytearray(len(grid.arms)))
        shapes += draw.filled(colours, {BLUE: "blue", RED: "red"})
    if highlights.path and highlights.heat:
        # Not every eye tells green from its orange, so white comes between.
        path_width = min(path_width, _WIDEST_CASED)
        shapes.append(draw.path("casing", path_width + _CASING))
    if highlights.path:
        shapes.append(draw.path("path", path_width))
    if style == "pipes":
        return shapes + draw.pipes(line_width)
    return shapes + draw.walls(line_width, arrow, path_width)
