"""Replacing an imported definition by a catalog entry's name, wherever the sheet comes out the same."""

from collections.abc import Iterator, Sequence
from typing import Any

from pointsmith.builder.core.campaign import Rules
from pointsmith.builder.core.edits import Put, apply
from pointsmith.builder.core.entry import Entry
from pointsmith.builder.core.model import plain
from pointsmith.builder.core.sheet import Sheet, to_json
from pointsmith.builder.games.gurps.engine.build import Build
from pointsmith.builder.games.gurps.engine.lookup import Bought
from pointsmith.builder.games.gurps.game import GAME
from pointsmith.builder.games.gurps.model.basics import Attribute, Location
from pointsmith.builder.games.gurps.model.character import Character

_NUMBERS = (
    "points",
    "value",
    "level",
    "relative",
    "cap",
    "parry",
    "block",
    "damage",
    "reach",
    "range",
    "dr",
    "extra_dr",
    "move",
    "dodge",
    "total_cost",
    "total_weight",
    "roll",
    "penalty",
    "current",
)
MOST_TRIALS = 60
"""Each trial evaluates the whole character."""


def with_catalog_names(character: Character, rules: Rules) -> Character:
    rules = Rules(rules.catalog)
    sheet = GAME.evaluate(character, rules)
    wanted, trials = _results(sheet), 0
    waiting = [list(_candidates(sheet))]
    while waiting and trials < MOST_TRIALS:
        edits = waiting.pop()
        trial, trials = apply(character, *edits), trials + 1
        if _results(GAME.evaluate(trial, rules)) == wanted:
            character = trial
        elif len(edits) > 1:
            waiting += [edits[len(edits) // 2 :], edits[: len(edits) // 2]]
    return character


def _results(sheet: Sheet) -> Any:
    rows = {
        key: sorted(
            str((row.source_id, row.name if row.kind else "", [to_json(row.values.get(name)) for name in _NUMBERS]))
            for row in rows
        )
        for key, rows in sheet.lists.items()
    }
    for key in ("reactions", "situations"):  # our words differ from GCS's
        rows[key] = [str(sorted(term.amount for row in sheet.lists[key] for term in row.values["modifier"].terms))]
    states = [row.values.get("state") for row in sheet.lists["attributes"]]
    return (
        rows,
        sorted(filter(None, states)),
        to_json(sheet.derived),
        sorted(
            (one.code, one.subject) for one in sheet.findings if one.severity == "error" or one.code == "not-evaluated"
        ),
    )


def _candidates(sheet: Sheet) -> Iterator[Put]:
    build: Build = sheet.working.build
    doubted = {finding.path[:2] for finding in sheet.findings if finding.code == "differs-from-catalog"}
    yield from _frame(build)
    for owned in build.all_traits:
        if not owned.trait.is_group and all(one.twin for one in owned.modifiers) and owned.bought.path not in doubted:
            modifiers = [_choices(one, one.name) for one in owned.modifiers]
            yield from _named(owned.bought, owned.name, {"modifiers": modifiers or None})
    for rated in build.skills.everything:
        pin = {"default_from": None} if rated.kind == "skill" and not rated.credit else {}
        if rated.bought.path not in doubted:
            yield from _named(rated.bought, rated.name, {"specialty": None, "tl": rated.bought.row.tl or None} | pin)
    for item in build.all_gear:
        if not item.contents and not item.modifiers:
            yield from _named(item.bought, item.name, {})


def _choices(bought: Bought[Any], name: str) -> dict[str, Any]:
    row: Entry = bought.row
    return {key: value for key, value in row.given().items() if key in row.choices} | {"name": name}


def _named(bought: Bought[Any], name: str, changes: dict[str, Any]) -> Iterator[Put]:
    """A row with attacks keeps its definition, since the attacks have ids of their own."""
    twin = bought.twin
    if twin and bought.row.own and not bought.row.attacks and not twin.entry.attacks and not twin.entry.library:
        yield Put(bought.path, _choices(bought, name) | changes)


def _frame(build: Build) -> Iterator[Put]:
    def essentials(rows: Sequence[Entry], fields: set[str]) -> list[str]:
        return sorted(
            str({key: str(value).replace(" ", "") for key, value in plain(row).items() if key in fields})
            for row in rows
        )

    for field, model, fields in (
        ("attribute_definitions", Attribute, {"id", "name", "type", "base", "cost", "size_discount", "display_only"}),
        ("body", Location, {"id", "slots", "penalty", "dr", "contains"}),
    ):
        own = getattr(build.character, field)
        if own is not None and essentials(own, fields) == essentials(build.catalog.all(model), fields):
            yield Put((field,), None)
