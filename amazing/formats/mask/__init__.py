"""Reading a mask, from text or from a picture, as lines in which all but blanks are cells."""

from collections.abc import Sequence

from ...generate.shape.filling import filled
from ...generate.shape.mask import lines_of, mask_of_lines
from ...support.bytewise import Bytes
from ..detect import is_picture
from ..text.markup import plain_text


def read(data: Bytes, fill: bool) -> list[str]:
    if is_picture(data):
        from .picture import picture_lines

        return picture_lines(data, fill)
    lines = plain_text(data).expandtabs().split("\n")
    return filled_lines(lines) if fill else lines


def filled_lines(lines: Sequence[str]) -> list[str]:
    return lines_of(filled(mask_of_lines(lines)), "#")
