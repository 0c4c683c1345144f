"""Reading tiles: each choice of wall on each sheet is a candidate, and one score weighs them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from math import log2, sqrt
from typing import NamedTuple

from ..draw.terminal.drawing import FAINT, MARKS, SPARE_INK, STRONG
from ..errors import FormatError, option
from ..model import Model
from ..model.tiling import ARM_COUNT, Tiling
from ..shape.mask import Mask, pieces_of
from ..solve.breadth_first import path_of, reachable
from ..support.bytewise import packed
from .excerpt import CUT_SHORT, SECOND_MAZE, Excerpt
from .header import Header, header_of
from .placing import INK, MANY_EXITS, TRAIL, are_usual_marks, is_usual_mark, points_of
from .sheets import sheets
from .sketch import Candidate, Sketch, ring_round, sketch_floor, without_empty_corners
from .tiles import Sheet, listed, name_of, spelt

_BLOCKS = {*"#%█"}
_ON_BLOCKS = {*" .oO+~xX", *MARKS, *TRAIL, *_BLOCKS}
_LINES = {*"+-|_=/\\", *map(chr, range(0x2500, 0x2580))}
# How much more often a tile is wall than floor, in points.
_CUSTOM = points_of(
    (2.5, "█ ▓ ■ 🧱 ⬛ wall"),
    (2, "# % X W [] ▒ 🌲 🌳"),
    (1.2, "x w -1 | H @ obstacle blocked"),
    (0.7, "*"),
    (0.46, "1 true + = T ~ ^"),
    (-0.46, "0 false F"),
    (-1, "o O _ - , ░ □ ⬜ 🌿"),
    (-2.5, ". · path floor open empty free"),
) | {" ": -3.0}
_SLIGHT = {0: 4, 1: 1.4, 2: 0.7}  # By the shorter side, or 0 for one row over and over.
_WINDOW = 81  # The corner of a large grid shows its structure as well as the whole would.


class _Legend(NamedTuple):
    """One meaning for a sheet's tiles: wall, the main floor or `ground`, and things upon that."""

    sheet: Sheet
    header: Header
    walls: Sequence[str]
    ground: str
    things: dict[str, int]
    floor: bytes
    trail: frozenset[str]  # The tiles that a path may be drawn in.

    def custom(self, tile: str) -> float:
        return _CUSTOM.get(tile, 0) + 3 * self.header.says(tile or " ")


def propose(page: Excerpt) -> Iterator[Candidate]:
    if page.hints.format == "blocks":  # They are tiles whose wall goes without saying.
        page = page._replace(hints=page.hints._replace(wall="".join(_BLOCKS)))
    for sheet in sheets(page):
        yield from candidates(sheet, header_of(sheet.excerpt, sheet.tiling, not sheet.widths))


def candidates(sheet: Sheet, header: Header) -> Iterator[Candidate]:
    excerpt = sheet.excerpt._replace(flaw=sheet.excerpt.flaw or header.flaw)
    for legend in _that_explain_answer(sheet, header) or _legends(sheet, header, sheet.counts):
        format = "blocks" if _is_blocks(legend) else "tiles"
        build, flags = partial(_sketch, legend), spelt("--wall", legend.walls)
        yield Candidate(format, excerpt, _score(legend), build, flags)


def _that_explain_answer(sheet: Sheet, header: Header) -> list[_Legend]:
    """On an unmarked grid, an answer hides the corners that would have told floor from wall.

    What tells instead is among which walls --show would have drawn just that ink.
    """
    cells, tiling = sheet.cells, sheet.tiling
    corners = {cells[at] for at in (0, -1, *tiling.neighbours(0).values())}
    if cells[0] != ord(STRONG) or len(corners) == 1:  # The latter is a wall of *.
        return []

    def explains(legend: _Legend) -> bool:
        arms = tiling.room(legend.floor)
        inked = path_of(Model(tiling, arms)) or reachable(arms, tiling, 0)
        return len(inked) == sheet.counts[STRONG] and sorted(inked) == sheet.find(STRONG)

    others = {tile: count for tile, count in sheet.counts.items() if tile != STRONG}
    unmarked = (each for each in _legends(sheet, header, others) if not each.things)
    return [legend for legend in unmarked if legend.floor[-1] and explains(legend)]


