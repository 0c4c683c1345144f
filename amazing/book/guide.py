"""The mazes that are no puzzles: examples of how to play, and ornaments."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ..draw.look import undecorated
from ..draw.picture.doors import openings_of
from ..errors import OptionError
from ..generate.make import make
from ..generate.recipe import Recipe
from ..model import Model
from ..solve.painting import paints_picture
from .volume import Book, Puzzle, puzzle_of

# Each grid's heading and words, and the rows and columns of its example.
_GRIDS = {
    "hex": ("Honeycombs", "Each cell has six sides, so the way may also run on a slant.", 5, 5),
    "triangle": ("Triangles", "Each cell has three sides, so the way zigzags.", 4, 7),
    "polar": ("Round mazes", "The way runs round the rings, and from ring to ring.", 4, None),
}
_FEWEST_ROWS, _MOST_ROWS = 4, 30  # Of an ornament.
_ORNAMENTS_SEED = 0x5EED_0000_0000  # Far from any that a person would give to a puzzle.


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
    cols = min(max(rows * tiling.cols // tiling.rows, _FEWEST_ROWS), 2 * _MOST_ROWS)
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
            heading, words, example = rule([each.model for each in alike])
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


def _between_walls(models: Sequence[Model]) -> tuple[str, str, Model]:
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


def _along_lines(models: Sequence[Model]) -> tuple[str, str, Model]:
    words = "In a maze made of lines, the lines are the paths. Go from the ring to the square."
    if not any(model.has_decoys() for model in models):
        return "Follow the lines", words, sample(7)
    words += " You cannot jump a gap, so a short stub leads nowhere."
    return "Follow the lines", words, sample(9, 4, 4, algorithm="roll", ensure_traversable=True)


def closing(book: Book, on_paper: bool = True) -> str:
    stars = " The more filled stars a maze has, the harder it is." * book.design.stars
    answers = " The answers are at the back." * (on_paper and book.design.answers == "back")
    return f"If you meet a dead end, go back and try another way.{stars}{answers}"
