"""What the deal is played for: conceding a forced bid, raising, and contra."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from thousand.engine.actions import KEEP, PASS, Action, Refusal
from thousand.engine.deal import Deal, Ending, Phase
from thousand.engine.phases.bids import BELOW_MINIMUM, contract_cap, highest_within, off_step
from thousand.text.phrases import Phrase

CONCEDE = Action("concede")
CONTRA = Action("contra")
REDOUBLE = Action("redouble")

BELOW_BID = Phrase("below-bid", "The contract cannot be lower than your bid of {bid}.")
ABOVE_CONTRACT_CAP = Phrase("above-contract-cap", "The highest contract open to you is {cap}.")


@dataclass(frozen=True, slots=True)
class ConcessionOffer(Phase):
    """The phase in which a forced declarer may give up."""

    name = "concession"
    task = Phrase("concede-or-keep", "First give up the forced bid, or keep it.")

    def candidates(self, deal: Deal) -> Iterable[Action]:
        return KEEP, CONCEDE

    def after(self, deal: Deal, action: Action) -> Deal:
        return deal.ended(Ending.CONCEDED) if action == CONCEDE else deal.going_on()


def offer_concession(deal: Deal) -> Deal:
    contract = deal.undertaking
    if contract.forced and not contract.blind and deal.rules.auction.concession != "off":
        return deal.going_on(ConcessionOffer(contract.declarer))
    return deal


@dataclass(frozen=True, slots=True)
class NamingContract(Phase):
    """The phase in which the declarer keeps or raises the bid."""

    bid: int
    cap: int

    name = "contract"
    task = Phrase("contract-first", "The declarer must first name the contract.")

    def candidates(self, deal: Deal) -> Iterable[Action]:
        higher = (number for number in deal.rules.ladder if self.bid < number <= self.cap)
        return (Action("contract", None, number) for number in (self.bid, *higher))

    def objection(self, deal: Deal, action: Action) -> Refusal:
        number = action.value
        if action.verb != "contract" or not isinstance(number, int) or number == self.bid:
            return None
        if number < self.bid:
            return BELOW_BID(bid=self.bid)
        if number > self.cap:
            return ABOVE_CONTRACT_CAP(cap=max(highest_within(self.cap, deal.rules), self.bid))
        if number < deal.rules.auction.minimum:
            return BELOW_MINIMUM(minimum=deal.rules.auction.minimum)
        return off_step(number, deal.rules)

    def after(self, deal: Deal, action: Action) -> Deal:
        return deal._replace(contract=deal.undertaking._replace(value=action.number), phase=None)


def name_contract(deal: Deal) -> Deal:
    contract = deal.undertaking
    if contract.named or not deal.rules.layout.raises:
        return deal
    cap = contract_cap(deal, deal.hands[contract.declarer])
    return deal.going_on(NamingContract(contract.declarer, contract.bid, cap))


@dataclass(frozen=True, slots=True)
class ContraOffer(Phase):
    """The phase in which a defender may call contra, or the declarer redouble."""

    call: Action
    times: int
    later: tuple[int, ...] = ()

    name = "contra"
    task = Phrase("contra-or-pass", "First multiply the stake, or pass.")

    def candidates(self, deal: Deal) -> Iterable[Action]:
        return PASS, self.call

    def after(self, deal: Deal, action: Action) -> Deal:
        if action == PASS:
            return _ask(deal, self.times, self.later)
        contract, contra = deal.undertaking, deal.rules.auction.contra
        deal = deal._replace(contract=contract._replace(contra=contract.contra * self.times))
        if action == CONTRA and contra and contra.redouble:
            return deal.going_on(ContraOffer(contract.declarer, REDOUBLE, contra.redouble))
        return deal.going_on()


def _ask(deal: Deal, times: int, seats: tuple[int, ...]) -> Deal:
    return deal.going_on(ContraOffer(seats[0], CONTRA, times, seats[1:]) if seats else None)


def offer_contra(deal: Deal) -> Deal:
    contra = deal.rules.auction.contra
    return _ask(deal, contra.times, deal.defenders()) if contra else deal
