"""A sheet's own definitions of attributes against the catalog's."""

from collections.abc import Iterator

from pointsmith.builder.core import formula
from pointsmith.builder.core.findings import Finding
from pointsmith.builder.core.formula import FormulaError
from pointsmith.builder.core.numbers import show
from pointsmith.builder.games.gurps.engine.build import Build
from pointsmith.builder.games.gurps.model.basics import Attribute


def check(build: Build) -> Iterator[Finding]:
    attributes = build.attributes
    for listed in build.catalog.all(Attribute) if build.character.attribute_definitions else ():
        own = attributes.definitions.get(listed.id)
        if own and (differences := list(_differences(build, own, listed))):
            message = f"{own.name} {'; '.join(differences)}. Correct its definition, or ask the GM."
            yield Finding("differs-from-catalog", own.name, message, attributes.definition_path(own.id))


def _differences(build: Build, own: Attribute, listed: Attribute) -> Iterator[str]:
    """Only those that change this character's points or scores."""
    attributes = build.attributes
    if attributes.bought(own.id) and not own.display_only:
        if own.cost != listed.cost:
            yield f"costs {show(own.cost)} a level here, and {show(listed.cost)} in the catalog"
        if own.size_discount > listed.size_discount and attributes.size.total > 0:
            yield f"is {show(own.size_discount)}% cheaper for size here, {show(listed.size_discount)}% in the catalog"
    if own.base != listed.base:
        try:
            base = formula.evaluate(listed.base, attributes)
        except FormulaError:  # the sheet lacks what the catalog's formula starts from
            return
        if base != attributes.base(own.id):
            yield f"starts at {show(attributes.base(own.id))} here, and at {show(base)} in the catalog"
