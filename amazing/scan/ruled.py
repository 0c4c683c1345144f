"""Mazes that are ruled on a square lattice, read cell for cell."""

from collections.abc import Iterator

import cv2
import numpy as np

from ..model import Model
from ..model.tiling import E, N, S, Tiling, W
from . import arrays, enclosure, signs
from .arrays import Mask, Points, corners_of, grown, regions_of
from .chart import IN, MOST_GAPS, OUT, Chart, Kind, Layout, NoMaze, Point, Sign
from .enclosure import WIDEST_GAP, sides_of, touching
from .figures import Figure
from .ink import Ink
from .lattice import Lattice
from .tracery import Tracery, read_walls, within_cells

_SAMPLE = 60_000
# In cells: how far from a line the ink of a wall may lie. A piece with less than this share on
# the lines is a letter, an arrow or clip art.
_OFF_LINE, _ON_LINES = 0.1, 0.8
_PLUMP = 0.11  # In cells: the area within a rim, over its length.
# With more of the cells than this blotted, the walls run aslant or between the lines.
_FEW_BLOTS, _MOST_BLOTS, _ASLANT = 3, 8, 0.08
_ENCLOSED = 0.85  # With fewer of the walls inside it, what was found is a room of a larger maze.
_UNLIKELY = 0.01  # How unlikely it must be that so many lines have no wall by chance.
_FEWEST_WALLS, _MOST_WALLS, _MOST_DENTS = 0.1, 0.85, 60


class LatticeLayout(Layout):
    """Cells whose places, with those of the lines between them, were found one by one."""

    def __init__(self, places: Points, floor: Mask, width: float, openness: float = 1) -> None:
        self._places, self._middles, self._floor = places, places[1::2, 1::2], floor
        super().__init__(Tiling(*floor.shape), (0, 0), width, openness, min(3, *floor.shape))

    def middle(self, cell: int) -> Point:
        x, y = self._middles[divmod(cell, self.tiling.cols)].tolist()
        return x, y

    def nearest(self, place: Point) -> tuple[int, float]:
        distances = np.hypot(self._middles[..., 0] - place[0], self._middles[..., 1] - place[1])
        cell = int(np.where(self._floor, distances, np.inf).argmin())
        row, col = divmod(cell, self.tiling.cols)
        around = self._places[2 * row : 2 * row + 3, 2 * col : 2 * col + 3]
        sides = np.column_stack([around[1, 2] - around[1, 0], around[2, 1] - around[0, 1]])
        offset = np.linalg.lstsq(sides, np.subtract(place, around[1, 1]))[0]
        return cell, max(0.0, float(np.abs(offset).max()) - 0.5)


