"""Reading within a limit, and writing whole or not at all."""

import os
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import IO, Any

from ..errors import MazeError, TooLargeError

Path = str | os.PathLike[str]

# How the file of a picture in pixels starts.
PICTURE = rb"(?s)\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*|\0.{3}ftyp"
HEIC = rb"(?s).{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1(?!.{,40}avif))"
# The device, the inode, the size and the time: an inode alone is soon used for another file.
Stamp = tuple[int, int, int, int]

MAX_BYTES = 512 << 20
_CHUNK = 1 << 16

# A read may wait for a program that is itself waiting for our answers so far.
before_reading: list[Callable[[], None]] = []


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise TooLargeError(f"the input is over the limit of {MAX_BYTES >> 20} MiB")


def name_of(file: object) -> str | None:
    """Return a path as text, and None for a stream."""
    return os.fspath(file) if isinstance(file, str | os.PathLike) else None


def name_shown(source: Path | IO[Any]) -> str | None:
    """Return a path, or whatever name a stream has."""
    return name_of(getattr(source, "name", None) if name_of(source) is None else source)


def stamp(file: object) -> Stamp | None:
    """Return what tells the ordinary file behind a path or a stream, as it is now, from others."""
    with suppress(AttributeError, OSError, ValueError):
        found = os.stat(name_of(file) or file.fileno())  # type: ignore[attr-defined]
        if stat.S_ISREG(found.st_mode):
            return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns
    return None


def split_number(name: str) -> tuple[str, int]:
    """Part a name such as `x.maze#2` into the file and the maze's place in it."""
    file, mark, number = name.rpartition("#")
    return (file, int(number)) if mark and number.isdecimal() else (name, 1)


def name_error(error: MazeError | OSError, name: str | None) -> MazeError | OSError:
    if isinstance(error, MazeError):
        error.source = error.source or name
    else:
        error.filename = name
        del error.filename2  # Set to None, it would be printed.
    return error


@contextmanager
def naming(source: Path | IO[Any]) -> Iterator[None]:
    """Put the name of a file or stream on any error about it."""
    try:
        yield
    except (MazeError, OSError) as error:
        name_error(error, name_shown(source))
        raise


def chunks_of(source: Path | IO[Any]) -> Iterator[bytes]:
    """Yield the bytes of a file, or of a text or binary stream, as they arrive."""
    if isinstance(source, str | os.PathLike):
        with open(source, "rb", buffering=0) as file:
            yield from chunks_of(file)
        return
    is_text = hasattr(source, "encoding")
    read = getattr(source, "readline" if is_text else "read1", source.read)
    for at in count():
        for listener in before_reading:
            listener()
        if not (chunk := read(_CHUNK)):
            return
        yield chunk.encode(errors="replace") if isinstance(chunk, str) else chunk
        # No format starts with so many NULs, and /dev/zero never ends.
        if not at and chunk[:8] == bytes(8):
            return


def read(source: Path | IO[Any]) -> bytearray:
    return gathered(chunks_of(source))


def gathered(chunks: Iterable[bytes]) -> bytearray:
    data = bytearray()
    for chunk in chunks:
        data += chunk
        check_length(len(data))
    return data


@contextmanager
def writing(path: Path | IO[Any]) -> Iterator[IO[Any]]:
    """Write beside the file, then take its place; write straight to a stream, device or pipe."""
    if not isinstance(path, str | os.PathLike):
        yield path
        return
    of_another_file = None
    try:
        target = _file_behind(os.fspath(path))
        with open(path, "wb") if target is None else _replacing(target) as file:
            try:
                yield file
            except OSError as error:
                of_another_file = error.filename
                raise
    except OSError as error:
        name_error(error, of_another_file or os.fspath(path))
        raise


@contextmanager
def temporary(suffix: str) -> Iterator[str]:
    """Give the name of a new temporary file, which stays only if all goes well."""
    import tempfile

    descriptor, name = tempfile.mkstemp(suffix)
    os.close(descriptor)
    try:
        yield name
    except BaseException:
        os.unlink(name)
        raise


def _file_behind(path: str) -> str | None:
    """Follow links to the ordinary file that a path names or would make, if it is one."""
    with suppress(FileNotFoundError):
        if not stat.S_ISREG(os.stat(path).st_mode):
            return None
    while True:
        folder = os.path.realpath(os.path.dirname(path))
        # /dev/stdout stands for an open file, which the shell expects us to write, not replace.
        if folder.startswith(("/proc/", "/dev/fd")) or not os.path.basename(path):
            return None
        if not os.path.islink(path):
            return path
        path = os.path.join(folder, os.readlink(path))


@contextmanager
def _replacing(target: str) -> Iterator[IO[bytes]]:
    old = None
    with suppress(FileNotFoundError):
        os.close(os.open(target, os.O_WRONLY))  # A read-only file is refused, as by the shell.
        old = os.stat(target)
    draft = os.path.join(os.path.dirname(target), f".amazing-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if old:
                with suppress(AttributeError, OSError):
                    os.chown(draft, old.st_uid, old.st_gid)
                os.chmod(draft, stat.S_IMODE(old.st_mode))
            yield file
        os.replace(draft, target)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise
