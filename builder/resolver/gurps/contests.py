"""Contests and hazards: turns that are not an attack and a defense."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction

from pointsmith.builder.core.dice import Dice
from pointsmith.builder.resolver.cards import Attack, GurpsCard
from pointsmith.builder.resolver.chance import CERTAIN, THREE_DICE, Chance, Refusal
from pointsmith.builder.resolver.gurps import rolls
from pointsmith.builder.resolver.gurps.intent import Intent, find_location
from pointsmith.builder.resolver.gurps.rolls import (
    CRITICAL,
    FAILURE,
    FUMBLE,
    SUCCESS,
    best,
    current_st,
    skill_levels,
    techniques_named,
)
from pointsmith.builder.resolver.gurps.tables import tables
from pointsmith.builder.resolver.gurps.wounds import Target, dice_for_impact, fall_velocity
from pointsmith.builder.resolver.plan import Odds

BROKEN_FALL = 5
_IMPACT = Attack(name="Impact", type="cr")


def _sum(pairs: list[tuple[Fraction, int]], test: Callable[[int], bool]) -> Fraction:
    return sum((p for p, margin in pairs if test(margin)), Fraction())


def _passing(chance: Chance, skill: int, label: str) -> Fraction:
    return sum((p for p, made in rolls.test(chance, skill, label) if made), Fraction())


def _grip(card: GurpsCard) -> int:
    return current_st(card) + card.grappling_st


def _quick_contest(intent: Intent, chance: Chance, mine: int, theirs: int, won: str, lost: str = "") -> Odds:
    margins = rolls.contest(chance, mine, theirs, intent.maneuver.name)
    chances = {won: _sum(margins, lambda margin: margin > 0)} | (
        {lost: _sum(margins, lambda margin: margin < 0)} if lost else {}
    )
    return Odds(intent.maneuver.name, mine, theirs, chances[won], {0: CERTAIN}, chances)


def takedown(intent: Intent, chance: Chance) -> Odds:
    mine, theirs = (
        best(_grip(card), card.attributes.dx, skill_levels(card, "grappling")) for card in (intent.attacker, intent.foe)
    )
    return _quick_contest(intent, chance, mine + intent.posture.attack, theirs, "the foe falls", "you fall")


def break_free(intent: Intent, chance: Chance) -> Odds:
    return _quick_contest(
        intent,
        chance,
        _grip(intent.attacker),
        _grip(intent.foe) + (0 if intent.has("one-handed") else 5),
        "you break free",
    )


def evade(intent: Intent, chance: Chance) -> Odds:
    mine = best(
        intent.attacker.attributes.dx, (one.level for one in techniques_named(intent.attacker, intent.maneuver.name))
    )
    mine += intent.foe_posture.evade + (5 if intent.has("behind") else 2 if intent.has("side") else 0)
    if intent.defense == "none":
        return Odds(intent.maneuver.name, mine, None, CERTAIN, {0: CERTAIN}, {"you get past": CERTAIN})
    return _quick_contest(intent, chance, mine, intent.foe.attributes.dx, "you get past")


def trip(intent: Intent, chance: Chance) -> Odds:
    card, foe = intent.attacker, intent.foe
    parries = [one.parry - 1 for one in card.attacks if one.parry is not None and one.skill in tables().skills["trip"]]
    levels = [*parries, *(one.level for one in techniques_named(card, intent.maneuver.name))]
    if not levels:
        raise Refusal("a Trip needs Judo, Sumo Wrestling or Wrestling")
    if foe.attributes.st > card.basic_lift:
        raise Refusal(
            f"{foe.name} is too strong to trip: ST {foe.attributes.st} is more than a Basic Lift of {card.basic_lift:g}"
        )
    balance = best(foe.attributes.dx, skill_levels(foe, "acrobatics")) - 5
    parried = _passing(chance, max(levels), "Trip")
    falls = parried and parried * (1 - _passing(chance, balance, "Staying up"))
    return Odds(
        intent.maneuver.name,
        max(levels),
        balance,
        falls,
        {0: CERTAIN},
        {"the slam misses": parried, "the foe falls": falls},
    )


def leg_lock(intent: Intent, chance: Chance) -> Odds:
    card, foe = intent.attacker, intent.foe
    levels = [*skill_levels(card, "locks"), *(one.level for one in techniques_named(card, intent.maneuver.name))]
    if not levels:
        raise Refusal("a Leg Lock needs Judo or Wrestling")
    mine, theirs = best(_grip(card), levels), max(current_st(foe), foe.attributes.ht) + 4
    target, injury = (
        Target(foe, find_location(foe, "leg"), _IMPACT, rigid_only=True),
        defaultdict[int, Fraction](Fraction),
    )
    margins = rolls.contest(chance, mine, theirs, intent.maneuver.name)
    for p, margin in margins:
        injury[target.wound(margin).injury] += p
    crippling = _sum(margins, lambda margin: 2 * target.wound(margin).injury > foe.hp)
    return Odds(
        intent.maneuver.name,
        mine,
        theirs,
        _sum(margins, lambda margin: margin > 0),
        dict(injury),
        {"crippling": crippling},
    )


def move_and_ready(intent: Intent, chance: Chance) -> Odds:
    card = intent.attacker
    skill = (
        card.attributes.dx
        + card.effect("manual_dexterity")
        + intent.options.get("webbing", 0)
        - intent.options.get("penalty", 0)
    )
    skill -= 4 * (intent.has("off-hand") and not card.effect("ambidextrous"))
    fouls = intent.on("move-and-ready-fouling") and not intent.has("half-move")
    names = {CRITICAL: "readied", SUCCESS: "readied", FAILURE: "fouled" if fouls else "not readied", FUMBLE: "dropped"}
    chances = {
        name: p for p, name in chance.roll(THREE_DICE, lambda roll: names[rolls.outcome(roll, skill)], f"DX ({skill})")
    }
    return Odds(intent.maneuver.name, skill, None, chances.get("readied", Fraction()), {0: CERTAIN}, chances)


def recoup(intent: Intent, chance: Chance) -> Odds:
    levels = [one.level for one in intent.attacker.skills if "recoup" in one.effects]
    if not levels:
        raise Refusal("Recoup needs Meditation, Autohypnosis, Body Control or the like")
    made = _passing(chance, max(levels), "Recoup")
    return Odds(intent.maneuver.name, max(levels), None, made, {0: CERTAIN}, {"1 FP regained": made})


def fall_injury(card: GurpsCard, yards: int, hard: bool, chance: Chance) -> tuple[Dice, dict[int, Fraction]]:
    """All armor counts as flexible against a fall (B431)."""
    torso = find_location(card, "")
    soft = torso.model_copy(
        update={"layers": tuple(layer.model_copy(update={"flexible": layer.worn}) for layer in torso.layers)}
    )
    target, injury = Target(card, soft, _IMPACT), defaultdict[int, Fraction](Fraction)
    acrobatics = skill_levels(card, "acrobatics")
    for p, broken in rolls.test(chance, max(acrobatics), "Breaking the fall") if acrobatics else [(CERTAIN, False)]:
        height = yards - BROKEN_FALL * broken
        dice = dice_for_impact(card.hp, fall_velocity(height), hard) if height > 0 else Dice()
        for q, lost in chance.roll(
            dice, lambda rolled: target.wound(rolled).injury, f"Falling {max(0, height)} yd, {dice} cr"
        ):
            injury[lost] += p * q
    return dice_for_impact(card.hp, fall_velocity(yards), hard), dict(injury)


def fall(intent: Intent, chance: Chance) -> Odds:
    if not (yards := intent.options.get("yards")):
        raise Refusal("a fall needs its height: add the option yards=N")
    dice, injury = fall_injury(intent.attacker, yards, not intent.has("soft"), chance)
    facts = {"velocity": fall_velocity(yards), "damage": f"{dice} cr"}
    return Odds(
        f"{intent.attacker.name} falls {yards} yd",
        injury=injury,
        facts=facts,
        notes=["The injury is to the first fighter named."],
    )


def bleeding_roll(card: GurpsCard, lost: int) -> int:
    return card.attributes.ht + card.effect("ht_rolls") - lost // 5


def bleeding(intent: Intent, chance: Chance) -> Odds:
    """Minute by minute, until three successes running or a critical one."""
    foe = intent.foe
    wounded, minutes = intent.options.get("lost", foe.hp - foe.current_hp), intent.options.get("minutes", 1)
    if wounded <= 0 or foe.effect("no_blood"):
        raise Refusal(f"{foe.name} is not bleeding; give the HP already lost with the option lost=N")
    states: dict[tuple[int, int], Fraction] = {(0, 0): CERTAIN}
    for _ in range(minutes):
        grown: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
        for (lost, run), p in states.items():
            skill = bleeding_roll(foe, wounded + lost)
            for q, result in (
                chance.roll(THREE_DICE, lambda roll: rolls.outcome(roll, skill), f"Bleeding ({skill})")
                if run < 3
                else [(CERTAIN, CRITICAL)]
            ):
                grown[
                    {CRITICAL: (lost, 3), SUCCESS: (lost, run + 1), FAILURE: (lost + 1, 0), FUMBLE: (lost + 3, 0)}[
                        result
                    ]
                ] += p * q
        states = grown
    injury: dict[int, Fraction] = defaultdict(Fraction)
    for (lost, _), p in states.items():
        injury[lost] += p
    stopped = sum((p for (_, run), p in states.items() if run >= 3), Fraction())
    return Odds(
        f"{foe.name} bleeds for {minutes} min",
        bleeding_roll(foe, wounded),
        injury=dict(injury),
        chances={"it has stopped": stopped},
    )


CONTESTS: dict[str, Callable[[Intent, Chance], Odds]] = {
    "takedown": takedown, "break-free": break_free, "evade": evade, "trip": trip, "leg-lock": leg_lock,
    "move-and-ready": move_and_ready, "recoup": recoup, "fall": fall, "bleeding": bleeding,
}  # fmt: skip
