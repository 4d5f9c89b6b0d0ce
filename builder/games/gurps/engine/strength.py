"""Damage and lift from ST (B15-16), under each progression."""

from decimal import Decimal
from fractions import Fraction

from pointsmith.builder.core.breakdown import Breakdown
from pointsmith.builder.core.dice import Dice
from pointsmith.builder.core.errors import LimitError
from pointsmith.builder.core.numbers import Exact, ratio, round_half_up
from pointsmith.builder.games.gurps.engine.tables import Tables


def _regular(value: int) -> Dice:
    """Every 2 steps add 1, and every 8 add a die."""
    return Dice(value // 8 + 1, value % 8 // 2 - 1)


def thrust(st: int, progression: str, tables: Tables) -> Dice:
    if progression == "no-school-grognard":
        return Dice(1, -((14 - st) // 2)) if st < 11 else _regular(st - 11)
    if progression == "knowing-your-own-strength":
        return Dice(1, st - 12) if st < 12 else Dice((st - 7) // 4, (st + 1) % 4 - 1)
    if st in tables.thrust:
        return tables.thrust[st]
    return _regular(st - 11 - (st > 50) - (1 + (st - 80) // 5 if st >= 80 else 0))


def swing(st: int, progression: str, tables: Tables) -> Dice:
    if progression != "basic-set":
        return thrust(st + (3 if progression == "no-school-grognard" else 2), progression, tables)
    if st in tables.swing:
        return tables.swing[st]
    return _regular(st + 9 - max(0, (st - 40) // 5) + (st >= 60))


def basic_lift(st: int, progression: str) -> Breakdown:
    if st < 1:
        return Breakdown.of(0, "ST 0", "B15")
    if progression == "knowing-your-own-strength":
        return Breakdown.of(_exponential_lift(st), f"2 × 10^({st}/10), rounded")
    lift = Breakdown.of(ratio(st * st, 5), f"{st} × {st} / 5", "B15")
    return lift.becomes(round_half_up(lift.total), "rounded") if lift.total >= 10 else lift


def _exponential_lift(st: int) -> Exact:
    """Ten more ST lift ten times as much, so only the last twenty are worked out and rounded."""
    decades = max(0, st // 10 - 1)
    if decades > 60:
        raise LimitError("the limit for a number is 10^12, and Basic Lift at this ST is far past it", ("attributes",))
    rest = st - 10 * decades
    lift = 2 * Fraction(Decimal(10) ** (Decimal(rest) / 10))
    scale: int = 10**decades
    return ratio(round_half_up(lift * 10), 10) if rest <= 6 else round_half_up(lift) * scale
