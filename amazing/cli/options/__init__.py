"""Options that several commands share, each defined once."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

import click

from ...draw.look import COLOUR_NAMES, PICTURE_STYLES, Look, parse_colour
from ...draw.tiles import Tiles
from ...errors import MazeError, describe
from ...formats import READABLE
from ...solve.ends import PLACES, parse_place, pixel_of
from ..command import heading

Function = Callable[..., Any]
Decorator = Callable[[Function], Function]

# Whether a file can be read is found by reading it, which gives our own message.
PATH = click.Path(readable=False, allow_dash=True)


class Parsed(click.ParamType):  # type: ignore[type-arg]  # Generic only in the newest click.
    """A value that one of our own functions reads, with words for the shell to complete."""

    def __init__(
        self, name: str, parse: Callable[[str], object], words: Iterable[str] = ()
    ) -> None:
        self.name, self.parse, self.words = name, parse, words

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> object:
        try:
            return self.parse(value)
        except MazeError as error:
            self.fail(describe(error), param, ctx)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[Any]:
        from click.shell_completion import CompletionItem

        return [CompletionItem(word) for word in self.words if word.startswith(incomplete)]


def group(*decorators: Decorator) -> Decorator:
    """Make one decorator of several options, which --help lists in this order."""

    def decorate(function: Function) -> Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def bundled(name: str, bundle: Any, *options: Decorator, fields: Iterable[str] = ()) -> Decorator:
    """Pass some options as one argument: what `bundle` makes of `fields`, by default its own."""

    def gather(function: Function) -> Function:
        @wraps(function)
        def call(**values: Any) -> Any:
            own = {each: values.pop(each) for each in fields or bundle._fields if each in values}
            return function(**values, **{name: bundle(**own)})

        return call

    return group(gather, *options)


_PLACE = Parsed("place", lambda text: text if pixel_of(text) else parse_place(text), PLACES)
_COLOUR = Parsed("colour", parse_colour, COLOUR_NAMES)

ends = group(
    click.option(
        "--start",
        type=_PLACE,
        help=f"The entrance: ROW,COL (from 0), X,Ypx in a picture, {', '.join(PLACES[:-1])} "
        "or farthest.",
    ),
    click.option("--exit", type=_PLACE, help="The exit, given in the same way."),
)
seed = click.option(
    "--seed", type=int, metavar="N", help="Make every random choice the same each time."
)
_format = click.option(
    "--from",
    "format",
    type=click.Choice(READABLE, case_sensitive=False),
    metavar="FORMAT",
    help=f"Read as {', '.join(READABLE)}. [default: told from the content]",
)
read_as = group(
    _format,
    click.option("--wall", metavar="CHARS", help="The tiles that are wall; all else is floor."),
    click.option("--marks", metavar="XY", help="The marks of the entrance and of the exit."),
)

tile_options = group(
    heading("Tiles, in blocks, matrices and pixels"),
    click.option("--wall-width", type=int, metavar="N", help="A wall's tiles. [default: 1]"),
    click.option("--corridor-width", type=int, metavar="N", help="A cell's tiles. [default: 1]"),
    click.option(
        "--no-posts",
        "posts",
        flag_value=False,
        default=None,
        help="Leave out the posts that no wall touches. --rooms implies it.",
    ),
)
tiles = bundled("tiles", Tiles, tile_options)


def look(in_book: bool = False) -> Decorator:
    """Pass the options of pictures as `look`. A book sizes its own cells, on white paper."""
    styles = PICTURE_STYLES[:2] if in_book else PICTURE_STYLES
    style = click.option(
        "--style",
        type=click.Choice(styles),
        help="How a picture is drawn. [default: pipes if there are decoy arms, else walls]",
    )
    lines = group(
        click.option("--line-width", type=float, metavar="N", help="The width of a wall or pipe."),
        click.option("--line-color", type=_COLOUR, help="Its colour: #rrggbb, or a name."),
        click.option("--path-color", type=_COLOUR, help="The colour of the answer."),
    )
    art = group(
        click.option(
            "--start-picture", type=PATH, metavar="FILE", help="Clip art to put at the entrance."
        ),
        click.option(
            "--exit-picture", type=PATH, metavar="FILE", help="Clip art to put at each exit."
        ),
        click.option("--caption", metavar="TEXT", help="Words to put above the maze."),
    )
    if in_book:
        return bundled("look", Look, heading("Pictures"), style, lines, art)
    size = click.option(
        "--cell-size", type=int, metavar="N", help="A cell's side in pixels (PDF: points)."
    )
    paper = click.option("--background", type=_COLOUR, help="The colour of the paper.")
    return bundled("look", Look, heading("Pictures"), style, size, lines, paper, art)
