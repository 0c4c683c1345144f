"""Finding upright, even blocks of flat colour, as a plot or a game draws a map, at any scale.

The steps from one colour to another give their pitch, under any lines that are drawn over them.
"""

from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from . import arrays, plots
from .arrays import Mask, Numbers, Pixels, Points
from .chart import MOST_GAPS

ALIKE, _GRAIN = 40, 12  # In levels: the spread of one colour, and a step that is noise.
CORNERS = np.array([*product((-0.3, 0.3), repeat=2)])  # Clear of a dot, a path and a grid.
_SMALLEST, _HAIRLINE, _SLACK = 3, 7, 3  # In pixels.
_IN_STEP = 0.7  # How well the steps must keep to one pitch.
_LONGEST = 1.9  # A few blocks may all be two wide by chance.
_SPANNED = 0.6  # The share of a picture without margins that its obstacles and marks span.
_RING = 0.8  # The share of the rim that an outer wall holds.


class Blocks(NamedTuple):
    """A picture, and where the lines between its blocks cross x and y."""

    pixels: Pixels
    xs: Numbers
    ys: Numbers

    @property
    def places(self) -> Points:
        """Each corner of a block, and each middle between."""
        xs, ys = (np.linspace(at[0], at[-1], 2 * len(at) - 1) for at in (self.xs, self.ys))
        return np.dstack(np.meshgrid(xs.astype("f"), ys.astype("f")))

    @property
    def pitch(self) -> Points:
        return np.array([self.xs[1] - self.xs[0], self.ys[1] - self.ys[0]])

    @property
    def inside(self) -> Pixels:
        x, y = (slice(max(0, int(at[0]) - _SLACK), int(at[-1]) + _SLACK) for at in self[1:])
        return self.pixels[y, x]

    def at(self, offsets: Points) -> Numbers:
        """Sample each block at so many blocks from its middle."""
        middles = self.places[1::2, 1::2]
        each = [arrays.sample(self.pixels, middles + self.pitch * offset) for offset in offsets]
        return np.array(each, np.int16)

    def unruled(self) -> Pixels:
        """Put the nearest row or column in the place of each line."""
        pixels, reach = self.pixels, min(_SLACK - 0.8, self.pitch.min() / 3)
        for axis, lines in enumerate((self.ys, self.xs)):
            at = np.arange(pixels.shape[axis])
            kept = at[np.abs(at[:, None] - lines).min(axis=1) > reach]
            pixels = pixels.take(
                kept[np.interp(at, kept, range(len(kept))).round().astype(int)], axis
            )
        return pixels


def apart(colours: Numbers, others: Numbers | int) -> Numbers:
    return np.asarray(np.abs(colours - others).max(axis=-1))


def is_ringed(walls: Mask) -> bool:
    rim = arrays.border_of(walls)
    return bool(rim.mean() > _RING and np.sum(rim[1:] < rim[:-1]) <= MOST_GAPS)


def find(pixels: Pixels, box: plots.Box) -> Blocks | None:
    left, top, width, height = box
    inside = pixels[top : top + height, left : left + width]
    for hairline in (_HAIRLINE, 1):
        xs, ys = (_lines(each, hairline) for each in (inside, inside.swapaxes(0, 1)))
        if min(len(xs), len(ys)) > 3:
            blocks = Blocks(pixels, xs + left, ys + top)
            is_square = blocks.pitch.max() < _LONGEST * blocks.pitch.min()
            found = _cropped(blocks, box) if is_square else None
            return found if found and 2 * _detail(found.inside) > _detail(inside) else None
    return None


def _detail(pixels: Pixels) -> float:
    """Count the steps along some rows. With most of them elsewhere, blocks are a maze's shading."""
    return float(np.sum(cv2.absdiff(pixels[::3, 1:], pixels[::3, :-1]) > ALIKE))


def _lines(pixels: Pixels, hairline: int) -> Numbers:
    """Return the widest even lines across x at which the colours step, but for hairlines."""
    rows = np.ascontiguousarray(pixels[:: 1 + len(pixels) // 300])
    for change in (cv2.MORPH_OPEN, cv2.MORPH_CLOSE):
        rows = cv2.morphologyEx(rows, change, np.ones((1, hairline), np.uint8))
    steps = np.abs(np.diff(rows.astype(np.int16), axis=1))
    steps = np.minimum(steps[1:], steps[:-1])  # An upright edge runs on into the next row.
    edges = (steps * (steps > _GRAIN)).sum(axis=0).sum(axis=1)
    waves = np.fft.rfft(edges, count := 1 << 17)[: count // _SMALLEST] / max(1, edges.sum())
    # The longest waves fit any edges.
    fits = np.abs(waves) * (np.minimum.accumulate(np.abs(waves)) < 0.5)
    if fits.max() < _IN_STEP:
        return np.zeros(0)
    first = np.argmax(fits > 0.9 * fits.max())
    best = first + np.argmax(np.diff(fits[first:], append=0) < 0)
    pitch, phase = count / best, -np.angle(waves[best]) / (2 * np.pi)
    lines = (np.arange(-1, len(edges) / pitch + 2) + phase) * pitch + 0.5
    return np.asarray(lines[np.abs(lines - len(edges) / 2) < len(edges) / 2 + _SLACK + pitch / 16])


def _cropped(blocks: Blocks, box: plots.Box) -> Blocks | None:
    """Keep to an outer wall; or else to a box that the blocks fill; or to those that stand out."""
    (pixels, xs, ys), corners = blocks, blocks.at(CORNERS)
    ground = np.median(arrays.border_of(pixels), axis=0)
    is_flat, stands_out = (
        apart(corners, corners[0]).max(0) < ALIKE,
        apart(corners[0], ground) > ALIKE,
    )
    # A heading or an arrow may fill a block too, but not cleanly.
    pieces = arrays.pieces_of(stands_out & is_flat)[0]
    solid = np.isin(pieces, pieces[stands_out & arrays.shrunk(is_flat, 3)])
    x, y, width, height = cv2.boundingRect(solid.view("u1"))
    if not (width and is_ringed(solid[y : y + height, x : x + width])):
        has_dot = np.ptp(blocks.at(np.zeros((1, 2)))[0] - ground, axis=-1) > ALIKE
        x, y, width, height = cv2.boundingRect((solid | has_dot).view("u1"))
        # A plot's margins may be whole blocks by chance.
        has_margin = not box[0] and min(width / solid.shape[1], height / len(solid)) < _SPANNED
        if (
            not has_margin
            and max(box[2] - np.ptp(xs), box[3] - np.ptp(ys)) < 2 * _SLACK + blocks.pitch.min() / 8
        ):
            return blocks
    xs, ys = xs[x : x + width + 1], ys[y : y + height + 1]
    return Blocks(pixels, xs, ys) if min(width, height) > 2 else None
