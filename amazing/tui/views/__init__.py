"""The game's two ways to draw a maze: as its walls, or as the pipes of its glyphs."""

from ...maze import Maze
from .pipes import Pipes
from .view import View
from .walls import Walls

__all__ = ["Pipes", "View", "Walls", "usual_view"]


def usual_view(maze: Maze) -> type[View]:
    """Choose as pictures do: walls, unless they would hide decoys."""
    # Asking `Maze` about each cell would take seconds on a huge one.
    return Pipes if maze._model.has_decoys() else Walls
