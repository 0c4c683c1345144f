"""A maze's row in the summary, and choosing and sorting rows."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from ..errors import one_of
from ..maze import Maze
from ..solve.measures import Measures

Row = dict[str, Any]
Item = TypeVar("Item")

COLUMNS = ("file", "rows", "cols", "traversable", *Measures._fields)
KEYS = ("name", "size", *(column.replace("_", "-") for column in COLUMNS))
_UNROUNDED = {"difficulty": "ratio", "name": "file"}


def rate(name: str, maze: Maze, in_full: bool) -> Row:
    """Return every column, or just what the summary's line needs, which is far less work."""
    figures = maze.measures()._asdict() if in_full else {"difficulty": maze.difficulty}
    traversable = figures["difficulty"] is not None
    return {
        "file": name,
        "rows": maze.rows,
        "cols": maze.cols,
        "traversable": traversable,
    } | figures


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

    def apply(self, items: Iterable[Item], row_of: Callable[[Item], Row]) -> Iterable[Item]:
        """Sort, with ties by name, and mazes that lack the figure last whichever way it goes."""
        if self.sort is None:
            return list(items)[::-1] if self.reverse else items
        column = _UNROUNDED.get(self.sort, self.sort)

        def value(item: Item) -> Any:
            row = row_of(item)
            return row["rows"] * row["cols"] if column == "size" else row[column]

        by_name = sorted(items, key=lambda item: row_of(item)["file"])
        known = [item for item in by_name if value(item) is not None]
        unknown = [item for item in by_name if value(item) is None]
        return sorted(known, key=value, reverse=self.reverse) + unknown


def parse_key(text: str) -> str:
    key = text.lower().replace("_", "-")
    one_of("the key", key, KEYS)
    return key.replace("-", "_")
