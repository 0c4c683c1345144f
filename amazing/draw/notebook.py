"""The picture that a notebook shows for a maze or a solution."""

from collections.abc import Callable
from functools import partial

from ..model import Model
from ..solve.solution import Solution
from .look import Look
from .view import Highlights

_LONGEST_SIDE = 150  # Of cells. A larger maze would only clog the notebook.
_PIXELS = 600


def picture(model: Model, solution: Solution | None = None) -> str | None:
    """Return SVG, unless the maze is too large."""
    if (side := max(model.tiling.size())) > _LONGEST_SIDE:
        return None
    from .picture import LARGEST_CELL, picture_of, svg
    from .replay import racing

    highlights = Highlights()
    if solution is not None:
        replay = racing(model, solution)
        highlights = replay.answer if replay.filled else replay.answer._replace(blue=None)
    look = Look(cell_size=min(LARGEST_CELL, _PIXELS // round(side)))
    return "".join(svg.element(picture_of(model, highlights, look)))


def illustrator(model: Model) -> Callable[[Solution], str | None] | None:
    """Return what draws solutions on the maze as it is now, whatever becomes of it later."""
    return partial(picture, model.copy()) if max(model.tiling.size()) <= _LONGEST_SIDE else None
