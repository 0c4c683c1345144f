"""Open rooms in a carved maze. With each room taken as one cell, the maze is still perfect."""

from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from ..errors import OptionError, option
from ..model.tiling import Tiling
from ..solve.regions import Groups, spread
from ..support.bytewise import NONZERO
from ..support.memory import ints
from ..support.progress import report, track
from .site import Site

Pair = tuple[int, int]  # Two neighbours.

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
    doors, outer, more_doors = [], [], []
    for room in track("Making rooms", rooms, count):
        openings, walls = _clear(site, room)
        doors += openings[:USUAL_DOORS]
        outer += walls
        more_doors += openings[USUAL_DOORS:]
    _rejoin(site, doors + outer + more_doors)


def _clear(site: Site, room: Room) -> tuple[list[Pair], list[Pair]]:
    """Open a room's inside. Return the links out of it, and the walls in the ring around it."""
    tiling, ends = site.tiling, {site.entrance, site.exit}
    inside = room.cells(tiling)
    near = {cell for cell in room.cells(tiling, margin=1) if site.room[cell]}
    openings, walls = [], []
    for cell in sorted(near):
        for other in tiling.neighbours(cell).values():
            if other > cell and other in near:
                cells_inside = (cell in inside) + (other in inside)
                if site.is_linked(cell, other):
                    # Ends that touch keep their link, which a .maze file cannot do without.
                    if cells_inside == 1 and {cell, other} != ends:
                        openings.append((cell, other))
                elif cells_inside == 2:
                    site.join(cell, other)
                elif not cells_inside:
                    walls.append((cell, other))
    return site.rng.shuffled(openings), site.rng.shuffled(walls)


def _rejoin(site: Site, pairs: list[Pair]) -> None:
    """Of some pairs, leave linked only the first that join two pieces."""
    for pair in pairs:
        if site.is_linked(*pair):
            site.flip(pair[0], site.tiling.way_between(*pair))
    arms, labels, queue = bytearray(site.arms), ints(site.count), ints(site.count)
    pieces = Groups(site.count + 1)
    for pair in track("Joining", pairs, len(pairs)):
        for cell in pair:
            if not labels[cell]:
                queue[0], labels[cell] = cell, cell + 1
                spread(arms, site.tiling, labels, queue, 0, 1)
        if pieces.merge(labels[pair[0]], labels[pair[1]]):
            site.join(*pair)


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
    return site.rng.shuffled(rooms)[:count]


def _claim(free: bytearray, tiling: Tiling, room: Room) -> bool:
    """Take a room's cells if all are free, and a margin that keeps other rooms apart from it."""
    if room.top + room.rows > tiling.rows or room.left + room.cols > tiling.cols:
        return False
    if any(0 in free[line] for line in room.lines(tiling)):
        return False
    for line in room.lines(tiling, margin=1):
        free[line] = bytes(line.stop - line.start)
    return True
