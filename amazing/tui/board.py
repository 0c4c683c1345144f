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

from ..draw.text.window import scrolled
from ..maze import Maze
from ..tiling import Cell

INTERRUPTED = 130
PLAIN = Style()
ARROW_KEYS = {"up": "N", "down": "S", "left": "W", "right": "E"}
VI_KEYS = {"k": "N", "j": "S", "h": "W", "l": "E"}


def with_shift(keys: dict[str, str]) -> dict[str, str]:
    return {key.upper() if len(key) == 1 else f"shift+{key}": way for key, way in keys.items()}


class Board(Widget):
    """Draws only the cells in view, so a huge maze is as quick as a small one."""

    ALLOW_SELECT = False

    def __init__(self, paint: Callable[[Cell], tuple[str, Style]]) -> None:
        super().__init__()
        self._paint = paint
        self._rows = self._cols = self._top = self._left = 0
        self._focus = (0, 0)
        self._followed_at: Size | None = None

    def show(self, maze: Maze, focus: Cell, follow: bool = True) -> None:
        self._rows, self._cols, self._focus = maze.rows, maze.cols, focus
        if follow:
            self._follow()
        self.refresh()

    def _follow(self) -> None:
        self._followed_at = self.size
        self._top = _first_shown(self._top, self._focus[0], self.size.height, self._rows)
        self._left = _first_shown(self._left, self._focus[1], self.size.width, self._cols)

    def cell_at(self, x: int, y: int) -> Cell:
        return self._top + y, self._left + x

    def render_line(self, y: int) -> Strip:
        # Checked here, because the first drawing comes before any resize event.
        if self.size != self._followed_at:
            self._follow()
        row, base = self._top + y, self.rich_style
        segments = []
        for col in range(self._left, self._left + self.size.width):
            inside = 0 <= row < self._rows and 0 <= col < self._cols
            glyph, style = self._paint((row, col)) if inside else (" ", PLAIN)
            segments.append(Segment(glyph, base + style))
        return Strip(Segment.simplify(segments), self.size.width)


def _first_shown(offset: int, focus: int, shown: int, total: int) -> int:
    """Centre a maze that fits, by starting before it; scroll one that does not."""
    return (total - shown) // 2 if total <= shown else scrolled(offset, focus, shown, total)


class MazeApp(App[None]):
    """A board between a line of status and a message, over the keys."""

    KEYS = ""
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]
    CSS = """
    Board { height: 1fr; }
    #status { text-style: bold; background: $panel; padding: 0 1; }
    #message { min-height: 1; padding: 0 1; }
    #keys { background: $panel; padding: 0 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.board = Board(self.paint)
        self.status = Static(id="status", markup=False)
        self.message = Static(id="message", markup=False)

    def compose(self) -> ComposeResult:
        yield from (self.status, self.board, self.message, Static(self.KEYS, id="keys"))

    def paint(self, cell: Cell) -> tuple[str, Style]:
        """Return what to draw in a cell."""
        raise NotImplementedError

    def action_interrupt(self) -> None:
        self.exit(return_code=INTERRUPTED)

    @property
    def in_dialog(self) -> bool:
        return len(self.screen_stack) > 1
