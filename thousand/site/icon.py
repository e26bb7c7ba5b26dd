"""The icon for a phone's home screen: a heart on a card, on felt."""

from __future__ import annotations

import io
import math

from PIL import Image, ImageDraw

FELT, CARD, HEART = "#14503a", "#fcf7ea", "#b3202c"
_DRAWN = 2048


def icon_png(size: int) -> bytes:
    """The icon, with room for a launcher to cut it to any shape."""
    image = Image.new("RGB", (_DRAWN, _DRAWN), FELT)
    draw, middle, unit = ImageDraw.Draw(image), _DRAWN / 2, _DRAWN / 100
    card = (middle - 22 * unit, middle - 30 * unit, middle + 22 * unit, middle + 30 * unit)
    draw.rounded_rectangle(card, radius=5 * unit, fill=CARD)
    outline = []
    for turn in map(math.radians, range(360)):
        across = 16 * math.sin(turn) ** 3
        up = sum(weight * math.cos(n * turn) for n, weight in enumerate((13, -5, -2, -1), 1))
        outline.append((middle + across * unit, middle - (up + 2) * unit))
    draw.polygon(outline, fill=HEART)
    content = io.BytesIO()
    image.resize((size, size), Image.Resampling.LANCZOS).save(content, "PNG", optimize=True)
    return content.getvalue()
