"""Drills that the coach judges, on positions from real deals. Only clear-cut ones are kept.

A try asks the coach about a few positions at most, so the number of tries bounds the work.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from thousand import coach
from thousand.coach.reasons import topics
from thousand.engine.actions import PASS, WRITE_OFF, Action
from thousand.engine.cards import Card
from thousand.engine.game import Game
from thousand.engine.marriages import CARDS_OF, marriages_in
from thousand.engine.scoring.contract import counted
from thousand.engine.standing import opening
from thousand.engine.view import View
from thousand.policy import suggest
from thousand.policy.hand_points import masters_in
from thousand.positions import Position
from thousand.rules import Rules
from thousand.teaching import coach_answers, moves
from thousand.teaching.comparison import Comparison
from thousand.teaching.decide import Decide
from thousand.teaching.drills import bidding, count_remarks, scoring
from thousand.teaching.drills.generating import (
    MOST_TRICKS_SHOWN,
    DrillKind,
    join_actions,
    learner_turns,
    random_deal,
    with_deal_changes,
    with_stock_note,
)
from thousand.teaching.equal_cards import equal_pairs
from thousand.teaching.give import GIVING_UP, Give
from thousand.teaching.task import LEARNER, Task
from thousand.text.phrases import Phrase

CLEAR_BID, CLEAR_CARD = 12, 6
"""The points that each wrong answer must lose, beyond the coach's margin of error."""
OBVIOUS_BID = 70
"""The loss in points above which a wrong pass or bid would tempt nobody."""

BID_OR_PASS = Phrase("drill-bid-or-pass", "Which is better with this hand: to bid or to pass?")
BEST_CONTRACT = Phrase("drill-best-contract", "Which of these contracts is best for this hand?")
MIND_TOTALS = Phrase("drill-mind-totals", "Look at the totals. {ask}")
BEST_GIFTS = Phrase("drill-best-gifts", "Choose the best two cards to part with.")
GIFTS_OR_WRITE_OFF = Phrase(
    "drill-gifts-or-write-off", "Choose the best two cards to part with, or write off."
)
GIFTS_OR_BOMBA = Phrase(
    "drill-gifts-or-bomba", "Choose the best two cards to part with, or throw a bomba."
)
DEFEND = Phrase("drill-defend", "You are defending. Find the best move.")
TALON_WAS = Phrase("drill-talon-was", "The talon was {cards}. {ask}")
ONLY_NOW = Phrase("drill-only-now", "It is the totals that make this the right choice.")

StandingMaker = Callable[[Rules, Random], dict[str, Any]]
"""A function that draws the standing before the deal."""


class JudgedMoves(NamedTuple):
    """Moves as the coach sorts them."""

    right: list[Action]
    wrong: list[Action]
    """The moves that are clearly wrong. A close call is in neither list."""


def _judge_moves(view: View, clear: int, among: Sequence[Action]) -> JudgedMoves:
    advice, sound = coach.advise(view), coach_answers.sound_moves(view)
    options = [option for option in advice.options if option.action in among]
    return JudgedMoves(
        [o.action for o in options if o.action in sound and o.loss < clear / 2],
        [o.action for o in options if o.action not in sound and o.loss - o.loss_margin >= clear],
    )


def _at_barrel_or_lock(rules: Rules, rng: Random, side: int = LEARNER) -> dict[str, Any]:
    """A standing in which one side is on the barrel, or at the lock."""
    barrel = rules.barrel
    total = barrel.at or min((rules.game.lock or 0) + 10 * rng.randint(0, 9), rules.game.target - 5)
    used = rng.randrange(barrel.tries or 1)
    return {"totals": scoring.totals(rules, rng, {side: total}), "tries_used": used}


def _below_barrel_or_lock(rules: Rules, rng: Random) -> dict[str, Any]:
    total = (rules.barrel.at or rules.game.lock or 0) - 10 * rng.randint(1, 9)
    return {"totals": scoring.totals(rules, rng, {LEARNER: total})}


def _has_one_cause(comparison: Comparison) -> bool:
    """Whether the coach can name the one thing that decides."""
    return comparison.result().topic is not topics.MIXED


