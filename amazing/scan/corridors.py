"""Mazes that fit no lattice, round, hexagonal or drawn by hand, are searched by pixels.

The walls are read twice, the second time with fainter ink and lines under colour counted. What
only that reading bars is in doubt.
"""

from collections.abc import Iterator
from math import dist

import cv2
import numpy as np

from . import signs
from .arrays import (
    Canvas,
    Mask,
    Numbers,
    Points,
    as_bytes,
    clearance,
    closed,
    hull_of,
    largest,
    nearest_in,
    pieces_of,
    points_of,
    regions_of,
    sample,
    some_points,
    square,
    usual_width,
)
from .chart import MOST_GAPS, Chart, Kind, NoMaze, Refusal, Sign
from .figures import Figure
from .ink import Ink, inked
from .signs import Gap
from .skeleton import chart_of_pixels

# In corridors' widths: a crack that is sealed, one that is sealed unless the path needs it, the
# widest gap, and the radius of a disc that rolls round the outline.
_CRACK, _SQUEEZE, _WIDEST_GAP, _OUTLINE = 0.15, 0.3, 6, 1.5
# In squares of a corridor's width: the most that a dent in the outline holds, the least a maze,
# and one so large that its path cannot keep to its outer wall.
_DENT, _SMALLEST_MAZE, _LARGE_MAZE = 6, 8, 70
_BROAD = 2  # So many times as wide as a corridor.
_NARROWEST = 4
# Shares of the strongest ink. Faint lines are the paper's own if they outweigh so much wall.
_FAINT, _RULING = (0.27, 0.36), 0.25
_MOST_WALL = 0.8
# The share of the floor that the two largest regions must hold.
_COHERENT = 0.6
_LARGE = 0.2  # As a share of the figure's side.
_ROUND = 2.15  # In spreads: the farthest that a round outline reaches.
_LUMP = 2.4  # So many times as thick as the walls.


def read(canvas: Canvas, ink: Ink, figure: Figure, given: Points) -> Chart:
    """Read the corridors of a figure. The fewer ends are `given`, the more must show it a maze."""
    walls, stroke = inked(ink.walls, level=ink.level), usual_width(figure.walls)
    veiled = _veiled(ink, walls, stroke, figure.spacing)
    hull = hull_of(_joined_to(figure.walls, walls | veiled))
    # By area, the inside of a wall that is drawn in outline has little say.
    width = usual_width(hull > walls, by_area=True)
    if width < _NARROWEST or np.count_nonzero(hull) < _DENT * width**2:
        raise NoMaze
    near = cv2.dilate(as_bytes(hull), square(width))
    walls = _without_specks(walls & near, min(width / 4, 3 * stroke))
    faint = _faint(ink, walls, near, width, stroke) | veiled & near
    kept = _without_strays(walls | cv2.dilate(faint, square(7)), width, stroke)
    walls, faint, outline = walls & kept, faint & kept, _outline(kept, width)
    blots = _blots(walls & outline, width, stroke, given)
    for blot in blots if len(blots) <= 2 else ():
        walls, faint = (_without_blot(each, blot, width, stroke) for each in (walls, faint))
    loose, strict = (clearance(each) * outline for each in (walls, walls | faint))
    # Ends vouch for a figure only if they are inside it.
    if len(given) < 2 or not sample(outline, given[None]).all():
        _check_is_maze(strict > _SQUEEZE * width / 2, outline, width)
    gaps, leak = _gaps(outline, strict > _CRACK * width / 2, width)
    found = [*signs.at_gaps(canvas, ink, gaps)]
    near = cv2.dilate(outline, square(width))
    found += signs.coloured_marks(
        canvas, ink, width, lambda at: bool(sample(near, canvas.own([at])[None]))
    )
    found += [Sign(Kind.BLOT, canvas.point(blot.mean(axis=0))) for blot in blots]
    found += _centre(canvas, outline, strict, width)
    anchors = np.vstack([given, canvas.own([sign.place for sign in found[: 2 * MOST_GAPS]])])
    unsealed, sealed, squeezed = (
        _parts(loose, share * width / 2, given if len(given) == 2 else anchors, width)
        for share in (0, _CRACK, _SQUEEZE)
    )
    if len(given) and not sealed:
        raise Refusal("an end is in too narrow a place: give one in the middle of a corridor")
    seal = (_SQUEEZE if squeezed == sealed else _CRACK) * width / 2
    floor, sure = (_roomy(each > seal, width) for each in (loose, strict))
    astray = _astray(loose, outline, width, stroke)
    chart = chart_of_pixels(canvas, floor, sure, outline, astray, width, anchors)
    chart.signs, chart.is_open = found, leak is not None
    chart.flaw = "the picture has no square grid" if leak is None else signs.broken(canvas, leak)
    is_bare = [(sign.kind, sign.is_shown) for sign in found if sign.kind != Kind.CENTRE] == [
        (Kind.GAP, False)
    ] * 2
    chart.may_be_blocked = not is_bare or unsealed != sealed
    if len(gaps) < 2:
        chart.signs += signs.arrows_at_walls(canvas, ink, figure, width, chart)
    return chart


