"""A maze as its glyphs, one to a cell."""

from ..board import PLAIN, Ink, Spot
from ..game import Mark
from .view import STYLES, View

_WEIGHTS = {Mark.DETOUR: "light", Mark.PLAYER_BELOW: "double"}
_SIGNS = {Mark.PLAYER: "@", Mark.ENTRANCE: "░", Mark.EXIT: "█"}


class Pipes(View):
    PITCH, RIM = (1, 1), 0
    AIM = "Follow the lines to █."
    LEGEND = "━ the shortest path (reversed where you missed it)   ─ your detours"

    def paint(self, spot: Spot) -> Ink:
        mark = self.game.mark(spot)
        if mark is None:
            return self.maze[spot], PLAIN
        weight = _WEIGHTS.get(mark, "heavy")
        return _SIGNS.get(mark) or self.maze.glyph(spot, weight), STYLES[mark]
