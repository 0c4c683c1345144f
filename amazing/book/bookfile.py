"""A book from one file, whose keys are the long options of maze-book and mazemaker."""

import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import cache
from hashlib import blake2b
from typing import Any

from ..batch import Many
from ..catalogue import files_in
from ..draw.look import Look, check_files
from ..errors import FormatError, MazeError, OptionError, describe, option, stop, warn
from ..formats import Hints, reading
from ..formats.writing import inputs_of
from ..generate.make import make
from ..generate.recipe import Recipe
from ..model import Model
from ..model.glyphs import identity_of
from ..ratings import Sorting, rate
from ..shape import emoji
from ..support import files
from ..support.options import Option, declared, in_range, ramped
from ..support.progress import track
from ..support.rng import Random
from ..support.text import decode
from .design import LOOK_FIELDS, Design, for_a_book, one_line
from .volume import Chapter, puzzle_of

Values = dict[str, list[Any]]  # For each field, what is taken in turn.
_Maze = tuple[str, Model]  # With its name, for messages.

_MOST_PUZZLES, _TRIES = 10_000, 1000
# The keys that stand for a command's arguments, and then those of the declared options.
_KEYS = {key: (key, Option("")) for key in ("name", "glob")}
_KEYS["mazes"] = "mazes", Option("", metavar="FILE")
_KEYS |= {
    flag.removeprefix("--"): (field, each)
    for options in (Design, Look, Recipe, Many, Sorting, Hints)
    for field, each in declared(options).items()
    for flag in each.flags[-1].split("/")
    if options is not Look or field in LOOK_FIELDS
}
_OF_THE_WHOLE_BOOK = declared(Design).keys() - {"seed", "per_page"}
_OF_NEW_MAZES = {*Recipe._fields, "count"} - {"seed"}
_LISTS = {*Recipe._fields, *LOOK_FIELDS, "mazes", "glob"} - {"seed"}
_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "words in quotes"}


class BookFile:
    def __init__(self, path: files.Path, given: dict[str, Any]) -> None:
        """Check all that can be checked before any work. What is `given` overrides the file."""
        path, data, folder = os.fspath(path), files.read(path), os.path.dirname(path)
        with _located(path):
            table, chapters = _tables(decode(data))
            flags, top = _flags(given), _values(table, folder)
            if not (chapters or top.keys() & {*_OF_NEW_MAZES, "mazes"}):
                raise OptionError("the file asks for no mazes: add a [[chapter]]")
            own = {"target": [given.get("target")], "format": [given.get("format")]}
            look = _turn(Look, top | flags)
            self.design = _turn(Design, top | flags | own)._replace(look=look).checked()
            self._orders = [] if chapters else [_Order(path, top | flags)]
        for number, chapter in enumerate(chapters, 1):
            name = " ".join(str(chapter.get("name", "")).split())
            with _located(place := f"{path}: chapter {repr(name[:300]) if name else number}"):
                own = _values(chapter, folder)
                if not name or any(each.place == place for each in self._orders):
                    raise OptionError('a chapter needs a name of its own, as in name = "Easy"')
                if fields := own.keys() & _OF_THE_WHOLE_BOOK:
                    raise OptionError(f"{option(min(fields))} is for the whole book: move it up")
                self._orders.append(_Order(place, top | own | flags))
        read = {stamp: "read by the book file" for each in self._orders for stamp in each.inputs}
        self.inputs = read | {files.stamp(path): "the book file"}

    def editions(self) -> Iterator[list[Chapter]]:
        """Yield the chapters, and then again and again those that can have new puzzles."""
        orders, seen = self._orders, dict[bytes, str]()  # With the name of each maze so far.
        while orders:
            # Files come first, since only a new maze can give way to another.
            in_turn = sorted(orders, key=lambda order: bool(order.recipes))
            chapters = {order: order.chapter(seen) for order in in_turn}
            yield [chapters[order] for order in orders]
            orders = [order for order in orders if order.recipes]


