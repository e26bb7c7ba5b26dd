"""A teacher's picture, made small enough to be sent to a phone with every frame of its step."""

from __future__ import annotations

import base64
import io

from PIL import Image, ImageOps

from thousand.parsing.files import MEGABYTE
from thousand.text.phrases import Phrase, Problem

LONGEST_SIDE = 1400
MOST_KEPT_BYTES = 2 * MEGABYTE
"""The size of the largest drawing or animation, which are passed on as they are."""
_SMALL_PNG_BYTES = MEGABYTE // 4

TOO_LARGE = Phrase("picture-too-large", "it is larger than {megabytes} MB")
NOT_A_PICTURE = Phrase("not-a-picture", "it is no PNG, JPEG, GIF, WebP or SVG file")


def picture_address(content: bytes) -> str:
    """A `data:` address. A photograph is turned upright, and loses its place and date."""
    kind, content = _for_a_phone(content)
    if len(content) > MOST_KEPT_BYTES:
        raise Problem(TOO_LARGE(megabytes=MOST_KEPT_BYTES // MEGABYTE))
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def _for_a_phone(content: bytes) -> tuple[str, bytes]:
    if b"<svg" in content[:2000]:
        # A browser runs no script of a drawing that it shows as a picture.
        has_namespace = b"http://www.w3.org/2000/svg" in content
        named = b'<svg xmlns="http://www.w3.org/2000/svg"'
        return "svg+xml", content if has_namespace else content.replace(b"<svg", named, 1)
    try:
        with Image.open(io.BytesIO(content)) as opened:
            if opened.format == "GIF":
                return "gif", content
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
            is_photograph = opened.format in ("JPEG", "MPO")
    except (OSError, Image.DecompressionBombError):
        raise Problem(NOT_A_PICTURE()) from None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.info.clear()
    if not is_photograph and len(exact := _saved(picture, "png")) <= _SMALL_PNG_BYTES:
        return "png", exact
    return "webp", _saved(picture, "webp")


def _saved(picture: Image.Image, kind: str) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind)
    return file.getvalue()
