"""A character: one of the built-ins, with whatever its owner has changed."""

from __future__ import annotations

from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from thousand.characters.built_in import BUILT_IN, CHARACTERS, Character, Level, TalkLines
from thousand.parsing.names import LONGEST_NAME, tidied
from thousand.parsing.pictures import JPEG_ADDRESS
from thousand.parsing.validation import any_case, suggesting, validated
from thousand.text import words
from thousand.text.phrases import Phrase, Problem

Trait = Literal["description", "voice", "bluffing", "prompt"]
TRAITS: tuple[Trait, ...] = get_args(Trait)
OCCASIONS = TalkLines._fields
LONGEST = {"name": LONGEST_NAME, "description": 200, "voice": 200, "bluffing": 200, "prompt": 1000}
LONGEST_LINE = 60

NO_OCCASION = Phrase("no-such-occasion", "there is no occasion called “{name}”")


def _occasion(name: str) -> str:
    if name not in OCCASIONS:
        raise Problem(suggesting(NO_OCCASION(name=name[:80]), name, OCCASIONS))
    return name


_Tidied = BeforeValidator(tidied)


class OwnCharacter(BaseModel):
    """What differs from a built-in. Whatever is left empty is the built-in's, in any language."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[str, Field(min_length=1, max_length=LONGEST["name"]), _Tidied]
    based_on: Annotated[Character, BeforeValidator(any_case)]
    face: str = Field(
        default="", pattern=rf"^({JPEG_ADDRESS}[A-Za-z0-9+/]+={{0,2}})?$", max_length=20_000
    )
    description: Annotated[str, Field(max_length=LONGEST["description"]), _Tidied] = ""
    voice: Annotated[str, Field(max_length=LONGEST["voice"]), _Tidied] = ""
    bluffing: Annotated[str, Field(max_length=LONGEST["bluffing"]), _Tidied] = ""
    prompt: Annotated[str, Field(max_length=LONGEST["prompt"]), _Tidied] = ""
    level: Annotated[Level | None, BeforeValidator(any_case)] = None
    lines: dict[
        Annotated[str, AfterValidator(_occasion)],
        Annotated[str, Field(max_length=LONGEST_LINE), _Tidied],
    ] = Field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(self.model_dump_json())

    def content(self) -> dict[str, Any]:
        """The character as JSON data, with only what differs."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def changed(self, **changes: object) -> OwnCharacter:
        """A copy with these changes, checked."""
        return validated(OwnCharacter, self.content() | changes)


class Profile:
    """A character as it is seen and heard, in the reader's language."""

    def __init__(self, base: Character, own: OwnCharacter | None = None) -> None:
        self.base, self.own = base, own

    @property
    def name(self) -> str:
        return (
            self.own.name if self.own else words.noun(words.BOT_NAMES[CHARACTERS.index(self.base)])
        )

    @property
    def face(self) -> str:
        """A built-in's key, or a picture's `data:` address."""
        return (self.own and self.own.face) or self.base

    @property
    def level(self) -> Level:
        return (self.own and self.own.level) or BUILT_IN[self.base].level

    def trait(self, name: Trait) -> str:
        return getattr(self.own, name, "") or words.translate(getattr(BUILT_IN[self.base], name))

    def line(self, occasion: str) -> str:
        """The written line for one of the `OCCASIONS`."""
        own = self.own and self.own.lines.get(occasion)
        return own or words.translate(getattr(BUILT_IN[self.base].lines, occasion))
