"""From a recipe to a grid: the table of generators, and what they share."""

from collections.abc import Callable
from typing import NamedTuple

from ..support.lazy import lazy


class Generator(NamedTuple):
    """One way to fill a site.

    A carver's `fill(site, tree)` grows a spanning tree from one cell, or around a route. It only
    ever links a blank cell, or two separate pieces, so that route stays the one path. Any other
    generator has `fill(site, recipe, route)`.

    A `rectangular` carver has `fill(site)`. It works by rows and columns alone, so it needs a whole
    rectangle and cannot be built around a route.

    One that `weaves` makes crossings as it carves, since adding them afterwards, as for the others,
    would cut its long path short. A route cannot be cut short, so round one they are added.
    """

    name: str
    fill: Callable[..., None]
    carves: bool = True
    rectangular: bool = False
    weaves: bool = False


def _row(name: str, address: str, **traits: bool) -> Generator:
    return Generator(name, lazy(f"generate.algorithms.{address}"), **traits)


_ROWS = (
    _row("roll", "roll:fill", carves=False),
    _row("backtracker", "tunnel:backtracker", weaves=True),
    _row("prim", "prim:carve"),
    _row("kruskal", "kruskal:carve"),
    _row("wilson", "wilson:carve"),
    _row("hunt-and-kill", "tunnel:hunt_and_kill"),
    _row("eller", "rectangular:eller", rectangular=True),
    _row("division", "rectangular:division", rectangular=True),
    _row("sidewinder", "rectangular:sidewinder", rectangular=True),
    _row("binary-tree", "rectangular:binary_tree", rectangular=True),
)
GENERATORS = {row.name: row for row in _ROWS}
