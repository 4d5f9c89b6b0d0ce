"""Our rows as GCS's, each with its whole definition and our engine's results in `calc`."""

import base64
import re
from collections import defaultdict
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

from pointsmith.builder.core.names import join_name, split_name
from pointsmith.builder.core.numbers import Exact, file_number, show, signed
from pointsmith.builder.games.gurps.engine.attacks import idle_lines
from pointsmith.builder.games.gurps.engine.build import Build
from pointsmith.builder.games.gurps.engine.gear import OwnedGear
from pointsmith.builder.games.gurps.engine.levels import DIFFICULTY_LETTERS, Rated, tech_level
from pointsmith.builder.games.gurps.engine.lookup import Bought
from pointsmith.builder.games.gurps.engine.traits import OwnedTrait
from pointsmith.builder.games.gurps.engine.weapons import Line
from pointsmith.builder.games.gurps.model.effects import Bonus, Default
from pointsmith.builder.games.gurps.model.entries import GearModifier, Modifier, Skill
from pointsmith.builder.gcs import write_rules as rules
from pointsmith.builder.gcs.document import Json
from pointsmith.builder.gcs.read_rows import AFFECTS, GROUPS, SPELL_TEXTS
from pointsmith.builder.gcs.read_rules import WEAPON_TEXTS
from pointsmith.builder.gcs.write_rules import number, written


def new_id(letter: str, seed: str) -> str:
    """The same for the same seed, so that exporting twice gives the same file."""
    return letter + base64.urlsafe_b64encode(blake2b(seed.encode("utf-8", "replace"), digest_size=12).digest()).decode()


def is_valid_id(text: str, letter: str) -> bool:
    return bool(re.fullmatch(rf"{letter}[\w-]{{16}}", text, re.ASCII))


def pounds(weight: Exact) -> str:
    return f"{show(weight)} lb"


