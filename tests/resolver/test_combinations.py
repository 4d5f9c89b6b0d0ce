"""Combinations in play: steps in order, stacked feints and recognition."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.resolver.fighters import DUMMY, FENCER, ROLLS, beats, lands, made, odds, refusal, skills, success, swordsman

FEINT, PARRY = "{do: feint, with: Broadsword}", "{do: parry, with: Thrusting Broadsword}"
THRUST = "{do: thrust, with: Thrusting Broadsword}"


def drilled(*steps, more=""):
    return swordsman(16, more=f"combinations: [{{name: Drill, steps: [{', '.join(steps)}], {more}}}]")


def drill(fighter, foe, *options, **plan):
    return odds(fighter, foe, *options, combination="Drill", **plan)


def test_each_step_has_its_location():
    found = drill(drilled(THRUST, "{do: swing, with: Broadsword, at: neck}"), DUMMY)
    assert skills(found) == [16, 11]


def test_a_miss_ends_it_but_a_defense_does_not():
    giant = "attributes: {ST: 100}"  # only a rare critical spoils its Dodge
    one = odds(swordsman(16), giant, attack="broadsword thrust", defense="dodge").expected_injury
    assert drill(drilled(THRUST, THRUST), giant, defense="dodge").expected_injury == pytest.approx(
        one + success(16) * one, rel=0.002
    )


@pytest.mark.parametrize(("switches", "combine"), [((), sum), (("combo-best-feint-only",), max)])
def test_feints_inside_it_add_up(switches, combine):
    penalties = Counter()
    for (mine, some), (theirs, others) in product(ROLLS.items(), repeat=2):
        if made(mine, 16):
            penalties[max(0, 16 - mine - max(0, 14 - theirs))] += Fraction(some * others, 216**2)
    expected = sum(p * q * lands(16, 10 - combine([a, b])) for (a, p), (b, q) in product(penalties.items(), repeat=2))
    assert drill(drilled(FEINT, FEINT, THRUST), FENCER, defense="parry", switches=switches).lands == expected


def test_a_feint_before_it_is_no_help():
    assert drill(drilled(THRUST, THRUST), FENCER, "feint", defense="parry").lands == lands(16, 10)


@pytest.mark.parametrize(
    ("foe", "options"), [(FENCER, ("seen-before",)), (FENCER + "\ntraits: [Style Familiarity (Karate)]", ())]
)
def test_a_foe_who_knows_it_may_defend_at_plus_3(foe, options):
    read = beats(14, 16)
    found = drill(drilled(THRUST, THRUST, more="style: Karate"), foe, *options, defense="parry")
    assert found.lands == read * lands(16, 13) + (1 - read) * lands(16, 10)


def test_a_defending_one_needs_its_defense():
    assert drill(drilled(PARRY, THRUST), DUMMY, defense="none").lands == success(11) * success(16)
    assert drill(drilled(PARRY, THRUST, more="movement: retreat"), DUMMY, defense="none").lands == success(
        12
    ) * success(16)


def test_further_defenses_are_fallbacks():
    fighter = drilled(PARRY, "dodge", THRUST, more="all_out_defense: true")
    either = 1 - (1 - success(11)) * (1 - success(9))
    assert drill(fighter, DUMMY, defense="none").lands == either * success(16)
    literal = drill(fighter, DUMMY, defense="none", switches=["combo-stop-on-failed-defense"])
    assert literal.lands == success(11) * success(9) * success(16)


def test_parry_and_disarm():
    found = drill(drilled(PARRY, "{do: disarm, with: Thrusting Broadsword}"), swordsman(12), defense="none")
    assert found.skill == 10
    assert found.chances["disarmed"] == pytest.approx(success(11) * success(10) * beats(16, 12), rel=0.001)


def test_what_is_refused():
    assert "Rapid Strike" in refusal(drilled(THRUST, THRUST), DUMMY, "rapid-strike", combination="Drill")
    assert "no legal Combination" in refusal(drilled(THRUST, PARRY), DUMMY, combination="Drill")
