"""Turning "Disarming (Knife)=18" or "Dodge=11" into levels that the search can aim at."""

import math
import re
from collections.abc import Iterator

from pointsmith.builder.core.edits import Add, Change
from pointsmith.builder.core.errors import PointsmithError
from pointsmith.builder.core.names import did_you_mean, fold, split_name
from pointsmith.builder.core.numbers import Exact, parse_number
from pointsmith.builder.core.sheet import Sheet
from pointsmith.builder.games.gurps.engine.build import Build
from pointsmith.builder.games.gurps.engine.levels import Rated
from pointsmith.builder.games.gurps.model.entries import Learned, Skill, Spell, Technique

Target = tuple[tuple[str, str], Exact]
_DEFENSE = re.compile(r"(?:(.*) )?(parry|block)(?: \((.*)\))?", re.IGNORECASE)
_MODELS: dict[str, type[Learned]] = {"skills": Skill, "techniques": Technique, "spells": Spell}


class Impossible(PointsmithError):
    """No spending of points reaches the goal."""


def parse_goal(text: str) -> tuple[str, Exact]:
    name, _, level = text.rpartition("=")
    try:
        if name.strip():
            return " ".join(name.split()), parse_number(level)
    except ValueError:
        pass
    raise PointsmithError(f'"{text}" is not a goal; write a name and a level, as in "Disarming (Knife)=18"')


def _owned(build: Build, name: str) -> Rated | None:
    listed = [entry.name for model in _MODELS.values() if (entry := build.catalog.get(model, name))]
    wanted = {fold(one) for one in (name, *listed)}
    everything = build.skills.everything
    return next((one for one in everything if fold(one.name) in wanted), None) or next(
        (one for one in everything if fold(one.family) in wanted), None
    )


def missing_row(sheet: Sheet, name: str) -> Change | None:
    """The purchase that a goal needs first, if its row is not on the sheet."""
    build: Build = sheet.working.build
    if build.attributes.id_of(name) or fold(name) == "dodge" or _owned(build, name):
        return None
    if (defense := _DEFENSE.fullmatch(name)) and not build.catalog.find(Technique, name):
        return (
            missing_row(sheet, skill)
            if (skill := defense[1] or defense[3]) and build.catalog.find(Skill, skill)
            else None
        )
    for section, model in _MODELS.items():
        if entry := build.catalog.get(model, name):
            return Change.of(f"Add {entry.name}", Add((section,), {"name": entry.name, "points": 1}))
    known = [*(one for model in _MODELS.values() for one in build.catalog.names(model)), "Dodge", "Parry", "Block"]
    raise PointsmithError(
        f'"{name}" is not an attribute, skill, technique, spell or defense.{did_you_mean(split_name(name)[0], known)}'
    )


def targets(sheet: Sheet, name: str, level: Exact) -> list[Target]:
    """The ways to meet one goal. Any one of them will do."""
    build: Build = sheet.working.build
    if key := build.attributes.id_of(name):
        return [(("attribute", key), level)]
    if fold(name) == "dodge":
        return [
            (
                ("attribute", "basic_speed"),
                build.attributes.whole("basic_speed") + math.ceil(level) - build.load.dodge().total,
            )
        ]
    if rated := _owned(build, name):
        if rated.level is None and rated.priced_as_technique:
            raise Impossible(f"{rated.name} has no base that this character can learn it with")
        return [((rated.kind, rated.name), level)]
    defense = _DEFENSE.fullmatch(name)
    assert defense is not None
    if found := dict(_defense_targets(build, defense[2].lower(), defense[1] or defense[3] or "", math.ceil(level))):
        return list(found.items())
    raise Impossible(
        f"nothing on the sheet gives a {name}; it needs a skill with points and, for most, a weapon or shield"
    )


def _defense_targets(build: Build, kind: str, using: str, level: int) -> Iterator[Target]:
    def needed(skill: Rated, now: Exact) -> Target:
        unloaded = (skill.level.total if skill.level else 0) - skill.load_penalty
        return (skill.kind, skill.name), unloaded // 2 * 2 + 2 * (level - now) + skill.load_penalty

    named = _owned(build, using) if using else None
    lines = [
        (line, value)
        for line in build.lines
        if (value := line.defense(kind)) and line.roll and line.roll.skill and line.roll.skill.bought.path
    ]
    lines = [
        (line, value) for line, value in lines if not using or line.skill is named or fold(line.name) == fold(using)
    ]
    for line, value in sorted(lines, key=lambda pair: pair[1].total):
        assert line.roll is not None and line.roll.skill is not None
        yield needed(line.roll.skill, value.total)
    if not lines and named and named.level:
        yield needed(named, build.skills.defense(kind, named.level).total)
