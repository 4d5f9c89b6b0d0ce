"""Points that buy nothing, caps, and levels outside what an entry allows."""

from collections import defaultdict
from collections.abc import Iterator

from pointsmith.builder.core.edits import Add, Change, Put
from pointsmith.builder.core.findings import Finding
from pointsmith.builder.core.names import fold, listed
from pointsmith.builder.core.numbers import Exact, adjustment, count, show
from pointsmith.builder.games.gurps.engine import techniques
from pointsmith.builder.games.gurps.engine.build import Build
from pointsmith.builder.games.gurps.engine.levels import Rated
from pointsmith.builder.games.gurps.engine.traits import OwnedTrait
from pointsmith.builder.games.gurps.model.criteria import exact_name
from pointsmith.builder.games.gurps.model.entries import Skill, Technique
from pointsmith.builder.games.gurps.purchases import raise_to

SKILL_STEP = 4


def check(build: Build) -> Iterator[Finding]:
    for rated in build.skills.everything:
        if rated.paid and not rated.bought.is_unknown:
            yield from _base(build, rated) if rated.priced_as_technique else ()
            yield from _points(rated)
    yield from _mastery(build)
    yield from _technique_advice(build)
    for owned in build.active_traits:
        yield from _trait_level(build, owned)


def useful_points(rated: Rated) -> Exact:
    """The part of what was paid that buys something."""
    steps = rated.steps(rated.paid)
    if steps is None:
        return 0
    if rated.most_steps is not None:
        steps = min(steps, rated.most_steps)
    # The first point always counts: it makes a skill known, which techniques and prerequisites need.
    least = 0 if rated.kind == "technique" or rated.granted else 1
    return min(rated.paid, max(least, rated.price_of(steps)))


def _take_back(rated: Rated, keep: Exact) -> Change:
    return Change.of(f"Take back {count(rated.paid - keep)}", Put((*rated.bought.path, "points"), keep))


def _points(rated: Rated) -> Iterator[Finding]:
    keep, most = useful_points(rated), rated.most_steps
    if keep == rated.paid:
        return
    back = f"Take back {count(rated.paid - keep)}"
    if most is not None and rated.default and rated.paid > rated.price_of(most):
        base = (
            rated.source.name + (f" {rated.default.defense.title()}" if rated.default.defense else "")
            if rated.source
            else rated.default.source
        )
        limit = f"{base}{adjustment(rated.cap or 0)}"
        stop = f"{rated.level} ({limit})" if rated.level else limit
        reach = f"which {count(keep)} reach{'es' if keep == 1 else ''}" if keep else "which it has without points"
        message = f"{rated.name} stops at {stop}, {reach}. {back}."
        yield Finding("technique-over-cap", rated.name, message, rated.bought.path, _take_back(rated, keep))
    else:
        steps = rated.steps(rated.paid)
        more = rated.price_of(0 if steps is None else steps + 1) - rated.paid
        same = f"the level is the same at {show(keep)}" if keep else "that buys nothing"
        message = f"{rated.name} has {count(rated.paid)}, but {same}. {back}, or add {show(more)} for the next level."
        yield Finding("wasted-points", rated.name, message, rated.bought.path, _take_back(rated, keep))


def _base(build: Build, rated: Rated) -> Iterator[Finding]:
    """Points in a technique need a point in its base skill."""
    default, source, path = rated.default, rated.source, rated.bought.path
    if rated.is_ritual:
        if source is None:
            message = f"{rated.name} needs {rated.bought.entry.ritual_skill}, or its skill for that college. Add it."
            yield Finding("missing-prerequisite", rated.name, message, path)
    elif default in rated.bought.entry.untrained:
        bases = listed((one.source for one in rated.bought.entry.defaults), "or")
        message = f"{rated.name} can be improved only with {bases}. Learn one, or take the points back."
        yield Finding("missing-prerequisite", rated.name, message, path, _take_back(rated, 0))
    elif default and not default.attribute and not (source and (source.is_known or source.kind == "technique")):
        name = source.name if source else default.model_copy(update={"defense": None}).source
        fix = None
        if source and source.bought.path:
            fix = Change.of(f"Learn {name}", raise_to(build, source, 0))
        elif build.catalog.get(Skill, name):
            fix = Change.of(f"Add {name}", Add(("skills",), {"name": name, "points": 1}))
        message = f"{rated.name} needs at least 1 point in {name}. Add that, or take back its {count(rated.paid)}."
        yield Finding("missing-prerequisite", rated.name, message, path, fix)


