"""A card's reason: what it does in the trick, and the weightiest thing that follows from it."""

from __future__ import annotations

from thousand.coach.reasons.joining import both
from thousand.coach.reasons.marriages import announcing, marriages_count, trump_named
from thousand.coach.reasons.shape import GIVES_UP_TOP, bares, splits
from thousand.coach.reasons.threats import threats
from thousand.coach.reasons.trick import in_the_trick, tricks_alone_count
from thousand.engine.actions import Action
from thousand.engine.cards import Card
from thousand.engine.marriages import CARDS_OF
from thousand.engine.phases.announcing import name_in
from thousand.engine.scoring.contract import counted
from thousand.engine.tricks import Trick
from thousand.engine.view import View
from thousand.policy.play_state import PlayState
from thousand.policy.sides import is_ours
from thousand.text.phrases import Counted, Phrase, Reason

POINTS_HURT = Phrase("points-hurt", "Nobody bid, so the card points that you take are lost.")
NO_TRICKS = Phrase("no-tricks-wanted", "A single trick for the declarer defeats the mizère.")
ALL_TRICKS = Phrase("all-tricks-wanted", "A single trick for the defence defeats the slam.")
NAMES_TRUMP = Phrase("ace-names-trump", "As the first of your aces to be led, it names the trump.")
FORGOES = Phrase(
    "forgoes-marriage", "Leading it without announcing gives up the {value} for {cards:and}."
)
EARNS = Phrase("earns-marriage", "That is the trick you need before you can announce {cards:and}.")
LEADS_NEXT = Phrase("lead-for-marriage", "You lead next, so you can announce {cards:and}.")
MAKES_IT = Phrase("makes-contract", "This trick brings you enough for the contract of {contract}.")
LETS_IT_MAKE = Phrase(
    "lets-contract-make", "This trick brings the declarer enough for the contract of {contract}."
)
PROMOTES = Phrase(
    "promotes", "Once {higher} is gone, no opponent has a card in {suit} above your {kept}."
)
VOIDS = Phrase(
    "voids-suit", "It is your last card in {suit}, and you still hold a trump to play on that suit."
)
PULLS_TRUMPS = Phrase("pulls-trumps", "Anyone who holds a trump must play one.")
AT_STAKE = Counted(
    "at-stake",
    "If it is beaten, its {n} point goes with it.",
    "If it is beaten, its {n} points go with it.",
)
NOTHING_AT_STAKE = Phrase("nothing-at-stake", "It carries no points.")
KEEPS_TOP = Phrase("keeps-top", "You keep {kept}, and no opponent has a higher card in {suit}.")


def plays(view: View) -> list[Reason]:
    position = PlayState(view)
    return [_reason(position, action) for action in view.actions]


def _reason(position: PlayState, action: Action) -> Reason:
    view, card, trick = position.view, action.card, position.trick
    if card is None:
        return announcing(view, action)
    trump = trump_named(view, action)
    if trump and position.rules.marriages.trump_from == "at-once":
        trick = trick.with_trump(trump)
    trick = trick.with_card(card)
    open_to = threats(position, trick)
    now = in_the_trick(position, trick, open_to)
    if action.verb == "marry":
        return both(announcing(view, action), now)
    if trump:
        return both(now, NAMES_TRUMP())
    taker = None if open_to else trick.winner
    beatable = any(threat.seat in position.opponents for threat in open_to)
    return both(
        now,
        _aim(position)
        or _split(position, card)
        or _settles_the_contract(position, trick, taker)
        or (_lead_for_marriage(position, card) if taker == view.seat else None)
        or _effect_on_hand(position, trick, card, beatable),
    )


def _aim(position: PlayState) -> Reason | None:
    """The aim of a raspasy, mizère or slam, as a fact.

    In a deal that is not a race for points, the aim outweighs the shape of the hand.
    """
    if position.view.contract is None:
        return POINTS_HURT()
    if tricks_alone_count(position):
        return NO_TRICKS() if position.named == "mizere" else ALL_TRICKS()
    return None


def _split(position: PlayState, card: Card) -> Reason | None:
    view, name = position.view, position.marriage_of(card)
    if name is None or not marriages_count(view):
        return None
    if any(action.verb != "play" and name_in(action) == name for action in view.actions):
        return FORGOES(cards=CARDS_OF[name], value=position.value(name))
    return splits(view, name) if len(position.hand) > len(CARDS_OF[name]) else None


def _settles_the_contract(position: PlayState, trick: Trick, taker: int | None) -> Reason | None:
    view, rules, contract = position.view, position.rules, position.view.contract
    if taker is None or contract is None or contract.named or rules.marriages.drowned:
        return None
    side, ours = view.standing.side(contract.declarer), is_ours(view, contract.declarer)
    if view.standing.side(taker) != side or (rules.layout.discards and not ours):
        return None
    before = view.hauls[side]
    after = before._replace(card_points=before.card_points + trick.cards.points(rules))
    had, has = (counted(haul, rules, golden=view.golden) for haul in (before, after))
    if had < contract.value <= has:
        return (MAKES_IT if ours else LETS_IT_MAKE)(contract=contract.value)
    return None


def _lead_for_marriage(position: PlayState, card: Card) -> Reason | None:
    view, rules = position.view, position.rules
    kept = [name for name in position.unannounced if card not in CARDS_OF[name]]
    just_married = any(marriage.trick == len(view.tricks) for marriage in view.marriages)
    if not kept or (just_married and rules.tricks.lead_trump_after_marriage):
        return None
    first = rules.marriages.needs_trick and all(t.winner != view.seat for t in view.tricks)
    return (EARNS if first else LEADS_NEXT)(cards=CARDS_OF[kept[0]])


def _effect_on_hand(position: PlayState, trick: Trick, card: Card, beatable: bool) -> Reason | None:
    view, suit, winning = position.view, card.suit, trick.winning_card == card
    rest, higher = position.hand.of(suit).without(card), position.above(card)
    kept = position.highest(rest) if rest else None
    lasting = not view.stock_size
    if not winning and not higher and position.out(suit):
        return GIVES_UP_TOP(suit=suit)
    drives_out = winning and beatable and lasting and len(higher) == 1
    if drives_out and kept and position.above(kept) == higher:
        return PROMOTES(higher=higher[0], kept=kept, suit=suit)
    if bared := bares(view, card, position.above):
        return bared
    if beatable and lasting and len(trick.cards) == 1 and suit is trick.trump:
        return PULLS_TRUMPS()
    if not rest and lasting and position.out(suit) and position.hand.without(card).of(view.trump):
        return VOIDS(suit=suit)
    if winning and beatable:
        points = position.points(card)
        return AT_STAKE(n=points) if points else NOTHING_AT_STAKE()
    if kept and position.strength(kept) > position.strength(card) and not position.above(kept):
        return KEEPS_TOP(kept=kept, suit=suit)
    return None
