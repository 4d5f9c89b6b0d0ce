"""GURPS behind the resolver's API."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from pointsmith.builder.resolver.cards import Card, GurpsCard
from pointsmith.builder.resolver.chance import CERTAIN, Chance, Refusal
from pointsmith.builder.resolver.gurps import contests, rolls
from pointsmith.builder.resolver.gurps.blows import Blow, Planner, Stage
from pointsmith.builder.resolver.gurps.defenses import Defender, Footing
from pointsmith.builder.resolver.gurps.intent import (
    DEFENSES,
    RANDOM,
    Intent,
    find_location,
    intent_of,
    option_infos,
    strength_of,
)
from pointsmith.builder.resolver.gurps.tables import tables
from pointsmith.builder.resolver.gurps.turn import Result, Turn, event_names
from pointsmith.builder.resolver.gurps.wounds import Event, damage_type, fate
from pointsmith.builder.resolver.plan import Menu, Odds, Plan, TableRules

ALWAYS_REPORTED = ("shock", "major wound", "crippling", "knockdown", "unconsciousness", "death")
SAFE_DROP = 2


def resolve(
    attacker: GurpsCard, foe: GurpsCard, plan: Plan, rules: TableRules, chance: Chance, partner: Card | None
) -> Odds:
    if partner:
        raise Refusal("GURPS odds are for one attacker")
    intent = intent_of(attacker, foe, plan, rules.switches)
    if intent.maneuver.contest:
        found = contests.CONTESTS[intent.maneuver_id](intent, chance)
        return replace(found, notes=[*found.notes, *filter(None, [intent.maneuver.note])])
    planner = Planner(intent)
    stages = planner.stages()
    blows = [stage for stage in stages if isinstance(stage, Blow)]
    defender = Defender(intent, planner.is_close)
    _check_defense(intent, defender, blows[0])
    results: dict[Result, Fraction] = defaultdict(Fraction)
    lands = Fraction()
    for p, surprised in _surprise(intent, chance):
        against = (
            Defender(replace(intent, options=intent.options | {"surprise": 1}), planner.is_close)
            if surprised
            else defender
        )
        turn = Turn(intent, against, chance)
        for result, q in turn.play(stages).items():
            results[result] += q if p == 1 else p * q
        lands += p * (turn.lands or 0)
    injury, chances = _summary(intent, results, chance)
    defenses = defender.options(blows[0], Footing())
    why = {"skill": blows[0].skill.lines()} | ({"defense": defenses[0][1].lines()} if defenses else {})
    facts = {
        "attacks": [
            {
                "attack": blow.attack.label,
                "skill": int(blow.skill),
                "damage": "" if blow.move else f"{blow.dice} {blow.attack.type}".strip(),
                "at": blow.location.id if blow.location else RANDOM,
            }
            for blow in blows
        ],
        "defense": defenses[0][0] if defenses else None,
        "fp": sum(tables().options[name].fp for name in intent.options),
    }
    return Odds(
        _title(intent, blows[0]),
        int(blows[0].skill),
        int(defenses[0][1]) if defenses else None,
        lands,
        injury,
        chances,
        facts,
        why,
        _notes(intent, planner, stages, chance),
    )


def _check_defense(intent: Intent, defender: Defender, first: Blow) -> None:
    barred = intent.foe_maneuver.bars
    if intent.has("retreat") and ("retreat" in barred or intent.has("foe-stunned") or first.attack.ranged):
        cause = (
            "from a ranged attack"
            if first.attack.ranged
            else "while stunned"
            if intent.has("foe-stunned")
            else f"after {intent.foe_maneuver.name}"
        )
        raise Refusal(f"there is no retreat {cause}")
    if intent.defense not in ("", "none") and (reason := defender.bar(intent.defense, first, Footing())):
        raise Refusal(reason)


def _surprise(intent: Intent, chance: Chance) -> list[tuple[Fraction, bool]]:
    """A drop from above allows no defense if Stealth beats the foe's Vision-2 (B402)."""
    if not intent.has("from-above") or intent.has("surprise"):
        return [(CERTAIN, False)]
    stealth, vision = (
        rolls.best(intent.attacker.attributes.dx - 5, rolls.skill_levels(intent.attacker, "stealth")),
        intent.foe.attributes.vision - 2,
    )
    return rolls.both_roll(
        chance, stealth, vision, lambda mine, theirs: stealth - mine > vision - theirs, "Stealth against Vision"
    )


