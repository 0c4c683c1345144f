# cython: boundscheck=False
"""One hand on the wall: at each cell, the first open way of right, ahead, left and back."""

from collections.abc import Iterator

from ..grid import Grid
from ..support.memory import Bytemap, zeros
from ..support.progress import TICK, report
from ..tiling import ABOVE_ARMS, CLOCKWISE, DIRECTIONS, LAST_ARM, Tiling
from .solution import Solution
from .state import EXIT, SEEN, prepare

_TURNS = "ARBL"  # Ahead, right, back and left: by quarter turns clockwise.


def _turned(heading: int, turn: str) -> int:
    return CLOCKWISE[(CLOCKWISE.index(heading) + _TURNS.index(turn)) % 4]


_PREFERRED = {
    left: bytes([_turned(heading, turn) for heading in range(4) for turn in turns])
    for left, turns in ((False, "RALB"), (True, "LARB"))
}


class WallSolution(Solution):
    """The wall follower's result, which can also tell each of its choices."""

    def __init__(self, grid: Grid, left: bool = False) -> None:
        state, choices = prepare(grid), zeros(4 * len(grid.arms) + 2)
        choices[0] = _first_heading(grid)
        end, explored, count = _walk(
            state, grid.tiling, grid.entrance, _PREFERRED[bool(left)], choices
        )
        self._choices, walk = bytes(choices[:count]), bytearray(choices[1 : count - 1])
        super().__init__("wall", grid, state, end, explored, walk)

    def turns(self) -> Iterator[tuple[str, str, str]]:
        """Yield for each cell of the trail its heading, turn (R, A, L or B) and new heading."""
        for heading, onward in zip(self._choices, self._choices[1:], strict=False):
            turn = _TURNS[(CLOCKWISE.index(onward) - CLOCKWISE.index(heading)) % 4]
            yield DIRECTIONS[heading], turn, DIRECTIONS[onward]


def _first_heading(grid: Grid) -> int:
    """Head into the maze, as if coming from outside."""
    around = grid.tiling.neighbours(grid.entrance)
    for behind, ahead in ("NS", "SN", "WE", "EW"):
        if DIRECTIONS.index(behind) not in around:
            return DIRECTIONS.index(ahead)
    return DIRECTIONS.index("S")


def _walk(
    state: Bytemap, tiling: Tiling, entrance: int, preferred: bytes, choices: Bytemap
) -> tuple[int, int, int]:
    """Note each way after the first heading; return the last cell, the cells and the choices.

    A step has only one possible step before it, so the walk cannot fall into a loop that leaves
    out its first step: it has seen all it ever will when it is about to repeat that one.
    The last choice is the way that it would take next, unless the entrance has no link.
    """
    cell, explored, count, way = entrance, 1, 1, choices[0]
    state[cell] |= SEEN
    while True:
        heading = way
        for turn in range(4):
            way = preferred[4 * heading + turn]
            if state[cell] >> way & 1 and state[cell + tiling.step[way]] & (LAST_ARM >> way):
                break
        else:
            break
        choices[count], count = way, count + 1
        if state[cell] & EXIT or (cell == entrance and count > 2 and way == choices[1]):
            break
        cell += tiling.step[way]
        if not state[cell] & SEEN:
            state[cell] |= SEEN | (way << ABOVE_ARMS)
            explored += 1
            if explored & TICK == TICK:
                report("Following the wall", explored, len(state))
    return cell, explored, count
