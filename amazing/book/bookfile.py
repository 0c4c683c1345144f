"""A book from one file, whose keys are the long options of maze-book and mazemaker."""

import os
import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from difflib import get_close_matches
from functools import cache
from hashlib import blake2b
from itertools import chain
from typing import Annotated, Any, NamedTuple

from ..batch import Job, Many, fit_for, in_shares
from ..draw.look import Look, check_files
from ..errors import FormatError, MazeError, OptionError, describe, option, warn
from ..formats import Hints, reading
from ..formats.writing import inputs_of
from ..generate.make import make
from ..generate.recipe import Recipe
from ..model import Model
from ..model.glyphs import identity_of
from ..ratings import Sorting, full_row
from ..solve.measures import Rating
from ..support import emoji, files
from ..support.folders import MAZE_PATTERNS, files_in
from ..support.options import Option, Ramp, declared, in_range
from ..support.progress import track
from ..support.rng import Random
from ..support.text import decode
from .design import LOOK_FIELDS, Design, for_a_book, one_line
from .volume import Chapter, Puzzle, puzzle_of

Values = dict[str, Any]
_Maze = tuple[str, Model, Recipe | None]  # With its name, for messages.

_MOST_PUZZLES, _TRIES = 10_000, 1000


class Part(NamedTuple):
    """The keys that stand for a command's arguments."""

    name: Annotated[str, Option("A chapter's name.")] = ""
    mazes: Annotated[str | None, Option("Files and folders of mazes.", "FILE")] = None
    glob: Annotated[str | None, Option("Other names to take from those folders.")] = None


_KEYS = {
    flag.removeprefix("--"): (field, each)
    for options in (Design, Look, Recipe, Many, Sorting, reading.ReadAs, Part)
    for field, each in declared(options).items()
    for flag in (each.flag or field.replace("_", "-")).split("/")
    if options is not Look or field in LOOK_FIELDS
}
_OF_THE_WHOLE_BOOK = declared(Design).keys() - {"seed", "per_page"}
_OF_NEW_MAZES = {*Recipe._fields, "count"} - {"seed"}
_LISTS = {*Recipe._fields, *LOOK_FIELDS, "mazes", "glob"} - {"seed"}
_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "words in quotes"}


class BookFile:
    def __init__(self, path: files.Path, given: Values) -> None:
        """Check all that can be checked before any work. What is `given` overrides the file."""
        path, data, folder = os.fspath(path), files.read(path), os.path.dirname(path)
        flags, where = _flags(given), {name: given.get(name) for name in ("target", "format")}
        with _located(path):
            table = _table(decode(data))
            chapters = _chapters_in(table)
            top = _values(table, folder) | flags
            self.design = _turn(Design, top | where | {"look": _turn(Look, top)}).checked()
            if not (chapters or top.keys() & {*_OF_NEW_MAZES, "mazes"}):
                raise OptionError("the file asks for no mazes: add a [[chapter]]")
            self._orders = [] if chapters else [_Order(path, _made_or_read(top))]
        for number, chapter in enumerate(chapters, 1):
            name = str(chapter.get("name", ""))
            with _located(place := f"{path}: chapter {repr(name[:60]) if name else number}"):
                self._orders.append(_Order(place, top | _own_values(chapter, folder) | flags))
        read = {stamp: "read by the book file" for each in self._orders for stamp in each.inputs}
        self.inputs = read | {files.stamp(path): "the book file"}

    def chapters(self, edition: int = 0) -> list[Chapter]:
        """Each later edition has new puzzles, and lacks those that were read."""
        chapters = [each.chapter(edition) for each in self._orders if each.recipes or not edition]
        if not edition:
            _refuse_twins(puzzle for chapter in chapters for puzzle in chapter.puzzles)
        return chapters


