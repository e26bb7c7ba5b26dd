"""The scenarios to try for a setting, and whether a caption is still true under other rules."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from thousand.engine.game import Game
from thousand.rules import Rules
from thousand.text.phrases import Phrase, Problem, Reason
from thousand.variants.examples import Example
from thousand.variants.scenarios import Scenario
from thousand.variants.tried_moves import YOU

Facts = dict[tuple[object, ...], object]


class DemonstrationCase(NamedTuple):
    """A scenario that may show a setting, with its caption."""

    caption: Reason
    scenario: Scenario
    choice: bool = False
    """Whether the difference is in what the reader may do at its end."""
    claims: Mapping[tuple[object, ...], object] = {}
    """The facts that the caption may rest on."""

    def course(self, rules: Rules) -> list[Game] | None:
        """The scenario's games, or `None` if these rules forbid it or falsify its caption."""
        try:
            course = self.scenario.course(rules)
        except Problem:
            return None
        facts = _facts(course[-1])
        return course if all(facts.get(k) == v for k, v in self.claims.items()) else None


@cache
def case_of(example: Example) -> DemonstrationCase:
    """An example as a case, with the facts that its caption may rest on.

    A caption is true under all the example's own values, so it can rest only on what they share.
    Of the figures, it rests on those that it names.
    """
    scenario = _led_by_forehand(example.scenario)
    first, *others = (_facts(scenario.position(example.rules(v)).game) for v in example.values)
    named = {int(number) for number in re.findall(r"\d+", example.caption)}
    claims = {
        name: fact
        for name, fact in first.items()
        if all(other.get(name) == fact for other in others)
        and (type(fact) is not int or abs(fact) in named)
    }
    choice = "actions" in example.about or "phase" in example.about
    return DemonstrationCase(Phrase("example", example.caption)(), scenario, choice, claims)


def _led_by_forehand(scenario: Scenario) -> Scenario:
    """The scenario with the declarer on the dealer's left, if the dealer does not matter.

    Any rules for the auction can then end it the same way.
    """
    if scenario.dealer is not None or len(scenario.deals) != 1:
        return scenario
    script = scenario.deals[0]
    if script.auction is not None or not script.tricks:
        return scenario
    return replace(scenario, dealer=(script.declarer - 1) % len(script.hands))


def _facts(game: Game) -> Facts:
    """What a caption could say about a game.

    Plain integers are figures. A seat is given as text, so that it is never taken for one.
    """
    view = game.view(YOU)
    facts: Facts = {("turn",): str(view.turn), ("phase",): view.phase, ("hand",): view.hand}
    deals = [done.deal for done in game.finished]
    deals += [game.deal] if game.deal and game.deal.phase else []
    for number, deal in enumerate(deals):
        facts[number, "winners"] = tuple(trick.winner for trick in deal.tricks)
        facts[number, "trump"], facts[number, "ending"] = deal.trump, deal.ending
        facts[number, "golden"] = deal.golden
        facts[number, "talon"] = deal.dealt.middle.points(game.rules)
        facts[number, "dealt"] = deal.dealt.hands[YOU].points(game.rules)
        if contract := deal.contract:
            facts[number, "declarer"] = str(contract.declarer)
            facts[number, "bid"], facts[number, "contract"] = contract.bid, contract.value
            facts |= {(number, "forced"): True} if contract.forced else {}
        for side, account in enumerate(deal.standing.accounts):
            facts[number, side, "start"] = account.total
            facts[number, side, "frozen"] = account.frozen
    facts.update(_results(game))
    return facts


def _results(game: Game) -> Iterator[tuple[tuple[object, ...], Any]]:
    view = game.view(YOU)
    for side, haul in enumerate(view.hauls):
        yield (side, "cards"), haul.card_points
        yield (side, "points"), view.points(side)
    for number, (deal, score) in enumerate(game.finished):
        yield (number, "made"), score.made
        for side, account in enumerate(score.standing.accounts):
            yield (number, side, "total"), account.total
            yield (number, side, "gain"), account.total - deal.standing.accounts[side].total
        for line in score.lines:
            yield (number, line.seat, line.reason.id), line.points
