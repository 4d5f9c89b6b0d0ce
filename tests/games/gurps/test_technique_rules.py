"""Technique prices, caps and bases (B229-230), Technique Mastery (MA52) and Targeted Attacks (MA68)."""

import pytest

from tests.support import attacks, codes, level, message, row, sheet_of


def with_skill(skills, techniques, more="", campaign=None):
    return sheet_of(f"skills: {{{skills}}}\ntechniques: {{{techniques}}}\n{more}", campaign)


def only(sheet):
    (technique,) = sheet["techniques"]
    return technique


@pytest.mark.parametrize("karate", [4, 20])
@pytest.mark.parametrize(
    ("points", "relative", "found"),
    [(0, -2, []), (1, -2, ["wasted-points"]), (2, -1, []), (3, 0, []), (5, 0, ["technique-over-cap"])],
)
def test_a_hard_techniques_first_point_buys_nothing(karate, points, relative, found):
    sheet = with_skill(f"Karate: {karate}", f"Kicking: {points}")
    assert (only(sheet)["level"], codes(sheet)) == ({4: 10, 20: 14}[karate] + relative, found)
    assert sheet["points"]["techniques"] == points


def test_an_average_technique_rises_with_each_point():
    assert [only(with_skill("Judo: 4", f"Evade (Judo): {points}"))["level"] for points in (0, 1, 2)] == [10, 11, 12]


@pytest.mark.parametrize(("technique", "points"), [("Disarming", 6), ("Knee Strike", 1), ("Ground Fighting", 5)])
def test_one_point_past_the_cap_is_an_error(technique, points):
    at_cap = with_skill("Karate: 4", f"{technique}: {points}")
    assert (only(at_cap)["level"], codes(at_cap)) == (only(at_cap)["cap"], [])
    assert "Take back 1 point." in message(with_skill("Karate: 4", f"{technique}: {points + 1}"), "technique-over-cap")


@pytest.mark.parametrize(("cap", "expected", "excess"), [("default+4", 14, 2), ("0", 12, 4), ("+3", 15, 1)])
def test_a_cap_counts_from_the_default_or_from_the_base(cap, expected, excess):
    technique = f"{{name: Bear Hug, difficulty: average, defaults: [Wrestling-2], cap: {cap}, points: 6}}"
    sheet = sheet_of(f"skills: {{Wrestling: 8}}\ntechniques: [{technique}]")
    assert only(sheet)["level"] == expected
    assert f"Take back {excess} point" in message(sheet, "technique-over-cap")


def test_a_technique_is_bought_for_each_base():
    sheet = with_skill("Karate: 8, Brawling: 4", "Kicking (Karate): 3, Kicking (Brawling): 2")
    assert (level(sheet, "Kicking (Karate)"), level(sheet, "Kicking (Brawling)"), codes(sheet)) == (11, 11, [])
    assert {one["skill"]: one["damage"] for one in attacks(sheet, "Kick")} == {"Karate": "1d cr", "Brawling": "1d-1 cr"}


def test_a_technique_keeps_its_skills_damage_bonus():
    (kick,) = attacks(with_skill("Brawling: 4", "Kicking (Brawling): 2"), "Kick")
    assert (kick["level"], kick["damage"]) == (11, "1d-1 cr")


def test_a_technique_keeps_its_skills_level_bonus_once():
    gift = "traits: [{name: Knack, cost: 5, bonuses: [{to: skill, name: Judo, amount: 2}]}]"
    assert only(with_skill("Judo: 4", "Arm Lock: 4", gift))["level"] == 16


@pytest.mark.parametrize(
    ("skills", "technique"),
    [
        ("", "Arm Lock (Judo): 2"),
        ("", "Kicking: 2"),
        ("", "Kicking (DX): 2"),
        ("Broadsword: 0", "Disarming (Broadsword): 2"),
        ("Boxing: 4", "Kicking (Boxing): 2"),
        ("Stealth: 4", "Feint (Stealth): 2"),
        ("Judo: 4", "Finger Lock: 2"),
    ],
)
def test_points_need_a_point_in_a_skill_that_the_technique_allows(skills, technique):
    assert codes(with_skill(skills, technique)) == ["missing-prerequisite"]


@pytest.mark.parametrize(("technique", "expected"), [("Neck Snap: 3", 8), ("Leg Grapple: 2", 11), ("Kicking: 0", 8)])
def test_a_default_from_an_attribute_needs_no_skill(technique, expected):
    sheet = with_skill("", technique)
    assert (only(sheet)["level"], codes(sheet)) == (expected, [])


@pytest.mark.parametrize(
    ("points", "more", "expected", "cap"), [(0, "", 9, 10), (2, "", 10, 10), (2, "traits: [Combat Reflexes]", 11, 11)]
)
def test_a_parry_technique_starts_from_the_parry_and_is_capped_by_it(points, more, expected, cap):
    jam = only(with_skill("Brawling: 12", f"Jam: {points}", more))
    assert (jam["level"], jam["cap"]) == (expected, cap)


