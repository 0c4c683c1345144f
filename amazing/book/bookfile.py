"""The puzzles of a book file: read or made, the same each time, and none twice."""

import os
from collections.abc import Iterator
from contextlib import closing
from hashlib import blake2b
from itertools import chain
from typing import Any

from ..batch import Job, in_shares
from ..errors import OptionError, warn
from ..formats import Hints, reading
from ..generate.make import make
from ..generate.recipe import Recipe
from ..model import Model
from ..model.glyphs import identity_of
from ..ratings import full_row
from ..solve.measures import Rating
from ..support import files
from ..support.progress import track
from ..support.rng import Random
from . import orders
from .orders import Order, located
from .volume import Chapter, Puzzle, puzzle_of

_TRIES = 1000

_Maze = tuple[str, Model, Recipe | None]  # With its name, for messages.


class BookFile:
    def __init__(self, path: files.Path, given: dict[str, Any]) -> None:
        self.design, self._orders = orders.read(os.fspath(path), given)
        named = (stamp for order in self._orders for stamp in order.inputs)
        self.inputs = dict.fromkeys(named, "read by the book file")
        self.inputs[files.stamp(path)] = "the book file"
        self._seen: dict[bytes, str] = {}

    def chapters(self, edition: int = 0) -> list[Chapter]:
        """Each later edition has new puzzles, and lacks those that were read."""
        wanted = [order for order in self._orders if order.recipes or not edition]
        # What is read comes first, since only what is made can give way to it.
        read = [list(self._read(order)) for order in wanted]
        return [
            Chapter(0, order.name, _puzzles(order, mazes or list(self._made(order, edition))))
            for order, mazes in zip(wanted, read, strict=True)
        ]

    def _read(self, order: Order) -> Iterator[_Maze]:
        with located(order.place):
            for name, model in (maze for path in order.paths for maze in _mazes_in(path, order)):
                if twin := self._seen.get(identity := identity_of(model)):
                    raise OptionError(f"{name} is the same maze as {twin}: leave one out")
                self._seen[identity] = name
                yield name, model, None

    def _made(self, order: Order, edition: int) -> Iterator[_Maze]:
        """The seeds follow from the chapter's name, so that other chapters do not matter."""
        words = f"{order.values.get('seed', 0)} {edition} {order.name}".encode()
        seeds = Random(int.from_bytes(blake2b(words, digest_size=6).digest()))
        jobs = [(recipe, seeds.seed()) for recipe in order.recipes]
        shares = in_shares(_models, iter(jobs), len(jobs), order.values.get("jobs"))
        with located(order.place), closing(shares):
            models = track("Making mazes", chain.from_iterable(shares), len(jobs))
            for number, ((recipe, seed), model) in enumerate(zip(jobs, models, strict=True), 1):
                name, model = f"{order.place}, puzzle #{number}", self._unseen(model, recipe, seed)
                self._seen[identity_of(model)] = name
                yield name, model, recipe

    def _unseen(self, model: Model, recipe: Recipe, seed: int) -> Model:
        seeds = Random(seed)
        for _ in range(_TRIES):
            if identity_of(model) not in self._seen:
                return model
            model = make(recipe, seeds.seed())
        raise OptionError("there are not so many different mazes: ask for fewer, or larger ones")


def _models(jobs: list[Job]) -> list[Model]:
    return [make(*job) for job in jobs]


def _puzzles(order: Order, mazes: list[_Maze]) -> list[Puzzle]:
    """Sort the mazes, and then give each its turn of pictures and captions."""
    sorting, per_page = order.sorting, order.values.get("per_page")
    rows = (full_row(name, Rating(model)) if sorting.sort else {} for name, model, _ in mazes)
    return [
        puzzle_of(name, model, order.look(at))._replace(recipe=recipe, per_page=per_page)
        for at, (_, (name, model, recipe)) in enumerate(
            sorting.apply(zip(rows, mazes, strict=True))
        )
    ]


def _mazes_in(path: str, order: Order) -> Iterator[tuple[str, Model]]:
    format, wall, marks = order.read_as

    def parse(data: Any, name: str | None) -> tuple[str, Model]:
        read = reading.read(data, format, Hints(wall, marks))
        if read.note:
            warn(f"{name}: {read.note}")
        return name or path, read.model

    return reading.each_maze(files.chunks_of(path), path, parse, None)
