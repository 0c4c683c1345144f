"""Finding what may be a maze among headings, frames, arrows and the table."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from . import arrays
from .arrays import Box, Mask, Numbers, Points, corners_of, cut_out, square
from .ink import Ink

_SMALLEST_SIDE, _MOST_PIECES, _MOST_FIGURES, _SAMPLE = 12, 300, 4, 40_000
# As shares of the best piece's winding: what is worth a look, is likely wall, and is sure to be.
_RIVAL, _PARTNER, _HALF = 0.1, 0.02, 0.3
_WITHIN = 0.1  # The share of a piece that must lie in a figure's hull for it to belong.
_BESIDE = 0.6  # And that of a long one which must lie near the hull.
_FRAME = 0.08  # What keeps within this share of a piece's side from its hull counts for little.
# In spacings: the least length of a wall, that of a large piece, and the step across a corridor.
_LONG, _LARGE, _REACH = 0.7, 3, 1.6
_NEAR = 1.5  # An end so near a figure's hull is as good as inside it.
_STUB = 0.3  # An outer wall has a few stubs that reach so far inwards, and a frame has none.


class Figure(NamedTuple):
    """The ink of what may be one maze, and the usual step from one of its walls to the next.

    `labels` numbers every piece of ink in the picture, and `boxes` has a row for each.
    """

    walls: Mask
    spacing: float
    labels: Numbers
    boxes: Numbers


def beyond(corners: Points, places: Points) -> Numbers:
    """Return how far places are outside a convex hull; below 0 inside."""
    outward = (np.roll(corners, -1, axis=0) - corners)[:, ::-1] * (1, -1)
    outward = outward / (np.hypot(*outward.T) + 1e-9)[:, None]
    return np.asarray((outward @ places.T - (outward * corners).sum(axis=1)[:, None]).max(axis=0))


def nearest_to(ends: Points, found: list[Figure]) -> Figure:
    """Return the first figure that holds the ends, or else the nearest."""

    def remoteness(figure: Figure) -> float:
        return float(max(_NEAR, *beyond(corners_of(figure.walls), ends) / figure.spacing))

    return min(found, key=remoteness)


def figures(ink: Ink) -> Iterator[Figure]:
    """Yield the figures, each grown from a piece that winds, the most winding first."""
    labels, boxes = arrays.pieces_of(mask := ink.mask(ink.walls))
    windings, points = np.zeros(len(boxes)), arrays.points_of(mask, _SAMPLE)
    contrast = cv2.multiply(ink.walls, ink.paper, scale=1 / 255)
    for label in 1 + np.argsort(-boxes[1:, 2:4].max(axis=1))[:_MOST_PIECES]:
        if max((box := Box(*boxes[label, :4])).width, box.height) >= _SMALLEST_SIDE:
            piece = cut_out(labels, boxes, label)
            # Wood grain and the lines of squared paper wind too, but are faint.
            strength = cv2.mean(box.of(contrast), piece.view("u1"))[0]
            windings[label] = _winding(piece) * strength**2
    left = windings.copy()
    for _ in range(_MOST_FIGURES):
        if left[seed := int(left.argmax())] <= _RIVAL * windings.max():
            return
        spacing = spacing_of(cut_out(labels, boxes, seed))
        owners, winds = arrays.value_at(labels, points), windings / windings[seed]
        chosen = _grown_from(seed, boxes[:, 2:4] / spacing, winds, points / spacing, owners)
        left[chosen] = 0
        yield Figure(chosen[labels], spacing, labels, boxes)


def _winding(piece: Mask) -> int:
    """Return the length of a piece's rim, of which a frame has little well inside its hull."""
    inner = cv2.fillConvexPoly(np.zeros(piece.shape, np.uint8), corners := corners_of(piece), 1)
    cv2.polylines(inner, [corners], True, 0, 1 + int(2 * _FRAME * min(piece.shape)))
    rim = piece > cv2.erode(piece.view("u1"), square(3), borderValue=0)
    return int(min(np.count_nonzero(rim), 3 * np.count_nonzero(inner[rim])))


def _grown_from(seed: int, sizes: Numbers, winds: Numbers, points: Points, owners: Numbers) -> Mask:
    """Flag the pieces of the same maze as `seed`, by some `points` of each. Units are spacings."""

    def share(flags: Mask) -> Numbers:
        return np.bincount(owners, flags, len(sizes)) / counts

    counts = np.maximum(1, np.bincount(owners, minlength=len(sizes)))
    chosen, sides = np.arange(len(sizes)) == seed, sizes.max(axis=1)
    is_large = sides >= min(_LARGE, sizes[seed].min() / 2)
    # A piece that does not wind may be an outer wall, unless it is a frame.
    is_no_frame = (sizes <= sizes[seed] + 1).any(axis=1)
    is_wall = is_large & ((winds >= _PARTNER) | is_no_frame & (sizes > _LONG).all(axis=1))
    # A broken frame, or one with art on it, is longer than the maze and mostly far from it.
    least_near = _BESIDE * ((sizes > sizes[seed] + 1).any(axis=1) & (winds < _HALF))
    hull = points[:0]
    while (is_new := chosen[owners]).any():
        hull = _hull(np.vstack([hull, points[is_new]]))
        points, owners = points[~is_new], owners[~is_new]
        away = beyond(hull, points)
        is_island = (share(away < 0) > _WITHIN) & (sides >= _LONG)
        near = share(away < _REACH)
        for label in np.flatnonzero(is_large & (near == 1) & ~is_no_frame):
            corners = _hull(own := points[owners == label])
            has_stubs = 0 < np.mean(beyond(corners, own) < -_STUB) < _WITHIN
            is_no_frame[label] = has_stubs or beyond(corners, hull).max() > _REACH
        chosen |= is_island | is_wall & (near > least_near) | is_large & is_no_frame & (near == 1)
    return np.asarray(chosen)


def _hull(points: Points) -> Points:
    return cv2.convexHull(points.astype("f")).reshape(-1, 2)


def spacing_of(piece: Mask) -> float:
    """Measure from where ink begins to where it next begins, along rows or columns."""
    spacings = []
    for lines in (piece, piece.T):
        lines = lines[:: 1 + len(lines) // 200]
        line, start = np.nonzero(np.diff(lines.view(np.int8), axis=1, prepend=0) > 0)
        if (steps := np.diff(start)[np.diff(line) == 0]).size:
            spacings.append(float(np.percentile(steps, 30)))
    return max(spacings, default=float(min(piece.shape)))
