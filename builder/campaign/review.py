"""What changed between two versions of a character."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pointsmith.builder.core.character import BaseCharacter
from pointsmith.builder.core.edits import value_at
from pointsmith.builder.core.entry import Entry
from pointsmith.builder.core.findings import Finding
from pointsmith.builder.core.model import Model, plain
from pointsmith.builder.core.names import fold, split_name
from pointsmith.builder.core.numbers import Exact, count, show, signed
from pointsmith.builder.core.sheet import Row, Sheet, text_of, to_json

PURCHASE, REFUND, KNOCK_ON, SWAP = "purchase", "refund", "knock-on", "changed"

_NOT_OF_SUBSTANCE = {
    "name", "note", "notes", "page", "tags", "source_id", "library", "id", "player", "campaign", "budget", "profile",
    "portrait", "gcs", "format", "kind", "game", "current", "equipped", "contains", "container",
}  # fmt: skip
_SHOWN_IN_ROWS = {"points", "level", "self_control", "frequency", "modifiers", "specialty", "quantity", "disabled"}


@dataclass(frozen=True)
class Difference:
    name: str
    before: Exact | None
    after: Exact | None
    """The level; for something without levels, its points. None where that version lacks it."""
    points: Exact
    kind: str
    row: Row | None = None

    def to_json(self) -> dict[str, Any]:
        return {key: to_json(getattr(self, key)) for key in ("name", "before", "after", "points", "kind")}


def describe(change: dict[str, Any]) -> str:
    """One line for a change, as JSON."""
    before, after, points = change["before"], change["after"], change["points"]
    if before is None:
        what = "new" if after in (None, points) else f"new at {after}"
    elif after is None:
        what = "dropped"
    else:
        what = (
            ("changed" if change["kind"] == SWAP else f"stays at {after}") if before == after else f"{before} → {after}"
        )
    price = f"{points:+} point{'s' * (abs(points) != 1)}" if points else "free"
    return f"{change['name']}: {what} ({price})"


def _standing(row: Row | None) -> Exact | None:
    if row is None:
        return None
    return next((number for key in ("level", "value", "points") if (number := row.number(key)) is not None), 0)


def _paid(row: Row | None) -> Exact:
    return (row.number("points") or 0) if row else 0


def _keyed(sheet: Sheet) -> dict[tuple[str, str, int], Row]:
    rows = sorted((row for row in sheet.purchases() if "points" in row.values and not row.is_group), key=_paid)
    seen: Counter[tuple[str, str]] = Counter()
    keys = {}
    for row in rows:
        seen[row.kind, fold(row.name)] += 1
        keys[row] = (row.kind, fold(row.name), seen[row.kind, fold(row.name)])
    return {keys[row]: row for row in sheet.purchases() if row in keys}


def _pairs(old: Sheet, new: Sheet) -> Iterator[tuple[Row | None, Row | None]]:
    before, after = _keyed(old), _keyed(new)
    gone = [row for key, row in before.items() if key not in after]
    for key, row in after.items():
        earlier = before.get(key)
        if earlier is None and row.kind == "trait":  # Wealth (Comfortable) to Wealth (Wealthy) is one purchase
            family = split_name(row.name)[0]
            earlier = next(
                (
                    one
                    for one in gone
                    if one.kind == row.kind and split_name(one.name)[0] == family and _paid(one) < _paid(row)
                ),
                None,
            )
            gone = [one for one in gone if one is not earlier]
        yield earlier, row
    yield from ((row, None) for row in gone)


def differences(old: Sheet, new: Sheet) -> list[Difference]:
    found = []
    for before, after in _pairs(old, new):
        row = after or before
        assert row is not None
        points, was, now = _paid(after) - _paid(before), _standing(before), _standing(after)
        if points or was != now:
            kind = PURCHASE if points > 0 else REFUND if points < 0 else KNOCK_ON if before and after else SWAP
            found.append(Difference(row.name, was, now, points, kind, after))
        elif before and after and _choices(before) != _choices(after):
            found.append(Difference(row.name, was, now, 0, SWAP, after))
    if rest := new.spent.total - old.spent.total - sum(one.points for one in found):
        found.append(Difference("Discounts of groups", 0, rest, rest, KNOCK_ON))
    return sorted(found, key=lambda one: (PURCHASE, REFUND, SWAP, KNOCK_ON).index(one.kind))


def first_purchases(sheet: Sheet) -> list[Difference]:
    """Everything that a new character paid for."""
    return [
        Difference(row.name, None, _standing(row), _paid(row), PURCHASE, row)
        for row in _keyed(sheet).values()
        if _paid(row)
    ]


def side_effects(old: Sheet, new: Sheet) -> list[str]:
    """Changes that cost no points: derived numbers and gear."""
    lines = [
        f"{key.replace('_', ' ').capitalize()}: {was} → {now}"
        for key, value in new.derived.items()
        if not isinstance(value, dict | list) and (was := text_of(old.derived.get(key))) != (now := text_of(value))
    ]
    before, after = (
        Counter(
            {
                name: sum(row.number("quantity") or 1 for row in rows if row.name == name)
                for name in {row.name for row in rows}
            }
        )
        for rows in ([row for row in sheet.purchases() if "points" not in row.values] for sheet in (old, new))
    )
    return lines + [
        f"{name}: {signed(after[name] - before[name])}"
        for name in sorted({*before, *after})
        if before[name] != after[name]
    ]


def refunds(found: list[Difference]) -> Iterator[Finding]:
    for one in found:
        if one.kind == REFUND:
            back = count(-one.points)
            if one.before is None:
                how = f"is new and gives back {back}"
            elif one.after is None:
                how = f"was dropped for {back} back"
            else:
                how = f"went from {show(one.before)} to {show(one.after)} for {back} back"
            message = f"{one.name} {how}. Undo that, or ask the GM to waive it."
            yield Finding("refund", one.name, message, one.row.path if one.row else ("name",))


def _canonical(value: Any) -> Any:
    """Equal for two spellings of the same thing."""
    if isinstance(value, Model):
        defaults = type(value).model_fields
        skipped = _NOT_OF_SUBSTANCE - {"name", "contains"}
        return {
            key: _canonical(item)
            for key, item in value.given().items()
            if key not in skipped and item != defaults[key].default
        }
    if isinstance(value, tuple | list):
        return [_canonical(item) for item in value]
    if isinstance(value, dict):
        return {fold(key): _canonical(item) for key, item in value.items()}
    return (
        fold(value) + "-" * value.count("-") * any(map(str.isdigit, value)) if isinstance(value, str) else plain(value)
    )


def _choices(row: Row) -> str:
    values = row.values
    steps = [[step.get(key) for key in ("do", "with", "at")] for step in values.get("steps", ())]
    chosen = [to_json(values.get(key)) for key in ("points", "self_control", "frequency", "quantity")]
    return json.dumps([chosen, sorted(map(fold, values.get("modifiers", ()))), steps])


def row_substance(character: BaseCharacter, row: Row) -> str:
    """Everything about one purchase that a GM would care to see changed."""
    written = value_at(character, row.path)
    fields = _canonical(written) if isinstance(written, Entry) else {}
    own_modifiers = sorted(
        json.dumps(_canonical(one), sort_keys=True) for one in getattr(written, "modifiers", ()) if one.defined_fields()
    )
    fields = {key: value for key, value in fields.items() if key not in _NOT_OF_SUBSTANCE | _SHOWN_IN_ROWS | {"steps"}}
    level = (
        to_json(_standing(row))
        if row.kind not in ("skill", "technique", "spell") or "relative" not in row.values
        else None
    )
    return json.dumps([row.kind, fold(row.name), level, _choices(row), fields, own_modifiers], sort_keys=True)


def substance(character: BaseCharacter, sheet: Sheet) -> list[str]:
    """Equal for two files that differ only in order, spelling, layout, description or current injuries."""
    in_rows = {row.path[0] for row in sheet.rows() if row.path} | {"attributes", "adjust", "damage", *sheet.lists}
    rest = {key: value for key, value in _canonical(character).items() if key not in _NOT_OF_SUBSTANCE | in_rows}
    return [*sorted(row_substance(character, row) for row in sheet.purchases()), json.dumps(rest, sort_keys=True)]
