"""Telling the walls' ink from marks, answers and ruling in other colours."""

from itertools import pairwise

import cv2
import numpy as np

from . import arrays
from .arrays import Mask, Numbers, Pixels, grown, joined, shrunk, square, value_at
from .ink import SHARE_OF_STRONGEST, WEAKEST, Ink, greyness

# How far a colour lies from every mix of paper and ink, in levels: where it begins to be
# another colour, and where it certainly is.
_TINGED, _COLOURED = 30, 60
_COLOUR_LOST = 0.4  # JPEG keeps less of the colour of thin lines than of thick ones.
_FRINGE_INK = 120  # A fringe is judged as if its ink were this strong.
# To be weighed as walls, colours must be this share of the ink, and join more than a few pieces.
_SOME, _FEW, _SPECK = 0.03, 3, 30
_PALEST = 0.7  # Of walls in many colours, as a share of the usual.
_DIMMEST, _SAMPLE = 32, 20_000


def separate(ink: Ink, maze: Mask) -> Ink:
    """Set apart whatever has another colour than most of the lines of `maze`."""
    strength, ink = ink.strength, ink._replace(level=_level(ink.strength, maze))
    if max(cv2.norm(*pair, cv2.NORM_INF) for pair in pairwise(cv2.split(ink.colours))) < _TINGED:
        return ink
    distance = _off_colour(ink, maze := maze & (strength > ink.level * SHARE_OF_STRONGEST))
    coloured = distance > (_TINGED + _COLOURED) // 2
    vivid = cv2.max(strength, distance * coloured)
    # The faint fringe of a colour is as much that colour as its middle is.
    distance = distance.clip(cv2.divide(distance, strength, scale=_FRINGE_INK) * grown(coloured, 7))
    kept = np.interp(np.arange(256), (_TINGED, _COLOURED), (255, 0)).astype(np.uint8)
    walls = cv2.multiply(strength, cv2.LUT(distance, kept), scale=1 / 255)
    plain = ink._replace(walls=walls, coloured=coloured, level=_level(walls, maze) or ink.level)
    plain = plain._replace(walls=cv2.max(walls, _through_paint(plain, maze)))
    if not _are_walls(coloured & ink.mask(vivid), ink.mask(plain.walls), maze):
        return plain
    broad = 2 * arrays.usual_width(maze)
    marks = arrays.opened(coloured, broad)
    walls, level = vivid * ~grown(marks, 5), _level(vivid, maze) * _PALEST
    return ink._replace(strength=vivid, walls=walls, coloured=marks, level=level)


def _level(strength: Pixels, maze: Mask) -> float:
    """Return how strong the lines of a maze are, of which faint ones may be the paper's ruling."""
    counts = np.bincount(cv2.dilate(strength, square(3))[maze][::3], minlength=256)
    return float(_median(levels := np.arange(256), counts * levels**2)) if counts[1:].any() else 0


def _through_paint(ink: Ink, maze: Mask) -> Pixels:
    """Return the lines in and beside broad colour, which in a JPEG bleeds over them."""
    side = 3 + 2 * arrays.usual_width(maze & (ink.walls > ink.level / 2))
    paint = cv2.dilate(cv2.erode(ink.strength, square(side)), square(2 * side))
    is_painted = shrunk(ink.coloured & (ink.strength > ink.level / 2), side)
    # In paint as dark as the walls none shows, and the paint itself would pass for one.
    is_painted &= cv2.erode(ink.strength, square(0.6 * side)) < WEAKEST * ink.level
    room = np.maximum(ink.level - paint, ink.level / 4, dtype="f")
    lines = cv2.divide(cv2.subtract(ink.strength, paint), room, scale=ink.level, dtype=cv2.CV_8U)
    return np.asarray(lines * grown(is_painted, 2 * side))


def _off_colour(ink: Ink, maze: Mask) -> Pixels:
    """Return how far each colour lies from every mix of the paper and the ink of `maze`."""
    # Half of full light leaves room in a byte for colours that outshine the paper's grey.
    light = cv2.merge([np.maximum(ink.paper, _DIMMEST)] * 3)
    even = cv2.divide(~ink.colours if ink.is_light else ink.colours, light, light, scale=128)
    hull = arrays.hull_of(maze)
    spots = arrays.points_of(hull & (ink.strength <= ink.strength[hull].mean()), _SAMPLE)
    paper = _median(value_at(even, spots), greyness(value_at(ink.colours, spots)))
    # Counting only rims weighs each colour by its length, so a fat answer does not win.
    rims = arrays.points_of(maze & grown(~maze, 7), _SAMPLE)
    is_pure = ink.strength >= cv2.dilate(ink.strength, square(5)) * WEAKEST
    ways = value_at(even, rims) - paper.astype(float)
    ways /= (depths := np.linalg.norm(ways, axis=1, keepdims=True) + 1e-6)
    # Bold and grey lines count for more, since the paper's ruling is pale and tinted.
    weights = depths[:, 0] * greyness(ways * 2 * _COLOURED) * (value_at(is_pure, rims) + 1e-6)
    way = _median(ways, weights) - 1e-6
    way, *across = np.linalg.svd(way[None])[2]
    aside = cv2.transform(even, np.column_stack([across, 128 - across @ paper]))
    one, other = (cv2.convertScaleAbs(each, alpha=2, beta=-256) for each in cv2.split(aside))
    distance = cv2.addWeighted(cv2.max(one, other), 0.96, cv2.min(one, other), 0.4, 0)  # A hypot.
    vividness = float(np.linalg.norm(way - way.mean()))
    return cv2.addWeighted(distance, 1, ink.strength, -2 * _COLOUR_LOST * vividness, 0)


def _are_walls(coloured: Mask, plain: Mask, maze: Mask) -> bool:
    """Walls in other colours join up loose ends. An answer that touches walls cuts off rooms."""

    def count(mask: Mask) -> int:
        return int(np.count_nonzero(arrays.pieces_of(mask)[1][1:, 4] > _SPECK))

    if grown(plain, 5)[maze & grown(~maze, 3)].mean() < 1 / 2:
        return True
    plain, both = np.array([plain, joined(plain | coloured, 3)]) & arrays.hull_of(maze)
    if np.count_nonzero(coloured & both) < _SOME * np.count_nonzero(plain):
        return False
    is_alongside = grown(plain, 7)[coloured & both & grown(~coloured, 3)].mean() > 1 / 2
    cut_off = max(0, count(~both) - count(~plain))
    return not is_alongside and count(plain) - count(both) > _FEW + 2 * cut_off


def _median(values: Numbers, weights: Numbers) -> Numbers:
    return np.asarray(np.quantile(values, 0.5, 0, method="inverted_cdf", weights=weights))
