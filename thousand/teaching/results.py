"""A deal told only by how it came out, which is all that the engine needs to score it."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from thousand.engine.contracts import Contract
from thousand.engine.deal import Ending
from thousand.engine.outcome import Haul, Outcome
from thousand.rules import Rules
from thousand.teaching.task import LEARNER, suit_named
from thousand.text.phrases import Phrase, Problem

POINTS_EACH = Phrase("points-each", "“points” must have one entry for each of the {sides} sides")
POINTS_SUM = Phrase("points-sum", "“points” must add up to {total}, not {found}")
MARRIED_TWICE = Phrase("married-twice", "“marriages” names a suit twice")


@dataclass(frozen=True)
class Result:
    """How a deal came out.

    `points` has each side's card points, or `None` for no trick. Without it, the deal was written
    off. `marriages` gives the suits that a side announced, as in `{0: "♥ ♠"}`.
    """

    contract: int
    points: Sequence[int | None] | None = None
    declarer: int = LEARNER
    marriages: Mapping[int, str] = field(default_factory=dict)

    def outcome(self, rules: Rules) -> Outcome:
        contract = Contract(self.declarer, self.contract, self.contract)
        if self.points is None:
            return Outcome(Ending.WRITTEN_OFF, contract, (Haul(),) * rules.sides)
        if len(self.points) != rules.sides:
            raise Problem(POINTS_EACH(sides=rules.sides))
        found, total = sum(filter(None, self.points)), rules.cards.total
        # Under one layout some cards are never dealt.
        if found > total or (found < total and rules.table.layout != "two-fixed"):
            raise Problem(POINTS_SUM(total=total, found=found))
        hauls = tuple(
            Haul(points or 0, int(points is not None), self._suits(side))
            for side, points in enumerate(self.points)
        )
        announced = [name for haul in hauls for name in haul.marriages]
        if len(set(announced)) < len(announced):
            raise Problem(MARRIED_TWICE())
        return Outcome(Ending.PLAYED, contract, hauls)

    def _suits(self, side: int) -> tuple[str, ...]:
        return tuple(
            str(suit_named(w)) for w in re.findall(r"[^\s,;]+", self.marriages.get(side, ""))
        )
