"""Make, solve, rate and draw mazes. Start from `Maze`.

The names exported here are the whole public interface; the modules below may change.
"""

from .draw.look import Look, Tiles
from .errors import (
    CellError,
    DifficultyError,
    FormatError,
    MazeError,
    MazeWarning,
    MissingExtraError,
    OptionError,
    TooLargeError,
)
from .maze import Maze
from .model.cell import Cell, Under
from .solve.cells import Cells
from .solve.measures import Confusion, Measures
from .solve.solution import Solution

__version__ = "1.1.0"

__all__ = [
    "Cell",
    "CellError",
    "Cells",
    "Confusion",
    "DifficultyError",
    "FormatError",
    "Look",
    "Maze",
    "MazeError",
    "MazeWarning",
    "Measures",
    "MissingExtraError",
    "OptionError",
    "Solution",
    "Tiles",
    "TooLargeError",
    "Under",
]
