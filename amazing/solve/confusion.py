"""How confusing a maze is to someone with a pencil. It is a model, not checked against people.

That solver sees dead ends a few steps ahead, leans towards the goal, and starts from the easier
end. Having entered a trap it finds out only by trying all of it, so what it can expect to waste
is each trap's size times the chance that it turns in there.
"""

from bisect import bisect_right

from ..model import Model
from . import breadth_first
from .cells import indices_of
from .measures import Confusion
from .traps import survey

# The least scores that earn two, three, four and five stars.
STAR_STEPS = (45, 100, 155, 210)
# A score is the cells wasted, and a little for the path: length alone earns no second star.
STEPS_TO_A_POINT = 10
MOST_FOR_LENGTH = 40


def confusion(model: Model) -> Confusion | None:
    """Rate a maze, if it has a path."""
    if not (path := indices_of(breadth_first.solve(model).path, model.tiling)):
        return None
    traps, wasted = survey(model.links(), model.tiling, path)
    score = wasted + min((len(path) - 1) // STEPS_TO_A_POINT, MOST_FOR_LENGTH)
    return Confusion(traps, wasted, 1 + bisect_right(STAR_STEPS, score))
