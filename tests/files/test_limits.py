"""Each limit is refused by its name."""

import json
from pathlib import Path

import pytest

from pointsmith.builder.core.errors import FileError
from pointsmith.builder.workspace.documents import open_document, read_document
from tests.gcs.samples import checked, sheet

SIZE, NESTING, NODES = "20 MB", "nesting is 50 levels", "1,000,000 nodes"
ENTRIES, NUMBER = "20,000 entries", r"number is 10\^12"
LENGTH, RESULT = "formula is 1,000 characters", r"result is 10\^12"


def aliases(first, levels):
    return f"x-0: &a0 {first}\n" + "".join(f"x-{n}: &a{n} [{f'*a{n - 1},' * 10}]\n" for n in range(1, levels))


def formula(text):
    return f"attribute_definitions: [{{id: st, name: ST, base: '{text}'}}]"


YAML = {
    "brackets": (lambda: "notes: " + "[" * 51 + "]" * 51, NESTING),
    "endless brackets": (lambda: "notes: " + "[" * 1_100_000, NESTING),
    "endless dashes": (lambda: "notes:\n" + "- " * 600_000, NESTING),
    "nesting by alias": (lambda: "x-a: &a " + "[" * 30 + "]" * 30 + "\nx-b: " + "[" * 30 + "*a" + "]" * 30, NESTING),
    "nodes": (lambda: "x-a: [" + "a," * 1_000_010 + "]", NODES),
    "nodes by alias": (lambda: aliases("a", 9), NODES),
    "size by alias": (lambda: aliases("a" * 100_000, 5), SIZE),
    "entries": (lambda: "traits:\n" + "\t- Fit\n" * 20_001, ENTRIES),
    "entries in two lists": (lambda: "".join(f"{key}: [{'a,' * 10_001}]\n" for key in ("traits", "skills")), ENTRIES),
    "entries in groups": (lambda: "traits:\n" + f"- {{name: a, contains: [{'a,' * 10_000}]}}\n" * 2, ENTRIES),
    "number": (lambda: "budget: 1000000000001", NUMBER),
    "digits": (lambda: "budget: " + "9" * 10_000, NUMBER),
    "exponent": (lambda: "budget: 1e999999999", NUMBER),
    "long formula": (lambda: formula("1+" * 500 + "1"), LENGTH),
    "power": (lambda: formula("9**9**9"), RESULT),
}
GCS = {
    "nesting": (lambda: {"x": json.loads("[" * 51 + "]" * 51)}, NESTING),
    "nodes": (lambda: {"x": [0] * 1_000_010}, NODES),
    "entries": (lambda: {"traits": [{}] * 20_001}, ENTRIES),
    "number": (lambda: {"total_points": 10**12 + 1}, NUMBER),
    "power": (lambda: {"settings": {"attributes": [{"id": "st", "base": "10**13"}]}}, RESULT),
    "placeholders": (lambda: {"traits": [{"name": "@a@" * 5000, "replacements": {"a": "b" * 5000}}]}, SIZE),
}


@pytest.mark.parametrize("case", YAML)
def test_a_character_past_a_limit(case):
    text, limit = YAML[case]
    with pytest.raises(FileError, match=rf"a.yaml:\d+: error: .*limit.*{limit}"):
        checked(read_document(f"name: A\n{text()}", Path("a.yaml")))


@pytest.mark.parametrize("case", GCS)
def test_a_gcs_sheet_past_a_limit(case):
    sections, limit = GCS[case]
    with pytest.raises(FileError, match=rf"a.gcs:\d+: error: .*limit.*{limit}"):
        checked(read_document(json.dumps(sheet(**sections())), Path("a.gcs")))


def test_a_file_past_the_limit_for_size(tmp_path):
    with (path := tmp_path / "a.yaml").open("wb") as file:
        file.truncate(20 * 1024 * 1024 + 1)
    with pytest.raises(FileError, match=SIZE):
        open_document(path)


def test_a_character_at_the_limits_opens():
    text = (
        f"name: A\nbudget: 1000000000000\nattributes: {{ST: 11}}\nx-a: {'[' * 49}{']' * 49}\nquirks: [{'a,' * 20_000}]"
    )
    character = read_document(text, Path("a.yaml")).character
    assert (character.budget, len(character.quirks)) == (10**12, 20_000)
