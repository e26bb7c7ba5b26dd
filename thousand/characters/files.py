"""A character as a file, in the format of docs/learning/characters.md."""

from __future__ import annotations

import base64
import json
from typing import Any

from thousand.characters.model import OwnCharacter
from thousand.parsing.files import check_format
from thousand.parsing.pictures import Picture, reencoded
from thousand.parsing.validation import validated
from thousand.text.phrases import Phrase, Problem

FORMAT = 1
FACE_SIZE = (112, 112)

NOT_A_CHARACTER = Phrase("not-a-character", "this is not a character, which has “based_on”")
BAD_FACE = Phrase("bad-face", "“face” must be a picture's “data:” address, in base64")


def face_from(name: str, data: bytes) -> str:
    """Any picture as a character's face."""
    return reencoded([Picture(name, data, FACE_SIZE, crops=True)])[0]


def to_json(character: OwnCharacter) -> str:
    return (
        json.dumps({"format": FORMAT, **character.content()}, ensure_ascii=False, indent=1) + "\n"
    )


def read(content: dict[str, Any]) -> OwnCharacter:
    """The character in a file. Its face is encoded afresh."""
    if "based_on" not in content and content.keys() & {"deals", "lessons", "set", "base"}:
        raise Problem(NOT_A_CHARACTER())
    check_format(content, FORMAT)
    rest = {name: value for name, value in content.items() if name not in ("format", "face")}
    character = validated(OwnCharacter, rest)
    if not (face := content.get("face")):
        return character
    kind, _comma, text = str(face).partition(";base64,")
    try:
        data = base64.b64decode(text, validate=True) if kind.startswith("data:image/") else b""
    except ValueError:
        data = b""
    if not data:
        raise Problem(BAD_FACE())
    return character.changed(face=face_from("face", data))
