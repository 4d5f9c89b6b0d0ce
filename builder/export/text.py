"""Sheets and reports as Markdown and as plain text."""

import re
from collections.abc import Iterator, Sequence

from pointsmith.builder.core.layout import Column, Layout, Table
from pointsmith.builder.core.names import harmless
from pointsmith.builder.core.sheet import Row, Sheet
from pointsmith.builder.export.pages import Part

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&!@$]|^[-+=]|(?<=^\d)\.|:(?=//)")
WIDEST_COLUMN = 48
_LABELED_IN_BRIEF = ("parry", "block", "range", "difficulty")


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", harmless(" ".join(text.split())))


def to_markdown(parts: Sequence[Part]) -> str:
    blocks = []
    for part in parts:
        badge = f"**{escaped(part.badge)}.**" if part.badge else ""
        blocks += [f"# {escaped(part.title)}", f"{badge} {escaped(part.subtitle)}".strip()]
        for table in _tables(part):
            blocks += [f"## {escaped(table.title)}", "\n".join(_markdown_table(table))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _tables(part: Part) -> Iterator[Table]:
    for band in part.bands:
        for _, tables in part.stacks(band):
            yield from tables


def _cells(table: Table) -> list[list[str]]:
    """The titles first."""
    columns = table.used_columns()
    lines = [[column.title for column in columns]]
    for row in table.rows:
        cells = [column.cell(row) for column in columns]
        if row.note and cells:
            cells[0] += f" ({row.note})"
        lines.append(cells)
    return lines


def _markdown_table(table: Table) -> list[str]:
    titles, *rows = _cells(table)
    if len(titles) == 1:
        return [f"- {escaped(text)}" for (text,) in rows]
    head, *body = (f"| {' | '.join(map(escaped, cells))} |" for cells in (titles, *rows))
    return [head, "|---" * len(titles) + "|", *body]


def columns_of(rows: Sequence[Sequence[str]], indent: str = "") -> list[str]:
    """Lined up for a terminal."""
    widths = [min(max(map(len, column)), WIDEST_COLUMN) for column in zip(*rows, strict=True)]
    return [(indent + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows]


def to_text(parts: Sequence[Part]) -> str:
    return harmless("\n\n".join("\n".join(_text_lines(part)) for part in parts))


def _text_lines(part: Part) -> Iterator[str]:
    yield f"{part.title}: {part.badge}" if part.badge else part.title
    if part.subtitle:
        yield part.subtitle
    for table in _tables(part):
        titles, *rows = _cells(table)
        yield from ("", table.title)
        yield from columns_of([titles, *rows] if any(titles) else rows, "  ")
        if table.footer:
            yield f"  {table.footer}"


def stat_block(sheet: Sheet, layout: Layout) -> str:
    """For pasting into a message: a paragraph for each table."""
    paragraphs = [f"{sheet.name} ({sheet.points_line})"]
    for table in (layout.tables[key] for band in layout.page for stack in band.stacks for key in stack):
        entries = "; ".join(_brief(row, table) for row in table.rows if not row.inactive)
        if table.in_brief and entries:
            paragraphs.append(f"{table.title}: {entries}." if table.title else f"{entries}.")
    return "\n".join(paragraphs) + "\n"


def _brief(row: Row, table: Table) -> str:
    figures = (_figure(row, column) for column in table.columns[1:] if row.text(column.key))
    return " ".join([row.name, *filter(None, figures)])


def _figure(row: Row, column: Column) -> str:
    """As a book's stat block has it, or nothing where that would leave it out."""
    key, text = column.key, row.text(column.key)
    if key == "points":
        return "" if row.kind == "attribute" and text == "0" else f"[{text}]"
    if column.strong or key in ("usage", "level"):
        return text
    if (key in _LABELED_IN_BRIEF and not row.kind) or (key == "quantity" and text != "1"):
        return f"({column.title} {text})"
    return ""
