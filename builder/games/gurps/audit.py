"""The GM's technique audit: what was paid for each, against its cap and against the book's price."""

from typing import Any

from pointsmith.builder.core.catalog import Catalog
from pointsmith.builder.core.sheet import Sheet
from pointsmith.builder.games.gurps.checks.spending import useful_points
from pointsmith.builder.games.gurps.engine import techniques
from pointsmith.builder.games.gurps.engine.build import Build
from pointsmith.builder.games.gurps.engine.levels import Rated, technique_points
from pointsmith.builder.games.gurps.model.entries import Technique


def audit(sheet: Sheet, book: Catalog) -> list[dict[str, Any]]:
    build: Build = sheet.working.build
    unmet = {finding.path for finding in sheet.findings if finding.code == "missing-prerequisite"}
    return [
        {
            "name": row.name,
            **{key: row.values[key] for key in ("base", "default", "cap", "level")},
            "paid": rated.paid,
            "wasted": rated.paid - useful_points(rated),
            "prerequisite": "missing" if row.path in unmet else "met",
            "book_price": _price(build, rated, book),
            "house_price": _price(build, rated, build.catalog),
        }
        for row, rated in zip(sheet.lists["techniques"], build.skills.techniques, strict=True)
    ]


def _price(build: Build, rated: Rated, catalog: Catalog) -> int | None:
    """What this level costs by that catalog's difficulty and default."""
    entry = catalog.get(Technique, rated.family)
    if entry is None or rated.default is None or rated.level is None:
        return None
    option = None if rated.target else techniques.option_for(build.skills, entry, rated.base_name)
    default = option[0] if option else rated.default
    return technique_points(int(rated.relative - rated.bonus - default.modifier), entry.difficulty == "hard")
