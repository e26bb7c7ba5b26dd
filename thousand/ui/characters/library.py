"""The characters that one visitor can seat: the built-ins and their own."""

from __future__ import annotations

from itertools import count

from thousand.characters.built_in import CHARACTERS
from thousand.characters.model import OwnCharacter, Profile
from thousand.parsing.names import LONGEST_NAME, folded
from thousand.parsing.validation import validated
from thousand.storage.named_documents import NamedDocuments
from thousand.storage.schema import characters
from thousand.text.phrases import Phrase, Problem
from thousand.ui.page.base import Visitor

OWN = "own-"
MOST_CHARACTERS = 20

NO_SUCH_CHARACTER = Phrase(
    "no-such-character", "This character was deleted, or belongs to another browser."
)
NAME_TAKEN = Phrase("character-name-taken", "There is already a character called “{name}”.")


class CharacterLibrary:
    """Characters by key: a built-in's own, or `own-7`."""

    def __init__(self, visitor: Visitor) -> None:
        session = visitor.class_session
        self._stored = NamedDocuments(
            session.database, characters, session.device.id, MOST_CHARACTERS
        )

    def all(self) -> dict[str, Profile]:
        found: dict[str, Profile] = {key: Profile(key) for key in CHARACTERS}
        for number, content in self._stored.all().items():
            own = validated(OwnCharacter, content)
            found[f"{OWN}{number}"] = Profile(own.based_on, own)
        return found

    def find(self, key: str) -> Profile:
        if profile := self.all().get(key):
            return profile
        raise Problem(NO_SUCH_CHARACTER())

    def _names_besides(self, key: str = "") -> set[str]:
        return {folded(each.name) for other, each in self.all().items() if other != key}

    def add(self, own: OwnCharacter) -> str:
        """Store a character, with a number after its name if that is taken. Return its key."""
        taken = self._names_besides()
        numbered = (f"{own.name[: LONGEST_NAME - 4]} {number}" for number in count(2))
        if folded(own.name) in taken:
            own = own.changed(name=next(name for name in numbered if folded(name) not in taken))
        return f"{OWN}{self._stored.add(own.name, own.content())}"

    def replace(self, key: str, own: OwnCharacter) -> None:
        if own.name != self.find(key).name and folded(own.name) in self._names_besides(key):
            raise Problem(NAME_TAKEN(name=own.name))
        self._stored.replace(int(key.removeprefix(OWN)), own.name, own.content())

    def remove(self, key: str) -> None:
        self._stored.remove(int(key.removeprefix(OWN)))
