"""The options that describe a new maze, for mazemaker and maze-play."""

from collections.abc import Callable
from typing import NamedTuple

import click

from ..errors import OptionError
from ..generate.recipe import ALGORITHMS, DEFAULT_SIZE, SHAPES, Recipe
from ..maze import load_mask
from ..solve.ends import Place
from . import options
from .source import path_or_stdin


class Ramp(NamedTuple):
    """A number that may go from one value to another across a batch."""

    first: float
    last: float

    def at(self, share: float, digits: int) -> float:
        """Return the value that far along, rounded so that a file's name can show it exactly."""
        if share in (0, 1) or self.first == self.last:
            return self.last if share else self.first
        return round(self.first + (self.last - self.first) * share, digits)


def _ramp_of(number: Callable[[str], float], what: str) -> Callable[[str], Ramp]:
    def parse(text: str) -> Ramp:
        try:
            values = [number(part) for part in text.split("..", 1)]
        except ValueError:
            values = [0]
        if not all(1 <= value < 1e18 for value in values):
            raise OptionError(f"{text!r} is not {what} from 1 up")
        return Ramp(values[0], values[-1])

    return parse


class Order(NamedTuple):
    """What the user asked for. Sizes and the difficulty may be ramps."""

    box: Ramp | None
    rows: Ramp | None
    cols: Ramp | None
    algorithm: str
    scale: float | None
    difficulty: Ramp | None
    braid: float
    start: Place | None
    exit: Place | None
    mask: str | None
    shape: str | None
    text: str | None
    seed: int | None
    ensure_traversable: bool

    @property
    def ramps(self) -> bool:
        return any(isinstance(value, Ramp) and value.first != value.last for value in self)

    def recipes(self, count: int) -> list[Recipe]:
        if self.ramps and count == 1:
            raise click.UsageError("a ramp such as 2..6 needs a batch: a --count of 2 or more")
        mask = None if self.mask is None else tuple(load_mask(path_or_stdin(self.mask)))
        return [self._recipe(at / max(1, count - 1), mask) for at in range(count)]

    def _recipe(self, share: float, mask: tuple[str, ...] | None) -> Recipe:
        # For a word, the box is the height of its letters, and its width follows.
        across = self.cols or (self.box if self.text is None else None)
        rows, cols = (ramp and int(ramp.at(share, 0)) for ramp in (self.rows or self.box, across))
        return Recipe(
            rows=rows or None,
            cols=cols or None,
            algorithm=self.algorithm,
            scale=self.scale,
            ensure_traversable=self.ensure_traversable,
            difficulty=self.difficulty.at(share, 2) if self.difficulty else None,
            braid=self.braid,
            start=self.start,
            exit=self.exit,
            mask=mask,
            shape=self.shape,
            text=self.text,
        )


_SIZE = options.Parsed("n", _ramp_of(int, "a whole number"))

order = options.bundled(
    "order",
    Order,
    click.option("-b", "--box", type=_SIZE, help=f"Rows and columns. [default: {DEFAULT_SIZE}]"),
    click.option("-r", "--rows", type=_SIZE, help="Rows. [default: box]"),
    click.option("-c", "--cols", type=_SIZE, help="Columns. [default: box]"),
    click.option(
        "-a",
        "--algorithm",
        type=click.Choice(ALGORITHMS, case_sensitive=False),
        default="roll",
        metavar="NAME",
        help=f"roll (the default), or carve by {', '.join(ALGORITHMS[1:])}.",
    ),
    click.option(
        "-s",
        "--scale",
        type=float,
        metavar="X",
        help="In a roll, the weight of glyphs with three or four arms. [default: 7]",
    ),
    click.option(
        "-e", "--ensure-traversable", is_flag=True, help="Make sure that a roll has a path."
    ),
    click.option(
        "-d",
        "--difficulty",
        type=options.Parsed("x", _ramp_of(float, "a number")),
        help="Make the path X times as long as the least possible.",
    ),
    click.option(
        "--braid", type=float, default=0, metavar="P", help="Open this share of dead ends, 0 to 1."
    ),
    options.ends,
    click.option(
        "--mask", type=options.PATH, metavar="FILE", help="Take the shape of a text or a picture."
    ),
    click.option(
        "--shape",
        type=click.Choice(SHAPES),
        metavar="NAME",
        help=f"Take the shape of a {', '.join(SHAPES)}.",
    ),
    click.option("--text", metavar="WORD", help="Take the shape of a word, --box cells tall."),
    options.seed,
)
