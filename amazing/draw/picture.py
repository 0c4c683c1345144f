"""The one picture model: a maze and its highlights as straight lines and polygons.

Lengths are in tenths of a cell, from the maze's top left corner, so most are small integers.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from ..errors import OptionError
from ..formats.posts import posts_of
from ..glyphs import BLUE, RED
from ..grid import Bytes, E, Grid, N, S, W, packed, table, unpacked
from ..progress import report
from .highlights import Highlights
from .look import Look, parse_colour

UNIT = 10
_CENTRE = UNIT // 2
_DECOY = 2  # So short that a wide gap shows it to lead nowhere.
_LARGEST_CELL, _LONGEST_SIDE = 24, 4000
LINE_WIDTHS = {"walls": 1.25, "pipes": 2.6}
_SMALLEST_CELL = {"walls": 4, "pipes": 6}

# These differ as greys too, so they hold in black and white and for colour-blind readers.
_COLOURS = {"ink": "#1a1a1a", "paper": "#ffffff", "red": "#f27a6e", "blue": "#c4e3f7"}
_PATH_COLOURS = {"walls": "#009e73", "pipes": "#4fd1a5"}

Run = tuple[float, float, float, float]
Point = tuple[float, float]


class Lines(NamedTuple):
    """Level and upright lines, to be iterated once. A round one of no length is a dot."""

    role: str
    width: float
    runs: Iterable[Run]
    round: bool = True


class Polygon(NamedTuple):
    role: str
    points: list[Point]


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


def extent_of(grid: Grid, style: str) -> tuple[int, int, int]:
    """Return a picture's width and height, and the margin that they include."""
    # Arrows grow with a large maze, or nobody would find them.
    arrow = min(max(min(grid.rows, grid.cols) // 2, 5), 120) if style == "walls" else 0
    margin = arrow + _CENTRE
    return grid.cols * UNIT + 2 * margin, grid.rows * UNIT + 2 * margin, margin


def picture_of(grid: Grid, highlights: Highlights, look: Look) -> Picture:
    style, side = style_of(grid, look), max(grid.rows, grid.cols)
    cell_size = look.cell_size or max(
        _SMALLEST_CELL[style], min(_LARGEST_CELL, _LONGEST_SIDE // side)
    )
    line_width = LINE_WIDTHS[style]
    if look.line_width:
        if look.line_width > cell_size / 2:
            raise OptionError(f"--line-width must be at most half of --cell-size ({cell_size})")
        line_width = round(look.line_width * UNIT / cell_size, 3)
    colours = colours_of(look, style)
    width, height, margin = extent_of(grid, style)
    if style == "pipes":
        shapes = _pipes(grid, highlights, line_width)
    else:
        shapes = _walls(grid, highlights, line_width, arrow=margin - 3)
    shapes = [*_tints(grid, highlights), *shapes]
    return Picture(style, width, height, margin, cell_size, line_width, colours, shapes)


def _runs(arms: Bytes, linked: Bytes, cols: int, origin: int) -> Iterator[Run]:
    """Yield each straight stretch of links as one line, with the decoys at its two ends."""
    rows = len(arms) // cols
    both = unpacked(packed(arms) | packed(linked) << 4, len(arms))
    stretch = re.compile(b"L+.|D")
    for onward, back, count in ((E, W, rows), (S, N, cols)):
        kinds = _kinds_along(onward, back)
        for line in range(count):
            cells = both[line * cols : (line + 1) * cols] if onward == E else both[line::cols]
            across = origin + line * UNIT
            for found in stretch.finditer(cells.translate(kinds)):
                first, last = found.start(), found.end() - 1
                start = origin + first * UNIT - (_DECOY if cells[first] & back else 0)
                stop = origin + last * UNIT + (_DECOY if cells[last] & onward else 0)
                yield (
                    (start, across, stop, across) if onward == E else (across, start, across, stop)
                )
            report("Drawing", line + (onward == S) * rows, rows + cols)


def _kinds_along(onward: int, back: int) -> bytes:
    """Tell cells that link onward (L) from those that merely have an arm on this axis (D)."""
    axis = onward | back
    return table(lambda cell: ord("L" if cell >> 4 & onward else "D" if cell & axis else " "), 256)


def _tints(grid: Grid, highlights: Highlights) -> Iterator[Lines]:
    if not (highlights.red or highlights.blue):
        return
    colours = highlights._replace(path=None).paint(bytearray(len(grid.arms)))

    def stretches(colour: int) -> Iterator[Run]:
        pattern = re.compile(re.escape(bytes([colour])) + b"+")
        for row in range(grid.rows):
            y = row * UNIT + _CENTRE
            for found in pattern.finditer(colours[row * grid.cols : (row + 1) * grid.cols]):
                yield found.start() * UNIT, y, found.end() * UNIT, y

    # A little over a cell high, or hairlines would show between the rows.
    yield Lines("blue", UNIT + 0.2, stretches(BLUE), round=False)
    yield Lines("red", UNIT + 0.2, stretches(RED), round=False)


def _centre(grid: Grid, cell: int) -> Point:
    row, col = grid.cell(cell)
    return col * UNIT + _CENTRE, row * UNIT + _CENTRE


def _path(grid: Grid, highlights: Highlights, width: float) -> list[Lines | Polygon]:
    if not highlights.path:
        return []
    arms = highlights.path_arms(grid)
    alone = [_centre(grid, cell) * 2 for cell in highlights.path if not arms[cell]]
    return [Lines("path", width, chain(_runs(arms, arms, grid.cols, _CENTRE), alone))]


def _end_mark(grid: Grid, end: int, size: float) -> list[Lines | Polygon]:
    """Mark the entrance with a ring and an exit with a square, which differ without colour."""
    x, y = _centre(grid, end)
    if end == grid.entrance:
        return [Lines("ink", size, [(x, y, x, y)]), Lines("paper", size / 2, [(x, y, x, y)])]
    half = size * 0.45
    return [Lines("ink", 2 * half, [(x - half, y, x + half, y)], round=False)]


def _pipes(grid: Grid, highlights: Highlights, width: float) -> list[Lines | Polygon]:
    arms, linked = grid.arms[:], grid.links()
    for end in grid.ends:
        arms[end] = linked[end]
    shapes = _path(grid, highlights, 8)
    shapes.append(Lines("ink", width, _runs(arms, linked, grid.cols, _CENTRE)))
    return shapes + [shape for end in grid.ends for shape in _end_mark(grid, end, 8)]


def _walls(grid: Grid, highlights: Highlights, width: float, arrow: int) -> list[Lines | Polygon]:
    floor = grid.occupied()
    posts = posts_of(grid, floor)
    shapes, marks = _path(grid, highlights, 3.5), []
    for end in dict.fromkeys(grid.ends):
        door = _door(grid, floor, end)
        if door is None:
            marks += _end_mark(grid, end, 6.5)
            continue
        _open(posts, grid, end, door)
        (x, y), (dx, dy) = _centre(grid, end), door
        if end in (highlights.path or ()):
            run = (x, y, x + dx * _CENTRE, y + dy * _CENTRE)
            shapes.append(Lines("path", 3.5, [run]))
        marks.append(_arrow((x + dx * 7, y + dy * 7), door, arrow, inward=end == grid.entrance))
    return [*shapes, Lines("ink", width, _runs(posts, posts, grid.cols + 1, 0)), *marks]


def _door(grid: Grid, floor: Bytes, end: int) -> tuple[int, int] | None:
    """Return the step (x, y) from an end to open air, if nothing lies between it and the edge."""
    row, col = grid.cell(end)
    start = row * grid.cols
    beyond = {
        (0, -1): floor[col : end : grid.cols],
        (0, 1): floor[end + grid.cols :: grid.cols],
        (-1, 0): floor[start:end],
        (1, 0): floor[end + 1 : start + grid.cols],
    }
    doors = [door for door, cells in beyond.items() if 1 not in cells]
    liked = (0, -1) if end == grid.entrance else (0, 1)
    return min(doors, key=lambda door: (len(beyond[door]), door != liked), default=None)


def _open(posts: bytearray, grid: Grid, end: int, door: tuple[int, int]) -> None:
    (row, col), (dx, dy), width = grid.cell(end), door, grid.cols + 1
    post = (row + (dy > 0)) * width + col + (dx > 0)
    posts[post] &= ~(S if dx else E)
    posts[post + (width if dx else 1)] &= ~(N if dx else W)


def _arrow(near: Point, door: tuple[int, int], length: float, inward: bool) -> Polygon:
    (x, y), (dx, dy) = near, door
    # As (along, across), from tail to tip.
    half = [(0, 0.11), (0.48, 0.11), (0.48, 0.36), (1, 0)]
    points = []
    for along, across in [*half, *((along, -across) for along, across in reversed(half[:-1]))]:
        out, aside = (1 - along if inward else along) * length, across * length
        points.append((round(x + dx * out + dy * aside, 2), round(y + dy * out + dx * aside, 2)))
    return Polygon("ink", points)
