"""What one player knows, as the list of a network's inputs that are on.

Nothing here may look at another player's hand. Each group of inputs has its own range of numbers,
and changing any of them means training the networks again.
"""

from __future__ import annotations

from thousand.solver.kernel.bits import count, lowest, points_of
from thousand.solver.kernel.jit import inlined, inner
from thousand.solver.kernel.model import (
    EXCUSED,
    LEAD_TRUMP,
    SUIT_SIZE,
    SUITS,
    TOO_EARLY,
    TRUMP_FIXED,
    WHOLE_SUIT,
    Board,
    SearchState,
)
from thousand.solver.kernel.moves import hand_of
from thousand.solver.playout.model import ALL_CARDS, BIDDING, PARTING, PLAYING, Playout, Table

# Where each group of a suit's inputs starts.
_CARD, _PATTERN, _TALON, _WINNING, _ON_TABLE, _GIFT = 0, 90, 218, 224, 230, 236
_TRUMP, _NEXT_TRUMP, _LED, _PAIR, _NEED_AFTER_PAIR = 242, 243, 244, 245, 269
# What is known of one card. `_GONE` is followed by the others' places, `_OUT` by their sets.
_MINE, _GONE, _OUT, _SURELY_HELD, _CARD_STATES = 0, 1, 6, 14, 15

# Where each group of the table's inputs starts.
_QUESTION, _HAND_SIZE, _PLAYERS, _TURN, _WINNER, _POT, _SIDES = 0, 7, 20, 23, 39, 47, 59
_NEED, _SMALL_NEED, _SLACK, _CONTRACT, _BIDS, _BOLTS = 75, 100, 131, 154, 163, 179
_DUTIES, _MARRYING, _LAYOUT, _FLAGS = 187, 223, 231, 239


@inlined
def _turn_on(table: Table, part: int, number: int) -> None:
    table.inputs[part, table.sizes[part]] = number
    table.sizes[part] += 1


@inlined
def _turn_on_each(table: Table, suit: int, first: int, cards: int) -> None:
    ranks = cards >> SUIT_SIZE * suit & WHOLE_SUIT
    while ranks:
        _turn_on(table, suit, first + lowest(ranks))
        ranks &= ranks - 1


@inlined
def _within(number: int, most: int) -> int:
    return min(max(number, 0), most)


@inlined
def _place(board: Board, me: int, player: int) -> int:
    """Where a player sits, seen from `me`: 0 here, 1 next, 2 across, 3 before."""
    steps = player - me if player >= me else player - me + board.players
    return 3 if steps == 2 and board.players == 3 else steps


