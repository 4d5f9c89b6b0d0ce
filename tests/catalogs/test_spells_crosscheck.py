"""The spell catalog against the GCS master library, which follows GURPS Magic."""

from functools import cache
from graphlib import TopologicalSorter

from pointsmith.builder.core.names import fold, split_name
from pointsmith.builder.games.gurps.model.entries import Spell, Trait
from tests.support import gurps_catalog, library_rows, needs_gcs

DIFFICULTIES = {"iq/h": ("iq", "hard"), "iq/vh": ("iq", "very-hard")}

NO_WEATHER = "The Basic Set has no Weather college."
DELIBERATE = {
    ("Predict Weather", "college"): NO_WEATHER,
    ("Lightning", "college"): NO_WEATHER,
    ("Fog", "college"): NO_WEATHER,
    ("Resist Fire", "prerequisite_count"): "It follows Extinguish Fire and Cold, as the Basic Set has no Fireproof.",
    ("Analyze Magic", "prerequisite_count"): "Only Detect Magic and Identify Spell come before it; the library has 3.",
}


@cache
def library():
    return {fold(split_name(row["name"])[0]): row for row in library_rows("Magic/Magic Spells.spl")}


def comparisons(spell, row):
    yield "difficulty", (spell.attribute, spell.difficulty), DIFFICULTIES[row["difficulty"]]
    yield "college", set(spell.college), set(row["college"])
    yield "prerequisite_count", spell.prerequisite_count, row.get("prereq_count", 0)


def differences():
    return {
        (spell.name, field): (ours, theirs)
        for spell in gurps_catalog().all(Spell)
        for field, ours, theirs in comparisons(spell, library()[fold(spell.name)])
        if ours != theirs
    }


def named(requirements):
    for requirement in requirements:
        yield from named((*requirement.any_of, *requirement.all_of))
        if requirement.spells is None and (name := requirement.name or requirement.spell or requirement.trait):
            yield split_name(name)[0]


@needs_gcs
def test_spells_agree_with_the_library():
    assert {key: values for key, values in differences().items() if key not in DELIBERATE} == {}


@needs_gcs
def test_every_deliberate_difference_still_differs():
    assert DELIBERATE.keys() - differences().keys() == set()


def test_every_prerequisite_is_in_the_catalog():
    catalog = gurps_catalog()
    needed = {name for spell in catalog.all(Spell) for name in named(spell.requires)}
    assert {name for name in needed if not (catalog.get(Spell, name) or catalog.get(Trait, name))} == set()


def test_prerequisites_make_no_circle():
    TopologicalSorter({spell.name: set(named(spell.requires)) for spell in gurps_catalog().all(Spell)}).prepare()


def test_missile_and_melee_spells_have_attacks():
    spells = gurps_catalog().all(Spell)
    assert [one.name for one in spells if bool(one.attacks) != (one.spell_class in ("Missile", "Melee"))] == []
