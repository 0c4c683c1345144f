"""Working out which tile is wall, which floor and which an end. Paths are never evidence."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...draw.text.drawing import (
    ENTRANCE_MARKS,
    EXIT_MARKS,
    FAINT,
    MARKS,
    SPARE_INK,
    STRONG,
    WIDE_INK,
)
from ...errors import FormatError, option
from ...glyphs import HEAVY, LIGHT
from ...tiling import HAS, E, N, S, W
from ..sketch import OPEN
from ..text.characters import listed
from ..text.encoding import LOST_GLYPHS
from ..text.excerpt import stray_cause
from ..text.hints import Hints
from ..text.marks import ARROWS, Counts, Marks, choose_marks, stated
from .cuts import name_of
from .sheet import BLOCK_WALLS, Sheet

BLOCK_FLOOR = OPEN + "oO+~xX" + LIGHT + HEAVY

_USUAL_WALLS = frozenset(BLOCK_WALLS + "1")
_SURE_FLOOR = frozenset(" .")
_USUAL_FLOOR = _SURE_FLOOR | {"0"}
# These are never taken for the opposite, unless a ring round blanks or dots shows it.
_LIKE_FLOOR = frozenset([*"□░⬜oO_-~,·", "false"])
_LIKE_WALL = frozenset([*"■▓⬛🧱Xx1", "true"])
_ANSWER = frozenset(STRONG + FAINT + SPARE_INK + WIDE_INK + ARROWS)
_LINES = re.compile("[-|_\u2500-\u257f]")
_FEW_GAPS = 4
_NAME_THEM = f"name the wall with {option('wall')} CHARS, and the ends with {option('marks')} XY"


class Legend(NamedTuple):
    """`has_gaps` unless the grid has no outer wall in which floor would be an opening."""

    walls: Sequence[str]
    marks: Marks
    note: str | None = None
    has_gaps: bool = True


BLOCKS = Legend(tuple(BLOCK_WALLS), Marks(tuple(ENTRANCE_MARKS), tuple(EXIT_MARKS)))


class _Ring(NamedTuple):
    """A tile that runs along the top and both sides, and how many gaps all four have."""

    tile: str
    gaps: int
    has_corners: bool


def infer(sheet: Sheet, counts: Counts) -> Legend:
    hints, ring = sheet.excerpt.hints, _ring(sheet)
    walls = _given(counts, hints.wall) if hints.wall is not None else _walls(sheet, counts, ring)
    is_blocks = set(walls) <= set(BLOCK_WALLS)
    gaps = ring.gaps if ring and ring.tile in walls else None
    others = {tile: count for tile, count in counts.items() if tile not in walls}
    usual = _usual_floor(others) if is_blocks else _USUAL_FLOOR
    floor = _main_floor(others, usual, is_blocks)
    rare = {tile: count for tile, count in others.items() if tile not in floor}

    def stray(tile: str) -> FormatError:
        return FormatError(stray_cause(tile, f": {_NAME_THEM}"), *sheet.place(sheet.find(tile)[0]))

    marks = _pacman(sheet, counts, walls)
    marks = marks or choose_marks(rare, usual | _ANSWER, gaps or 0, hints, stray)
    odd_floor = [tile for tile in others if tile not in {*usual, *marks.entrances, *marks.exits}]
    note = _note(walls, marks, odd_floor, ring, hints)
    return Legend(walls, marks, note, has_gaps=is_blocks or gaps is not None)


def _note(
    walls: list[str], marks: Marks, odd_floor: list[str], ring: _Ring | None, hints: Hints
) -> str | None:
    """State the legend, unless the user gave it or it is the conventional one."""
    may_be_ghost = [*walls, *marks.entrances, *marks.exits] == [*"%PG"] and hints.marks is None
    is_told = hints.wall is not None
    is_usual = set(walls) <= _USUAL_WALLS and not odd_floor and not (ring and ring.tile == "0")
    if (is_told or is_usual) and not (marks.is_inferred or may_be_ghost):
        return None
    return stated([(walls, "wall"), *marks.clauses(), ([] if is_told else odd_floor, "floor")])


def _given(counts: Counts, wall: str) -> list[str]:
    names = {name_of(wall)} if name_of(wall) in counts else set(map(name_of, listed(wall)))
    if walls := [tile for tile in counts if tile in names]:
        return walls
    raise FormatError(f"{option('wall')} names {wall!r}, which is no tile here")


def _usual_floor(counts: Counts) -> frozenset[str]:
    """Return what may lie on the floor among blocks. Many an x makes a path; one is a slip."""
    slips = {letter for letter in "xX" if counts.get(letter) == 1}
    return frozenset(BLOCK_FLOOR) - slips - set(MARKS)


def _main_floor(counts: Counts, usual: frozenset[str], is_blocks: bool) -> list[str]:
    """Return the tile that most of the floor is made of, if there is enough floor to tell."""
    common = [tile for tile in sorted(counts, key=counts.__getitem__)[::-1] if counts[tile] > 2]
    strange = [tile for tile in common if tile not in usual | _ANSWER]
    sure = [tile for tile in common if tile in _USUAL_FLOOR]
    return (sure or [tile for tile in strange if not (is_blocks and tile in MARKS)])[:1]


def _pacman(sheet: Sheet, counts: Counts, walls: Sequence[str]) -> Marks | None:
    """In Berkeley's layouts a dot is food, an o a capsule, and a G or a digit a ghost."""
    hints, food = sheet.excerpt.hints, counts.get(".", 0)
    if not (walls == ["%"] and "P" in counts and set(counts) <= set("%P .oG1234*·")):
        return None
    if hints.marks is not None or not (food == 1 or (food and counts.keys() & set(" o"))):
        return None
    if food > 1 and not hints.has_exit:
        raise FormatError(
            f"this Pacman layout has {food} dots, and so no one exit: "
            f"give {option('exit')}, or {option('marks')} P. for the nearest dot"
        )
    return Marks(["P"], ["."] * (food == 1), is_inferred=True)


