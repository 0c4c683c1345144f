"""Our own pipes, in which the ink is the floor. The ring and the squares on it give them away."""

from collections.abc import Iterator
from itertools import islice

import cv2
import numpy as np

from ..model import Model
from . import arrays, ruled, skeleton
from .arrays import Mask, Pixels, Points, pieces_of, value_at
from .chart import IN, OUT, Chart, Kind, Sign
from .figures import Figure, spacing_of
from .ink import Ink, margin_of, strength_on
from .lattice import Lattice, lattices

_DARK = 0.5  # As a share of the strongest ink.
_ALIKE = 0.5  # Of the way from the ring's colour to the paper's. An answer's band is farther.
_ROUND = (0.65, 0.9)  # The share of its box that the ring's hole fills.
# In widths of that hole: a radius in it, two on the ring, and one clear of it;
_RADII = (0.36, 0.62, 0.8, 1.25)
_ON_RING, _REACH = 0.75, 1.8  # the middle of its ink, and a radius that only a pipe reaches;
_CELL, _BRIDGE, _APART = 2.5, 0.55, 2  # a cell, a bridge's gap, and the way to a caption;
_SPACINGS, _BROAD = (1.1, 8), 0.7  # the step from pipe to pipe, and more than half a pipe.
_CARVED = 4.3  # The longest step on a grid that is not square, where no pipes are sparse.
_SQUARE = (2.2, 3.9)  # The area of an exit's square, in squares of that width.
_FEW_SPOTS = 8
_STRAIGHT = 0.9  # The share of the ink that must keep to a lattice.
_MOST_HOLES, _MOST_RINGS, _MOST_MARKS, _SAMPLE, _SKEW = 2000, 4, 20, 3000, 0.2
_AROUND = np.column_stack([part(np.arange(128) * np.pi / 64) for part in (np.cos, np.sin)])


def read(colours: Pixels, zoom: float) -> Chart | None:
    """Return the maze, if it is of pipes on plain paper. In a photo, much may look like a ring."""
    if (paper := margin_of(colours)) is None:
        return None
    strength = strength_on(paper, colours)
    lines = strength > _DARK * strength.max()
    ink = Ink(colours, zoom, False, strength, strength, strength, lines)  # Only its places count.
    rings = islice(_rings(lines), _MOST_RINGS)
    return next(filter(None, (_read_from(ink, *ring) for ring in rings)), None)


def _rings(lines: Mask) -> Iterator[tuple[Points, float]]:
    """Yield the middle and the width of each round hole that has ink half as wide round it."""
    boxes = pieces_of(~lines)[1][1:]
    fullness, (narrow, wide) = boxes[:, 4] / boxes[:, 2:4].prod(axis=1), np.sort(boxes[:, 2:4]).T
    is_round = (_ROUND[0] < fullness) & (fullness < _ROUND[1]) & (1.4 * narrow > wide) & (wide > 3)
    for box in boxes[is_round][:_MOST_HOLES]:
        ring, hole = arrays.middles_of(box), 2 * (box[4] / np.pi) ** 0.5
        bare, *on, off = (value_at(lines, ring + _AROUND * hole * at).mean() for at in _RADII)
        if bare < 0.1 and min(on) > 0.95 and off < 0.6:
            yield ring, hole


