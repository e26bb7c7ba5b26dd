"""Counting cards: where each card can be, going only by what one seat has seen."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from thousand.engine.cards import DECK, Card, Suit
from thousand.engine.deal import Ending
from thousand.engine.view import View
from thousand.policy.inferences import ruled_out_cards

ASIDE = -1
"""The place of unplayed cards that are in no hand: a talon, the stock, discards, undealt cards."""

CARDS_IN = {suit: DECK.of(suit) for suit in Suit}

_DECK = frozenset(DECK)
_PASSED_ON = 0.1
"""How likely a talon card is to have been given away, next to having been kept."""


class Knowledge:
    """Where each card can be, as far as one seat can tell.

    A *place* is a seat that plays, or `ASIDE`. Only `chance` guesses; the rest is certain.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        tricks = (*view.tricks, view.trick) if view.trick else view.tricks
        self.played = {card: t.seats[n] for t in tricks for n, card in enumerate(t.cards)}
        """Each card played so far, with the seat that played it."""
        unplayed = _DECK.difference(self.played)
        self.sizes = {seat: view.hand_sizes[seat] for seat in view.order}
        """How many cards each place has."""
        self.sizes[ASIDE] = len(unplayed) - sum(self.sizes.values())
        self.possible = {place: set(unplayed) for place in self.sizes}
        """The cards that each place may have, those that it surely has included."""
        self.certain: dict[int, set[Card]] = {place: set() for place in self.sizes}
        """The cards that each place surely has."""

        self._note_shown_cards()
        self._note_stock()
        self._note_talons()
        for seat, cards in ruled_out_cards(view):
            self.possible[seat] -= cards
        self._deduce()

    def holders(self, card: Card) -> tuple[int, ...]:
        """The places where a card may be. A played card has none."""
        return tuple(place for place, cards in self.possible.items() if card in cards)

    def is_void(self, seat: int, suit: Suit) -> bool:
        """Whether a seat is known to have no card of a suit."""
        return self.possible[seat].isdisjoint(CARDS_IN[suit])

    def chance(self, place: int, card: Card) -> float:
        """Roughly how likely a place is to have a card. It is 0 or 1 only when that is certain."""
        if card not in self.possible[place]:
            return 0.0
        if card in self.certain[place]:
            return 1.0
        weights = {p: share for p, share in self._unknown_share.items() if card in self.possible[p]}
        contract = self.view.contract
        if contract and contract.declarer in weights and card in self.view.talon:
            weights[contract.declarer] /= _PASSED_ON
        return weights[place] / sum(weights.values())

    @cached_property
    def _unknown_share(self) -> dict[int, float]:
        """For each place, its unknown cards as a share of the candidates for them."""
        return {
            place: (self.sizes[place] - len(sure)) / (len(self.possible[place]) - len(sure))
            for place, sure in self.certain.items()
            if len(self.possible[place]) > len(sure)
        }

    def _only_in(self, cards: Iterable[Card], *places: int) -> None:
        for place, possible in self.possible.items():
            if place not in places:
                possible.difference_update(cards)

    def _note_shown_cards(self) -> None:
        view = self.view
        self._only_in(view.hand, view.seat)
        if view.contract and view.open_hand:
            self._only_in(view.open_hand, view.contract.declarer)
        for marriage in view.marriages:
            self._only_in(marriage.cards, marriage.seat)

    def _note_stock(self) -> None:
        """Place the card under the stock, which is drawn last, by the loser of a trick."""
        view = self.view
        if view.stock_card and view.stock_size:
            self._only_in([view.stock_card], ASIDE)
        elif view.stock_card:
            last_draw = view.tricks[view.rules.layout.stock // len(view.order) - 1]
            self._only_in([view.stock_card], *(s for s in view.order if s != last_draw.winner))

    def _note_talons(self) -> None:
        """Place the talons' cards, the gifts and the discards.

        A talon card stays with the declarer, unless it was one of the cards parted with.
        """
        view = self.view
        seen: dict[Card, int] = {}
        unseen: list[int] = []
        for _, action, _ in view.moves:
            if action.verb in ("give", "discard"):
                place = action.number if action.verb == "give" else ASIDE
                if action.card:
                    seen[action.card] = place
                else:
                    unseen.append(place)
        for card, place in seen.items():
            self._only_in([card], place)
        for number, talon in enumerate(view.talons):
            if number != view.chosen:
                self._only_in(talon, ASIDE)
        rest = view.talon.without(*seen)
        for card in rest:
            if (seat := self.played.get(card)) in unseen:
                unseen.remove(seat)
        self._only_in(rest, *unseen, *self._talon_keeper(len(seen) + len(unseen)))

    def _talon_keeper(self, parted_with: int) -> tuple[int, ...]:
        view = self.view
        given_up = view.ending in (Ending.WRITTEN_OFF, Ending.BOUGHT_BACK)
        exchanging = view.phase == "exchange" or given_up
        exchanged = not exchanging and (parted_with or self.played or view.ending is Ending.PLAYED)
        if view.rules.layout.spare:
            return () if exchanged else (ASIDE,)
        return (
            (view.contract.declarer,) if view.contract and (exchanging or exchanged) else (ASIDE,)
        )

    def _deduce(self) -> None:
        """Narrow down the places until nothing more follows.

        A card with one place left is there, and a place has exactly as many as its size.
        """
        changed = True
        while changed:
            changed = False
            for place, possible in self.possible.items():
                others = [cards for other, cards in self.possible.items() if other != place]
                sure = self.certain[place] = possible.difference(*others)
                if len(sure) == len(possible):
                    continue
                if len(sure) == self.sizes[place]:
                    possible &= sure
                    changed = True
                elif len(possible) == self.sizes[place]:
                    self._only_in(possible, place)
                    changed = True
