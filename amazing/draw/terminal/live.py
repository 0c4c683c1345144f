"""Playing a replay on standard error's terminal."""

import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import groupby

from rich.console import Console, ConsoleOptions
from rich.live import Live
from rich.segment import Segment
from rich.style import Style

from ...model import Model
from ...model.glyphs import BLUE, COLOUR_BITS, GLYPH_BITS, GREEN, RED, codes_of, overlaid
from ...model.tiling import square_only
from ..replay import SHARE_ON_THE_ANSWER, Replay, changes
from ..replay.finish import Ending, cells, ending_of
from ..view import Highlights
from . import pieces

_FRAME = 1 / 30
_CELLS_TO_CHOOSE_FROM = 500
_COLOURS = {
    GREEN: Style(bgcolor="green"),
    RED: Style(bgcolor="bright_red"),
    BLUE: Style(bgcolor="blue"),
}


class _Scene:
    """The part of the maze where things are happening, over a line of status."""

    def __init__(self, model: Model, replay: Replay, coloured: bool) -> None:
        self.model, self.replay, self.coloured = model, replay, coloured
        self.codes = replay.first_codes(model)
        self.glyphs = pieces("plain")
        self.played = self.explored = self.top = self.left = 0
        self.focus = replay.cells[0] if replay.cells else model.entrance
        self.caption = ""

    def advance(self, stop: int) -> None:
        replay = self.replay
        changes.play(self.codes, replay.cells, replay.flips, self.played, stop)
        self.explored += replay.explored(self.played, stop)
        # A wave is busy in many places at once: stay with the part that is already in view.
        latest = replay.cells[max(self.played, stop - _CELLS_TO_CHOOSE_FROM) : stop]
        self.focus = min(
            latest,
            key=lambda cell: self.model.tiling.distance(cell, self.focus),
            default=self.focus,
        )
        self.played = stop

    def finish(self, ending: Ending) -> None:
        self.advance(len(self.replay.cells))
        shown = ending.highlights
        if shown.path:
            self.focus = shown.path[-1]
            if shown.red and not self.coloured:  # Both would be heavy, and the path lost.
                shown = shown._replace(red=None, blue=self.replay.trail)
        self.codes, self.caption = shown.paint(codes_of(self.model)), ending.caption

    def _status(self) -> str:
        replay = self.replay
        if replay.builds:
            return f"{replay.title}: {self.played / max(1, len(replay.cells)):.0%}"
        return f"{replay.title}: {self.caption or cells(self.explored, 'explored')}"

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        tiling = self.model.tiling
        height = min(tiling.rows, max(1, options.size.height - 1))
        width = min(tiling.cols, options.max_width)
        row, col = tiling.cell(self.focus)
        self.top = scrolled(self.top, row, height, tiling.rows)
        self.left = scrolled(self.left, col, width, tiling.cols)
        shown = GLYPH_BITS if self.coloured else GLYPH_BITS | COLOUR_BITS
        codes = overlaid(self.codes, tiling)
        for row in range(self.top, self.top + height):
            start = row * tiling.cols + self.left
            for colour, run in groupby(codes[start : start + width], COLOUR_BITS.__and__):
                text = "".join([self.glyphs[code & shown] for code in run])
                yield Segment(text, _COLOURS.get(colour) if self.coloured else None)
            yield Segment.line()
        yield Segment(self._status())


@contextmanager
def _without_suspending() -> Iterator[None]:
    """Ignore Ctrl-Z for these few seconds: it would leave the shell on the second screen."""
    with ExitStack() as restore:
        if hasattr(signal, "SIGTSTP"):
            before = signal.signal(signal.SIGTSTP, signal.SIG_IGN)
            restore.callback(signal.signal, signal.SIGTSTP, before)
        yield


def animate(
    model: Model, replay: Replay, wanted: Highlights, seconds: float, coloured: bool
) -> None:
    """Play on the terminal's second screen, which leaves the first as it was."""
    square_only(model.tiling.name, "animation in the terminal, unlike on a page,")
    scene = _Scene(model, replay, coloured)
    playing = seconds * (1 - SHARE_ON_THE_ANSWER)
    console = Console(stderr=True, no_color=not coloured)
    with (
        _without_suspending(),
        Live(scene, console=console, screen=True, auto_refresh=False) as live,
    ):
        started = time.monotonic()
        while (elapsed := time.monotonic() - started) < playing:
            scene.advance(int(len(replay.cells) * elapsed / playing))
            live.refresh()
            time.sleep(_FRAME)
        scene.finish(ending_of(model, replay, wanted))
        live.refresh()
        time.sleep(seconds - playing)


def scrolled(offset: int, focus: int, shown: int, total: int) -> int:
    """Return the first row or column to show: the same, until the focus nears an edge."""
    margin = shown // 4
    offset = max(min(offset, focus - margin), focus + margin + 1 - shown)
    return max(0, min(offset, total - shown))
