"""Choosing the format to write, and writing it to a file or a stream."""

import os
from collections.abc import Iterable
from typing import IO, Any

from ..draw.look import Look, check_look
from ..draw.view import View
from ..errors import OptionError, one_of, option
from ..support import files
from . import FORMATS, WRITABLE, Format

Target = files.Path | IO[Any] | None

_BY_EXTENSION = {each: row.name for row in FORMATS.values() for each in row.extensions}


def choose_format(
    name: str | None, target: Target, look: Look, choices: Iterable[str] = WRITABLE
) -> Format:
    """Take the format given, else the one that the extension names, else .maze."""
    if name is None:
        extension = os.path.splitext(files.name_of(target) or "")[1][1:].lower()
        name = _BY_EXTENSION.get(extension, "png" if look.style == "pixels" else "maze")
    one_of(option("format", "--to"), name, choices)
    check_look(look)
    given = [field for field, value in look._asdict().items() if value]
    if given and not FORMATS[name].is_picture:
        pictures = ", ".join(row.name for row in FORMATS.values() if row.is_picture)
        raise OptionError(f"{option(given[0])} is for pictures ({pictures}), not for {name}")
    if look.style == "pixels":
        if name != "png":
            raise OptionError(f"{option('style')} pixels is for png, not for {name}")
        if others := [field for field in given if field not in ("style", "cell_size")]:
            raise OptionError(f"{option(others[0])} means nothing with {option('style')} pixels")
    return FORMATS[name]


def pieces_of(view: View, format: Format) -> Iterable[Any]:
    """Return the file in pieces. Whatever would be refused is refused before the first."""
    if view.replays and not format.plays:
        raise OptionError(f"only a web page can show a race or play it, not {format.name}")
    assert format.write
    pieces: Iterable[Any] = format.write(view)
    return pieces


def write(pieces: Iterable[Any], format: Format, target: Target) -> str | None:
    """Write to a stream; or to a file, by default a temporary one, and return its name."""
    is_text = hasattr(target, "encoding")
    if is_text and format.binary:
        raise OptionError(f"{format.name} needs a binary stream")
    chunks = pieces if is_text or format.binary else map(str.encode, pieces)
    if target is None:
        return files.write_temporary(f".{format.name}", chunks)
    if isinstance(target, str | os.PathLike):
        files.write_whole(target, chunks)
        return os.fspath(target)
    for chunk in chunks:
        target.write(chunk)
    return None
