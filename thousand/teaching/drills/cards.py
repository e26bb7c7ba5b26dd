"""Drills on the cards themselves: their order, their points, and marriages."""

from __future__ import annotations

from random import Random

from thousand.engine.cards import DECK, RANKS, Card, Cards, Suit
from thousand.engine.marriages import CARDS_OF, marriages_in, pairs_in
from thousand.engine.scoring.sheet import rounded
from thousand.positions import Position
from thousand.rules import Rules
from thousand.teaching.count_points import Count, CountMarriages
from thousand.teaching.drills.generating import (
    MOST_TRICKS_SHOWN,
    DrillKind,
    deal_positions,
    draw_cards,
    random_deal,
)
from thousand.teaching.pick_cards import Order
from thousand.teaching.pick_in_hand import PickMarriages
from thousand.teaching.play_a_card import Exercise
from thousand.teaching.question import WhichTrump
from thousand.teaching.task import LEARNER, Task
from thousand.text.phrases import N_

ROUND = N_("Add up these cards, and round the sum as a defender would.")


def _order(rules: Rules, rng: Random) -> Task | None:
    cards = draw_cards(rng, rng.randint(3, 5), DECK.of(rng.choice(list(Suit))))
    if not cards.ranked("10") or cards == cards.high_to_low(rules):
        return None
    ask = N_("Tap these cards from the highest to the lowest.")
    return Order(cards=str(cards), ask=ask, rules=rules)


def _count(rules: Rules, rng: Random) -> Task:
    ask = N_("How many points are these cards worth?")
    return Count(cards=str(draw_cards(rng, rng.randint(3, 6))), ask=ask, rules=rules)


def _all_round_alike(rules: Rules) -> bool:
    return rules.scoring.round_to > 1 and not rules.scoring.defenders_round_down


def _count_and_round(rules: Rules, rng: Random) -> Task | None:
    cards = draw_cards(rng, rng.randint(4, 6))
    if rounded(cards.points(rules), rules) == cards.points(rules):
        return None
    return Count(cards=str(cards), rounded=True, ask=ROUND, rules=rules)


def _cheapest(rules: Rules, rng: Random) -> Task | None:
    ranks = rng.sample(RANKS[:-1], rng.randint(3, 4))
    hand = Cards(Card(rank + rng.choice(list(Suit))) for rank in ranks)
    ask = N_("Play the card that is worth the fewest points.")
    task = Exercise(hand=str(hand), goal="cheapest", ask=ask, rules=rules)
    return task if len(task.right) < len(hand) else None


def _hand_with_marriages(rules: Rules, rng: Random) -> Cards | None:
    """A hand with one or two marriages, and a king and a queen that do not match."""
    suits = rng.sample(list(Suit), 4)
    married = [card for suit in suits[: rng.randint(1, 2)] for card in CARDS_OF[suit]]
    hand = Cards([*married, Card("K" + suits[2]), Card("Q" + suits[3])])
    hand = hand.plus(
        draw_cards(rng, max(min(rules.layout.hand, 7) - len(hand), 0), DECK.without(*hand))
    )
    plain = marriages_in(hand, rules) == pairs_in(hand) and len(pairs_in(hand)) * 2 == len(married)
    return hand if plain else None


def _pick_marriages(rules: Rules, rng: Random) -> Task | None:
    hand, ask = _hand_with_marriages(rules, rng), N_("Tap every card that is part of a marriage.")
    return PickMarriages(hand=str(hand), ask=ask, rules=rules) if hand else None


def _count_marriages(rules: Rules, rng: Random) -> Task | None:
    hand = _hand_with_marriages(rules, rng)
    ask = N_("How many points can this hand score in marriages?")
    return CountMarriages(hand=str(hand), ask=ask, rules=rules) if hand else None


def _which_trump(rules: Rules, rng: Random) -> Task | None:
    wanted = rng.choice((1, 2, 2))
    views = ((game, game.view(LEARNER)) for game in deal_positions(random_deal(rules, rng)))
    games = [
        game
        for game, view in views
        if view.trick and not view.trick.cards and len(view.marriages) >= wanted
        if len(view.tricks) <= MOST_TRICKS_SHOWN and view.tricks[-1].led != view.trump
    ]
    ask = N_("Which suit is trump for the next trick?")
    return WhichTrump(Position.of(rng.choice(games)), ask=ask) if games else None


def _trump_shows_in_tricks(rules: Rules) -> bool:
    marriages = rules.marriages
    plain = not (rules.layout.stock or marriages.one_trump or marriages.aces)
    return plain and marriages.announce == "by-leading"


ORDER = DrillKind(_order)
POINTS = (
    DrillKind(_count),
    DrillKind(_cheapest),
    DrillKind(_count_and_round, fits=_all_round_alike),
)
MARRIAGES = (
    DrillKind(_pick_marriages),
    DrillKind(_which_trump, 40, _trump_shows_in_tricks),
    DrillKind(_count_marriages),
)
