"""The declarer's score for a deal that was played."""

from __future__ import annotations

from thousand.engine.contracts import Contract
from thousand.engine.outcome import Haul
from thousand.engine.scoring.penalties import cross
from thousand.engine.scoring.sheet import Sheet, rounded
from thousand.rules import Rules
from thousand.rules.bidding import Blind
from thousand.text.phrases import Phrase, Reason

MADE = Phrase("contract-made", "Contract of {contract} made, with {taken}")
FAILED = Phrase("contract-failed", "Contract of {contract} failed, with only {taken}")
NAMED_MADE = Phrase("named-made", "The {contract} bid was made")
NAMED_FAILED = Phrase("named-failed", "The {contract} bid failed")
ROUNDED = Phrase("taken-rounded", "{taken} (rounded from {exact})")
SURPLUS = Phrase("actual-points", "Points taken above the contract")
BLIND = Phrase("blind-stake", "Bid blind: × {times}")
GOLDEN = Phrase("golden-stake", "Lost in a golden deal: × {times}")
GOLDEN_DOUBLE = Phrase("golden-stake", "A golden deal: × 2")
CONTRA = Phrase("contra-stake", "Contra: × {times}")
SWEEP = Phrase("sweep", "Took every trick")


def counted(haul: Haul, rules: Rules, *, golden: bool) -> int:
    """The figure that is set against the contract."""
    cards = haul.card_points
    if rules.scoring.round_declarer:
        cards = rounded(cards, rules)
    return cards + haul.bonuses(rules, golden=golden)


def declarer(sheet: Sheet) -> None:
    contract, side = sheet.outcome.contract, sheet.declarer
    if contract is None or side is None:
        return
    haul = sheet.outcome.hauls[side]
    taken = counted(haul, sheet.rules, golden=sheet.golden)
    sheet.made = _is_made(sheet, contract, haul, taken)
    points = contract.value if sheet.made else -contract.value
    if contract.named:
        sheet.add(
            side, points, (NAMED_MADE if sheet.made else NAMED_FAILED)(contract=contract.label)
        )
    else:
        exact = haul.card_points + haul.bonuses(sheet.rules, golden=sheet.golden)
        shown: int | Reason = taken if taken == exact else ROUNDED(taken=taken, exact=exact)
        sheet.add(
            side, points, (MADE if sheet.made else FAILED)(contract=contract.value, taken=shown)
        )
        if sheet.rules.scoring.actual_points and taken > contract.value:
            sheet.add(side, taken - contract.value, SURPLUS())
    multiply(sheet, side, contract)
    if not sheet.made:
        cross(sheet, side)


def _is_made(sheet: Sheet, contract: Contract, haul: Haul, taken: int) -> bool:
    if contract.named == "mizere":
        return haul.tricks == 0
    if contract.named == "slam":
        return _swept(sheet)
    return taken >= (sheet.rules.auction.minimum if contract.named else contract.value)


def _swept(sheet: Sheet) -> bool:
    return not any(sheet.outcome.hauls[side].tricks for side in sheet.opponents)


def multiply(sheet: Sheet, side: int, contract: Contract) -> None:
    """Raise what the declarer has just won or lost by each stake that was in force."""
    lost, golden = sheet.changes[side] < 0, sheet.rules.game.golden
    blind = sheet.rules.auction.blind or Blind() if contract.blind else None
    costs_double = lost and sheet.golden and golden and golden.double_penalty
    stakes = (
        (BLIND, (blind.loss if lost else blind.win) if blind else 1),
        (GOLDEN_DOUBLE, 2) if sheet.doubles_all else (GOLDEN, 2 if costs_double else 1),
        (CONTRA, contract.contra),
    )
    for phrase, times in stakes:
        if times > 1 and sheet.changes[side]:
            sheet.add(side, sheet.changes[side] * (times - 1), phrase(times=times))
    sheet.stake = abs(sheet.changes[side])


def sweep(sheet: Sheet) -> None:
    bonus, contract, side = sheet.rules.scoring.sweep, sheet.outcome.contract, sheet.declarer
    if not bonus or contract is None or side is None or contract.named:
        return
    if sheet.made and _swept(sheet):
        sheet.add(side, sheet.stake if bonus == "double" else bonus, SWEEP())
        if sheet.doubles_all and bonus != "double":
            sheet.add(side, bonus, GOLDEN_DOUBLE())
