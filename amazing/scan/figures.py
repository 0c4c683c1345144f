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
    points_of,
    square,
)
from .chart import NoMaze
from .ink import inked

_SMALLEST_SIDE = 12
_MOST_PIECES = 300
_MOST_FIGURES = 4
# As shares of the best piece's winding: what is worth a look, and what is sure to be wall.
_RIVAL, _PARTNER = 0.1, 0.02
# A frame's two rims are each as long as its hull.
_LONG_RIM, _FRAME_RIMS = 0.8, 2.2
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
    """The connected pieces of ink, scored by how far their rims wind."""

    def __init__(self, strength: Pixels, paper: Pixels, level: float = 0) -> None:
        self._labels, self._stats = pieces_of(inked(strength, level=level))
        self._sides = self._stats[:, 2:4].max(axis=1)
        self._sides[0] = 0
        self._windings = np.zeros(len(self._sides))
        contrast = cv2.multiply(strength, paper, scale=1 / 255)
        for label in np.argsort(-self._sides)[:_MOST_PIECES]:
            if self._sides[label] >= _SMALLEST_SIDE:
                self._score(label, contrast)

    def _cut_out(self, label: int) -> tuple[Mask, tuple[slice, slice]]:
        x, y, width, height, _ = self._stats[label]
        box = np.s_[y : y + height, x : x + width]
        return as_bytes(self._labels[box] == label), box

    def _score(self, label: int, contrast: Pixels) -> None:
        piece, box = self._cut_out(label)
        rims, _ = cv2.findContours(piece, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        lengths = [cv2.arcLength(rim, True) for rim in rims]
        hull = cv2.arcLength(cv2.convexHull(np.concatenate(rims)), True)
        long_rims = sum(length > _LONG_RIM * hull for length in lengths)
        if long_rims != 2 or sum(lengths) > _FRAME_RIMS * hull:
            # Wood grain and the lines of squared paper wind too, but are faint.
            self._windings[label] = (sum(lengths) - hull) * cv2.mean(contrast[box], piece)[0] ** 2

    def best(self) -> Mask:
        if self._windings.max() <= 0:
            raise NoMaze
        return as_bytes(self._labels == self._windings.argmax())

    def figures(self) -> Iterator[Figure]:
        """Yield the figures, the most winding first."""
        left = self._windings.copy()
        if left.max() <= 0:
            raise NoMaze
        for _ in range(_MOST_FIGURES):
            seed = int(left.argmax())
            if left[seed] <= _RIVAL * self._windings.max():
                return
            spacing = spacing_of(self._cut_out(seed)[0])
            is_long = self._sides >= _LONG * spacing
            core = self._core(seed, is_long, spacing)
            left[core] = 0
            yield Figure(as_bytes(core)[self._labels], spacing, self._labels, self._stats)

    def _core(self, seed: int, is_long: Mask, spacing: float) -> Mask:
        """Flag the pieces that are surely walls of the same maze as `seed`."""
        if self._sides[seed] < _LARGE * spacing:
            # The walls of a tiny maze hardly wind.
            return self._near(seed, self._sides >= self._sides[seed] / 2, spacing)
        is_large = self._sides >= min(_LARGE * spacing, self._stats[seed, 2:4].min() / 2)
        walls = is_large & (self._windings >= _PARTNER * self._windings[seed])
        core = self._near(seed, walls, spacing)
        # A stretch of outer wall between two gaps hardly winds, but keeps close.
        walls |= is_large & (self._windings > 0) & self._around(core, spacing / 2)
        walls |= self._whole_sides(core, spacing)
        core = self._near(seed, walls, spacing)
        # The islands of a maze with loops are small, but lead on to its other large pieces.
        while (islands := is_long & ~walls & self._among(core)).any():
            walls |= islands
            core = self._near(seed, walls, spacing)
        return core

    def _among(self, chosen: Mask) -> Mask:
        """Flag the pieces that reach into the hull of those chosen."""
        flags = np.zeros_like(chosen)
        flags[self._labels[hull_of(chosen[self._labels]) & (self._labels > 0)]] = True
        return flags

    def _whole_sides(self, chosen: Mask, spacing: float) -> Mask:
        """Flag the straight pieces that begin and end level with those chosen."""
        low, high = self._stats[:, :2], self._stats[:, :2] + self._stats[:, 2:4]
        is_level = (
            np.abs(low - low[chosen].min(0)) + np.abs(high - high[chosen].max(0)) < spacing / 2
        )
        return np.asarray((is_level & (high - low < spacing)[:, ::-1]).any(axis=1))

    def _around(self, chosen: Mask, margin: float) -> Mask:
        """Flag the pieces that lie wholly within a margin round those chosen."""
        low, high = self._stats[:, :2], self._stats[:, :2] + self._stats[:, 2:4]
        within = (low >= low[chosen].min(0) - margin) & (high <= high[chosen].max(0) + margin)
        return np.asarray(within.all(axis=1))

    def _near(self, seed: int, among: Mask, spacing: float) -> Numbers:
        """Flag the pieces that a chain of steps across corridors leads to."""
        among[seed] = True
        step = max(1, int(spacing / 6))
        x, y = points_of(among[self._labels]).T
        coarse = np.zeros([side // step + 1 for side in self._labels.shape], np.uint8)
        coarse[y // step, x // step] = 1
        groups, _ = pieces_of(cv2.dilate(coarse, square(_REACH * spacing / step)))
        group_of = np.zeros(len(among), int)
        group_of[self._labels[y, x]] = groups[y // step, x // step]
        return np.asarray(group_of == group_of[seed])


def spacing_of(piece: Mask) -> float:
    """Measure from where ink begins to where it next begins, along rows or columns."""
    spacings = []
    for lines in (piece, piece.T):
        lines = lines[:: 1 + len(lines) // 200]
        line, start = np.nonzero(np.diff(lines.view(np.int8), axis=1, prepend=0) > 0)
        steps = np.diff(start)[np.diff(line) == 0]
        if steps.size:
            spacings.append(float(np.percentile(steps, 30)))
    return max(spacings, default=float(min(piece.shape)))
