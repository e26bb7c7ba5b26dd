"""Reading the `deal` and the `seat` in the address of a review."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.storage.games import SavedGame
from thousand.text.phrases import Phrase, Problem

NO_SUCH_DEAL = Phrase("no-finished-deal", "This game has no finished deal “{number}”.")
NO_SUCH_PERSON = Phrase("no-person-there", "No person sits in seat “{number}” of this game.")


def deal_in(saved: SavedGame, text: str) -> int:
    """The number of a finished deal."""
    return _one_of(range(1, len(saved.game.finished) + 1), text, NO_SUCH_DEAL)


def seat_in(saved: SavedGame, text: str) -> int:
    """A person's seat: with no text, that of the game's owner."""
    return _one_of(saved.seating.people, text, NO_SUCH_PERSON) if text else saved.seating.owner


def _one_of(numbers: Sequence[int], text: str, refusal: Phrase) -> int:
    if text not in map(str, numbers):
        raise Problem(refusal(number=text[:40]))
    return int(text)
