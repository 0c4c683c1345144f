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
    description: str
    fill: Callable[..., None]
    carves: bool = True
    rectangular: bool = False
    weaves: bool = False


_ROWS = (
    Generator(
        "roll",
        "Weighted random glyphs, with loops and decoy arms; there may be no path.",
        lazy("generate.algorithms.roll:fill"),
        carves=False,
    ),
    Generator(
        "backtracker",
        "Long winding corridors and few forks.",
        lazy("generate.algorithms.tunnel:backtracker"),
        weaves=True,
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
    Generator(
        "eller",
        "Even, but for a long corridor along the bottom. Rectangles only.",
        lazy("generate.algorithms.rectangular:eller"),
        rectangular=True,
    ),
    Generator(
        "division",
        "Long straight walls, each with one door. Rectangles only.",
        lazy("generate.algorithms.rectangular:division"),
        rectangular=True,
    ),
    Generator(
        "sidewinder",
        "An open top row, and no dead end on the way up to it. Rectangles only.",
        lazy("generate.algorithms.rectangular:sidewinder"),
        rectangular=True,
    ),
    Generator(
        "binary-tree",
        "Every cell leads north or west, so the path is direct. Rectangles only.",
        lazy("generate.algorithms.rectangular:binary_tree"),
        rectangular=True,
    ),
)
GENERATORS = {row.name: row for row in _ROWS}
