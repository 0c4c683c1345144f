"""Wearing corridors down to their middle lines, whose pixels are then the cells of a maze."""

from collections.abc import Iterable

import cv2
import numpy as np

from ..model import Model
from ..model.tiling import Tiling
from .arrays import Canvas, Mask, Points, arms_of, as_bytes, clearance, nearest_in, points_of
from .chart import Chart, Layout, Point, Refusal

_THINNING_WIDTH = 20  # The corridors' width at which they are thinned; more would take longer.
# The eight neighbours, clockwise from north, as the bits of one byte.
_BITS = np.array([[128, 1, 2], [64, 0, 4], [32, 16, 8]], np.float32)
_SIDES = (0, 4, 2, 6)
_SHORTEST = 0.6  # As a share of the maze's side.
_MOST_ASTRAY = 0.75  # A path with more goes round the maze, or across one that was not seen.


class PixelLayout(Layout):
    """Pixels as cells. The masks, but for `lines`, are at a smaller size."""

    in_pixels = True

    def __init__(
        self, canvas: Canvas, lines: Mask, room: Mask, outline: Mask, astray: Mask, width: float
    ) -> None:
        self._zoom = canvas.full_size[0] / canvas.size[0]
        self._scale = np.divide(room.shape[::-1], canvas.full_size)
        self._room, self._outside, self._astray = room, clearance(outline), astray
        self._lines = (points_of(lines) + 0.5) * self._zoom - 0.5
        self.shortest = _SHORTEST * np.sqrt(outline.sum()) / self._scale[0] / self._zoom
        super().__init__(Tiling(*lines.shape), (0, 0), width)

    def _at(self, mask: Mask, places: Points) -> Mask:
        x, y = (
            np.clip((places + 0.5) * self._scale, 0, np.subtract(mask.shape[::-1], 1)).astype(int).T
        )
        return np.asarray(mask[y, x])

    def middle(self, cell: int) -> Point:
        row, col = divmod(cell, self.tiling.cols)
        return (col + 0.5) * self._zoom - 0.5, (row + 0.5) * self._zoom - 0.5

    def nearest(self, place: Point) -> tuple[int, float]:
        """Take the nearest pixel of the lines that has no wall before it."""
        distances = np.hypot(*(self._lines - place).T)
        near = np.flatnonzero(distances <= distances.min() + self.width)
        near = self._lines[near[distances[near].argsort()]]
        sights = self._at(self._room, np.linspace(place, near, 4 * _THINNING_WIDTH).reshape(-1, 2))
        sights = sights.reshape(-1, len(near))
        x, y = (near[(sights[1:] < sights[:-1]).sum(axis=0).argmin()] + 0.5) // self._zoom
        outside = float(self._at(self._outside, np.array(place)) / self._scale[0] / self.width)
        return int(y * self.tiling.cols + x), outside

    def line(self, path: Iterable[int]) -> list[Point]:
        """Round off the stairs of steps that go only along rows and columns."""
        places, reach = np.array(super().line(path), np.float32), int(self.width / 2) | 1
        smooth = cv2.blur(places, (1, reach), borderType=cv2.BORDER_REPLICATE)
        return [(x, y) for x, y in [*smooth[:: 1 + reach // 4].tolist(), places[-1].tolist()]]

    def check_path(self, path: list[int]) -> None:
        places = np.column_stack(np.divmod(path, self.tiling.cols)[::-1]) * self._zoom
        if len(path) > 4 * self.width and self._at(self._astray, places).mean() > _MOST_ASTRAY:
            raise Refusal("the only path that was found goes round the outside: crop the picture")


def chart_of_pixels(
    canvas: Canvas,
    floor: Mask,
    sure: Mask,
    outline: Mask,
    astray: Mask,
    width: float,
    ends: Points,
) -> Chart:
    """Thin the `floor`, keeping to what is `sure` wherever that can be, and reaching the `ends`."""
    scale = min(canvas.size[0] / floor.shape[1], _THINNING_WIDTH / width, 1)
    small = [max(1, round(side * scale)) for side in floor.shape[::-1]]
    floor, sure, outline, astray = (
        cv2.resize(as_bytes(each) * 255, small, interpolation=cv2.INTER_AREA) > 160
        for each in (floor, sure, outline, astray)
    )
    kept = np.zeros_like(floor)
    for end in ends:
        kept[tuple(nearest_in(sure, (end + 0.5) * scale - 0.5, _THINNING_WIDTH)[::-1])] = True
    thin = _thinned(_thinned(floor, sure), kept) > 0
    lines, sure_lines = (_spread(each, canvas.size) for each in (thin, thin & sure))
    layout = PixelLayout(canvas, sure_lines, sure, outline, astray, float(width * canvas.scale[0]))
    chart = Chart(Model(layout.tiling, _arms(sure_lines), sure_lines.tobytes()), layout)
    chart.loose = _arms(lines) if (thin > sure).any() else None
    chart.note = "the picture has no square grid, so the steps are pixels"
    return chart


def _arms(lines: Mask) -> bytearray:
    return arms_of(lines[:, :-1] & lines[:, 1:], lines[:-1] & lines[1:])


def _spread(lines: Mask, size: tuple[int, int]) -> Mask:
    """Enlarge lines one pixel wide, keeping them so."""
    for length in size[::-1]:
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
    lines, kept, count = as_bytes(floor), as_bytes(kept), None
    while count != (count := cv2.countNonZero(lines)):
        for stays in _STAYS:
            neighbours = cv2.filter2D(lines, -1, _BITS, borderType=cv2.BORDER_CONSTANT)
            lines = lines & (cv2.LUT(neighbours, stays) | kept)
    return lines
