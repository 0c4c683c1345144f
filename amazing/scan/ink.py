"""Telling ink from paper under uneven light, and the walls' ink from other colours."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from . import arrays
from .arrays import Mask, Numbers, Pixels, Points, grown, shrunk, square, value_at
from .chart import Point

# Whatever is wider than a window, as a share of the picture, is a shadow or a table and not ink.
_NARROW, _WIDE, _WHOLE = 1 / 24, 1 / 5, 2
# A picture with this share in one exact tone, or whose border varies by so few levels, has no
# shadows, and may have broad ink.
_FLAT, _PLAIN = 0.4, 4
_SMALLEST_WINDOW, _FAINTEST, _DIMMEST, _WHITE = 15, 16, 32, 215
_SHARE_OF_STRONGEST, _WEAKEST, _BOLDEST = 0.45, 0.85, 1.1
_ALIKE = 1.5  # In levels, on average.
# How far a colour lies from every mix of paper and ink, in levels: where it begins to be
# another colour, and where it certainly is.
_TINGED, _COLOURED = 30, 60
_COLOUR_LOST = 0.4  # JPEG keeps less of the colour of thin lines than of thick ones.
_FRINGE_INK = 120  # A fringe is judged as if its ink were this strong.
# To be weighed as walls, colours must be this share of the ink, and join more than a few pieces.
_SOME, _FEW, _SPECK = 0.03, 3, 30
_PALEST = 0.7  # Of walls in many colours, as a share of the usual.
_SAMPLE, _MANY_EDGES = 20_000, 16


class Ink(NamedTuple):
    """A picture at the size that it is worked on, whose pixels are `zoom` of a viewer's wide.

    `strength` is how much ink each pixel has over the tone of its `paper`, in any colour.
    `walls` counts only the colour of the walls, which have this `level`.
    """

    colours: Pixels
    zoom: float
    is_light: bool
    paper: Pixels
    strength: Pixels
    walls: Pixels
    coloured: Mask
    level: float = 0

    def shown(self, places: Points) -> Points:
        """Return where a viewer shows places."""
        return (places + 0.5) * self.zoom - 0.5

    def point(self, place: Points) -> Point:
        x, y = self.shown(place).tolist()
        return x, y

    def own(self, points: list[Point]) -> Points:
        """Return where a viewer's places are here."""
        return np.asarray((np.reshape(points, (-1, 2)) + 0.5) / self.zoom - 0.5)

    def hides(self, places: Points, walls: Mask) -> Mask:
        """Say where ink as dark as the walls was so broad that it was taken for paper."""
        spots = arrays.points_of(walls, _SAMPLE)
        paper, strength = (np.median(value_at(each, spots)) for each in (self.paper, self.strength))
        return np.asarray(value_at(self.paper, places) < paper * (1 - _WEAKEST * strength / 255))

    def mask(self, strength: Pixels, share: float = _SHARE_OF_STRONGEST) -> Mask:
        """Return where the ink is strong, for its neighbourhood and for the picture's noise."""
        strongest = cv2.dilate(strength, square(_window(strength)))
        if self.level:  # Neither a bold mark nor a bare stretch may shift the measure far.
            low, high = int(self.level * _WEAKEST), min(255, int(self.level * _BOLDEST))
            strongest = strongest.clip(low, high)
        grain = np.median(cv2.absdiff(strength[::8, 1:], strength[::8, :-1]))
        least = min(_FAINTEST + 4 * grain, strength.max() * share + _FAINTEST / 2)
        return (strength > cv2.convertScaleAbs(strongest, alpha=share)) & (strength > int(least))


def exposures(colours: Pixels, zoom: float) -> Iterator[Ink]:
    """Yield the ways to tell ink from paper that come out differently, the likeliest first."""
    tone, tried = _tone(colours), list[Pixels]()
    # Ink is the thinner of the two tones, and so stands out more from a blur.
    detail = cv2.subtract(tone, cv2.blur(tone, (_window(tone),) * 2), dtype=cv2.CV_16S)[::3]
    is_white = (margin := margin_of(colours)) is not None and margin.min() > _WHITE
    light_first = bool((np.square(detail, dtype="f") * detail).sum() > 0 and not is_white)
    # Sharpening and enlarging leave a faint line beside each edge, which is no ink of either kind.
    halo = cv2.morphologyEx(tone, cv2.MORPH_GRADIENT, square(9)) // 5
    is_flat = margin is not None or np.bincount(tone[::4].ravel()).max() > _FLAT * tone[::4].size
    for share in (_WHOLE, _NARROW, _WIDE) if is_flat else (_NARROW, _WIDE, _WHOLE):
        for is_light in (light_first, not light_first):
            paper = _paper(tones := ~tone if is_light else tone, share)
            ink = cv2.subtract(paper, tones)
            ink = _unruled(cv2.divide(ink * (ink > halo), paper, scale=255))
            if all(cv2.mean(cv2.absdiff(each, ink))[0] > _ALIKE for each in tried):
                tried.append(ink)
                yield Ink(colours, zoom, is_light, paper, ink, ink, np.zeros(ink.shape, bool))


def margin_of(colours: Pixels) -> Numbers | None:
    """Return the colour of the picture's border, if that is plain."""
    border = np.vstack([*colours[[0, -1]], *colours[:, [0, -1]].swapaxes(0, 1)])
    return border.mean(axis=0) if border.std(axis=0).max() < _PLAIN else None


