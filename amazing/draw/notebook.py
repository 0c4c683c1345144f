"""The picture that a notebook shows for a maze or a solution."""

from collections.abc import Callable
from functools import partial

from ..model import Model
from ..solve.solution import Solution
from .look import Look
from .view import Highlights

LONGEST_SIDE = 150
_PIXELS, _LARGEST_CELL = 600, 24


def picture(model: Model, solution: Solution | None = None) -> str | None:
    """Return SVG, or None for a maze so large that it would only clog the notebook."""
    if not _fits(model):
        return None
    from .picture import picture_of, svg
    from .replay import solving

    highlights = Highlights() if solution is None else solving(model, solution).answer
    side = round(max(model.tiling.size()))
    look = Look(cell_size=min(_LARGEST_CELL, _PIXELS // side))
    return "".join(svg.element(picture_of(model, highlights, look)))


def illustrator(model: Model) -> Callable[[Solution], str | None] | None:
    """Return what draws solutions on the maze as it is now, whatever becomes of it later."""
    return partial(picture, model.copy()) if _fits(model) else None


def _fits(model: Model) -> bool:
    return max(model.tiling.size()) <= LONGEST_SIDE
