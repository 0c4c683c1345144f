"""Reading a mask, from text or from a picture, as lines in which all but blanks are cells."""

from collections.abc import Sequence

from ..formats.detect import is_picture
from ..formats.text.markup import plain_text
from ..support.bytewise import Bytes
from .filling import filled
from .mask import lines_of, mask_of_lines


def read(data: Bytes, fill: bool) -> list[str]:
    if is_picture(data):
        from .silhouette import picture_lines

        return picture_lines(data, fill)
    lines = plain_text(data).expandtabs().split("\n")
    return filled_lines(lines) if fill else lines


def filled_lines(lines: Sequence[str]) -> list[str]:
    return lines_of(filled(mask_of_lines(lines)), "#")
