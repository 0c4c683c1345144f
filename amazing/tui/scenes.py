"""The game's two ways to draw a maze: as its walls, or as the pipes of its glyphs."""

from itertools import product
from typing import ClassVar

from rich.cells import cell_len
from rich.style import Style

from ..draw.tilemap import posts_of
from ..maze import Maze, model_of
from ..model import Model
from ..model.glyphs import HEAVY
from ..model.tiling import E, N, S, W
from .board import BLANK, PLAIN, Canvas, Ink, Spot
from .game import ARROWS, Game, Place, Sight

_YOU, _GREEN = Style.parse("bold reverse bright_yellow"), Style.parse("bright_green")
_PINK = Style.parse("reverse orchid1")
# Each sight's style, its sign or weight among pipes, and its text among walls, where a line could
# be taken for a wall. They also differ in shape or by being reversed, so none needs its colour.
_SIGHTS: dict[Sight | None, tuple[Style, str, str]] = {
    "player": (_YOU, "@", " @ "),
    "below": (_YOU, "double", "(@)"),
    "entrance": (_GREEN, "░", "░░░"),
    "exit": (Style.parse("bright_red"), "█", "███"),
    "trail": (_GREEN, "heavy", "•"),
    "hint": (_PINK, "heavy", ""),
    "found": (_GREEN, "heavy", "●"),
    "missed": (_PINK, "heavy", "○"),
    "detour": (Style.parse("bright_cyan"), "light", "·"),
    None: (PLAIN, "double", " "),
}
_SIGN = Style(bold=True, reverse=True)  # Not red, or it would be taken for the exit itself.
_COMPASS = ("↖↑↗", "← →", "↙↓↘")
_WIDTH_FOR_A_WORD = 40


class Scene(Canvas):
    """One game's drawing."""

    PITCH: ClassVar[Spot]  # The lines and columns from one cell to the next.
    RIM: ClassVar[int]  # Those that the whole drawing takes beyond that.
    AIM: ClassVar[str]  # What the player is told at the start.
    LEGEND: ClassVar[str]  # What the marks mean once the game is over.

    def __init__(self, game: Game) -> None:
        self.game, self.maze, (down, across) = game, game.maze, self.PITCH
        self.extent = game.maze.rows * down + self.RIM, game.maze.cols * across + self.RIM

    @classmethod
    def room(cls, lines: int, columns: int) -> tuple[int, int]:
        """Return the most rows and columns of cells that a board of this size shows whole."""
        return (lines - cls.RIM) // cls.PITCH[0], (columns - cls.RIM) // cls.PITCH[1]

    def centre(self, cell: tuple[int, int]) -> Spot:
        down, across = self.PITCH
        return cell[0] * down + down // 2, cell[1] * across + across // 2

    def overlay(self, lines: range, columns: range) -> dict[Spot, Ink]:
        """If no exit is in sight, point to the nearest from the edge of what is."""
        exits, (row, col) = self.game.open_exits, self.game.player
        if any(line in lines and column in columns for line, column in map(self.centre, exits)):
            return {}
        nearest = min(exits, key=lambda cell: (cell[0] - row) ** 2 + (cell[1] - col) ** 2)
        line, column = self.centre(nearest)
        text = _COMPASS[_side(line, lines)][_side(column, columns)]
        if len(columns) >= _WIDTH_FOR_A_WORD:
            text = f" {text} exit " if column < columns.start else f" exit {text} "
        line = max(lines.start, min(line, lines.stop - 1))
        first = max(columns.start, min(column - len(text) // 2, columns.stop - len(text)))
        sign = {(line, first + at): (each, _SIGN) for at, each in enumerate(text)}
        sign.pop(self.centre(self.game.player), None)
        return sign


def _side(place: int, shown: range) -> int:
    """Return 0 for before what is shown, 1 for within it, and 2 for after."""
    return (place >= shown.start) + (place >= shown.stop)


class Pipes(Scene):
    """A maze as its glyphs, one to a cell."""

    PITCH, RIM = (1, 1), 0
    AIM = "Follow the lines to █."
    LEGEND = "━ the shortest path (reversed where you missed it)   ─ your detours"

    def paint(self, spot: Spot) -> Ink:
        style, look, _ = _SIGHTS[self.game.sight(spot)]
        return look if len(look) == 1 else self.maze.glyph(spot, look), style


# What is not part of the maze is hatched, or a hole in a shape would look like a room.
_SOLID = "╱", Style(color="grey50", dim=True)  # noqa: RUF001
# Along a line and down a column: a post's arm, the side of the cell beyond, its wall and rail.
_SIDES = (E, N, "━", "═"), (S, W, "┃", "║")
_DECKS = {"╪": "↔", "╫": "↕"}
_BRIDGE, _UNREVERSED = Style(color="orange1"), Style(reverse=False, bold=True)


class Walls(Scene):
    """A character is twice as tall as it is wide, so a cell takes 2 by 4."""

    PITCH, RIM = (2, 4), 1
    AIM = "Find the way to █."
    LEGEND = "● the shortest path   ○ where you missed it   · your detours"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        flat, labels = (model := model_of(game.maze)).flattened(), game.maze.labels
        above = Model(flat.tiling, model.arms[: flat.tiling.count])
        self._posts, self._links = posts_of(above, flat.occupied()).arms, flat.links()
        fit = all(len(text) == cell_len(text) <= 3 for text in labels.values())
        self._labels: dict[Place, str] = {at: text.center(3) for at, text in labels.items() if fit}

    def paint(self, spot: Spot) -> Ink:
        maze, (line, column) = self.maze, spot
        (row, down), (col, across) = divmod(line, 2), divmod(column, 4)
        post, (arm, side, wall, rail) = self._posts[row * (maze.cols + 1) + col], _SIDES[down]
        if post and not (down or across):
            return HEAVY[post], PLAIN
        if post & arm and not (down and across):  # One passes under a wall that has a link.
            is_rail = (row, col) in maze and self._links[row * maze.cols + col] & side
            return (rail, _BRIDGE) if is_rail else (wall, PLAIN)
        cells = frozenset(product({(line - 1) // 2, row}, {(column - 1) // 4, col}))
        if all(cell not in maze or maze[cell] == " " for cell in cells):
            return _SOLID
        if down and across:
            return self._floor((row, col), across - 1, _DECKS.get(maze[row, col]))
        return self._floor(cells, across - 1 if across else 1)

    def _floor(self, place: Place, at: int, deck: str | None = None) -> Ink:
        """Return one of the three characters in a cell or a doorway."""
        style, _, text = _SIGHTS[sight := self.game.sight(place)]
        if len(text) == 3:
            return text[at], style + _UNREVERSED if sight == "below" else style
        if place in self._labels:
            return self._labels[place][at], style
        if at == 1 and sight:
            return text or ARROWS[self.game.hint[place]], style + _UNREVERSED
        return (deck, _BRIDGE) if at == 1 and deck else BLANK


def usual_view(maze: Maze) -> type[Scene]:
    """Choose as pictures do: walls, unless they would hide decoys."""
    return Pipes if model_of(maze).has_decoys() else Walls
