"""To GCS and back: writing a sheet with its residue restored, and taking the residue for our own files."""

import json
from collections.abc import Iterator
from typing import Any

from pointsmith.builder.core.campaign import Rules
from pointsmith.builder.core.errors import PointsmithError
from pointsmith.builder.core.sheet import Sheet
from pointsmith.builder.games.gurps.game import GAME
from pointsmith.builder.games.gurps.model.character import Character
from pointsmith.builder.gcs import residue
from pointsmith.builder.gcs.catalog_names import with_catalog_names
from pointsmith.builder.gcs.document import DAMAGE, Json, is_container, old_kind, walk
from pointsmith.builder.gcs.read_sheet import sheet_fields
from pointsmith.builder.gcs.write_rows import RowWriter, is_valid_id, new_id
from pointsmith.builder.gcs.write_sheet import dated, generate

FLATTENED = ("skills", "spells", "notes")
"""We keep these lists flat, so their folders and order are part of the residue."""


def to_gcs(sheet: Sheet) -> tuple[str, list[str]]:
    """The file's text, and each thing that had to go out in another form."""
    document, changes = _document(sheet)
    return json.dumps(_for_foundry(document), indent="\t", ensure_ascii=False) + "\n", changes


def for_our_file(character: Character, rules: Rules) -> Character:
    """A freshly imported character as it is saved: naming catalog entries, with its residue."""
    if not character.gcs or "original" not in character.gcs:
        return character
    original, _ = _document(GAME.evaluate(character, rules))
    simple = with_catalog_names(character, rules)
    return simple.model_copy(update={"gcs": _take(residue.without_results(original), GAME.evaluate(simple, rules))})


def _document(sheet: Sheet) -> tuple[Json, list[str]]:
    build = sheet.working.build
    kept = build.character.gcs or {}
    if "original" in kept:
        imported = Character.model_validate(sheet_fields(kept["original"], build.character.name) | {"gcs": {}})
        kept = _take(_modern(kept["original"]), GAME.evaluate(imported, Rules(build.catalog)))
    writer = RowWriter(build)
    ours = generate(sheet, writer)
    try:
        return (_restore(ours, kept) if kept else dated(ours)), writer.changes
    except DAMAGE:
        raise PointsmithError(
            "its `gcs:` section is damaged; replace that section with `gcs: {}` to export without it"
        ) from None


def _modern(row: Json, letter: str = "A") -> Json:
    """An older file's rows get version 5's ids, the same ones that the writer gives them."""
    lists = (*residue.ROW_LISTS, "children", "modifiers", "weapons")
    inner = {key: [_modern(one, old_kind(one)) for one in row[key]] for key in lists if row.get(key)}
    old, fields = (
        str(row.get("id", "")),
        {key: value for key, value in row.items() if key != "type" or not letter} | inner,
    )
    return (
        fields | {"id": new_id(letter, old or json.dumps(row))} if letter and not is_valid_id(old, letter) else fields
    )


def _bare(row: Json) -> Json:
    return {key: value for key, value in row.items() if key != "children"}


def _rows(document: Json) -> Iterator[Json]:
    return (row for key in residue.ROW_LISTS for row in walk(document.get(key)))


def _outline(rows: list[Json]) -> list[Any]:
    return [{row["id"]: _outline(row["children"])} if "children" in row else row["id"] for row in rows]


def _take(original: Json, sheet: Sheet) -> dict[str, str]:
    """One line of JSON for the sheet, one for the outline, and one for each row that differs."""
    ours = generate(sheet, RowWriter(sheet.working.build))
    mine = {row["id"]: _bare(row) for row in _rows(ours)}
    heads = ({key: value for key, value in one.items() if key not in residue.ROW_LISTS} for one in (original, ours))
    kept: Json = {"sheet": residue.difference(*heads)}
    kept["outline"] = {
        key: _outline(original[key])
        for key in FLATTENED
        if original.get(key) and all("id" in row for row in walk(original[key]))
    }
    for row in _rows(original):
        identity = row.get("id", "")
        if identity in mine:
            kept |= {identity: found} if (found := residue.difference(_bare(row), mine[identity])) else {}
        elif is_container(row):
            kept[identity] = {"folder": _bare(row)}
    return {key: json.dumps(value, ensure_ascii=False, separators=(",", ":")) for key, value in kept.items()}


def _restore(ours: Json, lines: dict[str, Any]) -> Json:
    kept = {key: json.loads(line) for key, line in lines.items()}

    def restored(row: Json) -> Json:
        inner = {"children": [restored(child) for child in row["children"]]} if "children" in row else {}
        return residue.restore(_bare(row), kept.get(row["id"], {})) | inner

    def arranged(outline: list[Any], waiting: dict[str, Json]) -> list[Json]:
        rows = []
        for item in outline:
            identity, inner = next(iter(item.items())) if isinstance(item, dict) else (item, None)
            if row := waiting.pop(identity, None) or kept.get(identity, {}).get("folder"):
                rows.append(row if inner is None else row | {"children": arranged(inner, waiting)})
        return rows

    lists = {key: [restored(row) for row in ours[key]] for key in residue.ROW_LISTS}
    for key, outline in kept.get("outline", {}).items():
        waiting = {row["id"]: row for row in lists[key]}
        lists[key] = [*arranged(outline, waiting), *waiting.values()]
    head = residue.restore({key: value for key, value in ours.items() if key not in lists}, kept.get("sheet", {}))
    return head | {key: rows for key, rows in lists.items() if rows}


def _for_foundry(document: Json) -> Json:
    """Foundry's importer reads a missing `equipped` as true."""
    for row in (*walk(document.get("equipment")), *walk(document.get("other_equipment"))):
        row.setdefault("equipped", False)
    return document
