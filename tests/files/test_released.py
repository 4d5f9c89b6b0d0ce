"""Files saved by earlier releases open whole. A new format adds a folder; none is ever edited."""

import json
from pathlib import Path

import pytest

from pointsmith.builder.campaign.ledger import Ledger
from pointsmith.builder.cli.main import main
from pointsmith.builder.core.character import FORMAT
from pointsmith.builder.resolver.api import load_card
from pointsmith.builder.workspace.documents import open_document
from pointsmith.builder.workspace.games import GAME_IDS
from pointsmith.builder.workspace.workspace import Workspace
from tests.gcs.samples import checked, through
from tests.support import codes, level, row

RELEASED = Path(__file__).parent / "released"
FIRST = RELEASED / "format-1"


def test_every_format_has_its_files():
    assert {folder.name for folder in RELEASED.iterdir()} == {f"format-{number + 1}" for number in range(FORMAT)}


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_character_opens_and_saves_unchanged(game):
    document = open_document(FIRST / f"{game}.yaml")
    assert document.game.id == game
    assert through("yaml", document).text == document.text
    assert "unknown-entry" not in codes(checked(document, Workspace(None, [FIRST / "catalog.yaml"])))


def test_the_campaign_with_its_catalog_award_and_waiver():
    result = checked(open_document(FIRST / "gurps.yaml"), Workspace(FIRST / "campaign.yaml"))
    attributes, traits, learned = 10 + 80 + 2 + 5, 20 + 6 - 15 + 8 + 5 - 1, 8 + 1 + 2 + 1 + 3 + 4
    assert (result["points"]["spent"], result["points"]["budget"]) == (attributes + traits + learned, 160 + 5)
    assert [level(result, name) for name in ("Disarming (Broadsword)", "Gambling", "Duelling Etiquette")] == [
        18,
        11,
        10,
    ]
    assert row(result, "Catfall")["points"] == 8
    assert result["legal"]


def test_the_approval(capsys):
    (approval,) = Ledger(FIRST / "campaign.yaml").history("id released-duelist")
    assert (approval.spent, approval.note) == (139, "First session")
    assert main(["review", str(FIRST / "gurps.yaml"), "--campaign", str(FIRST / "campaign.yaml"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["changes"] == []


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_combat_card_opens_and_fights(game, capsys):
    path = FIRST / f"{game}.card.json"
    assert load_card(path).name == open_document(FIRST / f"{game}.yaml").character.name
    assert main(["odds", str(path), str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)
