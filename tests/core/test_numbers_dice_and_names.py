"""Numbers, dice and names as people type them."""

from fractions import Fraction

import pytest

from pointsmith.builder.core.dice import Dice
from pointsmith.builder.core.names import closest, fold, harmless, split_name
from pointsmith.builder.core.numbers import file_number, parse_number, parse_weight, show


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("+2", 2), ("-20%", -20), ("−20 %", -20), ("010", 10), ("0.1", Fraction(1, 10)), ("0,25", Fraction(1, 4)),
        ("0,125", Fraction(1, 8)), ("1/3", Fraction(1, 3)), ("-1½", Fraction(-3, 2)), ("$1,500", 1500), ("1 500", 1500),
        ("1,500,000", 1_500_000), ("1.500,5", Fraction(3001, 2)), ("１２", 12), ("1e2", 100), ("8 pts", 8),
    ],
)  # fmt: skip
def test_a_number_is_read_exactly(typed, number):
    assert parse_number(typed) == number


@pytest.mark.parametrize(
    "typed", ["", "-", "--1", "1,500", "1 2", "1/0", "1:30", "0x10", "1_0", "nan", "inf", True, [1]]
)
def test_what_is_not_one_number_is_refused(typed):
    with pytest.raises(ValueError, match=r"not a number|could mean|number is needed"):
        parse_number(typed)


@pytest.mark.parametrize(("typed", "pounds"), [("3", 3), ("2 kg", 4), ("8oz", Fraction(1, 2)), ("1 Lbs.", 1)])
def test_a_weight_is_in_pounds(typed, pounds):
    assert parse_weight(typed) == pounds


def test_numbers_are_rounded_for_display_but_not_in_files():
    assert (show(Fraction(-2, 3)), show(Fraction(-1, 10**6))) == ("-0.6667", "0")
    assert (file_number(Fraction(2, 3)), file_number(Fraction(1, 4))) == ("2/3", 0.25)


@pytest.mark.parametrize(
    ("typed", "shown"), [("2D + 1", "2d+1"), ("1d6–2", "1d-2"), ("d", "1d"), ("6d×2", "6dx2"), ("3d10", "3d10")]
)
def test_dice_are_read_as_the_books_write_them(typed, shown):
    assert str(Dice.parse(typed)) == shown


@pytest.mark.parametrize("typed", ["2d0", "2d+", "1.5d", "two", "9" * 30 + "d"])
def test_what_is_not_dice_is_refused(typed):
    with pytest.raises(ValueError, match="is not dice"):
        Dice.parse(typed)


@pytest.mark.parametrize(("before", "after"), [("1d+3", "1d+3"), ("1d+4", "2d"), ("2d+7", "4d"), ("1d+12", "4d+1")])
def test_adds_become_dice(before, after):
    assert str(Dice.parse(before).adds_as_dice()) == after


@pytest.mark.parametrize(
    ("one", "other"),
    [("Fast-Draw (Knife)", "fast  draw(knife)"), ("Soldier's Honor", "SOLDIER’S HONOUR"), ("Café", "Cafe\u0301")],
)
def test_spellings_of_one_name_are_equal(one, other):
    assert fold(one) == fold(other)


def test_a_name_splits_at_its_last_whole_parenthesis():
    assert split_name("Retain Weapon (Guns (Pistol))") == ("Retain Weapon", "Guns (Pistol)")
    assert split_name("Smile :)") == ("Smile :)", "")


def test_a_slip_finds_its_name():
    assert closest("Brodsword", ["Bow", "Broadsword"]) == ["Broadsword"]


def test_terminal_codes_are_made_harmless():
    assert harmless("a\x1b[2Jb\n") == "a\ufffd[2Jb\n"