def _legends(sheet: Sheet, header: Header, counts: dict[str, int]) -> Iterator[_Legend]:
    """Yield each meaning that the counted tiles may have. Any other is plain floor."""
    marks = listed(sheet.excerpt.hints.marks or "")
    tiles = [tile for tile in counts if tile not in marks]
    tiles.sort(key=lambda tile: (-counts[tile], _CUSTOM.get(tile, 0)))
    common = [tile for tile in tiles[:4] if counts[tile] > 1]
    lines = (tile for tile in common if common[2:] and counts[tile] > 3 and sheet.is_one_line(tile))
    drawn = TRAIL.union(lines)  # An answer is a third kind of tile.
    # The ground is the commonest tile that is no wall, no mark, and if possible no path drawn in.
    most = {tile: 4 if tile in MANY_EXITS or is_usual_mark(tile) else 1 for tile in tiles}
    grounds = [tile for tile in tiles if counts[tile] > most[tile] or tile in " .0"]
    grounds.sort(key=lambda tile: tile in INK or tile in drawn - TRAIL)
    for walls in _choices(sheet, tiles):
        ground = next((tile for tile in grounds if tile not in walls), "")
        things = {tile: counts[tile] for tile in counts if tile not in (*walls, ground, " ")}
        floor = _without_margins(sheet, sheet.floor(walls), things)
        floor = without_empty_corners(floor, sheet.tiling, sheet.floor(things))
        yield _Legend(sheet, header, walls, ground, things, floor, drawn)


def _is_blocks(legend: _Legend) -> bool:
    """Say whether these are the very characters that we write, where a lone * is no answer."""
    sheet, counts = legend.sheet, legend.sheet.counts
    is_ours = {*legend.walls} <= _BLOCKS and counts.keys() <= _ON_BLOCKS and counts.get(STRONG) != 1
    return is_ours and sheet.lattice is not None and not _is_pacman(sheet)


def _without_margins(sheet: Sheet, floor: bytes, things: dict[str, int]) -> bytes:
    """Fill the blanks beside marks that stand outside their doors, or they would be a way round."""
    tiling, inward, filled = sheet.tiling, dict[int, int](), bytearray(floor)
    for arm, side in tiling.sides().items() if min(tiling.rows, tiling.cols) > 3 else ():
        if all(tile == " " or things.get(tile) == 1 for tile in sheet.tiles_in(sheet.cells[side])):
            inward |= dict.fromkeys(range(tiling.count)[side], -tiling.step[arm.bit_length() - 1])
    marks = {cell for cell in inward if sheet.names[sheet.cells[cell]] != " "}
    doors = {
        cell for cell, step in inward.items() if floor[cell + step] and cell + step not in inward
    }
    for cell in inward.keys() - marks if marks == doors != set() else ():
        filled[cell] = 0
    return bytes(filled)


def _choices(sheet: Sheet, tiles: list[str]) -> list[tuple[str, ...]]:
    """Return each set of tiles that could be the wall, with the commonest first in each."""
    if (wall := sheet.excerpt.hints.wall) is not None:
        names = [name_of(wall)] if name_of(wall) in tiles else listed(wall)
        return [named] if (named := tuple(tile for tile in tiles if tile in names)) else []
    common = [tile for tile in tiles if sheet.counts[tile] > 1]
    # A rare tile may be wall by custom, and a lone one where there is no other obstacle.
    rare, least = (common[4:], 1) if common[1:] else (tiles[1:], 0)
    common = common[:4] + [tile for tile in rare if _CUSTOM.get(tile, 0) > least]
    solid = [tile for tile in common if _CUSTOM.get(tile, 0) > -2 and not is_usual_mark(tile)]
    in_rim = [tile for tile in solid if tile in sheet.rim]
    outline = [*in_rim[:1], " "] * (sheet.rim.get(" ", 0) > 2)  # Blanks may lie round it.
    lines = [tile for tile in tiles if tile in _LINES or (tile in solid and tile in _BLOCKS)]
    several = [*combinations(solid, 2), in_rim, outline, lines]
    several = [each for each in several if each[1:] and not set(common) <= set(each)]
    return list(dict.fromkeys(map(tuple, [*zip(common), *several]))) if tiles[1:] else []


