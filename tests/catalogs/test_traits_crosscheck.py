"""The trait and modifier catalogs against the GCS master library.

Where the library picks a price by switching on a flat-point modifier, the catalog has a variant.
"""

import re
from fractions import Fraction

import pytest

from pointsmith.builder.core.names import fold, join_name, split_name
from pointsmith.builder.games.gurps.model.entries import Modifier, Trait
from tests.support import gurps_catalog, library_rows, needs_gcs

BASIC_SET = "Basic Set/Basic Set Traits.adq"
MARTIAL_ARTS = "Martial Arts/Martial Arts Traits.adq"
MODIFIERS = ("Basic Set/Basic Set Enhancement Modifiers.adm", "Basic Set/Basic Set Limitation Modifiers.adm")

TRAIT_DIFFERENCES = {
    ("Appearance", "variant Impressive"): "A whole grade here, at 12; the library also has it as a free add-on.",
    ("Armor Familiarity", "cost"): "The same 1 point, but it has levels, one for each step of encumbrance (MA49).",
    ("Cold-Blooded", "cost"): "The library has two rows of this name; the -10 one is a variant.",
    ("Delusion", "self-control"): "The Martial Arts row has a self-control roll; the Basic Set's has none (B130).",
    ("Destiny", "variant costs"): "One family holds both of the library's rows, the good and the bad.",
    ("Doesn't Breathe", "variant Gills"): "The library has two kinds of Gills; its 0-point kind is Gills Only.",
    ("Increased Consumption", "cost"): "-10 a level, where the library has a menu of -10, -20 and -30.",
    ("Injury Tolerance", "variant costs"): "Three usual pairs are variants too, each at the sum of its parts.",
    ("Insomniac", "cost"): "Bought bare it is Mild, at -10; the library adds that as a modifier.",
    ("Language", "cost"): "Starts at full fluency, and options lower it; the library adds up from nothing.",
    ("Sign Language", "cost"): "As Language.",
    ("Manaphobia (Magic)", "cost"): "Starts at the -15 for common magic; the library adds up from nothing.",
    ("Manaphobia (Magic)", "option Uncommon"): "Counted from -15, it comes to the library's -10.",
    ("Manaphobia (Magic)", "option Unknown"): "Counted from -15, it comes to the library's -5.",
    ("Modular Abilities (Chip Slots)", "option Physical Only"): "+50% for all; the library has that for Cosmic Power.",
    ("Modular Abilities (Computer Brain)", "option Physical Only"): "As Chip Slots.",
    ("Modular Abilities (Super-Memorization)", "option Physical Only"): "As Chip Slots.",
    ("Odious Personal Habit", "cost"): "-5 a level, where the library has a menu of -5, -10 and -15.",
    ("Reputation (Signature Move)", "option Recognized Occasionally"): "Exactly a third; the library has 0.33.",
    ("Reputation (Signature Move)", "option People Affected"): "The library offers only the small class, as 0.33.",
    ("Shapeshifting", "name"): "A heading with no price; it is bought as Alternate Form or Morph.",
    ("Social Stigma (Excommunicated)", "cost"): "The library has two rows of this name; -10 is with True Power.",
    ("Unusual Background", "cost"): "The GM's price is given as the level; the library leaves it blank.",
    ("Weapon Master", "variant costs"): "All Weapons, at 45, is a variant here and a row of its own there.",
}

MODIFIER_DIFFERENCES = {
    ("Follow-Up", "percent"): "Free; the carrier's modifiers are added as themselves, not as levels of 1%.",
    ("Nuisance Effect", "percent"): "-5% a level; the library leaves it blank.",
    ("Pact", "percent"): "-1% for each point of the disadvantage; the library leaves it blank.",
    ("Side Effect", "percent"): "A variant for each effect, from +50% up; the library has 50 levels of 1%.",
    ("SM Reach Bonus", "name"): "Not a modifier in the book, but a way to apply the reach table of B402.",
}

# Rows whose name is mostly a blank for the player to fill.
FILLED_IN = {
    r"@\w+ (Perk|Quirk)@": r"\1",
    r"Heroic Feats of .*": "Heroic Feats",
    r"Racial Skill Bonus - .*": "Racial Skill Bonus",
    r"(Talent|Trademark) \(@(\w+)@\)": r"\1 (\2)",
    r"Revulsion \(@(.*) substance@\)": r"Revulsion (\1)",
    r"Reputation \(@Signature Move.*": "Reputation (Signature Move)",
    r"Puppet \(@Ally Group@\)": "Puppet (Group)",
    r"Social Stigma \(@Stigma@\)": "Social Stigma (Custom)",
}

# The library has a row for each step of these, where the catalog has variants or levels.
MODIFIER_FAMILIES = {
    r"\d+x (Increased .*)": r"\1",
    r"\w+ Duration": "Extended Duration",
    r"\w+ Delay": "Delay",
    r"\w+ Radiation": "Radiation",
    r"Cyclic - .*": "Cyclic",
    r"Based on": "Based on Another Attribute",
    r"Gadget Limitations - Breakable": "Breakable",
    r"Unreliable Gadget": "Unreliable",
}
MODIFIER_COMPANIONS = {
    "Breakable": ["Gadget Size"],
    "Limited Use": ["Limited Use with Fast Reload", "Limited Use with Slow Reload"],
    "Preparation Required": ["Weakened Without Preparation"],
}


def renamed(name, patterns):
    for pattern, replacement in patterns.items():
        if found := re.fullmatch(pattern, name):
            return found.expand(replacement)
    return name


