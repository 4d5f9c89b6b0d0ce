"""The errors that users see, and the limits that keep any file quick to refuse."""

from collections.abc import Sequence
from pathlib import Path

MAX_FILE_BYTES = 20 * 1024 * 1024
MAX_NESTING = 50
MAX_NODES = 1_000_000
MAX_ENTRIES = 20_000
MAX_NUMBER = 10**12
MAX_FORMULA_LENGTH = 1_000


class PointsmithError(Exception):
    """Something that the user can put right. Shown as a message, never as a traceback."""


class FileError(PointsmithError):
    """A file that cannot be read or written. `others` are further faults of the same file."""

    def __init__(
        self, file: Path | str, cause: str, line: int | None = None, others: Sequence["FileError"] = ()
    ) -> None:
        super().__init__(file, cause, line, others)
        self.file = str(file)
        self.cause = cause
        self.line = line
        self.others = tuple(others)

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return "\n".join([f"{place}: error: {self.cause}", *map(str, self.others)])


class LimitError(PointsmithError):
    """One of the limits above was passed while working a sheet out. `path` is the place in the character."""

    def __init__(self, cause: str, path: tuple[str | int, ...] = ()) -> None:
        super().__init__(cause)
        self.path = path
