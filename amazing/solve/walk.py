"""Checking somebody's answer: reading its steps, and taking them."""

import re
from functools import partial

from ..errors import OptionError, TooLargeError
from ..model import Model
from ..model.tiling import MAX_CELLS, Tiling
from ..support.memory import Bytemap, zeros
from ..support.progress import TICK, report
from . import breadth_first
from .solution import Solution
from .state import SEEN

MAX_STEPS = MAX_CELLS
_SEPARATOR = r"""[\s,;.>→'"()\[\]-]"""
_SOLVERS_LINE = re.compile(r"\s*Path: ([^(]*)\(with length \d+\)\s*")


def parse_steps(text: str, tiling: Tiling) -> list[str]:
    """Return the directions of `SEES`, `s, e, e, s`, `S 2E S`, or of a solver's line."""
    if line := _SOLVERS_LINE.fullmatch(text):
        text = line[1]
    name = "(?ai:{})".format("|".join(sorted(tiling.directions, key=len, reverse=True)))
    if rest := re.sub(rf"(?:{_SEPARATOR}|(?:[0-9]{{1,18}})?{name})*+", "", text, count=1):
        raise OptionError(
            f"the path has {rest[0]!r} at character {len(text) - len(rest) + 1}: a step is one of "
            f"{', '.join(tiling.directions)}, perhaps after a count, as in 3{tiling.directions[0]}"
        )
    steps = re.findall(f"([0-9]*)({name})", text.upper())
    if sum(int(count or 1) for count, _ in steps) > MAX_STEPS:
        raise TooLargeError(f"the path is over the limit of {MAX_STEPS:,} steps")
    return [direction for count, direction in steps for _ in range(int(count or 1))]


class Walk(Solution):
    """Somebody's steps, as far as they could be taken. It is true when they end at an exit.

    Its path and length keep any detours, and its trail is there even when it fails.

    Attributes:
        end: The cell where it stopped.
        blocked: The number, from 1, of the step that met a wall, or None.
        shortest: The length of the maze's shortest path, or None.
        verdict: All that in one line.
    """

    def __init__(self, model: Model, steps: list[str]) -> None:
        notes = zeros(model.tiling.count)
        end, ways = _take(model, notes, steps)
        super().__init__("walk", model, notes, end, len(notes) - bytes(notes).count(0), ways)
        self.end = model.tiling.cell(end)
        self.blocked = len(ways) + 1 if len(ways) < len(steps) else None
        self.shortest = breadth_first.solve(model).length
        if self.blocked:
            self.exit = None
        self._ways = ways if self else bytearray()
        self.verdict = f"{'Right' if self else 'Wrong'}: {self._reason(steps)}"

    def _reason(self, steps: list[str]) -> str:
        place = "{},{}".format(*self.end)
        if self.blocked:
            tiling, direction = self._tiling, steps[self.blocked - 1]
            if (way := tiling.way_named(cell := tiling.index(self.end), direction)) is None:
                sides = ", ".join(map(partial(tiling.direction, cell), tiling.ways_round(cell)))
                return f"step {self.blocked} goes {direction}, but the sides of {place} are {sides}"
            if tiling.along(cell, way) != cell:
                return f"step {self.blocked} turns {direction} at {place}, which is a crossing"
            return f"step {self.blocked} meets a wall, going {direction} from {place}"
        if not self:
            return f"the path stops short at {place}"
        if self.length == self.shortest:
            return f"the path is a shortest one, with length {self.length}"
        return f"the path reaches the exit in {self.length} steps where {self.shortest} will do"


def _take(model: Model, notes: Bytemap, steps: list[str]) -> tuple[int, bytearray]:
    """Follow links until a wall is met; return the last cell, and the ways taken."""
    tiling, links, cell, ways = model.tiling, model.links(), model.entrance, bytearray()
    notes[cell] = SEEN
    for direction in steps:
        way = tiling.way_named(cell, direction)
        if way is None or not links[cell] >> way & 1:
            break
        cell = tiling.beside(cell, way)
        ways.append(way)
        notes[cell] = notes[cell] or SEEN | way
        if len(ways) & TICK == TICK:
            report("Walking", len(ways), len(steps))
    return cell, ways
