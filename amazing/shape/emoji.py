"""An emoji as a picture, drawn with the monochrome font Noto Emoji."""

import io
import os
import re
from functools import cache
from math import sqrt
from typing import TYPE_CHECKING, Any

from ..errors import OptionError, needing_extra
from ..model.tiling import Tiling
from ..solve.ends import without_holes

if TYPE_CHECKING:
    from PIL.Image import Image

FONT = os.path.join(os.path.dirname(__file__), "NotoEmoji.ttf")
# Symbols, with what joins them and chooses their form; or a key's cap.
_SYMBOLS = "(?:[©®\u200d-\u3299\ufe0e\ufe0f\U0001f000-\U000e007f]|[#*0-9]\ufe0f?\u20e3)+"
_COLOURINGS = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]"  # Which a font of one colour cannot show.
_SPARE = "\ue000"  # A character for private use.
# Pixels. Clip art on a book's page is as large as a square of at most four inches.
_SIDE, _LONGEST = 1200, 1800
_COARSER, _GAP = 12, 5  # For finding the inside: how much smaller, and the pixels of a gap to shut.


def is_emoji(name: str) -> bool:
    """Say whether what was given for a file is an emoji. A file of that name comes first."""
    if name.isascii() or name.isalpha():
        return False
    return bool(re.fullmatch(_SYMBOLS, name)) and not os.path.exists(name)


def drawn(emoji: str) -> "Image":
    """Draw black lines. What they enclose is white and the rest clear, so alpha is the shape."""
    with needing_extra("pictures", "drawing an emoji"):
        from PIL import Image, ImageChops, ImageDraw, ImageFont

    name, character, file = _as_one_character(re.sub(_COLOURINGS, "", emoji))
    glyph = _font()["glyf"][name]
    width, height = glyph.xMax - glyph.xMin, glyph.yMax - glyph.yMin
    zoom = min(_SIDE / sqrt(width * height), _LONGEST / max(width, height))
    size = zoom * _font()["head"].unitsPerEm
    font = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    left, top, right, bottom = map(int, font.getbbox(character))
    border = _COARSER * _GAP
    ink = Image.new("1", (right - left + 2 * border, bottom - top + 2 * border))
    ImageDraw.Draw(ink).text((border - left, border - top), character, 255, font)
    ink = ink.convert("L")  # At this size a soft edge is not seen, and would triple the file.
    shape = ImageChops.lighter(ink, _inside(ink))
    lines = ImageChops.subtract(shape, ink)
    return Image.merge("LA", (lines, shape)).crop(shape.getbbox())


def filled(emoji: str) -> "Image":
    """Draw its whole shape in black, on white."""
    shape = drawn(emoji).getchannel("A").reduce(3)  # Which finds out whether Pillow is there.
    from PIL import ImageOps

    return ImageOps.invert(ImageOps.expand(shape, 2))


def _inside(ink: "Image") -> "Image":
    """Return what lines enclose, or nearly do, up to about the middle of the outermost."""
    from PIL import Image, ImageFilter

    walls = ink.reduce(_COARSER).filter(ImageFilter.MaxFilter(_GAP))
    is_inked = walls.point(lambda level: level > 127).tobytes()
    walls.frombytes(without_holes(Tiling(walls.height, walls.width), is_inked))
    inside = walls.point(lambda level: 255 * level).filter(ImageFilter.MinFilter(_GAP + 2))
    return inside.resize(ink.size, Image.Resampling.NEAREST)


def _as_one_character(emoji: str) -> tuple[str, str, str | io.BytesIO]:
    """Return its glyph, and a character and a font for it: Pillow joins only with FriBiDi."""
    font = _font()
    first, *rest = [font.getBestCmap().get(ord(each)) for each in emoji] or [None]
    if first and not rest and font["glyf"][first].numberOfContours:
        return first, emoji, FONT
    for joined in font["GSUB"].table.LookupList.Lookup[0].SubTable[0].ligatures.get(first, ()):
        if joined.Component == rest and font["glyf"][joined.LigGlyph].numberOfContours:
            fresh = _font.__wrapped__()  # Tables that were never read are saved far sooner.
            fresh.getBestCmap()[ord(_SPARE)] = joined.LigGlyph
            fresh.save(file := io.BytesIO())
            return joined.LigGlyph, _SPARE, io.BytesIO(file.getvalue())
    raise OptionError("this is not a single emoji that the font has: give one, or a picture")


@cache
def _font() -> Any:
    from fontTools.ttLib import TTFont

    with open(FONT, "rb") as file:
        return TTFont(file, recalcBBoxes=False)
