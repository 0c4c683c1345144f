"""A picture in braille characters, of two by four dots each, for mazes that have no glyphs."""

import html
from collections.abc import Iterator
from itertools import pairwise

from ...model import Model
from ...model.glyphs import BLUE, GREEN, RED
from ...model.tiling import Tiling
from ...shape.outlines import fill
from ..look import Look
from ..picture import picture_of
from ..picture.geometry import UNIT, Lines, Patches, Point, Shape, Strokes, polygons_of, scaled
from ..view import HEAT_ROLES, SHADES_A_BAND, Highlights
from . import heated, wrapped
from .drawing import FAINT, STRONG, columns_of

_BLANK = 0x2800
_BIT_OF_DOT = ((1, 8), (2, 16), (4, 32), (64, 128))
_DOTS_A_CELL, _DOTS_ACROSS = (6, 8), 156  # As fine as fits 80 columns, within these limits.
_COLOURS = {"path": GREEN, "red": RED, "blue": BLUE}
_BANDS = {role: -(-shade // SHADES_A_BAND) for shade, role in HEAT_ROLES.items()}


def render(model: Model, highlights: Highlights, markup: str) -> Iterator[str]:
    picture = picture_of(model, highlights, Look("walls"))
    dots = min(max(_DOTS_ACROSS * UNIT // picture.width, _DOTS_A_CELL[0]), _DOTS_A_CELL[1])
    if model.labels:  # A letter takes two dots by four, and must leave the walls standing.
        dots = max(10, 2 * max(map(columns_of, model.labels.values())) + 6)
    sheet = _Sheet(picture.width, picture.height, picture.left, dots / UNIT)
    for shape in picture.shapes:
        sheet.draw(shape, path_in_dots=markup == "plain" or bool(highlights.heat))
    for cell, text in model.labels.items():
        sheet.write(text, scaled(model.tiling.centre(cell)), markup)
    lines = ("".join(sheet.characters(row, markup)).rstrip() for row in range(sheet.tiling.rows))
    yield "\n".join(lines).strip("\n") + "\n"


class _Sheet:
    """Each character's dots, and the role of the colour behind it."""

    def __init__(self, width: float, height: float, margin: float, zoom: float) -> None:
        self.zoom, self.margin = zoom, margin
        self.tiling = Tiling(int(height * zoom) // 4 + 1, int(width * zoom) // 2 + 1)
        self.dots, self.behind = bytearray(self.tiling.count), [""] * self.tiling.count
        self.words: dict[int, str] = {}

    def write(self, text: str, middle: Point, markup: str) -> None:
        (x, y), width = self._placed(middle), columns_of(text)
        first = int(y) // 4 * self.tiling.cols + round((x - width) / 2)
        self.words |= dict.fromkeys(range(first, first + width), "")
        self.words[first] = html.escape(text) if markup == "html" else text

    def draw(self, shape: Shape, path_in_dots: bool) -> None:
        if shape.role in ("casing", "hole"):
            return
        if isinstance(shape, Strokes) or (isinstance(shape, Lines) and shape.role == "path"):
            for x, y in self._along(shape):
                if shape.role == "ink":
                    self._dot(x, y)
                elif path_in_dots:  # Twice as thick as a wall.
                    for dx, dy in ((-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)):
                        self._dot(x + dx, y + dy)
                else:
                    self.behind[int(y) // 4 * self.tiling.cols + int(x) // 2] = shape.role
        elif isinstance(shape, Patches) and shape.role != "ink":
            for polygon in shape.polygons:
                corners = [(x / 2, y / 4) for x, y in map(self._placed, polygon)]
                for col, row in _inside(corners):
                    self.behind[row * self.tiling.cols + col] = shape.role
        else:
            for polygon in polygons_of(shape):
                for x, y in _inside(list(map(self._placed, polygon))):
                    self._dot(x, y, shape.role == "ink")

    def _placed(self, point: Point) -> Point:
        return (point[0] + self.margin) * self.zoom, (point[1] + self.margin) * self.zoom

    def _along(self, strokes: Lines | Strokes) -> Iterator[Point]:
        for points in strokes.polylines():
            for (x, y), (u, v) in pairwise(map(self._placed, points)):
                steps = int(max(abs(u - x), abs(v - y))) + 1
                for at in range(steps + 1):
                    yield x + (u - x) * at / steps, y + (v - y) * at / steps

    def _dot(self, x: float, y: float, is_ink: bool = True) -> None:
        at, bit = int(y) // 4 * self.tiling.cols + int(x) // 2, _BIT_OF_DOT[int(y) % 4][int(x) % 2]
        self.dots[at] = self.dots[at] | bit if is_ink else self.dots[at] & ~bit

    def characters(self, row: int, markup: str) -> Iterator[str]:
        """Without colour, what lies behind shows only where a character has no dots."""
        for at in range(row * self.tiling.cols, (row + 1) * self.tiling.cols):
            text, role = chr(_BLANK + self.dots[at]) if self.dots[at] else " ", self.behind[at]
            text = self.words.get(at, text)
            if not (role and text) or (markup == "plain" and text != " "):
                yield text
            elif role in _BANDS:
                yield heated(text, _BANDS[role], markup)
            elif markup == "plain":
                yield FAINT if role == "blue" else STRONG
            else:
                yield wrapped(text, _COLOURS[role], markup)


def _inside(corners: list[Point]) -> Iterator[tuple[int, int]]:
    """Yield the (x, y) of each unit square whose centre is inside a polygon."""
    (left, right), (top, bottom) = (
        (int(min(axis)), int(max(axis))) for axis in zip(*corners, strict=True)
    )
    box = Tiling(bottom - top + 1, right - left + 1)
    fill(squares := bytearray(box.count), box, [[(x - left, y - top) for x, y in corners]])
    return ((left + at % box.cols, top + at // box.cols) for at in range(box.count) if squares[at])