class RowWriter:
    def __init__(self, build: Build) -> None:
        self.build = build
        self.changes: list[str] = []
        """What went out in another form."""
        self._ids: set[str] = set()
        self._lines: dict[object, list[Line]] = defaultdict(list)
        for line in build.lines:
            self._lines[None if line.target else line.arms.owner].append(line)

    def id(self, letter: str, seed: str, source_id: str = "") -> str:
        made = (
            source_id
            if is_valid_id(source_id, letter)
            else new_id(letter, source_id or f"{self.build.character.name} {seed}")
        )
        while made in self._ids:
            made = new_id(letter, made)
        self._ids.add(made)
        return made

    def _head(self, letter: str, bought: Bought[Any], name: str, key: str = "name") -> Json:
        entry = bought.entry
        tags = list(entry.tags if entry.own else (tag.title() for tag in entry.tags))
        shared = {"reference": entry.page, "local_notes": entry.note, "tags": tags}
        return {"id": self.id(letter, name, bought.row.source_id), key: name} | written(shared)

    def _features(self, bonuses: Sequence[Bonus], owner: object) -> list[Json]:
        """GCS picks weapons by usage, so a bonus to some damage types is given to the usages that do them."""
        spelled: list[Bonus] = []
        for bonus in bonuses:
            if bonus.against and bonus.to != "dr":
                usages = [
                    line.attack.usage
                    for line in self._lines[owner]
                    if set(line.damage_type.split()) & set(bonus.against.replace(",", " ").split())
                ]
                spelled += [bonus.model_copy(update={"usage": f"is {usage}"}) for usage in dict.fromkeys(usages)]
            else:
                spelled.append(bonus)
        return rules.features(spelled)

    def _effects(self, bought: Bought[Any], owner: object, extra: Sequence[Bonus] = ()) -> Json:
        entry = bought.entry
        lines = self._lines[owner] or idle_lines(self.build, bought, owner)
        return written(
            {
                "prereqs": rules.prereqs(entry.requires, self.build.catalog),
                "features": self._features((*entry.bonuses, *extra), owner),
                "weapons": [self.weapon(line, bought.name) for line in lines],
            }
        )

    def _weapon_defaults(self, line: Line) -> list[Json]:
        """GCS does not look a skill's own defaults up, so they are listed on the weapon."""
        attack = line.attack
        if line.arms.bought.row.own and not attack.skill:
            return [rules.default(one) for one in attack.defaults]
        listed = []
        for roll in line.rolls:
            skill = roll.skill
            if skill is None or skill.bought.path:
                listed.append(roll.default if skill is None else _naming(skill, roll.default))
        for default in (*attack.skill, *attack.defaults) if not attack.each_skill else ():
            listed += [] if default.tag else [default]
            entry = (
                self.build.catalog.get(Skill, join_name(default.skill or "", default.specialty or ""))
                if default in attack.skill
                else None
            )
            listed += (
                [
                    one.model_copy(update={"modifier": one.modifier + default.modifier})
                    for one in entry.defaults
                    if not one.tag
                ]
                if entry
                else []
            )
        return list({str(one): rules.default(one) for one in listed}.values())

    def weapon(self, line: Line, owner_name: str, usage: str = "") -> Json:
        attack = line.attack
        texts = {theirs: getattr(attack, ours) for theirs, ours in WEAPON_TEXTS.items() if theirs != "id"}
        calc: Json = {"level": int(line.level or 0), "damage": line.damage.text}
        for kind, marks in (("parry", attack.parry), ("block", attack.block)):
            if (value := line.defense(kind)) is not None:
                calc[kind] = f"{value}{''.join(mark for mark in 'FU' if mark in marks.upper())}"
        shown = {"reach": line.reach.explained().text, "range": line.range.explained().text, "strength": line.st_text}
        calc |= {key: text for key, text in shown.items() if text != texts[key]}
        identity = self.id("W" if attack.is_ranged else "w", f"{owner_name} {attack.usage}", attack.source_id)
        fields = written(texts | ({"usage": usage} if usage else {}) | {"defaults": self._weapon_defaults(line)})
        return {"id": identity, "sv": 1, "damage": rules.damage(attack.damage), **fields, "calc": written(calc)}

    def unarmed(self) -> list[Json]:
        """Punches, kicks and Targeted Attacks belong to no row of ours, but GCS needs them on one."""
        lines = self._lines[None]
        self.changes += [
            f"{line.name} went out as an attack of the trait Natural Attacks." for line in lines if line.target
        ]
        weapons = [self.weapon(line, f"{line.name} {line.skill_name}", line.name) for line in lines]
        for weapon, line in zip(weapons, lines, strict=True):
            weapon |= {"usage_notes": line.skill_name}
        trait = {"id": self.id("t", "unarmed"), "name": "Natural Attacks", "reference": "B271", "weapons": weapons}
        return [trait | {"calc": {"points": 0}}] if weapons else []

    def _modifier(self, bought: Bought[Modifier], owner: object) -> Json:
        entry = bought.entry
        amounts = ((entry.multiplier, "x{}"), (entry.points, "{}"), (entry.percent, "{}%"))
        cost = next((form.format(file_number(amount)) for amount, form in amounts if amount is not None), "")
        affects = next((theirs for theirs, ours in AFFECTS.items() if ours == entry.affects), "")
        fields = {
            "cost_adj": cost,
            "use_level_from_trait": entry.level_from_trait,
            "affects": affects,
            "levels": number(entry.level),
        }
        return self._head("m", bought, bought.name) | written(
            fields | {"features": self._features(entry.bonuses, owner)}
        )

    def trait(self, owned: OwnedTrait) -> Json:
        trait, bought = owned.trait, owned.bought
        row = self._head("T" if trait.is_group else "t", bought, owned.name)
        modifiers = [self._modifier(one, owned) for one in owned.modifiers]
        row |= written({"modifiers": modifiers, "round_down": trait.round_down, "disabled": trait.disabled})
        calc: Json = {"points": number(owned.cost.total)}
        if trait.is_group:
            kind = next((theirs for theirs, ours in GROUPS.items() if ours == trait.group), "")
            members = [self.trait(member) for member in owned.members]
            if trait.bonuses and not trait.own:  # GCS ignores a container's features, as we do
                self.changes.append(f"{owned.name} is a group, so its own bonuses were left out.")
            return (
                row
                | written(
                    {
                        "container_type": kind,
                        "prereqs": rules.prereqs(trait.requires, self.build.catalog),
                        "children": members,
                    }
                )
                | {"calc": calc}
            )
        row |= written(
            {
                "base_points": number(-1 if owned.is_quirk_line else trait.cost),
                "cr": trait.self_control,
                "frequency": trait.frequency,
            }
        )
        if owned.level is not None:
            row |= {"can_level": True} | written(
                {"points_per_level": number(trait.cost_per_level), "levels": number(owned.level)}
            )
            calc["current_level"] = number(owned.level if owned.active else 0)
        if any(bonus.to == "mastery" for bonus in trait.bonuses):
            self.changes.append(f"{owned.name} went out as a plain perk; the raised cap is written on the technique.")
        return row | self._effects(bought, owned) | {"calc": calc}

    def learned(self, rated: Rated) -> Json:
        entry, build = rated.bought.entry, self.build
        letter = {"skill": "s", "technique": "q", "spell": "r" if rated.is_ritual else "p"}[rated.kind]
        is_plain = entry.own or rated.kind == "skill"
        name = (
            rated.family
            if is_plain
            else rated.name
            if rated.kind == "spell" or rated.target or not rated.source
            else split_name(rated.name)[0]
        )
        row = self._head(letter, rated.bought, name) | written({"specialization": rated.specialty if is_plain else ""})
        if entry.tl is not None:
            era = tech_level(entry.tl) is not None or entry.own
            row["tech_level"] = entry.tl if era else str(build.skills.tech_level or "")
        difficulty = DIFFICULTY_LETTERS[
            rated.difficulty if not entry.own else entry.difficulty or rated.difficulty
        ].lower()
        row["difficulty"] = difficulty if rated.kind == "technique" else f"{entry.attribute}/{difficulty}"
        row |= {"skill": self._skill, "technique": self._technique, "spell": self._spell}[rated.kind](rated)
        row |= written({"points": number(rated.paid)}) | self._effects(rated.bought, rated)
        if rated.level and rated.level.total > 0:
            start = "" if rated.priced_as_technique else build.attributes.label(entry.attribute)
            row["calc"] = {"level": int(rated.level), "rsl": f"{start}{signed(rated.relative)}"}
        return row

    def _skill(self, rated: Rated) -> Json:
        entry = rated.bought.entry
        tagged = [_naming(source, default) for default, source in rated.options if default.tag and source]
        listed = [one for one in entry.defaults if not one.tag and "<subject>" not in str(one)]
        fields: Json = {
            "encumbrance_penalty_multiplier": entry.encumbrance,
            "defaults": [rules.default(one) for one in (*listed, *tagged)],
        }
        if rated.default and rated.default_level is not None:
            chosen = _naming(rated.source, rated.default) if rated.source else rated.default
            results = {
                "level": rated.default_level,
                "adjusted_level": rated.default_level,
                "points": rated.credit or -rated.default_level,
            }
            fields["defaulted_from"] = rules.default(chosen) | written(results)
        return written(fields | {"optional_specialization": entry.own and entry.optional_specialty and rated.specialty})

    def _technique(self, rated: Rated) -> Json:
        entry = rated.bought.entry
        default = rated.default or next(iter(entry.defaults), Default(attribute="dx"))
        if rated.source and not entry.own:
            default = _naming(rated.source, default)
        if entry.encumbrance:
            self.changes.append(f"{rated.name}: GCS does not subtract encumbrance from a technique.")
        return {"default": rules.default(default)} | ({} if rated.cap is None else {"limit": rated.cap})

    def _spell(self, rated: Rated) -> Json:
        entry = rated.bought.entry
        texts = {
            theirs: getattr(entry, "spell_class" if ours == "class" else ours) for theirs, ours in SPELL_TEXTS.items()
        }
        ritual = {
            "base_skill": entry.ritual_skill,
            "prereq_count": entry.prerequisite_count if rated.is_ritual or entry.own else 0,
        }
        return written({"college": list(entry.college), "power_source": entry.power_source} | texts | ritual)

    def _gear_modifier(self, bought: Bought[GearModifier], owner: object) -> Json:
        entry, fields = bought.entry, Json()
        for key, change, stage in (
            ("cost", entry.cost, entry.cost_stage),
            ("weight", entry.weight, entry.weight_stage),
        ):
            fields |= {f"{key}_type": stage != "original" and f"to_{stage.replace('-', '_')}_{key}", key: change}
        return self._head("f", bought, bought.name) | written(
            fields | {"features": self._features(entry.bonuses, owner)}
        )

    def gear(self, item: OwnedGear) -> Json:
        gear = item.gear
        shield = []
        if gear.db:
            self.changes.append(f"{item.name}: GCS has no Defense Bonus, so it went out as a conditional modifier.")
            shield = [
                Bonus(
                    to="situation",
                    when="to active defenses against the front and shield side (Defense Bonus)",
                    amount=gear.db,
                )
            ]
        fields = {
            "tech_level": gear.tl,
            "legality_class": gear.legality,
            "base_value": gear.cost and show(gear.cost),
            "base_weight": gear.weight and pounds(gear.weight),
            "rated_strength": gear.rated_st,
            "level": number(gear.level),
            "ignore_weight_for_skills": gear.weightless_for_skills,
            "modifiers": [self._gear_modifier(one, item) for one in item.modifiers],
            "children": [self.gear(inner) for inner in item.contents],
        }
        calc = {"value": number(item.cost.total), "extended_value": number(item.total_cost().total)}
        weights = {"weight": pounds(item.weight.total), "extended_weight": pounds(item.total_weight().total)}
        row = self._head("E" if gear.container or gear.contains else "e", item.bought, item.name, "description")
        state = {"quantity": number(gear.quantity), "equipped": gear.equipped, "calc": calc | weights}
        return row | written(fields) | self._effects(item.bought, item, shield) | state


def _naming(skill: Rated, default: Default) -> Default:
    """The same default, naming the one skill that it came to."""
    is_split = skill.kind == "skill" or skill.bought.entry.own
    name = skill.family if is_split else skill.name if skill.target or not skill.source else split_name(skill.name)[0]
    modifier = 0 if skill.kind == "technique" and default.skill != skill.family else default.modifier
    return default.model_copy(
        update={
            "tag": None,
            "attribute": None,
            "skill": f"is {name}",
            "specialty": skill.specialty if is_split and skill.specialty else None,
            "modifier": modifier,
        }
    )
