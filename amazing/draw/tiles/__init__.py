"""A maze as tiles of wall and floor: its blocks, each repeated to the width that is wanted."""

from typing import Annotated, NamedTuple

from ...support.options import Option, in_range

WIDEST = 100


class Tiles(NamedTuple):
    """Options for blocks, matrices, arrays and pixels. Whatever is left as None suits the maze."""

    wall_width: Annotated[
        int | None,
        Option(
            "A wall's tiles. [default: 1]",
            "N",
            heading="Tiles, in blocks, matrices and pixels",
            least=1,
            most=WIDEST,
        ),
    ] = None
    corridor_width: Annotated[
        int | None, Option("A cell's tiles. [default: 1]", "N", least=1, most=WIDEST)
    ] = None
    posts: Annotated[
        bool | None,
        Option("Leave out the posts that no wall touches. --rooms implies it.", flag="--no-posts"),
    ] = None


def widths_given(tiles: Tiles) -> list[str]:
    """Name the widths that were set, refusing any that is out of range."""
    in_range(tiles)
    return [name for name in ("wall_width", "corridor_width") if getattr(tiles, name) is not None]
