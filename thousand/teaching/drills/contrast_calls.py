"""Decisions that two tables may judge differently: bids, contracts, write-offs and marriages."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any

from thousand.engine import flow
from thousand.engine.actions import PASS, WRITE_OFF, Action
from thousand.engine.cards import DECK, Cards
from thousand.engine.game import Game
from thousand.engine.marriages import marriages_in
from thousand.engine.phases import announcing, auction
from thousand.engine.phases.redeals import hand_grounds
from thousand.engine.view import View
from thousand.positions import Position
from thousand.rules import Rules
from thousand.teaching.decide import ALLOWED, ASK_ALLOWED
from thousand.teaching.drills import bidding
from thousand.teaching.drills.contrast import ComparedRules, Pose, game_under
from thousand.teaching.drills.generating import (
    draw_cards,
    learner_turns,
    move_without_giving_up,
    random_deal,
)
from thousand.teaching.drills.scoring import totals
from thousand.teaching.question import Question
from thousand.teaching.task import LEARNER, Task
from thousand.text.phrases import Phrase, Reason

_YES_OR_NO = {"yes": Phrase("answer-yes", "Yes")(), "no": Phrase("answer-no", "No")()}
_FORCED = {
    "dealer": Phrase("answer-dealer", "The dealer")(),
    "forehand": Phrase("answer-forehand", "The player after the dealer")(),
    "nobody": Phrase("answer-nobody", "Nobody")(),
}
DIFFERS = Phrase("drill-rule-differs", "This is a rule on which the two tables differ.")
THEIR_RULE = Phrase("drill-their-rule", "That is how they play it.")
NOT_THEIR_RULE = Phrase("drill-not-their-rule", "That is not how they play it.")
WHO_MUST = Phrase("drill-who-must", "Nobody wants to bid. Who has to be the declarer?")
MAY_NAME = Phrase("drill-may-name", "May you name a contract of {contract}?")
MAY_BID = Phrase("drill-may-bid", "May you bid now?")
MAY_WRITE_OFF = Phrase("drill-may-write-off", "You have seen the talon. May you write off?")
MAY_BOMBA = Phrase("drill-may-bomba", "You have seen the talon. May you throw a bomba?")
MAY_MARRY = Phrase("drill-may-marry", "It is your lead. May you announce a marriage now?")
MAY_OPEN = Phrase("drill-may-open", "You lead to the first trick. May you announce a marriage now?")
MAY_SHOW = Phrase(
    "drill-may-show", "It is your lead. May you announce a marriage, then lead another suit?"
)
MAY_REDEAL = Phrase("drill-may-redeal", "Does this hand give you a redeal?")

_NO_REDEALS = {
    f"deal.{name}": "off" for name in ("four_nines", "three_nines", "four_jacks", "weak_hand")
}


class Ruling(Question):
    """A question on what the rules say here. `because` is the engine's reason, if it gives one."""

    first_hints = ASK_ALLOWED, DIFFERS

    def __init__(
        self,
        game: Game,
        options: dict[str, Reason],
        right: str,
        because: Reason | None = None,
        **common: Any,
    ) -> None:
        super().__init__(Position.of(game), **common)
        self._because = because
        self.set_answer(options, right, None)

    def explain(self, answer: str) -> Reason:
        return self._because or (THEIR_RULE if answer == self.right else NOT_THEIR_RULE)()


def _ask_if_allowed(game: Game, ask: Reason, actions: Callable[[Game], list[Action]]) -> Pose:
    """A yes-or-no question on whether any of some actions is allowed."""

    def pose(rules: Rules) -> Task:
        there = game_under(game, rules)
        assert there.deal is not None
        if set(tried := actions(there)) & set(there.legal_actions()):
            return Ruling(there, _YES_OR_NO, "yes", ALLOWED(), ask=ask)
        return Ruling(there, _YES_OR_NO, "no", flow.refusal(there.deal, tried[0]).reason, ask=ask)

    return pose


def _move_to_declare(view: View) -> Action:
    """A move that gets the learner the deal as cheaply as can be, and announces nothing."""
    if view.phase == "auction":
        return (
            bidding.number_actions(view)[0]
            if view.seat == LEARNER and bidding.number_actions(view)
            else PASS
        )
    if view.phase == "contract":
        return view.actions[0]
    action = move_without_giving_up(view)
    return view.actions[0] if action.verb in ("marry", "announce") else action


def extreme_number(tables: ComparedRules, rng: Random, *, verb: str, goal: str) -> Pose | None:
    """A question on the lowest or highest bid or contract, where the tables differ on it."""
    game = bidding.turn_to_name_number(tables.theirs, rng, verb)
    if game is None or (verb == "contract" and not tables.known.layout.raises):
        return None
    here, there = (bidding.number_actions(game_under(game, r).view(LEARNER)) for r in tables[:2])
    end, high = 0 if goal == "lowest" else -1, game.view(LEARNER).contract
    if not there or here[end] == there[end] or (high and high.bid not in tables.home.ladder):
        return None
    both, seed = {here[end].number, there[end].number}, rng.getrandbits(32)

    def pose(rules: Rules) -> Task | None:
        moment = game_under(game, rules)
        if not bidding.number_actions(moment.view(LEARNER)):
            return None
        return bidding.number_task(moment, Random(seed), verb, goal, *both)

    return pose


