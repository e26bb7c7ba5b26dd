"""Claiming the rest of the tricks, when one seat's own view makes them certain."""

from __future__ import annotations

from thousand import policy
from thousand.engine.actions import Action
from thousand.engine.cards import NO_CARDS, Cards, Suit
from thousand.engine.deal import Ending
from thousand.engine.game import Game
from thousand.engine.marriages import ACES, marriages_in
from thousand.engine.outcome import Outcome
from thousand.engine.scoring import settle
from thousand.engine.view import View
from thousand.policy.knowledge import Knowledge


def sure_leads(view: View) -> Cards:
    """The seat's whole hand, in an order that wins every trick at no cost. Else no cards.

    Nobody else gets the lead, so nobody else can announce a marriage or change the trump.
    """
    if not _leads_for_tricks(view) or _trump_may_change(view):
        return NO_CARDS
    knowledge = Knowledge(view)
    others = [seat for seat in view.order if seat != view.seat]
    if not all(_cannot_win_a_trick(view, Cards(knowledge.possible[seat])) for seat in others):
        return NO_CARDS
    if _forgoes_a_marriage(knowledge) or _less_could_score_more(knowledge):
        return NO_CARDS
    suits = sorted(Suit, key=lambda suit: suit is not view.trump)
    return Cards(card for suit in suits for card in view.hand.of(suit).high_to_low(view.rules))


def play_out_claim(game: Game, leads: Cards) -> Game:
    """The game with the claim played out as ordinary moves. What the others play cannot matter."""
    claimer, cards = game.turn, iter(leads)
    while (seat := game.turn) is not None:
        own = seat == claimer
        game = game.play(Action("play", next(cards)) if own else policy.suggest(game.view(seat)))
    return game


def _leads_for_tricks(view: View) -> bool:
    on_lead = view.actions and view.trick and not view.trick.cards
    wanted = view.contract and view.contract.named != "mizere"
    return bool(on_lead and wanted) and not view.stock_size and len(view.hand) > 1


def _trump_may_change(view: View) -> bool:
    aces = view.rules.marriages.aces
    announced = any(m.name == ACES and m.seat == view.seat for m in view.marriages)
    if aces and aces.sets_trump and announced and all(t.cards[0].rank != "A" for t in view.tricks):
        return True
    return view.trick is not None and view.trick.trump != view.trump


def _cannot_win_a_trick(view: View, possible: Cards) -> bool:
    """Whether a player with any of these cards must lose to each suit led from the top.

    A partner counts too, since a duty could make them take the lead.
    """
    strength = view.rules.cards.strength
    if len(possible.of(view.trump)) > len(view.hand.of(view.trump)) < len(view.hand):
        return False
    return not any(
        strength[theirs.rank] > strength[led.rank]
        for suit in Suit
        for led in view.hand.of(suit).high_to_low(view.rules)[: len(possible.of(suit))]
        for theirs in possible.of(suit)
    )


def _forgoes_a_marriage(knowledge: Knowledge) -> bool:
    """Whether the seat holds, or its partner may hold, a marriage that could yet be announced."""
    view, side = knowledge.view, knowledge.view.standing.side
    announced = {marriage.name for marriage in view.marriages}
    return view.rules.marriages.announce != "before-play" and any(
        name not in announced
        for seat in view.order
        if side(seat) == side(view.seat)
        for name in marriages_in(Cards(knowledge.possible[seat]), view.rules)
    )


def _less_could_score_more(knowledge: Knowledge) -> bool:
    """Whether taking fewer points could leave the seat with a higher total.

    The points might land the total on the dump truck, or on a barrel that is taken.
    """
    view, rules = knowledge.view, knowledge.view.rules
    least, most = _points_to_come(knowledge)
    step = 1 if rules.scoring.round_to == 1 or rules.scoring.actual_points else 5
    own = view.standing.side(view.seat)
    rivals = {view.standing.side(seat) for seat in view.order} - {own}
    fewest = -(rules.scoring.last_trick or 0)
    best = max(
        _total_after(view, points, rival, least - points)
        for points in (*range(fewest, least, step), least)
        for rival in rivals
    )
    for points in (*range(least, most, step), most):
        total = _total_after(view, points, own, 0)
        if total < best:
            return True
        best = total
    return False


def _points_to_come(knowledge: Knowledge) -> tuple[int, int]:
    """The least and the most that the remaining tricks can bring."""
    view, rules = knowledge.view, knowledge.view.rules
    unplayed = set().union(*knowledge.possible.values())
    if rules.layout.aside_to_last_trick:
        least = most = Cards(unplayed).points(rules)
    else:
        held = set().union(*(knowledge.possible[seat] for seat in view.order)) - set(view.hand)
        worth = sorted(rules.cards.points.of[card.rank] for card in held)
        count, own = len(view.hand) * (len(view.order) - 1), view.hand.points(rules)
        least, most = own + sum(worth[:count]), own + sum(worth[-count:])
    return least, most + len(Suit) * (rules.marriages.capture_bonus or 0)


def _total_after(view: View, points: int, rival: int, lost: int) -> int:
    """The seat's total if its side takes so many more points, and another side `lost` more."""
    hauls, own = list(view.hauls), view.standing.side(view.seat)
    for side, more, tricks in ((own, points, 1), (rival, lost, lost > 0)):
        haul = hauls[side]
        hauls[side] = haul._replace(
            card_points=haul.card_points + more, tricks=haul.tricks + tricks, last_trick=side == own
        )
    outcome = Outcome(Ending.PLAYED, view.contract, tuple(hauls), view.talon)
    return settle(view.rules, view.standing, outcome).standing.of(view.seat).total
