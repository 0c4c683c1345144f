"""Undoing rotation and perspective, from the directions in which the walls' sides run.

The maze's corners are not needed, so its shape, and what touches it, do not matter.
"""

from typing import NamedTuple

import cv2
import numpy as np

from .arrays import Mask, Numbers, Pixels, Points, at_most, points_of, square
from .chart import NoMaze
from .figures import Figure

_SAMPLE, _MOST_POINTS = 12_000, 120_000
_FEWEST_POINTS = 24
# How far a side's slope may be from that expected, round by round.
_TOLERANCES = (0.8, 0.6, 0.45, 0.35, 0.3, 0.25, 0.2, 0.2)
_FLAT, _WEAK = 40, 0.3  # A slope that is no rim at all; and as a share of the usual slope.
# Detail finer than a cell over _GRAIN is noise; _BLURS bounds the smoothing, in pixels.
_GRAIN, _BLURS = 24, (0.8, 2.0)
_SQUARE_ON = 0.4
_MOST_ASLANT, _MOST_LEANING = 0.55, 0.15
_STEEPEST_VIEW = 0.7


class Sides(NamedTuple):
    """Points on the sides of the walls that cross one axis, with that axis as their x.

    A sign is 1 where the ink begins along the axis, and -1 where it ends.
    """

    points: Points
    signs: Numbers


class Straightened(NamedTuple):
    """A view from straight above."""

    to_picture: Numbers
    sides: tuple[Sides, Sides]


def straighten(strength: Pixels, figure: Figure) -> Straightened:
    points, normals = _rim(strength, figure.walls, figure.spacing)
    to_picture = _homography(points, normals)
    to_flat = np.linalg.inv(to_picture)
    flat = project(to_flat, points)
    along = project(to_flat, points + normals[:, ::-1] * (1, -1)) - flat
    normals = along[:, ::-1] * (-1, 1)
    # Corners and noise lean both ways alike. The third kind of wall of a triangle leans one way.
    is_aslant = np.abs(normals).min(axis=1) > _SQUARE_ON * np.abs(normals).max(axis=1)
    leaning = abs(np.mean(np.sign(normals.prod(axis=1)) * is_aslant))
    if is_aslant.mean() > _MOST_ASLANT or leaning > _MOST_LEANING:
        raise NoMaze
    sides = []
    for order in (np.s_[:], np.s_[::-1]):
        head_on, aslant = normals[:, order].T
        crosses = np.abs(aslant) < _SQUARE_ON * np.abs(head_on)
        sides.append(Sides(flat[crosses][:, order], np.sign(head_on[crosses])))
    if min(len(each.signs) for each in sides) < _FEWEST_POINTS:
        raise NoMaze
    return Straightened(to_picture, (sides[0], sides[1]))


def project(homography: Numbers, points: Points) -> Points:
    flat = points.reshape(-1, 1, 2).astype(np.float64)
    return cv2.perspectiveTransform(flat, homography).reshape(points.shape)


def _rim(strength: Pixels, maze: Mask, spacing: float) -> tuple[Points, Points]:
    """Return points on the ink's rim, and at each the direction into the ink."""
    margin = 6  # Gives a wall at the picture's edge its outer side.
    near = cv2.dilate(np.pad(maze, margin), square(7))
    left, top, width, height = cv2.boundingRect(near)
    box = np.s_[top : top + height, left : left + width]
    blur = np.clip(spacing / _GRAIN, *_BLURS)
    smooth = cv2.GaussianBlur(np.pad(strength, margin)[box], (0, 0), blur)
    dx, dy = (cv2.Scharr(smooth, cv2.CV_16S, *order) for order in ((1, 0), (0, 1)))
    x, y = _thinned_out(points_of(cv2.Canny(dx, dy, _FLAT, _FLAT, L2gradient=True) * near[box])).T
    if len(x) < _FEWEST_POINTS:
        raise NoMaze
    normals = np.stack([dx[y, x], dy[y, x]], axis=1).astype(float)
    steepness = np.hypot(*normals.T)
    steep = steepness > _WEAK * np.percentile(steepness, 75)
    points = np.stack([x + left - margin, y + top - margin], axis=1)
    return points[steep].astype(float), (normals / steepness[:, None])[steep]


def _thinned_out(points: Points) -> Points:
    """Of very many points, keep whole rows round the middle, for the pitch, and a sample."""
    if len(points) <= 2 * _MOST_POINTS:
        return points
    away = np.maximum(*np.abs(points - points[:: len(points) // 999].mean(axis=0).astype("i4")).T)
    is_near = away < np.quantile(away[::16], _MOST_POINTS / len(points))
    return np.vstack([points[is_near], at_most(_MOST_POINTS // 4, points[~is_near])])


def _homography(points: Points, normals: Points) -> Numbers:
    """Return the map that sends the two axes to the walls' two vanishing points."""
    sample = at_most(_SAMPLE, np.hstack([points, normals]))
    centre, radius = points.mean(axis=0), np.ptp(points, axis=0).max() / 2
    angle = np.angle(((sample[:, 2] + 1j * sample[:, 3]) ** 4).sum()) / 4
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    places, normals = (sample[:, :2] - centre) @ turn / radius, sample[:, 2:] @ turn
    lean, taper = _fan(places, normals)
    rise, narrowing = _fan(places[:, ::-1], normals[:, ::-1])
    if np.abs(places @ (narrowing, taper)).max() > _STEEPEST_VIEW:
        raise NoMaze
    placed = np.eye(3)
    placed[:2] = np.column_stack([turn, centre])
    tilted = np.array([[1, lean, 0], [rise, 1, 0], [-narrowing / radius, -taper / radius, 1]])
    return np.asarray(placed @ tilted)


def _fan(places: Points, normals: Points) -> tuple[float, float]:
    """Fit the upright sides with lines through one point: dx/dy = (a + bx) / (1 + by)."""
    upright = np.abs(normals[:, 0]) > np.abs(normals[:, 1])
    (x, y), slopes = places[upright].T, -normals[upright, 1] / normals[upright, 0]
    lean = taper = 0.0
    for tolerance in _TOLERANCES:
        nearness = np.maximum(1 + taper * y, 1 - _STEEPEST_VIEW)
        expected = (lean + taper * x) / nearness
        terms = np.stack([np.ones_like(x), x - expected * y], axis=1) / nearness[:, None]
        step = robust_fit(terms, slopes - expected, slopes - expected, tolerance, np.ones(2))
        lean, taper = lean + step[0], taper + step[1]
    return lean, taper


def robust_fit(
    terms: Numbers, wanted: Numbers, misses: Numbers, tolerance: float, stiffness: Numbers
) -> Numbers:
    """Solve least squares, heeding less what the last fit missed, with a pull towards 0."""
    weighted = terms.T * np.maximum(1 - (misses / tolerance) ** 2, 0) ** 2
    return np.linalg.solve(weighted @ terms + np.diag(stiffness), weighted @ wanted)
