"""The rules' worked examples, through the `odds` command wherever it shows them."""

from fractions import Fraction

import pytest

from pointsmith.builder.resolver.cards import Attack
from pointsmith.builder.resolver.gurps import rolls, wounds
from pointsmith.builder.resolver.gurps.arms import find_location
from tests.resolver.fighters import DUMMY, FENCER, armored, card, swordsman

KNIFE_16 = "attributes: {DX: 16}\nskills: {Knife: 1}\nequipment: [Large Knife]"


def wound(foe, rolled, kind, at="torso", switches=(), **attack):
    blow = Attack(name="Blow", type=kind, **attack)
    return wounds.Target(card(foe), find_location(card(foe), at), blow, frozenset(switches)).wound(rolled)


@pytest.mark.parametrize(("skill", "successes", "criticals"), [(10, 108, 4), (16, 212, 20)])
def test_successes_and_criticals_in_216(odds_json, skill, successes, criticals):
    found = odds_json(swordsman(skill), DUMMY, "--defense", "none")
    assert (found["skill"], found["defense"]) == (skill, None)
    assert Fraction(found["lands"]) == Fraction(successes, 216)
    assert Fraction(found["chances"]["critical hit"]) == Fraction(criticals, 216)


@pytest.mark.parametrize(("skill", "effective"), [(16, 9), (12, 8)])
def test_move_and_attack_is_at_minus_4_and_stops_at_9(odds_json, skill, effective):
    assert odds_json(swordsman(skill), DUMMY, "--maneuver", "move-and-attack")["skill"] == effective


@pytest.mark.parametrize(("foe_roll", "full_margin", "penalty"), [(10, False, 3), (13, False, 5), (10, True, 5)])
def test_a_feint_loses_the_margin_of_a_foe_who_succeeds(foe_roll, full_margin, penalty):
    assert rolls.feint_penalty(14, 9, 12, foe_roll, full_margin) == penalty


@pytest.mark.parametrize(("maneuver", "damage"), [("all-out-strong", "3d+3 cut"), ("all-out-long", "3d-3 cut")])
def test_strong_and_long_go_by_the_dice(odds_json, maneuver, damage):
    found = odds_json(swordsman(st=17), DUMMY, "--attack", "broadsword swing", "--maneuver", maneuver)
    assert found["facts"]["attacks"][0]["damage"] == damage


def test_a_long_weapon_in_close_combat(odds_json):
    fighter = "attributes: {ST: 13, DX: 15}\nskills: {Staff: 2}\nequipment: [Quarterstaff]"
    found = odds_json(fighter, DUMMY, "--attack", "swing (Staff)", "--option", "close-combat")
    assert (found["skill"], found["facts"]["attacks"][0]["damage"]) == (7, "2d-1 cr")


@pytest.mark.parametrize(("at", "injury"), [("torso", 7), ("neck", 10), ("skull", 12)])
def test_wounding_by_location(at, injury):
    assert wound(armored(2, at=at), 7, "cut", at).injury == injury


def test_a_limb_takes_only_what_cripples_it_but_can_be_severed():
    found = wound(DUMMY, 9, "cut", "arm")
    assert found.injury == 6
    assert "severed" in wounds.event_names(found.events)
    assert "severed" not in wounds.event_names(wound(DUMMY, 7, "cut", "arm").events)


@pytest.mark.parametrize(
    ("rolled", "switch", "injury"),
    [(8, "edge-protection", 1), (9, "edge-protection", 3), (9, "edge-protection-total-dr", 2)],
)
def test_edge_protection(rolled, switch, injury):
    assert wound(armored(4, 3), rolled, "cut", switches=[switch]).injury == injury


@pytest.mark.parametrize(("switches", "injury"), [((), 4), (("two-handed-thrust-pierce",), 8)])
def test_two_handed_thrusts_pierce(switches, injury):
    blow = Attack(name="Spear", kind="thrust", type="imp", two_handed=True)
    foe = card(armored(4))
    assert wounds.Target(foe, find_location(foe), blow, frozenset(switches)).wound(6).injury == injury


@pytest.mark.parametrize(("house", "skill"), [(None, 10), ("house", 12)])
def test_rapid_strike_with_a_knife(odds_json, house, skill):
    assert (
        odds_json(KNIFE_16, DUMMY, "--attack", "knife thrust", "--option", "rapid-strike", house=house)["skill"]
        == skill
    )


