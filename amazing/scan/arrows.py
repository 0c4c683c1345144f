"""Knowing an arrow, and which way it points."""

from typing import NamedTuple

import cv2
import numpy as np

from .terms import Mask, Numbers, Pixels, Points, as_bytes

# In corridors' widths.
SHORTEST_ARROW, LONGEST_ARROW = 0.4, 14
SAMPLES = 24  # To a corridor's width.
# As shares of an arrow's greatest width: the most across its shaft, and how much that may vary.
_SHAFT, _SHAFT_VARIES = 0.62, 0.14


class Arrow(NamedTuple):
    """`way` is 1 if it points along the step, else -1. It runs from `start` to `stop` steps."""

    way: int
    start: float
    stop: float


def pointing(sign: Mask) -> int:
    """Return 1 for an arrow or triangle that points along x, -1 for one that points back, or 0."""
    is_even = (sign & sign[::-1]).sum() > sign.sum() / 2
    has_hole = len(cv2.findContours(sign, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]) > 1
    if has_hole or not is_even:
        return 0
    spans = len(sign) - sign.argmax(axis=0) - sign[::-1].argmax(axis=0)
    widest = int(np.median(np.flatnonzero(spans == spans.max())))
    behind, ahead = spans[widest::-1] / spans.max(), spans[widest:] / spans.max()
    by_shaft = _is_shaft(behind, ahead) - _is_shaft(ahead, behind)
    return by_shaft or _is_triangle(ahead, behind) - _is_triangle(behind, ahead)


def _is_shaft(spans: Numbers, others: Numbers) -> bool:
    stretch = spans[len(spans) // 2 : len(spans) * 7 // 8 + 1]
    is_long = 2 * len(spans) > len(others)
    return bool(is_long and stretch.max() < _SHAFT and np.ptp(stretch) < _SHAFT_VARIES)


def _is_triangle(spans: Numbers, others: Numbers) -> bool:
    taper = np.linspace(1, 0, len(spans))
    return bool(len(spans) > 4 * len(others) and np.abs(spans - taper).mean() < _SHAFT_VARIES)


def arrow_through(ink: Pixels, place: Points, step: Points) -> Arrow | None:
    """Return the arrow that runs through a place, along a `step` as long as a corridor is wide.

    Only ink that lies on both sides of its axis counts, which parts it from a wall that it touches.
    """
    half, aside = LONGEST_ARROW * SAMPLES // 2, step[::-1] * (-1, 1)
    corner = place - (step + aside / 2) * half / SAMPLES
    view = cv2.warpAffine(
        ink,
        np.column_stack([step / SAMPLES, aside / SAMPLES, corner]),
        (2 * half + 1, half + 1),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
    )
    inked = view > max(view[half // 2, half], view.max() / 2) / 2
    side = np.logical_and.accumulate((inked & inked[::-1])[half // 2 :])
    back, on = (int(run.argmin()) for run in (side[0, half::-1], side[0, half:]))
    if min(back, on) == 0 or back + on < SHORTEST_ARROW * SAMPLES:
        return None
    side = side[side.any(axis=1), half - back + 1 : half + on]
    way = pointing(as_bytes(np.vstack([side[:0:-1], side])))
    return Arrow(way, -back / SAMPLES, on / SAMPLES) if way else None
