"""A picture in braille characters, of two by four dots each, for mazes that have no glyphs."""

from collections.abc import Iterator
from html import escape
from itertools import pairwise, product

from ...model import Model
from ...model.glyphs import BLUE, GREEN, RED
from ...model.tiling import Tiling
from ...shape.outlines import fill
from ..look import Look
from ..picture import picture_of
from ..picture.geometry import UNIT, Patches, Picture, Point, Shape, Strokes, polygons_of, scaled
from ..view import BAND_OF, HEAT_ROLES, Highlights
from . import tinted
from .drawing import cell_width, columns_of

_BLANK = 0x2800
_BIT_OF_DOT = ((1, 8), (2, 16), (4, 32), (64, 128))
_DOTS_A_CELL, _DOTS_ACROSS = (6, 8), 156  # As fine as fits 80 columns, within these limits.
_CODES = {"path": GREEN, "red": RED, "blue": BLUE}
_CODES |= {role: BAND_OF[shade] for shade, role in HEAT_ROLES.items()}


def render(model: Model, highlights: Highlights, markup: str) -> Iterator[str]:
    picture = picture_of(model, highlights, Look("walls"))
    dots = min(max(_DOTS_ACROSS * UNIT // picture.width, _DOTS_A_CELL[0]), _DOTS_A_CELL[1])
    if model.labels:  # A letter takes two dots by four, and must leave the walls standing.
        dots = max(10, 2 * cell_width(model.labels.values()) + 2)
    sheet = _Sheet(picture, dots / UNIT)
    for shape in picture.shapes:
        sheet.draw(shape, path_in_dots=markup == "plain" or bool(highlights.heat))
    texts = [chr(_BLANK + each) if each else " " for each in sheet.dots]
    for cell, text in model.labels.items():
        (x, y), width = sheet.placed(scaled(model.tiling.centre(cell))), columns_of(text)
        first = sheet.at(2 * round((x - width) / 2), y)
        texts[first : first + width] = [""] * width
        texts[first] = escape(text) if markup == "html" else text
    for at, (text, code) in enumerate(zip(texts, sheet.behind, strict=True)):
        # Without colour, what lies behind shows only where a character has no dots.
        if code and text and (markup != "plain" or text == " "):
            texts[at] = tinted(text, code, markup)
    rows = (texts[at : at + sheet.cols] for at in range(0, len(texts), sheet.cols))
    yield "\n".join("".join(row).rstrip() for row in rows).strip("\n") + "\n"


class _Sheet:
    """Each character's dots, and the code of the colour behind it."""

    def __init__(self, picture: Picture, zoom: float) -> None:
        self.zoom, self.margin, self.cols = zoom, picture.margin, int(picture.width * zoom) // 2 + 1
        self.dots = bytearray((int(picture.height * zoom) // 4 + 1) * self.cols)
        self.behind = self.dots[:]

    def placed(self, point: Point) -> Point:
        return (point[0] + self.margin) * self.zoom, (point[1] + self.margin) * self.zoom

    def at(self, x: float, y: float) -> int:
        return int(y) // 4 * self.cols + int(x) // 2

    def draw(self, shape: Shape, path_in_dots: bool) -> None:
        if isinstance(shape, Patches) and shape.role in _CODES:
            for polygon in shape.polygons:
                for col, row in _inside([(x / 2, y / 4) for x, y in map(self.placed, polygon)]):
                    self.behind[row * self.cols + col] = _CODES[shape.role]
        elif shape.role == "path" and not isinstance(shape, Patches):
            for x, y in self._along(shape.polylines()):
                if path_in_dots:  # Twice as thick as a wall.
                    for dx, dy in product((-0.5, 0.5), repeat=2):
                        self._dot(x + dx, y + dy)
                else:
                    self.behind[self.at(x, y)] = GREEN
        elif shape.role == "ink" and isinstance(shape, Strokes):
            for x, y in self._along(shape.polylines()):
                self._dot(x, y)
        elif shape.role in ("ink", "paper"):
            for polygon in polygons_of(shape):
                for x, y in _inside(list(map(self.placed, polygon))):
                    self._dot(x, y, shape.role == "ink")

    def _along(self, polylines: Iterator[list[Point]]) -> Iterator[Point]:
        for points in polylines:
            for (x, y), (u, v) in pairwise(map(self.placed, points)):
                steps = int(max(abs(u - x), abs(v - y))) + 1
                for at in range(steps + 1):
                    yield x + (u - x) * at / steps, y + (v - y) * at / steps

    def _dot(self, x: float, y: float, is_ink: bool = True) -> None:
        at, bit = self.at(x, y), _BIT_OF_DOT[int(y) % 4][int(x) % 2]
        self.dots[at] = self.dots[at] | bit if is_ink else self.dots[at] & ~bit


def _inside(corners: list[Point]) -> Iterator[tuple[int, int]]:
    """Yield the (x, y) of each unit square whose centre is inside a polygon."""
    xs, ys = ([int(at) for at in axis] for axis in zip(*corners, strict=True))
    left, top, box = min(xs), min(ys), Tiling(max(ys) - min(ys) + 1, max(xs) - min(xs) + 1)
    fill(squares := bytearray(box.count), box, [[(x - left, y - top) for x, y in corners]])
    return ((left + at % box.cols, top + at // box.cols) for at in range(box.count) if squares[at])
