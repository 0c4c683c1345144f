"""From a grid to results: the table of solvers, and beside them the measures and the ends."""

from collections.abc import Callable
from typing import NamedTuple

from ..support.lazy import lazy
from .solution import Solution


class Solver(NamedTuple):
    """`solve` takes a grid, and any options of its own by name."""

    name: str
    title: str
    solve: Callable[..., Solution]
    backs_out: bool = False  # Its replay tells the way forward from what was abandoned.
    can_miss: bool = False  # It may give up on a maze that has a path.


_ROWS = (
    Solver("spa", "Breadth first", lazy("solve.breadth_first:solve")),
    Solver("dfs", "Depth first", lazy("solve.depth_first:solve"), backs_out=True),
    Solver("wall", "Wall follower", lazy("solve.wall_follower:WallSolution"), can_miss=True),
    Solver("astar", "A*", lazy("solve.a_star:solve")),
    Solver("fill", "Dead-end filling", lazy("solve.filling:Filling")),
)
SOLVERS = {row.name: row for row in _ROWS}
OTHER_NAMES = {"bfs": "spa"}