def _ring(sheet: Sheet) -> _Ring | None:
    """Leave the bottom out of the test, so that a grid that was cut short is still known."""
    sides = {way: sheet.cells[side] for way, side in sheet.tiling.sides().items()}
    arch = sides[W][:0:-1] + sides[N] + sides[E][1:]
    code, count = Counter(arch).most_common(1)[0]
    gap = re.compile(b"[^%b]+" % re.escape(bytes([code])))
    is_all_round = all(2 * sides[way].count(code) > len(sides[way]) for way in (N, E, W))
    if not is_all_round or 3 * count < 2 * len(arch) or len(gap.findall(arch)) > _FEW_GAPS:
        return None
    corners = {sides[way][end] for way in (N, S) for end in (0, -1)}
    return _Ring(sheet.names[code], len(gap.findall(arch + sides[S][-2:0:-1])), corners == {code})


def _walls(sheet: Sheet, counts: Counts, ring: _Ring | None) -> list[str]:
    blocks = [tile for tile in counts if tile in tuple(BLOCK_WALLS)]
    if not blocks and min(sheet.tiling.rows, sheet.tiling.cols) < 2:
        raise _unclear()
    if ring and ring.tile == "?":
        raise FormatError(f"this is drawn in ?: {LOST_GLYPHS}; if ? is wall, give {option('wall')}")
    if ring and ring.tile not in blocks:
        others = (tile for tile in counts if tile != ring.tile and counts[tile] > 1)
        rivals = sorted(others, key=lambda tile: (tile in _ANSWER, -counts[tile]))
        is_floor = (
            ring.tile in {*BLOCK_FLOOR, *_LIKE_FLOOR} and bool(blocks) and " " not in rivals[:1]
        )
        if not is_floor and _is_wall(sheet, ring, rivals):
            return [ring.tile]
        is_floor |= ring.tile in _SURE_FLOOR or (ring.tile == "0" and _is_field(sheet, ring))
        if not is_floor and ring.gaps <= 2 and ring.has_corners:
            raise _unclear()
    return blocks or [_conventional(sheet, counts)]


