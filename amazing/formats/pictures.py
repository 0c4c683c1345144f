"""The one way from a picture's bytes to its maze. No reader of text ever sees a picture."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..errors import OptionError, option
from ..model import Model
from ..support import files
from ..support.bytewise import Bytes
from .text.hints import Hints

if TYPE_CHECKING:
    from .sketch import Original

FORMAT_NAMES = ("picture", "scan")
_PIXELS_OR_PAGES = (
    rb"(?s)\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*|\0.{3}ftyp|%PDF-"
)


def is_picture(head: Bytes) -> bool:
    """Tell a picture by its first bytes."""
    return bool(re.match(_PIXELS_OR_PAGES, head))


def pages(chunks: Iterator[bytes]) -> Iterator[Bytes]:
    """Yield each page of a picture's file, as the bytes that `read` takes."""
    from ..support import images

    data = bytearray()
    for chunk in chunks:
        data += chunk
        files.check_length(len(data))
    return images.pages(data)


def read(
    data: Bytes, format: str | None, hints: Hints
) -> tuple[Model, str, str | None, "Original | None"]:
    """Return a page's maze, its format, a note of what was assumed, and where its cells lie."""
    from .. import scan
    from ..scan import blocks
    from .sketch import choose_ends

    if hints.wall is not None or hints.marks is not None:
        hint = option("marks" if hints.wall is None else "wall")
        raise OptionError(f"{hint} is for mazes in text, not for a picture")
    if format is None:
        format, found = scan.read_either(data, hints.has_cell)
    else:
        found = (scan.read if format == "scan" else blocks.read)(data)
    return found.model, format, choose_ends(found, hints.has_start, hints.has_exit), found.original
