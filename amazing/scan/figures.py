"""Finding what may be a maze among headings, frames, arrows and the table."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from .arrays import (
    Mask,
    Numbers,
    Pixels,
    Points,
    as_bytes,
    corners_of,
    hull_of,
    pieces_of,
    regions_of,
    square,
)
from .chart import NoMaze
from .ink import inked

_SMALLEST_SIDE = 12
_MOST_PIECES = 300
_MOST_FIGURES = 4
# As shares of the best piece's winding: what is worth a look, and what is sure to be wall.
_RIVAL, _PARTNER = 0.1, 0.02
_WITHIN = 0.1  # The share of a piece that must lie in a figure's hull for it to belong.
_FRAME = 0.08  # What keeps within this share of a piece's side from its hull counts for little.
# In spacings: the least length of a wall, that of a large piece, and the step across a corridor.
_LONG, _LARGE, _REACH = 0.7, 3, 1.6


class Figure(NamedTuple):
    """The ink of what may be one maze, and the usual step from one of its walls to the next.

    `labels` numbers every piece of ink in the picture, and `boxes` has a row for each.
    """

    walls: Mask
    spacing: float
    labels: Numbers
    boxes: Numbers

    @property
    def middle(self) -> Points:
        x, y, across, down = cv2.boundingRect(self.walls)
        return np.array([x + across / 2, y + down / 2])

    def distance_to(self, place: Points) -> float:
        """Return how many spacings a place is outside the figure's hull; below 0 inside."""
        return -cv2.pointPolygonTest(corners_of(self.walls), place.tolist(), True) / self.spacing


class Pieces:
    """The connected pieces of ink, scored by how far their rims wind inside their hulls."""

    def __init__(self, strength: Pixels, paper: Pixels, level: float = 0) -> None:
        self._labels, self._stats = pieces_of(inked(strength, level=level))
        self._sides = self._stats[:, 2:4].max(axis=1)
        self._sides[0] = 0
        self._windings = np.zeros(len(self._sides))
        contrast = cv2.multiply(strength, paper, scale=1 / 255)
        for label in np.argsort(-self._sides)[:_MOST_PIECES]:
            if self._sides[label] >= _SMALLEST_SIDE:
                self._score(label, contrast)
        if self._windings.max() <= 0:
            raise NoMaze

    def _cut_out(self, label: int) -> tuple[Mask, tuple[slice, slice]]:
        x, y, width, height, _ = self._stats[label]
        box = np.s_[y : y + height, x : x + width]
        return as_bytes(self._labels[box] == label), box

    def _score(self, label: int, contrast: Pixels) -> None:
        piece, box = self._cut_out(label)
        inner = cv2.fillConvexPoly(np.zeros_like(piece), corners := corners_of(piece), 1)
        cv2.polylines(inner, [corners], True, 0, 1 + int(2 * _FRAME * min(piece.shape)))
        rim = piece > cv2.erode(piece, square(3), borderValue=0)
        length = min(int(rim.sum()), 3 * cv2.countNonZero(inner * rim))
        # Wood grain and the lines of squared paper wind too, but are faint.
        self._windings[label] = length * cv2.mean(contrast[box], piece)[0] ** 2

    def spacing(self) -> float:
        return _spacing_of(self._cut_out(int(self._windings.argmax()))[0])

    def typical(self) -> Mask:
        """Return the best piece; or its figure, if that is mostly islands round a long answer."""
        best, walls = as_bytes(self._labels == self._windings.argmax()), next(self.figures()).walls
        return best if 4 * cv2.countNonZero(best) > cv2.countNonZero(walls) else walls

    def figures(self) -> Iterator[Figure]:
        """Yield the figures, the most winding first."""
        left = self._windings.copy()
        for _ in range(_MOST_FIGURES):
            seed = int(left.argmax())
            if left[seed] <= _RIVAL * self._windings.max():
                return
            spacing = _spacing_of(self._cut_out(seed)[0])
            core = self._core(seed, spacing)
            left[core] = 0
            yield Figure(as_bytes(core)[self._labels], spacing, self._labels, self._stats)

    def _core(self, seed: int, spacing: float) -> Mask:
        """Flag the pieces that are walls of the same maze as `seed`."""
        core, sides = np.arange(len(self._sides)) == seed, self._sides
        if sides[seed] < _LARGE * spacing:  # The walls of a tiny maze hardly wind.
            return self._near(core, sides >= sides[seed] / 2, spacing)
        is_large = sides >= min(_LARGE * spacing, self._stats[seed, 2:4].min() / 2)
        # A piece that does not wind may be an outer wall, unless it is a frame or a straight rule.
        sizes = self._stats[:, 2:4]
        bends = (sizes > _LONG * spacing).all(axis=1) & (sizes <= sizes[seed] + spacing).any(axis=1)
        walls = is_large & (bends | (self._windings >= _PARTNER * self._windings[seed]))
        while True:
            core = self._near(core, walls, spacing)
            # Islands lie within its hull. Stretches of outer wall hardly wind, but keep close.
            within = self._labels[hull_of(core[self._labels]) & (self._labels > 0)]
            is_island = np.bincount(within, minlength=len(core)) > _WITHIN * self._stats[:, 4]
            more = is_island & (sides >= _LONG * spacing) | is_large & self._is_level(core, spacing)
            if not (more & ~core).any():
                return core
            core |= more

    def _is_level(self, chosen: Mask, spacing: float) -> Mask:
        """Flag the pieces that keep to the box of those chosen, or are one whole side beyond it."""
        low, high = self._stats[:, :2], self._stats[:, :2] + self._stats[:, 2:4]
        beyond = np.array([low[chosen].min(0) - low, high - high[chosen].max(0)]) / spacing
        is_side = (np.abs(beyond) < 1 / 2).all(axis=0) & (high - low < spacing)[:, ::-1]
        return np.asarray(beyond.max(axis=(0, 2)) < np.where(is_side.any(axis=1), _REACH, 1 / 2))

    def _near(self, chosen: Mask, among: Mask, spacing: float) -> Mask:
        """Flag the pieces that a chain of steps across corridors leads to."""
        ink = as_bytes(among | chosen)[self._labels]
        groups = regions_of(cv2.dilate(ink, square(_REACH * spacing)))
        group_of = np.zeros(len(among), np.int32)
        group_of[self._labels[ink > 0]] = groups[ink > 0]
        return np.isin(group_of, group_of[chosen])


def _spacing_of(piece: Mask) -> float:
    """Measure from where ink begins to where it next begins, along rows or columns."""
    spacings = []
    for lines in (piece, piece.T):
        lines = lines[:: 1 + len(lines) // 200]
        line, start = np.nonzero(np.diff(lines.view(np.int8), axis=1, prepend=0) > 0)
        steps = np.diff(start)[np.diff(line) == 0]
        if steps.size:
            spacings.append(float(np.percentile(steps, 30)))
    return max(spacings, default=float(min(piece.shape)))
