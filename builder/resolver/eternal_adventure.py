"""The Eternal Adventure: modifiers, pools and the few chances that its published rules settle."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from pointsmith.builder.core.dice import Dice
from pointsmith.builder.core.names import fold
from pointsmith.builder.core.numbers import Exact, parse_number, ratio, round_half_up, show
from pointsmith.builder.resolver.cards import EternalCard, EternalTechnique, Position
from pointsmith.builder.resolver.chance import Chance, Refusal, Rolling
from pointsmith.builder.resolver.plan import Menu, Odds, OptionInfo, Plan, TableRules, amounts, pick, rule_table

STATS = ("AO", "AD", "DO", "DD", "SPD")
OPTIONS = [
    OptionInfo("dice", "Dice in your pool, if not your Style", 60),
    OptionInfo("mounted", "The foe is on horseback"),
    OptionInfo("cubits", "The distance to the foe", 10_000),
    OptionInfo("turn", "Two actions to check, such as turn=move,attack"),
]
WHERE_RULES_STOP = (
    "The published rules stop here. They do not say how AO, AD, DO, DD and Style decide a hit, nor give the victory "
    "chart, damage or the limb chart, so no chance to hit is given."
)


def special_roll(faces: Sequence[int]) -> tuple[str, int] | None:
    """From the first, unmodified roll: "Ultimate" or "Catastrophe", and its class."""
    kind = {frozenset({1}): "Catastrophe", frozenset({6}): "Ultimate"}.get(frozenset(faces))
    return (kind, min(len(faces), int(rule_table("eternal-adventure")["highest_class"]))) if kind else None


def range_band(cubits: Exact) -> str:
    table = rule_table("eternal-adventure")
    return "Close" if cubits <= int(table["close"]) else "Long" if cubits > int(table["long"]) else "neither"


def turn_fault(actions: Sequence[str]) -> str:
    """Why these actions are not a legal turn, or ""."""
    table = rule_table("eternal-adventure")
    ends = [pick(table["actions"], action, "action") == "ends" for action in actions]
    if len(actions) > int(table["actions_per_turn"]):
        return f"a turn has only {table['actions_per_turn']} actions"
    return f"to {actions[0]} ends the turn, so nothing can follow it" if any(ends[:-1]) else ""


def _level(card: EternalCard, aptitude: str) -> int:
    return max((one.level for one in card.aptitudes if fold(one.name) == fold(aptitude)), default=0)


def _choice(card: EternalCard, words: str) -> tuple[EternalTechnique | None, Position | None]:
    if not words:
        return None, None
    named = [
        one
        for one in (*card.techniques, *card.positions)
        if all(fold(word) in fold(one.name) for word in words.replace("-", " ").split())
    ]
    chosen = (
        named[0]
        if named
        else pick(
            {one.name: one for one in (*card.techniques, *card.positions)},
            words,
            f"technique or position of {card.name}",
        )
    )
    if isinstance(chosen, Position):
        return None, chosen
    assert isinstance(chosen, EternalTechnique)
    return chosen, next((one for one in card.positions if one.name == chosen.position), None)


def modifiers(card: EternalCard, foe: EternalCard, words: str) -> Counter[str]:
    """The foe's Aptitude cancels the position's bonus level for level, but not the technique's."""
    technique, position = _choice(card, words)
    total = Counter(technique.own if technique else {})
    if position:
        level = max(0, _level(card, position.aptitude) - _level(foe, position.aptitude))
        total.update(
            {stat: each * level for stat, each in position.per_level.items()} | {"STR dice": position.hold_dice * level}
        )
    return total


def _together(
    attacker: EternalCard, partner: EternalCard, chance: Chance, facts: dict[str, Any], chances: dict[str, Fraction]
) -> list[str]:
    pair = ((attacker, partner), (partner, attacker))
    levels = [
        max((one.level for one in card.aptitudes if fold(one.partner) == fold(other.name)), default=0)
        for card, other in pair
    ]
    if min(levels) < 1:
        raise Refusal(
            f"a coordinated attack needs both {attacker.name} and {partner.name} to have Team Timing with the other"
        )
    facts["exchanges"] = {card.name: level for (card, _), level in zip(pair, levels, strict=True)}
    if "SPD" not in attacker.stats or "SPD" not in partner.stats:
        return ["Enter both partners' SPD under `stats` to get the chance to synchronize."]
    first, second = (chance.roll(Dice(card.stats["SPD"]), int, f"{card.name} synchronizes") for card, _ in pair)
    chances["synchronize"] = sum((p * q for p, mine in first for q, theirs in second if mine == theirs), Fraction())
    return ["The chance to synchronize is before any exchange: the rules do not say what an exchange does."]


