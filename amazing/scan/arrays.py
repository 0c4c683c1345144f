"""The arrays that the steps of a scan hand to each other, and small things to do with them."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from .chart import NoMaze

# OpenCV's own types do not tell one kind of array from another, so neither can these.
Pixels = NDArray[Any]  # A byte a pixel, or three.
Mask = NDArray[Any]  # True where something is.
Points = NDArray[Any]  # The last axis is x and y.
Numbers = NDArray[Any]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def of(self, pixels: Pixels, more: int = 0) -> Pixels:
        """Return a view of what is in the box, or within so much `more` of it."""
        left, top, width, height = self
        rows = pixels[max(0, top - more) : max(0, top + height + more)]
        return rows[:, max(0, left - more) : max(0, left + width + more)]


def box_of(mask: Mask) -> Box:
    return Box(*cv2.boundingRect(mask.view("u1")))


def square(side: float) -> Pixels:
    """Return a kernel whose side is odd, so that it shifts nothing."""
    return np.ones((int(side) | 1,) * 2, np.uint8)


def sample(pixels: Pixels, places: Points) -> Numbers:
    x, y = cv2.split(np.ascontiguousarray(places, np.float32))
    return cv2.remap(pixels, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def at_most(count: int, items: Numbers) -> Numbers:
    """Take a sample, the same each time. A regular one could fall in step with the lattice."""
    if len(items) <= count:
        return items
    return items[np.random.default_rng(0).integers(len(items), size=count)]


def points_of(mask: Mask, most: int = 1 << 40) -> Points:
    """Return a mask's points, or a sample of them."""
    return np.column_stack(np.divmod(at_most(most, np.flatnonzero(mask)), mask.shape[1])[::-1])


def nearest_in(mask: Mask, places: Points) -> Points:
    if not len(points := points_of(mask)):
        raise NoMaze
    return points[[np.hypot(*(points - place).T).argmin() for place in places]]


def value_at(pixels: Pixels, places: Points) -> Numbers:
    """Return the pixel nearest to each place."""
    at = np.clip(places.round(), 0, np.subtract(pixels.shape[1::-1], 1)).astype(int)
    return np.asarray(pixels[at[..., 1], at[..., 0]])


def corners_of(mask: Mask) -> Points:
    """Return the corners of the convex hull."""
    rims = cv2.findContours(mask.view("u1"), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    if not rims:
        raise NoMaze
    return cv2.convexHull(np.concatenate(rims)).reshape(-1, 2)


def hull_of(mask: Mask) -> Mask:
    return cv2.fillConvexPoly(np.zeros(mask.shape, np.uint8), corners_of(mask), 1).view(bool)


def pieces_of(mask: Mask) -> tuple[Numbers, Numbers]:
    """Number the pieces of ink from 1. Each number has a row of x, y, width, height and area."""
    label = cv2.connectedComponentsWithStatsWithAlgorithm  # The usual one takes thrice as long.
    return label(mask.view("u1"), 8, cv2.CV_32S, cv2.CCL_GRANA)[1:3]


def pieces_in(area: Mask, ink: Mask, share: float = 0) -> Mask:
    """Return the pieces of ink that have more than a share of themselves in an area."""
    labels, boxes = pieces_of(ink)
    inside = np.bincount(labels[area & ink], minlength=len(boxes))
    return np.asarray((inside > share * boxes[:, 4]).take(labels))


def middles_of(boxes: Numbers) -> Points:
    return np.asarray(boxes[..., :2] + (boxes[..., 2:4] - 1) / 2)


def border_of(pixels: Pixels) -> Pixels:
    return np.concatenate([*pixels[[0, -1]], *pixels.swapaxes(0, 1)[[0, -1]]])


def rim_of(mask: Mask) -> Points:
    """Return the outline of a mask that is in one piece, anticlockwise."""
    return cv2.findContours(mask.view("u1"), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0][0][:, 0]


def cut_out(labels: Numbers, boxes: Numbers, label: Any) -> Mask:
    return np.asarray(Box(*boxes[label, :4]).of(labels) == label)


def regions_of(mask: Mask) -> Numbers:
    """Number the regions within which one can step north, east, south and west, from 1."""
    return cv2.connectedComponents(mask.view("u1"), connectivity=4)[1]


def largest(mask: Mask) -> Mask:
    sizes = np.bincount((regions := regions_of(mask))[mask], minlength=2)
    return np.asarray(regions == 1 + sizes[1:].argmax())


def filled(mask: Mask) -> Mask:
    """Add all that the mask encloses."""
    regions = regions_of(~np.pad(mask, 1))
    return np.asarray(regions[1:-1, 1:-1] != regions[0, 0])


def commonest(colours: Pixels) -> Numbers:
    """Return the middle of the coarse shade that most of the colours have."""
    codes = colours // 32 @ (64, 8, 1)
    return np.asarray(np.median(colours[codes == np.bincount(codes.flat).argmax()], axis=0))


def chroma(colours: Pixels) -> Numbers:
    """Return how much red, green and blue differ. NumPy is slow along a last axis."""
    return np.asarray(np.ptp(colours.T.copy(), axis=0).T)


def in_fours(mask: Mask) -> Numbers:
    """Count what is set in each square of two by two."""
    pairs = mask[1:].astype(np.uint8) + mask[:-1]
    return np.asarray(pairs[:, 1:] + pairs[:, :-1])


def grown(mask: Mask, side: float) -> Mask:
    return cv2.dilate(mask.view("u1"), square(side)).view(bool)


def shrunk(mask: Mask, side: float) -> Mask:
    return ~grown(~mask, side)


def opened(mask: Mask, side: float) -> Mask:
    """Keep what a square can cover."""
    return grown(shrunk(mask, side), side)


def joined(mask: Mask, side: float) -> Mask:
    """Fill what a square cannot enter."""
    return ~opened(~mask, side)


def clearance(ink: Mask) -> Numbers:
    """Return how far each pixel is from the ink."""
    return cv2.distanceTransform((~ink).view("u1"), cv2.DIST_L2, cv2.DIST_MASK_5)


def closed(ink: Mask, radius: float) -> Mask:
    """Fill what a disc cannot enter. The disc may be large, so this goes by distances."""
    margin = int(radius) + 2
    depth = clearance(clearance(np.pad(ink, margin)) > radius)
    return np.asarray(ink | (depth[margin:-margin, margin:-margin] > radius))


def usual_width(mask: Mask, by_area: bool = False) -> float:
    """Measure across strokes or corridors, all along their middles."""
    mask = np.ascontiguousarray(box_of(mask).of(mask, 2))
    depth = clearance(~mask)
    halves = np.sort(depth[(depth >= cv2.dilate(depth, square(3)) - 0.5) & mask])
    weights = np.cumsum(halves**by_area)
    return 2 * float(halves[weights.searchsorted(weights[-1] / 2)]) if halves.size else 0
