"""What a book file orders. Its keys are the long options of maze-book and mazemaker."""

import os
import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any, NamedTuple

from ..batch import Many, fit_for
from ..draw.look import Look, check_files
from ..errors import FormatError, MazeError, OptionError, describe, option
from ..formats.reading import ReadAs
from ..formats.writing import inputs_of
from ..generate.recipe import Recipe
from ..ratings import Sorting
from ..support import emoji, files
from ..support.folders import MAZE_PATTERNS, files_in
from ..support.options import Option, Ramp, declared, in_range
from ..support.text import decode
from .design import LOOK_FIELDS, Design, for_a_book, one_line

Values = dict[str, Any]

_MOST_PUZZLES = 10_000


class Part(NamedTuple):
    """The keys that stand for a command's arguments."""

    name: Annotated[str, Option("A chapter's name.")] = ""
    mazes: Annotated[str | None, Option("Files and folders of mazes.", "FILE")] = None
    glob: Annotated[str | None, Option("Other names to take from those folders.")] = None


class Order(NamedTuple):
    """A chapter that has been checked, with the recipes to make or else the files to read."""

    name: str
    place: str  # For messages.
    values: Values
    recipes: list[Recipe]
    paths: list[str]
    inputs: list[files.Stamp | None]

    @property
    def sorting(self) -> Sorting:
        return Sorting(**_among(Sorting._fields, self.values))

    @property
    def read_as(self) -> ReadAs:
        return ReadAs(**_among(ReadAs._fields, self.values))

    def look(self, at: int) -> Look:
        return _look(self.values, at)


class _Key(NamedTuple):
    field: str
    option: Option
    is_negation: bool


_KEYS = {
    flag.removeprefix("--"): _Key(field, each, flag.startswith("--no-"))
    for options in (Design, Look, Recipe, Many, Sorting, ReadAs, Part)
    for field, each in declared(options).items()
    for flag in (each.flag or field.replace("_", "-")).split("/")
    if options is not Look or field in LOOK_FIELDS
}
_OF_THE_WHOLE_BOOK = declared(Design).keys() - {"seed", "per_page"}
_FLAGS = (*declared(Design), *Sorting._fields)
_OF_NEW_MAZES = {*Recipe._fields, "count"} - {"seed"}
_LISTS = {*Recipe._fields, *LOOK_FIELDS, "mazes", "glob"} - {"seed"}
_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "words in quotes"}


def read(path: str, given: Values) -> tuple[Design, list[Order]]:
    """Check all that can be checked before any work. The fields that are `given` override."""
    if unknown := given.keys() - {*Design._fields, *_FLAGS}:
        raise TypeError(f"a book takes no argument {min(unknown)!r}")
    where: Values = {name: given.get(name) for name in ("target", "format")}
    flags = given.get("look", Look())._asdict() | _among(_FLAGS, given)
    flags = {name: value for name, value in flags.items() if value is not None}
    data, folder = files.read(path), os.path.dirname(path)
    with located(path):
        table = _table(decode(data))
        chapters = _chapters_in(table)
        top = _values(table, folder) | flags
        design = Design(**_among(declared(Design), top), **where, look=_look(top, 0)).checked()
        if not chapters:
            return design, [_whole_book(path, top)]
    orders = []
    for number, chapter in enumerate(chapters, 1):
        name = str(chapter.get("name", ""))
        with located(place := f"{path}: chapter {repr(name[:60]) if name else number}"):
            orders.append(_order(place, top | _own_values(chapter, folder) | flags))
    return design, orders


@contextmanager
def located(place: str) -> Iterator[None]:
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
    if key := next((key for key in chapter if _KEYS[key].field in _OF_THE_WHOLE_BOOK), None):
        raise OptionError(f"{key} is for the whole book: put it above the chapters")
    _refuse_both(own)
    # Whichever of the two a chapter asks for, it is not given the other from above.
    return {"mazes": []} | own if own.keys() & _OF_NEW_MAZES else own


