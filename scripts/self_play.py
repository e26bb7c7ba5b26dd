"""Deals played by the `normal` bot with hidden cards, kept as rows for the estimator to learn."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from thousand import Game, Rules
from thousand.coach.bits import mask_of
from thousand.engine.cards import Suit
from thousand.engine.outcome import hauls
from thousand.policy import suggest
from thousand.policy.forecast import appraiser
from thousand.policy.sides import partner_plays

# The dealer's left is forced to play every deal out, so that weak hands are learnt too.
FORCED = {"auction.forced": "forehand", "talon.write_off": "off", "deal.four_nines": "off"}
STRONGEST_DECLARES = 0.7
RANDOM_GIFT = 0.2
BID_OVER = "bid 110"


class Played(NamedTuple):
    """One self-played deal: the declarer's cards as bit masks, and the points taken."""

    trump: Suit | None
    partner: bool
    dealt: int
    kept: int
    given: int
    safe: int
    card_points: int
    marriages: int
    defenders: tuple[tuple[int, bool, int], ...]
    """Each defender's hand as dealt, whether a partner plays, and the side's points."""
    defence: int
    """The points of all the other sides together."""


def self_play(name: str, deals: int) -> Iterator[Played]:
    rules, rng = Rules.load(name).changed(FORCED), Random(name)
    for _deal in range(deals):
        yield _play_out(_deal_game(rules, rng), rng)


def _deal_game(rules: Rules, rng: Random) -> Game:
    game = Game.new(rules, seed=rng.getrandbits(48))
    record = game.to_record()["deals"][0]
    assert game.deal is not None
    hands, valuer = list(game.deal.hands), appraiser(game.view(0))
    order = list(game.deal.order)
    if rng.random() < STRONGEST_DECLARES:
        best = max(order, key=lambda seat: valuer.of(hands[seat]).points)
        hands[0], hands[best] = hands[best], hands[0]
    if rules.layout.dealer_sits_out and rng.random() < 1 / 3:
        # The seat opposite the dealer has no partner in play, and may declare too.
        hands[0], hands[1] = hands[1], hands[0]
        return Game(game.setup).next_deal(hands, record["talon"]).play(BID_OVER)
    return Game(game.setup).next_deal(hands, record["talon"])


def _play_out(game: Game, rng: Random) -> Played:
    start, kept = game, 0
    while (seat := game.turn) is not None:
        view = game.view(seat)
        if view.phase in ("auction", "contract", "talon"):
            action = view.actions[0]
        elif view.phase == "exchange" and rng.random() < RANDOM_GIFT:
            action = rng.choice(view.actions)
        else:
            action = suggest(view)
        if view.phase == "play" and not kept:
            kept = mask_of(view.hand)
        game = game.play(action)
    deal, side = game.deal, game.standing.side
    assert deal is not None and start.deal is not None
    declarer = deal.undertaking.declarer
    ours = side(declarer)
    parted = [move.action for move in deal.moves if move.action.verb in ("give", "discard")]
    given = [a.card for a in parted if a.card and a.verb == "give" and side(a.number) != ours]
    taken = hauls(deal)
    points = [haul.card_points + haul.bonuses(game.rules, golden=False) for haul in taken]
    return Played(
        trump=start.deal.trump,
        partner=partner_plays(start.view(declarer)),
        dealt=mask_of(deal.dealt.hands[declarer]),
        kept=kept,
        given=mask_of(given),
        safe=mask_of(a.card for a in parted if a.card and a.card not in given),
        card_points=taken[ours].card_points,
        marriages=points[ours] - taken[ours].card_points,
        defenders=tuple(
            (mask_of(deal.dealt.hands[s]), partner_plays(start.view(s)), points[side(s)])
            for s in deal.defenders()
        ),
        defence=sum(points) - points[ours],
    )
