"""Telling ink from paper under uneven light, and the walls' ink from other colours."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from .arrays import (
    Mask,
    Numbers,
    Pixels,
    as_bytes,
    hull_of,
    opened,
    pieces_of,
    some_points,
    square,
    usual_width,
)

# Whatever is wider than a window, as a share of the picture, is a shadow or a table and not ink.
_NARROW, _WIDE, _WHOLE = 1 / 24, 1 / 5, 2
# A picture with this share in one exact tone has no shadows, and may have broad ink.
_FLAT = 0.4
_SMALLEST_WINDOW = 15
_FAINTEST, _DIMMEST = 16, 32
_SHARE_OF_STRONGEST, _LEVEL_VARIES = 0.45, (0.85, 1.1)
# How far a colour lies from every mix of paper and ink, in levels: where it begins to be
# another colour, and where it certainly is.
_TINGED, _COLOURED = 30, 60
# JPEG keeps less of the colour of thin lines than of thick ones.
_COLOUR_LOST = 0.4
# A fringe is judged as if its ink were this strong.
_FRINGE_INK = 120
# To be weighed as walls, colours must be this share of the ink, and join more than a few pieces.
_SOME, _FEW, _SPECK = 0.03, 3, 30
_PALEST = 0.7  # Of walls in many colours, as a share of the usual.
_SAMPLE, _AT_ONCE = 20_000, 1_000_000


class Ink(NamedTuple):
    """How strong the ink is at each pixel, 0 being paper.

    `strength` counts every colour, and `walls` only that of the walls, which have this `level`.
    """

    strength: Pixels
    walls: Pixels
    coloured: Mask
    level: float
    is_light: bool


class Exposure(NamedTuple):
    """A picture, inverted if its ink is light, and the tones of its paper and ink."""

    colours: Pixels
    paper: Pixels
    strength: Pixels
    is_light: bool


def exposures(picture: Pixels) -> Iterator[Exposure]:
    """Yield the ways to tell ink from paper, the likeliest first."""
    tone = _tone(picture)
    light_first = _thin_things_are_light(tone)
    # Sharpening and enlarging leave a faint line beside each edge, which is no ink of either kind.
    halo = cv2.morphologyEx(tone, cv2.MORPH_GRADIENT, square(9)) // 5
    is_flat = np.bincount(tone[::4].ravel()).max() > _FLAT * tone[::4].size
    for share in (_WHOLE, _NARROW, _WIDE) if is_flat else (_NARROW, _WIDE, _WHOLE):
        for is_light in (light_first, not light_first):
            colours, tones = (~picture, ~tone) if is_light else (picture, tone)
            paper = _paper(tones, share)
            contrast = cv2.subtract(paper, tones)
            contrast *= contrast > halo
            yield Exposure(colours, paper, cv2.divide(contrast, paper, scale=255), is_light)


def _tone(picture: Pixels) -> Pixels:
    """Make grey along the colour in which neighbours differ most: red on purple is all one grey."""
    rows = picture[:: 1 + len(picture) // 200].astype(np.float32)
    steps = (rows[:, 2:] - rows[:, :-2]).reshape(-1, 3)
    axis = np.linalg.eigh(steps.T @ steps + 1)[1][:, -1]
    axis = axis / np.abs(axis).sum() * (1 if axis.sum() >= 0 else -1)
    return cv2.transform(picture, np.array([[*axis, -255 * axis[axis < 0].sum()]]))


def _window(pixels: Pixels, share: float = _NARROW) -> int:
    return max(_SMALLEST_WINDOW, int(min(max(pixels.shape) * share, min(pixels.shape))))


def _thin_things_are_light(tone: Pixels) -> bool:
    detail = cv2.subtract(tone, cv2.blur(tone, (_window(tone),) * 2), dtype=cv2.CV_16S)
    detail = detail[::3].astype(np.float32)
    return bool((detail * detail * detail).sum() > 0)


def _paper(tone: Pixels, share: float) -> Pixels:
    """Close over the ink. Unlike a blur, that keeps the edges of the page and of shadows."""
    smooth = cv2.blur(tone, (3, 3))
    if share == _WHOLE:
        split = int(cv2.threshold(tone, 0, 1, cv2.THRESH_OTSU)[0])
        counts = np.bincount(tone[::4].ravel(), minlength=257)[split + 1 :]
        return np.full_like(tone, min(255, split + 1 + counts.argmax()))
    return cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, square(_window(tone, share)))


def inked(strength: Pixels, share: float = _SHARE_OF_STRONGEST, level: float = 0) -> Mask:
    """Return where the ink is strong, for its neighbourhood and for the picture's noise.

    Once the walls' `level` is known, neither a bold mark nor a bare stretch shifts the measure far.
    """
    strongest = cv2.dilate(strength, square(_window(strength)))
    if level:
        low, high = (min(255, int(level * share)) for share in _LEVEL_VARIES)
        strongest = strongest.clip(low, high)
    grain = np.median(cv2.absdiff(strength[::8, 1:], strength[::8, :-1]))
    least = min(_FAINTEST + 4 * grain, strength.max() * share + _FAINTEST / 2)
    stands_out = strength > cv2.convertScaleAbs(strongest, alpha=share)
    return as_bytes(stands_out & (strength > int(least)))


def _level(strength: Pixels, maze: Mask) -> float:
    """Return how strong the lines of a maze are, of which faint ones may be the paper's ruling."""
    peaks = cv2.dilate(strength, square(3))[maze > 0]
    weights = np.cumsum(np.bincount(peaks[::3], minlength=256) * np.arange(256.0) ** 2)
    return float(np.searchsorted(weights, weights[-1] / 2))


