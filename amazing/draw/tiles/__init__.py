"""A maze as tiles of wall and floor: its blocks, each repeated to the width that is wanted."""

from typing import NamedTuple

from ...errors import OptionError, option

WIDEST = 100


class Tiles(NamedTuple):
    """Options for blocks, matrices, arrays and pixels. Whatever is left as None suits the maze.

    Attributes:
        wall_width, corridor_width: In tiles; 1 by default.
        posts: Whether to keep the posts that no wall touches. By default they are kept, unless
            the maze was generated with rooms.
    """

    wall_width: int | None = None
    corridor_width: int | None = None
    posts: bool | None = None


def widths_given(tiles: Tiles) -> list[str]:
    """Name the widths that were set, refusing any that is out of range."""
    given = [name for name in ("wall_width", "corridor_width") if getattr(tiles, name) is not None]
    for name in given:
        if (width := getattr(tiles, name)) not in range(1, WIDEST + 1):
            raise OptionError(f"{option(name)} must be from 1 to {WIDEST}, not {width}")
    return given
