"""Making a maze: the order in which the route, rolling or carving, weaving and braiding come."""

from array import array
from itertools import pairwise
from typing import TYPE_CHECKING

from ..errors import OptionError, option
from ..model import Model
from ..model.tiling import ALL_ARMS
from ..solve.ends import farthest, located, resolved
from ..support.memory import Ints
from ..support.rng import Random
from .ground import ground_for
from .recipe import EASIEST, HARDEST, Recipe
from .site import Site

if TYPE_CHECKING:
    from .difficulty.level import Plan
    from .difficulty.route import Route


def make(recipe: Recipe, seed: int, trail: "array[int] | None" = None) -> Model:
    """Make a checked recipe. A carving adds both cells of each link that it opens to `trail`."""
    model = _made(recipe, seed, trail)
    model.origin = seed, recipe.options()
    return model


def _made(recipe: Recipe, seed: int, trail: "array[int] | None") -> Model:
    if (figure := recipe.hidden_figure) is not None:
        from .reveal import revealing

        painted = revealing(figure, recipe.rows, recipe.cols, seed)
        if trail is not None:
            trail += painted.trail or array("i")
        return painted.model()
    site = _blank_site(recipe, Random(seed))
    if recipe.level is None:
        return _build(site, recipe, None, trail)
    from .difficulty.level import plan_level

    share = (recipe.level - EASIEST) / (HARDEST - EASIEST)
    plan = plan_level(site, share, lambda draft: _build(draft.site_like(site), recipe, draft))
    return _build(plan.site_like(site), recipe, plan, trail)


def _build(
    site: Site, recipe: Recipe, plan: "Plan | None", trail: "array[int] | None" = None
) -> Model:
    route = _lay_route(site, recipe, plan)
    if route and trail is not None:
        trail.extend(cell for link in pairwise(route.cells) for cell in link)
    site.trail = trail
    _fill(site, recipe, plan, route)
    if recipe.rooms:
        from .rooms import open_rooms

        open_rooms(site, int(recipe.rooms))
    if recipe.weave:
        from .weaving import woven

        site = woven(site, recipe.weave, route and route.cells, bool(plan and plan.has_traps))
        route = route and route.through(site.tiling)
    if recipe.braid:
        from .braid import braid

        braid(site, recipe.braid, route)
    # A level is built for the ends as they stand.
    if not plan and "farthest" in (recipe.start, recipe.exit):
        _move_ends_apart(site, recipe)
    return site.model()


def _lay_route(site: Site, recipe: Recipe, plan: "Plan | None") -> "Route | None":
    if recipe.difficulty is None:
        return plan.lay_route(site) if plan else None
    from .difficulty.route import lay_route

    return lay_route(site, recipe.difficulty)


def _fill(site: Site, recipe: Recipe, plan: "Plan | None", route: "Route | None") -> None:
    generator = recipe.generator
    if recipe.weave and generator.weaves and not route:
        site.start_weaving(recipe.weave)
    if not generator.carves:
        generator.fill(site, recipe, route)
    elif generator.rectangular:
        from .relink import link_touching_ends

        generator.fill(site)
        link_touching_ends(site)
    elif site.room[site.exit]:  # A lone cell has no room, and needs no carving.
        tree = route.cells if route else _root(site, recipe)
        generator.fill(site, plan.grow_traps(site, tree) if plan else tree)


def _move_ends_apart(site: Site, recipe: Recipe) -> None:
    ends, places = (site.entrance, site.exit), [recipe.start, recipe.exit]
    site.entrance, site.exit = farthest(site.tiling, site.model().arms, ends, places, apart=True)
    if not recipe.generator.carves:
        from .algorithms.roll import settle_moved_ends

        settle_moved_ends(site)


def raw_roll(recipe: Recipe, seed: int) -> Model:
    """Roll every cell and nothing more: arms may point off the grid."""
    from .algorithms.roll import dice_for, roll

    site = _blank_site(recipe.checked(), Random(seed))
    roll(site, dice_for(recipe.scale), False)
    model = site.model()
    model.arms[0] = model.arms[-1] = ALL_ARMS
    return model


def _blank_site(recipe: Recipe, rng: Random) -> Site:
    """Place the ends. One that is to be `farthest` stands, for now, as far off as there is room."""
    tiling, floor, room, (first, last) = ground_for(
        recipe.figure, recipe.rows, recipe.cols, recipe.grid
    )
    if recipe.start is None and recipe.exit is None:
        return Site(tiling, floor, room, (first, last), rng)
    places = resolved(tiling, floor, recipe.start, recipe.exit)
    ends = farthest(tiling, room, located(tiling, floor, (first, last), places, rng), places)
    if ends[0] == ends[1] and first != last:
        if None not in places:
            raise OptionError(f"{option('start')} and {option('exit')} are the same cell")
        ends = last, first  # The end that nobody placed gives way.
    return Site(tiling, floor, room, ends, rng)


def _root(site: Site, recipe: Recipe) -> Ints:
    """Return the cells from which a tree grows when there is no route."""
    fixed = "farthest" not in (recipe.start, recipe.exit)
    if fixed and site.ends_touch():
        # A .maze file will link them whatever we do, so let that be the tree's own link.
        site.join(site.exit, site.entrance)
        return array("i", [site.exit, site.entrance])
    return array("i", [site.entrance if recipe.exit == "farthest" else site.exit])
