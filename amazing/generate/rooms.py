"""Open rooms in a carved maze. With each room taken as one cell, the maze is still perfect."""

from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple, TypeVar

from ..errors import OptionError, option
from ..model.tiling import Tiling
from ..support.bytewise import NONZERO
from ..support.progress import report, track
from ..support.rng import Random
from .relink import Pair, is_linked, relink
from .site import Site

Item = TypeVar("Item")

SHORTEST_SIDE, LONGEST_SIDE = 2, 12
USUAL_DOORS = 2
_TRIES_A_ROOM = 200


class Room(NamedTuple):
    top: int
    left: int
    rows: int
    cols: int

    def lines(self, tiling: Tiling, margin: int = 0) -> Iterator[slice]:
        """Yield its cells, and those on the grid within a margin, a row at a time."""
        left, right = max(0, self.left - margin), min(tiling.cols, self.left + self.cols + margin)
        for row in range(
            max(0, self.top - margin), min(tiling.rows, self.top + self.rows + margin)
        ):
            yield slice(row * tiling.cols + left, row * tiling.cols + right)

    def cells(self, tiling: Tiling, margin: int = 0) -> set[int]:
        return {
            cell for line in self.lines(tiling, margin) for cell in range(line.start, line.stop)
        }


def open_rooms(site: Site, count: int) -> None:
    """Clear the rooms, and wall up most of the passages that ran into each.

    What those led to is joined to the maze outside the room where it can be, else keeps its door.
    """
    rooms = _scattered(site, count) or _packed(site, count)
    inner, doors, outer, more_doors = [], [], [], []
    for room in track("Making rooms", rooms, count):
        within, openings, walls = _survey(site, room)
        inner += within
        doors += openings[:USUAL_DOORS]
        outer += walls
        more_doors += openings[USUAL_DOORS:]
    relink(site, inner, doors + outer + more_doors)


def _survey(site: Site, room: Room) -> tuple[list[Pair], list[Pair], list[Pair]]:
    """Return the pairs within a room, the links out of it, and the walls in the ring around it."""
    tiling, ends = site.tiling, {site.entrance, site.exit}
    inside = room.cells(tiling)
    near = {cell for cell in room.cells(tiling, margin=1) if site.room[cell]}
    within, openings, walls = [], [], []
    for cell in sorted(near):
        for other in tiling.neighbours(cell).values():
            if other > cell and other in near:
                pair, cells_inside = (cell, other), (cell in inside) + (other in inside)
                if cells_inside == 2:
                    within.append(pair)
                # Ends that touch keep their link, which a .maze file cannot do without.
                elif cells_inside and is_linked(site, pair) and {cell, other} != ends:
                    openings.append(pair)
                elif not cells_inside and not is_linked(site, pair):
                    walls.append(pair)
    return within, _shuffled(openings, site.rng), _shuffled(walls, site.rng)


def _scattered(site: Site, count: int) -> list[Room] | None:
    """Place rooms at random, smaller the more there are; None if they get in each other's way."""
    tiling, rng, free = site.tiling, site.rng, bytearray(site.room).translate(NONZERO)
    longest = max(SHORTEST_SIDE, min(LONGEST_SIDE, isqrt(site.area() // count) // 2))
    shortest = max(SHORTEST_SIDE, (longest + 1) // 2)
    rooms: list[Room] = []
    while len(rooms) < count:
        for _ in range(_TRIES_A_ROOM):
            rows, cols = (shortest + rng.below(longest - shortest + 1) for _ in range(2))
            room = Room(rng.below(tiling.rows), rng.below(tiling.cols), rows, cols)
            if _claim(free, tiling, room):
                break
        else:
            return None
        rooms.append(room)
        report("Placing rooms", len(rooms), count)
    return rooms


def _packed(site: Site, count: int) -> list[Room]:
    """Choose among the smallest rooms, packed in reading order: how many fit needs no luck."""
    tiling, free = site.tiling, bytearray(site.room).translate(NONZERO)
    rooms, cell = [], -1
    while (cell := free.find(1, cell + 1)) >= 0:
        if _claim(free, tiling, room := Room(*tiling.cell(cell), SHORTEST_SIDE, SHORTEST_SIDE)):
            rooms.append(room)
            report("Placing rooms", cell, tiling.count)
    if len(rooms) < count:
        raise OptionError(
            f"{option('rooms')} {count} is too many: this maze has space for {len(rooms):,}"
        )
    return _shuffled(rooms, site.rng)[:count]


def _claim(free: bytearray, tiling: Tiling, room: Room) -> bool:
    """Take a room's cells if all are free, and a margin that keeps other rooms apart from it."""
    if room.top + room.rows > tiling.rows or room.left + room.cols > tiling.cols:
        return False
    if any(0 in free[line] for line in room.lines(tiling)):
        return False
    for line in room.lines(tiling, margin=1):
        free[line] = bytes(line.stop - line.start)
    return True


def _shuffled(items: list[Item], rng: Random) -> list[Item]:
    return sorted(items, key=lambda _: rng.seed())
