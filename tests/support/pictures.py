"""Small pictures and decks for tests."""

import base64
import io
import json
import zipfile

from PIL import Image

from thousand.decks.example import EXAMPLE


def picture(kind="PNG", size=(60, 40), colour="red", **options):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **options)
    return file.getvalue()


def decoded(address):
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))


def deck(files=None, folder="", **manifest):
    """The example deck with some files changed, or with `None` left out."""
    with zipfile.ZipFile(EXAMPLE) as example:
        found = {name: example.read(name) for name in example.namelist()}
    found["deck.json"] = json.dumps(json.loads(found["deck.json"]) | manifest).encode()
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (found | (files or {})).items():
            if data is not None:
                archive.writestr(folder + name, data)
    return file.getvalue()


def upload(screen, event, name, data):
    screen.send({"do": event, "value": name, "file": base64.b64encode(data).decode()})
