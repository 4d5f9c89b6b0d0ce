"""The Eternal Adventure: modifiers against a foe, and the few chances that its rules settle."""

from fractions import Fraction

import pytest

from pointsmith.builder.resolver import api
from pointsmith.builder.resolver.api import Plan, Refusal
from pointsmith.builder.resolver.eternal_adventure import special_roll
from tests.resolver.fighters import card, odds, refusal


def wrestler(level, technique="", name="Wrestler", partner="", stats="", more=""):
    aptitudes = [f"Pankration: {level}"] * bool(level) + [f"Team Timing ({partner}): 1"] * bool(partner)
    return f"""
game: eternal-adventure
name: {name}
stats: {{{stats}}}
aptitudes: {{{", ".join(aptitudes)}}}
techniques: {{{technique}}}
{more}"""


@pytest.mark.parametrize(
    ("level", "technique", "words", "foe", "expected"),
    [
        (3, "", "forward stance", 0, {"AD": 6}),
        (3, "", "back stance", 2, {"AO": 2}),
        (3, "", "back stance", 5, {"AO": 0}),
        (4, "Defense Hook: 3", "hook", 0, {"AD": 11, "strike last": True}),
        (4, "Defense Hook: 3", "hook", 1, {"AD": 9}),
        (4, "Grapple Clinch: 4", "grapple", 0, {"AO": 6, "AD": 4, "SPD": 3}),
        (5, "", "clinch position", 2, {"STR dice": 3}),
        (6, "Waist Throw: 6", "throw", 6, {"DO": -3, "DD": -6}),
    ],
)
def test_net_modifiers(odds_json, level, technique, words, foe, expected):
    found = odds_json(wrestler(level, technique), wrestler(foe), "--attack", words)
    assert expected.items() <= found["facts"].items()
    assert found["lands"] is None
    assert "rules stop here" in found["notes"][-1]


def together(first, second, /, **plan):
    return api.odds(card(first), card(wrestler(0)), Plan(**plan), partner=card(second))


def test_partners_add_their_modifiers_and_pool_their_dice():
    first = wrestler(3, "Waist Throw: 1", "Ann", "Bo", "Style: 3")
    second = wrestler(3, "Waist Throw: 3", "Bo", "Ann", "Style: 2, AO: 9")
    throws = together(first, second, attack="throw", second="throw").facts
    assert (throws["DD"], throws["dice"]) == (-4, 5)
    assert (
        together(first, second.replace("Pankration: 3", "Pankration: 2"), attack="medium", second="medium").facts["AO"]
        == 5
    )


@pytest.mark.parametrize(("dice", "chance"), [(1, Fraction(1, 6)), (2, Fraction(73, 648))])
def test_the_chance_to_synchronize(dice, chance):
    pair = (wrestler(1, "", name, other, f"SPD: {dice}") for name, other in (("Ann", "Bo"), ("Bo", "Ann")))
    assert together(*pair).chances["synchronize"] == chance


def test_both_partners_need_team_timing():
    with pytest.raises(Refusal, match="needs both Ann and Bo"):
        together(wrestler(1, "", "Ann", "Bo"), wrestler(1, "", "Bo"))


def test_ultimates_and_catastrophes():
    rolls = ([1, 1, 1], [6, 6], [6, 6, 5], [6] * 8)
    assert [special_roll(faces) for faces in rolls] == [("Catastrophe", 3), ("Ultimate", 2), None, ("Ultimate", 6)]


@pytest.mark.parametrize(("dice", "rank"), [(3, 3), (7, 6)])
def test_every_die_must_match(dice, rank):
    found = odds(wrestler(1), wrestler(0), f"dice={dice}")
    assert found.facts["class"] == rank
    assert found.chances["Ultimate"] == found.chances["Catastrophe"] == Fraction(1, 6**dice)


def test_horse_or_rider():
    assert odds(wrestler(1), wrestler(0), "mounted").chances == {"rider": Fraction(1, 3), "horse": Fraction(2, 3)}


def test_range_bands_and_scale():
    def at(cubits):
        return odds(wrestler(1), wrestler(0), f"cubits={cubits}").facts

    assert [at(cubits)["range band"] for cubits in (2, 3, 4, 5)] == ["Close", "neither", "neither", "Long"]
    assert at(12)["distance"] == "12 cubits = 4 in, about 20 ft"


@pytest.mark.parametrize(
    ("cubits", "switches", "reaches"),
    [(2, (), True), (3, (), False), (4, ("range-leniency",), True), (5, ("range-leniency",), False)],
)
def test_a_technique_needs_close_range(cubits, switches, reaches):
    found = odds(wrestler(1, "Waist Throw: 1"), wrestler(0), f"cubits={cubits}", attack="throw", switches=switches)
    assert found.facts["in range"] is reaches


def test_a_weapon_strikes_as_far_as_it_reaches():
    armed = wrestler(0, more="weapons: [{name: Pole, reach: 3}]")
    assert [odds(armed, armed, f"cubits={cubits}").facts["in range"] for cubits in (3, 4)] == [True, False]


@pytest.mark.parametrize("turn", ["move,attack", "move,move", "aptitude,move", "defend"])
def test_legal_turns(turn):
    assert odds(wrestler(1), wrestler(0), f"turn={turn}").facts["legal turn"]


@pytest.mark.parametrize(("turn", "reason"), [("attack,move", "ends the turn"), ("move,talk,move", "only 2 actions")])
def test_illegal_turns(turn, reason):
    assert reason in refusal(wrestler(1), wrestler(0), f"turn={turn}")
