"""What a game provides. Everything outside `games/` works through this."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol

from pointsmith.builder.core.campaign import Rules
from pointsmith.builder.core.catalog import Catalog, Listing
from pointsmith.builder.core.character import BaseCharacter
from pointsmith.builder.core.editing import Editor
from pointsmith.builder.core.entry import Entry
from pointsmith.builder.core.findings import Finding
from pointsmith.builder.core.layout import Layout
from pointsmith.builder.core.sheet import Sheet


class Game(Protocol):
    id: str
    """As in a file's `game:`, and the name of its folder of catalogs."""
    title: str
    notice: str
    """Printed at the foot of its sheets."""
    character_model: type[BaseCharacter]
    kinds: Mapping[str, type[Entry]]
    """The sections of its catalogs."""
    for_sale: Mapping[str, str]
    """The sections that `catalog` lists, each with its word for one entry."""
    campaign_fields: Sequence[str]
    """Which of a campaign's limits mean something in this game."""

    def evaluate(self, character: Any, rules: Rules) -> Sheet:
        """A pure function. It must not raise for any character that passed validation, except at a limit."""

    def layout(self, sheet: Sheet) -> Layout: ...

    def card(self, sheet: Sheet) -> dict[str, Any]: ...

    def editor(self, character: Any, sheet: Sheet, rules: Rules) -> Editor: ...

    def describe(self, listing: Listing, catalog: Catalog) -> dict[str, Any]:
        """The facts of a catalog entry, with a one-line `summary`."""

    def catalog_faults(self, kind: str, name: str, catalog: Catalog) -> Iterator[str]:
        """What is wrong with an entry among the others: unknown names, circles."""

    def audit(self, sheet: Sheet, book: Catalog) -> list[dict[str, Any]]:
        """A row for each technique, for the GM. `book` is the catalog without anyone's changes."""

    def check_together(self, sheets: Sequence[Mapping[str, Any]]) -> Iterator[tuple[int, Finding]]:
        """Findings that need several sheets (as JSON), each with the position of the sheet that it is about."""