class _Order:
    """What a chapter asks for: recipes to make, or else files to read. `place` is for messages."""

    def __init__(self, place: str, values: Values) -> None:
        self._place, self._values, self._seen = place, values, set[bytes]()
        self._name = one_line(values.get("name", ""), "its name")
        self._paths = list(_files(values))
        recipes = [] if self._paths else list(_recipes(values))
        turns = max(len(_listed(value)) for value in values.values())
        looks = [for_a_book(_turn(Look, values, at)) for at in range(turns)]
        for look in looks:
            check_files(look)
        self.inputs = [*inputs_of(*recipes, *looks), *map(files.stamp, self._paths)]
        self.recipes = list(map(cache(lambda recipe: fit_for(recipe.checked(), "pdf")), recipes))

    def chapter(self, edition: int) -> Chapter:
        """Sort the mazes, and then give each its turn of pictures and captions."""
        with _located(self._place):
            mazes = list(self._made(edition) if self.recipes else self._read())
        sorting, puzzles = _turn(Sorting, self._values), []
        rows = (full_row(name, Rating(model)) if sorting.sort else {} for name, model, _ in mazes)
        rated = zip(rows, mazes, strict=True)
        for at, (_, (name, model, recipe)) in enumerate(sorting.apply(rated)):
            puzzle = puzzle_of(name, model, for_a_book(_turn(Look, self._values, at)))
            puzzles.append(puzzle._replace(recipe=recipe, per_page=self._values.get("per_page")))
        return Chapter(self._name, puzzles)

    def _read(self) -> Iterator[_Maze]:
        format, wall, marks = _turn(reading.ReadAs, self._values)

        def parse(data: Any, name: str | None) -> _Maze:
            read = reading.read(data, format, Hints(wall, marks))
            if read.original:
                read.original.check_whole()
            if read.note:
                warn(f"{name}: {read.note}")
            return str(name), read.model, None

        for path in self._paths:
            yield from reading.each_maze(files.chunks_of(path), path, parse, None)

    def _made(self, edition: int) -> Iterator[_Maze]:
        """The seeds follow from the chapter's name, so that other chapters do not matter."""
        words = f"{self._values.get('seed', 0)} {edition} {self._name}".encode()
        seeds = Random(int.from_bytes(blake2b(words, digest_size=6).digest()))
        jobs = [(recipe, seeds.seed()) for recipe in self.recipes]
        with closing(in_shares(_models, iter(jobs), len(jobs), self._values.get("jobs"))) as shares:
            models = track("Making mazes", chain.from_iterable(shares), len(jobs))
            for number, ((recipe, seed), model) in enumerate(zip(jobs, models, strict=True), 1):
                yield f"{self._place}, puzzle #{number}", self._unseen(model, recipe, seed), recipe

    def _unseen(self, model: Model, recipe: Recipe, seed: int) -> Model:
        seeds = Random(seed)
        for _ in range(_TRIES):
            if (identity := identity_of(model)) not in self._seen:
                self._seen.add(identity)
                return model
            model = make(recipe, seeds.seed())
        raise OptionError("there are not so many different mazes: ask for fewer, or larger ones")


def _models(jobs: list[Job]) -> list[Model]:
    return [make(*job) for job in jobs]


def _refuse_twins(puzzles: Iterable[Puzzle]) -> None:
    """To replace one instead would let a new chapter change an old one."""
    firsts: dict[bytes, Puzzle] = {}
    for puzzle in puzzles:
        if (first := firsts.setdefault(identity_of(puzzle.model), puzzle)) is not puzzle:
            is_made = first.recipe or puzzle.recipe
            remedy = "give the newer chapter another seed" if is_made else "leave one out"
            raise OptionError(f"{puzzle.name} is the same maze as {first.name}: {remedy}")


@contextmanager
def _located(place: str) -> Iterator[None]:
    """Say where in the book file an error lies, and name options as its keys."""
    try:
        yield
    except (MazeError, OSError) as error:
        cause = re.sub(r"(?<!\S)--(?=[a-z])", "", describe(error))
        kind = type(error) if isinstance(error, MazeError) else OptionError
        raise kind(f"{place}: {cause}") from error


def _table(text: str) -> Values:
    """Allow for a file that was copied from a web page, with its fence and no-break spaces."""
    text = re.sub(r"(?m)^```\w*$", "", text).replace("\xa0", " ")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        hint = ': use straight quotes, as in "Easy"' * ("“" in text)
        raise FormatError(f"this is not TOML: {error}{hint}") from None


def _flags(given: Values) -> Values:
    """Take a design's fields as they are, and read any other as its key in the file would be."""
    keys = {name.replace("_", "-"): given[name] for name in given.keys() - Design._fields}
    fields = {name: given.get(name) for name in declared(Design)}
    fields |= given.get("look", Look())._asdict()
    return {name: each for name, each in fields.items() if each is not None} | _values(keys, "")


