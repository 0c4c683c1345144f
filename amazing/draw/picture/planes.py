"""The shapes of a maze of hexagons, triangles or rings."""

from collections.abc import Iterable, Iterator
from itertools import compress

from ...model import Model
from ...model.tiling import ARM_COUNT
from ...model.tilings.plane import Plane, Stroke
from ...solve.outside import open_sides
from ...support.bytewise import Bytes, packed, tabulate
from ...support.memory import ints
from ..highlights import Highlights
from .doors import BEYOND_THE_DOOR, arrow_at, door_way, end_mark, heading_of
from .geometry import UNIT, Patches, Point, Shape, Strokes, along_arc
from .pen import Pen

_EVERY_ARM = tabulate(lambda is_floor: 255 * is_floor, 2)


class Shapes:
    def __init__(self, model: Model, highlights: Highlights) -> None:
        assert isinstance(model.tiling, Plane)
        self.model, self.plane, self.highlights = model, model.tiling, highlights
        self._path_arms = highlights.path_arms(model)

    def filled(self, colours: bytearray, roles: dict[int, str]) -> Iterator[Shape]:
        for colour, role in roles.items():
            cells = compress(range(len(colours)), colours.translate(tabulate(colour.__eq__, 256)))
            yield Patches(role, (outline_of(self.plane, cell) for cell in cells))

    def path(self, role: str, width: float) -> Shape:
        cells = dict.fromkeys(self.highlights.path or ())
        return self._through(role, width, cells, self._path_arms)

    def _through(
        self, role: str, width: float, cells: Iterable[int], arms: Bytes | dict[int, int]
    ) -> Strokes:
        """Join the doorways that some cells' arms lead to. A cell with none is a dot."""
        plane, ends, strokes = self.plane, set(self.model.ends), list[Stroke]()
        for cell in cells:
            ways = [way for way in range(plane.ways) if arms[cell] >> way & 1]
            for group in ([way] for way in ways) if cell in ends else [ways]:
                strokes += plane.passages(cell, group)
            if not ways:
                strokes.append((*plane.centre(cell), *plane.centre(cell), 0))
        pen = Pen(lines := ints(4 * len(strokes)), arcs := ints(6 * len(strokes)))
        for stroke in strokes:
            pen.add(*stroke)
        return Strokes(role, width, lines[: pen.line_count], arcs[: pen.arc_count], middle(plane))

    def pipes(self, width: float) -> list[Shape]:
        model = self.model
        cells = compress(range(self.plane.count), model.occupied())
        marks = (shape for end in model.ends for shape in self._mark(end, 8))
        return [self._through("ink", width, cells, model.arms), *marks]

    def _mark(self, end: int, size: float) -> list[Shape]:
        return end_mark(_scaled(self.plane.centre(end)), end == self.model.entrance, size)

    def walls(self, width: float, arrow: int, path_width: float) -> list[Shape]:
        model, plane, floor = self.model, self.plane, self.model.occupied()
        shut = (packed(bytes(plane.all_sides)) ^ packed(model.arms)) & packed(
            floor.translate(_EVERY_ARM)
        )
        walls, outward = bytearray(shut.to_bytes(plane.count, "little")), open_sides(plane, floor)
        under: list[Shape] = []
        marks: list[Shape] = []
        for end in dict.fromkeys(model.ends):
            if not outward[end]:
                marks += self._mark(end, 6)
                continue
            way = door_way(plane, end, outward[end], end == model.entrance)
            walls[end] ^= 1 << way
            (x, y), (dx, dy) = _scaled(plane.doorway(end, way)), heading_of(plane, end, way)
            near = x + dx * BEYOND_THE_DOOR, y + dy * BEYOND_THE_DOOR
            marks.append(arrow_at(near, (dx, dy), arrow, inward=end == model.entrance))
            if end in (self.highlights.path or ()):
                under.append(self._through("path", path_width, [end], {end: 1 << way}))
        count = sum(walls.translate(ARM_COUNT))
        pen = Pen(lines := ints(4 * count), arcs := ints(6 * count))
        pen.add_walls(plane, walls)
        ink = Strokes("ink", width, lines[: pen.line_count], arcs[: pen.arc_count], middle(plane))
        return [*under, ink, *marks]


def middle(plane: Plane) -> Point:
    return plane.width * UNIT / 2, plane.height * UNIT / 2


def sides_of(plane: Plane, cell: int) -> Iterator[tuple[int, list[Point]]]:
    """Yield each side's way, and points along it, going clockwise."""
    for way in plane.ways_round(cell):
        x, y, u, v, radius = plane.side(cell, way)
        ends = [_scaled((x, y)), _scaled((u, v))]
        yield way, along_arc(middle(plane), *ends) if radius else ends


def outline_of(plane: Plane, cell: int) -> list[Point]:
    return [point for _, points in sides_of(plane, cell) for point in points[:-1]]


def _scaled(point: Point) -> Point:
    return round(point[0] * UNIT, 2), round(point[1] * UNIT, 2)
