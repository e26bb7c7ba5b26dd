"""Who sits at a practice table: people, and bots with a level and a character."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from thousand.parsing.names import LONGEST_NAME
from thousand.text import words

Level = Literal["easy", "normal", "hard"]
Character = Literal["stefan", "boris", "clara", "daria"]

LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")
DEFAULT_LEVEL: Level = "normal"
CHARACTERS: tuple[Character, ...] = ("stefan", "boris", "clara", "daria")
"""The bots' characters, in the order of their default seats. Games store these keys."""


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
            return character_name(each.character)
        if isinstance(each, Guest):
            return each.guest or words.seat_name(seat)
        if each.name:
            return each.name
        return words.noun(words.SEAT_NAMES[0]) if self.people == (seat,) else words.seat_name(seat)


def character_name(character: Character) -> str:
    return words.noun(words.BOT_NAMES[CHARACTERS.index(character)])
