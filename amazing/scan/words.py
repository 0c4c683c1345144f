"""Knowing the few words that name an end, by the outline that they have in our own font."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ..draw.lettering import OWN_FONT
from . import arrays
from .arrays import Box, Mask, Numbers, Pixels, Points, box_of
from .chart import IN, OUT
from .ink import FAINTEST

_WORDS = {
    IN: "S A Start Start\xa0here Begin Go Enter Entrance Entry In Départ Entrée Inicio Eingang",
    OUT: "E F G B Finish End Stop Exit Goal Out Arrivée Sortie Fin Meta Ziel Ausgang",
    0: "C O P 4 5 6 8 ▲ ↑ ☺ Fun Maze Name",  # These would pass for some of those.
}
_TEXTS = {
    text: leaning
    for leaning, words in _WORDS.items()
    for word in words.split(" ")
    for text in (word, word.upper(), word.lower() if word[1:] else word)
}
_FONT = ImageFont.truetype(OWN_FONT, 40, layout_engine=ImageFont.Layout.BASIC)
# In corridors' widths: how far from its end a word may start, and how far it may reach.
_NEAR, _FAR = 2.5, 10
_SMALLEST, _HEIGHT = 6, 24  # In pixels: of a letter that can be read, and as it is compared.
_SPACE, _ITALIC, _STRETCH = 0.8, 0.22, 1.7
# How alike a word of so many letters must be, and by how much more than any of opposite meaning.
_ALIKE, _LEAD = (0.8, 0.75, 0.7, 0.65), 0.1
_WAYS = np.linspace(0, 2 * np.pi, 8, endpoint=False, dtype="f")


def leaning_at(strength: Pixels, place: Points, width: float) -> int:
    """Return `IN` or `OUT` if the ink nearest to a place, but for walls, names an end; else 0."""
    likenesses = [(0.0, "O")]
    for word in _upright(*found) if (found := _word_near(strength, place, width)) else ():
        aspect = word.shape[1] / len(word)
        seen = _outline(word, across := int(np.clip(round(2 * aspect), 2, 16)))
        for text in _TEXTS:
            if 1 / _STRETCH < _aspect(text) / aspect < _STRETCH:
                likenesses.append((float(seen @ _outline_of(text, across)), text))
    best, text = max(likenesses)
    rivals = (each for each, other in likenesses if _TEXTS[other] == -_TEXTS[text])
    return _TEXTS[text] * (best > max(_ALIKE[: len(text)][-1], max(rivals, default=0) + _LEAD))


def _word_near(strength: Pixels, place: Points, width: float) -> tuple[Pixels, Mask] | None:
    """Return the ink of the nearest small piece and of those in a row with it, and their mask."""
    reach = int(max(_FAR * width, max(strength.shape) / 5))
    x, y = place.astype(int)
    view, place = Box(x, y, 1, 1).of(strength, reach), np.minimum(place, reach)
    strongest = cv2.dilate(view, arrays.square(max(_SMALLEST, width / 3)))
    labels, boxes = arrays.pieces_of(view > np.maximum(strongest // 2, 2 * FAINTEST))
    sides = np.append(np.inf, boxes[1:, 2:4].max(axis=1))
    is_small = (sides >= _SMALLEST) & (sides < reach / 2)
    if not (small := is_small.take(labels)).any():
        return None
    (first,) = arrays.nearest_in(small, place[None])
    if np.hypot(*(first - place)) > max(_NEAR * width, reach / 4):
        return None
    side = sides[arrays.value_at(labels, first)]
    letters = (sides < min(3 * side, reach / 2)).take(labels)
    groups = arrays.regions_of(arrays.grown(letters, _SPACE * side))
    box = box_of(mask := letters & (groups == arrays.value_at(groups, first)))
    if min(box.width, box.height) > reach / 2:
        return None  # These are walls in pieces.
    return box.of(view * arrays.grown(mask, 3), 1), box.of(mask, 1)


def _upright(ink: Pixels, mask: Mask) -> Iterator[Pixels]:
    """Yield a word in each way that it may have been turned or slanted, put straight."""
    tilt = (cv2.minAreaRect(arrays.points_of(mask).astype("f"))[2] + 45) % 90 - 45
    side = 2 * max(ink.shape)
    for angle, quarter, slant in product({0, round(tilt)}, (0, 90, -90), (0, _ITALIC)):
        turn = cv2.getRotationMatrix2D((0, 0), angle + quarter, 1)
        turn[0] += slant * turn[1]
        turn[:, 2] = side / 2 - turn[:, :2] @ np.divide(ink.shape[::-1], 2)
        word = _cropped(cv2.warpAffine(ink, turn, (side, side)))
        if word.size and (not quarter or word.shape[1] > 1.2 * len(word)):
            yield word


def _cropped(ink: Pixels) -> Pixels:
    return box_of(ink > ink.max() / 2).of(ink)


@cache
def _aspect(text: str) -> float:
    left, top, right, bottom = _FONT.getbbox(text)
    return (right - left) / (bottom - top)


@cache
def _outline_of(text: str, across: int) -> Numbers:
    """A little bolder than the font is, since such words often are."""
    page = Image.new("L", (50 * len(text), 60))
    ImageDraw.Draw(page).text((2, 2), text, 255, _FONT, stroke_width=1)
    return _outline(_cropped(np.asarray(page)), across)


def _outline(word: Pixels, across: int) -> Numbers:
    """Say how much edge faces each way in each part of a word, so many half heights `across`."""
    how = cv2.INTER_AREA if len(word) > _HEIGHT else cv2.INTER_CUBIC
    size = across * _HEIGHT // 2, _HEIGHT
    word = np.pad(cv2.resize(word.astype("f"), size, interpolation=how), 2)
    steepness, way = cv2.cartToPolar(cv2.Sobel(word, -1, 1, 0), cv2.Sobel(word, -1, 0, 1))
    edges = steepness[..., None] * np.maximum(0, np.cos(way[..., None] - _WAYS)) ** 4
    edges = cv2.GaussianBlur(edges, (0, 0), 3, sigmaY=2, borderType=cv2.BORDER_CONSTANT) ** 0.5
    edges = (edges - edges.mean(axis=(0, 1))).ravel()
    return np.asarray(edges / (np.linalg.norm(edges) + 1e-9))
