"""Making the mazes of a batch, in order, on as many cores as pays."""

import os
import time
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from ..draw.highlights import Highlights
from ..draw.look import Look, checked_look
from ..draw.tiles import Tiles
from ..draw.view import View
from ..errors import OptionError, option
from ..formats import FORMATS
from ..formats.writing import as_bytes
from ..generate.make import make
from ..generate.recipe import Recipe
from ..model.glyphs import identity_of
from ..shape import DEFAULT_SIZE
from ..solve import breadth_first
from ..solve.cells import indices_of
from ..support.rng import Random
from .ramp import has_ramps, recipe_at, recipes

_SECONDS_WORTH_A_POOL = 0.25
_SECONDS_A_SHARE, _LARGEST_SHARE = 0.02, 500
# A repeat is tried again so often that, were all mazes as likely, none that is left is missed.
_TRIES_A_MAZE_FOUND = 20
_CELLS_TO_TRY, _TRIES = 5_000_000, (30, 20_000)

Job = tuple[Recipe, int]
_NONE = Highlights()


class Made(NamedTuple):
    seed: int
    content: bytes
    is_blocked: bool
    fingerprint: bytes


class Batch(NamedTuple):
    """With `solves`, each maze is searched for a path, which `shows_solution` also writes."""

    options: Mapping[str, Any]
    size: int
    seed: int
    format: str
    look: Look
    solves: bool = False
    shows_solution: bool = False
    unique: bool = False
    processes: int | None = None
    tiles: Tiles = Tiles()

    def mazes(
        self, is_taken: Callable[[Recipe, int], bool] | None = None
    ) -> Generator[tuple[Recipe, Made], None, None]:
        """Yield each maze with its recipe. Closing the generator stops the work."""
        planned, seen = recipes(self.options, self.size), set[bytes]()
        if has_ramps(self.options):  # A ramp fails at its ends, and should do so at once.
            self.make_one((recipe_at(self.options, 1), self.seed))
        with closing(self._run(_jobs(planned, Random(self.seed), is_taken))) as mazes:
            for recipe, made in zip(recipes(self.options, self.size), mazes, strict=True):
                yield recipe, self._unseen(recipe, made, seen) if self.unique else made

    def make_one(self, job: Job) -> Made:
        model, highlights, is_blocked, fingerprint = make(*job), _NONE, False, b""
        if self.solves:
            solution = breadth_first.solve(model)
            is_blocked = solution.exit is None
            if self.shows_solution:
                highlights = Highlights(indices_of(solution.path, model.tiling))
        if self.unique:
            from hashlib import blake2b

            fingerprint = blake2b(identity_of(model), digest_size=16).digest()
        content = as_bytes(
            View(model, checked_look(self.look), highlights, tiles=self.tiles), FORMATS[self.format]
        )
        return Made(job[1], content, is_blocked, fingerprint)

    def _run(self, jobs: Iterator[Job]) -> Generator[Made, None, None]:
        """Make the first two here, and let the time that the second took plan the rest."""
        yield from map(self.make_one, islice(jobs, 1))
        started = time.perf_counter()
        second = _make_all(self, list(islice(jobs, 1)))
        seconds, left, cores = time.perf_counter() - started, self.size - 2, os.cpu_count() or 1
        yield from second
        pays = seconds * left > _SECONDS_WORTH_A_POOL
        processes = min(self.processes or (cores if pays else 1), left, 4 * cores)
        if processes <= 1:
            yield from map(self.make_one, jobs)
            return
        from ..support.workers import in_order

        size = 1 + min(int(_SECONDS_A_SHARE / (seconds + 1e-6)), _LARGEST_SHARE, left // processes)
        shares = iter(lambda: list(islice(jobs, size)), [])
        with closing(in_order(partial(_make_all, self), shares, processes)) as results:
            for share in results:
                yield from share

    def _unseen(self, recipe: Recipe, made: Made, seen: set[bytes]) -> Made:
        """Put a new maze in the place of a repeat, from seeds that follow from its own."""
        cells = (recipe.rows or DEFAULT_SIZE) * (recipe.cols or DEFAULT_SIZE)
        tries = _TRIES_A_MAZE_FOUND * len(seen)
        tries += min(max(_CELLS_TO_TRY // cells, _TRIES[0]), _TRIES[1])
        seeds = Random(made.seed)
        while made.fingerprint in seen:
            if not (tries := tries - 1):
                found = f"found only {len(seen):,} different mazes of the {self.size:,}"
                raise OptionError(f"{option('unique')} {found}: ask for fewer, or larger ones")
            made = self.make_one((recipe, seeds.seed()))
        seen.add(made.fingerprint)
        return made


def _jobs(
    planned: Iterator[Recipe], seeds: Random, is_taken: Callable[[Recipe, int], bool] | None
) -> Iterator[Job]:
    for recipe in planned:
        seed = seeds.seed()
        while is_taken and is_taken(recipe, seed):
            seed = seeds.seed()
        yield recipe, seed


def _make_all(batch: Batch, jobs: list[Job]) -> list[Made]:
    return list(map(batch.make_one, jobs))
