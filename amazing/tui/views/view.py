"""What the views share: where a cell stands on the screen, and the sign that points to an exit."""

from typing import ClassVar

from rich.style import Style

from ...model.cell import Cell
from ..board import Ink, Spot
from ..game import Game, Mark

# In each view, marks also differ in shape or by being reversed, so that none needs its colour.
STYLES = {
    Mark.PLAYER: Style(color="bright_yellow", bold=True, reverse=True),
    Mark.PLAYER_BELOW: Style(color="bright_yellow", bold=True, reverse=True),
    Mark.ENTRANCE: Style(color="bright_green"),
    Mark.EXIT: Style(color="bright_red"),
    Mark.TRAIL: Style(color="bright_green"),
    Mark.HINT: Style(color="orchid1", reverse=True),
    Mark.FOUND: Style(color="bright_green"),
    Mark.MISSED: Style(color="orchid1", reverse=True),
    Mark.DETOUR: Style(color="bright_cyan"),
}
_SIGN = Style(bold=True, reverse=True)  # Not red, or it would be taken for the exit itself.
_COMPASS = ("↖↑↗", "← →", "↙↓↘")
_WIDTH_FOR_A_WORD = 40


class View:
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
