"""Finding where flat blocks are the posts, walls and cells of a maze with an outer wall."""

from collections.abc import Iterator
from itertools import product

import cv2
import numpy as np

from . import arrays
from .arrays import Box, Mask, Numbers, Points
from .blocks import ALIKE, Blocks, apart, gaps_in, is_ringed
from .chart import MOST_GAPS
from .legend import Legend, legends
from .shaped import shape_of

_MUCH = 0.35  # The least share of the walls' sides that a maze holds, since there may be two.
_POSTS = np.array([[1, 0, 1], [0, 0, 0], [1, 0, 1]], np.uint8)


def rectangles(blocks: Blocks, ends: Points) -> Iterator[Legend]:
    for colour in blocks.palette[:3]:
        for box in _walled_cells(blocks.have(colour)):
            yield from _with_wall(colour, blocks.part(box), ends)


def shapes(blocks: Blocks, ends: Points) -> Iterator[tuple[Legend, Mask]]:
    """Yield each shape with what is inside it: on bare paper, or else in a field of wall."""
    mains = [(colour, blocks.have(colour)) for colour in blocks.palette[:2]]
    for first_cell, (colour, coloured) in product((None, *np.ndindex(2, 2)), mains):
        walls = _round_cells(coloured, *first_cell) if first_cell else coloured
        walls = (box := Box(*cv2.boundingRect(walls.view("u1")))).of(walls)
        if walls.size and (shape := shape_of([*map(bytes, walls)])):
            inside = np.frombuffer(shape.inside, bool).reshape(walls.shape)
            yield from ((each, inside) for each in _with_wall(colour, blocks.part(box), ends))


def _with_wall(colour: Numbers, blocks: Blocks, ends: Points) -> Iterator[Legend]:
    for each in legends(blocks, ends):
        # Inside out, the ends would be on posts.
        if apart(each.wall, colour) < ALIKE and not each.has_end[::2, ::2].any():
            yield each


def _round_cells(walls: Mask, y: int, x: int) -> Mask:
    """Keep the walls that touch a cell, of which the first may be at `y` and `x`; or none."""
    cells = np.zeros_like(walls)
    cells[y::2, x::2] = (cv2.erode(walls.view("u1"), _POSTS, borderValue=0) > walls)[y::2, x::2]
    box = Box(*cv2.boundingRect((near := arrays.grown(cells, 3)).view("u1")))
    # Corridors that are wider than a block have four posts round some places too.
    is_narrow = box.of(~walls & ~near).sum() <= MOST_GAPS
    return walls & near if is_narrow else np.zeros_like(walls)


def _walled_cells(walls: Mask) -> Iterator[Box]:
    """Yield each large rectangle of cells with a post at nearly every corner, and a wall round."""
    if min(walls.shape) <= 3:
        return
    least_sides = _MUCH * np.diff(walls).sum()
    for y, x in product((0, 1), repeat=2):
        posts = arrays.in_fours(walls[y::2, x::2])
        boxes = arrays.pieces_of((posts > 2) & ~walls[y + 1 : -1 : 2, x + 1 : -1 : 2])[1][1:]
        for cells in boxes[np.argsort(-boxes[:, 4])[:2], :4]:
            part = (box := Box(*(2 * cells + (x, y, 1, 1)).tolist())).of(walls)
            is_large = min(part.shape) > 3 and np.diff(part).sum() > least_sides
            gaps = gaps_in(part)
            is_walled = is_ringed(part) and gaps_in(box.of(walls, 1)) <= max(2, gaps)
            # Inside out, a margin makes the outer wall a corridor.
            is_moat = len(part) > 5 and not gaps and is_ringed(~part[1:-1, 1:-1])
            if is_large and is_walled and not (is_moat or part[1::2, 1::2].any()):
                yield box
