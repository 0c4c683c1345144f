"""A maze's row in the summary, and choosing and sorting rows."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, NamedTuple

from ..errors import one_of
from ..maze import Maze
from ..solve.measures import Confusion, Measures
from ..support.files import split_number

Row = dict[str, Any]
Rated = tuple[Row, Maze | None]  # The maze is kept only by those who will write it.

COLUMNS = ("file", "rows", "cols", "traversable", *Measures._fields, *Confusion._fields)
KEYS = ("name", "size", *(column.replace("_", "-") for column in COLUMNS))
_UNROUNDED = {"difficulty": "ratio", "name": "file"}


def rate(name: str, maze: Maze, in_full: bool) -> Row:
    """Return every column, or just what the summary's line needs, which is far less work."""
    figures = _all_figures(maze) if in_full else {"difficulty": maze.difficulty}
    traversable = figures["difficulty"] is not None
    return {
        "file": name,
        "rows": maze.rows,
        "cols": maze.cols,
        "traversable": traversable,
    } | figures


def _all_figures(maze: Maze) -> Row:
    confusion = maze.confusion()
    rating = confusion._asdict() if confusion else dict.fromkeys(Confusion._fields)
    return maze.measures()._asdict() | rating


class Filter(NamedTuple):
    traversable: bool
    untraversable: bool
    min_difficulty: float | None
    max_difficulty: float | None

    def admits(self, row: Row) -> bool:
        low, high, difficulty = self.min_difficulty, self.max_difficulty, row["difficulty"]
        if difficulty is None:
            return not self.traversable and low is None and high is None
        within = (low is None or difficulty >= low) and (high is None or difficulty <= high)
        return within and not self.untraversable


class Sorting(NamedTuple):
    sort: str | None
    reverse: bool

    def apply(self, rated: Iterable[Rated], top: int | None = None) -> Iterable[Rated]:
        """Sort, with ties by name, and mazes that lack the figure last whichever way it goes.

        With `top`, no more than that many are ever kept.
        """
        column, sign = _UNROUNDED.get(self.sort or "", self.sort), -1 if self.reverse else 1

        def by_name(each: Rated) -> tuple[str, int]:
            return split_number(each[0]["file"])

        def by_figure(each: Rated) -> tuple[object, ...]:
            row = each[0]
            value = row["rows"] * row["cols"] if column == "size" else row[column or ""]
            return value is None, sign * (value or 0), by_name(each)

        if column is None:
            return reversed(deque(rated, top)) if self.reverse else islice(rated, top)
        from heapq import nlargest, nsmallest

        first = nlargest if self.reverse and column == "file" else nsmallest
        key: Callable[[Rated], Any] = by_name if column == "file" else by_figure
        if top is None:
            return sorted(rated, key=key, reverse=first is nlargest)
        return first(top, rated, key)


def parse_key(text: str) -> str:
    key = text.lower().replace("_", "-")
    one_of("the key", key, KEYS)
    return key.replace("-", "_")
