"""--animate and --duration."""

import re
from collections.abc import Mapping
from typing import Any

import click

from ..errors import OptionError
from ..maze import Maze
from ..solve.solution import Solution
from . import console
from .command import refuse_without, tell
from .flags import Parsed, group

DEFAULT_SECONDS = 5.0


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d{0,4}\.?\d{1,4}", text) or not float(text):
        raise OptionError(f"{text!r} is not a number of seconds above 0")
    return float(text)


options = group(
    click.option("--animate", is_flag=True, help="Play it in the terminal, or in the file."),
    click.option(
        "--duration",
        type=Parsed("seconds", _seconds),
        help="How long the animation lasts. [default: 5]",
    ),
)


def seconds_to_play(animate: bool, duration: float | None, in_file: bool) -> float | None:
    """Return how long to animate, or None: if not asked to, or if there is nowhere to do it."""
    refuse_without("animate", "duration")
    if animate and not in_file and not console.has_screen():
        tell("there is no terminal to animate on, so here is the result alone: a .gif would play")
        return None
    return (duration or DEFAULT_SECONDS) if animate else None


def play(
    maze: Maze,
    solution: Solution | None,
    seconds: float,
    color: str | None = None,
    ending: Mapping[str, Any] = {},
) -> None:
    """Play in the terminal, and end on some highlights. A heat map is only printed, afterwards."""
    layers = {name: cells for name, cells in ending.items() if name != "heat"}
    with console.bar.hidden():
        maze.animate(solution, duration=seconds, color=console.wants_colour(color, 2), **layers)
