"""Turning the talon over: choosing it, showing it, and letting a defender take it over."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from thousand.engine.actions import PASS, Action
from thousand.engine.contracts import Contract
from thousand.engine.deal import Deal, Phase
from thousand.engine.phases.bids import is_barred
from thousand.text.phrases import Phrase

REBUY = Action("rebuy")


@dataclass(frozen=True, slots=True)
class ChoosingTalon(Phase):
    """The phase in which the declarer picks one of several talons."""

    name = "talon"
    task = Phrase("choose-talon", "First take one of the talons.")

    def candidates(self, deal: Deal) -> Iterable[Action]:
        return (Action("take", None, index) for index in range(deal.rules.layout.talons))

    def after(self, deal: Deal, action: Action) -> Deal:
        return deal._replace(chosen=action.number, phase=None)


def choose(deal: Deal) -> Deal:
    talons = deal.rules.layout.talons
    if talons > 1:
        return deal.going_on(ChoosingTalon(deal.undertaking.declarer))
    return deal._replace(chosen=0) if talons else deal


def show(deal: Deal) -> Deal:
    contract, shown = deal.undertaking, deal.rules.talon.shown
    kept_hidden = (shown == "not-at-minimum" and contract.at_minimum(deal.rules)) or (
        shown == "not-when-forced" and contract.forced
    )
    if deal.chosen is None or deal.face_up or kept_hidden:
        return deal
    return deal._replace(face_up=(deal.chosen,))


@dataclass(frozen=True, slots=True)
class RebuyOffer(Phase):
    """The phase in which a defender may take the talon over."""

    bid: int
    later: tuple[int, ...]

    name = "rebuy"
    task = Phrase("rebuy-or-pass", "First take the talon over, or pass.")

    def candidates(self, deal: Deal) -> Iterable[Action]:
        return PASS, REBUY

    def after(self, deal: Deal, action: Action) -> Deal:
        if action == REBUY:
            return deal._replace(contract=Contract(self.turn, self.bid, self.bid), phase=None)
        return _ask(deal, self.bid, self.later)


def _ask(deal: Deal, bid: int, seats: tuple[int, ...]) -> Deal:
    return deal.going_on(RebuyOffer(seats[0], bid, seats[1:]) if seats else None)


def offer_rebuy(deal: Deal) -> Deal:
    contract, bid = deal.undertaking, deal.rules.talon.rebuy
    if not bid or not deal.face_up or contract.named or contract.bid >= bid:
        return deal
    free = (seat for seat in deal.defenders() if not is_barred(deal.rules, deal.standing, seat))
    return _ask(deal, bid, tuple(free))