def _pool(card: EternalCard, dice: int, chance: Chance, facts: dict[str, Any], chances: dict[str, Fraction]) -> None:
    facts["class"] = rank = min(dice, int(rule_table("eternal-adventure")["highest_class"]))
    chances |= dict.fromkeys(("Ultimate", "Catastrophe"), Fraction(1, 6**rank))
    if isinstance(chance, Rolling):
        special = special_roll(faces := chance.faces(dice))
        chances |= {kind: Fraction(bool(special and special[0] == kind)) for kind in ("Ultimate", "Catastrophe")}
        chance.say(
            lambda: (
                f"{dice} dice: {' '.join(map(str, faces))}: {f'a class {special[1]} {special[0]}' if special else 'neither Ultimate nor Catastrophe'}"
            )
        )
    if rank <= len(card.outcomes):
        outcome = card.outcomes[rank - 1]
        facts |= {"on an Ultimate": outcome.ultimate, "on a Catastrophe": outcome.catastrophe}


def _distance(
    attacker: EternalCard, technique: EternalTechnique | None, cubits: Exact, rules: TableRules
) -> dict[str, Any]:
    table = rule_table("eternal-adventure")
    slack = int(table["leniency"]) if "range-leniency" in rules.switches else 0
    inches = ratio(cubits, int(table["cubits_per_inch"]))
    reaching = [
        one.name for one in attacker.weapons if cubits <= parse_number(max(one.reach or 0, one.range or 0)) + slack
    ]
    is_long = technique is not None and technique.range == "long"
    in_range = cubits > int(table["long"]) and bool(reaching) if is_long else cubits <= int(table["close"]) + slack
    words = (
        f"{show(cubits)} cubits = {show(inches, 2)} in, about {round_half_up(inches * int(table['feet_per_inch']))} ft"
    )
    return {"distance": words, "range band": range_band(cubits), "in range": in_range, "weapons that reach": reaching}


def resolve(
    attacker: EternalCard,
    defender: EternalCard,
    plan: Plan,
    rules: TableRules,
    chance: Chance,
    partner: EternalCard | None,
) -> Odds:
    options, words = (
        amounts(plan, OPTIONS, texts=("turn",)),
        plan.attack or ("" if plan.maneuver == "attack" else plan.maneuver),
    )
    if "turn" in options and (fault := turn_fault(plan.given()["turn"].replace(",", " ").split())):
        raise Refusal(f"that is not a legal turn: {fault}")
    technique, position = _choice(attacker, words)
    mine, theirs = modifiers(attacker, defender, words), modifiers(defender, attacker, plan.foe_maneuver)
    facts: dict[str, Any] = {"legal turn": True} if "turn" in options else {}
    chances: dict[str, Fraction] = {}
    notes, dice = [], options.get("dice", attacker.stats.get("Style"))
    if partner:
        notes += _together(attacker, partner, chance, facts, chances)
        other = modifiers(partner, defender, plan.second)
        mine.update({"AO": other["AO"] + partner.stats.get("AO", 0), "DD": other["DD"]})
        dice = (dice and "Style" in partner.stats and dice + partner.stats["Style"]) or None
    facts |= {stat: mine[stat] for stat in STATS} | {
        "STR dice": mine["STR dice"],
        "position": position.name if position else None,
    }
    facts |= {
        "strike last": bool(technique and technique.strike_last),
        "dice": dice,
        "foe's dice": defender.stats.get("Style"),
    }
    facts |= {"foe's": {stat: theirs[stat] for stat in STATS}} if plan.foe_maneuver else {}
    if dice and dice > 0:
        _pool(attacker, dice, chance, facts, chances)
    if "mounted" in options:
        rider = int(rule_table("eternal-adventure")["rider_on"])
        chances |= {"rider": Fraction(), "horse": Fraction()} | {
            who: p
            for p, who in chance.roll(Dice(1), lambda face: "rider" if face <= rider else "horse", "Horse or rider")
        }
    if "cubits" in options:
        facts |= _distance(attacker, technique, options["cubits"], rules)
    title = (technique.name if technique else position.name if position else "Freestyle") + (
        f", with {partner.name}" if partner else ""
    )
    return Odds(title, chances=chances, facts=facts, notes=[*notes, WHERE_RULES_STOP])


def menu(attacker: EternalCard, defender: EternalCard, rules: TableRules) -> Menu:
    mine, theirs = (
        {"": "Freestyle"} | {one.name: one.name for one in (*card.techniques, *card.positions)}
        for card in (attacker, defender)
    )
    return Menu({"attack": mine, "foe_maneuver": theirs}, OPTIONS[:3])


def candidates(attacker: EternalCard, defender: EternalCard, rules: TableRules) -> list[Plan]:
    """With no rule for hitting, the only order is by the size of the modifiers."""
    names = [one.name for one in (*attacker.techniques, *attacker.positions)]
    return [
        Plan(attack=name)
        for name in sorted(names, key=lambda name: -sum(map(abs, modifiers(attacker, defender, name).values())))
    ]
