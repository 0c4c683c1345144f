"""Finding the shape in a picture: its dark pixels if those are the shape, else all but the ground.

A seed must give the same maze in every release, so dark pixels are taken just as they are.
"""

from math import ceil

from ..errors import FormatError, needing_extra, option, warn
from ..model.tiling import Tiling
from ..scan.decoding import grey_on_paper, on_paper
from ..support.bytewise import Bytes
from ..support.images import decode
from .filling import filled
from .ground import WHITE, Ground, at_least, colourful, ground_of, standing_out
from .mask import TRACED, Mask, cropped, lines_of, scaled
from .patches import inverse, is_grainy, shrunk, solid, thick, union, without
from .tidying import has_stray_speck, small_patches_out, tidied, without_specks

with needing_extra("pictures", "reading a picture"):
    from PIL import Image

_DARK, _PAPER = 128, 192
_LONGEST = 1000  # A larger picture is judged by a smaller copy.
_DRAWN_BY_PIXEL, _FEW_COLOURS = 32, 16
# Shares of an area.
_LITTLE, _MOSTLY_LINES, _WHOLE = 0.15, 0.25, 0.97
_EDGE_IS_SHAPE = "the dark edge of the mask was taken as part of the shape, and not as its ground"


def picture_lines(data: Bytes, fill: bool) -> list[str]:
    whole = decode(data)
    card = _white_card(whole)
    whole = whole.crop(card) if card else whole
    all_dark = inverse(at_least(grey_on_paper(whole), _DARK))
    picture = whole.reduce(ceil(max(whole.size) / _LONGEST))
    flat = on_paper(picture).convert("RGB")
    dark = scaled(all_dark, Tiling(flat.height, flat.width))
    opaque = None if card else _opaque(picture)
    shape, is_dark = (
        _on_clear_ground(flat, dark, opaque) if opaque else _on_plain_ground(flat, dark, fill)
    )
    if not shape.area:
        raise FormatError("the picture has no shape: it is blank, or nearly so")
    if fill:
        shape = filled(tidied(shape))
        _advise(flat, shape, shape)
        return lines_of(shape, TRACED)
    if not is_dark:
        traced = cropped(tidied(shape))
        if not (dark.area and _is_rectangle(traced)):
            _advise(flat, traced, traced)
            return lines_of(traced, TRACED)
    _advise(flat, dark, shape)
    if has_stray_speck(shape) and has_stray_speck(all_dark):
        all_dark = without_specks(all_dark)
    return lines_of(cropped(all_dark), "#")


def _is_flat(picture: Image.Image) -> bool:
    """Say whether a picture is in a few colours, with no blur or shading between them."""
    return picture.getcolors(_FEW_COLOURS) is not None


def _is_rectangle(shape: Mask) -> bool:
    return shape.area > _WHOLE * cropped(shape).tiling.count


def _opaque(picture: Image.Image) -> Mask | None:
    """Return the pixels that are at least half as opaque as any, unless that is all of them."""
    if not picture.mode.endswith("A"):
        return None
    alpha = picture.getchannel("A")
    most = max(level for level, count in enumerate(alpha.histogram()) if count)
    opaque = at_least(alpha, most // 2 + 1)
    return opaque if 0 in opaque.cells else None


def _white_card(picture: Image.Image) -> tuple[int, int, int, int] | None:
    """Find a white rectangle with a drawing on it, within a transparent margin."""
    if not ((opaque := _opaque(picture)) and opaque.area and _is_rectangle(opaque)):
        return None
    box = picture.getchannel("A").getbbox()
    flat = on_paper(picture.crop(box)).convert("RGB")
    ground = ground_of(flat)
    return box if ground and ground.is_paper and standing_out(flat, ground).area else None


def _on_clear_ground(flat: Image.Image, dark: Mask, opaque: Mask) -> tuple[Mask, bool]:
    """Return the shape, and whether its dark pixels stand for it. White spots are holes."""
    on_white = standing_out(flat, Ground(WHITE))
    white, edge = without(opaque, on_white), without(opaque, shrunk(opaque, 1))
    is_white = 2 * without(edge, on_white).area > edge.area and dark.area < _LITTLE * opaque.area
    if not is_white and _is_mainly_dark(flat, on_white, dark):
        return union(dark, opaque), True
    return small_patches_out(opaque, white), False


def _on_plain_ground(flat: Image.Image, dark: Mask, fill: bool) -> tuple[Mask, bool]:
    """Return the shape, and whether its dark pixels stand for it."""
    if (ground := ground_of(flat)) is None:
        if not dark.area:
            raise FormatError("the picture has no plain ground, so its shape cannot be told")
        warn("the mask has no plain ground, so its dark parts were taken as the shape")
        return dark, True
    shape = standing_out(flat, ground)
    if not ground.is_dark:
        return union(shape, dark), _is_mainly_dark(flat, shape, dark)
    return (shape, False) if _lies_on_dark(flat, shape, ground, fill) else (dark, True)


def _lies_on_dark(flat: Image.Image, shape: Mask, ground: Ground, fill: bool) -> bool:
    """Tell a light shape on a dark ground from a dark one with holes, such as a frame."""
    if not shape.area or max(flat.size) < _DRAWN_BY_PIXEL:
        return False
    if _is_squared_off(shape):
        if ground.is_all_round:
            warn(_EDGE_IS_SHAPE)
        return False
    # Nobody would make a hole in any colour but the paper's.
    paper = without(at_least(flat.convert("L"), _PAPER), colourful(flat))
    if 2 * paper.area < shape.area or (fill and ground.is_all_round):
        return True
    if ground.is_grey:  # In black and white, the black may well be what was drawn.
        warn(_EDGE_IS_SHAPE + f": {option('fill')} takes the light shape" * ground.is_all_round)
        return False
    warn(
        f"the dark colour round the mask, {ground.name}, was taken as the ground: "
        "if it is the shape, give the picture a white margin"
    )
    return True


def _is_squared_off(shape: Mask) -> bool:
    """Say whether a shape runs along the box round it, as the opening of a frame does."""
    tiling, cells = cropped(shape)
    edge = b"".join(cells[side] for side in tiling.sides().values())
    return 2 * edge.count(1) > len(edge)


def _is_mainly_dark(flat: Image.Image, shape: Mask, dark: Mask) -> bool:
    """Say whether the light parts are only blur, shading or details within the dark ones."""
    if not dark.area or is_grainy(dark):
        return dark.area > 0
    light = without(shape, dark)
    if not _is_flat(flat):
        light = thick(light, 1)  # The blur along an edge is thin.
    coloured = without(light, inverse(colourful(flat)))
    if light.area > 2 * dark.area or coloured.area > dark.area:
        return False
    return without(coloured, solid(dark)).area <= _LITTLE * dark.area


def _advise(flat: Image.Image, taken: Mask, shape: Mask) -> None:
    """Say where the part that was taken of a shape is unlikely to be what was wanted."""
    if is_grainy(taken):
        return
    if _is_rectangle(taken) and not _is_flat(flat):
        warn("the mask is nearly a whole rectangle: it needs a plain ground and no frame")
    elif taken.area < _MOSTLY_LINES * solid(taken).area:
        warn(f"the mask is an outline, so the maze follows its lines: {option('fill')} fills it")
    elif shrunk(without(shape, taken), 1).area > 2 * _LITTLE * taken.area:
        warn(f"only the dark parts of the mask were taken: {option('fill')} takes all of it")
