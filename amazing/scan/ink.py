"""Telling ink from paper under uneven light."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import cv2
import numpy as np

from . import arrays
from .arrays import Mask, Numbers, Pixels, Points, border_of, square, value_at
from .chart import Point

# Whatever is wider than a window, as a share of the picture, is a shadow or a table and not ink.
_NARROW, _WIDE, _WHOLE = 1 / 24, 1 / 5, 2
# A picture has no shadows, and may have broad ink, if this share of its dark and of its light is
# within so many levels of one tone, or this share of its border is.
_FLAT, _PLAIN, _MOSTLY = 0.5, 4, 0.8
_SMALLEST_WINDOW, FAINTEST = 15, 16
SHARE_OF_STRONGEST, WEAKEST, _BOLDEST = 0.45, 0.85, 1.1
_FAT = 0.75  # As a share of the window.
_ALIKE = 1.5  # In levels, on average.
_BOLDEST_RULING = 0.7  # As a share of the strongest ink.
_VIVID = 60  # In levels between red, green and blue.
_SAMPLE, _MANY_LINES = 20_000, 8
_RULED = 0.6  # The share of a picture that ruling covers. The long walls of a narrow maze do not.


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
        return np.asarray(value_at(self.paper, places) < paper * (1 - WEAKEST * strength / 255))

    def mask(self, strength: Pixels, share: float = SHARE_OF_STRONGEST) -> Mask:
        """Return where the ink is strong, for its neighbourhood and for the picture's noise."""
        strongest = cv2.dilate(strength, square(_window(strength)))
        if self.level:  # Neither a bold mark nor a bare stretch may shift the measure far.
            low, high = int(self.level * WEAKEST), min(255, int(self.level * _BOLDEST))
            strongest = strongest.clip(low, high)
        grain = np.median(cv2.absdiff(strength[::8, 1:], strength[::8, :-1]))
        least = min(FAINTEST + 4 * grain, strength.max() * share + FAINTEST / 2)
        return (strength > cv2.convertScaleAbs(strongest, alpha=share)) & (strength > int(least))


def exposures(colours: Pixels, zoom: float, is_light: bool) -> Iterator[Ink]:
    """Yield the ways to tell ink from paper that come out differently, the likeliest first."""
    tried = list[Pixels]()
    for paper, ink in _papers_and_inks(colours, is_light):
        if all(cv2.mean(cv2.absdiff(each, ink))[0] > _ALIKE for each in tried):
            tried.append(ink)
            yield Ink(colours, zoom, is_light, paper, ink, ink, np.zeros(ink.shape, bool))


def _papers_and_inks(colours: Pixels, is_light: bool) -> Iterator[tuple[Pixels, Pixels]]:
    tone = ~_tone(colours) if is_light else _tone(colours)
    # Sharpening and enlarging leave a faint line beside each edge, which is no ink of either kind.
    halo = cv2.morphologyEx(tone, cv2.MORPH_GRADIENT, square(9)) // 5
    level, is_flat = _flat_paper(tone, colours)
    for share in (_WHOLE, _NARROW, _WIDE) if is_flat else (_NARROW, _WIDE, _WHOLE):
        paper = np.full_like(tone, level) if share == _WHOLE else _paper(tone, share)
        ink = cv2.subtract(paper, tone)
        ink = _unruled(cv2.divide(ink * (ink > halo), paper, scale=255))
        # Where walls nearly as broad as the window meet, they pass for paper.
        if share != _NARROW or _breadth(ink) <= _FAT * _window(ink):
            yield paper, ink
    if is_flat and is_light and level > 255 - FAINTEST:
        # On black, red walls are as bright as their white posts only by their brightest colour.
        yield np.full_like(tone, level), reduce(np.maximum, cv2.split(colours))


def _breadth(strength: Pixels) -> float:
    strong = cv2.threshold(cv2.medianBlur(strength, 5), 0, 1, cv2.THRESH_OTSU)[1]
    return arrays.usual_width(strong.view(bool), by_area=True)


def margin_of(colours: Pixels) -> Numbers | None:
    """Return the colour of the picture's border, if that is plain."""
    border = cv2.blur(border_of(colours), (1, _SMALLEST_WINDOW))
    is_alike = np.abs(border - (usual := np.median(border, axis=0))).max(axis=1) <= _PLAIN
    return usual if is_alike.mean() > _MOSTLY else None


def strength_on(paper: Numbers, colours: Pixels) -> Pixels:
    """Return how far each pixel is from a plain paper's colour."""
    return cv2.cvtColor(cv2.absdiff(colours, np.append(paper, 0)), cv2.COLOR_RGB2GRAY)


def _unruled(strength: Pixels) -> Pixels:
    """Rub out the paper's ruling: many faint, even lines that run right across the picture."""
    for lines in (strength, strength.T):
        ruling = np.quantile(lines[:, :: 1 + lines.shape[1] // 100], 0.15, axis=1)
        is_ruled = (ruling > FAINTEST / 2) & (ruling < _BOLDEST_RULING * strength.max())
        is_ruled &= ~arrays.opened(is_ruled[None], _SMALLEST_WINDOW)[0]
        spaces = np.diff(np.flatnonzero(is_ruled[1:] > is_ruled[:-1]))
        if len(spaces) >= _MANY_LINES and _evenly(spaces) > _RULED * len(lines):
            least = np.minimum(1.5 * ruling, (ruling + strength.max()) / 2)
            lines[is_ruled] *= lines[is_ruled] > least[is_ruled, None]
    return strength


def _evenly(spaces: Numbers) -> int:
    return int(spaces[np.abs(spaces / np.median(spaces) - 1) < 0.2].sum())


def _tone(colours: Pixels) -> Pixels:
    """Make grey along the colour in which neighbours differ most: red on purple is all one grey."""
    rows = colours[:: 1 + len(colours) // 200].astype(np.float32)
    steps = (rows[:, 2:] - rows[:, :-2]).reshape(-1, 3)
    axis = np.linalg.eigh(steps.T * greyness(steps) @ steps + 1)[1][:, -1]
    axis = axis / np.abs(axis).sum() * (1 if axis.sum() >= 0 else -1)
    return cv2.transform(colours, np.array([[*axis, -255 * axis[axis < 0].sum()]]))


def _window(pixels: Pixels, share: float = _NARROW) -> int:
    return max(_SMALLEST_WINDOW, int(min(max(pixels.shape) * share, min(pixels.shape))))


def greyness(colours: Pixels) -> Numbers:
    """Weigh colours as paper. A vivid one must be far the commonest, or it is a long answer."""
    return np.asarray(1 / (1 + (arrays.chroma(colours) / _VIVID) ** 2))


def _flat_paper(tone: Pixels, colours: Pixels) -> tuple[int, bool]:
    """Return the commonest light tone, and whether the picture is free of shadows."""
    split = min(255, 1 + int(cv2.threshold(tone, 0, 1, cv2.THRESH_OTSU)[0]))
    counts = np.bincount(tone[::3, ::5].ravel(), greyness(colours[::3, ::5]).ravel(), 256)
    sides, alike = np.split(counts, [split]), np.ones(2 * _PLAIN + 1)
    is_flat = all(np.convolve(side, alike).max() > _FLAT * side.sum() for side in sides)
    return split + int(sides[1].argmax()), is_flat or margin_of(colours) is not None


def _paper(tone: Pixels, share: float) -> Pixels:
    """Close over the ink. Unlike a blur, that keeps the edges of the page and of shadows."""
    return cv2.morphologyEx(cv2.blur(tone, (3, 3)), cv2.MORPH_CLOSE, square(_window(tone, share)))
