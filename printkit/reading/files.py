"""Opening a file that someone named, whatever program saved it."""

import codecs
import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

from printkit.errors import InputError, Problem, did_you_mean, quoted

MEGABYTE = 1_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


FileState = tuple[int, int, int] | None
_FILES_READ: ContextVar[dict[Path, FileState] | None] = ContextVar("files read", default=None)
_ALLOWED: ContextVar[Sequence[Path] | None] = ContextVar("allowed", default=None)


def file_state(path: Path) -> FileState:
    """Something that changes when a file does."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


@contextmanager
def noting_files() -> Iterator[dict[Path, FileState]]:
    """Collects every file that is read, or looked for in vain, as it was at the time."""
    files: dict[Path, FileState] = {}
    token = _FILES_READ.set(files)
    try:
        yield files
    finally:
        _FILES_READ.reset(token)


def absolute(path: Path) -> Path:
    """Worked out from the name alone, so that neither a disk nor a network share is touched."""
    return Path(os.path.abspath(path))  # noqa: PTH100


@contextmanager
def confined_to(allowed: Sequence[Path]) -> Iterator[None]:
    """Refuses to read anything but these files, and what is in these folders."""
    token = _ALLOWED.set([absolute(path) for path in allowed])
    try:
        yield
    finally:
        _ALLOWED.reset(token)


@dataclass(frozen=True, slots=True)
class Place:
    """Where something was written. Paths written there start from `folder`."""

    file: str = ""
    line: int = 0
    folder: Path = Path()

    def problem(self, message: str, key: str = "") -> Problem:
        return Problem(message, key, self.file, self.line)

    def error(self, message: str, key: str = "") -> InputError:
        return InputError(self.problem(message, key))


@dataclass(frozen=True, slots=True)
class NamedFile:
    """A file, and the place that named it, which is where its errors are reported."""

    path: Path
    written: str = field(default="", compare=False)
    place: Place = field(default=Place(), compare=False)

    @classmethod
    def at(cls, written: str, place: Place) -> "NamedFile":
        if "\0" in written:
            raise ValueError("expected a file name")
        portable = written.strip().replace("\\", "/")
        try:
            path = Path(portable).expanduser()
        except RuntimeError:  # a name that begins with ~ but is nobody's home
            path = Path(portable)
        return cls(place.folder / path, portable, place)

    @property
    def portable(self) -> str:
        """The name as written, but never a path that means something on one computer only."""
        rooted = self.written.startswith(("/", "~")) or self.written[1:2] == ":"
        return self.path.name if rooted else self.written

    def error(self, message: str) -> InputError:
        return self.place.error(f"{quoted(self.written or self.path, 200)} {message}")

    def read(self, limit: int) -> bytes:
        allowed = _ALLOWED.get()
        if allowed is not None and not any(map(absolute(self.path).is_relative_to, allowed)):
            raise self.error("is not one of this page's files. Upload it instead.")
        if (seen := _FILES_READ.get()) is not None:
            seen.setdefault(self.path, file_state(self.path))
        try:
            status = self.path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise self.error("is not a file. Name a file, not a folder or a device.")
            if status.st_size > limit:
                raise self.error(
                    f"is over the limit of {limit / MEGABYTE:g} MB. Use a smaller one."
                )
            return self.path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            folder = self.path.parent
            neighbours = [path.name for path in folder.glob("*")] if folder.is_dir() else []
            hint = did_you_mean(self.path.name, neighbours) or " Check the name."
            raise self.error(f"was not found in the folder '{folder}'.{hint}") from None
        except OSError as error:
            raise self.error(f"cannot be read: {error.strerror}.") from None

    def read_text(self, limit: int) -> str:
        text = decode(self.read(limit))
        if text is None:
            raise self.error("is not a text file. Save it as plain text, in UTF-8.")
        return text


def decode(data: bytes) -> str | None:
    """Text with plain line ends, from UTF-8, UTF-16 or Windows-1252. None if it is not text."""
    if (encoding := unicode_encoding(data)) is None and b"\0" in data:
        return None
    try:
        return plain_lines(data.decode(encoding or "cp1252"))
    except UnicodeError:
        return None


def unicode_encoding(data: bytes) -> str | None:
    """The form of Unicode that these bytes show themselves to be in, if any."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data:
        little_endian = data[1::2].count(0) > data[::2].count(0)
        sparse = data.count(0) * 20 < len(data)
        return None if sparse else "utf-16-le" if little_endian else "utf-16-be"
    try:
        data.decode()
    except UnicodeError:
        return None
    return "utf-8"


def plain_lines(text: str) -> str | None:
    """With plain line ends and no marks at either end. None if it is not text."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
    return None if "\0" in text else text
