"""From damage rolled to injury, and what injury does (B377-380, B398-400, B419-421)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntFlag, auto
from fractions import Fraction
from typing import NamedTuple

from pointsmith.builder.core.dice import Dice
from pointsmith.builder.core.numbers import Exact, parse_number, ratio, round_half_up
from pointsmith.builder.resolver.cards import Attack, GurpsCard, Location
from pointsmith.builder.resolver.chance import CERTAIN, THREE_DICE, Chance
from pointsmith.builder.resolver.gurps.rolls import best, skill_levels, succeeds, test
from pointsmith.builder.resolver.gurps.tables import Critical, Wounding, tables

PIERCE_BONUS = 2
DEATH_MULTIPLE = 5
MOST_SHOCK = 4


class Event(IntFlag):
    SHOCK = auto()
    MAJOR_WOUND = auto()
    CRIPPLING = auto()
    SEVERED = auto()
    KNOCKDOWN = auto()
    KNOCKED_OUT = auto()
    KNOCKBACK = auto()
    FALLS = auto()
    DROPS_WEAPON = auto()
    GRAPPLED = auto()
    BOUND = auto()
    DISARMED = auto()
    UNREADY = auto()
    SELF_DISARMED = auto()


class Wound(NamedTuple):
    injury: int = 0
    events: int = 0
    shock: int = 0
    knockdown: int | None = None
    """The modifier to the HT roll, if one is due."""
    knockback: int = 0


def damage_type(attack: Attack) -> str:
    """One of cr, cut, imp and the rest; "" for an attack that does none of them."""
    words = attack.type.lower().replace("/", " ").replace(",", " ").split()
    return next((tables().damage_words[word] for word in words if word in tables().damage_words), "")


def wounding_at(foe: GurpsCard, location: str) -> Wounding:
    found = tables().locations.get(location, tables().locations["torso"])
    return tables().locations["torso"] if any(map(foe.effect, found.absent_with)) else found


def dice_for_impact(hp: int, velocity: int, hard: bool = False) -> Dice:
    """Slams and falls (B371, B431)."""
    dice = ratio(hp * velocity * (2 if hard else 1), 100)
    return (
        Dice(round_half_up(dice))
        if dice >= 1
        else Dice(1, -3 if dice <= Fraction(1, 4) else -2 if dice <= Fraction(1, 2) else -1)
    )


def fall_velocity(yards: int) -> int:
    """The square root of 21.4 × yards, rounded."""
    return (math.isqrt(4 * 214 * max(0, yards) // 10) + 1) // 2


@dataclass(frozen=True)
class Target:
    """One attack against one location of one foe."""

    foe: GurpsCard
    location: Location
    attack: Attack
    switches: frozenset[str] = frozenset()
    rigid_only: bool = False

    def _layers(self, kind: str) -> list[tuple[int, bool, bool]]:
        """DR, flexible, worn. An extra against this kind of damage joins the layer that it comes with."""
        merged: dict[tuple[str, int], tuple[int, bool, bool]] = {}
        for position, layer in enumerate(self.location.layers):
            against = tables().damage_words.get(layer.against, layer.against)
            if not against or against == kind or (against == "pi" and kind.startswith("pi")):
                key = next((key for key in merged if against and key[0] == layer.source), (layer.source, position))
                dr, flexible, worn = merged.get(key, (0, layer.flexible, layer.worn))
                merged[key] = dr + layer.dr, flexible, worn
        return [layer for layer in merged.values() if not (self.rigid_only and layer[1])]

    def _multiplier(self, kind: str, wounding: Wounding) -> Exact:
        if self.attack.target and wounding.only and kind not in wounding.only:
            return 1  # a finger in the eye does not reach the brain
        if kind != "tox" and (special := wounding.multiplier or wounding.multipliers.get(kind)) and special > 1:
            return special
        tolerated = [
            table[kind] for name, table in tables().tolerances.items() if self.foe.effect(name) and kind in table
        ]
        return min([wounding.multipliers.get(kind, tables().multipliers.get(kind, 1)), *tolerated])

    def wound(self, rolled: int, critical: Critical | None = None) -> Wound:
        attack, foe, kind = self.attack, self.foe, damage_type(self.attack)
        wounding = wounding_at(foe, self.location.id)
        damage = max(rolled, 0 if kind == "cr" else 1) * (critical.times if critical else 1)
        layers = self._layers(kind)
        worn = [dr for dr, _, is_worn in layers if is_worn]
        dr: Exact = max(0, sum(layer[0] for layer in layers))
        if (
            "two-handed-thrust-pierce" in self.switches
            and attack.two_handed
            and attack.kind == "thrust"
            and kind == "imp"
        ):
            dr -= min(PIERCE_BONUS, max(0, sum(worn)))
        if attack.divisor != 1:
            dr = max(math.floor(dr / Fraction(parse_number(attack.divisor))), attack.divisor < 1)
        if critical and critical.armor != 1:
            dr = (math.ceil if wounding.head else math.floor)(dr * critical.armor)
        pushes = kind == "cr" or (kind == "cut" and damage <= dr)
        knockback = damage * attack.knockback // max(1, foe.attributes.st - 2) if pushes else 0
        if kind == "cut" and worn and self.switches & {"edge-protection", "edge-protection-total-dr"}:
            edge = sum(worn) if "edge-protection-total-dr" in self.switches else max(worn)
            kind = "cr" if damage <= 2 * edge else kind
        if attack.harmless:
            injury = 0
        elif damage > dr:
            injury = max(1, math.floor((damage - dr) * self._multiplier(kind, wounding)))
            injury = (
                min(injury, 1 if kind == "imp" or kind.startswith("pi") else 2) if foe.effect("diffuse") else injury
            )
        else:
            injury = self._blunt_trauma(damage, kind, layers)
        return self._effects(
            injury, kind, wounding, critical if damage > dr or (critical and critical.drops) else None
        )._replace(knockback=knockback)

    def _blunt_trauma(self, damage: int, kind: str, layers: list[tuple[int, bool, bool]]) -> int:
        if not any(flexible for _, flexible, _ in layers) or kind[:2] not in ("cr", "cu", "im", "pi"):
            return 0
        past_rigid = damage - sum(dr for dr, flexible, worn in layers if worn and not flexible)
        return max(0, past_rigid) // (5 if kind == "cr" else 10)

    def _effects(self, injury: int, kind: str, wounding: Wounding, critical: Critical | None) -> Wound:
        foe, hp = self.foe, max(1, self.foe.hp)
        events = int(Event.DROPS_WEAPON) if critical and critical.drops else 0
        if not injury:
            return Wound(events=events)
        if wounding.cripple and injury >= (least := math.floor(hp * wounding.cripple) + 1):
            events |= Event.CRIPPLING | (Event.SEVERED if injury >= 2 * least else 0)
            injury = least
        if wounding.blind and injury > hp * wounding.blind:
            events |= Event.CRIPPLING
        limit = foe.attributes.ht if "major-wound-ht" in self.switches else hp
        if 2 * injury > limit or events & Event.CRIPPLING or (critical and critical.major):
            events |= Event.MAJOR_WOUND
        tender = wounding.males and foe.male
        doubled = bool(foe.effect("double_shock") or (critical and critical.double_shock) or (tender and kind == "cr"))
        shock = 0 if foe.effect("no_shock") else min(MOST_SHOCK, injury // max(1, hp // 10)) * (1 + doubled)
        modifier = wounding.knockdown if (tender or not wounding.males) and kind != "tox" else 0
        knockdown = modifier if events & Event.MAJOR_WOUND else 0 if shock and wounding.vital else None
        return Wound(injury, int(events | (Event.SHOCK if shock else 0)), shock, knockdown)


def aftermath(chance: Chance, foe: GurpsCard, wound: Wound) -> Iterator[tuple[Fraction, int]]:
    """The wound's events, with those of its knockdown and knockback rolls."""
    stunning: list[tuple[Fraction, str]] = [(CERTAIN, "")]
    if wound.knockdown is not None:
        ht = foe.attributes.ht + foe.effect("ht_rolls") + foe.effect("knockdown") + wound.knockdown
        stunning = list(
            chance.roll(
                THREE_DICE,
                lambda roll: (
                    "stays up" if succeeds(roll, ht) else "unconscious" if roll >= ht + 5 else "stunned and down"
                ),
                f"Knockdown ({ht})",
            )
        )
    for p, result in stunning:
        events = wound.events | {
            "unconscious": Event.KNOCKDOWN | Event.KNOCKED_OUT,
            "stunned and down": Event.KNOCKDOWN,
        }.get(result, 0)
        events |= Event.KNOCKBACK if wound.knockback else 0
        if wound.knockback and not events & Event.KNOCKDOWN:
            balance = best(foe.attributes.dx, skill_levels(foe, "balance")) - (wound.knockback - 1)
            for q, stays in test(chance, balance, f"Staying up after {wound.knockback} yd of knockback"):
                yield p * q, int(events | (0 if stays else Event.FALLS))
        else:
            yield p, int(events)


