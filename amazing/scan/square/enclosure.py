"""From a plan of walls to the cells that the outer wall encloses, and the gaps in it."""

from typing import NamedTuple

import cv2
import numpy as np

from ..ink import Ink
from ..terms import (
    MOST_GAPS,
    Broken,
    Doubt,
    Gap,
    Mask,
    NoLattice,
    NoMaze,
    Pixels,
    Points,
    as_bytes,
    largest,
    regions_of,
    sample,
    square,
)
from .blanks import holes, notches, sides_of, slits, touching, under_arrows
from .signs import check_doors_apart, check_no_bridge, check_not_pipes, find_squares, with_arrows
from .walls import Plan

_WIDEST_GAP = 3
# How unlikely it must be that so many lines have no wall by chance.
_UNLIKELY = 0.01
# With fewer of the walls than this inside it, what was found is a room of a larger maze.
_ENCLOSED = 0.9
_MOST_BLOTS, _ASLANT = 8, 0.08


class Enclosure(NamedTuple):
    """A plan cut to the maze. `floor` is its cells, and the openings between them."""

    places: Points
    floor: Mask
    gaps: list[Gap]
    rings: Points
    blots: Points
    squares: Points
    has_two_doors: bool


def enclose(plan: Plan, picture: Pixels, ink: Ink) -> Enclosure:
    stray = (plan.blots | plan.rings) & ~touching(plan.crossed)
    if stray.sum() > max(_MOST_BLOTS, _ASLANT * stray[1::2, 1::2].size):
        raise NoLattice  # Those are walls that run aslant, or between the lines.
    inked, plan = plan.walls, with_arrows(plan, ink.walls)
    stray &= plan.blots | plan.rings
    box = _within_outer_wall(plan)
    lines = plan.places[plan.walls & ~plan.crossed & ~_clip_art(plan, box, ink.coloured)]
    plan, stray = _cropped(plan, stray, box)
    cells = _cells_of(plan)
    if (blotted := stray & cells).sum() > _MOST_BLOTS:
        raise Doubt(plan.places[blotted][0])
    sides = sides_of(cells)
    inner, outer = sides == 2, sides == 1
    gaps = _gaps(plan, cells, outer & ~plan.walls)
    # With ink and paper swapped, the margin is ink, and parts of it can pass for arrows.
    _check_is_maze(plan, inner, has_gaps=bool((outer & ~inked[box]).any()))
    if (plan.walls & (inner | outer)).sum() < _ENCLOSED * len(lines):
        raise Broken(lines[0])
    _check_lines(plan, inner)
    # Ink that fills two cells and the way between them may hide a wall, or be an answer.
    hidden = plan.walls & plan.crossed & inner
    if (doubts := plan.doubts & (inner | outer) | hidden).any():
        raise Doubt(plan.places[doubts][0])
    has_two_doors = len(gaps) == (outer & ~plan.walls).sum() == 2
    floor = (cells | inner & ~plan.walls) & ~touching(holes(plan, cells, picture, ink.coloured))
    check_not_pipes(ink.walls, plan)
    check_no_bridge(ink.walls, plan, floor)
    check_doors_apart(ink.walls, gaps, bool(cells[1::2, 1::2].all()))
    is_square = find_squares(ink.walls, plan, cells)
    marks = (blotted & plan.rings, blotted & plan.blots | is_square, is_square)
    rings, blots, squares = (plan.places[each] for each in marks)
    return Enclosure(plan.places, floor, gaps, rings, blots, squares, has_two_doors)


def _only_cells(mask: Mask) -> Mask:
    cells = np.zeros(mask.shape, bool)
    cells[1::2, 1::2] = mask[1::2, 1::2]
    return cells


def _open_air(plan: Plan) -> Mask:
    """Return where one can get from outside without passing between two ends of wall."""
    posts = touching(plan.walls) & ~_only_cells(np.ones_like(plan.walls))
    barred = cv2.morphologyEx(as_bytes(np.pad(posts, 2)), cv2.MORPH_CLOSE, square(3))
    regions = regions_of(barred == 0)
    return np.asarray(regions == regions[0, 0])[2:-2, 2:-2]


def _solid(plan: Plan) -> Mask:
    return np.asarray(plan.blots & ~touching(touching(_only_cells(plan.blots)) & ~plan.walls
                                              & ~plan.blots))  # fmt: skip