class _Order:
    """What a chapter asks for: files to read, or else recipes to make. `place` is for messages."""

    def __init__(self, place: str, values: Values) -> None:
        self.place, self._values, self._design = place, values, _turn(Design, values)
        self._name = one_line(values.get("name", [""])[0], "its name")
        self._paths = list(_files(values))
        recipes = [] if self._paths else list(_recipes(values))
        looks = [self._look(at) for at in range(max(map(len, values.values())))]
        self.inputs = [*inputs_of(*recipes, *looks), *map(files.stamp, self._paths)]
        self.recipes = list(map(cache(lambda recipe: recipe.checked().to_be_solved()), recipes))
        # The seeds follow from the chapter's name, so that other chapters do not matter.
        words = f"{self._design.seed or 0} {self._name}".encode()
        self._seeds = Random(int.from_bytes(blake2b(words, digest_size=6).digest()))

    def _look(self, at: int) -> Look:
        check_files(look := for_a_book(_turn(Look, self._values, at)))
        return look

    def chapter(self, seen: dict[bytes, str]) -> Chapter:
        """Sort the mazes, and then give each its turn of pictures and captions."""
        with _located(self.place):
            mazes = [*self._read(seen), *self._made(seen)]
        sorting, per_page = _turn(Sorting, self._values), self._design.per_page
        rows = ({"file": name} | rate(model, bool(sorting.sort)) for name, model in mazes)
        ordered = enumerate(maze for _, maze in sorting.apply(zip(rows, mazes, strict=True)))
        puzzles = (puzzle_of(name, model, self._look(at)) for at, (name, model) in ordered)
        return Chapter(self._name, [each._replace(per_page=per_page) for each in puzzles])

    def _read(self, seen: dict[bytes, str]) -> Iterator[_Maze]:
        hints = _turn(Hints, self._values)._replace(start=None, exit=None)  # They are for new ones.
        for path in self._paths:
            for read in reading.each_maze(files.chunks_of(path), path, hints):
                with files.naming(name := str(read.name)):
                    if read.original:
                        read.original.check_whole()
                    if first := seen.get(identity := identity_of(read.model)):
                        raise OptionError(f"this is the same maze as {first}: leave one out")
                if read.note:
                    warn(f"{name}: {read.note}")
                yield seen.setdefault(identity, name), read.model

    def _made(self, seen: dict[bytes, str]) -> Iterator[_Maze]:
        for number, recipe in enumerate(track("Making mazes", self.recipes, len(self.recipes)), 1):
            first = self._seeds.seed()  # One for each puzzle, so that a repeat changes no other.
            for seed in range(first, first + _TRIES):
                if (identity := identity_of(model := make(recipe, seed))) not in seen:
                    break
            else:
                raise OptionError("there are not so many different mazes: ask for fewer, or larger")
            yield seen.setdefault(identity, f"{self.place}, puzzle #{number}"), model


@contextmanager
def _located(place: str) -> Iterator[None]:
    """Say where in the book file an error lies, and name options as its keys."""
    try:
        yield
    except (MazeError, OSError) as error:
        cause = re.sub(r"(?<!\S)--(?=[a-z])", "", describe(error))
        kind = type(error) if isinstance(error, MazeError) else OptionError
        raise kind(f"{place}: {cause}") from error


def _tables(text: str) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """Return the keys at the top of the file, and each chapter's."""
    try:  # It may have been copied from a web page, with its fence and no-break spaces.
        top = tomllib.loads(re.sub(r"(?m)^```\w*$", "", text).replace("\xa0", " "))
    except (ValueError, RecursionError) as error:
        hint = ': use straight quotes, as in "Easy"' * ("“" in text)
        raise FormatError(f"this is not TOML: {error}{hint}") from None
    chapters = top.pop("chapter", [])
    is_list = isinstance(chapters, list) and all(isinstance(each, dict) for each in chapters)
    if not is_list or "chapters" in top:
        raise OptionError("start each chapter with the line [[chapter]]")
    if keys := top.keys() & ({"name", "mazes"} if chapters else {"name"}):
        raise OptionError(f"{max(keys)} is for a [[chapter]]")
    return top, chapters


def _flags(given: dict[str, Any]) -> Values:
    """Take a design's fields as they are, and read any other as its key in the file would be."""
    look = given.get("look", Look())
    fields = {name: given.get(name) for name in declared(Design)} | look._asdict()
    keys = {name.replace("_", "-"): given[name] for name in given.keys() - Design._fields}
    return {name: [each] for name, each in fields.items() if each is not None} | _values(keys, "")


def _values(table: dict[str, Any], folder: str) -> Values:
    values = {}
    for key, value in table.items():
        if key in ("output", "to", "file", "out-dir"):
            raise OptionError(f"{key} is no key: name the book with -o when you make it")
        if key not in _KEYS:
            nearest = _nearest(key, [*_KEYS, "chapter"])
            raise OptionError(f"{key} is no key of a book: did you mean {nearest}?")
        if (is_list := isinstance(value, list)) and not (value and _KEYS[key][0] in _LISTS):
            raise OptionError(f"{key} cannot be {'a' if value else 'an empty'} list")
        listed = value if is_list else [value]
        values[_KEYS[key][0]] = [_value(key, each, folder) for each in listed]
    if "mazes" in values and (making := values.keys() & _OF_NEW_MAZES):
        raise OptionError(f"{option(min(making))} is for new mazes, so not beside mazes")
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
    for path in values.get("mazes", ()):
        os.stat(path)
        if not (found := files_in(path, values.get("glob", ()), stop)):
            raise OptionError(f"there are no mazes in {path}: glob takes other names")
        yield from found


def _recipes(values: Values) -> Iterator[Recipe]:
    if (count := in_range(_turn(Many, values)).count or 1) > _MOST_PUZZLES:
        raise OptionError(f"{option('count')} may be at most {_MOST_PUZZLES:,} in a chapter")
    for at in range(count):
        yield ramped(_turn(Recipe, values, at)._replace(seed=None), at, count)


def _turn(options: Any, values: Values, at: int = 0) -> Any:
    """Gather some options, taking from each list the value whose turn it is."""
    lists = ((field, values[field]) for field in options._fields if field in values)
    return options(**{field: each[at % len(each)] for field, each in lists})
