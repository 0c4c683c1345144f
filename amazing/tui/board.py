"""The widget that shows a maze, and the frame that the game and the editor share."""

from collections.abc import Callable
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from ..draw.terminal.live import scrolled

Spot = tuple[int, int]  # The line and the column of a character, in the drawing of a whole maze.
Ink = tuple[str, Style]

INTERRUPTED = 130
PLAIN = Style()
BLANK = " ", PLAIN
ARROW_KEYS = {"up": "N", "down": "S", "left": "W", "right": "E"}
VI_KEYS = {"k": "N", "j": "S", "h": "W", "l": "E"}


def with_shift(keys: dict[str, str]) -> dict[str, str]:
    return {key.upper() if len(key) == 1 else f"shift+{key}": way for key, way in keys.items()}


class Board(Widget):
    """Draws only the characters in view, so a huge maze is as quick as a small one."""

    ALLOW_SELECT = False

    def __init__(
        self, paint: Callable[[Spot], Ink], overlay: Callable[[range, range], dict[Spot, Ink]]
    ) -> None:
        super().__init__()
        self._paint, self._overlay = paint, overlay
        self._extent = self._focus = (0, 0)
        self._top = self._left = 0
        self._followed_at: Size | None = None
        self._over: dict[Spot, Ink] | None = None

    def show(self, extent: Spot, focus: Spot, follow: bool = True) -> None:
        """Draw again. The drawing has `extent` lines and columns, and `focus` is kept in view."""
        self._extent, self._focus = extent, focus
        if follow:
            self._follow()
        self._over = None
        self.refresh()

    def _follow(self) -> None:
        self._followed_at, self._over = self.size, None
        self._top = _first_shown(self._top, self._focus[0], self.size.height, self._extent[0])
        self._left = _first_shown(self._left, self._focus[1], self.size.width, self._extent[1])

    def pan(self, down: int, across: int) -> None:
        """Scroll by thirds of the board, wherever the focus is."""
        self._top = _panned(self._top, down, self.size.height, self._extent[0])
        self._left = _panned(self._left, across, self.size.width, self._extent[1])
        self.show(self._extent, self._focus, follow=False)

    def spot_at(self, x: int, y: int) -> Spot:
        return self._top + y, self._left + x

    def render_line(self, y: int) -> Strip:
        # Checked here, because the first drawing comes before any resize event.
        if self.size != self._followed_at:
            self._follow()
        (width, height), line, base = self.size, self._top + y, self.rich_style
        columns = range(self._left, self._left + width)
        if self._over is None:
            self._over = self._overlay(range(self._top, self._top + height), columns)
        spots = ((line, column) for column in columns)
        segments = Segment.simplify(
            Segment(*(self._over.get(spot) or self._ink(spot))) for spot in spots
        )
        if self.app.no_color:
            # Textual would turn red into a grey too dark to see.
            segments = Segment.remove_color(segments)
        return Strip((Segment(text, base + style) for text, style, _ in segments), width)

    def _ink(self, spot: Spot) -> Ink:
        inside = 0 <= spot[0] < self._extent[0] and 0 <= spot[1] < self._extent[1]
        return self._paint(spot) if inside else BLANK


def _first_shown(offset: int, focus: int, shown: int, total: int) -> int:
    """Centre a maze that fits, by starting before it; scroll one that does not."""
    return (total - shown) // 2 if total <= shown else scrolled(offset, focus, shown, total)


def _panned(offset: int, thirds: int, shown: int, total: int) -> int:
    moved = offset + thirds * max(1, shown // 3)
    return offset if total <= shown else max(0, min(moved, total - shown))


class MazeApp(App[None]):
    """A board between a line of status and a message, over the keys."""

    KEYS = ""
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]
    CSS = """
    Screen { overflow: hidden; }
    Board { height: 1fr; }
    #status { text-style: bold; background: $panel; padding: 0 1; }
    #message { min-height: 1; padding: 0 1; }
    #keys { background: $panel; padding: 0 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.board = Board(self.paint, self.overlay)
        self.status = Static(id="status", markup=False)
        self.message = Static(id="message", markup=False)
        self.keys = Static(self.KEYS, id="keys")

    def compose(self) -> ComposeResult:
        yield from (self.status, self.board, self.message, self.keys)

    def paint(self, spot: Spot) -> Ink:
        """Return one character of the drawing."""
        raise NotImplementedError

    def overlay(self, lines: range, columns: range) -> dict[Spot, Ink]:
        """Return what lies on top of the drawing, while this part of it is in view."""
        return {}

    def action_interrupt(self) -> None:
        self.exit(return_code=INTERRUPTED)

    @property
    def in_dialog(self) -> bool:
        return len(self.screen_stack) > 1
