"""Between sheets and the resolver: cards, the table's rules, stock foes and the combat reference page."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pointsmith.builder.core.campaign import Setting
from pointsmith.builder.core.game import Game
from pointsmith.builder.core.layout import NAME, Column, Table
from pointsmith.builder.core.names import fold
from pointsmith.builder.core.sheet import Row, Sheet, text_of
from pointsmith.builder.export.pages import Part, stacked
from pointsmith.builder.files.text import read_text
from pointsmith.builder.files.yaml_reader import header, parse_yaml
from pointsmith.builder.resolver import api
from pointsmith.builder.resolver.api import Card, Odds, Plan, Refusal, TableRules
from pointsmith.builder.resolver.plan import percent
from pointsmith.builder.workspace.documents import Document, open_document
from pointsmith.builder.workspace.games import EXAMPLES, game_named
from pointsmith.builder.workspace.workspace import Workspace

FOES = EXAMPLES / "foes"


def card_of(game: Game, sheet: Sheet) -> Card:
    return api.card_from(game.card(sheet))


def fighter(workspace: Workspace, path: Path) -> tuple[Card, Game]:
    """From a card, a character, a GCS sheet, or the name of a stock foe."""
    if not path.exists() and (stock := FOES / f"{fold(str(path))}.yaml").is_file():
        path = stock
    if (path.suffix.lower() == ".json" and '"combat-card"' in read_text(path)) or path.name.lower().endswith(
        ".card.json"
    ):
        card = api.load_card(path)
        return card, game_named(card.model_dump(include={"game"})["game"])
    document = open_document(path)
    return card_of(document.game, workspace.evaluate(document)), document.game


def table_rules(workspace: Workspace, game: Game) -> TableRules:
    catalog = workspace.catalog(game)
    rules = workspace.rules(game, game.character_model(name="-"))
    settings = {one.name: value for one in catalog.all(Setting) if (value := rules.setting(one.name)) is not None}
    return TableRules(catalog.switches, settings)


def stock_foes(game: Game) -> dict[str, Path]:
    found = {}
    for path in (*sorted(FOES.glob("*.yaml")), *sorted(EXAMPLES.glob("*.yaml"))):
        tree = parse_yaml(read_text(path), path)
        if game_named(header(tree, "game")) is game:
            found[header(tree, "name")] = path
    return found


def _fact(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_fact(item)}" for key, item in value.items())
    return "no" if value is False else text_of(value)


def odds_rows(odds: Odds) -> Iterator[tuple[str, str]]:
    """The figures of one result, as label and value."""
    facts = odds.facts
    for number, blow in enumerate(facts.get("attacks", ()), 1):
        yield (
            f"Attack {number}",
            ", ".join(filter(None, [f"{blow['attack']} at {blow['skill']}", blow["damage"], f"to the {blow['at']}"])),
        )
    if odds.skill is not None and "attacks" not in facts and "pool" not in facts:
        yield "Roll against", str(odds.skill)
    if odds.defense is not None:
        yield f"Foe's {facts.get('defense') or 'roll'}", str(odds.defense)
    hidden = ("attacks", "defense", "fp", "successes")
    yield from (
        (key[:1].upper() + key[1:].replace("_", " "), _fact(value))
        for key, value in facts.items()
        if key not in hidden and value not in (None, [])
    )
    if odds.lands is not None:
        yield "First attack lands" if len(facts.get("attacks", ())) > 1 else "Lands", percent(odds.lands)
    if odds.expected_injury:
        yield "Expected injury", f"{float(odds.expected_injury):.2f} HP"
    yield from (
        (name[:1].upper() + name[1:], percent(chance))
        for name, chance in odds.chances.items()
        if chance or odds.expected_injury
    )


def reference_part(workspace: Workspace, document: Document, sheet: Sheet) -> list[Part]:
    """This character's numbers for each maneuver, with each of the best attacks."""
    card, rules = card_of(document.game, sheet), table_rules(workspace, document.game)
    choices, tables = api.menu(card, card, rules).choices, []
    attacks = list(choices.get("attack", {}))[:3]
    variations = [(name, Plan(maneuver=key)) for key, name in choices.get("maneuver", {}).items()]
    variations += [
        (name, Plan(options=(option,)))
        for name, option in (
            ("Deceptive Attack, foe -1", "deceptive=1"),
            ("Telegraphic Attack, foe +2", "telegraphic"),
            ("Rapid Strike", "rapid-strike"),
        )
    ]
    rows = []
    for name, plan in variations if "attack" in choices and "maneuver" in choices else ():
        cells, note = {}, ""
        for attack in attacks:
            try:
                found = api.odds(
                    card, card, Plan(attack, plan.maneuver, (*plan.options, "single-attack"), defense="none"), rules
                )
            except Refusal:
                continue
            blows = found.facts.get("attacks") or [{"skill": found.skill, "damage": ""}]
            cells[attack] = ", ".join(
                filter(None, [text_of(blows[0]["skill"]), blows[0]["damage"]])
            ) + f" ×{len(blows)}" * (len(blows) > 1)
            note = next((one for one in found.notes if one.startswith("The attacker")), "")
        rows += [Row(name, cells, note=note)] if any(cells.values()) else []
    tables.append(
        Table(
            "maneuvers",
            "Maneuver: roll, damage",
            (NAME, *(Column(attack, attack, wide=True) for attack in attacks)),
            rows,
        )
    )
    topics = [one for one in api.reference(document.game.id) if one.get("switch") in rules.switches or not rows]
    tables.append(
        Table(
            "rules",
            "House rules in force" if rows else "Rules",
            (NAME,),
            [Row(one["name"], {}, note=one["text"]) for one in topics],
        )
    )
    return [stacked("Combat reference", tables, sheet.name)]
