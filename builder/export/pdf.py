"""PDF, and the same pages as pictures. Users' text reaches Typst only as JSON data, never as markup."""

import base64
import binascii
import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from pointsmith.builder.core.errors import PointsmithError
from pointsmith.builder.core.layout import Column, Table
from pointsmith.builder.core.sheet import Row
from pointsmith.builder.export.pages import Part

PAPERS = {"a4": "a4", "letter": "us-letter"}
_TEMPLATE = Path(__file__).with_name("sheet.typ")
_BEYOND_BUILT_IN_FONTS = re.compile(r"[^\x00-\u052f\u1e00-\u2027\u2030-\u2122\u2190-\u2193\u2212\u200b]")
_LONG_WORD = re.compile(r"\S{24}(?=\S{4})")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_SCRIPT = re.compile(r"<script>.*?(</script>|$)", re.DOTALL)
SHORT_CELL = 16
LOPSIDED = 45
"""Side by side, a stack with this many more rows than its neighbour would leave whole pages half empty."""


def usual_paper() -> str:
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG") or ""
    return "letter" if re.search(r"_(US|CA|MX|PH)", locale) else "a4"


def to_pdf(parts: Sequence[Part], paper: str = "") -> bytes:
    made: bytes = _render(parts, paper, "pdf")
    return made


def to_pictures(parts: Sequence[Part], paper: str = "", ppi: float = 144) -> list[bytes]:
    """A PNG for each page."""
    pages = _render(parts, paper, "png", ppi)
    return pages if isinstance(pages, list) else [pages]


def _render(parts: Sequence[Part], paper: str, form: Literal["pdf", "png"], ppi: float | None = None) -> Any:
    import typst

    portraits = {
        f"portrait-{index}": picture for index, part in enumerate(parts) if (picture := _picture(part.portrait))
    }
    with TemporaryDirectory() as root:  # all that Typst can read
        for name, picture in portraits.items():
            Path(root, name).write_bytes(picture)
        for shown in (portraits, {}):  # a damaged portrait must not cost the sheet
            pages = [
                _part(part, name if (name := f"portrait-{index}") in shown else None)
                for index, part in enumerate(parts)
            ]
            data = json.dumps({"paper": PAPERS[paper or usual_paper()], "parts": pages}, ensure_ascii=False)
            # Scanning the system's fonts takes longer than all the rest, so it is done only for other scripts.
            options: Any = {
                "sys_inputs": {"data": data},
                "ignore_system_fonts": not _BEYOND_BUILT_IN_FONTS.search(data),
            }
            options |= {"input": _TEMPLATE.read_bytes(), "root": root, "format": form, "ppi": ppi}
            try:
                return typst.compile(**options)
            except typst.TypstError as error:
                failure = error
    raise PointsmithError(f"the PDF could not be made: {failure}")


def _picture(portrait: str) -> bytes:
    try:
        return base64.b64decode(portrait)
    except (binascii.Error, ValueError):
        return b""


def _text(text: str) -> str:
    """A word too long for its column gets places to break, so that nothing is clipped."""
    return _LONG_WORD.sub("\\g<0>\u200b", _UNPRINTABLE.sub(" ", text))


def _part(part: Part, portrait: str | None) -> dict[str, Any]:
    bands = []
    for one in part.bands:
        stacks = [{"width": width, "tables": [_table(table) for table in tables]} for width, tables in part.stacks(one)]
        lengths = [sum(len(table.rows) for table in tables) for _, tables in part.stacks(one)]
        bands += [[stack] for stack in stacks] if stacks and max(lengths) - min(lengths) > LOPSIDED else [stacks]
    return {
        **{key: _text(getattr(part, key)) for key in ("title", "subtitle", "badge", "notice")},
        "short_title": _text(part.title[:60]),
        "alarm": part.alarm,
        "portrait": portrait,
        "facts": [[_text(key[:1].upper() + key[1:]), _text(value)] for key, value in part.facts.items()],
        "bands": [stacks for stacks in bands if stacks],
    }


def cell(row: Row, column: Column) -> str:
    return row.page.partition(",")[0] if column.key == "page" else row.text(column.key)


def used_columns(table: Table) -> list[Column]:
    return [column for column in table.columns if any(cell(row, column) for row in table.rows)]


def _table(table: Table) -> dict[str, Any]:
    columns = list(table.columns) if table.tiles else used_columns(table)
    rows = [
        {
            "cells": [_text(cell(row, one)) for one in columns],
            "note": _text(_SCRIPT.sub("[script]", row.note)),
            "depth": min(row.depth, 6),
            "bold": row.is_group,
            "faint": row.inactive,
        }
        for row in table.rows
    ]
    longest = [max(len(cell(row, column)) for row in table.rows) for column in columns]
    return {
        "title": _text(table.title),
        "footer": _text(table.footer),
        "tiles": table.tiles,
        "rows": rows,
        "columns": [
            {
                "title": column.title,
                "strong": column.strong,
                "left": column.wide
                or index == 0
                or length > SHORT_CELL
                or column.key in ("usage", "skill", "damage", "page"),
                "share": 5
                if column.wide
                else 3
                if length > SHORT_CELL or column.key in ("usage", "skill", "damage")
                else 0,
            }
            for index, (column, length) in enumerate(zip(columns, longest, strict=True))
        ],
    }