def _within_outer_wall(plan: Plan) -> tuple[slice, slice]:
    """Return the part of the plan that holds the maze, less any outer wall cells thick."""
    enclosed = _only_cells(~_open_air(plan))
    if not enclosed.any():
        raise NoMaze
    enclosed &= largest(regions_of(touching(enclosed)))
    solid, spans = enclosed & _solid(plan), []
    for axis in (1, 0):
        lines = np.flatnonzero(enclosed.sum(axis) > 2 * solid.sum(axis))
        if not lines.size:
            raise NoMaze
        spans.append(slice(lines[0] - 1, lines[-1] + 2))
    return spans[0], spans[1]


def _clip_art(plan: Plan, box: tuple[slice, slice], coloured: Mask) -> Mask:
    """Return what borders on colour and stands clear of the maze. Its outlines are no walls."""
    maze = np.zeros(plan.walls.shape, np.uint8)
    maze[box] = 1
    colour = sample(as_bytes(coloured), plan.places)
    return np.asarray(cv2.dilate(colour, square(3)) > cv2.dilate(maze, square(3)))


def _cropped(plan: Plan, stray: Mask, box: tuple[slice, slice]) -> tuple[Plan, Mask]:
    return Plan(*(part[box] for part in plan)), stray[box]


def _cells_of(plan: Plan) -> Mask:
    """Return the maze's cells: all of a rectangle, or else those of its shape."""
    every = _only_cells(np.ones_like(plan.walls))
    shape = every & ~_open_air(plan)
    # The cells just inside a wide gap are in the open air too, but are few and lead inwards.
    airy = regions_of(touching(every & ~shape) & ~plan.walls)
    sizes = np.bincount(airy[every], minlength=airy.max() + 1)
    leading_in = np.unique(airy[touching(shape) & ~shape & (airy > 0)])
    mouths = np.isin(airy, leading_in[sizes[leading_in] <= _WIDEST_GAP])
    is_rectangle = (shape | mouths)[every].all()
    cells = every if is_rectangle else shape & ~notches(plan, shape) & ~under_arrows(plan, shape)
    return np.asarray(cells & ~slits(plan, cells))


def _gaps(plan: Plan, cells: Mask, openings: Mask) -> list[Gap]:
    """Join openings that have no wall between them, and refuse more than a maze would have."""
    bare_posts = np.zeros_like(cells)
    bare_posts[::2, ::2] = ~touching(plan.walls)[::2, ::2]
    labels = regions_of(openings | bare_posts & touching(openings))
    found = np.unique(labels[openings])
    widths = np.bincount(labels[openings], minlength=1)
    if len(found) > MOST_GAPS or widths.max() > _WIDEST_GAP:
        places = plan.places[openings & (labels == widths.argmax())]
        raise Broken(places[len(places) // 2])
    gaps, padded = [], np.pad(cells, 1)
    for label in found:
        row, col = np.argwhere(openings & (labels == label))[(widths[label] - 1) // 2]
        down, across = np.argwhere(padded[row : row + 3, col : col + 3])[0] - 1
        middle = plan.places[row, col]
        gaps.append(Gap(middle, 2 * (middle - plan.places[row + down, col + across])))
    return gaps


def _check_is_maze(plan: Plan, inner: Mask, has_gaps: bool) -> None:
    """Refuse a box, a table, and a maze's corridors taken for its walls.

    In the last, the outer wall has become a corridor all the way round, blocked only at the gaps.
    """
    ring = inner.copy()
    ring[2:-2, 2:-2] = False
    is_inverse = not has_gaps and plan.walls[ring].sum() <= min(MOST_GAPS, ring.sum() // 8)
    if is_inverse or min(inner.shape) < 5 or len(np.unique(plan.walls[inner])) < 2:
        raise NoMaze


def _check_lines(plan: Plan, inner: Mask) -> None:
    """Refuse lines with no wall: shrinking drops thin ones, and too fine a lattice has them."""
    for walls, lines, places in (
        (plan.walls, inner, plan.places),
        (plan.walls.T, inner.T, plan.places.swapaxes(0, 1)),
    ):
        counts, lengths = (walls & lines)[2:-2:2].sum(axis=1), lines[2:-2:2].sum(axis=1)
        chances = (1 - min(counts.sum() / max(1, lengths.sum()), 0.4)) ** lengths
        bare = np.flatnonzero(counts == 0)
        if (
            np.minimum(1, chances[bare] * len(lengths) / (1 + np.arange(len(bare)))).prod()
            < _UNLIKELY
        ):
            raise Doubt(places[2 + 2 * bare[0], places.shape[1] // 2])
