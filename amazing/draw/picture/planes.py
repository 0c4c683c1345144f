"""The lines of a maze of hexagons, triangles or rings, from the corners that its tiling gives."""

from collections.abc import Iterator
from itertools import compress
from typing import cast

from ...model import Model
from ...model.tiling import ARM_COUNT, Tiling
from ...model.tilings.plane import Plane, Stroke
from ...support.bytewise import Bytes, packed
from .doors import ways_of
from .geometry import Patches, Point, Shape, Strokes, along_arc, scaled
from .pen import Pen


def filled(tiling: Tiling, role: str, cells: Bytes) -> Shape:
    plane = cast(Plane, tiling)
    return Patches(role, (_outline(plane, cell) for cell in compress(range(plane.count), cells)))


def passages(model: Model, role: str, width: float, arms: Bytes, linked: Bytes) -> Shape:
    plane, ends, strokes = cast(Plane, model.tiling), set(model.ends), list[Stroke]()
    for cell in compress(range(plane.count), arms):
        ways = ways_of(arms[cell])
        for group in ([way] for way in ways) if cell in ends else [ways]:
            strokes += plane.passages(cell, group)
    pen = Pen(len(strokes))
    for stroke in strokes:
        pen.add(*stroke)
    return Strokes(role, width, *pen.numbers(), _middle(plane))


def walls(model: Model, floor: Bytes, doors: dict[int, int], width: float) -> list[Shape]:
    plane = cast(Plane, model.tiling)
    shut = (packed(bytes(plane.all_sides)) ^ packed(model.arms)) & packed(floor) * 0xFF
    sides = bytearray(shut.to_bytes(plane.count, "little"))
    for end, arm in doors.items():
        sides[end] ^= arm
    pen = Pen(sum(sides.translate(ARM_COUNT)))
    pen.add_walls(plane, sides)
    return [Strokes("ink", width, *pen.numbers(), _middle(plane))]


def sides_of(plane: Plane, cell: int) -> Iterator[tuple[int, list[Point]]]:
    """Return each side's way, and points along it, going clockwise."""
    return ((way, points_of(plane, plane.side(cell, way))) for way in plane.ways_round(cell))


def points_of(plane: Plane, stroke: Stroke) -> list[Point]:
    ends = [scaled(stroke[:2]), scaled(stroke[2:4])]
    return along_arc(_middle(plane), *ends) if stroke[4] else ends


def _outline(plane: Plane, cell: int) -> list[Point]:
    return [point for _, points in sides_of(plane, cell) for point in points[:-1]]


def _middle(plane: Plane) -> Point:
    return scaled((plane.width / 2, plane.height / 2))