def without_blanks(name):
    return re.sub(r"[:;]? ?@[^@]*@", "", name).replace("()", "").strip()


def trait_name(row):
    family, _, form = without_blanks(renamed(row["name"], FILLED_IN)).partition(": ")
    return join_name(family, form)


def trait_rows(*files):
    return [row for file in files for row in library_rows(file) if row["name"] != "Natural Attacks"]


def exactly(model, name):
    """By name or alias, but not as a family with a label that it does not know."""
    found = gurps_catalog().find(model, name)
    return found.entry if found and (found.is_variant or not found.detail) else None


def variants_of(entry):
    return {fold(detail): exactly(type(entry), join_name(entry.name, detail)) for detail in entry.variants}


def price(trait):
    return trait.cost or 0, trait.cost_per_level or 0


def library_adjustment(modifier):
    text = modifier.get("cost_adj", "0")
    kind = "multiplier" if text.startswith("x") else "percent" if text.endswith("%") else "points"
    amount = Fraction(text.strip("x%"))
    return (kind, amount) if amount else None


def adjustment(modifier):
    kinds = ("multiplier", "percent", "points")
    return next(((kind, getattr(modifier, kind)) for kind in kinds if getattr(modifier, kind)), None)


def option_prices(option):
    """Its own price, or those of its variants, or both."""
    variants = [{"name": option.name, **Modifier.override(changes)} for changes in option.variants.values()]
    prices = {adjustment(Modifier.model_validate(variant)) for variant in variants}
    return prices | {adjustment(option)} if adjustment(option) or not prices else prices


def library_menu(modifiers):
    """Each name that a row offers as a modifier, with every price that it has under that name."""
    menu = {}
    for modifier in modifiers:
        offered = library_menu(modifier["children"]) if "children" in modifier else None
        for name, prices in (offered or {fold(modifier["name"].strip("@ ")): {library_adjustment(modifier)}}).items():
            menu.setdefault(name, set()).update(prices)
    return menu


def flat_points(adjustments):
    return {one[1] if one else 0 for one in adjustments if not one or one[0] == "points"}


def trait_differences(row):
    trait = exactly(Trait, trait_name(row))
    if trait is None:
        yield "name"
        return
    base, per_level = row.get("base_points", 0), row.get("points_per_level", 0)
    variants, menu = variants_of(trait), library_menu(row.get("modifiers", ()))
    is_priced = trait.cost is not None or trait.cost_per_level is not None
    if is_priced or base or per_level:
        if (base, per_level) not in {price(form) for form in ([trait] if is_priced else variants.values())}:
            yield "cost"
    else:
        on_offer = flat_points(set().union(*menu.values()))
        forms = [form for form in variants.values() if "quirk" not in form.tags]
        if any(form.cost not in on_offer for form in forms):
            yield "variant costs"
    for name, form in variants.items():
        if (points := flat_points(menu.get(name, ()))) and sum(price(form)) - base - per_level not in points:
            yield f"variant {split_name(form.name)[1]}"
    if (row.get("cr") or None) not in {form.self_control for form in ([trait] if is_priced else variants.values())}:
        yield "self-control"
    for option in trait.options:
        if fold(option.name) in menu and not option_prices(option) <= menu[fold(option.name)]:
            yield f"option {option.name}"


def modifier_differences(row):
    name = renamed(without_blanks(split_name(row["name"])[0]), MODIFIER_FAMILIES)
    family = exactly(Modifier, name)
    if family is None:
        yield re.sub(r"\+\d+", "", name), "name"
        return
    families = [family, *(exactly(Modifier, other) for other in MODIFIER_COMPANIONS.get(family.name, ()))]
    forms = [form for one in families for form in (one, *variants_of(one).values()) if form.percent is not None]
    if library_adjustment(row) not in {adjustment(form) for form in forms}:
        yield family.name, "percent"


@needs_gcs
def test_traits_differ_from_the_library_only_where_listed():
    rows = trait_rows(BASIC_SET, MARTIAL_ARTS)
    assert {(trait_name(row), what) for row in rows for what in trait_differences(row)} == set(TRAIT_DIFFERENCES)


@needs_gcs
def test_modifiers_differ_from_the_library_only_where_listed():
    rows = [row for file in MODIFIERS for row in library_rows(file)]
    assert {found for row in rows for found in modifier_differences(row)} == set(MODIFIER_DIFFERENCES)


@needs_gcs
@pytest.mark.parametrize("file", [BASIC_SET, MARTIAL_ARTS])
def test_the_catalog_names_nearly_every_trait(file):
    ours = {fold(name) for name in gurps_catalog().names(Trait)}
    theirs = {fold(trait_name(row)) for row in trait_rows(file)}
    assert len(theirs & ours) / len(theirs) >= 0.97, sorted(theirs - ours)


@pytest.mark.parametrize("model", [Trait, Modifier])
def test_every_published_entry_has_a_page(model):
    entries = [gurps_catalog().get(model, name) for name in gurps_catalog().names(model)]
    assert [entry.name for entry in entries if bool(entry.page) == bool({"house", "example"} & set(entry.tags))] == []


def test_no_alias_is_hidden_by_a_name_or_by_another_alias():
    catalog = gurps_catalog()
    aliases = [(alias, listing.name) for listing in catalog.listings("traits") for alias in listing.aliases]
    assert [alias for alias, name in aliases if catalog.get(Trait, alias).name != name] == []
