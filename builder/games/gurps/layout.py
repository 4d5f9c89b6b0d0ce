"""How a GURPS sheet is arranged, in the window and on paper."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pointsmith.builder.core.breakdown import Breakdown, Explained
from pointsmith.builder.core.layout import NAME, POINTS, Column, Layout, Tab, Table, band
from pointsmith.builder.core.numbers import show, signed
from pointsmith.builder.core.sheet import Row, Sheet, text_of
from pointsmith.builder.games.gurps.engine.build import Build

LEVEL = Column("level", "Level", strong=True)
VALUE = Column("value", "Value", strong=True)
PAGE = Column("page", "Page")

PAGE_BANDS = (
    band("primary"),
    band("secondary", "combat encumbrance", "locations", widths=(9, 11, 10)),
    band("pools"),
    band("melee"),
    band("ranged"),
    band("combinations"),
    band("traits", "skills"),
    band("spells"),
    band("reactions", "situations"),
    band("equipment"),
    band("other_equipment"),
)
TABS = (
    Tab("Basics", band("attributes", "combat encumbrance", widths=(6, 5))),
    Tab("Traits", band("traits reactions situations"), ("traits", "quirks", "templates")),
    Tab("Skills", band("skills"), ("skills", "techniques")),
    Tab("Combos", band("combinations"), ("combinations",)),
    Tab("Spells", band("spells"), ("spells",)),
    Tab("Gear", band("equipment other_equipment"), ("equipment",)),
    Tab("Attacks", band("melee ranged pools locations")),
)


def layout(sheet: Sheet) -> Layout:
    build: Build = sheet.working.build
    lists = sheet.lists
    definitions = build.attributes.definitions
    primary = [
        row
        for row in lists["attributes"]
        if definitions[row.values["id"]].base.isdigit() and definitions[row.values["id"]].cost
    ][:8]
    attacks = [_attack(row) for row in lists["attacks"] if not row.inactive]
    gear = [
        _with_note(
            row, *row.values["modifiers"], *["not equipped"] * (row.values["carried"] and not row.values["equipped"])
        )
        for row in lists["equipment"]
    ]
    gear_columns = (
        NAME,
        Column("quantity", "Qty"),
        Column("total_cost", "Cost $"),
        Column("total_weight", "Weight lb"),
        PAGE,
    )
    worth = sum(item.total_cost().total for item in build.carried)
    burden = build.tables.encumbrance[build.load.level()].name.lower()
    defenses = _best_defenses(lists["attacks"])
    tables = [
        Table("attributes", "Attributes", (NAME, VALUE, POINTS, Column("current", "Now")), lists["attributes"]),
        Table("primary", "", (NAME, VALUE, POINTS), primary + list(_tiles(sheet, defenses)), tiles=True),
        Table("secondary", "Characteristics", (NAME, Column("value", "", strong=True), POINTS), [row for row in lists["attributes"] if row not in primary]),
        Table("combat", "In a fight", (NAME, Column("value", "", strong=True)), list(_combat(sheet, build, defenses))),
        Table(
            "encumbrance", "Encumbrance",
            (NAME, Column("limit", "Up to lb"), Column("move", "Move"), Column("dodge", "Dodge")),
            [replace(row, is_group=row.values["current"]) for row in lists["encumbrance"]], in_brief=False,
        ),
        Table("locations", "Armor", (NAME, Column("roll", "Roll"), Column("penalty", "To hit"), Column("dr", "DR", strong=True)), list(_locations(lists["locations"]))),
        Table("pools", "Injury and fatigue", (Column("name", ""), Column("now", "Now", strong=True), Column("thresholds", "At or below", wide=True)), list(_pools(build)), in_brief=False),
        Table(
            "melee", "Melee attacks",
            (NAME, Column("usage", "Usage"), Column("skill", "Skill"), LEVEL, Column("damage", "Damage", strong=True), Column("reach", "Reach"),
             Column("parry", "Parry"), Column("block", "Block"), Column("st", "ST")),
            [row for row in attacks if not row.values["ranged"]],
        ),
        Table(
            "ranged", "Ranged attacks",
            (NAME, Column("usage", "Usage"), LEVEL, Column("damage", "Damage", strong=True), Column("accuracy", "Acc"), Column("range", "Range"),
             Column("rate_of_fire", "RoF"), Column("shots", "Shots"), Column("bulk", "Bulk"), Column("recoil", "Rcl"), Column("st", "ST")),
            [row for row in attacks if row.values["ranged"]],
        ),
        Table(
            "combinations", "Combinations", (NAME, Column("roll", "Roll", strong=True), Column("damage", "Damage"), POINTS), list(_combinations(sheet)),
            hint="A Combination is two or three drilled moves, used in place of one attack or one defense.",
        ),
        Table(
            "traits", "Traits", (NAME, Column("level", "Level"), POINTS, PAGE), [_trait(row) for row in lists["traits"]],
            hint="Search on the left for advantages, perks, disadvantages and quirks.",
        ),
        Table(
            "skills", "Skills and techniques", (NAME, Column("difficulty", "Diff"), Column("relative", "Rel"), LEVEL, POINTS, PAGE), list(_skills(sheet)),
            hint="Search on the left for a skill. Select it here to see its techniques.",
        ),
        Table(
            "spells", "Spells",
            (NAME, LEVEL, Column("casting_cost", "Cost"), Column("maintenance", "Keep"), Column("casting_time", "Time"), Column("duration", "Lasts"), POINTS, PAGE),
            [_spell(row) for row in lists["spells"]], hint="Search on the left for a spell. Most need Magery.",
        ),
        Table("reactions", "Reactions", (NAME, Column("modifier", "", strong=True)), [_signed(row) for row in lists["reactions"]]),
        Table("situations", "Situational modifiers", (NAME, Column("modifier", "", strong=True)), [_signed(row) for row in lists["situations"]]),
        Table(
            "equipment", "Equipment carried", gear_columns, [row for row in gear if row.values["carried"]],
            footer=f"${show(worth, 2)}, {text_of(build.load.carried)} lb: {'no' if not build.load.level() else burden} encumbrance" if build.carried else "",
            hint="Search on the left for weapons, armor and gear.",
        ),
        Table("other_equipment", "Equipment not carried", gear_columns, [row for row in gear if not row.values["carried"]]),
    ]  # fmt: skip
    return Layout({table.key: table for table in tables}, PAGE_BANDS, TABS, _key_numbers(sheet, attacks, defenses))


def _with_note(row: Row, *details: str, **values: Any) -> Row:
    return replace(row, note="; ".join(filter(None, (*details, row.note))), values=row.values | values)


def _best_defenses(attacks: list[Row]) -> dict[str, Row]:
    best = {}
    for kind in ("parry", "block"):
        if able := [row for row in attacks if row.values[kind] is not None and not row.inactive]:
            best[kind] = max(able, key=lambda row: row.number(kind) or 0)
    return best


def _tiles(sheet: Sheet, defenses: dict[str, Row]) -> Iterator[Row]:
    yield Row("Move", {"value": sheet.derived["move"]})
    yield Row("Dodge", {"value": sheet.derived["dodge"]})
    for kind, row in defenses.items():
        yield Row(kind.title(), {"value": row.values[kind]}, note=row.values["skill"])


def _combat(sheet: Sheet, build: Build, defenses: dict[str, Row]) -> Iterator[Row]:
    derived = sheet.derived
    for key, label in (
        ("thrust", "Thrust"),
        ("swing", "Swing"),
        ("basic_lift", "Basic Lift, lb"),
        ("move", "Move"),
        ("dodge", "Dodge"),
    ):
        yield Row(label, {"value": derived[key]}, names=(key,))
    for kind, row in defenses.items():
        yield Row(f"{kind.title()} ({row.values['skill']})", {"value": row.values[kind]}, names=(kind,))
    if derived["db"].total:
        yield Row("Defense Bonus, to add", {"value": derived["db"]}, names=("db", "Defense Bonus"))
    limits = [
        part.only_with
        for owned in build.active_traits
        if build.effect(owned, "extra_attacks")
        for part in build.definitions(owned)
        if part.only_with
    ]
    note = "; ".join(
        ", ".join(
            filter(
                None,
                [
                    f"extra: {'/'.join(one.skills)} {one.usage} only",
                    "close combat" * one.close_combat,
                    "same target" * one.same_target,
                ],
            )
        )
        for one in limits
    )
    yield Row("Attacks per turn", {"value": derived["attacks_per_turn"]}, note=note)
    if derived["size"].total:
        yield Row("Size Modifier", {"value": derived["size"]}, names=("sm",))


def _locations(rows: list[Row]) -> Iterator[Row]:
    for row in rows:
        dr: Breakdown = row.values["dr"]
        against = [f"{int(dr) + amount} {kind[:8]}" for kind, amount in row.values["extra_dr"].items() if amount]
        yield _with_note(row, dr=Explained(f"{dr} ({', '.join(against)})", tuple(dr.lines())) if against else dr)


def _pools(build: Build) -> Iterator[Row]:
    attributes = build.attributes
    for key, definition in attributes.definitions.items():
        if definition.type == "pool":
            most = attributes.value(key)
            marks = [(attributes.threshold(key, one), one) for one in reversed(definition.thresholds)]
            shown = [f"{show(at)} {one.state}" for at, one in marks if at < most.total - 1 or one.halves]
            now = most.plus(attributes.current(key) - most.total, "lost")
            yield Row(
                definition.name,
                {"now": Explained(f"{now} / {most}", tuple(now.lines())), "thresholds": "  ·  ".join(shown)},
            )


def _attack(row: Row) -> Row:
    values, parry = row.values, row.values["parry"]
    marked = (
        Explained(f"{parry}{values['parry_type']}", tuple(parry.lines()))
        if parry and values.get("parry_type")
        else parry
    )
    same = values["usage"].lower() == row.name.lower()
    return replace(row, values=values | {"parry": marked, "usage": "" if same else values["usage"]})


def _trait(row: Row) -> Row:
    values = row.values
    numbers = [
        f"self-control {values['self_control']}" if "self_control" in values else "",
        f"appears on {values['frequency']}" if "frequency" in values else "",
    ]
    return _with_note(
        row,
        *numbers,
        *values.get("modifiers", ()),
        "own entry" * (values.get("custom", False) and not row.source_id),
        "switched off" * row.inactive,
    )


def _skills(sheet: Sheet) -> Iterator[Row]:
    """By name, each technique under its skill."""
    under: dict[str | None, list[Row]] = {}
    for row in sorted(sheet.lists["techniques"], key=lambda row: row.name.lower()):
        under.setdefault(row.values["base"], []).append(row)
    for row in sorted(sheet.lists["skills"], key=lambda row: row.name.lower()):
        era, source = row.values.get("tech_level"), row.values.get("default_from")
        yield _with_note(
            row,
            f"from {source}" if source else "",
            difficulty=f"{row.text('difficulty')}" + (f" TL{era}" if era is not None else ""),
        )
        for technique in under.pop(row.name, ()):
            yield _technique(replace(technique, depth=1))
    for rows in under.values():
        yield from map(_technique, rows)


def _technique(row: Row) -> Row:
    at_cap = row.values["cap"] is not None and row.number("level") == row.values["cap"]
    penalty = row.values.get("defense_penalty")
    return _with_note(
        row,
        f"defend at {penalty}" if penalty else "",
        row.values["effect"],
        relative="cap" if at_cap else row.values["relative"],
    )


def _spell(row: Row) -> Row:
    values = row.values
    resisted = f"resisted by {values['resist']}" if values["resist"] else ""
    return _with_note(row, ", ".join(filter(None, [text_of(values["college"]), values["class"], resisted])))


def _combinations(sheet: Sheet) -> Iterator[Row]:
    for row, drilled in zip(sheet.lists["combinations"], sheet.working.combinations, strict=True):
        values = row.values
        movement = {"none": "", "retreat": "with a retreat", "drop": "dropping prone"}[values["movement"]]
        route = "signature move" if values["learned"] == "signature" else "from a style"
        heading = _with_note(row, values["kind"], "All-Out Defense only" * values["all_out_defense"], movement, route)
        yield replace(heading, is_group=True)
        for number, (step, played) in enumerate(zip(values["steps"], drilled.steps, strict=True), 1):
            yield Row(
                f"{number}. {played.label}", step, row.path, note=played.move.note if played.move else "", depth=1
            )


def _signed(row: Row) -> Row:
    modifier: Breakdown = row.values["modifier"]
    return replace(row, values={"modifier": Explained(signed(modifier.total), tuple(modifier.lines()))})


def _key_numbers(sheet: Sheet, attacks: list[Row], defenses: dict[str, Row]) -> dict[str, str]:
    scores = {row.values["id"]: row.text("value") for row in sheet.lists["attributes"]}
    harmful = [row for row in attacks if row.text("damage")]
    best = max(harmful, key=lambda row: row.number("level") or 0, default=None)
    return {
        "HP": scores.get("hp", ""),
        "Speed": scores.get("basic_speed", ""),
        "Dodge": text_of(sheet.derived["dodge"]),
        **{kind.title(): defenses[kind].text(kind) if kind in defenses else "" for kind in ("parry", "block")},
        "DR": text_of(sheet.derived["dr"].get("torso")),
        "Best attack": f"{best.name} {best.text('level')}, {best.text('damage')}" if best else "",
    }
