"""Exact odds against a model written apart, from the rules, with the icepool library. All its numbers are typed in."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import pytest
from icepool import Die, d6

from tests.resolver.fighters import ARCHER, DUMMY, FENCER, SOLDIER, armored, example, odds, swordsman

THREE = 3 @ d6
MULTIPLIERS = {"cr": 1, "cut": Fraction(3, 2), "imp": 2}
ROLLED = {"skull": (3, 4), "face": (5,), "leg": (6, 7, 13, 14), "arm": (8, 12), "torso": (9, 10), "groin": (11,)}
ROLLED |= {"hand": (15,), "foot": (16,), "neck": (17, 18)}
RANDOM = {roll: at for at, rolls in ROLLED.items() for roll in rolls}
BODY = {
    3: "x3",
    4: "half",
    5: "x2",
    6: "max",
    7: "major",
    13: "major",
    14: "major",
    15: "max",
    16: "x2",
    17: "half",
    18: "x3",
}
HEAD = {3: "max bare", 4: "half major", 5: "half major", 6: "eye", 7: "eye", 15: "max", 16: "x2", 17: "half", 18: "x3"}


@dataclass(frozen=True)
class Swing:
    skill: int
    defense: int | None
    dice: int
    adds: int
    kind: str
    at: str = "torso"
    dr: int = 0
    """Of armor, at the location aimed at only."""
    hp: int = 10
    ht: int = 10
    critical_skill: int | None = None


def passes(skill):
    return THREE.map(lambda roll: roll <= 4 or roll <= min(skill, 16))


def wound(blow, at, rolled, effect):
    """Injury, and the HT roll for knockdown or 99 if none is due."""
    dr = blow.dr * (at == blow.at) + 2 * (at == "skull")
    if "half" in effect:
        dr = (dr + (at in ("skull", "face", "eye"))) // 2
    damage = max(rolled, int(blow.kind != "cr")) * (3 if effect == "x3" else 2 if effect == "x2" else 1)
    through = damage - (0 if "bare" in effect else dr)
    if through <= 0:
        return 0, 99
    limb = {"arm": 2, "leg": 2, "hand": 3, "foot": 3}.get(at)
    special = {"skull": 4, "eye": 4, "vitals": 3, "neck": {"cr": Fraction(3, 2), "cut": 2}.get(blow.kind)}.get(at)
    injury = int(through * (special or (1 if limb and blow.kind == "imp" else MULTIPLIERS[blow.kind])))
    crippled = (limb and injury * limb > blow.hp) or (at == "eye" and injury * 10 > blow.hp)
    if limb and crippled:
        injury = blow.hp // limb + 1
    if crippled or injury * 2 > blow.hp or "major" in effect:
        return injury, blow.ht + {"skull": -10, "eye": -10, "face": -5, "vitals": -5, "groin": -5}.get(at, 0)
    return injury, blow.ht if at in ("skull", "eye", "face", "vitals") else 99


@cache
def hit(blow, at, critical):
    if at == "random":
        return THREE.map(lambda roll: hit(blow, RANDOM[roll], critical))

    def with_effect(effect):
        if effect == "eye":
            return hit(blow, "eye", False)
        rolled = Die([6 * blow.dice]) if "max" in effect else blow.dice @ d6
        return rolled.map(lambda total: wound(blow, at, total + blow.adds, effect))

    table = HEAD if at in ("skull", "face", "eye") else BODY
    return THREE.map(lambda roll: with_effect(table.get(roll, ""))) if critical else with_effect("")


def to_hit(blow):
    """ "critical", the location of an ordinary hit, or ""."""
    skill = blow.critical_skill or blow.skill

    def result(roll):
        if roll <= min(6, max(4, skill - 10)):
            return "critical"
        if roll <= min(blow.skill, 16):
            return blow.at
        is_near = blow.at in ("vitals", "skull", "eye", "face", "neck", "groin")
        return "torso" if is_near and roll == blow.skill + 1 and roll < 17 else ""

    return THREE.map(result)


def landing(blow):
    stopped = Die([False]) if blow.defense is None else passes(blow.defense)
    return to_hit(blow).map(lambda how: how if how == "critical" else stopped.map({True: "", False: how}))


def outcome(blow):
    return landing(blow).map(
        lambda how: hit(blow, blow.at if how == "critical" else how, how == "critical") if how else (0, 99)
    )


def chances(die):
    return {value: Fraction(ways, die.denominator()) for value, ways in die.items() if ways}


def fate(injury, hp, ht):
    """Of death: a roll at each full multiple of HP below zero. Failing by 1 or 2 is survived only once."""
    if injury >= 6 * hp:
        return Die([True])
    state = Die(["well"])
    for _ in range(injury // hp - 1):

        def roll_for(now, roll):
            if now == "dead" or roll <= max(4, min(16, ht)):
                return now
            return "dying" if now == "well" and roll <= ht + 2 else "dead"

        state = state.map(lambda now: THREE.map(lambda roll: roll_for(now, roll)))
    return state == "dead"


SWING, THRUST = {"attack": "broadsword swing"}, {"attack": "broadsword thrust"}
DODGE, PARRY, NONE = {"defense": "dodge"}, {"defense": "parry"}, {"defense": "none"}
STOUT = "attributes: {ST: 15, HT: 13}"
CASES = [
    (swordsman(10), DUMMY, (), SWING | NONE, Swing(10, None, 1, 1, "cut")),
    (swordsman(15), DUMMY, (), THRUST | DODGE, Swing(15, 8, 1, 0, "imp")),
    (swordsman(18, 17), STOUT, (), SWING | DODGE, Swing(18, 8, 3, 0, "cut", hp=15, ht=13)),
    (swordsman(14), armored(4), (), SWING | DODGE, Swing(14, 8, 1, 1, "cut", dr=4)),
    (swordsman(14, 13), armored(3, 2), ("retreat",), THRUST | DODGE, Swing(14, 11, 1, 2, "imp", dr=5)),
    (swordsman(16), FENCER, ("deceptive=2",), SWING | PARRY, Swing(12, 8, 1, 1, "cut")),
    (swordsman(12), FENCER, ("telegraphic",), SWING | PARRY, Swing(16, 12, 1, 1, "cut", critical_skill=12)),
    (
        swordsman(12),
        SOLDIER,
        (),
        SWING | {"defense": "block", "maneuver": "all-out-determined"},
        Swing(16, 10, 1, 1, "cut", hp=12),
    ),
    (swordsman(13, 13), DUMMY, (), SWING | DODGE | {"maneuver": "all-out-strong"}, Swing(13, 8, 2, 2, "cut")),
    (swordsman(13), DUMMY, (), THRUST | DODGE | {"maneuver": "defensive-attack"}, Swing(13, 8, 1, -2, "imp")),
    (
        swordsman(13),
        armored(2),
        (),
        SWING | NONE | {"maneuver": "committed-strong"},
        Swing(13, None, 1, 2, "cut", dr=2),
    ),
    (swordsman(18), DUMMY, (), SWING | DODGE | {"maneuver": "move-and-attack"}, Swing(9, 8, 1, 1, "cut")),
    (swordsman(16), DUMMY, (), THRUST | DODGE | {"at": "vitals"}, Swing(13, 8, 1, 0, "imp", "vitals")),
    (swordsman(16), armored(3, at="skull"), (), SWING | DODGE | {"at": "skull"}, Swing(9, 8, 1, 1, "cut", "skull", 3)),
    (swordsman(20), DUMMY, (), THRUST | NONE | {"at": "eye"}, Swing(11, None, 1, 0, "imp", "eye")),
    (swordsman(20), STOUT, (), SWING | DODGE | {"at": "face"}, Swing(15, 8, 1, 1, "cut", "face", hp=15, ht=13)),
    (
        swordsman(17, 13),
        armored(1, at="neck"),
        (),
        SWING | DODGE | {"at": "neck"},
        Swing(12, 8, 2, 0, "cut", "neck", 1),
    ),
    (swordsman(14, 13), DUMMY, (), SWING | DODGE | {"at": "arm"}, Swing(12, 8, 2, 0, "cut", "arm")),
    (swordsman(14), STOUT, (), THRUST | DODGE | {"at": "hand"}, Swing(10, 8, 1, 0, "imp", "hand", hp=15, ht=13)),
    (swordsman(14), DUMMY, (), SWING | DODGE | {"at": "random"}, Swing(14, 8, 1, 1, "cut", "random")),
    (swordsman(14), DUMMY, (), DODGE | {"attack": "punch"}, Swing(14, 8, 1, -3, "cr")),
    (swordsman(14, 13), DUMMY, (), DODGE | {"attack": "kick", "at": "groin"}, Swing(9, 8, 1, 0, "cr", "groin")),
    (swordsman(16, 15), DUMMY, (), NONE | {"attack": "punch", "at": "neck"}, Swing(11, None, 1, 0, "cr", "neck")),
    (ARCHER, armored(2), ("range=20", "aim"), DODGE | {"attack": "bow"}, Swing(11, 8, 1, 1, "imp", dr=2)),
    (
        swordsman(8),
        DUMMY,
        (),
        SWING | DODGE | {"foe_posture": "prone", "posture": "kneeling"},
        Swing(6, 5, 1, 1, "cut"),
    ),
]


@pytest.mark.parametrize(("attacker", "foe", "options", "plan", "blow"), CASES, ids=range(len(CASES)))
def test_one_attack(attacker, foe, options, plan, blow):
    found, model = odds(attacker, foe, *options, **plan), outcome(blow)
    injury = model.marginals[0]
    falls = model.marginals[1].map(lambda ht: ht != 99 and passes(ht).map(lambda made: not made))
    assert (found.skill, found.defense) == (blow.skill, blow.defense)
    assert found.lands == chances(landing(blow) != "")[True]
    assert found.injury == chances(injury)
    assert found.chances["knockdown"] == chances(falls).get(True, 0)
    assert found.chances["death"] == chances(injury.map(lambda lost: fate(lost, blow.hp, blow.ht))).get(True, 0)


def test_unconsciousness_comes_from_knockdown_or_from_running_out_of_hp():
    def is_out(injury, ht):
        knocked = THREE.map(lambda roll: ht != 99 and roll > 4 and roll >= ht + 5)
        awake = Die([True]) if injury < 10 else passes(10 - (injury - 10) // 10)
        for _ in range(injury // 10 - 1):
            awake &= passes(10)
        return knocked | (awake == 0)

    expected = outcome(Swing(14, 8, 1, 1, "cut")).map(is_out, star=True)
    assert odds(swordsman(14), DUMMY, **SWING, **DODGE).chances["unconsciousness"] == chances(expected)[True]


@pytest.mark.parametrize(("options", "skills"), [((), [16, 16]), (("rapid-strike",), [10, 10, 16])])
def test_undefended_stabs_add_up(options, skills):
    total = sum(outcome(Swing(skill, None, 1, -1, "imp", dr=2)).marginals[0] for skill in skills)
    assert odds(example("knife-fighter"), armored(2), *options, attack="knife thrust", **NONE).injury == chances(total)


def test_a_first_wound_spoils_the_second_dodge():
    def after(injury, ht):
        dodge = 4 if 3 * (10 - injury) < 10 else 8

        def second(roll):
            stays_up = ht == 99 or roll <= max(4, ht)
            defense = dodge if stays_up else None if roll >= ht + 5 else dodge - 4 - 3
            return outcome(Swing(14, defense, 1, 0, "imp")).marginals[0] + injury

        return THREE.map(second)

    expected = outcome(Swing(14, 8, 1, 0, "imp")).map(after, star=True)
    assert odds(swordsman(14), DUMMY, maneuver="all-out-double", **THRUST, **DODGE).injury == chances(expected)
