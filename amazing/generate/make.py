"""Making a maze: the order in which rolling or carving, the route and braiding come."""

from array import array
from functools import lru_cache
from itertools import pairwise

from ..errors import OptionError
from ..grid import ALL_ARMS, ARM_COUNT, Grid, distance, sides, steps, trimmed
from ..memory import Ints, zeros
from ..rng import Random
from ..solve.ends import farthest, locate, parse_place
from ..solve.solvers import reachable, shortest_path
from . import roll
from .outline import outline, place_ends
from .recipe import DEFAULT_SCALE, Recipe
from .site import Site, spread

# Rolling again keeps a small maze a true sample of the weights; on a large one it only costs.
_MOST_REROLLS = 30
_CELLS_TO_REROLL = 50_000
_LONGEST_WILSON_STRIP = 50_000

_dice_for = lru_cache(maxsize=1)(roll.dice_for)


def raw_roll(recipe: Recipe, seed: int) -> Grid:
    """Roll every cell and nothing more: arms may point off the grid."""
    recipe.check()
    grid = outline(recipe)
    site = Site(grid.arms, grid.cols, Random(seed))
    roll.roll(site, _dice(recipe), False)
    grid.arms = site.arms()
    grid.arms[0] = grid.arms[-1] = ALL_ARMS
    return grid


def remove_edge_exits(grid: Grid) -> None:
    inside = trimmed(grid.arms, grid.cols)
    ends = set(grid.ends)
    for side in sides(len(inside), grid.cols):
        for cell in side:
            if (
                inside[cell] != grid.arms[cell]
                and ARM_COUNT[inside[cell]] == 1
                and cell not in ends
            ):
                inside[cell] = 0
    grid.arms = inside


def make(recipe: Recipe, seed: int, trail: "array[int] | None" = None) -> Grid:
    """Make the maze. A carving adds both cells of each link that it opens to `trail`."""
    rng = Random(seed)
    start, exit = (place and parse_place(place) for place in (recipe.start, recipe.exit))
    recipe = recipe._replace(start=start, exit=exit)
    recipe.check()
    grid = outline(recipe)
    place_ends(grid, recipe, rng)
    site = Site(grid.arms, grid.cols, rng)
    grid.arms = bytearray()  # The site holds the room now, and a huge maze needs the memory.
    if recipe.difficulty is not None:
        _make_around_route(site, grid, recipe, recipe.difficulty, trail)
    elif recipe.algorithm == "roll":
        _roll(site, grid, recipe)
    else:
        site.trail = trail
        _carve_freely(site, grid, recipe)
    if recipe.difficulty is None and recipe.braid:
        from .braid import braid

        braid(site, recipe.braid, grid.entrance, grid.exits[0], None)
    if "farthest" in (recipe.start, recipe.exit):
        _move_to_farthest(site, grid, recipe)
    grid.arms, grid.floor = site.arms(), None
    return grid


def _dice(recipe: Recipe) -> bytes:
    return _dice_for(DEFAULT_SCALE if recipe.scale is None else recipe.scale)


def _open_ends(site: Site, grid: Grid) -> None:
    """Give a rolled maze's ends every arm that has room, as their marks will."""
    for end in grid.ends:
        site.data[end] |= site.data[end] >> 4


def _roll(site: Site, grid: Grid, recipe: Recipe) -> None:
    rerolls = min(_MOST_REROLLS, _CELLS_TO_REROLL // len(site.data))
    while True:
        roll.roll(site, _dice(recipe), True)
        _open_ends(site, grid)
        if not recipe.ensure_traversable:
            return
        if not rerolls:
            roll.repair(site, *grid.ends)
            return
        grid.arms = site.arms()
        if shortest_path(grid):
            return
        rerolls -= 1


def _carve_freely(site: Site, grid: Grid, recipe: Recipe) -> None:
    entrance, exit = grid.ends
    tree = [entrance if recipe.exit == "farthest" else exit]
    fixed = "farthest" not in (recipe.start, recipe.exit)
    if fixed and distance(entrance, exit, grid.cols) == 1:
        # A .maze file will link them whatever we do, so let that be the tree's own link.
        site.join(exit, entrance)
        tree.append(entrance)
    _carve(site, grid, recipe.algorithm, array("i", tree))


def _carve(site: Site, grid: Grid, algorithm: str, tree: Ints) -> None:
    """Grow a spanning tree from one cell, or around a route."""
    from . import carve

    size, root, alone = len(site.data), tree[0], len(tree) == 1
    if not site.data[root]:
        return
    if algorithm == "wilson" and min(grid.rows, grid.cols) == 1:
        algorithm = "backtracker"  # A single row has one tree, however it is found.
    if algorithm == "wilson":
        if max(grid.rows, grid.cols) > _LONGEST_WILSON_STRIP:
            raise OptionError("wilson would take minutes on so long a strip: use kruskal")
        # Any root gives the same distribution, and walks find a central one soonest.
        centre = locate(Grid(grid.cols, site.data), "centre", grid.floor, site.rng, None)
        carve.wilson(site, array("i", [centre]) if alone else tree)
    elif algorithm == "kruskal":
        carve.kruskal(site, tree)
    elif algorithm == "prim":
        carve.prim(site, tree)
    else:
        backtrack = algorithm == "backtracker"
        if len(tree) > 2:
            carve.sprout(site, tree, size - site.data.count(0) - len(tree), backtrack)
        carve.tunnel(site, root, size, zeros(size), backtrack)
        if not (backtrack and alone):
            carve.hunt(site, reachable(site.room(), grid.cols, root), backtrack)


def _make_around_route(
    site: Site, grid: Grid, recipe: Recipe, difficulty: float, trail: "array[int] | None"
) -> None:
    from .braid import Guard, braid
    from .plan import lay_route, number_route

    entrance, exit = grid.ends
    lay_route(site, entrance, exit, difficulty)
    labels, queue, count = number_route(site, entrance)
    route, step = queue[:count], steps(grid.cols)
    if recipe.algorithm == "roll":
        roll.roll_around(site, _dice(recipe), route)
        _open_ends(site, grid)
        roll.join_strays(site, labels, queue, spread(site.data, step, labels, queue, 0, count, 0))
        roll.cut_shortcuts(site, labels, entrance, exit)
        roll.mend_lone_arms(site, entrance, exit)
    else:
        site.trail = trail
        if trail is not None:
            trail.extend(cell for link in pairwise(route) for cell in link)
        _carve(site, grid, recipe.algorithm, route)
        if recipe.braid:
            spread(site.data, step, labels, queue, 0, count, 0)
    if recipe.braid:
        braid(site, recipe.braid, entrance, exit, Guard(site, labels, route))


def _move_to_farthest(site: Site, grid: Grid, recipe: Recipe) -> None:
    arms = site.arms()
    entrance, exit = grid.ends
    # An end from which nothing can be reached leaves the other where it stands.
    if recipe.start == "farthest" and (far := farthest(arms, grid.cols, exit)) != exit:
        entrance = far
    if recipe.exit == "farthest" and (far := farthest(arms, grid.cols, entrance)) != entrance:
        exit = far
    grid.entrance, grid.exits = entrance, (exit,)
    if recipe.algorithm == "roll":
        grid.drop_decoys_at_ends(site.data)  # Or the farthest cell would come nearer.
        _open_ends(site, grid)
        roll.mend_lone_arms(site, entrance, exit)
