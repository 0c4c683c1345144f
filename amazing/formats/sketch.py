"""What the readers of other people's formats find, and choosing the ends from it."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..draw.text.drawing import ENTRANCE_MARKS, EXIT_MARKS, FAINT, MARKS, STRONG, Drawing
from ..errors import FormatError, option
from ..grid import Grid
from ..tiling import Bytes, Tiling, packed
from .text.excerpt import Excerpt

MARKS_HINT = " (its marks are S, @ or P for the entrance, and E, G or $ for an exit)"
ARROWS = "<>^v←→↑↓▶◀▲▼►◄"
# What may stand where there is no wall: marks, and a path already drawn in.
OPEN = " .•" + STRONG + FAINT + MARKS + ARROWS
_CUT_SHORT = f"was the file cut short? If not, give {option('exit')}"


class Mark(NamedTuple):
    character: str
    cell: int
    line: int | None = None
    column: int | None = None


class Sketch(NamedTuple):
    """A grid without ends. `gaps` are the cells behind openings in the outer wall."""

    grid: Grid
    marks: Sequence[Mark]
    gaps: Sequence[int]
    drawing: Drawing | None = None


def find_marks(excerpt: Excerpt, cell_at: Callable[[int, int], int]) -> list[Mark]:
    """Return an excerpt's marks, given the cell at each line and column."""
    pattern = re.compile(f"[{MARKS}]")
    return [
        Mark(found[0], cell_at(y, found.start()), excerpt.above + y + 1, found.start() + 1)
        for y, line in enumerate(excerpt.text.split("\n"))
        for found in pattern.finditer(line)
    ]


def sketch_floor(floor: Bytes, tiling: Tiling) -> Sketch:
    """Make a cell of every byte, floor (1) or wall. A wide opening is one gap, at its middle."""
    if 1 not in floor:
        raise FormatError("there is only wall, and no floor")
    gaps = {
        range(tiling.count)[side][(run.start() + run.end() - 1) // 2]
        for side in tiling.sides().values()
        for run in re.finditer(b"\1+", floor[side])
    }
    return Sketch(Grid(tiling, tiling.room(floor), floor), (), sorted(gaps))


def sketch_walls(
    across: list[bytes], upright: list[bytes], marks: Sequence[Mark], drawing: Drawing | None
) -> Sketch:
    """Make cells of the openings (1) in each line of walls across, and each row of uprights."""
    rows, cols = len(upright), len(across[0])
    east = packed(b"".join(row[1:-1] + b"\0" for row in upright))
    south = packed(b"".join(across[1:-1]))
    gaps = [col for col in range(cols) if across[0][col]]
    for row, walls in enumerate(upright):
        gaps += [row * cols] * walls[0] + [row * cols + cols - 1] * walls[-1]
    gaps += [(rows - 1) * cols + col for col in range(cols) if across[-1][col]]
    tiling = Tiling(rows, cols)
    return Sketch(Grid(tiling, tiling.joined(east, south)), marks, gaps, drawing)


def choose_ends(sketch: Sketch, has_start: bool, has_exit: bool) -> str | None:
    """Set the ends from marks, else gaps, else the first and last cell, returning a note then.

    An end that the user will place needs nothing from the drawing.
    """
    grid, gaps = sketch.grid, sketch.gaps
    entrances = [mark for mark in sketch.marks if mark.character in ENTRANCE_MARKS]
    exits = [mark for mark in sketch.marks if mark.character in EXIT_MARKS]
    if len(entrances) > 1 and not has_start:
        raise _fault(entrances[1], "a second entrance {}: is there more than one maze?")
    first, last = (grid.floor.find(1), grid.floor.rfind(1)) if grid.floor else grid.ends
    marked = {mark.cell for mark in sketch.marks}
    spare = [gap for gap in gaps if marked.isdisjoint(_mouth(grid, gap))]
    by_gaps = len(spare) == (1 if marked else 2) or (len(gaps) == 2 and bool(spare))
    if by_gaps:
        first, last = spare[0], spare[-1]
    grid.entrance = entrances[0].cell if entrances else first
    grid.exits = tuple(sorted({mark.cell for mark in exits})) or (last,)
    no_start, no_exit = not (entrances or has_start), not (exits or has_exit)
    if by_gaps or first == last or not (no_start or no_exit):
        return None
    # With the outer wall whole, a lone mark is no sign of damage.
    if entrances and no_exit and gaps:
        raise _fault(entrances[0], f"an entrance {{}} with no exit: {_CUT_SHORT}")
    if exits and no_start and gaps:
        raise _fault(exits[0], f"an exit {{}} with no entrance: give {option('start')}")
    along_bottom = sum(gap >= len(grid.arms) - grid.tiling.cols for gap in gaps)
    if no_exit and along_bottom > 2 and len(gaps) - along_bottom <= 1 and grid.tiling.rows > 1:
        raise FormatError(f"the bottom wall is missing: {_CUT_SHORT}")
    if marked and grid.entrance in grid.exits:
        grid.entrance, grid.exits = (last, grid.exits) if no_start else (grid.entrance, (first,))
    guesses = (("entrance", grid.entrance, no_start), ("exit", grid.exits[0], no_exit))
    return "no mark or pair of gaps tells, so " + " and ".join(
        "the {} is the {} cell ({},{})".format(
            end, "first" if cell == first else "last", *grid.tiling.cell(cell)
        )
        for end, cell, guessed in guesses
        if guessed
    )


def _mouth(grid: Grid, gap: int) -> list[int]:
    """Return where a mark that belongs to a gap would be: in it, or just inside a gap of floor."""
    return [gap, *grid.tiling.neighbours(gap).values()] if grid.floor else [gap]


def _fault(mark: Mark, cause: str) -> FormatError:
    return FormatError(cause.format(mark.character), mark.line, mark.column)
