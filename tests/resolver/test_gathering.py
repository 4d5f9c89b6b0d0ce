"""The Gathering's maneuvers: pools, difficulties and exact odds."""

from fractions import Fraction

import pytest
from icepool import d10

from pointsmith.builder.resolver import api
from pointsmith.builder.resolver.gathering import BOTCH, net_successes
from tests.resolver.fighters import DUMMY, card, example, odds, refusal

DUELIST = example("immortal")
FOE = """
game: gathering
attributes: {Strength: 4, Dexterity: 2, Wits: 3}
abilities: {Melee: 3, Alertness: 2}
virtues: {Self-Control: 4}
weapon: {name: Sword, damage: 5}
"""


def net(pool, difficulty):
    return (pool @ d10.map(lambda face: (face >= difficulty) - (face == 1))).map(lambda total: max(0, total))


@pytest.mark.parametrize(
    ("maneuver", "options", "facts"),
    [
        ("decapitate", (), {"pool": 4, "difficulty": 9, "actions": 2}),
        ("decapitate", ("wounds=3",), {"difficulty": 6}),
        ("decapitate", ("wounds=7",), {"difficulty": 2}),
        ("quick-draw", (), {"pool": 4, "difficulty": 6, "damage": 6}),
        ("quick-draw-parry", (), {"pool": 4, "difficulty": 6}),
        ("thrust", (), {"pool": 8, "difficulty": 8, "damage": 6}),
        ("shield-attack", (), {"pool": 5, "difficulty": 6, "damage": 3}),
        ("riposte", ("successes=4",), {"pool": 8, "difficulty": 4, "damage": 5, "actions": 0}),
        ("disarm", ("successes=1",), {"pool": 4, "difficulty": 2, "raw_difficulty": 1}),
        ("lock-hilts", (), {"pool": 7, "difficulty": 7}),
        ("kick", (), {"pool": 5, "damage": 4}),
        ("punch", (), {"pool": 5, "damage": 3}),
        ("distract", (), {"pool": 4, "difficulty": 5}),
        ("taunt", (), {"pool": 3, "difficulty": 7, "actions": 1}),
        ("taunt", ("upset",), {"actions": 0}),
    ],
)
def test_pools_and_difficulties(maneuver, options, facts):
    assert facts.items() <= odds(DUELIST, FOE, *options, maneuver=maneuver).facts.items()


@pytest.mark.parametrize(
    ("defense", "attack", "pool", "difficulty"),
    [("parry", "cut", 8, 6), ("parry", "thrust", 8, 8), ("dodge", "thrust", 7, 6), ("shield-parry", "thrust", 7, 7)],
)
def test_defenses_from_either_side(defense, attack, pool, difficulty):
    attacked = odds(FOE, DUELIST, maneuver=attack, defense=defense)
    defended = odds(DUELIST, FOE, maneuver=defense, foe_maneuver=attack)
    assert (attacked.defense, attacked.facts["defense_difficulty"]) == (pool, difficulty)
    assert (defended.skill, defended.facts["difficulty"]) == (pool, difficulty)
    assert attacked.lands == 1 - defended.lands


def test_a_difficulty_stops_at_10():
    found = odds(
        DUELIST, FOE.replace("Strength: 4", "Strength: 6").replace("Melee: 3", "Melee: 5"), maneuver="lock-hilts"
    )
    assert (found.facts["difficulty"], found.facts["raw_difficulty"]) == (10, 11)


def test_ones_cancel_successes():
    assert [net_successes([10, 8, 6, 5, 1], difficulty) for difficulty in (6, 8)] == [2, 1]
    assert [net_successes(faces, 6) for faces in ([1, 2], [1, 1, 7])] == [BOTCH, 0]


def test_the_chance_to_decapitate(odds_json):
    found = odds_json(DUELIST, FOE, "--maneuver", "decapitate", "--defense", "none")
    assert Fraction(found["lands"]) == Fraction(found["chances"]["beheaded"]) == Fraction("0.4528")


def test_seven_successes_left_after_the_defense_behead():
    left = net(8, 6) - net(5, 6)
    found = odds(DUELIST, FOE, defense="parry")
    assert found.lands == left.probability(">=", 1)
    assert found.chances["beheaded"] == left.probability(">=", 7)
    assert found.chances["botch"] == Fraction(5, 10) ** 8 - Fraction(4, 10) ** 8


def test_a_switch_spares_the_standing_from_all_but_decapitate():
    spared = {"switches": ["behead-incapacitated-only"]}
    assert "beheaded" not in odds(DUELIST, FOE, **spared).chances
    assert odds(DUELIST, FOE, "wounds=7", **spared).chances["beheaded"] == net(8, 6).probability(">=", 7)
    assert odds(DUELIST, FOE, maneuver="decapitate", defense="none", **spared).chances["beheaded"] == Fraction("0.4528")


def test_wound_level_can_be_the_dice_penalty():
    assert (
        odds(DUELIST, FOE, "wounds=4", maneuver="decapitate", switches=["wound-level-is-penalty"]).facts["difficulty"]
        == 7
    )


@pytest.mark.parametrize(("parry", "pool", "difficulty"), [("", 8, 6), ("Shield Parry", 7, 5)])
def test_a_riposte_needs_a_parry_first(parry, pool, difficulty):
    expected = sum(
        net(5, 6).probability(rolled)
        * net(pool, difficulty).probability(">=", rolled)
        * net(8, max(2, rolled)).probability(">=", 1)
        for rolled in range(1, 6)
    )
    assert odds(DUELIST, FOE, maneuver="riposte", defense="none", second=parry).lands == expected


def test_what_is_refused():
    assert "cannot lead to a Riposte" in refusal(DUELIST, FOE, maneuver="riposte", second="Quick Draw Parry")
    assert "shield" in refusal(FOE, DUELIST, maneuver="shield-attack")
    assert "no hit locations" in refusal(DUELIST, FOE, at="neck")
    assert "different games" in refusal(DUELIST, DUMMY)


def test_every_maneuver_has_odds_and_can_be_rolled():
    fighter = card(DUELIST)
    names = api.menu(fighter, fighter).choices["maneuver"]
    assert len(names) == 15 + 1  # and the ordinary cut
    for name in names:
        assert 0 < odds(DUELIST, DUELIST, maneuver=name).lands < 1
        assert api.roll(fighter, fighter, api.Plan(maneuver=name), seed=1).lands in (0, 1)
