"""Scenarios cut to the figures of two sets of rules: their barrels, locks and counts.

Their captions say only how the deal starts, which is true by construction.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from thousand.rules import Rules
from thousand.text.phrases import Counted, Phrase, Who
from thousand.variants.demonstrations.cases import DemonstrationCase, case_of
from thousand.variants.examples import examples_of
from thousand.variants.examples.deals import PORTABLE, YOU_TAKE_NOTHING
from thousand.variants.scenarios import Scenario

_MADE, _FAILED = 130, 150
_PAST = 20
"""How far past a barrel to land, so that the cut shows."""
_BORIS, _CLARA = 1, 2

PLAYING = Phrase("case-playing", "You start on {total} and play for {contract}.")
JOINING = Phrase(
    "case-joining", "Clara is on the barrel. You start on {total} and play for {contract}."
)
RACING = Phrase("case-racing", "You and Boris both start on {total}, and you play for {contract}.")
DEFENDING = Phrase("case-defending", "You start on {total} and defend against Boris.")
TRYING = Phrase(
    "case-trying", "You are on the barrel, and this is try number {number}. {who} is the declarer."
)
FALLING = Phrase(
    "case-falling",
    "You have fallen from the barrel twice. Now you are on it again, and this is your last try.",
)
BOLTING = Counted(
    "case-bolting",
    "You have gone without a trick in the last {n} deal, and you have none in this one yet.",
    "You have gone without a trick in the last {n} deals, and you have none in this one yet.",
)


def tailored_cases(setting: str, *pair: Rules) -> Iterator[DemonstrationCase]:
    """The cases for the setting that are built from these rules' own figures."""
    barrels = _figures(rules.barrel.at for rules in pair)
    match setting:
        case "barrel.at":
            landings = [at + past for past in (_PAST, 0) for at in reversed(barrels)]
            yield from _declaring_cases((total - _MADE for total in landings), pair)
        case "barrel.pit":
            pits = _figures(rules.barrel.pit for rules in pair)
            yield from _declaring_cases((pit + _PAST - _MADE for pit in pits), pair)
        case "game.target":
            yield from _declaring_cases([min(rules.game.target for rules in pair) - _MADE], pair)
        case "game.dump_truck":
            trucks = _figures(r.game.dump_truck.at for r in pair if r.game.dump_truck)
            yield from _declaring_cases((at - _MADE for at in trucks), pair)
            yield from _declaring_cases((_FAILED - at for at in trucks), pair, _FAILED)
        case "game.tie":
            total = pair[0].game.target - _MADE
            if all(total < at for at in barrels):
                scenario = Scenario((PORTABLE,), (total, total, 0))
                yield DemonstrationCase(RACING(total=total, contract=_MADE), scenario)
        case "game.lock" | "game.defence_stop":
            for held in _figures(rules.settings()[setting] for rules in pair):
                if all(held < at for at in barrels):
                    yield DemonstrationCase(
                        DEFENDING(total=held), _defending_scenario(_BORIS, held)
                    )
        case "penalties.bolts":
            counts = _figures(r.penalties.bolts.every - 1 for r in pair if r.penalties.bolts)
            for count in counts:
                scenario = Scenario(
                    (YOU_TAKE_NOTHING,), dealer=0, counters={"bolts": (count, 0, 0)}
                )
                yield DemonstrationCase(BOLTING(n=count), scenario)
        case _ if all(rules.barrel.at for rules in pair):
            yield from _barrel_cases(setting, barrels, pair)


def _figures(values: Iterable[int | None]) -> list[int]:
    return sorted({value for value in values if value})


def _declaring_cases(
    totals: Iterable[int], pair: tuple[Rules, ...], contract: int = _MADE
) -> Iterator[DemonstrationCase]:
    for total in totals:
        if all(abs(total) < (rules.barrel.at or rules.game.target) for rules in pair):
            scenario = Scenario((PORTABLE.at(contract),), (total, 0, 0))
            yield DemonstrationCase(PLAYING(total=total, contract=contract), scenario)


def _defending_scenario(declarer: int, total: int, **counters: Any) -> Scenario:
    return Scenario((PORTABLE.by(declarer),), (total, 0, 0), declarer - 1, counters=counters)


def _barrel_cases(
    setting: str, barrels: list[int], pair: tuple[Rules, ...]
) -> Iterator[DemonstrationCase]:
    """The cases for a barrel setting. A total on the higher barrel is on the lower one too."""
    top, limits = barrels[-1], _figures(rules.barrel.tries for rules in pair)
    if setting in ("barrel.tries", "barrel.fall") and limits:
        scenario = _defending_scenario(_BORIS, top, tries_used=limits[0] - 1)
        yield DemonstrationCase(TRYING(number=limits[0], who=Who(_BORIS)), scenario)
    elif setting == "barrel.exit":
        yield DemonstrationCase(TRYING(number=1, who=Who(_CLARA)), _defending_scenario(_CLARA, top))
    elif setting == "barrel.plain_fall":
        scenario = Scenario((PORTABLE.at(_FAILED),), (top, 0, 0))
        yield DemonstrationCase(case_of(examples_of(setting)[0]).caption, scenario)
    elif setting == "barrel.third_fall_to_zero":
        if limits and pair[0].barrel.tries == pair[1].barrel.tries:
            scenario = _defending_scenario(_BORIS, top, tries_used=limits[0] - 1, falls=(2, 0, 0))
            yield DemonstrationCase(FALLING(), scenario)
    elif setting == "barrel.collision":
        if (total := top + _PAST - _MADE) < barrels[0]:
            scenario = Scenario((PORTABLE,), (total, 0, top))
            yield DemonstrationCase(JOINING(total=total, contract=_MADE), scenario)
    elif setting == "talon.write_off_on_barrel":
        caption = case_of(examples_of(setting)[0]).caption
        yield DemonstrationCase(
            caption, Scenario((PORTABLE.until_talon(),), (top, 0, 0)), choice=True
        )
