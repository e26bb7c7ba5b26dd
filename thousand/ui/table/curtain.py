"""Keeping each person's cards from the others who share the device."""

from __future__ import annotations

from dataclasses import replace

from thousand.engine.cards import NO_CARDS
from thousand.engine.game import Game
from thousand.engine.view import View, view_of
from thousand.practice.game import GameInProgress
from thousand.ui.page.user_settings import UserSettings

ONLOOKER = -1
"""The seat of someone who holds no cards, and so sees no gift, discard or hidden talon."""


def public_view(game: Game, seat: int) -> View:
    """What an onlooker knows, from behind this seat."""
    assert game.deal is not None
    return replace(view_of(game.deal, ONLOOKER, ()), seat=seat, hand=NO_CARDS)


class Curtain:
    """The screen that hides the hands on a shared device until the next person is ready.

    A lifted curtain stays up while one person keeps the turn. Nothing about it is stored, so a
    reload brings it down.
    """

    def __init__(self, practice: GameInProgress, settings: UserSettings) -> None:
        self._practice, self._settings = practice, settings
        self._lifted_for: int | None = None

    def follow(self) -> None:
        """Drop the curtain if the turn has passed on. Call this after every change to the game."""
        if self._lifted_for != self._practice.game.turn:
            self.drop()

    def lift(self) -> None:
        self._lifted_for = self._practice.game.turn

    def drop(self) -> None:
        self._lifted_for = None

    @property
    def is_down(self) -> bool:
        """Whether a person has the turn and has yet to ask for their cards."""
        practice, turn = self._practice, self._practice.game.turn
        hung = practice.is_shared and self._settings["curtain"] == "on"
        return hung and turn in practice.seating.people and turn != self._lifted_for

    @property
    def hides_all_hands(self) -> bool:
        practice = self._practice
        return self.is_down or (practice.is_shared and practice.game.turn != practice.seat)
