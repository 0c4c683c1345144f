"""What a maze is to be made from, and whether that makes sense."""

from collections.abc import Sequence
from math import inf
from operator import index
from typing import Any, NamedTuple

from ..errors import OptionError, one_of, option
from ..model.tiling import square_only
from ..model.tilings import GRIDS
from ..solve.ends import Place, parse_place
from ..support.numbers import plain_number
from . import GENERATORS, Generator

SHAPES = ("heart", "circle", "star", "diamond", "ring", "hexagon", "triangle")
DEFAULT_SIZE = 25
DEFAULT_SCALE = 7
EASIEST, HARDEST = 1, 5
LEVEL_ALGORITHM, CARVER = "prim", "backtracker"
_LEAST = {
    "rows": 1,
    "cols": 1,
    "scale": 0,
    "difficulty": 1,
    "level": EASIEST,
    "braid": 0,
    "rooms": 0,
    "weave": 0,
}
_PARTICULAR = {name for row in GENERATORS.values() for name in row.takes}
_ROUTED = ("difficulty", "level")
_NOT_RECTANGULAR = {
    **dict.fromkeys(("mask", "shape", "text"), "needs a whole rectangle"),
    **dict.fromkeys(_ROUTED, "cannot be built around a route"),
}


class Recipe(NamedTuple):
    """The arguments of `Maze.generate`, the seed aside."""

    rows: int | None = None
    cols: int | None = None
    algorithm: str | None = None
    scale: float | None = None
    ensure_traversable: bool = False
    difficulty: float | None = None
    braid: float = 0
    start: Place | None = None
    exit: Place | None = None
    mask: Sequence[str] | None = None
    shape: str | None = None
    text: str | None = None
    level: float | None = None
    rooms: int = 0
    grid: str = "square"
    weave: float | None = None

    @property
    def generator(self) -> Generator:
        """The algorithm's row. With none named, a maze is rolled if it can be."""
        if self.level is not None and self.weave is None:
            usual = LEVEL_ALGORITHM
        elif self.rooms or self.weave is not None or self.grid != "square":
            usual = CARVER
        else:
            usual = "roll"
        name = usual if self.algorithm is None else self.algorithm
        one_of(option("algorithm"), name, GENERATORS)
        return GENERATORS[name]

    def options(self) -> dict[str, object]:
        """Return the algorithm and whatever differs from the defaults."""
        usual = self._field_defaults.items()
        changed = {
            name: own for (name, value), own in zip(usual, self, strict=True) if own != value
        }
        return {"algorithm": self.generator.name, **changed}

    def checked(self) -> "Recipe":
        """Return the recipe in Python's own types and with its places parsed, or refuse it."""
        generator = self.generator
        if self.shape is not None:
            one_of(option("shape"), self.shape, SHAPES)
        plain = {name: _number(name, getattr(self, name), least) for name, least in _LEAST.items()}
        for name in ("braid", "weave"):
            if (share := plain[name] or 0) > 1:
                raise OptionError(f"{option(name)} is a share from 0 to 1, not {share:g}")
        for name in _PARTICULAR.difference(generator.takes):
            if getattr(self, name) is not None:
                raise OptionError(f"{option(name)} means nothing with {generator.name}")
        if self.level is not None:
            _check_level(self.level, generator)
        if sum(each is not None for each in (self.mask, self.shape, self.text)) > 1:
            names = map(option, ("mask", "shape", "text"))
            raise OptionError("give only one of {}, {} and {}".format(*names))
        self._check_generator(generator)
        self._check_grid(generator)
        if self.weave is not None:
            self._check_weave(generator)
        start, exit = _place(self.start), _place(self.exit)
        if self.difficulty is not None and "farthest" in (start, exit):
            cause = "needs both ends first, so neither can be 'farthest'"
            raise OptionError(f"{option('difficulty')} {cause}")
        mask = None if self.mask is None else tuple(self.mask)
        return self._replace(start=start, exit=exit, mask=mask, **plain)

    def _check_grid(self, row: Generator) -> None:
        one_of(option("grid"), self.grid, GRIDS)
        if row.rectangular or not row.carves:
            square_only(self.grid, f"{option('algorithm')} {row.name}")
        if self.rooms:
            square_only(self.grid, option("rooms"))
        if not GRIDS[self.grid].has_columns:
            given = [name for name in ("mask", "shape", "text") if getattr(self, name) is not None]
            if given := given + ["cols"] * (self.cols not in (None, self.rows)):
                cause = f"means nothing on the {self.grid} grid, which is its own shape"
                raise OptionError(f"{option(given[0])} {cause}")

    def _check_weave(self, row: Generator) -> None:
        square_only(self.grid, option("weave"))
        able = [each.name for each in GENERATORS.values() if each.carves and not each.rectangular]
        if row.name not in able:
            raise OptionError(f"{option('weave')} works with {', '.join(able)}, not {row.name}")
        if self.rooms:
            raise OptionError(f"give only one of {option('weave')} and {option('rooms')}")

    def _check_generator(self, row: Generator) -> None:
        """Refuse what the generator's row, or the rooms, rule out."""
        for name, lack in _NOT_RECTANGULAR.items() if row.rectangular else ():
            if getattr(self, name) is not None:
                raise OptionError(f"{row.name} {lack}, so it cannot take {option(name)}")
        if not self.rooms:
            return
        if self.rooms % 1:
            raise OptionError(f"{option('rooms')} must be a whole number, not {self.rooms}")
        if not row.carves:
            raise OptionError(f"{option('rooms')} needs a carved maze, not a {row.name}")
        for name in _ROUTED:
            if getattr(self, name) is not None:
                raise OptionError(
                    f"{option('rooms')} would shorten the path that {option(name)} lays"
                )


def _number(name: str, value: Any, least: int) -> Any:
    if value is not None and not least <= value < inf:
        raise OptionError(f"{option(name)} must be a number from {least} up, not {value}")
    return None if value is None else plain_number(value)


def _place(place: Place | None) -> Place | None:
    place = None if place is None else parse_place(place)
    return (index(place[0]), index(place[1])) if isinstance(place, tuple) else place


def _check_level(level: float, generator: Generator) -> None:
    if level > HARDEST:
        raise OptionError(f"{option('level')} runs from {EASIEST} to {HARDEST}, not {level}")
    if not generator.carves:
        raise OptionError(f"{option('level')} needs a carved maze, not a {generator.name}")
