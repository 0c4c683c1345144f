"""Mazes that are ruled on a square lattice, as walls or as blocks, read cell for cell."""

from collections.abc import Iterator

import cv2
import numpy as np

from ..model import Model
from ..model.tiling import Tiling
from . import enclosure, mosaic, signs
from .arrays import (
    Canvas,
    Mask,
    Pixels,
    Points,
    arms_of,
    as_bytes,
    at_most,
    largest,
    points_of,
    regions_of,
    sample,
    square,
)
from .chart import (
    IN,
    MOST_GAPS,
    OUT,
    Chart,
    InsideOut,
    Kind,
    Layout,
    NoMaze,
    Point,
    Refusal,
    Seen,
    Sign,
)
from .enclosure import WIDEST_GAP, sides_of, touching
from .figures import Figure
from .ink import Ink
from .inspection import Tracery, read_walls, with_midpoints, within_cells
from .lattice import Lattice

_SAMPLE = 60_000
# In cells: how far from a line the ink of a wall may lie. A piece with less than this share on
# the lines is a letter, an arrow or clip art.
_OFF_LINE, _ON_LINES = 0.1, 0.8
_PLUMP = 0.11  # In cells: the area within a rim, over its length.
# With more of the cells than this blotted, the walls run aslant or between the lines.
_MOST_BLOTS, _ASLANT = 8, 0.08
# With fewer of the walls than this inside it, what was found is a room of a larger maze.
_ENCLOSED = 0.85
# How unlikely it must be that so many lines have no wall by chance.
_UNLIKELY = 0.01
# As shares of the walls' ink: a line across a passage, and a passage with none.
_CUT, _UNCUT = 0.35, 0.2
_RING = 0.3  # In cells: the radius of the ring at which our pipes begin.
_UNEVEN_BLOCKS, _MOST_WALLS = 0.03, 0.85


class LatticeLayout(Layout):
    """Cells whose places, with those of the lines between them, were found one by one."""

    def __init__(self, places: Points, floor: Mask, openness: float = 1) -> None:
        self._places, self._floor = places, floor
        sides = (np.diff(places[::2, ::2], axis=axis) for axis in (0, 1))
        pitch = min(float(np.median(np.hypot(*each.T))) for each in sides)
        super().__init__(Tiling(*floor.shape), (0, 0), pitch, openness)

    def middle(self, cell: int) -> Point:
        x, y = self._places[1::2, 1::2][divmod(cell, self.tiling.cols)].tolist()
        return x, y

    def nearest(self, place: Point) -> tuple[int, float]:
        distances = np.hypot(
            *(self._places[1::2, 1::2] - np.array(place, np.float32)).transpose(2, 0, 1)
        )
        cell = int(np.where(self._floor, distances, np.inf).argmin())
        row, col = divmod(cell, self.tiling.cols)
        around = self._places[2 * row : 2 * row + 3, 2 * col : 2 * col + 3]
        sides = np.column_stack([around[1, 2] - around[1, 0], around[2, 1] - around[0, 1]])
        offset = np.linalg.lstsq(sides, np.subtract(place, around[1, 1]))[0]
        return cell, max(0.0, float(np.abs(offset).max()) - 0.5)


def read(canvas: Canvas, ink: Ink, figure: Figure, lattice: Lattice, is_given: bool) -> Chart:
    if lattice.of_blocks:
        chart = _read_blocks(canvas, ink, figure, lattice, is_given)
    else:
        chart = _read_walls(canvas, ink, figure, lattice)
    if chart.flaw and not lattice.is_certain:
        raise NoMaze  # Walls that stray from the lattice are better followed by pixels.
    chart.signs += signs.coloured_marks(
        canvas, ink, lattice.pitch, lambda place: chart.layout.nearest(place)[1] < 0.6
    )
    if len(chart.signs_of(Kind.GAP)) <= 2:
        chart.signs += signs.arrows_at_walls(canvas, ink, figure, lattice.pitch, chart)
    return chart


