"""Bytes to text, however they were saved."""

import pytest

from amazing import FormatError
from amazing.support.text import decode

UTFS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("█╦╗╥\n╔╝║╨\n  ╚█\n", [*UTFS, "cp437"]),
        ("Copyright © 2026 Zoë\n", [*UTFS, "cp1252"]),
        ("#\x1b[31m.\x1b[0m#\n###\n", UTFS[:3]),
        ("#" * 300_000 + "█\n", UTFS[:1]),
    ],
    ids=["glyphs", "accents", "colours", "late"],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("ending", [b"", b"\x1a"])
def test_any_way_of_saving_gives_the_same_text(text, encodings, newline, ending):
    for encoding in encodings:
        assert decode(text.replace("\n", newline).encode(encoding) + ending) == text


@pytest.mark.parametrize(
    ("data", "message"),
    [("█═\n═█".encode()[:-1], "2:2: the UTF-8 breaks off"), (bytes(range(256)), "binary")],
)
def test_what_is_not_whole_text_is_refused(data, message):
    with pytest.raises(FormatError, match=message):
        decode(data)
