"""A row whose cells hold each deal's score, or running totals."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.engine.standing import Standing
from thousand.rules import Rules
from thousand.scorekeeping.csv_file import notation
from thousand.scorekeeping.model import DealRow
from thousand.scorekeeping.tally import ScoredRow
from thousand.text.phrases import Phrase, Problem, Reason, Who

PARTNERS_DIFFER = Phrase("sheet-partners-differ", "partners share one score, but theirs differ")
NO_FIGURE = Phrase(
    "sheet-no-figure", "the cell of {who} has no figure; write what the declarer won or lost"
)
NO_BARREL = Phrase("sheet-no-barrel", "{who} is marked as on the barrel, but these rules have none")
NOT_ON_BARREL = Phrase("sheet-not-on-barrel", "{who} is marked as on the barrel, but has {total}")
OTHER_TOTAL = Phrase(
    "sheet-other-total", "By the rules, {who} has {total} here, not {written}. {why}."
)


def with_scores(
    rules: Rules,
    before: Standing,
    row: DealRow,
    cells: Sequence[str],
    made: bool | None,
    *,
    are_totals: bool,
) -> DealRow:
    """The row with the scores in these cells. An empty cell scores nothing."""
    sides = [_side(cells[side :: rules.sides]) for side in range(rules.sides)]
    scores: list[int | None] = []
    for side, (figure, marks) in enumerate(sides):
        account = before.accounts[side]
        if "barrel" in marks and not (rules.barrel.at or rules.held_from):
            raise Problem(NO_BARREL(who=Who(side)))
        if figure is not None:
            scores.append(figure - account.total * are_totals)
        elif "barrel" in marks:
            at = rules.barrel.at
            scores.append(at + before.extended - account.total if at and not account.frozen else 0)
        else:
            scores.append(None)
    bolts = tuple(side for side, (_figure, marks) in enumerate(sides) if "no-trick" in marks)
    if all(score is None for score in scores) and not bolts:
        if row.kind == "played" and row.declarer is not None and not row.misdeal:
            raise Problem(NO_FIGURE(who=Who(row.declarer)))
        return _with_a_bid(rules, row).changed(is_quick=False)
    if row.declarer is not None and scores[side := before.side(row.declarer)] is None:
        scores[side] = _declarers_score(rules, before, row, False if side in bolts else made)
    return row.changed(scores=tuple(score or 0 for score in scores), bolts=bolts)


def _side(cells: Sequence[str]) -> tuple[int | None, set[str]]:
    """A side's figure and marks, from the cells of its players."""
    figures = {notation.parse_score_cell(cell) for cell in cells} - {None}
    if len(figures) > 1:
        raise Problem(PARTNERS_DIFFER())
    return next(iter(figures), None), {mark for cell in cells for mark in notation.marks_in(cell)}


def _with_a_bid(rules: Rules, row: DealRow) -> DealRow:
    """The row, with the lowest bid if it is a bomba with none. The bid changes nothing there."""
    is_bare_bomba = row.kind == "written-off" and rules.talon.write_off == "bomba"
    return row.changed(contract=row.contract or rules.auction.minimum) if is_bare_bomba else row


def _declarers_score(rules: Rules, before: Standing, row: DealRow, made: bool | None) -> int:
    """What a declarer whose cell has no figure scores, if the rest of the row settles it."""
    assert row.declarer is not None
    account = before.of(row.declarer)
    if row.kind == "written-off":
        is_free = rules.talon.write_off == "first-free" and not account.write_offs
        if is_free or rules.talon.write_off == "bomba":
            return 0
    if account.frozen and made is None:
        return 0
    if row.kind != "played":
        made = False
    if made is None or not isinstance(row.contract, int):
        raise Problem(NO_FIGURE(who=Who(row.declarer)))
    return row.contract if made else -row.contract


def changed_by_the_rules(deal: ScoredRow) -> Reason | None:
    """Why a side's total is not the old one plus its written score, if one is not."""
    for side, score in enumerate(deal.row.scores):
        written, total = (
            deal.before.accounts[side].total + score,
            deal.score.standing.of(side).total,
        )
        if written != total:
            causes = [line for line in deal.score.lines if line.seat == side and line.points]
            return OTHER_TOTAL(who=Who(side), total=total, written=written, why=causes[-1].reason)
    return None


def check_barrel_marks(rules: Rules, deal: ScoredRow, cells: Sequence[str]) -> None:
    """Refuse a barrel's mark on a total that was never there. A lock may be called a barrel."""
    for column, cell in enumerate(cells):
        states = (deal.before.of(column), deal.score.standing.of(column))
        lock = rules.held_from or rules.game.target
        if "barrel" in notation.marks_in(cell) and not any(
            a.frozen or a.total >= lock for a in states
        ):
            raise Problem(NOT_ON_BARREL(who=Who(column), total=states[1].total))
