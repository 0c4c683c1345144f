"""Options that go from one value to another across a batch."""

from collections.abc import Iterator, Mapping
from itertools import repeat
from typing import Any

from ..errors import OptionError, option
from ..generate.recipe import Recipe
from ..support.options import Ramp


def has_ramps(options: Mapping[str, Any]) -> bool:
    return any(isinstance(value, Ramp) for value in options.values())


def recipe_at(options: Mapping[str, Any], share: float) -> Recipe:
    values: dict[str, Any] = {
        name: each.at(share) if type(each) is Ramp else each for name, each in options.items()
    }
    return Recipe(**values).checked()


def recipes(options: Mapping[str, Any], count: int) -> Iterator[Recipe]:
    """Return a checked recipe for each maze, from options that may be ramps."""
    if not has_ramps(options):
        return repeat(recipe_at(options, 0), count)
    if count == 1:
        raise OptionError(f"a ramp such as 2..6 needs a batch: a {option('count')} of 2 or more")
    return (recipe_at(options, at / (count - 1)) for at in range(count))
