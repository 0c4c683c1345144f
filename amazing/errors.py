"""What the library raises, and how that is put into one safe line."""

from collections.abc import Iterator
from contextlib import contextmanager


class MazeError(Exception):
    """Something is wrong with a maze or a request. `str()` gives one line.

    `source`, `line` and `column` (both from 1) say where, when that is known.
    """

    def __init__(self, cause: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.source: str | None = None
        self.line = line
        self.column = column

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.source, self.line, self.column) if part)
        return f"{place}: {self.cause}" if place else self.cause


class FormatError(MazeError, ValueError):
    """The input is not one clear maze, or a format cannot hold this maze."""


class OptionError(MazeError, ValueError):
    """An argument is out of range, or means nothing beside another."""


class DifficultyError(OptionError):
    """The difficulty cannot be made. `nearest` is the closest that was reached."""

    nearest: float


class CellError(MazeError, IndexError):
    """A cell is off the grid or inside a wall."""


class TooLargeError(MazeError, ValueError):
    """A maze, an input or a picture is over its limit."""


class MissingExtraError(MazeError, ImportError):
    """An optional dependency is not installed."""


@contextmanager
def needing_extra(extra: str, purpose: str) -> Iterator[None]:
    """Turn a failed import into advice on what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"{purpose} needs the extra '{extra}': "
            f"in the project's folder, run pip install '.[{extra}]'"
        ) from error


def one_of(what: str, value: object, choices: tuple[str, ...]) -> None:
    """Refuse a name that is not among the choices."""
    if value not in choices:
        raise OptionError(f"{what} must be one of {', '.join(choices)}, not {value!r}")


def as_unicode(name: str) -> str:
    """Spell out the bytes of a name that are not UTF-8."""
    return name.encode(errors="surrogateescape").decode(errors="backslashreplace")


def printable(text: str) -> str:
    """Spell out control characters too, so that a name stays text."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in as_unicode(text))


def describe(error: MazeError | OSError) -> str:
    """Return one line: the file, and what is wrong."""
    if isinstance(error, MazeError):
        return printable(str(error))
    cause = "is a folder, not a file" if isinstance(error, IsADirectoryError) else error.strerror
    cause = (cause or str(error)).lower()
    return printable(f"{error.filename}: {cause}" if error.filename else cause)
