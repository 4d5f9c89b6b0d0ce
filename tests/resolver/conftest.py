import json
import textwrap

import pytest

from pointsmith.builder.cli.main import main


@pytest.fixture
def command(tmp_path, capsys):
    """Runs `odds` on two characters typed as YAML, and gives its status and what it printed."""

    def run(attacker, foe, *flags, house=None):
        paths = []
        for name, text in (("attacker", attacker), ("foe", foe)):
            text = textwrap.dedent(text)
            paths.append(tmp_path / f"{name}.yaml")
            paths[-1].write_text(text if "\nname:" in f"\n{text}" else f"name: {name}\n{text}", encoding="utf-8")
        if house:
            (tmp_path / "campaign.yaml").write_text(f"kind: campaign\nhouse_rules: [{house}]\n", encoding="utf-8")
            flags += ("--campaign", tmp_path / "campaign.yaml")
        status = main(["odds", *map(str, (*paths, *flags))])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


@pytest.fixture
def odds_json(command):
    def run(*arguments, **more):
        status, printed = command(*arguments, "--json", **more)
        assert status == 0, printed
        return json.loads(printed)

    return run
