"""maze-edit's screen."""

import os
from functools import partial

from textual.events import Key, MouseDown, MouseEvent, MouseMove

from ..errors import MazeError, describe, printable
from ..maze import Maze
from ..model.cell import Cell
from ..model.glyphs import CROSSINGS
from ..support.files import stamp
from . import dialogs
from .board import INTERRUPTED, MOVES, MazeApp, with_shift
from .draft import Draft

_KEYS = (
    "[b]←↑↓→ hjkl[/] or click move   [b]Shift[/] or drag draw   [b]n e s w[/] toggle an arm\n"
    "[b]7[/]╔ [b]8[/]╦ [b]9[/]╗ [b]4[/]╠ [b]5[/]╬ [b]6[/]╣ [b]1[/]╚ [b]2[/]╩ [b]3[/]╝ "
    "[b]-[/]═ [b]|[/]║ [b]0[/] blank   [b]x[/]╪ [b]X[/]╫ bridge   [b]u[/] undo   [b]r[/] redo\n"
    "[b]i[/] entrance   [b]o[/] exit   [b]O[/] extra exit   [b]Ctrl-S[/] save   "
    "[b]a[/] save as   [b]q[/] quit"
)
_DRAWS = with_shift(MOVES)
# The digits stand as on a numeric keypad. Any glyph may also be typed as itself.
_GLYPHS = dict(zip("789456123-|xX0 ", "╔╦╗╠╬╣╚╩╝═║╪╫  ", strict=True))
_GLYPHS |= {glyph: glyph for glyph in "╔╦╗╠╬╣╚╩╝═║╨╞╥╡╪╫"} | {"delete": " ", "backspace": " "}
_ON_TOP = {"╪": "east-west", "╫": "north-south"}


class EditApp(MazeApp):
    def __init__(self, maze: Maze, file: str | None = None, in_place: bool = False) -> None:
        """With `in_place`, saving replaces `file` without asking, while it is unchanged."""
        super().__init__(_KEYS)
        self.draft = Draft(maze)
        self._file, self._in_place, self._stamp = file, in_place, stamp(file)
        # A .maze file stays one whatever its extension; a new file goes by its name.
        self._format = maze.format if in_place else None

    def on_mount(self) -> None:
        self._show()

    def on_key(self, event: Key) -> None:
        if self.in_dialog:
            return
        key, draft = (event.is_printable and event.character) or event.key, self.draft
        try:
            if key in MOVES:
                draft.cursor = draft.maze.neighbour(draft.cursor, MOVES[key]) or draft.cursor
            elif key in _DRAWS:
                draft.draw(_DRAWS[key])
            elif key in ("u", "ctrl+z", "r", "ctrl+y"):
                draft.undo(redo=key in ("r", "ctrl+y"))
            elif key in ("ctrl+s", "a"):
                self._save(ask=key == "a")
                return
            elif key == "q":
                self._leave()
            else:
                self._edit(key, draft.cursor)
            self._show()
        except MazeError as error:
            self._show(describe(error))

    def _edit(self, key: str, cell: Cell) -> None:
        with self.draft.changing() as maze:
            if key in _GLYPHS:
                maze[cell] = _GLYPHS[key]
            elif key in ("n", "e", "s", "w"):
                has_it = maze[cell] in CROSSINGS or key.upper() in maze.arms(cell)
                maze.set_arm(cell, key.upper(), not has_it)
            elif key == "i":
                maze.move_ends(start=cell)
            elif key == "o":
                maze.move_ends(exit=cell)
            elif key == "O":
                maze.exits = set(maze.exits) ^ {cell}

    def _cell_under(self, event: MouseEvent) -> Cell | None:
        if self.in_dialog or not self.board.region.contains_point(offset := event.screen_offset):
            return None
        (x, y), (top, left) = offset - self.board.region.offset, self.board.corner
        cell = top + y, (left + x) // self.draft.width
        return cell if cell in self.draft.maze else None

    def on_mouse_down(self, event: MouseDown) -> None:
        if cell := self._cell_under(event):
            self.draft.cursor = cell
            self._show(follow=False)

    def on_mouse_move(self, event: MouseMove) -> None:
        """Draw a passage behind a drag, through any cells that a quick one skips."""
        if event.button == 1 and (cell := self._cell_under(event)):
            while (at := self.draft.cursor) != cell:
                across = "E" if cell[1] > at[1] else "W"
                self.draft.draw(across if cell[0] == at[0] else "S" if cell[0] > at[0] else "N")
            self._show(follow=False)

    def _save(self, ask: bool = False, then_quit: bool = False) -> None:
        if self._file and self._in_place and not ask:
            write = partial(self._write, self._format, then_quit)
            if stamp(self._file) in (self._stamp, None):
                write(self._file)
            else:
                news = "has changed" if self._stamp else "has appeared"
                dialogs.ask_to_replace(self, self._file, f"{news} meanwhile", write)
        else:
            stem = os.path.splitext(self._file or "edited")[0]
            dialogs.ask_where_to_save(self, stem, partial(self._write, None, then_quit))

    def _write(self, format: str | None, then_quit: bool, name: str) -> None:
        saved, message = dialogs.try_saving(self.draft.maze, name, format)
        if saved:
            self._file, self._in_place, self._format = name, True, format
            self._stamp = stamp(name)
            self.draft.saved = self.draft.maze.copy()
        self._show(message)
        if saved and then_quit:
            self.exit()

    async def action_quit(self) -> None:
        if not self.in_dialog:
            self._leave()

    def action_interrupt(self) -> None:
        if self.in_dialog:
            self.screen.dismiss(None)
        else:
            self._leave(INTERRUPTED)

    def _leave(self, status: int = 0) -> None:
        def answered(answer: str | None) -> None:
            if answer == "y":
                self._save(then_quit=True)
            elif answer == "n":
                self.exit(return_code=status)

        if self.draft.unsaved:
            choices = "y save and quit   n quit without saving   Esc go back"
            self.push_screen(dialogs.Question("Save your changes?", choices), answered)
        else:
            self.exit(return_code=status)

    def _show(self, message: str = "", follow: bool = True) -> None:
        draft, maze, solution = self.draft, self.draft.maze, self.draft.solution
        if solution:
            verdict = f"path {solution.length}, difficulty {solution.difficulty:.15g}"
        else:
            cells = maze.rows * maze.cols + len(maze.crossings)  # A crossing is two.
            verdict = f"no path: {solution.explored} of {cells} cells reached"
        name = printable(os.path.basename(self._file or "new maze")) + " (unsaved)" * draft.unsaved
        self.status.update(f"{name}   {maze.rows}×{maze.cols}   {verdict}")
        (row, col), on_top = draft.cursor, _ON_TOP.get(maze[draft.cursor])
        arms = f"arms: {maze.arms(draft.cursor) or 'none'}"
        what = f"a crossing, with the {on_top} passage on top" if on_top else arms
        self.message.update(message or f"at {row},{col}   {what}")
        self.board.show(draft, (row, col * draft.width), follow)
