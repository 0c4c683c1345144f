"""Checking somebody's answer: reading its steps, and taking them."""

import re

from ..errors import OptionError, TooLargeError
from ..grid import Grid
from ..support.progress import TICK, report
from ..tiling import ABOVE_ARMS, DIRECTIONS, MAX_CELLS, Tiling
from . import breadth_first
from .solution import Solution
from .state import SEEN

MAX_STEPS = MAX_CELLS
_WAYS = {name: way for way, name in enumerate(DIRECTIONS)}
_NAME = "(?ai:{})".format("|".join(sorted(_WAYS, key=len, reverse=True)))
_SEPARATOR = r"""[\s,;.>→'"()\[\]-]"""
_STEPS = re.compile(rf"(?:{_SEPARATOR}|(?:[0-9]{{1,18}})?{_NAME})*+")
_COUNTED = re.compile(rf"([0-9]+)({_NAME})")
_SOLVERS_LINE = re.compile(r"\s*Path: ([^(]*)\(with length \d+\)\s*")


def parse_steps(text: str) -> bytearray:
    """Return the ways of a path such as `SEES`, `s, e, e, s` or `S 2E S`, or of a solver's line."""
    if line := _SOLVERS_LINE.fullmatch(text):
        text = line[1]
    if rest := _STEPS.sub("", text, count=1):
        raise OptionError(
            f"the path has {rest[0]!r} at character {len(text) - len(rest) + 1}: "
            f"a step is one of {', '.join(DIRECTIONS)}, perhaps after a count, as in 3E"
        )
    if len(text) + sum(int(found[1]) for found in _COUNTED.finditer(text)) > MAX_STEPS:
        raise TooLargeError(f"the path is over the limit of {MAX_STEPS:,} steps")
    spelt = _COUNTED.sub(lambda found: f"{found[2]} " * int(found[1]), text)
    return bytearray(map(_WAYS.__getitem__, re.findall(_NAME, spelt.upper())))


class Walk(Solution):
    """Somebody's steps, as far as they could be taken. It is true when they end at an exit.

    Its path and length keep any detours, and its trail is there even when it fails.

    Attributes:
        end: The cell where it stopped.
        blocked: The number, from 1, of the step that met a wall, or None.
        shortest: The length of the maze's shortest path, or None.
        verdict: All that in one line.
    """

    def __init__(self, grid: Grid, ways: bytearray) -> None:
        state = grid.links()
        end, taken, explored = _take(state, grid.tiling, grid.entrance, ways)
        super().__init__("walk", grid, state, end, explored, ways[:taken])
        self.end = grid.tiling.cell(end)
        self.blocked = taken + 1 if taken < len(ways) else None
        self.shortest = breadth_first.solve(grid).length
        if self.blocked:
            self.exit = None
        self._ways = ways if self else bytearray()
        self.directions = "".join([DIRECTIONS[way] for way in self._ways])
        self.verdict = f"{'Right' if self else 'Wrong'}: {self._reason(ways)}"

    def _reason(self, ways: bytearray) -> str:
        place = "{},{}".format(*self.end)
        if self.blocked:
            direction = DIRECTIONS[ways[self.blocked - 1]]
            return f"step {self.blocked} meets a wall, going {direction} from {place}"
        if not self:
            return f"the path stops short at {place}"
        if self.length == self.shortest:
            return f"the path is a shortest one, with length {self.length}"
        return f"the path reaches the exit in {self.length} steps where {self.shortest} will do"


def _take(state: bytearray, tiling: Tiling, cell: int, ways: bytearray) -> tuple[int, int, int]:
    """Follow links until a wall is met; return the last cell, the steps and the cells visited."""
    step, taken, explored = tiling.step, 0, 1
    state[cell] |= SEEN
    for way in ways:
        if not state[cell] >> way & 1:
            break
        cell += step[way]
        taken += 1
        if not state[cell] & SEEN:
            state[cell] |= SEEN | (way << ABOVE_ARMS)
            explored += 1
        if taken & TICK == TICK:
            report("Walking", taken, len(ways))
    return cell, taken, explored
