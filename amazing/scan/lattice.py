"""Finding the lines on which the walls of a square maze lie.

The directions of the walls' sides undo rotation and perspective, so the maze's corners are not
needed. Wherever ink then begins along a row, that is a whole number of cells from where it last
began, however thick the walls are. That gives the pitch. A smooth surface is then fitted from the
middle outwards, so that it follows a curved page and never slips by a cell.
"""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from .arrays import Mask, Numbers, Pixels, Points, at_most, grown, points_of
from .chart import NoMaze
from .figures import Figure

_SAMPLE, _FEWEST_POINTS, _MOST_POINTS, _PLACES_FOUND = 3000, 24, 120_000, 40
_FLAT, _WEAK = 40, 0.3  # A slope of ink that is no side at all; and as a share of the usual.
# Detail finer than a cell over _GRAIN is noise; _BLURS bounds the smoothing, in pixels.
_GRAIN, _BLURS = 24, (0.8, 2.0)
# How far a side's slope may be from that expected, round by round.
_SLOPES = (0.8, 0.6, 0.45, 0.35, 0.3, 0.25, 0.2, 0.2)
_SQUARE_ON, _MOST_ASLANT, _MOST_LEANING, _STEEPEST_VIEW = 0.4, 0.55, 0.15, 0.7
_SMALLEST_PITCH, _MOST_STRETCHED, _HEAD_START = 3.0, 5, 0.2
_FEW, _MANY = 3.5, 5  # In cells.
# With this share of the sides on the lattice, or half of them this near it, the maze is certainly
# square, and not merely drawn by hand to look so.
_CERTAIN, _RULED = 0.93, 0.03
_READABLE = 0.7  # The least share that is worth reading.
_DEGREE, _FIRST_RADIUS, _GROWTH = 5, 2.5, 1.3
_POWERS = np.array([(x, y) for x in range(_DEGREE + 1) for y in range(_DEGREE + 1 - x)]).T
# In cells: how far a side may be from its line to count at all, and to count as on it.
_TOLERANCE, _ON_LINE = 0.3, 0.13
# The expected scatter of a wall, in cells; and the expected bend, as a share of the maze's size.
_SCATTER, _BEND = 0.06, 0.015


class Axis(NamedTuple):
    """The lines that cross one axis, and the share of the walls' sides that `fit` them.

    `thickness` and `scatter` are in cells.
    """

    pitch: float
    radius: float
    surface: Numbers
    thickness: float
    scatter: float
    fit: float

    def line_at(self, points: Points) -> Numbers:
        return np.asarray(
            points[:, 0] / self.pitch + _terms(points, self.radius) @ self.surface.astype("f")
        )


class Lattice(NamedTuple):
    """The middles of walls, as they are seen from straight above."""

    to_picture: Numbers
    axes: list[Axis]

    @property
    def pitch(self) -> float:
        return min(axis.pitch for axis in self.axes)

    @property
    def is_certain(self) -> bool:
        is_exact = all(a.scatter <= _RULED or a.fit >= _CERTAIN for a in self.axes)
        return is_exact and all(2 * axis.radius > _FEW * axis.pitch for axis in self.axes)

    def lines_at(self, places: Points) -> Points:
        """Say which lines places in the picture are on, or how far between two."""
        return self._lines_at(_project(np.linalg.inv(self.to_picture), places))

    def is_on_lines(self, places: Points, reach: float | Numbers = 0.25) -> Mask:
        """Say for each axis whether places are within some share of a cell from a line."""
        return np.asarray(np.abs((lines := self.lines_at(places)) - lines.round()) < reach)

    def _lines_at(self, flat: Points) -> Points:
        return np.stack([self.axes[0].line_at(flat), self.axes[1].line_at(flat[:, ::-1])], axis=1)

    def places(self, extent: Points) -> Points:
        """Return where in the picture each post is, and each middle between, by row and column."""
        lines, pitches = self.lines_at(extent), np.array([axis.pitch for axis in self.axes])
        first, last = np.round(lines.min(axis=0)), np.round(lines.max(axis=0))
        if min(last - first) < 2 or max((last - first) * pitches) > 3 * np.ptp(extent, 0).max():
            raise NoMaze
        # The surfaces bend little, so a few places are found, and the rest lie evenly between.
        wanted = np.dstack(np.meshgrid(*np.linspace(first, last, _PLACES_FOUND).T)).reshape(-1, 2)
        flat = wanted * pitches
        for _ in range(12):
            flat -= np.clip(self._lines_at(flat) - wanted, -2, 2) * pitches
        for count in last - first:
            at = np.linspace(0, _PLACES_FOUND - 1, 2 * int(count) + 1)
            shares = np.maximum(0, 1 - np.abs(at[:, None] - np.arange(_PLACES_FOUND)))
            flat = np.tensordot(shares, flat.reshape(-1, _PLACES_FOUND, 2), (1, 1))
        return _project(self.to_picture, flat).astype(np.float32)


