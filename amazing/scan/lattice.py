"""Finding the posts: the points at which the walls of a square maze can meet.

Wherever ink begins along a row, that is a whole number of cells from where it last began, however
thick the walls are. That gives the pitch. A smooth surface is then fitted from the middle
outwards, so that it follows a curved page and never slips by a cell.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.polynomial.polynomial import polyvander2d

from .arrays import Numbers, Points, at_most
from .chart import NoMaze
from .straightening import Sides, Straightened, project, robust_fit

_SMALLEST_PITCH = 3.0
_FEW, _MANY = 3.5, 5
_MOST_STRETCHED = 5
_HEAD_START = 0.2
# With this share of the sides on the lattice, or half of them this near it, the maze is certainly
# square, and not merely drawn by hand to look so.
_CERTAIN, _RULED = 0.93, 0.03
_READABLE = (0.7, 0.85)  # The least share that is worth reading, as walls and as blocks.
_DEGREE = 5
_POWERS = np.add.outer(*[np.arange(_DEGREE + 1)] * 2).ravel()
_SAMPLE, _POSTS_FOUND = 3000, 40
_FIRST_RADIUS, _GROWTH = 2.5, 1.3
# In cells: how far a side may be from its line to count at all, and to count as on it.
_TOLERANCE, _ON_LINE = 0.3, 0.13
# The expected scatter of a wall, in cells; and the expected bend, as a share of the maze's size.
_SCATTER, _BEND = 0.06, 0.015


class Axis(NamedTuple):
    """The lines that cross one axis. `thickness` and `scatter` are in cells."""

    pitch: float
    radius: float
    surface: Numbers
    thickness: float
    scatter: float
    fit: float

    def line_at(self, points: Points) -> Numbers:
        """Say which line each point is on, or how far between two."""
        return np.asarray(points[:, 0] / self.pitch + _terms(points, self.radius) @ self.surface)


class Lattice:
    """The lines across x and across y. `fit` is the share of the walls' sides that are on them.

    If it is `of_blocks`, the lines are the edges of blocks, and else the middles of walls.
    """

    def __init__(self, view: Straightened, pitches: Sequence[float], of_blocks: bool) -> None:
        self._to_picture, self.of_blocks = view.to_picture, of_blocks
        self.axes = [
            _fit_axis(sides, pitch, 0 if of_blocks else _thickness(sides, pitch))
            for sides, pitch in zip(view.sides, pitches, strict=True)
        ]
        self.pitch, self.fit = min(pitches), min(axis.fit for axis in self.axes)
        is_ruled = max(axis.scatter for axis in self.axes) <= _RULED
        is_large = all(2 * axis.radius > _FEW * axis.pitch for axis in self.axes)
        self.is_certain = is_large and (is_ruled or self.fit >= _CERTAIN)
        # A few lines fit any walls loosely, so theirs must fit to within a stroke.
        if any(
            a.radius < _MANY * a.pitch
            and a.scatter > max(a.thickness / 2, 1.5 / a.pitch, of_blocks / 12)
            for a in self.axes
        ):
            self.fit = 0

    def lines_at(self, places: Points) -> Points:
        """Say which lines places in the picture are on, or how far between two."""
        return self._lines_at(project(np.linalg.inv(self._to_picture), places))

    def _lines_at(self, flat: Points) -> Points:
        return np.stack([self.axes[0].line_at(flat), self.axes[1].line_at(flat[:, ::-1])], axis=1)

    def posts(self, places: Points) -> Points:
        """Return, by row and column, where in the picture the posts under some places are."""
        lines, pitches = self.lines_at(places), np.array([axis.pitch for axis in self.axes])
        first, last = np.round(lines.min(axis=0)), np.round(lines.max(axis=0))
        if min(last - first) < 2 or max((last - first) * pitches) > 3 * np.ptp(places, 0).max():
            raise NoMaze
        # The surfaces bend little, so a few posts are found, and the rest lie evenly between.
        few = np.minimum(last - first + 1, _POSTS_FOUND).astype(int)
        wanted = np.stack(np.meshgrid(*map(np.linspace, first, last, few)), axis=2).reshape(-1, 2)
        flat = wanted * pitches
        for _ in range(12):
            flat -= np.clip(self._lines_at(flat) - wanted, -2, 2) * pitches
        for count, found in zip(last - first + 1, few, strict=True):
            at = np.linspace(0, found - 1, int(count))
            shares = np.maximum(0, 1 - np.abs(at[:, None] - np.arange(found)))
            flat = np.tensordot(shares, flat.reshape(-1, found, 2), (1, 1))
        return project(self._to_picture, flat).astype(np.float32)


def lattices(view: Straightened) -> Iterator[Lattice]:
    """Yield the lattices that fit, the likeliest first."""
    pitches = np.array([*map(_pitch, view.sides)])
    # An answer in the walls' own ink, or finely squared paper, halves both pitches.
    guesses = [(pitches, False), (2 * pitches, False)]
    if pitches.max() > (1 + _TOLERANCE) * pitches.min():
        # A small maze may show too little along one axis, and cells are mostly square.
        guesses += [(np.full(2, pitch), False) for pitch in pitches]
    # Blocks may be all in step with posts and walls, which doubles their pitch.
    shortest = pitches / np.round(pitches / pitches.min())
    guesses += [(shortest, True), (shortest / 2, True)]
    for each, of_blocks in guesses:
        if each.min() >= _SMALLEST_PITCH and each.max() < _MOST_STRETCHED * each.min():
            lattice = Lattice(view, each.tolist(), of_blocks)
            if lattice.fit >= _READABLE[of_blocks]:
                yield lattice


def _terms(points: Points, radius: float) -> Numbers:
    x, y = np.clip(points / radius, -1.2, 1.2).T
    return polyvander2d(x, y, (_DEGREE, _DEGREE))[:, _POWERS <= _DEGREE]


def _fit_axis(sides: Sides, pitch: float, thickness: float) -> Axis:
    points, signs = sides
    radius = float(np.abs(points).max())
    distances = np.hypot(*(points - points[np.hypot(*points.T).argmin()]).T) / pitch
    reach = _FIRST_RADIUS
    middles = points[:, 0] / pitch + signs * thickness / 2
    surface = np.zeros(1 + sum(_POWERS <= _DEGREE))
    surface[0] = -np.angle(np.exp(2j * np.pi * middles[distances < reach]).sum()) / (2 * np.pi)
    # The offset is free, the surface bends little, and the last term corrects the thickness.
    stiffness = np.array([0, *[(pitch / radius / _BEND) ** 2] * (len(surface) - 2), 100]) + 1e-6
    # With few lines, a surface that could bend would fit any walls at all.
    stiffness[:-1][_POWERS[_POWERS <= _DEGREE] > 1] *= max(1, _MANY * pitch / radius) ** 8
    while reach < distances.max() * _GROWTH**3 or reach < _FIRST_RADIUS * _GROWTH**3:
        near = np.flatnonzero(distances < reach)
        chosen = at_most(_SAMPLE, near)
        terms = np.column_stack([_terms(points[chosen], radius), signs[chosen] / 2])
        # The points along one wall are not separate evidence.
        doubt = _SCATTER**2 * max(1, pitch * len(chosen) / len(near))
        for _ in range(2):
            lines = middles[chosen] + terms @ surface
            misses = np.round(lines) - lines
            wanted = np.round(lines) - middles[chosen]
            surface = robust_fit(terms, wanted, misses, _TOLERANCE, stiffness * doubt)
        reach *= _GROWTH
    fit = float(np.mean(np.abs(misses) < max(_ON_LINE, min(0.2, 0.8 / pitch))))
    thickness = float(np.clip(thickness + surface[-1], 0, 0.9))
    return Axis(pitch, radius, surface[:-1], thickness, float(np.median(np.abs(misses))), fit)


def _in_rows(sides: Sides) -> tuple[Numbers, Numbers, Numbers]:
    """Return each side's x, row and sign, in reading order."""
    rows = np.round(sides.points[:, 1])
    order = np.lexsort((sides.points[:, 0], rows))
    x, rows, signs = sides.points[order, 0], rows[order], sides.signs[order]
    # A broad, blurred side may be found twice.
    is_first = (np.diff(signs, prepend=0) != 0) | (np.diff(rows, prepend=np.inf) != 0)
    return x[is_first], rows[is_first], signs[is_first]


