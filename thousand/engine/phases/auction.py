"""The auction: who speaks when, and who ends up as declarer."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from thousand.engine.actions import LOOK, PASS, Action, Refusal
from thousand.engine.contracts import Contract, forced_bid
from thousand.engine.deal import Deal, Ending, Phase
from thousand.engine.phases.bids import against_bid, numbers_in_reach
from thousand.rules.race import GOLDEN_BID
from thousand.text.phrases import Phrase

ALL_PASSED = Phrase("all-passed", "everyone passed")
LOOK_OR_BLIND = Phrase("look-or-blind", "First bid blind, or look at your cards.")


@dataclass(frozen=True, slots=True)
class Auction(Phase):
    """The phase in which seats bid or pass."""

    passed: tuple[int, ...] = ()
    may_return: tuple[int, ...] = ()
    first_round: bool = True

    name = "auction"
    task = Phrase("bid-or-pass", "The auction is still going on: bid or pass.")

    def candidates(self, deal: Deal) -> Iterable[Action]:
        numbers = numbers_in_reach(deal, self.turn)
        if self.turn in deal.unlooked:
            return LOOK, *(Action("blind", None, number) for number in numbers)
        bids: list[int | str] = [*numbers, *deal.rules.auction.named]
        return PASS, *(Action("bid", None, bid) for bid in bids)

    def objection(self, deal: Deal, action: Action) -> Refusal:
        blind = self.turn in deal.unlooked
        if blind and action.verb in ("bid", "pass"):
            return LOOK_OR_BLIND()
        if action.verb == ("blind" if blind else "bid"):
            return against_bid(deal, self.turn, action)
        return None

    def after(self, deal: Deal, action: Action) -> Deal:
        seat = self.turn
        if deal.unlooked:
            deal = deal.looked(seat)
        if action == LOOK:
            return deal
        passed = tuple(other for other in self.passed if other != seat)
        may_return = tuple(other for other in self.may_return if other != seat)
        if action == PASS:
            passed += (seat,)
            if self.first_round and deal.rules.auction.re_entry:
                may_return += (seat,)
        else:
            deal = deal._replace(contract=_bid(deal, seat, action))
        return Auction(seat, passed, may_return, self.first_round).move_on(deal)

    def move_on(self, deal: Deal) -> Deal:
        """Ask the next seat that is still in. It is over when the turn reaches the high bidder."""
        high, auction = deal.contract, deal.rules.auction
        if not high and auction.forced == "dealer" and len(self.passed) == len(deal.order) - 1:
            contract = forced_bid(deal.standing.dealer, auction.minimum)
            return deal._replace(contract=contract, phase=None)
        for seat in deal.from_seat(self.turn)[1:]:
            if high and seat == high.declarer:
                break
            if seat not in self.passed or (high and seat in self.may_return):
                first = self.first_round and deal.order.index(seat) > deal.order.index(self.turn)
                return Auction(seat, self.passed, self.may_return, first).ask(deal)
        return deal.going_on()

    def ask(self, deal: Deal) -> Deal:
        if not self.first_round and deal.rules.talon.flip_after_first_round:
            deal = deal._replace(face_up=tuple(range(deal.rules.layout.talons)))
        if self.turn in deal.unlooked and self.legal(deal) == (LOOK,):
            deal = deal.looked(self.turn)
        return deal.going_on(self)


def _bid(deal: Deal, seat: int, action: Action) -> Contract:
    if isinstance(action.value, str):
        value = deal.rules.auction.named[action.value]
        return Contract(seat, value, value, named=action.value)
    return Contract(seat, action.number, action.number, blind=action.verb == "blind")


@dataclass(frozen=True, slots=True)
class GoldenBlind(Phase):
    """The phase in which a golden deal's declarer may take the bid without looking.

    A golden deal has no other auction.
    """

    name = "auction"
    task = LOOK_OR_BLIND

    def candidates(self, deal: Deal) -> Iterable[Action]:
        return LOOK, Action("blind", None, GOLDEN_BID)

    def after(self, deal: Deal, action: Action) -> Deal:
        return deal._replace(contract=deal.undertaking._replace(blind=action != LOOK), phase=None)


def keep_cards_down(deal: Deal) -> Deal:
    """Where a bid may be made blind, hide each hand until its seat chooses to look."""
    golden = deal.rules.game.golden
    if golden and deal.golden:
        return deal._replace(unlooked=deal.order[:1]) if golden.blind else deal
    return deal._replace(unlooked=deal.order) if deal.rules.auction.blind else deal


def open_bidding(deal: Deal) -> Deal:
    forehand, auction = deal.order[0], deal.rules.auction
    if deal.golden:
        phase = GoldenBlind(forehand) if deal.unlooked else None
        return deal._replace(contract=forced_bid(forehand, GOLDEN_BID), phase=phase)
    if auction.forced == "forehand":
        held = deal._replace(contract=forced_bid(forehand, auction.minimum))
        return Auction(forehand).move_on(held)
    return Auction(forehand).ask(deal)


def close_bidding(deal: Deal) -> Deal:
    all_pass = deal.rules.deal.all_pass
    if deal.contract is None and all_pass != "raspasy":
        return deal.ended(Ending.REDEAL if all_pass == "redeal" else Ending.PASSED_ON, ALL_PASSED())
    no_trump = deal.contract is None or deal.contract.named == "mizere"
    return deal._replace(unlooked=(), trump=None if no_trump else deal.trump)
