# cython: boundscheck=False
"""One hand on the wall: at each cell, the first open way after the one by which it came in."""

from collections.abc import Iterator

from ..model import Model
from ..model.tiling import EAST, NORTH, SOUTH, WEST, Tiling
from ..support.memory import Bytemap, zeros
from ..support.progress import TICK, report
from . import breadth_first
from .solution import Solution
from .state import EXIT, SEEN, fresh_notes


class WallSolution(Solution):
    """The wall follower's result, which can also tell each of its choices. `left` is its hand."""

    def __init__(self, model: Model, left: bool = False) -> None:
        tiling, notes = model.tiling, fresh_notes(model)
        choices = zeros(tiling.ways * len(notes) + 2)
        choices[0] = tiling.last_way - _first_way_back(model)
        turn = tiling.clockwise if left else tiling.anticlockwise
        end, explored, count = _walk(model.links(), notes, tiling, turn, model.entrance, choices)
        self._choices, walk = bytes(choices[:count]), bytearray(choices[1 : count - 1])
        super().__init__("wall", model, notes, end, explored, walk)
        self.left, self.lost = left, not self and bool(breadth_first.solve(model))

    def turns(self) -> Iterator[tuple[str, str, str]]:
        """Yield for each cell of the trail its heading, turn (R, A, L or B) and new heading."""
        tiling, cell, way = self._tiling, self._entrance, self._choices[0]
        heading = tiling.direction(cell, way) if tiling.is_square else "in"
        for onward in self._choices[1:]:
            around = tiling.ways_round(cell, tiling.last_way - way)
            past_ahead = 2 * around.index(onward) - len(around)
            turn = "B" if onward == around[0] else "LAR"[1 + (past_ahead > 0) - (past_ahead < 0)]
            direction = tiling.direction(cell, onward)
            yield heading, turn, direction
            cell, way, heading = tiling.beside(cell, onward), onward, direction


def _first_way_back(model: Model) -> int:
    """Return the side by which one would come into the entrance from outside."""
    tiling, inner = model.tiling, model.tiling.neighbours(model.entrance)
    sides = [NORTH, SOUTH, WEST, EAST] if tiling.is_square else tiling.ways_round(model.entrance)
    return next((way for way in sides if way not in inner), sides[0])


def _walk(
    links: Bytemap, notes: Bytemap, tiling: Tiling, turn: Bytemap, entrance: int, choices: Bytemap
) -> tuple[int, int, int]:
    """Note each way after the first heading; return the last cell, the cells and the choices.

    A step has only one possible step before it, so the walk cannot fall into a loop that leaves
    out its first step: it has seen all it ever will when it is about to repeat that one.
    The last choice is the way that it would take next, unless the entrance has no link.
    """
    cell, explored, count, way = entrance, 1, 1, choices[0]
    notes[cell] |= SEEN
    while links[cell]:
        way = turn[cell * tiling.stride + tiling.last_way - way]
        while not links[cell] >> way & 1:
            way = turn[cell * tiling.stride + way]
        choices[count], count = way, count + 1
        if notes[cell] & EXIT or (cell == entrance and count > 2 and way == choices[1]):
            break
        cell += tiling.step[cell * tiling.stride + way]
        if not notes[cell] & SEEN:
            notes[cell] |= SEEN | way
            explored += 1
            if explored & TICK == TICK:
                report("Following the wall", explored, len(links))
    return cell, explored, count
