"""The exercise of filling in one line of the score sheet."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from thousand.engine.deal import Ending
from thousand.engine.scoring import settle
from thousand.engine.scoring.penalties import BOLT, CROSSES, NO_WIN, WRITE_OFFS
from thousand.positions.setup import COUNTERS, standing_of
from thousand.teaching import task
from thousand.teaching.results import Result
from thousand.teaching.task import LEARNER
from thousand.teaching.typed_numbers import NumberTask
from thousand.text.phrases import N_, Phrase, Reason

_LABELS = {"score": N_("Score for the deal"), "total": N_("New total")}
_COUNTER_REASONS = {phrase.id for phrase in (BOLT, NO_WIN, WRITE_OFFS, CROSSES)}
"""The reasons whose lines of 0 points only move a counter, and are no part of the deal's score."""

SCORES = Phrase("line-scores", "The score for the deal is {points}.")
BECOMES = Phrase("line-total", "The total goes from {before} to {after}.")
STAYS = Phrase("line-stays", "The total stays at {after}.")
WRONG_SIGN = Phrase("wrong-sign", "The size is right. Is it won or lost?")
NOT_THE_TOTAL = Phrase("not-the-total", "That is the change. Add it to the total before the deal.")
ONLY_THE_DEAL = Phrase(
    "only-the-deal",
    "That is for this deal alone, but the new total is asked. It was {before} before the deal.",
)
NOT_THE_SCORE = Phrase(
    "not-the-score", "That is the new total. Give the score for this deal alone."
)
RULE_LEFT_OUT = Phrase(
    "rule-left-out", "That is only part of it. Another rule applies here as well."
)
NOT_SO = Phrase("line-wrong", "The rules do not give {answer} here. {principle}")
ASK_ROLE = Phrase("ask-role", "Was this player the declarer or a defender, and how did it go?")
DECLARER = Phrase(
    "how-declarer-scores", "A declarer wins the contract by reaching it, and otherwise loses it."
)
DEFENDER = Phrase(
    "how-defender-scores", "A defender scores marriages, and card points to the nearest {unit}."
)
DEFENDER_DOWN = Phrase(
    "how-defender-scores",
    "A defender scores marriages, and card points rounded down to a multiple of {unit}.",
)
STOPPED = Phrase(
    "how-stop-scores", "A defender's total stops at {number}, so only a declarer can win."
)
FROZEN = Phrase("how-barrel-scores", "This total is on the barrel, so the barrel's rules decide.")
LOCKED = Phrase("how-lock-scores", "From {lock}, a player gains only as declarer.")
WRITTEN_OFF = Phrase("how-write-off-scores", "No card was played, so the write-off rule decides.")
BOMBA = Phrase("how-bomba-scores", "No card was played, so the rule for a bomba decides.")
STEP = Phrase("line-step", "{first}. {rest}")
LAST_STEP = Phrase("line-last-step", "{first}.")
NOTHING = Phrase("line-nothing", "Nothing to score")


class ScoreLine(NumberTask):
    """Type what `seat` scores for `result`, or with `asks="total"` its total afterwards.

    `totals`, `tries_used` and the counters say how things stood before, as in a `Position`.
    """

    skill = "scoring"
    signed = True

    def __init__(
        self,
        result: Result,
        *,
        seat: int = LEARNER,
        asks: str = "score",
        if_answered: Mapping[int, str] | None = None,
        **common: Any,
    ) -> None:
        earlier = {k: common.pop(k) for k in ("totals", "tries_used", *COUNTERS) if k in common}
        super().__init__(**common)
        self.asks, self.label = task.check_choice("asks", asks, _LABELS), _LABELS[asks]
        self.before, self.outcome = standing_of(self.rules, **earlier), result.outcome(self.rules)
        self.side, self._declarer = self.before.side(seat), self.before.side(result.declarer)
        self.score = settle(self.rules, self.before, self.outcome)
        self.lines = [
            line
            for line in self.score.lines
            if line.seat == self.side
            if line.points or asks == "total" or line.reason.id not in _COUNTER_REASONS
        ]
        self._old_total, self._new_total = (
            self.before.of(seat).total,
            self.score.standing.of(seat).total,
        )
        self.set_answer(self._new_total - self._old_total * (asks == "score"), if_answered)

    def explain_answer(self) -> Reason:
        if self.asks == "score":
            return SCORES(points=self.total)
        return (STAYS if self._old_total == self._new_total else BECOMES)(
            before=self._old_total, after=self._new_total
        )

    def _principle(self) -> Reason:
        if self.before.of(self.side).frozen:
            return FROZEN()
        lock = self.rules.game.lock
        if lock and self._old_total >= lock and self.side != self._declarer:
            return LOCKED(lock=lock)
        if self.outcome.ending is Ending.WRITTEN_OFF:
            return BOMBA() if self.rules.talon.write_off == "bomba" else WRITTEN_OFF()
        if self.side == self._declarer:
            return DECLARER()
        if any(line.reason.id == "defence-stop" for line in self.lines):
            return STOPPED(number=self.rules.game.defence_stop)
        scoring = self.rules.scoring
        is_down = scoring.defenders_round_down and scoring.round_to > 1
        return (DEFENDER_DOWN if is_down else DEFENDER)(unit=scoring.round_to)

    def _deal_scores(self) -> set[int]:
        """What a learner may take for the deal's score: before or after each rule that applies."""
        afresh = settle(self.rules, standing_of(self.rules), self.outcome)
        plain = [line.points for line in afresh.lines if line.seat == self.side]
        scores = {*accumulate(plain), *accumulate(line.points for line in self.lines)}
        return {*scores, *map(abs, scores)} - {0}

    def explain_wrong(self, number: int) -> Reason:
        start = self._old_total * (self.asks == "total")
        if self.asks == "score" and number == -self.total:
            return WRONG_SIGN()
        if self.asks == "score" and self._old_total and number == self._new_total:
            return NOT_THE_SCORE()
        if number - start in accumulate(line.points for line in self.lines):
            return RULE_LEFT_OUT()
        if start and number in self._deal_scores():
            is_change = number == self.total - start
            return NOT_THE_TOTAL() if is_change else ONLY_THE_DEAL(before=self._old_total)
        return NOT_SO(answer=number, principle=self._principle())

    def first_hints(self) -> tuple[Reason, Reason, Reason]:
        *earlier, last = [line.reason for line in self.lines] or [NOTHING()]
        steps = LAST_STEP(first=last)
        for reason in reversed(earlier):
            steps = STEP(first=reason, rest=steps)
        return ASK_ROLE(), self._principle(), steps
