"""Parsed files, kept as JSON under a hash of their content. A damaged or unwritable cache only costs time."""

import contextlib
import json
import zlib
from collections.abc import Callable
from hashlib import blake2b
from typing import Any

from pointsmith.builder import __version__
from pointsmith.builder.core.errors import FileError
from pointsmith.builder.files.folders import cache_folder
from pointsmith.builder.files.text import save


def cached(purpose: str, content: bytes, parse: Callable[[], Any]) -> Any:
    path = (
        cache_folder() / f"{blake2b(f'{__version__} {purpose} '.encode() + content, digest_size=16).hexdigest()}.json"
    )
    with contextlib.suppress(OSError, ValueError):
        checksum, _, body = path.read_bytes().partition(b"\n")
        if int(checksum) == zlib.crc32(body):
            return json.loads(body)
    parsed = parse()
    body = json.dumps(parsed, separators=(",", ":")).encode()
    with contextlib.suppress(FileError):
        save(path, b"%d\n%s" % (zlib.crc32(body), body))
    return parsed
