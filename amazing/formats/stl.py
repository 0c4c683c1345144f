"""A marble maze to print in 3D: the walls of its picture, standing on a base. Sizes are in mm."""

from collections.abc import Iterable
from math import dist
from typing import Any

from ..draw.look import Look, length_of
from ..draw.picture import painter_of
from ..draw.picture.doors import end_mark
from ..draw.picture.geometry import UNIT, Shape, polygons_of, scaled
from ..draw.view import View
from ..errors import OptionError, TooLargeError, needing_extra, option, warn
from ..model import Model
from ..model.tiling import Tiling
from ..model.tilings.plane import Plane

with needing_extra("marble", "writing an STL"):
    import numpy
    from manifold3d import CrossSection, JoinType

MOST_CELLS = 40_000
_PASSAGE = 18  # At its narrowest. A common marble is 16 across.
_BED = 256  # Few printers take more.
_WALL, _BASE, _ENGRAVING = 2, 2, 0.6
_HEIGHT = 5 / 9  # Of a wall, as a share of the passage: above the marble's middle, to keep it in.
_MARK = 0.6  # Likewise.
_HAIR = 0.02  # In a picture's units, in which no two corners are nearer than this.
_TRIANGLE = numpy.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])


def write(view: View) -> list[bytes]:
    model, look = view.model, view.look
    if model.tiling.count > MOST_CELLS:
        raise TooLargeError(f"an STL holds {MOST_CELLS:,} cells at most: make a smaller maze")
    narrowest = _narrowest(model.tiling)
    cell, wall = (length_of(each, "mm") for each in (look.cell_size, look.line_width))
    wall = wall or min(_WALL, (cell or _PASSAGE) * narrowest / 4)
    cell = cell or (_PASSAGE + wall) / narrowest
    if (passage := cell * narrowest - wall) < wall:
        raise OptionError(f"{option('line_width')} must be at most {cell * narrowest / 2:.3g}mm")
    zoom = cell / UNIT
    base, raised, marks = _plan(model, wall / zoom, _MARK * passage / zoom)
    top = _BASE + _HEIGHT * passage
    # One block less its hollows, since solids that only touch may not be joined.
    solid = base.extrude(top) - (base.offset(1) - raised).extrude(top).translate((0, 0, _BASE))
    solid -= marks.extrude(top).translate((0, 0, _BASE - _ENGRAVING))
    longest = cell * max(model.tiling.size()) + wall
    if longest > _BED and not look.cell_size:
        remedy = f"use fewer cells, or a smaller ball and {option('cell_size')}"
        warn(f"for a marble this maze is {longest:,.0f}mm long, past most printers: {remedy}")
    mesh = solid.scale((zoom, -zoom, 1)).to_mesh()  # A picture's y runs downward.
    return _file(mesh.vert_properties[:, :3][mesh.tri_verts])


def _narrowest(tiling: Tiling) -> float:
    """Return the least width of any doorway or cell, where a square's is 1."""
    if not isinstance(tiling, Plane):
        return 1
    sides = ((cell, way) for cell in range(tiling.count) for way in tiling.ways_round(cell))
    return min(
        min(dist(side[:2], side[2:4]), 2 * dist(tiling.centre(cell), tiling.doorway(cell, way)))
        for cell, way in sides
        for side in [tiling.side(cell, way)]
    )


def _plan(model: Model, wall: float, mark: float) -> tuple[CrossSection, ...]:
    """Return, as seen from above, the base, what stands on it, and the marks that are cut in it."""
    painter = painter_of(model, Look("walls"))
    walls = _area(painter.walls(model, wall))
    # The floor is widened a little, to close the seams between its cells.
    floor = _area([painter.area("paper", painter.floor)]).offset(wall / 4, JoinType.Miter)
    outlines = (floor + walls).to_polygons()
    whole = CrossSection.non_zero([each for each in outlines if not CrossSection(each).is_empty()])
    base = whole if whole.num_contour() == 1 else whole.hull()  # Islands share one plate.
    marks = [
        shape
        for end in dict.fromkeys(model.ends)
        for shape in end_mark(scaled(model.tiling.centre(end)), end == model.entrance, mark)
    ]
    ink, paper = (_area(each for each in marks if each.role == role) for role in ("ink", "paper"))
    return base.simplify(_HAIR), (walls + (whole - floor)).simplify(_HAIR), ink - paper


def _area(shapes: Iterable[Shape]) -> CrossSection:
    return CrossSection.non_zero([outline for shape in shapes for outline in polygons_of(shape)])


def _file(corners: Any) -> list[bytes]:
    """Return a binary STL of triangles, moved to stand at the origin."""
    triangles = numpy.zeros(len(corners), _TRIANGLE)
    triangles["corners"] = corners - corners.min(axis=(0, 1))
    corners = triangles["corners"].astype(float)
    normals = numpy.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    triangles["normal"] = normals / numpy.linalg.norm(normals, axis=1, keepdims=True).clip(1e-30)
    head = b"A marble maze, in millimetres".ljust(80, b"\0") + len(corners).to_bytes(4, "little")
    return [head, triangles.tobytes()]
