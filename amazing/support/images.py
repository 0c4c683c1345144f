"""From a picture file to its pixels, as a viewer shows them. This needs only Pillow."""

import io
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import pairwise
from math import ceil

from ..errors import FormatError, TooLargeError, needing_extra
from .bytewise import Bytes
from .files import HEIC

with needing_extra("pictures", "reading a picture"):
    from PIL import Image, ImageOps, ImageSequence

MAX_PIXELS = 100_000_000
# A JPEG of more is decoded at a half, a quarter or an eighth of its width, which costs little.
_LARGEST_JPEG = 60_000_000
_KINDS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_HEIF = "pi_heif" if sys.version_info < (3, 15) else "pillow_heif"  # As in pyproject.toml.
_PDF_DPI, _PDF_PIXELS = 200, 16_000_000
_POINTS_AN_INCH = 72
_SIDEWAYS = (5, 6, 7, 8)  # Of EXIF's orientations.
_NEARLY_WHITE = 224
_ORIENTATION = 0x0112


def decode(data: Bytes, is_still: bool = False) -> Image.Image:
    """Return the picture upright, with a byte a channel: its mode is L, LA, RGB or RGBA.

    `info["full_size"]` is the size that a viewer shows, which a huge JPEG is decoded below. Unless
    it must be still, an animation gives its first frame.
    """
    with _opened(data) as picture:
        is_animated = is_still and getattr(picture, "is_animated", False)
        frames = (frame.convert("RGBA").tobytes() for frame in ImageSequence.Iterator(picture))
        if not (is_animated and any(one != other for one, other in pairwise(frames))):
            return _loaded(picture)
    raise FormatError("this picture is an animation: save the frame that shows the maze")


def pages(data: Bytes) -> Iterator[Bytes]:
    """Yield each page of a PDF, TIFF or HEIC as a picture file of its own."""
    if data.startswith(b"%PDF-"):
        return map(_as_file, _pdf_pages(data))
    with _opened(data) as picture:
        count: int = getattr(picture, "n_frames", 1)
    return (_as_file(_page(data, at)) if count > 1 else data for at in range(count))


def on_paper(picture: Image.Image, paper: str = "white") -> Image.Image:
    """Return the picture with paper behind whatever is transparent."""
    if not picture.mode.endswith("A"):
        return picture
    flat = Image.new(picture.mode[:-1], picture.size, paper)
    flat.paste(picture, mask=picture.getchannel("A"))
    flat.info = picture.info
    return flat


def on_contrasting_paper(picture: Image.Image) -> Image.Image:
    """Put white behind the picture, unless nothing would show on that."""
    flat = on_paper(picture)
    is_blank = flat is not picture and not any(flat.convert("L").histogram()[:_NEARLY_WHITE])
    return on_paper(picture, "black") if is_blank else flat


@contextmanager
def _opened(data: Bytes) -> Iterator[Image.Image]:
    """Open a picture, and word whatever goes wrong while it is open."""
    from PIL.JpegImagePlugin import JpegImageFile

    file = io.BytesIO(data)
    try:
        with warnings.catch_warnings(action="ignore"):
            if re.match(HEIC, data):
                with needing_extra("photos", "reading a HEIC picture"):
                    import_module(_HEIF).register_heif_opener()
                yield Image.open(file, formats=["HEIF"])
            elif data.startswith(b"\xff\xd8\xff"):
                yield JpegImageFile(file)  # `Image.open` would refuse one that is to be scaled.
            else:
                yield Image.open(file, formats=_KINDS)
    except (Image.DecompressionBombError, TooLargeError):
        raise TooLargeError(f"the picture is over the limit of {MAX_PIXELS:,} pixels") from None
    except (OSError, SyntaxError, ValueError, TypeError, EOFError, OverflowError, LookupError,
            RuntimeError):  # fmt: skip
        kinds = "PNG, JPEG, WebP, GIF, BMP, TIFF, HEIC or AVIF"
        raise FormatError(f"the picture is damaged, cut short, or not {kinds}") from None


def _loaded(picture: Image.Image) -> Image.Image:
    width, height = picture.size
    if _LARGEST_JPEG < width * height <= 4 * MAX_PIXELS:
        shrink = 2 ** ceil(width * height / 4 / _LARGEST_JPEG)
        picture.draft(None, (max(1, width // shrink), max(1, height // shrink)))
    if picture.width * picture.height > MAX_PIXELS:
        raise Image.DecompressionBombError
    is_scaled = picture.size != (width, height)
    if picture.getexif().get(_ORIENTATION) in _SIDEWAYS:
        width, height = height, width
    picture.load()
    ImageOps.exif_transpose(picture, in_place=True)
    picture.info["full_size"] = (width, height) if is_scaled else picture.size
    return _in_bytes(picture)


def _in_bytes(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        deep = picture.convert("I")
        picture = deep.point(lambda level: level / 256).convert("L")
        if (clear := picture.info.pop("transparency", None)) is not None:
            picture.putalpha(deep.point([255 * (level != clear) for level in range(1 << 16)], "L"))
    mode = "L" if picture.mode in ("1", "L", "LA") else "RGB"
    mode += "A" if picture.has_transparency_data else ""
    return picture if picture.mode == mode else picture.convert(mode)


def _page(data: Bytes, number: int) -> Image.Image:
    with _opened(data) as picture:
        picture.seek(number)
        return _loaded(picture)


def _pdf_pages(data: Bytes) -> Iterator[Image.Image]:
    with needing_extra("photos", "reading a PDF"):
        import pypdfium2  # type: ignore[import-untyped]

    try:
        for page in pypdfium2.PdfDocument(bytes(data)):
            width, height = page.get_size()
            most = (_PDF_PIXELS / max(1, width * height)) ** 0.5
            yield page.render(min(_PDF_DPI / _POINTS_AN_INCH, most)).to_pil()
    except pypdfium2.PdfiumError:
        raise FormatError("the PDF is damaged, cut short, or locked with a password") from None


def _as_file(page: Image.Image) -> bytes:
    file = io.BytesIO()
    page.save(file, "PNG", compress_level=0)
    return file.getvalue()