def lattices(strength: Pixels, figure: Figure) -> Iterator[Lattice]:
    """Yield the lattices that fit, the likeliest first."""
    points, normals = _rim(strength, figure)
    if len(points) < _FEWEST_POINTS:
        return
    to_picture = _view(points, normals)
    flat = _project(to_flat := np.linalg.inv(to_picture), points)
    normals = (_project(to_flat, points + normals[:, ::-1] * (1, -1)) - flat)[:, ::-1] * (-1, 1)
    # Corners and noise lean both ways alike. The third kind of wall of a triangle leans one way.
    is_aslant = np.abs(normals).min(axis=1) > _SQUARE_ON * np.abs(normals).max(axis=1)
    leaning = abs(np.mean(np.sign(normals.prod(axis=1)) * is_aslant))
    both = [_sides(flat[~is_aslant, ::way], normals[~is_aslant, ::way]) for way in (1, -1)]
    is_square = is_aslant.mean() <= _MOST_ASLANT and leaning <= _MOST_LEANING
    if not is_square or min(map(len, both)) < _FEWEST_POINTS:
        return
    pitches = np.array([*map(_pitch, both)])
    # An answer in the walls' own ink, or finely squared paper, halves both pitches.
    guesses = [pitches, 2 * pitches]
    if pitches.max() > (1 + _TOLERANCE) * pitches.min():
        # A small maze may show too little along one axis, and cells are mostly square.
        guesses += [np.full(2, pitch) for pitch in pitches]
    for each in guesses:
        if each.min() >= _SMALLEST_PITCH and each.max() < _MOST_STRETCHED * each.min():
            axes = map(_fit_axis, both, each.tolist())
            if (x := next(axes)) and (y := next(axes)):
                yield Lattice(to_picture, [x, y])


def _project(homography: Numbers, points: Points) -> Points:
    flat = points.reshape(-1, 1, 2).astype(np.float64)
    return cv2.perspectiveTransform(flat, homography).reshape(points.shape)


def _rim(strength: Pixels, figure: Figure) -> tuple[Points, Points]:
    """Return points on the ink's rim, and at each the direction into the ink."""
    margin = 6  # Gives a wall at the picture's edge its outer side.
    blur = np.clip(figure.spacing / _GRAIN, *_BLURS)
    smooth = cv2.GaussianBlur(np.pad(strength, margin), (0, 0), blur)
    dx, dy = (cv2.Scharr(smooth, cv2.CV_16S, *order) for order in ((1, 0), (0, 1)))
    rim = cv2.Canny(dx, dy, _FLAT, _FLAT, L2gradient=True) > 0
    rim &= grown(np.pad(figure.walls, margin), 7)
    points = points_of(rim, _MOST_POINTS)
    if len(points) == _MOST_POINTS:  # The pitch needs whole rows, so all are kept near the middle.
        half = np.ptp(points, axis=0) * (_MOST_POINTS / np.count_nonzero(rim)) ** 0.5 / 2
        middle = points[np.hypot(*(points - points.mean(axis=0)).T).argmin()]
        low, high = np.maximum([middle - half, middle + half], 0).astype(int)
        points = np.vstack([points[::4], points_of(rim[low[1] : high[1], low[0] : high[0]]) + low])
    normals = np.stack([each[*points.T[::-1]] for each in (dx, dy)], axis=1).astype(float)
    steepness = np.hypot(*normals.T)
    is_steep = steepness > _WEAK * np.percentile(steepness if len(points) else 0, 75)
    return points[is_steep] - float(margin), (normals / steepness[:, None])[is_steep]


