"""Drills on the score sheet: a plain deal, and the penalties, the barrel and the lock."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, NamedTuple

from thousand.engine.cards import DECK, Cards, Suit
from thousand.engine.marriages import value_of
from thousand.rules import Rules
from thousand.teaching.drills.generating import DrillKind, drawn
from thousand.teaching.results import Result
from thousand.teaching.score_line import ScoreLine
from thousand.teaching.task import LEARNER, Task
from thousand.text.phrases import Counted, Phrase, Reason

ASKS = {
    ("score", False): Phrase("drill-score", "What do you score for this deal?"),
    ("score", True): Phrase("drill-side-score", "What does your side score for this deal?"),
    ("total", False): Phrase("drill-total", "What is your total after this deal?"),
    ("total", True): Phrase("drill-side-total", "What is your side's total after this deal?"),
}
NO_LAST_TRICK = Phrase("drill-no-last-trick", "Leave out the bonus for the last trick. {ask}")
FIRST_BOMBA = Phrase("drill-first-bomba", "This is the declarer's first write-off. {ask}")
LATER_BOMBA = Phrase("drill-later-bomba", "The declarer has written off before. {ask}")
EARLIER_BOLTS = Counted(
    "drill-earlier-bolts",
    "You took no trick in {n} earlier deal. {ask}",
    "You took no trick in {n} earlier deals. {ask}",
)


class ScoringCase(NamedTuple):
    """A deal, and how things stood before it. With no standing, only its score is asked."""

    result: Result
    standing: dict[str, Any]
    preface: Callable[..., Reason] | None = None

    def task(self, rules: Rules, **more: Any) -> ScoreLine:
        asks = "total" if "totals" in self.standing else "score"
        ask = ASKS[asks, rules.table.partners]()
        if rules.scoring.last_trick and self.result.points:
            ask = NO_LAST_TRICK(ask=ask)
        worded = self.preface(ask=ask) if self.preface else ask
        return ScoreLine(self.result, asks=asks, ask=worded, rules=rules, **self.standing, **more)


def _playing(rules: Rules) -> list[int]:
    return sorted({seat % rules.sides for seat in range(rules.layout.players)})


def _opponent(rules: Rules, lot: Random) -> int:
    return lot.choice(_playing(rules)[1:])


def _played(rules: Rules, lot: Random, declarer: int, *, trickless: bool = False) -> Result:
    """Tricks of real cards, with a contract near to what the declarer takes."""
    layout, sides = rules.layout, _playing(rules)
    cards = drawn(lot, min(len(DECK), layout.hand * layout.players + layout.middle))
    takers = sides[trickless:]
    tricks = [Cards(cards[at : at + layout.players]) for at in range(0, len(cards), layout.players)]
    winners = [*takers, *lot.choices([*takers, declarer, declarer], k=len(tricks) - len(takers))]
    points: list[int | None] = [None] * rules.sides
    for side, trick in zip(winners, tricks, strict=True):
        points[side] = (points[side] or 0) + trick.points(rules)
    owners = [declarer, *takers][: lot.choice((0, 1, 1, 1, 2, 2))]
    suits = dict(zip(owners, lot.sample(list(Suit), 2), strict=False))
    taken = (points[declarer] or 0) + (value_of(suits[declarer], rules) if suits else 0)
    aim = taken + lot.choice((-20, -10, -5, 0, 0, 5))
    contract = min(rules.ladder, key=lambda number: abs(number - aim))
    return Result(contract, points, declarer, {side: s.symbol for side, s in suits.items()})


def _any_deal(rules: Rules, lot: Random) -> Result:
    return _played(rules, lot, lot.choice((LEARNER, _opponent(rules, lot))))


def per_seat(rules: Rules, by_side: dict[int, int]) -> list[int]:
    return [by_side.get(seat % rules.sides, 0) for seat in range(rules.layout.seats)]


def totals(rules: Rules, lot: Random, given: dict[int, int]) -> list[int]:
    """The sides that are not `given` are far from the end."""
    most = rules.game.target // 40
    usual = {side: 10 * lot.randint(min(3, most), most) for side in range(rules.sides)}
    return per_seat(rules, usual | given)


def declaring(rules: Rules, lot: Random) -> ScoringCase:
    return ScoringCase(_played(rules, lot, LEARNER), {})


def defending(rules: Rules, lot: Random) -> ScoringCase:
    return ScoringCase(_played(rules, lot, _opponent(rules, lot)), {})


def adding_up(rules: Rules, lot: Random) -> ScoringCase:
    return ScoringCase(_any_deal(rules, lot), {"totals": totals(rules, lot, {})})


def writing_off(rules: Rules, lot: Random) -> ScoringCase:
    declarer = lot.choice((LEARNER, _opponent(rules, lot)))
    result = Result(lot.choice(rules.ladder[:3]), declarer=declarer)
    if rules.talon.write_off != "bomba":
        return ScoringCase(result, {})
    earlier = lot.randint(0, 1)
    counts = {"write_offs": per_seat(rules, {declarer: earlier})}
    return ScoringCase(result, counts, LATER_BOMBA if earlier else FIRST_BOMBA)


def bolting(rules: Rules, lot: Random) -> ScoringCase:
    assert rules.penalties.bolts
    earlier = max(rules.penalties.bolts.every - lot.choice((1, 1, 2)), 0)
    result = _played(rules, lot, _opponent(rules, lot), trickless=True)
    standing = {"totals": totals(rules, lot, {}), "bolts": per_seat(rules, {LEARNER: earlier})}
    return ScoringCase(result, standing, partial(EARLIER_BOLTS, n=earlier) if earlier else None)


def failing(rules: Rules, lot: Random) -> ScoringCase:
    assert rules.penalties.no_wins
    earlier = per_seat(rules, {LEARNER: rules.penalties.no_wins.every - 1})
    standing = {"totals": totals(rules, lot, {}), "no_wins": earlier}
    return ScoringCase(_played(rules, lot, LEARNER), standing)


def arriving(rules: Rules, lot: Random) -> ScoringCase:
    total = (rules.barrel.at or rules.barrel.pit or 0) - 10 * lot.randint(1, 8)
    return ScoringCase(_any_deal(rules, lot), {"totals": totals(rules, lot, {LEARNER: total})})


def sitting(rules: Rules, lot: Random) -> ScoringCase:
    barrel = rules.barrel
    assert barrel.at
    given = {LEARNER: barrel.at}
    if lot.random() < 0.2:
        given[_opponent(rules, lot)] = barrel.at - 10 * lot.randint(1, 3)
    standing = {
        "totals": totals(rules, lot, given),
        "tries_used": lot.choice((0, barrel.tries - 1, barrel.tries - 1)) if barrel.tries else 0,
        "falls": per_seat(rules, {LEARNER: lot.choice((0, 0, 2)) * barrel.third_fall_to_zero}),
    }
    return ScoringCase(_any_deal(rules, lot), standing)


def locked(rules: Rules, lot: Random) -> ScoringCase:
    assert rules.game.lock
    total = min(rules.game.lock + 10 * lot.randint(-3, 7), rules.game.target - 10)
    return ScoringCase(_any_deal(rules, lot), {"totals": totals(rules, lot, {LEARNER: total})})


def dumping(rules: Rules, lot: Random) -> ScoringCase:
    assert rules.game.dump_truck
    case = defending(rules, lot)
    total = min(rules.game.dump_truck.at - case.task(rules).total, rules.game.target - 10)
    return case._replace(standing={"totals": totals(rules, lot, {LEARNER: total})})


class Source(NamedTuple):
    case: Callable[[Rules, Random], ScoringCase]
    fits: Callable[[Rules], object] = lambda rules: True
    shows: tuple[str, ...] = ()
    """The learner's lines must have one of these reasons, if any are given."""


PLAIN = (
    Source(declaring),
    Source(defending),
    Source(adding_up),
    Source(writing_off, lambda rules: rules.talon.write_off != "off"),
)
SPECIAL = (
    Source(sitting, lambda rules: rules.barrel.at),
    Source(bolting, lambda rules: rules.penalties.bolts),
    Source(arriving, lambda rules: rules.barrel.at or rules.barrel.pit, ("barrel", "pit")),
    Source(failing, lambda rules: rules.penalties.no_wins, ("no-win",)),
    Source(locked, lambda rules: rules.game.lock),
    Source(locked, lambda rules: rules.game.lock, ("lock",)),
    Source(dumping, lambda rules: rules.game.dump_truck, ("dump-truck",)),
)


def _make(source: Source, rules: Rules, lot: Random) -> Task | None:
    task = source.case(rules, lot).task(rules)
    shown = any(line.reason.id in source.shows for line in task.lines)
    return task if shown or not source.shows else None


SCORING = tuple(DrillKind(partial(_make, source), fits=source.fits) for source in PLAIN)
BARREL = tuple(DrillKind(partial(_make, source), fits=source.fits) for source in SPECIAL)
