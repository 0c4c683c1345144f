"""A page's scripts and their data, and the controls that play its replays."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...errors import TooLargeError, option
from .. import asset
from ..picture.painter import Painter
from ..replay import Replay

_RATES = [each * 10**power for power in range(7) for each in (3, 10)]  # In steps a second.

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


def check_size(painter: Painter) -> None:
    if painter.model.tiling.area > (most := painter.MOST_CELLS_PLAYED):
        remedy = f"drop {option('duration', '--animate')}"
        raise TooLargeError(f"a page plays {most:,} cells at most: {remedy}")


def controls(replays: Sequence[Replay], seconds: float) -> str:
    end = max(len(replay.cells) for replay in replays) + 1  # The last step shows the answer.
    usual = end / seconds
    others = [rate for rate in _RATES if rate <= 10 * usual and not 0.75 < rate / usual < 1.33]
    speeds = "".join(
        f'<option value="{rate:.6g}"{" selected" * (rate == usual)}>{_speed(rate)}</option>'
        for rate in sorted([usual, *others])
    )
    return _CONTROLS.format(speeds=speeds, end=end)


def _speed(rate: float) -> str:
    number = f"{rate:,.0f}" if rate >= _RATES[0] else f"{rate:.2g}"
    return f"{number} {'step' if number == '1' else 'steps'}/s"


def script(painter: Painter, replays: Sequence[Replay], line_width: float) -> Iterator[str]:
    record: dict[str, object] = {
        "lineWidth": line_width,
        "doors": painter.doors,
        "links": list(painter.model.links()) if painter.model.tiling.bridges() else None,
        "replays": [
            {"builds": each.builds, "cells": list(each.cells), "flips": list(each.flips)}
            for each in replays
        ],
    }
    yield data_of(painter, record | painter.outlines(replays[0].builds))
    yield module("layout.js", "brushes.js", "panel.js", "player.js")


def data_of(painter: Painter, record: dict[str, object]) -> str:
    """Return an element that tells a script some numbers, and layout.js where the cells lie."""
    tiling = painter.model.tiling
    layout = {"count": tiling.count, "cols": tiling.cols, "bridges": tiling.bridges()}
    data = json.dumps(layout | painter.layout() | record, separators=(",", ":"))
    return f'<script type="application/json">{data}</script>\n'


def module(*names: str) -> str:
    """Return one element in which some scripts share their names with each other alone."""
    return f'<script type="module">\n{text_of(*names)}</script>\n'


def text_of(*names: str) -> str:
    return "".join(Path(asset(name)).read_text("utf-8") for name in names)
