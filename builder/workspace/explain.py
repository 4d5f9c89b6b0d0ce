"""Finding a number on a sheet by name, and saying where it comes from."""

from collections.abc import Iterator
from dataclasses import dataclass

from pointsmith.builder.core.breakdown import Breakdown, Explained
from pointsmith.builder.core.editing import Editor
from pointsmith.builder.core.edits import apply
from pointsmith.builder.core.errors import PointsmithError
from pointsmith.builder.core.layout import Layout
from pointsmith.builder.core.names import did_you_mean, fold, split_name
from pointsmith.builder.core.numbers import count, show
from pointsmith.builder.core.sheet import Row, Sheet, text_of
from pointsmith.builder.workspace.documents import Document
from pointsmith.builder.workspace.workspace import Workspace


@dataclass(frozen=True)
class Reason:
    """One number of a row, with its terms as label, amount and page."""

    title: str
    value: str
    terms: list[tuple[str, str, str]]


def reasons(row: Row, first: str = "") -> list[Reason]:
    explained = {
        key: value for key, value in row.values.items() if isinstance(value, Breakdown | Explained) and value.lines()
    }
    return [
        Reason(
            key.replace("_", " ").capitalize() if key != "dr" else "DR", text_of(explained[key]), explained[key].lines()
        )
        for key in sorted(explained, key=lambda key: key != first)
    ]


def summary_rows(sheet: Sheet) -> list[Row]:
    """The totals and limits, as rows that can be asked why."""
    parts = {key: part for key, part in sheet.subtotals.items() if part.terms}
    return [
        Row("Points", {"spent": sheet.spent, **parts}, names=("total", "spent", "budget")),
        *(Row(meter.label, {"counted": meter.used}) for meter in sheet.meters.values()),
    ]


def _all_rows(sheet: Sheet, layout: Layout) -> Iterator[Row]:
    yield from sheet.rows()
    shown = {row.name for row in sheet.rows()}
    yield from (
        row for table in layout.tables.values() if not table.tiles for row in table.rows if row.name not in shown
    )
    yield from summary_rows(sheet)
    for key, value in sheet.derived.items():
        yield Row(
            key.upper() if len(key) == 2 else key.replace("_", " ").title(),
            value if isinstance(value, dict) else {"value": value},
        )


def find_rows(sheet: Sheet, layout: Layout, name: str) -> list[Row]:
    """By exact name; else by family or alias; else by words, as in "Broadsword parry"."""
    rows, wanted = list(_all_rows(sheet, layout)), fold(name)
    words = [fold(word) for word in name.split()]

    def has_words(row: Row) -> bool:
        text = fold(
            " ".join(
                [
                    row.name,
                    row.text("usage"),
                    row.text("skill"),
                    *(key for key, value in row.values.items() if value is not None),
                ]
            )
        )
        return len(words) > 1 and all(word in text for word in words)

    for test in (
        lambda row: fold(row.name) == wanted,
        lambda row: wanted in map(fold, (split_name(row.name)[0], *row.names)),
        has_words,
    ):
        if found := [row for row in rows if test(row)]:
            distinct = {(fold(row.name), str(reasons(row))): row for row in reversed(found)}
            return list(reversed(distinct.values()))
    raise PointsmithError(f'{sheet.name} has nothing called "{name}".{did_you_mean(name, (row.name for row in rows))}')


def next_level(workspace: Workspace, document: Document, sheet: Sheet, editor: Editor, row: Row) -> str:
    """What one more step would cost, found by taking it."""
    stepper = editor.stepper(row) if row.kind and "points" in row.values else None
    if stepper is None:
        return ""
    if stepper.up is None:
        return "It cannot be raised further."
    raised = workspace.evaluate(document.with_character(apply(document.character, *stepper.up.edits)))
    after = next((one for one in raised.rows() if (one.kind, one.name) == (row.kind, row.name)), None)
    level = next((number for key in ("level", "value") if after and (number := after.number(key)) is not None), None)
    price = (
        "an unset price"
        if after and after.number("points") is None
        else f"{count(raised.spent.total - sheet.spent.total)} more"
    )
    return f"Next level{'' if level is None else f' ({show(level)})'}: {price}."
