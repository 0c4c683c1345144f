# cython: boundscheck=False
# The hottest loops. They follow only arms that stay on the grid, and interpreted tests check that.
"""The solvers' per-cell loops.

They work on a *state*: one byte a cell. The low four bits are its arms (none pointing off the
grid), the next two the way by which it was first entered, and the rest the flags below.
"""

from ..grid import Bytes, trimmed
from ..memory import Bytemap, Ints
from ..progress import TICK, report
from ..rng import Random

SEEN = 64
EXIT = 128


def prepare(arms: Bytes, cols: int, exits: tuple[int, ...] = ()) -> bytearray:
    """Return the state before any search."""
    state = trimmed(arms, cols)
    for cell in exits:
        state[cell] |= EXIT
    return state


def breadth_first(state: Bytemap, step: Ints, queue: Ints, tail: int) -> tuple[int, int]:
    """Search outward from the first `tail` cells of the queue until one is an exit.

    The queue needs one place more than there are cells.
    Return how many cells were explored, and how far out the last of them is.
    """
    for head in range(tail):
        state[queue[head]] |= SEEN
    head, depth, ring_end = 0, 0, tail
    while head < tail:
        if head == ring_end:
            depth, ring_end = depth + 1, tail
        cell = queue[head]
        head += 1
        here = state[cell]
        if here & EXIT:
            break
        for way in range(4):
            if here >> way & 1:
                other = cell + step[way]
                # Counted rather than tested, since a processor cannot guess a maze.
                is_new = state[other] & (SEEN | 8 >> way) == 8 >> way
                state[other] |= is_new * (SEEN | way << 4)
                queue[tail] = other
                tail += is_new
        if head & TICK == TICK:
            report("Searching", head, len(state))
    return head, depth


def depth_first(
    state: Bytemap, step: Ints, entrance: int, rng: Random | None, walk: bytearray
) -> tuple[int, int]:
    """Go on to an unseen cell, else back out, noting each way taken in `walk`.

    The ways in lead back to the entrance, so there is no stack.
    Return the cell where it ended and how many cells were explored.
    """
    cell, explored = entrance, 1
    state[cell] |= SEEN
    while not state[cell] & EXIT:
        options, first = 0, 0
        for way in range(3, -1, -1):
            if state[cell] >> way & 1 and state[cell + step[way]] & (SEEN | 8 >> way) == 8 >> way:
                options, first = options | 1 << way, way
        if options:
            way = first if rng is None else rng.pick(options)
            state[cell + step[way]] |= SEEN | way << 4
            explored += 1
            if explored & TICK == TICK:
                report("Searching", explored, len(state))
        elif cell == entrance:
            break
        else:
            way = 3 - (state[cell] >> 4 & 3)
        cell += step[way]
        walk.append(way)
    return cell, explored


def follow_wall(
    state: Bytemap, step: Ints, entrance: int, way: int, turns: bytes, walk: bytearray
) -> tuple[int, int]:
    """Take the first open way of the four that `turns` lists for each heading.

    A step has only one possible step before it, so the walk cannot fall into a loop that leaves
    out its first step: it has seen all it ever will when it is about to repeat that one.
    `walk` ends with the way that it would take next, unless the entrance has no link.
    Return the cell where it ended and how many cells were explored.
    """
    cell, explored, first = entrance, 1, -1
    state[cell] |= SEEN
    while True:
        heading = way
        for turn in range(4):
            way = turns[4 * heading + turn]
            if state[cell] >> way & 1 and state[cell + step[way]] & 8 >> way:
                break
        else:
            break
        walk.append(way)
        if state[cell] & EXIT or (cell == entrance and way == first):
            break
        if first < 0:
            first = way
        cell += step[way]
        if not state[cell] & SEEN:
            state[cell] |= SEEN | way << 4
            explored += 1
            if explored & TICK == TICK:
                report("Following the wall", explored, len(state))
    return cell, explored


def trace_back(state: Bytemap, step: Ints, entrance: int, cell: int) -> bytearray:
    """Return the ways by which a search first came from the entrance to a cell."""
    ways = bytearray()
    while cell != entrance:
        way = state[cell] >> 4 & 3
        ways.append(way)
        cell -= step[way]
    ways.reverse()
    return ways


def retrace(ways: Bytemap, step: Ints, cell: int, cells: Ints) -> None:
    """Fill `cells` with where a walk stands, before its first step and after each."""
    cells[0] = cell
    for count in range(len(ways)):
        cell += step[ways[count]]
        cells[count + 1] = cell


def stamp(layer: Bytemap, cells: Ints, keep: int, bits: int) -> None:
    """Clear all but the `keep` bits of some cells, and set `bits`."""
    for at in range(len(cells)):
        layer[cells[at]] = layer[cells[at]] & keep | bits


def count_pieces(state: Bytemap, step: Ints, queue: Ints) -> int:
    """Count the groups of cells that links join."""
    pieces = 0
    for cell in range(len(state)):
        if not state[cell] & SEEN:
            queue[0] = cell
            breadth_first(state, step, queue, 1)
            pieces += 1
    return pieces
