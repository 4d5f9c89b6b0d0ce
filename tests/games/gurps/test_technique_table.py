"""The 35 techniques that the house rules use: every base, default, cap and damage line (B230-232, MA65-82)."""

import pytest

from tests.support import attacks, codes, level, sheet_of

UNARMED = ["Boxing", "Brawling", "Karate", "Judo", "Sumo Wrestling", "Wrestling"]
MELEE = ["Broadsword", "Rapier", "Knife", "Staff", "Whip"]


def each(skills, default):
    return dict.fromkeys(skills, default)


# Difficulty, the default from each base, and the cap.
TABLE = {
    "Acrobatic Stand": ("A", {"Acrobatics": -6}, 0),
    "Armed Grapple": ("H", each(MELEE, -2) | {"Cloak": 0}, 0),
    "Attack from Above": ("A", each(UNARMED + MELEE, -2), 0),
    "Bind Weapon": ("H", each(["Jitte/Sai", "Rapier", "Saber", "Smallsword", "Main-Gauche"], -3), 0),
    "Counterattack": ("H", each(UNARMED + MELEE, -5), 0),
    "Disarming": ("H", each(UNARMED + MELEE, 0), 5),
    "Ear Clap": ("A", each(["Boxing", "Brawling", "Karate"], -3), -1),
    "Elbow Strike": ("A", each(["Brawling", "Karate"], -2), 0),
    "Evade": ("A", each(["Acrobatics", "Judo"], 0), 5),
    "Eye-Gouging": ("H", each(["Brawling", "Judo", "Wrestling"], -5), 0),
    "Eye-Poke": ("H", each(["Boxing", "Brawling", "Karate"], -9), -4),
    "Eye-Rake": ("H", each(["Brawling", "Karate"], -5), 0),
    "Feint": ("H", each(UNARMED + MELEE, 0), 4),
    "Ground Fighting": ("H", each([*UNARMED, *MELEE, "Bow"], -4), 0),
    "Jam": ("H", each(["Brawling Parry", "Karate Parry"], -1), 0),
    "Kicking": ("H", each(["Brawling", "Karate"], -2), 0),
    "Knee Drop": ("H", {"Brawling": -3, "Wrestling": -4}, 0),
    "Knee Strike": ("A", each(["Brawling", "Karate"], -1), 0),
    "Leg Grapple": ("H", each(["DX", "Judo", "Wrestling"], 0), 4),
    "Leg Lock": ("A", each(["Judo", "Wrestling"], 0), 4),
    "Low Fighting": ("H", each([*UNARMED, *MELEE, "Bow"], -2), 0),
    "Push Kick": ("H", each(["Brawling", "Karate"], -3), 0),
    "Retain Weapon": ("H", each([*MELEE, "Bow", "DX"], 0), 5),
    "Scissors Hold": ("H", {"Wrestling": -2}, 0),
    "Stamp Kick": ("H", each(["Brawling", "Karate"], -3), 0),
    "Sweep": ("H", each(UNARMED + MELEE, -3), 0),
    "Trip": ("H", each(["Judo Parry", "Sumo Wrestling Parry", "Wrestling Parry"], -1), 0),
    "Uppercut": ("A", each(["Boxing", "Brawling", "Karate"], -1), 0),
    "Aggressive Parry": ("H", each(["Boxing Parry", "Brawling Parry", "Karate Parry"], -1), 0),
    "Arm Lock": ("A", each(["Judo", "Wrestling", *MELEE], 0), 4),
    "Choke Hold": ("H", {"Judo": -2, "Wrestling": -3} | each(MELEE, -3), 0),
    "Entangle": ("H", each(["Kusari", "Whip"], -4), 0),
    "Hook": ("H", each(MELEE, -5), 0),
    "Judo Throw": ("H", {"Judo": 0}, 0),
    "Neck Snap": ("H", {"ST": -4}, 3),
}


def bought(technique, base, points):
    """The technique's row, the score that it starts from, and the findings."""
    skill = base.removesuffix(" Parry")
    skills = "" if base in ("ST", "DX") else f"{skill}: 20"
    sheet = sheet_of(f"skills: {{{skills}}}\ntechniques: {{{technique} ({skill}): {points}}}")
    score = level(sheet, skill) if skills else 10
    return sheet["techniques"][0], score if skill == base else score // 2 + 3, codes(sheet)


