"""Totals that hold a player back, other than the barrel: lock, stop, pit and dump truck."""

from __future__ import annotations

from thousand.engine.scoring.sheet import Sheet
from thousand.text.phrases import Phrase

LOCKED = Phrase("lock", "From {lock} up, a player gains only as declarer")
STOPPED = Phrase("defence-stop", "Only a declarer's total can rise above {stop}")
INTO_PIT = Phrase("pit", "The total stops in the pit at {pit}")
IN_PIT = Phrase("pit-held", "Held in the pit until a contract is made")
DUMPED = Phrase("dump-truck", "Dump truck: a total of exactly {total} becomes 0")


def lock(sheet: Sheet) -> None:
    at = sheet.rules.game.lock
    for side in sheet.sides:
        if at and side != sheet.declarer and sheet.account_before(side).total >= at:
            gains = sum(
                line.points
                for line in sheet.lines
                if line.seat == side and (line.points > 0 or line.reason.id == "pooled-defence")
            )
            if gains:
                sheet.add(side, -gains, LOCKED(lock=at))


def defence_stop(sheet: Sheet) -> None:
    stop = sheet.rules.game.defence_stop
    for side in sheet.sides:
        highest = max(stop or 0, sheet.account_before(side).total)
        if stop and side != sheet.declarer and sheet.total(side) > highest:
            sheet.move_to(side, highest, STOPPED(stop=stop))


def pit(sheet: Sheet) -> None:
    at = sheet.rules.barrel.pit
    for side in sheet.sides:
        before = sheet.account_before(side)
        if at is None or before.frozen or sheet.total(side) <= at:
            continue
        if before.total < at:
            sheet.move_to(side, at, INTO_PIT(pit=at))
        elif before.total == at and not (side == sheet.declarer and sheet.made):
            sheet.move_to(side, at, IN_PIT())


def dump_truck(sheet: Sheet) -> None:
    truck = sheet.rules.game.dump_truck
    for side in sheet.sides:
        total = sheet.total(side)
        if truck and (abs(total) if truck.negative else total) == truck.at:
            sheet.move_to(side, 0, DUMPED(total=total))
            sheet.set_counters(side, tries_used=None)
            sheet.arrivals = [other for other in sheet.arrivals if other != side]
