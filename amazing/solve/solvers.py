"""The three solvers, and the result that they share."""

from collections.abc import Iterator
from functools import cached_property

from ..grid import DIRECTIONS, Cell, Grid, distance, steps
from ..memory import ints
from ..rng import Random
from . import search
from .cells import Cells

_LETTERS = bytes.maketrans(bytes(range(4)), DIRECTIONS.encode())
_CLOCKWISE = "NESW"
_QUARTER_TURNS = {"R": 1, "A": 0, "L": 3, "B": 2}


class Solution:
    """What a solver found. It is true when the solver reached an exit.

    Attributes:
        solver: `"spa"`, `"dfs"` or `"wall"`.
        exit: The exit reached, or None.
        directions: The path's steps, such as `"SEESS"`; empty when there is no path.
        explored: How many different cells the solver visited.
    """

    def __init__(
        self,
        solver: str,
        grid: Grid,
        state: bytearray,
        end: int,
        explored: int,
        trail: Cells | bytearray,
    ) -> None:
        """Take a search as it ended. A trail of bytes is a walk, one way a step."""
        found = end in grid.exits
        self._rows, self._cols, self._entrance = grid.rows, grid.cols, grid.entrance
        self._ways = search.trace_back(
            state, steps(grid.cols), grid.entrance, end if found else grid.entrance
        )
        self._trail = trail
        self._least = distance(grid.entrance, end, grid.cols)
        self.solver = solver
        self.exit: Cell | None = grid.cell(end) if found else None
        self.directions = self._ways.translate(_LETTERS).decode()
        self.explored = explored

    def __bool__(self) -> bool:
        return self.exit is not None

    def __repr__(self) -> str:
        return f"<Solution by {self.solver}: length {self.length}, {self.explored} explored>"

    @property
    def length(self) -> int | None:
        """The number of steps in the path, or None."""
        return len(self._ways) if self else None

    @property
    def difficulty(self) -> float | None:
        """The length over the least possible, rounded half up to a tenth, or None."""
        length, least = ratio(self)
        return (20 * length + least) // (2 * least) / 10 if self else None

    @cached_property
    def path(self) -> Cells:
        """The cells from the entrance to the exit, without detours; empty when there is none."""
        return self._walked(self._ways) if self else Cells(ints(0), self._rows, self._cols)

    @cached_property
    def trail(self) -> Cells:
        """Every cell visited, in order. A solver that walks repeats those it goes back through."""
        return self._trail if isinstance(self._trail, Cells) else self._walked(self._trail)

    def _walked(self, ways: bytearray) -> Cells:
        cells = ints(len(ways) + 1)
        search.retrace(ways, steps(self._cols), self._entrance, cells)
        return Cells(cells, self._rows, self._cols)


def ratio(solution: Solution) -> tuple[int, int]:
    """Return a path's length and the least possible: the two terms of its difficulty."""
    return (len(solution._ways), solution._least) if solution._least else (1, 1)


def _explore(state: bytearray, cols: int, start: int) -> memoryview:
    queue = ints(len(state) + 1)
    queue[0] = start
    explored, _ = search.breadth_first(state, steps(cols), queue, 1)
    return queue[:explored]


def reachable(arms: bytearray, cols: int, start: int) -> memoryview:
    """Return the cells that can be reached from one, nearest first."""
    return _explore(search.prepare(arms, cols), cols, start)


def shortest_path(grid: Grid) -> Solution:
    state = search.prepare(grid.arms, grid.cols, grid.exits)
    trail = _explore(state, grid.cols, grid.entrance)
    return Solution("spa", grid, state, trail[-1], len(trail), Cells(trail, grid.rows, grid.cols))


def depth_first(grid: Grid, seed: int | None) -> Solution:
    state, walk = search.prepare(grid.arms, grid.cols, grid.exits), bytearray()
    rng = None if seed is None else Random(seed)
    end, explored = search.depth_first(state, steps(grid.cols), grid.entrance, rng, walk)
    return Solution("dfs", grid, state, end, explored, walk)


def _first_heading(grid: Grid) -> str:
    """Head into the maze, as if coming from outside."""
    row, col = grid.cell(grid.entrance)
    sides = ((row == 0, "S"), (row == grid.rows - 1, "N"), (col == 0, "E"))
    return next((heading for on_side, heading in sides if on_side), "SW"[col == grid.cols - 1])


def _turned(heading: str, turn: str) -> str:
    return _CLOCKWISE[(_CLOCKWISE.index(heading) + _QUARTER_TURNS[turn]) % 4]


def _walk_the_wall(grid: Grid, left: bool) -> tuple[bytearray, int, int, bytearray]:
    preferred = "LARB" if left else "RALB"
    turns = bytes(DIRECTIONS.index(_turned(way, turn)) for way in DIRECTIONS for turn in preferred)
    state, walk = search.prepare(grid.arms, grid.cols, grid.exits), bytearray()
    heading = DIRECTIONS.index(_first_heading(grid))
    end, explored = search.follow_wall(state, steps(grid.cols), grid.entrance, heading, turns, walk)
    return state, end, explored, walk


def follow_wall(grid: Grid, left: bool) -> Solution:
    state, end, explored, walk = _walk_the_wall(grid, left)
    del walk[-1:]
    return Solution("wall", grid, state, end, explored, walk)


def wall_turns(grid: Grid, left: bool) -> Iterator[tuple[Cell, str, str, str]]:
    """Yield each choice of the wall follower: cell, heading, turn (R, A, L or B), new heading."""
    cell, heading, step = grid.entrance, _first_heading(grid), steps(grid.cols)
    for way in _walk_the_wall(grid, left)[-1]:
        onward = DIRECTIONS[way]
        turn = next(turn for turn in _QUARTER_TURNS if _turned(heading, turn) == onward)
        yield grid.cell(cell), heading, turn, onward
        cell, heading = cell + step[way], onward
