"""The course of a playout: the exchange, then the moves, and what the players remember of them."""

from __future__ import annotations

from thousand.solver.kernel.bits import lowest, points_of, suit_number
from thousand.solver.kernel.jit import inner
from thousand.solver.kernel.model import (
    CARDS,
    MARRY,
    NONE,
    SEATS,
    TOO_EARLY,
    TRUMP_FIXED,
    Board,
    SearchState,
)
from thousand.solver.kernel.moves import after, playable
from thousand.solver.playout.model import ALL_CARDS, PARTED, Playout, Table


@inner
def begin(board: Board, table: Table, deal: Playout, exchanged: int) -> SearchState:
    """The position at the declarer's turn, after the first so many cards have been parted with."""
    ours = theirs = stock = parted = 0
    for player in range(SEATS):
        table.gifts[player] = table.played[player] = table.lacks[player] = 0
        table.shown[player] = deal.shown[player]
        deal.card_points[player] = deal.tricks[player] = 0
        deal.bonuses[player] = deal.early[player]
    for index in range(min(exchanged, PARTED)):
        if table.places[index] != NONE:
            table.gifts[table.places[index]] |= 1 << deal.parted[index]
            parted |= 1 << deal.parted[index]
    for place in range(table.stock_size):
        board.draws[place] = deal.stock[place]
        stock |= 1 << deal.stock[place]
    for player in range(board.players):
        hand = deal.hands[player] | table.gifts[player] if player else deal.hands[0] & ~parted
        board.may_hold[player] = hand | stock
        board.allied[player] = deal.sides[player] == deal.sides[0]
        if board.allied[player]:
            ours |= hand
        else:
            theirs |= hand
    board.declarer, table.on_table = 0, 0
    flags = TOO_EARLY * table.needs_trick
    if board.one_trump and deal.trump and not stock:
        flags |= TRUMP_FIXED
    return SearchState(ours, theirs, stock, 0, deal.trump, deal.trump, flags, 0, 0, 0, 0, 0)


@inner
def make_move(
    board: Board, table: Table, deal: Playout, at: SearchState, index: int, move: int
) -> SearchState:
    """The position after the move with that index, which is noted in `deal` and `table`."""
    player, card = at.turn, move & MARRY - 1
    deal.moves[index], deal.movers[index] = move, player
    table.played[player] |= 1 << card
    table.on_table |= 1 << card
    if at.played:
        _note_duties(board, table, at, card)
    if move & MARRY:
        deal.bonuses[player] += board.worth[suit_number(card)]
        table.shown[player] |= board.pair[suit_number(card)]
    then, _gain = after(board, at, move)
    if then.played:
        return then
    deal.card_points[then.winner] += then.pot
    deal.tricks[then.winner] += 1
    while table.on_table:
        deal.takers[lowest(table.on_table)] = then.winner
        table.on_table &= table.on_table - 1
    if at.stock and not then.stock:
        table.shown[1 - then.winner] |= 1 << board.draws[0]
    if not then.ours:
        last = then.winner if table.aside_to_last_trick else 0
        deal.card_points[last] += deal.aside + points_of(board, table.gifts[0])
        deal.bonuses[then.winner] += board.last_bonus
    return then


@inner
def _note_duties(board: Board, table: Table, at: SearchState, card: int) -> None:
    """Rule out each card that would have made this one illegal."""
    others = ALL_CARDS & (at.led | at.trump) & ~table.lacks[at.turn]
    while others:
        other = others & -others
        others ^= other
        if not playable(board, at, other | 1 << card) >> card & 1:
            table.lacks[at.turn] |= other


@inner
def given_move(deal: Playout, index: int) -> int:
    """The move that was handed in for that index, or `NONE`."""
    move: int = deal.moves[index] + 0 if index < CARDS else NONE
    return move
