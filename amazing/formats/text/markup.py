"""Taking off what our own --show puts round a cell, and what a web page puts round a maze."""

import re
from typing import AnyStr, cast

from ...support.bytewise import Bytes
from .encoding import decode

_MARKUP = r"\x1b\[[0-9;]*[mK]|</?(?:span|pre|code)\b[^<>\n]{0,200}>"
_CHUNK = 1 << 18
_USUAL_TAGS = 6


def plain_text(data: Bytes) -> str:
    """Decode a file without its markup, which can be nine tenths of it and so goes first."""
    if b"\x1b" in data or b"</" in data:
        data = _without(re.compile(_MARKUP.encode()), cast(bytes, data))
    text = decode(data)  # In UTF-16 the markup shows only now.
    return _without(re.compile(_MARKUP), text) if "\x1b" in text or "</" in text else text


def _without(markup: re.Pattern[AnyStr], text: AnyStr) -> AnyStr:
    """Work a chunk at a time, since a pattern keeps an object for every piece between two tags."""
    nothing, chunks, start = text[:0], [], 0
    while start < len(text):
        tag = markup.search(text, start + _CHUNK)
        stop = tag.start() if tag else len(text)
        chunk, start = text[start:stop], stop
        # The same few tags recur, and replacing one of them outruns the pattern.
        for _ in range(_USUAL_TAGS):
            if tag := markup.search(chunk):
                chunk = chunk.replace(tag[0], nothing)
        chunks.append(markup.sub(nothing, chunk))
    return nothing.join(chunks)


def column_with_markup(data: Bytes, line: int, column: int) -> int:
    """Turn a column of the plain text into one of the file as it stands."""
    text = decode(data)
    if "\x1b" in text or "</" in text:
        for found in re.finditer(_MARKUP, text.split("\n", line)[line - 1]):
            if found.start() < column:
                column += len(found[0])
    return column
