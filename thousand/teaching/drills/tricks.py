"""Drills on one trick: who wins it, and which cards may be played to it."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import Any, NamedTuple

from thousand.engine.cards import DECK, Cards, Suit
from thousand.engine.duties import Turn, duty_against, playable
from thousand.engine.marriages import CARDS_OF
from thousand.engine.tricks import Trick
from thousand.rules import Rules
from thousand.teaching.drills.cards import ORDER
from thousand.teaching.drills.generating import DrillKind, draw_cards, with_stock_note
from thousand.teaching.pick_cards import PickWinner
from thousand.teaching.pick_in_hand import PickLegal
from thousand.teaching.play_a_card import Exercise
from thousand.teaching.task import Task, trick_of
from thousand.text.phrases import Phrase

WHO_WINS = Phrase("drill-winner", "The card on the left was led. Tap the card that wins.")
WIN = Phrase("drill-win", "You play last. Win the trick.")
PLAY_LEGAL = Phrase("drill-legal", "Play a card that the rules allow.")
PICK_LEGAL = Phrase("drill-pick-legal", "Tap every card that you may play.")
NO_TRUMP = Phrase("drill-no-trump", "There is no trump. {ask}")


class HandAndTrick(NamedTuple):
    """A hand, and the trick that has reached it."""

    hand: Cards
    trick: Trick

    def legal(self, rules: Rules) -> Cards:
        return playable(self.hand, Turn(rules, self.trick))

    def same_for_any_role(self, rules: Rules) -> bool:
        """Whether the same cards are legal whoever the declarer is."""
        roles = (Turn(rules, self.trick, seat) for seat in (None, *self.trick.seats))
        return len({playable(self.hand, turn) for turn in roles}) == 1

    def arguments(self, ask: Phrase, rules: Rules) -> dict[str, Any]:
        """The keyword arguments for an exercise on this hand and trick."""
        trump = self.trick.trump
        return {
            "hand": str(self.hand),
            "trick": str(self.trick.cards),
            "trump": trump.symbol if trump else None,
            "ask": with_stock_note(ask() if trump else NO_TRUMP(ask=ask()), rules),
            "rules": rules,
        }


def _trump(rules: Rules, rng: Random) -> Suit | None:
    return rng.choice([*Suit, *([] if rules.layout.stock else [None])])


def random_play(rules: Rules, rng: Random, *, last: bool = False) -> HandAndTrick | None:
    """A random hand and trick, or `None` if they will not do.

    The learner's role is not shown, so the duties must not depend on it.
    """
    others = rules.layout.players - 1
    count, trump = others if last else rng.randint(1, others), _trump(rules, rng)
    cards = draw_cards(rng, count + rng.randint(4, 5))
    if trump and cards.holds(CARDS_OF[trump]):
        return None
    trick = trick_of(rules, Cards(cards[:count]), trump, learner_plays_next=True)
    play = HandAndTrick(Cards(cards[count:]), trick)
    return play if play.same_for_any_role(rules) else None


def _winner(rules: Rules, cards: Cards, trump: Suit | None) -> PickWinner:
    ask = WHO_WINS() if trump else NO_TRUMP(ask=WHO_WINS())
    return PickWinner(trick=str(cards), trump=trump.symbol if trump else None, ask=ask, rules=rules)


def _winner_in_one_suit(rules: Rules, rng: Random) -> Task | None:
    suit, other = rng.sample(list(Suit), 2)
    cards = draw_cards(rng, rules.layout.players, DECK.of(suit))
    trump = other if rules.layout.stock else None
    return _winner(rules, cards, trump) if cards.ranked("10") else None


def _winner_among_suits(rules: Rules, rng: Random, *, ruffed: bool) -> Task | None:
    """An exercise on who wins a trick in which the highest rank loses."""
    task = _winner(rules, draw_cards(rng, rules.layout.players), _trump(rules, rng))
    best = task.trick.winning_card
    tempts = task.cards.high_to_low(rules)[0].rank != best.rank
    return task if tempts and (best.suit is not task.trick.led) == ruffed else None


def _win(rules: Rules, rng: Random, *, ruffing: bool) -> Task | None:
    play = random_play(rules, rng, last=True)
    if play is None or (not ruffing and play.trick.trump and not rules.layout.stock):
        return None
    winners = play.legal(rules).where(play.trick.would_win)
    if len(winners) != 1 or (winners[0].suit is not play.trick.led) != ruffing:
        return None
    if not ruffing and len(play.hand.of(play.trick.led)) < 2:
        return None
    return Exercise(goal="win", **play.arguments(WIN, rules))


def _duty(rules: Rules, rng: Random, *, duty: str) -> Task | None:
    """An exercise in which some card is refused by a duty whose id starts with `duty`."""
    play = random_play(rules, rng)
    if play is None:
        return None
    refusals = (duty_against(card, play.hand, Turn(rules, play.trick)) for card in play.hand)
    if not any(refusal and refusal.id.startswith(duty) for refusal in refusals):
        return None
    if len(play.legal(rules)) == 1 and rng.random() < 0.5:
        return Exercise(**play.arguments(PLAY_LEGAL, rules))
    return PickLegal(**play.arguments(PICK_LEGAL, rules))


def _follow(rules: Rules, rng: Random) -> Task | None:
    """An exercise in which only the suit matters, although another card would win."""
    play = random_play(rules, rng)
    if play is None or len(legal := play.legal(rules)) < 2 or legal != play.hand.of(play.trick.led):
        return None
    tempts = play.hand.without(*legal).where(play.trick.would_win)
    return PickLegal(**play.arguments(PICK_LEGAL, rules)) if tempts else None


RANK = (ORDER, DrillKind(_winner_in_one_suit), DrillKind(partial(_win, ruffing=False), 600))
WINNER = (
    DrillKind(partial(_winner_among_suits, ruffed=True)),
    DrillKind(partial(_winner_among_suits, ruffed=False)),
    DrillKind(partial(_win, ruffing=True), 600),
)
DUTIES = (
    DrillKind(partial(_duty, duty="beat"), fits=lambda rules: rules.tricks.beat != "no"),
    DrillKind(partial(_duty, duty="trump"), fits=lambda rules: rules.tricks.trump != "no"),
    DrillKind(_follow),
    DrillKind(
        partial(_duty, duty="overtrump"),
        2000,
        lambda rules: rules.tricks.overtrump != "no" and rules.layout.players > 2,
    ),
)
