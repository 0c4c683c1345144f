"""From bytes to text in which every kind of space is a plain one."""

from ...support import text as texts
from ...support.bytewise import Bytes

_SPACES = "\u00a0\u2007\u202f\f"

LOST_GLYPHS = (
    "a Windows pipe or code page, as in PowerShell 5.1, turns the glyphs that it lacks into ?, "
    "so save the maze as UTF-8 and give the file's name"
)


def decode(data: Bytes) -> str:
    text = texts.decode(data)
    for space in _SPACES:
        text = text.replace(space, " ")
    return text
