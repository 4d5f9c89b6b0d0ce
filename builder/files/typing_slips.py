"""Mends what people type but YAML refuses or misreads. Lines keep their numbers."""

import re

_SUSPECT = re.compile(r"\t|\u00a0|^ *[–—−]|^ *-[^\s-]|^[^:#\n]*:[^\s/]", re.MULTILINE)
_DASH = re.compile(r"^( *)(?:[–—−] ?|-(?=[^\W\d]|[{\"']))")
_TIGHT_KEY = re.compile(r"^( *[^\W\d][^:#\"\[\]{},]*| *- +[A-Za-z_]+):(?=[^\s/])")
_TIGHT_FLOW = re.compile(r"(?<=\w):(?=[\[{])")
_BLOCK_TEXT = re.compile(r"(^|:|-) *[|>][+\-\d]* *(#.*)?$")
_HAS_VALUE = re.compile(r"^( *(?:- +)*)[^:#\[{]+: +[^\s#&\[{]")


def mend(text: str) -> str:
    """Tabs or special spaces as indentation, a dash made long, no space after a dash or a colon."""
    if not _SUSPECT.search(text):
        return text
    lines = text.split("\n")
    text_indent: int | None = None  # lines indented beyond this continue a text, and are left as typed
    for number, line in enumerate(lines):
        body = line.lstrip(" \t\u00a0")
        indent = len(line[: len(line) - len(body)].expandtabs(4))
        line = " " * indent + body
        if body and (text_indent is None or indent <= text_indent) and len(line) < 10_000:
            line = _TIGHT_KEY.sub(r"\1: ", _DASH.sub(r"\1- ", re.sub(r"([:-])[\t\u00a0]", r"\1 ", line)))
            if '"' not in line and "'" not in line:
                line = _TIGHT_FLOW.sub(": ", line)
            value = _HAS_VALUE.match(line)
            text_indent = len(value[1]) if value else indent if _BLOCK_TEXT.search(line) else None
        lines[number] = line
    return "\n".join(lines)
