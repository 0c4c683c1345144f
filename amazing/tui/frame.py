"""How the game shares out a terminal: the board gets what the lines round it leave."""

from typing import NamedTuple

_KEYS = {
    "←↑↓→ wasd hjkl": "move", "Shift": "run", "u": "undo", "?": "hint", "g": "give up",
    "v": "switch view", "n": "next maze", "-": "smaller", "+": "larger", "Ctrl-S": "save",
    "q": "quit",
}  # fmt: skip
# For a small window, which shows as many of them as it has room for.
_BRIEF_KEYS = {
    "q": "quit", "←↑↓→": "move", "v": "view", "?": "hint", "n": "next", "u": "undo",
    "g": "give up", "Shift": "run", "- +": "size", "Ctrl-S": "save",
}  # fmt: skip
_GAP, PADDING = "   ", 2


class Frame(NamedTuple):
    """The heights of the status and the message, the lines of keys, and the board's size."""

    status: int
    message: int
    keys: list[str]
    board: tuple[int, int]


def frame_of(width: int, height: int) -> Frame:
    """The message has room for the game's outcome from the start, so the maze never jumps."""
    keys = _in_lines(_KEYS, width - PADDING)
    if len(keys) > height // 5:
        keys = _in_lines(_BRIEF_KEYS, width - PADDING)[: height // 6]
    status, message = int(height >= 4), (height >= 3) + (height >= 12)
    return Frame(status, message, keys, (height - status - message - len(keys), width))


def _in_lines(keys: dict[str, str], width: int) -> list[str]:
    """Fill lines of markup, never parting a key from what it does."""
    lines: list[list[str]] = []
    left = 0
    for key, action in keys.items():
        length = len(f"{key} {action}")
        if length > left:
            lines.append([])
            left = width
        lines[-1].append(f"[b]{key}[/] {action}")
        left -= length + len(_GAP)
    return [_GAP.join(line) for line in lines]
