"""A small, exact evaluator for the formulas of attributes. It reads a subset of JavaScript and runs nothing."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, Protocol

from pointsmith.builder.core.errors import MAX_FORMULA_LENGTH, MAX_NESTING, MAX_NUMBER, LimitError, PointsmithError
from pointsmith.builder.core.names import straighten
from pointsmith.builder.core.numbers import Exact, ratio, round_half_up, tidy

Value = Exact | str


class FormulaError(PointsmithError):
    """The formula is beyond this evaluator, or has no value."""


class Scope(Protocol):
    def variable(self, name: str) -> Exact: ...
    def call(self, name: str, arguments: Sequence[Value]) -> Value: ...


Node = Callable[[Scope], Any]

_TOKEN = re.compile(
    r"""\s*(\d+\.?\d*|\.\d+|\$?[A-Za-z_][\w.]*|\$\w+|"[^"]*"|'[^']*'|\*\*|[=!]==?|[<>]=?|&&|\|\||[-+*/%(),?:!])""",
    re.ASCII,
)
_TOO_BIG = "the limit for a formula's result is 10^12"
_NOT_A_FORMULA = "it is a script, or is not well formed; scripts are never run"
_FINEST = 10**40


def _power(base: Exact, exponent: Exact) -> Exact:
    if exponent.denominator != 1:
        raise FormulaError("it raises to a fractional power, which has no exact value")
    if not -400 <= exponent <= 400 and base not in (0, 1, -1):
        raise LimitError(_TOO_BIG)
    return Fraction(base) ** int(exponent)


def _root(number: Exact) -> Exact:
    return ratio(math.isqrt(math.floor(number * 10**16)), 10**8)


_LEVELS: tuple[dict[str, Callable[[Any, Any], Any]], ...] = (
    {"||": lambda a, b: a or b},
    {"&&": lambda a, b: a and b},
    {"==": operator.eq, "===": operator.eq, "!=": operator.ne, "!==": operator.ne},
    {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": ratio, "%": lambda a, b: a - b * math.trunc(ratio(a, b))},
)
_BINARY = {sign: (rank, apply) for rank, level in enumerate(_LEVELS) for sign, apply in level.items()}
_FUNCTIONS: dict[str, Callable[..., Exact]] = {
    "floor": math.floor, "ceil": math.ceil, "round": round_half_up, "trunc": math.trunc, "abs": abs, "pow": _power,
    "max": lambda *numbers: max(numbers), "min": lambda *numbers: min(numbers), "sqrt": _root,
}  # fmt: skip


def evaluate(formula: str, scope: Scope) -> Exact:
    try:
        return _number(_compile(formula)(scope))
    except ZeroDivisionError:
        raise FormulaError("it divides by zero") from None
    except (TypeError, ValueError):
        raise FormulaError("it gives a function the wrong arguments") from None


def _number(value: Any) -> Exact:
    if isinstance(value, str):
        raise FormulaError("it uses text as a number")
    if abs(value) > MAX_NUMBER:
        raise LimitError(_TOO_BIG)
    if value.denominator > _FINEST:
        raise FormulaError("its fractions grow without bound")
    return tidy(value)  # also turns true and false into 1 and 0


@lru_cache(maxsize=2048)
def _compile(formula: str) -> Node:
    if len(formula) > MAX_FORMULA_LENGTH:
        raise LimitError("the limit for a formula is 1,000 characters")
    text, tokens, position = straighten(formula).strip().rstrip("; \n"), [], 0
    while position < len(text):
        found = _TOKEN.match(text, position)
        if not found:
            raise FormulaError("it is a script, and scripts are never run")
        tokens.append(found[1])
        position = found.end()
    parser = _Parser(tokens or ["0"])
    node = parser.expression()
    parser.expect("")
    return node


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens = ["", "", *reversed(tokens)]
        self.depth = 0

    def take(self, token: str) -> bool:
        if self.tokens[-1] != token:
            return False
        self.tokens.pop()
        return True

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise FormulaError(_NOT_A_FORMULA)

    def nested(self, parse: Callable[[], Node]) -> Node:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise LimitError(f"the limit for nesting in a formula is {MAX_NESTING} levels")
        node = parse()
        self.depth -= 1
        return node

    def expression(self) -> Node:
        test = self.binary(0)
        if not self.take("?"):
            return test
        yes = self.nested(self.expression)
        self.expect(":")
        return _choice(test, yes, self.nested(self.expression))

    def binary(self, lowest: int) -> Node:
        first, rest = self.unary(), []
        while (found := _BINARY.get(self.tokens[-1])) and found[0] >= lowest:
            self.tokens.pop()
            rest.append((found[1], self.binary(found[0] + 1)))

        def run(scope: Scope) -> Exact:  # a loop, so that a long sum needs no deep recursion
            value = _number(first(scope))
            for apply, operand in rest:
                value = _number(apply(value, _number(operand(scope))))
            return value

        return run if rest else first

    def unary(self) -> Node:
        signs: dict[str, Callable[[Any], Exact]] = {"-": operator.neg, "+": operator.pos, "!": operator.not_}
        if apply := signs.get(self.tokens[-1]):
            self.tokens.pop()
            operand = self.nested(self.unary)
            return lambda scope: apply(_number(operand(scope)))
        base = self.atom()
        if not self.take("**"):
            return base
        exponent = self.nested(self.unary)
        return lambda scope: _number(_power(_number(base(scope)), _number(exponent(scope))))

    def atom(self) -> Node:
        if self.take("("):
            inner = self.nested(self.expression)
            self.expect(")")
            return inner
        token = self.tokens.pop()
        if token.startswith("$"):
            return lambda scope: scope.variable(token[1:])
        if token[:1] in ('"', "'"):
            return lambda _: token[1:-1]
        if token in ("true", "false") or re.match(r"[\d.]", token):
            number = int(token == "true") if token.isalpha() else _number(Fraction(token))
            return lambda _: number
        if not token[:1].isalpha():
            raise FormulaError(_NOT_A_FORMULA)
        return self.call(token)

    def call(self, token: str) -> Node:
        self.expect("(")
        arguments: list[Node] = []
        while not self.take(")"):
            if arguments:
                self.expect(",")
            arguments.append(self.nested(self.expression))
        if token in ("iff", "if") and len(arguments) == 3:
            return _choice(*arguments)
        if function := _FUNCTIONS.get(token.removeprefix("Math.")):
            return lambda scope: function(*(_number(argument(scope)) for argument in arguments))
        return lambda scope: scope.call(token, [argument(scope) for argument in arguments])


def _choice(test: Node, yes: Node, no: Node) -> Node:
    return lambda scope: yes(scope) if test(scope) else no(scope)
