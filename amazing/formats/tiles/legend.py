"""Working out which tile is wall, which floor and which an end. Paths are never evidence."""

from collections.abc import Sequence
from typing import NamedTuple

from ...draw.terminal.drawing import ENTRANCE_MARKS, EXIT_MARKS, MARKS
from ...errors import FormatError, option
from ..text.characters import listed
from ..text.excerpt import stray_cause
from ..text.hints import Hints
from ..text.marks import Counts, Marks, choose_marks, stated
from .cuts import name_of
from .kinds import ANSWER, BLOCK_FLOOR, USUAL_FLOOR, USUAL_WALLS
from .ring import Ring, ring_of
from .sheet import BLOCK_WALLS, Sheet
from .wall import NAME_THEM, choose_walls


class Legend(NamedTuple):
    """`has_gaps` unless the grid has no outer wall in which floor would be an opening."""

    walls: Sequence[str]
    marks: Marks
    note: str | None = None
    has_gaps: bool = True


BLOCKS = Legend(tuple(BLOCK_WALLS), Marks(tuple(ENTRANCE_MARKS), tuple(EXIT_MARKS)))


def infer(sheet: Sheet, counts: Counts) -> Legend:
    hints, ring = sheet.excerpt.hints, ring_of(sheet)
    walls = (
        _given(counts, hints.wall) if hints.wall is not None else choose_walls(sheet, counts, ring)
    )
    is_blocks = set(walls) <= set(BLOCK_WALLS)
    gaps = ring.gaps if ring and ring.tile in walls else None
    others = {tile: count for tile, count in counts.items() if tile not in walls}
    usual = _usual_floor(others) if is_blocks else USUAL_FLOOR
    floor = _main_floor(others, usual, is_blocks)
    rare = {tile: count for tile, count in others.items() if tile not in floor}

    def stray(tile: str) -> FormatError:
        return FormatError(stray_cause(tile, f": {NAME_THEM}"), *sheet.place(sheet.find(tile)[0]))

    marks = _pacman(sheet, counts, walls)
    marks = marks or choose_marks(rare, usual | ANSWER, gaps or 0, hints, stray)
    odd_floor = [tile for tile in others if tile not in {*usual, *marks.entrances, *marks.exits}]
    note = _note(walls, marks, odd_floor, ring, hints)
    return Legend(walls, marks, note, has_gaps=is_blocks or gaps is not None)


def _note(
    walls: list[str], marks: Marks, odd_floor: list[str], ring: Ring | None, hints: Hints
) -> str | None:
    """State the legend, unless the user gave it or it is the conventional one."""
    may_be_ghost = [*walls, *marks.entrances, *marks.exits] == [*"%PG"] and hints.marks is None
    is_told = hints.wall is not None
    is_usual = set(walls) <= USUAL_WALLS and not odd_floor and not (ring and ring.tile == "0")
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
    strange = [tile for tile in common if tile not in usual | ANSWER]
    sure = [tile for tile in common if tile in USUAL_FLOOR]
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