def high_contract(tables: ComparedRules, rng: Random) -> Pose | None:
    game = next(learner_turns(random_deal(tables.theirs, rng), "contract", _move_to_declare), None)
    if game is None or not tables.known.layout.raises:
        return None
    here, there = (set(game_under(game, rules).legal_actions()) for rules in tables[:2])
    top = min(max(action.number for action in each) for each in (here, there))
    disputed = sorted(action.number for action in here ^ there if action.number < top)
    if not disputed:
        return None
    named = rng.choice(disputed)
    return _ask_if_allowed(
        game, MAY_NAME(contract=named), lambda _game: [Action("contract", None, named)]
    )


def bid_below_zero(tables: ComparedRules, rng: Random) -> Pose | None:
    theirs = tables.theirs
    before = totals(theirs, rng, {LEARNER: -10 * rng.randint(1, 20)})
    game = next(
        learner_turns(random_deal(theirs, rng, totals=before), "auction", _move_to_declare), None
    )
    if game is None:
        return None
    ask = bidding.with_auction_notes(MAY_BID(), game.view(LEARNER))
    return _ask_if_allowed(
        game, ask, lambda game: [Action("bid", None, n) for n in game.rules.ladder]
    )


def forced_bid(tables: ComparedRules, rng: Random) -> Pose | None:
    game = random_deal(tables.theirs.changed(_NO_REDEALS), rng)

    def pose(rules: Rules) -> Task:
        there = game_under(game, rules)
        assert there.deal is not None
        deal = auction.open_bidding(there.deal._replace(contract=None, phase=None))
        while deal.phase:
            deal = deal.phase.after(deal, PASS)
        roles = {deal.standing.dealer: "dealer", deal.order[0]: "forehand"}
        right = roles[deal.contract.declarer] if deal.contract else "nobody"
        return Ruling(there, _FORCED, right, ask=WHO_MUST())

    return pose


def redeal(tables: ComparedRules, rng: Random) -> Pose | None:
    rules = tables.theirs
    ranks = rng.choice((("9", "10"), ("9", "J", "Q")))
    low = DECK.where(lambda card: card.rank in ranks)
    sure = rng.choice((DECK.ranked("9"), DECK.ranked("J"), draw_cards(rng, 3, DECK.ranked("9"))))
    rest = rng.choice((DECK, DECK, low)).without(*sure)
    hand = Cards([*sure, *draw_cards(rng, min(rules.layout.hand - len(sure), len(rest)), rest)])
    game = Position(str(hand), rules=rules.changed(_NO_REDEALS)).game

    def pose(rules: Rules) -> Task:
        held = game.view(LEARNER).hand
        grounds = any(hand_grounds(held, rules, kind) for kind in ("optional", "mandatory"))
        return Ruling(
            game_under(game, rules), _YES_OR_NO, "yes" if grounds else "no", ask=MAY_REDEAL()
        )

    return pose


def write_off(tables: ComparedRules, rng: Random, *, on_barrel: bool = False) -> Pose | None:
    rules, standing = tables.theirs, {}
    if len({each.talon.write_off == "off" for each in tables}) == 1 and not on_barrel:
        return None
    if on_barrel:
        standing["totals"] = totals(rules, rng, {LEARNER: rules.barrel.at or 0})
    game = next(
        learner_turns(random_deal(rules, rng, None, **standing), "exchange", _move_to_declare), None
    )
    ask = MAY_BOMBA() if rules.talon.write_off == "bomba" else MAY_WRITE_OFF()
    return _ask_if_allowed(game, ask, lambda _game: [WRITE_OFF]) if game else None


def marriage(
    tables: ComparedRules, rng: Random, *, first_lead: bool, shown: bool = False
) -> Pose | None:
    """A question on whether a marriage may be announced; with `shown`, without leading it."""
    for game in learner_turns(random_deal(tables.theirs, rng), "play", _move_to_declare):
        view = game.view(LEARNER)
        if not marriages_in(view.hand, game.rules) or (first_lead and view.tricks):
            return None
        if view.trick and not view.trick.cards and bool(view.tricks) != first_lead:
            break
    else:
        return None

    def announcements(game: Game) -> list[Action]:
        assert game.deal is not None
        manner = "from-hand" if shown else game.rules.marriages.announce
        return announcing.offers(game.deal, LEARNER, manner)

    return _ask_if_allowed(
        game, (MAY_SHOW if shown else MAY_OPEN if first_lead else MAY_MARRY)(), announcements
    )
