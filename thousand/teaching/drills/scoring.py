"""Drills on the score sheet: a plain deal, and the penalties, the barrel and the lock."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, NamedTuple

from thousand.engine.cards import DECK, Cards, Suit
from thousand.engine.marriages import value_of
from thousand.rules import Rules
from thousand.teaching.drills.generating import DrillKind, draw_cards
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
FIRST_WRITE_OFF = Phrase("drill-first-write-off", "This is the declarer's first write-off. {ask}")
LATER_WRITE_OFF = Phrase("drill-later-write-off", "The declarer has written off before. {ask}")
FIRST_BOMBA = Phrase("drill-first-bomba", "This is the declarer's first bomba. {ask}")
LATER_BOMBA = Phrase("drill-later-bomba", "The declarer has thrown a bomba before. {ask}")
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
    bomba_preface: Callable[..., Reason] | None = None
    """What stands for the preface under rules that have the bomba."""

    def task(self, rules: Rules, **more: Any) -> ScoreLine:
        asks = "total" if "totals" in self.standing else "score"
        ask = ASKS[asks, rules.table.partners]()
        if rules.scoring.last_trick and self.result.points:
            ask = NO_LAST_TRICK(ask=ask)
        preface = (rules.talon.write_off == "bomba" and self.bomba_preface) or self.preface
        worded = preface(ask=ask) if preface else ask
        return ScoreLine(self.result, asks=asks, ask=worded, rules=rules, **self.standing, **more)


def _playing_sides(rules: Rules) -> list[int]:
    return sorted({seat % rules.sides for seat in range(rules.layout.players)})


def _opponent(rules: Rules, rng: Random) -> int:
    return rng.choice(_playing_sides(rules)[1:])


def _random_result(rules: Rules, rng: Random, declarer: int, *, trickless: bool = False) -> Result:
    """A result made from tricks of real cards, with a contract near to what the declarer takes."""
    layout, sides = rules.layout, _playing_sides(rules)
    cards = draw_cards(rng, min(len(DECK), layout.hand * layout.players + layout.middle))
    takers = sides[trickless:]
    tricks = [Cards(cards[at : at + layout.players]) for at in range(0, len(cards), layout.players)]
    winners = [*takers, *rng.choices([*takers, declarer, declarer], k=len(tricks) - len(takers))]
    points: list[int | None] = [None] * rules.sides
    for side, trick in zip(winners, tricks, strict=True):
        points[side] = (points[side] or 0) + trick.points(rules)
    owners = [declarer, *takers][: rng.choice((0, 1, 1, 1, 2, 2))]
    suits = dict(zip(owners, rng.sample(list(Suit), 2), strict=False))
    taken = (points[declarer] or 0) + (value_of(suits[declarer], rules) if suits else 0)
    aim = taken + rng.choice((-20, -10, -5, 0, 0, 5))
    contract = min(rules.ladder, key=lambda number: abs(number - aim))
    return Result(contract, points, declarer, {side: s.symbol for side, s in suits.items()})


def _any_deal(rules: Rules, rng: Random) -> Result:
    return _random_result(rules, rng, rng.choice((LEARNER, _opponent(rules, rng))))


def per_seat(rules: Rules, by_side: dict[int, int]) -> list[int]:
    """Each seat's number, from its side's. A side that is left out has 0."""
    return [by_side.get(seat % rules.sides, 0) for seat in range(rules.layout.seats)]


def totals(rules: Rules, rng: Random, given: dict[int, int]) -> list[int]:
    """A total for each seat. The sides that are not `given` are far from the end."""
    most = rules.game.target // 40
    usual = {side: 10 * rng.randint(min(3, most), most) for side in range(rules.sides)}
    return per_seat(rules, usual | given)


def declaring(rules: Rules, rng: Random) -> ScoringCase:
    return ScoringCase(_random_result(rules, rng, LEARNER), {})


def defending(rules: Rules, rng: Random) -> ScoringCase:
    return ScoringCase(_random_result(rules, rng, _opponent(rules, rng)), {})


def adding_up(rules: Rules, rng: Random) -> ScoringCase:
    return ScoringCase(_any_deal(rules, rng), {"totals": totals(rules, rng, {})})


def writing_off(rules: Rules, rng: Random) -> ScoringCase:
    declarer = rng.choice((LEARNER, _opponent(rules, rng)))
    result = Result(rng.choice(rules.ladder[:3]), declarer=declarer)
    if not rules.talon.first_write_off_is_free:
        return ScoringCase(result, {})
    earlier = rng.randint(0, 1)
    counts = {"write_offs": per_seat(rules, {declarer: earlier})}
    prefaces = (LATER_WRITE_OFF, LATER_BOMBA) if earlier else (FIRST_WRITE_OFF, FIRST_BOMBA)
    return ScoringCase(result, counts, *prefaces)


def bolting(rules: Rules, rng: Random) -> ScoringCase:
    assert rules.penalties.bolts
    earlier = max(rules.penalties.bolts.every - rng.choice((1, 1, 2)), 0)
    result = _random_result(rules, rng, _opponent(rules, rng), trickless=True)
    standing = {"totals": totals(rules, rng, {}), "bolts": per_seat(rules, {LEARNER: earlier})}
    return ScoringCase(result, standing, partial(EARLIER_BOLTS, n=earlier) if earlier else None)


def failing(rules: Rules, rng: Random) -> ScoringCase:
    assert rules.penalties.no_wins
    earlier = per_seat(rules, {LEARNER: rules.penalties.no_wins.every - 1})
    standing = {"totals": totals(rules, rng, {}), "no_wins": earlier}
    return ScoringCase(_random_result(rules, rng, LEARNER), standing)


def nearing_barrel(rules: Rules, rng: Random) -> ScoringCase:
    total = (rules.barrel.at or rules.barrel.pit or 0) - 10 * rng.randint(1, 8)
    return ScoringCase(_any_deal(rules, rng), {"totals": totals(rules, rng, {LEARNER: total})})


def on_barrel(rules: Rules, rng: Random) -> ScoringCase:
    barrel = rules.barrel
    assert barrel.at
    given = {LEARNER: barrel.at}
    if rng.random() < 0.2:
        given[_opponent(rules, rng)] = barrel.at - 10 * rng.randint(1, 3)
    standing = {
        "totals": totals(rules, rng, given),
        "tries_used": rng.choice((0, barrel.tries - 1, barrel.tries - 1)) if barrel.tries else 0,
        "falls": per_seat(rules, {LEARNER: rng.choice((0, 0, 2)) * barrel.third_fall_to_zero}),
    }
    return ScoringCase(_any_deal(rules, rng), standing)


def locked(rules: Rules, rng: Random) -> ScoringCase:
    assert rules.game.lock
    total = min(rules.game.lock + 10 * rng.randint(-3, 7), rules.game.target - 10)
    return ScoringCase(_any_deal(rules, rng), {"totals": totals(rules, rng, {LEARNER: total})})


def stopped(rules: Rules, rng: Random) -> ScoringCase:
    assert rules.game.defence_stop
    before = totals(rules, rng, {LEARNER: rules.game.defence_stop - 10 * rng.randint(0, 3)})
    return defending(rules, rng)._replace(standing={"totals": before})


def hitting_dump_truck(rules: Rules, rng: Random) -> ScoringCase:
    assert rules.game.dump_truck
    case = defending(rules, rng)
    total = min(rules.game.dump_truck.at - case.task(rules).total, rules.game.target - 10)
    return case._replace(standing={"totals": totals(rules, rng, {LEARNER: total})})


class CaseSource(NamedTuple):
    """A generator of scoring cases, with the rules that it suits."""

    case: Callable[[Rules, Random], ScoringCase]
    fits: Callable[[Rules], object] = lambda rules: True
    shows: tuple[str, ...] = ()
    """The ids of reasons, of which the learner's lines must have one if any are given."""


