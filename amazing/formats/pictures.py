"""The one way from a picture's bytes to its maze. No reader of text ever sees a picture."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from ..draw.look import CELLS_KEY
from ..errors import FormatError, OptionError, option
from ..model import Model
from ..solve.ends import pixel_of
from ..support import files
from ..support.bytewise import Bytes
from . import Hints

if TYPE_CHECKING:
    from ..scan.chart import Chart

FORMAT_NAMES = ("picture", "scan")
_PAGES = (b"%PDF-", b"II*\0", b"MM\0*")
# A web page that holds an SVG is still text.
_SVG = rb"(?s)(?:\xef\xbb\xbf|\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE svg[^[>]*(?:\[.*?\])?>)*+<svg\b"
_NEXT_PNG = rb"\x89PNG(?<=IEND\xaeB`\x82\x89PNG)"  # As `cat` joins them.
_CELLS = rb"(-?\d{1,9}\.\d+) (-?\d{1,9}\.\d+) ([1-9]\d{,8}\.\d+)"
_LONGEST_PROLOGUE = 1 << 14


def is_picture(head: Bytes) -> bool:
    """Tell a picture by its first bytes."""
    return head.startswith(_PAGES) or bool(re.match(files.PICTURE, head)) or _is_svg(head)


def _is_svg(head: Bytes) -> bool:
    head = head[:_LONGEST_PROLOGUE]
    return b"<" in head and bool(re.match(_SVG, head))


def pages(chunks: Iterator[bytes]) -> Iterator[Bytes]:
    """Yield each page of a picture's file, as the bytes that `read` takes."""
    data = files.gathered(chunks)
    if not (data.startswith(_PAGES) or re.match(files.HEIC, data)):
        joins = (found.start() for found in re.finditer(_NEXT_PNG, data))
        return (data[start:stop] for start, stop in pairwise((0, *joins, len(data))))
    from ..support import images

    return images.pages(data)


def read(data: Bytes, hints: Hints) -> tuple[Model, str, str | None, "Chart | None"]:
    """Return a page's maze, its format, a note of what was assumed, and where its cells lie."""
    from .. import scan
    from ..scan.chart import Chart, Layout
    from . import carrying

    format, ends = hints.format, (hints.start, hints.exit)
    if hints.wall is not None or hints.marks is not None:
        hint = option("marks" if hints.wall is None else "wall")
        raise OptionError(f"{hint} is for mazes in text, not for a picture")
    if _is_svg(data):
        if format == "picture" or not (model := carrying.from_svg(data)):
            remedy = "take a screenshot of it, or run rsvg-convert FILE -o maze.png"
            raise FormatError(f"an SVG is read only as amazing wrote it, unedited: {remedy}")
        return model, "scan", None, None
    if format != "picture" and data.startswith(b"\x89PNG") and (model := carrying.from_png(data)):
        if cells := re.fullmatch(_CELLS, carrying.png_note(data, CELLS_KEY) or b""):
            left, top, width = map(float, cells.groups())
            layout = Layout(model.tiling, (left, top), width)
            return model, "scan", None, Chart(model, layout, file=data)
        # Our pixels are a format of their own, in which each block is a cell.
        if format == "scan" and not any(map(pixel_of, ends)):
            return model, "scan", None, None
    chart = scan.read(data, scan.Given(*ends), format)
    return chart.model, chart.format, chart.note, chart