def _mastery(build: Build) -> Iterator[Finding]:
    for granted in build.bonuses.to("mastery"):
        if not isinstance(owner := granted.owner, OwnedTrait):
            continue
        path, remove = owner.bought.path, Change.of(f"Remove {owner.name}", Put(owner.bought.path, None))
        name = exact_name(granted.bonus.name[0]) if granted.bonus.name else None
        mastered = [one for one in build.skills.named(name or "") if one.kind == "technique"]
        mastered = mastered or [one for one in build.skills.techniques if fold(one.name) == fold(name or "")]
        listed_entry = build.catalog.get(Technique, name or "")
        if mastered:
            allowed = any(map(techniques.can_be_mastered, mastered))
        elif listed_entry:
            caps = [
                techniques.cap_of(listed_entry, default) for default in listed_entry.defaults if not default.defense
            ]
            allowed = any(cap is None or cap >= 0 for cap in caps)
        else:
            if owner.bought.detail:
                yield Finding(
                    "unknown-entry", owner.name, f"{owner.name} names no known technique. Check the name.", path
                )
            continue
        if not allowed:
            message = f"{owner.name} cannot raise a technique based on a defense or capped below its skill. Remove it."
            yield Finding("conflict", owner.name, message, path, remove)
        elif not mastered:
            message = f"{owner.name} does nothing until {name} is bought. Add the technique, or remove the perk."
            yield Finding("wasted-points", owner.name, message, path, remove)


def techniques_by_skill(build: Build) -> dict[Rated, list[Rated]]:
    grouped: dict[Rated, list[Rated]] = defaultdict(list)
    for rated in build.skills.techniques:
        if rated.paid and rated.source and rated.source.is_known and rated.source.kind == "skill":
            grouped[rated.source].append(rated)
    return grouped


def _technique_advice(build: Build) -> Iterator[Finding]:
    for skill, bought in techniques_by_skill(build).items():
        spent = sum(rated.paid for rated in bought)
        if skill.paid < SKILL_STEP:
            message = f"{skill.name} has only {count(skill.paid)}. Until it has 4, the skill is a better buy than its techniques."
        elif len(bought) > 1 and spent >= SKILL_STEP:
            message = f"{count(spent)} are spread over {len(bought)} techniques of {skill.name}. 4 points in the skill would raise them all."
        else:
            continue
        yield Finding("technique-advice", skill.name, message, skill.bought.path)


def level_range(build: Build, owned: OwnedTrait) -> tuple[Exact, Exact | None]:
    trait, campaign = owned.trait, build.rules.campaign
    least, most = 0 if trait.own else 1 if trait.min_level is None else trait.min_level, trait.max_level
    if campaign:
        names = {fold(name) for name in (owned.name, *owned.bought.names)}
        if trait.own and owned.bought.twin:
            most = owned.bought.twin.entry.max_level
        most = next((level for name, level in campaign.max_levels.items() if fold(name) in names), most)
    return least, most


def _trait_level(build: Build, owned: OwnedTrait) -> Iterator[Finding]:
    trait, bought = owned.trait, owned.bought
    if bought.in_package or bought.is_unknown:
        return

    def refuse(cause: str, field: str, value: Exact | None, label: str) -> Finding:
        fix = Change.of(label, Put((*bought.path, field), value))
        return Finding("level-out-of-range", owned.name, f"{owned.name} {cause}. {label}.", (*bought.path, field), fix)

    listed_entry = bought.twin.entry if bought.twin and not trait.own else None
    if owned.level is not None:
        least, most = level_range(build, owned)
        if listed_entry and trait.cost_per_level is None and listed_entry.level is None:
            if owned.level != 1:
                yield refuse("has no levels", "level", None, "Remove the level")
        elif most is not None and owned.level > most:
            yield refuse(f"stops at level {show(most)}", "level", most, f"Lower it to {show(most)}")
        elif owned.level < least and listed_entry:
            yield refuse(f"starts at level {show(least)}", "level", least, f"Raise it to {show(least)}")
    for field, table in (("self_control", build.tables.self_control), ("frequency", build.tables.frequency)):
        number, label = getattr(trait, field), field.replace("_", "-")
        if number and listed_entry and not getattr(listed_entry, field):
            yield refuse(f"has no {label} number", field, None, "Remove it")
        elif number is not None and number not in table and not trait.own:
            yield refuse(f"takes a {label} number of {listed(map(str, table), 'or')}", field, None, "Use the usual one")
