"""Deals that everyone in a class plays. Each stands alone, from totals of 0."""

from __future__ import annotations

import hashlib
import json
from functools import lru_cache
from itertools import count
from random import Random
from typing import NamedTuple

from thousand import policy
from thousand.classroom.class_snapshot import ClassSnapshot
from thousand.classroom.plan import PlanItem, SameDeals
from thousand.engine import record
from thousand.engine.deal import Ending
from thousand.engine.game import Game
from thousand.rules import Rules
from thousand.seating import Seating
from thousand.teaching.task import LEARNER
from thousand.variants.rule_set import RuleSet

MOST_DEALS = 6
MOST_SHUFFLES = 60


class SharedDeal(NamedTuple):
    """One of the deals, before its first move. It has no seed, so it tells nothing of the next."""

    game: Game
    seating: Seating
    filed_as: str
    """The name under which its games are saved.

    It changes with the cards, the rules, the bots and the help, so results are never mixed.
    """


def shared_deals(snapshot: ClassSnapshot, item: PlanItem) -> list[SharedDeal]:
    """The deals of one round, which are the same in every kernel."""
    settings = item.deals or SameDeals(seed=0)
    numbers = range(min(settings.count, MOST_DEALS))
    alike = settings.model_copy(update={"count": 0, "rules": ""})
    return [_shared_deal(settings.rules or snapshot.plan.rules, item.id, alike, n) for n in numbers]


@lru_cache(64)
def _shared_deal(rules_key: str, item_id: str, settings: SameDeals, number: int) -> SharedDeal:
    rules = RuleSet.shared(rules_key).rules
    game = _suitable_deal(rules, Random(f"{settings.seed}/{number}"), declaring=number % 2 == 0)
    content = [item_id, number, settings.level, settings.coached, game.to_record()]
    digest = hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:32]
    return SharedDeal(game, Seating.alone(rules.layout.seats, settings.level), f"class {digest}")


def _suitable_deal(rules: Rules, rng: Random, *, declaring: bool) -> Game:
    """A game of one deal that the rules of thumb play out with the learner in the wanted role.

    After `MOST_SHUFFLES`, any deal that the learner takes part in will do.
    """
    for tried in count():
        dealer = rng.randrange(rules.layout.seats)
        end = Game.new(rules, rng.getrandbits(48), dealer=dealer)
        while end.turn is not None:
            end = end.play(policy.suggest(end.view(end.turn)))
        deal = end.finished[0].deal
        declares = deal.contract is not None and deal.contract.declarer == LEARNER
        suits = deal.ending is Ending.PLAYED and declares == declaring
        if LEARNER in deal.order and (suits or tried >= MOST_SHUFFLES):
            break
    seedless = Game(record.set_up(rules, dealer=dealer))
    return seedless.next_deal(deal.dealt.hands, deal.dealt.middle)
