"""A whole book from one TOML file, whose keys are the long options of maze-book and mazemaker."""

import os
import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from difflib import get_close_matches
from functools import cache
from hashlib import blake2b
from itertools import chain
from typing import Annotated, Any, NamedTuple

from ..batch import Job, Many, fit_for, in_shares
from ..draw.look import Look, check_files, checked_look
from ..errors import FormatError, MazeError, OptionError, describe, option, warn
from ..formats import reading, writing
from ..formats.text.hints import Hints
from ..generate.make import make
from ..generate.recipe import Recipe
from ..model import Model
from ..model.glyphs import identity_of
from ..support import emoji, files
from ..support.folders import files_in
from ..support.options import Option, Ramp, declared, in_range
from ..support.progress import track
from ..support.rng import Random
from ..support.text import decode
from .design import LOOK_FIELDS, Design, one_line
from .volume import Chapter, Puzzle, puzzle_of

_MOST_PUZZLES, _TRIES = 10_000, 1000


class Part(NamedTuple):
    """The keys that only a book file has."""

    name: Annotated[str, Option("A chapter's name.")] = ""
    mazes: Annotated[list[str] | None, Option("Files and folders of mazes.", "FILE")] = None


class _Key(NamedTuple):
    field: str
    option: Option
    is_negation: bool


class _Order(NamedTuple):
    """A chapter that has been checked, and is yet to be made. Its lists are taken in turn."""

    name: str
    place: str  # For messages.
    values: Mapping[str, Any]
    recipes: list[Recipe]
    paths: list[str]


def _keys() -> dict[str, _Key]:
    keys = {}
    for options in (Design, Look, Recipe, Many, Part):
        for field, each in declared(options).items():
            flags = (each.flag or field.replace("_", "-")).split("/")
            for key in (flag.removeprefix("--") for flag in flags):
                if options is not Look or field in LOOK_FIELDS:
                    keys[key] = _Key(field, each, key.startswith("no-"))
    return keys


_KEYS = _keys()
_OF_THE_WHOLE_BOOK = declared(Design).keys() - {"seed", "per_page"}
_LISTS = {*Recipe._fields, *LOOK_FIELDS, "mazes"} - {"seed"}
_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "words in quotes"}


def _key_named(key: str) -> _Key:
    if key in ("output", "to", "file", "out-dir"):
        raise OptionError(f"{key} is no key: name the book with -o when you make it")
    if key not in _KEYS:
        raise OptionError(f"{key} is no key: did you mean {_nearest(key, [*_KEYS, 'chapter'])}?")
    return _KEYS[key]