@inner
def list_inputs(board: Board, table: Table, deal: Playout, at: SearchState, question: int) -> None:
    """Fill `table.inputs` for the player whose turn it is."""
    for part in range(SUITS + 1):
        table.sizes[part] = 0
    need = deal.goal
    for player in range(board.players):
        if board.allied[player]:
            need -= deal.card_points[player] + deal.bonuses[player]
    if board.allied[at.turn] and not table.aside_to_last_trick:
        need -= points_of(board, table.gifts[0])
    live = _list_suits(board, table, deal, at, need if question == PLAYING else 0)
    _list_rules(board, table, at)
    _list_players(board, table, deal, at, question)
    if question == PLAYING:
        _list_trick(board, table, at, need, points_of(board, live) + at.pot * (at.played > 0))
    if question == PLAYING or question >= PARTING:
        _turn_on(table, SUITS, _CONTRACT + _within((deal.contract - 90) // 20, 8))


@inlined
def _list_suits(board: Board, table: Table, deal: Playout, at: SearchState, need: int) -> int:
    """List the suits' inputs, and give the cards that may still be played."""
    me = at.turn
    hand, gone = hand_of(board, at, me), table.gifts[0] if me == 0 else 0
    placed = 0
    for player in range(board.players):
        gone |= table.played[player]
        placed |= _known_at(table, me, player)
    out = ALL_CARDS & ~hand & ~gone
    bottom = 1 << board.draws[0] if at.stock else 0
    # The cards that each of the other places may hold, and those that it has played.
    may_next = may_across = may_before = by_next = by_across = by_before = 0
    for player in range(board.players):
        may = out & ~table.lacks[player] & ~bottom & (~placed | _known_at(table, me, player))
        place = _place(board, me, player)
        if place == 1:
            may_next, by_next = may, table.played[player]
        elif place == 2:
            may_across, by_across = may, table.played[player]
        elif place == 3:
            may_before, by_before = may, table.played[player]
    sure = placed if board.players == 2 else 0
    for suit in range(SUITS):
        pattern = 1
        for rank in range(SUIT_SIZE):
            card = SUIT_SIZE * suit + rank
            if hand >> card & 1:
                state, pattern = _MINE, 2 * pattern + 1
            elif out >> card & 1:
                where = (may_next >> card & 1) + 2 * (may_across >> card & 1)
                where += 4 * (may_before >> card & 1)
                state, pattern = _SURELY_HELD if sure >> card & 1 else _OUT + where, 2 * pattern
            else:
                state = _GONE + (by_next >> card & 1) + 2 * (by_across >> card & 1)
                state += 3 * (by_before >> card & 1)
            table.inputs[suit, rank] = _CARD + _CARD_STATES * rank + state
        table.sizes[suit] = SUIT_SIZE
        _turn_on(table, suit, _PATTERN + pattern)
        _turn_on_each(table, suit, _TALON, deal.talon & out & ~placed)
        _turn_on_each(table, suit, _GIFT, table.gifts[me] if me else 0)
        if at.played:
            _turn_on_each(table, suit, _WINNING, 1 << at.best)
            _turn_on_each(table, suit, _ON_TABLE, table.on_table & ~(1 << at.best))
        for flag, cards in ((_TRUMP, at.trump), (_NEXT_TRUMP, at.next_trump)):
            if cards >> SUIT_SIZE * suit & 1:
                _turn_on(table, suit, flag)
        if at.played and at.led >> SUIT_SIZE * suit & 1:
            _turn_on(table, suit, _LED)
        pair, worth = board.pair[suit], board.worth[suit]
        if board.marriages and not pair & gone:
            mine = count(pair & hand)
            _turn_on(table, suit, _PAIR + 8 * mine + _within((worth + 10) // 20, 7))
            if need > 0 and mine == (2 if me == 0 else 0):
                _turn_on(table, suit, _NEED_AFTER_PAIR + _within((need - worth + 7) // 8, 18))
    return hand | out


@inlined
def _known_at(table: Table, me: int, player: int) -> int:
    """The cards that `me` has seen go to another player's hand, or seen in it."""
    saw_gift = player and (me == 0 or table.gifts_face_up)
    known: int = table.shown[player] | (table.gifts[player] if saw_gift else 0)
    return known


@inlined
def _list_rules(board: Board, table: Table, at: SearchState) -> None:
    # The player has learnt one way of excusing a trump that loses, which stands for both.
    ruff = min(board.ruff, EXCUSED)
    _turn_on(table, SUITS, _DUTIES + 12 * board.beat + 3 * ruff + board.overtrump)
    marrying = 4 * board.trump_at_once + 2 * board.one_trump + board.lead_trump
    _turn_on(table, SUITS, _MARRYING + marrying)
    _turn_on(table, SUITS, _LAYOUT + count(at.stock) + table.aside_to_last_trick)
    _turn_on(table, SUITS, _FLAGS + (at.flags & (LEAD_TRUMP | TRUMP_FIXED | TOO_EARLY)))


@inlined
def _list_players(
    board: Board, table: Table, deal: Playout, at: SearchState, question: int
) -> None:
    me, partner, ally = at.turn, 0, 0
    for player in range(board.players):
        place, bid = _place(board, me, player), deal.bids[player]
        if player != me and deal.sides[player] == deal.sides[me]:
            partner = place
        elif player and board.allied[player]:
            ally = place
        if bid and question != BIDDING:
            _turn_on(table, SUITS, _BIDS + 4 * place + (bid > 110) + (bid > 120) + (bid > 145))
        if table.bolts and not deal.tricks[player]:
            _turn_on(table, SUITS, _BOLTS + place)
    _turn_on(table, SUITS, _QUESTION + question)
    _turn_on(table, SUITS, _HAND_SIZE + count(hand_of(board, at, me)))
    _turn_on(table, SUITS, _PLAYERS + board.players - 2)
    _turn_on(table, SUITS, _SIDES + 4 * partner + ally)


@inlined
def _list_trick(board: Board, table: Table, at: SearchState, need: int, to_win: int) -> None:
    _turn_on(table, SUITS, _TURN + 4 * _place(board, at.turn, 0) + at.played)
    if at.played:
        winner = 2 * _place(board, at.turn, at.winner) + board.allied[at.winner]
        _turn_on(table, SUITS, _WINNER + winner)
        _turn_on(table, SUITS, _POT + _within((at.pot + 1) // 2, 11))
    _turn_on(table, SUITS, _NEED + _within((need + 11) // 12, 24))
    if 0 < need <= 60:
        _turn_on(table, SUITS, _SMALL_NEED + (need + 1) // 2)
    if need > 0:
        _turn_on(table, SUITS, _SLACK + _within((to_win - need + 4) // 4, 22))
