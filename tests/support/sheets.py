"""Score sheets for tests: typed as text, or written down from a game that the engine played."""

from tests.support.tables import rules_of
from thousand.engine.deal import Ending
from thousand.engine.outcome import hauls
from thousand.scorekeeping.csv_file import read_sheet, write_sheet
from thousand.scorekeeping.model import DealRow, ScoreSheet, Take
from thousand.scorekeeping.tally import tally

NAMES = ("Anna", "Boris", "Clara", "Daria")


def typed(*rows, table="russian", head="", columns=""):
    """Each row has the declarer, the contract, a cell for each player, and then `columns`."""
    rules = rules_of(table)
    header = ",".join(["Declarer", "Contract", *NAMES[: rules.layout.seats], columns])
    return read_sheet("\n".join([head, header, *rows]).encode(), rules=rules)


def through_csv(sheet):
    return read_sheet(write_sheet(tally(sheet)).encode())


def sheet_of(game):
    """What someone who watched the game would have entered."""
    rules, start = game.rules, game.setup.standing
    rows = [_row(deal) for deal, _score in game.finished]
    names = NAMES[: rules.layout.seats]
    return ScoreSheet.new(rules, names, start.dealer, start.totals(rules), rows)


def _row(deal):
    rules, contract = deal.rules, deal.contract
    takes = [_take(haul, rules) for haul in hauls(deal)] if deal.ending is Ending.PLAYED else []
    row = DealRow(takes=takes, third_bad_cut=deal.dealt.bad_cuts == 3)
    if deal.ending is Ending.REDEAL and deal.cause.id != "all-passed":
        return row.changed(kind="redeal")
    if contract is None:
        return row.changed(kind="passed")
    calls = [move.action.verb for move in deal.moves if move.action.verb in ("contra", "redouble")]
    return row.changed(
        kind=deal.ending.value,
        declarer=contract.declarer,
        contract=contract.named or contract.value,
        blind=contract.blind,
        contra=calls[-1] if calls else "",
        talon=str(deal.talon),
    )


def _take(haul, rules):
    return Take(
        points=haul.card_points,
        trick=haul.tricks > 0,
        marriages=haul.marriages,
        drowned=haul.drowned,
        captured=haul.captured if rules.marriages.capture_bonus else (),
        last_trick=haul.last_trick,
    )