def _score(legend: _Legend) -> float:
    """Add up what counts for a legend and against it, which a path between its ends never does.

    The weights are fitted, so that random legends are read, and prose and tables are not.
    """
    sheet, _, walls, ground, things, _, trail = legend
    rows = _window(legend.floor, sheet.tiling)
    floor, tiling = b"".join(rows), Tiling(len(rows), len(rows[0]))
    ring, scattered = ring_round(legend.floor, sheet.tiling), _scatter(rows)
    corridors = tiling.room(floor).translate(ARM_COUNT).count(2) / max(floor.count(1), 12)
    # There is more wall than a maze needs.
    inside = b"".join(row[1:-1] for row in rows[1:-1]) if ring > 0.5 else floor
    cramped = min(1, max(0, 0.55 - inside.count(1) / len(inside)) / 0.35)
    # Much is neither wall nor floor, nor the two ends, a path drawn in or the cost of a step.
    solid, lone = legend.floor.count(0), [*things.values()].count(1)
    floors = {tile for tile in trail & things.keys() if things[tile] < solid}
    floors |= {tile for tile in things if (tile + ground).isdigit() and legend.custom(walls[0]) > 1}
    strange = max(0, sum(things[tile] for tile in things.keys() - floors) - min(2, lone))
    mixed = strange / max(1, strange + solid)
    ragged = sum(width < sheet.tiling.cols for width in sheet.widths) / sheet.tiling.rows
    # There are too few tiles to show any structure, as in lines that are alike by chance.
    breadth = min(tiling.rows, tiling.cols) * (tiling.rows < 4 or len(set(rows)) > 1)
    slight = _SLIGHT.get(breadth, max(0, 1 - tiling.count / 49) / 2)
    leftover = 1 - len(sheet.excerpt.text) / len(sheet.excerpt.whole)
    # Several kinds of line are one wall, which turns.
    main, *extras = (sorted({*walls} - _LINES) or "|") if len({*walls} & _LINES) > 1 else walls
    leaning = legend.custom(main) - legend.custom(ground)
    custom = leaning + 2 * (main in _CUSTOM and ground in _CUSTOM.keys() - {*INK})
    # Other words are more often prose, and closing brackets the end of a program.
    custom -= 3 * (main[2:].isalpha() and main not in _CUSTOM) + 9 * bool({main, ground} & {*")}"})
    custom -= sum(_cost_as_wall(legend, tile, ring) for tile in extras)
    # Floor may run round a maze too. A marked one needs no gaps, and has its marks in passages.
    openings = sum(legend.floor[side].count(1) for side in sheet.tiling.sides().values())
    gaps = openings - sum(sheet.rim.get(tile, 0) for tile in things)
    are_doors = leaning > 0 and openings - gaps > 1  # Beside which a third may stand open.
    doubt = (lone > 1) * (4.3 * (gaps > are_doors) - 1.5 * (not openings))
    doubt += 7.3 * (lone > 1 and leaning <= 1 and _are_marks_idle(legend, leaning > -1))
    doubt += 4.2 * (leaning <= 0) * max(0, 1 - floor.count(1) / 8)
    # Inside a closed ring of what is usually wall, there is a maze however little is linked.
    choked = 7.7 * (scattered + cramped) * (1 if openings or extras or leaning <= 0 else 0.1)
    credit = ring * (6 - doubt) + 2.5 * corridors + _sign_of_ends(legend, lone, ring) + custom
    debit = choked + 2 * ragged + 9.3 * mixed * sqrt(mixed) + 7.2 * slight + 0.2
    return credit - debit - leftover * (15 * max(0, slight - 0.35) + 6 * mixed)


def _window(floor: bytes, tiling: Tiling) -> list[bytes]:
    """Cut out the top left of a large grid, and join whatever the cut has parted."""
    starts, cols = range(0, tiling.count, tiling.cols), min(tiling.cols, _WINDOW)
    rows = [floor[at : at + cols] + b"\1" * (cols < tiling.cols) for at in starts[:_WINDOW]]
    return rows + [b"\1" * len(rows[0])] * (tiling.rows > _WINDOW)


def _scatter(rows: list[bytes]) -> float:
    """Say how far the floor is from hanging together, by its pieces and the largest of them."""
    sizes = [*map(len, pieces_of(Mask(Tiling(len(rows), len(rows[0])), b"".join(rows))))] or [1]
    return (1 - max(sizes) / sum(sizes) + min(1, log2(len(sizes)) / 3.5)) / 2


def _cost_as_wall(legend: _Legend, tile: str, ring: float) -> float:
    """A third kind of tile is most often a thing on the floor, unless it helps to make the ring."""
    cost = 2 if ring > 0.75 and tile in legend.sheet.rim and legend.sheet.counts[tile] > 2 else 4.5
    return max(0, cost - (-3 if tile in legend.trail else 2 * legend.custom(tile) * (tile != " ")))


def _are_marks_idle(legend: _Legend, may_be_doors: bool) -> bool:
    """Say whether a lattice would be whole with wall instead of its marks, which are no doors."""
    sheet, tiling = legend.sheet, legend.sheet.tiling
    posts = sheet.tiles_in(b"".join(row[::2] for row in tiling.lines(sheet.cells)[::2]))
    if may_be_doors and legend.things.keys() <= sheet.rim.keys() - posts.keys():
        return False
    others = sheet.counts.keys() - {legend.ground}
    bare, rows = (_window(floor, tiling) for floor in (sheet.floor(others), legend.floor))
    centres = b"".join(row[1::2] for row in bare[1::2])
    is_lattice = len(centres) > 3 and 0 not in centres and tiling.count % 2 > 0
    return is_lattice and _scatter(bare) <= _scatter(rows) + 0.05


