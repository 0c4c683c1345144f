"""What a search notes in each cell, and reading its path from that.

The *state* is one byte a cell: its arms (none pointing off the grid), above them the way by which
it was first entered, and above that the two flags.
"""

from ..grid import Grid
from ..support.memory import Bytemap, Ints, zeros
from ..tiling import ABOVE_ARMS, LAST_WAY, Tiling

SEEN = 64
EXIT = 128


def prepare(grid: Grid) -> bytearray:
    """Return the state before any search."""
    state = grid.tiling.trimmed(grid.arms)
    for cell in grid.exits:
        state[cell] |= EXIT
    return state


def trace_back(state: Bytemap, tiling: Tiling, entrance: int, cell: int) -> bytearray:
    """Return the ways by which a search first came from the entrance to a cell."""
    ways, count = zeros(len(state)), 0
    while cell != entrance:
        ways[count] = (state[cell] >> ABOVE_ARMS) & LAST_WAY
        cell -= tiling.step[ways[count]]
        count += 1
    path = bytearray(ways[:count])
    path.reverse()
    return path


def retrace(ways: Bytemap, tiling: Tiling, cell: int, cells: Ints) -> None:
    """Fill `cells` with where a walk stands, before its first step and after each."""
    cells[0] = cell
    for count in range(len(ways)):
        cell += tiling.step[ways[count] & LAST_WAY]
        cells[count + 1] = cell


def stamp(layer: Bytemap, cells: Ints, keep: int, bits: int) -> None:
    """Clear all but the `keep` bits of some cells, and set `bits`."""
    for at in range(len(cells)):
        layer[cells[at]] = layer[cells[at]] & keep | bits
