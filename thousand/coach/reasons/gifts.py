"""Facts about a gift or a discard: where the card goes, and what that leaves or completes."""

from __future__ import annotations

from thousand.coach.reasons import totals
from thousand.coach.reasons.joining import both
from thousand.coach.reasons.marriages import marriages_count
from thousand.coach.reasons.playing import ALL_TRICKS, NO_TRICKS
from thousand.coach.reasons.roles import player
from thousand.coach.reasons.shape import GIVES_UP_TOP, bares, splits
from thousand.coach.reasons.strength import missing_above
from thousand.engine.actions import WRITE_OFF, Action
from thousand.engine.cards import NO_CARDS, Card, Cards
from thousand.engine.deal import Ending
from thousand.engine.marriages import CARDS_OF, marriages_in, pairs_in, value_of
from thousand.engine.view import View
from thousand.policy.sides import contract_of
from thousand.text.phrases import Counted, Phrase, Reason, Who

GETS = Counted(
    "gets-card", "{player} gets {card}, worth {n} point.", "{player} gets {card}, worth {n} points."
)
GETS_BLANK = Phrase("gets-blank", "{player} gets {card}, which carries no points.")
BANKS = Counted(
    "banks-points",
    "A discard counts for you, so {card} brings you {n} point.",
    "A discard counts for you, so {card} brings you {n} points.",
)
TO_LAST_TRICK = Counted(
    "to-last-trick",
    "The {n} point of {card} goes to whoever wins the last trick.",
    "The {n} points of {card} go to whoever wins the last trick.",
)
SETS_ASIDE = Phrase("sets-aside", "{card} carries no points, and takes no part in the play.")
MAY_COMPLETE = Phrase("may-complete", "If {who} holds {mate}, that makes a marriage worth {value}.")
EMPTIES = Phrase(
    "leaves-void", "It leaves you no {suit}, so you could trump them once another suit is trump."
)
KEEPS_MARRIAGE = Phrase("keeps-marriage", "You keep {cards:and} to announce.")
LEAVES_SUIT = Phrase("leaves-suit", "In {suit} you still have {cards:and}.")
LEAVES_NONE = Phrase("leaves-none", "It leaves you no {suit}.")


def gifts_and_discards(view: View) -> list[Reason]:
    parted = [move.action.card for move in view.moves if move.action.card]
    seen = Cards({*view.hand, *view.talon, *parted})
    discarded = [a.card for _, a, _ in view.moves if a.card and a.verb == "discard"]
    safe = view.hand.plus(discarded)
    cards = {action.card for action in view.actions if action.card}
    effects = {card: _effects(view, card, safe) for card in cards}

    def reason(action: Action) -> Reason:
        if action.card is None:
            ending = Ending.WRITTEN_OFF if action == WRITE_OFF else Ending.BOUGHT_BACK
            return totals.giving_up(view, ending)
        weighty, slight = effects[action.card]
        completes = _may_complete_marriage(view, action, action.card, seen)
        return both(_destination(view, action, action.card), weighty or completes or slight)

    return [reason(action) for action in view.actions]


def _destination(view: View, action: Action, card: Card) -> Reason:
    points = view.rules.cards.points.of[card.rank]
    if action.verb == "give":
        who = player(view, action.number)
        return (
            GETS(player=who, card=card, n=points) if points else GETS_BLANK(player=who, card=card)
        )
    if not points:
        return SETS_ASIDE(card=card)
    return (TO_LAST_TRICK if view.rules.layout.aside_to_last_trick else BANKS)(card=card, n=points)


def _may_complete_marriage(view: View, action: Action, card: Card, seen: Cards) -> Reason | None:
    pair = CARDS_OF[card.suit]
    if action.verb != "give" or card not in pair or seen.holds(pair) or contract_of(view).named:
        return None
    value = value_of(card.suit, view.rules, golden=view.golden)
    return MAY_COMPLETE(who=Who(action.number), mate=pair.without(card)[0], value=value)


def _effects(view: View, card: Card, safe: Cards) -> tuple[Reason | None, Reason | None]:
    """Two facts, or `None`, about what parting with a card does to the hand.

    The first outweighs completing another's marriage, and the second does not.
    """
    rules, hand, named = view.rules, view.hand, contract_of(view).named
    if named == "mizere":
        return NO_TRICKS(), None
    if card not in hand:
        return None, None

    def above(own: Card) -> Cards:
        return missing_above(own, safe, rules)

    held = marriages_in(hand, rules) if marriages_count(view) else []
    if split := [name for name in held if card in CARDS_OF[name]]:
        return splits(view, split[0]), None
    if not above(card):
        return GIVES_UP_TOP(suit=card.suit), None
    if named == "slam":
        return ALL_TRICKS(), None
    rest = hand.of(card.suit).without(card)
    if not rest:
        return None, (EMPTIES if pairs_in(hand) else LEAVES_NONE)(suit=card.suit)
    if held and card.suit not in held:
        kept = KEEPS_MARRIAGE(cards=NO_CARDS.plus(c for name in held for c in CARDS_OF[name]))
        return bares(view, card, above), kept
    return bares(view, card, above), LEAVES_SUIT(suit=card.suit, cards=rest)
