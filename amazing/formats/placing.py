"""Choosing the ends, in one place for every format of text.

Whatever could be an end is listed: marks, gaps in the outer wall, figures and corners. Each pair
gets points for how usual it is, and a pair with a clear lead is taken. Whether a path joins the
two is never asked.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, compress
from typing import NamedTuple

from ..draw.terminal.drawing import FAINT, MARKS, SPARE_INK, STRONG, WIDE_INK
from ..errors import FormatError, OptionError, option
from ..model.glyphs import HEAVY, LIGHT
from ..solve.breadth_first import reachable
from ..solve.ends import gaps_in_rim, parse_place
from . import Hints
from .excerpt import ENTRANCE_WORDS, SEVERAL, WAS_CUT
from .sketch import Sketch
from .tiles import listed, spelt

ARROWS = "<>^v←→↑↓▶◀▲▼►◄"
INK = STRONG + FAINT + SPARE_INK + WIDE_INK  # What an answer is drawn in.
TRAIL = frozenset(INK + ARROWS + LIGHT[1:] + HEAVY[1:])
MANY_EXITS = frozenset([*"EG$eg3", "exit", "goal"])


def points_of(*ranks: tuple[float, str]) -> dict[str, float]:
    return {tile: points for points, tiles in ranks for tile in tiles.split()}


# How surely a tile is an entrance, and an exit. Any other that occurs once has 1 point for either.
_AS_ENTRANCE = points_of(
    (8, "S start entrance entry in"),
    (7, "@ P player"),
    (5, "s p A a 🐭 🐁 🐀 🤖 🏃 🚶 🙂 😀 🧙 🟢 🟩"),
    (2.5, "E"),
    (1.4, "2 R M I"),
)
_AS_EXIT = points_of(
    (8, "E G end exit goal finish out"),
    (5, "$ e g F T B X f t b target > 🧀 🏁 🚩 🎯 🏆 🏠 🚪 ⭐ 💎 🔴 🟥"),
    (1.4, "3 9 D Z x ."),
)
_IN_ORDER = ("AB", "ab", "23", "EX", "IO", "io", "MC", "mc", "<>", "*#", "PS", "@S", "@>")
_GAP, _STATED, _GUESS, _REPEATED, _CLEAR = 3, 11, -4, -3, 3
_FEW = 4  # A tile that occurs more often than this is ground, and no mark.
_CUT_SHORT = f"{WAS_CUT} If not, give {option('exit')}"
_MISFIT = "the numbers beside the maze may give its ends, but are not on the floor, or not two"
_FLAGS = {"entrance": "--start", "exit": "--exit"}
_BOTH = f"{option('start')} and {option('exit')}"


class _End(NamedTuple):
    """Where an end may be: on a `tile`, or else at a "gap", a stated "place" or a corner "cell"."""

    cells: list[int]
    kind: str
    place: str
    tile: str
    as_entrance: float = _GAP
    as_exit: float = _GAP

    @property
    def name(self) -> str:
        return self.tile or f"the {self.kind} ({self.place})"


class _Pair(NamedTuple):
    points: float
    entrance: _End
    exit: _End
    note: str | None = None

    def needed(self, hints: Hints, kind: str = "") -> dict[str, _End]:
        """Return the ends, of some kind or any, that the user has not placed, by their roles."""
        ends = zip(("entrance", "exit"), (self.entrance, self.exit), hints.placed, strict=True)
        return {role: end for role, end, is_placed in ends if kind in end.kind and not is_placed}


def is_usual_mark(tile: str) -> bool:
    return max(_AS_ENTRANCE.get(tile, 0), _AS_EXIT.get(tile, 0)) > 5


def are_usual_marks(tiles: Collection[str]) -> bool:
    """Say whether some of these go without saying as an entrance, and some as an exit."""
    return all(any(role.get(tile, 0) >= 5 for tile in tiles) for role in (_AS_ENTRANCE, _AS_EXIT))


def choose_ends(sketch: Sketch, hints: Hints) -> tuple[Sketch, str | None]:
    """Set the ends, and return the sketch with one note of all that was assumed."""
    if sketch.has_ends:
        return sketch, None
    pairs, model = _pairs(sketch, hints), sketch.model
    if fault := _doubt(sketch, pairs, hints):
        fault.offers = tuple(offers(sketch, hints)[:3])
        raise fault
    best = pairs[0]
    model.entrance, model.exits = best.entrance.cells[0], tuple(sorted(set(best.exit.cells)))
    if sketch.drawing:
        # Where the user placed an end, some other thing is not to be taken for its mark.
        known = {*_AS_ENTRANCE, *_AS_EXIT, *listed(hints.marks or "")}
        known |= {end.tile for end in best.needed(hints).values()}
        marks = [end.tile * (end.tile in known) for end in (best.entrance, best.exit)]
        shown = () if best.entrance.kind == "place" else model.ends  # Figures are not shown again.
        sketch = sketch._replace(drawing=sketch.drawing._replace(marks=marks, ends=shown))
    notes = (_legend(sketch, best, hints), *sketch.notes, *_assumed(sketch, best, hints))
    return sketch, "; ".join(filter(None, notes)) or None


def offers(sketch: Sketch, hints: Hints) -> list[str]:
    """Return lines of flags that settle the wall and the ends, likeliest first."""
    pairs, walls, comments = _pairs(sketch, hints), sketch.walls, dict[str, str]()
    is_settled, walls = not _doubt(sketch, pairs, hints), walls if hints.wall is None else ()
    for pair in pairs[: 1 if is_settled else 6]:
        _, start, end, note = pair
        flags = [spelt("--wall", walls)] if walls else []
        if start.tile and end.tile and len(start.cells) == 1:
            flags.append(spelt("--marks", [start.tile, end.tile]))
        elif not is_settled:
            flags += [f"{_FLAGS[role]} {each.place}" for role, each in pair.needed(hints).items()]
        legend = f"{_spoken(walls)} {'are' if walls[1:] else 'is'} wall; " * bool(walls)
        route = note or f"from {start.name} to {end.name}"
        comments.setdefault(" ".join(flags), legend + route)
    return [f"{flags}    # {comment}" for flags, comment in comments.items()]


def _pairs(sketch: Sketch, hints: Hints) -> list[_Pair]:
    """Return the pairs that could be the ends, likeliest first."""
    model, things = sketch.model, sketch.things

    def at(cells: list[int], kind: str, *points: float, tile: str = "") -> _End:
        return _End(cells, kind, "{},{}".format(*model.tiling.cell(cells[0])), tile, *points)

    floor = model.floor or b"\1" * len(model.arms)
    guess = [0 if is_placed else _GUESS for is_placed in hints.placed]
    corners = at([floor.find(1)], "first cell", *guess), at([floor.rfind(1)], "last cell", *guess)
    if hints.marks is not None:
        if len({*(names := listed(hints.marks))}) != 2 or names[2:]:
            raise OptionError(f"{option('marks')} takes two marks, the entrance and then the exit")
        if lost := [name for name in compress(names, guess) if name not in things]:
            raise FormatError(f"{option('marks')} names {lost[0]!r}, which is not on the floor")
        given = {name: at(things[name], "tile", tile=name) for name in things.keys() & names}
        return [_Pair(0, given.get(names[0], corners[0]), given.get(names[1], corners[1]))]
    marks = [at(things[tile], "tile", *points, tile=tile) for tile, points in _marks(sketch)]
    lone = sorted(mark.cells[0] for mark in marks if len(mark.cells) == 1)
    # A mark in a gap, or on the tile of floor just inside one, is the same end as the gap.
    taken = {*lone}.union(*(model.tiling.neighbours(cell).values() for cell in lone if model.floor))
    # Under a drawing, a word such as Start turns the reading order round.
    below = " ".join(sketch.excerpt.surroundings()[1][:2])
    upward = bool(re.fullmatch(rf"(?i)[\W_]*({ENTRANCE_WORDS})\W*", below)) / len(floor)
    gaps = [at([gap], "gap", _GAP + upward * gap) for gap in sketch.gaps if gap not in taken]
    if are_usual_marks([mark.tile for mark in marks if mark.tile in {*MARKS}]):
        gaps, lone = [], []
    stated = ((at(ends[:1], "place"), at(ends[1:], "place"), note) for ends, note in sketch.stated)
    pairs = [_Pair(_STATED, *each) for each in stated]
    for one, other in combinations([*marks, *gaps[:_FEW], *gaps[_FEW:][-1:], *corners], 2):
        if one.cells[0] not in other.cells or one.kind == other.kind == "gap" or one is corners[0]:
            pairs.append(max(_paired(one, other, lone), _paired(other, one, lone)))
    return sorted(_clear_of_given(pairs, hints) or pairs, key=lambda pair: -pair.points)


def _clear_of_given(pairs: list[_Pair], hints: Hints) -> list[_Pair]:
    """Drop each pair whose unmarked end would be just where the user places the other."""
    given = {parse_place(place) for place in (hints.start, hints.exit) if place is not None}

    def is_clear(end: _End) -> bool:
        return bool(end.tile) or parse_place(end.place) not in given

    return [pair for pair in pairs if all(map(is_clear, pair.needed(hints).values()))]


def _marks(sketch: Sketch) -> Iterator[tuple[str, tuple[float, float]]]:
    """Yield the things that may mark an end, which the turns of a path drawn in do not."""
    things = sketch.things
    are_labels = len(sketch.gaps) == 2 and sum(len(cells) == 1 for cells in things.values()) > _FEW
    has_trail = any(things[tile][1:] for tile in TRAIL & things.keys())
    for tile, cells in things.items():
        is_lone = len(cells) == 1 and (tile == STRONG or not (has_trail and tile in TRAIL))
        is_few = len(cells) <= _FEW and is_usual_mark(tile)
        if is_usual_mark(tile) if are_labels else is_lone or is_few or tile in MANY_EXITS:
            cost = _REPEATED * (len(cells) > 1)
            as_exit = _AS_EXIT.get(tile, 1) + cost * (1 if tile in MANY_EXITS else 2)
            yield tile, (_AS_ENTRANCE.get(tile, 1) + 2 * cost, as_exit)


def _paired(start: _End, end: _End, lone: list[int]) -> _Pair:
    """Prefer the usual way round, then from the lower number, and then reading order."""
    tiles = (start.tile, end.tile) if len(start.cells) == 1 else ("", "")
    counts_up = all(map(str.isdecimal, tiles)) and int(tiles[0]) < int(tiles[1])
    order = 2 * ("".join(tiles) in _IN_ORDER) + counts_up / 2 + (start.cells <= end.cells) / 100
    alike = 1.5 * (start.kind == end.kind == "gap") + 3 * (lone == sorted(start.cells + end.cells))
    return _Pair(start.as_entrance + end.as_exit + order + alike, start, end)


def _doubt(sketch: Sketch, pairs: list[_Pair], hints: Hints) -> FormatError | None:
    """Return why the likeliest pair cannot be taken, if there is a reason."""
    best, at, bottom = pairs[0], sketch.fault, len(_bottom_gaps(sketch))
    start, end = best.entrance, best.exit
    needed, guessed = best.needed(hints), [*best.needed(hints, "cell").values()]
    if "entrance" in needed and start.cells[1:]:
        return at(f"a second entrance {start.tile}: {SEVERAL}", start.tile, 1)
    if len(needed) == 2 and len(guessed) == 1:
        if start.tile:
            return at(f"an entrance {start.tile} with no exit: {_CUT_SHORT}", start.tile)
        if end.tile:
            return at(f"an exit {end.tile} with no entrance: give {option('start')}", end.tile)
        return FormatError(f"there is one gap, and no mark: {_CUT_SHORT}")
    close = (pair for pair in pairs if best.points - pair.points < _CLEAR)
    if len({tuple((*each.cells,) for each in pair.needed(hints).values()) for pair in close}) > 1:
        advice = f": {_CUT_SHORT}" * (bottom > 1)
        return FormatError(f"it is not clear where the ends are{advice}")
    if guessed and sketch.has_numbers:
        return FormatError(f"{_MISFIT}: give {_BOTH}")
    for tile, cells in sketch.things.items() if guessed[1:] and start.cells != end.cells else ():
        if len(cells) <= _FEW and tile not in TRAIL:
            return at(f"{tile!r} may be an end: give {option('marks')} XY, or {_BOTH}", tile)
    if shut := [each for each in guessed if _is_walled_off(sketch, each.cells[0])]:
        return FormatError(f"nothing marks the ends, and {shut[0].name} is walled off")
    return None


def _is_walled_off(sketch: Sketch, cell: int) -> bool:
    """Say whether a cell lies in a pocket, away from most of the floor.

    Our own matrices and arrays leave their first and last 0 unmarked, shut in or not.
    """
    tiling, floor = sketch.model.tiling, sketch.model.floor
    if floor and {*sketch.walls} <= {"1"} and not gaps_in_rim(floor, tiling):
        return False
    area = floor.count(1) if floor else tiling.count
    return 5 * len(reachable(sketch.model.arms, tiling, cell)) < area


def _legend(sketch: Sketch, pair: _Pair, hints: Hints) -> str | None:
    """Say how the tiles were read, unless the user has said so or it goes without saying."""
    known, needed = {pair.entrance.tile, pair.exit.tile, *TRAIL}, pair.needed(hints)
    start, end = (needed[role].tile if role in needed else "" for role in _FLAGS)
    others = [tile for tile in sketch.things if tile not in known and hints.wall is None]
    is_plain = min(_AS_ENTRANCE.get(start or "S", 0), _AS_EXIT.get(end or "E", 0)) >= 5
    if sketch.is_usual and (is_plain or hints.marks) and not others:
        return None
    roles = "wall", "the entrance", "the exit", "floor, where only steps are counted"
    clauses = zip(map(_spoken, (sketch.walls, [start], [end], others)), roles, strict=True)
    return "read " + ", ".join(f"{tiles} as {role}" for tiles, role in clauses if tiles)


def _assumed(sketch: Sketch, pair: _Pair, hints: Hints) -> Iterator[str | None]:
    """Yield a note for each end that is guessed, or that rows cut off would explain as well."""
    needed, by_gaps, bottom = pair.needed(hints), pair.needed(hints, "gap"), _bottom_gaps(sketch)
    yield pair.note if needed else None
    if sketch.has_numbers and by_gaps and not sketch.stated:
        yield f"{_MISFIT}, and were ignored"
    if (guessed := pair.needed(hints, "cell")) and pair.entrance.cells != pair.exit.cells:
        guesses = (f"the {role} is {end.name}" for role, end in guessed.items())
        yield f"no mark or pair of gaps tells, so {' and '.join(guesses)}"
    elif low := [role for role in by_gaps if needed[role].cells[0] in bottom]:
        yield f"the {low[-1]} was taken from a gap in the bottom wall"
    elif "exit" in needed and len(sketch.gaps) - len(bottom) <= 2:
        # A path could leave by one opening and come back by another.
        is_broken = len(bottom - {*sketch.model.ends}) > 1
        yield f"the bottom wall is broken: {WAS_CUT}" * is_broken


def _bottom_gaps(sketch: Sketch) -> set[int]:
    """Return the gaps that a file which was cut short would have as well."""
    first = len(sketch.model.arms) - sketch.model.tiling.cols
    return {gap for gap in sketch.gaps if gap >= first and sketch.may_be_cut}


def _spoken(tiles: Sequence[str]) -> str:
    *others, last = ["a blank" if tile == " " else tile for tile in tiles] or [""]
    return f"{', '.join(others)} and {last}" if others else last