def _summary(
    intent: Intent, results: dict[Result, Fraction], chance: Chance
) -> tuple[dict[int, Fraction], dict[str, Fraction]]:
    by_events: dict[int, Fraction] = defaultdict(Fraction)
    by_harm: dict[tuple[int, bool], Fraction] = defaultdict(Fraction)
    knocked_out = int(Event.KNOCKED_OUT)
    for (lost, events), p in results.items():
        by_events[events & ~knocked_out] += p
        by_harm[lost, bool(events & knocked_out)] += p
    injury: dict[int, Fraction] = defaultdict(Fraction)
    chances = defaultdict(Fraction, dict.fromkeys(ALWAYS_REPORTED, Fraction()))
    for events, p in by_events.items():
        for name in event_names(events):
            chances[name] += p
    for (lost, is_out), p in by_harm.items():
        injury[lost] += p
        for name, q in (
            fate(chance, intent.foe, lost, is_out, intent.switches).items()
            if is_out or lost >= intent.foe.current_hp
            else ()
        ):
            if q:
                chances[name] += p * q
    return dict(sorted(injury.items())), dict(chances)


def _title(intent: Intent, first: Blow) -> str:
    options = [name + (f" {amount}" if tables().options[name].most else "") for name, amount in intent.options.items()]
    aimed = f"at the {intent.plan.at}" if intent.plan.at else ""
    maneuver = "" if intent.maneuver.family == "attack" else intent.maneuver.name
    return ", ".join(filter(None, [intent.plan.combination or first.attack.label, maneuver, *options, aimed]))


def _notes(intent: Intent, planner: Planner, stages: list[Stage], chance: Chance) -> list[str]:
    card, notes = intent.attacker, list(dict.fromkeys(filter(None, [*planner.notes, intent.maneuver.note])))
    if fp := sum(tables().options[name].fp for name in intent.options):
        hurt = min(fp, max(0, fp - card.current_fp))
        notes.append(f"It costs {fp} FP" + (f", and {hurt} HP since FP are at 0." if hurt else "."))
    if intent.has("feint", "beat", "ruse") or intent.maneuver.feints:
        notes.append("The defense shown is before the feint; the odds include it.")
    if intent.has("stop-hit"):
        notes.append("The defense shown is before the Stop Hit's penalty (-1, or -3 to parry); the odds include it.")
    if intent.has("from-above") and (yards := intent.options.get("yards", 0)) > SAFE_DROP:
        is_hard = (
            sum(
                layer.dr
                for layer in find_location(intent.foe, "").layers
                if layer.worn and not layer.flexible and not layer.against
            )
            >= 3
        )
        dice, injury = contests.fall_injury(card, yards, is_hard, chance)
        notes.append(
            f"Hit or miss, the attacker takes the fall: {dice} cr on the foe, {float(sum(hp * p for hp, p in injury.items())):.1f} HP on average."
        )
    if any(isinstance(stage, Blow) and not stage.move and not damage_type(stage.attack) for stage in stages):
        notes.append("This attack does none of the standard kinds of damage, so the GM rules on its effect.")
    return notes


def menu(attacker: GurpsCard, foe: GurpsCard, rules: TableRules) -> Menu:
    allowed = {
        key: one for key, one in tables().maneuvers.items() if not one.switch or rules.switches & set(one.switch)
    }
    postures = {key: key.capitalize() for key in tables().postures}
    attacks = {one.label: one.label for one in sorted(attacker.attacks, key=strength_of, reverse=True) if one.level}
    choices = {
        "attack": attacks,
        "maneuver": {key: one.name for key, one in allowed.items() if one.attacks or one.implies or one.contest},
        "at": {"": "Torso"}
        | {one.id: one.id.capitalize() for one in foe.locations if one.id != "torso"}
        | {RANDOM: "Random"},
        "combination": {"": "None"} | {one.name: one.name for one in attacker.combinations}
        if attacker.combinations
        else {},
        "posture": postures,
        "defense": {"": "The best"} | {name: name.capitalize() for name in DEFENSES},
        "foe_maneuver": {"": "Wait"}
        | {
            key: one.name
            for key, one in allowed.items()
            if key != "wait" and (one.family or not (one.implies or one.contest))
        },
        "foe_posture": postures,
    }
    return Menu({field: values for field, values in choices.items() if values}, option_infos(rules.switches))


def candidates(attacker: GurpsCard, foe: GurpsCard, rules: TableRules) -> Iterator[Plan]:
    """The few best attacks plainly; then the very best with each maneuver, option and target in turn."""
    lines = sorted(
        (one for one in attacker.attacks if one.level and damage_type(one) and not one.harmless),
        key=strength_of,
        reverse=True,
    )
    labels = list(dict.fromkeys(one.label for one in lines))[:5]
    yield from (Plan(label) for label in labels)
    yield from (Plan(combination=one.name) for one in attacker.combinations)
    for label in labels[:1]:
        yield from (
            Plan(label, key)
            for key, one in tables().maneuvers.items()
            if one.family in ("all-out", "committed") and one.attacks and one.damage != "long"
        )
        yield from (
            Plan(label, options=(option,))
            for option in ("deceptive=1", "deceptive=2", "deceptive=3", "telegraphic", "rapid-strike")
        )
        yield from (Plan(label, at=place) for place in ("vitals", "neck", "skull", "arm"))
