"""How a sheet of The Gathering is arranged."""

from dataclasses import replace
from typing import Any

from pointsmith.builder.core.breakdown import Explained
from pointsmith.builder.core.layout import NAME, POINTS, Column, Layout, Tab, Table, band
from pointsmith.builder.core.names import capitalized
from pointsmith.builder.core.numbers import adjustment
from pointsmith.builder.core.sheet import Row, Sheet, text_of
from pointsmith.builder.games.gathering.model import Maneuver
from pointsmith.builder.games.gathering.sheet import INCAPACITATED, SECTIONS

MOST_DOTS_DRAWN = 10
TRAIT_COLUMNS = (NAME, Column("dots", ""), Column("level", "Dots", strong=True), POINTS)
FACT_COLUMNS = (NAME, Column("value", "", strong=True))
MANEUVER_COLUMNS = (
    Column("name", ""),
    Column("pool", "Dice", strong=True),
    Column("difficulty", "Difficulty", strong=True),
    Column("rating", "Damage"),
    Column("actions", "Actions"),
    Column("rules", "Conditions and effect", wide=True),
)


def _trait(row: Row) -> Row:
    level, most = row.values["level"], row.values["max_level"] or 0
    fits = level >= 0 and max(level, most) <= MOST_DOTS_DRAWN
    shown: dict[str, Any] = {"dots": "●" * level + "○" * (most - level) if fits else ""}
    if row.values["points"] is None:
        shown["points"] = Explained("unpriced")
    return replace(row, values=row.values | shown)


def _maneuver(row: Row, maneuver: Maneuver) -> Row:
    values = row.values
    depends = f"difficulty is {values['depends_on']}" if values["depends_on"] else ""
    rules = "; ".join(filter(None, [depends, *values["conditions"], values["effect"], row.note]))
    shown = {"difficulty": "varies" if depends else values["difficulty"], "rules": capitalized(rules)}
    shown["rating"] = values["damage"]
    if maneuver.damage and values["damage"] is None:
        shown["rating"] = maneuver.damage + adjustment(maneuver.damage_modifier)
    return replace(row, values=values | shown, note="", inactive=not values["available"])


_FIELDS = {
    "Weapon": ("weapon",),
    "Weapon damage": ("weapon",),
    "Shield": ("shield",),
    "Health levels lost": ("wounds",),
}
"""Where each fact is written in the character."""


def _facts(key: str, title: str, facts: dict[str, Any]) -> Table:
    rows = [Row(name, {"value": value}, _FIELDS.get(name, ())) for name, value in facts.items() if value is not None]
    return Table(key, title, FACT_COLUMNS, rows)


def layout(sheet: Sheet) -> Layout:
    lists, derived = sheet.lists, sheet.derived
    maneuvers: dict[str, Maneuver] = {one.name: one for one in sheet.working}
    rolled = (*lists["attacks"], *lists["maneuvers"])
    arms = {
        "Weapon": derived["weapon"] or "none",
        "Weapon damage": derived["weapon_damage"],
        "Shield": "yes" if derived["shield"] else "no",
        "Health levels lost": f"{derived['wounds']} of {INCAPACITATED}",
        "Actions a turn": derived["actions_per_turn"],
    }
    tables = [
        *(Table(key, key.capitalize(), TRAIT_COLUMNS, [_trait(row) for row in lists[key]]) for key in SECTIONS),
        _facts("arms", "Arms and health", arms),
        _facts("against", "Difficulty against you", {row.name: row.values["against_you"] for row in rolled}),
        Table(
            "maneuvers",
            "Maneuvers",
            MANEUVER_COLUMNS,
            [_maneuver(row, maneuvers[row.name]) for row in rolled],
            footer=f"7 successes left after defense behead {derived['beheading']}. That is Final Death.",
        ),
    ]
    tabs = (
        Tab("Traits", band("attributes virtues against", "abilities arms"), (*SECTIONS, "weapons")),
        Tab("Maneuvers", band("maneuvers"), ("maneuvers",)),
    )
    page = (band("attributes virtues", "abilities", "arms against"), band("maneuvers"))
    pools = {f"{row.name} dice": row.text("pool") for row in rolled if "basic" in maneuvers[row.name].tags}
    key_numbers = pools | {"Damage": text_of(derived["weapon_damage"])}
    return Layout({table.key: table for table in tables}, page, tabs, key_numbers)
