"""Make, solve, rate and draw mazes. Start from `Maze`.

The names exported here are the whole public interface; the modules below may change.
"""

from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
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
    from .solve.measures import Confusion, Measures
    from .solve.solution import Cells, Solution
else:
    # Each name is imported when it is first used, so that a command loads only what it needs.
    _HOMES = "errors model.cell draw.look solve.solution solve.measures maze"

    def __getattr__(name: str) -> object:
        for home in _HOMES.split() if name in __all__ else ():
            if name in (names := vars(import_module(f"{__name__}.{home}"))):
                return globals().setdefault(name, names[name])
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


__version__ = "2.0.0"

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
