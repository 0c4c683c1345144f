"""Open rooms in a carved maze. With each room taken as one cell, the maze is still perfect."""

from collections.abc import Iterator
from itertools import compress, islice
from math import isqrt
from typing import NamedTuple

from ..errors import OptionError, option
from ..model.tiling import Tiling
from ..support.progress import track
from .site import Site, Wall

SHORTEST_SIDE, LONGEST_SIDE = 2, 12
USUAL_DOORS = 2
_TRIES_A_ROOM, _LEAST_TRIES = 5, 400


class Room(NamedTuple):
    top: int
    left: int
    rows: int
    cols: int

    def cells(self, tiling: Tiling, margin: int = 0) -> list[int]:
        """Return its cells, and those within a margin, as far as they are on the grid."""
        rows = range(tiling.rows)[max(0, self.top - margin) : self.top + self.rows + margin]
        cols = range(tiling.cols)[max(0, self.left - margin) : self.left + self.cols + margin]
        return [row * tiling.cols + col for row in rows for col in cols]


def open_rooms(site: Site, count: int) -> None:
    """Clear the rooms, and wall up most of the passages that ran into each.

    What those led to is joined to the maze outside the room where it can be, else keeps its door.
    """
    doors, outer, more_doors = [], [], []
    for room in track("Making rooms", _placed(site, count), count):
        openings, walls = map(site.rng.shuffled, _clear(site, room))
        doors += openings[:USUAL_DOORS]
        outer += walls
        more_doors += openings[USUAL_DOORS:]
    site.join_pieces(doors + outer + more_doors)


def _clear(site: Site, room: Room) -> tuple[list[Wall], list[Wall]]:
    """Open a room's inside and shut its links out. Return those, and the walls round it."""
    inside, near = set(room.cells(site.tiling)), set(room.cells(site.tiling, margin=1))
    openings, walls = [], []
    for cell in sorted(near):
        for way, other in site.tiling.neighbours(cell).items():
            if other > cell and other in near and site.room[cell] >> way & 1:
                cells_inside = (cell in inside) + (other in inside)
                is_open = site.arms[cell] >> way & 1
                if cells_inside == 2 and not is_open:
                    site.link(cell, way)
                # Ends that touch keep their link, which a .maze file cannot do without.
                elif cells_inside == 1 and is_open and {cell, other} != {site.entrance, site.exit}:
                    site.flip(cell, way)
                    openings.append((cell, way))
                elif not cells_inside:
                    walls.append((cell, way))
    return openings, walls


def _placed(site: Site, count: int) -> list[Room]:
    """Scatter the rooms, or else choose among the smallest, packed: how many fit needs no luck."""
    tiling, most = site.tiling, min(count, site.area() // SHORTEST_SIDE**2)
    rooms = [*islice(_fitting(tiling, bytearray(site.room), _scattered(site, most)), most)]
    if len(rooms) < count:
        free = bytearray(site.room)
        corners = compress(track("Placing rooms", range(site.count), site.count), free)
        smallest = (Room(*tiling.cell(cell), SHORTEST_SIDE, SHORTEST_SIDE) for cell in corners)
        rooms = site.rng.shuffled(_fitting(tiling, free, smallest))
    if len(rooms) < count:
        cause = f"this maze has space for {len(rooms):,}"
        raise OptionError(f"{option('rooms')} {count} is too many: {cause}")
    return rooms[:count]


def _scattered(site: Site, count: int) -> Iterator[Room]:
    """Yield rooms to try, the smaller the more are wanted."""
    longest = max(SHORTEST_SIDE, min(LONGEST_SIDE, isqrt(site.area() // max(count, 1)) // 2))
    shortest, below = max(SHORTEST_SIDE, (longest + 1) // 2), site.rng.below
    for _ in track("Placing rooms", range(tries := _LEAST_TRIES + _TRIES_A_ROOM * count), tries):
        rows, cols = (shortest + below(longest - shortest + 1) for _ in range(2))
        yield Room(below(site.tiling.rows), below(site.tiling.cols), rows, cols)


def _fitting(tiling: Tiling, free: bytearray, rooms: Iterator[Room]) -> Iterator[Room]:
    """Yield each room whose cells are all free, and take them and a margin round it."""
    for room in rooms:
        cells = room.cells(tiling)
        if len(cells) == room.rows * room.cols and all(map(free.__getitem__, cells)):
            for cell in room.cells(tiling, margin=1):
                free[cell] = 0
            yield room
