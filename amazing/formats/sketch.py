"""What the readers of other people's formats find, and choosing the ends from it."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..draw.terminal.drawing import (
    ENTRANCE_MARKS,
    EXIT_MARKS,
    FAINT,
    MARKS,
    SPARE_INK,
    STRONG,
    Drawing,
)
from ..errors import FormatError, option
from ..model import Model
from ..model.tiling import Tiling
from ..support.bytewise import Bytes, packed
from .text.excerpt import Excerpt, sole_drawing
from .text.marks import ARROWS

# What may stand where there is no wall: marks, and a path already drawn in.
OPEN = " ." + STRONG + FAINT + SPARE_INK + MARKS + ARROWS
_MOST_PARTS = 50  # Each is read on its own first.
_CUT_SHORT = f"was the file cut short? If not, give {option('exit')}"


class Mark(NamedTuple):
    """An end, as one of our own marks; and where and how it was `typed`, if that is known."""

    character: str
    cell: int
    line: int | None = None
    column: int | None = None
    typed: str = ""


Pixel = tuple[int, int]  # As x and y.


class Original(NamedTuple):
    """The picture that a maze was read from: the cell at each pixel, and drawing on it."""

    cell_at: Callable[[Pixel], int | None]
    draw: Callable[..., list[bytes]] | None = None
    in_pixels: bool = False


class Sketch(NamedTuple):
    """A grid without ends. `gaps` are the cells behind openings in the outer wall.

    `notes` say what was assumed. It `may_be_cut` if nothing shows that its last row is the last.
    `format` is set by a reader that finds it to be in a narrower format than its own. It
    `needs_ends` if, without them, nothing shows that it is a whole maze.
    """

    model: Model
    marks: Sequence[Mark]
    gaps: Sequence[int]
    drawing: Drawing | None = None
    notes: Sequence[str] = ()
    may_be_cut: bool = False
    format: str | None = None
    original: Original | None = None
    needs_ends: bool = False

    def noting(self, *notes: str | None) -> "Sketch":
        return self._replace(notes=[*self.notes, *filter(None, notes)])

    def drawn(self, drawing: Drawing) -> "Sketch":
        """Attach the user's own text, which shows the ends by its marks or by two gaps."""
        ends = [mark.cell for mark in self.marks] or (self.gaps if len(self.gaps) == 2 else ())
        return self._replace(drawing=drawing._replace(ends=ends))