def _faint(ink: Ink, walls: Mask, near: Mask, width: float, stroke: float) -> Mask:
    """Return the lines that only a lower threshold finds. What is broad is a tint or a stain."""
    lines = cv2.morphologyEx(ink.walls, cv2.MORPH_TOPHAT, square(3 * stroke + 2))
    for share in _FAINT:
        faint = inked(lines, share, ink.level) & near > cv2.dilate(walls, square(5))
        faint = _without_specks(faint, width / 3)
        if np.count_nonzero(faint) < _RULING * np.count_nonzero(walls):
            return faint
    return np.zeros_like(walls)


def _veiled(ink: Ink, walls: Mask, stroke: float, spacing: float) -> Mask:
    """Return the lines that run on from a wall under a colour. A long one is a drawn answer."""
    if not ink.coloured.any():
        return np.zeros_like(walls)
    lines = cv2.morphologyEx(ink.strength, cv2.MORPH_TOPHAT, square(stroke + 2))
    lines = inked(lines, _FAINT[0], ink.level) & cv2.dilate(ink.coloured, square(7)) & ~walls
    return _joined_to(cv2.dilate(walls, square(3)), lines - _without_specks(lines, 2 * spacing))


def _joined_to(seeds: Mask, ink: Mask) -> Mask:
    labels, boxes = pieces_of(ink)
    return as_bytes(np.bincount(labels[seeds > 0], minlength=len(boxes)) > 0)[labels] & ink


def _astray(room: Numbers, outline: Mask, width: float, stroke: float) -> Mask:
    """Return the floor that may lie round the maze: along the outline, or far too wide."""
    # A broad margin inside a frame swells `width`, but is short beside the corridors off it.
    width = min(width, usual_width(largest(regions_of(room > 0))))
    beyond = clearance(np.pad(outline, 1) == 0)[1:-1, 1:-1] - room
    is_large = np.count_nonzero(room) > _LARGE_MAZE * width**2
    is_by_outline = is_large & (beyond < 2 * stroke + _SQUEEZE * width)
    return np.asarray(is_by_outline | (room > _BROAD * width / 2))


def _without_strays(ink: Mask, width: float, stroke: float) -> Mask:
    """Leave out the arrows, words and clip art that stick out of the large pieces' outline."""
    large = _without_specks(ink, max(2 * width, _LARGE * max(cv2.boundingRect(ink)[2:])))
    if np.count_nonzero(large) < _COHERENT * np.count_nonzero(ink):
        return ink
    labels, boxes = pieces_of(ink)
    outside = labels[ink > cv2.dilate(_outline(large, width), square(2 * stroke))]
    return as_bytes(np.bincount(outside, minlength=len(boxes)) < boxes[:, 4] / 4)[labels] & ink


def _outline(walls: Mask, width: float) -> Mask:
    outside = regions_of(np.pad(closed(walls, _OUTLINE * width), 1) == 0)
    return as_bytes(largest(regions_of((outside != outside[0, 0])[1:-1, 1:-1])))


def _without_specks(ink: Mask, least: float) -> Mask:
    labels, boxes = pieces_of(ink)
    return as_bytes(boxes[:, 2:4].max(axis=1) >= least)[labels] & ink


def _roomy(floor: Mask, width: float) -> Mask:
    """Leave out the pockets that no end can mean, such as the inside of a letter."""
    regions = regions_of(floor)
    return np.asarray((np.bincount(regions.ravel()) > width**2 / 6)[regions] & floor)


def _parts(room: Numbers, seal: float, places: Points, width: float) -> int:
    """Count the regions of floor in which some places lie; 0 if one's nearest is past a wall."""
    regions, found = regions_of(floor := _roomy(room > seal, width)), set()
    for place in places:
        x, y = nearest_in(floor, place, width)
        if (np.diff(np.sign(sample(room, np.linspace(place, (x, y), 50)[None]))) < 0).any():
            return 0
        found.add(regions[y, x])
    return len(found)


def _check_is_maze(floor: Mask, outline: Mask, width: float) -> None:
    sizes = np.sort(np.bincount(regions_of(floor).ravel())[1:])
    is_roomy = (
        _SMALLEST_MAZE * width**2 < sizes.sum() > (1 - _MOST_WALL) * np.count_nonzero(outline)
    )
    if not is_roomy or sizes[-2:].sum() < _COHERENT * sizes.sum():
        raise NoMaze


