"""Who will take the trick, as far as can be told without playing it out."""

from __future__ import annotations

from thousand.solver.kernel.bits import beaters
from thousand.solver.kernel.jit import inlined
from thousand.solver.kernel.model import Board, SearchState
from thousand.solver.kernel.moves import hand_of, next_player

# A trick's fate, for the side of the player to move. `WON` and `LOST` hold in every line of play.
LOST, LIKELY_LOST, LIKELY_WON, WON = range(4)


@inlined
def possible_winners(board: Board, at: SearchState, led: int) -> tuple[int, int]:
    """The cards that might yet win the trick: those of the mover's friends, and of their foes."""
    friends = foes = 0
    player = at.turn
    for _ in range(at.played + 1, board.players):
        player = next_player(board, player)
        hand = hand_of(board, at, player)
        cards = hand & led
        if at.stock or not cards:
            cards |= hand & at.trump
        if board.allied[player] == board.allied[at.turn]:
            friends |= cards
        else:
            foes |= cards
    return friends, foes


@inlined
def takes_over(at: SearchState, card: int) -> bool:
    return not at.played or beaters(at.best, at.trump) >> card & 1 != 0


@inlined
def fate_of(board: Board, at: SearchState, card: int, friends: int, foes: int) -> int:
    """The fate of the trick if this card is played, given the `possible_winners` to it."""
    if takes_over(at, card):
        ahead, better = True, beaters(card, at.trump)
    else:
        ahead = board.allied[at.winner] == board.allied[at.turn]
        better = beaters(at.best, at.trump)
    friends &= better
    foes &= better
    if not (foes if ahead else friends):
        return WON if ahead else LOST
    # The side that is behind can take over. That is certain if it must, and has no answer to fear.
    if board.always_beat and not at.stock and not (friends if ahead else foes):
        return LOST if ahead else WON
    if (friends | foes) & at.trump:
        friends &= at.trump
        foes &= at.trump
    return LIKELY_WON if friends > foes else LIKELY_LOST
