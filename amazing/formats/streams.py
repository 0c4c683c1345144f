"""Parting a stream into its mazes as it arrives, at form feeds and between JSON objects."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, repeat
from typing import NamedTuple

from ..errors import FormatError
from ..support.bytewise import Bytes
from ..support.files import check_length
from ..support.text import decode

# A line that holds only a form feed, or the start of our JSON.
_BETWEEN_MAZES = re.compile(
    rb"\f(?<![^\n\r]\f)[ \t]{0,32}(?:\r*\n|\r(?=[^\r\n]))"
    rb'|\{(?<![^\n]\{)(?=\s*"format": ?"amazing-maze")'
)
_INK = re.compile(rb"[^ \t\r\n]")
# The rest are compiled when they are needed, since that would slow every start.
_PLAIN_MAZES = rb"(?:[ \n]*+\xe2[\x80-\xff \n]*+(?<=\n)\f\n)+"
_OBJECT = rb'(?:\xef\xbb\xbf)?\{\s*"[^"\n]*"\s*:'
_PAST_A_KEY = rb"[:,\f]"
# A closing brace may end an object. A new object at the margin does, even one that was cut short,
# unless it goes on with a list.
_IN_JSON = (
    rb"\}[ \t\r]*(?:\n|(?=\{|\xef))"
    rb'|\n(?=\f|\{\s*"format")|(?<![,\[])(?<![,\[]\r)\n(?=\{)'
)
_STRING = rb'"(?:[^"\\\n]|\\.)*+"'
_END_OF_STRING = rb'(?<!\\)"|(?=\n)'
_NOTHING = rb"(?!)"
_BINARY = rb"[\0-\x06]"
_WIDE = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_BLANK = b" \t\r\n\f\x1a" + codecs.BOM_UTF8
_WORD = rb"[A-Za-z][a-z]|[\xc3-\xe1\xe3-\xed]|```"
_PART_OF_JSON = rb'(?m)^\s*\{|\}\s*$|"\s*:'
_LONGEST_MATCH, _LONGEST_NOTES = 64, 1 << 16


class Piece(NamedTuple):
    """The bytes of one maze. What stands before JSON, or after a lone object, `may_be_notes`."""

    data: Bytes
    above: int
    is_parted: bool = False
    may_be_notes: bool = False


class _Buffer:
    """What has arrived and is not yet taken."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks, self.data = chunks, bytearray()

    def search(self, pattern: re.Pattern[bytes], at: int, clues: bytes = b"") -> tuple[int, int]:
        """Return a match's span, reading only as far as is needed; at the end, an empty span."""
        while True:
            # Finding one byte is far quicker than any pattern.
            first = len(self.data) if clues else at
            for clue in clues:
                if (place := self.data.find(clue, at, first)) >= 0:
                    first = place
            if found := pattern.search(self.data, first):
                return found.span()
            check_length(length := len(self.data))
            if not (chunk := next(self._chunks, b"")):
                return length, length
            self.data += chunk
            at = max(at, length - _LONGEST_MATCH)

    def peek(self, stop: int, start: int = 0) -> Bytes:
        return self.data[start:stop]

    def take(self, stop: int, skip: int) -> Bytes:
        """Give up the bytes before `stop`, and go on from `skip`. The larger part is not copied."""
        if 2 * stop < len(self.data):
            taken = self.data[:stop]
            del self.data[:skip]
        else:
            taken, self.data = self.data, self.data[skip:]
            del taken[stop:]
        return taken


def shares(chunks: Iterator[bytes]) -> Iterator[list[Piece]]:
    """Yield the mazes as they are completed. An input with none is one empty piece."""
    buffer = _Buffer(chunks)
    above = count = 0
    in_json = False
    while (ink := buffer.search(_INK, 0))[0] != ink[1]:
        if count and (plain := re.compile(_PLAIN_MAZES).match(buffer.data)):
            mazes = bytes(buffer.take(plain.end(), plain.end())).split(b"\f\n")[:-1]
            *tops, above = accumulate((each.count(b"\n") + 1 for each in mazes), initial=above)
            count, in_json = count + len(mazes), False
            yield [*map(Piece, mazes, tops, repeat(True))]
            continue
        is_object, before_json = _opens_object(buffer, ink[0]), False
        if is_object or (in_json and not buffer.data.startswith(b"\f", ink[0])):
            stop = skip = _end_of_object(buffer, ink[0])
        else:
            stop, skip = buffer.search(_BETWEEN_MAZES, ink[0], b"\f{")
            if before_json := buffer.data.startswith(b"{", stop):
                skip = stop
            if not count and skip > stop and re.search(_BINARY, buffer.peek(min(stop + 256, 4096))):
                stop = skip = buffer.search(re.compile(_NOTHING), skip, b"\f")[0]
        is_last = skip == stop == len(buffer.data) and not is_object
        lines = 0 if is_last else buffer.data.count(b"\n", 0, skip)
        if is_last and not above and (narrow := _from_wide(buffer.data)):
            buffer = _Buffer(iter([narrow]))
            continue
        if stop - ink[0] < _LONGEST_MATCH and not buffer.peek(stop).strip(_BLANK):
            buffer.take(stop, skip)
        else:
            is_before, is_after = before_json and not count, in_json and count == 1 and is_last
            notes = (is_before or is_after) and _may_be_notes(buffer, stop)
            count += not (is_before and notes)
            yield [Piece(buffer.take(stop, skip), above, count > 1 or skip > stop, notes)]
        above, in_json = above + lines, is_object or (in_json and stop == skip)
    if not count:
        yield [Piece(b"", 0)]


def _may_be_notes(buffer: _Buffer, stop: int) -> bool:
    """Notes have words or a fence, and hold nothing that is left of an object."""
    text = buffer.peek(min(stop, _LONGEST_NOTES + 1))
    has_words = len(text) <= _LONGEST_NOTES and re.search(_WORD, text)
    return bool(has_words and not re.search(_PART_OF_JSON, text))


def _opens_object(buffer: _Buffer, at: int) -> bool:
    if buffer.data[at] not in b"{\xef":
        return False
    first_key = buffer.peek(buffer.search(re.compile(_PAST_A_KEY), at)[1])
    return bool(re.compile(_OBJECT).match(first_key, at))


def _end_of_object(buffer: _Buffer, at: int) -> int:
    """Count braces outside strings, looking at each stretch of the object once."""
    counted, depth = at, 0
    while True:
        start, at = buffer.search(re.compile(_IN_JSON), at)
        if start == at or buffer.data[start] == ord("\n"):
            return at
        bare = re.sub(_STRING, b"", buffer.peek(stop := start + 1, counted))
        if in_string := b'"' in bare[bare.rfind(b"\n") + 1 :]:
            stop = buffer.search(re.compile(_END_OF_STRING), start)[1]
            bare = re.sub(_STRING, b"", buffer.peek(stop, counted))
        depth += bare.count(b"{") - bare.count(b"}")
        if not (depth or in_string):
            return at
        counted = at = stop


def _from_wide(data: Bytes) -> bytes | None:
    """Return a stream of UTF-16 or UTF-32, as PowerShell saves one, in UTF-8."""
    if data.startswith(_WIDE) and (b"\f" in data or b"{" in data):
        with suppress(FormatError):  # The reader will say where it breaks off.
            return decode(data).encode()
    return None
