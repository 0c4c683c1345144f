"""Reading tiles: each choice of wall on each sheet is a candidate, with its evidence."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from ..draw.terminal.drawing import FAINT, MARKS, SPARE_INK, STRONG, Drawing
from ..errors import FormatError, option
from ..model.tiling import Tiling
from ..support.bytewise import packed
from .cuts import CHARACTERS, SPACED, listed, name_of, spelt
from .excerpt import CUT_SHORT, SECOND_MAZE, Excerpt
from .header import Header, header_of
from .placing import INK, MANY_EXITS, TRAIL, are_usual_marks, is_usual_mark, points_of
from .scoring import Candidate, Evidence, structure
from .sheets import Sheet, sheets
from .sketch import Sketch, Things, has_outer_wall, sketch_floor, without_empty_corners

Counts = dict[str, int]

_BLOCKS = ("#", "%", "█")
_ON_BLOCKS = {*" .oO+~xX", *MARKS, *TRAIL}
_LINES = {*"+-|_=/\\", *map(chr, range(0x2500, 0x2580))}
# How much more often a tile is wall than floor, in points.
_CUSTOM = points_of(
    (2.5, "█ ▓ ■ 🧱 ⬛ wall"),
    (2, "# % X W [] ▒ 🌲 🌳"),
    (1.2, "x w -1 | H @ obstacle blocked"),
    (0.4, "1 true + = T ~ ^"),
    (-0.4, "0 false F"),
    (-1, "o O _ - , ░ □ ⬜ 🌿"),
    (-2.5, ". · path floor open empty free"),
) | {" ": -3.0}
_SAID = 3  # What it is worth that the file's own notes call a tile wall, or floor.
_SECOND_WALL = -4.5  # A third kind of tile is most often a thing on the floor.
_COMMONEST = 4
_SEAM = [False, True, True, False]  # Which of four rows are wall.
_WORD = re.compile("[a-z]{2}", re.IGNORECASE)


class _Legend(NamedTuple):
    """One meaning for a sheet's tiles: wall, the main floor or `ground`, and things upon that."""

    sheet: Sheet
    header: Header
    counts: Counts
    walls: Sequence[str]
    ground: str | None
    things: Counts
    floor: bytes

    def custom(self, tile: str | None) -> float:
        return _CUSTOM.get(tile or "", 0) + _SAID * self.header.legend.get(tile or "", 0)

    def holds_thing(self, cell: int) -> bool:
        return self.sheet.names[self.sheet.cells[cell]] in self.things

    @property
    def is_blocks(self) -> bool:
        """Whether these are the very characters that we write."""
        odd = [tile for tile, count in self.things.items() if count == 1 and tile not in MARKS]
        is_usual = set(self.walls) <= set(_BLOCKS) and self.counts.keys() <= {*_BLOCKS, *_ON_BLOCKS}
        return bool(self.sheet.lattice) and is_usual and (not odd or are_usual_marks(self.things))


def propose(page: Excerpt, as_blocks: bool = False) -> Iterator[Candidate]:
    """Blocks are tiles of one character, whose wall goes without saying."""
    if as_blocks:
        page = page._replace(hints=page.hints._replace(wall="".join(_BLOCKS)))
    for sheet in sheets(page, (SPACED, CHARACTERS) if as_blocks else ()):
        yield from candidates(sheet, header_of(sheet))


def candidates(sheet: Sheet, header: Header) -> Iterator[Candidate]:
    counts, marks = sheet.counts(), listed(sheet.excerpt.hints.marks or "")
    excerpt = sheet.excerpt._replace(flaw=sheet.excerpt.flaw or header.flaw)
    for walls in _choices(sheet, {tile: counts[tile] for tile in counts if tile not in marks}):
        ground = _ground({tile: counts[tile] for tile in counts if tile not in (*walls, *marks)})
        things = {tile: counts[tile] for tile in counts if tile not in (*walls, ground, " ")}
        legend = _Legend(sheet, header, counts, walls, ground, things, sheet.floor(walls))
        format, flags = "blocks" if legend.is_blocks else "tiles", spelt("--wall", walls)
        yield Candidate(format, excerpt, _evidence(legend), partial(_sketch, legend), flags)


