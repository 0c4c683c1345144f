"""Our PNG and SVG carry their maze as JSON, with a digest that ties it to what is drawn.

The JSON says no more than the picture shows: no answer, no seed, and no keys of a user's own.
"""

import re
import struct
import zlib
from collections.abc import Iterable, Iterator
from hashlib import sha256

from ..draw.view import View
from ..model import Model
from ..support.bytewise import Bytes
from ..support.files import MAX_BYTES
from . import dotjson
from .excerpt import Excerpt

# A private chunk, whose last capital tells an editor to drop it. Pillow would refuse a whole
# picture for a text chunk of over a megabyte.
_CHUNK = b"maZE"
_DRAWN = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"eXIf")
_SIGNATURE, _END, _DIGEST = 8, 12, sha256().digest_size  # In bytes.
_OPENING, _CLOSING = '<metadata id="amazing-maze">', "</svg>\n"
# A label may hold these, and JSON's own escapes keep them from being markup.
_NO_MARKUP = {ord(each): f"\\u{ord(each):04x}" for each in "<>&"}
_LAST = re.compile(rb'</metadata>\n<metadata id="amazing-digest">(\w+)</metadata>\n</svg>\s*\Z')


def _json_of(view: View) -> str:
    bare = view.model.copy()
    bare.origin = bare.extras = None
    return "".join(dotjson.write_line(View(bare, view.look))).rstrip()


def _chunks(png: Bytes) -> Iterator[tuple[bytes, memoryview]]:
    at = _SIGNATURE
    while at + _END <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        yield kind, memoryview(png)[at + 8 : at + 8 + length]
        at += length + _END


def _digest(png: Bytes, packed: Bytes | memoryview) -> bytes:
    digest = sha256(packed)
    for kind, body in _chunks(png):
        if kind in _DRAWN:
            digest.update(body)
    return digest.digest()


def into_png(png: bytes, view: View) -> bytes:
    packed = zlib.compress(_json_of(view).encode(), 1)
    chunk = _CHUNK + _digest(png, packed) + packed
    length, check = (
        struct.pack(">I", len(chunk) - len(_CHUNK)),
        struct.pack(">I", zlib.crc32(chunk)),
    )
    return png[:-_END] + length + chunk + check + png[-_END:]


def from_png(png: Bytes) -> Model | None:
    """Return the maze that a PNG carries, unless the picture was edited."""
    for kind, body in _chunks(png):
        if kind == _CHUNK and body[:_DIGEST] == _digest(png, body[_DIGEST:]):
            try:
                return _read(zlib.decompressobj().decompress(body[_DIGEST:], MAX_BYTES))
            except zlib.error:
                return None
    return None


def png_note(png: Bytes, key: str) -> bytes | None:
    """Return a text chunk's value, without waiting for Pillow."""
    start = key.encode() + b"\0"
    texts = (bytes(body) for kind, body in _chunks(png) if kind == b"tEXt")
    return next((text.removeprefix(start) for text in texts if text.startswith(start)), None)


def write_svg(view: View) -> Iterator[str]:
    from ..draw.picture import svg

    return _into_svg(svg.write(view), view)


def _into_svg(pieces: Iterable[str], view: View) -> Iterator[str]:
    digest = sha256()
    for piece in pieces:
        text = _OPENING + _json_of(view).translate(_NO_MARKUP) if piece == _CLOSING else piece
        digest.update(text.replace("\r", "").encode())
        yield text
    yield f'</metadata>\n<metadata id="amazing-digest">{digest.hexdigest()}</metadata>\n{_CLOSING}'


def from_svg(svg: Bytes) -> Model | None:
    """Return the maze that an SVG carries, unless more was changed than the ends of its lines."""
    svg = svg[svg.find(b"<svg") :].replace(b"\r", b"")
    start = svg.rfind(_OPENING.encode())
    last = _LAST.search(svg, start)
    if not last or sha256(svg[: last.start()]).hexdigest().encode() != last[1]:
        return None
    return _read(svg[start + len(_OPENING) : last.start()])


def _read(text: Bytes) -> Model:
    return dotjson.read(Excerpt(text.decode(errors="replace"), 0))
