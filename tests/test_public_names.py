"""What programs rely on stays: Python names with their arguments, flags and JSON keys.

`python -m tests.test_public_names` adds new names to the record. It never takes one out.
"""

import inspect
import pkgutil
from dataclasses import is_dataclass
from importlib import import_module
from pathlib import Path

from pointsmith.builder import workspace
from pointsmith.builder.cli.main import COMMANDS, command_parser, window_parser
from pointsmith.builder.core.findings import CODES
from pointsmith.builder.resolver import api
from pointsmith.builder.workspace import advice, combat, search
from pointsmith.builder.workspace.desk import Desk
from pointsmith.builder.workspace.documents import open_document
from pointsmith.builder.workspace.editing import State
from pointsmith.builder.workspace.games import EXAMPLES, FIRST_EXAMPLE
from pointsmith.builder.workspace.workspace import Workspace

RECORD = Path(__file__).with_name("public_names.txt")
MODULES = (
    *(f"workspace.{one.name}" for one in pkgutil.iter_modules(workspace.__path__)),
    "cli.main", "core.breakdown", "core.edits", "core.errors", "core.findings", "core.game", "core.sheet",
    "resolver.api", "resolver.plan",
)  # fmt: skip


def _arguments(name, function):
    """Each with its place, so that a new one can only go last."""
    yield name
    yield from (f"{name}({place}={one})" for place, one in enumerate(inspect.signature(function).parameters))


def python_names():
    for short in MODULES:
        module = import_module(f"pointsmith.builder.{short}")
        for name, value in vars(module).items():
            if name.startswith("_") or getattr(value, "__module__", None) != module.__name__:
                continue
            if inspect.isclass(value):
                yield f"{short}.{name}"
                for key, member in vars(value).items():
                    if inspect.isfunction(member) and (not key.startswith("_") or key == "__init__"):
                        yield from _arguments(f"{short}.{name}.{key}", member)
                    elif not key.startswith("_") and not (is_dataclass(value) and key in value.__dataclass_fields__):
                        yield f"{short}.{name}.{key}"
            elif callable(value):
                yield from _arguments(f"{short}.{name}", value)


def flags():
    for name, parser in (("", window_parser()), *((name, command_parser(name)) for name in COMMANDS)):
        for action in parser._actions:
            for word in action.option_strings or [action.dest.upper()]:
                yield from (f"pointsmith {name} {word} {choice}".strip() for choice in ("", *(action.choices or ())))


def _keys(prefix, value):
    """Two levels deep: below that, keys are users' data."""
    for one in value if isinstance(value, list) else [value]:
        for key, inner in one.items() if isinstance(one, dict) else ():
            yield f"{prefix}.{key}"
            if prefix.count(".") < 1:
                yield from _keys(f"{prefix}.{key}", inner)


def json_keys():
    rules, artist = Workspace(), open_document(FIRST_EXAMPLE)
    for document in map(open_document, sorted(EXAMPLES.glob("*.yaml"))):
        sheet = rules.check(document)
        yield from _keys(f"{document.game.id} sheet", sheet.to_json())
        yield from _keys(f"{document.game.id} card", document.game.card(sheet))
    card, catalog = combat.card_of(artist.game, rules.check(artist)), rules.catalog(artist.game)
    listings = search.index_of(artist.game, catalog).search("k")
    yield from _keys("catalog", [search.describe(artist.game, catalog, one) for one in listings])
    yield from (f"odds.{key}" for key in api.odds(card, card).to_json())
    yield from _keys("advise", advice.advise(State(rules, artist), ["Judo=15"]).to_json())
    yield from _keys(
        "review", {"changes": Desk(rules).review(artist, open_document(EXAMPLES / "mage.yaml")).to_json()["changes"]}
    )
    yield from (f"finding {code}" for code in CODES)


def public_names():
    return {*python_names(), *flags(), *json_keys()}


def test_every_released_name_is_still_there():
    assert set(RECORD.read_text().splitlines()) - public_names() == set()


if __name__ == "__main__":
    released = RECORD.read_text().splitlines() if RECORD.exists() else []
    RECORD.write_text("".join(f"{name}\n" for name in sorted({*released, *public_names()})))
