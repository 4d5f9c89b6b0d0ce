"""Grapples, disarms and the other contests, and the hazards."""

from fractions import Fraction

import pytest

from tests.resolver.fighters import (
    DUMMY,
    FENCER,
    ROLLS,
    armored,
    beats,
    critical,
    damage,
    lands,
    odds,
    over_two_rolls,
    refusal,
    skills,
    success,
    swordsman,
)

WRESTLER = "attributes: {ST: 13, DX: 11}\nskills: {Wrestling: 8}"
"""Wrestling 13, at DX+2, so ST 15 in a grapple."""


def test_a_slam_has_no_cap_and_goes_by_hp_and_speed():
    found = odds(swordsman(14, st=20), DUMMY, "slam", "velocity=10", maneuver="move-and-attack")
    assert (found.skill, damage(found)) == (14, "2d cr")
    assert "takes 1d cr in return" in found.notes[0]
    assert "a slam cannot" in refusal(swordsman(), DUMMY, maneuver="slam", switches=["slam-all-out-only"])


def test_a_double_slam_is_a_weapon_attack_first():
    first, second = odds(swordsman(), DUMMY, "slam", maneuver="all-out-double").facts["attacks"]
    assert ("Broadsword" in first["attack"], second["attack"]) == (True, "Slam")


@pytest.mark.parametrize(
    ("attacker", "maneuver", "skill"), [(WRESTLER, "grapple", 13), (swordsman(14), "armed-grapple", 12)]
)
def test_a_grapple_holds_and_does_no_harm(attacker, maneuver, skill):
    found = odds(attacker, DUMMY, maneuver=maneuver, defense="dodge")
    assert (found.chances["grappled"], found.injury) == (lands(skill, 8), {0: 1})


def test_a_disarm_is_a_hit_and_then_a_contest():
    attacker = swordsman(14, more="techniques: {Disarming (Broadsword): 3}")
    foe = swordsman(12, more="techniques: {Retain Weapon (Broadsword): 2}")
    found = odds(attacker, foe, maneuver="disarm", defense="none")

    def chance(holds):
        return success(10) * over_two_rolls(lambda mine, theirs: mine < 18 and holds(16 - mine - (13 - theirs)))

    assert found.chances["disarmed"] == chance(lambda margin: margin > 0)
    assert found.chances["unready"] == chance(lambda margin: -3 < margin <= 0)
    assert found.chances["self disarmed"] == success(10) / 216
    assert "no weapon" in refusal(attacker, DUMMY, maneuver="disarm")


def test_binding_needs_the_right_weapons():
    assert odds(FENCER, FENCER, maneuver="bind", defense="dodge").chances["bound"] == lands(11, 8)
    assert "fencing blade" in refusal(swordsman(), FENCER, maneuver="bind")
    assert skills(odds(swordsman(14), FENCER, maneuver="bind", switches=["bind-with-hooked-weapons"])) == [11]
    assert odds(FENCER, FENCER, maneuver="escape-bind").lands == beats(14, 11)


def test_a_sweep_is_a_hit_and_then_a_contest():
    found = odds(swordsman(15), WRESTLER, maneuver="sweep", defense="none")
    assert found.chances["falls"] == success(12) * beats(12, 13)


def test_takedowns_and_breaking_free():
    found = odds(WRESTLER, DUMMY, maneuver="takedown")
    assert found.chances == {"the foe falls": beats(15, 10), "you fall": beats(10, 15)}
    assert odds(WRESTLER, DUMMY, "leg-held", maneuver="takedown").skill == 18
    assert odds(DUMMY, WRESTLER, maneuver="break-free").lands == beats(10, 20)
    assert odds(DUMMY, WRESTLER, "one-handed", maneuver="break-free").lands == beats(10, 15)


