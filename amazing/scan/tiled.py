"""Reading flat blocks as a maze.

Within an outer wall, and between posts, every other block is a cell. Elsewhere each block is one.
"""

from itertools import product

import cv2
import numpy as np

from ..errors import FormatError
from ..model import Model
from . import arrays, mosaic, posts, signs
from .arrays import Box, Mask
from .blocks import ALIKE, Blocks, apart, field_in, gaps_in, is_ringed
from .chart import Chart, Kind, Point
from .enclosure import touching
from .ink import Ink, strength_on
from .legend import Legend, legends
from .ruled import LatticeLayout, arms_of

_DARK, _CLEAR = 0.2, 0.5  # In points: the head start of dark walls, and a lead beyond doubt.
_VIVID = 120  # In levels of saturation.
# Larger cells are known by so few rows being left without repeats, or by so many cells and rows.
_UNREPEATED, _MANY_CELLS, _MANY_ROWS, _UNLIKELY = 0.75, 40, 12, 0.01
_SELDOM, _OFTEN = 0.05, 0.3


def charts(blocks: Blocks, box: Box, zoom: float, given: list[Point]) -> list[Chart]:
    """Return each maze, unless the blocks are not flat, or are parts of larger walls and cells."""
    if len(blocks.palette) < 2:
        return []
    ends = (np.reshape(given, (-1, 2)) + 0.5) / zoom - 0.5
    if posted := sorted(posts.mazes(blocks, ends), key=lambda maze: _rank(*maze), reverse=True):
        alike = (maze for maze in posted if apart(maze[0].wall, posted[0][0].wall) < ALIKE)
        return [_chart(each, zoom, inside) for each, inside in alike if not each.has_thin_walls()]
    field, is_bounded = field_in(blocks, box) or (None, False)
    if not (field and (both := legends(field, ends))):
        return []
    other, best = sorted(both, key=_score)
    if best.has_thin_walls():
        return []
    if not best.lines()[0] and any(_are_of_cells(each.walls) for each in both):
        return []
    are_thin = all(arrays.in_fours(each).max() < 4 for each in (other.walls, best.painted))
    if are_thin and np.mean(~other.walls) > 2 * best.walls.mean():
        return []  # This floor may be the walls beside a long answer.
    if _score(best) - _score(other) < _CLEAR:
        raise FormatError("cannot tell which colour of these blocks is the wall")
    chart = _chart(best, zoom)
    chart.may_be_blocked |= not is_bounded
    return [chart]


def _are_of_cells(walls: Mask) -> bool:
    """Know larger cells by rows that repeat, and by walls that keep off every other place."""
    if _are_stretched(walls):
        return True
    shape = walls.shape
    for _ in shape:
        walls = walls[np.diff(walls, axis=0, prepend=~walls[:1]).any(axis=1)].T
    places = (walls[y::2, x::2] for y, x in product((0, 1), repeat=2))
    cells = max((each.size for each in places if each.sum() < 0.02 * each.size), default=0)
    has_posts = (1 - walls.mean()) ** cells < _UNLIKELY
    repeats = np.divide(walls.shape, shape) < _UNREPEATED
    is_thin = walls.size > 2 * _MANY_CELLS and np.all(arrays.in_fours(walls) % 4)
    if repeats.all():  # Two lines that are alike by chance put the posts out of step.
        return bool(has_posts or is_thin or min(walls.shape) > _MANY_ROWS)
    is_borderless = is_thin and not (is_ringed(walls) or is_ringed(~walls))
    return bool(has_posts and cells > _MANY_CELLS and not is_borderless)


def _are_stretched(walls: Mask) -> bool:
    """Know long, thin walls whose corridors are one block wide only one way."""
    narrow = []  # As shares, which a few corridors leave near a half.
    for rows in (walls, walls.T):
        starts = rows[:, :-2] > rows[:, 1:-1]
        narrow.append((np.sum(starts & rows[:, 2:]) + 1) / (starts.sum() + 2))
    are_lines = np.mean(arrays.in_fours(walls) == 4) < _SELDOM
    are_lines &= arrays.largest(walls).sum() > _OFTEN * walls.sum()
    return bool(are_lines and min(narrow) < _SELDOM and max(narrow) > _OFTEN)


