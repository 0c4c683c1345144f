"""Finding upright, even blocks of flat colour, as a plot or a game draws a map, at any scale.

The steps from one colour to another give their pitch, under any lines that are drawn over them.
"""

from functools import cached_property, reduce
from itertools import product

import cv2
import numpy as np

from . import arrays
from .arrays import Box, Mask, Numbers, Pixels, Points
from .chart import MOST_GAPS, Point
from .ink import greyness

ALIKE, _GRAIN = 40, 12  # In levels: the spread of one colour, and a step that is noise.
CORNERS = np.array([*product((-0.3, 0.3), repeat=2)])  # Clear of a dot, a path and a grid.
MIDDLE = np.zeros((1, 2))
_SMALLEST, _HAIRLINE, _SLACK, _SPAN = 3, 7, 3, 1 << 17  # In pixels.
_IN_STEP, _HALF = 0.7, 0.5  # How well the steps must keep to one pitch.
_LONGEST = 1.55  # Of a block, over its shorter side.
_SPANNED = 0.6  # The share of a picture without margins that its obstacles and marks span.
_ALL_FLAT, _RING, _MOST_COLOURS = 0.97, 0.8, 8


class Blocks:
    """The blocks of a picture between lines that cross x and y, and their colours."""

    def __init__(self, pixels: Pixels, xs: Numbers, ys: Numbers) -> None:
        self.pixels, self.xs, self.ys = pixels, xs, ys
        self.pitch = np.array([xs[1] - xs[0], ys[1] - ys[0]])
        halves = (np.linspace(at[0], at[-1], 2 * len(at) - 1, dtype="f") for at in (xs, ys))
        self.places = np.dstack(np.meshgrid(*halves))  # Each corner, and each middle between.
        self.middles = self.places[1::2, 1::2]
        inset = np.minimum(1, self.pitch**2 / 50)  # The edges of a small block are blurred.
        self.corners = self.at(CORNERS * inset)
        self.colours = np.maximum(self.corners[:2], self.corners[2:]).min(axis=0)  # A median.
        self.is_flat = apart(self.corners, self.colours).max(axis=0) < ALIKE

    def at(self, offsets: Points, pixels: Pixels | None = None) -> Numbers:
        """Sample each block at so many blocks from its middle."""
        pixels = self.pixels if pixels is None else pixels
        each = [arrays.sample(pixels, self.middles + self.pitch * offset) for offset in offsets]
        return np.array(each, np.int16)

    def have(self, colour: Numbers) -> Mask:
        """A block that the next one's edge blurs has its colour in some corners."""
        return np.asarray(np.sum(apart(self.corners, colour) < ALIKE, axis=0) > 1)

    def under(self, places: list[Point]) -> Mask:
        x, y = np.reshape(places, (-1, 2)).T
        return np.asarray(np.histogram2d(y, x, (self.ys, self.xs))[0] > 0)

    def part(self, box: Box) -> "Blocks":
        xs, ys = self.xs[box.left :][: box.width + 1], self.ys[box.top :][: box.height + 1]
        return Blocks(self.pixels, xs, ys)

    def within(self, pixels: Pixels) -> Pixels:
        """Return a view of the pixels that the blocks cover, with any frame."""
        first, last = self.places[[0, -1], [0, -1]].round().astype(int)
        return Box(*first, *(last - first)).of(pixels, _SLACK)

    @cached_property
    def palette(self) -> list[Numbers]:
        """The colours but those of marks. First come two that are common, dull and far apart."""
        weighed, rest = list[tuple[float, Numbers]](), self.colours[self.is_flat]
        while len(rest) and len(weighed) < _MOST_COLOURS:
            colour = arrays.commonest(rest).astype(np.int16)
            count = np.sum(is_alike := apart(rest, colour) < ALIKE)
            is_mark, rest = count <= 2 and np.ptp(colour) > ALIKE, rest[~is_alike]
            weighed.append((0 if is_mark else float(count * greyness(colour)), colour))
        weighed = sorted((each for each in weighed if each[0]), key=lambda each: -each[0])
        rest = sorted(weighed[1:], key=lambda it: -it[0] * np.mean(it[1] - weighed[0][1]) ** 2)
        return [colour for _, colour in weighed[:1] + rest]


def apart(colours: Numbers, others: Numbers | int) -> Numbers:
    return np.asarray(reduce(np.maximum, np.moveaxis(np.abs(colours - others), -1, 0)))


def gaps_in(walls: Mask) -> int:
    rim = np.concatenate([walls[0], walls[:, -1], walls[-1, ::-1], walls[::-1, 0]])
    return int(np.sum(rim < np.roll(rim, 1)))


