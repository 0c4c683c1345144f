"""The one picture model: a maze and its highlights as straight lines and polygons."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ...errors import OptionError, option
from ...glyphs import BLUE, RED
from ...grid import Grid
from ...tiling import Tiling
from ..heat import SHADES, colour_of
from ..highlights import Highlights
from ..look import Look, parse_colour
from ..walls import door_of, posts_of
from .ends import arrow_at, end_mark, open_door
from .geometry import CENTRE, UNIT, Lines, Polygon, Run, centre_of, straight_runs

_LARGEST_CELL, _LONGEST_SIDE = 24, 4000
LINE_WIDTHS = {"walls": 1.25, "pipes": 2.6}
_SMALLEST_CELL = {"walls": 4, "pipes": 6}

# These differ as greys too, so they hold in black and white and for colour-blind readers.
_COLOURS = {"ink": "#1a1a1a", "paper": "#ffffff", "red": "#f27a6e", "blue": "#c4e3f7"}
_PATH_COLOURS = {"walls": "#009e73", "pipes": "#4fd1a5"}
_HEAT_ROLES = {shade: f"heat-{shade}" for shade in SHADES}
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
    shapes: list[Lines | Polygon]


def style_of(grid: Grid, look: Look) -> str:
    return look.style or ("pipes" if grid.has_decoys() else "walls")


def colours_of(look: Look, style: str) -> dict[str, str]:
    chosen = {"ink": look.line_color, "path": look.path_color, "paper": look.background}
    colours = _COLOURS | {"path": _PATH_COLOURS[style]}
    return colours | {role: parse_colour(colour) for role, colour in chosen.items() if colour}


def extent_of(tiling: Tiling, style: str) -> tuple[int, int, int]:
    """Return a picture's width and height, and the margin that they include."""
    # Arrows grow with a large maze, or nobody would find them.
    arrow = min(max(min(tiling.rows, tiling.cols) // 2, 5), 120) if style == "walls" else 0
    margin = arrow + CENTRE
    return tiling.cols * UNIT + 2 * margin, tiling.rows * UNIT + 2 * margin, margin


def picture_of(grid: Grid, highlights: Highlights, look: Look) -> Picture:
    style, side = style_of(grid, look), max(grid.tiling.rows, grid.tiling.cols)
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
        colours |= {role: colour_of(shade) for shade, role in _HEAT_ROLES.items()}
        colours["casing"] = colours["paper"]
    width, height, margin = extent_of(grid.tiling, style)
    if style == "pipes":
        shapes = _pipes(grid, highlights, line_width)
    else:
        shapes = _walls(grid, highlights, line_width, arrow=margin - 3)
    shapes = [*_tints(grid, highlights), *shapes]
    return Picture(style, width, height, margin, cell_size, line_width, colours, shapes)


def _tints(grid: Grid, highlights: Highlights) -> Iterator[Lines]:
    if highlights.heat:
        yield from _filled(grid.tiling, highlights.heat.shades, _HEAT_ROLES)
    if highlights.red or highlights.blue:
        colours = highlights._replace(path=None).paint(bytearray(len(grid.arms)))
        yield from _filled(grid.tiling, colours, {BLUE: "blue", RED: "red"})


def _filled(tiling: Tiling, colours: bytearray, roles: dict[int, str]) -> Iterator[Lines]:
    """Fill each cell, given a byte for each and the role that each byte stands for."""
    lines = tiling.lines(colours)

    def stretches(colour: int) -> Iterator[Run]:
        pattern = re.compile(re.escape(bytes([colour])) + b"+")
        for row, cells in enumerate(lines):
            y = row * UNIT + CENTRE
            for found in pattern.finditer(cells) if colour in cells else ():
                yield found.start() * UNIT, y, found.end() * UNIT, y

    for colour, role in roles.items():
        # A little over a cell high, or hairlines would show between the rows.
        yield Lines(role, UNIT + 0.2, stretches(colour), round=False)


def _path(grid: Grid, highlights: Highlights, width: float) -> list[Lines | Polygon]:
    if not highlights.path:
        return []
    arms = highlights.path_arms(grid)
    alone = [centre_of(grid, cell) * 2 for cell in highlights.path if not arms[cell]]
    widths = {"path": width}
    if highlights.heat:  # Not every eye tells green from its orange, so white comes between.
        width = min(width, _WIDEST_CASED)
        widths = {"casing": width + _CASING, "path": width}
    return [
        Lines(role, each, chain(straight_runs(arms, arms, grid.tiling, CENTRE), alone))
        for role, each in widths.items()
    ]


def _pipes(grid: Grid, highlights: Highlights, width: float) -> list[Lines | Polygon]:
    arms, linked = grid.arms[:], grid.links()
    for end in grid.ends:
        arms[end] = linked[end]
    shapes = _path(grid, highlights, 8)
    shapes.append(Lines("ink", width, straight_runs(arms, linked, grid.tiling, CENTRE)))
    return shapes + [shape for end in grid.ends for shape in end_mark(grid, end, 8)]


def _walls(grid: Grid, highlights: Highlights, width: float, arrow: int) -> list[Lines | Polygon]:
    floor = grid.occupied()
    posts = posts_of(grid, floor)
    shapes, marks = _path(grid, highlights, 3.5), []
    for end in dict.fromkeys(grid.ends):
        door = door_of(grid, floor, end)
        if door is None:
            marks += end_mark(grid, end, 6.5)
            continue
        open_door(posts, grid.tiling.cell(end), door)
        (x, y), (dx, dy) = centre_of(grid, end), door
        if end in (highlights.path or ()):
            run = (x, y, x + dx * CENTRE, y + dy * CENTRE)
            shapes.append(Lines("path", 3.5, [run]))
        marks.append(arrow_at((x + dx * 7, y + dy * 7), door, arrow, inward=end == grid.entrance))
    walls = straight_runs(posts.arms, posts.arms, posts.tiling, 0)
    return [*shapes, Lines("ink", width, walls), *marks]
