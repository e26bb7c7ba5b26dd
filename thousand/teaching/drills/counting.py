"""Drills on counting cards, and on playing out the last tricks."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random

from thousand.engine.cards import DECK, NO_CARDS, Cards, Suit
from thousand.engine.deal import Deal
from thousand.engine.marriages import marriages_in
from thousand.engine.view import View
from thousand.policy.knowledge import Knowledge
from thousand.positions import Position
from thousand.rules import Rules
from thousand.teaching import moves
from thousand.teaching.count_points import CountOut
from thousand.teaching.drills.generating import (
    DrillKind,
    draw_cards,
    learner_turns,
    random_deal,
    with_stock_note,
)
from thousand.teaching.ending import Ending
from thousand.teaching.pick_in_hand import PickMasters
from thousand.teaching.question import WhoHolds
from thousand.teaching.task import LEARNER, Task
from thousand.text.phrases import N_, Counted, Phrase, Who

HOW_MANY = Phrase(
    "drill-how-many", "Count the {suit} that are neither in your hand nor already played."
)
WHO_HOLDS = Phrase("drill-who-holds", "Going by these tricks, who must have {card}?")
TAKE = Counted(
    "drill-take",
    "You are the declarer, and need {n} more point. Make sure of it.",
    "You are the declarer, and need {n} more points. Make sure of them.",
)
STOP = Counted(
    "drill-stop",
    "{who} is the declarer, and needs {n} more point. Defeat the contract.",
    "{who} is the declarer, and needs {n} more points. Defeat the contract.",
)
PARTNER = Phrase("drill-partner", "{who} is your partner. {ask}")
NOT_ASIDE = Phrase("drill-not-aside", "Leave out the cards that were set aside. {ask}")

CLEAR_POINTS = 4
"""The points that the worst first move of an ending must cost, at least."""


def _hand_and_gone(rules: Rules, rng: Random) -> tuple[Cards, Cards]:
    gone = rng.choice([n for n in range(6, 10) if n % rules.layout.players == 0])
    cards = draw_cards(rng, gone + 4 + (rules.layout.hand > 6))
    return Cards(cards[gone:]), Cards(cards[:gone])


def _masters(rules: Rules, rng: Random) -> Task | None:
    hand, gone = _hand_and_gone(rules, rng)
    tops = [DECK.without(*gone).of(suit).high_to_low(rules)[:1] for suit in Suit]
    if not any(top and top[0] in hand and top[0].rank != rules.cards.order[0] for top in tops):
        return None
    ask = N_("Tap every card that nobody else can beat in its suit.")
    task = PickMasters(hand=str(hand), gone=str(gone), ask=ask, rules=rules)
    return task if len(task.wanted) < len(hand) - 1 else None


def _count_out(rules: Rules, rng: Random) -> Task | None:
    (hand, gone), suit = _hand_and_gone(rules, rng), rng.choice(list(Suit))
    if not (hand.of(suit) and gone.of(suit)):
        return None
    ask = HOW_MANY(suit=suit)
    return CountOut(suit=suit.symbol, hand=str(hand), gone=str(gone), ask=ask, rules=rules)


def _tricks_alone(view: View) -> View:
    """The view without the talon and the gifts.

    The board shows neither, so no answer may rest on them.
    """
    shown_moves = tuple(move for move in view.moves if move.action.verb not in ("give", "discard"))
    return replace(view, talons=(NO_CARDS,) * len(view.talons), moves=shown_moves)


def _who_holds(rules: Rules, rng: Random) -> Task | None:
    sure = rng.random() < 0.75
    for game in learner_turns(random_deal(rules, rng), "play"):
        view = game.view(LEARNER)
        if not 2 <= len(view.tricks) <= 4 or (view.trick and view.trick.cards):
            continue
        known, shown = Knowledge(view), Knowledge(_tricks_alone(view))
        led = {trick.led for trick in view.tricks}
        cards = [
            card
            for card in DECK.without(*view.hand, *known.played)
            if card.suit in led and known.holders(card) == shown.holders(card)
            if (len(known.holders(card)) == 1) == sure
        ]
        if cards:
            card = rng.choice(cards)
            return WhoHolds(Position.of(game), card=card, ask=WHO_HOLDS(card=card))
    return None


def _tricks_show_holders(rules: Rules) -> bool:
    """Whether tricks can show who holds a card. Two players leave nobody to choose between."""
    return rules.layout.players > 2 and rules.marriages.announce == "by-leading"


def _is_self_contained(deal: Deal) -> bool:
    """Whether the cards and the trump are all that the rest of the play depends on."""
    recent = any(marriage.trick >= len(deal.tricks) for marriage in deal.marriages)
    settings = deal.rules.marriages
    remembers = settings.one_trump or settings.aces or settings.announce != "by-leading"
    more = any(marriages_in(hand, deal.rules) for hand in deal.hands)
    return not recent and not deal.stock and not (remembers and deal.marriages and more)


def _ending(rules: Rules, rng: Random, *, declaring: bool) -> Task | None:
    layout = rules.layout
    left = rng.choice({2: (4, 5), 3: (3, 4), 4: (3,)}[layout.players])
    games = learner_turns(random_deal(rules, rng, dealer=layout.seats - 1), "play")
    deal = next((g.deal for g in games if g.deal and len(g.deal.hands[LEARNER]) == left), None)
    if deal is None or deal.trick is None or not _is_self_contained(deal):
        return None
    declarer = deal.undertaking.declarer
    if not (declarer == LEARNER if declaring else LEARNER in deal.defenders()):
        return None
    task = Ending(
        *(str(deal.hands[seat]) for seat in deal.order),
        trick=str(deal.trick.cards),
        trump=deal.trump.symbol if deal.trump else None,
        declarer=declarer,
        ask="",
        rules=rules,
    )
    start, right = task.start, task.right_answers(())
    wrong = [action for action in start.legal_actions() if moves.answer_for(action) not in right]
    costs = [abs(task.value(start.play(action)) - task.value(start)) for action in wrong]
    if len(wrong) < len(right) or max(costs) < CLEAR_POINTS:
        return None
    ask = (TAKE if declaring else STOP)(n=task.need, who=Who(declarer))
    if rules.table.partners:
        ask = PARTNER(who=Who(LEARNER + rules.sides), ask=ask)
    task.ask = with_stock_note(NOT_ASIDE(ask=ask) if layout.aside_to_last_trick else ask, rules)
    return task


COUNTING = (
    DrillKind(_masters),
    DrillKind(_who_holds, 40, _tricks_show_holders),
    DrillKind(_count_out),
)
ENDINGS = (
    DrillKind(partial(_ending, declaring=True), 80),
    DrillKind(partial(_ending, declaring=False), 80),
)
