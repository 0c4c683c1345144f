"""Sizes of paper, and places on it. Lengths are in points, from the top left corner."""

import re
from typing import NamedTuple

from ..errors import OptionError, option

INCH, CM, MM = 72, 720 / 25.4, 72 / 25.4
PAPERS = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in", "6x9in": "6x9in"}
LONGEST_SIDE = 200 * INCH
_UNITS = {"mm": MM, "cm": CM, "in": INCH, "pt": 1}
_NUMBER = r"(\d{1,6}(?:\.\d*)?|\.\d+)"

Size = tuple[float, float]


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    def inset(self, top: float = 0, bottom: float = 0, sides: float = 0) -> "Area":
        width, height = self.width - 2 * sides, self.height - top - bottom
        return Area(self.left + sides, self.top + top, width, height)

    def band(self, start: float, stop: float) -> "Area":
        """Return the part between two shares of the height."""
        return self.inset(start * self.height, (1 - stop) * self.height)

    def grid(self, across: int, down: int, gap: float) -> list["Area"]:
        """Part it into equal areas, in the order of reading."""
        width, height = (self.width + gap) / across, (self.height + gap) / down
        return [
            Area(self.left + col * width, self.top + row * height, width - gap, height - gap)
            for row in range(down)
            for col in range(across)
        ]


def parse_length(name: str, text: str) -> float:
    if not (found := re.fullmatch(f"{_NUMBER} *(mm|cm|in|pt)?", text.strip().lower())):
        examples = "15mm, 1.5cm, 0.5in or 36pt"
        raise OptionError(f"{option(name)} {text!r} is not a length such as {examples}")
    return float(found[1]) * _UNITS[found[2] or "mm"]


def parse_paper(text: str) -> Size:
    size, given = PAPERS.get(text.lower(), text.lower()), f"{option('paper')} {text!r}"
    pattern = f"{_NUMBER}(mm|cm|in|pt)? *[x×] *{_NUMBER} *(mm|cm|in|pt)?"
    if not (found := re.fullmatch(pattern, size)):
        raise OptionError(f"{given} is not {', '.join(PAPERS)} or a size such as 170x240mm")
    unit = found[4] or found[2] or "mm"
    width, height = float(found[1]) * _UNITS[found[2] or unit], float(found[3]) * _UNITS[unit]
    if not INCH <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise OptionError(f"{given} is not between 1 and 200 inches a side: check its unit")
    return width, height