def is_ringed(walls: Mask) -> bool:
    return bool(arrays.border_of(walls).mean() > _RING and gaps_in(walls) <= MOST_GAPS)


def find(pixels: Pixels, box: Box) -> Blocks | None:
    """A grid may run anywhere over the blocks, but where steps are few it tells more than they."""
    first = None
    for hairline in (_HAIRLINE, 1):
        blocks = _in_step(pixels, box, hairline)
        if blocks and blocks.is_flat.mean() > _ALL_FLAT:
            return blocks
        first = first or blocks
    return first


def _in_step(pixels: Pixels, box: Box, hairline: int) -> Blocks | None:
    waves = [_waves(each, hairline) for each in (box.of(pixels), box.of(pixels).swapaxes(0, 1))]
    if all(counts := [*map(_widest, waves)]) and max(counts) > _LONGEST * min(counts):
        # One was misled, so try them as squares.
        fitting = (at for at in sorted(counts) if all(abs(it[at]) > _HALF for it in waves))
        counts = [next(fitting, 0)] * 2
    if not all(counts):
        return None
    xs, ys = map(_lines, waves, counts, box[:2], box[2:])
    return Blocks(pixels, xs, ys) if min(len(xs), len(ys)) > 3 else None


def _waves(pixels: Pixels, hairline: int) -> Numbers:
    """Say how well the steps along x, but for hairlines, keep to each count of lines in `_SPAN`."""
    rows = np.ascontiguousarray(pixels[:: 1 + len(pixels) // 300])
    for change in (cv2.MORPH_OPEN, cv2.MORPH_CLOSE):
        rows = cv2.morphologyEx(rows, change, np.ones((1, hairline), np.uint8))
    steps = np.abs(np.diff(rows.astype(np.int16), axis=1))
    steps = np.minimum(steps[1:], steps[:-1])  # An upright edge runs on into the next row.
    edges = (steps * (steps > _GRAIN)).sum(axis=0).sum(axis=1)
    return np.asarray(np.fft.rfft(edges, _SPAN)[: _SPAN // _SMALLEST] / max(1, edges.sum()))


def _widest(waves: Numbers) -> int:
    """Return the least count that fits well, or 0. The very least fit any steps at all."""
    fits = np.abs(waves) * (np.minimum.accumulate(np.abs(waves)) < _HALF)
    first = np.argmax(fits > max(_IN_STEP, 0.8 * fits.max()))
    return int(first and first + np.argmax(np.diff(fits[first:], append=0) < 0))


def _lines(waves: Numbers, count: int, start: int, length: int) -> Numbers:
    pitch, phase = _SPAN / count, -np.angle(waves[count]) / (2 * np.pi)
    lines = (np.arange(-1, length / pitch + 2) + phase) * pitch + 0.5
    return np.asarray(start + lines[np.abs(lines - length / 2) < length / 2 + _SLACK + pitch / 16])


def field_in(blocks: Blocks, box: Box) -> tuple[Blocks, bool] | None:
    """Return the blocks of a map, and whether an outer wall, a frame or the picture bounds it."""
    inset = blocks.pixels[_SLACK:-_SLACK, _SLACK:-_SLACK]  # Within any outline of a window.
    ground = np.median(arrays.border_of(inset), axis=0)
    solid = blocks.is_flat & ~blocks.have(ground)
    # A heading or an arrow may fill a block too, but not cleanly.
    pieces = arrays.pieces_of(solid)[0]
    solid = np.isin(pieces, pieces[solid & arrays.shrunk(blocks.is_flat, 3)])
    span = arrays.box_of(solid)
    if not (is_bounded := bool(span.width) and is_ringed(span.of(solid))):
        has_dot = np.ptp(blocks.at(MIDDLE)[0] - ground, axis=-1) > ALIKE
        span = arrays.box_of(solid | has_dot)
        spare = max(box.width - np.ptp(blocks.xs), box.height - np.ptp(blocks.ys))
        # A plot's margins may be whole blocks by chance.
        is_spanned = box.left or np.divide(span.of(solid).shape, solid.shape).min() > _SPANNED
        if is_spanned and spare < 2 * _SLACK + blocks.pitch.min() / 8:
            return blocks, True
    if min(span.width, span.height) < 3:
        return None
    # With most of the detail elsewhere, these blocks are the shading in a maze of lines.
    field, pixels = blocks.part(span), blocks.pixels
    is_most = 2 * _detail(field.within(pixels)) > _detail(box.of(pixels))
    return (field, is_bounded) if is_most else None


def _detail(pixels: Pixels) -> int:
    return int(np.count_nonzero(cv2.absdiff(pixels[::3, 1:], pixels[::3, :-1]) > ALIKE))
