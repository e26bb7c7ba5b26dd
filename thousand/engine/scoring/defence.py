"""The scores of everyone but the declarer, in a deal that was played."""

from __future__ import annotations

from thousand.engine.marriages import CARDS_OF, pairs_in, value_of
from thousand.engine.scoring.contract import GOLDEN_DOUBLE
from thousand.engine.scoring.giving_up import shares
from thousand.engine.scoring.sheet import Sheet, rounded, rounded_in_defence
from thousand.text.phrases import Phrase, Reason

SITTER_ACE = 50

CARD_POINTS = Phrase("card-points", "Card points in tricks: {points}")
CARD_POINTS_ROUNDED = Phrase("card-points", "Card points in tricks: {points} before rounding")
MARRIAGE = Phrase("marriage", "Marriage {cards}")
DROWNED = Phrase("drowned", "Marriage {cards} drowned: an opponent captured one of its cards")
CAPTURED = Phrase("captured-marriage", "Captured {cards}")
LAST_TRICK = Phrase("last-trick", "Won the last trick")
NAMED_DEFENCE = Phrase("named-defence", "Defenders score nothing against the {contract} bid")
POOLED = Phrase("pooled-defence", "The defenders share their {sum} equally")
FAILED_TO = Phrase("failed-contract-share", "Paid for defeating the contract")
TALON_POINTS = Phrase("sitter-points", "Sitting out: the card points of the talon, {cards}")
TALON_ACES = Phrase("sitter-aces", "Sitting out: {each} for each ace in the talon, {cards}")
TALON_MARRIAGE = Phrase("sitter-marriage", "Sitting out: the marriage {cards} in the talon")
BLIND_DOUBLE = Phrase("blind-stake", "Against a blind bid: × 2")
RASPASY = Phrase("raspasy", "Nobody bid, so card points are lost: {points}")


def defenders(sheet: Sheet) -> None:
    contract = sheet.outcome.contract
    for side in sheet.opponents if contract else ():
        if contract and contract.named:
            sheet.add(side, 0, NAMED_DEFENCE(contract=contract.label))
        else:
            for points, reason in _items(sheet, side):
                sheet.add(side, points, reason)
            sheet.defence[side] = sheet.changes[side]


def _items(sheet: Sheet, side: int) -> list[tuple[int, Reason]]:
    rules, haul = sheet.rules, sheet.outcome.hauls[side]
    cards = rounded_in_defence(haul.card_points, rules)
    phrase = CARD_POINTS if cards == haul.card_points else CARD_POINTS_ROUNDED
    items = [(cards, phrase(points=haul.card_points))]
    for name in haul.marriages:
        items.append((value_of(name, rules, golden=sheet.golden), MARRIAGE(cards=CARDS_OF[name])))
    items += [(0, DROWNED(cards=CARDS_OF[name])) for name in haul.drowned]
    if bonus := rules.marriages.capture_bonus:
        items += [(bonus, CAPTURED(cards=CARDS_OF[name])) for name in haul.captured]
    if haul.last_trick and rules.scoring.last_trick:
        items.append((rules.scoring.last_trick, LAST_TRICK()))
    return items


def pool(sheet: Sheet) -> None:
    if sheet.rules.scoring.pooled_defence and len(sheet.defence) > 1:
        together = sum(sheet.defence.values())
        share = rounded_in_defence(together / len(sheet.defence), sheet.rules)
        for side, own in sheet.defence.items():
            sheet.add(side, share - own, POOLED(sum=together))
            sheet.defence[side] = share


def failed_contract(sheet: Sheet) -> None:
    rules, contract = sheet.rules, sheet.outcome.contract
    to = rules.scoring.failed_contract_to
    if contract is None or contract.named or sheet.made or to == "nobody":
        return
    manner = {"split": "equal", "each": "full"}.get(to, rules.auction.concession)
    for side, points in shares(sheet, contract.value, manner):
        sheet.add(side, points, FAILED_TO())


def sitter(sheet: Sheet) -> None:
    rules, contract, talon = sheet.rules, sheet.outcome.contract, sheet.outcome.talon
    if rules.scoring.sitter == "nothing" or not rules.layout.dealer_sits_out or not talon:
        return
    side = sheet.before.side(sheet.before.dealer)
    if (
        contract is None
        or contract.named
        or side == sheet.declarer
        or sheet.account_before(side).frozen
    ):
        return
    if rules.scoring.sitter == "points":
        sheet.add(side, rounded(talon.points(rules), rules), TALON_POINTS(cards=talon))
    else:
        aces = SITTER_ACE * len(talon.ranked("A"))
        sheet.add(side, aces, TALON_ACES(each=SITTER_ACE, cards=talon))
    for name in pairs_in(talon):
        value = value_of(name, rules, golden=sheet.golden)
        sheet.add(side, value, TALON_MARRIAGE(cards=CARDS_OF[name]))


def doubled(sheet: Sheet) -> None:
    """Double the scores of all but the declarer, where a blind or a golden deal does that."""
    contract, blind = sheet.outcome.contract, sheet.rules.auction.blind
    is_blind = contract and contract.blind and blind and blind.defenders
    for side in sheet.sides:
        if side != sheet.declarer and sheet.changes[side]:
            if is_blind and side in sheet.opponents:
                sheet.add(side, sheet.changes[side], BLIND_DOUBLE())
            if sheet.doubles_all:
                sheet.add(side, sheet.changes[side], GOLDEN_DOUBLE())


def raspasy(sheet: Sheet) -> None:
    for side in sheet.playing if sheet.outcome.contract is None else ():
        points = sheet.outcome.hauls[side].card_points
        sheet.add(side, -rounded(points, sheet.rules), RASPASY(points=points))
