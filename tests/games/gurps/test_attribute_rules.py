"""Attributes, lift, encumbrance and damage from ST (B14-17)."""

import pytest

from tests.support import codes, message, row, sheet_of

DAMAGE = """
    1 1d-6 1d-5; 2 1d-6 1d-5; 3 1d-5 1d-4; 4 1d-5 1d-4; 5 1d-4 1d-3; 6 1d-4 1d-3; 7 1d-3 1d-2; 8 1d-3 1d-2;
    9 1d-2 1d-1; 10 1d-2 1d; 11 1d-1 1d+1; 12 1d-1 1d+2; 13 1d 2d-1; 14 1d 2d; 15 1d+1 2d+1; 16 1d+1 2d+2;
    17 1d+2 3d-1; 18 1d+2 3d; 19 2d-1 3d+1; 20 2d-1 3d+2; 21 2d 4d-1; 22 2d 4d; 23 2d+1 4d+1; 24 2d+1 4d+2;
    25 2d+2 5d-1; 26 2d+2 5d; 27 3d-1 5d+1; 28 3d-1 5d+1; 29 3d 5d+2; 30 3d 5d+2; 31 3d+1 6d-1; 32 3d+1 6d-1;
    33 3d+2 6d; 34 3d+2 6d; 35 4d-1 6d+1; 36 4d-1 6d+1; 37 4d 6d+2; 38 4d 6d+2; 39 4d+1 7d-1; 40 4d+1 7d-1;
    45 5d 7d+1; 48 5d+1 8d-1; 50 5d+2 8d-1; 55 6d 8d+1; 60 7d-1 9d; 65 7d+1 9d+2; 70 8d 10d; 75 8d+2 10d+2;
    80 9d 11d; 85 9d+2 11d+2; 90 10d 12d; 95 10d+2 12d+2; 100 11d 13d; 110 12d 14d; 125 13d+2 15d+2; 200 21d 23d
"""


def moving(sheet):
    return tuple(sheet["derived"][key] for key in ("encumbrance", "move", "dodge"))


def test_attributes_are_priced_and_give_speed_move_and_dodge():
    sheet = sheet_of("attributes: {ST: 11, DX: 13, IQ: 9, HT: 12}")
    assert [row(sheet, name)["points"] for name in ("ST", "DX", "IQ", "HT")] == [10, 60, -20, 20]
    assert sheet["points"]["spent"] == 70
    assert (row(sheet, "Basic Speed")["value"], *moving(sheet)) == (6.25, 0, 6, 9)


def test_secondary_characteristics_are_priced_from_their_base():
    sheet = sheet_of("adjust: {HP: +2, Will: -1, FP: +1, Basic Speed: +0.75}")
    assert [row(sheet, name)["points"] for name in ("HP", "Will", "FP", "Basic Speed")] == [4, -5, 3, 15]
    assert sheet["points"]["spent"] == 17


def test_secondary_characteristics_follow_their_attributes():
    sheet = sheet_of("attributes: {ST: 13, IQ: 12, HT: 9}\nadjust: {Basic Move: +1, Per: +2}")
    values = [row(sheet, name)["value"] for name in ("HP", "Will", "Per", "FP", "Basic Speed", "Basic Move")]
    assert values == [13, 12, 14, 9, 4.75, 5]
    assert sheet["points"]["spent"] == 30 + 40 - 10 + 5 + 10


@pytest.mark.parametrize(("size", "st", "hp"), [(-2, 100, 10), (1, 90, 9), (3, 70, 7), (8, 20, 2), (12, 20, 2)])
def test_size_makes_st_and_hp_cheaper_by_at_most_four_fifths(size, st, hp):
    sheet = sheet_of(f"size: {size}\nattributes: {{ST: 20, HT: 11}}\nadjust: {{HP: +5}}")
    assert [row(sheet, name)["points"] for name in ("ST", "HP", "HT")] == [st, hp, 10]


