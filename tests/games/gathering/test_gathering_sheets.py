"""Prices, checks and maneuvers of The Gathering."""

import pytest

from pointsmith.builder.core.errors import FileError
from tests.support import codes, document_of, row, sheet_of, workspace_of

DUELIST = """attributes: {Strength: 3, Dexterity: 4, Manipulation: 2}
abilities: {Melee: 4, Brawl: 2, Dodge: 3, Alertness: 2, Expression: 1}
weapon: {name: Sword, damage: 6}
"""
# Pool, difficulty (None where it depends on the foe), actions and damage.
MANEUVERS = {
    "Decapitate": (4, None, 2, None),
    "Quick Draw": (4, 6, 1, 6),
    "Quick Draw Parry": (4, 6, 1, None),
    "Parry": (8, 6, 1, None),
    "Dodge": (7, 6, 1, None),
    "Shield Parry": (7, 5, 1, None),
    "Shield Attack": (5, 6, 1, 3),
    "Thrust": (8, 8, 1, 6),
    "Riposte": (8, None, 0, 5),
    "Disarm": (4, None, 1, None),
    "Lock Hilts": (7, None, 1, None),
    "Kick": (5, 6, 1, 4),
    "Punch": (5, 6, 1, 3),
    "Distract": (4, None, 1, None),
    "Taunt": (3, None, 1, None),
}


def sheet(text, campaign=None):
    return sheet_of(f"game: gathering\n{text}", campaign)


def maneuver(name, more="", campaign=None):
    return next(one for one in sheet(DUELIST + more, campaign)["maneuvers"] if one["name"] == name)


def figures(one):
    return tuple(one[key] for key in ("pool", "difficulty", "actions", "damage"))


def test_all_fifteen_maneuvers_and_the_ordinary_attack():
    result = sheet(DUELIST)
    assert {one["name"]: figures(one) for one in result["maneuvers"]} == MANEUVERS
    assert [figures(one) for one in result["attacks"]] == [(8, 6, 1, 6)]


@pytest.mark.parametrize(
    ("name", "campaign", "words"),
    [
        ("Decapitate", None, "9 - the target's wound level"),
        ("Decapitate", "house_rules: [wound-level-is-penalty]", "9 - the target's wound penalty"),
        ("Riposte", None, "the parried attack's successes"),
        ("Lock Hilts", None, "the foe's Strength + Melee"),
        ("Distract", None, "the foe's Wits + Alertness"),
        ("Taunt", None, "the foe's Wits + Self-Control"),
    ],
)
def test_a_difficulty_that_depends_on_the_foe_says_how(name, campaign, words):
    assert maneuver(name, campaign=campaign)["depends_on"] == words


def test_the_sheet_gives_the_difficulty_that_foes_roll_against():
    foe = sheet("attributes: {Str: 4, Wits: 3}\nabilities: {Melee: 3, Alertness: 2}\nself_control: 4")
    assert [row(foe, name)["against_you"] for name in ("Lock Hilts", "Distract", "Taunt")] == [7, 5, 7]


@pytest.mark.parametrize("name", ["Shield Parry", "Shield Attack"])
def test_shield_maneuvers_need_a_shield(name):
    assert (maneuver(name)["available"], maneuver(name, "shield: true")["available"]) == (False, True)


def test_a_quick_draw_parry_leads_to_a_disarm_but_no_riposte():
    assert maneuver("Riposte")["conditions"] == ["follows a successful Parry or Shield Parry"]
    assert "Quick Draw Parry" in maneuver("Disarm")["conditions"][0]


def test_a_setting_changes_a_thrusts_damage():
    assert maneuver("Thrust", campaign="settings: {thrust-damage-modifier: -2}")["damage"] == 4


def test_a_weapon_without_a_rating_leaves_the_damage_in_words():
    assert row(sheet("weapon: Katana"), "Thrust")["damage"] is None
    document = document_of("game: gathering")
    printed = document.game.layout(workspace_of().check(document)).tables["maneuvers"].rows
    assert [one.text("rating") for one in printed if one.name in ("Thrust", "Riposte")] == ["weapon", "weapon-1"]


@pytest.mark.parametrize(
    "text",
    ["self_control: 4", "virtues: {Self-Control: 4}", "abilities: {Self-Control: 4}", "attributes: {self control: 4}"],
)
def test_self_control_may_be_listed_anywhere(text):
    result = sheet(text, "settings: {virtue-cost: 2}")
    assert (row(result, "Self-Control")["level"], result["points"]["spent"], codes(result)) == (4, 6, [])


def test_without_prices_the_total_is_incomplete_and_nothing_counts_as_free():
    result = sheet(DUELIST)
    assert (result["legal"], set(codes(result)), result["points"]["incomplete"]) == (True, {"unpriced"}, True)
    assert row(result, "Strength")["points"] is None


@pytest.mark.parametrize(
    ("settings", "points", "incomplete"),
    [
        ("attribute-cost: 5, ability-cost: 2", 6 * 5 + 12 * 2, False),
        ("attribute-cost: 5, ability-cost: 2, attribute-dots: 4, ability-dots: 20", 2 * 5, False),
        ("attribute-dots: 6, ability-dots: 12", 0, False),
        ("attribute-dots: 5, ability-dots: 12", 0, True),
        ("attribute-cost: 5", 6 * 5, True),
    ],
)
def test_a_campaign_gives_prices_and_starting_dots(settings, points, incomplete):
    result = sheet(DUELIST, f"settings: {{{settings}}}")["points"]
    assert (result["spent"], result["incomplete"]) == (points, incomplete)


@pytest.mark.parametrize(
    ("text", "campaign", "code", "words"),
    [
        ("abilities:\n  Mele: 2", None, "unknown-entry", "Did you mean Melee?"),
        ("attributes:\n  Melee: 2", None, "unknown-entry", "It belongs under abilities"),
        ("maneuvers:\n  - Ripost", None, "unknown-entry", "Did you mean Riposte?"),
        ("maneuvers:\n  - {name: Headbutt, pool: [Strenth]}", None, "unknown-entry", "Did you mean Strength?"),
        ("attributes:\n  Strength: 6", None, "level-out-of-range", "1 to 5"),
        ("attributes:\n  Strength: 0", None, "level-out-of-range", "1 to 5"),
        ("abilities:\n  Melee: -1", None, "level-out-of-range", "0 to 5"),
        ("virtues:\n  Self-Control: 9", None, "level-out-of-range", "1 to 5"),
        ("shield: true\nwounds: 8", None, "level-out-of-range", "Incapacitated"),
        ("attributes: {Strength: 2,\n  Str: 3}", None, "conflict", "listed twice"),
        ("attributes:\n  - {name: Strength, level: 8, max_level: 9}", None, "differs-from-catalog", "max_level 9"),
        ("abilities:\n  Melee: 4", "skill_ceiling: 3", "above-ceiling", "the ceiling is 3"),
    ],
)
def test_a_mistake_gets_a_message_with_its_line(text, campaign, code, words):
    (finding,) = (one for one in sheet(text, campaign)["findings"] if one["code"] == code)
    assert (finding.get("line"), words in finding["message"]) == (3, True)


@pytest.mark.parametrize("field", ["skills: {Karate: 4}", "aptitudes: {Pankration: 2}"])
def test_another_games_field_is_refused_with_its_line(field):
    with pytest.raises(FileError, match=r"test\.yaml:2: "):
        sheet(field)
