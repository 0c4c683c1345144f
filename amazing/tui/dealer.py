"""Where the game's mazes come from: a stream, or a recipe at a size that suits the board."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from ..errors import MazeError
from ..generate.recipe import Recipe
from ..maze import Maze
from ..shape import DEFAULT_SIZE, fitted
from .scenes import Pipes, Scene, Walls, usual_view

Size = tuple[int, int]

# In rows: the least that is still a maze, that shows a shape well, and that can hold an E.
_SMALLEST, _LEGIBLE, _LOWEST_LETTER = 2, 7, 5


class Deal(NamedTuple):
    maze: Maze
    view: type[Scene]


class Dealer:
    """`view` is the one that the player has chosen over the usual, if any."""

    def __init__(self, recipe: Recipe, fits: bool = False, upcoming: Iterable[Maze] = ()) -> None:
        """With `fits`, new mazes take their size from the board until the player picks one."""
        self._recipe = self._latest = recipe
        self._fits, self._upcoming = fits, iter(upcoming)
        self.view: type[Scene] | None = None

    def deal(self, maze: Maze) -> Deal:
        return Deal(maze, self.view or usual_view(maze))

    def after(self, last: Maze, board: Size, growth: int = 0) -> Deal:
        """Return the next maze, or with a `growth` of 1 or -1 a larger or smaller one."""
        if not growth and (maze := next(self._upcoming, None)):
            return self.deal(maze)
        if not growth and self._fits:
            return self.fitted(board)
        rows, cols = (
            size and max(min(size, 3), size + growth * max(1, size // 5))
            for size in self._size_of(last)
        )
        maze = self._make(self._recipe._replace(rows=rows, cols=cols))
        self._fits = False
        return self.deal(maze)

    def _size_of(self, last: Maze) -> tuple[int | None, int | None]:
        """Words go by the size that was asked for, since accents and more lines add to theirs."""
        asked = self._latest
        if asked.text is None:
            return last.rows, last.cols
        return (asked.rows, asked.cols) if asked.rows or asked.cols else (DEFAULT_SIZE, None)

    def _make(self, recipe: Recipe) -> Maze:
        maze, self._latest = Maze.generate(**recipe._asdict()), recipe
        return maze

    def fitted(self, board: Size) -> Deal:
        """Return a maze that is seen whole on a board of so many lines and columns.

        Pipes hold more cells, so they serve where walls leave too few for the recipe.
        Where neither has enough, the maze has its usual size, and scrolls.
        """
        recipe = self._recipe
        wants_walls = self.view is Walls if self.view else recipe.generator.carves
        for view in (Walls, Pipes) if wants_walls else (Pipes,):
            with suppress(MazeError):
                sized, is_enough = _sized(recipe, view, view.room(*board))
                if is_enough or view is Pipes:
                    return Deal(self._make(sized), view)
        return self.deal(self._make(recipe))


def _sized(recipe: Recipe, view: type[Scene], room: Size) -> tuple[Recipe, bool]:
    """Return the recipe sized for `room`, and whether that does it justice."""
    rows, cols = (max(side, 1) for side in room)
    if (figure := recipe.figure) is None:
        if view is Pipes:  # As wide as it looks tall, since a screenful of pipes daunts.
            rows = max(1, min(rows, cols // 2))
            cols = min(cols, 2 * rows)
        return recipe._replace(rows=rows, cols=cols), min(rows, cols) >= _SMALLEST

    def excess(height: int | None) -> float:
        tiling = fitted(figure, height, recipe.cols).tiling
        return max(tiling.rows / rows, tiling.cols / cols)

    if recipe.mask is not None and excess(None) <= 1:  # It is left as it was drawn.
        return recipe, True
    height = rows
    while (over := excess(height)) > 1 and height > 1:
        height = min(height - 1, int(height / over) + 1)
    # A word that is too long even for pipes had better scroll than be a smudge.
    lowest = 1 if recipe.text is None else _LOWEST_LETTER
    return recipe._replace(rows=max(height, lowest)), height >= _LEGIBLE
