"""Opening links in a finished carving, and closing others so that no loop comes of it."""

from collections.abc import Iterable, Sequence

from ..solve.regions import Pieces, spread
from ..support.memory import ints
from ..support.progress import track
from .site import Site

Pair = tuple[int, int]  # Two neighbours.


def is_linked(site: Site, pair: Pair) -> bool:
    return bool(site.arms[pair[0]] >> site.tiling.way_between(*pair) & 1)


def relink(site: Site, wanted: Iterable[Pair], spare: Sequence[Pair]) -> None:
    """Link the `wanted` pairs. Of the `spare` ones, link only the first that join two pieces."""
    for pair in wanted:
        if not is_linked(site, pair):
            site.join(*pair)
    for pair in spare:
        if is_linked(site, pair):
            site.flip(pair[0], site.tiling.way_between(*pair))
    arms, labels, queue = bytearray(site.arms), ints(site.tiling.count), ints(site.tiling.count)
    pieces = Pieces(site.tiling.count + 1)
    for pair in track("Joining", spare, len(spare)):
        for cell in pair:
            if not labels[cell]:
                queue[0], labels[cell] = cell, cell + 1
                spread(arms, site.tiling, labels, queue, 0, 1, 0)
        if pieces.merge(labels[pair[0]], labels[pair[1]]):
            site.join(*pair)


def link_ends(site: Site) -> None:
    """Make the link that a .maze file would read between ends that touch one of the tree's own."""
    ends = site.entrance, site.exit
    if not is_linked(site, ends):
        around = ((site.exit, other) for other in site.tiling.neighbours(site.exit).values())
        relink(site, [ends], [pair for pair in around if is_linked(site, pair)])
