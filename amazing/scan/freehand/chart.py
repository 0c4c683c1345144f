"""The cells of a maze that is solved by pixels."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import ArrayLike

from ..terms import Mask, Numbers, Points, as_bytes, nearest, points_of
from .thinning import thinned

# The corridors' width at which they are thinned; more would only take longer.
_THINNING_WIDTH = 16


class PixelChart:
    """A maze whose cells are the picture's pixels, and whose floor is its corridors' middles."""

    def __init__(self, floor: Mask, width: float, size: tuple[int, int], ends: Points) -> None:
        """`floor` and `width` may be at another scale than `size`, which `ends` are in."""
        self.width = width * size[0] / floor.shape[1]
        self._scale = min(1, _THINNING_WIDTH / self.width)
        small = [max(1, round(side * self._scale)) for side in size]
        # A wall, however thin, must stay one.
        self._room = cv2.resize(as_bytes(floor) * 255, small, interpolation=cv2.INTER_AREA) > 224
        kept, room = np.zeros_like(self._room), points_of(self._room)
        for end in ends:
            x, y = nearest(room, end * self._scale)
            kept[y, x] = True
        self.floor = _spread(thinned(self._room, kept) > 0, size)
        self.east, self.south = np.zeros((2, *self.floor.shape), bool)
        self.east[:, :-1] = self.floor[:, :-1] & self.floor[:, 1:]
        self.south[:-1] = self.floor[:-1] & self.floor[1:]

    def cell_at(self, place: ArrayLike) -> int | None:
        """Take the nearest pixel of floor that has no wall before it."""
        spot, floor = np.asarray(place), points_of(self.floor)
        distances = np.linalg.norm(floor - spot, axis=1)
        near = floor[distances.argsort()[: np.count_nonzero(distances <= 2 * self.width)]]
        if not near.size:
            return None
        x, y = min(near, key=lambda other: self._walls_between(spot, other))
        return int(y * self.floor.shape[1] + x)

    def _walls_between(self, place: Points, other: Points) -> int:
        line = np.linspace(place, other, 4 * _THINNING_WIDTH) * self._scale
        x, y = np.clip(line, 0, np.array(self._room.shape[::-1]) - 1).astype(int).T
        return int(np.count_nonzero(self._room[y, x][1:] < self._room[y, x][:-1]))

    def places(self, cells: Sequence[int]) -> Points:
        return np.column_stack(np.divmod(np.asarray(cells, int), self.floor.shape[1])[::-1])


def _spread(lines: Mask, size: tuple[int, int]) -> Mask:
    """Enlarge lines one pixel wide, keeping them so."""
    for length in size[::-1]:
        before, after = _between(len(lines), length)
        lines = (lines[before] & lines[after]).T
    return lines


def _between(count: int, length: int) -> tuple[Numbers, Numbers]:
    """For each of `length` pixels, return the two of `count` evenly spread ones either side."""
    at = ((np.arange(count) + 0.5) * length / count).astype(int)
    pixels = np.arange(length)
    before, after = np.searchsorted(at, pixels, "right") - 1, np.searchsorted(at, pixels)
    return np.maximum(before, 0), np.minimum(after, count - 1)
