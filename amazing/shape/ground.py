"""Telling the ground of a picture by its border, and what stands out from it."""

from collections import Counter
from typing import NamedTuple

from PIL import Image, ImageChops

from ..model.tiling import Tiling
from .mask import Mask
from .patches import thick, without

Colour = tuple[int, ...]

WHITE: Colour = (255, 255, 255)
# Two colours are as far apart as the channel in which they differ most.
_ALIKE, _FAINTEST, _PLAINLY_OTHER, _PALE = 20, 12, 40, 64
_COLOURFUL = 40
# The shares of the border that make a colour the ground, and that leave no doubt.
_MOST, _NEARLY_ALL, _ALL = 0.5, 0.7, 0.98


class Ground(NamedTuple):
    """A colour and how far it varies. It `is_all_round` if nothing else is on the border."""

    colour: Colour
    spread: int = 0
    is_all_round: bool = False

    @property
    def is_dark(self) -> bool:
        red, green, blue = self.colour
        return 0.299 * red + 0.587 * green + 0.114 * blue < 128

    @property
    def is_grey(self) -> bool:
        return max(self.colour) - min(self.colour) < _COLOURFUL

    @property
    def is_paper(self) -> bool:
        return self.is_grey and _apart(self.colour, WHITE) < _PALE

    @property
    def name(self) -> str:
        return "#" + bytes(self.colour).hex()


def ground_of(picture: Image.Image) -> Ground | None:
    """Return the plain colour behind an RGB picture, if it has one."""
    border = _border(picture)
    corners = [border[side + x] for side in (0, picture.width) for x in (0, picture.width - 1)]
    usual = _commonest(border)
    share = _share(border, usual)
    in_corners = _share(corners, usual)
    is_framed = share >= _NEARLY_ALL and in_corners == 1
    pale = [each for each in border if Ground(each).is_paper]
    # A shape that is cropped closely may take more of the border than the paper does.
    if len(pale) > (1 - _ALL) * len(border) and (Ground(usual).is_paper or not is_framed):
        usual = _commonest(pale)
        return Ground(usual, _spread(pale, usual))
    if share >= _MOST or in_corners == 1:
        return Ground(usual, 0, share >= _ALL)
    near = [each for each in border if _apart(each, usual) < _PALE]
    return Ground(usual, _spread(near, usual)) if len(near) >= _ALL * len(border) else None


def _border(picture: Image.Image) -> list[Colour]:
    """Return the pixels of the top, the bottom, the left side and the right."""
    width, height = picture.size
    sides = [(0, y, width, y + 1) for y in (0, height - 1)]
    sides += [(x, 0, x + 1, height) for x in (0, width - 1)]
    levels = b"".join(picture.crop(side).tobytes() for side in sides)
    return [tuple(levels[at : at + 3]) for at in range(0, len(levels), 3)]


def _apart(one: Colour, other: Colour) -> int:
    return max(abs(mine - theirs) for mine, theirs in zip(one, other, strict=True))


def _share(pixels: list[Colour], colour: Colour) -> float:
    return sum(_apart(each, colour) <= _ALIKE for each in pixels) / len(pixels)


def _commonest(pixels: list[Colour]) -> Colour:
    """Choose by the colours that are alike, since noise parts one colour into many."""
    candidates = [colour for colour, _ in Counter(pixels).most_common(8)]
    return max(candidates, key=lambda colour: _share(pixels, colour))


def _spread(pixels: list[Colour], colour: Colour) -> int:
    """Return how far an uneven ground varies, as the chequers that stand for transparency do."""
    distances = sorted(_apart(each, colour) for each in pixels)
    is_even = distances[int(_NEARLY_ALL * len(distances))] < _FAINTEST / 2
    return 0 if is_even else distances[int(_ALL * len(distances))]


def standing_out(picture: Image.Image, ground: Ground) -> Mask:
    """Return the pixels that differ from the ground by more than blur and noise would."""
    distance = _brightest(
        ImageChops.difference(picture, Image.new("RGB", picture.size, ground.colour))
    )
    plain, faint = (at_least(distance, ground.spread + by) for by in (_PLAINLY_OTHER, _FAINTEST))
    # A faint colour counts where it is most of the shape. A JPEG's noise is in thin streaks.
    return faint if thick(without(faint, plain), 2).area >= plain.area else plain


def colourful(picture: Image.Image) -> Mask:
    """Return the pixels that are no shade of grey."""
    darkest = ImageChops.invert(_brightest(ImageChops.invert(picture)))
    return at_least(ImageChops.subtract(_brightest(picture), darkest), _COLOURFUL)


def _brightest(picture: Image.Image) -> Image.Image:
    red, green, blue = picture.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def at_least(grey: Image.Image, level: int) -> Mask:
    cells = grey.point([0] * level + [1] * (256 - level)).tobytes()
    return Mask(Tiling(grey.height, grey.width), cells)
