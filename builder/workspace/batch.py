"""Checking many files in one run. One unreadable file never stops the others."""

import os
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pointsmith.builder.core import policy
from pointsmith.builder.core.errors import FileError, PointsmithError
from pointsmith.builder.core.findings import ERROR, Finding
from pointsmith.builder.core.names import fold
from pointsmith.builder.core.sheet import Sheet, finding_json
from pointsmith.builder.workspace.documents import Document, NotACharacter, find_files, open_document
from pointsmith.builder.workspace.games import game_named
from pointsmith.builder.workspace.workspace import Workspace

Report = dict[str, Any]
"""A sheet as JSON with its `file`, or just `file` and `error`."""
FILES_PER_PROCESS = 12
"""With fewer than this, starting a process costs more than it saves."""

_shared: Workspace | None = None


def report_of(document: Document, sheet: Sheet) -> Report:
    return {"file": str(document.path), "id": document.character.id or None, **sheet.to_json()}


def character_files(workspace: Workspace, paths: Sequence[Path]) -> list[tuple[Path, Path, bool]]:
    """As `find_files`, once each, and without the campaign and its catalogs, which need not say what they are."""
    opened = workspace.campaign_file
    others = [
        path.resolve()
        for path in (*workspace.extra_catalogs, *((opened.path, *opened.catalog_paths) if opened else ()))
    ]
    others = [
        other for other in others if not any(path.resolve().is_relative_to(other) and other.is_dir() for path in paths)
    ]
    found: dict[Path, tuple[Path, Path, bool]] = {}
    for file, relative, named in find_files(paths):
        real = Path(os.path.realpath(file))
        if named or file.suffix.lower() == ".gcs" or not any(real.is_relative_to(other) for other in others):
            found.setdefault(real, (file, relative, named))
    return list(found.values())


def _report(job: tuple[Path, Path, bool]) -> Report | None:
    assert _shared is not None
    path, _, named = job
    try:
        document = open_document(path)
        return report_of(document, _shared.check(document))
    except FileError as error:
        return None if isinstance(error, NotACharacter) and not named else {"file": str(path), "error": str(error)}


def check_paths(workspace: Workspace, paths: Sequence[Path]) -> list[Report]:
    global _shared
    jobs, _shared = character_files(workspace, paths), workspace
    processes = min(os.cpu_count() or 1, len(jobs) // FILES_PER_PROCESS) if sys.platform == "linux" else 1
    if processes > 1:
        import multiprocessing

        first = _report(jobs[0])  # loads the catalog and builds the models once, for all to inherit
        with multiprocessing.get_context("fork").Pool(processes) as pool:
            found = [first, *pool.map(_report, jobs[1:], chunksize=8)]
    else:
        found = list(map(_report, jobs))
    reports = [report for report in found if report]
    if not reports:
        raise PointsmithError(f"there are no characters in {', '.join(map(str, paths))}")
    for index, finding in findings_among(workspace, reports):
        placed = open_document(Path(reports[index]["file"])).placed(finding)
        reports[index]["findings"].insert(0, finding_json(placed))
        reports[index]["legal"] &= finding.severity != ERROR
    return reports


def findings_among(workspace: Workspace, reports: Sequence[Report]) -> Iterator[tuple[int, Finding]]:
    """What only shows when sheets are seen together."""
    by_game: dict[str, list[int]] = defaultdict(list)
    claims: dict[str, list[int]] = defaultdict(list)
    for index, report in enumerate(reports):
        if "error" not in report:
            by_game[report["game"]].append(index)
            if workspace.campaign:
                claims[f"id {report['id']}" if report["id"] else fold(report["name"])].append(index)
    found = [
        (indexes[position], finding)
        for game, indexes in by_game.items()
        for position, finding in game_named(game).check_together([reports[index] for index in indexes])
    ]
    for indexes in claims.values():
        for index in indexes if len(indexes) > 1 else ():
            report, other = reports[index], reports[indexes[index == indexes[0]]]
            same = "id" if report["id"] else "name"
            message = (
                f"{other['file']} has the same {same}, so the campaign cannot tell them apart. Give each its own `id`."
            )
            found.append((index, Finding("conflict", report["name"], message, (same,))))
    return ((index, graded) for index, finding in found for graded in policy.graded([finding], workspace.campaign))
