"""Many mazes from one seed: in order, on as many cores as pays, as a stream or a folder."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from itertools import chain, groupby, repeat
from operator import itemgetter
from typing import IO, Any, Generic, NamedTuple, TypeVar

from .draw.look import Look, Tiles
from .draw.view import Highlights, View
from .errors import OptionError, option
from .formats import Format, writing
from .formats.writing import Output
from .generate.make import Maker, make, maker
from .generate.recipe import Recipe
from .model import Model
from .model.glyphs import identity_of
from .model.tilings import GRIDS
from .shape import DEFAULT_SIZE, read_mask
from .solve.breadth_first import path_of
from .support import files
from .support.options import Ramp, declare, declared, declaring, in_range, ramped
from .support.progress import report
from .support.rng import Random, seed_or_fresh
from .support.workers import in_shares

Item = TypeVar("Item")
Fields = TypeVar("Fields", bound=NamedTuple)
Job = tuple[Recipe, int]

_SIDES_FOR_A_MARBLE = {"square": 10, "hex": 5, "triangle": 7, "polar": 4}  # Within 220mm.
# A repeat is tried again so often that, were all mazes as likely, none that is left is missed.
_TRIES_A_MAZE_FOUND = 20
_CELLS_TO_TRY, _TRIES = 5_000_000, (30, 20_000)
_PLAIN, _THIN = Look(), Tiles()


@declaring
class Many(NamedTuple):
    """The options of a batch, beside those of its mazes."""

    count: int | None = declare(
        "Make a batch, as a stream. Sizes, difficulty and level may then be ramps, as 2..5.",
        "-n N",
        heading="Batches",
        least=1,
        most=1_000_000,
    )  # type: ignore[assignment]  # It hides a tuple's method.
    unique: bool = declare("Make another maze in the place of each repeat.")
    jobs: int | None = declare(
        "Processes for the batch. [default: all cores, when that pays]", "-j N", least=1
    )


class Made(NamedTuple):
    """A maze's model, or else its file's bytes."""

    seed: int
    content: Any
    is_blocked: bool
    fingerprints: tuple[bytes, ...]


class _Maker(NamedTuple):
    """What a worker does. Without an output, it hands over the model."""

    unique: bool
    output: Output | None = None
    solution: bool = False

    def share(self, jobs: list[Job]) -> list[Made]:
        made: list[Made] = []
        for recipe, alike in groupby(jobs, itemgetter(0)):
            made += self.of(recipe, [seed for _, seed in alike])
        return made

    def maker_of(self, recipe: Recipe) -> Maker:
        return maker(fit_for(recipe, self.output.format) if self.output else recipe)

    def of(self, recipe: Recipe, seeds: list[int]) -> Iterator[Made]:
        """Take all the mazes through each stage in turn, which is far quicker than one by one."""
        models = [*map(self.maker_of(recipe).make, seeds)]
        paths = [*map(path_of, models)] if self.solution else []
        contents, prints = [], [map(_digest, map(identity_of, models))]
        if output := self.output:
            views = _varied(
                View(models[0], output.look, tiles=output.tiles),
                model=models,
                highlights=paths and _varied(Highlights(), path=paths),
            )
            contents = writing.as_bytes([*views], output.format_for(recipe.grid, recipe.spell))
            prints.append(map(_digest, contents))
        return _varied(
            Made(0, None, False, ()),
            seed=seeds,
            content=contents or models,
            is_blocked=[not path for path in paths],
            fingerprints=self.unique and zip(*prints, strict=True),
        )


def _varied(usual: Fields, **columns: Any) -> Iterator[Fields]:
    """Copy a named tuple with each of these values in turn, if any, quicker than its class does."""
    fields = (columns.get(name) or repeat(value) for name, value in usual._asdict().items())
    return map(tuple.__new__, repeat(type(usual)), zip(*fields, strict=False))


class Batch(Generic[Item]):
    """Mazes that are yet to be made. Loop over them, or save them: they are the same each time."""

    def __init__(self, recipe: Recipe, many: Many, wrap: Callable[[Model], Item]) -> None:
        """The recipe is unchecked, and may hold ramps. `wrap` gives each model to the caller."""
        self._many, self._wrap = in_range(many), wrap
        self._count, self.seed = self._many.count or 1, seed_or_fresh(recipe.seed)
        self._inputs = writing.inputs_of(recipe)
        if recipe.mask is not None:  # Once, and not for each step of a ramp.
            recipe = recipe._replace(mask=read_mask(recipe.mask, recipe.fill), fill=False)
        self._recipe = recipe._replace(**_ramps_read(recipe))
        self._is_ramp = any(isinstance(each, Ramp) for each in self._recipe)
        if self._count == 1 or not self._is_ramp:  # Which refuses a ramp with no batch.
            self._recipe = self._recipe.checked()
        self._first, self._last = self._recipe_at(0), self._recipe_at(self._count - 1)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Item]:
        with closing(self._shares(_Maker(self._many.unique))) as shares:
            yield from (self._wrap(made.content) for share in shares for made in share)

    def save(
        self,
        target: files.Path | IO[bytes],
        format: str | None = None,
        *,
        look: Look = _PLAIN,
        tiles: Tiles = _THIN,
        solution: bool = False,
    ) -> int:
        """Write a stream, whole or not at all. Return how many lack the `solution` asked for."""
        maker = _Maker(self._many.unique, output := Output(format, target, look, tiles), solution)
        output.check_streams()
        chosen = output.format_for(self._first.grid, self._first.spell)
        writing.spare_inputs(target, self._inputs, chosen)
        separator, blocked = chosen.separator.encode(), 0
        with files.writing(target) as stream, closing(self._shares(maker)) as shares:
            for at, share in enumerate(shares):
                _, contents, are_blocked, _ = zip(*share, strict=True)
                stream.write(separator * bool(at) + separator.join(contents))
                stream.flush()
                blocked += sum(are_blocked)
        return blocked

    def save_in(
        self,
        folder: files.Path,
        format: str | None = None,
        *,
        look: Look = _PLAIN,
        tiles: Tiles = _THIN,
        solution: bool = False,
        force: bool = False,
    ) -> int:
        """Write a file each, named by all that remakes it. Return how many lack the `solution`.

        `force` adds them to a folder that already holds mazes.
        """
        from .catalogue import Catalogue
        from .support.folders import adding_to

        maker = _Maker(self._many.unique, output := Output(format, None, look, tiles), solution)
        extension, blocked = output.extension_for(self._first.grid, self._first.spell), 0
        with adding_to(folder := os.fspath(folder)) as add:
            held = Catalogue(folder, extension, self._count, force)
            seen = {*map(_digest, held.contents())} if maker.unique else None
            with closing(self._shares(maker, seen, held.has)) as shares:
                for at, made in enumerate(chain.from_iterable(shares)):
                    add(held.name_for(at, self._recipe_at(at), made.seed), made.content)
                    blocked += made.is_blocked
        writing.add_companion(output.format, folder)
        return blocked

    def _recipe_at(self, at: int) -> Recipe:
        return ramped(self._recipe, at, self._count).checked() if self._is_ramp else self._recipe

    def _jobs(self, is_taken: Callable[[Recipe, int], bool] | None) -> Iterator[Job]:
        seeds = Random(self.seed)
        for recipe in map(self._recipe_at, range(self._count)):
            seed = seeds.seed()
            while is_taken and is_taken(recipe, seed):
                seed = seeds.seed()
            yield recipe, seed

    def _shares(
        self,
        maker: _Maker,
        seen: set[bytes] | None = None,
        is_taken: Callable[[Recipe, int], bool] | None = None,
    ) -> Generator[list[Made], None, None]:
        """Yield the mazes, a few at a time. Closing the generator stops the work."""
        if self._is_ramp:  # A ramp fails at its ends, and should do so at once.
            make(self._last, self.seed)
        jobs, is_adding, seen, done = self._jobs(is_taken), bool(seen), seen or set(), 0
        with closing(in_shares(maker.share, jobs, self._count, self._many.jobs)) as shares:
            for share in shares:
                if maker.unique:
                    share = [
                        self._unseen(maker, *each, seen, is_adding)
                        for each in enumerate(share, done)
                    ]
                report("Making mazes", done := done + len(share), self._count, of_items=True)
                yield share

    def _unseen(
        self, maker: _Maker, at: int, made: Made, seen: set[bytes], is_adding: bool
    ) -> Made:
        """Put a new maze in the place of a repeat, from seeds that follow from its own."""
        if seen.isdisjoint(made.fingerprints):
            seen.add(made.fingerprints[0])
            return made
        recipe, seeds = self._recipe_at(at), Random(made.seed)
        make_one = maker.maker_of(recipe).make
        cells = (recipe.rows or DEFAULT_SIZE) * (recipe.cols or DEFAULT_SIZE)
        tries = min(max(_CELLS_TO_TRY // cells, _TRIES[0]), _TRIES[1])
        for _ in range(tries + _TRIES_A_MAZE_FOUND * len(seen)):
            # Only a new maze is written, since a picture costs far more than its maze.
            if (identity := _digest(identity_of(make_one(seed := seeds.seed())))) not in seen:
                [made] = maker.of(recipe, [seed])
                is_new = seen.isdisjoint(made.fingerprints)
                seen.add(identity)
                if is_new:
                    return made
        beside = ", beside those in the folder" * is_adding
        found = f"found only {at:,} different mazes of the {self._count:,}{beside}"
        raise OptionError(f"{option('unique')} {found}: ask for fewer, or larger ones")


def fit_for(recipe: Recipe, format: Format) -> Recipe:
    """What a person is to solve or play has a path, and a solid with no size fits a printer."""
    if format.is_solid and not recipe.is_sized:
        side = _SIDES_FOR_A_MARBLE[recipe.grid]
        recipe = recipe._replace(rows=side, cols=side if GRIDS[recipe.grid].has_columns else None)
    return recipe.to_be_solved() if format.holds_one_maze else recipe


def _ramps_read(recipe: Recipe) -> dict[str, Any]:
    """A program may give a ramp as text, such as `"2..5"`."""
    texts = ((name, getattr(recipe, name), each) for name, each in declared(Recipe).items())
    return {name: each.read(text) for name, text, each in texts if each.ramps and type(text) is str}


def _digest(data: bytes) -> bytes:
    from hashlib import blake2b

    return blake2b(data, digest_size=16).digest()