@pytest.mark.parametrize(
    ("usual", "unusual"),
    [
        ("attributes: {DX: 20, ST: 30}", "attributes: {DX: 21}"),
        ("attributes: {IQ: 20}", "attributes: {IQ: 21}"),
        ("attributes: {HT: 20}", "attributes: {HT: 21}"),
        ("adjust: {HP: +3}", "adjust: {HP: +4}"),
        ("adjust: {FP: -3}", "adjust: {FP: -4}"),
        ("adjust: {Will: -4}", "adjust: {Will: -5}"),
        ("adjust: {Per: +10}", "adjust: {Per: +11}"),
        ("adjust: {Basic Speed: +2}", "adjust: {Basic Speed: +2.25}"),
        ("adjust: {Basic Move: -3}", "adjust: {Basic Move: -4}"),
    ],
)
def test_a_level_past_the_usual_range_is_a_warning(usual, unusual):
    assert codes(sheet_of(usual)) == []
    assert codes(sheet_of(unusual), ["warning"]) == ["unusual-level"]


@pytest.mark.parametrize(
    ("character", "found"),
    [
        ("attributes: {ST: 1}", []),
        ("attributes: {ST: 0}", ["level-out-of-range"]),
        ("attributes: {IQ: -3}", ["level-out-of-range"]),
        ("traits: [Decreased Strength: 10]", []),
        ("attributes: {ST: 2}\ntraits: [Decreased Strength: 3]", ["level-out-of-range"]),
        ("attributes: {DX: 10.5}", ["level-out-of-range"]),
        ("adjust: {Basic Speed: +0.1}", ["level-out-of-range"]),
    ],
)
def test_an_attribute_is_bought_in_whole_steps_from_one_and_only_a_trait_takes_it_to_zero(character, found):
    assert codes(sheet_of(character), ["error"]) == found


def test_a_misspelled_attribute_is_reported():
    assert "Did you mean Basic Speed?" in message(sheet_of("adjust: {Basic Sped: +1}"), "unknown-entry")


@pytest.mark.parametrize(("st", "lift"), [(1, 0.2), (7, 9.8), (8, 13), (9, 16), (13, 34), (16, 51)])
def test_basic_lift_is_rounded_from_ten_pounds_up(st, lift):
    assert sheet_of(f"attributes: {{ST: {st}}}")["derived"]["basic_lift"] == lift


@pytest.mark.parametrize(
    ("load", "expected"),
    [(24, (0, 6, 9)), (48, (1, 4, 8)), (49, (2, 3, 7)), (72, (2, 3, 7)), (144, (3, 2, 6)), (240, (4, 1, 5))],
)
def test_encumbrance_is_the_first_level_that_covers_the_load(load, expected):
    sheet = sheet_of(f"attributes: {{ST: 11, DX: 13, HT: 12}}\nequipment: [{{name: Rocks, weight: {load}}}]")
    assert moving(sheet) == expected
    assert "overloaded" not in codes(sheet)


def test_a_load_over_ten_times_basic_lift_is_reported_and_leaves_move_and_dodge_at_one():
    sheet = sheet_of("attributes: {DX: 3, HT: 3}\nequipment: [{name: Rocks, weight: 201}]")
    assert moving(sheet) == (4, 1, 1)
    assert "overloaded" in codes(sheet)


def test_gear_left_at_home_does_not_encumber():
    assert moving(sheet_of("other_equipment: [{name: Rocks, weight: 100}]")) == (0, 5, 8)


@pytest.mark.parametrize(("st", "thrust", "swing"), [entry.split() for entry in DAMAGE.split(";")])
def test_damage_follows_the_table(st, thrust, swing):
    derived = sheet_of(f"attributes: {{ST: {st}}}")["derived"]
    assert (derived["thrust"], derived["swing"]) == (thrust, swing)


def test_lifting_and_striking_st_each_change_their_own_figure():
    derived = sheet_of("traits: [Lifting ST: 3, Striking ST: 1]")["derived"]
    assert (derived["basic_lift"], derived["thrust"], derived["swing"]) == (34, "1d-1", "1d+1")


@pytest.mark.parametrize(
    ("current", "move", "dodge", "lift"),
    [("{HP: 4}", 5, 8, 20), ("{HP: 3}", 3, 4, 20), ("{FP: 3}", 3, 4, 5), ("{HP: 3, FP: 3}", 2, 2, 5)],
)
def test_fractions_are_dropped_before_wounds_or_fatigue_halve_move_and_dodge(current, move, dodge, lift):
    derived = sheet_of(f"attributes: {{DX: 11}}\ncurrent: {current}")["derived"]
    assert (derived["move"], derived["dodge"], derived["basic_lift"], derived["swing"]) == (move, dodge, lift, "1d")
