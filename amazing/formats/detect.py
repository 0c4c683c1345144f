"""Telling the formats apart by their content."""

import re

from ..errors import FormatError
from ..grid import Bytes, Grid
from . import blocks, json, movingai, pixels, underscores, untidy, walls
from .block import Block
from .drawing import Reading
from .encoding import column_with_markup, decode, without_markup
from .sketch import Sketch, choose_ends

_PICTURE = re.compile(rb"\x89PNG|GIF8[79]a|BM.{4}\0{4}", re.DOTALL)
_READERS = {
    "maze": untidy,
    "json": json,
    "movingai": movingai,
    "walls": walls,
    "underscores": underscores,
    "blocks": blocks,
}


def read_any(data: Bytes, format: str | None, has_start: bool, has_exit: bool) -> Reading:
    found: Grid | Sketch
    if format == "picture" or (format is None and _PICTURE.match(data)):
        format, found = "picture", pixels.read(data)
    elif data.startswith(b"\xff\xd8\xff"):
        raise FormatError("a JPEG blurs the walls: save the picture as PNG, GIF or BMP")
    else:
        format, found = _read_text(decode(data), format)
    if isinstance(found, Grid):
        return Reading(found, format)
    return Reading(found.grid, format, found.drawing, choose_ends(found, has_start, has_exit))


def read_mask(data: Bytes) -> list[str]:
    """Return lines in which every character that is not blank is a cell."""
    if _PICTURE.match(data):
        return pixels.mask_lines(data)
    return without_markup(decode(data)).expandtabs().split("\n")


def _read_text(as_saved: str, format: str | None) -> tuple[str, Grid | Sketch]:
    text = without_markup(as_saved)
    if not text.strip():
        raise FormatError("the file is empty")
    try:
        format, block = _detect(text) if format is None else (format, _READERS[format].find(text))
        if block is None:
            raise FormatError(f"there is no maze here in the format '{format}'")
        return format, _READERS[format].read(block)
    except FormatError as error:
        if error.line and error.column and text is not as_saved:
            error.column = column_with_markup(as_saved, error.line, error.column)
        raise


def _detect(text: str) -> tuple[str, Block]:
    ours = untidy.find(text)
    if ours and untidy.is_marked(ours):
        return "maze", ours
    for format in ("json", "movingai"):
        if block := _READERS[format].find(text):
            return format, block
    drawings = {
        format: block
        for format in ("walls", "underscores", "blocks")
        if (block := _READERS[format].find(text))
    }
    if ours and "█" not in ours.text:
        drawings["maze"] = ours
    if not drawings:
        raise FormatError("there is no maze here, in any format that can be read")
    format, *rivals = drawings
    if rivals:
        format = max(drawings, key=lambda format: _evidence(format, drawings[format]))
    if format in ("maze", "walls") and {"maze", "walls"} <= drawings.keys():
        format = _lines_mean(drawings["maze"], drawings["walls"])
    return format, drawings[format]


def _evidence(format: str, block: Block) -> tuple[int, int]:
    """Weigh a reading by its largest drawing: titles and rules can look a little like a maze."""
    found = (_READERS[format].find(run) for run in block.paragraphs())
    return max((len(each.text) for each in found if each), default=0), len(block.text)


def _lines_mean(as_passages: Block, as_walls: Block) -> str:
    """Say whether lines without marks are passages or walls."""
    if walls.is_light(as_walls):
        return "walls"
    if not _reads("walls", as_walls):
        return "maze"
    if not _reads("maze", as_passages):
        return "walls"
    raise FormatError(
        "ambiguous: these lines have no █ or ░, and could be passages or walls: "
        "give --from maze or --from walls"
    )


def _reads(format: str, block: Block) -> bool:
    try:
        _READERS[format].read(block)
    except FormatError:
        return False
    return True
