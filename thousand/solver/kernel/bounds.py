"""The least and the most that we can take from a lead on, told without searching."""

from __future__ import annotations

from thousand.solver.kernel.bits import above_all, count, points_of
from thousand.solver.kernel.jit import inlined
from thousand.solver.kernel.model import (
    LEAD_TRUMP,
    SUIT_SIZE,
    SUITS,
    TOO_EARLY,
    TRUMP_FIXED,
    WHOLE_SUIT,
    Board,
    SearchState,
)
from thousand.solver.kernel.moves import hand_of, pairs_in


@inlined
def bounds(board: Board, at: SearchState) -> tuple[int, int]:
    prize = points_of(board, at.ours | at.theirs | at.stock) + board.last_prize
    our_pairs = their_pairs = 0
    for player in range(board.players):
        pairs = pairs_in(board, hand_of(board, at, player) | at.stock)
        if board.allied[player]:
            our_pairs |= pairs
        else:
            their_pairs |= pairs
    we_get = they_get = 0
    if at.flags & TRUMP_FIXED or not (our_pairs | their_pairs) & ~at.trump:
        # While the trump stands, a trump above all the other side's wins its own points.
        we_get = points_of(board, above_all(at.ours & at.trump, (at.theirs | at.stock) & at.trump))
        they_get = points_of(
            board, above_all(at.theirs & at.trump, (at.ours | at.stock) & at.trump)
        )
    if at.stock or at.flags & LEAD_TRUMP:
        return we_get, prize - they_get + _worth(board, our_pairs)

    hand = hand_of(board, at, at.turn)
    if board.allied[at.turn]:
        # We can cash our winners and then announce a marriage, having kept its cards back.
        pair = worth = 0
        for suit in range(SUITS):
            if our_pairs & hand & board.pair[suit] and board.worth[suit] > worth:
                pair, worth = board.pair[suit], board.worth[suit]
        winners = _winners(board, at, hand & ~pair)
        if at.flags & TOO_EARLY and not winners:
            worth = 0
        cashed = prize if winners == hand else _cashed(board, at, winners)
        we_get = max(we_get, cashed) + worth
    else:
        winners = _winners(board, at, hand)
        if winners == hand:
            return 0, 0
        they_get = max(they_get, _cashed(board, at, winners))
        # A marriage is broken if following to those winners leaves fewer than two of its suit.
        for suit in range(SUITS):
            cards = WHOLE_SUIT << SUIT_SIZE * suit
            if count(at.ours & cards) - count(winners & cards) < 2:
                our_pairs &= ~cards
    return we_get, prize - they_get + _worth(board, our_pairs)


@inlined
def _worth(board: Board, pairs: int) -> int:
    total = 0
    for suit in range(SUITS):
        total += board.worth[suit] if pairs & board.pair[suit] else 0
    return total


@inlined
def _winners(board: Board, at: SearchState, cards: int) -> int:
    """Those of the leader's cards that win one after another, trumps first, whatever is played."""
    others = (at.ours | at.theirs) & ~hand_of(board, at, at.turn)
    winners = 0
    for suit in range(SUITS):
        whole = WHOLE_SUIT << SUIT_SIZE * suit
        winners |= above_all(cards & whole, others & whole)
    drawn = count(winners & at.trump)
    for player in range(board.players):
        hand = hand_of(board, at, player)
        if player != at.turn and count(hand & at.trump) > drawn:
            # This player keeps a trump, so a suit is safe only while they must follow it.
            for suit in range(SUITS):
                whole = WHOLE_SUIT << SUIT_SIZE * suit
                for _ in range(count(winners & whole) - count(hand & whole)):
                    unsafe = winners & whole
                    winners ^= unsafe & -unsafe
    return winners


@inlined
def _cashed(board: Board, at: SearchState, winners: int) -> int:
    """The winners' points, and the least that the others can follow to them with."""
    if not winners:
        return 0
    total = points_of(board, winners)
    for player in range(board.players):
        if player != at.turn:
            hand = hand_of(board, at, player)
            for suit in range(SUITS):
                rounds = count(winners >> SUIT_SIZE * suit & WHOLE_SUIT)
                total += board.cheapest[hand >> SUIT_SIZE * suit & WHOLE_SUIT, rounds]
    return total
