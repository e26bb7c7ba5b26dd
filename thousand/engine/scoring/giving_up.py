"""The score when the declarer does not play: a write-off, a concession or a bought redeal."""

from __future__ import annotations

from thousand.engine.scoring import contract as declaring
from thousand.engine.scoring.sheet import Sheet, rounded
from thousand.rules.table_words import worded_phrase
from thousand.text.phrases import Phrase

SIXTY = 60
BOMBA_WITH_FOUR = 40

WRITTEN_OFF = Phrase("write-off", "Wrote off a bid of {bid}")
HALF = Phrase("write-off-half", "Half of the {bid} written off")
WRITE_OFF_SHARE = Phrase("write-off-share", "Paid for the declarer's write-off")
FIRST_FREE = Phrase("write-off", "A first write-off, which costs the declarer nothing")
FIRST_BOMBA = Phrase("first-bomba", "A first bomba, which is free")
BOMBA = Phrase("bomba", "Another bomba: it costs nothing, but the others are paid")
CONCEDED = Phrase("concession", "Gave up the forced bid of {bid}")
CONCESSION_SHARE = Phrase("concession-share", "Paid for the declarer's giving up")
BOUGHT = Phrase("buyback", "Paid for a redeal")


def shares(sheet: Sheet, amount: int, manner: str | tuple[float, ...]) -> list[tuple[int, int]]:
    """Each opponent's part of an amount, starting from the declarer's left."""
    declarer = sheet.declarer or 0
    opponents = sorted(sheet.opponents, key=lambda side: (side - declarer) % sheet.rules.sides)
    if manner == "off":
        return []
    if manner == "full":
        return [(side, amount) for side in opponents]
    parts = [1 / len(opponents)] * len(opponents) if isinstance(manner, str) else manner
    pairs = zip(opponents, parts, strict=True)
    return [(side, rounded(amount * part, sheet.rules)) for side, part in pairs]


def write_off(sheet: Sheet) -> None:
    contract, declarer = sheet.outcome.contract, sheet.declarer
    assert contract is not None and declarer is not None
    manner, bid = sheet.rules.talon.write_off, contract.bid
    if manner == "bomba":
        _bomba(sheet, declarer)
        return
    if manner == "first-free" and not sheet.account_before(declarer).write_offs:
        sheet.add(declarer, 0, FIRST_FREE())
    else:
        sheet.add(declarer, -bid, WRITTEN_OFF(bid=bid))
        declaring.multiply(sheet, declarer, contract)
    for side, share in shares(sheet, bid, "equal"):
        if manner == "half":
            sheet.add(side, rounded(bid / 2, sheet.rules), HALF(bid=bid))
        elif manner != "forfeit":
            sheet.add(side, share if manner == "split" else SIXTY, WRITE_OFF_SHARE())


def _bomba(sheet: Sheet, declarer: int) -> None:
    if not sheet.account_before(declarer).write_offs:
        sheet.add(declarer, 0, FIRST_BOMBA())
        return
    sheet.add(declarer, 0, BOMBA())
    points = BOMBA_WITH_FOUR if sheet.rules.layout.seats == 4 else SIXTY
    for side in sheet.sides:
        if side != declarer:
            sheet.add(side, points, worded_phrase(WRITE_OFF_SHARE, sheet.rules)())


def concession(sheet: Sheet) -> None:
    contract, declarer = sheet.outcome.contract, sheet.declarer
    assert contract is not None and declarer is not None
    sheet.add(declarer, -contract.bid, CONCEDED(bid=contract.bid))
    if sheet.doubles_all:
        sheet.add(declarer, -contract.bid, declaring.GOLDEN_DOUBLE())
    for side, share in shares(sheet, contract.bid, sheet.rules.auction.concession):
        sheet.add(side, share, CONCESSION_SHARE())


def buyback(sheet: Sheet) -> None:
    assert sheet.declarer is not None
    sheet.add(sheet.declarer, -(sheet.rules.talon.buyback or 0), BOUGHT())
