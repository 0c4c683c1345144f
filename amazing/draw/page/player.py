"""The controls, the data and the script that play a page's replays."""

from collections.abc import Iterator, Sequence

from ...errors import TooLargeError, option
from ...model import Model
from ...model.tiling import Tiling
from ...model.tilings.plane import Plane
from .. import assets
from ..picture.doors import openings_of
from ..picture.geometry import Picture, Point
from ..picture.planes import points_of, sides_of
from ..replay import Replay
from .tracing import data_of

MOST_CELLS = 1_000_000
MOST_OUTLINES = 100_000  # Of cells that are not square, each of which the page must spell out.
SLOWEST = 3  # In steps a second.
_MULTIPLES = (0.1, 0.25, 0.5, 1, 2, 4, 10)

# The script shows these. Without `autocomplete`, a browser's Back would move the slider alone.
_CONTROLS = """<form class="controls" aria-label="Player" autocomplete="off" hidden>
<button type="button" id="play">Play</button>
<button type="button" id="back">Back</button>
<button type="button" id="step">Step</button>
<select id="speed" aria-label="Speed">{speeds}</select>
<input id="scrubber" type="range" min="0" max="{end}" value="0" aria-label="Progress">
<span id="news" role="status"></span>
</form>
"""


def check_size(tiling: Tiling) -> None:
    most = MOST_CELLS if tiling.is_square else MOST_OUTLINES
    if tiling.area > most:
        remedy = f"drop {option('duration', '--animate')}"
        raise TooLargeError(f"a page plays {most:,} cells at most: {remedy}")


def controls(replays: Sequence[Replay], seconds: float) -> str:
    end = max(len(replay.cells) for replay in replays) + 1  # The last step shows the answer.
    usual = end / seconds
    speeds = "".join(
        f'<option value="{times:.6g}"{" selected" * (times == 1)}>{_speed(times * usual)}</option>'
        for times in _multiples(usual)
    )
    return _CONTROLS.format(speeds=speeds, end=end)


def _multiples(usual: float) -> list[float]:
    """Return the speeds on offer, as multiples of the usual one, from `SLOWEST` up."""
    multiples = [times for times in _MULTIPLES if times == 1 or times * usual > SLOWEST + 1]
    rates = (each * 10**power for power in range(6) for each in (SLOWEST, 10))
    least = multiples[0] * usual
    return [rate / usual for rate in rates if rate * 4 / 3 < least] + multiples


def _speed(rate: float) -> str:
    number = f"{rate:,.0f}" if rate >= SLOWEST else f"{rate:.2g}"
    return f"{number} {'step' if number == '1' else 'steps'}/s"


def script(
    model: Model, replays: Sequence[Replay], picture: Picture, seconds: float
) -> Iterator[str]:
    tiling, has_walls = model.tiling, picture.style == "walls"
    record: dict[str, object] = {
        "seconds": seconds,
        "lineWidth": picture.line_width,
        "doors": {end: 1 << at.way for end, at in openings_of(model).items() if at and has_walls},
        "links": list(model.links()) if tiling.crossings else None,
        "replays": [
            {"builds": each.builds, "cells": list(each.cells), "flips": list(each.flips)}
            for each in replays
        ],
    }
    if isinstance(tiling, Plane):
        record["outlines"] = [list(sides_of(tiling, cell)) for cell in range(tiling.count)]
        if replays[0].builds and not has_walls:
            record["pipes"] = [list(_pipes(tiling, *each)) for each in enumerate(model.arms)]
    yield data_of(tiling, record)
    yield assets.script("layout.js", "brushes.js", "panel.js", "player.js")


def _pipes(plane: Plane, cell: int, arms: int) -> Iterator[list[Point]]:
    """Return points along each line that a finished cell has."""
    ways = [way for way in range(plane.ways) if arms >> way & 1]
    return (points_of(plane, stroke) for stroke in plane.passages(cell, ways))
