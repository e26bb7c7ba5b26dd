"""Completing a sketch into a whole, legal deal, which the engine checks by replaying it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from random import Random

from thousand.engine.actions import KEEP, LOOK, PASS, Action
from thousand.engine.cards import NO_CARDS, Cards
from thousand.engine.duties import Turn, playable
from thousand.engine.game import Game
from thousand.engine.tricks import Trick
from thousand.positions import Position
from thousand.positions.filling import filled, shuffled, unnamed_cards
from thousand.practice.sandbox.draft import HAND, DealDraft, hand_of
from thousand.practice.sandbox.earlier_tricks import EarlierTricks, TrickUnwinder
from thousand.practice.sandbox.sketch import Sketch
from thousand.text.phrases import Problem

_EFFORT = 60_000
_FRESH_STARTS = 600
_CANDIDATES = 16


def with_the_hand(sketch: Sketch) -> Game:
    """The start of a deal in which seat 0 holds its cards. Any too many go to the middle."""
    draft, cards = (
        DealDraft(sketch.rules, sketch.standing),
        sketch.hands[0][:] if sketch.hands else (),
    )
    for place, size in draft.places.items():
        if place == hand_of(0) or not place.startswith(HAND):
            draft, cards = draft.with_cards(place, Cards(cards[:size])), cards[size:]
    return draft.dealt_at_random(Random(0))


def complete_sketch(sketch: Sketch) -> Game | None:
    """A game at the sketch's position, if one is found. The same sketch gives the same game."""
    games = _candidate_games(sketch, Random(0))
    if sketch.need is None:
        return next(games, None)
    return min(
        islice(games, _CANDIDATES), key=lambda game: _contract_gap(game, sketch), default=None
    )


def _contract_gap(game: Game, sketch: Sketch) -> int:
    """How far the contract is from asking for the points that the sketch needs."""
    view = game.view(0)
    assert view.contract is not None
    return abs(view.points(view.contract.declarer) + (sketch.need or 0) - view.contract.value)


def _candidate_games(sketch: Sketch, rng: Random) -> Iterator[Game]:
    layout = sketch.rules.layout
    tricks = layout.hand + bool(layout.gifts)
    if layout.stock or sketch.left not in range(1, tricks + 1):
        return
    unwinder = TrickUnwinder(sketch.rules, rng, _EFFORT)
    for _start in range(_FRESH_STARTS):
        now = _before_the_trick(sketch, rng)
        first = now and unwinder.to_first_lead(now, tricks - sketch.left, sketch.declarer)
        if first and (game := _replayed(sketch, first, rng)):
            yield game
        if unwinder.effort < 0:
            return


def _before_the_trick(sketch: Sketch, rng: Random) -> EarlierTricks | None:
    """The moment before the lead to the trick on the table, with unknown cards drawn at random."""
    count = sketch.rules.layout.players
    hands = [*sketch.hands, *[NO_CARDS] * (count - len(sketch.hands))]
    for n, card in enumerate(sketch.trick):
        seat = (sketch.leader + n) % count
        hands[seat] = Cards([*hands[seat], card])
    # Cards are drawn from the end. A link to a sketch keeps its deal only while that is so.
    rest = reversed(unnamed_cards(hands, rng))
    if max(map(len, hands)) > sketch.left:
        return None
    full = tuple(filled(hands, [sketch.left] * count, rest))
    now = EarlierTricks(full, sketch.leader, sketch.trump, Cards([*rest][::-1]), sketch.trick)
    return now if _allows_the_trick(sketch, now) else None


def _allows_the_trick(sketch: Sketch, now: EarlierTricks) -> bool:
    count = len(now.hands)
    seats = tuple((now.leader + n) % count for n in range(count))
    trick = Trick(seats, now.trump, sketch.rules.cards.strength)
    for card in sketch.trick:
        if card not in playable(now.hands[trick.turn], Turn(sketch.rules, trick)):
            return False
        trick = trick.with_card(card)
    return True


def _replayed(sketch: Sketch, first: EarlierTricks, rng: Random) -> Game | None:
    """The game in which these tricks are played.

    There is none if a house rule gets in the way, as a redeal or a barred bidder does.
    """
    try:
        declared = _with_declarer(sketch, first, rng)
        game = _with_tricks_played(declared, first, 0)
        if sketch.need is not None:
            game = _with_tricks_played(
                declared, first, game.view(0).points(first.leader) + sketch.need
            )
    except Problem:
        return None
    view = game.view(0)
    return game if view.trick and view.contract and view.contract.declarer == first.leader else None


def _with_declarer(sketch: Sketch, first: EarlierTricks, rng: Random) -> Game:
    """Deal the cards, and bid and exchange so that the first leader declares with these hands."""
    layout, declarer, count = sketch.rules.layout, first.leader, len(first.hands)
    hands = [shuffled(hand, rng) for hand in first.hands]
    receivers = [(declarer + 1 + n) % count for n in range(layout.gifts)]
    parting = [Action("give", hands[seat][0], seat) for seat in receivers]
    parting += [Action("discard", card) for card in first.unplaced[: layout.discards]]
    parted = Cards(action.card for action in parting if action.card)
    own = [*hands[declarer], *parted]
    hands = [hand.without(*parted) for hand in hands]
    hands[declarer], middle = Cards(own[: layout.hand]), own[layout.hand :]
    # A spare card comes last, after the talon that is given away. A second talon is left over.
    middle = [*middle[layout.spare :], *middle[: layout.spare], *first.unplaced[layout.discards :]]
    hands += [NO_CARDS] * (layout.seats - count)
    game = Position.dealt(sketch.rules, sketch.standing, hands, middle[: layout.middle]).game
    while (view := game.view(0)).phase not in ("contract", "play", None):
        is_outbid = game.turn == declarer and (
            not view.contract or view.contract.declarer != declarer
        )
        bids = [a for a in game.legal_actions() if a.verb == "bid" and is_outbid]
        wanted = (LOOK, *bids, *parting, Action("take", None, 0), KEEP, PASS)
        game = game.play(next((each for each in wanted if each in game.legal_actions()), PASS))
    return game


def _with_tricks_played(game: Game, first: EarlierTricks, goal: int) -> Game:
    """Name the contract that is nearest to the goal without passing it, and play the tricks."""
    if contracts := [action for action in game.legal_actions() if action.verb == "contract"]:
        game = game.play([contracts[0], *(a for a in contracts if a.number <= goal)][-1])
    while PASS in game.legal_actions():
        game = game.play(PASS)
    for card in first.plays:
        by_leading = game.rules.marriages.announce == "by-leading"
        if card in first.marriage and not by_leading:
            game = game.play(Action("announce", None, card.suit.value))
        game = game.play(Action("marry" if card in first.marriage and by_leading else "play", card))
    return game
