"""From bytes, however they were saved, to text with plain line ends and spaces."""

import codecs
import re

from ...errors import FormatError
from ...support.bytewise import Bytes

_MARKED = (
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF32_LE, "UTF-32-LE"),
    (codecs.BOM_UTF32_BE, "UTF-32-BE"),
    (codecs.BOM_UTF16_LE, "UTF-16-LE"),
    (codecs.BOM_UTF16_BE, "UTF-16-BE"),
)
_UTF8_GLYPH = re.compile(rb"\xe2[\x94-\x96][\x80-\xbf]")
_DOS_GLYPHS = "╗═╝╔║╚╦╠╣╩╬╨╞╥╡█░".encode("cp437")
_CONTROL = re.compile("[\0-\x06\x0e-\x19\x1c-\x1f]")
_SPACES = "\u00a0\u2007\u202f\f"
_CODE_PAGES = ("cp437", "cp850", "cp852", "cp866", "cp1252")
_REPAIRABLE = "".join(map(chr, range(0x2500, 0x25A0))) + "·\u00a0\ufeff"

LOST_GLYPHS = (
    "a Windows pipe or code page, as in PowerShell 5.1, turns the glyphs that it lacks into ?, "
    "so save the maze as UTF-8 and give the file's name"
)


def decode(data: Bytes) -> str:
    """Return the text, with every line ended by LF and every kind of space a plain one."""
    text = _decode(data).rstrip("\x1a")
    if "\0" in text or _CONTROL.search(text, 0, 4096):
        raise FormatError("this is a binary file, not a maze")
    return tidy(_unscrambled(text))


def tidy(text: str) -> str:
    if "\r" in text:
        # CR CR LF is what a second conversion for Windows leaves.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for space in _SPACES:
        text = text.replace(space, " ")
    return text.replace("\ufeff", "")


def _decode(data: Bytes) -> str:
    for mark, encoding in _MARKED:
        if data.startswith(mark):
            return _strictly(data[len(mark) :], encoding)
    if wide := _unmarked_utf16(data):
        return _strictly(data, wide)
    if _UTF8_GLYPH.search(data) or data.isascii():
        return _strictly(data, "UTF-8")
    # A few DOS glyphs can happen to be valid UTF-8.
    if data.translate(None, bytes(range(128)) + _DOS_GLYPHS):
        try:
            return data.decode()
        except UnicodeDecodeError as error:
            if data[error.start] == 0xE2 and error.end == len(data):
                return _strictly(data, "UTF-8")
    is_dos = any(byte in data for byte in _DOS_GLYPHS + "│─".encode("cp437"))
    return data.decode("cp437" if is_dos else "cp1252", "replace")


def is_wide(data: Bytes) -> bool:
    """Say whether this is UTF-16 or UTF-32, in which no ASCII stands as plain bytes."""
    return data.startswith(tuple(mark for mark, _ in _MARKED[1:])) or bool(_unmarked_utf16(data))


def _unmarked_utf16(data: Bytes) -> str | None:
    """Know UTF-16 by its high bytes: 0x25 for a glyph, and 0 for ASCII."""
    start = data[:512]
    for high, low, encoding in ((1, 0, "UTF-16-LE"), (0, 1, "UTF-16-BE")):
        if 0 in start[high::2] and not start[high::2].strip(b"\0%") and start[low::2].strip(b"\0"):
            return encoding
    return None


def _strictly(data: Bytes, encoding: str) -> str:
    # DOS tools append Ctrl-Z as one byte, whatever the encoding.
    if data.endswith(b"\x1a") and (encoding == "UTF-8" or len(data) % 2):
        data = data[:-1]
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = tidy(data[: error.start].decode(encoding))
        if data[error.end :].strip():
            cause = f"byte 0x{data[error.start]:02X} is not valid {encoding}"
        else:
            cause = f"the {encoding} breaks off: the file was cut short"
        raise FormatError(cause, *place_of(before, len(before))) from None


def _unscrambled(text: str) -> str:
    """Undo UTF-8 that was read in a code page and saved again, as PowerShell's pipes do."""
    for page in () if text.isascii() else _CODE_PAGES:
        # The UTF-8 of every glyph starts with the same two bytes as one of these.
        if any(_misread(glyph, page)[:2] in text for glyph in "─═█"):
            for glyph in _REPAIRABLE:
                text = text.replace(_misread(glyph, page), glyph)
    return text


def _misread(glyph: str, page: str) -> str:
    """Windows keeps a byte that the page lacks, as the character with that number."""
    return "".join(bytes([byte]).decode(page, "ignore") or chr(byte) for byte in glyph.encode())


def place_of(text: str, offset: int) -> tuple[int, int]:
    """Return a character's line and column, from 1."""
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
