"""Finding what may be a maze among headings, frames, arrows and the table."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from . import arrays
from .arrays import Mask, Numbers, Points, corners_of, cut_out, grown, square
from .ink import Ink, separate

_SMALLEST_SIDE, _MOST_PIECES, _MOST_FIGURES, _SAMPLE = 12, 300, 4, 40_000
# As shares of the best piece's winding: what is worth a look, and what is sure to be wall.
_RIVAL, _PARTNER = 0.1, 0.02
_WITHIN = 0.1  # The share of a piece that must lie in a figure's hull for it to belong.
_FRAME = 0.08  # What keeps within this share of a piece's side from its hull counts for little.
# In spacings: the least length of a wall, that of a large piece, and the step across a corridor.
_LONG, _LARGE, _REACH = 0.7, 3, 1.6
_NEAR = 1.5  # An end so near a figure's hull is as good as inside it.
_STUB = 0.3  # An outer wall has a few stubs that reach so far inwards, and a frame has none.
_HALO = 5  # In pixels: the blur round a coloured mark.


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


def meant(ink: Ink, ends: Points) -> tuple[Ink, list[Figure]]:
    """Return the figure that the ends mean; or with none, the most winding and its rivals."""

    def remoteness(figure: Figure) -> float:
        return float(max(_NEAR, *beyond(corners_of(figure.walls), ends) / figure.spacing))

    if (likeliest := next((each.walls for each in figures(ink)), None)) is not None:
        ink = separate(ink, likeliest)
    if (found := list(figures(ink))) and len(ends):
        found = [min(found, key=remoteness)]
    return ink, [] if found and _is_floor(ink, found[0], ends) else found


def _is_floor(ink: Ink, figure: Figure, ends: Points) -> bool:
    """Two ends on the ink show it to be the floor, unless it is denser there, as a blot is.

    So do two coloured marks that have it all round them.
    """
    if ink.coloured.any():
        labels, boxes = arrays.pieces_of(halos := grown(ink.coloured, 2 * _HALO))
        rims, (narrow, wide) = halos & ~grown(ink.coloured, _HALO), np.sort(boxes[:, 2:4]).T
        bare = np.bincount(labels[rims & ~figure.walls], minlength=len(boxes))
        is_mark = (narrow > 2 * _HALO + figure.spacing / 5) & (wide < 1.5 * narrow)
        if np.sum((is_mark & (bare < _HALO * narrow / 8))[1:]) == 2:
            return True
    if len(ends) != 2 or not arrays.value_at(figure.walls, ends).all():
        return False
    density = cv2.blur(figure.walls * np.uint8(255), square(0.6 * figure.spacing).shape)
    return bool((arrays.value_at(density, ends) <= np.quantile(density[figure.walls], 0.97)).all())


def figures(ink: Ink) -> Iterator[Figure]:
    """Yield the figures, each grown from a piece that winds, the most winding first."""
    labels, boxes = arrays.pieces_of(mask := ink.mask(ink.walls))
    windings, points = np.zeros(len(boxes)), arrays.points_of(mask, _SAMPLE)
    contrast = cv2.multiply(ink.walls, ink.paper, scale=1 / 255)
    for label in 1 + np.argsort(-boxes[1:, 2:4].max(axis=1))[:_MOST_PIECES]:
        x, y, width, height, _ = boxes[label]
        if max(width, height) >= _SMALLEST_SIDE:
            piece = cut_out(labels, boxes, label)
            # Wood grain and the lines of squared paper wind too, but are faint.
            strength = cv2.mean(contrast[y : y + height, x : x + width], piece.view("u1"))[0]
            windings[label] = _winding(piece) * strength**2
    left = windings.copy()
    for _ in range(_MOST_FIGURES):
        if left[seed := int(left.argmax())] <= _RIVAL * windings.max():
            return
        spacing = spacing_of(cut_out(labels, boxes, seed))
        owners, winds = arrays.value_at(labels, points), windings >= _PARTNER * windings[seed]
        chosen = _grown_from(seed, boxes[:, 2:4] / spacing, winds, points / spacing, owners)
        left[chosen] = 0
        yield Figure(chosen[labels], spacing, labels, boxes)


def _winding(piece: Mask) -> int:
    """Return the length of a piece's rim, of which a frame has little well inside its hull."""
    inner = cv2.fillConvexPoly(np.zeros(piece.shape, np.uint8), corners := corners_of(piece), 1)
    cv2.polylines(inner, [corners], True, 0, 1 + int(2 * _FRAME * min(piece.shape)))
    rim = piece > cv2.erode(piece.view("u1"), square(3), borderValue=0)
    return int(min(np.count_nonzero(rim), 3 * np.count_nonzero(inner[rim])))


def _grown_from(seed: int, sizes: Numbers, winds: Mask, points: Points, owners: Numbers) -> Mask:
    """Flag the pieces of the same maze as `seed`, by some `points` of each. Units are spacings."""

    def share(flags: Mask) -> Numbers:
        return np.bincount(owners, flags, len(sizes)) / counts

    counts = np.maximum(1, np.bincount(owners, minlength=len(sizes)))
    chosen, sides = np.arange(len(sizes)) == seed, sizes.max(axis=1)
    is_large = sides >= min(_LARGE, sizes[seed].min() / 2)
    # A piece that does not wind may be an outer wall, unless it is a frame.
    is_no_frame = (sizes <= sizes[seed] + 1).any(axis=1)
    is_wall = is_large & (winds | is_no_frame & (sizes > _LONG).all(axis=1))
    hull = points[:0]
    while (is_new := chosen[owners]).any():
        hull = _hull(np.vstack([hull, points[is_new]]))
        points, owners = points[~is_new], owners[~is_new]
        away = beyond(hull, points)
        is_island = (share(away < 0) > _WITHIN) & (sides >= _LONG)
        near = share(away < _REACH)
        for label in np.flatnonzero(is_large & (near == 1) & ~is_no_frame):
            own = points[owners == label]
            is_no_frame[label] = 0 < np.mean(beyond(_hull(own), own) < -_STUB) < _WITHIN
        chosen |= is_island | is_wall & (near > 0) | is_large & is_no_frame & (near == 1)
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
