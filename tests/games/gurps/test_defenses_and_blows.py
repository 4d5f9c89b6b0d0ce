"""Dodge, Parry and Block (B374-377), and what unarmed skills add."""

import pytest

from tests.support import attacks, document_of, sheet_of, workspace_of

LIGHT_LOAD = "equipment: [{name: Rocks, weight: 21}]"


def lines(character, name, *keys):
    return {one["skill"]: tuple(one[key] for key in keys) for one in attacks(sheet_of(character), name)}


def first(character, name, key):
    return attacks(sheet_of(character), name)[0][key]


@pytest.mark.parametrize(
    ("character", "weapon", "parry"),
    [
        ("skills: {Knife: 16}\ntraits: [Combat Reflexes]", "Large Knife", 10),
        ("skills: {Staff: 8}", "Quarterstaff", 11),
        ("skills: {Broadsword: 12}", "Broadsword", 9),
        ("skills: {Broadsword: 12}\ntraits: [Combat Reflexes, Enhanced Parry (Broadsword): 2]", "Broadsword", 12),
        ("skills: {Broadsword: 12}\ntraits: [Enhanced Parry (Rapier): 2]", "Broadsword", 9),
        ("skills: {Broadsword: 12}\ntraits: [Enhanced Parry (All Parries): 1]", "Broadsword", 10),
        ("skills: {Shortsword: 16}", "Broadsword", 9),
        ("", "Broadsword", 5),
    ],
)
def test_parry_is_half_the_skill_and_three_with_bonuses_after_the_halving(character, weapon, parry):
    assert first(f"{character}\nequipment: [{weapon}]", weapon, "parry") == parry


@pytest.mark.parametrize(
    ("skill", "item", "block", "db"), [("Cloak", "Light Cloak", 11, 1), ("Shield", "Medium Shield", 11, 2)]
)
def test_the_defense_bonus_is_shown_beside_the_defenses_and_not_in_them(skill, item, block, db):
    sheet = sheet_of(f"attributes: {{ST: 11}}\ntraits: [Combat Reflexes]\nskills: {{{skill}: 16}}\nequipment: [{item}]")
    assert {one["block"] for one in attacks(sheet, item)} - {None} == {block}
    assert (sheet["derived"]["dodge"], sheet["derived"]["db"]) == (9, db)


def test_a_shield_that_is_not_ready_gives_no_bonus():
    assert sheet_of("equipment: [{name: Medium Shield, equipped: false}]")["derived"]["db"] == 0


def test_without_a_skill_blows_are_at_dx():
    character = "attributes: {DX: 22}"
    assert lines(character, "Punch", "level", "damage", "parry", "reach") == {"DX": (22, "1d-3 cr", 14, "C")}
    assert lines(character, "Kick", "level", "damage", "reach") == {"DX": (20, "1d-2 cr", "C,1")}


def test_a_beginner_keeps_the_line_for_plain_dx():
    assert lines("skills: {Karate: 1}", "Punch", "level") == {"Karate": (8,), "DX": (10,)}
    assert lines("skills: {Karate: 4}", "Punch", "level") == {"Karate": (10,)}


@pytest.mark.parametrize(
    ("skill", "points", "damage"),
    [
        ("Brawling", 2, "1d-1 cr"),
        ("Brawling", 4, "1d cr"),
        ("Brawling", 20, "1d cr"),
        ("Karate", 2, "1d-1 cr"),
        ("Karate", 4, "1d cr"),
        ("Karate", 8, "1d+1 cr"),
        ("Boxing", 2, "1d-1 cr"),
        ("Boxing", 4, "1d cr"),
        ("Boxing", 8, "1d+1 cr"),
    ],
)
def test_each_striking_skill_adds_damage_from_its_own_level(skill, points, damage):
    character = f"attributes: {{ST: 13, DX: 12}}\nskills: {{{skill}: {points}}}"
    assert lines(character, "Punch", "damage")[skill] == (damage,)


