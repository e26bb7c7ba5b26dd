"""Re-encoding users' pictures, so that only pixels of a known size reach a page.

Pillow does it. In the browser, which has no Pillow, the host puts its own codecs in its place.
"""

from __future__ import annotations

import base64
import io
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import NamedTuple

from thousand.text.phrases import Phrase, Problem

MOST_MEGAPIXELS = 50
QUALITY = 82
JPEG_ADDRESS = "data:image/jpeg;base64,"

NOT_A_PICTURE = Phrase(
    "not-a-picture",
    "this is not a PNG, JPEG, WebP or GIF picture of up to {megapixels} megapixels, or is damaged",
)


class Picture(NamedTuple):
    """A picture as it was given, and the size that it is to have."""

    name: str
    data: bytes
    size: tuple[int, int]
    crops: bool
    """Whether its middle is cut out to keep its proportions. Otherwise it is stretched."""


def _with_pillow(picture: Picture) -> bytes | None:
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(picture.data), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                return None
            image.draft(None, (2 * max(picture.size),) * 2)
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    sized = ImageOps.fit(upright, picture.size) if picture.crops else upright.resize(picture.size)
    flat, file = Image.new("RGB", picture.size, "white"), io.BytesIO()
    flat.paste(sized, mask=sized)
    flat.save(file, "JPEG", quality=QUALITY)
    return file.getvalue()


Encoder = Callable[[Sequence[Picture]], Sequence[bytes | None]]
"""A function from pictures to JPEG files, with `None` for one that it cannot read."""

encoder: ContextVar[Encoder] = ContextVar(
    "encoder", default=lambda pictures: [*map(_with_pillow, pictures)]
)


def reencoded(pictures: Sequence[Picture]) -> list[str]:
    """Each picture as a JPEG's `data:` address. Call it before changing anything.

    In the browser, a message is handled a second time once its pictures have been encoded.
    """
    addresses = []
    for picture, data in zip(pictures, encoder.get()(pictures), strict=True):
        if not data:
            raise Problem(NOT_A_PICTURE(megapixels=MOST_MEGAPIXELS)).at(picture.name)
        addresses.append(JPEG_ADDRESS + base64.b64encode(data).decode())
    return addresses
