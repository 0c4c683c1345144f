"""A user's clip art, made ready to draw: upright, without its empty border, and not too large."""

import io
import os
import stat
from base64 import b64encode
from functools import cached_property, lru_cache, reduce
from hashlib import blake2b

from ...errors import FormatError, MazeError, OptionError, needing_extra, option, warn
from ...model.tiling import Tiling
from ...shape import emoji
from ...solve.ends import without_holes
from ...support import files

with needing_extra("pictures", "drawing clip art"):
    from PIL import Image, ImageChops

from ...support.images import decode, on_paper

_LONGEST_SIDE = 1200  # Pixels: four inches of a good print, as beside a book's smallest mazes.
_FAINT = 16  # Levels that are only the noise of a JPEG, or the haze of an eraser.
_JPEG_QUALITY = 92
_KEPT = 100  # A book may have other art on every page, and draws each several times.
_WHITE = "#ffffff"


class ClipArt:
    """Pixels in the mode L, LA, RGB or RGBA. A photo is stored as JPEG, and the rest as PNG."""

    def __init__(self, image: Image.Image, is_photo: bool) -> None:
        self.image, self.kind = image, "jpeg" if is_photo else "png"

    @cached_property
    def file(self) -> bytes:
        self.image.save(output := io.BytesIO(), self.kind, quality=_JPEG_QUALITY)
        return output.getvalue()

    @cached_property
    def name(self) -> str:
        """A name that follows from the pixels, by which a document refers to its one copy."""
        return "art-" + blake2b(b"%d " % self.image.width + self.image.tobytes()).hexdigest()[:12]

    @property
    def url(self) -> str:
        return f"data:image/{self.kind};base64,{b64encode(self.file).decode()}"

    @cached_property
    def opaque(self) -> "ClipArt":
        """The art on white, since print shops refuse transparency."""
        return ClipArt(on_paper(self.image), False) if self.image.mode.endswith("A") else self

    @cached_property
    def grey(self) -> "ClipArt":
        return ClipArt(self.opaque.image.convert("L"), is_photo=False)

    @cached_property
    def anticlockwise(self) -> "ClipArt":
        return ClipArt(self.image.rotate(90, expand=True), self.kind == "jpeg")

    @lru_cache(maxsize=_KEPT)  # noqa: B019
    def for_paper(self, paper: str | None) -> "ClipArt":
        """Return the art as it is to be drawn on a colour, and warn if nothing of it would show."""
        version = self if paper == _WHITE or self.image.mode.endswith("A") else self._cut_out()
        sample = version.image.resize((200, 200), Image.Resampling.NEAREST)  # It is far quicker.
        if paper and not _unlike(on_paper(sample.convert("RGBA"), paper), paper):
            warn("the clip art has the colour of the paper, and so cannot be seen")
        return version

    def _cut_out(self) -> "ClipArt":
        """Clear the white ground round the art, which would be a box on any other paper."""
        cut = self.image.convert("RGB")
        darkest = reduce(ImageChops.darker, cut.split())
        is_inked = darkest.point(lambda level: level < 255 - 2 * _FAINT).tobytes()
        solid = without_holes(Tiling(cut.height, cut.width), is_inked)
        cut.putalpha(Image.frombytes("L", cut.size, solid).point(lambda level: 255 * level))
        return self if cut.getchannel("A").getextrema() != (0, 255) else ClipArt(cut, False)


def load(path: files.Path, field: str) -> ClipArt:
    """Read a file once, however many pictures use it. `field` is the option that named it."""
    name = os.fspath(path)
    try:
        if emoji.is_emoji(name):
            return _of_emoji(name)
        found = os.stat(name)
        # A pipe gives its bytes only once, and its time changes as it does so.
        version = (found.st_mtime_ns, found.st_size) if stat.S_ISREG(found.st_mode) else ()
        return _read(os.path.abspath(name), (found.st_ino, *version))
    except MazeError as error:
        cause = error.cause
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
    raise OptionError(f"{option(field)} {name}: {cause}")


@lru_cache(maxsize=_KEPT)
def _of_emoji(name: str) -> ClipArt:
    return ClipArt(emoji.drawn(name), is_photo=False)


@lru_cache(maxsize=_KEPT)
def _read(path: str, version: tuple[int, ...]) -> ClipArt:
    data = files.read(path)
    if data.startswith(b"%PDF") or (data.lstrip()[:1] == b"<" and b"<svg" in data[:4096]):
        raise FormatError("an SVG or a PDF cannot be used: export it as PNG")
    image = _trimmed(decode(data))
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.LANCZOS)
    image.info = {}  # A photo's notes, such as where it was taken, stay out of the worksheet.
    return ClipArt(image, is_photo=data.startswith(b"\xff\xd8"))


def _trimmed(image: Image.Image) -> Image.Image:
    """Cut off a clear or white border, which would shrink the art and part it from its end."""
    if image.mode.endswith("A") and (alpha := image.getchannel("A")).getextrema() != (255, 255):
        if not (box := _unlike(alpha, "black")):
            raise FormatError("the picture is wholly transparent")
        return image.crop(box)
    return (image := on_paper(image)).crop(_unlike(image, _WHITE))


def _unlike(image: Image.Image, colour: str) -> tuple[int, int, int, int] | None:
    """Return the box round all that is not of a colour."""
    levels = ImageChops.difference(image, Image.new(image.mode, image.size, colour))
    return levels.point(lambda level: level * (level > _FAINT)).getbbox()
