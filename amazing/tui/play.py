"""maze-play's screen."""

from collections.abc import Callable, Container, Iterable

from rich.style import Style
from textual.events import Key

from ..errors import MazeError, describe, printable
from ..maze import Maze
from ..tiling import Cell
from . import dialogs
from .board import ARROW_KEYS, PLAIN, VI_KEYS, MazeApp, with_shift
from .game import Game

_STEPS = ARROW_KEYS | VI_KEYS | {"w": "N", "s": "S", "a": "W", "d": "E"}
_RUNS = with_shift(_STEPS)
_GROWTH = {"-": -1, "n": 0, "+": 1, "=": 1}
_NAMES = {"N": "↑ north", "E": "→ east", "S": "↓ south", "W": "← west"}
_HINTED_STEPS = 6
_STEPS_OF_A_LOOK = 8

# Each differs in weight or by being reversed, so that none depends on its colour.
_PLAYER = Style(color="bright_yellow", bold=True, reverse=True)
_TRAIL = Style(color="bright_green")
_DETOUR = Style(color="bright_cyan")
_ADVICE = Style(color="bright_magenta", reverse=True)
_EXIT = Style(color="bright_red")


class PlayApp(MazeApp):
    KEYS = (
        "[b]←↑↓→ wasd hjkl[/] move   [b]Shift[/] run   [b]u[/] undo   [b]?[/] hint   "
        "[b]g[/] give up\n"
        "[b]n[/] next maze   [b]-[/] smaller   [b]+[/] larger   [b]Ctrl-S[/] save   [b]q[/] quit"
    )

    def __init__(
        self,
        maze: Maze,
        make: Callable[[int, int], Maze],
        shows_trail: bool = True,
        shows_directions: bool = False,
        upcoming: Iterable[Maze] = (),
    ) -> None:
        """`make` gives a new maze of some rows and columns, once those `upcoming` are played."""
        super().__init__()
        self._make, self._shows_trail, self._shows_directions = make, shows_trail, shows_directions
        self._upcoming = iter(upcoming)
        self._start(maze)

    def _start(self, maze: Maze) -> None:
        self.game = Game(maze)
        self._hinted: Container[Cell] = ()
        self._view: Cell | None = None

    def on_mount(self) -> None:
        self.set_interval(0.25, self._show_status)
        aim = "Follow the lines to █." if self.game.best else "This maze has no path."
        self._show(f"You are @. {aim}")

    def paint(self, cell: Cell) -> tuple[str, Style]:
        game, maze = self.game, self.game.maze
        glyph, walked = maze[cell], game.visits[cell] > 0
        if cell == game.player:
            return "@", _PLAYER
        if cell == maze.entrance:
            return "░", _TRAIL
        if glyph == "█":
            return glyph, _EXIT
        if game.over and cell in game.best.path:
            return maze.glyph(cell, "heavy"), _TRAIL if walked else _ADVICE
        if game.over and walked:
            return maze.glyph(cell, "light"), _DETOUR
        if cell in self._hinted:
            return maze.glyph(cell, "heavy"), _ADVICE
        if walked and self._shows_trail:
            return maze.glyph(cell, "heavy"), _TRAIL
        return glyph, PLAIN

    def on_key(self, event: Key) -> None:
        if self.in_dialog:
            return
        key, game, message = event.key, self.game, ""
        self._hinted = ()
        if direction := _STEPS.get(key) or _RUNS.get(key):
            if game.over:
                self._look_around(direction)
            elif not game.move(direction, run=key in _RUNS):
                message = f"No way {_NAMES[direction]}."
        elif key in ("u", "backspace", "ctrl+z"):
            game.undo()
        elif event.character == "?" and not game.over:
            message = self._hint()
        elif key == "g":
            game.give_up()
        elif event.character in _GROWTH:
            message = self._new_maze(_GROWTH[event.character or ""])
        elif key == "ctrl+s":
            dialogs.ask_where_to_save(self, dialogs.unused_name("played"), self._save)
        elif key == "q":
            self.exit()
        self._show(message)

    def _look_around(self, direction: str) -> None:
        """Move the view, once the game is over and the player no longer can."""
        maze, view = self.game.maze, self._view or self.game.player
        for _ in range(_STEPS_OF_A_LOOK):
            view = maze.neighbour(view, direction) or view
        self._view = view

    def _hint(self) -> str:
        way_out = self.game.maze.shortest_path(self.game.player)
        if not way_out:
            return "This maze has no path."
        self._hinted = way_out.path[: _HINTED_STEPS + 1]
        return f"Go {_NAMES[way_out.directions[0]]}: the exit is {way_out.length} moves away."

    def _new_maze(self, growth: int) -> str:
        maze = self.game.maze
        rows, cols = (
            max(min(size, 3), size + growth * max(1, size // 5)) for size in (maze.rows, maze.cols)
        )
        try:
            maze = (None if growth else next(self._upcoming, None)) or self._make(rows, cols)
            self._start(maze)
        except MazeError as error:
            return describe(error)
        return printable(maze.name or "")

    def _save(self, name: str) -> None:
        self._show(dialogs.try_saving(self.game.maze, name)[1])

    def _show(self, message: str) -> None:
        game = self.game
        self.message.update(message or (self._outcome() if game.over else ""))
        self.board.show(game.maze, self._view or game.player)
        self._show_status()

    def _clock(self) -> str:
        return "{}:{:02}".format(*divmod(int(self.game.seconds), 60))

    def _show_status(self) -> None:
        game, maze = self.game, self.game.maze
        parts = [f"{maze.rows}×{maze.cols}", "at {},{}".format(*game.player)]
        parts += [f"moves {game.moves}", self._clock()]
        if self._shows_directions:
            parts.append("open: " + " ".join(_NAMES[way] for way in maze.directions(game.player)))
        self.status.update("   ".join(parts), layout=False)

    def _outcome(self) -> str:
        game = self.game
        if not game.best:
            return "This maze has no path: nobody could have done it."
        verdict = "You are out in" if game.won else "You gave up after"
        return (
            f"{verdict} {game.moves} moves and {self._clock()}; "
            f"the shortest path takes {game.best.length}.\n"
            "━ the shortest path (reversed where you missed it)   ─ your detours"
        )
