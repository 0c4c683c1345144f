"""Choosing the tiles that are wall: by the ring round the grid, or else by convention."""

import re

from ...errors import FormatError, option
from ..text.characters import listed
from ..text.encoding import LOST_GLYPHS
from ..text.marks import Counts
from .kinds import ANSWER, BLOCK_FLOOR, LIKE_FLOOR, LIKE_WALL, SURE_FLOOR, USUAL_FLOOR
from .ring import Ring, is_field, is_wall
from .sheet import BLOCK_WALLS, Sheet

_LINES = re.compile("[-|_\u2500-\u257f]")
NAME_THEM = f"name the wall with {option('wall')} CHARS, and the ends with {option('marks')} XY"


def choose_walls(sheet: Sheet, counts: Counts, ring: Ring | None) -> list[str]:
    blocks = [tile for tile in counts if tile in tuple(BLOCK_WALLS)]
    if not blocks and min(sheet.tiling.rows, sheet.tiling.cols) < 2:
        raise _unclear()
    if ring and ring.tile == "?":
        raise FormatError(f"this is drawn in ?: {LOST_GLYPHS}; if ? is wall, give {option('wall')}")
    if ring and ring.tile not in blocks and _is_outer_wall(sheet, counts, ring, bool(blocks)):
        return [ring.tile]
    return blocks or [_conventional(sheet, counts)]


def _is_outer_wall(sheet: Sheet, counts: Counts, ring: Ring, has_blocks: bool) -> bool:
    """Say whether a ring is wall or floor. One that is nearly closed, and neither, is refused."""
    others = (tile for tile in counts if tile != ring.tile and counts[tile] > 1)
    rivals = sorted(others, key=lambda tile: (tile in ANSWER, -counts[tile]))
    if has_blocks and ring.tile in {*BLOCK_FLOOR, *LIKE_FLOOR} and " " not in rivals[:1]:
        return False
    if is_wall(sheet, ring, rivals):
        return True
    is_floor = ring.tile in SURE_FLOOR or (ring.tile == "0" and is_field(sheet, ring))
    if not is_floor and ring.gaps <= 2 and ring.has_corners:
        raise _unclear()
    return False


def _conventional(sheet: Sheet, counts: Counts) -> str:
    """Choose the wall of a grid that has no ring."""
    hints = sheet.excerpt.hints
    has_ends = list(counts.values()).count(1) >= 2 or (hints.has_start and hints.has_exit)
    floor = [tile for tile in counts if tile in USUAL_FLOOR | LIKE_FLOOR and counts[tile] > 1]
    others = sorted(counts.keys() - floor, key=lambda tile: (tile != "1", -counts[tile], tile))
    if not (floor and others) or {"0"} < set(floor) - SURE_FLOOR - ANSWER:
        raise _unclear()
    wall = others[0]
    if wall in ("1", "true"):
        # Those who let 1 be floor walk from corner to corner as well.
        is_clear = has_ends or not sheet.cells[0] == sheet.cells[-1] == sheet.names.index(wall)
    else:
        is_drawn = len(listed(wall)) == 1 and not (wall.isdigit() or _LINES.match(wall))
        is_known = wall in LIKE_WALL or (not USUAL_FLOOR.isdisjoint(floor) and wall != "?")
        is_clear = is_drawn and is_known and counts[wall] > 2 and (has_ends or floor != [" "])
    if not is_clear:
        raise _unclear()
    return wall


def _unclear() -> FormatError:
    return FormatError(f"there is no maze here whose wall can be told: if it is one, {NAME_THEM}")
