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
        self._seen: dict[bytes, tuple[Order, str]] = {}

    def chapters(self, edition: int = 0) -> list[Chapter]:
        """Each later edition has new puzzles, and lacks those that were read."""
        wanted = [order for order in self._orders if order.recipes or not edition]
        return [
            Chapter(0, each.name, _puzzles(each, self._mazes(each, edition))) for each in wanted
        ]

    def _mazes(self, order: Order, edition: int) -> list[_Maze]:
        """Refuse a maze that is here already, since to replace it would change its chapter."""
        read = ((*maze, None) for path in order.paths for maze in _mazes_in(path, order))
        mazes = []
        with located(order.place):
            for name, model, recipe in self._made(order, edition) if order.recipes else read:
                if twin := self._seen.get(identity := identity_of(model)):
                    is_made = recipe or twin[0].recipes
                    remedy = "give the newer chapter another seed" if is_made else "leave one out"
                    raise OptionError(f"{name} is the same maze as {twin[1]}: {remedy}")
                name = f"{order.place}, {name}" if recipe else name
                self._seen[identity] = order, name
                mazes.append((name, model, recipe))
        return mazes

    def _made(self, order: Order, edition: int) -> Iterator[_Maze]:
        """The seeds follow from the chapter's name, so that other chapters do not matter."""
        words = f"{order.values.get('seed', 0)} {edition} {order.name}".encode()
        seeds = Random(int.from_bytes(blake2b(words, digest_size=6).digest()))
        jobs = [(recipe, seeds.seed()) for recipe in order.recipes]
        with closing(in_shares(_models, iter(jobs), len(jobs), order.values.get("jobs"))) as shares:
            models = track("Making mazes", chain.from_iterable(shares), len(jobs))
            for number, (job, model) in enumerate(zip(jobs, models, strict=True), 1):
                yield f"puzzle #{number}", self._unseen(model, job, order, edition), job[0]

    def _unseen(self, model: Model, job: Job, order: Order, edition: int) -> Model:
        recipe, seeds = job[0], Random(job[1])
        for _ in range(_TRIES):
            twin = self._seen.get(identity_of(model))
            if not twin or not (twin[0] is order or edition):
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
        if read.original:
            read.original.check_whole()
        if read.note:
            warn(f"{name}: {read.note}")
        return name or path, read.model

    return reading.each_maze(files.chunks_of(path), path, parse, None)