def _whole_book(path: str, values: Values) -> Order:
    if not values.keys() & {*_OF_NEW_MAZES, "mazes"}:
        raise OptionError("the file asks for no mazes: add a [[chapter]]")
    _refuse_both(values)
    return _order(path, values)


def _refuse_both(values: Values) -> None:
    if "mazes" in values and (making := values.keys() & _OF_NEW_MAZES):
        raise OptionError(f"{option(min(making))} is for new mazes, so not beside mazes")


def _values(table: Values, folder: str) -> Values:
    values = {}
    for key, value in table.items():
        if key in ("output", "to", "file", "out-dir"):
            raise OptionError(f"{key} is no key: name the book with -o when you make it")
        if key not in _KEYS:
            nearest = _nearest(key, [*_KEYS, "chapter"])
            raise OptionError(f"{key} is no key of a book: did you mean {nearest}?")
        if not isinstance(value, list):
            values[_KEYS[key].field] = _value(key, value, folder)
        elif value and _KEYS[key].field in _LISTS:
            values[_KEYS[key].field] = [_value(key, each, folder) for each in value]
        else:
            raise OptionError(f"{key} cannot be {'a' if value else 'an empty'} list")
    return values


def _value(key: str, value: object, folder: str) -> Any:
    """Read a value as its flag would be read."""
    field, declaration, is_negation = _KEYS[key]
    if isinstance(value, list | dict) or isinstance(value, bool) != (declaration.kind is bool):
        raise OptionError(f"{key} must be {_KINDS[declaration.kind]}")
    if isinstance(value, bool):
        return value != is_negation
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
    with located(key):
        return declaration.read(text)


def _nearest(word: str, words: list[str]) -> str:
    if word.isdecimal() and all(map(str.isdecimal, words)):
        return min(words, key=lambda each: abs(int(each) - int(word[:9])))
    return get_close_matches(word.lower()[:100], words, n=1, cutoff=0)[0]


def _order(place: str, values: Values) -> Order:
    name = one_line(values.get("name", ""), "its name")
    patterns = [*MAZE_PATTERNS, *_listed(values.get("glob", []))]
    paths = [path for each in _listed(values.get("mazes", [])) for path in _files(each, patterns)]
    recipes = [] if paths else _recipes(values)
    looks = [_look(values, at) for at in range(max(map(len, map(_listed, values.values()))))]
    for look in looks:
        check_files(look)
    inputs = [*inputs_of(*recipes, *looks), *map(files.stamp, paths)]
    checked = cache(lambda recipe: fit_for(recipe.checked(), "pdf"))
    return Order(name, place, values, list(map(checked, recipes)), paths, inputs)


def _files(path: str, patterns: list[str]) -> list[str]:
    def stop(error: MazeError | OSError) -> None:
        raise error

    os.stat(path)
    if not (found := files_in(path, patterns, stop)):
        raise OptionError(f"there are no mazes in {path}: glob takes other names")
    return found


def _recipes(values: Values) -> list[Recipe]:
    count = in_range(Many(**_among(Many._fields, values))).count or 1
    if count > _MOST_PUZZLES:
        raise OptionError(f"{option('count')} may be at most {_MOST_PUZZLES:,} in a chapter")

    def recipe(at: int) -> Recipe:
        wanted = _in_turn(Recipe._fields, values, at)
        for field, value in wanted.items():
            wanted[field] = value.at(at / max(count - 1, 1)) if isinstance(value, Ramp) else value
        return Recipe(**wanted)._replace(seed=None)

    return list(map(recipe, range(count)))


def _look(values: Values, at: int) -> Look:
    return for_a_book(Look(**_in_turn(LOOK_FIELDS, values, at)))


def _in_turn(fields: Iterable[str], values: Values, at: int) -> Values:
    lists = {field: _listed(value) for field, value in _among(fields, values).items()}
    return {field: each[at % len(each)] for field, each in lists.items()}


def _among(fields: Iterable[str], values: Mapping[str, Any]) -> Values:
    return {field: values[field] for field in fields if field in values}


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
