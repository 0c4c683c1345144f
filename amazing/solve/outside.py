"""Where a maze on a plane meets the open air, which the holes in its shape do not."""

from itertools import compress

from ..model.tiling import Tiling
from ..model.tilings.plane import Plane
from ..support.bytewise import Bytes, packed, tabulate
from .distances import steps_from
from .state import stamp

_IS_BLANK = tabulate(lambda is_floor: not is_floor, 2)
_EVERY_ARM = tabulate(lambda is_floor: 255 * is_floor, 2)


def open_sides(plane: Tiling, floor: Bytes | None) -> bytearray:
    """Return, for each cell of the floor, an arm for each side that faces the open air."""
    assert isinstance(plane, Plane)
    sides = packed(bytes(plane.all_sides)) ^ packed(bytes(plane.inner_sides))
    if floor is not None and 0 in floor:
        blanks, on_floor = floor.translate(_IS_BLANK), packed(floor.translate(_EVERY_ARM))
        edge = compress(range(plane.count), (sides & ~on_floor).to_bytes(plane.count, "little"))
        with_air = bytearray(floor)
        stamp(with_air, steps_from(plane.room(blanks), plane, list(edge))[0], 0, 1)
        sides = (sides | (packed(plane.room(with_air)) ^ packed(plane.room(floor)))) & on_floor
    return bytearray(sides.to_bytes(plane.count, "little"))
