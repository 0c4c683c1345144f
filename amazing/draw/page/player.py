"""A page's scripts and their data, and the controls that play its replays."""

import json
from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path

from ...errors import TooLargeError, option
from ...model import Model
from ...model.tiling import Tiling
from ...model.tilings.plane import Plane
from .. import asset
from ..picture.doors import openings_of, ways_of
from ..picture.geometry import UNIT, Picture
from ..picture.planes import points_of, sides_of
from ..replay import Replay

MOST_CELLS = 1_000_000
MOST_OUTLINES = 100_000  # Of cells that are not square, each of which the page must spell out.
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


def check_size(tiling: Tiling) -> None:
    most = MOST_CELLS if tiling.is_square else MOST_OUTLINES
    if tiling.area > most:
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


def script(model: Model, replays: Sequence[Replay], picture: Picture) -> Iterator[str]:
    tiling, has_walls = model.tiling, picture.style == "walls"
    record: dict[str, object] = {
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
            record["pipes"] = [
                [points_of(tiling, each) for each in tiling.passages(cell, ways_of(arms))]
                for cell, arms in enumerate(model.arms)
            ]
    yield data_of(tiling, record)
    yield module("layout.js", "brushes.js", "panel.js", "player.js")


def data_of(tiling: Tiling, record: dict[str, object]) -> str:
    """Return an element that tells a script some numbers, and layout.js where the cells lie."""
    bridges = list(compress(range(tiling.count), tiling.crossings))
    layout: dict[str, object] = {"count": tiling.count, "cols": tiling.cols, "bridges": bridges}
    if isinstance(tiling, Plane):
        centres = map(tiling.centre, range(tiling.count))
        layout["centres"] = [round(at * UNIT, 1) for centre in centres for at in centre]
    data = json.dumps(layout | record, separators=(",", ":"))
    return f'<script type="application/json">{data}</script>\n'


def module(*names: str) -> str:
    """Return one element in which some scripts share their names with each other alone."""
    return f'<script type="module">\n{text_of(*names)}</script>\n'


def text_of(*names: str) -> str:
    return "".join(Path(asset(name)).read_text("utf-8") for name in names)
