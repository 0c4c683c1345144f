"""What an outline takes in that is no part of the maze: dents, slits and holes."""

import cv2
import numpy as np

from ..terms import Mask, Numbers, Pixels, as_bytes, largest, regions_of, sample
from .walls import Plan

_DEEPEST_NOTCH = 4
# How much darker or lighter a hole is than the floor round it, as a share of the lighter.
_SHADED = 0.1
_CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


def touching(mask: Mask) -> Mask:
    return np.asarray(cv2.dilate(as_bytes(mask), _CROSS) > 0)


def sides_of(cells: Mask) -> Numbers:
    """Count the cells on either side of each line."""
    counts = cv2.filter2D(as_bytes(cells), -1, _CROSS, borderType=cv2.BORDER_CONSTANT)
    return np.asarray(counts * ~cells)


def _rooms(plan: Plan, cells: Mask) -> Numbers:
    return regions_of(touching(cells) & ~plan.walls)


def _bare(rooms: Numbers, cells: Mask) -> Mask:
    """Return the rooms, other than the largest, in which no wall parts two cells."""
    walled = [
        before[(before == after) & (line == 0)]
        for each in (rooms * touching(cells), (rooms * touching(cells)).T)
        for before, line, after in [(each[1:-2:2, 1::2], each[2:-1:2, 1::2], each[3::2, 1::2])]
    ]
    return np.asarray((rooms > 0) & ~np.isin(rooms, np.concatenate(walled)) & ~largest(rooms))


def under_arrows(plan: Plan, shape: Mask) -> Mask:
    """Return the dents, one cell wide, in which an arrow stands before its gap."""
    dents = np.zeros_like(shape)
    for _ in range(_DEEPEST_NOTCH):
        left = shape & ~dents
        sides = sides_of(left)
        ways_on = sides_of((sides == 2) & ~plan.walls)
        dents |= left & plan.arrows & touching((sides == 1) & ~plan.walls) & (ways_on <= 1)
    return dents


def notches(plan: Plan, shape: Mask) -> Mask:
    """Return the dents in a shape's outline that are one cell wide, and so look like gaps."""
    rooms = _rooms(plan, shape)
    is_small = np.bincount(rooms[shape], minlength=rooms.max() + 1) <= _DEEPEST_NOTCH
    return np.asarray(is_small[rooms] & np.isin(rooms, rooms[sides_of(shape) == 1]))


def slits(plan: Plan, cells: Mask) -> Mask:
    """Return the bare rooms that open only outwards, if the maze has its two ends without them."""
    rooms, outer = _rooms(plan, cells), sides_of(cells) == 1
    ends = largest(rooms) & (outer | plan.rings | plan.blots)
    signed = rooms[plan.rings | plan.blots | touching(plan.arrows)]
    is_slit = _bare(rooms, cells) & np.isin(rooms, np.setdiff1d(rooms[outer], signed))
    return np.asarray(is_slit & (ends.sum() >= 2))


def holes(plan: Plan, cells: Mask, picture: Pixels, coloured: Mask) -> Mask:
    """Return the bare rooms that are walled all round, and shaded."""
    rooms, found = _rooms(plan, cells), np.zeros_like(cells)
    taken = rooms[(sides_of(cells) == 1) | plan.blots | plan.rings]
    sealed = np.setdiff1d(rooms[_bare(rooms, cells)], taken)
    if not sealed.size:
        return found
    tones = sample(picture, plan.places).mean(axis=2)
    is_coloured = sample(as_bytes(coloured), plan.places) > 0
    for label in sealed:
        room = cells & (rooms == label)
        around = touching(touching(room)) & cells & ~room
        if around.any() and not is_coloured[room].any():
            darker, lighter = sorted(np.median(tones[each]) for each in (room, around))
            found |= room & (darker < (1 - _SHADED) * lighter)
    return found
