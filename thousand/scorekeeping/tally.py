"""A whole sheet, scored from the top by the engine."""

from __future__ import annotations

from typing import NamedTuple

from thousand.engine.outcome import Outcome
from thousand.engine.scoring import settle
from thousand.engine.scoring.sheet import Score
from thousand.engine.standing import Standing
from thousand.rules import Rules
from thousand.scorekeeping.model import DealRow, ScoreSheet
from thousand.scorekeeping.outcomes import outcome_of
from thousand.scorekeeping.required_fields import RequiredFields
from thousand.scorekeeping.written_scores import settle_written
from thousand.text.phrases import Problem, Reason


class ScoredRow(NamedTuple):
    """One row, with the standing before it, its outcome and its score."""

    before: Standing
    row: DealRow
    outcome: Outcome
    score: Score


class Tally(NamedTuple):
    """A sheet and its scored deals.

    Scoring stops at the end of the game, or at an impossible row. Later rows are kept.
    """

    sheet: ScoreSheet
    deals: tuple[ScoredRow, ...]
    query: Reason | None
    """What is wrong with the first row that is not scored."""

    @property
    def standing(self) -> Standing:
        return self.before(len(self.deals))

    def before(self, index: int) -> Standing:
        """The standing before the deal at `index`."""
        return self.deals[index - 1].score.standing if index else self.sheet.start

    @property
    def totals(self) -> tuple[int, ...]:
        return self.standing.totals(self.sheet.rules)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.standing.winners

    @property
    def reached(self) -> int:
        """How many rows have a known standing before them, and so can be checked."""
        return len(self.deals) + bool(self.query)

    @property
    def unscored(self) -> tuple[DealRow, ...]:
        return self.sheet.rows[len(self.deals) :]


def score_row(rules: Rules, before: Standing, row: DealRow) -> ScoredRow:
    """One row scored from the standing `before`. An impossible row raises a `Problem`."""
    required = RequiredFields(rules, before, row)
    if row.scores:
        return ScoredRow(before, row, *settle_written(required))
    outcome = outcome_of(required)
    return ScoredRow(before, row, outcome, settle(rules, before, outcome))


def tally(sheet: ScoreSheet) -> Tally:
    """The sheet scored from its first row."""
    deals: list[ScoredRow] = []
    standing = sheet.start
    for row in sheet.rows:
        if standing.winners:
            break
        try:
            deals.append(score_row(sheet.rules, standing, row))
        except Problem as problem:
            return Tally(sheet, tuple(deals), problem.reason)
        standing = deals[-1].score.standing
    return Tally(sheet, tuple(deals), None)
