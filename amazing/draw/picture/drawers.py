"""Which module gives a maze its shapes."""

from typing import TYPE_CHECKING

from ...model import Model
from ..highlights import Highlights
from . import squares

if TYPE_CHECKING:
    from . import planes


def drawer_of(model: Model, highlights: Highlights) -> "squares.Shapes | planes.Shapes":
    if model.tiling.crossings:
        from . import ribbons

        return ribbons.Shapes(model, highlights)
    if not model.tiling.is_square:
        from . import planes

        return planes.Shapes(model, highlights)
    return squares.Shapes(model, highlights)
