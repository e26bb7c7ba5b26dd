"""Turning a row into the engine's `Outcome`, and refusing what could not have happened."""

from __future__ import annotations

from thousand.engine.cards import NO_CARDS, Cards
from thousand.engine.contracts import NAMES, Contract
from thousand.engine.deal import Ending
from thousand.engine.dealing import MOST_BAD_CUTS
from thousand.engine.notation import parse_cards
from thousand.engine.outcome import Outcome
from thousand.engine.phases import bids
from thousand.scorekeeping.check_points import SITS_OUT, hauls_of, not_in_the_rules
from thousand.scorekeeping.required_fields import RequiredFields
from thousand.text.phrases import Counted, Phrase, Problem, Who

NO_DECLARER = Phrase("entry-no-declarer", "Say who the declarer is.")
NOBODY_BID = Phrase("entry-nobody-bid", "If everyone passed, there is no declarer or contract.")
NO_CONTRACT = Phrase("entry-no-contract", "The bid or the contract is missing.")
TOO_HIGH = Phrase("entry-too-high", "{number} is too high: the most here is {most}.")
ONLY_FORCED = Phrase("entry-only-forced", "Only {who} can give up, and only the forced {bid}.")
GOLDEN = Phrase("entry-golden", "This is a golden deal, so the declarer is {who}.")
FROZEN = Phrase("entry-frozen", "{who} is on the barrel, where these rules do not allow that.")
ONE_OFFENCE = Phrase(
    "entry-one-offence", "Two of these offences end the deal. Keep only the first."
)
REVOKE_IN_PLAY = Phrase("entry-revoke", "A revoke is possible only in a deal that is played.")
TALON_SIZE = Counted("entry-talon", "The talon has {n} card.", "The talon has {n} cards.")

_DECIDED_BY = {
    "written-off": "talon.write_off",
    "conceded": "auction.concession",
    "bought-back": "talon.buyback",
    "passed": "auction.forced",
}


def outcome_of(required: RequiredFields) -> Outcome:
    """The row's outcome. A `Problem` gives the first thing that is missing or impossible."""
    row = required.row
    check_kind(required)
    if row.third_bad_cut and required.rules.deal.bottom_card != "cut":
        raise not_in_the_rules("deal.bottom_card")
    _check_offences(required)
    contract, hauls = _contract(required), hauls_of(required)
    bad_cuts = MOST_BAD_CUTS * row.third_bad_cut
    return Outcome(
        required.ending, contract, hauls, _talon(required), bad_cuts, None, required.offences
    )


def check_kind(required: RequiredFields) -> None:
    """Refuse a way of ending the deal that the rules do not have."""
    kind = required.row.kind
    if kind in _DECIDED_BY and kind not in required.kinds:
        raise not_in_the_rules(_DECIDED_BY[kind])


def _check_offences(required: RequiredFields) -> None:
    if len(required.ending_offences) > 1:
        raise Problem(ONE_OFFENCE())
    for offence in required.row.offences:
        seated = offence.seat in range(required.rules.layout.seats)
        if offence.kind not in required.offence_kinds or not seated:
            raise not_in_the_rules("table.layout")
        if offence.kind != "talon-look" and offence.seat not in required.seats:
            raise Problem(SITS_OUT(who=Who(offence.seat)))
        if offence.kind == "revoke" and not (required.in_play or required.tricks):
            raise Problem(REVOKE_IN_PLAY())


def _contract(required: RequiredFields) -> Contract | None:
    row = required.row
    if required.forfeiting_look:
        bid = required.lowest if row.contract is None else contract_value(required)
        return Contract(required.forfeiting_look.seat, bid, bid)
    if row.kind == "passed" and (row.declarer is not None or row.contract is not None):
        raise Problem(NOBODY_BID())
    if not required.declarer:
        return None
    value = contract_value(required) if required.contract else required.lowest
    declarer = _declarer(required, value)
    if row.blind and required.contract and not required.blind:
        raise not_in_the_rules("auction.blind")
    named = row.contract if isinstance(row.contract, str) and required.contract else None
    return Contract(declarer, value, value, named, blind=row.blind, contra=_contra(required))


def _declarer(required: RequiredFields, value: int) -> int:
    seat, talon, forced = required.row.declarer, required.rules.talon, required.forced
    if seat is None or seat >= required.rules.layout.seats:
        raise Problem(NO_DECLARER())
    if seat not in required.seats:
        raise Problem(SITS_OUT(who=Who(seat)))
    if required.ending is Ending.CONCEDED and forced is not None:
        if seat != forced or required.row.contract not in (None, value):
            raise Problem(ONLY_FORCED(who=Who(forced), bid=value))
    elif required.golden and forced is not None and seat != forced:
        taken_over = talon.rebuy and (value >= talon.rebuy or not required.contract)
        if not taken_over:
            raise Problem(GOLDEN(who=Who(forced)))
    account = required.before.of(seat)
    barred = {
        Ending.WRITTEN_OFF: account.on_barrel and not talon.write_off_on_barrel,
        Ending.BOUGHT_BACK: account.frozen,
    }
    if barred.get(required.ending):
        raise Problem(FROZEN(who=Who(seat)))
    return seat


def contract_value(required: RequiredFields) -> int:
    """What the row's contract is worth. One that is missing or impossible is a `Problem`."""
    contract, numbers = required.row.contract, required.numbers
    if contract is None:
        raise Problem(NO_CONTRACT())
    if isinstance(contract, str):
        if contract not in required.named:
            raise Problem(bids.NOT_PLAYED(bid=NAMES[contract]()))
        return required.named[contract]
    if contract in numbers:
        return contract
    if contract < numbers[0]:
        raise Problem(bids.BELOW_MINIMUM(minimum=numbers[0]))
    too_high = TOO_HIGH(number=contract, most=max(n for n in numbers if n < contract))
    off_step = contract < numbers[-1] and bids.off_step(contract, required.rules)
    raise Problem(off_step or too_high)


def _contra(required: RequiredFields) -> int:
    called, contra = required.row.contra, required.rules.auction.contra
    if not called:
        return 1
    if contra is None or called not in required.contras:
        raise not_in_the_rules("auction.contra")
    return contra.times * (contra.redouble or 1) if called == "redouble" else contra.times


def _talon(required: RequiredFields) -> Cards:
    """The talon that was entered for a dealer who sits out.

    Where only aces and marriages count, the other cards may be left out.
    """
    if not required.talon:
        return NO_CARDS
    talon, size = parse_cards(required.row.talon), required.rules.layout.talon
    if len(talon) > size or (len(talon) < size and required.rules.scoring.sitter == "points"):
        raise Problem(TALON_SIZE(n=size))
    return talon