def read(ink: Ink, figure: Figure, lattice: Lattice, given: Points) -> Chart:
    art = art_in(figure, lattice)
    whole = read_walls(ink, art, lattice, lattice.places(corners_of(figure.walls & ~art)))
    strays = ((whole.blots | whole.solids) & ~touching(whole.crossed))[1::2, 1::2]
    strays &= ~within_cells(art.view("u1"), whole.places, 0.25, 0.25).any(axis=0)
    if strays.sum() > max(_FEW_BLOTS, _ASLANT * strays.size):
        raise NoMaze
    cells, dents = enclosure.cells_of(drawn := enclosure.cropped(whole))
    cells = cells | _sealed_ends(ink, drawn, dents, given)
    if not cells.any():
        raise NoMaze
    box = arrays.box_of(cells)  # An arrow and a heading may have seemed to enclose more.
    drawn, cells = Tracery(*(box.of(part, 1) for part in drawn)), box.of(cells, 1).copy()
    inner, outer = (sides_of(cells) == sides for sides in (2, 1))
    is_solid = drawn.solids[cells].sum() > cells.sum() / 2
    if is_solid or not 0 < drawn.walls[inner].sum() <= _MOST_WALLS * inner.sum():
        raise NoMaze  # A blot, a box or a table.
    if _is_halved(drawn.walls & inner, lattice):
        raise NoMaze
    # Ink that fills two cells and the way between them may hide a wall, or be an answer.
    doubts = drawn.doubts & (inner | outer) | drawn.walls & drawn.crossed & inner
    doubts &= sides_of(drawn.solids) < 2
    doubts |= _lost_lines(drawn.walls, inner) | _lost_lines(drawn.walls.T, inner.T).T
    if doubts.any() and drawn.walls[inner].mean() < _FEWEST_WALLS:
        raise NoMaze  # So fine a lattice fits a frame, and passes over the maze in it.
    holes = touching(enclosure.holes(drawn, cells, ink))
    floor = (cells | inner & (doubts | ~drawn.walls)) & ~holes
    openness, rooms = 1 - max(axis.thickness for axis in lattice.axes), floor[1::2, 1::2]
    layout = LatticeLayout(ink.shown(drawn.places), rooms, lattice.pitch * ink.zoom, openness)
    model = Model(layout.tiling, arms_of(floor & ~doubts), None if rooms.all() else rooms.tobytes())
    chart = Chart(model, layout, [*_doubtful_gaps(ink, drawn, cells, doubts)])
    if doubts.any():
        chart.doubt(arms_of(floor), ink.point(drawn.places[doubts][0]))
    runs = _runs(drawn, cells, outer & ~drawn.walls & ~drawn.doubts)
    widest = max(runs, key=len, default=[signs.Gap(*drawn.places[0, :2])])
    seen = (whole.walls & ~whole.crossed).sum()
    is_part = (drawn.walls & (inner | outer)).sum() < _ENCLOSED * seen
    if is_part or len(runs) > MOST_GAPS or len(widest) > WIDEST_GAP:
        if drawn.blots.sum() > _MOST_BLOTS:
            raise NoMaze  # The lattice is the paper's ruling, and the walls run across it.
        chart.break_open(ink.point(widest[len(widest) // 2].middle))
    for run in () if chart.is_open else runs:
        # A wide opening is one gap, at its middle, unless each part has an arrow.
        parts = [signs.at_gap(ink, gap) for gap in run]
        is_parted = all(part.leaning == OUT for part in parts)
        chart.signs += parts if is_parted else [parts[(len(parts) - 1) // 2]]
    chart.signs += _marks(ink, drawn, floor)
    if ink.coloured.any():
        paint = grown(ink.coloured, lattice.pitch / 3)  # The line may be dashed.
        painted = arrays.value_at(paint, drawn.places[1::2, 1::2])
        chart.add_tips(layout.tiling.room(painted.tobytes()))
    is_seam = (drawn.walls & arrays.value_at(ink.coloured, drawn.places)).any()  # Of two colours.
    chart.may_be_blocked |= bool(is_seam or chart.signs_of(Kind.BLOT))
    if chart.flaw and not lattice.is_certain:
        raise NoMaze  # Walls that stray from the lattice are better followed by pixels.
    return chart


def arms_of(floor: Mask) -> bytearray:
    ways = floor[:-1:2, 1::2], floor[1::2, 2::2], floor[2::2, 1::2], floor[1::2, :-1:2]
    return bytearray(np.dot(np.dstack(ways), np.array([N, E, S, W], np.uint8)).data)


def art_in(figure: Figure, lattice: Lattice) -> Mask:
    """Return the pieces of ink that do not keep to the lattice."""
    inked = figure.labels > 0  # A solid block keeps to the lattice by its rim.
    x, y = (places := arrays.points_of(inked & grown(~inked, 5), _SAMPLE)).T
    labels, count = figure.labels[y, x], len(figure.boxes)
    reach = [axis.thickness / 2 + _OFF_LINE + 1 / axis.pitch for axis in lattice.axes]
    is_on = lattice.is_on_lines(places, np.array(reach)).any(axis=1)
    is_art = np.bincount(labels, is_on, count) < _ON_LINES * np.bincount(labels, minlength=count)
    half = np.ptp(corners_of(figure.walls), axis=0).min() / 2
    for label in np.flatnonzero(is_art & (figure.boxes[:, 2:4].max(axis=1) > lattice.pitch)):
        # A long line may be a wall that strays, or walls with art on them. Art alone is plump.
        piece = arrays.cut_out(figure.labels, figure.boxes, label)
        rim = arrays.rim_of(piece)
        is_plump = cv2.contourArea(rim) > _PLUMP * lattice.pitch * cv2.arcLength(rim, True)
        is_art[label] = is_plump and max(piece.shape) < half
    return grown(is_art[figure.labels], 3)


def _runs(drawn: Tracery, cells: Mask, openings: Mask) -> list[list[signs.Gap]]:
    """Return openings of the outer wall, in runs that have no wall between them."""
    bare_posts = ~touching(drawn.walls) & (sides_of(cells) == 0) & ~cells
    labels = regions_of(openings | bare_posts & touching(openings))
    runs, padded = dict[int, list[signs.Gap]](), np.pad(cells, 1)
    for row, col in np.argwhere(openings):
        down, across = np.argwhere(padded[row : row + 3, col : col + 3])[0] - 1
        outward = drawn.places[row, col] - drawn.places[row + down, col + across]
        runs.setdefault(labels[row, col], []).append(signs.Gap(drawn.places[row, col], 2 * outward))
    return list(runs.values())


def _sealed_ends(ink: Ink, drawn: Tracery, dents: Mask, given: Points) -> Mask:
    """Return the dents that have an end or a mark in them, or an arrow before them."""
    mouths = _runs(drawn, dents, (sides_of(dents) == 1) & ~drawn.walls)[:_MOST_DENTS]
    ends = [*given, *(gap.middle for gap, *_ in mouths if signs.arrow_at(ink, gap))]
    rooms = regions_of(touching(dents) & ~drawn.walls)
    entered = [rooms.flat[np.hypot(*(drawn.places - end).T).T.argmin()] for end in ends]
    marked = rooms[dents & arrays.value_at(ink.coloured, drawn.places)]
    return np.asarray(dents & np.isin(rooms, [*entered, *marked]))


def _doubtful_gaps(ink: Ink, drawn: Tracery, cells: Mask, doubts: Mask) -> Iterator[Sign]:
    """An arrow shows a doubtful outer wall to be a gap, which is then struck from the `doubts`."""
    for gap, *_ in _runs(drawn, cells, doubts & (sides_of(cells) == 1))[:MOST_GAPS]:
        sign = signs.at_gap(ink, gap)
        # A large maze's arrow is too long to see whole, but its shaft runs straight out.
        shaft = arrays.sample(ink.walls, gap.middle + np.linspace([gap.outward], [6 * gap.outward]))
        is_gap = sign.leaning or shaft.min() > ink.level / 2
        doubts[(drawn.places == gap.middle).all(axis=2)] = not is_gap
        yield sign if is_gap else sign._replace(kind=Kind.DOUBT)


def _marks(ink: Ink, drawn: Tracery, floor: Mask) -> Iterator[Sign]:
    """Yield our rings and squares, and other blots."""
    blots = drawn.blots & ~touching(drawn.crossed) & floor
    # Among many letters, a ring is an O.
    symbols = (drawn.squares | drawn.rings & ((blots & ~drawn.squares).sum() <= 2)) & blots
    for place, is_ring in zip(drawn.places[symbols], drawn.rings[symbols], strict=True):
        yield Sign(Kind.SYMBOL, ink.point(place), IN if is_ring else OUT)
    groups = regions_of(touching(blots & ~symbols) & floor)
    for label in np.unique(groups[blots & ~symbols])[: _MOST_BLOTS + 1]:
        yield Sign(Kind.BLOT, ink.point(np.median(drawn.places[blots & (groups == label)], 0)))


def _is_halved(walls: Mask, lattice: Lattice) -> bool:
    """Know too fine a lattice: its cells are oblong, and would be squares but for bare lines."""
    x, y = (axis.pitch for axis in lattice.axes)
    lines, is_oblong = walls.T if x < y else walls, max(x, y) > 2**0.5 * min(x, y)
    return bool(is_oblong and len(lines) % 4 == 1 and 4 * lines[2::4].sum() < lines[::4].sum())


def _lost_lines(walls: Mask, inner: Mask) -> Mask:
    """Return rows of lines that are too bare for chance, as when shrinking drops a thin one."""
    counts, lengths = (walls & inner)[::2].sum(axis=1), inner[::2].sum(axis=1)
    bare, lines = np.flatnonzero((counts == 0) & (lengths > 0)), np.count_nonzero(lengths)
    chances = (1 - min(counts.sum() / max(1, lengths.sum()), 0.4)) ** lengths[bare]
    lost = np.zeros_like(inner)
    lost[2 * bare] = np.minimum(1, chances * lines / (1 + np.arange(len(bare)))).prod() < _UNLIKELY
    if lost.any() and len(bare) >= lines / 4:
        raise NoMaze  # The lattice is too fine.
    return lost & inner