def _choices(sheet: Sheet, counts: Counts) -> list[tuple[str, ...]]:
    """Return each set of tiles that could be the wall, with the commonest first in each."""
    tiles = sorted(counts, key=lambda tile: -counts[tile])
    if (wall := sheet.excerpt.hints.wall) is not None:
        names = [name_of(wall)] if name_of(wall) in counts else listed(wall)
        return [named] if (named := tuple(tile for tile in tiles if tile in names)) else []
    common = [tile for tile in tiles if counts[tile] > 1]
    common = [tile for at, tile in enumerate(common) if at < _COMMONEST or _CUSTOM.get(tile, 0) > 1]
    if len(common) < 2:  # An obstacle may be all alone.
        common += [tile for tile in tiles if counts[tile] == 1 and _CUSTOM.get(tile, 0) > 0]
    solid = [tile for tile in common if tile != " " and not is_usual_mark(tile)]
    several = [
        *combinations(solid, 2),
        [tile for tile in solid if tile in sheet.rim()],
        [tile for tile in tiles if tile in _LINES],
        [tile for tile in tiles if tile in _LINES or (tile in solid and _CUSTOM.get(tile, 0) > 1)],
    ]
    several = [each for each in several if each[1:] and not set(common) <= set(each)]
    return list(dict.fromkeys(map(tuple, [*zip(common), *several]))) if tiles[1:] else []


def _ground(counts: Counts) -> str | None:
    """Return the tile that most of the floor is made of, where there is one that is no mark."""
    for tile in sorted(counts, key=lambda tile: (tile in INK, -counts[tile], _CUSTOM.get(tile, 0))):
        may_be_exits = tile in MANY_EXITS or is_usual_mark(tile)
        if counts[tile] > (4 if may_be_exits else 1) or tile in (" ", ".", "0"):
            return tile
    return None


def _evidence(legend: _Legend) -> Evidence:
    sheet, floor = legend.sheet, legend.floor
    seen = structure(without_empty_corners(floor, sheet.tiling, legend.holds_thing), sheet.tiling)
    lone = sum(count == 1 for count in legend.things.values())
    trust = _trust_in_ring(legend, seen, lone > 1)
    walls = floor.count(0)
    floors = {tile for tile in TRAIL & legend.things.keys() if legend.things[tile] < walls}
    if legend.custom(legend.walls[0]) > 1 and (legend.ground or "").isdigit():
        floors |= set(filter(str.isdigit, legend.things))  # The costs of steps.
    others = [count for tile, count in legend.things.items() if tile not in floors]
    strange = sum(others) - min(2, others.count(1))  # Two that occur once are the ends.
    return seen._replace(
        ring=seen.ring * trust,
        lattice=seen.lattice * trust,
        ragged=sheet.ragged,
        mixed=strange / max(1, strange + walls),
        ends=_sign_of_ends(legend, lone, seen.ring),
        convention=_convention(legend, seen.ring * trust),
    )


def _trust_in_ring(legend: _Legend, seen: Evidence, is_marked: bool) -> float:
    """Say how surely a ring is wall, since floor may run round a maze too."""
    sheet, leaning = legend.sheet, legend.custom(legend.walls[0]) - legend.custom(legend.ground)
    plain = {legend.ground, *(tile for tile in INK if legend.things.get(tile, 0) > 1)}
    has_gaps = bool(plain & sheet.rim())
    if leaning > 1:
        return 1
    # A marked maze needs no gaps in its outer wall, and has no marks where walls meet.
    posts = sheet.tiles_in(*(row[::2] for row in sheet.tiling.lines(sheet.cells)[::2]))
    is_on_post = seen.lattice and posts & legend.things.keys() and not posts & plain
    if is_marked and (has_gaps or is_on_post):
        return 0.1
    if leaning > 0 and (seen.lattice or seen.ring == 1 or not has_gaps):
        return 1
    # Walls that are taken for floor lie in pieces.
    whole: float = (1 - seen.scattered) ** (0.5 - 3 * min(leaning, 0))
    is_bare = leaning < 0 and not (is_marked or has_gaps or seen.lattice)
    return whole * (1 - seen.cramped) * min(1, legend.floor.count(1) / 8) / (1 + is_bare)


def _sign_of_ends(legend: _Legend, lone: int, ring: float) -> float:
    hints, floor = legend.sheet.excerpt.hints, legend.floor
    is_told = hints.marks or (hints.has_start and hints.has_exit)
    if is_told or (are_usual_marks(legend.things) and lone > 1):
        return 1
    if legend.header.places:
        return bool(legend.header.stated(legend.sheet.tiling, floor))
    if lone > 1 or are_usual_marks(legend.things):
        return 0.9 if lone <= 2 else 0.3
    return 0.6 * bool(ring > 0.85 or (floor[0] and floor[-1]))


def _convention(legend: _Legend, ring: float) -> float:
    """Count what speaks for these tiles as wall, and for the others as floor."""
    lines = [tile for tile in legend.walls if tile in _LINES]
    # Several kinds of line are one wall, which turns.
    main, *extras = [tile for tile in legend.walls if tile not in lines or not lines[1:]] or [""]
    points = max(legend.custom(main), 1 if lines[1:] else -9) - legend.custom(legend.ground)
    if main in _CUSTOM and legend.ground in _CUSTOM:
        points += 1.5  # Mazes are typed in these two, whichever is which.
    words = (tile for tile in legend.counts if _WORD.search(tile) and not is_usual_mark(tile))
    if any(tile not in _CUSTOM for tile in words):
        points -= 3  # Words that we do not know are more often prose, or code.
    for tile in extras:
        is_in_ring = ring > 0.75 and tile in legend.sheet.rim() and legend.counts[tile] > 2
        cost = -1 if is_in_ring else _SECOND_WALL
        points += min(0, cost + 2 * legend.custom(tile) - 3 * (tile in TRAIL))
    obstacles = [tile for tile, count in legend.things.items() if count > 2]
    return points - sum(max(0, 2 * legend.custom(tile) - 2) for tile in obstacles)


