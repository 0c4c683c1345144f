"""Reading within a limit, and writing whole or not at all."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

from ..errors import MazeError, TooLargeError

Path = str | os.PathLike[str]

MAX_BYTES = 512 << 20
_CHUNK = 1 << 16


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise TooLargeError(f"the input is over the limit of {MAX_BYTES >> 20} MiB")


def name_of(file: object) -> str | None:
    """Return a path as text, and None for a stream."""
    return os.fspath(file) if isinstance(file, str | os.PathLike) else None


@contextmanager
def naming(source: Path | IO[Any]) -> Iterator[str | None]:
    """Give the name of a file or stream, and put it on any error about it."""
    name = name_of(getattr(source, "name", None) if name_of(source) is None else source)
    try:
        yield name
    except (MazeError, OSError) as error:
        if isinstance(error, MazeError):
            error.source = error.source or name
        else:
            error.filename, error.filename2 = name, None
        raise


def read(source: Path | IO[Any]) -> bytes | bytearray:
    if not isinstance(source, str | os.PathLike):
        return _read_stream(source)
    with open(source, "rb", buffering=0) as file:
        status = os.fstat(file.fileno())
        if not stat.S_ISREG(status.st_mode):
            return _read_stream(file)
        check_length(status.st_size)
        return file.readall()


def _read_stream(stream: IO[Any]) -> bytearray:
    """Read a text or binary stream to its end, or as far as shows it to be no maze."""
    data = bytearray()
    while chunk := stream.read(_CHUNK):
        data += chunk.encode(errors="replace") if isinstance(chunk, str) else chunk
        check_length(len(data))
        # No format starts with so many NULs, and /dev/zero never ends.
        if data.startswith(bytes(8)):
            break
    return data


def write_whole(path: Path, chunks: Iterable[bytes]) -> None:
    """Write beside the file, then take its place; write straight to a device or a pipe."""
    with naming(path):
        target = _file_behind(os.fspath(path))
        if target is None:
            with open(path, "wb") as stream:
                stream.writelines(chunks)
        else:
            _replace(target, chunks)


def write_temporary(suffix: str, chunks: Iterable[bytes]) -> str:
    """Write a new temporary file, and return its name."""
    import tempfile

    descriptor, name = tempfile.mkstemp(suffix)
    os.close(descriptor)
    write_whole(name, chunks)
    return name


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


def _replace(target: str, chunks: Iterable[bytes]) -> None:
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
            file.writelines(chunks)
        os.replace(draft, target)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise
