"""The one score by which the meanings of a sheet's tiles are compared. Paths are never evidence."""

import re
from collections.abc import Sequence
from functools import partial
from math import log2, sqrt
from typing import NamedTuple

from ..model.tiling import ARM_COUNT, Tiling
from ..solve.breadth_first import explore
from ..solve.state import SEEN
from ..support.bytewise import packed
from .header import Header
from .placing import INK, TRAIL, are_usual_marks, is_usual_mark, points_of
from .sheets import Sheet
from .sketch import arch_of

LINES = {*"+-|_=/\\", *map(chr, range(0x2500, 0x2580))}
# How much more often a tile is wall than floor, in points.
CUSTOM = points_of(
    (2.5, "█ ▓ ■ 🧱 ⬛ wall"),
    (2, "# % X W [] ▒ 🌲 🌳"),
    (1.2, "x w -1 | H @ obstacle blocked"),
    (0.4, "1 true + = T ~ ^"),
    (-0.4, "0 false F"),
    (-1, "o O _ - , ░ □ ⬜ 🌿"),
    (-2.5, ". · path floor open empty free"),
) | {" ": -3.0}
_SLIGHT = {0: 4, 1: 1.4, 2: 0.7}  # By the shorter side, or 0 for one row over and over.
_WINDOW = 81  # The corner of a large grid shows its structure as well as the whole would.


class Legend(NamedTuple):
    """One meaning for a sheet's tiles: wall, the main floor or `ground`, and things upon that."""

    sheet: Sheet
    header: Header
    walls: Sequence[str]
    ground: str
    things: dict[str, int]
    floor: bytes

    def custom(self, tile: str) -> float:
        return CUSTOM.get(tile, 0) + 3 * self.header.says(tile or " ")


def score(legend: Legend) -> float:
    """Add up what speaks for a legend and against it. Each term runs from 0 to about 1."""
    sheet, _, walls, ground, things, _ = legend
    rows = _window(legend.floor, sheet.tiling)
    floor, tiling = b"".join(rows), Tiling(len(rows), len(rows[0]))
    ring, scattered, area = _ring(legend.floor, sheet.tiling), _scatter(rows), floor.count(1) or 1
    # The floor runs in passages of even width, perhaps through every other tile of every other row.
    rooms = (packed(floor) & packed(floor) >> 8 * tiling.cols).to_bytes(tiling.count, "little")
    corridors = tiling.room(floor).translate(ARM_COUNT).count(2) / max(area, 12)
    corridors /= 1 + any(b"\1\1" in row for row in tiling.lines(rooms))
    lattice = ring > 0.9 and sheet.tiling.count % 2 == 1 and _is_lattice(rows)
    # There is more wall than a maze needs.
    inside = b"".join(row[1:-1] for row in rows[1:-1]) if ring > 0.5 else floor
    cramped = min(1, max(0, 0.55 - inside.count(1) / len(inside)) / 0.35)
    # Much is neither wall nor floor, nor the two ends, a path drawn in or the cost of a step.
    solid, lone = legend.floor.count(0), sum(count == 1 for count in things.values())
    floors = {tile for tile in TRAIL & things.keys() if things[tile] < solid}
    floors |= {tile for tile in things if (tile + ground).isdigit() and legend.custom(walls[0]) > 1}
    strange = max(0, sum(things[tile] for tile in things.keys() - floors) - min(2, lone))
    mixed = strange / max(1, strange + solid)
    ragged = sum(width < sheet.tiling.cols for width in sheet.widths) / sheet.tiling.rows
    # There are too few tiles to show any structure, as in lines that are alike by chance.
    breadth = min(tiling.rows, tiling.cols) * (tiling.rows < 4 or len(set(rows)) > 1)
    slight = _SLIGHT.get(breadth, max(0, 1 - tiling.count / 49) / 2)
    leftover = 1 - len(sheet.excerpt.text) / len(sheet.excerpt.whole)
    trust = _trust_in_ring(legend, lattice, scattered, cramped)
    return (
        2
        + trust * (9 * ring + 4 * lattice)
        + 4 * corridors
        + 5 * _sign_of_ends(legend, lone, ring)
        + _convention(legend, ring * trust)
        - 7 * scattered
        - 6 * cramped
        - 2 * ragged
        - 9 * mixed * sqrt(mixed)
        - 5 * slight
        - leftover * (15 * max(0, slight - 0.35) + 6 * mixed)
    )


def _window(floor: bytes, tiling: Tiling) -> list[bytes]:
    """Cut out the top left of a large grid, and join whatever the cut has parted."""
    starts, cols = range(0, tiling.count, tiling.cols), min(tiling.cols, _WINDOW)
    rows = [floor[at : at + cols] + b"\1" * (cols < tiling.cols) for at in starts[:_WINDOW]]
    return rows + [b"\1" * len(rows[0])] * (tiling.rows > _WINDOW)