def _choice_task(
    game: Game, right: Action, shown: list[Action], ask: Phrase, *, by_totals: bool
) -> Task | None:
    """An exercise in choosing among the `shown` moves.

    With `by_totals`, there is one only if the answer would be a fault at the start of a game, and
    the coach's reason is the score. Without it, only if the course's count gives the answer.
    """
    view = game.view(LEARNER)
    misled = count_remarks.counted_moves(view, shown) - {right}
    if by_totals:
        level = with_deal_changes(game, standing=opening(game.rules, dealer=game.standing.dealer))
        if right in coach_answers.sound_moves(level.view(LEARNER)):
            return None
    elif misled:
        return None
    asked = MIND_TOTALS(ask=ask()) if any(game.totals) else ask()
    worded = bidding.with_auction_notes(asked, view) if view.phase == "auction" else asked
    task = Decide(Position.of(game), best=str(right), among=join_actions(shown), ask=worded)
    if by_totals:
        task.remarks = dict.fromkeys(misled, count_remarks.why_count_misleads(view))
        task.remarks[right] = ONLY_NOW()
        return task if task.comparison_for(right).result().topic is topics.TOTALS else None
    if view.phase == "auction":
        (wrong,) = set(shown) - {right}
        task.remarks = count_remarks.limit_remarks(view, right, wrong)
    return task


def _bid(
    rules: Rules, rng: Random, *, start: StandingMaker | None = None, by_totals: bool = False
) -> Task | None:
    games = list(
        learner_turns(random_deal(rules, rng, **(start(rules, rng) if start else {})), "auction")
    )
    game = rng.choice(games) if games else None
    if game is None or not (bids := bidding.number_actions(view := game.view(LEARNER))):
        return None
    advice = coach.advise(view)
    shown = [advice.best if advice.best in bids else bids[0], PASS]
    right, wrong = _judge_moves(view, CLEAR_BID, shown)
    if not (right and wrong) or (not by_totals and advice.option(wrong[0]).loss > OBVIOUS_BID):
        return None
    # Most hands are a pass, and a learner should not be able to count on that.
    if right == [PASS] and not start and rng.random() < 0.6:
        return None
    return _choice_task(game, right[0], shown, BID_OR_PASS, by_totals=by_totals)


def _contract(rules: Rules, rng: Random, *, start: StandingMaker | None = None) -> Task | None:
    game = next(
        learner_turns(random_deal(rules, rng, **(start(rules, rng) if start else {})), "contract"),
        None,
    )
    if game is None:
        return None
    view = game.view(LEARNER)
    (best, *_equals), wrong = _judge_moves(view, CLEAR_BID, view.actions)
    lower = [action for action in view.actions if action in wrong and action.number < best.number]
    higher = [action for action in view.actions if action in wrong and action.number > best.number]
    rivals = [*lower[::-2][:2], *higher[::2][:2]]
    if len(rivals) < 2 or (not lower and not start and rng.random() < 0.7):
        return None
    shown = sorted([best, *rng.sample(rivals, 2)], key=view.actions.index)
    return _choice_task(game, best, shown, BEST_CONTRACT, by_totals=start is not None)


def _spare_cards(view: View) -> set[Card]:
    """The cards that the course would think of giving: no master, and none of a marriage."""
    married = (card for name in marriages_in(view.hand, view.rules) for card in CARDS_OF[name])
    needed = {*married, *masters_in(view.hand, view.rules)}
    spare = {action.card for action in view.actions if action.card and action.card not in needed}
    # Where one card is given and one discarded, a high card is right only as the discard.
    one_of_each = view.rules.layout.gifts and view.rules.layout.discards
    return {card for card in spare if not one_of_each or card.rank in ("9", "J")}


def _steady_plan(game: Game) -> set[str]:
    """What the rules of thumb would part with, or the write-off.

    They are quick, and where they disagree the coach seldom finds it clear.
    """
    first = suggest(game.view(LEARNER))
    plan = [first, suggest(game.play(first).view(LEARNER))] if first.card else [first]
    return {action.card or str(action) for action in plan}


def _gifts(rules: Rules, rng: Random, *, giving_up: bool) -> Task | None:
    game = next(learner_turns(random_deal(rules, rng), "exchange"), None)
    if game is None:
        return None
    view = game.view(LEARNER)
    spare: set[str] = {GIVING_UP} if giving_up else {*_spare_cards(view)}
    if len(spare) > 5 or not _steady_plan(game) <= spare:
        return None
    answers = {a: a.card or str(a) for a in view.actions if a.card or a == WRITE_OFF}
    sound = {answers.get(action) for action in coach_answers.sound_moves(view)}
    clear = _judge_moves(view, CLEAR_CARD, view.actions).wrong
    open_to_doubt = {answer for action, answer in answers.items() if action not in clear}
    if not sound <= spare or len(open_to_doubt) > 4:
        return None
    or_give_up = GIFTS_OR_BOMBA if rules.talon.write_off == "bomba" else GIFTS_OR_WRITE_OFF
    ask = or_give_up() if WRITE_OFF in view.actions else BEST_GIFTS()
    task = Give(Position.of(game), write_off=True, ask=ask)
    if not open_to_doubt <= set(task.right_answers(())) <= spare:
        return None
    first, *second = task.solution()
    reasons = [task.comparison_for(first, ()), *(task.comparison_for(a, [first]) for a in second)]
    return task if all(map(_has_one_cause, reasons)) else None


