"""What the declarer has undertaken."""

from __future__ import annotations

from typing import NamedTuple

from thousand.rules import Rules
from thousand.text.phrases import Phrase, Reason

NAMES = {
    "mizere": Phrase("mizere", "mizère"),
    "open-hand": Phrase("open-hand", "open hand"),
    "slam": Phrase("slam", "slam"),
}


class Contract(NamedTuple):
    """The highest bid so far; once the auction is over, the contract."""

    declarer: int
    bid: int
    value: int
    """What is played for: the bid, until it is raised."""
    named: str | None = None
    forced: bool = False
    blind: bool = False
    contra: int = 1
    """What a contra and a redouble have multiplied the stake by."""

    @property
    def label(self) -> int | Reason:
        return NAMES[self.named]() if self.named else self.value

    def at_minimum(self, rules: Rules) -> bool:
        return not self.named and self.bid == rules.auction.minimum


def forced_bid(seat: int, bid: int) -> Contract:
    return Contract(seat, bid, bid, forced=True)
