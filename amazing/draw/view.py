"""All that a writer is given."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..model import Model
from .highlights import Highlights
from .look import Look, Tiles


class View(NamedTuple):
    """A maze, and what is to be shown with it.

    A page shows `replays` side by side, and plays them if it has a `duration`.
    """

    model: Model
    look: Look
    highlights: Highlights = Highlights()
    replays: Sequence[Any] = ()  # Of `Replay`, which start-up does without.
    duration: float | None = None
    tiles: Tiles = Tiles()
