"""The widget that shows a maze, and the frame that the game and the editor share."""

from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Static

from ..draw.terminal.live import scrolled

Spot = tuple[int, int]  # The line and the column of a character, in the drawing of a whole maze.
Ink = tuple[str, Style]

INTERRUPTED = 130
PLAIN = Style()
BLANK = " ", PLAIN
MOVES = {"up": "N", "down": "S", "left": "W", "right": "E", "k": "N", "j": "S", "h": "W", "l": "E"}


def with_shift(keys: dict[str, str]) -> dict[str, str]:
    return {key.upper() if len(key) == 1 else f"shift+{key}": way for key, way in keys.items()}


class Canvas:
    """A drawing of `extent` lines and columns, which is painted a character at a time."""

    extent: Spot = 0, 0

    def paint(self, spot: Spot) -> Ink:
        return BLANK

    def overlay(self, lines: range, columns: range) -> dict[Spot, Ink]:
        """Return what lies on top of the drawing, while this part of it is in view."""
        return {}


class Board(Widget):
    """Paints only the characters in view, so a huge maze is as quick as a small one."""

    ALLOW_SELECT = False
    corner: tuple[int, ...] = 0, 0  # The spot at the top left.
    _canvas, _focus = Canvas(), (0, 0)
    _followed_at: Size | None = None

    def show(self, canvas: Canvas, focus: Spot, follow: bool = True) -> None:
        """Draw again, and perhaps bring the `focus` into view, as a resize always does."""
        self._canvas, self._focus = canvas, focus
        self._followed_at = None if follow else self._followed_at
        self.refresh()

    def pan(self, down: int, across: int) -> None:
        """Scroll by thirds of the board, wherever the focus is."""
        self.corner = tuple(
            map(_panned, self.corner, (down, across), self.size[::-1], self._canvas.extent)
        )

    def render(self) -> Text:
        canvas, shown = self._canvas, self.size[::-1]
        if self._followed_at != self.size:
            self._followed_at = self.size
            self.corner = tuple(map(_followed, self.corner, self._focus, shown, canvas.extent))
        lines, columns = (
            range(at, at + count) for at, count in zip(self.corner, shown, strict=True)
        )
        over, (height, width) = canvas.overlay(lines, columns), canvas.extent

        def ink(spot: Spot) -> Segment:
            inside = 0 <= spot[0] < height and 0 <= spot[1] < width
            text, style = over.get(spot) or (canvas.paint(spot) if inside else BLANK)
            # Textual would turn red into a grey too dark to see.
            return Segment(text, style.without_color if self.app.no_color else style)

        rows = (Segment.simplify(ink((y, x)) for x in columns) for y in lines)
        return Text("\n").join(
            Text.assemble(*((it.text, it.style or "") for it in row)) for row in rows
        )


def _followed(offset: int, focus: int, shown: int, total: int) -> int:
    """Centre a maze that fits, by starting before it; scroll one that does not."""
    return (total - shown) // 2 if total <= shown else scrolled(offset, focus, shown, total)


def _panned(offset: int, thirds: int, shown: int, total: int) -> int:
    moved = offset + thirds * max(1, shown // 3)
    return offset if total <= shown else max(0, min(moved, total - shown))


class MazeApp(App[None]):
    """A board between a line of status and a message, over the keys."""

    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]
    CSS = """
    Screen { overflow: hidden; }
    Board { height: 1fr; text-wrap: nowrap; text-overflow: clip; }
    #status { text-style: bold; background: $panel; padding: 0 1; }
    #message { min-height: 1; padding: 0 1; }
    #keys { background: $panel; padding: 0 1; }
    """

    def __init__(self, keys: str = "") -> None:
        super().__init__()
        self.board, self.keys = Board(), Static(keys, id="keys")
        self.status = Static(id="status", markup=False)
        self.message = Static(id="message", markup=False)

    def compose(self) -> ComposeResult:
        yield from (self.status, self.board, self.message, self.keys)

    def action_interrupt(self) -> None:
        self.exit(return_code=INTERRUPTED)

    @property
    def in_dialog(self) -> bool:
        return len(self.screen_stack) > 1
