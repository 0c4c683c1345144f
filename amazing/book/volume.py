"""What a puzzle book holds."""

from collections.abc import Sequence
from math import log
from typing import Any, NamedTuple

from ..draw.look import Look, undecorated
from ..draw.picture import size_of, style_of
from ..errors import MazeError
from ..generate.recipe import Recipe
from ..model import Model
from ..solve.measures import Rating
from ..support.memory import Ints
from .design import Design, Size

MOST_STARS = 5
_LEAST_STEP = log(1.5)  # A star more stands for at least half as much effort again.
_EFFORT_OF_STARTING = 3  # Or a score of 2 would be twice as hard as one of 1.
_PLAIN = Look()


class Puzzle(NamedTuple):
    name: str  # For messages.
    model: Model
    path: Ints
    score: int
    stars: int
    look: Look  # Without the caption, which the page sets.
    caption: str
    size: Size  # Of its picture, in tenths of a cell.
    recipe: Recipe | None = None  # If the book made it.
    per_page: int | None = None  # If its chapter differs from the book.
    number: int = 0
    pupil: str = ""
    is_solved: bool = False

    @property
    def style(self) -> str:
        return style_of(self.model, self.look)

    @property
    def row_of_stars(self) -> str:
        return ("★" * self.stars).ljust(MOST_STARS, "☆")

    def answer(self) -> "Puzzle":
        """Leave out the caption and the clip art, so that the maze can be larger."""
        look = undecorated(self.look)
        return self._replace(look=look, caption="", size=_size(self.model, look), is_solved=True)


def _size(model: Model, look: Look) -> Size:
    return size_of(model, look._replace(line_width=None))


def puzzle_of(name: str, model: Model, look: Look = _PLAIN) -> Puzzle:
    if not (confusion := (rating := Rating(model)).confusion()):
        remedy = "mazemaker makes sure of one if given -e"
        raise MazeError(f"{name}: there is no path, so this is no puzzle; {remedy}")
    caption, look = look.caption or "", look._replace(caption=None)
    score, size = rating.score(confusion.wasted), _size(model, look)
    return Puzzle(name, model, rating.path, score, confusion.stars, look, caption, size)


def ranked(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Spread the stars over these puzzles' own range of effort, in as many steps as it has.

    The range leaves out a tenth at each end, so that one odd puzzle does not squeeze the rest.
    Where there are fewer steps than stars, they stand round the middle puzzle's usual rating.
    """

    def effort(puzzle: Puzzle) -> float:
        return log(puzzle.score + _EFFORT_OF_STARTING)

    ordered, tenth = sorted(puzzles, key=effort), len(puzzles) // 10
    low, high = effort(ordered[tenth]), effort(ordered[-1 - tenth])
    steps = min(int((high - low) / _LEAST_STEP), MOST_STARS - 1)
    step = (high - low) / steps if steps else 2 * _LEAST_STEP
    first = min(max(ordered[len(ordered) // 2].stars - steps // 2, 1), MOST_STARS - steps)

    def stars(puzzle: Puzzle) -> int:
        from_middle = (effort(puzzle) - (low + high) / 2) / step
        return min(max(round(first + steps / 2 + from_middle), 1), MOST_STARS)

    return [puzzle._replace(stars=stars(puzzle)) for puzzle in puzzles]


class Chapter(NamedTuple):
    """A book without chapters has one, with no name."""

    name: str
    puzzles: Sequence[Puzzle]
    number: int = 0

    @property
    def extent(self) -> str:
        first, last = self.puzzles[0].number, self.puzzles[-1].number
        return f"Maze {first}" if first == last else f"Mazes {first} to {last}"


class Rule(NamedTuple):
    """A part of how to play."""

    heading: str
    words: str
    example: Puzzle


class Book(NamedTuple):
    """Its design has nothing left open that the pages need. `notice` is the copyright page."""

    design: Design
    chapters: Sequence[Chapter]
    rules: Sequence[Rule]
    notice: str
    paper: Size
    margin: float
    gutter: float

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
