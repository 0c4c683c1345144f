"""Leaving out of a picture's shape what nobody would count as part of it."""

from .mask import Mask
from .patches import Patch, is_grainy, painted, patches, solid

# A speck is no longer than this share of the longest patch; and all of them have little area.
_SPECK, _ALL_SPECKS = 0.02, 0.05
_ASTRAY = 0.03
_SPOT = 0.04  # The share of a shape's area that an eye may have.


def tidied(shape: Mask) -> Mask:
    """Drop specks, and small islands in holes: an eye is one hole, whatever its pupil."""
    if is_grainy(shape):
        return shape
    specks, rest = _specks_and_rest(shape)
    spots = [each for each in rest if each.area < _SPOT / 2 * shape.area]
    body = solid(painted(shape, specks + spots, False))
    if 2 * shape.area > body.area:  # Else it is an outline, and what it holds is no pupil.
        specks += [each for each in spots if body.cells[body.tiling.index(each.runs[0][:2])]]
    return painted(shape, specks, False)


def without_specks(shape: Mask) -> Mask:
    return painted(shape, _specks_and_rest(shape)[0], False)


def has_stray_speck(shape: Mask) -> bool:
    """Say whether a speck lies well off the shape, which it would shrink and spoil."""
    if is_grainy(shape):
        return False
    specks, rest = _specks_and_rest(shape)
    left, top = min(each.left for each in rest), min(each.top for each in rest)
    right, bottom = max(each.right for each in rest), max(each.bottom for each in rest)
    beyond = (
        max(left - each.left, top - each.top, each.right - right, each.bottom - bottom)
        for each in specks
    )
    return max(beyond, default=0) > _ASTRAY * max(right - left, bottom - top)


def _specks_and_rest(shape: Mask) -> tuple[list[Patch], list[Patch]]:
    every = patches(shape)
    longest = _SPECK * max(each.length for each in every)
    specks = [each for each in every if each.length <= longest]
    if sum(each.area for each in specks) > _ALL_SPECKS * shape.area:
        return [], every
    return specks, [each for each in every if each.length > longest]


def small_patches_out(shape: Mask, part: Mask) -> Mask:
    """Make holes of the spots in a part of a shape."""
    most = _SPOT * shape.area
    return painted(shape, [each for each in patches(part) if each.area < most], False)
