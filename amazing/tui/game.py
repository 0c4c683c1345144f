"""The rules of maze-play, apart from any screen."""

import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Container
from enum import Enum, auto
from itertools import pairwise

from ..maze import Maze
from ..model.cell import Cell, Under
from ..model.glyphs import CROSSINGS
from ..model.tiling import square_only
from ..solve.solution import Solution

ARROWS = {"N": "↑", "E": "→", "S": "↓", "W": "←"}
_HINTED_STEPS = 6


class Sight(Enum):
    """What there is to see at a place. The last three come when the game is over."""

    PLAYER = auto()
    PLAYER_BELOW = auto()
    ENTRANCE = auto()
    EXIT = auto()
    TRAIL = auto()
    HINT = auto()
    FOUND = auto()
    MISSED = auto()
    DETOUR = auto()


class Game:
    def __init__(self, maze: Maze, shows_trail: bool = True) -> None:
        square_only(maze.grid, "the game")
        self.maze = maze
        self.best = maze.shortest_path()
        self.trail = [maze.entrance]
        self.gave_up = False
        self.hint: dict[Cell, str] = {}  # The next few cells, each with the way on from it.
        self.open_exits = _open_exits(maze)
        self._shows_trail = shows_trail
        self._visits = Counter(self.trail)
        self._passes: Counter[frozenset[Cell]] = Counter()  # Through each link.
        self._exits = set(maze.exits)
        self._turns: list[int] = []  # The trail's length before each key, for undo.
        self._started: float | None = None
        self._stopped: float | None = None
        self._answer: Container[Cell] = ()  # The shortest path, once the game is over.

    @property
    def player(self) -> Cell:
        return self.trail[-1]

    @property
    def at_bridge(self) -> str | None:
        """Whether the player is "on" or "under" a bridge, if either."""
        if self.maze[self.player] not in CROSSINGS:
            return None
        return "under" if isinstance(self.player, Under) else "on"

    @property
    def moves(self) -> int:
        return len(self.trail) - 1

    @property
    def won(self) -> bool:
        return self.player in self._exits

    @property
    def over(self) -> bool:
        return self.won or self.gave_up

    @property
    def seconds(self) -> float:
        """The time from the first move."""
        return (self._stopped or time.monotonic()) - self._started if self._started else 0

    def move(self, direction: str, run: bool = False) -> bool:
        """Take a step, or run on round bends to the next junction. Say whether it was open."""
        origin, cell = self.player, self.maze.step(self.player, direction)
        if cell is None or self.over:
            return False
        self._started = self._started or time.monotonic()
        self._turns.append(len(self.trail))
        while True:
            behind = self.player
            self.trail.append(cell)
            self._visits[cell] += 1
            self._passes[frozenset((behind, cell))] += 1
            around = (self.maze.step(cell, way) for way in self.maze.directions(cell))
            onward = [other for other in around if other and other != behind]
            if not run or self.won or len(onward) != 1 or cell == origin:
                break
            cell = onward[0]
        if self.won:
            self._stop()
        return True

    def undo(self) -> None:
        if self._turns and not self.over:
            length = self._turns.pop()
            self._visits.subtract(self.trail[length:])
            self._passes.subtract(map(frozenset, pairwise(self.trail[length - 1 :])))
            del self.trail[length:]

    def give_up(self) -> None:
        if not self.over:
            self.gave_up = True
            self._stop()

    def _stop(self) -> None:
        self._stopped = time.monotonic()
        self._answer = shortest_path_like(self.trail, self.maze, self.best)

    def ask_the_way(self) -> int | None:
        """Set the hint, and return how many moves away the exit is."""
        way_out = self.maze.shortest_path(self.player)
        self.hint = dict(zip(way_out.path[: _HINTED_STEPS + 1], way_out.directions, strict=False))
        return way_out.length

    def mark(self, cell: Cell) -> Sight | None:
        """Return what is seen from above: a bridge hides all that is under it but the player."""
        if cell == self.player[:]:
            return Sight.PLAYER if cell == self.player else Sight.PLAYER_BELOW
        if cell == self.trail[0]:
            return Sight.ENTRANCE
        if cell in self._exits:
            return Sight.EXIT
        on_path = cell in self._answer
        return self._mark(self._visits.get(cell, 0) > 0, cell in self.hint, on_path)

    def mark_between(self, one: Cell, other: Cell) -> Sight | None:
        """Return the mark on the link between two cells."""
        # Two linked cells of a shortest path always follow one another on it.
        on_path = one in self._answer and other in self._answer
        hinted = self._leads(one, other) or self._leads(other, one)
        return self._mark(self._passes.get(frozenset((one, other)), 0) > 0, hinted, on_path)

    def _leads(self, cell: Cell, other: Cell) -> bool:
        return cell in self.hint and self.maze.step(cell, self.hint[cell]) == other

    def _mark(self, walked: bool, hinted: bool, on_path: bool) -> Sight | None:
        if on_path:
            return Sight.FOUND if walked else Sight.MISSED
        if self.over:
            return Sight.DETOUR if walked else None
        if hinted:
            return Sight.HINT
        return Sight.TRAIL if walked and self._shows_trail else None


def _open_exits(maze: Maze) -> tuple[Cell, ...]:
    """Return the exits that can be reached, or all of them if none can."""
    if len(maze.exits) == 1:
        return maze.exits
    return tuple(filter(maze.coverage().__contains__, maze.exits)) or maze.exits


def shortest_path_like(trail: list[Cell], maze: Maze, best: Solution) -> set[Cell]:
    """Return the cells of a path as short as `best`, which keeps to a trail for as long as it can.

    With loops, a player may take another way that is no longer, and that is not a detour.
    """
    if not best:
        return set()
    route = _without_loops(trail)

    def has_strayed(steps: int) -> bool:
        return steps + (maze.shortest_path(route[steps]).length or 0) != best.length

    kept = bisect_left(range(len(route)), True, lo=1, key=has_strayed) - 1
    return {*route[:kept], *maze.shortest_path(route[kept]).path}


def _without_loops(trail: list[Cell]) -> list[Cell]:
    route: dict[Cell, None] = {}
    for cell in trail:
        while cell in route:
            route.popitem()
        route[cell] = None
    return list(route)