def _read_from(ink: Ink, ring: Points, hole: float) -> Chart | None:
    """Between walls, the same marks stand clear of the lines."""
    floor = _joined_to(ink, ring, hole)
    # An eye of clip art, or a letter, is in a small part of the picture, or has not a cell's size.
    is_large = max(arrays.box_of(floor)[2:]) > max(floor.shape) / 4
    if not (is_large and _SPACINGS[0] < (spacing := spacing_of(floor) / hole) < _SPACINGS[1]):
        return None
    if arrays.usual_width(floor) > 2 * _BROAD * hole:  # No pipe is as broad as its ring.
        return None
    lumps = pieces_of(~arrays.closed(~floor, _BROAD * hole))[1][1:]
    is_square = (_SQUARE[0] < lumps[:, 4] / hole**2) & (lumps[:, 4] / hole**2 < _SQUARE[1])
    squares = arrays.middles_of(lumps[is_square & (lumps[:, 2:4].max(axis=1) < _CELL * hole)])
    marks = np.vstack([ring, squares[np.hypot(*(squares - ring).T) > hole]])
    if not 2 <= len(marks) <= _MOST_MARKS:
        return None
    pieces, boxes = pieces_of(floor)
    figure = Figure(floor, _CELL * hole, pieces, boxes)
    for lattice in lattices(floor * np.uint8(255), figure):
        if chart := _on_lattice(ink, figure, lattice, marks):
            cells = (chart.layout.nearest(ink.point(mark)) for mark in marks)
            if not any(chart.model.arms[cell] and not outside for cell, outside in cells):
                return None  # They are clip art, which stands clear of the walls.
            break
    else:
        rays = ring + np.linspace(0, _REACH * hole * _AROUND, 12)
        if spacing > _CARVED or not value_at(floor, rays).all(axis=0).any():
            return None  # The ring is an eye of clip art, or a letter that no pipe leaves.
        if np.sum(np.abs(np.log2(pieces_of(~floor)[1][1:, 4] / hole**2)) < 2) > _FEW_SPOTS:
            return None  # Or one of many spots: no loop of pipe is so small.
        if boxes[value_at(pieces, marks), 2:4].max() < boxes[1:, 2:4].max() / 4:
            return None  # Every mark is in a small thing that stands clear of the walls.
        chart = _by_pixels(ink, floor, marks, hole)
        marks = marks[:1] if marks[2:].size else marks  # Fat pipes meet aslant in such lumps too.
    places = enumerate(map(ink.point, marks))
    chart.signs += [Sign(Kind.SYMBOL, place, OUT if nth else IN) for nth, place in places]
    return chart


def _joined_to(ink: Ink, ring: Points, hole: float) -> Mask:
    """Return the ring, filled in, and the ink of its colour that is near it, or near that."""
    colour = np.median(value_at(ink.colours, ring + _AROUND * hole * _ON_RING), axis=0)
    reach = _ALIKE * np.abs(value_at(ink.colours, ring) - colour).max()
    lines = cv2.inRange(ink.colours, colour - reach, colour + reach)
    cv2.circle(lines, [*map(round, ring)], int(_ON_RING * hole), 1, -1)
    near = arrays.regions_of(arrays.grown(lines > 0, _APART * hole))
    return np.asarray((lines > 0) & (near == value_at(near, ring)))


def _on_lattice(ink: Ink, figure: Figure, lattice: Lattice, marks: Points) -> Chart | None:
    """A cell is where two lines cross. A pipe that stops just short may be passing under."""
    if not 0.8 < lattice.pitch / figure.spacing < 1.25:
        return None
    if abs(np.dot(*lattice.to_picture[:2, :2].T)) > _SKEW:  # Hexagons fit a slanting one.
        return None
    pipes = figure.walls & ~ruled.art_in(figure, lattice)
    is_straight = lattice.is_on_lines(arrays.points_of(pipes, _SAMPLE)).any(axis=1)
    if is_straight.mean() < _STRAIGHT or not lattice.is_on_lines(marks).all():
        return None
    places = lattice.places(np.vstack([marks, arrays.corners_of(pipes)]))
    places = np.pad(places, ((1, 1), (1, 1), (0, 0)), "reflect", reflect_type="odd")
    linked, begun = np.zeros((2, *places.shape[:2]), bool)
    for turn in (0, 1):
        cells = places.swapaxes(0, turn)[1::2, 1::2]
        aside = np.gradient(cells, axis=0)[:, 1:] / 16
        along = np.linspace(cells[:, :-1], cells[:, 1:], 21)
        inked = np.any([value_at(figure.walls, along + aside * lane) for lane in (-1, 0, 1)], 0)
        linked.swapaxes(0, turn)[1::2, 2:-1:2] = inked.all(axis=0)
        begun.swapaxes(0, turn)[1::2, 2:-1:2] = inked[len(inked) // 2]
    rooms = np.ones(places[1::2, 1::2].shape[:2], bool)
    layout = ruled.LatticeLayout(ink.shown(places), rooms, lattice.pitch * ink.zoom)
    chart = Chart(Model(layout.tiling, ruled.arms_of(linked)), layout)
    if (begun > linked).any():
        chart.doubt(ruled.arms_of(begun), ink.point(places[begun > linked][0]))
    return chart


def _by_pixels(ink: Ink, floor: Mask, marks: Points, hole: float) -> Chart:
    floor = arrays.grown(floor, max(1, hole / 2 - arrays.usual_width(floor)))  # If it is thin.
    bridged, width = arrays.closed(floor, _BRIDGE * hole / 2), 2 * hole
    ground = skeleton.Ground(
        arrays.grown(bridged, width), arrays.hull_of(floor), np.zeros_like(floor)
    )
    chart = skeleton.chart_of(ink, bridged, floor, marks, width, ground)
    chart.may_be_blocked = True
    return chart
