"""Asking a question, and saving without harm to any file."""

import os
from collections.abc import Callable
from itertools import count

from textual.app import App, ComposeResult
from textual.containers import Vertical
from textual.events import Key
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from ..errors import MazeError, describe, printable
from ..maze import Maze


class Question(ModalScreen[str]):
    """Gives y or n, or with a `suggestion` the name that was typed. Escape gives nothing."""

    DEFAULT_CSS = """
    Question { align: center middle; }
    Question Vertical { width: 64; max-width: 100%; height: auto; border: round $primary; }
    """

    def __init__(self, question: str, hint: str, suggestion: str = "") -> None:
        super().__init__()
        field = Input(printable(suggestion)) if suggestion else Static()
        self._parts = Static(printable(question), markup=False), field, Static(hint)

    def compose(self) -> ComposeResult:
        yield Vertical(*self._parts)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(os.path.expanduser(event.value.strip()))

    def on_key(self, event: Key) -> None:
        if event.key.lower() in ("y", "n", "escape"):  # A field keeps its letters to itself.
            event.stop()
            self.dismiss(None if event.key == "escape" else event.key.lower())


def ask_to_replace(app: App[None], name: str, news: str, save: Callable[[str], None]) -> None:
    question = Question(f"{name} {news}. Replace it?", "y replace   n keep it")
    app.push_screen(question, lambda answer: save(name) if answer == "y" else None)


def ask_where_to_save(app: App[None], stem: str, save: Callable[[str], None]) -> None:
    """Call `save` with a name, once the user has agreed to replace any file that has it."""

    def named(name: str | None) -> None:
        if name and os.path.lexists(name):
            ask_to_replace(app, name, "exists", save)
        elif name:
            save(name)

    names = (f"{stem}{f'-{number}' * (number > 1)}.maze" for number in count(1))
    unused = next(name for name in names if not os.path.lexists(name))
    hint = "The extension chooses the format. Enter saves; Esc cancels."
    app.push_screen(Question("Save as", hint, unused), named)


def try_saving(maze: Maze, name: str, format: str | None = None) -> tuple[bool, str]:
    """Save, and return whether that worked, with words for the user."""
    try:
        maze.save(name, format)
    except (MazeError, OSError) as error:
        return False, f"Not saved: {describe(error)}"
    return True, f"Saved {printable(name)}."
