"""Filling an outline, across the small gaps that a pen or a scanner leaves in it."""

from ..errors import FormatError, option
from .mask import Mask, cropped
from .patches import blank, grown, holes, padded, painted, solid, thick, union

# All lengths are shares of the drawing's longer side. A gap of twice a reach is closed.
_REACHES = (0.004, 0.01, 0.02, 0.03)
_TOO_WIDE = 0.1
_THICKEST_LINE = 0.06
# Behind a gap lies a room, and not a notch, if it holds this many squares with the gap for a side.
_ROOMY = 3
_LEAST_ROOM = 0.01
_LEAST_ENCLOSED = 0.05


def filled(outline: Mask) -> Mask:
    """Return all that an outline encloses, with whatever is drawn inside it."""
    outline = cropped(outline)
    size, box = max(outline.tiling.rows, outline.tiling.cols), outline.tiling.count
    wide = round(_TOO_WIDE * size)
    shape = solid(padded(outline, wide + 1))
    for reach in sorted({round(share * size) for share in _REACHES} - {0}):
        least = max(_ROOMY * (2 * reach) ** 2, _LEAST_ROOM * box)
        shape = solid(union(shape, _rooms(shape, reach, least)))
    is_empty = shape.area - outline.area < _LEAST_ENCLOSED * box and _is_thin(shape, size)
    if is_empty or _rooms(shape, wide, 0).area > shape.area:
        raise FormatError(
            f"{option('fill')} found no closed outline: close its gaps, or leave the option out"
        )
    return cropped(shape)


def _rooms(shape: Mask, reach: int, least: float) -> Mask:
    """Return what lies behind the gaps that thickening the lines by `reach` would close."""
    rooms = [hole for hole in holes(grown(shape, reach)) if hole.area >= least]
    return grown(painted(blank(shape.tiling), rooms, True), reach)


def _is_thin(shape: Mask, size: int) -> bool:
    reach = max(1, round(_THICKEST_LINE * size / 2))
    return 4 * thick(shape, reach).area < shape.area
