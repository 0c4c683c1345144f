"""Making a maze: the order in which the route, rolling or carving, weaving and braiding come."""

from array import array
from functools import lru_cache, partial
from typing import Any

from ..errors import OptionError, option
from ..model import Model
from ..model.tiling import ALL_ARMS
from ..shape import ground_for
from ..solve.breadth_first import path_of
from ..solve.ends import farthest, placed
from ..support.lazy import lazy
from ..support.memory import Ints
from ..support.rng import Random
from .recipe import IMPLIED, Recipe
from .site import Site, links_along

_lay_route = lazy("generate.difficulty.route:lay_route")
_level = lazy("generate.difficulty.level:Level")
_revealing = lazy("generate.reveal:revealing")
_spelling = lazy("generate.spell:spelling")
_open_rooms = lazy("generate.rooms:open_rooms")
_woven = lazy("generate.weaving:woven")
_braid = lazy("generate.braid:braid")
_settle_moved_ends = lazy("generate.algorithms.roll:settle_moved_ends")
_alone = lru_cache(maxsize=1)(lambda cell: array("i", [cell]))  # No carver changes its tree.


def make(recipe: Recipe, seed: int, trail: "array[int] | None" = None) -> Model:
    """Make a checked recipe. A carving adds both cells of each link that it opens to `trail`."""
    return maker(recipe).make(seed, trail)


@lru_cache(maxsize=1)
def maker(recipe: Recipe) -> "Maker":
    """Do what depends only on the recipe, once for all the mazes that are made of it in a row."""
    return Maker(recipe)


class Maker:
    """Makes a checked recipe's maze for any seed."""

    def __init__(self, recipe: Recipe) -> None:
        self.if_blocked = None
        if recipe.ensure_traversable == IMPLIED:
            self.if_blocked = Maker(recipe._replace(ensure_traversable=True))
            recipe = recipe._replace(ensure_traversable=False)
        self.recipe, self.generator, self.options = recipe, recipe.generator, recipe.options()
        self.ground = ground_for(recipe.figure, recipe.rows, recipe.cols, recipe.grid)
        self.places, self.hidden_figure = (recipe.start, recipe.exit), recipe.hidden_figure
        # A level is built for the ends as they stand.
        self.moves_an_end = "farthest" in self.places and recipe.level is None
        self.level, self.weave = recipe.level and _level(recipe.level, self._build), recipe.weave
        if self.level and self.weave:  # Bridges confuse too, so a low level has fewer.
            self.weave *= (1 + 3 * self.level.share) / 4

    def make(self, seed: int, trail: "array[int] | None" = None) -> Model:
        if self.recipe.spell is None:
            model = self._draft(trail, None, seed)
        else:
            model = _spelling(self.recipe.spell, partial(self._draft, trail), seed)
        if self.if_blocked and not path_of(model):
            return self.if_blocked.make(seed)
        model.origin = seed, self.options
        return model

    def _draft(self, trail: "array[int] | None", box: int | None, seed: int) -> Model:
        """Make a maze with no labels, in another `box` if one is given."""
        recipe = self.recipe
        if box:
            return Maker(recipe.in_box(box))._draft(None, None, seed)
        if self.hidden_figure is None:
            site = self.blank_site(seed)
            route = _lay_route(site, recipe.difficulty) if recipe.difficulty else None
            if trail is not None:
                site.trail = links_along(route or ())
            site = self.level.made(site, route) if self.level else self._build(site, route, None)
        else:
            site = _revealing(self.hidden_figure, recipe.rows, recipe.cols, seed)
        if trail is not None:
            trail[:] = site.trail or array("i")
        return site.model()

    def blank_site(self, seed: int) -> Site:
        """Place the ends. A `farthest` one stands, for now, as far off as there is room."""
        (tiling, floor, room, ends), rng = self.ground, Random(seed)
        if self.places != (None, None):
            usual, ends = ends, placed(tiling, floor, room, ends, self.places, rng)
            if ends[0] == ends[1] and usual[0] != usual[1]:
                if None not in self.places:
                    raise OptionError(f"{option('start')} and {option('exit')} are the same cell")
                ends = usual[1], usual[0]  # The end that nobody placed gives way.
        return Site(tiling, floor, room, ends, rng)

    def _build(self, site: Site, route: Ints | None, with_traps: Ints | None) -> Site:
        """Finish a site that is blank, or holds a route and perhaps traps. It may be replaced."""
        recipe = self.recipe
        self._fill(site, route, with_traps)
        if recipe.rooms:
            _open_rooms(site, recipe.rooms)
        if self.weave:
            site = _woven(site, self.weave, route, with_traps is not None)
        if recipe.braid:
            ends = zip((site.entrance, site.exit), self.places, strict=True)
            moving = [end for end, place in ends if self.moves_an_end and place == "farthest"]
            _braid(site, recipe.braid, route and site.tiling.threaded(route), moving)
        if self.moves_an_end:
            site.entrance, site.exit = farthest(
                site.tiling, site.arms, (site.entrance, site.exit), self.places
            )
            if not self.generator.carves:
                _settle_moved_ends(site)
        return site

    def _fill(self, site: Site, route: Ints | None, with_traps: Ints | None) -> None:
        generator = self.generator
        if self.weave and generator.weaves and not route:
            site.start_weaving(self.weave)
        if not generator.carves:
            generator.fill(site, self.recipe, route)
        elif generator.rectangular:
            generator.fill(site)
            # A .maze file links ends that touch, so that link takes the place of the path's last.
            if site.ends_touch() and len(path := path_of(site.model())) > 2:
                site.flip(site.exit, site.tiling.way_between(site.exit, path[-2]))
                site.join(site.entrance, site.exit)
        elif self.ground.room[site.exit]:  # A lone cell has no room, and needs no carving.
            generator.fill(site, with_traps or route or self._root(site))

    def _root(self, site: Site) -> Ints:
        """Return the cells from which a tree grows when there is no route."""
        if not self.moves_an_end and site.ends_touch():
            # A .maze file will link them whatever we do, so let that be the tree's own link.
            site.join(site.exit, site.entrance)
            return array("i", [site.exit, site.entrance])
        return _alone(site.entrance if self.recipe.exit == "farthest" else site.exit)


def carving_of(seed: int, options: dict[str, Any]) -> "tuple[str, array[int] | None]":
    """Return a maze's algorithm and, unless it was rolled, the trail that only a replay needs."""
    recipe = Recipe(**options).checked()
    if not recipe.generator.carves:
        return recipe.generator.name, None
    make(recipe, seed, trail := array("i"))
    return recipe.generator.name, trail


def raw_roll(recipe: Recipe, seed: int) -> Model:
    """Roll every cell and nothing more: arms may point off the grid."""
    from .algorithms.roll import dice_for, roll

    site = Maker(recipe.checked()).blank_site(seed)
    roll(site, dice_for(recipe.scale), False)
    model = site.model()
    model.arms[0] = model.arms[-1] = ALL_ARMS
    return model
