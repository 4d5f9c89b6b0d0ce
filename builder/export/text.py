"""Sheets and reports as Markdown and as plain text."""

import re
from collections.abc import Iterator, Sequence

from pointsmith.builder.core.layout import Layout, Table
from pointsmith.builder.core.names import harmless
from pointsmith.builder.core.sheet import Row, Sheet
from pointsmith.builder.export.pages import Part
from pointsmith.builder.export.pdf import cell, used_columns

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&!@$]|^[-+=]|(?<=^\d)\.|:(?=//)")


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", harmless(" ".join(text.split())))


def to_markdown(parts: Sequence[Part]) -> str:
    blocks = []
    for part in parts:
        blocks += [
            f"# {escaped(part.title)}",
            " ".join(filter(None, [part.badge and f"**{escaped(part.badge)}.**", escaped(part.subtitle)])),
        ]
        for table in _tables(part):
            blocks += [f"## {escaped(table.title)}", "\n".join(_markdown_table(table))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _tables(part: Part) -> Iterator[Table]:
    return (table for one in part.bands for _, tables in part.stacks(one) for table in tables)


def _cells(table: Table) -> list[list[str]]:
    columns = used_columns(table)
    rows = [
        [
            cell(row, column) + (f" ({row.note})" if row.note and not index else "")
            for index, column in enumerate(columns)
        ]
        for row in table.rows
    ]
    return [[column.title for column in columns], *rows]


def _markdown_table(table: Table) -> Iterator[str]:
    titles, *rows = _cells(table)
    if len(titles) == 1:
        yield from (f"- {escaped(row[0])}" for row in rows)
    else:
        yield from (
            f"| {' | '.join(map(escaped, row))} |" if row else "|---" * len(titles) + "|" for row in (titles, [], *rows)
        )


def columns_of(rows: Sequence[Sequence[str]], indent: str = "") -> list[str]:
    """Lined up for a terminal."""
    widths = [max(len(row[index]) for row in rows) for index in range(len(rows[0]))] if rows else []
    return [
        (indent + "  ".join(text.ljust(min(width, 48)) for text, width in zip(row, widths, strict=True))).rstrip()
        for row in rows
    ]


def to_text(parts: Sequence[Part]) -> str:
    lines: list[str] = []
    for part in parts:
        lines += [""] * bool(lines) + [
            ": ".join(filter(None, [part.title, part.badge])),
            *filter(None, [part.subtitle]),
        ]
        for table in _tables(part):
            rows = _cells(table)
            lines += [
                "",
                table.title,
                *columns_of(rows if any(rows[0]) else rows[1:], "  "),
                *[f"  {table.footer}"] * bool(table.footer),
            ]
    return harmless("\n".join(lines))


def stat_block(sheet: Sheet, layout: Layout) -> str:
    """For pasting into a message: a paragraph for each table."""
    paragraphs = [f"{sheet.name} ({sheet.points_line})"]
    for one in layout.page:
        for table in (layout.tables[key] for stack in one.stacks for key in stack):
            if rows := [row for row in table.rows if not row.inactive] if table.in_brief else []:
                paragraphs.append(
                    f"{table.title}: " * bool(table.title) + "; ".join(_brief(row, table) for row in rows) + "."
                )
    return "\n".join(paragraphs) + "\n"


def _brief(row: Row, table: Table) -> str:
    words = [row.name]
    for column in table.columns[1:]:
        text = row.text(column.key)
        if text and column.key == "points":
            words += [f"[{text}]"] * (text != "0" or row.kind != "attribute")
        elif text and (column.strong or column.key in ("usage", "level")):
            words.append(text)
        elif text and (
            (column.key in ("parry", "block", "range", "difficulty") and not row.kind)
            or (column.key == "quantity" and text != "1")
        ):
            words.append(f"({column.title} {text})")
    return " ".join(words)
