"""Text as a link carries it: compressed, then in base64 without padding."""

from __future__ import annotations

import base64
import zlib

MOST_BYTES = 20_000


def compressed(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def expanded(code: str) -> bytes | None:
    """The bytes that `compressed` packed.

    It is `None` if they are damaged, cut short, or longer than `MOST_BYTES` when expanded.
    """
    reader = zlib.decompressobj()
    try:
        data = reader.decompress(base64.urlsafe_b64decode(code + "=="), MOST_BYTES)
    except (ValueError, zlib.error):
        return None
    return data if reader.eof else None
