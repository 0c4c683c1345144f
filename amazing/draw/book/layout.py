"""What a puzzle book holds, and where it goes on the page. Lengths are in points."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...errors import MazeError, OptionError, option, warn
from ...grid import Grid
from ...solve import breadth_first
from ...solve.cells import indices_of
from ...solve.confusion import confusion
from ...support.memory import Ints
from ..look import Look
from ..picture import extent_of, style_of
from ..picture.geometry import UNIT

MM = 72 / 25.4
PAPERS = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in", "6x9in": "6x9in"}
_UNITS = {"mm": MM, "cm": 10 * MM, "in": 72, "pt": 1}
_NUMBER = r"(\d{1,6}(?:\.\d*)?|\.\d+)"

# Puzzles a page, to how they stand (across, down) and how their answers do.
LAYOUTS = {1: ((1, 1), (2, 2)), 2: ((1, 2), (2, 3)), 4: ((2, 2), (3, 4)), 6: ((2, 3), (3, 4))}
ANSWERS = {"back": (False, True), "none": (False,), "only": (True,)}  # Puzzles, then answers.
SMALLEST_PENCIL_CELL = 3 * MM

HEADER, FOOTER, SPACING = 34, 22, 16
LABEL, REFERENCE = 20, 12


class Puzzle(NamedTuple):
    name: str
    grid: Grid
    path: Ints
    stars: int


def puzzle_of(name: str, grid: Grid) -> Puzzle:
    if not (rating := confusion(grid)):
        raise MazeError(f"{name}: there is no path, so this is no puzzle")
    path = indices_of(breadth_first.solve(grid).path, grid.tiling)
    return Puzzle(name, grid, path, rating.stars)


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
    font: str | None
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
                f"the page leaves no room for the mazes: use larger {option('paper')}, "
                f"a smaller {option('margin')} or fewer {option('per_page')}"
            )
        left, top = area.left, area.top - header
        return [
            Box(left + col * width, top - row * height, width - SPACING, height - SPACING)
            for row in range(down)
            for col in range(across)
        ]

    def cell_size(self, grid: Grid, slot: Box) -> float:
        width, height, _ = extent_of(grid.tiling, style_of(grid, self.look))
        return UNIT * min(slot.width / width, (slot.height - LABEL - REFERENCE) / height)

    def warn_of_small_cells(self) -> None:
        slot = self.slots(1, answers=False)[0]
        sizes = ((self.cell_size(puzzle.grid, slot), puzzle.name) for puzzle in self.puzzles)
        if too_fine := [found for found in sizes if found[0] < SMALLEST_PENCIL_CELL]:
            size, name = min(too_fine, key=lambda found: found[0])
            others = f" and {len(too_fine) - 1} more" if len(too_fine) > 1 else ""
            warn(
                f"{name}{others}: cells as small as {size / MM:.1f} mm are too small "
                f"for a pencil; use fewer {option('per_page')} or larger {option('paper')}"
            )


def parse_length(name: str, text: str) -> float:
    if not (found := re.fullmatch(f"{_NUMBER} *(mm|cm|in|pt)?", text.strip().lower())):
        examples = "15mm, 1.5cm, 0.5in or 36pt"
        raise OptionError(f"{option(name)} {text!r} is not a length such as {examples}")
    return float(found[1]) * _UNITS[found[2] or "mm"]


def parse_paper(text: str) -> tuple[float, float]:
    size, given = PAPERS.get(text.lower(), text.lower()), f"{option('paper')} {text!r}"
    pattern = f"{_NUMBER}(mm|cm|in|pt)? *[x×] *{_NUMBER} *(mm|cm|in|pt)?"
    if not (found := re.fullmatch(pattern, size)):
        raise OptionError(f"{given} is not {', '.join(PAPERS)} or a size such as 170x240mm")
    unit = found[4] or found[2] or "mm"
    width, height = float(found[1]) * _UNITS[found[2] or unit], float(found[3]) * _UNITS[unit]
    if not 72 <= min(width, height) <= max(width, height) <= 14_400:
        raise OptionError(f"{given} is not between 1 and 200 inches a side: check its unit")
    return width, height
