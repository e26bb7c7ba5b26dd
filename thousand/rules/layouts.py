"""The ways of laying out 24 cards for two, three or four people."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

LayoutName = Literal[
    "three",
    "three-short-talon",
    "two-stock",
    "two-fixed",
    "two-talons",
    "four-no-talon",
    "four-dealer-out",
]


@dataclass(frozen=True)
class Layout:
    """How many cards go where. The engine reads these facts, never a layout's name."""

    seats: int
    hand: int
    packets: tuple[tuple[int, int], ...]
    """The rounds of the deal: so many cards to each player, then so many to the middle."""
    talons: int = 0
    talon: int = 0
    """The size of each talon."""
    stock: int = 0
    spare: int = 0
    """How many cards are kept for the declarer, who then gives the talon away instead."""
    gifts: int = 0
    discards: int = 0
    aside_to_last_trick: bool = False
    """Whether the last trick wins the cards set aside. Otherwise a discard is the declarer's."""
    dealer_sits_out: bool = False

    @property
    def players(self) -> int:
        return self.seats - self.dealer_sits_out

    @property
    def middle(self) -> int:
        """How many cards a record lists as `talon`."""
        return self.talons * self.talon + self.stock + self.spare

    @property
    def raises(self) -> bool:
        """Whether the declarer names a contract, having taken a talon."""
        return self.talons > 0 and not self.spare


_USUAL = ((3, 2), (2, 1), (2, 0))

LAYOUTS: dict[LayoutName, Layout] = {
    "three": Layout(3, 7, _USUAL, talons=1, talon=3, gifts=2),
    "three-short-talon": Layout(3, 7, _USUAL, talons=1, talon=2, spare=1, gifts=2),
    "two-stock": Layout(2, 9, ((3, 0), (3, 0), (3, 6)), stock=6),
    "two-fixed": Layout(2, 7, _USUAL, talons=1, talon=3, gifts=1, discards=1),
    "two-talons": Layout(
        2, 10, ((3, 2), (3, 2), (4, 0)), talons=2, talon=2, discards=2, aside_to_last_trick=True
    ),
    "four-no-talon": Layout(4, 6, ((3, 0), (3, 0))),
    "four-dealer-out": Layout(4, 7, _USUAL, talons=1, talon=3, gifts=2, dealer_sits_out=True),
}