def _blots(walls: Mask, width: float, stroke: float, given: Points) -> list[Points]:
    """Return the points of each lump and small piece, such as a letter, or of those at the ends."""
    # A scribble is a lump once closed, but so is a sharp corner, unless an end is given there.
    dense = closed(walls, min(1.5 * stroke, _SQUEEZE * width / 2)) if len(given) else walls
    radius = max(_LUMP * stroke, 0.4 * width) / 2
    lumps = clearance(clearance(dense == 0) > radius) <= radius + 1
    labels, boxes = pieces_of(walls)
    narrow, long = np.sort(boxes[:, 2:4]).T
    is_small = (long < width) & (narrow > max(1.5 * stroke, width / 5))
    labels, boxes = pieces_of(lumps & dense | is_small[labels])
    long = boxes[:, 2:4].max(axis=1)
    fit = np.flatnonzero((width / 4 < long) & (long < 3 * width))
    if len(given):
        near = np.zeros_like(walls)
        for end in given.round().astype(int):
            cv2.circle(near, end, int(width / 4), 1, cv2.FILLED)
        fit = np.intersect1d(fit, labels[near > 0])
    return [points_of(labels == label) for label in fit[fit > 0][:MOST_GAPS]]


def _without_blot(walls: Mask, blot: Points, width: float, stroke: float) -> Mask:
    """Rub out a blot, but not a wall that runs straight along its side."""
    span = int(0.9 * width + stroke) | 1
    (left, top), (right, bottom) = np.maximum(blot.min(axis=0) - span, 0), blot.max(axis=0) + span
    walls = walls.copy()
    around = walls[top:bottom, left:right]
    lump = cv2.fillConvexPoly(np.zeros_like(around), cv2.convexHull(blot - (left, top)), 1)
    is_alone = not (around & cv2.dilate(lump, square(7)) > cv2.dilate(lump, square(3))).any()
    bold, kept = cv2.dilate(around, square(stroke / 2 + 2)), np.zeros_like(around)
    for turn in np.arange(0 if is_alone else 16) * np.pi / 16:
        ends = (
            (span // 2 * (1 + np.outer((1, -1), (np.cos(turn), np.sin(turn))))).round().astype(int)
        )
        line = cv2.line(np.zeros((span, span), np.uint8), ends[0], ends[1], 1)
        kept |= cv2.morphologyEx(bold, cv2.MORPH_OPEN, line)
    around[cv2.dilate(lump, square(3)) > kept * (clearance(lump == 0) <= stroke + 1)] = 0
    return walls


def _centre(canvas: Canvas, outline: Mask, room: Numbers, width: float) -> Iterator[Sign]:
    """Yield the middle of a round maze, or of one whose largest room is there."""
    spots = some_points(outline, 20_000)
    middle, spread = spots.mean(axis=0), np.cov(spots.T) + np.eye(2)
    # A disc, seen from any side, reaches twice its spread in every direction.
    reach = ((spots - middle) @ np.linalg.inv(spread) * (spots - middle)).sum(axis=1).max() ** 0.5
    near = cv2.circle(
        np.zeros_like(outline), middle.astype(int), int(spread.trace() ** 0.5 / 4), 1, -1
    )
    _, most, _, widest = cv2.minMaxLoc(room, near)
    others = cv2.circle(room.copy(), widest, int(2 * most), 0, cv2.FILLED)
    if (
        reach < _ROUND and most > max(width / 3, dist(middle, widest))
    ) or most > 1.3 * others.max():
        yield Sign(Kind.CENTRE, canvas.point(np.array(widest)))


def _gaps(outline: Mask, floor: Mask, width: float) -> tuple[list[Gap], Points | None]:
    """Return where the floor leads from the outline into the maze, and where that is broken."""
    regions = regions_of(floor)
    sizes = np.bincount(regions.ravel(), minlength=2)
    sizes[0] = 0
    leads_on = sizes > min(max(_DENT * width**2, sizes.max() / 20), sizes.max() - 1)
    rim: Points = cv2.findContours(outline, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0][0][:, 0]
    is_open = leads_on[regions[rim[:, 1], rim[:, 0]]]
    if is_open.mean() > 1 / 2:
        raise NoMaze
    # Where the picture cuts a maze off, even small parts of its floor open on to the edge.
    at_edge = rim[np.minimum(rim, np.subtract(floor.shape[::-1], 1) - rim).min(axis=1) < 2]
    if np.sum(sizes[np.unique(regions[at_edge[:, 1], at_edge[:, 0]])] > width**2) > 2:
        return [], at_edge[len(at_edge) // 2]
    rim, is_open = (np.roll(each, -is_open.argmin(), axis=0) for each in (rim, is_open))
    bounds = np.flatnonzero(np.diff(is_open, append=False)).reshape(-1, 2) + 1
    runs = (rim[start:stop] for start, stop in bounds if stop - start > _CRACK * width)
    stretches = sorted(runs, key=len, reverse=True)
    if len(stretches) > MOST_GAPS or (stretches and len(stretches[0]) > _WIDEST_GAP * width):
        return [], stretches[0][len(stretches[0]) // 2]
    return [_gap(stretch, width) for stretch in stretches], None


def _gap(stretch: Points, width: float) -> Gap:
    # OpenCV walks an outline anticlockwise, so outwards is to the right.
    x, y = stretch[-1] - stretch[0]
    return Gap(stretch[len(stretch) // 2], np.array([-y, x]) * width / max(1, np.hypot(x, y)))
