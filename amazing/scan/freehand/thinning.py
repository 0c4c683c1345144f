"""Wearing corridors down to their middle lines, which every solver then keeps to."""

import cv2
import numpy as np

from ..terms import Mask, as_bytes

# The eight neighbours, clockwise from north, as the bits of one byte.
_BITS = np.array([[128, 1, 2], [64, 0, 4], [32, 16, 8]], np.float32)
_SIDES = (0, 4, 2, 6)


def _can_go(neighbours: int, side: int) -> bool:
    """Say whether a pixel is bare on one side, is no line's end, and joins nothing by itself."""
    has = [bool(neighbours >> bit % 8 & 1) for bit in range(10)]
    groups = sum(has[bit] and not (has[bit + 1] and has[bit + 2]) for bit in _SIDES)
    return not has[side] and groups == 1 and neighbours.bit_count() > 1


_STAYS = [np.array([not _can_go(each, side) for each in range(256)], np.uint8) for side in _SIDES]


def thinned(floor: Mask, kept: Mask) -> Mask:
    """Peel each side in turn. Whatever steps north, east, south and west joined stays joined."""
    lines, kept, count = as_bytes(floor), as_bytes(kept), None
    while count != (count := cv2.countNonZero(lines)):
        for stays in _STAYS:
            neighbours = cv2.filter2D(lines, -1, _BITS, borderType=cv2.BORDER_CONSTANT)
            lines = lines & (cv2.LUT(neighbours, stays) | kept)
    return lines
