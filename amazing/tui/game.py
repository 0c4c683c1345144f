"""The rules of maze-play, apart from any screen."""

import time
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from ..maze import Maze
from ..model.cell import Cell, Under
from ..model.glyphs import CROSSINGS
from ..model.tiling import square_only

Place = Cell | frozenset[Cell]  # A cell, or the link between two.
# What there is to see at a place. The last three come when the game is over.
Sight = Literal["player", "below", "entrance", "exit", "trail", "hint", "found", "missed", "detour"]

ARROWS = {"N": "↑", "E": "→", "S": "↓", "W": "←"}
_HINTED_CELLS = 7


class Game:
    def __init__(self, maze: Maze, shows_trail: bool = True) -> None:
        square_only(maze.grid, "the game")
        self.maze, self.best, self._shows_trail = maze, maze.shortest_path(), shows_trail
        self.trail, self.over = [maze.entrance], False
        self.hint: dict[Place, str] = {}  # The next few places, each with the way on from it.
        self._exits = set(maze.exits)
        reached = maze.coverage() if len(maze.exits) > 1 else ()
        self.open_exits = [cell for cell in maze.exits if cell in reached] or maze.exits
        self._turns: list[int] = []  # The trail's length before each key, for undo.
        self._walked, self._answer = set[Place](), set[Place]()
        self._started = self._stopped = 0.0
        if self.won:
            self.stop()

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
        self.trail.append(cell)
        while run and not self.won and self.player != origin:
            around = (self.maze.step(self.player, way) for way in self.maze.directions(self.player))
            if len(onward := [each for each in around if each and each != self.trail[-2]]) != 1:
                break
            self.trail += onward
        self._walked |= _places(self.trail[self._turns[-1] - 1 :])
        if self.won:
            self.stop()
        return True

    def undo(self) -> None:
        if self._turns and not self.over:
            del self.trail[self._turns.pop() :]
            self._walked = _places(self.trail)

    def stop(self) -> None:
        """End the game, and show a shortest path that keeps to the trail for as long as it can.

        With loops, a player may take another way that is no longer, and that is not a detour.
        """
        self.over, self._stopped = True, self._stopped or time.monotonic()
        if not self.best:
            return
        route = _without_loops(self.trail)

        def has_strayed(steps: int) -> bool:
            return steps + (self.maze.shortest_path(route[steps]).length or 0) != self.best.length

        kept = bisect_left(range(len(route)), True, lo=1, key=has_strayed) - 1
        self._answer = _places([*route[:kept], *self.maze.shortest_path(route[kept]).path])

    def ask_the_way(self) -> int | None:
        """Set the hint, and return how many moves away the exit is."""
        way_out = self.maze.shortest_path(self.player)
        for pair, way in zip(
            pairwise(way_out.path), way_out.directions[:_HINTED_CELLS], strict=False
        ):
            self.hint[pair[0]] = self.hint[frozenset(pair)] = way
        return way_out.length

    def sight(self, place: Place) -> Sight | None:
        """Return what is seen from above: a bridge hides all that is under it but the player."""
        if place == self.player[:]:
            return "player" if place == self.player else "below"
        if place == self.trail[0]:
            return "entrance"
        if place in self._exits:
            return "exit"
        if place in self._answer:
            return "found" if place in self._walked else "missed"
        if place in self.hint:
            return "hint"
        if place in self._walked and self.over:
            return "detour"
        return "trail" if place in self._walked and self._shows_trail else None


def _places(cells: Sequence[Cell]) -> set[Place]:
    return {*cells, *map(frozenset, pairwise(cells))}


def _without_loops(trail: list[Cell]) -> list[Cell]:
    route: dict[Cell, None] = {}
    for cell in trail:
        while cell in route:
            route.popitem()
        route[cell] = None
    return list(route)
