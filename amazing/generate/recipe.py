"""What a maze is to be made from, and whether that makes sense."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ..errors import OptionError, one_of
from ..solve.ends import Place

ALGORITHMS = ("roll", "backtracker", "prim", "kruskal", "wilson", "hunt-and-kill")
SHAPES = ("heart", "circle", "star", "diamond", "ring")
DEFAULT_SIZE = 25
DEFAULT_SCALE = 7


class Recipe(NamedTuple):
    """The arguments of `Maze.generate`, the seed aside."""

    rows: int | None = None
    cols: int | None = None
    algorithm: str = "roll"
    scale: float | None = None
    ensure_traversable: bool = False
    difficulty: float | None = None
    braid: float = 0
    start: Place | None = None
    exit: Place | None = None
    mask: Sequence[str] | None = None
    shape: str | None = None
    text: str | None = None

    def options(self) -> dict[str, object]:
        """Return the algorithm and whatever differs from the defaults."""
        usual = self._field_defaults
        changed = {name: value for name, value in self._asdict().items() if value != usual[name]}
        return {"algorithm": self.algorithm} | changed

    def check(self) -> None:
        one_of("the algorithm", self.algorithm, ALGORITHMS)
        if self.shape is not None:
            one_of("the shape", self.shape, SHAPES)
        for name, least in (
            ("rows", 1),
            ("cols", 1),
            ("scale", 0),
            ("difficulty", 1),
            ("braid", 0),
        ):
            value = getattr(self, name)
            if value is not None and not least <= value < inf:
                raise OptionError(f"{name} must be a number from {least} up, not {value}")
        if self.braid > 1:
            raise OptionError(f"braid is a share from 0 to 1, not {self.braid:g}")
        if self.scale is not None and self.algorithm != "roll":
            raise OptionError(f"--scale weighs a roll and means nothing with {self.algorithm}")
        if self.difficulty is not None and "farthest" in (self.start, self.exit):
            raise OptionError("--difficulty needs both ends first, so neither can be 'farthest'")
        if [self.mask, self.shape, self.text].count(None) < 2:
            raise OptionError("give only one of --mask, --shape and --text")
