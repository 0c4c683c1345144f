"""The controls, the data and the script that play a page's replays."""

import json
from collections.abc import Iterator, Sequence

from ...errors import TooLargeError, option
from ...model import Model
from ...model.tiling import Tiling
from ...model.tilings.plane import Plane
from .. import assets
from ..picture import Picture
from ..picture.planes import sides_of
from ..replay import Replay
from .layout import bridges_of

MOST_CELLS = 1_000_000
MOST_OUTLINES = 100_000  # Of cells that are not square, each of which the page must spell out.
SLOWEST = 3  # In steps a second.
_MULTIPLES = (0.1, 0.25, 0.5, 1, 2, 4, 10)

_CONTROLS = """<form class="controls" aria-label="Player">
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


def key_of(model: Model, replay: Replay, style: str) -> dict[str, str]:
    """Say what each colour that brushes.js paints with means."""
    if not replay.cells:
        return {}
    if not replay.builds:
        return {**replay.key, "head": "Latest step"}
    is_greyed = not model.tiling.is_square or (style == "walls" and not model.tiling.crossings)
    return {"red": "Latest step"} | ({"rule": "Not yet made"} if is_greyed else {})


def script(
    model: Model, replays: Sequence[Replay], picture: Picture, seconds: float
) -> Iterator[str]:
    tiling, bridges = model.tiling, bridges_of(model.tiling)
    record = {
        "seconds": seconds,
        "count": tiling.count,
        "cols": tiling.cols,
        "lineWidth": picture.line_width,
        "outlines": _outlines(tiling),
        "bridges": bridges,
        "links": list(model.links()) if bridges else None,
        "replays": [
            {"builds": each.builds, "cells": list(each.cells), "flips": list(each.flips)}
            for each in replays
        ],
    }
    data = json.dumps(record, separators=(",", ":"))
    yield f'<script type="application/json" id="replays">{data}</script>\n'
    yield assets.script("brushes.js", "player.js")


def _outlines(tiling: Tiling) -> list[object] | None:
    """Return each cell's sides, as a way and points, unless the cells are squares."""
    if not isinstance(tiling, Plane):
        return None
    return [list(sides_of(tiling, cell)) for cell in range(tiling.count)]
