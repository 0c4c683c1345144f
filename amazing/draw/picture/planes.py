"""The lines of a maze of hexagons, triangles or rings, from the corners that its tiling gives."""

from functools import cached_property
from itertools import compress
from typing import cast

from ...model import Model
from ...model.tiling import ARM_COUNT, ways_of
from ...model.tilings.plane import Plane, Stroke
from ...solve.ends import open_sides
from ...support.bytewise import Bytes, packed
from .geometry import UNIT, Patches, Point, Shape, Strokes, along_arc, scaled
from .painter import Painter
from .pen import Pen


class Outlines(Painter):
    MOST_CELLS_PLAYED = 100_000  # The page must spell out each one.

    def __init__(self, model: Model, style: str) -> None:
        super().__init__(model, style)
        self.plane = cast(Plane, model.tiling)
        self.middle = scaled((self.plane.width / 2, self.plane.height / 2))

    @cached_property
    def _open_sides(self) -> Bytes:
        return open_sides(self.plane, self.floor)

    def outer_ways(self, end: int) -> int:
        return self._open_sides[end]

    def area(self, role: str, cells: Bytes) -> Shape:
        each = map(self._sides, compress(range(self.plane.count), cells))
        return Patches(role, ([at for _, points in sides for at in points[:-1]] for sides in each))

    def passages(self, role: str, width: float, arms: Bytes, linked: Bytes) -> Shape:
        ends, strokes = set(self.model.ends), list[Stroke]()
        for cell in compress(range(self.plane.count), arms):
            ways = ways_of(arms[cell])
            for group in ([way] for way in ways) if cell in ends else [ways]:
                strokes += self.plane.passages(cell, group)
        pen = Pen(len(strokes))
        for stroke in strokes:
            pen.add(*stroke)
        return Strokes(role, width, *pen.numbers(), self.middle)

    def walls(self, made: Model, width: float) -> list[Shape]:
        shut = (packed(bytes(self.plane.all_sides)) ^ packed(made.arms)) & packed(self.floor) * 0xFF
        sides = bytearray(shut.to_bytes(self.plane.count, "little"))
        for end, arm in self.doors.items():
            sides[end] ^= arm
        pen = Pen(sum(sides.translate(ARM_COUNT)))
        pen.add_walls(self.plane, sides)
        return [Strokes("ink", width, *pen.numbers(), self.middle)]

    def layout(self) -> dict[str, object]:
        centres = map(self.plane.centre, range(self.plane.count))
        return {"centres": [round(at * UNIT, 1) for centre in centres for at in centre]}

    def outlines(self, builds: bool) -> dict[str, object]:
        found: dict[str, object] = {"outlines": [*map(self._sides, range(self.plane.count))]}
        if builds and self.style == "pipes":
            found["pipes"] = [
                [*map(self._points, self.plane.passages(cell, ways_of(arms)))]
                for cell, arms in enumerate(self.model.arms)
            ]
        return found

    def _sides(self, cell: int) -> list[tuple[int, list[Point]]]:
        """Return each side's way, and points along it, going clockwise."""
        ways = self.plane.ways_round(cell)
        return [(way, self._points(self.plane.side(cell, way))) for way in ways]

    def _points(self, stroke: Stroke) -> list[Point]:
        ends = [scaled(stroke[:2]), scaled(stroke[2:4])]
        return along_arc(self.middle, *ends) if stroke[4] else ends
