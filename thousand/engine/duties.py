"""Which cards may be played. Each duty narrows the choice, and so explains a refusal."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from thousand.engine.cards import Card, Cards
from thousand.engine.tricks import Trick
from thousand.rules import Rules
from thousand.text.phrases import Phrase, Reason


class Turn(NamedTuple):
    """All that the duties depend on, apart from the hand. Everyone at the table knows it."""

    rules: Rules
    trick: Trick
    defends_against: int | None = None
    """The declarer's seat, if the player is a defender."""
    after_marriage: bool = False
    stock_lasts: bool = False


def follow_suit(cards: Cards, turn: Turn) -> Cards:
    return cards.of(turn.trick.led) or cards


def beat_if_able(cards: Cards, turn: Turn) -> Cards:
    if turn.rules.tricks.beat == "no":
        return cards
    return cards.where(turn.trick.would_win) or cards


def beat_with_highest(cards: Cards, turn: Turn) -> Cards:
    if turn.rules.tricks.beat == "highest" and cards.where(turn.trick.would_win):
        return Cards(cards.high_to_low(turn.rules)[:1])
    return cards


def trump_if_able(cards: Cards, turn: Turn) -> Cards:
    duty, trick = turn.rules.tricks.trump, turn.trick
    may_be_spared = duty == "only-to-win" or (
        duty == "if-winning" and turn.defends_against is not None
    )
    excused = duty == "no" or (may_be_spared and not cards.where(trick.would_win))
    return cards if excused else cards.of(trick.trump) or cards


def overtrump_if_able(cards: Cards, turn: Turn) -> Cards:
    trick = turn.trick
    if turn.rules.tricks.overtrump == "no" or not cards.where(trick.would_win):
        return cards
    return cards.where(lambda card: card.suit is not trick.trump or trick.would_win(card))


def trump_with_highest(cards: Cards, turn: Turn) -> Cards:
    if turn.rules.tricks.overtrump != "highest":
        return cards
    return cards.without(*cards.of(turn.trick.trump).high_to_low(turn.rules)[1:])


def overtrump_declarer(cards: Cards, turn: Turn) -> Cards:
    trick = turn.trick
    if (
        turn.rules.tricks.overtrump_declarer
        and trick.winner == turn.defends_against
        and trick.winning_card.suit is trick.trump
    ):
        return cards.where(trick.would_win) or cards
    return cards


def lead_trump(cards: Cards, turn: Turn) -> Cards:
    if turn.after_marriage and turn.rules.tricks.lead_trump_after_marriage:
        return cards.of(turn.trick.trump) or cards
    return cards


FOLLOW_SUIT = Phrase(
    "follow-suit", "You must follow suit: {led} was led, and you hold that suit. Play {cards:or}."
)
BEAT = Phrase("beat", "You must beat {best} when you can. Play {cards:or}.")
BEAT_HIGHEST = Phrase(
    "beat-with-highest", "When you can beat {best}, you must use your highest. Play {cards:or}."
)
TRUMP = Phrase(
    "trump", "You have nothing in the suit of {led}, so you must play a trump. Play {cards:or}."
)
OVERTRUMP = Phrase("overtrump", "Your trump must beat {best} when it can. Play {cards:or}.")
TRUMP_HIGHEST = Phrase("trump-with-highest", "You must trump with your highest. Play {cards:or}.")
OVERTRUMP_DECLARER = Phrase(
    "overtrump-declarer", "You must beat the declarer's trump, {best}. Play {cards:or}."
)
LEAD_TRUMP = Phrase("lead-trump", "After a marriage you must lead a trump. Play {cards:or}.")

Duties = tuple[tuple[Callable[[Cards, Turn], Cards], Phrase], ...]

ON_LEAD: Duties = ((lead_trump, LEAD_TRUMP),)
FOLLOWING: Duties = (
    (follow_suit, FOLLOW_SUIT),
    (beat_if_able, BEAT),
    (beat_with_highest, BEAT_HIGHEST),
)
VOID: Duties = (
    (trump_if_able, TRUMP),
    (overtrump_if_able, OVERTRUMP),
    (trump_with_highest, TRUMP_HIGHEST),
    (overtrump_declarer, OVERTRUMP_DECLARER),
)


def _duties(hand: Cards, turn: Turn) -> Duties:
    if turn.stock_lasts:
        return ()
    led = turn.trick.led
    if led is None:
        return ON_LEAD
    if hand.of(led):
        return FOLLOWING
    return VOID if turn.trick.trump else ()


def playable(hand: Cards, turn: Turn) -> Cards:
    cards = hand
    for duty, _ in _duties(hand, turn):
        if len(cards) > 1:
            cards = duty(cards, turn)
    return cards


def duty_against(card: Card, hand: Cards, turn: Turn) -> Reason | None:
    """The first duty that rules out a card of the hand, with the cards that would do."""
    cards, trick = hand, turn.trick
    for duty, phrase in _duties(hand, turn):
        cards = duty(cards, turn)
        if card not in cards:
            shown = {"led": trick.cards[0], "best": trick.winning_card} if trick.cards else {}
            return phrase(cards=playable(hand, turn), **shown)
    return None
