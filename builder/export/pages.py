"""A printable document, before it is PDF or Markdown: headings, tables and paragraphs of plain text."""

from dataclasses import dataclass, field

from pointsmith.builder.core.findings import ADVICE, WARNING
from pointsmith.builder.core.layout import NAME, Band, Column, Layout, Table, band
from pointsmith.builder.core.names import listed
from pointsmith.builder.core.numbers import show
from pointsmith.builder.core.sheet import Row, Sheet

MOST_NAMED = 20


@dataclass(frozen=True)
class Part:
    """Starts on a new page."""

    title: str
    tables: dict[str, Table]
    bands: tuple[Band, ...]
    subtitle: str = ""
    badge: str = ""
    alarm: bool = False
    """The badge reports trouble."""
    facts: dict[str, str] = field(default_factory=dict)
    portrait: str = ""
    notice: str = ""

    def stacks(self, arranged: Band) -> list[tuple[int, list[Table]]]:
        """The stacks that have something to show, each with its share of the width."""
        widths = arranged.widths or (1,) * len(arranged.stacks)
        filled = [
            [self.tables[key] for key in stack if key in self.tables and self.tables[key].rows]
            for stack in arranged.stacks
        ]
        return [(width, tables) for width, tables in zip(widths, filled, strict=True) if tables]


def paragraphs(key: str, title: str, texts: list[str]) -> Table:
    return Table(key, title, (NAME,), [Row(text, {}) for text in texts])


def stacked(title: str, tables: list[Table], subtitle: str = "", badge: str = "", alarm: bool = False) -> Part:
    return Part(
        title,
        {table.key: table for table in tables},
        tuple(band(table.key) for table in tables),
        subtitle,
        badge,
        alarm,
    )


def sheet_part(sheet: Sheet, layout: Layout, game_title: str, notice: str) -> Part:
    points = [Row(key.capitalize(), {"points": part}) for key, part in sheet.subtotals.items() if part.terms]
    points.append(Row("Spent, at least" if sheet.incomplete else "Spent", {"points": sheet.spent}, is_group=True))
    if sheet.budget is not None:
        points += [Row("Budget", {"points": sheet.budget}), Row("Unspent", {"points": sheet.unspent})]
    limits = [
        f"{meter.label} {meter.used} of {show(meter.limit)}"
        for meter in sheet.meters.values()
        if meter.limit is not None
    ]
    own = [one for one in sheet.findings if (one.code, one.severity) == ("custom-entry", WARNING)]
    findings = [
        Row(one.message, {"severity": "waived" if one.waived else one.severity}, note=one.waived)
        for one in sheet.findings
        if (one.severity != ADVICE or one.waived) and one not in own
    ]
    if own:
        names = list(dict.fromkeys(one.subject for one in own))
        names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED} more"] * (len(names) > MOST_NAMED)
        findings.append(Row(f"Defined on this sheet, not in a catalog: {listed(names)}.", {"severity": WARNING}))
    verdict = findings or [Row("No errors or warnings.", {})]
    tables = [
        paragraphs("notes", "Notes", sheet.notes),
        Table("points", "Points", (NAME, Column("points", "")), points, footer="; ".join(limits)),
        Table("verdict", f"Verdict: {sheet.verdict}", (NAME, Column("severity", "")), verdict),
    ]
    return Part(
        sheet.name,
        layout.tables | {table.key: table for table in tables},
        (*layout.page, band("notes"), band("points", "verdict", widths=(1, 2))),
        "  ·  ".join(filter(None, [game_title, sheet.campaign, sheet.points_line])),
        sheet.verdict,
        not sheet.legal,
        sheet.profile,
        sheet.portrait,
        notice,
    )
