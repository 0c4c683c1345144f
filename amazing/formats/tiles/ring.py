"""The tile that rings a grid, and whether it is an outer wall."""

import re
from collections import Counter
from typing import NamedTuple

from ...draw.terminal.drawing import FAINT
from ...model.tiling import HAS, E, N, S, W
from .kinds import ANSWER, LIKE_FLOOR, LIKE_WALL, SURE_FLOOR, USUAL_WALLS
from .sheet import Sheet

_FEW_GAPS = 4


class Ring(NamedTuple):
    """A tile that runs along the top and both sides, and how many gaps all four have."""

    tile: str
    gaps: int
    has_corners: bool


def ring_of(sheet: Sheet) -> Ring | None:
    """Leave the bottom out of the test, so that a grid that was cut short is still known."""
    sides = {way: sheet.cells[side] for way, side in sheet.tiling.sides().items()}
    arch = sides[W][:0:-1] + sides[N] + sides[E][1:]
    code, count = Counter(arch).most_common(1)[0]
    gap = re.compile(b"[^%b]+" % re.escape(bytes([code])))
    is_all_round = all(2 * sides[way].count(code) > len(sides[way]) for way in (N, E, W))
    if not is_all_round or 3 * count < 2 * len(arch) or len(gap.findall(arch)) > _FEW_GAPS:
        return None
    corners = {sides[way][end] for way in (N, S) for end in (0, -1)}
    return Ring(sheet.names[code], len(gap.findall(arch + sides[S][-2:0:-1])), corners == {code})


def is_wall(sheet: Sheet, ring: Ring, rivals: list[str]) -> bool:
    """Say whether a ring is wall. It could be floor that runs round a field of obstacles."""
    if ring.tile in (" ", ".", FAINT):
        return ring.tile != " " and set(rivals) - ANSWER == {" "}
    if ring.tile == "1":
        return ring.has_corners
    rival = rivals[0] if rivals else " " * (ring.tile != "0")
    if rival in SURE_FLOOR or (rival in LIKE_FLOOR | {"0"} and ring.tile in LIKE_WALL):
        return True
    lacks_an_end = ring.gaps == 1 and len(sheet.counts()) == 2
    if not ring.has_corners or ring.gaps > 2 or lacks_an_end:
        return False
    if ring.tile in LIKE_FLOOR and ring.gaps and rival not in LIKE_FLOOR | {"0", "true"}:
        return False
    is_unusual = ring.tile in LIKE_FLOOR | {"0"} or rival in USUAL_WALLS
    return (not ring.gaps and not is_unusual) or _is_passages(sheet, ring, rival)


def _is_passages(sheet: Sheet, ring: Ring, rival: str) -> bool:
    """Say whether what a ring encloses winds in few pieces, as obstacles in a field do not."""
    floor, tiling = sheet.floor([ring.tile]), sheet.tiling
    arms, area = tiling.room(floor), floor.count(1)
    # Without loops, this is the number of pieces.
    pieces = area - sum(arms.translate(HAS[arm]).count(1) for arm in (E, S))
    is_solid = area >= (tiling.rows - 2) * (tiling.cols - 2) + ring.gaps
    has_specks = pieces > 1 and bool(rival) and any(not arms[cell] for cell in sheet.find(rival))
    most_pieces = 1 + (ring.tile not in LIKE_FLOOR) + area // 100
    return pieces <= most_pieces and not (is_solid or has_specks or is_field(sheet, ring))


def is_field(sheet: Sheet, ring: Ring) -> bool:
    """Say whether the ring's tile covers more of the grid than walls would."""
    return 4 * sheet.cells.count(sheet.names.index(ring.tile)) > 3 * len(sheet.cells)