def _is_wall(sheet: Sheet, ring: _Ring, rivals: list[str]) -> bool:
    """Say whether a ring is wall. It could be floor that runs round a field of obstacles."""
    if ring.tile in (" ", ".", FAINT):
        return ring.tile != " " and set(rivals) - _ANSWER == {" "}
    if ring.tile == "1":
        return ring.has_corners
    rival = rivals[0] if rivals else " " * (ring.tile != "0")
    if rival in _SURE_FLOOR or (rival in _LIKE_FLOOR | {"0"} and ring.tile in _LIKE_WALL):
        return True
    lacks_an_end = ring.gaps == 1 and len(sheet.counts()) == 2
    if not ring.has_corners or ring.gaps > 2 or lacks_an_end:
        return False
    if ring.tile in _LIKE_FLOOR and ring.gaps and rival not in _LIKE_FLOOR | {"0", "true"}:
        return False
    is_unusual = ring.tile in _LIKE_FLOOR | {"0"} or rival in _USUAL_WALLS
    return (not ring.gaps and not is_unusual) or _is_passages(sheet, ring, rival)


def _is_passages(sheet: Sheet, ring: _Ring, rival: str) -> bool:
    """Say whether what a ring encloses winds in few pieces, as obstacles in a field do not."""
    floor, tiling = sheet.floor([ring.tile]), sheet.tiling
    arms, area = tiling.room(floor), floor.count(1)
    # Without loops, this is the number of pieces.
    pieces = area - sum(arms.translate(HAS[arm]).count(1) for arm in (E, S))
    is_solid = area >= (tiling.rows - 2) * (tiling.cols - 2) + ring.gaps
    has_specks = pieces > 1 and bool(rival) and any(not arms[cell] for cell in sheet.find(rival))
    most_pieces = 1 + (ring.tile not in _LIKE_FLOOR) + area // 100
    return pieces <= most_pieces and not (is_solid or has_specks or _is_field(sheet, ring))


def _is_field(sheet: Sheet, ring: _Ring) -> bool:
    """Say whether the ring's tile covers more of the grid than walls would."""
    return 4 * sheet.cells.count(sheet.names.index(ring.tile)) > 3 * len(sheet.cells)


def _conventional(sheet: Sheet, counts: Counts) -> str:
    """Choose the wall of a grid that has no ring."""
    hints = sheet.excerpt.hints
    has_ends = list(counts.values()).count(1) >= 2 or (hints.has_start and hints.has_exit)
    floor = [tile for tile in counts if tile in _USUAL_FLOOR | _LIKE_FLOOR and counts[tile] > 1]
    others = sorted(counts.keys() - floor, key=lambda tile: (tile != "1", -counts[tile], tile))
    if not (floor and others) or {"0"} < set(floor) - _SURE_FLOOR - _ANSWER:
        raise _unclear()
    wall = others[0]
    if wall in ("1", "true"):
        # Those who let 1 be floor walk from corner to corner as well.
        is_clear = has_ends or not sheet.cells[0] == sheet.cells[-1] == sheet.names.index(wall)
    else:
        is_drawn = len(listed(wall)) == 1 and not (wall.isdigit() or _LINES.match(wall))
        is_known = wall in _LIKE_WALL or (not _USUAL_FLOOR.isdisjoint(floor) and wall != "?")
        is_clear = is_drawn and is_known and counts[wall] > 2 and (has_ends or floor != [" "])
    if not is_clear:
        raise _unclear()
    return wall


def _unclear() -> FormatError:
    return FormatError(f"there is no maze here whose wall can be told: if it is one, {_NAME_THEM}")
