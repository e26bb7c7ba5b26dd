"""Choosing a shuffle for a class's same deals, from its cards alone.

A class stores only a seed, and its results are filed under the cards. So a change to which
shuffle is chosen needs a migration that keeps the played deals, as revision 0004 does.
"""

from __future__ import annotations

from itertools import count, takewhile
from random import Random

from thousand.engine.actions import REDEAL
from thousand.engine.cards import DECK, Cards, Suit
from thousand.engine.deal import Deal
from thousand.engine.game import Game
from thousand.engine.marriages import CARDS_OF, value_of
from thousand.rules import Rules
from thousand.teaching.task import LEARNER

MOST_SHUFFLES = 300
MASTER = 15
STRONG = 90
"""The count of a hand that is worth 120 with the talon."""
CLEAR_LEAD = 30


def choose_deal(rules: Rules, rng: Random, *, declaring: bool) -> Deal:
    """A deal with one clearly best hand, which is the learner's only if they are `declaring`.

    After `MOST_SHUFFLES`, any deal that the learner takes part in will do.
    """
    for tried in count():
        dealer = rng.randrange(rules.layout.seats)
        game = Game.new(rules, rng.getrandbits(48), dealer=dealer)
        deal = game.deal
        assert deal is not None
        best = _natural_declarer(deal)
        suits = best is not None and (best == LEARNER) == declaring and not _may_be_redealt(game)
        if LEARNER in deal.order and (suits or tried >= MOST_SHUFFLES):
            break
    assert deal is not None
    return deal


def _natural_declarer(deal: Deal) -> int | None:
    """The seat whose hand is strong and clearly the best, if there is one and it may bid."""
    counts = {seat: _count(deal.dealt.hands[seat], deal.rules) for seat in deal.order}
    best, second, *_ = sorted(counts, key=counts.__getitem__, reverse=True)
    stands_out = counts[best] >= max(STRONG, counts[second] + CLEAR_LEAD)
    return best if stands_out and (not deal.golden or best == deal.order[0]) else None


def _count(hand: Cards, rules: Rules) -> int:
    """The course's count of a hand: its masters and, with one as an entry, its best marriage."""
    runs = (takewhile(hand.__contains__, DECK.of(suit).high_to_low(rules)) for suit in Suit)
    masters = sum(len(list(run)) for run in runs)
    marriages = [value_of(suit, rules) for suit in Suit if hand.holds(CARDS_OF[suit])]
    return MASTER * masters + max(marriages, default=0) if masters else 0


def _may_be_redealt(game: Game) -> bool:
    """Whether the cards are thrown in before the auction, or someone may ask for that."""
    return game.turn is None or REDEAL in game.legal_actions()
