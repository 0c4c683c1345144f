"""The labels in a maze's cells, each on a disc that no line crosses."""

from collections.abc import Iterable, Iterator
from math import dist, hypot

from ...model import Model
from ..lettering import width_of
from .geometry import UNIT, Label, Lines, scaled

_DISC, _LARGEST = 0.86, 0.85  # A disc as a share of its ring, and a font's size as one of the disc.
_CAPITALS = 0.73  # Their height, as a share of the font's size.
_WALL = 1.3


def _ring_size(model: Model) -> float:
    """Return the width of a ring that just fits between the walls of every labelled cell."""
    tiling = model.tiling
    sides = ((cell, way) for cell in model.labels for way in tiling.neighbours(cell))
    reaches = (dist(tiling.centre(cell), tiling.doorway(cell, way)) for cell, way in sides)
    return round(2 * UNIT * min(reaches, default=0.5) - _WALL, 2)


def label_size(model: Model) -> float:
    """Return the one size at which every label fits its disc."""
    widest = max(width_of(text, 1, None) for text in set(model.labels.values()))
    return round(_DISC * _ring_size(model) * min(_LARGEST, 1 / hypot(widest, _CAPITALS)), 2)


def discs_of(model: Model, path: Iterable[int]) -> Iterator[Lines]:
    """The answer goes round a label, as a ring."""
    ring, cells = _ring_size(model), model.labels.keys()
    for role, size, each in ("path", ring, cells & path), ("paper", round(_DISC * ring, 2), cells):
        yield from (Lines(role, size, [scaled(model.tiling.centre(at)) * 2]) for at in sorted(each))


def texts_of(model: Model) -> Iterator[Label]:
    size = label_size(model)
    for cell, text in sorted(model.labels.items()):
        x, y = scaled(model.tiling.centre(cell))
        yield Label(text, x, y + size * _CAPITALS / 2, size, 0.5)