def sketch_floor(floor: Bytes, tiling: Tiling) -> Sketch:
    """Make a cell of every byte, floor (1) or wall. A wide opening is one gap, at its middle."""
    if 1 not in floor:
        raise FormatError("there is only wall, and no floor")
    gaps = {
        range(tiling.count)[side][(run.start() + run.end() - 1) // 2]
        for side in tiling.sides().values()
        for run in re.finditer(b"\1+", floor[side])
    }
    return Sketch(Model(tiling, tiling.room(floor), floor), (), sorted(gaps))


def sketch_walls(across: list[bytes], upright: list[bytes]) -> Sketch:
    """Make cells of the openings (1) in each line of walls across, and each row of uprights."""
    rows, cols = len(upright), len(across[0])
    east = packed(b"".join(row[1:-1] + b"\0" for row in upright))
    south = packed(b"".join(across[1:-1]))
    gaps = [col for col in range(cols) if across[0][col]]
    for row, walls in enumerate(upright):
        gaps += [row * cols] * walls[0] + [row * cols + cols - 1] * walls[-1]
    gaps += [(rows - 1) * cols + col for col in range(cols) if across[-1][col]]
    tiling = Tiling(rows, cols)
    return Sketch(Model(tiling, tiling.joined(east, south)), (), gaps)


def sketch_sole(excerpt: Excerpt, read: Callable[[Excerpt], Sketch]) -> Sketch:
    """Read the one drawing. A blank line between two halves of it is a row of floor."""
    if len(parts := excerpt.parts()) == 1:
        return read(excerpt)
    widths = {max(len(line.rstrip()) for line in part.text.split("\n")) for part in parts}
    are_halves = (
        len(widths) == 1
        and len(parts) <= _MOST_PARTS
        and (" " in excerpt.text or len(set(excerpt.text)) == 2)  # Else floor is not blank.
        and all(lower.above == upper.below + 1 for upper, lower in pairwise(parts))
        and not any(_is_a_maze(part, read) for part in parts)
    )
    if not are_halves:
        return read(sole_drawing(excerpt))
    note = f"read the empty line {parts[1].above} as an open row"
    return read(excerpt).noting(note * ("\n\n" in excerpt.text))


def _is_a_maze(part: Excerpt, read: Callable[[Excerpt], Sketch]) -> bool:
    """A half opens on to the blank line, and has no two ends of its own."""
    try:
        sketch = read(part)
    except FormatError:
        return False
    rows = {gap // sketch.model.tiling.cols for gap in sketch.gaps}
    has_two_gaps = not sketch.marks and len(sketch.gaps) == len(rows) == 2
    return len(sketch.marks) > 1 or not sketch.gaps or has_two_gaps


def choose_ends(sketch: Sketch, has_start: bool, has_exit: bool) -> str | None:
    """Set the ends, and return one note of all that was assumed."""
    note = _place_ends(sketch, has_start, has_exit)
    if sketch.may_be_cut and not note:
        note = _doubt_bottom(sketch, has_start, has_exit)
    return "; ".join(sketch.noting(note).notes) or None


def _doubt_bottom(sketch: Sketch, has_start: bool, has_exit: bool) -> str | None:
    """Say where the answer hangs on a bottom wall that rows cut off would explain as well."""
    model, marks = sketch.model, {mark.character for mark in sketch.marks}
    bottom = [gap for gap in sketch.gaps if gap >= len(model.arms) - model.tiling.cols]
    if not has_exit and marks.isdisjoint(EXIT_MARKS) and model.exits[0] in bottom:
        return "the exit was taken from a gap in the bottom wall"
    if not has_start and marks.isdisjoint(ENTRANCE_MARKS) and model.entrance in bottom:
        return "the entrance was taken from a gap in the bottom wall"
    # A path could leave by one opening and come back by another.
    is_walled = len(sketch.gaps) - len(bottom) <= 2 and not _lacks_border(model)
    if is_walled and len(bottom) > 1 and not (has_exit or set(bottom) <= set(model.ends)):
        return "the bottom wall is broken: was the file cut short?"
    return None


def _lacks_border(model: Model) -> bool:
    """A border of tiles turns its top corners, or has little floor in its top and sides."""
    floor, cols = model.floor or b"\0", model.tiling.cols
    rim = floor[:cols] + floor[cols::cols] + floor[2 * cols - 1 :: cols]
    return 1 in (floor[0], floor[:cols][-1]) and 3 * rim.count(1) > len(rim)


def _place_ends(sketch: Sketch, has_start: bool, has_exit: bool) -> str | None:
    """Set the ends from marks, else gaps, else the first and last cell, returning a note then.

    An end that the user will place needs nothing from the drawing.
    """
    model, gaps = sketch.model, sketch.gaps
    entrances = [mark for mark in sketch.marks if mark.character in ENTRANCE_MARKS]
    exits = [mark for mark in sketch.marks if mark.character in EXIT_MARKS]
    if len(entrances) > 1 and not has_start:
        raise _fault(entrances[1], "a second entrance {}: is there more than one maze?")
    first, last = (model.floor.find(1), model.floor.rfind(1)) if model.floor else model.ends
    marked = {mark.cell for mark in sketch.marks}
    spare = [gap for gap in gaps if marked.isdisjoint(_mouth(model, gap))]
    by_gaps = len(spare) == (1 if marked else 2) or (len(gaps) == 2 and bool(spare))
    if by_gaps:
        first, last = spare[0], spare[-1]
    model.entrance = entrances[0].cell if entrances else first
    model.exits = tuple(sorted({mark.cell for mark in exits})) or (last,)
    no_start, no_exit = not (entrances or has_start), not (exits or has_exit)
    if by_gaps or first == last or not (no_start or no_exit):
        return None
    if sketch.needs_ends:
        ends = f"{option('start')} and {option('exit')}"
        raise FormatError(f"no marks or pair of gaps show the ends: give {ends} as X,Ypx")
    # With the outer wall whole, a lone mark is no sign of damage.
    if entrances and no_exit and gaps:
        raise _fault(entrances[0], f"an entrance {{}} with no exit: {_CUT_SHORT}")
    if exits and no_start and gaps:
        raise _fault(exits[0], f"an exit {{}} with no entrance: give {option('start')}")
    along_bottom = sum(gap >= len(model.arms) - model.tiling.cols for gap in gaps)
    if no_exit and along_bottom > 2 and len(gaps) - along_bottom <= 1 and model.tiling.rows > 1:
        raise FormatError(f"the bottom wall is missing: {_CUT_SHORT}")
    if marked and model.entrance in model.exits:
        model.entrance, model.exits = (
            (last, model.exits) if no_start else (model.entrance, (first,))
        )
    guesses = (("entrance", model.entrance, no_start), ("exit", model.exits[0], no_exit))
    return "no mark or pair of gaps tells, so " + " and ".join(
        "the {} is the {} cell ({},{})".format(
            end, "first" if cell == first else "last", *model.tiling.cell(cell)
        )
        for end, cell, guessed in guesses
        if guessed
    )


def _mouth(model: Model, gap: int) -> list[int]:
    """Return where a mark that belongs to a gap would be: in it, or just inside a gap of floor."""
    return [gap, *model.tiling.neighbours(gap).values()] if model.floor else [gap]


def _fault(mark: Mark, cause: str) -> FormatError:
    return FormatError(cause.format(mark.typed or mark.character), mark.line, mark.column)
