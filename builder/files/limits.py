"""The limit on a character's entries, applied before any of them is validated."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pointsmith.builder.core.errors import MAX_ENTRIES, FileError

_INNER_ROWS = ("contains", "children", "members", "contents", "traits")


def refuse_too_many(sections: Iterable[Any], file: Path) -> None:
    entries, waiting = 0, [section for section in sections if isinstance(section, list | dict)]
    while waiting:
        rows = waiting.pop()
        entries += len(rows)
        if entries > MAX_ENTRIES:
            raise FileError(file, "the limit for a character is 20,000 entries", 1)
        for row in rows.values() if isinstance(rows, dict) else rows:
            if isinstance(row, dict):
                waiting += [row[key] for key in _INNER_ROWS if isinstance(row.get(key), list | dict)]