@pytest.mark.parametrize(
    ("posture", "options", "skill"),
    [
        ("standing", (), 7),
        ("kneeling", (), 10),
        ("prone", (), 17),
        ("standing", ("side",), 9),
        ("standing", ("behind",), 12),
    ],
)
def test_evading(posture, options, skill):
    assert odds(swordsman(12), DUMMY, *options, maneuver="evade", foe_posture=posture).lands == beats(skill, 10)


def test_the_evade_technique_replaces_dx():
    acrobat = "attributes: {DX: 12}\nskills: {Acrobatics: 4}\ntechniques: {Evade (Acrobatics): 3}"
    assert odds(acrobat, DUMMY, maneuver="evade").skill == 10
    assert odds(acrobat, DUMMY, maneuver="evade", defense="none").lands == 1


def test_a_trip_is_limited_by_basic_lift():
    tripper = "attributes: {ST: 9, DX: 12}\nskills: {Judo: 4}"
    found = odds(tripper, "attributes: {ST: 16}", maneuver="trip")
    assert found.chances == {"the foe falls": success(8) * (1 - success(5)), "the slam misses": success(8)}
    assert "too strong" in refusal(tripper, "attributes: {ST: 17}", maneuver="trip")
    assert "needs Judo" in refusal(DUMMY, DUMMY, maneuver="trip")


@pytest.mark.parametrize(("flexible", "dr"), [(True, 0), (False, 2)])
def test_a_leg_lock_does_its_margin_against_rigid_armor(flexible, dr):
    found = odds(WRESTLER, armored(2, at="leg", flexible=flexible), maneuver="leg-lock")
    expected = over_two_rolls(lambda mine, theirs: min(6, max(0, 15 - mine - (14 - theirs) - dr)))
    assert found.expected_injury == expected


@pytest.mark.parametrize(
    ("traits", "options", "skill"),
    [
        ("", (), 12),
        ("", ("off-hand", "webbing"), 9),
        ("Ambidexterity", ("off-hand", "penalty=2"), 10),
        ("{name: High Manual Dexterity, level: 2}", (), 14),
        ("{name: Ham-Fisted, level: 1}", (), 9),
    ],
)
def test_move_and_ready(traits, options, skill):
    fighter = swordsman(12, more=f"traits: [{traits}]")
    found = odds(fighter, DUMMY, *options, maneuver="move-and-ready", switches=["move-and-ready"])
    assert (found.lands, found.chances["dropped"]) == (success(skill), Fraction(4, 216))


def test_a_failed_ready_can_foul_the_item_at_full_move():
    plan = {"maneuver": "move-and-ready", "switches": ["move-and-ready-fouling"]}
    assert odds(DUMMY, DUMMY, **plan).chances["fouled"] == Fraction(104, 216)
    assert "fouled" not in odds(DUMMY, DUMMY, "half-move", **plan).chances


def test_recoup_needs_a_skill_for_it():
    plan = {"maneuver": "recoup", "switches": ["recoup"]}
    assert odds("skills: {Meditation: 8}", DUMMY, **plan).lands == success(11)
    assert "Meditation" in refusal(DUMMY, DUMMY, **plan)


def test_acrobatics_takes_5_yards_off_a_fall():
    assert odds(DUMMY, DUMMY, "yards=5", maneuver="fall").expected_injury == 7
    assert odds("skills: {Acrobatics: 4}", DUMMY, "yards=5", maneuver="fall").expected_injury == Fraction(7, 2)


def test_bleeding():
    plan = {"maneuver": "bleeding", "switches": ["bleeding"]}
    fumble = Fraction(ROLLS[17] + ROLLS[18], 216)
    assert odds(DUMMY, DUMMY, "lost=1", **plan).injury == {0: success(10), 1: 1 - success(10) - fumble, 3: fumble}
    stopped = odds(DUMMY, DUMMY, "lost=1", "minutes=2", **plan).chances["it has stopped"]
    assert stopped == 1 - (1 - critical(10)) ** 2
    assert "house rule" in refusal(DUMMY, DUMMY, "lost=1", maneuver="bleeding")