def test_a_parry_technique_starts_from_the_encumbered_parry():
    sheet = with_skill("Karate: 24", "Jam: 2", "equipment: [{name: Rocks, weight: 21}]")
    assert only(sheet)["level"] == attacks(sheet, "Punch")[0]["parry"] == 9


def test_encumbrance_lowers_acrobatic_stand():
    assert (
        only(with_skill("Acrobatics: 4", "Acrobatic Stand: 6", "equipment: [{name: Rocks, weight: 41}]"))["level"] == 8
    )


@pytest.mark.parametrize(("points", "penalty"), [(0, -3), (2, -2), (3, -2), (4, -1), (5, -1)])
def test_each_two_points_of_ground_fighting_ease_defense(points, penalty):
    assert only(with_skill("Judo: 4", f"Ground Fighting: {points}"))["defense_penalty"] == penalty


def test_under_the_older_rule_only_a_roll_eases_it():
    technique = only(with_skill("Judo: 4", "Ground Fighting: 5", campaign="house_rules: [ground-fighting-roll]"))
    assert technique["defense_penalty"] == -3
    assert "successful roll" in technique["effect"]


@pytest.mark.parametrize("skill", ["Broadsword", "Axe/Mace", "Spear", "Polearm"])
def test_a_house_rule_lets_more_weapons_bind(skill):
    assert codes(with_skill(f"{skill}: 4", f"Bind Weapon ({skill}): 2")) == ["missing-prerequisite"]
    sheet = with_skill(f"{skill}: 4", f"Bind Weapon ({skill}): 2", campaign="house_rules: [house]")
    assert (only(sheet)["level"], codes(sheet)) == (9, [])


@pytest.mark.parametrize(
    ("skill", "technique", "points", "expected"),
    [
        ("Karate", "Kicking", 7, 14),
        ("Judo", "Arm Lock", 6, 16),
        ("Judo", "Judo Throw", 5, 14),
        ("Judo", "Disarming", 8, 17),
    ],
)
def test_mastery_lifts_a_cap_to_four_above_the_base_or_by_two(skill, technique, points, expected):
    perk = f"traits: [Technique Mastery ({technique})]"
    sheet = with_skill(f"{skill}: 4", f"{technique}: {points}", perk)
    assert (only(sheet)["level"], codes(sheet), sheet["points"]["perks"]) == (expected, [], 1)
    assert codes(with_skill(f"{skill}: 4", f"{technique}: {points + 1}", perk)) == ["technique-over-cap"]


@pytest.mark.parametrize(("technique", "cap"), [("Jam", 8), ("Eye-Poke", 6), ("Ear Clap", 9)])
def test_mastery_of_a_defense_or_of_a_cap_below_the_base_is_an_error(technique, cap):
    sheet = with_skill("Karate: 4", f"{technique}: 2", f"traits: [Technique Mastery ({technique})]")
    assert (only(sheet)["cap"], codes(sheet, ["error"])) == (cap, ["conflict"])


@pytest.mark.parametrize(("points", "found"), [(3, []), (4, ["conflict"])])
def test_one_mastery_does_not_serve_two_bases(points, found):
    techniques = f"Kicking (Karate): 4, Kicking (Brawling): {points}"
    assert codes(with_skill("Karate: 4, Brawling: 4", techniques, "traits: [Technique Mastery (Kicking)]")) == found


def test_mastery_is_of_one_technique():
    sheet = with_skill("Judo: 4, Karate: 4", "Kicking: 3, Arm Lock: 6", "traits: [Technique Mastery (Kicking)]")
    assert (row(sheet, "Arm Lock (Judo)")["cap"], codes(sheet)) == (14, ["technique-over-cap"])


@pytest.mark.parametrize(
    ("skills", "techniques", "advice"),
    [
        ("Karate: 2", "Knee Strike: 1", ["technique-advice"]),
        ("Karate: 4", "Knee Strike: 1, Kicking: 3", ["technique-advice"]),
        ("Karate: 4", "Knee Strike: 1, Kicking: 2", []),
        ("Karate: 4", "Disarming: 6", []),
    ],
)
def test_points_better_spent_on_the_skill_are_only_advice(skills, techniques, advice):
    sheet = with_skill(skills, techniques)
    assert (codes(sheet, ["advice"]), codes(sheet)) == (advice, [])


@pytest.mark.parametrize(
    ("skill", "aim", "default", "cap"),
    [("Broadsword", "Swing/Neck", -5, -2), ("Broadsword", "Swing/Skull", -7, -3), ("Karate", "Kick/Leg", -4, -1)],
)
def test_a_targeted_attack_buys_off_half_of_the_locations_penalty(skill, aim, default, cap):
    sheet = with_skill(
        f"{skill}: 8", f"Targeted Attack ({skill} {aim}): {cap - default + 1}", "equipment: [Broadsword]"
    )
    base, technique = level(sheet, skill), only(sheet)
    assert (technique["default"] - base, technique["level"] - base, technique["cap"] - base) == (default, cap, cap)
    assert codes(sheet) == []
    assert [one["level"] for one in sheet["attacks"] if " at the " in one["name"]] == [base + cap]
