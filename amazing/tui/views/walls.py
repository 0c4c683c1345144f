"""A maze as its walls. A character is twice as tall as it is wide, so a cell takes 2 by 4."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from rich.style import Style

from ...model.cell import Cell, Under
from ...model.glyphs import HEAVY
from ...model.tiling import E, N, S, W
from ..board import BLANK, PLAIN, Ink, Spot
from ..game import ARROWS, Game, Mark
from .view import STYLES, View

_ENDS = {Mark.PLAYER: " @ ", Mark.ENTRANCE: "░░░", Mark.EXIT: "███"}
# Dots, since a line could be taken for a wall.
_DOTS = {Mark.TRAIL: "•", Mark.FOUND: "●", Mark.MISSED: "○", Mark.DETOUR: "·"}
# What is not part of the maze is hatched, or a hole in a shape would look like a room.
_SOLID = "╱", Style(color="grey50", dim=True)  # noqa: RUF001
# For each side that is drawn: its wall, its rail, and the crossing that has a rail there.
_SIDES = {"N": ("━", "═", "╪"), "W": ("┃", "║", "╫")}
_DECKS = {"╪": "↔", "╫": "↕"}
_BRIDGE = Style(color="orange1")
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
        if mark is Mark.PLAYER_BELOW:
            return "(@)"[at], STYLES[mark] + _UNREVERSED
        if at != 1:
            return BLANK
        if mark is None and (deck := _DECKS.get(self.maze[cell])):
            return deck, _BRIDGE
        return self._dot(mark, cell)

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
            return self._west_side(row, col)
        if across:
            return self._north_side(row, col)
        around = {
            E: self._north_side(row, col),
            W: self._north_side(row, col - 1),
            S: self._west_side(row, col),
            N: self._west_side(row - 1, col),
        }
        arms = sum(arm for arm, side in around.items() if side)
        return (HEAVY[arms], PLAIN) if arms else None

    def _north_side(self, row: int, col: int) -> Ink | None:
        return self._side((row, col), "N", (row - 1, col))

    def _west_side(self, row: int, col: int) -> Ink | None:
        return self._side((row, col), "W", (row, col - 1))

    def _side(self, cell: Cell, direction: str, beyond: Cell) -> Ink | None:
        """Return the wall on a cell's side, or the rail of a bridge that one passes under there."""
        wall, rail, bridge = _SIDES[direction]
        ways = self._openings(cell)
        if ways is None and self._openings(beyond) is None:
            return None
        if ways is None or direction not in ways:
            return wall, PLAIN
        return (rail, _BRIDGE) if bridge in (self.maze[cell], self.maze[beyond]) else None

    def _ways_out(self, cell: Cell) -> str | None:
        """Return a cell's open directions, above and below, or None outside the maze's shape."""
        maze = self.maze
        if cell not in maze or (glyph := maze[cell]) == " ":
            return None
        return maze.directions(cell) + (maze.directions(Under(*cell)) if glyph in _DECKS else "")


def _touching(spot: Spot) -> Iterator[Cell]:
    """Yield the cell that a character lies in, or those that it lies between."""
    line, column = spot
    return product({(line - 1) // 2, line // 2}, {(column - 1) // 4, column // 4})
