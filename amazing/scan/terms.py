"""What the steps of a scan hand to each other: arrays, gaps, and reasons to refuse."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

# OpenCV's own types do not tell one kind of array from another, so neither can these.
Pixels = NDArray[Any]  # A byte a pixel, or three.
Mask = NDArray[Any]  # True or 1 where something is.
Points = NDArray[Any]  # The last axis is x and y.
Numbers = NDArray[Any]

MOST_GAPS = 4


class View(NamedTuple):
    """The picture at the size that it is worked on, and its own width and height."""

    picture: Pixels
    size: tuple[int, int]

    def original(self, places: Points) -> Points:
        scale = np.divide(self.size, self.picture.shape[1::-1], dtype=np.float32)
        return np.asarray((places + 0.5) * scale - 0.5)


class Gap(NamedTuple):
    """An opening in the outer wall. `outward` is as long as a corridor is wide."""

    middle: Points
    outward: Points


class Refusal(Exception):
    """One way of looking at the picture failed. `{}` in the cause stands for each place."""

    def __init__(self, cause: str, *places: Points) -> None:
        super().__init__(cause)
        self.cause, self.places = cause, places


class NoMaze(Refusal):
    def __init__(self) -> None:
        super().__init__("there is no maze in this picture")


class NoLattice(NoMaze):
    """The walls, if they are walls, do not stand on a square grid."""


class Broken(Refusal):
    def __init__(self, place: Points) -> None:
        super().__init__("the outer wall is cut off or broken at {}: show the whole maze", place)


class Doubt(Refusal):
    def __init__(self, place: Points) -> None:
        super().__init__("cannot tell if there is a wall at {}: try a sharper picture", place)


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


def nearest(places: Points, place: Points) -> Points:
    return np.asarray(places[np.square(places - place).sum(axis=1).argmin()])


def hull_of(mask: Mask) -> Mask:
    hull = cv2.convexHull(points_of(mask))
    return cv2.fillConvexPoly(np.zeros(mask.shape, np.uint8), hull, 1).view(bool)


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
