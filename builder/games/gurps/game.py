"""GURPS behind the Game protocol. What `check` does not need is imported on first use."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pointsmith.builder.core.campaign import Rules
from pointsmith.builder.core.catalog import Catalog, Listing
from pointsmith.builder.core.character import BaseCharacter
from pointsmith.builder.core.editing import Editor
from pointsmith.builder.core.entry import Entry
from pointsmith.builder.core.findings import Finding
from pointsmith.builder.core.layout import Layout
from pointsmith.builder.core.sheet import Sheet
from pointsmith.builder.games.gurps import sheet as evaluation
from pointsmith.builder.games.gurps.model.basics import Attribute, Location, RuleTable, Unarmed
from pointsmith.builder.games.gurps.model.character import Character
from pointsmith.builder.games.gurps.model.combinations import Combination, Move
from pointsmith.builder.games.gurps.model.entries import Gear, GearModifier, Modifier, Skill, Spell, Technique, Trait
from pointsmith.builder.games.gurps.model.templates import Template

NOTICE = (
    "GURPS is a trademark of Steve Jackson Games, and its rules and art are copyrighted by Steve Jackson Games. "
    "All rights are reserved by Steve Jackson Games. This game aid is the original creation of the Pointsmith "
    "contributors and is released for free distribution, and not for resale, under the permissions granted in the "
    "Steve Jackson Games Online Policy (http://www.sjgames.com/general/online_policy.html)."
)


class Gurps:
    id = "gurps"
    title = "GURPS Fourth Edition"
    notice = NOTICE
    character_model: type[BaseCharacter] = Character
    kinds: Mapping[str, type[Entry]] = {
        "attributes": Attribute, "locations": Location, "tables": RuleTable, "unarmed": Unarmed, "moves": Move,
        "traits": Trait, "modifiers": Modifier, "skills": Skill, "techniques": Technique, "spells": Spell,
        "combinations": Combination, "equipment": Gear, "equipment_modifiers": GearModifier, "templates": Template,
    }  # fmt: skip
    for_sale: Mapping[str, str] = {
        "skills": "skill", "techniques": "technique", "traits": "trait", "spells": "spell", "equipment": "equipment",
        "combinations": "combination", "templates": "template", "modifiers": "modifier",
        "equipment_modifiers": "equipment-modifier",
    }  # fmt: skip
    campaign_fields: Sequence[str] = (
        "disadvantage_limit", "quirk_limit", "attribute_ceiling", "skill_ceiling", "technique_ceiling",
        "techniques_per_skill", "tech_level", "starting_wealth", "max_levels", "technique_prices",
    )  # fmt: skip

    def evaluate(self, character: Character, rules: Rules) -> Sheet:
        return evaluation.evaluate(character, rules)

    def layout(self, sheet: Sheet) -> Layout:
        from pointsmith.builder.games.gurps.layout import layout

        return layout(sheet)

    def card(self, sheet: Sheet) -> dict[str, Any]:
        from pointsmith.builder.games.gurps.card import card

        return card(sheet)

    def editor(self, character: Character, sheet: Sheet, rules: Rules) -> Editor:
        from pointsmith.builder.games.gurps.editing.editor import GurpsEditor

        return GurpsEditor(character, sheet, rules)

    def describe(self, listing: Listing, catalog: Catalog) -> dict[str, Any]:
        from pointsmith.builder.games.gurps.listing import facts

        return facts(listing, catalog)

    def catalog_faults(self, kind: str, name: str, catalog: Catalog) -> Iterator[str]:
        from pointsmith.builder.games.gurps.listing import faults

        return faults(kind, name, catalog)

    def audit(self, sheet: Sheet, book: Catalog) -> list[dict[str, Any]]:
        from pointsmith.builder.games.gurps.audit import audit

        return audit(sheet, book)

    def check_together(self, sheets: Sequence[Mapping[str, Any]]) -> Iterator[tuple[int, Finding]]:
        return iter(())


GAME = Gurps()
