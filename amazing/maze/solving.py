"""The part of `Maze` that solves and rates it."""

from typing import TYPE_CHECKING, Any, TypeVar

from ..draw import notebook
from ..errors import FormatError, one_of, option
from ..model.cell import Cell
from ..solve import SOLVERS, breadth_first
from ..solve.cells import Cells, cells_at
from ..solve.measures import Confusion, Measures, measure
from ..solve.solution import Solution
from .cells import MazeCells

if TYPE_CHECKING:
    from ..solve.filling import Filling
    from ..solve.walk import Walk
    from ..solve.wall_follower import WallSolution

Solved = TypeVar("Solved", bound=Solution)


class MazeSolving(MazeCells):
    def solve(self, solver: str = "spa", **options: Any) -> Solution:
        """Run a solver by its name, as in `maze-solver-NAME`, with any options of its own."""
        one_of(option("solver"), solver, SOLVERS)
        return self._illustrated(SOLVERS[solver].solve(self._model, **options))

    def _illustrated(self, solution: Solved) -> Solved:
        solution._illustrator = notebook.illustrator(self._model)
        return solution

    def shortest_path(self, start: Cell | None = None) -> Solution:
        """Search breadth first for the nearest exit, from the entrance or another cell."""
        model = self._model
        if start is not None:
            model = model.copy()
            model.entrance = model.tiling.index(start)
        return self._illustrated(breadth_first.solve(model))

    def depth_first(self, seed: int | None = None) -> Solution:
        """Search depth first, trying E, N, S and W, or a random order that a seed fixes."""
        return self.solve("dfs", seed=seed)

    def follow_wall(self, left: bool = False) -> "WallSolution":
        """Keep one hand on the wall. With an end away from the border this can miss a path."""
        from ..solve.wall_follower import WallSolution

        return self._illustrated(WallSolution(self._model, left))

    def a_star(self) -> Solution:
        """Find a shortest path by A*, which leans towards the nearest exit."""
        return self.solve("astar")

    def fill_dead_ends(self) -> "Filling":
        """Fill dead ends, which the result lists as `filled`, and find the shortest way left."""
        from ..solve.filling import Filling

        return self._illustrated(Filling(self._model))

    def walk(self, steps: str) -> "Walk":
        """Try steps such as `"SEES"` or `"3E 2S"`. The result is true if they end at an exit."""
        from ..solve.walk import Walk, parse_steps

        return self._illustrated(Walk(self._model, parse_steps(steps, self._model.tiling)))

    def distances(self, start: Cell | None = None) -> dict[Cell, int]:
        """Return the steps from the entrance, or a cell, to all it can reach, nearest first."""
        from ..solve.distances import steps_from

        model, tiling = self._model, self._model.tiling
        first = model.entrance if start is None else tiling.index(start)
        cells, steps = steps_from(model.arms, tiling, [first])
        return {tiling.cell(cell): steps[cell] for cell in cells}

    @property
    def traversable(self) -> bool:
        """Whether there is a path."""
        return bool(self.shortest_path())

    @property
    def difficulty(self) -> float | None:
        """The path's length over the least possible, to a tenth; None without a path."""
        self._check_has_cells()
        return self.shortest_path().difficulty

    def coverage(self) -> Cells:
        """Return the cells that can be reached from the entrance, nearest first."""
        model = self._model
        return cells_at(
            breadth_first.reachable(model.arms, model.tiling, model.entrance), model.tiling
        )

    def measures(self) -> Measures:
        """Return the figures that describe the maze's path, branches and loops."""
        self._check_has_cells()
        return measure(self._model)

    def confusion(self) -> Confusion | None:
        """Return how hard the maze is to solve by eye, by a model; None without a path."""
        from ..solve.confusion import confusion

        self._check_has_cells()
        return confusion(self._model)

    def _check_has_cells(self) -> None:
        if self._original and self._original.in_pixels:
            raise FormatError("the picture has no square grid, so it can be solved but not rated")