class BookFile:
    """Opening one checks all that can be checked before the first maze is made."""

    def __init__(self, path: files.Path, given: Mapping[str, Any]) -> None:
        """The fields of `Design` that are `given` override the file."""
        self.path = os.fspath(path)
        self.inputs = {files.stamp(path): "the book file"}
        self._seen: dict[bytes, str] = {}
        look = given.get("look", Look())._asdict()
        self._given = {name: value for name, value in (look | given).items() if value is not None}
        data = files.read(path)
        with _at(self.path):
            table = _table(decode(data))
            chapters = _chapters_in(table)
            common = self._values(table)
            asked = common | self._given | {"look": _look(common | self._given, 0)}
            self.design = Design(**_among(Design._fields, asked)).checked()
            if not (chapters or _among({*Recipe._fields, "count", "mazes"} - {"seed"}, common)):
                raise OptionError("the file asks for no mazes: add a [[chapter]]")
        self._orders = [self._order(common, *each) for each in enumerate(chapters, 1)]
        self._orders = self._orders or [self._checked("", self.path, common | self._given)]

    def _values(self, table: Mapping[str, Any]) -> dict[str, Any]:
        """Read each key as its flag would be read."""
        values = {}
        for key, value in table.items():
            field = _key_named(key).field
            if not isinstance(value, list):
                values[field] = self._value(key, value)
            elif value and field in _LISTS:
                values[field] = [self._value(key, each) for each in value]
            else:
                raise OptionError(f"{key} cannot be {'a' if value else 'an empty'} list")
        return values

    def _value(self, key: str, value: object) -> Any:
        field, declaration, is_negation = _KEYS[key]
        if isinstance(value, list | dict) or isinstance(value, bool) != (declaration.kind is bool):
            raise OptionError(f"{key} must be {_KINDS[declaration.kind]}")
        if isinstance(value, bool):
            return value != is_negation
        text, choices = str(value), [*map(str, declaration.choices)]
        if choices and (text := text.lower()) not in choices:
            raise OptionError(f"{key} cannot be {value!r}: did you mean {_nearest(text, choices)}?")
        if declaration.metavar == "FILE" or field == "outer_cover":
            return self._beside(text)
        try:
            return declaration.read(text)
        except OptionError as error:
            raise OptionError(f"{key}: {error.cause}") from None

    def _beside(self, name: str) -> str:
        path = os.path.join(os.path.dirname(self.path), os.path.expanduser(name))
        return name if emoji.is_emoji(name) and not os.path.exists(path) else path

    def _order(self, common: Mapping[str, Any], number: int, table: Mapping[str, Any]) -> _Order:
        with _at(f"{self.path}: chapter {number}"):
            name = one_line(str(table.get("name", "")), "its name")
        with _at(place := f"{self.path}: chapter {repr(name) if name else number}"):
            own = self._values(table)
            if not name:
                raise OptionError('a chapter needs a name, as in name = "Easy"')
            if key := next((key for key in table if _KEYS[key].field in _OF_THE_WHOLE_BOOK), None):
                raise OptionError(f"{key} is for the whole book: put it above the chapters")
            if "mazes" in own and (making := _among({*Recipe._fields, "count"}, own)):
                raise OptionError(f"{option(min(making))} is for new mazes, so not beside mazes")
        return self._checked(name, place, {**common, **own, **self._given})

    def _checked(self, name: str, place: str, values: Mapping[str, Any]) -> _Order:
        with _at(place):
            sources = values.get("mazes", [])
            sources = sources if isinstance(sources, list) else [sources]
            paths = [path for source in sources for path in _files_in(source)]
            recipes = [] if paths else _recipes(values)
            turns = max(
                (len(each) for each in values.values() if isinstance(each, list)), default=1
            )
            looks = [_look(values, at) for at in range(turns)]
            named = (*writing.inputs_of(*recipes, *looks), *map(files.stamp, paths))
            self.inputs |= dict.fromkeys(named, "read by the book file")
            for look in looks:
                check_files(look)
            checked = cache(lambda recipe: fit_for(recipe.checked(), "pdf"))
            return _Order(name, place, values, list(map(checked, recipes)), paths)

    def chapters(self, edition: int = 0) -> list[Chapter]:
        """Make the puzzles. Each later edition has new ones, and lacks those that were read."""
        # What was read comes first, since only what is made can give way to it.
        orders = [order for order in self._orders if order.recipes or not edition]
        read = [list(self._read(order)) if order.paths else [] for order in orders]
        return [
            Chapter(0, order.name, puzzles or list(self._made(order, edition)))
            for order, puzzles in zip(orders, read, strict=True)
        ]

    def _read(self, order: _Order) -> Iterator[Puzzle]:
        mazes = (maze for path in order.paths for maze in _mazes_in(path))
        for at, (name, model) in enumerate(mazes):
            if twin := self._seen.get(identity_of(model)):
                with _at(order.place):
                    raise OptionError(f"{name} is the same maze as {twin}: leave one out")
            yield self._puzzle(order, at, name, model)

    def _made(self, order: _Order, edition: int) -> Iterator[Puzzle]:
        """Each puzzle's seed follows from its chapter's name, so other chapters do not matter."""
        words = f"{order.values.get('seed', 0)} {edition} {order.name}".encode()
        seeds = Random(int.from_bytes(blake2b(words, digest_size=6).digest()))
        jobs = [(recipe, seeds.seed()) for recipe in order.recipes]
        shares = in_shares(_models, iter(jobs), len(jobs), order.values.get("jobs"))
        with _at(order.place), closing(shares):
            models = track("Making mazes", chain.from_iterable(shares), len(jobs))
            for at, ((recipe, seed), model) in enumerate(zip(jobs, models, strict=True)):
                name, model = f"{order.place}, puzzle {at + 1}", self._unseen(model, recipe, seed)
                yield self._puzzle(order, at, name, model)._replace(recipe=recipe)

    def _unseen(self, model: Model, recipe: Recipe, seed: int) -> Model:
        seeds = Random(seed)
        for _ in range(_TRIES):
            if identity_of(model) not in self._seen:
                return model
            model = make(recipe, seeds.seed())
        raise OptionError("there are not so many different mazes: ask for fewer, or larger ones")

    def _puzzle(self, order: _Order, at: int, name: str, model: Model) -> Puzzle:
        self._seen[identity_of(model)] = name
        puzzle = puzzle_of(name, model, _look(order.values, at))
        return puzzle._replace(per_page=order.values.get("per_page"))


