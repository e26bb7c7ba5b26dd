"""Deals that everyone in a class plays. Each stands alone, from totals of 0."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import NamedTuple

from thousand.classroom.class_snapshot import ClassSnapshot
from thousand.classroom.deal_choice import choose_deal
from thousand.classroom.plan import PlanItem, SameDeals
from thousand.engine import record
from thousand.engine.dealing import Typed
from thousand.engine.game import Game
from thousand.rules import Rules
from thousand.seating import Seating
from thousand.text.phrases import Problem
from thousand.variants.rule_set import RuleSet

MOST_DEALS = 6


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
    seating = Seating.alone(rules.layout.seats, settings.level)

    def filed(game: Game) -> SharedDeal:
        written = game.to_record()
        written["rules"]["set"] = rules.settings_for_hashing()
        content = [item_id, number, settings.level, settings.coached, written]
        digest = hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:32]
        return SharedDeal(game, seating, f"class {digest}")

    for kept in settings.kept:
        # It may have been dealt under rules with other hands.
        with suppress(Problem):
            deal = filed(_seedless(rules, kept.dealer, kept.hands, kept.talon))
            if deal.filed_as == kept.filed_as:
                return deal
    chosen = choose_deal(rules, Random(f"{settings.seed}/{number}"), declaring=number % 2 == 0)
    return filed(_seedless(rules, chosen.standing.dealer, chosen.dealt.hands, chosen.dealt.middle))


def _seedless(rules: Rules, dealer: int, hands: Sequence[Typed], talon: Typed) -> Game:
    return Game(record.set_up(rules, dealer=dealer)).next_deal(hands, talon)
