"""Playing a replay on standard error's terminal."""

import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import groupby

from rich.console import Console

from ...model import Model
from ...model.glyphs import COLOUR_BITS, GLYPH_BITS, codes_of, overlaid
from ...model.tiling import square_only
from ..replay import SHARE_ON_THE_ANSWER, Replay, ending_of
from ..view import Highlights
from . import lit, pieces
from .drawing import cell_width, widened

_FRAME = 1 / 30
_CELLS_TO_CHOOSE_FROM = 500


def animate(
    model: Model, replay: Replay, wanted: Highlights, seconds: float, coloured: bool
) -> None:
    """Play on the terminal's second screen, which leaves the first as it was."""
    square_only(model.tiling.name, "animation in the terminal, unlike on a page,")
    if not (console := Console(stderr=True)).is_terminal:
        return
    tiling, width, top, left = model.tiling, cell_width(model.labels.values()), 0, 0
    with ExitStack() as restore, console.screen():
        if hasattr(signal, "SIGTSTP"):  # Ctrl-Z would leave the shell on the second screen.
            before = signal.signal(signal.SIGTSTP, signal.SIG_IGN)
            restore.callback(signal.signal, signal.SIGTSTP, before)
        for codes, focus, status in _moments(model, replay, wanted, seconds, coloured):
            rows, cols = max(1, console.height - 1), console.width // width
            row, col = tiling.cell(focus)
            top = scrolled(top, row, rows, tiling.rows)
            left = scrolled(left, col, cols, tiling.cols)
            starts = range(top * tiling.cols, tiling.area, tiling.cols)[:rows]
            in_view = (range(start, start + tiling.cols)[left : left + cols] for start in starts)
            line_of = partial(_line, model, overlaid(codes, tiling), width, coloured)
            lines = [*map(line_of, in_view), f"{replay.title}: {status}"[: console.width]]
            console.file.write("".join(f"\x1b[{y}H\x1b[K{it}" for y, it in enumerate(lines, 1)))
            console.file.flush()


def _moments(
    model: Model, replay: Replay, wanted: Highlights, seconds: float, coloured: bool
) -> Iterator[tuple[bytearray, int, str]]:
    """Yield, as each falls due, the cells' codes, the cell to keep in view, and the status."""
    codes = bytearray(len(model.arms)) if replay.builds else codes_of(model)
    focus, played = replay.cells[0] if replay.cells else model.entrance, 0
    playing, started = seconds * (1 - SHARE_ON_THE_ANSWER), time.monotonic()
    while (elapsed := time.monotonic() - started) < playing:
        steps = int(len(replay.cells) * elapsed / playing)
        replay.play(codes, played, steps)
        # A wave is busy in many places at once: stay with the part that is already in view.
        latest = replay.cells[max(played, steps - _CELLS_TO_CHOOSE_FROM) : steps]
        nearness = partial(model.tiling.distance, focus)
        focus, played = min(latest, key=nearness, default=focus), steps
        status = f"{elapsed / playing:.0%}" if replay.builds else replay.explored(steps)
        yield codes, focus, status
        time.sleep(_FRAME)
    _, shown, caption, _ = ending_of(model, replay, wanted)
    if shown.path and shown.red and not coloured:  # Both would be heavy, and the path lost.
        shown = shown._replace(red=None, blue=replay.trail)
    yield shown.paint(codes_of(model)), shown.path[-1] if shown.path else focus, caption
    time.sleep(seconds - playing)


def _line(model: Model, codes: bytearray, width: int, coloured: bool, cells: range) -> str:
    glyphs, bits = pieces("plain"), GLYPH_BITS if coloured else GLYPH_BITS | COLOUR_BITS

    def text(cell: int) -> str:
        return widened(glyphs[codes[cell] & bits], model.labels.get(cell, ""), width)

    runs = groupby(cells, lambda cell: codes[cell] & COLOUR_BITS & ~bits)
    return "".join(lit("".join(map(text, run)), colour, "ansi") for colour, run in runs)


def scrolled(offset: int, focus: int, shown: int, total: int) -> int:
    """Return the first row or column to show: the same, until the focus nears an edge."""
    margin = shown // 4
    offset = max(min(offset, focus - margin), focus + margin + 1 - shown)
    return max(0, min(offset, total - shown))
