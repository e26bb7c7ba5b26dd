"""Settling a deal: small steps, in a fixed order, that each write lines on one sheet."""

from __future__ import annotations

from collections.abc import Callable

from thousand.engine.deal import Ending
from thousand.engine.outcome import Outcome
from thousand.engine.scoring import (
    barrel,
    contract,
    defence,
    finish,
    giving_up,
    hurdles,
    offences,
    penalties,
)
from thousand.engine.scoring.sheet import Score, Sheet
from thousand.engine.standing import Standing
from thousand.rules import Rules

Steps = tuple[Callable[[Sheet], None], ...]

DEAL_SCORES: Steps = (
    contract.declarer,
    contract.sweep,
    defence.defenders,
    defence.pool,
    defence.failed_contract,
    defence.sitter,
    defence.doubled,
    defence.raspasy,
)
PENALTIES: Steps = (penalties.trickless_declarer, penalties.bolts, penalties.no_wins)
LANDING: Steps = (
    finish.exact,
    barrel.arrivals,
    hurdles.dump_truck,
    barrel.collision,
    finish.winners,
)
EVERY_SCORED_DEAL: Steps = (
    offences.fines,
    penalties.bad_cuts,
    hurdles.lock,
    hurdles.defence_stop,
    barrel.use_tries,
    hurdles.pit,
    *LANDING,
    finish.golden_deals,
    finish.next_dealer,
)


def _landing_if_fined(sheet: Sheet) -> None:
    for step in LANDING if any(sheet.changes) else ():
        step(sheet)


FINES_ALONE: Steps = (offences.fines, offences.frozen_totals, _landing_if_fined)
STEPS: dict[Ending, Steps] = {
    Ending.PLAYED: (*DEAL_SCORES, *PENALTIES, *EVERY_SCORED_DEAL),
    Ending.WRITTEN_OFF: (
        giving_up.write_off,
        defence.doubled,
        penalties.write_offs,
        *EVERY_SCORED_DEAL,
    ),
    Ending.CONCEDED: (giving_up.concession, defence.doubled, *EVERY_SCORED_DEAL),
    Ending.BOUGHT_BACK: (giving_up.buyback, offences.fines, offences.frozen_totals, *LANDING),
    Ending.REDEAL: FINES_ALONE,
    Ending.PASSED_ON: (*FINES_ALONE, finish.next_dealer),
    Ending.STOPPED: FINES_ALONE,
    Ending.FORFEITED: (offences.forfeit, defence.doubled, *EVERY_SCORED_DEAL),
}


def settle(rules: Rules, before: Standing, outcome: Outcome) -> Score:
    """The score of a deal, with the standing after it."""
    sheet = Sheet(rules, before, outcome)
    for step in STEPS[outcome.ending]:
        step(sheet)
    return sheet.score()
