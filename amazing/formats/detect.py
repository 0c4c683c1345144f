"""Telling the formats apart by their content."""

import re

from ..errors import FormatError, option
from ..grid import Grid
from ..tiling import Bytes
from . import FORMATS
from .sketch import Sketch
from .text.excerpt import Excerpt
from .text.markup import column_with_markup, plain_text
from .walls.reader import is_light


def read_any(data: Bytes, name: str | None) -> tuple[str, Grid | Sketch]:
    """Read the format that is named, or else the one that the content shows."""
    if (name := name or _signed(data)) and FORMATS[name].signature:
        return name, _read(name, data)
    if data.startswith(b"\xff\xd8\xff"):
        raise FormatError("a JPEG blurs the walls: save the picture as PNG, GIF or BMP")
    text = plain_text(data)
    if not text.strip():
        raise FormatError("the file is empty")
    try:
        name, excerpt = _detect(text) if name is None else (name, _find(name, text))
        if excerpt is None:
            raise FormatError(f"there is no maze here in the format '{name}'")
        return name, _read(name, excerpt)
    except FormatError as error:
        if error.line and error.column:
            error.column = column_with_markup(data, error.line, error.column)
        raise


def read_mask(data: Bytes) -> list[str]:
    """Return lines in which every character that is not blank is a cell."""
    if _signed(data):
        from .pixels import mask_lines

        return mask_lines(data)
    return plain_text(data).expandtabs().split("\n")


def _signed(data: Bytes) -> str | None:
    rows = (row for row in FORMATS.values() if row.signature and re.match(row.signature, data))
    return next((row.name for row in rows), None)


def _find(name: str, text: str) -> Excerpt | None:
    find = FORMATS[name].find or FORMATS[name].recognise
    return find(text) if find else None


def _read(name: str, source: Bytes | Excerpt) -> Grid | Sketch:
    read = FORMATS[name].read
    assert read
    found: Grid | Sketch = read(source)
    return found


def _detect(text: str) -> tuple[str, Excerpt]:
    for row in FORMATS.values():
        if row.recognise and (excerpt := row.recognise(text)):
            return row.name, excerpt
    guesses = {name: row.find(text) for name, row in FORMATS.items() if row.find}
    # Glyphs that have no marks go last, and with █ among them they are blocks.
    if (ours := guesses.pop("maze")) and "█" not in ours.text:
        guesses["maze"] = ours
    guesses = {name: excerpt for name, excerpt in guesses.items() if excerpt}
    if not guesses:
        raise FormatError("there is no maze here, in any format that can be read")
    name, *rivals = guesses
    if rivals:
        name = max(guesses, key=lambda name: _evidence(name, guesses[name]))
    if name in ("maze", "walls") and {"maze", "walls"} <= guesses.keys():
        name = _lines_mean(guesses["maze"], guesses["walls"])
    return name, guesses[name]


def _evidence(name: str, excerpt: Excerpt) -> tuple[int, int]:
    """Weigh a reading by its largest drawing: titles and rules can look a little like a maze."""
    found = (_find(name, run) for run in excerpt.paragraphs())
    return max((len(each.text) for each in found if each), default=0), len(excerpt.text)


def _lines_mean(as_passages: Excerpt, as_walls: Excerpt) -> str:
    """Say whether lines without marks are passages or walls."""
    if is_light(as_walls):
        return "walls"
    if not _reads("walls", as_walls):
        return "maze"
    if not _reads("maze", as_passages):
        return "walls"
    choose = option("format", "--from")
    raise FormatError(
        "ambiguous: these lines have no █ or ░, and could be passages or walls: "
        f"give {choose} maze or {choose} walls"
    )


def _reads(name: str, excerpt: Excerpt) -> bool:
    try:
        _read(name, excerpt)
    except FormatError:
        return False
    return True