def _models(jobs: list[Job]) -> list[Model]:
    return [make(*job) for job in jobs]


@contextmanager
def _at(place: str) -> Iterator[None]:
    """Say where in the book file an error lies, and name options as its keys."""
    try:
        yield
    except (MazeError, OSError) as error:
        cause = re.sub(r"(?<!\S)--(?=[a-z])", "", describe(error))
        kind = type(error) if isinstance(error, MazeError) else OptionError
        raise kind(f"{place}: {cause}") from error


def _table(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        hint = ': use straight quotes, as in "Easy"' * ("“" in text)
        raise FormatError(f"this is not TOML: {error}{hint}") from None


def _chapters_in(table: dict[str, Any]) -> list[dict[str, Any]]:
    """Take the chapters out of the file's table."""
    chapters = table.pop("chapter", [])
    is_list = isinstance(chapters, list) and all(isinstance(each, dict) for each in chapters)
    if not is_list or isinstance(table.get("chapters"), list):
        raise OptionError("start each chapter with the line [[chapter]]")
    if "name" in table:
        raise OptionError("name is for a [[chapter]]: did you mean title?")
    names = [str(each["name"]) for each in chapters if "name" in each]
    if twins := [name for name, count in Counter(names).items() if count > 1]:
        raise OptionError(f"two chapters are named {twins[0]!r}")
    return list(chapters)


def _nearest(word: str, words: list[str]) -> str:
    if word.isdecimal() and all(map(str.isdecimal, words)):
        return min(words, key=lambda each: abs(int(each) - int(word[:9])))
    return get_close_matches(word.lower()[:100], words, n=1, cutoff=0)[0]


def _among(fields: Iterable[str], values: Mapping[str, Any]) -> dict[str, Any]:
    return {field: values[field] for field in fields if field in values}


def _in_turn(values: Mapping[str, Any], at: int) -> dict[str, Any]:
    return {
        field: value[at % len(value)] if isinstance(value, list) else value
        for field, value in values.items()
    }


def _look(values: Mapping[str, Any], at: int) -> Look:
    return checked_look(Look(**_in_turn(_among(LOOK_FIELDS, values), at)))


def _recipes(values: Mapping[str, Any]) -> list[Recipe]:
    count = in_range(Many(**_among(Many._fields, values))).count or 1
    if count > _MOST_PUZZLES:
        raise OptionError(f"{option('count')} may be at most {_MOST_PUZZLES:,} in a chapter")

    def recipe(at: int) -> Recipe:
        wanted = _in_turn(_among(Recipe._fields, values), at)
        for field, value in wanted.items():
            wanted[field] = value.at(at / max(count - 1, 1)) if isinstance(value, Ramp) else value
        return Recipe(**wanted)._replace(seed=None)

    return list(map(recipe, range(count)))


def _files_in(path: str) -> list[str]:
    def stop(error: MazeError | OSError) -> None:
        raise error

    os.stat(path)
    if not (found := files_in(path, ("*.maze", "*.maze.json"), stop)):
        raise OptionError(f"there are no mazes in {path}")
    return found


def _mazes_in(path: str) -> Iterator[tuple[str, Model]]:
    def parse(data: Any, name: str | None) -> tuple[str, Model]:
        read = reading.read(data, None, Hints())
        if read.note:
            warn(f"{name}: {read.note}")
        return name or path, read.model

    return reading.each_maze(files.chunks_of(path), path, parse, None)
