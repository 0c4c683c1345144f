"""Reading a maze from any picture of it: a download, a screenshot, a scan or a photo.

The ends come first, and the path decides: a reading stands if no wall in doubt would change it.
"""

import re
from typing import TYPE_CHECKING

from ..draw.look import STYLE_KEY, WOVEN
from ..errors import FormatError, needing_extra, option
from ..support.bytewise import Bytes
from .chart import Chart
from .choosing import Given, settle

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["ENDS_KEY", "Given", "read"]
# A PNG text chunk, "ROW,COL ROW,COL…", for the ends of blocks that two gaps cannot tell.
ENDS_KEY = "amazing-ends"
_FEW_PIECES = 8


def read(file: Bytes, given: Given, format: str | None = None) -> Chart:
    """Return the maze, with the ends that are not given. A `format` says if blocks are cells."""
    from ..support import images

    picture = images.decode(file, is_still=True)
    if (style := picture.info.get(STYLE_KEY)) and format == "picture":
        raise FormatError(f"this picture is not of blocks, as {option('style')} pixels are")
    if style == WOVEN:
        raise FormatError("this picture of a woven maze carries no maze: use the maze's own file")
    if style or format == "scan" or not (chart := _sharp_blocks(picture, given, bool(format))):
        with needing_extra("photos", "finding a maze in a picture"):
            from .looking import look
        chart = look(images.on_contrasting_paper(picture), given)
    chart.file = file
    return chart


def _sharp_blocks(picture: "Image", given: Given, is_forced: bool) -> Chart | None:
    from . import mosaic

    noted = re.findall(r"(\d{1,9}),(\d{1,9})", str(picture.info.get(ENDS_KEY, "")))
    is_plain = is_forced or noted
    chart = mosaic.read_plainly(picture) if is_plain else mosaic.read_if_even(picture, given.pixels)
    if chart and len(noted) > 1:
        entrance, *exits = (chart.model.tiling.index((int(row), int(col))) for row, col in noted)
        chart.model.entrance, chart.model.exits = entrance, tuple(sorted(exits))
    elif chart:
        # Sharp blocks hide no sign, so where they have none a guess goes against nothing.
        path = settle(chart, given, may_guess=is_forced or not chart.signs)
        is_bare, model = not (path or is_forced or chart.signs or given != Given()), chart.model
        if is_bare and mosaic.pieces_among(model.floor or b"", model.tiling) > _FEW_PIECES:
            return None  # Nothing shows it to be a maze, and not a chessboard or a QR code.
    return chart
