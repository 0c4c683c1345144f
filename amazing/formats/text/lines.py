"""Stepping from line to line of a text that may be too large to split."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple


class Line(NamedTuple):
    """A line of a text. Beyond either end of it, lines are blank."""

    whole: str
    start: int
    stop: int

    @staticmethod
    def at(whole: str, offset: int) -> "Line":
        if not 0 <= offset <= len(whole):
            return Line(whole, offset, offset)
        stop = whole.find("\n", offset)
        return Line(whole, whole.rfind("\n", 0, offset) + 1, len(whole) if stop < 0 else stop)

    @property
    def text(self) -> str:
        return self.whole[self.start : self.stop]

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()

    def above(self) -> "Line":
        return Line.at(self.whole, self.start - 1)

    def below(self) -> "Line":
        return Line.at(self.whole, self.stop + 1)

    def nearest(self, step: "Callable[[Line], Line]") -> "Line":
        """Return the next line that way which is not blank, if there is one."""
        line = step(self)
        while line.is_blank and 0 <= line.start <= len(self.whole):
            line = step(line)
        return line


def lines_with(characters: str, text: str) -> Iterator[Line]:
    if text.isascii() and not any(map(text.__contains__, characters)):
        return  # This test is many times quicker than a pattern.
    pattern, stop = re.compile(f"[{re.escape(characters)}]"), 0
    while found := pattern.search(text, stop):
        line = Line.at(text, found.start())
        stop = line.stop
        yield line
