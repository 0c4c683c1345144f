"""How programs draw a maze: as a panel in a plot or a window, or in pieces."""

from itertools import product
from operator import itemgetter

import cv2
import numpy as np

from . import arrays
from .arrays import Box, Mask, Numbers, Pixels, border_of
from .blocks import apart
from .ink import Ink, margin_of

_ALIKE, _HAIRLINE = 32, 5  # In levels, and in a viewer's pixels with its blur.
_SOLID = 0.97  # The share of its box that a panel fills.
_MANY_PIECES, _INSET = 40, 5
# In pixels: a title bar's least and most height, and a window's widest edge.
_BAR, _EDGE = (14, 100), 12
_FLAT = 8  # In levels.
_MORTAR = 0.3  # The widest gap between solid pieces, as a share of one.


def client_of(colours: Pixels) -> Box | None:
    """Return what a window shows under its title bar and between its edges, if this is one."""
    if min(colours.shape[:2]) < _BAR[1] + _BAR[0]:
        return None
    head = colours[: sum(_BAR), _EDGE:-_EDGE].astype(np.int16)
    plain = (apart(head, np.median(head[2 : _BAR[0]], axis=(0, 1))) < _FLAT).mean(axis=1)
    top = _BAR[0] + int(np.argmax(plain[slice(*_BAR)] < 0.02))
    has_title = 0.5 < plain[3 : top - 3].min() < 0.99 and plain[top - 3 : top].max() > 0.95
    if not has_title or plain[top : top + _BAR[0]].max() > 0.02:  # That is a mere line.
        return None
    side = colours[top - 3 :, :_EDGE].astype(np.int16)
    edge = int(np.argmin(np.median(apart(side, side[0]), axis=0) < _FLAT))
    return Box(edge, top + 1, colours.shape[1] - 2 * edge, len(colours) - top - 1 - edge)


def alone(colours: Pixels, box: Box) -> Pixels:
    """Spread the main colour of a box over all the rest."""
    spread = np.full_like(colours, arrays.commonest(box.of(colours)[::3, ::3]))
    box.of(spread)[:] = box.of(colours)
    return spread


def axes_of(colours: Pixels) -> list[Box]:
    """Return the boxes of the frames or panels that hold most of the ink."""
    if (ground := margin_of(colours)) is not None:
        drawn = cv2.inRange(colours, ground - _ALIKE, ground + _ALIKE) == 0
        boxes = arrays.pieces_of(arrays.opened(whole := arrays.filled(drawn), _HAIRLINE))[1][1:]
        least = np.maximum(_SOLID * boxes[:, 2] * boxes[:, 3], boxes[:, 4].max(initial=0) / 2)
        axes = [_with_lines(whole, *box) for box in boxes[boxes[:, 4] > least, :4][:4].tolist()]
        within = sum(np.count_nonzero(box.of(drawn)) for box in axes)
        if 2 * within > np.count_nonzero(drawn) and not any(_is_blank(colours, it) for it in axes):
            return axes
    return []


def _with_lines(drawn: Mask, x: int, y: int, width: int, height: int) -> Box:
    """Widen a box as far as the lines of a grid that run out of it, but not to take in ticks."""
    labels, boxes = arrays.pieces_of(drawn)
    left, top, across, down, _ = boxes[labels[y + height // 2, x + width // 2]]
    own, wide = np.array([x, y, x + width, y + height]), (left, top, left + across, top + down)
    left, top, right, bottom = np.where(np.abs(own - wide) > 2 * _INSET, wide, own).tolist()
    return Box(left, top, right - left, bottom - top)


def _is_blank(colours: Pixels, box: Box) -> bool:
    """Know a solid obstacle, which is no panel."""
    return not (inside := box.of(colours, -_INSET)).size or cv2.meanStdDev(inside)[1].max() < 2


def without_axes(colours: Pixels, box: Box) -> Pixels:
    """Rub out any thin frame that nothing in it touches, and the ticks and labels round it."""
    inside, ground = box.of(colours, -_INSET), colours[0, 0].astype(int)
    if not (box.left and inside.size) or np.abs(border_of(inside) - ground).max() > _ALIKE:
        return colours
    box.of(bare := np.full_like(colours, ground), -_INSET)[:] = inside
    return bare


def panel_alone(colours: Pixels, zoom: float) -> Pixels | None:
    """Where a box stands out from the ground, spread its main colour over all the rest."""
    ground = np.median(border := border_of(colours), axis=0)
    if np.median(np.abs(border - ground).max(axis=1)) > 2:
        return None  # It is the table in a photo.
    is_ground = cv2.inRange(colours, ground - _ALIKE, ground + _ALIKE) > 0
    boxes = arrays.pieces_of(arrays.opened(~is_ground, _HAIRLINE / zoom))[1][1:]
    x, y, width, height, area = max(boxes, key=itemgetter(4), default=(0,) * 5)
    if not max(_SOLID * width * height, is_ground.size / 20) < area < 0.95 * is_ground.size:
        return None
    blur = round(1 / zoom)  # The edge of the box would close a gap.
    return alone(colours, Box(x + blur, y + blur, width - 2 * blur, height - 2 * blur))


def run_together(ink: Ink) -> Ink:
    """Where all the ink is in small pieces, as of typed or brick walls, close the least gaps."""
    boxes = arrays.pieces_of(mask := ink.mask(ink.walls))[1][1:]
    boxes = boxes[boxes[:, 4] > 2 / ink.zoom**2]
    if len(boxes) < _MANY_PIECES:
        return ink
    small, large = np.quantile(boxes[:, 2:4].max(axis=1), (0.2, 0.8))
    side = np.ptp(boxes[:, :2], 0).min()
    if _breadth(boxes) > min(side / 5, 2 * large):
        return ink  # One piece is a maze, and the rest may be its heading.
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
