"""The end of the settlement: who has won, or else what the next deal is."""

from __future__ import annotations

from thousand.engine.scoring import barrel
from thousand.engine.scoring.sheet import Sheet
from thousand.engine.standing import Account
from thousand.text.phrases import Phrase

EXTENSION = 500

PASSED_TARGET = Phrase("exact", "Passed {target}, which must be hit exactly")
REACHED = Phrase("target", "Reached {target}")
PLAY_ON = Phrase("play-on", "Reached the target with another player, so it moves up to {target}")
OUT = Phrase("out", "Reached {total} and is out, which ends the game")
GOLDEN_REPLAY = Phrase("golden-replay", "No golden contract was made, so they are played again")
GOLDEN_RESET = Phrase("golden-reset", "No golden contract was made, so the game starts again")


def exact(sheet: Sheet) -> None:
    for side in sheet.sides:
        if sheet.rules.game.exact and sheet.total(side) > sheet.target:
            sheet.move_to(side, sheet.target - 1, PASSED_TARGET(target=sheet.target))


def winners(sheet: Sheet) -> None:
    there = [side for side in sheet.sides if sheet.total(side) >= sheet.target]
    if len(there) > 1 and sheet.rules.game.tie == "continue":
        _play_on(sheet, there)
        return
    for side in there:
        sheet.add(side, 0, REACHED(target=sheet.target))
    if best := _tie_broken(sheet, there) if there else _winners_by_elimination(sheet):
        seats = range(sheet.rules.layout.seats)
        won = tuple(seat for seat in seats if sheet.before.side(seat) in best)
        sheet.standing = sheet.standing._replace(winners=won)


def _highest(sheet: Sheet, sides: list[int]) -> list[int]:
    top = max(map(sheet.total, sides))
    return [side for side in sides if sheet.total(side) == top]


def _tie_broken(sheet: Sheet, there: list[int]) -> list[int]:
    tie, highest = sheet.rules.game.tie, _highest(sheet, there)
    favoured = {"declarer-then-highest": there, "highest-then-declarer": highest}.get(tie, [])
    return [side for side in favoured if side == sheet.declarer] or highest


def _play_on(sheet: Sheet, there: list[int]) -> None:
    sheet.standing = sheet.standing._replace(extended=sheet.standing.extended + EXTENSION)
    for side in there:
        sheet.add(side, 0, PLAY_ON(target=sheet.target))
    for side in sheet.sides:
        if sheet.accounts[side].on_barrel:
            sheet.set_counters(side, tries_used=None)
    for step in (barrel.arrivals, barrel.collision, winners):
        step(sheet)


def _winners_by_elimination(sheet: Sheet) -> list[int]:
    """The winners if a side has sunk to minus the target, which ends a reverse-barrel game."""
    rules = sheet.rules
    if rules.barrel.at is None or rules.barrel.reverse is None:
        return []
    out = [side for side in sheet.sides if sheet.total(side) <= -rules.game.target]
    for side in out:
        sheet.add(side, 0, OUT(total=-rules.game.target))
    return _highest(sheet, list(sheet.sides)) if out else []


def golden_deals(sheet: Sheet) -> None:
    golden, standing = sheet.rules.game.golden, sheet.standing
    if golden is None or not sheet.golden or standing.winners:
        return
    left, made = standing.golden_left - 1, standing.golden_made or bool(sheet.made)
    if not left and not made and golden.if_all_fail != "continue":
        left = golden.deals
        for side in sheet.sides:
            if golden.if_all_fail == "reset":
                sheet.move_to(side, 0, GOLDEN_RESET())
                sheet.accounts[side] = Account()
            else:
                sheet.add(side, 0, GOLDEN_REPLAY())
    sheet.standing = standing._replace(golden_left=left, golden_made=made)


def next_dealer(sheet: Sheet) -> None:
    dealer = (sheet.before.dealer + 1) % sheet.rules.layout.seats
    sheet.standing = sheet.standing._replace(dealer=dealer)