def test_the_largest_deceptive_attack(odds_json, command):
    found = odds_json(KNIFE_16, DUMMY, "--option", "deceptive=3", "--defense", "dodge")
    assert (found["skill"], found["defense"]) == (10, 5)
    status, printed = command(KNIFE_16, DUMMY, "--option", "deceptive=4")
    assert status == 2
    assert "the most is deceptive=3" in printed


def test_two_steps_and_a_flying_charge(odds_json):
    assert odds_json(swordsman(14), DUMMY, "--maneuver", "committed-determined", "--option", "two-steps")["skill"] == 14
    flying = ("--maneuver", "move-and-attack", "--option", "heroic-charge", "--option", "flying")
    assert odds_json(swordsman(14), DUMMY, *flying)["skill"] == 13


@pytest.mark.parametrize(("maneuver", "dodge"), [("wait", 7), ("committed-strong", 5)])
def test_a_kneeling_dodge(odds_json, maneuver, dodge):
    flags = ("--defense", "dodge", "--foe-posture", "kneeling", "--foe-maneuver", maneuver)
    assert odds_json(swordsman(), "attributes: {DX: 14}", *flags)["defense"] == dodge


def test_to_hit_a_sword_for_a_disarm(odds_json):
    assert odds_json(swordsman(15), swordsman(12), "--maneuver", "disarm")["skill"] == 9
    assert odds_json(FENCER, swordsman(12), "--maneuver", "disarm")["skill"] == 10


@pytest.mark.parametrize(("at", "event", "least"), [("torso", "major wound", 6), ("hand", "crippling", 4)])
def test_thresholds_at_11_hp(at, event, least):
    found = [
        wounds.event_names(wound("attributes: {ST: 11}", rolled, "cr", at).events) for rolled in (least - 1, least)
    ]
    assert [event in names for names in found] == [False, True]


def test_rolls_at_minus_23_hp():
    assert wounds.consciousness_roll(card("attributes: {HT: 12}"), -23) == 10
    assert wounds.death_rolls(10, -23) == 2


def test_the_bleeding_roll(odds_json):
    found = odds_json(DUMMY, "attributes: {HT: 11}", "--maneuver", "bleeding", "--option", "lost=12", house="house")
    assert found["skill"] == 9


@pytest.mark.parametrize(("surface", "damage"), [((), "2d cr"), (("--option", "soft"), "1d cr")])
def test_a_fall_of_5_yards(odds_json, surface, damage):
    assert odds_json(DUMMY, DUMMY, "--maneuver", "fall", "--option", "yards=5", *surface)["facts"]["damage"] == damage


def test_falling_speeds_and_small_impacts():
    assert [wounds.fall_velocity(yards) for yards in (3, 4, 5)] == [8, 9, 10]
    dice = [str(wounds.dice_for_impact(5, velocity)) for velocity in (5, 10, 11, 29, 30)]
    assert dice == ["1d-3", "1d-2", "1d-1", "1d", "2d"]


@pytest.mark.parametrize(("kind", "rolled", "injury"), [("cr", 4, 0), ("cr", 10, 2), ("cut", 9, 0), ("imp", 10, 1)])
def test_blunt_trauma_passes_flexible_armor_only(kind, rolled, injury):
    assert wound(armored(12, flexible=True), rolled, kind).injury == injury
    assert wound(armored(12), rolled, kind).injury == 0


def test_knockback_is_a_yard_for_each_full_st_minus_2():
    assert [wound(DUMMY, rolled, "cr").knockback for rolled in (7, 8, 16)] == [0, 1, 2]
    assert [wound(armored(dr), 8, "cut").knockback for dr in (7, 8)] == [0, 1]


def test_shock():
    assert [wound(DUMMY, rolled, "cr").shock for rolled in (1, 3, 5)] == [1, 3, 4]
    assert wound("attributes: {ST: 20}", 5, "cr").shock == 2
    assert wound(DUMMY, 3, "cr", "groin").shock == 6
    assert wound("traits: [High Pain Threshold]", 3, "cr").shock == 0


def test_a_major_wound_can_go_by_ht():
    foe = "attributes: {HT: 14}"
    found = [wound(foe, 6, "cr", switches=switches).events for switches in ((), ("major-wound-ht",))]
    assert ["major wound" in wounds.event_names(events) for events in found] == [True, False]
