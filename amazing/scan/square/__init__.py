"""Mazes on a square grid: straightened, fitted with a lattice, and read wall by wall."""

from contextlib import suppress

import numpy as np

from ..charts import CellChart, Scan, located
from ..ends import Ends, find_ends
from ..finding import Figure
from ..ink import Ink
from ..terms import Broken, Doubt, Gap, Mask, NoLattice, NoMaze, Pixels, Points, Refusal, View
from .enclosure import Enclosure, enclose
from .lattice import Lattice
from .signs import Woven
from .straightening import straighten
from .walls import read_walls

# The share of the walls' sides that must lie on a lattice for it to be read.
_READABLE = 0.7


class SquareRefusal(Refusal):
    """A lattice fits, so the refusal stands, whatever a search by pixels would make of it."""


def read(view: View, ink: Ink, figure: Figure) -> Scan:
    lattice, maze = _lattice_and_maze(view.picture, ink, figure)
    openness = 1 - max(axis.thickness for axis in lattice.axes)
    chart = CellChart(view.original(maze.places), maze.floor, openness)

    def holds(place: Points) -> bool:
        return chart.cell_at(view.original(place)) is not None

    ends = _with_ink_marks(find_ends(view.picture, ink, maze.gaps, lattice.pitch, holds), maze)
    return located(view, chart, ends, [gap.middle - gap.outward / 2 for gap in maze.gaps])


def _lattice_and_maze(picture: Pixels, ink: Ink, figure: Figure) -> tuple[Lattice, Enclosure]:
    view = straighten(ink.walls, figure.core)
    lattice = Lattice(view)
    try:
        return lattice, _enclosure(picture, ink, lattice, figure)
    except Woven:
        raise
    except Refusal as refusal:
        for pitches in lattice.other_pitches():
            with suppress(Refusal):
                other = Lattice(view, pitches)
                return other, _enclosure(picture, ink, other, figure)
        if not lattice.is_certain:
            raise NoLattice from None
        if isinstance(refusal, NoMaze):
            raise
        raise SquareRefusal(refusal.cause, *refusal.places) from None


def _enclosure(picture: Pixels, ink: Ink, lattice: Lattice, figure: Figure) -> Enclosure:
    """A piece of outer wall that stands alone between two gaps is not in the figure's core."""
    if lattice.fit < _READABLE:
        raise Doubt(figure.middle)

    def under(walls: Mask) -> Enclosure:
        return enclose(read_walls(ink, lattice, lattice.posts(walls)), picture, ink)

    try:
        maze = under(figure.core)
    except (Broken, NoMaze):
        return under(figure.whole)
    if not maze.has_two_doors:
        with suppress(Refusal):
            wider = under(figure.whole)
            return wider if wider.has_two_doors else maze
    return maze


def _with_ink_marks(ends: Ends, maze: Enclosure) -> Ends:
    """Our own pictures show an inner entrance as a ring, and an inner exit as a square."""
    if len(maze.rings) == 1:
        doors = (gap.middle for gap in _unmarked(maze, maze.rings))
        return ends._replace(entrance=maze.rings[0], exits=(*maze.blots, *ends.exits, *doors))
    if len(maze.blots) and len(maze.gaps) == 1 and not ends.exits:
        return Ends(ends.entrance, tuple(maze.blots))
    if ends.entrance is not None and len(_unmarked(maze, maze.squares)) == len(maze.gaps):
        return ends._replace(exits=(*maze.squares, *ends.exits))
    return ends


def _unmarked(maze: Enclosure, marks: Points) -> list[Gap]:
    """Return the gaps that have none of the marks in their own cell."""
    return [
        gap
        for gap in maze.gaps
        if all(np.hypot(*mark - gap.middle) > np.hypot(*gap.outward) for mark in marks)
    ]
