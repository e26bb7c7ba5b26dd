"""Draw the example deck in Chromium, from the porcelain skin. Run it as a module."""

from __future__ import annotations

import io
import json
import math
import shutil
import struct
import wave
import zipfile

from PIL import Image
from playwright.sync_api import sync_playwright

from thousand.decks.example import EXAMPLE
from thousand.decks.pack import CARD_SIZE, FORMAT, MANIFEST
from thousand.drawing import faces
from thousand.engine.cards import DECK

SKIN = "porcelain"
_FELT = '<rect width="100" height="140" fill="#3f6fb5"/>' + "".join(
    f'<circle cx="{10 * x + 5 * (y % 2)}" cy="{10 * y}" r="1.6" fill="#7fa3dc"/>'
    for x in range(11)
    for y in range(15)
)


def _small_png(screenshot: bytes) -> bytes:
    file = io.BytesIO()
    Image.open(io.BytesIO(screenshot)).convert("RGB").quantize(32).save(file, "PNG", optimize=True)
    return file.getvalue()


def _knock() -> bytes:
    """A short wooden knock, as a WAV file."""
    rate, file = 11025, io.BytesIO()
    samples = (9000 * math.exp(-n / 130) * math.sin(n * 0.24) for n in range(rate // 10))
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        sound.writeframes(b"".join(struct.pack("<h", int(sample)) for sample in samples))
    return file.getvalue()


def main() -> None:
    drawings = {f"faces/{card}.png": faces.face(card.rank, card.suit, skin=SKIN) for card in DECK}
    drawings |= {"back.png": faces.back(SKIN), "felt.png": _FELT}
    manifest = {
        "format": FORMAT,
        "name": "Example",
        "faces": {str(card): f"faces/{card}.png" for card in DECK},
        "back": "back.png",
        "felt": "felt.png",
        "sounds": {"card": "card.wav"},
    }
    files = {MANIFEST: json.dumps(manifest, indent=2).encode(), "card.wav": _knock()}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": CARD_SIZE[0], "height": CARD_SIZE[1]})
        for name, art in drawings.items():
            svg = f'<svg viewBox="0 0 100 140" style="display:block">{faces.defs(art)}{art}</svg>'
            page.set_content(f'<body style="margin:0">{svg}')
            files[name] = _small_png(page.screenshot())
    with zipfile.ZipFile(EXAMPLE, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    main()
