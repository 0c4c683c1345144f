"""Options that go from one value to another across a batch."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..errors import OptionError, option
from .recipe import Recipe


class Ramp(NamedTuple):
    """Values between the two are rounded to `digits`, so that a file's name can show them."""

    first: float
    last: float
    digits: int | None

    def at(self, share: float) -> float:
        if share in (0, 1):
            return self.last if share else self.first
        return round(self.first + (self.last - self.first) * share, self.digits)


def recipes(options: Mapping[str, Any], count: int) -> list[Recipe]:
    """Return a recipe for each maze, from options that may be ramps."""
    ramps = {name: value for name, value in options.items() if isinstance(value, Ramp)}
    if ramps and count == 1:
        raise OptionError(f"a ramp such as 2..6 needs a batch: a {option('count')} of 2 or more")
    shares = (at / max(1, count - 1) for at in range(count))
    steps = ({name: ramp.at(share) for name, ramp in ramps.items()} for share in shares)
    return [Recipe(**{**options, **step}) for step in steps]
