"""What a card does in the trick: it wins, it can be beaten, or it goes to someone else."""

from __future__ import annotations

from thousand.coach.reasons.roles import player
from thousand.coach.reasons.threats import Threat, surely_holds
from thousand.engine.cards import NO_CARDS, Card
from thousand.engine.tricks import Trick
from thousand.policy.knowledge import CARDS_IN
from thousand.policy.play_state import PlayState
from thousand.text.phrases import Counted, Phrase, Reason, Who

WINS = Phrase("wins-trick", "You play last, and {card} wins the trick.")
TAKE_LAST = Counted(
    "take-last",
    "You play last, and {card} wins a trick worth {n} point.",
    "You play last, and {card} wins a trick worth {n} points.",
)
TRUMPS_IT = Counted(
    "trumps-trick",
    "{card} is a trump, and wins this trick of {n} point.",
    "{card} is a trump, and wins this trick of {n} points.",
)
TAKE_SURE = Phrase("take-sure", "No opponent who has yet to play can beat {card}.")
TOP_NO_TRUMP = Phrase(
    "top-no-trump",
    "No opponent holds a higher card in {suit} than {card}, and this trick has no trump.",
)
TOP_UNRUFFED = Phrase(
    "top-unruffed", "No opponent holds a higher card in {suit} than {card}, or can trump it."
)
UNBEATABLE = Phrase("unbeatable", "No opponent can beat {card}.")
DRAWS = Phrase(
    "draws-trumps", "No opponent can beat {card}, and anyone who holds a trump must play one."
)
LAST_TRUMPS = Phrase("last-trumps", "No opponent has a trump, so none of them can beat {card}.")

HOLDS_HIGHER = Phrase("holds-higher", "{player} can beat {card} with {cards:or}.")
HIGHER_OUT = Phrase("higher-out", "An opponent can beat {card} with {cards:or}.")
MAY_HOLD_HIGHER = Phrase("may-hold-higher", "{player} may hold {cards:or} to beat {card}.")
HIGHER_UNSEEN = Phrase("higher-unseen", "An opponent may hold {cards:or} to beat {card}.")
CAN_TRUMP = Phrase("can-trump", "{player} has no {suit}, and holds a trump that beats {card}.")
MAY_TRUMP = Phrase("may-trump", "{player} has no {suit}, and may hold a trump that beats {card}.")
ONLY_A_TRUMP = Phrase(
    "only-a-trump", "To beat {card}, an opponent needs to be out of {suit} and hold {cards:or}."
)
FREE_TO_TRUMP = Phrase(
    "free-to-trump",
    "Only a trump can beat {card}, but nobody has to follow suit while the stock lasts.",
)

GOES_TO = Counted(
    "goes-to",
    "{player} takes this trick, and {card} adds {n} point to it.",
    "{player} takes this trick, and {card} adds {n} points to it.",
)
GOES_FREE = Phrase("goes-free", "{player} takes this trick, and {card} adds no points to it.")
PAST_DECLARER = Counted(
    "past-declarer",
    "{who} (the declarer) cannot win this trick, so the {n} point of {card} goes to a defender.",
    "{who} (the declarer) cannot win this trick, so the {n} points of {card} go to a defender.",
)
GOES_ON = Counted(
    "goes-on",
    "{card} does not beat {best}, so its {n} point goes to whoever wins the trick.",
    "{card} does not beat {best}, so its {n} points go to whoever wins the trick.",
)
LOSES_FREE = Phrase("loses-free", "{card} does not beat {best}, and adds no points to the trick.")
LOSES = Phrase("loses-trick", "{card} does not beat {best}, so you do not take this trick.")


def in_the_trick(position: PlayState, trick: Trick, threats: list[Threat]) -> Reason:
    """The fact about what the last card of `trick` does in it.

    `trick` has the card in it, and `threats` are to whichever card is then winning.
    """
    card = trick.cards[-1]
    if trick.winning_card != card:
        return _losing(position, trick, card, threats)
    if against := [threat for threat in threats if threat.seat in position.opponents]:
        return _beatable(position, trick, card, against)
    return _taking(position, trick, card) if trick.complete else _safe(position, trick, card)


def tricks_alone_count(position: PlayState) -> bool:
    return position.named in ("mizere", "slam")


def _taking(position: PlayState, trick: Trick, card: Card) -> Reason:
    if tricks_alone_count(position):
        return WINS(card=card)
    phrase = TAKE_LAST if card.suit is trick.led else TRUMPS_IT
    return phrase(card=card, n=trick.cards.points(position.rules))


def _safe(position: PlayState, trick: Trick, card: Card) -> Reason:
    if len(trick.cards) > 1:
        return TAKE_SURE(card=card)
    if card.suit is not trick.trump:
        return (TOP_UNRUFFED if trick.trump else TOP_NO_TRUMP)(card=card, suit=card.suit)
    if not position.out(trick.trump):
        return LAST_TRUMPS(card=card)
    return (UNBEATABLE if position.view.stock_size else DRAWS)(card=card)


def _beatable(position: PlayState, trick: Trick, card: Card, threats: list[Threat]) -> Reason:
    """The fact about who can beat a card. What is certain comes before what is only possible."""
    view, known, suit = position.view, position.known, trick.cards[0].suit
    for seat, higher, _ in threats:
        if held := higher.where(known.certain[seat].__contains__):
            return HOLDS_HIGHER(player=player(view, seat), card=card, cards=held)
    void = [t for t in threats if t.trumps and known.is_void(t.seat, suit)]
    for seat, _, trumps in void:
        if surely_holds(position, seat, trumps):
            return CAN_TRUMP(player=player(view, seat), suit=suit, card=card)
    seats = [threat.seat for threat in threats if threat.higher]
    higher = CARDS_IN[suit].where(lambda other: any(other in t.higher for t in threats))
    if held := higher.where(lambda other: set(seats).issuperset(known.holders(other))):
        return HIGHER_OUT(card=card, cards=held)
    if len(seats) == 1:
        return MAY_HOLD_HIGHER(player=player(view, seats[0]), card=card, cards=higher)
    if seats:
        return HIGHER_UNSEEN(card=card, cards=higher)
    if void:
        return MAY_TRUMP(player=player(view, void[0].seat), suit=suit, card=card)
    if view.stock_size:
        return FREE_TO_TRUMP(card=card)
    trumps = NO_CARDS.plus({trump for threat in threats for trump in threat.trumps})
    return ONLY_A_TRUMP(card=card, suit=suit, cards=trumps)


def _losing(position: PlayState, trick: Trick, card: Card, threats: list[Threat]) -> Reason:
    view, points, best = position.view, position.points(card), trick.winning_card
    if tricks_alone_count(position):
        return LOSES(card=card, best=best)
    if not threats:
        winner = player(view, trick.winner)
        if not points:
            return GOES_FREE(player=winner, card=card)
        return GOES_TO(player=winner, card=card, n=points)
    if not points:
        return LOSES_FREE(card=card, best=best)
    side, declarer = view.standing.side, position.declarer
    contenders = {side(seat) for seat in (trick.winner, *(threat.seat for threat in threats))}
    if declarer is not None and side(declarer) not in contenders:
        return PAST_DECLARER(who=Who(declarer), card=card, n=points)
    return GOES_ON(card=card, best=best, n=points)