def _read_blocks(
    canvas: Canvas, ink: Ink, figure: Figure, lattice: Lattice, is_given: bool
) -> Chart:
    extent, size = at_most(_SAMPLE, points_of(figure.walls)), np.array(ink.walls.shape[::-1]) - 1
    margins = np.ravel([(every := points_of(figure.labels > 0)).min(0), size - every.max(0)])
    if (margins < lattice.pitch / 4).sum() > 2:
        extent = np.array([(0, 0), size])  # With no margin, an edge may be all floor.
    places = with_midpoints(lattice.posts(extent))
    inks = np.sort(within_cells(ink.walls, places, 0.5, 0.5), axis=0)
    level = ink.level
    walls, doubts = inks[4] > level / 2, (inks[2] < 0.65 * level) & (inks[6] > 0.35 * level)
    rows, cols = ([line.tobytes() for line in each] for each in (walls, walls.T))
    if min(walls.shape) < 5 or doubts.mean() > _UNEVEN_BLOCKS or not mosaic.is_even(rows, cols):
        raise NoMaze
    # Walls and floor look alike, so only an outer wall shows that light blocks are the walls.
    x, y, across, down = cv2.boundingRect(as_bytes(walls if ink.is_light else ~walls))
    light = (walls == ink.is_light)[y : y + down, x : x + across]
    dark_rim = np.count_nonzero(~light) - np.count_nonzero(~light[1:-1, 1:-1])
    if ink.is_light != mosaic.is_outer_wall(int(dark_rim), 2 * (across + down)) and not is_given:
        raise InsideOut
    layout = LatticeLayout(canvas.shown(places), ~walls | doubts)
    chart = mosaic.chart_of_floor((~walls & ~doubts).tobytes(), layout)
    if doubts.any():
        chart.loose = layout.tiling.room(floor := (~walls | doubts).tobytes())
        chart.model.floor, chart.may_be_blocked = floor, True
        chart.flaw = _doubt(canvas, places[1::2, 1::2][doubts][0])
    return chart


