"""How a line of the score sheet is asked for."""

from __future__ import annotations

from thousand.engine.cards import Suit
from thousand.engine.deal import Ending
from thousand.rules.table_words import worded
from thousand.teaching.attempt import Attempt
from thousand.teaching.score_line import ScoreLine
from thousand.text import scores, words
from thousand.text.phrases import N_
from thousand.text.words import _, ngettext
from thousand.ui.course.exercises.board import ExerciseBoard, SheetRow, board_for
from thousand.ui.table.scene import Scene, seat_names


def _deal_facts(task: ScoreLine, side: int) -> list[str]:
    """The facts of the deal from which a side's score follows."""
    outcome, haul, facts = task.outcome, task.outcome.hauls[side], []
    assert outcome.contract is not None
    declares, bid = task.before.side(outcome.contract.declarer) == side, outcome.contract.value
    if outcome.ending is Ending.WRITTEN_OFF:
        gave_up = worded(N_("Declarer at {bid}, and wrote off"), task.rules)
        return [_(gave_up, bid=bid)] if declares else [_("Defender")]
    facts.append(_("Contract of {bid}", bid=bid) if declares else _("Defender"))
    if side not in map(task.before.side, task.before.bidding_order(task.rules)):
        return [_("Sits out")]
    points = ngettext("{n} card point", "{n} card points", haul.card_points)
    facts.append(points if haul.tricks else _("No trick"))
    return facts + [_("Marriage {cards}", cards=Suit(name).symbol) for name in haul.marriages]


@board_for.register
def _score_line_board(task: ScoreLine, attempt: Attempt) -> ExerciseBoard:
    rules, accounts = task.rules, task.before.accounts
    names = seat_names(rules.layout.seats)
    totals_matter = task.asks == "total" or any(account.total for account in accounts)
    sheet = [
        SheetRow(
            name,
            side == task.side,
            accounts[side].total if totals_matter else None,
            _deal_facts(task, side) + scores.counters(accounts[side], rules),
        )
        for side, name in enumerate(scores.side_names(rules, names))
    ]
    lines = [(line.points, words.say(line.reason, names)) for line in task.lines]
    return ExerciseBoard(Scene(), sheet=sheet, lines=lines if attempt.solved else [])
