"""Where a tiling's cells lie and which are linked, as a page's scripts are told it."""

from itertools import compress

from ...model import Model
from ...model.tiling import Tiling
from ...model.tilings.plane import Plane
from ..picture.geometry import UNIT


def centres_of(tiling: Tiling) -> list[float] | None:
    """Return x and y for each cell in turn, unless the cells are squares."""
    if not isinstance(tiling, Plane):
        return None
    return [round(at * UNIT, 1) for cell in range(tiling.count) for at in tiling.centre(cell)]


def bridges_of(tiling: Tiling) -> list[int]:
    """Return the cell above each lower passage. Those are the tiling's last cells."""
    return list(compress(range(tiling.count), tiling.crossings))


def links_of(model: Model) -> list[list[int]]:
    """Return for each cell how much later each later cell is that it has a link to."""
    tiling, ways = model.tiling, range(model.tiling.ways)
    return [
        [step for way in ways if arms >> way & 1 and (step := tiling.beside(cell, way) - cell) > 0]
        for cell, arms in enumerate(model.links())
    ]
