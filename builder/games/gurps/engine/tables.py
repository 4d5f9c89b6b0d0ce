"""The catalog's rule tables, parsed once."""

from dataclasses import dataclass

from pointsmith.builder.core.catalog import Catalog
from pointsmith.builder.core.dice import Dice
from pointsmith.builder.core.numbers import Exact, parse_number, parse_whole
from pointsmith.builder.games.gurps.model.basics import RuleTable


@dataclass(frozen=True)
class Burden:
    name: str
    lift_multiple: Exact
    move_share: Exact


class Tables:
    def __init__(self, catalog: Catalog) -> None:
        rows = {table.name: table.rows for table in catalog.all(RuleTable)}
        self.encumbrance = [Burden(name, *map(parse_number, row)) for name, row in rows["encumbrance"].items()]
        self.difficulty = {name: parse_whole(offset) for name, offset in rows["difficulty"].items()}
        self.self_control, self.frequency, self.combination = (
            {int(key): parse_number(value) for key, value in rows[name].items()}
            for name in ("self-control", "frequency", "combination")
        )
        self.cocked_skills = {name.lower() for name in rows["cocked"]}
        self.thrust, self.swing = (
            {int(st): Dice.parse(dice) for st, dice in rows[name].items()} for name in ("thrust", "swing")
        )


def tables_of(catalog: Catalog) -> Tables:
    if Tables not in catalog.memo:
        catalog.memo[Tables] = Tables(catalog)
    tables: Tables = catalog.memo[Tables]
    return tables
