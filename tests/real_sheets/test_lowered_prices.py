"""A player who edits a price in GCS is caught, and honest sheets are mostly left in peace."""

import json

import pytest

from pointsmith.builder.games.gurps.model.entries import Trait
from tests.real_sheets.stored import checked
from tests.support import gcs_sheet, gcs_sheets, gurps_catalog, needs_gcs

pytestmark = needs_gcs


def in_force(rows):
    for row in rows or ():
        if not row.get("disabled"):
            yield from in_force(row["children"]) if "children" in row else (row,)


def catalog_priced(document):
    """Traits that have a catalog entry's very name and price, each with the field that holds the price."""
    for row in in_force(document.get("traits")):
        found = gurps_catalog().find(Trait, row.get("name", ""))
        if found and not found.detail:
            if row.get("levels") and row.get("points_per_level", 0) == found.entry.cost_per_level:
                yield row, "points_per_level"
            elif row.get("base_points", 0) == found.entry.cost:
                yield row, "base_points"


def reported(document):
    return {one.get("source_id") for one in checked(document)["findings"] if one["code"] == "differs-from-catalog"}


@pytest.mark.parametrize("by", [1, 5])
def test_every_lowered_price_is_reported(by):
    """Five points less is often the price of another form of the same trait."""
    missed, lowered = [], 0
    for path in gcs_sheets():
        document = json.loads(path.read_text(encoding="utf-8"))
        rows = list(catalog_priced(document))
        for row, field in rows:
            row[field] = row.get(field, 0) - by
        found = reported({key: value for key, value in document.items() if key not in ("skills", "equipment")})
        lowered += len(rows)
        missed += [(path.stem, row["name"], row[field]) for row, field in rows if row["id"] not in found]
    assert lowered > 1000
    assert missed == []


def test_untouched_sheets_seldom_differ():
    """Those that do are mostly monsters whose authors folded a modifier into the price."""
    sheets = [reported(json.loads(path.read_text(encoding="utf-8"))) for path in gcs_sheets()]
    assert sum(map(bool, sheets)) <= len(sheets) // 8


@pytest.mark.parametrize(
    ("name", "modifier", "points"), [("Insomniac", "Mild", "-15"), ("Appearance", "Handsome", "4")]
)
def test_a_lowered_choice_from_a_traits_menu_is_reported(name, modifier, points):
    document = json.loads(gcs_sheet("Louis d'Antares").read_text(encoding="utf-8"))
    row = next(one for one in in_force(document["traits"]) if one["name"] == name)
    next(one for one in in_force(row["modifiers"]) if one["name"] == modifier)["cost_adj"] = points
    assert reported(document) == {row["id"]}


def test_a_cheaper_attribute_is_reported():
    document = json.loads(gcs_sheet("Sora").read_text(encoding="utf-8"))
    assert reported(document) == set()
    next(one for one in document["settings"]["attributes"] if one["id"] == "dx")["cost_per_point"] = 10
    assert [one["subject"] for one in checked(document)["findings"] if one["code"] == "differs-from-catalog"] == ["DX"]