def _unruled(strength: Pixels) -> Pixels:
    """Rub out the paper's ruling: many faint lines that run right across the picture."""
    for lines in (strength, strength.T):
        ruling = np.quantile(lines[:, :: 1 + lines.shape[1] // 100], 0.05, axis=1)
        is_ruled = (ruling > _FAINTEST / 2) & (ruling < _PALEST * strength.max())
        if np.count_nonzero(np.diff(is_ruled)) > _MANY_EDGES:
            lines[is_ruled] *= lines[is_ruled] > 1.5 * ruling[is_ruled, None]
    return strength


def _tone(colours: Pixels) -> Pixels:
    """Make grey along the colour in which neighbours differ most: red on purple is all one grey."""
    rows = colours[:: 1 + len(colours) // 200].astype(np.float32)
    steps = (rows[:, 2:] - rows[:, :-2]).reshape(-1, 3)
    axis = np.linalg.eigh(steps.T @ steps + 1)[1][:, -1]
    axis = axis / np.abs(axis).sum() * (1 if axis.sum() >= 0 else -1)
    return cv2.transform(colours, np.array([[*axis, -255 * axis[axis < 0].sum()]]))


def _window(pixels: Pixels, share: float = _NARROW) -> int:
    return max(_SMALLEST_WINDOW, int(min(max(pixels.shape) * share, min(pixels.shape))))


def _paper(tone: Pixels, share: float) -> Pixels:
    """Close over the ink. Unlike a blur, that keeps the edges of the page and of shadows."""
    if share == _WHOLE:
        split = int(cv2.threshold(tone, 0, 1, cv2.THRESH_OTSU)[0])
        counts = np.bincount(tone[::4].ravel(), minlength=257)[split + 1 :]
        return np.full_like(tone, min(255, split + 1 + counts.argmax()))
    return cv2.morphologyEx(cv2.blur(tone, (3, 3)), cv2.MORPH_CLOSE, square(_window(tone, share)))


def _level(strength: Pixels, maze: Mask) -> float:
    """Return how strong the lines of a maze are, of which faint ones may be the paper's ruling."""
    peaks = cv2.dilate(strength, square(3))[maze]
    weights = np.cumsum(np.bincount(peaks[::3], minlength=256) * np.arange(256.0) ** 2)
    return float(np.searchsorted(weights, weights[-1] / 2))


def separate(ink: Ink, maze: Mask) -> Ink:
    """Set apart whatever has another colour than most of the lines of `maze`."""
    strength, ink = ink.strength, ink._replace(level=_level(ink.strength, maze))
    if max(cv2.norm(*pair, cv2.NORM_INF) for pair in pairwise(cv2.split(ink.colours))) < _TINGED:
        return ink
    distance = _off_colour(ink, maze := maze & (strength > ink.level * _SHARE_OF_STRONGEST))
    coloured = distance > (_TINGED + _COLOURED) // 2
    vivid = cv2.max(strength, distance * coloured)
    # The faint fringe of a colour is as much that colour as its middle is.
    distance = distance.clip(cv2.divide(distance, strength, scale=_FRINGE_INK) * grown(coloured, 7))
    # A line on tinted paper takes on the tint at its edges, and is a wall all the same.
    distance *= shrunk(grown(~coloured | (strength >= _FAINTEST), 5), 9)
    kept = np.interp(np.arange(256), (_TINGED, _COLOURED), (255, 0)).astype(np.uint8)
    walls = cv2.multiply(strength, cv2.LUT(distance, kept), scale=1 / 255)
    if not _are_walls(coloured & ink.mask(vivid), ink.mask(walls), maze):
        return ink._replace(walls=walls, coloured=coloured)
    broad = 2 * arrays.usual_width(maze)
    marks = grown(shrunk(coloured, broad), broad)
    walls, level = vivid * ~grown(marks, 5), _level(vivid, maze) * _PALEST
    return ink._replace(strength=vivid, walls=walls, coloured=marks, level=level)


def _off_colour(ink: Ink, maze: Mask) -> Pixels:
    """Return how far each colour lies from every mix of the paper and the ink of `maze`."""

    def colours_at(where: Mask) -> Numbers:
        x, y = arrays.points_of(where, _SAMPLE).T
        return np.asarray(even[y, x], float)

    # Half of full light leaves room in a byte for colours that outshine the paper's grey.
    light = cv2.merge([np.maximum(ink.paper, _DIMMEST)] * 3)
    even = cv2.divide(~ink.colours if ink.is_light else ink.colours, light, light, scale=128)
    hull = arrays.hull_of(maze)
    paper = np.median(colours_at(hull & (ink.strength <= ink.strength[hull].mean())), axis=0)
    # Counting only rims weighs each colour by its length, so a fat answer does not win.
    ways = colours_at(maze & grown(~maze, 3)) - paper
    way = np.median(ways / (np.linalg.norm(ways, axis=1, keepdims=True) + 1e-6), axis=0) - 1e-6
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
    plain, both = np.array([plain, shrunk(grown(plain | coloured, 3), 3)]) & arrays.hull_of(maze)
    if np.count_nonzero(coloured & both) < _SOME * np.count_nonzero(plain):
        return False
    return count(plain) - count(both) > _FEW + 2 * max(0, count(~both) - count(~plain))
