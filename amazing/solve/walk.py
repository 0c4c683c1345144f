"""Checking somebody's answer: reading its steps, and taking them."""

import re
from functools import partial
from itertools import pairwise

from ..errors import OptionError, TooLargeError
from ..model import Model
from ..model.cell import Cell
from ..model.editing import beyond
from ..model.tiling import MAX_CELLS
from ..support.memory import Bytemap, zeros
from ..support.progress import TICK, report
from . import breadth_first
from .solution import Solution
from .state import SEEN

MAX_STEPS = MAX_CELLS
_SEPARATOR = r"""(?:[\s,;.>→'"`*()\[\]-]|(?ai:then|and|go|move|steps?))"""
# What a solver's line, "Answer:" or a numbered list puts round the steps.
_WRAPPING = re.compile(r"(?m)\A.*:|^ *[0-9]+[.)](?= )|\(with length \d+\)\s*\Z")
_COUNT = "(?P<count>[0-9]{1,18})"
_CELL = re.compile(r"([0-9]{1,9})\s*,\s*([0-9]{1,9})")
_NAMED_CELL = re.compile(r"\{[\s\"']*row[\s\"':]+(\d+),[\s\"']*col(?:umn)?[\s\"':]+(\d+)\s*\}")
_ARROWS = str.maketrans("↑↓←→", "NSWE")
_COMPASS = {"N": "NORTH UP U", "S": "SOUTH DOWN D", "W": "WEST LEFT L", "E": "EAST RIGHT R"}
_COMPASS |= {
    f"{a[0]}{b[0]}": f"{a}{b} {a}-{b}" for a in ("NORTH", "SOUTH") for b in ("EAST", "WEST")
}

Step = str | Cell  # A cell only where a list of them jumps.


def parse_steps(text: str, model: Model) -> list[Step]:
    """Read `SEES`, `s, 2e, s`, `DRRD`, `down right`, a list of cells or a solver's line."""
    text = _WRAPPING.sub(lambda found: " " * len(found[0]), _NAMED_CELL.sub(r"(\1,\2)", text))
    if _CELL.search(text) and re.fullmatch(f"{_SEPARATOR}*+", _CELL.sub("", text)):
        return _steps_through([(int(row), int(col)) for row, col in _CELL.findall(text)], model)
    if not any(map(str.isalpha, text)):  # Between letters, an arrow only parts them.
        text = text.translate(_ARROWS)
    directions = model.tiling.directions
    names = {word: way for way in directions for word in (way, *_COMPASS.get(way, "").split())}
    name = "(?P<name>(?ai:{}))".format("|".join(sorted(names, key=len, reverse=True)))
    steps, at = _counted_steps(text, f"{_COUNT}?{name}")
    if at < len(text):
        # `2 down` and `down 2` are taken where the text can be read in only one of those ways.
        looser = (f"(?:{_COUNT} *(?ai:steps? )?)?{name}", f"{name}(?: *{_COUNT})?")
        readings = [_counted_steps(text, step) for step in looser]
        if len(whole := [each for each, end in readings if end == len(text)]) != 1:
            words = (each for each in re.finditer("[a-z]{2,20}", text) if each.end() > at)
            word = next((f", in {each[0]!r}" for each in words if each.start() <= at), "")
            raise OptionError(
                f"the path has {text[at]!r} at character {at + 1}{word}: a step is one of "
                f"{', '.join(directions)}, perhaps after a count, as in 3{directions[0]}"
            )
        steps = whole[0]
    if sum(count for count, _ in steps) > MAX_STEPS:
        raise TooLargeError(f"the path is over the limit of {MAX_STEPS:,} steps")
    return [names[word] for count, word in steps for _ in range(count)]


def _counted_steps(text: str, step: str) -> tuple[list[tuple[int, str]], int]:
    """Return the count and name of each step that fits a pattern, and where they stop."""
    token, steps, at = re.compile(f"{_SEPARATOR}|{step}"), [], 0
    while found := token.match(text, at):
        steps += [(int(found["count"] or 1), found["name"].upper())] if found["name"] else []
        at = found.end()
    return steps, at


def _steps_through(cells: list[Cell], model: Model) -> list[Step]:
    """Turn cells into directions, up to the first jump. The entrance may be left out."""
    tiling, steps = model.tiling, list[Step]()
    entrance = tiling.cell(model.entrance)
    for cell, other in pairwise(cells if cells[0] == entrance else [entrance, *cells]):
        near = ((way, beyond(model, cell, way)) for way in tiling.directions)
        ways = (way for way, at in near if at is not None and tiling.cell(at)[:] == other)
        steps.append(next(ways, other))
        if steps[-1] == other:
            break
    return steps


class Walk(Solution):
    """Somebody's steps, as far as they could be taken. It is true when they end at an exit.

    Its path and length keep any detours, and its trail is there even when it fails.

    Attributes:
        end: The cell where it stopped.
        blocked: The number, from 1, of the step that met a wall, or None.
        shortest: The length of the maze's shortest path, or None.
        verdict: All that in one line.
    """

    def __init__(self, model: Model, steps: list[Step]) -> None:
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

    def _reason(self, steps: list[Step]) -> str:
        place = "{},{}".format(*self.end)
        if self.blocked:
            tiling, direction = self._tiling, steps[self.blocked - 1]
            if not isinstance(direction, str):
                return f"step {self.blocked} jumps from {place} to {direction[0]},{direction[1]}"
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


def _take(model: Model, notes: Bytemap, steps: list[Step]) -> tuple[int, bytearray]:
    """Follow links until a wall is met; return the last cell, and the ways taken."""
    tiling, links, cell, ways = model.tiling, model.links(), model.entrance, bytearray()
    notes[cell] = SEEN
    for direction in steps:
        way = tiling.way_named(cell, direction) if isinstance(direction, str) else None
        if way is None or not links[cell] >> way & 1:
            break
        cell = tiling.beside(cell, way)
        ways.append(way)
        notes[cell] = notes[cell] or SEEN | way
        if len(ways) & TICK == TICK:
            report("Walking", len(ways), len(steps))
    return cell, ways
