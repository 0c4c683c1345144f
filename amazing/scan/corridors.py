"""Mazes that fit no lattice, round, hexagonal or drawn by hand, are searched by pixels.

The walls are read twice, the second time with fainter ink counted. What only that reading bars is
in doubt.
"""

from itertools import product

import cv2
import numpy as np

from . import arrays, signs, skeleton
from .arrays import (
    Mask,
    Numbers,
    Points,
    clearance,
    closed,
    grown,
    pieces_in,
    pieces_of,
    regions_of,
)
from .chart import MOST_GAPS, Chart, Kind, NoMaze, Sign
from .figures import Figure
from .ink import Ink

# In corridors' widths: a crack that is sealed, one that is sealed unless the path needs it, the
# widest gap, the radius of a disc that rolls round the outline, and too broad a corridor.
_CRACK, _SQUEEZE, _WIDEST_GAP, _OUTLINE, _BROAD = 0.15, 0.3, 6, 1.5, 2
# In squares of a corridor's width: the most that a dent in the outline holds, the least a maze,
# and one so large that its path cannot keep to its outer wall.
_DENT, _SMALLEST_MAZE, _LARGE_MAZE = 6, 8, 70
_MANY_SCRAPS, _SCRAPPY = 100, 0.15  # Of wall: in all, and to each such square.
_NARROWEST = 4  # In pixels.
# As shares of the walls' ink: the faintest line; and under a colour, the faintest and a sure one.
_FAINT, _VEILED, _BOLD = 0.27, 0.6, 0.8
# Lines that cover this share of the floor are the paper's own, and a wall must be so much bolder.
_RULED, _BOLDER = 0.025, 1.6
_MOST_WALL, _COHERENT = 0.8, 0.6  # Of the maze; and of its floor, what two regions must hold.
_LARGE = 0.2  # As a share of the figure's side.
_INSIDE = 0.75  # A piece with less of itself in the outline is an arrow, a word or art.
_LUMP = 2.4  # So many times as thick as the walls.
_BENT = 1.25  # A letter's hull is so many times its ink.


def read(ink: Ink, figure: Figure, given: Points) -> Chart:
    """Read the corridors of a figure. The fewer ends are `given`, the more must show it a maze."""
    inked, stroke = ink.mask(ink.walls), arrays.usual_width(figure.walls)
    tinged = grown(ink.coloured, 7) | (ink.walls < _BOLD * ink.strength)
    veiled = _veiled(ink, figure, inked, tinged, stroke)
    walls = inked | veiled & (ink.strength > _BOLD * ink.level)
    hull = arrays.hull_of(pieces_in(figure.walls, walls | veiled))
    # By area, the inside of a wall that is drawn in outline has little say.
    width = arrays.usual_width(hull & ~pieces_in(figure.walls, walls), by_area=True)
    if width < _NARROWEST or np.count_nonzero(hull) < _DENT * width**2:
        raise NoMaze
    near = grown(hull, width)
    walls = _longer(walls & near, min(width / 4, 3 * stroke))
    faint = _faint(ink, near & ~tinged & ~grown(walls, 5), width, stroke) | veiled & near
    outline = _outline(walls | grown(faint, 7), width)
    walls = pieces_in(grown(outline, 2 * stroke), walls, _INSIDE)
    scraps = np.sum(pieces_of(walls)[1][1:, 2:4].max(axis=1) > width / 2)
    if scraps > max(_MANY_SCRAPS, _SCRAPPY * np.count_nonzero(outline) / width**2):
        raise NoMaze  # The walls were not seen whole, and a route would slip between the scraps.
    blots = _blots((walls | veiled) & outline, width, stroke, given)
    for blot in blots if len(blots) <= 2 else ():
        rubbed_out = _rubbed_out(walls, blot, width, stroke)
        walls, faint = walls & ~rubbed_out, faint & ~rubbed_out
    loose, strict = (clearance(each) * outline for each in (walls, walls | faint))
    # Ends vouch for a figure only if they are inside it.
    if len(given) < 2 or not arrays.value_at(outline, given).all():
        _check_is_maze(strict > _SQUEEZE * width / 2, outline, width)
    gaps, leak = _gaps(outline, strict > _CRACK * width / 2, width)
    found = [signs.at_gap(ink, gap) for gap in gaps]
    if len(gaps) == 1:  # A word may block the other, which the centre must not then stand in for.
        unworded = clearance(_longer(walls, 2 * width)) * outline > _CRACK * width / 2
        doubts = [Sign(Kind.DOUBT, ink.point(at)) for at, _ in _gaps(outline, unworded, width)[0]]
        found += doubts if doubts[1:] else []
    found += [Sign(Kind.BLOT, ink.point(arrays.points_of(blot).mean(axis=0))) for blot in blots]
    ends = np.vstack([given, ink.own([sign.place for sign in found if len(given) < 2])])
    seal = _seal(loose, ends, width)
    floor, sure = _roomy(loose > seal, width), _roomy(strict > seal, width)
    reached = np.vstack([ends, _middles(ink.coloured & outline)])
    ground = skeleton.Ground(loose > 0, outline, _astray(loose, outline, width, stroke))
    chart = skeleton.chart_of(ink, floor, sure, reached, width, ground)
    chart.signs += found
    # Only bold walls between two bare gaps show that there is no path.
    is_bare = [(sign.kind, sign.is_shown) for sign in found] == [(Kind.GAP, False)] * 2
    unbarred = outline & ~(walls & (ink.walls > _VEILED * ink.level))
    is_stained = bool(np.count_nonzero(ink.coloured & outline) > width**2)
    chart.may_be_blocked = not is_bare or is_stained or _parts(unbarred, ends) == 1
    for place in (leak, _cut_off(inked & grown(hull, 2 * width), width)):
        if place is not None:
            chart.break_open(ink.point(place))
    return chart


