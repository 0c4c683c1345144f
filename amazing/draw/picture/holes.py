"""The holes in a shape, which are shaded so that they do not look like rooms."""

from collections.abc import Iterable
from itertools import compress

from ...grid import Grid
from ...solve.distances import steps_from
from ...solve.state import stamp
from ...tiling import Bytes, E, S, Tiling, packed, tabulate
from ..highlights import Highlights
from .drawers import drawer_of
from .geometry import Shape

INK_IN_A_HOLE = 0.25
_NOT = b"\1".ljust(256, b"\0")
_IS_A_CORNER = tabulate(lambda arms: arms & (E | S) == E | S)


def hole_shapes(grid: Grid, style: str) -> list[Shape]:
    """Fill the blanks that are shut off from the open air."""
    tiling, floor = grid.tiling, grid.occupied()
    if 0 not in floor or grid.floor is not None:  # In a maze of blocks, the blanks are its walls.
        return []
    is_rolled = grid.has_decoys()
    if is_rolled and style == "pipes":  # Among loose pipes, any blank is just a gap.
        return []
    if tiling.name == "square":  # No blank lies beneath a bridge.
        tiling = Tiling(tiling.rows, tiling.cols)
    holes = floor[: tiling.count].translate(_NOT)
    room = tiling.room(holes)
    _flood(holes, room, tiling, _edge(tiling), 0)
    if is_rolled:  # Chance leaves lone blanks, so only a patch of them is a hole.
        corners = packed(room.translate(_IS_A_CORNER)) & (packed(holes) >> 8 * (tiling.cols + 1))
        starts = (corners & packed(holes)).to_bytes(tiling.count, "little")
        holes = bytearray(tiling.count)
        _flood(holes, room, tiling, compress(range(tiling.count), starts), 1)
    if 1 not in holes:
        return []
    return list(drawer_of(Grid(tiling, holes), Highlights()).filled(holes, {1: "hole"}))


def _flood(cells: bytearray, room: Bytes, tiling: Tiling, starts: Iterable[int], flag: int) -> None:
    stamp(cells, steps_from(room, tiling, list(starts))[0], 0, flag)


def _edge(tiling: Tiling) -> Iterable[int]:
    """Return the cells that have a side with no cell beyond it."""
    from ...tilings.plane import Plane

    if isinstance(tiling, Plane):
        outer = packed(bytes(tiling.all_sides)) ^ packed(bytes(tiling.inner_sides))
        return compress(range(tiling.count), outer.to_bytes(tiling.count, "little"))
    return {cell for side in tiling.sides().values() for cell in range(tiling.count)[side]}


def hole_colour(paper: str, ink: str) -> str:
    pairs = zip(bytes.fromhex(paper[1:]), bytes.fromhex(ink[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * INK_IN_A_HOLE) for a, b in pairs).hex()