def _sketch(legend: _Legend) -> Sketch:
    sheet, header, _, walls, ground, things, floor = legend
    hints, tiling = sheet.excerpt.hints, sheet.tiling
    if sheet.is_short and _stops_early(floor, tiling):
        raise sheet.excerpt.fault_at(CUT_SHORT, len(sheet.excerpt.text))
    if len(things) < 2 and (seam := _seam(floor, tiling)):
        raise sheet.excerpt.fault(SECOND_MAZE, seam, 0)
    if header.names_columns and not (things or any(hints) or 1 not in floor[: tiling.cols]):
        raise FormatError(f"this is a table, and no maze: if it is one, give {option('wall')}")
    sketch = sketch_floor(_without_outside(legend), tiling, legend.holds_thing)
    is_usual = set(walls) <= {*_BLOCKS, "1"} and ground in (" ", ".", "0", None, *INK)
    if walls[0] == "1" and floor[0] and len(things) < 2:
        is_usual = False  # With no ring and no marks, many let 1 be floor.
    if tuple(walls) == ("%",) and "P" in things and hints.marks is None:
        things, is_usual = _pacman(legend), False
    return sketch._replace(
        things=Things(things, sheet.find, sheet.fault),
        stated=header.stated(tiling, floor),
        has_numbers=header.has_numbers,
        walls=walls,
        is_usual=is_usual or hints.wall is not None,
        drawing=_drawing(legend),
        may_be_cut=not header.has_size,
    ).noting(*sheet.notes)


def _stops_early(floor: bytes, tiling: Tiling) -> bool:
    """Say whether a short last row leaves floor open below, in a grid that is walled elsewhere."""
    cols = tiling.cols
    missing = cols - len(floor[-cols:].rstrip(b"\1"))
    is_walled = not floor[0] and has_outer_wall(floor[:-cols], Tiling(tiling.rows - 1, cols), 4)
    return is_walled and 1 in floor[-cols - missing : -missing]


def _seam(floor: bytes, tiling: Tiling) -> int | None:
    """Return the row at which one thin outer wall lies right under another, with no way across."""
    rows = tiling.lines(floor)
    is_wall = [row.count(1) <= 1 for row in rows]
    seams = (y for y in range(3, len(rows) - 2) if is_wall[y - 2 : y + 2] == _SEAM)
    closed = (y for y in seams if not packed(rows[y - 1]) & packed(rows[y]))
    return next(closed, None) if is_wall[:2] == [True, False] else None


def _without_outside(legend: _Legend) -> bytes:
    """Leave out blanks that no floor touches: they lie round an outline that is no rectangle."""
    sheet = legend.sheet
    if " " not in legend.counts or " " in (legend.ground, *legend.walls):
        return legend.floor
    inside = sheet.floor([*legend.walls, " "])
    blanks = (packed(legend.floor) ^ packed(inside)).to_bytes(len(inside), "little")
    apart = packed(sheet.tiling.room(inside)) | packed(sheet.tiling.room(blanks))
    is_apart = 1 in inside and apart == packed(sheet.tiling.room(legend.floor))
    return inside if is_apart else legend.floor


def _pacman(legend: _Legend) -> Counts:
    """In Berkeley's layouts a dot is food, an o a capsule, and a G or a digit a ghost."""
    tiles, food = legend.counts.keys(), legend.counts.get(".", 0)
    if not (tiles <= set("%P .oG1234*·") and food and tiles & set(" o")):
        return legend.things
    if food > 1 and not legend.sheet.excerpt.hints.has_exit:
        cause = f"this Pacman layout has {food} dots, and so no one exit: give {option('exit')}"
        raise FormatError(cause, offers=["--marks P.    # from P to the nearest dot"])
    return {"P": legend.counts["P"], ".": food}


def _drawing(legend: _Legend) -> Drawing | None:
    """Return the text to draw an answer on, with ink that is none of its own tiles."""
    sheet = legend.sheet
    drawing = sheet.lattice if legend.is_blocks else sheet.drawing
    is_taken = not legend.is_blocks and (STRONG in legend.counts or FAINT in legend.counts)
    ground = sheet.cells.find(sheet.names.index(legend.ground)) if legend.ground else None
    ink = SPARE_INK if is_taken else STRONG + FAINT
    return drawing and drawing._replace(ink=ink, ground=ground)
