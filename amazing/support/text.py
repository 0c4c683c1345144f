"""From bytes, however they were saved, to text."""

from ..errors import FormatError
from .bytewise import Bytes

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp437", "cp1252"),
    *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")),
)
# Text may hold Ctrl-Z and the escapes of colours, which chardet takes for signs of binary data.
_WITHOUT_CONTROLS = bytes.maketrans(b"\x1a\x1b", b"  ")


def decode(data: Bytes) -> str:
    """Return the text, with every line ended by LF, and without byte order marks or Ctrl-Z."""
    import chardet

    if len(data) % 2:  # DOS tools append Ctrl-Z as one byte, whatever the encoding.
        data = data.removesuffix(b"\x1a")
    sample = data.translate(_WITHOUT_CONTROLS)
    found = chardet.detect(sample, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    if (encoding := found["encoding"]) is None:
        raise FormatError("this is a binary file, not text")
    try:
        return _tidy(data.decode(encoding))
    except UnicodeDecodeError as error:
        before = _tidy(error.object[: error.start].decode(encoding))
        cause = f"the {encoding.upper()} breaks off: was the file cut short, or damaged?"
        raise FormatError(cause, *place_of(before, len(before))) from None


def _tidy(text: str) -> str:
    if "\r" in text:
        # CR CR LF is what a second conversion for Windows leaves.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "").rstrip("\x1a")


def with_line_breaks(words: str) -> str:
    r"""Start a new line at each \n, which a shell leaves as it was typed."""
    return words.replace(r"\n", "\n")


def place_of(text: str, offset: int) -> tuple[int, int]:
    """Return a character's line and column, from 1."""
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
