"""What the colours of flat blocks mean. One is wall and one floor, and the rest stand on that."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from . import signs
from .arrays import Mask, Numbers, Points, square
from .blocks import ALIKE, CORNERS, MIDDLE, Blocks, apart
from .chart import IN, Kind, Sign
from .ink import greyness

_ROUGH, _FEW_SEAMS = 0.1, 0.03  # As shares of the blocks, and of the seams between them.
_DOT = 2.4  # In pixels from a block's middle: within a dot, but beside an answer's line.
_ODD, _LETTER = 60, 120  # In levels.
_NONE = -1


class Legend(NamedTuple):
    """Some blocks, the colours of their walls and floor, their marks, and where ends stand."""

    blocks: Blocks
    wall: Numbers
    ground: Numbers
    marks: list[Sign]
    has_end: Mask

    @property
    def walls(self) -> Mask:
        return self.blocks.have(self.wall)

    @property
    def painted(self) -> Mask:
        """The blocks with another colour in their middles, as of an answer or a search."""
        [middles] = self.blocks.at(MIDDLE)
        return (apart(middles, self.wall) > ALIKE) & (apart(middles, self.ground) > ALIKE)

    def floor(self) -> tuple[Mask, Mask]:
        """Return the blocks that may be floor, and those of them that are in doubt."""
        corners, mains = self.blocks.corners, (self.wall, self.ground)
        is_wall, is_floor = ((apart(corners, main) < ALIKE).any(axis=0) for main in mains)
        # An answer or a search is drawn in livelier colours. A duller one may be another wall.
        is_dull = greyness(self.blocks.colours) > greyness(self.wall) - 0.1
        # In a JPEG, they bleed over the edges of a wall.
        is_tinged = (apart(self.blocks.at(CORNERS / 2), self.wall) < ALIKE).all(axis=0)
        doubts = np.where(is_wall, is_floor, ~is_floor & (is_dull | is_tinged)) & ~self.has_end
        return ~is_wall | doubts | self.has_end, doubts

    def has_thin_walls(self) -> bool:
        """Look on both colours, since a maze's answer may have passed for the floor."""
        inverse = self._replace(wall=self.ground, ground=self.wall)
        return self.lines()[1] or inverse.lines()[1]

    def lines(self) -> tuple[bool, bool]:
        """Say whether a grid rules off the floor, and whether lines stop and start, as walls do."""
        blocks, seams, odd = self.blocks, list[int](), 0
        floor = blocks.is_flat & blocks.have(self.ground)
        for way, rows in ((1, floor), (-1, floor.T)):
            reach, inks = int(np.clip((pitch := blocks.pitch[::way][0]) / 6, 1, 6)), []
            across = 0.5 + np.arange(-reach, reach + 1) / pitch
            for y in (-0.3, 0.3):  # An answer may cross in the middle.
                own, *seam = blocks.at(np.array([(x, y)[::way] for x in (0.3, *across)]))
                inks.append(np.sum(seam - own, axis=(0, -1)).swapaxes(0, way < 0) / 3)
            pairs, fainter = rows[:, 1:] & rows[:, :-1], np.where(np.less(*np.abs(inks)), *inks)
            for line, is_floor in zip(fainter.T, pairs.T, strict=False):
                seams += np.abs(ink := line[is_floor]).tolist()
                least = min(ink, key=abs, default=0)
                odd += np.sum(np.abs(ink - least) > abs(least) / 2 + _ODD)
        if not seams:  # Lines may lie unseen among chequers, but hardly among a few obstacles.
            return False, floor.mean() > 1 / 3
        return bool(np.median(seams) > ALIKE / 2), odd >= _FEW_SEAMS * len(seams)


def legends(blocks: Blocks, ends: Points) -> list[Legend]:
    """Return the two ways to take the main colours, or none if the blocks are not flat."""
    mains, rough = blocks.palette[:2], np.sum(~blocks.is_flat)
    # Thin lines on bare paper leave most blocks flat too, but fill few.
    filled = min(np.sum(blocks.is_flat & blocks.have(main)) for main in mains) if mains[1:] else 0
    if rough >= min(filled / 2, _ROUGH * blocks.is_flat.size):
        return []
    paints = [colour for colour in blocks.palette[2:] if np.ptp(colour) > ALIKE]
    marks = [*_marks(blocks, mains + paints)]
    has_end = blocks.under([*ends, *(mark.place for mark in marks)])
    return [Legend(blocks, wall, ground, marks, has_end) for wall, ground in (mains, mains[::-1])]


def _marks(blocks: Blocks, common: list[Numbers]) -> Iterator[Sign]:
    """Yield the blocks that have an odd colour, a dot or a letter, if only two have the like."""
    dots = blocks.at(np.sign(CORNERS) * np.minimum(_DOT / blocks.pitch, 0.15))
    samples = blocks.corners, dots, blocks.at(MIDDLE)
    filled, dotted, lined = (_odd_hues(spots, common) for spots in samples)
    # Of many small dots, only a few may happen to be seen as such.
    filled, dotted = _rare(filled, filled), _rare(_rare(dotted, dotted), lined)
    hues = np.where(dotted == _NONE, filled, dotted)
    detail = cv2.morphologyEx(blocks.pixels, cv2.MORPH_GRADIENT, square(blocks.pitch.min() / 3))
    [detail] = blocks.at(MIDDLE, detail)
    if np.sum(has_letter := (apart(detail, 0) > _LETTER) & (hues == _NONE)) <= 2:
        hues[has_letter] = signs.GREY
    for hue, (x, y) in zip(hues[hues != _NONE], blocks.middles[hues != _NONE], strict=True):
        kind = Kind.BLOT if hue == signs.GREY else Kind.COLOUR
        yield Sign(kind, (x, y), IN if hue == signs.GREEN else 0)


def _odd_hues(spots: Numbers, common: list[Numbers]) -> Numbers:
    """Return the hue of each block most of whose spots have no common colour."""
    is_odd = np.all([apart(spots, each) > _ODD for each in common], axis=0).mean(axis=0) > 1 / 2
    hues = np.full(is_odd.shape, _NONE)
    if is_odd.any():
        hues[is_odd] = signs.hues_of(np.median(spots[:, is_odd], axis=0).astype(np.uint8))
    return hues


def _rare(hues: Numbers, among: Numbers) -> Numbers:
    kinds, counts = np.unique(among, return_counts=True)
    return np.where(np.isin(hues, kinds[counts > 2]), _NONE, hues)
