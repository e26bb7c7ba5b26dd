"""The legal moves and what they lead to: the engine's duties and play, on masks."""

from __future__ import annotations

from thousand.solver.kernel.bits import beaters, count, highest, suit_number, suit_of
from thousand.solver.kernel.jit import inlined
from thousand.solver.kernel.model import (
    ALL_EXCUSED,
    EXCUSED,
    FREE,
    HIGHEST,
    LEAD_TRUMP,
    MARRY,
    MUST,
    SUITS,
    TOO_EARLY,
    TRUMP_FIXED,
    Board,
    SearchState,
)


@inlined
def hand_of(board: Board, at: SearchState, player: int) -> int:
    may_hold: int = board.may_hold[player]
    return may_hold & (at.ours if board.allied[player] else at.theirs)


@inlined
def next_player(board: Board, player: int) -> int:
    return player + 1 if player + 1 < board.players else 0


@inlined
def cards_left(at: SearchState) -> int:
    return count(at.ours | at.theirs | at.stock)


@inlined
def pairs_in(board: Board, cards: int) -> int:
    """The kings and queens that make marriages among these cards."""
    pairs = 0
    for suit in range(SUITS):
        pair = board.pair[suit]
        pairs |= pair if cards & pair == pair else 0
    return pairs if board.marriages else 0


@inlined
def playable(board: Board, at: SearchState, hand: int) -> int:
    if at.stock:
        return hand
    trumps = hand & at.trump
    if not at.played:
        return trumps if trumps and at.flags & LEAD_TRUMP else hand
    winning = hand & beaters(at.best, at.trump)
    following = hand & at.led
    if following:
        winning &= following
        if not winning or board.beat == FREE:
            return following
        return 1 << highest(winning) if board.beat == HIGHEST else winning
    if not trumps:
        return hand
    defends = not board.allied[at.turn]
    spared = board.ruff == ALL_EXCUSED or (board.ruff == EXCUSED and defends)
    excused = board.ruff == FREE or (spared and not winning)
    discards = hand & ~trumps if excused else 0
    if board.overtrump == HIGHEST:
        trumps = 1 << highest(trumps)
    elif board.overtrump == MUST and winning:
        trumps = winning
    declarer_ruffed = at.winner == board.declarer and at.trump >> at.best & 1
    if board.overtrump_declarer and defends and declarer_ruffed and winning:
        return trumps & winning
    return trumps | discards


@inlined
def legal_moves(board: Board, at: SearchState) -> int:
    """The legal moves, as a mask with a bit for each."""
    hand = hand_of(board, at, at.turn)
    cards = playable(board, at, hand)
    if at.played or at.flags & TOO_EARLY:
        return cards
    return cards | (cards & pairs_in(board, hand)) << MARRY


@inlined
def after(board: Board, at: SearchState, move: int) -> tuple[SearchState, int]:
    """The position after a move, and the points that the move brings us.

    After the last card of a trick, `winner` and `pot` still describe that trick.
    """
    board.nodes += 1
    card = move & MARRY - 1
    ours, theirs, stock = at.ours & ~(1 << card), at.theirs & ~(1 << card), at.stock
    trump, next_trump, flags = at.trump, at.next_trump, at.flags
    led, best, winner, pot = at.led, at.best, at.winner, at.pot + board.points[card]
    gain = 0
    if not at.played:
        led, best, winner, pot = suit_of(card), card, at.turn, board.points[card]
        flags &= TRUMP_FIXED
        if move & MARRY:
            gain = board.worth[suit_number(card)] * board.allied[at.turn]
            if not flags:
                next_trump = led
                trump = led if board.trump_at_once else trump
            flags = LEAD_TRUMP * board.lead_trump | TRUMP_FIXED * board.one_trump
    elif beaters(best, trump) >> card & 1:
        best, winner = card, at.turn

    turn, played = next_player(board, at.turn), at.played + 1
    if played == board.players:
        turn, played, trump, flags = winner, 0, next_trump, flags & ~TOO_EARLY
        if stock:
            size = count(stock)
            first, second = 1 << board.draws[size - 1], 1 << board.draws[size - 2]
            ours |= first if board.allied[winner] else second
            theirs |= second if board.allied[winner] else first
            stock &= ~(first | second)
        gain = (pot if ours else pot + board.last_prize) * board.allied[winner]
    return SearchState(
        ours, theirs, stock, turn, trump, next_trump, flags, played, led, best, winner, pot
    ), gain