def _veiled(ink: Ink, figure: Figure, walls: Mask, tinged: Mask, stroke: float) -> Mask:
    """Return the lines under colour that run on from a wall, but no drawn answer or arrow."""
    lines = ink.mask(_ridges(ink.strength, stroke), _FAINT) & tinged & ~walls
    lines &= ~_longer(lines, 2 * figure.spacing) & (ink.strength > _VEILED * ink.level)
    inside = grown(arrays.hull_of(figure.walls), figure.spacing / 2)
    return pieces_in(inside, pieces_in(grown(walls, 3), lines), _INSIDE)


def _faint(ink: Ink, floor: Mask, width: float, stroke: float) -> Mask:
    """Return the lines on the floor that stand out from the paper's own."""
    ridges = _ridges(ink.walls, 3 * stroke)
    ruling = np.quantile(np.append(ridges[floor][::7], 0), 1 - _RULED)
    return _longer(ink.mask(ridges, _FAINT) & (ridges > _BOLDER * ruling) & floor, width / 3)


def _ridges(strength: Numbers, thickest: float) -> Numbers:
    """Keep even faint lines, but no tint or stain."""
    return cv2.morphologyEx(strength, cv2.MORPH_TOPHAT, arrays.square(thickest + 2))


def _longer(ink: Mask, least: float) -> Mask:
    labels, boxes = pieces_of(ink)
    return np.asarray((boxes[:, 2:4].max(axis=1) >= least).take(labels) & ink)


def _middles(marks: Mask) -> Points:
    """Return the middles of the largest few, any of which may turn out to be an end."""
    boxes = pieces_of(marks)[1][1:]
    return arrays.middles_of(boxes[np.argsort(-boxes[:, 4])[:MOST_GAPS]])


def _parts(floor: Mask, ends: Points) -> int:
    """Count the regions of floor in which the ends lie."""
    return len(set(arrays.value_at(regions_of(floor), arrays.nearest_in(floor, ends))))


def _seal(room: Numbers, ends: Points, width: float) -> Numbers:
    """Return the room that a path needs at each place: little at the ends, or if they need it."""
    crack = np.full_like(room, _CRACK * width / 2)
    squeeze = crack * (_SQUEEZE / _CRACK)
    ends = arrays.nearest_in(_roomy(room > crack, width), ends)  # Or a seal might move one.
    for end in ends:
        cv2.circle(squeeze, end, int(width / 2), _CRACK * width / 2, -1)
    return min(squeeze, crack, key=lambda seal: _parts(room > seal, ends))


def _roomy(floor: Mask, width: float) -> Mask:
    """Return the floor without pockets, such as the inside of a letter."""
    regions = regions_of(floor)
    return np.asarray((np.bincount(regions[floor], minlength=1) > width**2 / 6).take(regions))


def _outline(ink: Mask, width: float) -> Mask:
    """Return what the large pieces enclose, without arrows, words and art that stick out."""
    large = _longer(ink, max(2 * width, _LARGE * max(arrays.box_of(ink)[2:])))
    walls = large if large.sum() > _COHERENT * ink.sum() else ink
    return arrays.largest(arrays.filled(closed(walls, _OUTLINE * width)))


def _astray(room: Numbers, outline: Mask, width: float, stroke: float) -> Mask:
    """Return the floor that may lie round the maze: along the outline, or far too wide."""
    # A broad margin inside a frame swells `width`, but is short beside the corridors off it.
    width = min(width, arrays.usual_width(arrays.largest(room > 0)))
    beyond = clearance(~np.pad(outline, 1))[1:-1, 1:-1] - room
    is_large = np.count_nonzero(room) > _LARGE_MAZE * width**2
    is_by_outline = is_large & (beyond < 2 * stroke + _SQUEEZE * width)
    return np.asarray(is_by_outline | (room > _BROAD * width / 2))


def _check_is_maze(floor: Mask, outline: Mask, width: float) -> None:
    sizes = np.sort(np.bincount(regions_of(floor)[floor]))
    least = max(_SMALLEST_MAZE * width**2, (1 - _MOST_WALL) * np.count_nonzero(outline))
    if sizes.sum() <= least or sizes[-2:].sum() < _COHERENT * sizes.sum():
        raise NoMaze


