"""Situations with cards that two tables may judge differently: duties, trumps and counting."""

from __future__ import annotations

from random import Random

from thousand.engine import flow
from thousand.engine.actions import Action
from thousand.engine.cards import DECK, NO_CARDS, Card, Cards, Suit
from thousand.engine.marriages import CARDS_OF
from thousand.engine.phases.announcing import announced
from thousand.engine.standing import opening
from thousand.rules import Rules
from thousand.teaching.count_points import Count
from thousand.teaching.drills import tricks
from thousand.teaching.drills.cards import ROUND
from thousand.teaching.drills.contrast import ComparedRules, Pose
from thousand.teaching.drills.generating import draw_cards
from thousand.teaching.pick_cards import PickWinner
from thousand.teaching.pick_in_hand import PickLegal
from thousand.teaching.play_a_card import Exercise
from thousand.teaching.task import LEARNER, Task, trick_of
from thousand.text.phrases import Phrase

CHEAPEST = Phrase("drill-cheapest-legal", "Of the cards that you may play, play the cheapest.")
LED_AS_MARRIAGE = Phrase(
    "drill-led-as-marriage",
    "Trump was {old}. Then the card on the left was led, announcing a marriage. "
    "Tap the card that wins.",
)
TWO_MARRIAGES = Phrase(
    "drill-two-marriages", "Earlier, a marriage was announced in {old}, then one in {new}. {ask}"
)


class PickWinnerHiddenTrump(PickWinner):
    """A `PickWinner` whose trump is not shown, since working it out is the exercise."""


def legal_cards(tables: ComparedRules, rng: Random) -> Pose | None:
    play = tricks.random_play(tables.theirs, rng)
    if play is None or play.legal(tables.theirs) in (play.hand, play.legal(tables.home)):
        return None
    if not play.same_for_any_role(tables.home):
        return None
    return lambda rules: PickLegal(**play.arguments(tricks.PICK_LEGAL, rules))


def cheapest_card(tables: ComparedRules, rng: Random) -> Pose | None:
    """A question on the cheapest legal card, for when their duties are looser.

    The learner's habit is then allowed, but throws points away.
    """
    play = tricks.random_play(tables.theirs, rng)
    if play is None or not play.same_for_any_role(tables.home):
        return None
    if not set(play.legal(tables.home)) < set(play.legal(tables.theirs)):
        return None
    return lambda rules: Exercise(goal="cheapest", **play.arguments(CHEAPEST, rules))


def highest_card(tables: ComparedRules, rng: Random) -> Pose | None:
    cards = draw_cards(rng, tables.theirs.layout.players, DECK.of(rng.choice(list(Suit))))
    return lambda rules: PickWinner(trick=str(cards), ask=tricks.WHO_WINS(), rules=rules)


def _trumps_after(rules: Rules, *marriages: Suit) -> tuple[Suit | None, Suit | None]:
    """The trump in the trick that the last marriage leads, and the trump from the next trick on."""
    deal = flow.empty(rules, opening(rules))
    for suit in marriages:
        trick = trick_of(rules, NO_CARDS, deal.trump, learner_plays_next=True)
        deal = announced(deal._replace(trick=trick), LEARNER, Action("marry", CARDS_OF[suit][0]))
    assert deal.trick is not None
    return deal.trick.trump, deal.trump


def second_marriage(tables: ComparedRules, rng: Random, *, same_trick: bool) -> Pose | None:
    """A question on who wins a trick after a second marriage.

    A card of the new suit is led, and one of the old trump is played to it.
    """
    both = (tables.theirs, tables.home)
    if same_trick and any(rules.marriages.announce != "by-leading" for rules in both):
        return None
    old, new = rng.sample(list(Suit), 2)
    led, *followers = draw_cards(rng, 3, DECK.of(new).without(*CARDS_OF[new]))
    rest: list[Card] = [rng.choice(DECK.of(old).without(*CARDS_OF[old]))]
    rest += followers[: tables.theirs.layout.players - 2]
    rng.shuffle(rest)
    cards = Cards([rng.choice(CARDS_OF[new]) if same_trick else led, *rest])
    ask = LED_AS_MARRIAGE(old=old.symbol)
    if not same_trick:
        ask = TWO_MARRIAGES(old=old.symbol, new=new.symbol, ask=tricks.WHO_WINS())

    def pose(rules: Rules) -> Task:
        trump = _trumps_after(rules, old, new)[not same_trick]
        return PickWinnerHiddenTrump(
            trick=str(cards), trump=trump and trump.symbol, ask=ask, rules=rules
        )

    return pose


def rounding(tables: ComparedRules, rng: Random) -> Pose | None:
    if any(rules.scoring.defenders_round_down for rules in tables):
        return None
    cards = str(draw_cards(rng, rng.randint(4, 6)))
    return lambda rules: Count(cards=cards, rounded=True, ask=ROUND, rules=rules)