def _read_walls(canvas: Canvas, ink: Ink, figure: Figure, lattice: Lattice) -> Chart:
    art, extent = _art(figure, lattice)
    drawn = read_walls(ink, art, lattice, lattice.posts(extent))
    strays = (
        (drawn.blots | drawn.solids) & ~touching(drawn.crossed) & (sample(art, drawn.places) == 0)
    )
    if strays.sum() > max(_MOST_BLOTS, _ASLANT * strays.size / 4):
        raise NoMaze
    count, box = (drawn.walls & ~drawn.crossed).sum(), enclosure.within_outer_wall(drawn)
    drawn = Tracery(*(part[box] for part in drawn))
    cells = enclosure.cells_of(drawn)
    inner, outer = (sides_of(cells) == sides for sides in (2, 1))
    _check_is_maze(drawn, inner, outer)
    # Ink that fills two cells and the way between them may hide a wall, or be an answer.
    doubts = drawn.doubts & (inner | outer) | drawn.walls & drawn.crossed & inner
    doubts &= sides_of(drawn.solids) < 2
    floor = (cells | inner & (doubts | ~drawn.walls)) & ~touching(
        enclosure.holes(drawn, cells, canvas.colours, ink.coloured)
    )
    _check_lines(canvas, drawn, inner, lattice.is_ruled)
    if lattice.is_ruled:
        _check_not_ribbons(canvas, ink.walls, drawn, floor & ~touching(drawn.blots))
    openness = 1 - max(axis.thickness for axis in lattice.axes)
    layout = LatticeLayout(canvas.shown(drawn.places), floor[1::2, 1::2], openness)
    chart = Chart(Model(layout.tiling, _arms(floor & ~doubts)), layout)
    chart.model.floor = None if floor[1::2, 1::2].all() else floor[1::2, 1::2].tobytes()
    if doubts.any():
        chart.loose, chart.flaw = _arms(floor), _doubt(canvas, drawn.places[doubts][0])
    runs = enclosure.gaps_in(drawn, cells, outer & ~drawn.walls & ~doubts)
    widest = [gap.middle for gap in max(runs, key=len, default=[])] or [drawn.places[0, 0]]
    is_part = (drawn.walls & (inner | outer)).sum() < _ENCLOSED * count
    if is_part or len(runs) > MOST_GAPS or len(widest) > WIDEST_GAP:
        chart.is_open, chart.flaw = True, signs.broken(canvas, widest[len(widest) // 2])
    for run in [] if chart.is_open else runs:
        # A wide opening is one gap, at its middle, unless each part has an arrow.
        parts = [*signs.at_gaps(canvas, ink, run)]
        is_parted = all(part.leaning == OUT for part in parts)
        chart.signs += parts if is_parted else [parts[(len(parts) - 1) // 2]]
    chart.signs += [Sign(Kind.DOUBT, canvas.point(at)) for at in drawn.places[doubts & outer][:2]]
    chart.signs += _signs_inside(canvas, drawn, floor)
    chart.may_be_blocked = bool(chart.signs_of(Kind.BLOT, Kind.DOUBT))
    return chart


def _arms(floor: Mask) -> bytearray:
    return arms_of(floor[1::2, 2:-1:2], floor[2:-1:2, 1::2])


def _doubt(canvas: Canvas, place: Points) -> str:
    return f"cannot tell if there is a wall at {canvas.spelt(place)}"


def _art(figure: Figure, lattice: Lattice) -> tuple[Mask, Points]:
    """Return the pieces of ink that do not keep to the lattice, and places on those that do."""
    x, y = (places := at_most(_SAMPLE, points_of(figure.labels > 0))).T
    lines, labels, count = lattice.lines_at(places), figure.labels[y, x], len(figure.boxes)
    reach = [axis.thickness / 2 + _OFF_LINE + 1 / axis.pitch for axis in lattice.axes]
    is_on = (np.abs(lines - lines.round()) < reach).any(axis=1)
    is_art = np.bincount(labels, is_on, count) < _ON_LINES * np.bincount(labels, minlength=count)
    is_wall = figure.walls[y, x] > 0
    for label in np.flatnonzero(is_art & (figure.boxes[:, 2:4].max(axis=1) > lattice.pitch)):
        # A long line may be a wall that strays, or walls with art on them. Art alone is plump.
        left, top, across, down, _ = figure.boxes[label]
        piece = as_bytes(figure.labels[top : top + down, left : left + across] == label)
        rim = cv2.findContours(piece, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0][0]
        is_plump = cv2.contourArea(rim) > _PLUMP * lattice.pitch * cv2.arcLength(rim, True)
        is_art[label] = is_plump and max(across, down) < np.ptp(places[is_wall], axis=0).min() / 2
    art = cv2.dilate(as_bytes(is_art)[figure.labels], square(3))
    return art, places[is_wall & ~is_art[labels]]


def _signs_inside(canvas: Canvas, drawn: Tracery, floor: Mask) -> Iterator[Sign]:
    """Yield our rings and squares, other blots, and a room in the middle."""
    blots = drawn.blots & ~touching(drawn.crossed) & floor
    symbols = (drawn.rings | drawn.squares) & blots
    for place, is_ring in zip(drawn.places[symbols], drawn.rings[symbols], strict=True):
        yield Sign(Kind.SYMBOL, canvas.point(place), IN if is_ring else OUT)
    groups = regions_of(touching(blots & ~symbols) & floor)
    for label in np.unique(groups[blots & ~symbols])[: _MOST_BLOTS + 1]:
        yield Sign(Kind.BLOT, canvas.point(np.median(drawn.places[blots & (groups == label)], 0)))
    rooms = regions_of(cv2.erode(as_bytes(floor | ~touching(drawn.walls)), square(3)))
    if rooms.any() and (room := largest(rooms)).sum() > 0.6 * np.count_nonzero(rooms):
        middle = np.argwhere(room).mean(axis=0)
        if (np.abs(middle / room.shape - 0.5) < 0.15).all():
            yield Sign(Kind.CENTRE, canvas.point(drawn.places[tuple(middle.astype(int) | 1)]))


def _check_is_maze(drawn: Tracery, inner: Mask, outer: Mask) -> None:
    """Refuse a box, a table, and a maze's corridors taken for its walls.

    In the last, the outer wall has become a corridor all the way round, blocked only at the gaps.
    """
    ring = inner.copy()
    ring[2:-2, 2:-2] = False
    is_shut = drawn.walls[outer].all() and inner[1::2, 2:-1:2].all()
    is_inverse = is_shut and drawn.walls[ring].sum() <= min(MOST_GAPS, ring.sum() // 8)
    if is_inverse or not 0 < drawn.walls[inner].sum() <= _MOST_WALLS * inner.sum():
        raise NoMaze


def _check_lines(canvas: Canvas, drawn: Tracery, inner: Mask, is_ruled: bool) -> None:
    """Refuse lines with no wall: shrinking drops thin ones, and too fine a lattice has them."""
    for walls, lines, places in (
        (drawn.walls, inner, drawn.places),
        (drawn.walls.T, inner.T, drawn.places.swapaxes(0, 1)),
    ):
        counts, lengths = (walls & lines)[2:-2:2].sum(axis=1), lines[2:-2:2].sum(axis=1)
        chances = (1 - min(counts.sum() / max(1, lengths.sum()), 0.4)) ** lengths
        bare = np.flatnonzero(counts == 0)
        odds = np.minimum(1, chances[bare] * len(lengths) / (1 + np.arange(len(bare)))).prod()
        if odds < _UNLIKELY:
            refusal = Refusal(_doubt(canvas, places[2 + 2 * bare[0], places.shape[1] // 2]))
            raise refusal.having(
                Seen.LATTICE if is_ruled and len(bare) < len(lengths) / 4 else Seen.INK
            )


def _check_not_ribbons(canvas: Canvas, ink: Pixels, drawn: Tracery, floor: Mask) -> None:
    """Refuse lines that start from a ring, which are our pipes, and a weave's bridge."""
    level = max(1.0, float(np.median(sample(ink, at_most(9999, drawn.places[drawn.walls])[None]))))
    places = np.pad(drawn.places, ((1, 1), (1, 1), (0, 0)), "reflect", reflect_type="odd")
    around = within_cells(ink, places, 2 * _RING, 2 * _RING)[1::2] > level / 2
    aslant = within_cells(ink, places, 1.4 * _RING, 1.4 * _RING)
    if (
        around.all(0) & (aslant[[0, 2, 6, 8]] > level / 2).all(0) & (aslant[4] < _UNCUT * level)
    ).any():
        raise InsideOut
    # At a bridge one way runs through a crossroads, and the other is cut on both sides.
    sides = (floor[:-1:2, 1::2], floor[2::2, 1::2], floor[1::2, :-1:2], floor[1::2, 2::2])
    row, col = 2 * at_most(9999, np.argwhere(np.all(sides, axis=0))).T + 1
    middles, shares = drawn.places[row, col], np.linspace(0, 1, 24)[:, None, None]
    if len(middles):
        ends = [
            drawn.places[row + down, col + across]
            for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1))
        ]
        peaks = np.array(
            [sample(ink, middles + shares * (end - middles)).max(axis=0) for end in ends]
        )
        peaks = peaks.reshape(2, 2, -1) / level
        if (is_bridge := ((peaks.min(1) > _CUT) & (peaks.max(1) < _UNCUT)[::-1]).any(0)).any():
            place = canvas.spelt(middles[is_bridge][0])
            cause = f"there is a bridge at {place}, and a weave's crossings cannot be read"
            raise Refusal(cause).having(Seen.BRIDGE)
