"""Making flags of declared options, and the flags that several commands share."""

import os
import sys
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, BinaryIO, NamedTuple

import click

from ..errors import MazeError, describe
from ..generate.recipe import Recipe
from ..solve.ends import PLACES, parse_place, pixel_of
from ..support.options import Option, declared
from .command import Function, heading

Decorator = Callable[[Function], Function]

# Whether a file can be read is found by reading it, which gives our own message.
PATH = click.Path(readable=False, allow_dash=True)


def path_or_stdin(name: str) -> str | BinaryIO:
    if name != "-":
        return name
    if os.isatty(0) or not sys.stdin:
        raise click.UsageError("give a maze file, or pipe one in; --help shows how")
    return sys.stdin.buffer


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
            return self.parse(value) if isinstance(value, str) else value
        except MazeError as error:
            self.fail(describe(error), param, ctx)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[Any]:
        return click.Choice([*self.words]).shell_complete(ctx, param, incomplete)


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


def of(options: type[NamedTuple], *names: str) -> Decorator:
    """Make a flag of each declared option, or of those that are named."""
    made: list[Decorator] = []
    for name, each in declared(options).items():
        if name in (names or options._fields):
            made += [heading(each.heading)] * bool(each.heading and not names)
            made.append(_flag(name, each))
    return group(*made)


def _flag(name: str, each: Option) -> Decorator:
    flag = each.flags[-1]
    kind: dict[str, Any]
    if each.kind is bool:
        kind = {"is_flag": True} if "/" in flag else {"flag_value": not flag.startswith("--no-")}
    elif each.choices:
        kind = {"type": click.Choice(tuple(each.choices), case_sensitive=False)}
    elif each.metavar == "FILE":
        kind = {"type": PATH}
    else:
        kind = {"type": Parsed((each.metavar or name).lower(), each.read, each.words)}
    kind |= {"default": each.default, "metavar": each.metavar, "help": each.help}
    return click.option(*each.flags, name, **kind)


_PLACE = Parsed("place", lambda text: text if pixel_of(text) else parse_place(text), PLACES)

ends = group(
    click.option("--start", type=_PLACE, help="The entrance: ROW,COL, X,Ypx, top-left, centre…"),
    click.option("--exit", type=_PLACE, multiple=True, help="An exit, likewise. May be repeated."),
)
seed = of(Recipe, "seed")


def _recipe(mask: str | None, **others: Any) -> Recipe:
    return Recipe(mask=mask and path_or_stdin(mask), **others)


# It is yet to be checked, and its sizes, difficulty and level may be ramps.
recipe = bundled("recipe", _recipe, heading("The maze"), of(Recipe), fields=Recipe._fields)