def consciousness_roll(foe: GurpsCard, hp_left: int) -> int:
    return foe.attributes.ht + foe.effect("ht_rolls") + foe.effect("consciousness") - max(0, -hp_left) // max(1, foe.hp)


def death_rolls(hp: int, hp_left: int) -> int:
    """One for each full multiple of HP below zero."""
    return min(max(0, -hp_left) // max(1, hp), DEATH_MULTIPLE - 1)


def fate(chance: Chance, foe: GurpsCard, lost: int, knocked_out: bool, switches: frozenset[str]) -> dict[str, Fraction]:
    """By the start of the foe's next turn. A dead or dying foe counts as unconscious too."""
    left = foe.current_hp - lost
    dead, dying = Fraction(left <= -DEATH_MULTIPLE * max(1, foe.hp) and lost > 0), Fraction()
    ht = foe.attributes.ht + foe.effect("ht_rolls") + foe.effect("death")
    for _ in range(death_rolls(foe.hp, left) - death_rolls(foe.hp, foe.current_hp)):
        if dead < 1:
            results = {
                result: p
                for p, result in chance.roll(
                    THREE_DICE,
                    lambda roll: "survives" if succeeds(roll, ht) else "mortal wound" if roll <= ht + 2 else "dies",
                    f"Death ({ht})",
                )
            }
            well = 1 - dead - dying
            dead += well * results.get("dies", 0) + dying * (1 - results.get("survives", 0))
            dying = dying * results.get("survives", 0) + well * results.get("mortal wound", 0)
    awake = Fraction(not knocked_out) * (1 - dead - dying)
    rolls = left <= 0 and not ("single-consciousness-roll" in switches and foe.current_hp <= 0)
    if awake and rolls:
        awake *= sum(
            (p for p, stays in test(chance, consciousness_roll(foe, left), "Staying conscious") if stays), Fraction()
        )
    return {"unconsciousness": 1 - awake, "mortal wound": dying, "death": dead}