@pytest.mark.parametrize("technique", TABLE)
def test_each_base_gives_the_books_default_price_and_cap(technique):
    difficulty, defaults, cap = TABLE[technique]
    for base, default in defaults.items():
        points = cap - default + (1 if difficulty == "H" and cap > default else 0)
        row, score, found = bought(technique, base, points)
        assert (row["difficulty"], row["default"] - score, row["level"] - score) == (difficulty, default, cap), base
        assert found == [], base
        assert row["effect"]
        assert bought(technique, base, points + 1)[2] == ["technique-over-cap"], base


@pytest.mark.parametrize("technique", TABLE)
def test_no_other_skill_is_a_base(technique):
    allowed = {base.removesuffix(" Parry") for base in TABLE[technique][1]}
    for skill in {*UNARMED, *MELEE, "Acrobatics", "Bow"} - allowed:
        assert bought(technique, skill, 2)[2] == ["missing-prerequisite"], skill


@pytest.mark.parametrize(
    ("technique", "skill", "line", "roll", "damage"),
    [
        ("Ear Clap", "Karate", "Ear Clap", 11, "1d-1 cr"),
        ("Ear Clap", "Boxing", "Ear Clap", 12, "1d-1 cr"),
        ("Elbow Strike", "Karate", "Elbow Strike", 12, "1d+1 cr"),
        ("Elbow Strike", "Brawling", "Elbow Strike", 14, "1d cr"),
        ("Eye-Gouging", "Brawling", "Eye-Gouging", 11, "1d-4 cr"),
        ("Eye-Poke", "Karate", "Eye-Poke", 5, "1d-3 cr"),
        ("Eye-Rake", "Karate", "Eye-Rake", 9, "1d-1 cr"),
        ("Kicking", "Karate", "Kick", 12, "1d+2 cr"),
        ("Knee Drop", "Brawling", "Knee Drop", 13, "1d+3 cr"),
        ("Knee Drop", "Wrestling", "Knee Drop", 11, "1d+2 cr"),
        ("Knee Strike", "Karate", "Knee Strike", 13, "1d+2 cr"),
        ("Push Kick", "Karate", "Push Kick", 11, "1d+2 cr"),
        ("Stamp Kick", "Karate", "Stamp Kick", 11, "1d+3 cr"),
        ("Uppercut", "Boxing", "Uppercut", 14, "1d+2 cr"),
        ("Neck Snap", "Wrestling", "Neck Snap", 9, "2d-1 cr"),
    ],
)
def test_a_technique_that_strikes_is_an_attack_line(technique, skill, line, roll, damage):
    sheet = sheet_of(f"attributes: {{ST: 13}}\nskills: {{{skill}: 20}}\ntechniques: {{{technique}: 0}}")
    assert [(one["level"], one["damage"]) for one in attacks(sheet, line)] == [(roll, damage)]


@pytest.mark.parametrize(
    ("technique", "figures"),
    [
        ("Acrobatic Stand", ["+4"]),
        ("Attack from Above", ["-2"]),
        ("Counterattack", ["-2 to parry", "-1 to block or dodge"]),
        ("Ear Clap", ["HT", "DX-1", "1d seconds", "2d seconds"]),
        ("Elbow Strike", ["behind", "-1"]),
        ("Eye-Gouging", ["x4", "HP/10"]),
        ("Eye-Poke", ["x4", "HP/10", "miss by 1"]),
        ("Eye-Rake", ["No injury", "HT"]),
        ("Ground Fighting", ["-4", "-3", "-1"]),
        ("Jam", ["skill-2", "thr-3 cr", "hand -4"]),
        ("Knee Drop", ["Committed or All-Out", "-2", "kneeling"]),
        ("Knee Strike", ["-2", "groin"]),
        ("Leg Grapple", ["dodge", "+4", "+3"]),
        ("Leg Lock", ["ST+4", "HT+4", "rigid DR", "-4"]),
        ("Low Fighting", ["-2", "crouching, kneeling or sitting"]),
        ("Push Kick", ["knockback", "-2", "-3"]),
        ("Scissors Hold", ["-1", "+3"]),
        ("Stamp Kick", ["lying", "retreat"]),
        ("Sweep", ["No damage", "Quick Contest"]),
        ("Trip", ["Basic Lift", "DX-5", "Acrobatics-5"]),
    ],
)
def test_the_sheet_states_the_figures_of_a_techniques_effect(technique, figures):
    effect = bought(technique, next(iter(TABLE[technique][1])), 0)[0]["effect"]
    assert [figure for figure in figures if figure not in effect] == []
