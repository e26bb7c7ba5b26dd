"""Penalties, most of which fall on every so-manyth occurrence."""

from __future__ import annotations

from thousand.engine.dealing import MOST_BAD_CUTS
from thousand.engine.scoring.sheet import Sheet
from thousand.rules.scoring import Penalty
from thousand.rules.table_words import worded_phrase
from thousand.text.phrases import Phrase

BAD_CUTS_FINE = 120

BOLT = Phrase("bolt", "No trick, which is a bolt: {count} of {every}")
NO_WIN = Phrase("no-win", "A failed contract or a defence of 0 is a no-win: {count} of {every}")
WRITE_OFFS = Phrase("write-offs", "Write-offs toward a penalty: {count} of {every}")
CROSS = Phrase("cross", "A cross instead of the loss")
CROSSES = Phrase("crosses", "Crosses toward a penalty: {count} of {every}")
TRICKLESS = Phrase("trickless-declarer", "The declarer took no trick")
BAD_CUTS = Phrase("third-bad-cut", "The third bad cut of this dealer's deck")


def _tally(sheet: Sheet, side: int, count: int, penalty: Penalty, phrase: Phrase) -> int:
    """Note a new count, charge the penalty if it is due, and return what carries over."""
    due, left = divmod(count, penalty.every)
    shown = min(count, penalty.every)
    sheet.add(side, -penalty.points * due, phrase(count=shown, every=penalty.every))
    return left


def bolts(sheet: Sheet) -> None:
    penalty, contract = sheet.rules.penalties.bolts, sheet.outcome.contract
    if penalty is None or contract is None or contract.named:
        return
    double = (penalty.double_golden and sheet.golden) or (penalty.double_blind and contract.blind)
    for side in sheet.playing:
        account = sheet.account_before(side)
        exempt = (account.on_barrel and not penalty.on_barrel) or (
            side == sheet.declarer and penalty.declarer_exempt
        )
        if sheet.outcome.hauls[side].tricks:
            if penalty.in_a_row:
                sheet.set_counters(side, bolts=0)
        elif not exempt:
            count = account.bolts + (2 if double else 1)
            sheet.set_counters(side, bolts=_tally(sheet, side, count, penalty, BOLT))


def no_wins(sheet: Sheet) -> None:
    penalty = sheet.rules.penalties.no_wins
    if penalty is None or sheet.declarer is None:
        return
    for side, won in {sheet.declarer: sheet.made, **sheet.defence}.items():
        if not won:
            count = sheet.account_before(side).no_wins + 1
            sheet.set_counters(side, no_wins=_tally(sheet, side, count, penalty, NO_WIN))
        elif penalty.in_a_row:
            sheet.set_counters(side, no_wins=0)


def write_offs(sheet: Sheet) -> None:
    """Count a write-off, and charge the penalty if it is due.

    This counter never starts again, since a player's first may be free.
    """
    penalty, side = sheet.rules.penalties.write_offs, sheet.declarer
    assert side is not None
    earlier = sheet.account_before(side).write_offs
    sheet.set_counters(side, write_offs=earlier + 1)
    if penalty:
        _tally(
            sheet,
            side,
            earlier % penalty.every + 1,
            penalty,
            worded_phrase(WRITE_OFFS, sheet.rules),
        )


def cross(sheet: Sheet, side: int) -> None:
    if penalty := sheet.rules.penalties.crosses:
        sheet.add(side, sheet.stake, CROSS())
        count = sheet.account_before(side).crosses + 1
        sheet.set_counters(side, crosses=_tally(sheet, side, count, penalty, CROSSES))


def trickless_declarer(sheet: Sheet) -> None:
    points, contract = sheet.rules.scoring.trickless_declarer, sheet.outcome.contract
    if points and contract and not contract.named:
        side = sheet.before.side(contract.declarer)
        if not sheet.outcome.hauls[side].tricks:
            sheet.add(side, -points, TRICKLESS())


def bad_cuts(sheet: Sheet) -> None:
    if sheet.rules.deal.bottom_card == "cut" and sheet.outcome.bad_cuts == MOST_BAD_CUTS:
        sheet.add(sheet.before.side(sheet.before.dealer), -BAD_CUTS_FINE, BAD_CUTS())
