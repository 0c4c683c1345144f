"""A maze being edited, with undo and redo, and its drawing."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from rich.style import Style

from ..draw.terminal.drawing import cell_width, widened
from ..maze import Maze
from ..model.cell import Cell
from ..model.tiling import square_only
from .board import PLAIN, Canvas, Ink, Spot

# Each change keeps a copy of the maze, so a huge one has fewer to undo.
_CELLS_KEPT, _FEWEST_KEPT = 300_000_000, 10
_CURSOR, _BLANK = Style(color="bright_yellow", reverse=True), Style(dim=True)
_PATH, _COVERAGE = Style(color="bright_green"), Style(color="bright_red")

History = deque[tuple[Maze, Cell]]  # Each with its cursor.


class Draft(Canvas):
    """Each cell is `width` columns wide, which is more than 1 only for the sake of labels."""

    def __init__(self, maze: Maze) -> None:
        square_only(maze.grid, "the editor")
        self.maze, self.saved, self.cursor = maze, maze.copy(), maze.entrance
        self.solution, self._labels = maze.shortest_path(), maze.labels
        self.width = cell_width(self._labels.values())
        self.extent = maze.rows, maze.cols * self.width
        self._done = History(maxlen=max(_FEWEST_KEPT, _CELLS_KEPT // (maze.rows * maze.cols)))
        self._undone = History()

    @property
    def unsaved(self) -> bool:
        return self.maze != self.saved

    @contextmanager
    def changing(self) -> Iterator[Maze]:
        """Make one step of whatever is done to the maze meanwhile."""
        before, cursor = self.maze.copy(), self.cursor
        yield self.maze
        # An end's mark hides its arms, so equal mazes may differ there.
        if self.maze != before or self.maze.arms(cursor) != before.arms(cursor):
            self._done.append((before, cursor))
            self._undone.clear()
            self.solution = self.maze.shortest_path()

    def draw(self, direction: str) -> None:
        """Move, leaving a passage behind."""
        if other := self.maze.neighbour(self.cursor, direction):
            with self.changing() as maze:
                maze.link(self.cursor, direction)
                self.cursor = other

    def undo(self, redo: bool = False) -> None:
        source, other = (self._undone, self._done) if redo else (self._done, self._undone)
        if source:
            maze, self.cursor = source.pop()
            other.append((self.maze, self.cursor))
            self.maze, self.solution = maze, maze.shortest_path()

    def paint(self, spot: Spot) -> Ink:
        maze, solution, (col, at) = self.maze, self.solution, divmod(spot[1], self.width)
        lit = (cell := (spot[0], col)) in (solution.path if solution else solution.trail)
        glyph = "░" if cell == maze.entrance else maze.glyph(cell, "heavy" if lit else "double")
        style = PLAIN if not lit else _PATH if solution else _COVERAGE
        if cell == self.cursor:  # A reversed mark would vanish.
            glyph, style = {"░": "S", "█": "E"}.get(glyph, glyph), _CURSOR
        elif glyph == " ":
            glyph, style = "·", _BLANK
        return widened(glyph, self._labels.get(cell, ""), self.width)[at : at + 1], style
