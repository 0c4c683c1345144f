"""Reading flat blocks as a maze. One colour is wall and one floor, and the rest stand on that.

Within an outer wall, and between posts, every other block is a cell. Elsewhere each block is one.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from ..errors import FormatError
from ..model import Model
from . import arrays, mosaic, signs
from .arrays import Mask, Numbers
from .blocks import ALIKE, CORNERS, Blocks, apart, field_in, gaps_in, is_ringed
from .chart import IN, Chart, Kind, Point, Sign
from .ink import Ink, greyness
from .plots import Box
from .ruled import LatticeLayout, arms_of

_FLAT, _FEW_SEAMS, _MUCH = 0.9, 0.03, 0.35  # As shares of the blocks, the seams and the edges.
_DARK, _CLEAR = 0.2, 0.5  # In points: the head start of dark walls, and a lead beyond doubt.
_DOT = 2.4  # In pixels from a block's middle: within a dot, but beside an answer's line.
_HEAT_MAP = 5  # Among so many colours, an odd one is no mark.
_ODD, _BOLD = 60, 120  # In levels: another colour; and a letter, or a vivid colour.
_UNLIKELY, _FEW_CELLS, _FEW_ROWS, _REPEATED = 0.01, 40, 12, 0.75


class _Legend(NamedTuple):
    """Some blocks, with the colours of their walls and floor, their marks, and where ends stand."""

    blocks: Blocks
    wall: Numbers
    ground: Numbers
    marks: list[Sign]
    has_end: Mask

    @property
    def walls(self) -> Mask:
        return apart(self.blocks.colours, self.wall) < ALIKE


def charts(blocks: Blocks, box: Box, zoom: float, ends: list[Point]) -> list[Chart]:
    """Return each maze, unless the blocks are not flat, or are parts of larger walls and cells."""
    ends = [(x, y) for x, y in (np.reshape(ends, (-1, 2)) + 0.5) / zoom - 0.5]
    if posted := sorted(_between_posts(blocks, ends), key=_score_of_posts, reverse=True):
        alike = (each for each in posted if apart(each.wall, posted[0].wall) < ALIKE)
        return [*filter(None, (_chart(each, zoom, has_posts=True) for each in alike))]
    field, is_bounded = field_in(blocks, box) or (None, False)
    if not (field and (legends := sorted(_legends(field, ends), key=_score, reverse=True))):
        return []
    if not _seams(legends[0])[0] and any(_are_walls_of_cells(each.walls) for each in legends):
        return []
    if not (chart := _chart(legends[0], zoom, has_posts=False)):
        return []
    if _score(legends[0]) - _score(legends[1]) < _CLEAR:
        raise FormatError("cannot tell which colour of these blocks is the wall")
    chart.may_be_blocked |= not is_bounded
    return [chart]


def _legends(blocks: Blocks, ends: list[Point]) -> list[_Legend]:
    """Return the two ways to take the main colours, or none."""
    if blocks.is_flat.mean() < _FLAT or len(palette := blocks.palette()) < 2:
        return []
    mains, has_end = palette[:2], np.zeros_like(blocks.is_flat)
    marks = [*_marks(blocks, mains)] if len(palette) < _HEAT_MAP else []
    for place in (*ends, *(mark.place for mark in marks)):
        has_end |= (np.abs(blocks.middles - place) <= blocks.pitch / 2).all(axis=2)
    return [_Legend(blocks, wall, ground, marks, has_end) for wall, ground in (mains, mains[::-1])]


def _between_posts(blocks: Blocks, ends: list[Point]) -> Iterator[_Legend]:
    """Yield each large rectangle of cells with a post at nearly every corner, and a wall round."""
    for colour, y, x in product(blocks.palette()[:3], (0, 1), (0, 1)):
        walls = apart(blocks.colours, colour) < ALIKE
        posts = walls[y::2, x::2].astype(np.uint8)
        posts = posts[:-1, :-1] + posts[1:, :-1] + posts[:-1, 1:] + posts[1:, 1:]
        cells = (posts > 2) & ~walls[y + 1 : -1 : 2, x + 1 : -1 : 2]
        for left, top, cols, rows, _ in arrays.pieces_of(cells)[1][1:] if cells.size else ():
            left, top, width, height = x + 2 * left, y + 2 * top, 2 * cols + 1, 2 * rows + 1
            part = walls[top : top + height, left : left + width]
            is_large = min(cols, rows) > 1 and np.diff(part).sum() > _MUCH * np.diff(walls).sum()
            beyond = walls[max(0, top - 1) : top + height + 1, max(0, left - 1) : left + width + 1]
            is_walled = is_ringed(part) and gaps_in(beyond) <= max(2, gaps_in(part))
            if is_large and is_walled and not part[1::2, 1::2].any():
                legends = _legends(blocks.part(left, top, width, height), ends)
                for each in legends:  # Inside out, the ends would be on posts.
                    if apart(each.wall, colour) < ALIKE and not each.has_end[::2, ::2].any():
                        yield each


def _score(legend: _Legend) -> float:
    """The floor hangs together and holds the ends, and the walls may be dark or run round it."""
    walls, is_dark = legend.walls, legend.wall.sum() < legend.ground.sum()
    sizes = np.bincount((rooms := arrays.regions_of(~walls))[~walls], minlength=1)
    ring = is_ringed(walls) * sizes.max() / max(1, sizes.sum())
    ends = np.sum(sizes[rooms[legend.has_end]] > 1)
    return float(2 * sizes.max() / walls.size + ends + ring + _DARK * is_dark)


def _score_of_posts(legend: _Legend) -> float:
    """Inside out, a margin makes the outer wall a corridor."""
    walls = legend.walls
    is_moat = len(walls) > 5 and is_ringed(~walls[1:-1, 1:-1]) and not gaps_in(walls)
    return float(_score(legend) - 1.5 * is_moat + (gaps_in(walls) == 2))


def _chart(legend: _Legend, zoom: float, has_posts: bool) -> Chart | None:
    blocks, wall, ground, marks, has_end = legend
    if _seams(legend)[1] > _FEW_SEAMS:
        return None  # A line that stops and starts is a wall.
    is_wall, is_floor = ((apart(blocks.corners, each) < ALIKE).any(0) for each in (wall, ground))
    # An answer or a search is drawn in livelier colours. A duller one may be another wall.
    is_dull = greyness(blocks.colours) > min(greyness(wall), greyness(ground)) - 0.1
    doubts = np.where(is_wall, is_floor, ~is_floor & is_dull) & ~has_end
    floor, ink = ~is_wall | doubts | has_end, _ink_round(blocks, zoom)
    if has_posts:
        chart, loose = _of_cells(blocks, ink, floor & ~doubts), arms_of(floor)
    else:
        layout = LatticeLayout(ink.shown(blocks.places), floor, blocks.pitch.min() * zoom)
        chart = mosaic.chart_of_floor((floor & ~doubts).tobytes(), layout)
        chart.model.floor, loose = floor.tobytes(), layout.tiling.room(floor.tobytes())
        chart.signs *= is_ringed(~floor)
    if doubts.any():
        chart.doubt(loose, ink.point(blocks.middles[doubts][0]))
    chart.signs += [mark._replace(place=ink.point(np.array(mark.place))) for mark in marks]
    chart.may_be_blocked = bool(doubts.any())
    return chart


def _ink_round(blocks: Blocks, zoom: float) -> Ink:
    """Return what is drawn outside the blocks, where an arrow may stand."""
    ground = np.append(np.median(arrays.border_of(pixels := blocks.pixels), axis=0), 0)
    strength = cv2.cvtColor(cv2.absdiff(pixels, ground), cv2.COLOR_RGB2GRAY)
    first, last = blocks.places[[0, -1], [0, -1]].astype(int)
    cv2.rectangle(strength, first - 1, last + 3, 0, cv2.FILLED)
    coloured = cv2.cvtColor(pixels, cv2.COLOR_RGB2HSV)[..., 1] > _BOLD
    return Ink(pixels, zoom, False, strength, strength, strength, coloured)


def _of_cells(blocks: Blocks, ink: Ink, floor: Mask) -> Chart:
    inner, places = np.pad(np.ones_like(floor[2:, 2:]), 1), blocks.middles
    width = 2 * blocks.pitch.min() * ink.zoom
    layout = LatticeLayout(ink.shown(places), inner[1::2, 1::2], width, openness=0.5)
    chart = Chart(Model(layout.tiling, arms_of(floor & inner)), layout)
    for at in np.argwhere(floor & ~inner & np.not_equal(*np.indices(floor.shape) % 2)):
        behind = places[*np.clip(at, 1, np.subtract(floor.shape, 2))]
        chart.signs.append(signs.at_gap(ink, signs.Gap(places[*at], 2 * (places[*at] - behind))))
    return chart


def _marks(blocks: Blocks, mains: list[Numbers]) -> Iterator[Sign]:
    """Yield the blocks that have an odd colour, a dot or a letter, if only two have the like."""
    dots = blocks.at(np.sign(CORNERS) * np.minimum(_DOT / blocks.pitch, 0.15))
    detail = cv2.morphologyEx(
        blocks.pixels, cv2.MORPH_GRADIENT, arrays.square(blocks.pitch.min() / 3)
    )
    kinds = [np.where(blocks.at(np.zeros((1, 2)), detail)[0].max(axis=2) > _BOLD, signs.GREY, -1)]
    for spots in (dots, blocks.corners):
        is_odd = np.all([apart(spots, main) > _ODD for main in mains], axis=0).sum(axis=0) > 2
        hues = signs.hues_of(np.median(spots, axis=0).reshape(-1, 3).astype("u1")).reshape(
            is_odd.shape
        )
        is_rare = np.bincount(hues[is_odd], minlength=hues.max() + 1)[hues] <= 2
        kinds.append(np.where(is_odd & is_rare, hues, -1))
    letters, dotted, filled = kinds
    hues = np.where(filled < 0, dotted, filled)
    letters[hues >= 0] = -1
    hues = np.maximum(hues, letters) if np.sum(letters >= 0) <= 2 else hues
    for hue, (x, y) in zip(hues[hues >= 0].tolist(), blocks.middles[hues >= 0], strict=True):
        yield Sign(
            Kind.BLOT if hue == signs.GREY else Kind.COLOUR, (x, y), IN * (hue == signs.GREEN)
        )


def _seams(legend: _Legend) -> tuple[bool, float]:
    """Say whether lines rule off the floor's blocks, and what share is unlike its own line."""
    blocks, seams, odd = legend.blocks, list[int](), 0
    floor = blocks.is_flat & (apart(blocks.colours, legend.ground) < ALIKE)
    for way, rows in ((1, floor), (-1, floor.T)):
        reach, inks = int(np.clip((pitch := blocks.pitch[::way][0]) / 6, 2, 6)), []
        across = 0.5 + np.arange(-reach, reach + 1) / pitch
        for y in (-0.3, 0.3):  # An answer may cross in the middle.
            own, *seam = blocks.at(np.array([(x, y)[::way] for x in (0.3, *across)]))
            inks.append(apart(np.sum(seam - own, axis=0), 0).swapaxes(0, way < 0))
        for line, both in zip(np.minimum(*inks).T, (rows[:, 1:] & rows[:, :-1]).T, strict=False):
            seams += (ink := line[both]).tolist()
            odd += np.sum(ink > 1.5 * ink.min(initial=9999) + _ODD)
    return bool(np.median(seams or 0) > ALIKE / 2), odd / max(1, len(seams))


def _are_walls_of_cells(walls: Mask) -> bool:
    """Know larger cells by rows that repeat, and by walls that keep off every other place."""
    shape = walls.shape
    for _ in shape:
        walls = walls[np.diff(walls, axis=0, prepend=~walls[:1]).any(axis=1)].T
    places = (walls[y::2, x::2] for y, x in product((0, 1), repeat=2))
    cells = max((each.size for each in places if each.sum() < 0.02 * each.size), default=0)
    has_posts = (1 - walls.mean()) ** cells < _UNLIKELY
    if np.divide(walls.shape, shape).max() < _REPEATED:
        return bool(has_posts or min(walls.shape) > _FEW_ROWS)
    return bool(has_posts and cells > _FEW_CELLS)