def _sign_of_ends(legend: _Legend, lone: int, ring: float) -> float:
    """Give points for marks or figures that show two ends, or else for corners that could."""
    sheet, header, _, _, things, floor, _ = legend
    if sheet.excerpt.hints.marks or all(sheet.excerpt.hints.placed):
        return 6.7
    oddity, stated = header.stated(sheet.tiling, floor)
    if stated:
        return 6.7 - 2 * oddity
    if lone > 1 or are_usual_marks(things):
        return 6.7 if are_usual_marks(things) else 6 * (lone == 2)
    # With no marks, any third kind of tile speaks for a table.
    kinds = len(sheet.counts.keys() - legend.trail - _LINES - {" "})
    corners = (6 if floor[0] and floor[-1] else 4 * (ring > 0.85)) / (1 + (kinds > 2))
    return 0 if header.has_numbers and not header.flaw else corners


def _sketch(legend: _Legend) -> Sketch:
    sheet, header, walls, ground, things, floor, _ = legend
    hints, counts, is_blocks = sheet.excerpt.hints, sheet.counts, _is_blocks(legend)
    _refuse_damage(legend)
    # With no ring and no marks, many let 1 be floor.
    usual_walls = _BLOCKS if floor[0] and len(things) < 2 else {*_BLOCKS, "1"}
    is_usual = {*walls} <= usual_walls and ground in (" ", ".", "0", "", *INK)
    # A floor that is no commoner than a mark may be things too, as a Sokoban level's goals are.
    is_usual &= ground != "." or all(things[tile] < counts["."] for tile in things.keys() - TRAIL)
    if _is_pacman(sheet) and hints.marks is None:
        things, is_usual = {"P": 1, ".": counts["."]}, False
        if counts["."] > 1 and hints.exit is None:
            cause = f"this Pacman layout has {counts['.']} dots, and so no one exit"
            raise FormatError(cause, offers=["--marks P.    # from P to the nearest dot"])
    drawing = sheet.lattice if is_blocks else sheet.drawing
    ink = STRONG + FAINT if is_blocks or counts.keys().isdisjoint(STRONG + FAINT) else SPARE_INK
    plain = sheet.cells.find(sheet.names.index(ground)) if ground else None
    return sketch_floor(floor, sheet.tiling)._replace(
        things={tile: sheet.find(tile) for tile in things},
        stated=header.stated(sheet.tiling, floor)[1],
        has_numbers=header.has_numbers,
        walls=walls,
        is_usual=is_usual or hints.wall is not None,
        drawing=drawing and drawing._replace(ink=ink, ground=plain),
        excerpt=sheet.excerpt,
        notes=sheet.notes,
        may_be_cut=not header.has_size,
    )


def _is_pacman(sheet: Sheet) -> bool:
    """In Berkeley's layouts a dot is food, an o a capsule, and a G or a digit a ghost."""
    tiles = sheet.counts.keys()
    return {*"%P."} <= tiles <= {*"%P .oG1234*·"} and not tiles.isdisjoint(" o")


def _refuse_damage(legend: _Legend) -> None:
    sheet, _, walls, _, things, floor, _ = legend
    excerpt, cols, rows = sheet.excerpt, sheet.tiling.cols, sheet.tiling.lines(floor)
    # A short last row leaves floor open below, in a grid that is walled elsewhere.
    width = sheet.widths[-1] if sheet.widths and rows[1:] else cols
    is_short = width < cols and (1 in rows[-2][width:] or 2 * rows[-1].count(1) > cols)
    if is_short and not floor[0] and (len(rows) < 4 or ring_round(floor, sheet.tiling) > 0.2):
        raise excerpt.fault_at(CUT_SHORT, len(excerpt.text))
    if len(sheet.counts.keys() & {*"▀▄█"}) > 1:
        raise FormatError("half blocks hold two rows in a line, and cannot be read")
    # One thin outer wall lies right under another, with no way across.
    kinds = "".join("#" if row.count(1) <= 1 else "." for row in rows)
    seam = kinds.find(".##.") + 2 if kinds.startswith("#.") and len(things) < 2 else 1
    if seam > 1 and not packed(rows[seam - 1]) & packed(rows[seam]):
        raise excerpt.fault(SECOND_MAZE, seam, 0)
    names = "".join(excerpt.surroundings()[0][-1:]).replace(";", ",").split(",")
    is_bare = 1 in rows[0] and not (things or any(excerpt.hints))
    is_ruled = {*"|-"} <= {*walls} and not (all(map(any, rows[1:-1])) or excerpt.hints.wall)
    if is_ruled or (is_bare and len(names) == cols > 1 and all(names)):  # They head its columns.
        raise FormatError(f"this is a table, and no maze: if it is one, give {option('wall')}")
