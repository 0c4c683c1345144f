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
    Points,
    arms_of,
    as_bytes,
    at_most,
    corners_of,
    largest,
    regions_of,
    sample,
    some_points,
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

FINE = 12  # In pixels: cells so small are not searched by pixels where their lattice is in doubt.
_SAMPLE = 60_000
# In cells: how far from a line the ink of a wall may lie. A piece with less than this share on
# the lines is a letter, an arrow or clip art.
_OFF_LINE, _ON_LINES = 0.1, 0.8
_PLUMP = 0.11  # In cells: the area within a rim, over its length.
# With more of the cells than this blotted, the walls run aslant or between the lines.
_FEW_BLOTS, _MOST_BLOTS, _ASLANT = 3, 8, 0.08
# With fewer of the walls than this inside it, what was found is a room of a larger maze.
_ENCLOSED = 0.85
# How unlikely it must be that so many lines have no wall by chance.
_UNLIKELY = 0.01
# As shares of the walls' ink: a line across a passage, and a passage with none.
_CUT, _UNCUT = 0.35, 0.2
_RING = (0.42, 0.6)  # In halves of a cell: where our pipes' ring is, aslant and straight on.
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
    extent, size = corners_of(figure.walls)[:, 0], np.array(ink.walls.shape[::-1]) - 1
    margins = np.ravel([(every := corners_of(figure.labels > 0)[:, 0]).min(0), size - every.max(0)])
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
    strays = ((drawn.blots | drawn.solids) & ~touching(drawn.crossed))[1::2, 1::2]
    strays &= ~within_cells(art, drawn.places, 0.25, 0.25).any(axis=0)
    if strays.sum() > max(_FEW_BLOTS, _ASLANT * strays.size):
        raise NoMaze
    count, box = (drawn.walls & ~drawn.crossed).sum(), enclosure.within_outer_wall(drawn)
    drawn = Tracery(*(part[box] for part in drawn))
    cells = enclosure.cells_of(drawn)
    inner, outer = (sides_of(cells) == sides for sides in (2, 1))
    _check_is_maze(drawn, inner, outer)
    _check_lines(
        canvas, drawn, inner, lattice.is_certain and lattice.pitch * canvas.scale[0] < FINE
    )
    _check_not_pipes(ink, drawn)
    # Ink that fills two cells and the way between them may hide a wall, or be an answer.
    doubts = drawn.doubts & (inner | outer) | drawn.walls & drawn.crossed & inner
    doubts = doubts & (sides_of(drawn.solids) < 2) | (under := _bridges(ink, drawn) & inner)
    holes = enclosure.holes(drawn, cells, canvas.colours, ink.coloured)
    floor = (cells | inner & (doubts | ~drawn.walls)) & ~touching(holes)
    openness = 1 - max(axis.thickness for axis in lattice.axes)
    layout = LatticeLayout(canvas.shown(drawn.places), floor[1::2, 1::2], openness)
    chart = Chart(Model(layout.tiling, _arms(floor & ~doubts)), layout)
    chart.model.floor = None if floor[1::2, 1::2].all() else floor[1::2, 1::2].tobytes()
    chart.signs += _doubtful_gaps(canvas, ink, drawn, cells, doubts)
    if doubts.any():
        chart.loose, chart.flaw = _arms(floor), _doubt(canvas, drawn.places[doubts][0])
    if under.any():
        chart.flaw = f"there is a bridge at {canvas.spelt(drawn.places[under][0])}"
    runs = enclosure.gaps_in(drawn, cells, outer & ~drawn.walls & ~drawn.doubts)
    widest = [gap.middle for gap in max(runs, key=len, default=[])] or [drawn.places[0, 0]]
    is_part = (drawn.walls & (inner | outer)).sum() < _ENCLOSED * count
    if is_part or len(runs) > MOST_GAPS or len(widest) > WIDEST_GAP:
        if drawn.blots.sum() > _MOST_BLOTS:
            raise NoMaze  # The lattice is the paper's ruling, and the walls run across it.
        chart.is_open, chart.flaw, runs = True, signs.broken(canvas, widest[len(widest) // 2]), []
    chart.signs += [*_gaps(canvas, ink, runs), *_signs_inside(canvas, drawn, floor)]
    chart.may_be_blocked = bool(chart.signs_of(Kind.BLOT, Kind.DOUBT))
    return chart


def _gaps(canvas: Canvas, ink: Ink, runs: list[list[signs.Gap]]) -> Iterator[Sign]:
    """A wide opening is one gap, at its middle, unless each part has an arrow."""
    for run in runs:
        parts = [*signs.at_gaps(canvas, ink, run)]
        is_parted = all(part.leaning == OUT for part in parts)
        yield from parts if is_parted else [parts[(len(parts) - 1) // 2]]


def _doubtful_gaps(
    canvas: Canvas, ink: Ink, drawn: Tracery, cells: Mask, doubts: Mask
) -> Iterator[Sign]:
    """An arrow shows a doubtful outer wall to be a gap, which is then struck from the `doubts`."""
    for gap, *_ in enclosure.gaps_in(drawn, cells, doubts & (sides_of(cells) == 1))[:MOST_GAPS]:
        (sign,) = signs.at_gaps(canvas, ink, [gap])
        # A large maze's arrow is too long to see whole, but its shaft runs straight out.
        shaft = sample(
            ink.walls, np.linspace(gap.middle + gap.outward, gap.middle + 6 * gap.outward)[None]
        )
        is_gap = sign.leaning or shaft.min() > ink.level / 2
        doubts[(drawn.places == gap.middle).all(axis=2)] = not is_gap
        yield sign if is_gap else sign._replace(kind=Kind.DOUBT)


def _arms(floor: Mask) -> bytearray:
    return arms_of(floor[1::2, 2:-1:2], floor[2:-1:2, 1::2])


def _doubt(canvas: Canvas, place: Points) -> str:
    return f"cannot tell if there is a wall at {canvas.spelt(place)}"


def _art(figure: Figure, lattice: Lattice) -> tuple[Mask, Points]:
    """Return the pieces of ink that do not keep to the lattice, and places on those that do."""
    x, y = (places := some_points(figure.labels > 0, _SAMPLE)).T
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
    return art, corners_of(figure.walls > art)[:, 0]


def _signs_inside(canvas: Canvas, drawn: Tracery, floor: Mask) -> Iterator[Sign]:
    """Yield our rings and squares, other blots, and a room in the middle."""
    blots = drawn.blots & ~touching(drawn.crossed) & floor
    # Among many letters, a ring is an O.
    symbols = (drawn.squares | drawn.rings & ((blots & ~drawn.squares).sum() <= 2)) & blots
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


def _check_lines(canvas: Canvas, drawn: Tracery, inner: Mask, is_fine: bool) -> None:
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
            refusal.seen = Seen.ALL if is_fine and len(bare) < len(lengths) / 4 else Seen.INK
            raise refusal


def _bridges(ink: Ink, drawn: Tracery) -> Mask:
    """Return the ways under a weave's bridges: of a crossroads, one way is cut on both sides."""
    steps = np.linspace(0.1, 0.9, 9)
    is_open = ~drawn.walls & ~touching(drawn.blots)
    sides = (is_open[:-1:2, 1::2], is_open[1::2, :-1:2], is_open[1::2, 2::2], is_open[2::2, 1::2])
    row, col = 2 * at_most(_SAMPLE // 2, np.argwhere(np.all(sides, axis=0))).T + 1
    rows, cols = np.add.outer((-1, 1, 0, 0), row), np.add.outer((0, 0, -1, 1), col)
    under = np.zeros_like(is_open)
    if len(row):
        arms = [drawn.places[row, col] * (1 - at) + drawn.places[rows, cols] * at for at in steps]
        peaks = np.max([sample(ink.walls, each) for each in arms], axis=0).reshape(2, 2, -1)
        is_cut = (peaks.min(1) > _CUT * ink.level) & (peaks.max(1) < _UNCUT * ink.level)[::-1]
        under[rows, cols] = is_cut.repeat(2, axis=0)
    return under


def _check_not_pipes(ink: Ink, drawn: Tracery) -> None:
    """Refuse lines that start from a ring, as our pipes do."""
    posts = np.pad(drawn.places, ((1, 1), (1, 1), (0, 0)), "reflect", reflect_type="odd")
    near, far = (within_cells(ink.walls, posts, each, each) > ink.level / 2 for each in _RING)
    if (far[1::2].all(axis=0) & (near[::2].sum(axis=0) == 4) & ~near[4]).any():
        raise InsideOut
