"""The options that describe a new maze, for mazemaker and maze-play."""

from typing import Any

from ...generate.recipe import Recipe
from ..command import heading
from . import bundled, flags
from .source import path_or_stdin


def _wanted(**wanted: Any) -> dict[str, Any]:
    """Return the options as a recipe names them. Sizes, difficulty and level may be ramps."""
    if wanted["mask"] is not None:
        loaded = Recipe(mask=path_or_stdin(wanted["mask"]), fill=wanted["fill"]).checked()
        wanted |= {"mask": loaded.mask, "fill": False}
    return wanted


FIELDS = tuple(name for name in Recipe._fields if name != "seed")
options = bundled("wanted", _wanted, heading("The maze"), flags(Recipe), fields=FIELDS)
