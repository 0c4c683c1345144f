"""The shape in a picture: what is opaque if any is clear, else what differs from the border."""

from collections import Counter
from math import ceil

from PIL import Image, ImageChops, ImageStat

from ..errors import FormatError
from ..model.tiling import Tiling
from .mask import Mask, cropped, pieces_of
from .patches import painted, solid

Colour = tuple[int, ...]

_LONGEST = 1000  # A larger picture is judged by a smaller copy.
_MOST_ROWS, _USUAL_ROWS = 200, 40
# Two colours are as far apart as the channel in which they differ most.
_FAINT, _PLAIN, _STRONG = 16, 40, 64
# Shares of the shape's area.
_SPECK, _SPOT = 0.001, 0.04


def silhouette(picture: Image.Image) -> Mask:
    picture = picture.reduce(ceil(max(picture.size) / _LONGEST))
    alpha = picture.convert("RGBA").getchannel("A")
    inside = _at_least(alpha, max(alpha.tobytes()) // 2 + 1)
    if (box := inside.getbbox()) and _share(inside.crop(box)) > 0.97:
        # Nothing is clear, or only a margin round a card on which the shape is drawn.
        drawn = _off_the_ground((card := picture.crop(box)).convert("RGB"))
        if drawn.getbbox() or card.size == picture.size:  # Else the card is the shape.
            picture, inside = card, drawn
    if not inside.getbbox():
        raise FormatError("the picture has no shape: it is blank, or nearly so")
    shape = _as_mask(inside)
    spots = pieces_of(_as_mask(_highlights(picture.convert("RGB").convert("L"), inside)))
    largest_spot = _SPOT * shape.area
    shape = painted(shape, [spot for spot in spots if len(spot) < largest_spot], 0)
    shape = cropped(_without_specks(shape))
    return shape._replace(usual_rows=_USUAL_ROWS if shape.tiling.rows > _MOST_ROWS else None)


def _without_specks(shape: Mask) -> Mask:
    """Drop specks, and small islands in holes: an eye is one hole, whatever its pupil."""
    largest = max(map(len, pieces := pieces_of(shape)))
    small = [each for each in pieces if len(each) < _SPOT * largest]
    body = solid(painted(shape, small, 0))
    has_eyes = 2 * shape.area > body.area  # Else it is an outline, and what it holds is no pupil.
    specks = (
        each for each in small if len(each) < _SPECK * largest or (has_eyes and body.cells[each[0]])
    )
    return painted(shape, specks, 0)


def _off_the_ground(picture: Image.Image) -> Image.Image:
    """Return the pixels that differ from the ground by more than it varies along the border."""
    border = _border(picture)
    ground = _ground(border)
    aparts = ((_apart(colour, ground), count) for colour, count in border.items())
    near = sorted(apart for apart, count in aparts if apart < _STRONG for _ in range(count))
    noise = near[3 * len(near) // 4]  # Such as the chequers that stand for transparency.
    red, green, blue = ImageChops.difference(
        picture, Image.new("RGB", picture.size, ground)
    ).split()
    distance = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    contrast = max(distance.tobytes()) - noise
    return _at_least(distance, noise + min(max(contrast // 2, _FAINT), _PLAIN))


def _ground(border: Counter[Colour]) -> Colour:
    """Return the colour of most of the border, or paper that shows round a closely cut shape."""

    def share(colour: Colour) -> float:
        near = (count for each, count in border.items() if _apart(each, colour) < _STRONG)
        return sum(near) / border.total()

    usual = max((colour for colour, _ in border.most_common(8)), key=share)
    paper = max(border, key=min)
    if share(usual) < 0.7 and min(paper) > 255 - _STRONG:
        return paper
    if share(usual) < 0.6:
        raise FormatError("the picture has no plain ground: cut its shape out, or put it on white")
    return usual


def _highlights(grey: Image.Image, inside: Image.Image) -> Image.Image:
    """Return what is much lighter than most of the shape, as a cat's eyes are."""
    usual = ImageStat.Stat(grey, inside).median[0]
    return ImageChops.darker(_at_least(grey, usual + _STRONG), inside)


def _border(picture: Image.Image) -> Counter[Colour]:
    width, height = picture.size
    sides = [(0, y, width, y + 1) for y in (0, height - 1)]
    sides += [(x, 0, x + 1, height) for x in (0, width - 1)]
    levels = b"".join(picture.crop(side).tobytes() for side in sides)
    return Counter(zip(levels[0::3], levels[1::3], levels[2::3], strict=True))


def _apart(one: Colour, other: Colour) -> int:
    return max(abs(mine - theirs) for mine, theirs in zip(one, other, strict=True))


def _at_least(grey: Image.Image, least: int) -> Image.Image:
    return grey.point(lambda level: level >= least)


def _share(flags: Image.Image) -> float:
    return ImageStat.Stat(flags).mean[0]


def _as_mask(flags: Image.Image) -> Mask:
    return Mask(Tiling(flags.height, flags.width), flags.tobytes())
