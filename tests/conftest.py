import json
import os

import pytest
from hypothesis import HealthCheck, settings

from pointsmith.builder.cli.main import main

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.register_profile(
    "long", database=None, deadline=None, max_examples=3000, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test reads or writes the real user's catalogs, settings or autosaves."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("POINTSMITH_HOME", str(folder))
    return folder


@pytest.fixture
def pointsmith(capsys):
    """Runs a command and checks its exit status. Gives its JSON, or all that it printed."""

    def run(*words, status=0):
        ended = main(list(map(str, words)))
        printed = capsys.readouterr()
        assert ended == status, printed.out + printed.err
        return json.loads(printed.out) if "--json" in words else printed.out + printed.err

    return run
