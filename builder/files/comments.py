"""Finding the comments of a YAML text, and putting them back beside the same entries in a rewritten one."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import yaml

from pointsmith.builder.core.errors import FileError
from pointsmith.builder.core.names import fold
from pointsmith.builder.files.typing_slips import LOADER, mend
from pointsmith.builder.files.yaml_reader import Map, Seq, header, parse_yaml

Anchor = tuple[str, ...]


def sections(text: str) -> list[tuple[str, str]]:
    """The text cut at its top-level keys, each with the comments above it. The first piece has no key."""
    root = parse_yaml(text, "")
    lines = [f"{line}\n" for line in mend(text).removesuffix("\n").split("\n")]
    starts = [("", 0)]
    for key, line in sorted(root.lines.items(), key=lambda pair: pair[1]) if isinstance(root, Map) else ():
        start = line - 1
        while len(starts) > 1 and start > starts[-1][1] + 1 and lines[start - 1].startswith(("#", "\n")):
            start -= 1
        starts.append((key, start))
    ends = [start for _, start in starts[1:]] + [len(lines)]
    return [(key, "".join(lines[start:end])) for (key, start), end in zip(starts, ends, strict=True)]


def _comments(text: str) -> Iterator[tuple[int, str, bool]]:
    """Line, comment, and whether it has the line to itself. A # inside a text is not a comment."""
    lines = text.split("\n")
    masked = [list(line) for line in lines]
    event: Any
    for event in yaml.scan(text, Loader=LOADER):
        if isinstance(event, yaml.ScalarToken):
            start, end = event.start_mark, event.end_mark
            for number in range(start.line + (event.style in ("|", ">")), min(end.line + 1, len(lines))):
                first = start.column if number == start.line else 0
                last = end.column if number == end.line else len(lines[number])
                masked[number][first:last] = "x" * len(masked[number][first:last])
    for number, letters in enumerate(masked):
        if found := re.search(r"(?:^|(?<=[\s\]},]))#", "".join(letters)):
            yield number + 1, lines[number][found.start() :].rstrip(), not lines[number][: found.start()].strip()


def _anchors(node: Any, above: Anchor = ()) -> Iterator[tuple[Anchor, int]]:
    """Each key and row, known by its names rather than its position, with its line."""
    if isinstance(node, Map):
        for key, value in node.items():
            yield (anchor := (*above, fold(key))), node.lines[key]
            yield from _anchors(value, anchor)
    elif isinstance(node, Seq):
        seen = Counter[str]()
        for index, (item, line) in enumerate(zip(node, node.lines, strict=True)):
            only_key = next(iter(item)) if isinstance(item, dict) and len(item) == 1 else str(index)
            name = fold(item if isinstance(item, str) else header(item, "name") or only_key)
            seen[name] += 1
            yield (anchor := (*above, name if seen[name] == 1 else f"{name} {seen[name]}")), line
            yield from _anchors(item, anchor)


def _positions(text: str) -> list[tuple[Anchor, int]]:
    try:
        return sorted(_anchors(parse_yaml(text, "")), key=lambda pair: (pair[1], len(pair[0])))
    except FileError:
        return []


def carry_comments(old: str, new: str) -> str:
    """A comment whose entry is gone stays, on its own line, above the next entry that is left."""
    old = mend(old)
    before, after = _positions(old), dict(reversed(_positions(new)))
    lines = new.splitlines()
    above: dict[int, list[str]] = {}
    try:
        comments = list(_comments(old))
    except yaml.YAMLError:
        comments = [(0, line.strip(), True) for line in old.split("\n") if line.lstrip().startswith("#")]
    for line, comment, alone in comments:
        own = next((anchor for anchor, at in before if at == line), None)
        if not alone and own in after and own is not None and " #" not in lines[after[own] - 1]:
            lines[after[own] - 1] += f"  {comment}"
        else:
            following = (after[anchor] for anchor, at in before if at >= line and anchor in after)
            above.setdefault(next(following, len(lines) + 1), []).append(comment)
    written = [""] if old.startswith("\n") else []
    for number, text in enumerate([*lines, ""], 1):
        indent = text[: len(text) - len(text.lstrip())]
        written += [*(indent + comment for comment in above.get(number, ())), text]
    return "\n".join(written)
