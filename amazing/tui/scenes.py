"""The game's two ways to draw a maze: as its walls, or as the pipes of its glyphs."""

from functools import lru_cache
from itertools import product
from typing import ClassVar

from rich.cells import cell_len
from rich.style import Style

from ..maze import Maze
from ..model.cell import Cell, Under
from ..model.glyphs import HEAVY
from ..model.tiling import STEPS
from .board import BLANK, PLAIN, Ink, Spot
from .game import ARROWS, Game, Sight

# In each view, marks also differ in shape or by being reversed, so that none needs its colour.
STYLES = {
    Sight.PLAYER: Style(color="bright_yellow", bold=True, reverse=True),
    Sight.PLAYER_BELOW: Style(color="bright_yellow", bold=True, reverse=True),
    Sight.ENTRANCE: Style(color="bright_green"),
    Sight.EXIT: Style(color="bright_red"),
    Sight.TRAIL: Style(color="bright_green"),
    Sight.HINT: Style(color="orchid1", reverse=True),
    Sight.FOUND: Style(color="bright_green"),
    Sight.MISSED: Style(color="orchid1", reverse=True),
    Sight.DETOUR: Style(color="bright_cyan"),
}
_SIGN = Style(bold=True, reverse=True)  # Not red, or it would be taken for the exit itself.
_COMPASS = ("↖↑↗", "← →", "↙↓↘")
_WIDTH_FOR_A_WORD = 40


