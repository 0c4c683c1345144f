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


class _Dialog(ModalScreen[str | None]):
    """Gives the answer, or None for Escape."""

    DEFAULT_CSS = """
    _Dialog { align: center middle; }
    _Dialog Vertical { width: 64; max-width: 100%; height: auto; border: round $primary; }
    """


class Question(_Dialog):
    """Answered by y or n."""

    def __init__(self, question: str, choices: str) -> None:
        super().__init__()
        self._text = f"{printable(question)}\n\n{choices}"

    def compose(self) -> ComposeResult:
        yield Vertical(Static(self._text, markup=False))

    def on_key(self, event: Key) -> None:
        event.stop()
        if event.key.lower() in ("y", "n", "escape"):
            self.dismiss(None if event.key == "escape" else event.key.lower())


class NamePrompt(_Dialog):
    def __init__(self, suggestion: str) -> None:
        super().__init__()
        self._suggestion = printable(suggestion)

    def compose(self) -> ComposeResult:
        hint = "The extension chooses the format. Enter saves; Esc cancels."
        yield Vertical(Static("Save as"), Input(self._suggestion), Static(hint))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(os.path.expanduser(event.value.strip()))

    def on_key(self, event: Key) -> None:
        if event.key == "escape":
            event.stop()
            self.dismiss(None)


def unused_name(stem: str) -> str:
    names = (f"{stem}{f'-{number}' * (number > 1)}.maze" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def ask_to_replace(app: App[None], name: str, news: str, save: Callable[[str], None]) -> None:
    question = Question(f"{name} {news}. Replace it?", "y replace   n keep it")
    app.push_screen(question, lambda answer: save(name) if answer == "y" else None)


def ask_where_to_save(app: App[None], suggestion: str, save: Callable[[str], None]) -> None:
    """Call `save` with a name, once the user has agreed to replace any file that has it."""

    def named(name: str | None) -> None:
        if name and os.path.lexists(name):
            ask_to_replace(app, name, "exists", save)
        elif name:
            save(name)

    app.push_screen(NamePrompt(suggestion), named)


def try_saving(maze: Maze, name: str, format: str | None = None) -> tuple[bool, str]:
    """Save, and return whether that worked, with words for the user."""
    try:
        maze.save(name, format)
    except (MazeError, OSError) as error:
        return False, f"Not saved: {describe(error)}"
    return True, f"Saved {printable(name)}."
