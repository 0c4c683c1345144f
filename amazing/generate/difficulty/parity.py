"""Routes of an odd or an even length, where only a few distant faces can turn one into the other.

Between two rings that have as many cells, every detour adds an even number of steps.
"""

from ...solve.distances import steps_from
from ...support.bytewise import NONZERO
from ...support.memory import Ints
from ..site import Site
from .detours import descend


def turning_points(site: Site, length: int) -> list[int]:
    """Return the cells by way of which the ends are an even number of steps short of a length."""
    room = bytearray(site.room)
    (cells, near), (_, far) = (
        steps_from(room, site.tiling, [end]) for end in (site.entrance, site.exit)
    )
    spares = ((cell, length - near[cell] - far[cell]) for cell in cells)
    return [cell for cell, spare in spares if spare >= 0 and spare % 2 == 0]


def sketch_through(site: Site, via: int) -> bool:
    """Lay a shortest way to a cell, and one on from there that keeps off it, if there is one."""
    free = bytearray(site.room).translate(NONZERO)
    for start, goal in ((site.entrance, via), (via, site.exit)):
        free[start], free[site.exit] = 1, goal == site.exit
        room = site.tiling.room(free)
        depths: Ints = steps_from(room, site.tiling, [goal])[1]
        if start != goal and not depths[start]:
            return False
        descend(site, room, depths, start, goal)
        free = bytearray(
            is_free and not arms for is_free, arms in zip(free, bytes(site.arms), strict=True)
        )
    return True
