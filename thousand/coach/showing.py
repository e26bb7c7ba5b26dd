"""Show me: two moves played out on one typical layout, with the point where they part."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from thousand.coach import playouts
from thousand.coach.advising import evidence_for
from thousand.coach.explaining import explain_pair
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.worth import worth
from thousand.engine import flow
from thousand.engine.actions import Action
from thousand.engine.deal import Deal
from thousand.engine.outcome import outcome_of
from thousand.engine.scoring import settle
from thousand.engine.view import View
from thousand.text.phrases import Reason

OTHER_LAYOUTS = 32
"""How many layouts the rules of thumb may try, where the trials' own play cannot be shown."""


class PlayedLine(NamedTuple):
    """One way for a deal to go on from a decision."""

    positions: tuple[Deal, ...]
    """The deal at the decision, and after each move to the end."""
    changes: tuple[int, ...]
    """What it does to each seat's total."""
    value: float


class SideBySide(NamedTuple):
    """The play after a better and after a worse move, from one layout.

    The layout fits all that the seat has seen, but it is not the real deal.
    """

    better: PlayedLine
    worse: PlayedLine
    tricks: int
    """How many tricks of the deal are over by the time that the difference has shown."""
    reason: Reason


def side_by_side(view: View, better: Action, worse: Action) -> SideBySide | None:
    """Both moves on a layout that is typical of their difference, or `None` if none is found."""
    evidence = evidence_for(view)
    explanation = explain_pair(evidence, better, worse)
    for index, (one, other) in enumerate(
        _candidates(evidence, better, worse, explanation.shown_on)
    ):
        if one.value > other.value:
            known = explanation.shown_by[index : index + 1]
            tricks = (
                known[0] + 1 if known else _parting(view, one.positions[-1], other.positions[-1])
            )
            return SideBySide(one, other, tricks, explanation.reason)
    return None


def _candidates(
    evidence: Evidence, better: Action, worse: Action, rows: tuple[int, ...]
) -> Iterator[tuple[PlayedLine, PlayedLine]]:
    """Pairs of lines: first the trials' own on those rows, then others, the middle gain first."""
    trials = evidence.trials
    for row in () if trials.outlooks else rows:
        if deal := trials.layouts.deal(int(trials.sample.rows[row])):
            yield (
                _line(deal, _script(evidence, better, row)),
                _line(deal, _script(evidence, worse, row)),
            )
    typical = [*rows, *range(0, len(trials.weights), max(len(trials.weights) // OTHER_LAYOUTS, 1))]
    deals = [trials.layouts.deal(int(trials.sample.rows[row])) for row in dict.fromkeys(typical)]
    pairs = [(_line(deal, [better]), _line(deal, [worse])) for deal in deals if deal]
    gains = sorted(
        (p for p in pairs if p[0].value > p[1].value), key=lambda p: p[0].value - p[1].value
    )
    yield from gains[len(gains) // 2 :][:1]


def _script(evidence: Evidence, action: Action, row: int) -> list[Action]:
    """An action, and those that followed it in the trials on one layout."""
    view = evidence.view
    if evidence.trials.method == "playouts":
        return [action]
    cards = evidence.lines(action).actions(row, len(view.order))
    if view.phase == "play":
        return cards[sum(move.action.verb in ("play", "marry") for move in view.moves) :]
    sequel = [a for a in evidence.sequel(action) if a.card or view.rules.layout.raises]
    return [action, *sequel, *cards]


def _line(deal: Deal, script: list[Action]) -> PlayedLine:
    assert deal.phase is not None
    rules, before, end = deal.rules, deal.standing, playouts.played_out(deal, script)
    actions = (move.action for move in end.moves[len(deal.moves) :])
    after = settle(rules, before, outcome_of(end)).standing
    totals = zip(before.totals(rules), after.totals(rules), strict=True)
    return PlayedLine(
        tuple(accumulate(actions, flow.act, initial=deal)),
        tuple(new - old for old, new in totals),
        worth(rules, before, after, deal.phase.turn),
    )


def _parting(view: View, one: Deal, other: Deal) -> int:
    """The tricks up to the first that has another winner in two finished deals, or else all."""
    if view.phase == "play":
        for number, (first, second) in enumerate(zip(one.tricks, other.tricks, strict=False), 1):
            if first.winner != second.winner:
                return number
    return max(len(one.tricks), len(other.tricks))
