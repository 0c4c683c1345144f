"""A maze being edited, with undo and redo, apart from any screen."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from ..maze import Maze
from ..model.cell import Cell
from ..model.glyphs import CROSSINGS
from ..model.tiling import square_only

# Each change keeps a copy of the maze, so a huge one has fewer to undo.
_CELLS_KEPT, _FEWEST_KEPT = 300_000_000, 10

History = deque[tuple[Maze, Cell]]  # Each with its cursor.


class Draft:
    def __init__(self, maze: Maze) -> None:
        square_only(maze.grid, "the editor")
        self.maze, self.saved, self.cursor = maze, maze.copy(), maze.entrance
        self.solution = maze.shortest_path()
        self._done = History(maxlen=max(_FEWEST_KEPT, _CELLS_KEPT // (maze.rows * maze.cols)))
        self._undone = History()

    @property
    def unsaved(self) -> bool:
        return self.maze != self.saved

    @contextmanager
    def _changing(self) -> Iterator[None]:
        before, cursor = self.maze.copy(), self.cursor
        yield
        # An end's mark hides its arms, so equal mazes may differ there.
        if self.maze != before or self.maze.arms(cursor) != before.arms(cursor):
            self._done.append((before, cursor))
            self._undone.clear()
            self.solution = self.maze.shortest_path()

    def move(self, direction: str) -> None:
        self.cursor = self.maze.neighbour(self.cursor, direction) or self.cursor

    def draw(self, direction: str) -> None:
        """Move, leaving a passage behind."""
        if other := self.maze.neighbour(self.cursor, direction):
            with self._changing():
                self.maze.link(self.cursor, direction)
                self.cursor = other

    def set_glyph(self, glyph: str) -> None:
        with self._changing():
            self.maze[self.cursor] = glyph

    def toggle_arm(self, direction: str) -> None:
        has_it = self.maze[self.cursor] in CROSSINGS or direction in self.maze.arms(self.cursor)
        with self._changing():
            self.maze.set_arm(self.cursor, direction, not has_it)

    def place_entrance(self) -> None:
        with self._changing():
            self.maze.move_ends(start=self.cursor)

    def place_exit(self) -> None:
        with self._changing():
            self.maze.move_ends(exit=self.cursor)

    def toggle_exit(self) -> None:
        """Add one more exit, or remove one."""
        with self._changing():
            self.maze.exits = set(self.maze.exits) ^ {self.cursor}

    def undo(self) -> None:
        self._restore(self._done, self._undone)

    def redo(self) -> None:
        self._restore(self._undone, self._done)

    def _restore(self, source: History, other: History) -> None:
        if source:
            maze, self.cursor = source.pop()
            other.append((self.maze, self.cursor))
            self.maze, self.solution = maze, maze.shortest_path()
