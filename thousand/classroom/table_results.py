"""The results of a round at the tables. With the same deals, each hand is compared across them."""

from __future__ import annotations

from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from thousand.classroom.table_rounds import TableRound


class HandResult(NamedTuple):
    """What one seat scored in one deal."""

    deal: int
    table: int
    """The table's number in its round, from 1."""
    seat: int
    name: str
    learner: str | None
    """Who played it, unless a bot made any of its moves."""
    points: int
    gain: float | None = None
    """The points above the mean of the others who held the same cards, if there were any."""


class LearnersResult(NamedTuple):
    """One learner's sums over a round."""

    deals: int
    points: int
    gain: int | None


def hand_results(found: TableRound) -> list[list[HandResult]]:
    """The results of every finished deal, in groups of those who held the same cards."""
    groups: dict[tuple[int, object], list[HandResult]] = defaultdict(list)
    for number, table in enumerate(found.tables, 1):
        now = table.snapshot
        names, rules = now.names(), now.game.rules
        for row, (deal, score) in zip(now.deals, now.game.finished, strict=False):
            before, after = deal.standing.totals(rules), score.standing.totals(rules)
            for seat in deal.order:
                person = now.seats.get(seat)
                is_own = person and row.number >= person.first_deal and seat not in row.bots
                learner = person.learner if person and is_own else None
                result = HandResult(
                    row.number, number, seat, names[seat], learner, after[seat] - before[seat]
                )
                groups[row.number, deal.dealt.hands[seat].plus()].append(result)
    ordered = sorted(groups.values(), key=lambda group: (group[0].deal, group[0].seat))
    return [[_with_gain(each, group) for each in group] for group in ordered]


def _with_gain(result: HandResult, group: list[HandResult]) -> HandResult:
    others = [each.points for each in group if each is not result]
    return result._replace(gain=result.points - fmean(others)) if others else result


def by_learner(groups: list[list[HandResult]]) -> dict[str, LearnersResult]:
    own: dict[str, list[HandResult]] = defaultdict(list)
    for result in (each for group in groups for each in group):
        if result.learner:
            own[result.learner].append(result)
    return {learner: _summed(results) for learner, results in own.items()}


def _summed(results: list[HandResult]) -> LearnersResult:
    gains = [each.gain for each in results if each.gain is not None]
    points = sum(each.points for each in results)
    return LearnersResult(len(results), points, round(sum(gains)) if gains else None)
