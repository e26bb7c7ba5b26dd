"""Who sits at a practice table: people, and bots with a level and a character."""

from __future__ import annotations

from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict, Field, field_serializer

from thousand.characters.built_in import CHARACTERS as CHARACTERS
from thousand.characters.built_in import Character
from thousand.characters.built_in import Level as Level
from thousand.characters.model import OwnCharacter, Profile
from thousand.parsing.names import LONGEST_NAME
from thousand.text import words

LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")
DEFAULT_LEVEL: Level = "normal"


class Person(BaseModel):
    """A seat that a person plays."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str = Field(default="", max_length=LONGEST_NAME)


class Guest(BaseModel):
    """A seat that someone played from another device. If the game goes on here, a bot takes it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    guest: str = Field(max_length=LONGEST_NAME + 6)
    """Their name. In a class it may have a namesake's number."""


class Computer(BaseModel):
    """A seat that a bot plays."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    bot: Level
    character: Character
    own: OwnCharacter | None = Field(default=None, exclude_if=lambda own: own is None)
    """A copy of someone's own character, so that a game keeps it whatever becomes of that."""
    silent: bool = Field(default=False, exclude_if=lambda silent: not silent)

    @field_serializer("own")
    def _only_what_differs(self, own: OwnCharacter | None) -> object:
        return own and own.content()

    @property
    def profile(self) -> Profile:
        return Profile(self.character, self.own)


class Seating(BaseModel):
    """Who sits in each seat of a practice game."""

    model_config = ConfigDict(frozen=True)

    seats: tuple[Person | Computer | Guest, ...]

    @classmethod
    def of(cls, seats: Iterable[Person | Computer | Guest]) -> Seating:
        return cls(seats=tuple(seats))

    @classmethod
    def alone(cls, seats: int, level: Level = DEFAULT_LEVEL, seat: int = 0) -> Seating:
        """One person, with a bot in every other seat."""
        return cls.of(
            Person() if n == seat else Computer(bot=level, character=CHARACTERS[n])
            for n in range(seats)
        )

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(n for n, each in enumerate(self.seats) if isinstance(each, Person))

    @property
    def owner(self) -> int:
        """The first person's seat. Theirs are the statistics and the drills."""
        return next(iter(self.people), 0)

    @property
    def has_guests(self) -> bool:
        return any(isinstance(each, Guest) for each in self.seats)

    def computer(self, seat: int) -> Computer | None:
        each = self.seats[seat]
        return each if isinstance(each, Computer) else None

    def names(self) -> list[str]:
        """Each seat's name in the reader's language. A lone player with no name is “You”."""
        return [self._name(seat) for seat in range(len(self.seats))]

    def _name(self, seat: int) -> str:
        each = self.seats[seat]
        if isinstance(each, Computer):
            return each.profile.name
        if isinstance(each, Guest):
            return each.guest or words.seat_name(seat)
        if each.name:
            return each.name
        return words.noun(words.SEAT_NAMES[0]) if self.people == (seat,) else words.seat_name(seat)
