"""What a puzzle book holds, and what was asked of it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..draw.look import Look, undecorated
from ..draw.picture import size_of
from ..errors import MazeError
from ..model import Model
from ..solve.measures import Rating
from ..support.memory import Ints
from .paper import Box

ANSWERS = ("back", "none", "only")
# Mazes a page, to how they stand across and down.
ARRAYS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4)}
# Puzzles a page, to the usual number of answers a page.
PER_PAGE = {1: 4, 2: 6, 4: 12, 6: 12}
USUAL_PAPER, USUAL_GUTTER = "a4", "6mm"
_PLAIN = Look()

Size = tuple[float, float]


class Puzzle(NamedTuple):
    number: int
    name: str
    model: Model
    path: Ints
    stars: int
    look: Look  # Without the caption, which the page sets.
    caption: str
    sizes: tuple[Size, Size]  # Of its picture as a puzzle and as an answer, in tenths of a cell.


def puzzle_of(number: int, name: str, model: Model, look: Look = _PLAIN) -> Puzzle:
    if not (confusion := (rating := Rating(model)).confusion()):
        remedy = "mazemaker makes sure of one if given -e, -a or --level"
        raise MazeError(f"{name}: there is no path, so this is no puzzle; {remedy}")
    usual = look._replace(caption=None, line_width=None)
    sizes = size_of(model, usual), size_of(model, undecorated(usual))
    caption = look.caption or ""
    return Puzzle(
        number,
        name,
        model,
        rating.path,
        confusion.stars,
        look._replace(caption=None),
        caption,
        sizes,
    )


class Chapter(NamedTuple):
    """A book without chapters has one, with no name."""

    number: int
    name: str
    puzzles: Sequence[Puzzle]

    @property
    def extent(self) -> str:
        first, last = self.puzzles[0].number, self.puzzles[-1].number
        return f"Maze {first}" if first == last else f"Mazes {first} to {last}"


class Book(NamedTuple):
    """The options of `Maze.save_book`, checked. The caption is kept apart from the look."""

    chapters: Sequence[Chapter]
    title: str
    author: str
    copyright: str
    caption: str
    paper: Size
    may_lengthen: bool  # Whether a long maze may have a longer page than the rest.
    margin: float
    gutter: float
    per_page: int
    answers: str
    answers_per_page: int
    cover: bool
    how_to_play: bool
    name_line: bool
    stars: bool
    print: bool
    font: str | None
    look: Look

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for chapter in self.chapters for puzzle in chapter.puzzles]

    @property
    def has_chapters(self) -> bool:
        return bool(self.chapters[0].name)

    @property
    def summary(self) -> str:
        count = sum(len(chapter.puzzles) for chapter in self.chapters)
        words = {"back": "{}, with answers", "none": "{}", "only": "Answers to {}"}[self.answers]
        return words.format(f"{count} maze{'s' * (count != 1)}")

    def on_paper(self, paper: Size) -> "Book":
        """Return the book with every page of one size."""
        return self._replace(paper=paper, may_lengthen=False)

    def singly(self) -> "Book":
        return self._replace(per_page=1, answers_per_page=1)

    def text_area(self, page: int) -> Box:
        """Return what the margins leave. Odd pages are bound on their left."""
        width, height = (side - 2 * self.margin for side in self.paper)
        return Box(self.margin + self.gutter * (page % 2), self.margin, width - self.gutter, height)
