"""Pictures in pixels other than PNG."""

import io
from typing import Any

from ..draw.picture import png
from ..draw.view import View
from ..errors import TooLargeError, needing_extra, option

with needing_extra("pictures", "writing a picture"):
    from PIL.PngImagePlugin import PngImageFile

_LONGEST_SIDE = {"webp": 16_383, "jpeg": 65_500, "gif": 65_535}
# Thin coloured lines smear under the usual settings, which are meant for photographs.
_SETTINGS: dict[str, dict[str, Any]] = {
    "jpeg": {"quality": 92, "subsampling": 0},
    "webp": {"lossless": True},
    "tiff": {"compression": "tiff_lzw"},
}


def write(kind: str, view: View) -> list[bytes]:
    image = PngImageFile(io.BytesIO(png.write(view))).convert("RGB")
    if max(image.size) > (most := _LONGEST_SIDE.get(kind, max(image.size))):
        remedy = f"use a smaller {option('cell_size')}, or png"
        raise TooLargeError(f"{kind} holds at most {most:,} pixels a side: {remedy}")
    image.save(file := io.BytesIO(), kind, **_SETTINGS.get(kind, {}))
    return [file.getvalue()]
