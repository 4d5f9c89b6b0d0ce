"""What traits, earlier wounds and house rules do to a whole turn's injury."""

from fractions import Fraction

import pytest

from tests.resolver.fighters import DUMMY, FENCER, armored, lands, made, odds, over_two_rolls, success, swordsman

SPEARMAN = "attributes: {DX: 14}\nskills: {Spear: 2}\nequipment: [Spear]"
OPEN = {"attack": "broadsword thrust", "defense": "none"}


@pytest.mark.parametrize(("traits", "ht"), [("", 10), ("Fit", 11), ("High Pain Threshold", 13)])
def test_traits_help_against_knockdown(traits, ht):
    chances = odds(swordsman(14), f"traits: [{traits}]", **OPEN).chances
    assert chances["knockdown"] == chances["major wound"] * (1 - success(ht))


def test_a_foe_below_a_third_of_its_hp_dodges_at_half():
    assert odds(swordsman(14), "current: {HP: 3}", defense="dodge").defense == 4


@pytest.mark.parametrize(("switches", "awake"), [((), success(10)), (("single-consciousness-roll",), 1)])
def test_a_foe_at_0_hp_rolls_each_turn(switches, awake):
    found = odds(swordsman(14), armored(99, more="current: {HP: 0}"), switches=switches, **OPEN)
    assert found.chances["unconsciousness"] == 1 - awake


def test_only_a_two_handed_thrust_pierces():
    def injuries(attack, *switches):
        return [odds(SPEARMAN, armored(dr), attack=attack, defense="none", switches=switches) for dr in (2, 0)]

    pierced, bare = injuries("spear two", "two-handed-thrust-pierce")
    assert pierced.injury == bare.injury
    assert injuries("spear thrust", "two-handed-thrust-pierce")[0].injury == injuries("spear thrust")[0].injury


def test_edge_protection_turns_a_weak_cut_into_a_bruise():
    plan = {"attack": "broadsword swing", "defense": "none"}
    ordinary_hit = success(10) - Fraction(4, 216)
    # 1d+1 against DR 4: a 7 cuts for 4, but crushes for 3.
    assert odds(swordsman(10), armored(4), **plan).injury[4] > ordinary_hit / 6
    assert odds(swordsman(10), armored(4), switches=["edge-protection"], **plan).injury[4] < Fraction(1, 216)


def test_a_feint_can_give_its_whole_margin():
    def after(roll, foe_roll):
        wins = made(roll, 16) and 16 - roll > max(0, 14 - foe_roll)
        return lands(16, 10 - wins * (16 - roll))

    found = odds(swordsman(16), FENCER, maneuver="feint", defense="parry", switches=["feint-full-margin"])
    assert found.lands == over_two_rolls(after)


def test_an_unliving_foe_takes_no_more_from_a_point():
    living, unliving = (odds(swordsman(14), foe, **OPEN) for foe in (DUMMY, "traits: [Injury Tolerance (Unliving)]"))
    assert living.expected_injury == 2 * unliving.expected_injury
