"""The labels in a maze's cells, each on a disc that no line crosses."""

from collections.abc import Iterable, Iterator
from math import hypot

from ...model import Model
from ..lettering import width_of
from .geometry import Label, Mark, scaled

_RING, _DISC, _LARGEST = 8.7, 7.5, 6.4  # Across. The ring just fits between a cell's walls.
_CAPITALS = 0.73  # Their height, as a share of the font's size.


def label_size(model: Model) -> float:
    """Return the one size at which every label fits its disc."""
    widest = max(width_of(text, 1, None) for text in set(model.labels.values()))
    return min(_LARGEST, round(_DISC / hypot(widest, _CAPITALS), 2))


def discs_of(model: Model, path: Iterable[int]) -> Iterator[Mark]:
    """The answer goes round a label, as a ring."""
    rings = sorted(model.labels.keys() & path)
    for role, size, cells in ("path", _RING, rings), ("paper", _DISC, sorted(model.labels)):
        yield from (Mark(role, size, [scaled(model.tiling.centre(cell)) * 2]) for cell in cells)


def texts_of(model: Model) -> Iterator[Label]:
    size = label_size(model)
    for cell, text in sorted(model.labels.items()):
        x, y = scaled(model.tiling.centre(cell))
        yield Label(text, x, y + size * _CAPITALS / 2, size, 0.5)
