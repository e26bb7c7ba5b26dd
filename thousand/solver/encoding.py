"""Rules, deals and actions as the numbers that the kernel works on."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from thousand.engine.actions import Action
from thousand.engine.cards import DECK, Card, Suit
from thousand.engine.deal import Deal
from thousand.engine.marriages import CARDS_OF, value_of
from thousand.engine.outcome import hauls
from thousand.rules import Rules
from thousand.solver.kernel import model
from thousand.solver.kernel.model import MARRY, SUIT_SIZE

Numbers = NDArray[np.int64]
Records = NDArray[np.void]

_DUTY = {
    "no": model.FREE,
    "yes": model.MUST,
    "highest": model.HIGHEST,
    "if-winning": model.EXCUSED,
    "only-to-win": model.ALL_EXCUSED,
}


class KernelEncoder:
    """A translator of deals and actions into the kernel's numbers, under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cards, self.numbers = _numbering(rules.cards.order)

    def mask(self, cards: Iterable[Card]) -> int:
        numbers = self.numbers
        return sum([1 << numbers[card] for card in cards])

    def move(self, action: Action) -> int:
        assert action.card is not None
        return self.numbers[action.card] + MARRY * (action.verb == "marry")

    def action(self, move: int) -> Action:
        return Action("marry" if move >= MARRY else "play", self.cards[move % MARRY])

    def board(self) -> Records:
        """A board set up for the rules. Each call has its own, so threads share nothing."""
        rules, tricks = self.rules, self.rules.tricks
        points = [rules.cards.points.of[card.rank] for card in self.cards]
        board = np.zeros(1, model.BOARD)
        settings = {
            "players": rules.layout.players,
            "points": points,
            "cheapest": _cheapest(tuple(points[:SUIT_SIZE])),
            "pair": [self.mask(CARDS_OF[suit]) for suit in Suit],
            "beat": _DUTY[tricks.beat],
            "ruff": _DUTY[tricks.trump],
            "overtrump": _DUTY[tricks.overtrump],
            "overtrump_declarer": tricks.overtrump_declarer,
            "always_beat": "no" not in (tricks.beat, tricks.trump, tricks.overtrump),
            "lead_trump": tricks.lead_trump_after_marriage,
            "marriages": rules.marriages.announce == "by-leading",
            "trump_at_once": rules.marriages.trump_from == "at-once",
            "one_trump": rules.marriages.one_trump,
            "last_bonus": rules.scoring.last_trick or 0,
        }
        for name, value in settings.items():
            board[name] = value
        return board

    def starts(self, deals: Sequence[Deal]) -> Records:
        """The kernel's records for deals that need share only their rules."""
        return np.concatenate([self.layouts([deal]) for deal in deals])

    def layouts(self, deals: Sequence[Deal]) -> Records:
        """The kernel's records for deals that differ only in where the unplayed cards lie."""
        rules, first = self.rules, deals[0]
        starts = np.zeros(len(deals), model.START)
        for name, value in self._seen_by_all(first).items():
            starts[name] = value
        starts["hands"][:, : len(first.order)] = [
            [self.mask(deal.hands[seat]) for seat in first.order] for deal in deals
        ]
        starts["stock_size"] = len(first.stock)
        starts["stock"][:, : len(first.stock)] = [
            [self.numbers[card] for card in reversed(deal.stock)] for deal in deals
        ]
        if rules.layout.aside_to_last_trick:
            starts["aside"] = [deal.aside.points(rules) for deal in deals]
        else:
            starts["taken"] += [deal.discards.points(rules) for deal in deals]
        return starts

    def _seen_by_all(self, deal: Deal) -> dict[str, object]:
        rules, trick, player = self.rules, deal.trick, deal.order.index
        assert trick is not None
        ours = hauls(deal, with_discards=False)[deal.standing.side(deal.undertaking.declarer)]
        sides = [deal.standing.side(seat) for seat in deal.order]
        return {
            "taken": ours.card_points + ours.bonuses(rules, golden=deal.golden),
            "sides": sides + [-1] * (model.SEATS - len(sides)),
            "declarer": player(deal.undertaking.declarer),
            "worth": [value_of(suit, rules, golden=deal.golden) for suit in Suit],
            "turn": player(trick.turn),
            "trump": self._suit(trick.trump),
            "next_trump": self._suit(deal.trump),
            "flags": _flags(deal),
            "played": len(trick.cards),
            "led": self._suit(trick.led),
            "best": self.numbers[trick.winning_card] if trick.cards else 0,
            "winner": player(trick.winner),
            "pot": trick.cards.points(rules),
        }

    def _suit(self, suit: Suit | None) -> int:
        return self.mask(DECK.of(suit))


def _flags(deal: Deal) -> int:
    assert deal.trick is not None
    rules, flags = deal.rules, 0
    # The trick whose marriage binds the next lead to be made.
    binding = len(deal.tricks) - (not deal.trick.cards)
    if rules.tricks.lead_trump_after_marriage and any(m.trick == binding for m in deal.marriages):
        flags |= model.LEAD_TRUMP
    if rules.marriages.one_trump and deal.marriages:
        flags |= model.TRUMP_FIXED
    if rules.marriages.needs_trick and not deal.tricks:
        flags |= model.TOO_EARLY
    return flags


@lru_cache(maxsize=8)
def _numbering(order: tuple[str, ...]) -> tuple[list[Card], dict[Card, int]]:
    cards = [Card(rank + suit) for suit in Suit for rank in reversed(order)]
    return cards, {card: number for number, card in enumerate(cards)}


@lru_cache(maxsize=8)
def _cheapest(points: tuple[int, ...]) -> Numbers:
    """For each holding in a suit, the points of its cheapest card, its cheapest two, and so on."""
    rows = []
    for holding in range(1 << SUIT_SIZE):
        held = sorted(worth for rank, worth in enumerate(points) if holding >> rank & 1)
        rows.append(list(accumulate([0, *held, *[0] * (SUIT_SIZE - len(held))])))
    return np.array(rows)
