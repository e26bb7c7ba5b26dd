"""The play of many imagined deals to their end, as arrays. Reasons are found by comparing them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from thousand.coach.bits import Masks
from thousand.coach.layouts.records import RecordMaker
from thousand.engine.actions import Action
from thousand.engine.cards import DECK, Suit
from thousand.engine.deal import Deal
from thousand.engine.marriages import ACES, CARDS_OF
from thousand.engine.outcome import hauls
from thousand.solver.encoding import Records
from thousand.solver.kernel.model import MARRY, SUIT_SIZE

NOBODY = -1
SUITS = list(Suit)


class Lines(NamedTuple):
    """Deals played out. Each array is indexed by layout and action, and then as it says.

    A card is its place in `DECK`. `NOBODY` stands for a card or a marriage that was not played.
    """

    turns: Masks
    """By card, how many cards were played before it."""
    holders: Masks
    """By card, the seat that played it."""
    takers: Masks
    """By card, the seat that won its trick."""
    married: Masks
    """By suit, the seat that announced its marriage."""
    married_on: Masks
    """By suit, the index of the trick on which that was."""
    points: Masks
    """By side, the card points and bonuses taken."""
    tricks: Masks
    """By side, the tricks taken."""

    def column(self, action: int) -> Lines:
        """The lines after one action, which are indexed by layout alone."""
        return Lines(*(array[:, action] for array in self))

    def actions(self, row: int, players: int) -> list[Action]:
        """The cards of one layout of a `column`, in order, with each marriage as a lead."""
        turns = self.turns[row]
        played = [DECK[card] for card in np.argsort(turns) if turns[card] != NOBODY]
        leads = [players * trick for trick in self.married_on[row].tolist()]
        return [
            Action("marry" if leads[SUITS.index(card.suit)] == turn else "play", card)
            for turn, card in enumerate(played)
        ]


def lines_of_records(maker: RecordMaker, declarer: int, played: Records) -> Lines:
    """The lines of deals that the learnt player has finished."""
    view, player, shape = maker.view, maker.player, played.shape
    seats = np.array([*maker.seats(declarer), NOBODY])
    places = np.array([card.place for card in player.encoder.cards])
    played = played.reshape(-1)
    length = int((played["moves"][0] != NOBODY).sum())
    moves = played["moves"][:, :length].astype(np.int64)
    cards, rows = places[moves % MARRY], np.arange(len(played))[:, None]
    turns, holders, takers = np.full((3, len(played), len(DECK)), NOBODY)
    turns[rows, cards], holders[rows, cards] = (
        np.arange(length),
        seats[played["movers"][:, :length]],
    )
    takers[:, places] = seats[played["takers"]]
    married, married_on = np.full((2, len(played), len(SUITS)), NOBODY)
    row, turn = np.nonzero(moves >= MARRY)
    suit = cards[row, turn] // SUIT_SIZE
    married[row, suit], married_on[row, suit] = (
        holders[row, cards[row, turn]],
        turn // len(view.order),
    )
    count, players = view.rules.sides, len(view.order)
    on_side = seats[:players, None] % count == np.arange(count)
    points = (played["card_points"] + played["bonuses"])[:, :players] @ on_side
    tricks = played["tricks"][:, :players] @ on_side
    if view.rules.marriages.drowned:
        pairs = takers[:, [[card.place for card in CARDS_OF[each]] for each in SUITS]]
        lost = (married != NOBODY) & (pairs % count != married[..., None] % count).any(axis=2)
        np.subtract.at(points, (rows, married % count), lost * player.values)
    arrays = turns, holders, takers, married, married_on, points, tricks
    return Lines(*(array.reshape(*shape, -1) for array in arrays))


def lines_of_deals(deals: Sequence[Sequence[Deal]]) -> Lines:
    """The lines of deals that the engine has finished, given by layout and action."""
    found = [[_line_of(deal) for deal in row] for row in deals]
    parts = range(len(Lines._fields))
    return Lines(*(np.array([[line[part] for line in row] for row in found]) for part in parts))


def _line_of(deal: Deal) -> tuple[list[int], ...]:
    turns, holders, takers = ([NOBODY] * len(DECK) for _part in range(3))
    plays = (
        (t, seat, card) for t in deal.tricks for seat, card in zip(t.seats, t.cards, strict=True)
    )
    for turn, (trick, seat, card) in enumerate(plays):
        turns[card.place], holders[card.place], takers[card.place] = turn, seat, trick.winner
    married, married_on = ([NOBODY] * len(SUITS) for _part in range(2))
    for seat, name, index in deal.marriages:
        if name != ACES:
            married[SUITS.index(Suit(name))], married_on[SUITS.index(Suit(name))] = seat, index
    taken = hauls(deal)
    points = [h.card_points + h.bonuses(deal.rules, golden=deal.golden) for h in taken]
    return turns, holders, takers, married, married_on, points, [haul.tricks for haul in taken]
