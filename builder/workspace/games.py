"""The games on offer. Each is imported when a file first needs it."""

from functools import cache
from importlib import import_module

from pointsmith.builder.core.catalog import Catalog
from pointsmith.builder.core.errors import PointsmithError
from pointsmith.builder.core.game import Game
from pointsmith.builder.core.names import did_you_mean, fold, listed
from pointsmith.builder.files import catalogs
from pointsmith.builder.files.folders import BUILT_IN
from pointsmith.builder.games import DEFAULT, PACKAGES

GAME_IDS = tuple(PACKAGES)


def game_named(name: str = "") -> Game:
    wanted = fold(name or DEFAULT)
    for game_id, (package, *others) in PACKAGES.items():
        if wanted in map(fold, (game_id, *others)):
            game: Game = import_module(f"pointsmith.builder.games.{package}.game").GAME
            return game
    hint = did_you_mean(name, GAME_IDS) or f" The games are {listed(GAME_IDS)}."
    raise PointsmithError(f'"{name}" is not a game that Pointsmith knows.{hint}')


def all_games() -> list[Game]:
    return [game_named(game_id) for game_id in GAME_IDS]


@cache
def built_in_catalog(game_id: str) -> Catalog:
    """Shared: copy it before adding to it."""
    return catalogs.built_in_catalog(game_named(game_id))


EXAMPLES = BUILT_IN / "examples"
CAMPAIGNS = BUILT_IN / "campaigns"
EXAMPLE_PARTY = BUILT_IN / "example-party"
FIRST_EXAMPLE = EXAMPLES / "martial-artist.yaml"
