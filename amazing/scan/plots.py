"""How programs draw a maze: as a panel in a plot or a window, in pieces, or under a grid."""

from itertools import product
from operator import itemgetter

import cv2
import numpy as np

from . import arrays
from .arrays import Numbers, Pixels
from .ink import Ink

_EDGE, _ALIKE, _HAIRLINE = 24, 32, 5  # In levels, and in a viewer's pixels with its blur.
_SOLID = 0.97  # The share of its box that a panel fills.
_MANY_PIECES = 40
_MORTAR = 0.3  # The widest gap between solid pieces, as a share of one.
_CALM, _MANY_LINES = 0.15, 6  # A grid's line has this share of the edges that lie beside it.


def panel_alone(colours: Pixels, zoom: float) -> Pixels | None:
    """Where a box stands out from the ground, spread its main colour over all the rest."""
    ground = np.median(border := arrays.border_of(colours), axis=0)
    if np.median(np.abs(border - ground).max(axis=1)) > 2:
        return None  # It is the table in a photo.
    is_ground = cv2.inRange(colours, ground - _ALIKE, ground + _ALIKE) > 0
    boxes = arrays.pieces_of(arrays.opened(~is_ground, _HAIRLINE / zoom))[1][1:]
    x, y, width, height, area = max(boxes, key=itemgetter(4), default=(0,) * 5)
    if not max(_SOLID * width * height, is_ground.size / 20) < area < 0.95 * is_ground.size:
        return None
    blur = round(1 / zoom)  # The edge of the box would close a gap.
    panel = colours[box := np.s_[y + blur : y + height - blur, x + blur : x + width - blur]]
    codes = (some := panel[::3, ::3]) // _ALIKE @ (64, 8, 1)
    spread = np.full_like(colours, np.median(some[codes == np.bincount(codes.flat).argmax()], 0))
    spread[box] = panel
    return spread


def run_together(ink: Ink) -> Ink:
    """Where all the ink is in small pieces, as of typed or brick walls, close the least gaps."""
    boxes = arrays.pieces_of(mask := ink.mask(ink.walls))[1][1:]
    boxes = boxes[boxes[:, 4] > 2 / ink.zoom**2]
    if len(boxes) < _MANY_PIECES or _breadth(boxes) > (side := np.ptp(boxes[:, :2], 0).min()) / 5:
        return ink
    small, large = np.quantile(boxes[:, 2:4].max(axis=1), (0.2, 0.8))
    widest = large if arrays.usual_width(mask) < 0.7 * small else max(2, _MORTAR * small)
    # Lines of type may stand as far apart as a corridor is wide.
    for share, height in product((0.4, 1), np.geomspace(2, widest, 8)):
        gap = np.array([height, share * height])
        if _breadth(arrays.pieces_of(_closed(mask.view("u1"), gap))[1][1:]) > side / 2:
            joined = _closed(ink.strength, 1.3 * gap)
            return ink._replace(strength=joined, walls=joined)
    return ink


def _breadth(boxes: Numbers) -> int:
    return int(boxes[:, 2:4].min(axis=1).max())


def _closed(pixels: Pixels, gap: Numbers) -> Pixels:
    return cv2.morphologyEx(pixels, cv2.MORPH_CLOSE, np.ones(gap.astype(int) | 1, np.uint8))


def without_grid(colours: Pixels) -> Pixels:
    """Where lines rule off even squares, put the nearest row or column in the place of each."""
    grey = cv2.cvtColor(colours, cv2.COLOR_RGB2GRAY) if colours.ndim > 2 else colours
    if (rows := _between_lines(grey)) is None or (cols := _between_lines(grey.T)) is None:
        return colours
    return colours.take(rows, axis=0).take(cols, axis=1)


def _between_lines(rows: Pixels) -> Numbers | None:
    """Return the row to take for each, if even lines have no gap, and so are no walls."""
    edges = np.count_nonzero(cv2.absdiff(rows[:, 2:], rows[:, :-2]) > _EDGE, axis=1).astype("f")
    beside = cv2.morphologyEx(edges[None], cv2.MORPH_CLOSE, arrays.square(_HAIRLINE))[0]
    is_line = edges < _CALM * beside
    if len(starts := np.flatnonzero(np.diff(is_line, prepend=False) & is_line)) < _MANY_LINES:
        return None
    usual = np.median(rows[is_line], axis=0)
    span = np.abs(usual - usual[len(usual) // 2]) < _ALIKE  # Beyond it may be a heading.
    nth = np.round(np.diff(starts, prepend=starts[0]) / np.diff(starts).min()).cumsum()
    pitch, first = np.polyfit(nth, starts, 1)
    is_even = np.abs(first + nth * pitch - starts).max() < 1.5 and pitch > _HAIRLINE + 2
    if not is_even or np.abs(rows[is_line] - usual)[:, span].max() > 2 * _ALIKE:
        return None
    # The lines along the outer wall show less, so the pitch tells where they are.
    at, thickness = np.arange(len(rows)), is_line.sum() / len(starts)
    kept = np.flatnonzero((at - first + 1.5) % pitch > thickness + 2)
    return np.asarray(kept[np.interp(at, kept, np.arange(len(kept))).round().astype(int)])
