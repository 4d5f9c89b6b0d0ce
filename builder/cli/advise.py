from argparse import ArgumentParser, Namespace
from pathlib import Path

from pointsmith.builder.advisor.shopping import best_buys
from pointsmith.builder.campaign.review import describe
from pointsmith.builder.cli import options as shared
from pointsmith.builder.cli.output import DONE, print_json, say
from pointsmith.builder.core.errors import PointsmithError
from pointsmith.builder.core.numbers import json_number, show
from pointsmith.builder.export.text import columns_of
from pointsmith.builder.files.text import save
from pointsmith.builder.workspace import advice, combat
from pointsmith.builder.workspace.documents import open_document
from pointsmith.builder.workspace.editing import State
from pointsmith.builder.workspace.exports import export


def configure(parser: ArgumentParser) -> None:
    shared.add_file(parser)
    parser.add_argument(
        "--want",
        action="append",
        default=[],
        metavar="NAME=LEVEL",
        help='a goal, such as "Disarming (Knife)=18" or Dodge=11',
    )
    parser.add_argument("--pin", action="append", default=[], metavar="NAME", help="leave this entry's points alone")
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="write the result here; a .gcs file is written for GCS"
    )
    parser.add_argument("--seconds", type=float, default=advice.SECONDS, help="when to stop searching")
    parser.add_argument(
        "--spend", type=shared.number, metavar="POINTS", help="instead, rank what these points could buy"
    )
    parser.add_argument(
        "--foe", type=Path, default=Path("guard"), metavar="FILE", help="for --spend; by default the stock foe guard"
    )
    shared.add_rules(parser)
    shared.add_json(parser)


def run(options: Namespace) -> int:
    state = State(shared.workspace_of(options), open_document(options.file))
    if options.spend is not None:
        return _spend(state, options)
    found = advice.advise(state, options.want, options.pin, options.seconds)
    if options.out and found.after:
        form = "gcs" if options.out.suffix.lower() == ".gcs" else "yaml"
        save(options.out, export(state.workspace, found.after.document, form).content)
    if options.json:
        print_json(found.to_json())
    else:
        say(
            found.headline,
            *(f"  {describe(one.to_json())}" for one in found.changes),
            *found.cautions,
            *[f"Wrote {options.out}"] * bool(options.out and found.after),
        )
    return DONE


def _spend(state: State, options: Namespace) -> int:
    if options.want or options.out:
        raise PointsmithError("--spend only ranks purchases; it takes no --want or --out")
    advice.require_advisor(state)
    foe, game = combat.fighter(state.workspace, options.foe)
    buys = best_buys(state.sheet, options.spend, foe, combat.table_rules(state.workspace, game))
    if options.json:
        print_json(
            [
                {
                    "name": buy.name,
                    "points": json_number(buy.points),
                    "dealt": float(buy.dealt),
                    "avoided": float(buy.avoided),
                }
                for buy in buys
            ]
        )
    else:
        rows = [(buy.name, show(buy.points), f"{float(buy.dealt):+.2f}", f"{float(buy.avoided):+.2f}") for buy in buys]
        say(
            f"Expected injury in one turn against {foe.name}:",
            *columns_of([("Purchase", "Points", "Dealt", "Avoided"), *rows], "  "),
        )
    return DONE
