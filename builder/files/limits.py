"""The limits on a file's nodes and a character's entries, applied before anything slow is done with them."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any

from pointsmith.builder.core.errors import MAX_ENTRIES, MAX_NESTING, MAX_NODES, FileError
from pointsmith.builder.core.names import fold

TOO_MANY_NODES = "the limit for a file is 1,000,000 nodes, once aliases are expanded"
TOO_MANY_ENTRIES = "the limit for a character is 20,000 entries"
TOO_DEEP = f"the limit for nesting is {MAX_NESTING} levels"

_NOT_ENTRIES = frozenset({"gcs", "attributes", "adjust", "profile"})
_INNER_ROWS = frozenset({"contains", "contents", "children", "members", "traits"})
_NODE = re.compile(
    r"""
    (?: [\s,:\]}]++ | \#.*+ | -(?=[ ](?![^\n:,\[{"']{0,80}+:\s)) )*+  # what lies between nodes; a mapping's dash counts
    (?: [\[{] | -(?=[ ]) | \Z
      | "[^"\\]*+(?:\\.[^"\\]*+)*+" | '[^']*+(?:''[^']*+)*+'
      | [|>][+-]?\n(?P<indent>[ ]++).*+(?:\n++(?P=indent).*+)*+
      | [^\n,:\[\]{}]++ )
    """,
    re.VERBOSE,
)


def refuse_too_many_nodes(text: str, file: Path | str) -> None:
    """For YAML and JSON alike. Building a million nodes takes seconds; finding them in the text does not."""
    if len(text) < MAX_NODES or sum(map(text.count, ",:-[{\n")) < MAX_NODES // 2:
        return
    if deep := re.search(rf"^ *+(?:- ){{{MAX_NESTING + 1}}}", text, re.MULTILINE):
        raise FileError(file, TOO_DEEP, text.count("\n", 0, deep.start()) + 1)
    if beyond := next(islice(_NODE.finditer(text), MAX_NODES + 2, None), None):
        if deep := re.search(rf"[\[{{]{{{MAX_NESTING + 1}}}", text[: beyond.end()]):
            raise FileError(file, TOO_DEEP, text.count("\n", 0, deep.start()) + 1)
        raise FileError(file, TOO_MANY_NODES, text.count("\n", 0, beyond.end()) + 1)


def holds_entries(section: str) -> bool:
    """Whether the rows under this key of a character count toward the limit."""
    return fold(section) not in _NOT_ENTRIES and not section.lower().startswith(("x-", "_"))


def refuse_too_many(sections: Iterable[Any], file: Path) -> None:
    """Members of groups count as entries. Modifiers do not, but no one entry may have more than that either."""
    entries = 0
    waiting = [section for section in sections if isinstance(section, list | dict)]
    while waiting:
        rows = waiting.pop()
        entries += len(rows)
        lists = [] if entries > MAX_ENTRIES else _lists_within(rows)
        if entries > MAX_ENTRIES or any(len(inner) > MAX_ENTRIES for _, inner in lists):
            raise FileError(file, TOO_MANY_ENTRIES, 1)
        waiting += [inner for key, inner in lists if fold(key) in _INNER_ROWS]


def _lists_within(rows: list[Any] | dict[str, Any]) -> list[tuple[str, Any]]:
    mappings = [row for row in (rows.values() if isinstance(rows, dict) else rows) if isinstance(row, dict)]
    mappings += [fields for row in mappings if len(row) == 1 for fields in row.values() if isinstance(fields, dict)]
    return [(key, inner) for row in mappings for key, inner in row.items() if isinstance(inner, list | dict)]
