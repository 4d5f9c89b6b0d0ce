from argparse import ArgumentParser, Namespace

from pointsmith.builder.cli.output import DONE
from pointsmith.builder.workspace.exports import as_json
from pointsmith.builder.workspace.games import GAME_IDS, game_named
from pointsmith.builder.workspace.schemas import KINDS, schema_of


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("--game", default="", help=", ".join(GAME_IDS))


def run(options: Namespace) -> int:
    print(as_json(schema_of(options.kind, game_named(options.game))), end="")
    return DONE
