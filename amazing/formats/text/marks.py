"""Telling which of a drawing's characters mark its ends."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import NamedTuple

from ...draw.terminal.drawing import ENTRANCE_MARKS, EXIT_MARKS
from ...errors import FormatError, OptionError, option
from ...model.glyphs import HEAVY, LIGHT
from .characters import listed
from .hints import Hints

ARROWS = "<>^v←→↑↓▶◀▲▼►◄"

Counts = Mapping[str, int]  # How often each tile occurs, in reading order.

# The first rank that occurs holds the end. The last two also stand for trees, traps and boxes,
# so they are marks only when they occur once.
_ENTRANCES = (ENTRANCE_MARKS, "sp", "A", "a")
_EXITS = (EXIT_MARKS, "eg", "FTB", "ftb")
_KNOWN = frozenset("".join(_ENTRANCES + _EXITS))
_ORDERED = ("EX", "IO", "MC", "<>")
_GOALS = frozenset("🧀🏁🚩🎯🏆🏠")
_TRAIL = frozenset(ARROWS + LIGHT[1:] + HEAVY[1:])
_MOST_OF_A_MARK = 4


class Marks(NamedTuple):
    """The tiles at each end, and unknown ones that were taken for floor."""

    entrances: Sequence[str] = ()
    exits: Sequence[str] = ()
    ignored: Sequence[str] = ()
    is_inferred: bool = False

    def clauses(self) -> list[tuple[Sequence[str], str]]:
        return [(self.entrances, "the entrance"), (self.exits, "the exit")]


def stated(clauses: Sequence[tuple[Sequence[str], str]]) -> str:
    """Put a legend into words."""
    return "read " + ", ".join(
        f"{' and '.join(tile.strip() or 'a blank' for tile in tiles)} as {meaning}"
        for tiles, meaning in clauses
        if tiles
    )


def choose_marks(
    counts: Counts,
    floor: Container[str],
    gaps: int,
    hints: Hints,
    stray: Callable[[str], FormatError],
) -> Marks:
    """Choose among tiles that are not wall. Those in `floor` need no explaining."""
    marks = _given(counts, hints) if hints.marks is not None else _found(counts, floor, gaps, hints)
    ends = {*marks.entrances, *marks.exits}
    unknown = [tile for tile in counts if tile not in ends and tile not in floor]
    if hints.wall is not None:
        return marks
    are_ends_given = hints.marks is not None or (hints.has_start and hints.has_exit)
    for tile in unknown:
        # Whatever is common may well be a second kind of wall.
        if not (are_ends_given and (counts[tile] <= _MOST_OF_A_MARK or tile in _KNOWN)):
            raise stray(tile)
    return marks._replace(ignored=unknown)


def _given(counts: Counts, hints: Hints) -> Marks:
    names = listed(hints.marks or "")
    if len(set(names)) != 2 or len(names) != 2:
        raise OptionError(f"{option('marks')} takes two marks, the entrance and then the exit")
    for name, is_placed in zip(names, (hints.has_start, hints.has_exit), strict=True):
        if name not in counts and not is_placed:
            raise FormatError(f"{option('marks')} names {name!r}, which is not on the floor here")
    entrances, exits = ([name] * (name in counts) for name in names)
    return Marks(entrances, exits)


def _found(counts: Counts, floor: Container[str], gaps: int, hints: Hints) -> Marks:
    """Take the marks that we know, and for any other end a tile that occurs once."""
    ends = [_ranked(counts, _ENTRANCES), _ranked(counts, _EXITS)]
    if not any(ends) and counts.get("2") == 1 and "3" in counts:
        return Marks(["2"], ["3"], is_inferred=True)
    unmarked = [end for end in (0, 1) if not ends[end]]
    needed = [end for end in unmarked if not (hints.has_start, hints.has_exit)[end]]
    lone = [tile for tile in _lone(counts) if tile not in ends[0] + ends[1]]
    strange = [tile for tile in lone if tile not in floor]
    choices = [(unmarked, strange), (needed, strange)]
    if gaps != len(unmarked):
        choices.append((unmarked, lone))
    for wanted, tiles in choices:
        if needed and len(wanted) == len(tiles):
            for end, tile in zip(wanted, tiles, strict=True):
                ends[end] = [tile]
            entrances, exits = ends[::-1] if _is_backwards(*ends) else ends
            return Marks(entrances, exits, is_inferred=True)
    is_crowd = any(tile.islower() and counts[tile] > 1 for tile in ends[1])
    return Marks(ends[0], ends[1], is_inferred=is_crowd)


def _ranked(counts: Counts, ranks: Sequence[str]) -> list[str]:
    for at, rank in enumerate(ranks):
        tiles = [tile for tile in rank if tile in counts]
        if tiles and (at < 2 or sum(counts[tile] for tile in tiles) == 1):
            return tiles
    return []


def _lone(counts: Counts) -> list[str]:
    """Return the tiles that occur once, but not the turns of a path that was drawn in."""
    has_trail = sum(count for tile, count in counts.items() if tile in _TRAIL) > 2
    lone = (tile for tile, count in counts.items() if count == 1 and not tile.isspace())
    return [tile for tile in lone if not (has_trail and tile in _TRAIL)]


def _is_backwards(entrances: list[str], exits: list[str]) -> bool:
    if not (entrances and exits):
        return False
    first, second = entrances[0], exits[0]
    if first.isdecimal() and second.isdecimal():
        return int(first) > int(second)
    return (second + first).upper() in _ORDERED or (first in _GOALS and second not in _KNOWN)
