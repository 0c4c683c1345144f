"""The holes in a shape, which are shaded so that they do not look like rooms."""

from collections.abc import Iterable
from itertools import compress

from ...model import Model
from ...model.tiling import E, S, Tiling
from ...solve.distances import steps_from
from ...solve.state import stamp
from ...support.bytewise import Bytes, packed, tabulate
from ..highlights import Highlights
from .drawers import drawer_of
from .geometry import Shape

_NOT = b"\1".ljust(256, b"\0")
_IS_A_CORNER = tabulate(lambda arms: arms & (E | S) == E | S)


def holes_of(model: Model, style: str) -> bytearray | None:
    """Return 1 for each blank that is shut off from the open air, or None if there is none."""
    tiling, floor = _unwoven(model.tiling), model.occupied()
    if 0 not in floor or model.floor is not None:  # In a maze of blocks, the blanks are its walls.
        return None
    is_rolled = model.has_decoys()
    if is_rolled and style == "pipes":  # Among loose pipes, any blank is just a gap.
        return None
    holes = floor[: tiling.count].translate(_NOT)
    room = tiling.room(holes)
    _flood(holes, room, tiling, _edge(tiling), 0)
    if is_rolled:  # Chance leaves lone blanks, so only a patch of two by two starts a hole.
        corners = packed(room.translate(_IS_A_CORNER)) & (packed(holes) >> 8 * (tiling.cols + 1))
        starts = (corners & packed(holes)).to_bytes(tiling.count, "little")
        holes = bytearray(tiling.count)
        _flood(holes, room, tiling, compress(range(tiling.count), starts), 1)
    return holes if 1 in holes else None


def hole_shapes(tiling: Tiling, holes: bytearray) -> list[Shape]:
    return list(drawer_of(Model(_unwoven(tiling), holes), Highlights()).filled(holes, {1: "hole"}))


def _unwoven(tiling: Tiling) -> Tiling:
    return Tiling(tiling.rows, tiling.cols) if tiling.crossings else tiling


def _flood(cells: bytearray, room: Bytes, tiling: Tiling, starts: Iterable[int], flag: int) -> None:
    stamp(cells, steps_from(room, tiling, list(starts))[0], 0, flag)


def _edge(tiling: Tiling) -> Iterable[int]:
    """Return the cells that have a side with no cell beyond it."""
    from ...model.tilings.plane import Plane

    if isinstance(tiling, Plane):
        outer = packed(bytes(tiling.all_sides)) ^ packed(bytes(tiling.inner_sides))
        return compress(range(tiling.count), outer.to_bytes(tiling.count, "little"))
    return {cell for side in tiling.sides().values() for cell in range(tiling.count)[side]}
