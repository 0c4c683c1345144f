"""Which of several shortest paths a player's walk is compared with."""

from bisect import bisect_left

from ..maze import Maze
from ..model.cell import Cell
from ..solve.solution import Solution


def shortest_path_like(trail: list[Cell], maze: Maze, best: Solution) -> set[Cell]:
    """Return the cells of a path as short as `best`, which keeps to a trail for as long as it can.

    With loops, a player may take another way that is no longer, and that is not a detour.
    """
    if not best:
        return set()
    route = _without_loops(trail)

    def has_strayed(steps: int) -> bool:
        return steps + (maze.shortest_path(route[steps]).length or 0) != best.length

    kept = bisect_left(range(len(route)), True, lo=1, key=has_strayed) - 1
    return {*route[:kept], *maze.shortest_path(route[kept]).path}


def _without_loops(trail: list[Cell]) -> list[Cell]:
    route: dict[Cell, None] = {}
    for cell in trail:
        while cell in route:
            route.popitem()
        route[cell] = None
    return list(route)
