"""maze-play's screen, and how it shares out a terminal."""

from typing import NamedTuple

from textual.events import Key, Resize

from ..errors import MazeError, describe, printable
from . import dialogs
from .board import MOVES, MazeApp, with_shift
from .dealer import Deal, Dealer
from .game import ARROWS, Game
from .scenes import Pipes, Walls, usual_view

# A small window shows as many as it has room for.
_KEYS = {
    "q": "quit", "←↑↓→ wasd hjkl": "move", "v": "switch view", "?": "hint", "n": "next maze",
    "u": "undo", "g": "give up", "Shift": "run", "-": "smaller", "+": "larger", "Ctrl-S": "save",
}  # fmt: skip
_GAP, _PADDING = "   ", 2
_STEPS = MOVES | {"w": "N", "s": "S", "a": "W", "d": "E"}
_RUNS = with_shift(_STEPS)
_GROWTH = {"-": -1, "n": 0, "+": 1, "=": 1}
_NAMES = {"N": "↑ north", "E": "→ east", "S": "↓ south", "W": "← west"}
_OFFSETS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
_NO_PATH = "This maze has no path."


class Portions(NamedTuple):
    """The heights of the status and the message, the lines of keys, and the board's size."""

    status: int
    message: int
    keys: list[str]
    board: tuple[int, int]


def portions_of(width: int, height: int) -> Portions:
    """The message has room for the game's outcome from the start, so the maze never jumps."""
    lines, left = list[list[str]](), 0
    for key, action in _KEYS.items():  # A key is never parted from what it does.
        if (length := len(f"{key} {action}")) > left:
            lines.append([])
            left = width - _PADDING
        lines[-1].append(f"[b]{key}[/] {action}")
        left -= length + len(_GAP)
    keys = [_GAP.join(line) for line in lines[: height // 5]]
    status, message = int(height >= 4), (height >= 3) + (height >= 12)
    return Portions(status, message, keys, (height - status - message - len(keys), width))


class PlayApp(MazeApp):
    def __init__(
        self, first: Deal, dealer: Dealer, shows_trail: bool = True, shows_directions: bool = False
    ) -> None:
        super().__init__()
        self._dealer = dealer
        self._shows_trail, self._shows_directions = shows_trail, shows_directions
        self._start(first)

    def _start(self, deal: Deal) -> None:
        self.game = Game(deal.maze, self._shows_trail)
        self.view = deal.view(self.game)

    def on_mount(self) -> None:
        self.set_interval(0.25, self._show_status)
        self._lay_out(*self.size)
        self._show(self._aim())

    def on_resize(self, event: Resize) -> None:
        self._lay_out(*event.size)

    def _lay_out(self, width: int, height: int) -> None:
        self._portions = portions = portions_of(width, height)
        self.keys.update("\n".join(portions.keys))
        self.keys.styles.height, self.status.styles.height = len(portions.keys), portions.status
        self.message.styles.min_height = portions.message
        self.message.styles.max_height = max(portions.message, height // 5)

    def on_key(self, event: Key) -> None:
        if self.in_dialog:
            return
        key, game = event.key, self.game
        if key == "v":
            self._switch_view()
            return
        game.hint, message = {}, ""
        if direction := _STEPS.get(key) or _RUNS.get(key):
            if game.over:
                self.board.pan(*_OFFSETS[direction])
                self._show(follow=False)
                return
            if not game.move(direction, run=key in _RUNS):
                reason = f": you cannot turn {game.at_bridge} a bridge"
                turns = game.at_bridge and direction not in game.maze.arms(game.player)
                message = f"No way {_NAMES[direction]}{reason if turns else ''}."
        elif key in ("u", "backspace", "ctrl+z"):
            game.undo()
        elif event.character == "?" and not game.over:
            message = self._hint()
        elif key == "g":
            game.stop()
        elif event.character in _GROWTH:
            message = self._new_maze(_GROWTH[event.character or ""])
        elif key == "ctrl+s":
            dialogs.ask_where_to_save(self, "played", self._save)
        elif key == "q":
            self.exit()
        self._show(message)

    def _switch_view(self) -> None:
        """Change to the other view, for the mazes to come as well."""
        other = Pipes if isinstance(self.view, Walls) else Walls
        self._dealer.view = None if other is usual_view(self.game.maze) else other
        self.view = other(self.game)
        self._show("" if self.game.over or self.game.at_bridge else self._aim())

    def _aim(self) -> str:
        aim = f"You are @. {self.view.AIM if self.game.best else _NO_PATH}"
        return aim + "\nAt a bridge, go straight over or under." * bool(self.game.maze.crossings)

    def _hint(self) -> str:
        game = self.game
        if (moves := game.ask_the_way()) is None:
            return _NO_PATH
        return f"Go {_NAMES[game.hint[game.player]]}: the exit is {_moves(moves)} away."

    def _new_maze(self, growth: int) -> str:
        try:
            self._start(self._dealer.after(self.game.maze, self._portions.board, growth))
        except MazeError as error:
            return describe(error)
        return printable(self.game.maze.name or "") or self._aim()

    def _save(self, name: str) -> None:
        self._show(dialogs.try_saving(self.game.maze, name)[1])

    def _show(self, message: str = "", follow: bool = True) -> None:
        game, view = self.game, self.view
        whereabouts = f"You are {game.at_bridge} a bridge." if game.at_bridge else ""
        self.message.update(message or (self._outcome() if game.over else whereabouts))
        self.board.show(view, view.centre(game.player), follow)
        self._show_status()

    def _clock(self) -> str:
        return "{}:{:02}".format(*divmod(int(self.game.seconds), 60))

    def _show_status(self) -> None:
        game, maze = self.game, self.game.maze
        brief = [f"moves {game.moves}", self._clock()]
        full = [f"{maze.rows}×{maze.cols}", "at {},{}".format(*game.player), *brief]
        if self._shows_directions:
            ways = maze.directions(game.player)
            full.append("open: " + " ".join(_NAMES[way] for way in ways))
            brief.append("open: " + " ".join(ARROWS[way] for way in ways))
        line = "   ".join(full)
        fits = len(line) <= self.size.width - _PADDING
        self.status.update(line if fits else "  ".join(brief), layout=False)

    def _outcome(self) -> str:
        game = self.game
        if not game.best:
            return "This maze has no path: nobody could have done it."
        verdict = "You are out in" if game.won else "You gave up after"
        return (
            f"{verdict} {_moves(game.moves)} and {self._clock()}; "
            f"the shortest path takes {game.best.length}.\n{self.view.LEGEND}"
        )


def _moves(count: int) -> str:
    return f"{count} move{'s' * (count != 1)}"
