"""What an imported sheet holds beyond our model, so that a round trip loses nothing.

The residue is the difference between the original file and what we would write for the same character. Each
differing value is stored with a checksum of ours. On the way back the original value returns wherever ours is still
the same, and gives way wherever the character was edited.
"""

import json
import zlib
from typing import Any

from pointsmith.builder.gcs.document import Json

ROW_LISTS = ("traits", "skills", "spells", "equipment", "other_equipment", "notes")


def checksum(value: Any) -> str:
    return f"{zlib.crc32(json.dumps(without_results(value), sort_keys=True).encode()):08x}"


def without_results(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: without_results(item) for key, item in value.items() if key != "calc"}
    return [without_results(item) for item in value] if isinstance(value, list) else value


def difference(original: Json, ours: Json) -> Json:
    """By key: [checksum of ours, the original], [checksum] where the original had none, or a nested difference."""
    found: Json = {}
    for key in (*original, *(key for key in ours if key not in original and key != "calc")):
        theirs, mine = original.get(key), ours.get(key)
        if key not in original:
            found[key] = [checksum(mine)]
        elif key in ("profile", "settings") and isinstance(theirs, dict) and isinstance(mine, dict):
            found |= {key: inner} if (inner := difference(theirs, mine)) else {}
        elif key not in ours or theirs != without_results(mine):
            found[key] = [checksum(mine), theirs]
    return found


def restore(ours: Json, kept: Json) -> Json:
    merged = dict(ours)
    for key, saved in kept.items():
        mine = ours.get(key)
        if isinstance(saved, dict):
            merged[key] = restore(mine or {}, saved)
        elif saved[0] != checksum(mine):
            if key == "modifiers" and len(saved) > 1:  # the menu of unchosen ones stays
                merged[key] = [*(mine or ()), *(one for one in saved[1] if one.get("disabled"))]
        elif len(saved) > 1:
            merged[key] = _with_results(saved[1], mine)
        else:
            merged.pop(key, None)
    return merged


def _with_results(original: Any, ours: Any) -> Any:
    """The original, with our `calc` blocks at the same places."""
    if isinstance(original, dict):
        mine = ours if isinstance(ours, dict) else {}
        merged = {key: _with_results(item, mine.get(key)) for key, item in original.items()}
        return merged | ({"calc": mine["calc"]} if "calc" in mine else {})
    if isinstance(original, list) and isinstance(ours, list):
        if all(isinstance(item, dict) and "attr_id" in item for item in (*original, *ours)):
            by_id = {item["attr_id"]: item for item in ours}
            return [_with_results(item, by_id.get(item["attr_id"], {"calc": {"points": 0}})) for item in original]
        if len(original) == len(ours):
            return [_with_results(*pair) for pair in zip(original, ours, strict=True)]
    return original
