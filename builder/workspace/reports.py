"""What players and GMs send each other."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pointsmith.builder.campaign.review import KNOCK_ON, PURCHASE, REFUND, SWAP, describe
from pointsmith.builder.core.findings import ADVICE, ERROR, WARNING
from pointsmith.builder.core.layout import NAME, Column, Table
from pointsmith.builder.core.numbers import count
from pointsmith.builder.core.sheet import Row
from pointsmith.builder.export.pages import Part, paragraphs, stacked
from pointsmith.builder.export.pdf import to_pdf
from pointsmith.builder.export.text import to_markdown
from pointsmith.builder.files.text import save
from pointsmith.builder.workspace.desk import Review
from pointsmith.builder.workspace.exports import parts_of
from pointsmith.builder.workspace.party import Member
from pointsmith.builder.workspace.workspace import Workspace

HEADINGS = {PURCHASE: "Purchases", REFUND: "Refunds", SWAP: "Other changes", KNOCK_ON: "Knock-on changes"}
AUDIT_COLUMNS = (
    NAME,
    *(
        Column(key, key.replace("_", " ").capitalize())
        for key in ("base", "default", "cap", "level", "paid", "wasted", "prerequisite", "book_price", "house_price")
    ),
)
SUMMARY_PROBLEMS = 14
"""As many as leave the summary on one page."""


def review_sections(review: Review) -> dict[str, list[str]]:
    sections = {
        title: [describe(one.to_json()) for one in review.changes if one.kind == kind]
        for kind, title in HEADINGS.items()
    }
    sections[HEADINGS[KNOCK_ON]] += review.side_effects
    sections["Conditions to confirm"] = [f"{name}: {'; '.join(terms)}" for name, terms in review.conditions.items()]
    return {title: lines for title, lines in sections.items() if lines}


def review_lines(review: Review) -> Iterator[str]:
    if review.old is None:
        yield "A first submission: there is no approved version to compare with."
    else:
        yield f"Against {review.against}" + (
            ":" if review.changes or review.side_effects else ": nothing of substance changed."
        )
    for title, lines in review_sections(review).items():
        yield from (f"  {title}", *(f"    {line}" for line in lines))


def history_lines(events: Sequence[dict[str, Any]]) -> Iterator[str]:
    for event in events:
        what = (
            f"awarded {count(event['points'])}" if event["event"] == "award" else f"approved at {count(event['spent'])}"
        )
        yield f"{event['date'] or 'undated   '}  {what}{': ' * bool(event['reason'])}{event['reason']}"
        yield from (f"              {describe(change)}" for change in event.get("changes", ()))
    if not events:
        yield "No awards or approvals yet."


def request(review: Review) -> str:
    sheet = review.sheet
    what = "these changes" if review.old else "this character"
    lines = [f"{sheet.name}: {sheet.points_line}. {sheet.verdict}. Please approve {what}."]
    lines += [f"{title}: {'; '.join(items)}." for title, items in review_sections(review).items()]
    return "\n".join(lines + [f"To decide: {one.message}" for one in sheet.findings if one.severity != ADVICE])


def audit_table(member: Member) -> Table:
    return Table("audit", "Technique audit", AUDIT_COLUMNS, [Row(one["name"], one) for one in member.audit])


def reply(member: Member) -> Part:
    assert member.review is not None
    sheet = member.review.sheet
    tables = [
        paragraphs(
            severity, title, [one.message for one in sheet.findings if one.severity == severity and not one.waived]
        )
        for severity, title in ((ERROR, "To mend"), (WARNING, "To look at"), (ADVICE, "Advice"))
    ]
    tables.append(
        paragraphs("waived", "Waived", [f"{one.message} Reason: {one.waived}" for one in sheet.findings if one.waived])
    )
    tables += [
        paragraphs(f"review-{index}", title, lines)
        for index, (title, lines) in enumerate(review_sections(member.review).items())
    ]
    subtitle = ", ".join(filter(None, [sheet.campaign, sheet.points_line, sheet.approval]))
    return stacked(sheet.name, [*tables, audit_table(member)], subtitle, sheet.verdict, not sheet.legal)


def write_replies(members: Sequence[Member], folder: Path, form: str, paper: str = "") -> list[Path]:
    """Named after the characters' files, never after what is written in them."""
    written: list[Path] = []
    for member in members:
        if member.review:
            path = folder / member.relative.with_suffix(".reply.pdf" if form == "pdf" else ".reply.md")
            while path in written:
                path = path.with_name(f"other-{path.name}")
            save(path, to_pdf([reply(member)], paper) if form == "pdf" else to_markdown([reply(member)]))
            written.append(path)
    return written


def party_table(members: Sequence[Member]) -> Table:
    keys = dict.fromkeys(key for member in members for key in member.key_numbers)
    rows = [
        Row(
            member.name,
            {
                "verdict": sheet.verdict,
                "points": sheet.points_line.replace(" points", ""),
                "approval": sheet.approval,
                "warnings": sum(one.severity == WARNING for one in sheet.findings) or None,
                **member.key_numbers,
            },
        )
        if (sheet := member.sheet)
        else Row(member.name, {"verdict": "Unreadable"})
        for member in members
    ]
    columns = (
        NAME,
        Column("verdict", "Verdict", strong=True),
        Column("warnings", "Warnings"),
        Column("points", "Points"),
        Column("approval", "Approval"),
    )
    return Table("party", "Party", (*columns, *(Column(key, key) for key in keys)), rows)


def summary(workspace: Workspace, members: Sequence[Member], most: int | None = None) -> Part:
    problems = [member.error for member in members if member.error]
    problems += [f"{member.name}: {one.message}" for member in members if member.sheet for one in member.sheet.errors]
    if most is not None and len(problems) > most:
        problems[most:] = [f"And {len(problems) - most} more; each sheet lists its own."]
    legal = sum(1 for member in members if member.sheet and member.sheet.legal)
    title = workspace.campaign.name if workspace.campaign and workspace.campaign.name else "The party"
    tables = [party_table(members), paragraphs("problems", "Errors", problems)]
    return stacked(title, tables, badge=f"{legal} of {len(members)} legal", alarm=legal < len(members))


def party_pdf(workspace: Workspace, members: Sequence[Member], paper: str = "") -> bytes:
    sheets = [
        part for one in members if one.document and one.sheet for part in parts_of(workspace, one.document, one.sheet)
    ]
    return to_pdf([summary(workspace, members, SUMMARY_PROBLEMS), *sheets], paper)
