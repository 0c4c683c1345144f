"""Choosing the ends, in one place for every format of text.

Whatever could be an end is listed: marks, gaps in the outer wall, figures and corners. Each pair
gets points for how usual it is, and a pair with a clear lead is taken. Whether a path joins the
two is never asked.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ..draw.terminal.drawing import FAINT, MARKS, SPARE_INK, STRONG, WIDE_INK
from ..errors import FormatError, OptionError, option
from ..model import Model
from ..model.glyphs import HEAVY, LIGHT
from ..solve.breadth_first import reachable
from . import Hints
from .cuts import listed, spelt
from .sketch import Sketch

ARROWS = "<>^v←→↑↓▶◀▲▼►◄"
INK = STRONG + FAINT + SPARE_INK + WIDE_INK  # What an answer is drawn in.
TRAIL = frozenset(INK + ARROWS + LIGHT[1:] + HEAVY[1:])
MANY_EXITS = frozenset([*"EG$eg3", "exit", "goal"])
MOST_OFFERS = 3


def points_of(*ranks: tuple[float, str]) -> dict[str, float]:
    return {tile: points for points, tiles in ranks for tile in tiles.split()}


# How surely a tile is an entrance, and an exit. Any other that occurs once has 1 point for either.
_AS_ENTRANCE = points_of(
    (8, "S start entrance entry in"),
    (7, "@ P player"),
    (5, "s p A a 🐭 🐁 🐀 🤖 🏃 🚶 🙂 😀 🧙 🟢 🟩"),
    (1.4, "2 R M I"),
)
_AS_EXIT = points_of(
    (8, "E G end exit goal finish out"),
    (5, "$ e g F T B X f t b target 🧀 🏁 🚩 🎯 🏆 🏠 🚪 ⭐ 💎 🔴 🟥"),
    (1.4, "3 9 D Z x"),
)
_IN_ORDER = ("AB", "ab", "23", "EX", "IO", "io", "MC", "mc", "<>", "*#", "PS", "@S")
_GAP, _STATED, _GUESS, _REPEATED = 3, 11, -4, -3
_CLEAR = 3
_FEW = 4  # A tile that occurs more often than this is ground, and no mark.
_CUT_SHORT = f"was the file cut short? If not, give {option('exit')}"
_MISFIT = "the numbers beside the maze may give its ends, but are not on the floor, or not two"
_BOTH = f"{option('start')} and {option('exit')}"


class _End(NamedTuple):
    """Where an end may be: on a "tile", at a "gap" or a stated "place", or else in a corner."""

    cells: Sequence[int]
    kind: str
    tile: str = ""
    as_entrance: float = _GAP
    as_exit: float = _GAP

    @property
    def is_guessed(self) -> bool:
        return self.kind in ("first cell", "last cell")


class _Pair(NamedTuple):
    points: float
    entrance: _End
    exit: _End
    note: str | None = None

    def needed(self, hints: Hints) -> dict[str, _End]:
        """Return the ends that the user has not placed, by their roles."""
        ends = (("entrance", self.entrance, hints.has_start), ("exit", self.exit, hints.has_exit))
        return {role: end for role, end, is_placed in ends if not is_placed}


def is_usual_mark(tile: str) -> bool:
    return max(_AS_ENTRANCE.get(tile, 0), _AS_EXIT.get(tile, 0)) > 5


def are_usual_marks(tiles: Collection[str]) -> bool:
    """Say whether some of these go without saying as an entrance, and some as an exit."""
    return all(
        any(points.get(tile, 0) >= 5 for tile in tiles) for points in (_AS_ENTRANCE, _AS_EXIT)
    )


def choose_ends(sketch: Sketch, hints: Hints) -> tuple[Sketch, str | None]:
    """Set the ends, and return the sketch with one note of all that was assumed."""
    pairs, model = _pairs(sketch, hints), sketch.model
    if fault := _doubt(sketch, pairs, hints):
        fault.offers = tuple(offers(sketch, hints)[:MOST_OFFERS])
        raise fault
    best = pairs[0]
    model.entrance, model.exits = best.entrance.cells[0], tuple(sorted(set(best.exit.cells)))
    if sketch.drawing:
        # Where the user placed an end, some other thing is not to be taken for its mark.
        known = {*_AS_ENTRANCE, *_AS_EXIT, *listed(hints.marks or "")}
        known |= {end.tile for end in best.needed(hints).values()}
        marks = [end.tile * (end.tile in known) for end in (best.entrance, best.exit)]
        sketch = sketch._replace(drawing=sketch.drawing._replace(marks=marks, ends=model.ends))
    notes = (_legend(sketch, best, hints), *sketch.notes, *_assumed(sketch, best, hints))
    return sketch, "; ".join(filter(None, notes)) or None


def offers(sketch: Sketch, hints: Hints) -> list[str]:
    """Return lines of flags that settle the wall and the ends, likeliest first."""
    pairs = _pairs(sketch, hints)
    is_settled = not _doubt(sketch, pairs, hints)
    walls = sketch.walls if hints.wall is None else ()
    comments: dict[str, str] = {}
    for pair in pairs[: 1 if is_settled else 2 * MOST_OFFERS]:
        _, start, end, _ = pair
        flags = [spelt("--wall", walls)] if walls else []
        if start.tile and end.tile and len(start.cells) == 1:
            flags.append(spelt("--marks", [start.tile, end.tile]))
        elif not is_settled:
            for role, each in pair.needed(hints).items():
                flags.append(f"{'--exit' if role == 'exit' else '--start'} {_at(sketch, each)}")
        legend = f"{_spoken(walls)} {'are' if walls[1:] else 'is'} wall; " * bool(walls)
        route = f"from {_named(sketch, start)} to {_named(sketch, end)}"
        comments.setdefault(" ".join(flags), legend + route)
    return [f"{flags}    # {comment}" for flags, comment in comments.items()]


def _pairs(sketch: Sketch, hints: Hints) -> list[_Pair]:
    """Return the pairs that could be the ends, likeliest first."""
    floor = sketch.model.floor or b"\1" * len(sketch.model.arms)
    first, last = _End([floor.find(1)], "first cell"), _End([floor.rfind(1)], "last cell")
    if hints.marks is not None:
        return [_given(sketch, hints, first, last)]
    marks = _marks(sketch)
    lone = [mark.cells[0] for mark in marks if len(mark.cells) == 1]
    # A mark in a gap, or on the tile of floor just inside one, is the same end as the gap.
    inside = (sketch.model.tiling.neighbours(cell).values() for cell in lone if sketch.model.floor)
    taken = set(lone).union(*inside)
    spare = [gap for gap in sketch.gaps if gap not in taken]
    has_usual_marks = are_usual_marks([mark.tile for mark in marks if mark.tile in {*MARKS}])
    spare, only = ([], []) if has_usual_marks else (spare, sorted(lone))
    ends = [*marks, *(_End([gap], "gap") for gap in spare[:_FEW] + spare[_FEW:][-1:])]
    pairs = [
        _Pair(_STATED, _End([each.entrance], "place"), _End(each.exits, "place"), each.note)
        for each in sketch.stated
    ]
    pairs += [
        _in_order(one, other, are_only_marks=only == sorted([*one.cells, *other.cells]))
        for one, other in combinations(ends, 2)
        if one.cells[0] not in other.cells or one.kind == other.kind == "gap"
    ]
    no_start, no_exit = _GUESS * (not hints.has_start), _GUESS * (not hints.has_exit)
    for end in ends:
        pairs += [
            _Pair(end.as_entrance + no_exit, end, first if last.cells[0] in end.cells else last),
            _Pair(no_start + end.as_exit, last if first.cells[0] in end.cells else first, end),
        ]
    return sorted([*pairs, _Pair(no_start + no_exit, first, last)], key=lambda pair: -pair.points)


def _marks(sketch: Sketch) -> list[_End]:
    """Return the things that may mark an end, which the turns of a path drawn in do not."""
    counts = sketch.things.counts
    are_labels = len(sketch.gaps) == 2 and sum(count == 1 for count in counts.values()) > _FEW
    has_trail = sum(counts[tile] for tile in TRAIL & counts.keys()) > 2

    marks = []
    for tile, count in counts.items():
        is_lone = count == 1 and (tile == STRONG or not (has_trail and tile in TRAIL))
        is_few = 1 < count <= _FEW and is_usual_mark(tile)
        if is_usual_mark(tile) if are_labels else is_lone or is_few or tile in MANY_EXITS:
            cost = _REPEATED * (count > 1)
            as_exit = _AS_EXIT.get(tile, 1) + cost * (1 if tile in MANY_EXITS else 2)
            points = _AS_ENTRANCE.get(tile, 1) + 2 * cost, as_exit
            marks.append(_End(sketch.things.cells(tile), "tile", tile, *points))
    return marks


def _in_order(one: _End, other: _End, are_only_marks: bool) -> _Pair:
    """Make a pair that runs the usual way, else from the lower number, else in reading order."""

    def rank(start: _End, end: _End) -> tuple[bool, bool, float, bool]:
        tiles = (start.tile, end.tile) if len(start.cells) == 1 else ("", "")
        counts_up = all(map(str.isdecimal, tiles)) and int(tiles[0]) < int(tiles[1])
        points = start.as_entrance + end.as_exit
        return "".join(tiles) in _IN_ORDER, counts_up, points, start.cells[0] <= end.cells[0]

    start, end = (one, other) if rank(one, other) >= rank(other, one) else (other, one)
    is_usual, _, points, _ = rank(start, end)
    are_gaps = start.kind == end.kind == "gap"
    return _Pair(points + 2 * is_usual + 1.5 * are_gaps + 3 * are_only_marks, start, end)


def _given(sketch: Sketch, hints: Hints, *corners: _End) -> _Pair:
    names, ends = listed(hints.marks or ""), list(corners)
    if len(set(names)) != 2 or len(names) != 2:
        raise OptionError(f"{option('marks')} takes two marks, the entrance and then the exit")
    for at, (name, is_placed) in enumerate(zip(names, hints[2:4], strict=True)):
        if name in sketch.things.counts:
            ends[at] = _End(sketch.things.cells(name), "tile", name)
        elif not is_placed:
            raise FormatError(f"{option('marks')} names {name!r}, which is not on the floor here")
    return _Pair(0, ends[0], ends[1])


def _doubt(sketch: Sketch, pairs: list[_Pair], hints: Hints) -> FormatError | None:
    """Return why the likeliest pair cannot be taken, if there is a reason."""
    best, things, at = pairs[0], sketch.things, sketch.things.fault
    start, end, needed = best.entrance, best.exit, best.needed(hints)
    guessed = [each for each in needed.values() if each.is_guessed]
    is_half_marked = len(needed) == 2 and len(guessed) == 1 and start.cells != end.cells

    if "entrance" in needed and len(start.cells) > 1:
        return at(start.tile, 1, f"a second entrance {start.tile}: is there more than one maze?")
    if is_half_marked and start.tile:
        return at(start.tile, 0, f"an entrance {start.tile} with no exit: {_CUT_SHORT}")
    if is_half_marked and end.tile:
        return at(end.tile, 0, f"an exit {end.tile} with no entrance: give {option('start')}")
    if is_half_marked:
        return FormatError(f"there is one gap, and no mark: {_CUT_SHORT}")
    bottom = len(sketch.bottom_gaps)
    is_open_below = bottom > 2 >= len(sketch.gaps) - bottom and sketch.model.tiling.rows > 1
    if is_open_below and "exit" in needed and end.kind == "gap":
        return FormatError(f"the bottom wall is missing: {_CUT_SHORT}")
    close = (pair for pair in pairs if best.points - pair.points < _CLEAR)
    if len({tuple((*each.cells,) for each in pair.needed(hints).values()) for pair in close}) > 1:
        advice = f": {_CUT_SHORT}" * (sketch.may_be_cut and bottom > 1)
        return FormatError(f"it is not clear where the ends are{advice}")
    if guessed and sketch.has_numbers:
        return FormatError(f"{_MISFIT}: give {_BOTH}")
    few = [tile for tile, count in things.counts.items() if count <= _FEW and tile not in TRAIL]
    if len(guessed) == 2 and few:
        return at(few[0], 0, f"{few[0]!r} may be an end: give {option('marks')} XY, or {_BOTH}")
    if shut := [each for each in guessed if _is_walled_off(sketch.model, each.cells[0])]:
        return FormatError(f"nothing marks the ends, and {_named(sketch, shut[0])} is walled off")
    return None


def _is_walled_off(model: Model, cell: int) -> bool:
    """Say whether a cell lies in a pocket, away from most of the floor.

    Our own matrices leave their ends unmarked in the very corners of a ring, shut in or not.
    """
    tiling, floor = model.tiling, model.floor
    row, col = tiling.cell(cell)
    is_in_corner = row == col or tiling.rows - row == tiling.cols - col
    if floor and is_in_corner and not any(1 in floor[side] for side in tiling.sides().values()):
        return False
    area = floor.count(1) if floor else tiling.count
    return 5 * len(reachable(model.arms, tiling, cell)) < area


def _legend(sketch: Sketch, pair: _Pair, hints: Hints) -> str | None:
    """Say how the tiles were read, unless the user has said so or it goes without saying."""
    start, end = pair.entrance.tile, pair.exit.tile
    known = {start, end, ".", *TRAIL}
    others = [tile for tile in sketch.things.counts if tile not in known and hints.wall is None]
    is_plain = min(_AS_ENTRANCE.get(start or "S", 0), _AS_EXIT.get(end or "E", 0)) >= 5
    if sketch.is_usual and (is_plain or hints.marks) and not others:
        return None
    clauses = (
        (sketch.walls, "wall"),
        ([start] * bool(start), "the entrance"),
        ([end] * bool(end), "the exit"),
        (others, "floor, where only steps are counted"),
    )
    return "read " + ", ".join(f"{_spoken(tiles)} as {role}" for tiles, role in clauses if tiles)


def _assumed(sketch: Sketch, pair: _Pair, hints: Hints) -> Iterator[str | None]:
    """Yield a note for each end that is guessed, or that rows cut off would explain as well."""
    needed, bottom = pair.needed(hints), sketch.bottom_gaps
    by_gaps = [role for role, end in needed.items() if end.kind == "gap"]
    guessed = [role for role, end in needed.items() if end.is_guessed]
    yield pair.note if needed else None
    if sketch.has_numbers and by_gaps and not sketch.stated:
        yield f"{_MISFIT}, and were ignored"
    if guessed and pair.entrance.cells != pair.exit.cells:
        guesses = (f"the {role} is {_named(sketch, needed[role])}" for role in guessed)
        yield f"no mark or pair of gaps tells, so {' and '.join(guesses)}"
    elif sketch.may_be_cut and (low := [r for r in by_gaps if needed[r].cells[0] in bottom]):
        yield f"the {low[-1]} was taken from a gap in the bottom wall"
    elif sketch.may_be_cut and "exit" in needed and len(sketch.gaps) - len(bottom) <= 2:
        # A path could leave by one opening and come back by another.
        is_broken = len(bottom) > 1 and not bottom <= set(sketch.model.ends)
        yield "the bottom wall is broken: was the file cut short?" * is_broken


def _at(sketch: Sketch, end: _End) -> str:
    return "{},{}".format(*sketch.model.tiling.cell(end.cells[0]))


def _named(sketch: Sketch, end: _End) -> str:
    return end.tile or f"the {end.kind} ({_at(sketch, end)})"


def _spoken(tiles: Sequence[str]) -> str:
    *others, last = [tile.strip() or "a blank" for tile in tiles] or [""]
    return f"{', '.join(others)} and {last}" if others else last
