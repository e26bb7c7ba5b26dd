"""Drills on what the rules allow in the auction, with the talon, and in naming the contract."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import Any

from thousand.engine.actions import PASS, Action
from thousand.engine.game import Game
from thousand.engine.marriages import marriages_in
from thousand.engine.phases.bids import NEEDS_MARRIAGE
from thousand.engine.view import View
from thousand.policy import suggest
from thousand.positions import Position
from thousand.rules import Rules
from thousand.teaching.decide import ASK_ALLOWED, Decide
from thousand.teaching.drills.generating import (
    DrillKind,
    deal_positions,
    join_actions,
    learner_turns,
    random_deal,
)
from thousand.teaching.give import Give
from thousand.teaching.question import WhoDeclares
from thousand.teaching.task import LEARNER, Task
from thousand.text.phrases import N_, Phrase, Reason

FORCED = Phrase("drill-forced", "The player after the dealer holds {bid} without speaking. {ask}")
UNDER_STOCK = Phrase("drill-under-stock", "The card under the stock is {card}. {ask}")
WHO_DECLARES = Phrase("drill-who-declares", "The auction is over. Who is the declarer?")
ASKS = {
    ("bid", "lowest"): Phrase("drill-lowest-bid", "Make the lowest bid that the rules allow."),
    ("bid", "highest"): Phrase("drill-highest-bid", "Make the highest bid that the rules allow."),
    ("bid", "legal"): Phrase("drill-legal-bid", "Only one of these bids is allowed. Make it."),
    ("contract", "lowest"): Phrase(
        "drill-lowest-contract", "Name the lowest contract that the rules allow."
    ),
    ("contract", "highest"): Phrase(
        "drill-highest-contract", "Name the highest contract that the rules allow."
    ),
    ("contract", "legal"): Phrase(
        "drill-legal-contract", "Only one of these contracts is allowed. Name it."
    ),
}
BID_STEPS = Phrase(
    "drill-bid-steps",
    "A bid is at least {minimum} and higher than the last. Here it is a multiple of {step}.",
)
CONTRACT_STEPS = Phrase(
    "drill-contract-steps", "The contract is your bid or more. Here it is a multiple of {step}."
)
FIXED_CAP = Phrase("drill-fixed-cap", "The limit is the same for every hand.")
MARRIAGE_CAP = Phrase("drill-marriage-cap", "The limit is {total} plus the marriages in your hand.")

_PHASES = {"bid": "auction", "contract": "contract"}


def with_auction_notes(ask: Reason, view: View) -> Reason:
    """The question, after whatever the list of calls does not show."""
    if view.rules.auction.forced == "forehand":
        ask = FORCED(bid=view.rules.auction.minimum, ask=ask)
    if view.stock_card and view.phase == "auction":
        ask = UNDER_STOCK(card=view.stock_card, ask=ask)
    return ask


def number_actions(view: View) -> list[Action]:
    """The bids or contracts that the seat may name."""
    return [action for action in view.actions if isinstance(action.value, int)]


def _eager_move(rng: Random, view: View) -> Action:
    """A move by a keen bidder. Steady players often pass at once, leaving no auction to read."""
    if view.phase != "auction":
        return suggest(view)
    return (
        rng.choice(number_actions(view)[:2])
        if number_actions(view) and rng.random() < 0.55
        else PASS
    )


def _who_declares(rules: Rules, rng: Random) -> Task | None:
    games = deal_positions(random_deal(rules, rng), partial(_eager_move, rng))
    game = next((g for g in games if g.view(LEARNER).phase not in ("redeal", "auction")), None)
    if game is None or not 1 < len((view := game.view(LEARNER)).moves) < 8:
        return None
    return WhoDeclares(Position.of(game), ask=with_auction_notes(WHO_DECLARES(), view))


def turn_to_name_number(rules: Rules, rng: Random, verb: str) -> Game | None:
    """A turn at which the learner can name a number."""
    found = learner_turns(random_deal(rules, rng), _PHASES[verb], partial(_eager_move, rng))
    games = [game for game in found if number_actions(game.view(LEARNER))]
    return rng.choice(games) if games else None


def _cap(rules: Rules, verb: str) -> object:
    return (rules.auction.cap if verb == "bid" else None) or rules.talon.contract_cap


def number_task(game: Game, rng: Random, verb: str, goal: str, *also: int, **more: Any) -> Decide:
    """An exercise with four numbers to choose from, one of them right. They include `also`."""
    view, rules = game.view(LEARNER), game.rules
    legal = [action.number for action in number_actions(view)]
    right = {"lowest": legal[0], "highest": legal[-1], "legal": rng.choice(legal[:5])}[goal]
    near = {right + gap for gap in (-20, -10, -5, 5, 10, 20)}
    if goal == "legal":
        near = {legal[0] - 10, legal[0] - 5, right + 2, right + 5, legal[-1] + 10} - set(legal)
    given = {right, *also}
    wrong = sorted(number for number in near - given if number > 0)
    shown = sorted([*given, *rng.sample(wrong, min(4 - len(given), len(wrong)))])
    steps = BID_STEPS if verb == "bid" else CONTRACT_STEPS
    principle = steps(minimum=rules.auction.minimum, step=rules.auction.step_at(right))
    if goal == "highest":
        by_marriages = _cap(rules, verb) == "marriages"
        principle = MARRIAGE_CAP(total=rules.cards.total) if by_marriages else FIXED_CAP()
        start = rules.auction.marriage_needed_from if verb == "bid" else None
        if start and not (by_marriages and marriages_in(view.hand, rules)):
            principle = NEEDS_MARRIAGE(start=start)
    ask = ASKS[verb, goal]()
    return Decide(
        Position.of(game),
        goal=goal,
        among=join_actions([Action(verb, None, number) for number in shown]),
        ask=with_auction_notes(ask, view) if verb == "bid" else ask,
        hints=(ASK_ALLOWED(), principle),
        **more,
    )


def _number_drill(rules: Rules, rng: Random, *, verb: str, goal: str) -> Task | None:
    game = turn_to_name_number(rules, rng, verb)
    if game is None:
        return None
    view = game.view(LEARNER)
    if goal == "highest" and _cap(rules, verb) == "marriages":
        return number_task(game, rng, verb, goal) if marriages_in(view.hand, rules) else None
    return number_task(game, rng, verb, goal) if view.contract else None


def _give(rules: Rules, rng: Random, *, goal: str) -> Task | None:
    game = next(learner_turns(random_deal(rules, rng), "exchange"), None)
    if game is None:
        return None
    if goal == "cheapest":
        ask = N_("Part with the two cards that are worth the fewest points.")
    elif 0 < len(marriages_in(game.view(LEARNER).hand, rules)) < 3:
        ask = N_("Part with two cards without breaking a marriage.")
    else:
        return None
    return Give(Position.of(game), goal=goal, ask=ask)


def _number_kind(verb: str, goal: str) -> DrillKind:
    return DrillKind(
        partial(_number_drill, verb=verb, goal=goal),
        fits=lambda rules: goal != "highest" or _cap(rules, verb),
    )


BIDS = (
    DrillKind(_who_declares),
    _number_kind("bid", "lowest"),
    _number_kind("bid", "highest"),
    _number_kind("bid", "legal"),
)
TALON = (
    DrillKind(partial(_give, goal="keep-marriages"), 60, lambda rules: not rules.marriages.aces),
    _number_kind("contract", "legal"),
    DrillKind(partial(_give, goal="cheapest"), 60),
    _number_kind("contract", "lowest"),
    _number_kind("contract", "highest"),
)
