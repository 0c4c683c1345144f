"""What the library raises, and how that is put into one safe line."""

import os
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NoReturn

_MARK = "\0"
_DISTRIBUTION = "amazing-mazes"
# Each extra, and a module that shows it to be installed.
_EXTRAS = {
    "pictures": "reportlab",
    "photos": "cv2",
    "play": "textual",
    "marble": "manifold3d",
    "notebooks": "networkx",
}


def option(name: str, flag: str = "") -> str:
    """Name an argument in a message: it reads `scale` in Python, and `--scale` in a command."""
    return f"{_MARK}{name} {flag or '--' + name.replace('_', '-')}{_MARK}"


def _spelt(wording: str, as_flags: bool) -> str:
    parts = wording.split(_MARK)
    parts[1::2] = [part.split(" ")[-as_flags] for part in parts[1::2]]
    return "".join(parts)


class MazeError(Exception):
    """Something is wrong with a maze or a request. `str()` gives one line.

    `source`, `line` and `column` (both from 1) say where, when that is known. `offers` are ways
    to settle a doubt, likeliest first: each is a command's flags, and may end in a `#` comment.
    """

    def __init__(
        self,
        cause: str,
        line: int | None = None,
        column: int | None = None,
        *,
        offers: Iterable[str] = (),
    ) -> None:
        self._wording = cause
        self.cause = _spelt(cause, as_flags=False)
        super().__init__(self.cause)
        self.source: str | None = None
        self.line = line
        self.column = column
        self.offers = tuple(offers)

    def __str__(self) -> str:
        return self._placed(self.cause)

    def _placed(self, cause: str) -> str:
        place = ":".join(str(part) for part in (self.source, self.line, self.column) if part)
        return f"{place}: {cause}" if place else cause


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


class MazeWarning(MazeError, UserWarning):
    """What was asked for was done, but may not be what was meant."""


Complain = Callable[[MazeError | OSError], None]


def stop(error: MazeError | OSError) -> NoReturn:
    """Complain by raising, where the work needs every maze."""
    raise error


def warn(cause: str) -> None:
    warnings.warn(MazeWarning(cause), stacklevel=2)


@contextmanager
def needing_extra(extra: str, purpose: str) -> Iterator[None]:
    """Turn a failed import into advice on what to install. A clone's .venv installs it unasked."""
    installer, stamp = (os.path.join(sys.prefix, name) for name in ("add-extra", f"has-{extra}"))
    if os.path.exists(installer) and not os.path.exists(stamp):
        import subprocess

        subprocess.run([installer, extra], check=False)
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"{purpose} needs the extra '{extra}': run {_how_to_install(extra)}"
        ) from error


def _how_to_install(extra: str) -> str:
    """Install again from the same place, with the extras that are here and the one that is not."""
    import json
    import shlex
    from importlib import metadata, util
    from urllib.parse import unquote

    try:
        origin = json.loads(metadata.distribution(_DISTRIBUTION).read_text("direct_url.json") or "")
    except (metadata.PackageNotFoundError, ValueError):
        return f"pip install '.[{extra}]' in the project's folder"
    extras = ",".join(
        name for name, sign in _EXTRAS.items() if name == extra or util.find_spec(sign)
    )
    url, vcs = origin["url"], origin.get("vcs_info")
    if vcs:
        url = "@".join(filter(None, (f"{vcs['vcs']}+{url}", vcs.get("requested_revision"))))
    wanted = shlex.quote(f"{_DISTRIBUTION}[{extras}] @ {url}")
    if origin.get("dir_info", {}).get("editable"):
        wanted = "--editable " + shlex.quote(f"{unquote(url.removeprefix('file://'))}[{extras}]")
    for receipt, tool in (("pipx_metadata.json", "pipx"), ("uv-receipt.toml", "uv tool")):
        if os.path.exists(os.path.join(sys.prefix, receipt)):
            return f"{tool} install --force {wanted}"
    python = shlex.quote(sys.executable)
    if util.find_spec("pip") is None:
        return f"uv pip install --python {python} {wanted}"
    return f"{python} -m pip install {wanted}"


def one_of(what: str, value: object, choices: Iterable[object]) -> None:
    """Refuse a name that is not among the choices."""
    if value not in tuple(choices):
        raise OptionError(f"{what} must be one of {', '.join(map(str, choices))}, not {value!r}")


def as_unicode(name: str) -> str:
    """Spell out the bytes of a name that are not UTF-8."""
    return name.encode(errors="surrogateescape").decode(errors="backslashreplace")


def printable(text: str) -> str:
    """Spell out control characters too, so that a name stays text."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in as_unicode(text))


def describe(error: MazeError | OSError) -> str:
    """Return one line in a command's words: the file, and what is wrong."""
    if isinstance(error, MazeError):
        return printable(error._placed(_spelt(error._wording, as_flags=True)))
    cause = "is a folder, not a file" if isinstance(error, IsADirectoryError) else error.strerror
    cause = (cause or str(error)).lower()
    return printable(f"{error.filename}: {cause}" if error.filename else cause)
