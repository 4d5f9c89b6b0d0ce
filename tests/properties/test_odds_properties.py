"""What must hold for any turn, and that real dice agree with the exact odds."""

import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pointsmith.builder.resolver import api
from pointsmith.builder.resolver.api import Plan, Refusal
from tests.resolver.fighters import DUMMY, FENCER, SOLDIER, card, example, swordsman

ROLLS = 600
FOES = st.sampled_from([DUMMY, FENCER, SOLDIER, example("foes/knight")])
PLANS = st.builds(
    Plan,
    attack=st.sampled_from(["broadsword swing", "broadsword thrust", "kick"]),
    maneuver=st.sampled_from(
        ["attack", "all-out-double", "all-out-feint", "committed-strong", "stop-hit", "sweep", "beat"]
    ),
    options=st.lists(st.sampled_from(["deceptive=1", "rapid-strike", "retreat", "side", "evaluate=2"]), max_size=2).map(
        tuple
    ),
    at=st.sampled_from(["", "neck", "arm", "skull"]),
    defense=st.sampled_from(["", "dodge", "none"]),
    foe_maneuver=st.sampled_from(["", "all-out-defense-double", "defensive-attack"]),
    foe_posture=st.sampled_from(["", "kneeling"]),
)


def allowed(attacker, foe, plan):
    try:
        return api.odds(card(attacker), card(foe), plan)
    except Refusal:
        return None


@given(st.integers(6, 22), FOES, PLANS)
def test_chances_sum_to_one(skill, foe, plan):
    if found := allowed(swordsman(skill), foe, plan):
        assert sum(found.injury.values()) == 1
        assert all(0 <= chance <= 1 for chance in (found.lands, *found.injury.values(), *found.chances.values()))
        assert found.chances["death"] <= found.chances["unconsciousness"]


@given(st.integers(4, 22), FOES, PLANS)
def test_more_skill_never_lowers_the_chance_to_hit(skill, foe, plan):
    found = [allowed(swordsman(level), foe, plan) for level in (skill, skill + 1)]
    for worse, better in pairwise(one for one in found if one):
        assert better.lands >= worse.lands


@pytest.mark.parametrize(
    ("attacker", "foe", "plan"),
    [
        (example("knife-fighter"), DUMMY, Plan(options=("rapid-strike",))),
        (swordsman(14, 13), SOLDIER, Plan(maneuver="all-out-feint", at="random")),
        (example("swordsman"), FENCER, Plan(combination="The Beheader", options=("seen-before",))),
        (swordsman(16), FENCER, Plan(maneuver="disarm")),
        (example("immortal"), example("immortal"), Plan(maneuver="riposte")),
    ],
    ids=["three stabs", "feint", "combination", "disarm", "riposte"],
)
def test_seeded_rolls_converge(attacker, foe, plan):
    exact = api.odds(card(attacker), card(foe), plan)
    turns = [api.roll(card(attacker), card(foe), plan, seed=seed) for seed in range(ROLLS)]

    def is_near(chance, results):
        return abs(sum(results) / ROLLS - chance) <= 4 * math.sqrt(chance * (1 - chance) / ROLLS) + 1 / ROLLS

    assert is_near(exact.lands, (turn.lands for turn in turns))
    for hp, chance in exact.injury.items():
        assert is_near(chance, (hp in turn.injury for turn in turns)), hp
    for name, chance in exact.chances.items():
        assert is_near(chance, (turn.chances.get(name, 0) for turn in turns)), name
