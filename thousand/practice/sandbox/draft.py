"""A deal that is being set up: the cards that were chosen, the dealer and the totals."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from thousand.engine import dealing
from thousand.engine.cards import DECK, NO_CARDS, Card, Cards
from thousand.engine.deal import Deal
from thousand.engine.game import Game
from thousand.engine.standing import Standing, opening
from thousand.positions import Position
from thousand.positions.filling import filled, unnamed_cards
from thousand.positions.setup import undealt_game
from thousand.rules import Rules
from thousand.text.phrases import Counted, Problem

HAND, TALON, SPARE, STOCK = "hand", "talon", "spare", "stock"
_SHUFFLES = 20

NO_ROOM = Counted(
    "no-room", "There is room for only {n} card here.", "There is room for only {n} cards here."
)


def hand_of(seat: int) -> str:
    """The name of the place that is a seat's hand."""
    return f"{HAND}{seat}"


@dataclass(frozen=True)
class DealDraft:
    """A deal that is being set up. Each edit gives a new draft, or raises a `Problem`."""

    rules: Rules
    standing: Standing
    seat: int = 0
    """The seat that the table is seen from."""
    chosen: Mapping[str, Cards] = field(default_factory=dict)
    """The cards chosen for each place. Whatever a place lacks is dealt at random."""

    @classmethod
    def blank(cls, rules: Rules) -> DealDraft:
        return cls(rules, opening(rules))

    @classmethod
    def of(cls, deal: Deal, seat: int) -> DealDraft:
        """The draft of a deal, with every card where it was dealt."""
        draft, middle = cls(deal.rules, deal.standing, seat), deal.dealt.middle[:]
        chosen = {hand_of(each): deal.dealt.hands[each] for each in deal.order}
        for place, size in draft.places.items():
            if place not in chosen:
                chosen[place], middle = Cards(middle[:size]), middle[size:]
        return replace(draft, chosen=chosen)

    @property
    def places(self) -> dict[str, int]:
        """Where cards are dealt to, and how many: the hands, then the middle in its order."""
        layout, order = self.rules.layout, self.standing.bidding_order(self.rules)
        seats = [(self.seat + n) % layout.seats for n in range(layout.seats)]
        sizes = {
            **{hand_of(seat): layout.hand for seat in seats if seat in order},
            **{f"{TALON}{n}": layout.talon for n in range(layout.talons)},
            SPARE: layout.spare,
            STOCK: layout.stock,
        }
        return {place: size for place, size in sizes.items() if size}

    def at(self, place: str) -> Cards:
        return self.chosen.get(place, NO_CARDS)

    def place_of(self, card: Card) -> str:
        return next((place for place, cards in self.chosen.items() if card in cards), "")

    @property
    def free(self) -> Cards:
        """The cards that are in no place yet."""
        return DECK.where(lambda card: not self.place_of(card))

    def with_cards(self, place: str, cards: Cards) -> DealDraft:
        """The draft with these cards in the place instead. None of them may be in another."""
        size = self.places.get(place, 0)
        if len(cards) > size:
            raise Problem(NO_ROOM(n=size))
        chosen = {**self.chosen, place: cards}
        dealing.check_distinct(*chosen.values())
        return replace(self, chosen={name: held for name, held in chosen.items() if held})

    def toggled(self, place: str, card: Card) -> DealDraft:
        """The draft with a card taken out of the place, or brought there from wherever it is."""
        now = self.place_of(card)
        without = self.with_cards(now, self.at(now).without(card)) if now else self
        return (
            without if now == place else without.with_cards(place, Cards([*self.at(place), card]))
        )

    def with_dealer(self, dealer: int) -> DealDraft:
        """The draft with another dealer. One who sits out passes their cards to the last one."""
        chosen = dict(self.chosen)
        if self.rules.layout.dealer_sits_out and hand_of(dealer) in chosen:
            chosen[hand_of(self.standing.dealer)] = chosen.pop(hand_of(dealer))
        return replace(self, standing=self.standing._replace(dealer=dealer), chosen=chosen)

    def under(self, rules: Rules) -> DealDraft:
        """The draft under other rules, with the cards that still fit.

        The totals are dropped, since they mean something else there.
        """
        draft, seats = DealDraft.blank(rules), rules.layout.seats
        if seats == self.rules.layout.seats:
            draft = replace(draft.with_dealer(self.standing.dealer), seat=self.seat)
        for place, size in draft.places.items():
            draft = draft.with_cards(place, Cards(self.at(place)[:size]))
        return draft

    def dealt_at_random(self, rng: Random) -> Game:
        """A game with the missing cards dealt at random.

        A shuffle that the rules throw in at once is repeated, unless it cannot be helped.
        """
        for _try in range(_SHUFFLES):
            game = self.dealt(rng.getrandbits(52))
            if game.turn is not None:
                break
        return game

    def dealt(self, seed: int) -> Game:
        """A game with the missing cards dealt by a seed.

        With no cards chosen, it is the first deal of a game with that seed.
        """
        rules, places = self.rules, self.places
        if not self.chosen:
            return undealt_game(rules, self.standing, seed).next_deal()
        rest = unnamed_cards(self.chosen.values(), Random(f"{seed}/rest"))
        full = dict(zip(places, filled(map(self.at, places), places.values(), rest), strict=True))
        hands = [full.pop(hand_of(seat), NO_CARDS) for seat in range(rules.layout.seats)]
        middle = [card for cards in full.values() for card in cards]
        return Position.dealt(rules, self.standing, hands, middle).game