def _ring(floor: bytes, tiling: Tiling) -> float:
    """Say how well wall rings a grid. The bottom counts less, since the file may be cut short."""

    def closed(rim: bytes | bytearray) -> float:
        is_whole = len(re.findall(b"\1+", rim)) <= 2 and 4 * rim.count(1) <= len(rim)
        return 1 if is_whole else max(0, 1 - 3.3 * rim.count(1) / len(rim))

    arch, corners = arch_of(floor, tiling), floor[0] + floor[tiling.cols - 1]
    ring = max(closed(arch + floor[-2 : -tiling.cols : -1]), 0.7 * closed(arch))
    return ring * (1 - 0.2 * corners) * (min(tiling.rows, tiling.cols) > 2)


def _scatter(rows: list[bytes]) -> float:
    """Say how far the floor is from hanging together, by its pieces and the largest of them."""
    floor, tiling = b"".join(rows), Tiling(len(rows), len(rows[0]))
    arms, notes = tiling.room(floor), bytearray(floor.translate(bytes([SEEN]).ljust(256, b"\0")))
    sizes = [len(explore(arms, notes, tiling, at)) for at in iter(partial(notes.find, 0), -1)] or [
        1
    ]
    return (1 - max(sizes) / sum(sizes) + min(1, log2(len(sizes)) / 3.5)) / 2


def _is_lattice(rows: list[bytes]) -> bool:
    centres = b"".join(row[1::2] for row in rows[1::2])
    return len(centres) > 3 and 0 not in centres


def _trust_in_ring(legend: Legend, lattice: bool, scattered: float, cramped: float) -> float:
    """Say how surely a ring is wall, since floor may run round a maze too."""
    sheet, _, walls, ground, things, floor = legend
    if (leaning := legend.custom(walls[0]) - legend.custom(ground)) > 1:
        return 1
    plain = {ground, *(tile for tile in INK if things.get(tile, 0) > 1)}
    has_gaps, is_marked = not plain.isdisjoint(sheet.rim), [*things.values()].count(1) > 1
    # A marked maze needs no gaps in its outer wall, and has no marks where walls meet.
    bare = _window(sheet.floor([*sheet.counts.keys() - plain]), sheet.tiling)
    posts = sheet.tiles_in(b"".join(row[::2] for row in sheet.tiling.lines(sheet.cells)[::2]))
    is_on_post = posts.keys() & things and plain.isdisjoint(posts)
    # Nor is it whole with wall in their place, as it would be if they stood in its walls.
    is_whole = (
        _is_lattice(bare) and _scatter(bare) <= scattered + 0.05 and things.keys() - sheet.rim
    )
    if is_marked and (has_gaps or (lattice and (is_on_post or is_whole))):
        return 0.1
    if leaning > 0 and (lattice or not has_gaps):
        return 1
    # Walls that are taken for floor lie in pieces.
    whole: float = (1 - scattered) ** (0.5 - 3 * min(leaning, 0)) * min(1, floor.count(1) / 8)
    return whole * (1 - cramped) / (1 + (leaning < 0 and not (is_marked or has_gaps or lattice)))


def _sign_of_ends(legend: Legend, lone: int, ring: float) -> float:
    """Say how well marks or figures show two ends, or else the ring or the corners could."""
    sheet, header, _, _, things, floor = legend
    hints = sheet.excerpt.hints
    if hints.marks or (hints.has_start and hints.has_exit) or header.stated(sheet.tiling, floor):
        return 1
    if lone > 1 or are_usual_marks(things):
        return 1 if lone > 1 and are_usual_marks(things) else 0.9 if lone <= 2 else 0.3
    return 0.6 * bool(ring > 0.85 or (floor[0] and floor[-1])) * (not header.has_numbers)


def _convention(legend: Legend, ring: float) -> float:
    """Count, in points, what speaks for these tiles as wall and for the others as floor."""
    sheet, _, walls, ground, things, _ = legend
    lines = [tile for tile in walls if tile in LINES]
    # Several kinds of line are one wall, which turns.
    main, *extras = [tile for tile in walls if tile not in lines or not lines[1:]] or [""]
    points = max(legend.custom(main), 1 if lines[1:] else -9) - legend.custom(ground)
    points += 1.5 * (main in CUSTOM and ground in CUSTOM)  # Mazes are typed in these two.
    # Words that we do not know are more often prose, or code.
    words = (tile for tile in sheet.counts.keys() - CUSTOM if re.search("(?i)[a-z]{2}", tile))
    points -= 3 * (not all(map(is_usual_mark, words)))
    for tile in extras:  # A third kind of tile is most often a thing on the floor.
        cost = 1 if ring > 0.75 and tile in sheet.rim and sheet.counts[tile] > 2 else 4.5
        points += min(0, 2 * legend.custom(tile) * (tile != " ") - cost - 3 * (tile in TRAIL))
    obstacles = [tile for tile, count in things.items() if count > 2]
    return points - sum(max(0, 2 * legend.custom(tile) - 2) for tile in obstacles)
