"""Finding where flat blocks are the posts, walls and cells of a maze with an outer wall."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from . import arrays
from .arrays import Box, Mask, Points
from .blocks import ALIKE, Blocks, apart, gaps_in, is_ringed
from .chart import MOST_GAPS
from .legend import Legend, legends
from .shaped import shape_of

_MUCH = 0.35  # The least share of the walls' sides that a maze holds, since there may be two.
_FEW_BLOCKS = 10


def mazes(blocks: Blocks, ends: Points) -> Iterator[tuple[Legend, Mask]]:
    """Yield each maze, with the blocks that are in its rectangle or its shape."""
    for colour in blocks.palette[:3]:
        for box, inside in _walled_cells(blocks.have(colour)):
            for each in legends(blocks.part(box), ends):
                # Inside out, the ends would be on posts.
                if apart(each.wall, colour) < ALIKE and not each.has_end[::2, ::2].any():
                    yield each, inside


def _walled_cells(walls: Mask) -> Iterator[tuple[Box, Mask]]:
    """Yield each large patch of cells with a post at nearly every corner, and a wall round."""
    least_sides = _MUCH * np.diff(walls).sum()
    for y, x in product((0, 1), repeat=2) if min(walls.shape) > 3 else ():
        posts, cells = arrays.in_fours(walls[y::2, x::2]), np.zeros_like(walls)
        is_cell = (posts > 2) & ~walls[y + 1 : -1 : 2, x + 1 : -1 : 2]
        cells[y + 1 : -1 : 2, x + 1 : -1 : 2], boxes = is_cell, arrays.pieces_of(is_cell)[1][1:]
        for patch in boxes[np.argsort(-boxes[:, 4])[:2], :4]:
            part = (box := Box(*(2 * patch + (x, y, 1, 1)).tolist())).of(walls)
            if min(part.shape) <= 3 or np.diff(part).sum() <= least_sides:
                continue
            if _is_rectangle(part, box.of(walls, 1)):
                yield box, np.ones_like(part)
            elif (inside := _shape(part, arrays.grown(box.of(cells), 3))) is not None:
                yield box, inside


def _is_rectangle(walls: Mask, with_margin: Mask) -> bool:
    gaps, is_on_paper = gaps_in(walls), arrays.border_of(with_margin).mean() < 1 / 3
    is_walled = is_ringed(walls) and (is_on_paper or gaps_in(with_margin) <= max(2, gaps))
    # Inside out, a margin makes the outer wall a corridor.
    is_moat = is_walled and len(walls) > 5 and not gaps and is_ringed(~walls[1:-1, 1:-1])
    # So may the rim of a small maze be whole by chance, but then its floor is in pieces.
    is_chance = min(walls.shape) < _FEW_BLOCKS and arrays.regions_of(~walls).max() > 1
    return is_walled and not (is_moat or is_chance or walls[1::2, 1::2].any())


def _shape(walls: Mask, by_cells: Mask) -> Mask | None:
    """Return what is inside a shape that stands on bare paper, or in a field of wall."""
    # Corridors that are wider than a block have four posts round some places too.
    if np.bincount(walls[~by_cells], minlength=2).min() > MOST_GAPS:
        return None
    shape = shape_of([*map(bytes, walls & by_cells)])
    return shape and np.frombuffer(shape.inside, bool).reshape(walls.shape)
