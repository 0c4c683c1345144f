"""The rules of maze-play, apart from any screen."""

import time
from collections import Counter

from ..maze import Maze
from ..tiling import Cell, square_only


class Game:
    def __init__(self, maze: Maze) -> None:
        square_only(maze.grid, "the game")
        self.maze = maze
        self.best = maze.shortest_path()
        self.trail = [maze.entrance]
        self.visits = Counter(self.trail)
        self.gave_up = False
        self._exits = set(maze.exits)
        self._turns: list[int] = []  # The trail's length before each key, for undo.
        self._started: float | None = None
        self._stopped: float | None = None

    @property
    def player(self) -> Cell:
        return self.trail[-1]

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
            self.visits[cell] += 1
            around = (self.maze.step(cell, way) for way in self.maze.directions(cell))
            onward = [other for other in around if other and other != behind]
            if not run or self.won or len(onward) != 1 or cell == origin:
                break
            cell = onward[0]
        if self.won:
            self._stopped = time.monotonic()
        return True

    def undo(self) -> None:
        if self._turns and not self.over:
            length = self._turns.pop()
            self.visits.subtract(self.trail[length:])
            del self.trail[length:]

    def give_up(self) -> None:
        if not self.over:
            self.gave_up, self._stopped = True, time.monotonic()
