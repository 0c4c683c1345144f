"""From a picture file to its pixels, as a viewer shows them. This needs only Pillow."""

import io
import warnings

from ..errors import FormatError, TooLargeError, needing_extra

with needing_extra("pictures", "reading a picture"):
    from PIL import Image, ImageOps

MAX_PIXELS = 100_000_000
_KINDS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")


def decode(data: bytes | bytearray) -> Image.Image:
    """Return the picture upright, with a byte a channel: its mode is L, LA, RGB or RGBA."""
    too_large = TooLargeError(f"the picture is over the limit of {MAX_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=_KINDS)
            if picture.width * picture.height > MAX_PIXELS:
                raise too_large
            picture.load()
            ImageOps.exif_transpose(picture, in_place=True)
            return _in_bytes(picture)
    except (Image.DecompressionBombError, TooLargeError):
        raise too_large from None
    except (OSError, SyntaxError, ValueError, TypeError, EOFError, OverflowError, LookupError):
        kinds = "PNG, JPEG, WebP, GIF, BMP or TIFF"
        raise FormatError(f"the picture is damaged, cut short, or not {kinds}") from None


def _in_bytes(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        deep = picture.convert("I")
        picture = deep.point(lambda level: level / 256).convert("L")
        if (clear := picture.info.pop("transparency", None)) is not None:
            picture.putalpha(deep.point([255 * (level != clear) for level in range(1 << 16)], "L"))
    mode = "L" if picture.mode in ("1", "L", "LA") else "RGB"
    mode += "A" if picture.has_transparency_data else ""
    return picture if picture.mode == mode else picture.convert(mode)