def _blots(walls: Mask, width: float, stroke: float, given: Points) -> list[Mask]:
    """Return each lump and small piece, such as a letter, or of those at the ends."""
    labels, boxes = pieces_of(walls)
    is_small, dense = boxes[:, 2:4].max(axis=1) < width, walls
    if len(given):  # A scribble is a lump once closed, but so is a sharp corner with no end in it.
        dense = closed(walls & ~is_small.take(labels), min(1.5 * stroke, _SQUEEZE * width / 2))
    radius = max(_LUMP * stroke, 0.4 * width) / 2
    lumps = clearance(clearance(~dense) > radius) <= radius + 1
    for label in () if len(given) else np.flatnonzero(is_small):
        # A post, or a scrap of wall at any angle, fills its hull and is no broader than a wall.
        hull = arrays.hull_of(piece := np.pad(arrays.cut_out(labels, boxes, label), 1))
        breadth, is_bent = 2 * clearance(~hull).max(), hull.sum() > _BENT * piece.sum()
        is_small[label] = breadth > max(width / 5, 0 if is_bent else 1.5 * stroke)
    labels, boxes = pieces_of(lumps & dense | is_small.take(labels))
    long = boxes[1:, 2:4].max(axis=1)
    fitting = 1 + np.flatnonzero((width / 4 < long) & (long < 3 * width))
    if len(given):
        around = np.mgrid[-1:1:15j, -1:1:15j].reshape(2, -1, 1).T * width / 4
        fitting = np.intersect1d(fitting, arrays.value_at(labels, given[:, None] + around))
    return [labels == label for label in fitting[:MOST_GAPS]]


def _rubbed_out(walls: Mask, blot: Mask, width: float, stroke: float) -> Mask:
    """Return what goes with a blot: its hull, less any wall that runs straight along its side."""
    lump, size = arrays.hull_of(blot), max(arrays.box_of(blot)[2:])
    span = int(min(0.9 * width, size) + 2 * stroke) | 1
    x, y, across, down = arrays.box_of(grown(lump, 2 * span))
    gone, box = grown(lump, 3), np.s_[y : y + down, x : x + across]
    loose = pieces_in(gone, walls, _INSIDE)
    bold = grown(walls[box] & ~loose[box], stroke / 2 + 2).view("u1")
    for turn in np.exp(1j * np.pi * np.arange(16) / 16):
        ends = np.round(span // 2 * (1 + np.outer((1, -1), (turn.real, turn.imag)))).astype(int)
        line = cv2.line(np.zeros((span, span), np.uint8), ends[0], ends[1], 1)
        gone[box] &= cv2.morphologyEx(bold, cv2.MORPH_OPEN, line) == 0
    return np.asarray(gone | loose | (clearance(~lump) > stroke + 1))


def _cut_off(walls: Mask, width: float) -> Points | None:
    """Return where walls run into an edge of the picture, with corridors between them."""
    sizes = np.bincount((regions := regions_of(~walls)).ravel())
    last_x, last_y = corner = np.subtract(walls.shape[::-1], 1)
    for start, stop in product(((0, 0), corner), ((last_x, 0), (0, last_y))):
        edge = np.linspace(start, stop, max(walls.shape))
        if len(touches := np.flatnonzero((along := arrays.value_at(regions, edge)) == 0)):
            mouths = along[touches[:-1][np.diff(touches) > width / 3] + 1]
            if np.sum(sizes[mouths] > 2 * width**2) > 1 and 2 * len(touches) < np.ptp(touches):
                return np.asarray(edge[touches].mean(axis=0))
    return None


def _gaps(outline: Mask, floor: Mask, width: float) -> tuple[list[signs.Gap], Points | None]:
    """Return where the floor leads from the outline into the maze, and where that is broken."""
    sizes = np.bincount((regions := regions_of(floor))[floor], minlength=1)
    leads_on = sizes > max(0, min(max(_DENT * width**2, sizes.max() / 20), sizes.max() - 1))
    rim = arrays.rim_of(outline)
    if (is_open := leads_on[arrays.value_at(regions, rim)]).mean() > 1 / 2:
        raise NoMaze
    # An arrow or a word may stand in a gap.
    is_open = arrays.joined(is_open[None], width / 2)[0]
    rim, is_open = np.roll(rim, -is_open.argmin(), axis=0), np.roll(is_open, -is_open.argmin())
    bounds = np.flatnonzero(np.diff(is_open, prepend=False, append=False)).reshape(-1, 2)
    runs = [rim[start:stop] for start, stop in bounds if stop - start > _CRACK * width]
    if len(runs) > MOST_GAPS or any(len(run) > _WIDEST_GAP * width for run in runs):
        return [], (widest := max(runs, key=len))[len(widest) // 2]
    # OpenCV walks an outline anticlockwise, so outwards is to the right.
    ways = [(run[len(run) // 2], (run[-1] - run[0])[::-1] * (-1, 1)) for run in runs]
    return [signs.Gap(at, way * width / max(1, np.hypot(*way))) for at, way in ways], None
