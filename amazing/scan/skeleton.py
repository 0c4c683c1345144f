"""Wearing corridors down to their middle lines, whose pixels are then the cells of a maze."""

from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np

from ..errors import FormatError
from ..model import Model
from ..model.tiling import Tiling
from .arrays import Mask, Points, clearance, nearest_in, points_of, value_at
from .chart import Chart, Layout, Point
from .ink import Ink

_GRIDLESS = "the picture has no square grid"
_THINNING_WIDTH = 20  # The corridors' width at which they are thinned; more would take longer.
_MOST_PIXELS = 30_000_000  # In a larger picture, a cell is more than a pixel.
# The eight neighbours, clockwise from north, as the bits of one byte.
_BITS = np.array([[128, 1, 2], [64, 0, 4], [32, 16, 8]], np.float32)
_SIDES = (0, 4, 2, 6)
_SHORTEST = 0.6  # As a share of the maze's side.
_MOST_ASTRAY = 0.65  # A path with more goes round the maze, or across one that was not seen.


class Ground(NamedTuple):
    """All that is no wall, all that is in the maze, and where a path should not stay for long."""

    floor: Mask
    outline: Mask
    astray: Mask


class PixelLayout(Layout):
    """Pixels as cells, of which those on the `lines` can be walked."""

    in_pixels = True

    def __init__(self, ink: Ink, lines: Mask, width: float, ground: Ground) -> None:
        self._floor, outline, self._astray = ground
        self._zoom, self._step = ink.zoom, ink.zoom * len(outline) / len(lines)
        self._outside, self._cells = clearance(outline) / width, np.flatnonzero(lines)
        self._places = (points_of(lines) + 0.5) * self._step - 0.5
        side = np.sqrt(outline.sum()) * ink.zoom / self._step
        super().__init__(Tiling(*lines.shape), (0, 0), width * ink.zoom, shortest=_SHORTEST * side)

    def _at(self, mask: Mask, places: Points) -> Mask:
        return value_at(mask, (places + 0.5) / self._zoom - 0.5)

    def middle(self, cell: int) -> Point:
        row, col = divmod(cell, self.tiling.cols)
        return (col + 0.5) * self._step - 0.5, (row + 0.5) * self._step - 0.5

    def nearest(self, place: Point) -> tuple[int, float]:
        """Take the nearest pixel of the lines that has no wall before it. With none, it is far."""
        distances = np.hypot(*(self._places - place).T)
        near = np.flatnonzero(distances <= distances.min() + self.width)
        near = near[distances[near].argsort()][:: 1 + len(near) // 200]
        steps = np.linspace(place, self._places[near], int(4 * self.width / self._zoom))
        walls = (np.diff(self._at(self._floor, steps).view("i1")) < 0).sum(axis=1)
        outside = float(self._at(self._outside, np.array(place)))
        return int(self._cells[near[walls.argmin()]]), outside or (np.inf if walls.all() else 0)

    def line(self, path: Iterable[int]) -> list[Point]:
        """Round off the stairs of steps that go only along rows and columns."""
        places, reach = np.array(super().line(path), np.float32), int(self.width / 2) | 1
        smooth = cv2.blur(places, (1, reach), borderType=cv2.BORDER_REPLICATE)
        return [(x, y) for x, y in [*smooth[:: 1 + reach // 4].tolist(), places[-1].tolist()]]

    def check_path(self, path: list[int]) -> None:
        astray = self._at(self._astray, np.reshape([*map(self.middle, path)], (-1, 2)))
        if len(path) > 4 * self.width and astray.mean() > _MOST_ASTRAY:
            raise FormatError(
                "the only path that was found goes round the outside: crop the picture"
            )


def chart_of(
    ink: Ink, floor: Mask, sure: Mask, ends: Points, width: float, ground: Ground
) -> Chart:
    """Make a maze of the middle lines of the `floor`. What is not `sure` of that is in doubt."""
    lines, sure = _middle_lines(floor, sure, ends, width, ink.zoom)
    tiling = (layout := PixelLayout(ink, sure, width, ground)).tiling
    chart = Chart(Model(tiling, tiling.room(cells := sure.tobytes()), cells), layout)
    chart.loose = tiling.room(lines.tobytes()) if (lines > sure).any() else None
    chart.flaw, chart.note = _GRIDLESS, f"{_GRIDLESS}, so the steps are pixels"
    return chart


def _middle_lines(floor: Mask, sure: Mask, ends: Points, width: float, zoom: float) -> Mask:
    """Thin the `floor` to lines that reach the `ends`, and keep to what is `sure` where they can.

    Return those lines, and the sure part of them, at the size that a viewer shows.
    """
    zoom = min(zoom, (_MOST_PIXELS / floor.size) ** 0.5)
    size, scale = np.round(np.multiply(floor.shape, zoom)), min(zoom, _THINNING_WIDTH / width, 1)
    floor, sure = (
        cv2.resize(each * np.uint8(255), None, None, scale, scale, cv2.INTER_AREA) > 160
        for each in (floor, sure)
    )
    kept = np.zeros_like(sure)
    kept[*nearest_in(sure, (ends + 0.5) * scale - 0.5).T[::-1]] = True
    thin = _thinned(_thinned(floor, sure), kept)
    return np.array([_spread(thin, size), _spread(thin & sure, size)])


def _spread(lines: Mask, size: Points) -> Mask:
    """Enlarge lines one pixel wide, keeping them so."""
    for length in size:
        # Each new pixel lies on one of the old, which are evenly spread, or between two.
        at = ((np.arange(len(lines)) + 0.5) * length / len(lines)).astype(int)
        before, after = (np.searchsorted(at, np.arange(length), side) for side in ("right", "left"))
        lines = (lines[np.maximum(before - 1, 0)] & lines[np.minimum(after, len(lines) - 1)]).T
    return np.ascontiguousarray(lines)


def _can_go(neighbours: int, side: int) -> bool:
    """Say whether a pixel is bare on one side, is no line's end, and joins nothing by itself."""
    has = [bool(neighbours >> bit % 8 & 1) for bit in range(10)]
    groups = sum(has[bit] and not (has[bit + 1] and has[bit + 2]) for bit in _SIDES)
    return not has[side] and groups == 1 and neighbours.bit_count() > 1


_STAYS = [np.array([not _can_go(each, side) for each in range(256)], np.uint8) for side in _SIDES]


def _thinned(floor: Mask, kept: Mask) -> Mask:
    """Peel each side in turn. Whatever steps north, east, south and west joined stays joined.

    OpenCV's own thinning is in another package, and joins pixels at their corners.
    """
    count = None
    while count != (count := np.count_nonzero(floor)):
        for stays in _STAYS:
            neighbours = cv2.filter2D(floor.view("u1"), -1, _BITS, borderType=cv2.BORDER_CONSTANT)
            floor = floor & (cv2.LUT(neighbours, stays).view(bool) | kept)
    return floor