def _is_made(view: View) -> bool:
    assert view.contract is not None
    haul = view.hauls[view.standing.side(view.contract.declarer)]
    return counted(haul, view.rules, golden=False) >= view.contract.value


def _splits_equal_cards(view: View, right: Sequence[Action]) -> bool:
    cards = {action.card for action in right if action.verb == "play"}
    return any(len(cards.intersection(pair)) == 1 for pair in equal_pairs(view))


def _ducks(view: View) -> set[Action]:
    """The cards that follow suit and leave the trick, when another card of the suit would beat."""
    assert view.trick is not None
    suit = view.hand.of(view.trick.led)
    losers = suit.without(*suit.where(view.trick.would_win))
    return {Action("play", card) for card in losers if losers != suit}


def _defence(rules: Rules, rng: Random, *, leading: bool, ducking: bool = False) -> Task | None:
    """An exercise in defending. With `ducking`, it is right to play low and keep a higher card."""
    games = [
        game
        for game in learner_turns(random_deal(rules, rng), "play")
        if (deal := game.deal) and deal.trick and LEARNER in deal.defenders() and not deal.stock
        if len(deal.tricks) <= MOST_TRICKS_SHOWN and bool(deal.trick.cards) != leading
        if not _is_made(game.view(LEARNER))
        if len(game.legal_actions()) > 1 and all(a.card for a in game.legal_actions())
        if not ducking or _ducks(game.view(LEARNER))
    ]
    for game in rng.sample(games, min(len(games), 2)):
        view = game.view(LEARNER)
        right, wrong = _judge_moves(view, CLEAR_CARD, view.actions)
        if _splits_equal_cards(view, right) or (ducking and not set(right) <= _ducks(view)):
            continue
        is_alive = any(option.chance for option in coach.advise(view).options)
        if is_alive and len(right) + len(wrong) == len(view.actions) and len(right) <= len(wrong):
            ask = TALON_WAS(cards=view.talon, ask=DEFEND()) if view.talon else DEFEND()
            best = ", ".join(map(moves.answer_for, right))
            task = Decide(Position.of(game), best=best, ask=with_stock_note(ask, rules))
            if _has_one_cause(task.comparison_for(right[0])):
                return task
    return None


def _raises(rules: Rules) -> bool:
    return rules.layout.raises


def _raises_to_a_barrel(rules: Rules) -> bool:
    return rules.layout.raises and bool(rules.barrel.at)


HAND_VALUE = (DrillKind(_bid, 80), DrillKind(_contract, 40, _raises))
GIFTS = (
    *[DrillKind(partial(_gifts, giving_up=False), 200)] * 2,
    DrillKind(partial(_gifts, giving_up=True), 60, lambda rules: rules.talon.write_off != "off"),
)
DEFENCE = (
    DrillKind(partial(_defence, leading=True), 60),
    DrillKind(partial(_defence, leading=False), 60),
    DrillKind(
        partial(_defence, leading=False, ducking=True), 200, lambda rules: rules.tricks.beat == "no"
    ),
)
_BID_NEAR_THE_END = partial(_bid, start=_at_barrel_or_lock, by_totals=True)
# A try at a bid is slow, so the kinds that seldom succeed get few.
BARREL_TACTICS = (
    DrillKind(_BID_NEAR_THE_END, 30, lambda rules: rules.barrel.at),
    DrillKind(_BID_NEAR_THE_END, 8, lambda rules: not rules.barrel.at),
    DrillKind(partial(_contract, start=_below_barrel_or_lock), 40, _raises_to_a_barrel),
    DrillKind(
        partial(_bid, start=partial(_at_barrel_or_lock, side=LEARNER + 1), by_totals=True), 8
    ),
    DrillKind(partial(_contract, start=_at_barrel_or_lock), 60, _raises),
    DrillKind(partial(_bid, start=_below_barrel_or_lock, by_totals=True), 12, _raises_to_a_barrel),
)
LOOSE_BARREL_TACTICS = DrillKind(partial(_bid, start=_at_barrel_or_lock), 60)
"""The last resort, for rules under which the totals seldom change the answer."""
