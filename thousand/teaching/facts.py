"""Checked statements about cards and tricks, which exercises use as replies and hints."""

from __future__ import annotations

from thousand.engine.cards import Card, Cards
from thousand.engine.duties import Turn
from thousand.engine.tricks import Trick
from thousand.rules import Rules
from thousand.text.phrases import Counted, Phrase, Ranks, Reason

ORDER = Phrase("rank-order", "From high to low the ranks are {order}.")
POINTS = Phrase("rank-points", "The points are: {points}.")
BEATS = Phrase("outranks", "{high} beats {low}.")
WORTH = Counted("worth", "{card} is worth {n} point.", "{card} is worth {n} points.")
OFF_SUIT = Phrase(
    "off-suit", "{card} is not in the suit of the first card, {led}, so it cannot win."
)
TRUMPED = Phrase("trumped", "{best} is a trump, so it beats {card}.")
HIGHEST_LED = Phrase("highest-led", "{card} is the highest of the {suit} in the trick.")
HIGHEST_TRUMP = Phrase("highest-trump", "{card} is the highest trump in the trick.")
WINNING_WITH_TRUMP = Phrase(
    "winning-with-trump", "The highest trump wins, or else the highest card of the suit led."
)
FREE = Phrase("duty-free", "Here the rules let you play any card.")
FOLLOW = Phrase("duty-follow", "If you hold the suit of the first card, you must play that suit.")
FOLLOW_AND_BEAT = Phrase(
    "duty-beat", "Play the suit of the first card, and beat the best card so far if you can."
)
FOLLOW_WITH_HIGHEST = Phrase(
    "duty-highest", "Play the suit of the first card. If you can win so far, use your highest."
)
RUFF = Phrase("duty-trump", "With none of the suit of the first card, you must play a trump.")
OVERTRUMP = Phrase(
    "duty-overtrump",
    "With none of the suit of the first card, play a trump: one that wins so far, if you can.",
)
RUFF_WITH_HIGHEST = Phrase(
    "duty-top-trump", "With none of the suit of the first card, play your highest trump."
)


def current_duty(hand: Cards, turn: Turn) -> Reason:
    """The rule that this hand comes under."""
    duties, trick = turn.rules.tricks, turn.trick
    if hand.of(trick.led):
        return {"no": FOLLOW, "yes": FOLLOW_AND_BEAT, "highest": FOLLOW_WITH_HIGHEST}[duties.beat]()
    if trick.cards and hand.of(trick.trump) and duties.trump != "no":
        return {"no": RUFF, "yes": OVERTRUMP, "highest": RUFF_WITH_HIGHEST}[duties.overtrump]()
    return FREE()


def how_to_win(trick: Trick, rules: Rules) -> Reason:
    return WINNING_WITH_TRUMP() if trick.trump else rank_order(rules)


def rank_order(rules: Rules) -> Reason:
    return ORDER(order=Ranks(", ".join(rules.cards.order)))


def rank_points(rules: Rules) -> Reason:
    worth = rules.cards.points.of
    each = ", ".join(f"{rank} = {worth[rank]}" for rank in rules.cards.order)
    return POINTS(points=Ranks(each))


def worth(card: Card, rules: Rules) -> Reason:
    return WORTH(card=card, n=Cards([card]).points(rules))


def explain_trick_card(card: Card, trick: Trick) -> Reason:
    """Why a card that has been played to a trick is winning it, or is not."""
    best = trick.winning_card
    if card == best:
        trumps = card.suit is trick.trump
        return HIGHEST_TRUMP(card=card) if trumps else HIGHEST_LED(card=card, suit=card.suit)
    if card.suit is best.suit:
        return BEATS(high=best, low=card)
    if card.suit is trick.led:
        return TRUMPED(best=best, card=card)
    return OFF_SUIT(card=card, led=trick.cards[0])