PLAIN = (
    CaseSource(declaring),
    CaseSource(defending),
    CaseSource(adding_up),
    CaseSource(writing_off, lambda rules: rules.talon.write_off != "off"),
)
SPECIAL = (
    CaseSource(on_barrel, lambda rules: rules.barrel.at),
    CaseSource(bolting, lambda rules: rules.penalties.bolts),
    CaseSource(
        nearing_barrel, lambda rules: rules.barrel.at or rules.barrel.pit, ("barrel", "pit")
    ),
    CaseSource(failing, lambda rules: rules.penalties.no_wins, ("no-win",)),
    CaseSource(locked, lambda rules: rules.game.lock),
    CaseSource(locked, lambda rules: rules.game.lock, ("lock",)),
    CaseSource(stopped, lambda rules: rules.game.defence_stop),
    CaseSource(hitting_dump_truck, lambda rules: rules.game.dump_truck, ("dump-truck",)),
)


def _make_task(source: CaseSource, rules: Rules, rng: Random) -> Task | None:
    task = source.case(rules, rng).task(rules)
    shown = any(line.reason.id in source.shows for line in task.lines)
    return task if shown or not source.shows else None


SCORING = tuple(DrillKind(partial(_make_task, source), fits=source.fits) for source in PLAIN)
BARREL = tuple(DrillKind(partial(_make_task, source), fits=source.fits) for source in SPECIAL)
