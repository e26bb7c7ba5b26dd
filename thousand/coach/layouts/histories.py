"""How each layout came about: the hands as dealt, the talon, the gifts and the draws."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from thousand.coach.bits import BITS, Floats, Masks, card_flags, mask_of
from thousand.engine.cards import DECK
from thousand.engine.deal import Ending
from thousand.engine.view import View
from thousand.policy.knowledge import ASIDE, Knowledge

PARTED_WITH = (0.05, 0.3, 0.3, 0.4, 0.9, 1.0)
"""How often each rank is tried as an unseen gift, from the highest down."""

_EVEN = np.ones(len(DECK))


@dataclass
class Histories:
    """The history of each layout: where its cards were dealt, and how they moved.

    Each array has one entry for each layout.
    """

    now: dict[int, Masks]
    weights: Floats
    dealt: dict[int, Masks] = field(default_factory=dict)
    declarer_hand: Masks | None = None
    """The declarer's hand after the exchange, once that has begun."""
    parted: dict[int, Masks] = field(default_factory=dict)
    """The card of each gift and discard, by the index of its move."""
    talons: list[Masks] = field(default_factory=list)
    singles: list[Masks] = field(default_factory=list)
    """The rest of the middle, card by card: a spare, or the stock in drawing order."""


def exchange_begun(view: View) -> bool:
    later = view.phase in ("exchange", "contract", "contra", "announcing", "play")
    ended = view.ending in (Ending.PLAYED, Ending.WRITTEN_OFF, Ending.BOUGHT_BACK)
    return view.chosen is not None and (later or ended)


class HistorySampler:
    """A sampler of one history for each layout. The weights correct for how it was chosen."""

    def __init__(self, view: View, known: Knowledge, rng: np.random.Generator) -> None:
        self.view, self.known, self.rng = view, known, rng
        order = view.rules.cards.order
        self._readiness = np.array([PARTED_WITH[order.index(card.rank)] for card in DECK])

    def trace(self, now: dict[int, Masks]) -> Histories:
        view = self.view
        histories = Histories(now, np.ones(len(now[ASIDE])))
        for seat in view.order:
            played = (card for card, by in self.known.played.items() if by == seat)
            histories.dealt[seat] = now[seat] | mask_of(played)
        aside = now[ASIDE] & ~mask_of(card for talon in view.talons for card in talon)
        talons = [np.full_like(aside, mask_of(talon)) for talon in view.talons]
        if exchange_begun(view) and view.chosen is not None:
            talons[view.chosen] = self._undo_exchange(histories)
            for cards in (talons[view.chosen], *histories.parted.values()):
                aside &= ~cards
        for index, talon in enumerate(talons):
            if not talon.any():
                talons[index] = self._any(aside, view.rules.layout.talon)
                aside &= ~talons[index]
        histories.talons = talons
        if view.rules.layout.spare and not histories.singles:
            histories.singles = [aside]
        if view.stock_card:
            self._undo_draws(histories, aside & ~mask_of([view.stock_card]))
        return histories

    def _one(self, allowed: Masks, odds: Floats = _EVEN) -> tuple[Masks, Floats]:
        """One allowed card for each layout, drawn by the odds, and the sum of those odds."""
        running = (card_flags(allowed) * odds).cumsum(axis=1)
        total = running[:, -1]
        index = (running > (self.rng.random(len(allowed)) * total)[:, None]).argmax(axis=1)
        return BITS[index] & allowed, total

    def _odds_of(self, cards: Masks) -> Floats:
        odds: Floats = np.maximum(card_flags(cards) @ self._readiness, min(PARTED_WITH))
        return odds

    def _any(self, allowed: Masks, count: int) -> Masks:
        chosen = np.zeros_like(allowed)
        for _card in range(count):
            chosen |= self._one(allowed & ~chosen)[0]
        return chosen

    def _undo_exchange(self, histories: Histories) -> Masks:
        """Give the gifts and discards back to the declarer, and return the talon."""
        view, layout = self.view, self.view.rules.layout
        assert view.contract is not None
        declarer, shown = view.contract.declarer, mask_of(view.talon)
        lying = histories.now[ASIDE] & ~mask_of(
            card for n, talon in enumerate(view.talons) if n != view.chosen for card in talon
        )
        histories.declarer_hand, gone = histories.dealt[declarer], np.zeros_like(lying)
        for index, (_seat, action, _seen_by) in enumerate(view.moves):
            if action.verb not in ("give", "discard"):
                continue
            there = (histories.dealt[action.number] if action.verb == "give" else lying) & ~gone
            if action.card:
                card = np.full_like(gone, mask_of([action.card]))
            else:
                must = there & shown
                may = must if layout.spare and shown else np.where(must, must, there)
                card, odds = self._one(may, _EVEN if layout.spare else self._readiness)
                histories.weights *= odds if layout.spare else odds / self._odds_of(card)
            histories.parted[index] = card
            gone |= card
        for seat in view.order:
            histories.dealt[seat] = histories.dealt[seat] & ~gone
        if layout.spare:
            return self._undo_spare(histories, declarer, gone, lying)
        whole = histories.declarer_hand | gone
        histories.weights *= (whole & shown) == shown
        talon = np.full_like(whole, shown) if shown else self._any(whole, layout.talon)
        histories.dealt[declarer] = whole & ~talon
        return talon

    def _undo_spare(self, histories: Histories, declarer: int, gone: Masks, lying: Masks) -> Masks:
        left = self.view.rules.layout.talon - len(histories.parted)
        if not left:
            histories.singles = [self._any(histories.dealt[declarer], 1)]
            histories.dealt[declarer] = histories.dealt[declarer] & ~histories.singles[0]
        shown = mask_of(self.view.talon)
        return np.full_like(gone, shown) if shown else gone | self._any(lying, left)

    def _undo_draws(self, histories: Histories, stock: Masks) -> None:
        """Put the drawn cards back in the stock, the last draw first.

        A card was drawn only after the tricks that it did not show in.
        """
        view, size = self.view, self.view.rules.layout.stock
        bottom = np.full_like(stock, mask_of([view.stock_card] if view.stock_card else []))
        for index in reversed(range(size)):
            number, second = divmod(index, len(view.order))
            card = bottom
            if number < len(view.tricks):
                winner = view.tricks[number].winner
                seat = next(s for s in view.order if (s != winner) == second)
                seen = [card for trick in view.tricks[: number + 1] for card in trick.cards]
                seen += [c for m in view.marriages if m.trick <= number for c in m.cards]
                if index < size - 1:
                    card, ways = self._one(histories.dealt[seat] & ~mask_of(seen))
                    histories.weights *= ways
                histories.dealt[seat] = histories.dealt[seat] & ~card
            elif index < size - 1:
                card = self._any(stock, 1)
                stock = stock & ~card
            histories.singles.insert(0, card)
