"""From a request such as `3,4`, `centre` or `farthest` to a cell."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, compress, filterfalse, repeat
from operator import gt, index

from ..errors import FormatError, OptionError
from ..model import Model
from ..model.cell import Cell
from ..model.tiling import Tiling
from ..support.bytewise import NONZERO, ZERO, Bytes
from ..support.rng import Random
from .breadth_first import reachable, steps_from
from .state import stamp

Place = Cell | str
Ends = tuple[int, int]

# As halves of the way down and across.
_LANDMARKS = {
    "top-left": (0, 0),
    "top-right": (0, 2),
    "bottom-left": (2, 0),
    "bottom-right": (2, 2),
    "centre": (1, 1),
}
_DRAWN = ("random", "edge")
PLACES = (*_LANDMARKS, *_DRAWN, "farthest")
_DRAWS_TO_KEEP_APART = 40
_WIDEST_NOTCH = 4


def pixel_of(place: Place | None) -> tuple[int, int] | None:
    """Return x and y, if the place is given as `X,Ypx`."""
    found = isinstance(place, str) and re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*px\s*", place)
    return (int(found[1]), int(found[2])) if found else None


def parse_place(place: Place) -> Place:
    """Return a cell, or one of `PLACES`."""
    if not isinstance(place, str):
        return index(place[0]), index(place[1])
    if cell := re.fullmatch(r"\s*(-?\d{1,12})\s*,\s*(-?\d{1,12})\s*", place):
        return int(cell[1]), int(cell[2])
    if pixel_of(place):
        raise OptionError(f"{place!r} is a pixel, but this maze was not read from a picture")
    name = place.lower().replace("center", "centre")
    if name not in PLACES:
        raise OptionError(f"{place!r} is not ROW,COL or one of {', '.join(PLACES)}")
    return name


def landmark(tiling: Tiling, name: str, floor: Bytes | None) -> int:
    """Return the cell of the floor that is nearest to a corner, or to the centre."""
    (row, col), cols = tiling.landmark(*_LANDMARKS[name]), tiling.cols
    if floor is None or floor[tiling.index((row, col))] or tiling.row_length(0) != cols:
        return tiling.index((row, col))
    nearest = [
        (floor.rfind(1, start, start + col + 1), floor.find(1, start + col, start + cols))
        for start in range(0, len(floor), cols)
    ]
    candidates = (cell for cell in chain(*nearest) if cell >= 0)
    return min(candidates, key=lambda at: (at // cols - row) ** 2 + (at % cols - col) ** 2)


def _random_cell(tiling: Tiling, floor: Bytes | None, rng: Random, other: int) -> int:
    """Draw a cell of the floor, away from the other end if that can be."""
    for _ in range(_DRAWS_TO_KEEP_APART):
        cell = rng.below(tiling.count)
        while floor is not None and not floor[cell]:
            cell = rng.below(tiling.count)
        if tiling.distance(cell, other) > 1:
            return cell
    cells = compress(range(tiling.count), floor or repeat(1))
    return next((each for each in cells if each != other), cell)


def without_holes(tiling: Tiling, floor: Bytes) -> bytes:
    """Return 1 for every cell but the open air, which is the blanks that reach the edge."""
    edge = [cell for cell in compress(range(tiling.count), tiling.outer_sides()) if not floor[cell]]
    air = steps_from(tiling.room(floor.translate(ZERO)), tiling, edge)[0]
    stamp(solid := bytearray(b"\1" * tiling.count), air, 0, 0)
    return bytes(solid)


def open_sides(tiling: Tiling, floor: Bytes | None) -> bytearray:
    """Return an arm for each side of the floor that faces the open air, which no hole does."""
    solid = without_holes(tiling, floor) if floor and 0 in floor else None
    return bytearray(tiling.outer_sides(solid))


def gaps_in_rim(floor: Bytes, tiling: Tiling) -> list[int]:
    """Return the middle cell of each opening round a grid of floor (1) and wall."""
    if 1 not in floor:
        raise FormatError("there is only wall, and no floor")
    gaps = {
        range(tiling.count)[side][(run.start() + run.end() - 1) // 2]
        for side in tiling.sides().values()
        for run in re.finditer(b"\1+", floor[side])
    }
    return sorted(gaps)


def _rim(tiling: Tiling, floor: Bytes | None) -> bytearray:
    """Return 1 for each cell on the outer wall.

    Among squares that is the first floor to be seen from each side, since walls may be cells too.
    """
    if floor is None or 0 not in floor or not tiling.is_square:
        return open_sides(tiling, floor).translate(NONZERO)
    rim = bytearray(tiling.count)
    cells, cols = range(tiling.count), tiling.cols
    rows = [slice(start, start + cols) for start in cells[::cols]]
    for lines in (rows, [slice(col, None, cols) for col in range(cols)]):
        lines = [line for line in lines if 1 in floor[line]]
        for inward in (1, -1):
            depths = [floor[line][::inward].find(1) for line in lines]
            for at, line in enumerate(lines):
                if not _is_notch(depths, at):
                    rim[cells[line][::inward][depths[at]]] = 1
    return rim


def _is_notch(depths: list[int], at: int) -> bool:
    """Say whether a line of sight passes nearer floor on both sides, as inside a wall of blocks."""
    beside = depths[max(0, at - _WIDEST_NOTCH) : at], depths[at + 1 : at + 1 + _WIDEST_NOTCH]
    return all(side and min(side) < depths[at] for side in beside)


def _edge_cell(tiling: Tiling, floor: Bytes | None, rng: Random, *taken: int) -> int:
    rim = _rim(tiling, floor)
    for cell in taken:
        rim[cell] = 0
    if 1 not in rim:
        raise OptionError("'edge' finds no cell on the outer wall that is not an end already")
    return _random_cell(tiling, rim, rng, taken[0])


def placed(
    tiling: Tiling,
    floor: Bytes | None,
    arms: Bytes,
    ends: Sequence[int],
    places: tuple[Place | None, Place | None],
    rng: Random,
) -> Ends:
    """Return the entrance and the first exit, each moved to its place if it has one."""
    entrance, exit, *more_exits = ends
    start, goal = (None if place is None else parse_place(place) for place in places)
    surface = tiling.surface()
    free = bytes(map(gt, floor or repeat(1), tiling.crossings)) if tiling.crossings else floor

    def locate(place: Place | None, here: int, other: int) -> int:
        if place is None or place == "farthest":
            return here
        if not isinstance(place, str):
            return tiling.end_index(place, floor)
        if place == "random":
            return _random_cell(surface, free, rng, other)
        if place == "edge":
            return _edge_cell(surface, free, rng, other, *(more_exits if goal is None else ()))
        return landmark(surface, place, free)

    # An end that is fixed goes first, for a random one to keep away from.
    if goal in _DRAWN:
        entrance = locate(start, entrance, exit)
        exit = locate(goal, exit, entrance)
    else:
        exit = locate(goal, exit, entrance)
        entrance = locate(start, entrance, exit)
    return farthest(tiling, arms, (entrance, exit), (start, goal))


def farthest(tiling: Tiling, arms: Bytes, ends: Ends, places: Sequence[object]) -> Ends:
    """Move each `farthest` end to the most steps from the other, if any can be taken.

    A neighbour is skipped if it can be, since a .maze file would link the two ends.
    """
    moved = list(ends)
    for end, other in ((0, 1), (1, 0)):
        if places[end] == "farthest":
            cells = reachable(arms, tiling, moved[other])[:0:-1]
            far = (cell for cell in cells if tiling.distance(cell, moved[other]) > 1)
            moved[end] = next(filterfalse(tiling.is_crossing, chain(far, cells)), moved[end])
    return moved[0], moved[1]


def move_ends(model: Model, start: Place | None, exit: Place | None, rng: Random) -> None:
    """Move either end of a finished maze, changing no links."""
    floor = _floor_for(model, [parse_place(place) for place in (start, exit) if place is not None])
    entrance, first = placed(model.tiling, floor, model.arms, model.ends, (start, exit), rng)
    set_ends(model, entrance, model.exits if exit is None else [first])


def set_ends(model: Model, entrance: int, exits: Iterable[int]) -> None:
    """A mark was read with all four arms. In a maze of no decoys, it must not leave any behind."""
    before, is_plain = model.ends, not model.has_decoys()
    model.entrance, model.exits, model.origin = entrance, tuple(sorted(exits)), None
    if is_plain:
        for cell in set(before) - set(model.ends):
            model.arms[cell] = model.links_at(cell)


def _floor_for(model: Model, places: list[Place]) -> Bytes | None:
    """Say where ends may go. Blanks in a carved maze are outside its shape; in a roll, cells."""
    if model.floor is not None or not any(model.arms):
        return model.floor
    if not model.tiling.is_square:
        return model.occupied()
    is_named = any(isinstance(place, str) for place in places)
    is_drawn = any(place in _DRAWN for place in places)
    avoids_blanks = is_drawn or (is_named and not model.has_decoys())
    return model.arms.translate(NONZERO) if avoids_blanks else None
