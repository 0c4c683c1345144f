"""How to play: a rule for each kind of maze that a book holds, and for no other."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..draw.look import Look, undecorated
from ..draw.picture import style_of
from ..draw.picture.doors import openings_of
from ..generate.make import make
from ..generate.recipe import Recipe
from ..model import Model
from .volume import Book, Puzzle, puzzle_of

# Each grid's heading and words, and the rows and columns of its example.
_GRIDS = {
    "hex": ("Honeycombs", "Each cell has six sides, so the way may also run on a slant.", 5, 5),
    "triangle": ("Triangles", "Each cell has three sides, so the way zigzags.", 4, 7),
    "polar": ("Round mazes", "The way runs round the rings, and from ring to ring.", 4, None),
}
_SEEDS = range(20)  # To choose the most telling example from.


class Rule(NamedTuple):
    heading: str
    words: str
    example: Puzzle
    look: Look


def sample(seed: int, rows: int = 5, cols: int | None = 5, **changes: Any) -> Puzzle:
    """Make a maze to show or to adorn a page, the same one each time."""
    return puzzle_of(
        0, "an example", make(Recipe(rows, cols, algorithm="wilson")._replace(**changes), seed)
    )


def rules_of(book: Book) -> list[Rule]:
    return list(_rules([puzzle.model for puzzle in book.puzzles], book.look))


def _rules(models: Sequence[Model], look: Look) -> Iterator[Rule]:
    def like(model: Model) -> Look:
        return undecorated(look)._replace(style=style_of(model, look))

    pictured = {"start": look.start_picture, "finish": look.exit_picture}
    ends = " and the ".join(end for end, picture in pictured.items() if picture is not None)
    note = f" A picture shows the {ends}." * bool(ends)
    for style, rule in (("walls", _between_walls), ("pipes", _along_lines)):
        if alike := [model for model in models if style_of(model, look) == style]:
            heading, words, example = rule(alike)
            yield Rule(heading, words + note, example, look._replace(style=style))
    for name, (heading, words, rows, cols) in _GRIDS.items():
        if model := next((model for model in models if model.tiling.name == name), None):
            yield Rule(heading, words, sample(2, rows, cols, grid=name, difficulty=2), like(model))
    if model := next((model for model in models if model.tiling.crossings), None):
        words = "At a bridge, go straight on, over it or under it. You cannot turn there."
        yield Rule("Bridges", words, over_and_under(), like(model))
    if model := next((model for model in models if len(model.exits) > 1), None):
        words = "Some mazes have more than one exit. Reach any one of them, and you have won."
        yield Rule("Several exits", words, _forked(), like(model))


def over_and_under() -> Puzzle:
    """Return a woven maze whose answer goes both over a bridge and under one."""

    def ways_of_crossing(example: Puzzle) -> int:
        tiling = example.model.tiling
        return len({cell < tiling.area for cell in example.path if tiling.is_crossing(cell)})

    return max((sample(seed, 4, 4, weave=1) for seed in _SEEDS), key=ways_of_crossing)


def _forked() -> Puzzle:
    """Return a maze with an exit in each lower corner, and no straight run to either."""
    models = [sample(seed).model for seed in _SEEDS]
    for model in models:
        model.exits = (model.tiling.count - model.tiling.cols, *model.exits)
    return max(
        (puzzle_of(0, "an example", model) for model in models), key=lambda each: len(each.path)
    )


def _between_walls(models: Sequence[Model]) -> tuple[str, str, Puzzle]:
    """An end in the outer wall has an arrow, and one inside has a ring or a square."""
    starts, exits = set(), set()
    for model in models:
        openings = openings_of(model)
        starts.add("arrow that points in" if openings[model.entrance] else "ring")
        exits |= {"arrow that points out" if openings[end] else "square" for end in model.exits}
    start, exit = (", or at the ".join(sorted(marks)) for marks in (starts, exits))
    words = f"Start at the {start}. Finish at the {exit}. Never cross a wall."
    first, last = (1, 1) if starts == {"ring"} else None, (3, 3) if exits == {"square"} else None
    return "Stay between the walls", words, sample(7, start=first, exit=last, difficulty=2)


def _along_lines(models: Sequence[Model]) -> tuple[str, str, Puzzle]:
    words = "In a maze made of lines, the lines are the paths. Go from the ring to the square."
    if not any(model.has_decoys() for model in models):
        return "Follow the lines", words, sample(7)
    words += " You cannot jump a gap, so a short stub leads nowhere."
    return "Follow the lines", words, sample(9, 4, 4, algorithm="roll", ensure_traversable=True)


def closing(book: Book, on_paper: bool = True) -> str:
    sentences = (
        "If you meet a dead end, go back and try another way.",
        "The more filled stars a maze has, the harder it is." * book.stars,
        "The answers are at the back." * (on_paper and book.answers == "back"),
    )
    return " ".join(filter(None, sentences))
