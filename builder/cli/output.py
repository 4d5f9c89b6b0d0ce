"""Exit statuses and printing, shared by the commands."""

import json
import sys
from collections.abc import Mapping
from typing import Any

from pointsmith.builder.core.errors import FileError
from pointsmith.builder.core.names import harmless

DONE, ILLEGAL, BAD_CALL = 0, 1, 2


def say(*lines: str) -> None:
    print(harmless("\n".join(lines)))


def complain(error: Exception | str) -> None:
    is_placed = isinstance(error, FileError | str)
    print(harmless(str(error) if is_placed else f"pointsmith: error: {error}"), file=sys.stderr)


def print_json(data: Any) -> None:
    """Indented only for a person: indenting is several times slower."""
    print(json.dumps(data, indent=2 if sys.stdout.isatty() else None))


def finding_line(file: object, finding: Mapping[str, Any]) -> str:
    place = f"{file}:{finding['line']}" if "line" in finding else str(file)
    waived = f" Waived: {finding['waived']}" if "waived" in finding else ""
    return f"{place}: {finding['severity']}: {finding['message']}{waived} [{finding['code']}]"


def verdict_line(file: object, sheet: Mapping[str, Any]) -> str:
    points = sheet["points"]
    spent = f"at least {points['spent']}" if points["incomplete"] else points["spent"]
    budget = "" if points["budget"] is None else f" of {points['budget']}"
    errors = sum(finding["severity"] == "error" for finding in sheet["findings"])
    verdict = f"not legal ({errors} error{'s' * (errors > 1)})" if errors else "legal"
    words = [f"{spent}{budget} points{' (incomplete)' * points['incomplete']}", verdict, sheet["approval"]]
    return f"{file}: {sheet['name']}: {', '.join(filter(None, words))}"