class Scene:
    """One game, drawn a character at a time.

    Attributes:
        PITCH: The lines and columns from one cell to the next.
        RIM: The lines and columns that the whole drawing takes beyond that.
        AIM: What the player is told at the start.
        LEGEND: What the marks mean once the game is over.
    """

    PITCH: ClassVar[Spot]
    RIM: ClassVar[int]
    AIM: ClassVar[str]
    LEGEND: ClassVar[str]

    def __init__(self, game: Game) -> None:
        self.game, self.maze = game, game.maze

    def paint(self, spot: Spot) -> Ink:
        raise NotImplementedError

    @classmethod
    def room(cls, lines: int, columns: int) -> tuple[int, int]:
        """Return the most rows and columns of cells that a board of this size shows whole."""
        return (lines - cls.RIM) // cls.PITCH[0], (columns - cls.RIM) // cls.PITCH[1]

    @property
    def extent(self) -> Spot:
        return self.maze.rows * self.PITCH[0] + self.RIM, self.maze.cols * self.PITCH[1] + self.RIM

    def centre(self, cell: Cell) -> Spot:
        down, across = self.PITCH
        return cell[0] * down + down // 2, cell[1] * across + across // 2

    def signpost(self, lines: range, columns: range) -> dict[Spot, Ink]:
        """If no exit is in sight, point to the nearest from the edge of what is."""
        exits, (row, col) = self.game.open_exits, self.game.player
        if any(line in lines and column in columns for line, column in map(self.centre, exits)):
            return {}
        nearest = min(exits, key=lambda cell: (cell[0] - row) ** 2 + (cell[1] - col) ** 2)
        line, column = self.centre(nearest)
        arrow = _COMPASS[_side(line, lines)][_side(column, columns)]
        text = arrow
        if len(columns) >= _WIDTH_FOR_A_WORD:
            text = f" {arrow} exit " if column < columns.start else f" exit {arrow} "
        line = max(lines.start, min(line, lines.stop - 1))
        first = max(columns.start, min(column - len(text) // 2, columns.stop - len(text)))
        sign = {(line, first + at): (each, _SIGN) for at, each in enumerate(text)}
        sign.pop(self.centre(self.game.player), None)
        return sign


def _side(place: int, shown: range) -> int:
    """Return 0 for before what is shown, 1 for within it, and 2 for after."""
    return (place >= shown.start) + (place >= shown.stop)


_WEIGHTS = {Sight.DETOUR: "light", Sight.PLAYER_BELOW: "double"}
_SIGNS = {Sight.PLAYER: "@", Sight.ENTRANCE: "░", Sight.EXIT: "█"}


class Pipes(Scene):
    """A maze as its glyphs, one to a cell."""

    PITCH, RIM = (1, 1), 0
    AIM = "Follow the lines to █."
    LEGEND = "━ the shortest path (reversed where you missed it)   ─ your detours"

    def paint(self, spot: Spot) -> Ink:
        mark = self.game.mark(spot)
        if mark is None:
            return self.maze[spot], PLAIN
        weight = _WEIGHTS.get(mark, "heavy")
        return _SIGNS.get(mark) or self.maze.glyph(spot, weight), STYLES[mark]


_ENDS = {Sight.PLAYER: " @ ", Sight.ENTRANCE: "░░░", Sight.EXIT: "███"}
# Dots, since a line could be taken for a wall.
_DOTS = {Sight.TRAIL: "•", Sight.FOUND: "●", Sight.MISSED: "○", Sight.DETOUR: "·"}
# What is not part of the maze is hatched, or a hole in a shape would look like a room.
_SOLID = "╱", Style(color="grey50", dim=True)  # noqa: RUF001
# For each side that is drawn: its wall, its rail, and the crossing that has a rail there.
_SIDES = {"N": ("━", "═", "╪"), "W": ("┃", "║", "╫")}
_DECKS = {"╪": "↔", "╫": "↕"}
_BRIDGE = Style(color="orange1")
_UNREVERSED = Style(reverse=False, bold=True)
_REMEMBERED = 1 << 16  # More characters than any screen has.


class Walls(Scene):
    """A character is twice as tall as it is wide, so a cell takes 2 by 4."""

    PITCH, RIM = (2, 4), 1
    AIM = "Find the way to █."
    LEGEND = "● the shortest path   ○ where you missed it   · your detours"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._masonry = lru_cache(_REMEMBERED)(self._wall_at)
        labels = game.maze.labels
        fit = all(len(text) == cell_len(text) <= 3 for text in labels.values())
        self._labels = {cell: text.center(3) for cell, text in labels.items() if fit}
        self._openings = lru_cache(_REMEMBERED)(self._ways_out)

    def paint(self, spot: Spot) -> Ink:
        if wall := self._masonry(spot):
            return wall
        cell, *beyond = _touching(spot)
        if not beyond:
            return self._floor(cell, spot[1] % 4 - 1)
        if len(beyond) == 1 and spot[1] % 2 == 0:  # The middle of a doorway.
            return self._dot(self.game.mark_between(cell, beyond[0]), cell, beyond[0])
        return BLANK

    def _floor(self, cell: Cell, at: int) -> Ink:
        """Return one of the three characters inside a cell."""
        mark = self.game.mark(cell)
        if mark in _ENDS:
            return _ENDS[mark][at], STYLES[mark]
        if mark is Sight.PLAYER_BELOW:
            return "(@)"[at], STYLES[mark] + _UNREVERSED
        if cell in self._labels:
            return self._labels[cell][at], STYLES[mark] if mark else PLAIN
        if at != 1:
            return BLANK
        if mark is None and (deck := _DECKS.get(self.maze[cell])):
            return deck, _BRIDGE
        return self._dot(mark, cell)

    def _dot(self, mark: Sight | None, *cells: Cell) -> Ink:
        if mark is None:
            return BLANK
        if mark is Sight.HINT:
            way = next(way for cell, way in self.game.hint.items() if cell in cells)
            return ARROWS[way], STYLES[mark] + _UNREVERSED
        return _DOTS[mark], STYLES[mark] + _UNREVERSED

    def _wall_at(self, spot: Spot) -> Ink | None:
        """Return a post, a wall, or the rail of a bridge that one passes under there."""
        (line, column), cells = spot, _touching(spot)
        if all(self._openings(cell) is None for cell in cells):
            return _SOLID
        if len(cells) == 1:
            return None
        if len(cells) == 4:
            around = {arm: self._masonry((line + y, column + x)) for arm, (x, y) in STEPS.items()}
            arms = sum(arm for arm, ink in around.items() if ink not in (None, _SOLID))
            return (HEAVY[arms], PLAIN) if arms else None
        wall, rail, bridge = _SIDES[side := "W" if line % 2 else "N"]
        if side not in (self._openings(cells[1]) or ""):
            return wall, PLAIN
        return (rail, _BRIDGE) if bridge in map(self.maze.glyph, cells) else None

    def _ways_out(self, cell: Cell) -> str | None:
        """Return a cell's open directions, above and below, or None outside the maze's shape."""
        maze = self.maze
        if cell not in maze or (glyph := maze[cell]) == " ":
            return None
        return maze.directions(cell) + (maze.directions(Under(*cell)) if glyph in _DECKS else "")


def _touching(spot: Spot) -> list[Cell]:
    """Return in reading order the cell that a character lies in, or those that it lies between."""
    line, column = spot
    return sorted(product({(line - 1) // 2, line // 2}, {(column - 1) // 4, column // 4}))


def usual_view(maze: Maze) -> type[Scene]:
    """Choose as pictures do: walls, unless they would hide decoys."""
    # Asking `Maze` about each cell would take seconds on a huge one.
    return Pipes if maze._model.has_decoys() else Walls
