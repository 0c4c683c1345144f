"""A maze as its walls. A character is twice as tall as it is wide, so a cell takes 2 by 4."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from rich.style import Style

from ...glyphs import HEAVY
from ...tiling import Cell, E, N, S, W
from ..board import BLANK, PLAIN, Ink, Spot
from ..game import ARROWS, Game, Mark
from .view import STYLES, View

_ENDS = {Mark.PLAYER: " @ ", Mark.ENTRANCE: "░░░", Mark.EXIT: "███"}
# Dots, since a line could be taken for a wall.
_DOTS = {Mark.TRAIL: "•", Mark.FOUND: "●", Mark.MISSED: "○", Mark.DETOUR: "·"}
# What is not part of the maze is hatched, or a hole in a shape would look like a room.
_SOLID = "╱", Style(color="grey50", dim=True)  # noqa: RUF001
_UNREVERSED = Style(reverse=False, bold=True)
_REMEMBERED = 1 << 16  # More characters than any screen has.


class Walls(View):
    PITCH, RIM = (2, 4), 1
    AIM = "Find the way to █."
    LEGEND = "● the shortest path   ○ where you missed it   · your detours"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._masonry = lru_cache(_REMEMBERED)(self._wall_at)
        self._openings = lru_cache(_REMEMBERED)(self._ways_out)

    def paint(self, spot: Spot) -> Ink:
        if wall := self._masonry(spot):
            return wall
        (row, down), (col, across) = divmod(spot[0], 2), divmod(spot[1], 4)
        cell = row, col
        if down and across:
            return self._floor(cell, across - 1)
        if down:
            return self._doorway((row, col - 1), cell)
        return self._doorway((row - 1, col), cell) if across == 2 else BLANK

    def _floor(self, cell: Cell, at: int) -> Ink:
        """Return one of the three characters inside a cell."""
        mark = self.game.mark(cell)
        if mark in _ENDS:
            return _ENDS[mark][at], STYLES[mark]
        return self._dot(mark, cell) if at == 1 else BLANK

    def _doorway(self, one: Cell, other: Cell) -> Ink:
        return self._dot(self.game.mark_between(one, other), one, other)

    def _dot(self, mark: Mark | None, *cells: Cell) -> Ink:
        if mark is None:
            return BLANK
        if mark is Mark.HINT:
            way = next(way for cell, way in self.game.hint.items() if cell in cells)
            return ARROWS[way], STYLES[mark] + _UNREVERSED
        return _DOTS[mark], STYLES[mark] + _UNREVERSED

    def _wall_at(self, spot: Spot) -> Ink | None:
        (row, down), (col, across) = divmod(spot[0], 2), divmod(spot[1], 4)
        if all(self._openings(cell) is None for cell in _touching(spot)):
            return _SOLID
        if down and across:
            return None
        if down:
            arms = (N | S) * self._has_west_wall(row, col)
        elif across:
            arms = (E | W) * self._has_north_wall(row, col)
        else:
            arms = E * self._has_north_wall(row, col) | W * self._has_north_wall(row, col - 1)
            arms |= S * self._has_west_wall(row, col) | N * self._has_west_wall(row - 1, col)
        return (HEAVY[arms], PLAIN) if arms else None

    def _has_north_wall(self, row: int, col: int) -> bool:
        return self._is_walled((row, col), "N", (row - 1, col))

    def _has_west_wall(self, row: int, col: int) -> bool:
        return self._is_walled((row, col), "W", (row, col - 1))

    def _is_walled(self, cell: Cell, direction: str, beyond: Cell) -> bool:
        ways = self._openings(cell)
        return self._openings(beyond) is not None if ways is None else direction not in ways

    def _ways_out(self, cell: Cell) -> str | None:
        """Return a cell's open directions, or None outside the maze's shape."""
        maze = self.maze
        return maze.directions(cell) if cell in maze and maze[cell] != " " else None


def _touching(spot: Spot) -> Iterator[Cell]:
    """Yield the cell that a character lies in, or those that it lies between."""
    line, column = spot
    return product({(line - 1) // 2, line // 2}, {(column - 1) // 4, column // 4})
