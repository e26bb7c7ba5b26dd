"""The sheet that the scoring steps write on."""

from __future__ import annotations

from typing import Any, NamedTuple

from thousand.engine.outcome import Outcome
from thousand.engine.standing import Account, Standing
from thousand.rules import Rules
from thousand.text.phrases import Reason


class Line(NamedTuple):
    """Points for a seat, and the rule that caused them. Partners share the lower seat's lines.

    A seat's lines add up to the change in its total. A line of 0 points moves a counter, or
    says why nothing was scored.
    """

    seat: int
    points: int
    reason: Reason


class Score(NamedTuple):
    """The result of settling a deal."""

    lines: tuple[Line, ...]
    standing: Standing
    """The standing after the deal."""
    made: bool | None
    """Whether the contract was made, if one was played."""


def rounded(points: float, rules: Rules) -> int:
    """Points rounded to the nearest multiple that the rules use, with a half going up."""
    unit = rules.scoring.round_to
    return int((2 * points + unit + 1e-9) // (2 * unit)) * unit


def rounded_in_defence(points: float, rules: Rules) -> int:
    """A defender's points, rounded as the rules say."""
    unit = rules.scoring.round_to
    return (
        int(points // unit) * unit if rules.scoring.defenders_round_down else rounded(points, rules)
    )


class Sheet:
    """The working for one deal. It lives only while that deal is being settled."""

    def __init__(self, rules: Rules, before: Standing, outcome: Outcome) -> None:
        self.rules = rules
        self.before = before
        self.outcome = outcome
        self.standing = before
        """The parts of the standing other than the accounts, as the steps change them."""
        self.accounts = list(before.accounts)
        self.lines: list[Line] = []
        self.changes = [0] * rules.sides
        self.made: bool | None = None
        self.stake = 0
        """What the declarer stood to win or lose."""
        self.defence: dict[int, int] = {}
        """What each defender scored for their own play."""
        self.arrivals: list[int] = []

        self.golden = before.golden
        self.playing = before.playing_sides(rules)
        self.declarer = before.side(outcome.contract.declarer) if outcome.contract else None
        self.opponents = [side for side in self.playing if side != self.declarer]
        self.sides = range(rules.sides)

    def add(self, side: int, points: int, reason: Reason) -> None:
        self.lines.append(Line(side, points, reason))
        self.changes[side] += points

    def move_to(self, side: int, total: int, reason: Reason) -> None:
        self.add(side, total - self.total(side), reason)

    def total(self, side: int) -> int:
        return self.before.accounts[side].total + self.changes[side]

    def account_before(self, side: int) -> Account:
        return self.before.accounts[side]

    def set_counters(self, side: int, **counters: Any) -> None:
        self.accounts[side] = self.accounts[side]._replace(**counters)

    @property
    def doubles_all(self) -> bool:
        """Whether this is a golden deal in which every score is doubled."""
        golden = self.rules.game.golden
        return bool(self.golden and golden and golden.double_all)

    @property
    def target(self) -> int:
        return self.standing.target(self.rules)

    def score(self) -> Score:
        accounts = tuple(self.accounts[s]._replace(total=self.total(s)) for s in self.sides)
        return Score(tuple(self.lines), self.standing._replace(accounts=accounts), self.made)
