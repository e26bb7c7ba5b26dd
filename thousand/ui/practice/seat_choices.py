"""Who is to sit where in a new game."""

from __future__ import annotations

from collections.abc import Mapping

from pydantic import Field

from thousand.characters.model import Profile
from thousand.parsing.names import LONGEST_NAME, folded, tidy
from thousand.practice import SEAT
from thousand.scorekeeping.model import LONG_NAME, SAME_NAME
from thousand.seating import (
    CHARACTERS,
    DEFAULT_LEVEL,
    Computer,
    Level,
    Person,
    Seating,
)
from thousand.storage.preferences import Preferences
from thousand.text.phrases import Phrase, Problem
from thousand.ui.kit.forms import MOST_TYPED, FormState
from thousand.ui.kit.name_lists import names_from_list, refuse_lists

PERSON = "person"

Profiles = Mapping[str, Profile]
"""The characters that can be seated, by key."""

NO_PERSON = Phrase("line-up-no-person", "At least one player must be a person.")


class SeatChoice(FormState):
    """Who is to sit in one chair.

    It keeps a name and a level whoever sits in it, so that changing back loses neither.
    """

    who: str = Field(max_length=30)
    """`PERSON`, or a character's key."""
    name: str = Field(default="", max_length=MOST_TYPED)
    level: Level = DEFAULT_LEVEL
    silent: bool = False


class SeatChoices(FormState):
    """The choices for all four chairs. A game for fewer players uses the first of them."""

    chairs: list[SeatChoice] = Field(min_length=len(CHARACTERS), max_length=len(CHARACTERS))

    @classmethod
    def last(cls, preferences: Preferences) -> SeatChoices:
        """The choices that `remember` stored, or else one person among the bots."""
        stored = preferences.all()
        return cls(
            chairs=[
                SeatChoice.unpacked(stored.get(f"chair-{seat}", ""))
                or SeatChoice(who=PERSON if seat == SEAT else character)
                for seat, character in enumerate(CHARACTERS)
            ]
        )

    def remember(self, preferences: Preferences) -> None:
        for seat, chair in enumerate(self.chairs):
            chair.name = tidy(chair.name)[:LONGEST_NAME]
            preferences.choose(f"chair-{seat}", chair.packed())

    def seat(self, seat: int, who: str) -> None:
        """Put `who` in a chair. If that bot already has one, a bot that has none takes it."""
        self.chairs[seat].who = who
        for number, chair in enumerate(self.chairs):
            if number != seat and chair.who == who != PERSON:
                taken = {each.who for each in self.chairs}
                chair.who = next(each for each in CHARACTERS if each not in taken)

    def replace_unknown(self, profiles: Profiles) -> None:
        """Give each chair whose character has been deleted to a built-in that has none."""
        for chair in self.chairs:
            if chair.who != PERSON and chair.who not in profiles:
                taken = {each.who for each in self.chairs}
                chair.who = next(
                    each for each in (*CHARACTERS[1:], CHARACTERS[0]) if each not in taken
                )

    def _fields(self, seats: int) -> list[str]:
        return [chair.name if chair.who == PERSON else "" for chair in self.chairs[:seats]]

    def spread_names(self, seats: int) -> bool:
        """Seat a person in every chair if one name field lists them all; return whether it did."""
        names = names_from_list(self._fields(seats))
        for chair, name in zip(self.chairs, names or (), strict=False):
            chair.who, chair.name = PERSON, name
        return bool(names)

    def preview(self, seats: int, profiles: Profiles) -> Seating:
        """The seating as it stands, unchecked."""
        return Seating.of(
            Person(name=tidy(chair.name)[:LONGEST_NAME])
            if chair.who == PERSON
            else Computer(
                bot=chair.level,
                character=profiles[chair.who].base,
                own=profiles[chair.who].own,
                silent=chair.silent,
            )
            for chair in self.chairs[:seats]
        )

    def seating(self, seats: int, profiles: Profiles) -> Seating:
        """The seating, checked. A `Problem` says what must be changed first."""
        refuse_lists(self._fields(seats))
        seating = self.preview(seats, profiles)
        if not seating.people:
            raise Problem(NO_PERSON())
        for seat in seating.people:
            if len(name := tidy(self.chairs[seat].name)) > LONGEST_NAME:
                raise Problem(LONG_NAME(name=name, most=LONGEST_NAME))
        names = seating.names()
        for seat, name in enumerate(names):
            if folded(name) in map(folded, names[:seat]):
                raise Problem(SAME_NAME(name=str(name)))
        return seating
