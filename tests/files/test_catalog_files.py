"""Which files count as catalogs, and the cache of large ones."""

import pytest

from pointsmith.builder.core.errors import FileError
from pointsmith.builder.files import catalogs
from pointsmith.builder.workspace.workspace import Workspace
from tests.gcs.samples import checked
from tests.support import document_of

DEARER = "traits:\n  - {name: Fit, cost: 7}\n"


def price_of_fit(tmp_path, *texts):
    for number, text in enumerate(texts):
        (tmp_path / f"{number}.yaml").write_text(text)
    return checked(document_of("traits: [Fit]"), Workspace(None, [tmp_path]))["points"]["spent"]


@pytest.mark.parametrize(
    ("head", "price"), [("", 7), ("format: 1.0\n", 7), ("game: The Gathering\n", 5), ("kind: campaign\n", 5)]
)
def test_only_this_games_catalogs_are_read(tmp_path, head, price):
    assert price_of_fit(tmp_path, head + DEARER) == price


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        ("game: gurp", "Did you mean gurps"),
        ("kind: catlog", "Did you mean catalog"),
        ("format: 2", "newer Pointsmith"),
        ("skils: []", "Did you mean skills"),
    ],
)
def test_a_slip_in_the_head_is_not_passed_over(tmp_path, head, cause):
    with pytest.raises(FileError, match=f"0.yaml:1: error: .*{cause}"):
        price_of_fit(tmp_path, f"{head}\n{DEARER}")


def test_a_large_catalog_is_checked_once_until_it_changes(tmp_path, monkeypatch):
    filler = "#" * 30_000 + "\n"
    assert price_of_fit(tmp_path, filler + DEARER) == 7
    with monkeypatch.context() as patch:
        patch.delattr(catalogs, "parse_yaml")
        assert price_of_fit(tmp_path) == 7
    assert price_of_fit(tmp_path, filler + DEARER.replace("7", "9")) == 9
