"""What a search notes in each cell, and reading its path from that.

A cell's *note* is one byte: the way by which it was first entered, and above that two flags.
"""

from ..model import Model
from ..model.tiling import Tiling
from ..support.memory import Bytemap, Ints, zeros

WAY_IN = 7
SEEN = 8
EXIT = 16


def fresh_notes(model: Model) -> memoryview:
    """Return the notes before any search."""
    notes = zeros(len(model.arms))
    for cell in model.exits:
        notes[cell] = EXIT
    return notes


def trace_back(notes: Bytemap, tiling: Tiling, entrance: int, cell: int) -> bytearray:
    """Return the ways by which a search first came from the entrance to a cell."""
    ways, count, way_in = bytearray(256), 0, WAY_IN
    while cell != entrance:
        if count == len(ways):
            ways *= 2
        ways[count] = way = notes[cell] & way_in
        cell = tiling.beside(cell, tiling.last_way - way)
        count += 1
    del ways[count:]
    ways.reverse()
    return ways


def retrace(ways: bytearray, tiling: Tiling, cell: int, cells: Ints) -> None:
    """Fill `cells` with where a walk stands, before its first step and after each."""
    cells[0] = cell
    for count in range(len(ways)):
        cell = tiling.beside(cell, ways[count])
        cells[count + 1] = cell


def gather(table: list[str], cells: Ints) -> list[str]:
    """Return what a table of every cell holds for some of them."""
    return [table[cells[at]] for at in range(len(cells))]


def stamp(layer: Bytemap, cells: Ints, keep: int, bits: int) -> None:
    """Clear all but the `keep` bits of some cells, and set `bits`."""
    for at in range(len(cells)):
        layer[cells[at]] = layer[cells[at]] & keep | bits
