"""What every game's combat card starts with. The rest of each card is defined where it is read: in the resolver."""

from typing import Any

from pointsmith.builder.core.sheet import Sheet

CARD_FORMAT = 1
CARD_KIND = "combat-card"


def card_head(sheet: Sheet) -> dict[str, Any]:
    return {"format": CARD_FORMAT, "kind": CARD_KIND, "game": sheet.game, "name": sheet.name}