def test_the_bonus_is_for_each_die_of_thrust():
    assert first("attributes: {ST: 21}\nskills: {Karate: 8}", "Punch", "damage") == "2d+3 cr"


def test_unarmed_bonuses_do_not_stack():
    character = "skills: {Karate: 8, Boxing: 8, Brawling: 4}"
    punches = {"Karate": (11, "1d-1 cr"), "Boxing": (12, "1d-1 cr"), "Brawling": (12, "1d-2 cr")}
    assert lines(character, "Punch", "level", "damage") == punches
    assert lines(character, "Kick", "level", "damage") == {"Karate": (9, "1d cr"), "Brawling": (10, "1d-1 cr")}


def test_heavy_boots_add_to_kicks_only():
    assert (first("equipment: [Boots]", "Kick", "damage"), first("equipment: [Boots]", "Punch", "damage")) == (
        "1d-1 cr",
        "1d-3 cr",
    )


def test_a_blackjacks_bonus_is_already_in_its_damage():
    assert first("skills: {Brawling: 4}\nequipment: [Blackjack]", "Blackjack", "damage") == "1d-1 cr"


@pytest.mark.parametrize(
    ("skill", "line", "expected"),
    [("Karate: 24", "Punch", (14, 9)), ("Judo: 24", "Grapple", (14, 9)), ("Brawling: 16", "Punch", (15, 10))],
)
def test_encumbrance_comes_whole_off_karate_and_judo_attacks_and_parries(skill, line, expected):
    assert list(lines(f"skills: {{{skill}}}\n{LIGHT_LOAD}", line, "level", "parry").values()) == [expected]


def test_encumbrance_does_not_cost_karate_its_damage_bonus():
    assert first(f"skills: {{Karate: 8}}\n{LIGHT_LOAD}", "Punch", "damage") == "1d-1 cr"


def test_encumbrance_comes_off_fencing_attacks_and_parries():
    character = "skills: {Rapier: 20}\nequipment: [Rapier, {name: Rocks, weight: 21}]"
    assert lines(character, "Rapier", "level", "parry", "parry_type") == {"Rapier": (14, 9, "F")}


def test_a_wildcard_skill_wields_the_weapons_that_it_covers():
    sheet = sheet_of("attributes: {ST: 11}\nskills: {Sword!: 48}\nequipment: [Broadsword, Axe]")
    sword, axe = attacks(sheet, "Broadsword")[0], attacks(sheet, "Axe")[0]
    assert (sword["skill"], sword["level"], sword["parry"], axe["level"]) == ("Sword!", 12, 9, 5)


def test_each_point_of_st_short_of_a_weapons_costs_one_skill():
    assert first("attributes: {ST: 8}\nskills: {Broadsword: 8}\nequipment: [Broadsword]", "Broadsword", "level") == 10


def test_a_weapon_uses_at_most_three_times_its_st():
    assert first("attributes: {ST: 40}\nequipment: [Broadsword]", "Broadsword", "damage") == "5d+3 cut"


@pytest.mark.parametrize(("points", "damage"), [(2, "1d+1 cut"), (4, "1d+2 cut"), (8, "1d+3 cut")])
def test_a_weapon_master_adds_damage_with_the_mastered_weapon(points, damage):
    character = f"skills: {{Broadsword: {points}}}\ntraits: [Weapon Master (Swords)]\nequipment: [Broadsword]"
    assert first(character, "Broadsword", "damage") == damage


@pytest.mark.parametrize(("points", "bonus"), [(0, 0), (2, 0), (4, 1), (8, 2), (20, 2)])
def test_wrestling_adds_st_for_grappling(points, bonus):
    document = document_of(f"skills: {{Wrestling: {points}}}")
    assert document.game.card(workspace_of().check(document))["grappling_st"] == bonus


def test_armor_adds_to_the_locations_own_dr():
    dr = sheet_of("traits: [Damage Resistance: 1]\nequipment: [Boots]")["derived"]["dr"]
    assert (dr["skull"], dr["torso"], dr["foot"]) == (3, 1, 3)