def _view(points: Points, normals: Points) -> Numbers:
    """Return the map that sends the two axes to the walls' two vanishing points."""
    some = at_most(4 * _SAMPLE, np.hstack([points, normals]))
    centre, radius = points.mean(axis=0), np.ptp(points, axis=0).max() / 2
    angle = np.angle(((some[:, 2] + 1j * some[:, 3]) ** 4).sum()) / 4
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    places, normals = (some[:, :2] - centre) @ turn / radius, some[:, 2:] @ turn
    lean, taper = _fan(places, normals)
    rise, narrowing = _fan(places[:, ::-1], normals[:, ::-1])
    if np.abs(places @ (narrowing, taper)).max() > _STEEPEST_VIEW:
        taper = narrowing = 0  # No camera sees that, so the walls are not straight.
    tilted = np.array([[1, lean, 0], [rise, 1, 0], [-narrowing / radius, -taper / radius, 1]])
    return np.asarray(np.vstack([np.column_stack([turn, centre]), (0, 0, 1)]) @ tilted)


def _fan(places: Points, normals: Points) -> Numbers:
    """Fit the upright sides with lines through one point: dx/dy = (a + bx) / (1 + by)."""
    upright = np.abs(normals[:, 0]) > np.abs(normals[:, 1])
    (x, y), slopes = places[upright].T, -normals[upright, 1] / normals[upright, 0]
    fan = np.zeros(2)
    for tolerance in _SLOPES:
        nearness = np.maximum(1 + fan[1] * y, 1 - _STEEPEST_VIEW)
        expected = (fan[0] + fan[1] * x) / nearness
        terms = np.stack([np.ones_like(x), x - expected * y], axis=1) / nearness[:, None]
        fan += _robust_fit(terms, slopes - expected, (slopes - expected) / tolerance, np.ones(2))
    return fan


def _robust_fit(terms: Numbers, wanted: Numbers, misses: Numbers, stiffness: Numbers) -> Numbers:
    """Solve least squares, with a pull towards 0, and with no heed for what is missed by 1."""
    weighted = terms.T * np.maximum(1 - misses**2, 0) ** 2
    return np.linalg.solve(weighted @ terms + np.diag(stiffness), weighted @ wanted)


def _sides(points: Points, normals: Points) -> Numbers:
    """Return x, y and a sign where ink begins (1) or ends (-1) along x, in reading order."""
    crosses = np.abs(normals[:, 0]) > np.abs(normals[:, 1])
    sides = np.column_stack([points[:, 0], points[:, 1].round(), np.sign(normals[:, 0])])[crosses]
    sides = sides[np.lexsort(sides.T[:2])]
    # A broad, blurred side may be found twice.
    return np.asarray(sides[np.diff(sides[:, 1:], axis=0, prepend=np.inf).any(axis=1)])


