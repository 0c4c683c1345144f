"""Options, each declared once: as a field of a named tuple, whose value is a call of `declare`.

The commands' flags, the library's arguments and the keys of a book file all follow from that.
"""

from collections.abc import Callable, Collection, Sequence
from math import inf
from operator import index
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, get_args

from ..errors import OptionError, one_of, option

Options = TypeVar("Options", bound=NamedTuple)
Fields = ParamSpec("Fields")
Result = TypeVar("Result")


class Ramp(NamedTuple):
    """A number that goes from `first` to `last` across a batch."""

    first: float
    last: float
    digits: int | None  # To round to, so that a file's name can show the value.

    def at(self, share: float) -> float:
        if share in (0, 1):
            return self.last if share else self.first
        return round(self.first + (self.last - self.first) * share, self.digits)


def ramped(options: Options, at: int, count: int) -> Options:
    """Return the options for one of so many, with a number in the place of each ramp."""
    share = at / max(count - 1, 1)
    return options._make(each.at(share) if isinstance(each, Ramp) else each for each in options)


class Option(NamedTuple):
    """What a field's type does not say.

    `usage` is such as `-b N`, with a long flag only if that is not the field's name. A FILE is one
    that is read.
    """

    help: str
    usage: str = ""
    heading: str = ""  # In --help, over this option and those that follow.
    choices: Collection[Any] = ()
    least: float | None = None
    most: float = inf
    ramps: bool = False
    parse: Callable[[str], Any] | None = None  # For text that is more than a word or a number.
    words: Collection[str] = ()  # For the shell to complete.
    default: Any = None
    # `declaring` fills in these.
    kind: type = str
    flags: Sequence[str] = ()
    metavar: str | None = None

    def read(self, text: str) -> Any:
        """Return the value that a user's text stands for, or a `Ramp` such as `2..5`."""
        if self.parse:
            return self.parse(text)
        try:
            values = [self.kind(part) for part in text.split("..", self.ramps)]
        except ValueError:
            whole = "whole " * (self.kind is int)
            raise OptionError(f"{text!r} is not a {whole}number") from None
        if len(set(values)) == 1:
            return values[0]
        return Ramp(values[0], values[1], None if self.kind is int else 2)


declare: Callable[..., Any] = Option  # It stands in the place of a default of any type.
_DECLARED: dict[object, dict[str, Option]] = {}
declared = _DECLARED.__getitem__


def declaring(options: type[Options]) -> type[Options]:
    """Put each field's default in the place of its `Option`. Its first type is its kind."""
    defaults, found = options._field_defaults, _DECLARED.setdefault(options, {})
    for name, annotation in options.__annotations__.items():
        if isinstance(each := defaults[name], Option):
            first, words = (*get_args(annotation), annotation)[0], each.usage.split()
            metavar = words.pop() if each.usage[-1:].isupper() else None
            words += [f"--{name.replace('_', '-')}"] * ("--" not in each.usage)
            default = defaults[name] = bool(each.default) if annotation is bool else each.default
            kind = first if first in (bool, int, float) else str
            found[name] = each._replace(default=default, kind=kind, flags=words, metavar=metavar)
    options.__new__.__defaults__ = tuple(defaults.values())
    return options


def in_range(options: Options) -> Options:
    """Refuse a value that is out of range, and return the options in Python's own numbers."""
    plain = {}
    for name, each in declared(type(options)).items():
        if (value := getattr(options, name)) is None:
            continue
        if each.choices:
            one_of(option(name), value, each.choices)
        if each.kind in (int, float):
            plain[name] = _number(name, each, value)
    return options._replace(**plain)


def _number(name: str, declaration: Option, value: Any) -> float:
    if isinstance(value, Ramp | str):
        raise OptionError(f"a ramp such as 2..6 needs a batch: a {option('count')} of 2 or more")
    # NumPy's narrow types would overflow in our sums.
    number = index(value) if hasattr(value, "__index__") else float(value)
    least, most = declaration.least, declaration.most
    if least is not None and not (least <= number <= most and number < inf):
        span = f"a number from {least} up" if most == inf else f"from {least} to {most}"
        raise OptionError(f"{option(name)} must be {span}, not {number}")
    if declaration.kind is int and number % 1:
        raise OptionError(f"{option(name)} must be a whole number, not {number}")
    return int(number) if declaration.kind is int else number


def taking(
    options: Callable[Fields, Any],
) -> Callable[[Callable[..., Result]], Callable[Concatenate[Any, Fields], Result]]:
    """Give a method that passes its arguments on to `options` their types and their help."""

    def decorate(method: Callable[..., Result]) -> Callable[Concatenate[Any, Fields], Result]:
        if callable(options):  # Or else only a type checker was told what they are.
            lines = (f"    {name}: {each.help}" for name, each in declared(options).items())
            method.__doc__ = "\n        ".join((method.__doc__ or "", "", "Args:", *lines))
        return method

    return decorate
