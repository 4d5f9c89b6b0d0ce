"""Any text gives a value or a refusal, and what is written reads back the same."""

import contextlib
from fractions import Fraction

from hypothesis import example, given, settings
from hypothesis import strategies as st

from pointsmith.builder.core.dice import Dice
from pointsmith.builder.core.errors import MAX_NUMBER, LimitError
from pointsmith.builder.core.formula import FormulaError, evaluate
from pointsmith.builder.core.numbers import file_number, parse_number, parse_weight
from pointsmith.builder.files.yaml_reader import parse_yaml
from pointsmith.builder.files.yaml_writer import dump

thorough = settings(max_examples=settings().max_examples * 5)


def strung(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=12).map("".join)


class Scope:
    def variable(self, name):
        return 10

    def call(self, name, arguments):
        return "text" if name == "say" else 1


@thorough
@given(strung(*"0126d+-x×*. –٣²", "999999999", "D"))
def test_dice_are_refused_or_read_back_the_same(text):
    with contextlib.suppress(ValueError):
        dice = Dice.parse(text)
        assert str(Dice.parse(str(dice))) == str(dice)


@thorough
@given(
    strung(*"019+-*/%()?:!,.<' ", "**", "==", "&&", "$st", "Math.max(", "sqrt(", "iff(", "say()", "pow(", "400", "0.5")
)
def test_a_formula_is_refused_or_gives_an_exact_number_within_the_limit(text):
    with contextlib.suppress(FormulaError, LimitError):
        value = evaluate(text, Scope())
        assert type(value) in (int, Fraction)
        assert abs(value) <= MAX_NUMBER


@thorough
@given(strung(*"019+-/.,e%$ ½²٣２−", "000", "lb", "kg", "pts"))
def test_a_number_is_refused_or_exact(text):
    with contextlib.suppress(ValueError):
        assert type(parse_weight(text)) in (int, Fraction)


@given(st.fractions(-MAX_NUMBER, MAX_NUMBER, max_denominator=10**6))
def test_a_written_number_reads_back_exactly(number):
    assert parse_number(str(file_number(number))) == number


texts = st.text(min_size=1) | strung(*"a1:-#[]{},&*'\"“”‘’–•()\t\n \u00a0\uf8fe?|", "null", "<<", ": - 1").filter(bool)


@thorough
@example(["\uf8fe", "(a, b)"], "<<", False)
@given(st.lists(texts, min_size=1, max_size=3), texts, st.booleans())
def test_any_text_survives_being_written_as_yaml(items, text, is_long):
    fields = {
        "list": items,
        "text": text,
        "rows": [{"name": text, "more": "x" * (1 + 200 * is_long)}],
        "by": {text: "1"},
    }
    assert parse_yaml(dump(fields), "") == fields
