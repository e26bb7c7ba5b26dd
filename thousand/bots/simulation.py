"""Many deals played by bots, as flat rows."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from thousand.bots.arena import play_deal
from thousand.bots.players import Bot, create
from thousand.engine.cards import NO_CARDS, Cards
from thousand.engine.game import Game
from thousand.positions import Position
from thousand.positions.filling import filled, unnamed_cards
from thousand.positions.setup import standing_of
from thousand.rules import Rules

BATCH = 10
"""The deals of a batch share one copy of each bot, so its size is part of what a seed means."""

Row = dict[str, Any]


def batches(deals: int) -> Iterator[range]:
    return (range(first, min(first + BATCH, deals + 1)) for first in range(1, deals + 1, BATCH))


def play_batch(
    numbers: range, rules: Rules, bots: Sequence[str | Bot], seed: int, hand: Cards
) -> list[Row]:
    """The rows of some deals, which do not depend on what else this process has played."""
    own, rows, before = deepcopy(list(bots)), [], random.getstate()
    try:
        for number in numbers:
            rng = random.Random(f"{seed}/{number}")
            dealt = _dealt(rules, number, hand, rng)
            # Someone's own bot may well call `random.choice`.
            random.seed(rng.getrandbits(64))
            seated = [create(b, rng.getrandbits(64)) if isinstance(b, str) else b for b in own]
            rows.append({"deal": number, **_row(play_deal(dealt, seated))})
    finally:
        random.setstate(before)
    return rows


def _dealt(rules: Rules, number: int, hand: Cards, rng: random.Random) -> Game:
    """A deal from totals of 0. The dealer moves on, unless seat 0 has a given hand."""
    layout = rules.layout
    if not hand:
        return Game.new(rules, rng.getrandbits(52), dealer=(number - 2) % layout.seats)
    standing = standing_of(rules)
    order = standing.bidding_order(rules)
    sizes = [*(layout.hand * (seat in order) for seat in range(layout.seats)), layout.middle]
    piles = [hand, *[NO_CARDS] * layout.seats]
    *hands, talon = filled(piles, sizes, unnamed_cards(piles, rng))
    return Position.dealt(rules, standing, hands, talon).game


def _row(game: Game) -> Row:
    deal, score = game.finished[-1]
    contract, seats = deal.contract, range(game.rules.layout.seats)
    is_played = deal.ending == "played"
    points = [game.view(0).points(seat) if is_played else None for seat in seats]
    scores = [a - b for a, b in zip(game.totals, deal.standing.totals(game.rules), strict=True)]
    return {
        "dealer": deal.standing.dealer,
        "ending": str(deal.ending),
        "declarer": contract and contract.declarer,
        "forced": bool(contract and contract.forced),
        "bid": contract and contract.bid,
        "contract": contract and contract.value,
        "made": bool(score.made),
        "declarer_points": contract and points[contract.declarer],
        "declarer_score": contract and scores[contract.declarer],
        "marriages": len(deal.marriages),
        "talon": str(deal.dealt.middle),
        **{f"hand_{seat}": str(deal.dealt.hands[seat].plus()) for seat in seats},
        **{f"points_{seat}": points[seat] for seat in seats},
        **{f"score_{seat}": scores[seat] for seat in seats},
        "position": str(Position.of(game)),
    }
