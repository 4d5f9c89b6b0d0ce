"""A user's GCS libraries and templates as catalog entries."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pointsmith.builder.core.catalog import Catalog
from pointsmith.builder.core.errors import FileError
from pointsmith.builder.core.model import plain
from pointsmith.builder.core.names import fold, join_name
from pointsmith.builder.files.cache import cached
from pointsmith.builder.files.text import decode, read_bytes
from pointsmith.builder.files.validation import faults
from pointsmith.builder.games.gurps.game import GAME
from pointsmith.builder.gcs import read_rows
from pointsmith.builder.gcs.document import (
    DAMAGE,
    DamagedRow,
    Json,
    is_container,
    kind_of,
    leaves,
    line_of,
    parse,
    walk,
)
from pointsmith.builder.gcs.read_rules import number_test, present
from pointsmith.builder.gcs.upgrade import upgrade

_READERS: dict[str, tuple[str, read_rows.Reader]] = {
    "t": ("traits", read_rows.trait), "m": ("modifiers", read_rows.modifier), "s": ("skills", read_rows.skill),
    "q": ("techniques", read_rows.technique), "p": ("spells", read_rows.spell), "r": ("spells", read_rows.spell),
    "e": ("equipment", read_rows.gear), "f": ("equipment_modifiers", read_rows.gear_modifier),
}  # fmt: skip
_CHOICES = ("own", "source_id", "points", "quantity", "equipped", "default_from", "disabled", "specialty")
_PLACEHOLDER = re.compile(r"@([^@]+)@")

Progress = Callable[[int, int], None]


def add_libraries(catalog: Catalog, files: Sequence[Path], progress: Progress | None = None) -> None:
    """A name that a catalog already has keeps that meaning. A damaged file is noted in `catalog.problems`."""
    known = {
        kind: {fold(name) for one in catalog.listings(kind) for name in (one.name, *one.aliases)}
        for kind in catalog.kinds
    }
    for done, path in enumerate(files):
        if progress:
            progress(done, len(files))
        try:
            content = read_bytes(path)
            entries = cached(f"library {path.name}", content, lambda: _index(content, path))  # noqa: B023
        except FileError as error:
            catalog.problems.append(f"{error.file}:{error.line or 1}: warning: skipped, because {error.cause}")
            continue
        for kind, record in entries:
            if kind == "templates" and fold(record["name"]) in known[kind]:
                record["name"] = f"{record['name']}, {path.parent.parent.name}"
            if (key := fold(record["name"])) not in known[kind]:
                known[kind].add(key)
                catalog.records.setdefault(kind, {})[key] = record
            elif kind == "techniques" and (earlier := catalog.records[kind].get(key, {})).get("library"):
                earlier["defaults"] += [one for one in record["defaults"] if one not in earlier["defaults"]]
    catalog.memo.clear()


def _index(content: bytes, path: Path) -> list[tuple[str, Json]]:
    text = decode(content, path)
    try:
        document = upgrade(parse(text, path))
        entries = (
            [("templates", _template(document, path.stem))]
            if "rows" not in document
            else list(_entries(document["rows"]))
        )
        return [
            (kind, plain(GAME.kinds[kind].model_validate(fields | {"library": path.stem}), short=False))
            for kind, fields in entries
        ]
    except DamagedRow as error:
        raise FileError(path, f"a row is damaged: {error.cause}", line_of(text, error.id)) from None
    except ValidationError as error:
        raise FileError(path, faults(error)[0][1]) from None
    except DAMAGE:
        raise FileError(path, "a section has the wrong shape") from None


def _entries(rows: list[Json]) -> Iterator[tuple[str, Json]]:
    for row in rows:
        letter = kind_of(row)
        is_package = letter == "E" or (letter == "T" and row.get("container_type", "group") != "group")
        if is_container(row) and not is_package:
            yield from _entries(row.get("children") or [])
        elif letter.lower() in _READERS:
            kind, read = _READERS[letter.lower()]
            yield kind, _definition(row, kind, read(row))
            if letter == "E":
                yield from _entries(row.get("children") or [])


def _definition(row: Json, kind: str, fields: Json) -> Json:
    """Without the choices of whoever saved it. The first placeholder becomes the entry's subject."""
    name = join_name(fields["name"], fields.get("specialty", ""))
    fields = {
        key: value for key, value in fields.items() if key not in _CHOICES or (key == "points" and kind == "modifiers")
    }
    if kind == "traits":
        menu = [
            _definition(one, "modifiers", read_rows.modifier(one))
            for one in leaves(row.get("modifiers"))
            if one.get("disabled")
        ]
        repeated = {one["name"] for one in menu if sum(one["name"] == other["name"] for other in menu) > 1}
        fields["options"] = [
            one | {"name": join_name(one["name"], one.get("note", "")[:40])} if one["name"] in repeated else one
            for one in menu
        ]
        fields |= {"min_level": 0, "level": fields["level"] or 1} if "level" in fields else {}
    elif kind == "equipment":
        fields.pop("contains", None)
    found = _PLACEHOLDER.search(name) or _PLACEHOLDER.search(str(fields.get("defaults", "")))
    if found is None:
        return fields | {"name": name}
    bare = " ".join(re.sub(r"\(\s*\)|[:,]\s*$", "", name.replace(found[0], "")).split())
    if kind == "techniques":
        defaults = [
            {**one, "skill": "*"} if "@" in one.get("skill", "") else {**one, "specialty": None}
            for one in fields["defaults"]
        ]
        return fields | {"name": bare or name, "defaults": defaults, "requires": []}
    named: Json = _with_subject(fields, found[0])
    return named | {"name": bare or name, "subject": found[1]}


def _with_subject(value: Any, placeholder: str) -> Any:
    if isinstance(value, dict):
        return {key: _with_subject(item, placeholder) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_subject(item, placeholder) for item in value]
    return value.replace(placeholder, "<subject>") if isinstance(value, str) else value


def _template(document: Json, name: str) -> Json:
    rows = [row for section in ("traits", "skills", "spells", "equipment") for row in document.get(section) or ()]
    is_race = any(row.get("container_type") == "ancestry" for row in rows)
    return {"name": name, "type": "race" if is_race else "occupation", "required": _bundle({"children": rows}, name)}


def _picker(row: Json) -> Json:
    picker = row.get("template_picker") or {}
    field = {"count": "pick", "points": "points"}.get(picker.get("type", ""))
    return {field: number_test(picker.get("qualifier")) or "0"} if field else {}


def _bundle(container: Json, library: str) -> Json:
    bundle: Json = present({"label": container.get("name")}) | _picker(container)
    for row in container.get("children") or ():
        letter = kind_of(row)
        if letter in ("S", "P") or any(map(_picker, walk([row]))):
            bundle.setdefault("choices", []).append(_bundle(row, library))
        elif letter.lower() in _READERS:
            section, read = _READERS[letter.lower()]
            bundle.setdefault(section, []).append(read(row) | {"library": library})
    return bundle
