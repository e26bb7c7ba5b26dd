"""Sampled layouts as the records that the compiled playouts take."""

from __future__ import annotations

import numpy as np

from thousand.coach.bits import Masks
from thousand.coach.layouts.histories import Histories
from thousand.engine.cards import DECK, RANKS, Suit
from thousand.engine.marriages import ACES, CARDS_OF, value_of
from thousand.engine.view import View
from thousand.solver.encoding import Records
from thousand.solver.kernel.model import NONE, SUIT_SIZE, WHOLE_SUIT
from thousand.solver.playout.model import DISCARD
from thousand.solver.playout.player import LearntPlayer

WHIMS = 1.0
"""How far players differ in taste, in units of the network's scores."""


class RecordMaker:
    """A maker of playout records from the histories of one view's layouts."""

    def __init__(self, view: View, histories: Histories, rng: np.random.Generator) -> None:
        self.view, self.histories, self._rng = view, histories, rng
        self.player = LearntPlayer(view.rules, view.golden)
        numbers = [self.player.encoder.numbers[card] for card in DECK[: len(RANKS)]]
        holdings = np.arange(WHOLE_SUIT + 1)[:, None] >> np.arange(SUIT_SIZE) & 1
        self._holdings = (holdings << numbers).sum(axis=1)

    def masks(self, cards: Masks) -> Masks:
        """The coach's sets of cards in the kernel's numbering."""
        shifts = SUIT_SIZE * np.arange(len(Suit))
        masks: Masks = (self._holdings[cards[..., None] >> shifts & WHOLE_SUIT] << shifts).sum(-1)
        return masks

    def _numbers(self, single_cards: Masks) -> Masks:
        return np.bitwise_count(self.masks(single_cards) - 1).astype(np.int64)

    def seats(self, declarer: int) -> tuple[int, ...]:
        """The seats in the order of the records' players."""
        first = self.view.order.index(declarer)
        return self.view.order[first:] + self.view.order[:first]

    def as_dealt(self, declarer: int, rows: Masks) -> Records:
        """Those layouts before the talon is taken, were that seat to declare."""
        view, histories, seats = self.view, self.histories, self.seats(declarer)
        deals = self.player.blank(len(rows))
        for player, seat in enumerate(seats):
            deals["hands"][:, player] = self.masks(histories.dealt[seat][rows])
            deals["sides"][:, player] = view.standing.side(seat)
        for by, action, _seen_by in view.moves:
            if action.verb == "bid" and isinstance(action.value, int):
                deals["bids"][:, seats.index(by)] = action.value
        if view.stock_card:
            stock = np.column_stack([card[rows] for card in reversed(histories.singles)])
            deals["stock"] = self._numbers(stock)
            deals["trump"] = self.player.encoder.mask(DECK.of(view.stock_card.suit))
        self.play_for(deals, view.contract.bid if view.contract else view.rules.auction.minimum)
        return deals

    def with_talon(self, declarer: int, rows: Masks) -> Records:
        """Those layouts once that seat has the talon, with the cards that it has parted with."""
        view, histories, layout = self.view, self.histories, self.view.rules.layout
        deals, chosen = self.as_dealt(declarer, rows), view.chosen or 0
        if not layout.talons:
            return deals
        talon = self.masks(histories.talons[chosen][rows])
        deals["hands"][:, 0] |= talon
        to_be_shown = view.phase == "auction" and view.rules.talon.shown == "always"
        deals["talon"] = talon * (to_be_shown or chosen in view.face_up)
        if layout.spare:
            deals["hands"][:, 0] |= self.masks(histories.singles[0][rows])
            deals["parted"] = np.bitwise_count(
                np.column_stack([talon & -talon, talon & talon - 1]) - 1
            )
        if layout.aside_to_last_trick:
            other = self.masks(histories.talons[1 - chosen][rows])
            points = [view.rules.cards.points.of[card.rank] for card in self.player.encoder.cards]
            deals["aside"] = (other[:, None] >> np.arange(len(DECK)) & 1) @ points
        discards = 0
        for index, cards in histories.parted.items():
            action = view.moves[index].action
            deals["parted"][:, self.place_of(action.value) + discards] = self._numbers(cards[rows])
            discards += action.verb == "discard" and not layout.gifts
        return deals

    def place_of(self, receiver: int | str | None) -> int:
        """The index among a record's `parted` of the gift to a seat, or of the first discard."""
        assert self.view.contract is not None
        seats = self.seats(self.view.contract.declarer)
        return self.player.places.index(seats.index(receiver) if receiver in seats else DISCARD)

    def play_for(self, deals: Records, contracts: int | Masks) -> None:
        needed = np.vectorize(self.view.rules.points_needed)
        kinds, index = np.unique(contracts, return_inverse=True)
        deals["contract"], deals["goal"] = contracts, needed(kinds)[index]

    def in_play(self, rows: Masks) -> Records:
        """Those layouts with all the moves that have been made."""
        view, encoder = self.view, self.player.encoder
        assert view.contract is not None
        deals, seats = (
            self.with_talon(view.contract.declarer, rows),
            self.seats(view.contract.declarer),
        )
        self.play_for(
            deals, view.rules.auction.minimum if view.contract.named else view.contract.value
        )
        moves = [encoder.move(m.action) for m in view.moves if m.action.verb in ("play", "marry")]
        deals["moves"][:, : len(moves)] = moves
        if view.contract.named == "open-hand":
            deals["shown"][:, 0] = self.player.kept(deals)
        early = [marriage for marriage in view.marriages if marriage.trick == NONE]
        for seat, name, _trick in early:
            deals["shown"][:, seats.index(seat)] |= encoder.mask(CARDS_OF[name])
            deals["early"][:, seats.index(seat)] += value_of(name, view.rules, golden=view.golden)
        if early:
            deals["trump"] = encoder.mask(DECK.of(view.trump))
        return deals

    def vary(self, deals: Records) -> Records:
        """The same deals, with the players of each given their own tastes between close choices.

        A player who always broke near ties one way could be steered by a card that should not
        matter, and that would pass for a gain.
        """
        deals["whims"] = WHIMS * self._rng.gumbel(size=deals["whims"].shape)
        return deals

    def held_marriages(self, deals: Records) -> Masks:
        """What the marriages in each declarer's hand come to after the exchange."""
        held: Masks = self.player.marriages(self.player.kept(deals)).sum(axis=-1)
        return held + self.four_aces(deals)

    def four_aces(self, deals: Records) -> Masks:
        """What four aces are worth to each declarer."""
        rules, aces = self.view.rules, self.player.encoder.mask(CARDS_OF[ACES])
        value = value_of(ACES, rules, golden=self.view.golden) if rules.marriages.aces else 0
        worth: Masks = value * (self.player.kept(deals) & aces == aces)
        return worth

    def announce_early(self, deals: Records) -> None:
        """Credit, before play, the marriages that the playouts would not announce.

        They are the declarer's four aces, and every marriage where all are announced before play.
        """
        player, settings = self.player, self.view.rules.marriages
        deals["early"] = 0
        deals["early"][..., 0] = self.four_aces(deals)
        if settings.announce != "before-play":
            return
        for place in range(len(self.view.order)):
            hands = deals["hands"][..., place] if place else player.kept(deals)
            if place and place in player.places:
                hands = hands | 1 << deals["parted"][..., player.places.index(place)]
            values = player.marriages(hands)
            deals["early"][..., place] += values.sum(axis=-1)
            names = values.any(axis=-1) & ~(settings.one_trump & (deals["trump"] > 0))
            deals["trump"][names] = WHOLE_SUIT << SUIT_SIZE * values.argmax(axis=-1)[names]
