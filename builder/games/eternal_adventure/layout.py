"""How a sheet of The Eternal Adventure is arranged."""

from dataclasses import replace

from pointsmith.builder.core.breakdown import Breakdown, Explained
from pointsmith.builder.core.layout import NAME, POINTS, Column, Layout, Tab, Table, band
from pointsmith.builder.core.numbers import adjustment, count
from pointsmith.builder.core.sheet import Row, Sheet, text_of
from pointsmith.builder.games.eternal_adventure.model import COMBAT_STATS
from pointsmith.builder.games.eternal_adventure.sheet import CUBITS_PER_INCH, RANGES, distance

LEVEL = Column("level", "Level", strong=True)
STAT_COLUMNS = (*(Column(stat.lower(), stat, strong=True) for stat in COMBAT_STATS), Column("hold", "To hold"))
PURCHASE = (NAME, LEVEL, POINTS)
OUTCOME_COLUMNS = (
    Column("name", ""),
    Column("chance", "Chance"),
    Column("catastrophe", "All ones: Catastrophe", wide=True),
    Column("foe_levels", "Foe's levels"),
    Column("ultimate", "All sixes: Ultimate", wide=True),
    Column("levels", "Your levels"),
)
TURN = (
    "A turn has 2 actions. Each is one of: use an Aptitude, move, talk, attack, defend.",
    "Attacking or defending ends the turn, so move first. A technique's own text can override this.",
    "An action that a foe's attack cancels may be started again once nothing hinders you.",
    "Against a mounted foe, roll 1d6 before the limb: 1-2 hits the rider, 3-6 the horse.",
)


def _purchase(row: Row, *notes: str) -> Row:
    values = row.values
    learned = f"learned from {values['learned_from']}" if values.get("learned_from") else ""
    exchanges = f"{count(values['exchanges'].total, 'exchange')} to synchronize" if "exchanges" in values else ""
    shown = {
        key: Explained(adjustment(value.total), tuple(value.lines()))
        for key, value in values.items()
        if key.upper() in COMBAT_STATS and isinstance(value, Breakdown)
    }
    shown |= {"hold": Explained(f"+{values['str_dice']}d6 STR")} if values.get("str_dice") else {}
    shown |= {"points": Explained("unpriced")} if row.kind and values.get("points", 0) is None else {}
    return replace(row, values=values | shown, note="; ".join(filter(None, [*notes, exchanges, learned, row.note])))


def _fighting_tables(sheet: Sheet) -> list[Table]:
    stats = [Row(stat, {"value": value}) for stat, value in sheet.derived["stats"].items() if value is not None]
    techniques = []
    for row in sheet.lists["techniques"]:
        timing = "Strike Last" if row.values["strike_last"] else ""
        techniques.append(_purchase(row, timing, row.values["effect"], f"{row.values['range'].title()} Range"))
    return [
        Table("stats", "", (NAME, Column("value", "", strong=True)), stats, tiles=True),
        Table(
            "techniques",
            "Techniques",
            (NAME, Column("position", "Position"), LEVEL, *STAT_COLUMNS, POINTS),
            techniques,
            footer="With the position's bonus, against an untrained foe. DO and DD apply to the foe.",
            hint="Search on the left for a technique.",
        ),
        Table(
            "positions",
            "Positions",
            (NAME, *STAT_COLUMNS),
            [_purchase(row) for row in sheet.lists["positions"]],
            footer="A foe's levels in the Aptitude cancel yours, one for one.",
        ),
    ]


def _purchase_tables(sheet: Sheet) -> list[Table]:
    hints = {"aptitudes": "Search on the left for an Aptitude.", "attributes": "", "procedures": "", "benefits": ""}
    crafts = [_purchase(row, "commissioned" if row.values["commissioned"] else "") for row in sheet.lists["crafts"]]
    weapons = [
        replace(row, values={key: distance(cubits) for key, cubits in row.values.items() if cubits is not None})
        for row in sheet.lists["weapons"]
    ]
    return [
        *(
            Table(key, key.capitalize(), PURCHASE, [_purchase(row) for row in sheet.lists[key]], hint=hint)
            for key, hint in hints.items()
        ),
        Table("crafts", "Crafts", (NAME, POINTS), crafts, hint="Add a craft or a weapon with New entry."),
        Table("weapons", "Weapons", (NAME, Column("reach", "Reach"), Column("range", "Range")), weapons),
    ]


def _reference_tables(sheet: Sheet) -> list[Table]:
    turn = list(TURN)
    if (actions := sheet.derived["position_change_actions"]) is not None:
        turn.append(f"Changing position takes {count(actions, 'action')} in this campaign.")
    ranges = (*RANGES.values(), f"On the table: {distance(CUBITS_PER_INCH)}")
    return [
        Table("turn", "The turn", (NAME,), [Row(text, {}) for text in turn], in_brief=False),
        Table("ranges", "Ranges", (NAME,), [Row(text, {}) for text in ranges], in_brief=False),
        Table(
            "outcomes",
            "Dice in the pool",
            OUTCOME_COLUMNS,
            sheet.lists["outcomes"],
            footer="Only the first, unmodified roll counts. The Arbitrator picks the outcome.",
            in_brief=False,
        ),
    ]


def layout(sheet: Sheet) -> Layout:
    lists, stats = sheet.lists, sheet.derived["stats"]
    tables = [*_fighting_tables(sheet), *_purchase_tables(sheet), *_reference_tables(sheet)]
    page = (
        band("stats"),
        band("techniques"),
        band("positions", "aptitudes attributes"),
        band("procedures", "benefits"),
        band("weapons", "crafts", widths=(3, 2)),
        band("turn", "ranges", widths=(3, 2)),
        band("outcomes"),
    )
    tabs = (
        Tab("Aptitudes", band("aptitudes attributes benefits"), ("aptitudes", "attributes", "benefits")),
        Tab("Techniques", band("techniques procedures positions"), ("techniques", "procedures")),
        Tab("Gear", band("crafts weapons"), ("crafts", "weapons")),
    )
    best = max(lists["aptitudes"], key=lambda row: row.values["level"], default=None)
    key_numbers = {stat: text_of(stats[stat]) for stat in ("SPD", "Style")} | {
        "Best Aptitude": f"{best.name} {best.text('level')}" if best else ""
    }
    return Layout({table.key: table for table in tables}, page, tabs, key_numbers)
