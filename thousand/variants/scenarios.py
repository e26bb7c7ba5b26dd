"""Scripted deals that give a position under each of several sets of rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from thousand.engine.actions import Actions
from thousand.engine.game import Game
from thousand.positions import Position
from thousand.positions.setup import standing_of, undealt_game
from thousand.positions.shorthand import parse_moves
from thousand.rules import Rules

OPEN = "open"
"""An auction that has just been opened at the minimum, by a bid or by the rules."""


@dataclass(frozen=True)
class Script:
    """One deal, told from the declarer's seat so that any seat can be given it.

    Its actions are, in order: the auction, the gifts, the contract, the calls and the tricks.
    """

    hands: tuple[str, ...]
    """The hands: the declarer's first, then clockwise. A seat that sits out has no cards."""
    talon: str
    gifts: str = ""
    """The cards given away: one for each opponent, starting from the declarer's left."""
    contract: int | None = None
    tricks: str = ""
    """The cards as they are played, in the move shorthand."""
    declarer: int = 0
    auction: str | None = None
    """The auction's moves. By default the declarer gets the deal at the minimum."""
    calls: str = ""
    """Any other moves, which come between the contract and the tricks."""
    bad_cuts: int = 0

    def by(self, declarer: int) -> Script:
        """The same deal with the declarer in this seat."""
        return replace(self, declarer=declarer)

    def after(self, auction: str) -> Script:
        """The same deal with this auction."""
        return replace(self, auction=auction)

    def at(self, contract: int | None) -> Script:
        """The same deal with this contract."""
        return replace(self, contract=contract)

    def calling(self, calls: str) -> Script:
        return replace(self, calls=calls)

    def playing(self, tricks: str) -> Script:
        return replace(self, tricks=tricks)

    def until(self, card: str) -> Script:
        """The deal as far as the play of this card."""
        cards = self.tricks.replace("/", " ").split()
        last = [played.rstrip("!") for played in cards].index(card)
        return self.playing(" ".join(cards[: last + 1]))

    def until_lead(self) -> Script:
        return self.playing("")

    def until_contract(self) -> Script:
        return self.until_lead().at(None)

    def until_talon(self) -> Script:
        return replace(self.until_contract(), gifts="")

    def as_dealt(self) -> Script:
        return self.until_talon().after("")

    def with_sitter(self) -> Script:
        """The deal for four at the table, where the declarer's right deals and sits out."""
        return replace(self, hands=(*self.hands, ""))

    def seated_hands(self) -> list[str]:
        seats = len(self.hands)
        return [self.hands[(seat - self.declarer) % seats] for seat in range(seats)]

    def moves(self, rules: Rules, dealer: int) -> Actions:
        opening_bid = "" if rules.auction.forced == "forehand" else f"bid {rules.auction.minimum}"
        auction = self._plain_auction(dealer) if self.auction is None else [self.auction]
        parts = [opening_bid if call == OPEN else call for call in auction]
        for places, card in enumerate(self.gifts.split(), 1):
            parts.append(f"give {card} {(self.declarer + places) % len(self.hands)}")
        if self.contract:
            parts.append(f"contract {self.contract}")
        return parse_moves(", ".join([*parts, self.calls, self.tricks]))

    def _plain_auction(self, dealer: int) -> Iterator[str]:
        hands = self.seated_hands()
        for seat in (*range(dealer + 1, len(hands)), *range(dealer + 1)):
            if seat == self.declarer != dealer:
                yield OPEN
            elif seat != self.declarer and hands[seat]:
                yield "pass"


@dataclass(frozen=True)
class Scenario:
    """Some scripted deals and the standing before them, with the rules left open."""

    deals: tuple[Script, ...] = ()
    """The earlier deals, then the one to look at. With none, the seed shuffles the first."""
    totals: tuple[int, ...] | None = None
    dealer: int | None = None
    """The dealer of the first deal. By default it is the last seat."""
    seed: int = 0
    counters: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The rest of the standing, as `standing_of` takes it, in place of the earlier deals."""

    def position(self, rules: Rules) -> Position:
        """The position that it leads to under these rules."""
        return Position.of(self.course(rules)[-1])

    def course(self, rules: Rules) -> list[Game]:
        """The game before the last deal, as that is dealt, and after each of its moves."""
        standing = standing_of(rules, self.totals, self.dealer, **self.counters)
        course = [undealt_game(rules, standing, self.seed)]
        for script in self.deals:
            before = course[-1]
            dealt = before.next_deal(script.seated_hands(), script.talon, bad_cuts=script.bad_cuts)
            position, course = Position.of(dealt), [before, dealt]
            for move in script.moves(rules, dealt.standing.dealer):
                position = position.then([move])
                course.append(position.game)
        return course if self.deals else [*course, course[0].next_deal()]


def scenario(
    *deals: Script, totals: tuple[int, ...] | None = None, dealer: int | None = None
) -> Scenario:
    return Scenario(deals, totals, dealer)