def _pitch(sides: Numbers) -> float:
    """Return the longest length of which most steps from side to side are whole multiples."""
    alike = [sides[sides[:, 2] == sign].T for sign in (1, -1)]
    steps = np.concatenate([np.diff(x)[np.diff(y) == 0] for x, y, _ in alike])
    if not steps.size or np.ptp(sides, axis=0).max() < (_FEW + 1) * np.median(steps):
        # So few walls may never stand side by side in one row. Each line is then one to compare.
        lines = np.concatenate([np.diff(np.sort(x)) for x, _, _ in alike])
        steps = np.append(steps, lines[lines > _SMALLEST_PITCH].repeat(len(sides) // 20))
    steps = at_most(_SAMPLE, np.append(steps[steps >= _SMALLEST_PITCH - 0.5], _SMALLEST_PITCH))
    longest = max(_SMALLEST_PITCH, float(np.median(steps))) * 1.2
    lengths = np.exp(np.arange(np.log(max(_SMALLEST_PITCH, longest / 16)), np.log(longest), 0.008))
    multiples = (steps / lengths[:, None]).astype(np.float32)
    scores = np.where(multiples > 0.5, np.cos(2 * np.pi * multiples), 0).mean(axis=1)
    # Half of a measure is a measure too, so the longer is given a start.
    return float(lengths[(scores + _HEAD_START * np.log(lengths)).argmax()])


def _terms(points: Points, radius: float) -> Numbers:
    powers = np.ones((_DEGREE + 1, 2, len(points)), np.float32)
    powers[1] = np.clip(points.T / radius, -1.2, 1.2)
    for power in range(2, _DEGREE + 1):
        powers[power] = powers[power - 1] * powers[1]
    return np.asarray(powers[_POWERS[0], 0] * powers[_POWERS[1], 1]).T


def _fit_axis(sides: Numbers, pitch: float) -> Axis | None:
    points, signs, (runs, rows, turns) = sides[:, :2], sides[:, 2], np.diff(sides, axis=0).T
    runs = runs[(rows == 0) & (turns < 0) & (runs < 0.9 * pitch)] / pitch
    thickness = float(np.median(runs)) if runs.size else 0.5
    radius, middles = float(np.abs(points).max()), points[:, 0] / pitch + signs * thickness / 2
    distances = np.hypot(*(points - points[np.hypot(*points.T).argmin()]).T) / pitch
    reach, surface = _FIRST_RADIUS, np.zeros(1 + _POWERS.shape[1])
    surface[0] = -np.angle(np.exp(2j * np.pi * middles[distances < reach]).sum()) / (2 * np.pi)
    # The offset is free, the surface bends little, and the last term corrects the thickness.
    stiffness = np.array([0, *[(pitch / radius / _BEND) ** 2] * (len(surface) - 2), 100]) + 1e-6
    # With few lines, a surface that could bend would fit any walls at all.
    stiffness[:-1][_POWERS.sum(axis=0) > 1] *= max(1, _MANY * pitch / radius) ** 8
    while reach < max(distances.max(), _FIRST_RADIUS) * _GROWTH**3:
        chosen = at_most(_SAMPLE, near := np.flatnonzero(distances < reach))
        terms = np.column_stack([_terms(points[chosen], radius), signs[chosen] / 2])
        # The points along one wall are not separate evidence.
        doubt = _SCATTER**2 * max(1, pitch * len(chosen) / len(near))
        for _ in range(2):
            misses = np.round(lines := middles[chosen] + terms @ surface) - lines
            wanted = np.round(lines) - middles[chosen]
            surface = _robust_fit(terms, wanted, misses / _TOLERANCE, stiffness * doubt)
        reach *= _GROWTH
    fit = float(np.mean(np.abs(misses) < max(_ON_LINE, min(0.2, 0.8 / pitch))))
    thickness, scatter = min(max(0, thickness + surface[-1]), 0.9), float(np.median(abs(misses)))
    # A few lines fit any walls loosely, so theirs must fit to within a stroke.
    is_loose = radius < _MANY * pitch and scatter > max(thickness / 2, 1.5 / pitch)
    if is_loose or fit < _READABLE:
        return None
    return Axis(pitch, radius, surface[:-1], thickness, scatter, fit)
