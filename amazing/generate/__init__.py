"""From a recipe to a grid: the table of generators, and what they share."""

from collections.abc import Callable
from typing import NamedTuple

from ..support.lazy import lazy


class Generator(NamedTuple):
    """One way to fill a site.

    A carver's `fill(site, tree)` grows a spanning tree from one cell, or around a route. It only
    ever links a blank cell, or two separate pieces, so that route stays the one path. Any other
    generator has `fill(site, recipe, route)`. `takes` names the options that are its alone.
    """

    name: str
    description: str
    fill: Callable[..., None]
    carves: bool = True
    takes: tuple[str, ...] = ()


_ROWS = (
    Generator(
        "roll",
        "Weighted random glyphs, with loops and decoy arms; there may be no path.",
        lazy("generate.algorithms.roll:fill"),
        carves=False,
        takes=("scale",),
    ),
    Generator(
        "backtracker",
        "Long winding corridors and few forks.",
        lazy("generate.algorithms.tunnel:backtracker"),
    ),
    Generator(
        "prim",
        "Short dead ends that radiate from the exit, and a direct path.",
        lazy("generate.algorithms.prim:carve"),
    ),
    Generator("kruskal", "Even and bushy.", lazy("generate.algorithms.kruskal:carve")),
    Generator(
        "wilson",
        "Every possible maze is equally likely.",
        lazy("generate.algorithms.wilson:carve"),
    ),
    Generator(
        "hunt-and-kill",
        "Winding, with more forks along the path than the backtracker.",
        lazy("generate.algorithms.tunnel:hunt_and_kill"),
    ),
)
GENERATORS = {row.name: row for row in _ROWS}
