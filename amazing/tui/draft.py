"""A maze being edited, with undo and redo, apart from any screen."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..maze import Maze
from ..model.cell import Cell
from ..model.glyphs import CROSSINGS, DOUBLE
from ..model.tiling import Tiling, square_only


class _Snapshot(NamedTuple):
    """The ends, and the glyphs of only those cells that a change touches."""

    glyphs: dict[Cell, str]
    entrance: Cell
    exits: tuple[Cell, ...]


class Draft:
    def __init__(self, maze: Maze) -> None:
        square_only(maze.grid, "the editor")
        self.maze = maze
        self.cursor = maze.entrance
        self._undone: list[_Snapshot] = []
        self._done: list[_Snapshot] = []
        self.mark_saved()
        self._solve()

    def mark_saved(self) -> None:
        self._saved = self.maze.copy()

    @property
    def unsaved(self) -> bool:
        return self.maze != self._saved

    def _solve(self) -> None:
        self.solution = self.maze.shortest_path()

    def _snapshot(self, cells: Iterable[Cell]) -> _Snapshot:
        glyphs = {cell: self._unmarked_glyph(cell) for cell in cells}
        return _Snapshot(glyphs, self.maze.entrance, self.maze.exits)

    def _unmarked_glyph(self, cell: Cell) -> str:
        """Return a cell's glyph, or for an end the one that its mark hides."""
        if self.maze[cell] in CROSSINGS:
            return self.maze[cell]
        return DOUBLE[sum(1 << Tiling.directions.index(way) for way in self.maze.arms(cell))]

    @contextmanager
    def _changing(self, *others: Cell) -> Iterator[None]:
        before = self._snapshot((self.cursor, *others))
        yield
        if self._snapshot(before.glyphs) != before:
            self._done.append(before)
            self._undone.clear()
            self._solve()

    def move(self, direction: str) -> None:
        self.cursor = self.maze.neighbour(self.cursor, direction) or self.cursor

    def draw(self, direction: str) -> None:
        """Move, leaving a passage behind."""
        if other := self.maze.neighbour(self.cursor, direction):
            with self._changing(other):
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

    def _restore(self, source: list[_Snapshot], other: list[_Snapshot]) -> None:
        if not source:
            return
        snapshot = source.pop()
        other.append(self._snapshot(snapshot.glyphs))
        for cell, glyph in snapshot.glyphs.items():
            self.maze[cell] = glyph
        self.maze.move_ends(start=snapshot.entrance)
        self.maze.exits = snapshot.exits
        self.cursor = next(iter(snapshot.glyphs))
        self._solve()
