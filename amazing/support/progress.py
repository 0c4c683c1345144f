"""How long loops say how far they are, without printing anything themselves."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")

# A per-cell loop reports whenever `count & TICK == TICK`.
TICK = (1 << 18) - 1

# Each is given the task, how much is done, the total, and whether the task is one of many items.
listeners: list[Callable[[str, int, int, bool], None]] = []


def report(task: str, done: int, total: int, of_items: bool = False) -> None:
    """Tell the listeners. The call also lets Ctrl-C through in a compiled loop."""
    for listener in listeners:
        listener(task, done, total, of_items)


def track(task: str, items: Iterable[Item], total: int) -> Iterator[Item]:
    """Yield the items, reporting each."""
    for done, item in enumerate(items):
        report(task, done, total, of_items=True)
        yield item
    report(task, total, total, of_items=True)
