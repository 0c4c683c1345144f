"""--animate in the terminal."""

import os
from typing import TYPE_CHECKING

import click

from ..grid import Grid
from . import console
from .command import tell

if TYPE_CHECKING:
    from ..draw.replay import Replay

DEFAULT_SECONDS = 5.0


def seconds_to_play(animate: bool, duration: float | None, on_page: bool) -> float | None:
    """Return how long to animate, or None: if not asked to, or if there is nowhere to do it."""
    if duration and not animate:
        raise click.UsageError("--duration needs --animate")
    if animate and not on_page and not console.has_screen():
        tell("there is no terminal to animate on, so here is the result alone")
        return None
    return (duration or DEFAULT_SECONDS) if animate else None


def play(grid: Grid, replay: "Replay", seconds: float, coloured: bool) -> None:
    from ..tui.animation import animate

    console.bar.rest()
    animate(grid, replay, seconds, coloured)
    console.bar.rest()


def wants_colour(choice: str | None, descriptor: int) -> bool:
    """Say whether to colour a stream. Without a choice, only NO_COLOR says no."""
    if choice in ("always", "never"):
        return choice == "always"
    return not os.environ.get("NO_COLOR") and (choice is None or os.isatty(descriptor))