def _chapters_in(table: Values) -> list[Values]:
    """Take the chapters out of the file's table."""
    chapters = table.pop("chapter", [])
    is_list = isinstance(chapters, list) and all(isinstance(each, dict) for each in chapters)
    if not is_list or "chapters" in table:
        raise OptionError("start each chapter with the line [[chapter]]")
    if "name" in table:
        raise OptionError("name is for a [[chapter]]: did you mean title?")
    names = Counter(str(each["name"]) for each in chapters if "name" in each)
    if twins := [name for name, count in names.items() if count > 1]:
        raise OptionError(f"two chapters are named {twins[0]!r}")
    return list(chapters)


def _own_values(chapter: Values, folder: str) -> Values:
    own = _values(chapter, folder)
    if not own.get("name", "").strip():
        raise OptionError('a chapter needs a name, as in name = "Easy"')
    if key := next((key for key in chapter if _KEYS[key][0] in _OF_THE_WHOLE_BOOK), None):
        raise OptionError(f"{key} is for the whole book: put it above the chapters")
    return _made_or_read(own)


def _made_or_read(values: Values) -> Values:
    """Whichever of the two a chapter asks for, it is not given the other from above."""
    if (making := values.keys() & _OF_NEW_MAZES) and "mazes" in values:
        raise OptionError(f"{option(min(making))} is for new mazes, so not beside mazes")
    return values | {"mazes": []} if making else values


def _values(table: Values, folder: str) -> Values:
    values = {}
    for key, value in table.items():
        if key in ("output", "to", "file", "out-dir"):
            raise OptionError(f"{key} is no key: name the book with -o when you make it")
        if key not in _KEYS:
            nearest = _nearest(key, [*_KEYS, "chapter"])
            raise OptionError(f"{key} is no key of a book: did you mean {nearest}?")
        field = _KEYS[key][0]
        if isinstance(value, list) and not (value and field in _LISTS):
            raise OptionError(f"{key} cannot be {'a' if value else 'an empty'} list")
        read = [_value(key, each, folder) for each in _listed(value)]
        values[field] = read if field in _LISTS else read[0]
    return values


def _value(key: str, value: object, folder: str) -> Any:
    """Read a value as its flag would be read."""
    field, declaration = _KEYS[key]
    if isinstance(value, list | dict) or isinstance(value, bool) != (declaration.kind is bool):
        raise OptionError(f"{key} must be {_KINDS[declaration.kind]}")
    if isinstance(value, bool):
        return value != key.startswith("no-")
    text, choices = str(value), [*map(str, declaration.choices)]
    if choices and (text := text.lower()) not in choices:
        raise OptionError(f"{key} cannot be {value!r}: did you mean {_nearest(text, choices)}?")
    if "\0" in text:
        raise OptionError(f"{key} holds {text!r}, which is not text")
    beside = os.path.join(folder, os.path.expanduser(text))
    if declaration.metavar == "FILE" or field == "outer_cover":
        return text if emoji.is_emoji(text) and not os.path.exists(beside) else beside
    if declaration.metavar == "SHAPE" and os.path.isfile(beside):  # Else it is a name, or letters.
        return beside
    with _located(key):
        return declaration.read(text)


def _nearest(word: str, words: list[str]) -> str:
    if word.isdecimal() and all(map(str.isdecimal, words)):
        return min(words, key=lambda each: abs(int(each) - int(word[:9])))
    return get_close_matches(word.lower()[:100], words, n=1, cutoff=0)[0]


def _files(values: Values) -> Iterator[str]:
    def stop(error: MazeError | OSError) -> None:
        raise error

    for path in values.get("mazes", ()):
        os.stat(path)
        if not (found := files_in(path, [*MAZE_PATTERNS, *values.get("glob", ())], stop)):
            raise OptionError(f"there are no mazes in {path}: glob takes other names")
        yield from found


def _recipes(values: Values) -> Iterator[Recipe]:
    if (count := in_range(_turn(Many, values)).count or 1) > _MOST_PUZZLES:
        raise OptionError(f"{option('count')} may be at most {_MOST_PUZZLES:,} in a chapter")
    for at in range(count):
        wanted, share = _turn(Recipe, values, at)._replace(seed=None), at / max(count - 1, 1)
        yield Recipe._make(each.at(share) if isinstance(each, Ramp) else each for each in wanted)


def _turn(options: Any, values: Values, at: int = 0) -> Any:
    """Gather some options, taking from each list the value whose turn it is."""
    lists = {field: _listed(values[field]) for field in options._fields if field in values}
    return options(**{field: each[at % len(each)] for field, each in lists.items()})


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