def separate(exposure: Exposure, maze: Mask) -> Ink:
    """Set apart whatever has another colour than most of the lines of `maze`."""
    colours, paper, strength, is_light = exposure
    red, *others = cv2.split(colours)
    level = _level(strength, maze)
    maze = maze & (strength > level * _SHARE_OF_STRONGEST)
    if all(cv2.norm(red, other, cv2.NORM_INF) < _TINGED for other in others):
        return Ink(strength, strength, np.zeros_like(strength), level, is_light)
    paper_colour, ink_way = _paper_and_ink(exposure, maze)
    bands = (np.array_split(each, 1 + paper.size // _AT_ONCE) for each in (colours, paper))
    distance = np.vstack(
        [_aside(band, light, paper_colour, ink_way) for band, light in zip(*bands, strict=True)]
    )
    vividness = float(np.linalg.norm(ink_way - ink_way.mean()))
    distance = cv2.addWeighted(distance, 1, strength, -2 * _COLOUR_LOST * vividness, 0)
    coloured = as_bytes(distance > (_TINGED + _COLOURED) // 2)
    vivid = cv2.max(strength, distance * coloured)
    # The faint fringe of a colour is as much that colour as its middle is.
    fringe = cv2.dilate(coloured, square(7))
    distance = cv2.max(distance, cv2.divide(distance, strength, scale=_FRINGE_INK) * fringe)
    # A line on tinted paper takes on the tint at its edges, and is a wall all the same.
    tinted = cv2.erode(as_bytes(coloured & (strength < _FAINTEST)), square(5))
    tinted = cv2.dilate(tinted, square(9))
    kept = np.interp(np.arange(256), (_TINGED, _COLOURED), (255, 0)).astype(np.uint8)
    walls = cv2.multiply(strength, cv2.LUT(distance * (1 - tinted), kept), scale=1 / 255)
    if _are_walls(coloured & inked(vivid, level=level), inked(walls, level=level), maze):
        marks = opened(coloured, 2 * usual_width(maze))
        return Ink(
            vivid,
            vivid * (1 - cv2.dilate(marks, square(5))),
            marks,
            _level(vivid, maze) * _PALEST,
            is_light,
        )
    return Ink(strength, walls, coloured, level, is_light)


def _are_walls(coloured: Mask, plain: Mask, maze: Mask) -> bool:
    """Walls in other colours join up loose ends. An answer that touches walls cuts off rooms."""
    rim, within = maze > cv2.erode(maze, square(3)), hull_of(maze)
    if cv2.dilate(plain, square(5))[rim].mean() < 1 / 2:
        return True
    if np.count_nonzero(coloured & within) < _SOME * np.count_nonzero(plain & within):
        return False
    both = cv2.morphologyEx(as_bytes(plain | coloured), cv2.MORPH_CLOSE, square(3))
    (pieces, rooms), (pieces_left, rooms_then) = (
        [
            np.count_nonzero(pieces_of(side)[1][1:, 4] > _SPECK)
            for side in (ink & within, (ink & within) == 0)
        ]
        for ink in (plain, both)
    )
    return bool(pieces - pieces_left > _FEW + 2 * max(0, int(rooms_then - rooms)))


def _aside(colours: Pixels, paper: Pixels, paper_colour: Numbers, ink_way: Numbers) -> Pixels:
    """Return how far each colour lies from every mix of paper and ink."""
    light = np.maximum(paper, _DIMMEST).astype(np.float32)
    across = np.linalg.svd(ink_way[None])[2][1:]
    one, other = (_along(way, colours) / light - float(way @ paper_colour) for way in across)
    return cv2.convertScaleAbs(cv2.magnitude(one, other), alpha=255)


def _along(way: Numbers, colours: Pixels) -> Numbers:
    """Project each colour on a direction. Halved and centred, the result fits in bytes."""
    halved = cv2.transform(colours, np.array([[*way / 2, 128 - 64 * way.sum()]]))
    return halved.astype(np.float32) * 2 + float(128 * way.sum() - 256)


def _paper_and_ink(exposure: Exposure, maze: Mask) -> tuple[Numbers, Numbers]:
    """Return the paper's colour in unit light, and the direction from there to the ink's."""

    def colours_at(where: Mask) -> Numbers:
        x, y = some_points(where, _SAMPLE).T
        return np.asarray(exposure.colours[y, x] / np.maximum(exposure.paper[y, x], 1)[:, None])

    hull = as_bytes(hull_of(maze))
    level = cv2.mean(exposure.strength, hull)[0]
    paper = np.median(colours_at(hull & (exposure.strength <= level)), axis=0)
    # Counting only rims weighs each colour by its length, so a fat answer does not win.
    ways = colours_at(maze - cv2.erode(maze, square(3), borderValue=0)) - paper
    way = np.median(ways / (np.linalg.norm(ways, axis=1, keepdims=True) + 1e-6), axis=0) - 1e-6
    return paper, way / np.linalg.norm(way)