def _pitch(sides: Sides) -> float:
    x, rows, signs = _in_rows(sides)
    steps = [np.diff(x[signs == sign])[np.diff(rows[signs == sign]) == 0] for sign in (1, -1)]
    side_by_side, extent = np.concatenate(steps), np.ptp(sides.points, axis=0).max()
    if not side_by_side.size or extent < (_FEW + 1) * np.median(side_by_side):
        # So few walls may never stand side by side in one row. Each line is then one to compare.
        lines = [np.diff(np.sort(x[signs == sign])) for sign in (1, -1)]
        steps += [each[each > _SMALLEST_PITCH].repeat(len(x) // 20) for each in lines]
    return _common_measure(np.concatenate(steps))


def _thickness(sides: Sides, pitch: float) -> float:
    x, rows, signs = _in_rows(sides)
    runs = np.diff(x)[(np.diff(rows) == 0) & (np.diff(signs) < 0)] / pitch
    runs = runs[runs < 0.9]
    return float(np.median(runs)) if runs.size else 0.5


def _common_measure(steps: Numbers) -> float:
    """Return the longest length of which most steps are whole multiples."""
    steps = at_most(_SAMPLE, steps[steps >= _SMALLEST_PITCH - 0.5])
    if not steps.size:
        raise NoMaze
    longest = max(_SMALLEST_PITCH, float(np.median(steps))) * 1.2
    lengths = np.exp(np.arange(np.log(max(_SMALLEST_PITCH, longest / 16)), np.log(longest), 0.008))
    multiples = (steps / lengths[:, None]).astype(np.float32)
    scores = np.where(multiples > 0.5, np.cos(2 * np.pi * multiples), 0).mean(axis=1)
    # Half of a measure is a measure too, so the longer is given a start.
    return float(lengths[(scores + _HEAD_START * np.log(lengths)).argmax()])
