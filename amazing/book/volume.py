"""What a puzzle book holds: its puzzles, its examples of how to play, and its ornaments."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from math import log
from typing import Any, NamedTuple

from ..draw.look import Look, undecorated
from ..draw.picture import painter_of, size_of, style_of
from ..draw.picture.geometry import UNIT
from ..draw.picture.words import label_size
from ..errors import MazeError, OptionError
from ..generate.make import make
from ..generate.recipe import Recipe
from ..model import Model
from ..solve.measures import Rating
from ..solve.painting import paints_picture
from ..support.memory import Ints
from .design import SMALLEST_TYPE, Design, Size

MOST_STARS = 5
_LEAST_STEP = log(1.5)  # A star more stands for at least half as much effort again.
_EFFORT_OF_STARTING = 3  # Or a score of 2 would be twice as hard as one of 1.
# Each grid's heading and words, and the rows and columns of its example.
_GRIDS = {
    "hex": ("Honeycombs", "Each cell has six sides, so the way may also run on a slant.", 5, 5),
    "triangle": ("Triangles", "Each cell has three sides, so the way zigzags.", 4, 7),
    "polar": ("Round mazes", "The way runs round the rings, and from ring to ring.", 4, None),
}
_FEWEST_ROWS, _MOST_ROWS = 4, 30  # Of an ornament.
_ORNAMENTS_SEED = 0x5EED_0000_0000  # Far from any that a person would give to a puzzle.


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
    is_abreast: bool = False  # Two puzzles share a page the long way, as tall ones need.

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


def sample(seed: int, rows: int = 5, cols: int | None = 5, **changes: Any) -> Model:
    """Make a maze to show or to adorn a page, the same one each time."""
    return make(Recipe(rows, cols, algorithm="wilson")._replace(**changes).checked(), seed)


def kinds_of(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Return a puzzle of middling size for each kind among these, the commonest kind first."""
    kinds = defaultdict(list)
    for puzzle in puzzles:
        tiling, is_shaped = puzzle.model.tiling, 0 in _floor_of(puzzle.model)
        kinds[tiling.name, bool(tiling.crossings), is_shaped, puzzle.look.style].append(puzzle)
    by_size = (sorted(alike, key=lambda each: each.model.tiling.area) for alike in kinds.values())
    return [alike[len(alike) // 2] for alike in sorted(by_size, key=len, reverse=True)]


def _floor_of(model: Model) -> bytes:
    return bytes(model.occupied()[: model.tiling.area])


def ornaments_of(book: Book) -> dict[int, Puzzle]:
    """Make one for each chapter's opening, and a solved one for the title."""
    chapters = enumerate(book.chapters, 1)
    ornaments = {number: ornament(puzzles, number) for number, (name, puzzles) in chapters if name}
    if book.design.title:
        ornaments[0] = ornament(book.puzzles, 0)._replace(is_solved=True)
    return ornaments


def ornament(puzzles: Sequence[Puzzle], number: int) -> Puzzle:
    """Make a new maze of these puzzles' commonest kind, so that no puzzle is given away."""
    like, seed = kinds_of(puzzles)[0], _ORNAMENTS_SEED + number
    for more in ({"difficulty": 2}, {}):  # A winding path looks best, but not every kind has one.
        with suppress(OptionError):  # Nor has every outline room for a maze.
            return puzzle_of("", sample(seed, **_options_like(like), **more), like.look)
    return puzzle_of("", sample(seed, 12, 12), like.look)


def _options_like(puzzle: Puzzle) -> dict[str, Any]:
    model, tiling, floor = puzzle.model, puzzle.model.tiling, _floor_of(puzzle.model)
    if paints_picture(model, puzzle.path):  # Solved, its own picture would spoil the surprise.
        return {"rows": _MOST_ROWS, "cols": _MOST_ROWS, "algorithm": None, "reveal": "?"}
    rows = min(max(tiling.rows, _FEWEST_ROWS), _MOST_ROWS)
    cols = max(rows * tiling.cols // tiling.rows, _FEWEST_ROWS)
    cols = cols if 0 in floor else min(cols, 2 * rows)  # A plain strip would be a grey bar.
    options = {"rows": rows, "cols": None if tiling.name == "polar" else cols, "grid": tiling.name}
    lines = ["".join(" #"[cell] for cell in line) for line in tiling.lines(floor)[: tiling.rows]]
    if model.has_decoys() and tiling.name == "square" and not tiling.crossings:
        return options | {"algorithm": "roll", "ensure_traversable": True}
    labels = ",".join(model.labels[cell] for cell in puzzle.path if cell in model.labels)
    traits = {"weave": tiling.crossings and 1, "mask": 0 in floor and lines, "spell": labels}
    return options | {name: value for name, value in traits.items() if value}


def rules_of(puzzles: Sequence[Puzzle]) -> Iterator[Puzzle]:
    """Yield an example of each kind of maze among the puzzles. The seeds give telling ones."""
    for style, rule in (("walls", _between_walls), ("pipes", _along_lines)):
        if alike := [each for each in puzzles if each.look.style == style]:
            heading, words, example = rule(alike)
            if any(each.look != undecorated(each.look) for each in alike):
                words += " Pictures show where to start or finish."
            yield _rule(heading, words, example, alike)
    for name, (heading, words, rows, cols) in _GRIDS.items():
        if alike := [each for each in puzzles if each.model.tiling.name == name]:
            yield _rule(heading, words, sample(2, rows, cols, grid=name, difficulty=2), alike)
    if alike := [each for each in puzzles if each.model.tiling.crossings]:
        words = "At a bridge, go straight on, over it or under it. You cannot turn there."
        yield _rule("Bridges", words, sample(5, 4, 4, weave=1), alike)
    if alike := [each for each in puzzles if each.model.labels]:
        words = "Pass the letters or numbers in the right order. A wrong one means a wrong turn."
        yield _rule("Letters and numbers", words, sample(3, 4, 4, spell="ABC"), alike)
    if alike := [each for each in puzzles if paints_picture(each.model, each.path)]:
        words = "Find the way, then colour every cell on it. A picture will appear!"
        example = sample(1, 20, 20, algorithm=None, reveal="diamond")
        yield _rule("Hidden pictures", words, example, alike)
    if alike := [each for each in puzzles if len(each.model.exits) > 1]:
        words = "Some mazes have more than one exit. Reach any one of them, and you have won."
        forked = sample(11)
        forked.exits = (forked.tiling.count - forked.tiling.cols, *forked.exits)
        yield _rule("Several exits", words, forked, alike)


def _rule(heading: str, words: str, example: Model, alike: Sequence[Puzzle]) -> Puzzle:
    look = undecorated(alike[0].look)._replace(caption=words)
    return puzzle_of(heading, example, look)._replace(is_solved=True)


def _between_walls(puzzles: Sequence[Puzzle]) -> tuple[str, str, Model]:
    """An end in the outer wall has an arrow, and one inside has a ring or a square."""
    starts, exits = set(), set()
    for puzzle in puzzles:
        model, doors = puzzle.model, painter_of(puzzle.model, puzzle.look).doors
        starts.add("arrow that points in" if model.entrance in doors else "ring")
        exits |= {"arrow that points out" if end in doors else "square" for end in model.exits}
    start, exit = (", or at the ".join(sorted(marks)) for marks in (starts, exits))
    words = f"Start at the {start}. Finish at the {exit}. Never cross a wall."
    first, last = (1, 1) if starts == {"ring"} else None, (3, 3) if exits == {"square"} else None
    return "Stay between the walls", words, sample(7, start=first, exit=last, difficulty=2)


def _along_lines(puzzles: Sequence[Puzzle]) -> tuple[str, str, Model]:
    words = "In a maze made of lines, the lines are the paths. Go from the ring to the square."
    if not any(puzzle.model.has_decoys() for puzzle in puzzles):
        return "Follow the lines", words, sample(7)
    words += " You cannot jump a gap, so a short stub leads nowhere."
    return "Follow the lines", words, sample(9, 4, 4, algorithm="roll", ensure_traversable=True)


def closing(book: Book, on_paper: bool = True) -> str:
    stars = " The more filled stars a maze has, the harder it is." * book.design.stars
    answers = " The answers are at the back." * (on_paper and book.design.answers == "back")
    return f"If you meet a dead end, go back and try another way.{stars}{answers}"
