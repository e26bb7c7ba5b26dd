"""Offences at a real table. Some end the deal; the others are fines in a deal that goes on."""

from __future__ import annotations

from thousand.engine.deal import Ending
from thousand.engine.outcome import Offence
from thousand.engine.scoring import barrel, contract, finish
from thousand.engine.scoring.giving_up import shares
from thousand.engine.scoring.sheet import Sheet
from thousand.rules import Rules
from thousand.text.phrases import Phrase

MISDEAL_PASSES = Phrase("misdeal", "A misdeal: the next player deals")
MISDEAL = Phrase("misdeal", "A misdeal: the same dealer deals again")
REVOKE = Phrase("revoke", "A fine for a revoke")
CALLED_LATE = Phrase("late-revoke", "A revoke that was called after the next lead does not count")
LOST_BY_REVOKE = Phrase("revoke", "Revoked, so the contract of {contract} is lost")
WON_BY_REVOKE = Phrase("revoke", "A defender revoked, so the contract of {contract} is made")
DEFENCE_REVOKED = Phrase("revoke", "A defender revoked, so the defence scores nothing")
REVOKE_SHARE = Phrase("revoke", "A share of the contract that the declarer lost by a revoke")
LOOKED = Phrase("talon-look", "Looked at the talon: a fine and a redeal")
LOST_BY_LOOKING = Phrase("talon-look", "Looked at the talon, so loses the bid of {bid}")
LOOK_SHARE = Phrase("talon-look", "A share of the bid that was lost by looking at the talon")
SHOWED = Phrase("showing-hand", "A fine for showing a hand")


def ending_after(offence: Offence, rules: Rules, *, declared: bool = True) -> Ending | None:
    """How an offence ends the deal, if it does. Only a deal with a declarer can be forfeited."""
    settings = rules.offences
    if offence.kind == "misdeal":
        return Ending.STOPPED
    if offence.kind == "talon-look":
        return Ending.FORFEITED if settings.talon_look == "forfeit" else Ending.STOPPED
    if offence.kind == "revoke" and declared and not _is_too_late(offence, rules):
        return Ending.FORFEITED if settings.revoke == "bid" else None
    return None


def _is_too_late(offence: Offence, rules: Rules) -> bool:
    return offence.late and rules.offences.lazy_revoke


def fines(sheet: Sheet) -> None:
    """Charge for every offence but one that forfeits the deal."""
    rules, undertaking = sheet.rules, sheet.outcome.contract
    for offence in sheet.outcome.offences:
        if ending_after(offence, rules, declared=bool(undertaking)) is Ending.FORFEITED:
            continue
        side = sheet.before.side(offence.seat)
        cost, phrase = _fine(offence, rules)
        if cost == "bid":
            cost = undertaking.value if undertaking else rules.auction.minimum
        sheet.add(side, -cost if isinstance(cost, int) else 0, phrase())
        if phrase is MISDEAL_PASSES:
            finish.next_dealer(sheet)


def _fine(offence: Offence, rules: Rules) -> tuple[int | str, Phrase]:
    settings = rules.offences
    if offence.kind == "misdeal":
        is_fined = isinstance(settings.misdeal, int)
        passes = settings.misdeal_passes if is_fined else settings.misdeal == "next-dealer"
        return settings.misdeal, MISDEAL_PASSES if passes else MISDEAL
    if offence.kind == "revoke":
        return (0, CALLED_LATE) if _is_too_late(offence, rules) else (settings.revoke, REVOKE)
    if offence.kind == "talon-look":
        return settings.talon_look, LOOKED
    return settings.showing_hand, SHOWED


def frozen_totals(sheet: Sheet) -> None:
    """Undo any change to a frozen total in a deal that is not scored.

    Such a deal uses no try, and its fines cannot move a frozen total.
    """
    for side in sheet.sides:
        if sheet.account_before(side).frozen and sheet.changes[side]:
            sheet.move_to(side, sheet.account_before(side).total, barrel.FROZEN())


def forfeit(sheet: Sheet) -> None:
    """Score a deal that an offence has forfeited.

    After a look at the talon, the outcome's contract is the bid, and is the offender's.
    """
    undertaking, declarer = sheet.outcome.contract, sheet.declarer
    assert undertaking is not None and declarer is not None
    offence = next(o for o in sheet.outcome.offences if ending_after(o, sheet.rules))
    value, label = undertaking.value, undertaking.label
    if offence.kind == "talon-look":
        sheet.add(declarer, -value, LOST_BY_LOOKING(bid=value))
        others = [(side, share, LOOK_SHARE) for side, share in shares(sheet, value, "equal")]
    elif sheet.before.side(offence.seat) == declarer:
        sheet.made = False
        sheet.add(declarer, -value, LOST_BY_REVOKE(contract=label))
        others = [(side, share, REVOKE_SHARE) for side, share in shares(sheet, value, "equal")]
    else:
        sheet.made = True
        sheet.add(declarer, value, WON_BY_REVOKE(contract=label))
        others = [(side, 0, DEFENCE_REVOKED) for side in sheet.opponents]
    if offence.kind == "revoke":
        contract.multiply(sheet, declarer, undertaking)
    for side, points, phrase in others:
        sheet.add(side, points, phrase())
