"""Parting with the extra cards: keep the best hand, and hand over as little as possible."""

from __future__ import annotations

from itertools import combinations

from thousand.engine.actions import Action
from thousand.engine.cards import Card, Cards
from thousand.engine.marriages import CARDS_OF, pairs_in, value_of
from thousand.engine.view import View
from thousand.policy.forecast import appraiser
from thousand.policy.giving_up import give_up
from thousand.policy.named_bids import dangerous_cards
from thousand.policy.outlook import outlook_before_talon, outlook_of_hand
from thousand.policy.sides import contract_of, is_ours

POINTS_HANDED = 0.3
"""The cost of each card point given to an opponent."""
MARRIAGE_HANDED = 0.08
"""The cost of a king or queen that may complete a marriage, as a share of its value."""
VOID = 2.0
"""What an empty suit is worth to a hand that will have trumps."""


def part_with_a_card(view: View) -> Action:
    offers = [action for action in view.actions if action.card]
    if view.rules.layout.spare:
        return give_up(view, outlook_before_talon(view)) or _share_the_talon(view, offers)
    if contract_of(view).named == "mizere":
        return _shed_danger(view, offers)
    plan = _best_plan(view, list(dict.fromkeys(action.value for action in offers)))
    kept = view.hand.without(*(action.card for action in plan if action.card))
    return give_up(view, outlook_of_hand(view, kept)) or plan[0]


def _best_plan(view: View, places: list[int | str | None]) -> list[Action]:
    """A card for each seat that is owed one, and for each discard, which has no seat."""
    valuer, rules = appraiser(view), view.rules
    places += [None] * (len(view.hand) - valuer.tricks - len(places))
    costs = [{card: _cost(view, card, place) for card in view.hand} for place in places]
    hand, slam = valuer.bits(view.hand), contract_of(view).named == "slam"
    suits = [valuer.bits(view.hand.of(suit)) for suit in {card.suit for card in view.hand}]
    trumps = VOID * bool(pairs_in(view.hand))

    def handed(cards: tuple[Card, ...]) -> float:
        return sum([cost[card] for cost, card in zip(costs, cards, strict=True)])

    def worth(cards: tuple[Card, ...]) -> float:
        kept = hand - valuer.bits(cards)
        forecast = valuer.of_bits(kept)
        if slam:
            return forecast.tricks
        return forecast.points - handed(cards) + trumps * sum([not kept & s for s in suits])

    cheap_first = reversed(view.hand.high_to_low(rules))
    plans = (min(c, c[::-1], key=handed) for c in combinations(cheap_first, len(places)))
    best = zip(max(plans, key=worth), places, strict=True)
    return [Action("discard" if place is None else "give", card, place) for card, place in best]


def _cost(view: View, card: Card, place: int | str | None) -> float:
    """What it costs to put a card there, apart from no longer holding it."""
    rules = view.rules
    points = rules.cards.points.of[card.rank]
    if not isinstance(place, int):
        return 0 if rules.layout.aside_to_last_trick else -points
    pair = CARDS_OF[card.suit]
    may_marry = card in pair and not view.hand.holds(pair)
    cost = POINTS_HANDED * points + MARRIAGE_HANDED * may_marry * value_of(card.suit, rules)
    return -cost if is_ours(view, place) else cost


def _shed_danger(view: View, offers: list[Action]) -> Action:
    card = (dangerous_cards(view.hand, view.rules) or view.hand).high_to_low(view.rules)[0]
    return next(action for action in offers if action.card == card)


def _share_the_talon(view: View, offers: list[Action]) -> Action:
    """The lower card goes to the opponent who is doing better."""
    lower = Cards([a.card for a in offers if a.card]).high_to_low(view.rules)[-1]
    totals = {a.number: view.standing.of(a.number).total for a in offers}
    return Action("give", lower, max(totals, key=totals.__getitem__))
