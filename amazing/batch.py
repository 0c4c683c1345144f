"""Many mazes from one seed: in order, on as many cores as pays, as a stream or a folder."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from itertools import chain, groupby, repeat
from operator import itemgetter
from typing import IO, Any, Generic, NamedTuple, TypeVar

from .draw.look import Look, Tiles, checked_look
from .draw.view import Highlights, View
from .errors import OptionError, option
from .formats import FORMATS, Format, usual_format, writing
from .generate.make import make, maker
from .generate.recipe import Recipe
from .model import Model
from .model.glyphs import identity_of
from .model.tilings import GRIDS
from .shape import DEFAULT_SIZE, read_mask
from .solve.breadth_first import path_of
from .support import files
from .support.options import Ramp, declare, declared, declaring, in_range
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
    """What a worker does. Without a format, it hands over the model."""

    unique: bool
    format: str | None = None
    look: Look = _PLAIN
    tiles: Tiles = _THIN
    solution: bool = False

    def share(self, jobs: list[Job]) -> list[Made]:
        made: list[Made] = []
        for recipe, alike in groupby(jobs, itemgetter(0)):
            made += self.of(recipe, [seed for _, seed in alike])
        return made

    def of(self, recipe: Recipe, seeds: list[int]) -> Iterator[Made]:
        """Take all the mazes through each stage in turn, which is far quicker than one by one."""
        models = [*map(maker(recipe).make, seeds)]
        paths = [*map(path_of, models)] if self.solution else []
        contents, prints = [], [map(_digest, map(identity_of, models))]
        if self.format:
            views = _varied(
                View(models[0], self.look, tiles=self.tiles),
                model=models,
                highlights=paths and _varied(Highlights(), path=paths),
            )
            contents = writing.as_bytes([*views], FORMATS[self.format])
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
        self._recipe, self._ramps = recipe, _ramps_in(recipe) if self._count > 1 else {}
        self._first, _ = self._ramped(0), self._ramped(1)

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
        maker, chosen = self._maker(format, target, look, tiles, solution)
        writing.check_streams(chosen)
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
        """Likewise write a file each, named by all that remakes it. `force` adds to other mazes."""
        from .catalogue import Catalogue
        from .support.folders import adding_to

        maker, chosen = self._maker(format, None, look, tiles, solution)
        extension, blocked = writing.extension_for(chosen, self._usual_format()), 0
        with adding_to(folder := os.fspath(folder)) as add:
            held = Catalogue(folder, extension, self._count, force)
            seen = {*map(_digest, held.contents())} if maker.unique else None
            with closing(self._shares(maker, seen, held.has)) as shares:
                for at, made in enumerate(chain.from_iterable(shares)):
                    add(held.name_for(at, self._recipe_at(at), made.seed), made.content)
                    blocked += made.is_blocked
        writing.add_companion(chosen, folder)
        return blocked

    def _maker(
        self, name: str | None, target: writing.Target, look: Look, tiles: Tiles, solution: bool
    ) -> tuple[_Maker, Format]:
        format = writing.choose_format(name, target, look, tiles=tiles, usual=self._usual_format())
        return _Maker(self._many.unique, format.name, checked_look(look), tiles, solution), format

    def _usual_format(self) -> Format:
        return usual_format(self._first.grid, self._first.spell)

    def _recipe_at(self, at: int) -> Recipe:
        return self._ramped(at / (self._count - 1)) if self._ramps else self._first

    def _ramped(self, share: float) -> Recipe:
        values: dict[str, Any] = {name: ramp.at(share) for name, ramp in self._ramps.items()}
        return self._recipe._replace(**values).checked()

    def _jobs(self, format: str | None, is_taken: Callable[..., bool] | None) -> Iterator[Job]:
        seeds, recipe = Random(self.seed), fit_for(self._first, format)
        for at in range(self._count):
            recipe = fit_for(self._recipe_at(at), format) if self._ramps else recipe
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
        if self._ramps:  # A ramp fails at its ends, and should do so at once.
            make(self._ramped(1), self.seed)
        jobs, seen, done = self._jobs(maker.format, is_taken), seen or set(), 0
        with closing(in_shares(maker.share, jobs, self._count, self._many.jobs)) as shares:
            for share in shares:
                if maker.unique:
                    share = [self._unseen(maker, *each, seen) for each in enumerate(share, done)]
                report("Making mazes", done := done + len(share), self._count, of_items=True)
                yield share

    def _unseen(self, maker: _Maker, at: int, made: Made, seen: set[bytes]) -> Made:
        """Put a new maze in the place of a repeat, from seeds that follow from its own."""
        if seen.isdisjoint(made.fingerprints):
            seen.add(made.fingerprints[0])
            return made
        recipe, seeds = fit_for(self._recipe_at(at), maker.format), Random(made.seed)
        cells = (recipe.rows or DEFAULT_SIZE) * (recipe.cols or DEFAULT_SIZE)
        tries = min(max(_CELLS_TO_TRY // cells, _TRIES[0]), _TRIES[1])
        for _ in range(tries + _TRIES_A_MAZE_FOUND * len(seen)):
            # Only a new maze is written, since a picture costs far more than its maze.
            if (identity := _digest(identity_of(make(recipe, seed := seeds.seed())))) not in seen:
                [made] = maker.of(recipe, [seed])
                is_new = seen.isdisjoint(made.fingerprints)
                seen.add(identity)
                if is_new:
                    return made
        found = f"found only {at:,} different mazes of the {self._count:,}"
        raise OptionError(f"{option('unique')} {found}: ask for fewer, or larger ones")


def fit_for(recipe: Recipe, format: str | None) -> Recipe:
    """What a person is to solve or play has a path, and a solid with no size fits a printer."""
    row = FORMATS[format or "maze"]
    if row.is_solid and not any(
        (recipe.rows, recipe.cols, recipe.box, recipe.figure, recipe.reveal)
    ):
        side = _SIDES_FOR_A_MARBLE[recipe.grid]
        recipe = recipe._replace(rows=side, cols=side if GRIDS[recipe.grid].has_columns else None)
    return recipe.to_be_solved() if row.holds_one_maze else recipe


def _ramps_in(recipe: Recipe) -> dict[str, Ramp]:
    """Find the ramps, which a program may also give as text such as `"2..5"`."""
    values = ((name, each, getattr(recipe, name)) for name, each in declared(Recipe).items())
    read = {
        name: each.read(value) if isinstance(value, str) else value
        for name, each, value in values
        if each.ramps and isinstance(value, str | Ramp)
    }
    return {name: v if isinstance(v, Ramp) else Ramp(v, v, 2) for name, v in read.items()}


def _digest(data: bytes) -> bytes:
    from hashlib import blake2b

    return blake2b(data, digest_size=16).digest()
