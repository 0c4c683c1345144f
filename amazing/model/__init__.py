"""The data of a maze: its tiling, one byte of arms a cell, and its ends."""

from typing import Any

from ..support.bytewise import NONZERO, Bytes
from .tiling import Tiling

LONGEST_LABEL = 12


def is_label(text: object) -> bool:
    """Say whether text could stand in a cell. A joiner, as in some emoji, counts as printable."""
    if not isinstance(text, str):
        return False
    return 0 < len(text) <= LONGEST_LABEL and text.replace("\u200d", "").isprintable()


class Model:
    """Arms and ends.

    `floor` is 1 where an end may stand, for mazes whose walls are cells themselves.
    `shaded` remembers that the entrance came as ░. `origin` is the seed and the options that made
    the maze, while it is unchanged. `extras` are the keys of a user's own that its JSON had.
    `labels` are texts that stand in cells; they are replaced, and never changed in place.
    """

    had_path = False  # Its JSON had one.

    def __init__(self, tiling: Tiling, arms: bytearray, floor: Bytes | None = None) -> None:
        self.tiling = tiling
        self.arms = arms
        self.floor = floor
        self.entrance = 0
        self.exits: tuple[int, ...] = (tiling.area - 1,)
        self.shaded = False
        self.labels: dict[int, str] = {}
        self.origin: tuple[int, dict[str, Any]] | None = None
        self.extras: dict[str, Any] | None = None

    @property
    def ends(self) -> tuple[int, ...]:
        return (self.entrance, *self.exits)

    @property
    def is_tiled(self) -> bool:
        """Whether its only walls are whole cells, as in a typed maze or a game's map."""
        return self.floor is not None and self.arms == self.tiling.room(self.floor)

    def copy(self) -> "Model":
        return self._twin(self.tiling, self.arms[:])

    def flattened(self) -> "Model":
        """Return a copy of a square grid in which each crossing is one cell of four arms."""
        return self._twin(self.tiling.surface(), self.tiling.flat(self.arms)[:])

    def woven(self, crossings: Bytes) -> "Model":
        """Return this flat grid with the crossings, if any, that `Tiling.crossings` would hold."""
        if crossings.count(0) == len(crossings):
            return self
        from .tilings.weave import Weave

        weave = Weave(self.tiling.rows, self.tiling.cols, bytes(crossings))
        return self._twin(weave, weave.parted(self.arms))

    def _twin(self, tiling: Tiling, arms: bytearray) -> "Model":
        twin = Model(tiling, arms, self.floor)
        twin.entrance, twin.exits, twin.shaded = self.entrance, self.exits, self.shaded
        twin.origin, twin.extras, twin.labels = self.origin, self.extras, self.labels
        return twin

    def links_at(self, index: int) -> int:
        return self.arms[index] & self.tiling.facing(self.arms, index)

    def links(self) -> bytearray:
        return self.tiling.links(self.arms)

    def occupied(self) -> bytearray:
        """Return 1 for each cell that has an arm or is an end, and 0 for the blanks."""
        flags = self.arms.translate(NONZERO)
        for end in self.ends:
            flags[end] = 1
        return flags

    def has_decoys(self) -> bool:
        """Say whether any arm is unmet, the ends aside: a file gives those all four."""
        linked = self.links()
        for end in self.ends:
            linked[end] = self.arms[end]
        return linked != self.arms
