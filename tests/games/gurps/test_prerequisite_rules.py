"""What meets a prerequisite, and what does not."""

import pytest

from tests.support import codes, level, message, sheet_of


def is_met(need, rest=""):
    sheet = sheet_of(f"equipment: [{{name: Token, cost: 1, requires: [{need}]}}]\n{rest}")
    return "missing-prerequisite" not in codes(sheet)


@pytest.mark.parametrize(
    ("need", "meets", "fails"),
    [
        ("Guns (Pistol)", "skills: {Guns (Pistol): 1}", "skills: {Guns (Rifle): 8}"),
        (
            "{skill: Guns, specialty: Pistol}",
            "skills: {Guns (Pistol): 1}",
            "skills: {Guns (Rifle): 8, Guns (Pistol): 0}",
        ),
        ("Guns", "skills: {Guns (Rifle): 1}", "skills: {Gunner (Cannon): 1}"),
        ("Phobia (Spiders)", "traits: [Phobia (Spiders)]", "traits: [Phobia (Heights)]"),
        ("Karate 12", "skills: {Karate: 12}", "skills: {Karate: 8}"),
        ("Magery 2", "traits: [Magery: 3]", "traits: [Magery: 1]"),
        ("Magery", "traits: [Magery: 0]", "traits: [{name: Magery, level: 1, disabled: true}]"),
        ("IQ 13", "attributes: {IQ: 13}", "attributes: {IQ: 12}"),
        ("any melee", "skills: {Staff: 1}", "skills: {Brawling: 1}"),
        ("not Blindness", "", "traits: [Blindness]"),
        ("Judo or Wrestling", "skills: {Wrestling: 1}", "skills: {Karate: 1}"),
        ("{all: [Judo, {any: [Fit, HT 12]}]}", "skills: {Judo: 1}\ntraits: [Fit]", "skills: {Judo: 1}"),
        ("{spells: 2, college: Fire}", "spells: {Ignite Fire: 1, Shape Fire: 1}", "spells: {Ignite Fire: 1, Light: 1}"),
        ("{colleges: 2}", "spells: {Ignite Fire: 1, Light: 1}", "spells: {Ignite Fire: 1, Light: 0}"),
    ],
)
def test_a_prerequisite_is_met_only_by_what_it_names(need, meets, fails):
    assert is_met(need, meets)
    assert not is_met(need, fails)


@pytest.mark.parametrize(
    ("section", "target", "first", "second", "expected"),
    [("spells", "spell-points", "Light", "Continual Light", 8), ("skills", "skill-points", "Riding", "Lance", 9)],
)
def test_granted_points_meet_prerequisites_and_are_not_spent(section, target, first, second, expected):
    bought = f"{section}: {{{first}: 0, {second}: 1}}"
    gift = f"traits: [{{name: Gift, cost: 0, bonuses: [{{to: {target}, name: {first}, amount: 1}}]}}]"
    sheet = sheet_of(f"{gift}\n{bought}")
    assert (codes(sheet, ["error"]), sheet["points"]["spent"], level(sheet, first)) == ([], 1, expected)
    assert f"{second} needs {first}" in message(sheet_of(bought), "missing-prerequisite")


def test_magery_raises_spells():
    assert level(sheet_of("attributes: {IQ: 12}\ntraits: [Magery: 2]\nspells: {Light: 1}"), "Light") == 12


def test_a_style_needs_what_it_requires():
    taught = "styles: [Karate]\ntraits: [Style Familiarity (Karate)]\nskills: {Karate: 1, Savoir-Faire (Dojo): 1}"
    assert codes(sheet_of(taught)) == []
    assert "Savoir-Faire (Dojo)" in message(sheet_of(taught.replace("Dojo", "Police")), "missing-prerequisite")
