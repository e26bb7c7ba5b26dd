"""The barrel: staying on it, winning or falling from it, arriving, and being knocked off."""

from __future__ import annotations

from thousand.engine.scoring.sheet import Sheet
from thousand.text.phrases import Phrase, Reason

FALLS_TO_ZERO = 3

ARRIVED = Phrase("barrel", "On the barrel: the total stops at {at}")
FROZEN = Phrase("barrel-frozen", "Frozen on the barrel")
TRY_USED = Phrase("barrel-try", "Frozen on the barrel: try {used} of {tries} used")
WON = Phrase("barrel-won", "Off the barrel: the total becomes {target}")
FELL = Phrase("barrel-fall", "Out of tries, so fell from the barrel")
FELL_FAILING = Phrase("barrel-failed", "Fell from the barrel, losing the failed contract")
FELL_PLAINLY = Phrase("barrel-plain-fall", "Failed the contract, so fell from the barrel")
THIRD_FALL = Phrase("third-fall", "A third fall from the barrel: back to 0")
KNOCKED_OFF = Phrase("knocked-off", "Knocked off the barrel, which has room for only one")
REVERSE_ARRIVED = Phrase("reverse-barrel", "On the reverse barrel: the total stops at {at}")
REVERSE_LEFT = Phrase("reverse-left", "Out of tries on the reverse barrel: back up to {total}")


def height(sheet: Sheet) -> int:
    return (sheet.rules.barrel.at or 0) + sheet.standing.extended


def use_tries(sheet: Sheet) -> None:
    """Settle the deal for each total that was frozen when it began."""
    for side in sheet.sides:
        if sheet.account_before(side).on_barrel:
            _on_barrel(sheet, side)
        elif sheet.account_before(side).frozen:
            _on_reverse_barrel(sheet, side)


def _on_barrel(sheet: Sheet, side: int) -> None:
    barrel, contract, at = sheet.rules.barrel, sheet.outcome.contract, height(sheet)
    gap = sheet.target - at
    declared = contract.value if contract and side == sheet.declarer else 0
    failed = declared > 0 and sheet.made is False
    if barrel.exit == "any-points":
        won = sheet.changes[side] >= gap
    else:
        won = bool(sheet.made) and declared >= gap
    if won:
        _leave(sheet, side, sheet.target, WON(target=sheet.target))
    elif failed and barrel.plain_fall:
        _fall(sheet, side, at - barrel.fall, FELL_PLAINLY())
    elif failed and barrel.exit == "own-contract":
        _fall(sheet, side, at - sheet.stake, FELL_FAILING())
    elif _use_try(sheet, side):
        if failed and barrel.overshoot and declared > gap:
            _fall(sheet, side, at - sheet.stake, FELL_FAILING())
        else:
            _fall(sheet, side, at - barrel.fall, FELL())


def _on_reverse_barrel(sheet: Sheet, side: int) -> None:
    bottom, back = -sheet.rules.game.target, sheet.rules.barrel.reverse or 0
    if sheet.total(side) <= bottom:
        _leave(sheet, side, bottom, WON(target=bottom))
    elif _use_try(sheet, side):
        _leave(sheet, side, back, REVERSE_LEFT(total=back))


def _use_try(sheet: Sheet, side: int) -> bool:
    """Undo the deal's change and use up a try. Return whether it was the last."""
    account, tries = sheet.account_before(side), sheet.rules.barrel.tries
    used = (account.tries_used or 0) + 1
    sheet.move_to(side, account.total, TRY_USED(used=used, tries=tries) if tries else FROZEN())
    sheet.set_counters(side, tries_used=used)
    return used == tries


def _leave(sheet: Sheet, side: int, total: int, reason: Reason) -> None:
    sheet.move_to(side, total, reason)
    sheet.set_counters(side, tries_used=None)


def _fall(sheet: Sheet, side: int, total: int, reason: Reason) -> None:
    _leave(sheet, side, total, reason)
    falls = sheet.account_before(side).falls + 1
    if sheet.rules.barrel.third_fall_to_zero and falls == FALLS_TO_ZERO:
        sheet.move_to(side, 0, THIRD_FALL())
    sheet.set_counters(side, falls=falls % FALLS_TO_ZERO)


def arrivals(sheet: Sheet) -> None:
    barrel, at = sheet.rules.barrel, height(sheet)
    sheet.arrivals = []
    if barrel.at is None:
        return
    for side in sheet.sides:
        total = sheet.total(side)
        if sheet.accounts[side].frozen:
            continue
        if at <= total < sheet.target:
            sheet.move_to(side, at, ARRIVED(at=at))
            sheet.set_counters(side, total=at, tries_used=0)
            sheet.arrivals.append(side)
        elif barrel.reverse is not None and -sheet.rules.game.target < total <= -barrel.at:
            sheet.move_to(side, -barrel.at, REVERSE_ARRIVED(at=-barrel.at))
            sheet.set_counters(side, total=-barrel.at, tries_used=0)


def collision(sheet: Sheet) -> None:
    barrel = sheet.rules.barrel
    if not sheet.arrivals or barrel.collision == "coexist":
        return
    on_it = [side for side in sheet.sides if sheet.accounts[side].on_barrel]
    earlier = [side for side in on_it if side not in sheet.arrivals]
    precedence = [sheet.declarer, *sheet.playing, *sheet.sides]
    staying = [min(sheet.arrivals, key=precedence.index)]
    if barrel.collision == "first" and earlier:
        staying = earlier
    elif barrel.collision == "all-fall" and len(on_it) > 1:
        staying = []
    for side in on_it:
        if side not in staying:
            _leave(sheet, side, height(sheet) - barrel.fall, KNOCKED_OFF())
