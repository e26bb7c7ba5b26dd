"""Reading a deck's zip file, in the format of docs/learning/settings.md."""

from __future__ import annotations

import base64
import io
import posixpath
import unicodedata
import zipfile
import zlib
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from thousand.engine.cards import DECK, Cards
from thousand.engine.notation import parse_cards
from thousand.parsing.files import MEGABYTE, check_format, parse_json
from thousand.parsing.names import LONGEST_NAME, tidied
from thousand.parsing.pictures import Picture, reencoded
from thousand.parsing.validation import any_case, validated
from thousand.text.phrases import Phrase, Problem

FORMAT = 1
MANIFEST = "deck.json"
MOST_UNPACKED, MOST_FILES, MOST_SOUND_BYTES = 30 * MEGABYTE, 200, 200_000
CARD_SIZE, FELT_SIZE = (250, 350), (900, 900)

NOT_A_ZIP = Phrase("deck-not-a-zip", "this is not a zip file, is damaged, or has a password")
TOO_MUCH = Phrase(
    "deck-too-large", "it unpacks to more than {megabytes} MB, or to more than {files} files"
)
NO_MANIFEST = Phrase("deck-no-manifest", "it must hold one file called “deck.json”")
NO_FACES = Phrase("deck-no-faces", "there is no picture for {cards:and}")
ONE_CARD = Phrase("deck-one-card", "“{name}” in “faces” must be one card that is not named twice")
NO_FILE = Phrase("deck-no-file", "the file “{name}” is not in the zip")
NOT_A_SOUND = Phrase(
    "deck-not-a-sound", "this is not a WAV, MP3 or Ogg sound of at most {kilobytes} KB"
)

Sound = Literal["card", "trick", "bid", "marriage", "deal", "end"]
_SOUND_STARTS = (b"RIFF", b"OggS", b"ID3", b"\xff\xfb", b"\xff\xfa", b"\xff\xf3", b"\xff\xf2")


class _Manifest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int
    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), BeforeValidator(tidied)]
    faces: dict[str, str]
    back: str
    felt: str
    sounds: dict[Annotated[Sound, BeforeValidator(any_case)], str] = Field(default_factory=dict)


class Deck(BaseModel):
    """A deck as it is stored."""

    name: str
    pictures: dict[str, str]
    """A `data:` address for each card, for `back` and for `felt`."""
    sounds: dict[str, str]
    """Each sound's file, in base64."""


class _Pack:
    """A zip's files by their paths from its manifest, in any letter case."""

    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        files = self._archive.infolist()
        if len(files) > MOST_FILES or sum(each.file_size for each in files) > MOST_UNPACKED:
            raise Problem(TOO_MUCH(megabytes=MOST_UNPACKED // MEGABYTE, files=MOST_FILES))
        self._files = {_key(each.filename): each for each in files}
        found = [path for path in self._files if posixpath.basename(path) == MANIFEST]
        if len(found) != 1:
            raise Problem(NO_MANIFEST())
        self._folder = posixpath.dirname(found[0])

    def get(self, name: str) -> bytes | None:
        entry = self._files.get(_key(posixpath.join(self._folder, name.strip())))
        return self._archive.read(entry) if entry else None

    def read(self, name: str) -> bytes:
        if (data := self.get(name)) is None:
            raise Problem(NO_FILE(name=name[:80]))
        return data


def _key(path: str) -> str:
    return unicodedata.normalize("NFC", posixpath.normpath(path.replace("\\", "/"))).casefold()


def read_pack(data: bytes) -> Deck:
    """The deck in a zip file. A `Problem` gives the cause; the caller adds the file."""
    try:
        pack = _Pack(data)
        manifest = _manifest(pack)
        pictures = _faces(pack, manifest.faces) | {
            "back": Picture(manifest.back, pack.read(manifest.back), CARD_SIZE, crops=False),
            "felt": Picture(manifest.felt, pack.read(manifest.felt), FELT_SIZE, crops=True),
        }
        sounds = {str(event): _sound(pack, name) for event, name in manifest.sounds.items()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, UnicodeDecodeError):
        raise Problem(NOT_A_ZIP()) from None
    encoded = dict(zip(pictures, reencoded(list(pictures.values())), strict=True))
    return Deck(name=manifest.name, pictures=encoded, sounds=sounds)


def _manifest(pack: _Pack) -> _Manifest:
    try:
        content = parse_json(pack.read(MANIFEST))
        check_format(content, FORMAT)
        return validated(_Manifest, content)
    except Problem as problem:
        raise problem.at(MANIFEST) from None


def _faces(pack: _Pack, listed: dict[str, str]) -> dict[str, Picture]:
    found: dict[str, Picture] = {}
    named = set()
    for typed, name in listed.items():
        cards = parse_cards(typed)
        if len(cards) != 1 or cards[0] in named:
            raise Problem(ONE_CARD(name=typed[:80]))
        named.add(cards[0])
        if data := pack.get(name):
            found[str(cards[0])] = Picture(name, data, CARD_SIZE, crops=False)
    if missing := Cards(card for card in DECK if card not in found):
        raise Problem(NO_FACES(cards=missing))
    return found


def _sound(pack: _Pack, name: str) -> str:
    data = pack.read(name)
    if len(data) > MOST_SOUND_BYTES or not data.startswith(_SOUND_STARTS):
        raise Problem(NOT_A_SOUND(kilobytes=MOST_SOUND_BYTES // 1000)).at(name)
    return base64.b64encode(data).decode()
