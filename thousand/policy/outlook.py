"""A hand's prospects as declarer, counting on the cards that it has yet to get."""

from __future__ import annotations

from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from thousand.engine.cards import DECK, NO_CARDS, Cards
from thousand.engine.dealing import in_random_order
from thousand.engine.view import View
from thousand.policy.forecast import Appraiser, Forecast, appraiser, cards_to_come
from thousand.rules import Rules

ROUNDS = 6
"""How many times each unseen card turns up among the talons that are tried."""


class Outlook(NamedTuple):
    """A hand's forecasts as declarer, averaged over the talons that it may get."""

    rules: Rules
    forecasts: tuple[Forecast, ...]
    """A forecast for each talon that was tried; a single one when no card is left to come."""

    @property
    def points(self) -> float:
        return sum([forecast.points for forecast in self.forecasts]) / len(self.forecasts)

    @property
    def card_points(self) -> float:
        return sum([forecast.card_points for forecast in self.forecasts]) / len(self.forecasts)

    def chance(self, contract: int) -> float:
        scoring = self.rules.scoring
        needed = contract - (scoring.round_to // 2 if scoring.round_declarer else 0)
        return sum([forecast.chance(needed) for forecast in self.forecasts]) / len(self.forecasts)


def outlook_of_hand(view: View, cards: Cards, banked: int = 0) -> Outlook:
    """The outlook of a hand that is ready to play.

    `banked` is the points of discards that count.
    """
    forecast = appraiser(view).of(cards)
    forecast = forecast._replace(
        card_points=forecast.card_points + banked, least=forecast.least + banked
    )
    return Outlook(view.rules, (forecast,))


def outlook_before_talon(view: View) -> Outlook:
    """The outlook of the seat's hand, with the cards that it has yet to get."""
    return _outlook_over_talons(appraiser(view), view.hand, _shown_talons(view))


def possible_talons(view: View) -> list[Cards]:
    """A fair spread of the cards that a declarer may yet get."""
    return _talons(view.rules, view.hand, _shown_talons(view))


def _shown_talons(view: View) -> tuple[Cards, ...]:
    if view.stock_card:
        return (Cards([view.stock_card]),)
    return (view.talon,) if view.talon else tuple(talon for talon in view.talons if talon)


@lru_cache(maxsize=64)
def _outlook_over_talons(valuer: Appraiser, hand: Cards, shown: tuple[Cards, ...]) -> Outlook:
    held = valuer.bits(hand)
    talons = _talons(valuer.rules, hand, shown)
    forecasts = [valuer.of_bits(held | valuer.bits(talon)) for talon in talons]
    if shown and valuer.rules.layout.raises:
        forecasts = [max(forecasts, key=lambda forecast: forecast.points)]
    return Outlook(valuer.rules, tuple(forecasts))


def _talons(rules: Rules, hand: Cards, shown: tuple[Cards, ...]) -> list[Cards]:
    if shown and rules.layout.raises:
        return list(shown)
    unseen = DECK.without(*hand, *(card for cards in shown for card in cards))
    if not (size := cards_to_come(rules)):
        return [NO_CARDS]
    return [Cards([unseen[n] for n in picks]) for picks in _even_picks(len(unseen), size)]


@cache
def _even_picks(count: int, size: int) -> list[list[int]]:
    """Sets of `size` indices below `count`, in which each index turns up about equally often.

    They are always the same, so that the same hand always gets the same advice.
    """
    rng, picks = Random(0), []
    for _ in range(ROUNDS if size > 1 else 1):
        order = in_random_order(range(count), rng)
        picks += [(order * 2)[start : start + size] for start in range(0, count, size)]
    return picks
