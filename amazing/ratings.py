"""A maze's row in the summary, and choosing and sorting rows."""

import re
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import islice
from math import isfinite
from operator import eq, ge, gt, le, lt, ne
from typing import Any, NamedTuple

from .errors import OptionError, one_of
from .model import Model
from .solve import breadth_first
from .solve.measures import Confusion, Measures, Rating
from .support.files import split_number
from .support.options import declare, declaring

Row = dict[str, Any]
Rated = tuple[Row, Any]  # With its maze, which is kept only by those who will write it.

COLUMNS = ("file", "rows", "cols", "traversable", *Measures._fields, *Confusion._fields)
KEYS = ("name", "size", *(column.replace("_", "-") for column in COLUMNS))
_UNROUNDED = {"difficulty": "ratio", "name": "file"}
_COMPARISONS = {"<=": le, ">=": ge, "!=": ne, "==": eq, "=": eq, "<": lt, ">": gt}
_TRUTHS = {"true": 1, "yes": 1, "false": 0, "no": 0}


def rate(model: Model, in_full: bool) -> Row:
    """Return every column but the file, or just what the summary's line needs."""
    figures: Row
    if in_full:
        confusion = (rating := Rating(model)).confusion()
        figures = rating.measures()._asdict()
        figures |= confusion._asdict() if confusion else dict.fromkeys(Confusion._fields)
    else:
        figures = {"difficulty": breadth_first.solve(model).difficulty}
    size = {"rows": model.tiling.rows, "cols": model.tiling.cols}
    return {**size, "traversable": figures["difficulty"] is not None} | figures


def _figure(row: Row, key: str) -> Any:
    return row["rows"] * row["cols"] if key == "size" else row["file" if key == "name" else key]


class Condition(NamedTuple):
    """A comparison of a maze's figure with a number, or of its name with a pattern."""

    key: str
    sign: str
    value: float | str

    def holds_for(self, row: Row) -> bool:
        figure, compare = _figure(row, self.key), _COMPARISONS[self.sign]
        if isinstance(self.value, str):
            return bool(compare(fnmatchcase(figure, self.value), True))
        return figure is not None and bool(compare(figure, self.value))


def parse_condition(text: str) -> Condition:
    signs = "|".join(_COMPARISONS)
    if not (parts := re.fullmatch(rf"\s*([\w-]+)\s*({signs})\s*(\S.*?)\s*", text)):
        raise OptionError(f"{text!r} is not a comparison such as 'stars>=4', in its quotes")
    key, sign, value = parse_key(parts[1]), parts[2], parts[3]
    if key in ("name", "file"):
        one_of("the sign after a name", sign, ("=", "==", "!="))
        return Condition(key, sign, value)
    with suppress(ValueError):
        if isfinite(number := float(_TRUTHS.get(value.lower(), value))):
            return Condition(key, sign, number)
    raise OptionError(f"{value!r} is not a number")


def parse_key(text: str) -> str:
    key = text.lower().replace("_", "-")
    one_of("the key", key, KEYS)
    return key.replace("-", "_")


@declaring
class Sorting(NamedTuple):
    sort: str | None = declare(f"Sort by {', '.join(KEYS)}.", "KEY", parse=parse_key, words=KEYS)
    reverse: bool = declare("Put the largest first.")

    def apply(self, rated: Iterable[Rated], top: int | None = None) -> Iterable[Rated]:
        """Sort, with ties by name, and mazes that lack the figure last whichever way it goes.

        With `top`, no more than that many are ever kept.
        """
        column, sign = _UNROUNDED.get(self.sort or "", self.sort), -1 if self.reverse else 1

        def by_name(each: Rated) -> tuple[str, int]:
            return split_number(each[0]["file"])

        def by_figure(each: Rated) -> tuple[object, ...]:
            value = _figure(each[0], column or "")
            return value is None, sign * (value or 0), by_name(each)

        if column is None:
            return reversed(deque(rated, top)) if self.reverse else islice(rated, top)
        from heapq import nlargest, nsmallest

        first = nlargest if self.reverse and column == "file" else nsmallest
        key: Callable[[Rated], Any] = by_name if column == "file" else by_figure
        if top is None:
            return sorted(rated, key=key, reverse=first is nlargest)
        return first(top, rated, key)
