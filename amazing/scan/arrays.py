"""The arrays that the steps of a scan hand to each other, and small things to do with them."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ..model.tiling import E, N, S, W
from .chart import NoMaze, Point, spelt

# OpenCV's own types do not tell one kind of array from another, so neither can these.
Pixels = NDArray[Any]  # A byte a pixel, or three.
Mask = NDArray[Any]  # True or 1 where something is.
Points = NDArray[Any]  # The last axis is x and y.
Numbers = NDArray[Any]


class Canvas(NamedTuple):
    """The picture at the size that it is worked on, its size as decoded, and as a viewer has it."""

    colours: Pixels
    size: tuple[int, int]
    full_size: tuple[int, int]

    @property
    def scale(self) -> Numbers:
        return np.divide(self.full_size, self.colours.shape[1::-1], dtype=np.float32)

    def shown(self, places: Points) -> Points:
        """Return where a viewer shows places of the canvas."""
        return np.asarray((places + 0.5) * self.scale - 0.5)

    def point(self, place: Points) -> Point:
        x, y = self.shown(place).tolist()
        return x, y

    def own(self, points: list[Point]) -> Points:
        """Return where on the canvas a viewer's places are."""
        return np.asarray((np.reshape(points, (-1, 2)) + 0.5) / self.scale - 0.5)

    def spelt(self, place: Points) -> str:
        return spelt(self.point(place))


def square(side: float) -> Mask:
    """Return a kernel whose side is odd, so that it shifts nothing."""
    return np.ones((int(side) | 1,) * 2, np.uint8)


def as_bytes(mask: Mask) -> Mask:
    return np.ascontiguousarray(mask, np.uint8)


def sample(pixels: Pixels, places: Points) -> Numbers:
    x, y = cv2.split(np.ascontiguousarray(places, np.float32))
    return cv2.remap(pixels, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def points_of(mask: Mask) -> Points:
    found = cv2.findNonZero(as_bytes(mask))
    return np.empty((0, 2), np.int32) if found is None else found.reshape(-1, 2)


def some_points(mask: Mask, count: int) -> Points:
    """Return a sample of a mask's points, without listing them all."""
    step = 1 + np.count_nonzero(mask) // (8 * count)
    rows = np.sort(at_most(len(mask) // int(step), np.arange(len(mask))))
    x, y = at_most(count, points_of(mask[rows])).T
    return np.column_stack([x, rows[y]])


def nearest_in(mask: Mask, place: Points, reach: float) -> Points:
    """Return the point of a mask nearest to a place, looking within `reach` first."""
    low, high = (np.maximum(place + way * reach, 0).astype(int) for way in (-1, 1))
    points = points_of(mask[low[1] : high[1] + 1, low[0] : high[0] + 1]) + low
    if not (points := points if len(points) else points_of(mask)).size:
        raise NoMaze
    return np.asarray(points[np.square(points - place).sum(axis=1).argmin()])


def corners_of(mask: Mask) -> Points:
    """Return the corners of the convex hull."""
    rims = cv2.findContours(as_bytes(mask), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    if not rims:
        raise NoMaze
    return cv2.convexHull(np.concatenate(rims))


def hull_of(mask: Mask) -> Mask:
    return cv2.fillConvexPoly(np.zeros(mask.shape, np.uint8), corners_of(mask), 1).view(bool)


def pieces_of(mask: Mask) -> tuple[Numbers, Numbers]:
    """Number the pieces of ink from 1. Each number has a row of x, y, width, height and area."""
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(as_bytes(mask))
    return labels, boxes


def regions_of(mask: Mask) -> Numbers:
    """Number the regions within which one can step north, east, south and west, from 1."""
    return cv2.connectedComponents(as_bytes(mask), connectivity=4)[1]


def largest(regions: Numbers) -> Mask:
    sizes = np.bincount(regions.ravel(), minlength=2)
    return np.asarray(regions == 1 + sizes[1:].argmax())


def at_most(count: int, items: Numbers) -> Numbers:
    """Take a sample, the same each time. A regular one could fall in step with the lattice."""
    if len(items) <= count:
        return items
    return items[np.random.default_rng(0).integers(len(items), size=count)]


def clearance(ink: Mask) -> Numbers:
    """Return how far each pixel is from the ink."""
    return cv2.distanceTransform(as_bytes(ink == 0), cv2.DIST_L2, cv2.DIST_MASK_5)


def closed(ink: Mask, radius: float) -> Mask:
    """Fill what a disc cannot enter. The disc may be large, so this goes by distances."""
    x, y, across, down = cv2.boundingRect(result := as_bytes(ink).copy())
    margin, part = int(radius) + 2, result[y : y + down, x : x + across]
    part |= (clearance(clearance(np.pad(part, margin)) > radius) > radius)[
        margin:-margin, margin:-margin
    ]
    return result


def opened(ink: Mask, side: float) -> Mask:
    """Keep only what a square fits into."""
    return cv2.morphologyEx(as_bytes(ink), cv2.MORPH_OPEN, square(side))


def usual_width(mask: Mask, by_area: bool = False) -> float:
    """Measure across strokes or corridors, all along their middles."""
    depth = clearance(mask == 0)
    halves = np.sort(depth[(depth >= cv2.dilate(depth, square(3)) - 0.5) & (depth > 0)])
    weights = np.cumsum(halves**by_area)
    return 2 * float(halves[weights.searchsorted(weights[-1] / 2)]) if halves.size else 0


def arms_of(east: Mask, south: Mask) -> bytearray:
    """Return a maze's arms, from the links between each two columns and each two rows."""
    arms = np.zeros((len(east), south.shape[1]), np.uint8)
    for part, links, arm in (
        (arms[:, :-1], east, E), (arms[:, 1:], east, W), (arms[:-1], south, S), (arms[1:], south, N)
    ):  # fmt: skip
        part |= links * np.uint8(arm)
    return bytearray(arms.data)
