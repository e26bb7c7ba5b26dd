"""What a hand would take as declarer: its tricks, what falls on them, and its marriages."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from math import erf
from typing import NamedTuple

from thousand.engine.cards import DECK, Card, Suit
from thousand.engine.marriages import ACES, CARDS_OF, value_of
from thousand.engine.view import View
from thousand.policy.holdings import RANKS, Holding, holdings
from thousand.policy.sides import opponents, partner_plays
from thousand.rules import Rules


class PlayModel(NamedTuple):
    """Fitted constants for how the play tends to go with so many players."""

    fall: float
    """The power of the tricks that points grow as, since opponents shed cheap cards first."""
    set_up: float
    """How much of a winner is left for each trick that must first be lost in its suit."""
    winning_a_lead: float
    """The chance of winning a trick in time for a marriage, with no top card to lead."""


# The constants are fitted to deals that the policy played against itself.
PLAY_MODELS = {
    2: PlayModel(2.75, 0.25, 0.65),
    3: PlayModel(2.15, 0.58, 0.22),
    4: PlayModel(1.6, 0.3, 0.05),
}
PARTNER_SHARE = 0.25
"""The part of the other points that a partner brings in."""
SPREAD = 0.44
LEAST_SPREAD = 3.5
REGAINING_LEAD = 0.6
"""The chance of regaining the lead for another marriage."""
NOT_DROWNED = 0.15
"""The chance that neither card is captured, where that drowns a marriage."""

_ONE_SUIT = (1 << RANKS) - 1
_SHIFT = {suit: RANKS * n for n, suit in enumerate(Suit)}


class Forecast(NamedTuple):
    """What one hand is expected to take as declarer."""

    card_points: float
    spread: float
    """The standard deviation of the card points."""
    least: float
    most: float
    tricks: float
    top_tricks: float
    marriages: tuple[tuple[float, int], ...]
    """Each sum that the marriages may bring, as a pair of its chance and its value."""

    @property
    def points(self) -> float:
        return self.card_points + sum([chance * value for chance, value in self.marriages])

    def chance(self, contract: float) -> float:
        """The chance of taking at least so many points."""
        return sum([p * self._of_cards(contract - value) for p, value in self.marriages])

    def _of_cards(self, needed: float) -> float:
        if needed <= self.least:
            return 1.0
        if needed > self.most:
            return 0.0
        return 0.5 + 0.5 * erf((self.card_points - needed + 0.5) / (self.spread * 2**0.5))


class Appraiser:
    """A forecaster of hands under one table's rules.

    A hand is a set of bits, as bidding values dozens at a time.
    """

    def __init__(
        self, rules: Rules, opponents: int, partner: bool, golden: bool, trump: Suit | None
    ) -> None:
        layout, strength = rules.layout, rules.cards.strength
        self.rules, self.partner, self.trump = rules, partner, trump
        self.tricks = (
            layout.hand + cards_to_come(rules) - (layout.gifts + layout.discards) * layout.raises
        )
        self._bit = {card: 1 << (_SHIFT[card.suit] + strength[card.rank]) for card in DECK}
        missing = len(DECK) - self.tricks
        points = tuple(rules.cards.points.of[rank] for rank in reversed(rules.cards.order))
        self._model = PLAY_MODELS[layout.players]
        harmless = 1 - opponents * self.tricks / missing
        self._holdings = holdings(points, opponents, harmless, self._model.set_up)
        self._points = [
            sum(p for n, p in enumerate(points) if ranks >> n & 1) for ranks in range(1 << RANKS)
        ]
        undealt = len(DECK) - layout.middle - layout.hand * layout.players
        self._in_play = 1 - undealt / missing
        names = [*Suit, ACES] if rules.marriages.aces else [*Suit]
        self._marriages = sorted(
            ((value_of(n, rules, golden=golden), self.bits(CARDS_OF[n]), n) for n in names),
            reverse=True,
        )

    def bits(self, cards: Iterable[Card]) -> int:
        return sum([self._bit[card] for card in cards])

    def of(self, cards: Iterable[Card]) -> Forecast:
        return self.of_bits(self.bits(cards))

    def of_bits(self, hand: int) -> Forecast:
        ranks = {suit: hand >> shift & _ONE_SUIT for suit, shift in _SHIFT.items()}
        suits = {suit: self._holdings[held] for suit, held in ranks.items()}
        married = [(value, name) for value, pair, name in self._marriages if hand & pair == pair]
        pairs = [name for _, name in married if isinstance(name, Suit)]
        trump = max(pairs, key=lambda suit: suits[suit].length, default=self.trump)
        tricks = own = top_tricks = least = held_points = 0.0
        for suit, holding in suits.items():
            take = holding.as_trump if suit is trump else holding.plain
            tricks += take.tricks
            own += take.points
            top_tricks += holding.top.tricks
            least += holding.top.points
            held_points += self._points[ranks[suit]]
        total = self.rules.cards.total
        rest = held_points + (total - held_points) * self._in_play - own
        share = min(1.0, tricks / self.tricks) ** self._model.fall
        if self.partner:
            share += PARTNER_SHARE * (1 - share)
        spread = LEAST_SPREAD + SPREAD * rest * (share * (1 - share)) ** 0.5
        marriages = self._announced(married, suits, top_tricks)
        least = 0 if self.trump else least
        return Forecast(own + rest * share, spread, least, total, tricks, top_tricks, marriages)

    def _announced(
        self, married: list[tuple[int, str]], suits: dict[Suit, Holding], top_tricks: float
    ) -> tuple[tuple[float, int], ...]:
        """The chance of each sum that a hand's marriages may bring.

        The dearest marriage is the likeliest to be announced, and each next one less so.
        """
        settings = self.rules.marriages
        on_lead = 1.0 if top_tricks or not settings.needs_trick else self._model.winning_a_lead
        sums, reached, total = [], 1.0, 0
        for value, name in married:
            keeps_lead = not isinstance(name, Suit) or suits[name].top.tricks > 0
            solid = not isinstance(name, Suit) or suits[name].top.tricks > 2
            if name == ACES and settings.needs_trick and top_tricks == len(suits):
                continue
            chance = on_lead * (NOT_DROWNED if settings.drowned and not solid else 1)
            sums.append((reached * (1 - chance), total))
            reached, total = reached * chance, total + value
            sure = solid or settings.announce == "before-play"
            on_lead = 1.0 if sure else REGAINING_LEAD ** (0.4 if keeps_lead else 1)
        return *[outcome for outcome in sums if outcome[0]], (reached, total)


def cards_to_come(rules: Rules) -> int:
    """How many more cards a declarer gets than were dealt: a talon, a spare card, or draws."""
    layout = rules.layout
    return layout.spare or layout.talon or layout.stock // layout.players


def appraiser(view: View) -> Appraiser:
    trump = view.stock_card.suit if view.stock_card else None
    return _appraiser(view.rules, len(opponents(view)), partner_plays(view), view.golden, trump)


_appraiser = lru_cache(maxsize=64)(Appraiser)