def _score(legend: Legend) -> float:
    """The floor hangs together and holds the ends. Walls may be dark, ring it, or stop a search."""
    walls, is_dark = legend.walls, legend.wall.sum() < legend.ground.sum()
    sizes = np.bincount((rooms := arrays.regions_of(~walls))[~walls], minlength=1)
    ring = is_ringed(walls) * sizes.max() / max(1, sizes.sum())
    ends = np.sum(sizes[rooms[legend.has_end]] > 1)
    beside_paint = np.sum(walls & touching(legend.painted)) / max(1, walls.sum())
    return float(2 * sizes.max() / walls.size + ends + ring + beside_paint + _DARK * is_dark)


def _rank(legend: Legend, inside: Mask) -> tuple[bool, float]:
    """Inside out, a rectangle is a shape, and a shape on paper is one in a field of wall."""
    if inside.all():
        return True, _score(legend) + (gaps_in(legend.walls) == 2)
    return False, legend.has_end.sum() - legend.walls[~inside].mean() / 2


def _chart(legend: Legend, zoom: float, inside: Mask | None = None) -> Chart:
    """Make a cell of each block, or of every other one that is `inside` an outer wall."""
    blocks, (floor, doubts), ink = legend.blocks, legend.floor(), _ink_round(legend.blocks, zoom)
    if inside is not None and not (inside.all() and _has_mark_between_cells(legend)):
        chart, loose = _of_cells(blocks, ink, floor & ~doubts, inside), arms_of(floor & inside)
        chart.add_tips(arms_of(legend.painted))
    else:
        layout = LatticeLayout(ink.shown(blocks.places), floor, blocks.pitch.min() * zoom)
        chart = mosaic.chart_of_floor((floor & ~doubts).tobytes(), layout)
        chart.model.floor, loose = floor.tobytes(), layout.tiling.room(floor.tobytes())
        if not is_ringed(~floor):
            chart.signs.clear()  # With no outer wall, there are no gaps in it.
        chart.add_tips(layout.tiling.room(legend.painted.tobytes()))
    if doubts.any():
        chart.doubt(loose, ink.point(blocks.middles[doubts][0]))
    chart.signs += [mark._replace(place=ink.point(np.array(mark.place))) for mark in legend.marks]
    if chart.signs_of(Kind.BLOT):
        ink = ink._replace(strength=strength_on(legend.ground, blocks.pixels))
    signs.read_words(chart, ink)
    return chart


def _has_mark_between_cells(legend: Legend) -> bool:
    """Such a mark shows that each block is a place to stand."""
    marked = legend.blocks.under([mark.place for mark in legend.marks])[1:-1, 1:-1]
    return bool(marked.sum() > marked[::2, ::2].sum())


def _of_cells(blocks: Blocks, ink: Ink, floor: Mask, inside: Mask) -> Chart:
    inner, places = arrays.shrunk(np.pad(inside, 1), 3)[1:-1, 1:-1], blocks.middles
    width = 2 * blocks.pitch.min() * ink.zoom
    layout = LatticeLayout(ink.shown(places), inner[1::2, 1::2], width, openness=0.5)
    chart = Chart(Model(layout.tiling, arms_of(floor & inner)), layout)
    for at in np.argwhere(floor & inside & ~inner & np.not_equal(*np.indices(floor.shape) % 2)):
        across = 1 - at % 2
        is_before = all(at + across < floor.shape) and inner[*(at + across)]
        behind = places[*(at + across if is_before else at - across)]
        chart.signs.append(signs.at_gap(ink, signs.Gap(places[*at], 2 * (places[*at] - behind))))
    return chart


def _ink_round(blocks: Blocks, zoom: float) -> Ink:
    """Return what is drawn outside the blocks and their frame, where an arrow may stand."""
    pixels = blocks.pixels
    strength = strength_on(np.median(arrays.border_of(pixels), axis=0), pixels)
    blocks.within(strength)[:] = 0
    coloured = cv2.cvtColor(pixels, cv2.COLOR_RGB2HSV)[..., 1] > _VIVID
    return Ink(pixels, zoom, False, strength, strength, strength, coloured)
