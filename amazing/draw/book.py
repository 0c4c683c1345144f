"""What a puzzle book holds, and where it goes on the page. Lengths are in points."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import OptionError
from ..grid import Grid
from ..memory import Ints
from .geometry import UNIT
from .look import Look
from .picture import extent_of, style_of

MM = 72 / 25.4
PAPERS = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in", "6x9in": "6x9in"}
_UNITS = {"mm": MM, "cm": 10 * MM, "in": 72, "pt": 1}
_NUMBER = r"(\d{1,6}(?:\.\d*)?|\.\d+)"

# Puzzles a page, to how they stand (across, down) and how their answers do.
LAYOUTS = {1: ((1, 1), (2, 2)), 2: ((1, 2), (2, 3)), 4: ((2, 2), (3, 4)), 6: ((2, 3), (3, 4))}
# The fewest decisions that earn two, three, four and five stars.
STAR_STEPS = (12, 30, 55, 90)
SMALLEST_PENCIL_CELL = 3 * MM

HEADER, FOOTER, SPACING = 34, 22, 16
LABEL, REFERENCE = 20, 12


class Puzzle(NamedTuple):
    name: str
    grid: Grid
    path: Ints
    decisions: int

    @property
    def stars(self) -> int:
        return 1 + bisect_right(STAR_STEPS, self.decisions)


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Book(NamedTuple):
    puzzles: Sequence[Puzzle]
    title: str
    paper: tuple[float, float]
    margin: float
    gutter: float
    per_page: int
    answers: str
    name_line: bool
    look: Look

    def text_area(self, page: int) -> Box:
        """Return what the margins leave. Odd pages are bound on their left."""
        width, height = self.paper
        left = self.margin + self.gutter * (page % 2)
        return Box(
            left,
            height - self.margin,
            width - 2 * self.margin - self.gutter,
            height - 2 * self.margin,
        )

    def slots(self, page: int, answers: bool) -> list[Box]:
        """Return the place of each maze, with its label and reference, on a page."""
        area = self.text_area(page)
        across, down = LAYOUTS[self.per_page][answers][:: 1 if area.width <= area.height else -1]
        header = HEADER if answers or self.name_line else 0
        width = (area.width + SPACING) / across
        height = (area.height - header - FOOTER + SPACING) / down
        if min(width, height - LABEL - REFERENCE) - SPACING < 15 * MM:
            raise OptionError(
                "the page leaves no room for the mazes: "
                "use larger --paper, a smaller --margin or fewer --per-page"
            )
        left, top = area.left, area.top - header
        return [
            Box(left + col * width, top - row * height, width - SPACING, height - SPACING)
            for row in range(down)
            for col in range(across)
        ]

    def cell_size(self, grid: Grid, slot: Box) -> float:
        width, height, _ = extent_of(grid, style_of(grid, self.look))
        return UNIT * min(slot.width / width, (slot.height - LABEL - REFERENCE) / height)

    def too_fine(self) -> list[tuple[Puzzle, float]]:
        """Return the puzzles whose cells are too small for a pencil, with their size."""
        slot = self.slots(1, answers=False)[0]
        sizes = ((puzzle, self.cell_size(puzzle.grid, slot)) for puzzle in self.puzzles)
        return [(puzzle, size) for puzzle, size in sizes if size < SMALLEST_PENCIL_CELL]


def parse_length(text: str) -> float:
    if not (found := re.fullmatch(f"{_NUMBER} *(mm|cm|in|pt)?", text.strip().lower())):
        raise OptionError(f"{text!r} is not a length such as 15mm, 1.5cm, 0.5in or 36pt")
    return float(found[1]) * _UNITS[found[2] or "mm"]


def parse_paper(text: str) -> tuple[float, float]:
    size = PAPERS.get(text.lower(), text.lower())
    if not (
        found := re.fullmatch(f"{_NUMBER}(mm|cm|in|pt)? *[x×] *{_NUMBER} *(mm|cm|in|pt)?", size)
    ):
        raise OptionError(f"{text!r} is not {', '.join(PAPERS)} or a size such as 170x240mm")
    unit = found[4] or found[2] or "mm"
    width, height = parse_length(found[1] + (found[2] or unit)), parse_length(found[3] + unit)
    if not 72 <= min(width, height) <= max(width, height) <= 14_400:
        raise OptionError(f"paper of {text} is not between 1 and 200 inches a side: check its unit")
    return width, height
