"""The options that describe a new maze, for mazemaker and maze-play."""

from collections.abc import Callable
from typing import Any

import click

from ...batch.ramp import Ramp
from ...errors import OptionError
from ...formats.reading import load_mask
from ...generate import GENERATORS
from ...generate.recipe import DEFAULT_SCALE, DEFAULT_SIZE, SHAPES, Recipe
from ...model.tilings import GRIDS
from ..command import heading
from . import PATH, Parsed, bundled, ends, seed
from .source import path_or_stdin

FIELDS = ("box", "fill", *Recipe._fields)
_CARVERS = [row.name for row in GENERATORS.values() if row.carves]


def _ramp_of(number: Callable[[str], float], what: str, digits: int | None) -> Callable[[str], Any]:
    def parse(text: str) -> Ramp | float:
        try:
            values = [number(part) for part in text.split("..", 1)]
        except ValueError:
            values = [0]
        if not all(1 <= value < 1e18 for value in values):
            raise OptionError(f"{text!r} is not {what} from 1 up")
        return values[0] if values[0] == values[-1] else Ramp(values[0], values[1], digits)

    return parse


def _wanted(box: Ramp | int | None, fill: bool, **wanted: Any) -> dict[str, Any]:
    """Return the options as a recipe names them. Sizes, difficulty and level may be ramps."""
    wanted["rows"] = wanted["rows"] or box
    is_fitted = wanted["grid"] != "square" and (wanted["shape"] or wanted["mask"])
    # For a word, or a shape that keeps its proportions, the box is the height.
    if wanted["text"] is None and not is_fitted and GRIDS[wanted["grid"]].has_columns:
        wanted["cols"] = wanted["cols"] or box
    if wanted["mask"] is not None:
        wanted["mask"] = tuple(load_mask(path_or_stdin(wanted["mask"]), fill))
    elif fill:
        raise click.UsageError("--fill needs --mask")
    return wanted


_SIZE = Parsed("n", _ramp_of(int, "a whole number", None))

options = bundled(
    "wanted",
    _wanted,
    heading("The maze"),
    click.option("-b", "--box", type=_SIZE, help=f"Rows and columns. [default: {DEFAULT_SIZE}]"),
    click.option("-r", "--rows", type=_SIZE, help="Rows. [default: box]"),
    click.option("-c", "--cols", type=_SIZE, help="Columns. [default: box]"),
    click.option(
        "--grid",
        type=click.Choice(tuple(GRIDS), case_sensitive=False),
        default="square",
        metavar="NAME",
        help=f"The cells: {', '.join(GRIDS)}. Polar has --box rings. [default: square]",
    ),
    click.option(
        "-a",
        "--algorithm",
        type=click.Choice(tuple(GENERATORS), case_sensitive=False),
        metavar="NAME",
        help=f"roll (the default), or carve by {', '.join(_CARVERS)}.",
    ),
    click.option(
        "-s",
        "--scale",
        type=float,
        metavar="X",
        help=f"In a roll, the weight of glyphs with three or four arms. [default: {DEFAULT_SCALE}]",
    ),
    click.option(
        "-e", "--ensure-traversable", is_flag=True, help="Make sure that a roll has a path."
    ),
    click.option(
        "-d",
        "--difficulty",
        type=Parsed("x", _ramp_of(float, "a number", 2)),
        help="Make the path X times as long as the least possible.",
    ),
    click.option(
        "--level",
        type=Parsed("x", _ramp_of(float, "a number", 2)),
        help="Carve a maze this confusing: 1 for a small child, up to 5 for all the size allows.",
    ),
    click.option(
        "--braid", type=float, default=0, metavar="P", help="Open this share of dead ends, 0 to 1."
    ),
    click.option(
        "--weave", type=float, metavar="P", help="Cross passages over and under this often, 0 to 1."
    ),
    click.option(
        "--rooms", type=int, default=0, metavar="N", help="Leave N open rooms in a carved maze."
    ),
    heading("Its ends, shape and seed"),
    ends,
    click.option(
        "--mask", type=PATH, metavar="FILE", help="Take the shape of a text or a picture."
    ),
    click.option("--fill", is_flag=True, help="Take all that the mask's outline encloses."),
    click.option(
        "--shape",
        type=click.Choice(SHAPES),
        metavar="NAME",
        help=f"Take the shape of a {', '.join(SHAPES)}.",
    ),
    click.option(
        "--text",
        metavar="WORDS",
        help=r"Take the shape of words, --box cells tall; \n parts lines.",
    ),
    seed,
    fields=FIELDS,
)
