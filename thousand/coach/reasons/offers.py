"""Facts about the short questions: a redeal, a concession, a talon, a rebuy, a contra."""

from __future__ import annotations

from thousand.coach.reasons import totals
from thousand.coach.reasons.joining import both
from thousand.coach.reasons.strength import HandStrength
from thousand.engine.actions import KEEP, PASS
from thousand.engine.deal import Ending
from thousand.engine.phases.stakes import REDOUBLE
from thousand.engine.view import View
from thousand.policy.sides import contract_of
from thousand.text.phrases import Phrase, Reason, Who

THROWS_IN = Phrase("throws-in", "A redeal changes no score, and everyone gets new cards.")
KEEPS_CARDS = Phrase("keeps-cards", "Keeping gives up your right to this redeal.")
FACE_DOWN = Phrase("talon-face-down", "This talon is face down, so its cards are unknown to you.")
FACE_UP = Phrase("talon-face-up", "This talon holds {cards:and}.")
STAYS_DECLARER = Phrase("stays-declarer", "If nobody takes over, {who} stays declarer at {bid}.")
DOUBLES = Phrase("doubles", "Contra multiplies what {who} wins or loses by {times}.")
REDOUBLES = Phrase("redoubles", "This multiplies what you win or lose again, to {times} times.")
STAKE_STAYS = Phrase("stake-stays", "Passing adds nothing to the stake.")


def redeal(view: View) -> list[Reason]:
    holds = HandStrength(view).holds
    return [both(KEEPS_CARDS() if a == KEEP else THROWS_IN(), holds) for a in view.actions]


def concession(view: View) -> list[Reason]:
    strength = HandStrength(view)
    keeping = both(strength.holds, strength.needs(contract_of(view).bid))
    return [keeping if a == KEEP else totals.giving_up(view, Ending.CONCEDED) for a in view.actions]


def talons(view: View) -> list[Reason]:
    return [
        both(FACE_UP(cards=talon), HandStrength(view, talon).holds) if talon else FACE_DOWN()
        for talon in (view.talons[action.number] for action in view.actions)
    ]


def rebuy(view: View) -> list[Reason]:
    strength, contract = HandStrength(view), contract_of(view)
    passing = STAYS_DECLARER(who=Who(contract.declarer), bid=contract.bid)
    taking = both(strength.holds, strength.needs(view.rules.talon.rebuy or 0))
    return [both(passing, totals.in_defence(view)) if a == PASS else taking for a in view.actions]


def contra(view: View) -> list[Reason]:
    setting, contract, holds = (
        view.rules.auction.contra,
        contract_of(view),
        HandStrength(view).holds,
    )
    assert setting is not None
    if REDOUBLE in view.actions:
        call = REDOUBLES(times=contract.contra * (setting.redouble or 1))
    else:
        call = DOUBLES(who=Who(contract.declarer), times=setting.times)
    return [both(STAKE_STAYS() if action == PASS else call, holds) for action in view.actions]
