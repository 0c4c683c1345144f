"""What a puzzle book holds."""

from collections.abc import Mapping, Sequence
from itertools import islice
from math import log
from typing import Any, NamedTuple

from ..draw.look import Look, undecorated
from ..draw.picture import size_of, style_of
from ..draw.picture.geometry import UNIT
from ..draw.picture.words import label_size
from ..errors import MazeError
from ..model import Model
from ..solve.measures import Rating
from ..support.memory import Ints
from .design import SMALLEST_TYPE, Design, Size

MOST_STARS = 5
_LEAST_STEP = log(1.5)  # A star more stands for at least half as much effort again.
_EFFORT_OF_STARTING = 3  # Or a score of 2 would be twice as hard as one of 1.


class Puzzle(NamedTuple):
    name: str  # For messages. An example of how to play has its rule's heading.
    model: Model
    path: Ints
    score: int
    stars: int
    look: Look  # With its style, but without the caption, which the page sets.
    caption: str
    size: Size  # Of its picture, in tenths of a cell.
    per_page: int | None = None  # If its chapter differs from the book.
    number: int = 0
    pupil: str = ""
    is_solved: bool = False

    @property
    def row_of_stars(self) -> str:
        return ("★" * self.stars).ljust(MOST_STARS, "☆")

    @property
    def cell_for_labels(self) -> float:
        return SMALLEST_TYPE * UNIT / label_size(self.model) if self.model.labels else 0

    def answer(self) -> "Puzzle":
        """Leave out the caption and the clip art, so that the maze can be larger."""
        look = undecorated(self.look)
        return self._replace(look=look, caption="", size=_size(self.model, look), is_solved=True)


class Chapter(NamedTuple):
    """A book without chapters has one, with no name."""

    name: str
    puzzles: Sequence[Puzzle]

    @property
    def extent(self) -> str:
        first, last = self.puzzles[0].number, self.puzzles[-1].number
        return f"Maze {first}" if first == last else f"Mazes {first} to {last}"


class Book(NamedTuple):
    design: Design
    chapters: Sequence[Chapter]
    notice: str  # The copyright page.
    paper: Size
    margin: float
    gutter: float
    rules: Sequence[Puzzle] = ()  # The examples of how to play, each with its words as caption.
    ornaments: Mapping[int, Puzzle] = {}  # By each chapter's number, and 0 for the title.

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for chapter in self.chapters for puzzle in chapter.puzzles]

    @property
    def has_chapters(self) -> bool:
        return bool(self.chapters[0].name)

    @property
    def summary(self) -> str:
        count = len(self.puzzles)
        words = {"back": "{}, with answers", "none": "{}", "only": "Answers to {}"}
        return words[self.design.answers].format(f"{count} maze{'s' * (count != 1)}")

    def but(self, **changes: Any) -> "Book":
        """Return the book with another design."""
        return self._replace(design=self.design._replace(**changes))


def puzzle_of(name: str, model: Model, look: Look) -> Puzzle:
    if not (confusion := (rating := Rating(model)).confusion()):
        remedy = "mazemaker makes sure of one if given -e"
        raise MazeError(f"{name}: there is no path, so this is no puzzle; {remedy}")
    caption, look = look.caption or "", look._replace(caption=None, style=style_of(model, look))
    score, size = rating.score(confusion.wasted), _size(model, look)
    return Puzzle(name, model, rating.path, score, confusion.stars, look, caption, size)


def _size(model: Model, look: Look) -> Size:
    return size_of(model, look._replace(line_width=None))


def numbered(chapters: Sequence[Chapter]) -> list[Chapter]:
    """Give each puzzle its number and its stars, which both depend on the others."""
    puzzles = [puzzle for chapter in chapters for puzzle in chapter.puzzles]
    ranks = enumerate(zip(puzzles, stars_of(puzzles), strict=True), 1)
    ranked = (puzzle._replace(number=number, stars=stars) for number, (puzzle, stars) in ranks)
    return [Chapter(name, list(islice(ranked, len(own)))) for name, own in chapters]


def stars_of(puzzles: Sequence[Puzzle]) -> list[int]:
    """Spread the stars over these puzzles' own range of effort, in as many steps as it has.

    The range leaves out a tenth at each end, so that one odd puzzle does not squeeze the rest.
    Where there are fewer steps than stars, they stand round the middle puzzle's usual rating.
    """
    efforts, tenth = [log(each.score + _EFFORT_OF_STARTING) for each in puzzles], len(puzzles) // 10
    low, high = sorted(efforts)[tenth], sorted(efforts)[-1 - tenth]
    steps = min(int((high - low) / _LEAST_STEP), MOST_STARS - 1)
    step = (high - low) / steps if steps else 2 * _LEAST_STEP
    usual = sorted(puzzles, key=lambda each: each.score)[len(puzzles) // 2].stars
    middle = min(max(usual - steps // 2, 1), MOST_STARS - steps) + steps / 2
    stars = (round(middle + (effort - (low + high) / 2) / step) for effort in efforts)
    return [min(max(each, 1), MOST_STARS) for each in stars]
