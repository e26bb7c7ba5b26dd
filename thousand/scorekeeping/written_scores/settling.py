"""Settling a row of scores: the figures as written, and then the engine's counts and hurdles."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, product
from math import gcd

from thousand.engine.deal import Ending
from thousand.engine.outcome import Haul, Outcome
from thousand.engine.scoring import EVERY_SCORED_DEAL, LANDING, offences, penalties, settle
from thousand.engine.scoring.sheet import Score, Sheet
from thousand.scorekeeping.outcomes import check_kind, contract_value
from thousand.scorekeeping.required_fields import RequiredFields
from thousand.scorekeeping.written_scores.figures import Figure, figures_behind
from thousand.scorekeeping.written_scores.readings import Figures, Reading, readings
from thousand.text.phrases import Phrase, Problem, Reason, Who

AS_WRITTEN = Phrase("as-written", "The score as written")
PENALTY_WRITTEN = Phrase("as-written", "A penalty, as written")
PENALTY_LEFT_OUT = Phrase(
    "penalty-left-out", "This penalty was not written down, so it is left out"
)

SCORE_EACH = Phrase("written-each", "There must be one score for each player or pair.")
WHO_DECLARED = Phrase("written-who", "Say who the declarer is. Here it changes the result.")
NOT_THE_CONTRACT = Phrase(
    "written-contract", "{who} played for {contract}, and so cannot score {score}."
)
OFF_UNIT = Phrase("written-unit", "{who} cannot score {score}: scores are multiples of {unit}.")
NO_CONTRACT = Phrase(
    "written-no-contract", "None of the scores {scores} is a contract that was made or failed."
)
BOLT_SCORES = Phrase("written-bolt", "{who} cannot score {score} with a bolt, which is no trick.")
IMPOSSIBLE = Phrase("written-impossible", "No deal under these rules gives the scores {scores}.")

Settled = tuple[Outcome, Score]


def settle_written(required: RequiredFields) -> Settled:
    """The outcome and score of a row of scores. One that no deal could give is a `Problem`."""
    row, before = required.row, required.before
    if len(row.scores) != required.rules.sides:
        raise Problem(SCORE_EACH())
    check_kind(required)
    wanted = [each.total + score for each, score in zip(before.accounts, row.scores, strict=True)]
    likeliest: list[Settled] = []
    for found in _by_likelihood(required):
        likeliest = likeliest or found
        if row.is_quick:
            break
        if exact := [each for each in found if _totals(each) == wanted]:
            likeliest = exact
            break
    if not likeliest:
        raise Problem(_why_impossible(required))
    return _chosen(required, likeliest)


def _totals(settled: Settled) -> list[int]:
    return [account.total for account in settled[1].standing.accounts]


def _by_likelihood(required: RequiredFields) -> Iterator[list[Settled]]:
    """The row settled under each reading, in groups that assume more and more."""

    def assumed(figures: Figures) -> tuple[int, int]:
        likely = sum(
            name == "bolts" and (side in required.row.bolts or _next_bolt_costs(required, side))
            for side, figure in enumerate(figures)
            for name in figure.penalties
        )
        hidden = sum(each.is_hidden for each in figures)
        return hidden, sum(len(each.penalties) + each.fines for each in figures) - 2 * likely

    choices = [list(figures_behind(required, side)) for side in range(required.rules.sides)]
    for _count, group in groupby(sorted(product(*choices), key=assumed), key=assumed):
        found = [
            _settled(required, figures, reading)
            for figures in group
            for reading in readings(required, figures)
        ]
        if found:
            yield found


def _next_bolt_costs(required: RequiredFields, side: int) -> bool:
    bolts = required.rules.penalties.bolts
    return bolts is not None and required.before.accounts[side].bolts + 1 == bolts.every


def _chosen(required: RequiredFields, equals: list[Settled]) -> Settled:
    """The first of equally likely readings. A write-off that may be anyone's counts for nobody."""
    outcome, score = equals[0]
    alike = [each for each in equals if each[0].ending is outcome.ending]
    givers = {tuple(a.write_offs for a in each.standing.accounts) for _outcome, each in alike}
    winners = {each.standing.winners for _outcome, each in alike}
    is_unsure = len(givers) > 1 or len({tuple(_totals(each)) for each in alike}) > 1
    if len(winners) > 1 or (required.row.is_quick and is_unsure):
        raise Problem(WHO_DECLARED())
    if len(givers) > 1:
        pairs = zip(score.standing.accounts, required.before.accounts, strict=True)
        accounts = tuple(new._replace(write_offs=old.write_offs) for new, old in pairs)
        score = score._replace(standing=score.standing._replace(accounts=accounts))
    return outcome, score


def _settled(required: RequiredFields, figures: Figures, reading: Reading) -> Settled:
    rules, row, ending = required.rules, required.row, reading.outcome.ending
    if ending in (Ending.REDEAL, Ending.PASSED_ON, Ending.STOPPED):
        return reading.outcome, settle(rules, required.before, reading.outcome)
    hauls = tuple(
        Haul(tricks=side not in row.bolts and "bolts" not in figure.penalties)
        for side, figure in enumerate(figures)
    )
    sheet = Sheet(rules, required.before, reading.outcome._replace(hauls=hauls))
    sheet.made = reading.made
    for side, figure in enumerate(figures):
        sheet.add(side, figure.points, AS_WRITTEN())
    _count_toward_penalties(sheet, figures)
    for side, figure in enumerate(figures):
        _keep_as_written(sheet, required, side, figure)
    is_scored = ending is not Ending.BOUGHT_BACK
    for step in EVERY_SCORED_DEAL if is_scored else (offences.frozen_totals, *LANDING):
        step(sheet)
    return sheet.outcome, sheet.score()


def _count_toward_penalties(sheet: Sheet, figures: Figures) -> None:
    declarer, contract = sheet.declarer, sheet.outcome.contract
    if declarer is None or contract is None:
        return
    if sheet.outcome.ending is Ending.WRITTEN_OFF:
        penalties.write_offs(sheet)
    elif sheet.outcome.ending is Ending.PLAYED:
        penalties.bolts(sheet)
        known = [
            side for side in sheet.opponents if not (contract.named or figures[side].is_hidden)
        ]
        sheet.defence = {side: figures[side].points for side in known}
        if sheet.made is not None:
            penalties.no_wins(sheet)
        if sheet.made is False:
            penalties.cross(sheet, declarer)
        sheet.stake = abs(figures[declarer].points) or contract.value


def _keep_as_written(sheet: Sheet, required: RequiredFields, side: int, figure: Figure) -> None:
    """Make the penalties those that the row has. A bolt's mark stands for what it costs."""
    row = required.row
    difference = row.scores[side] - sheet.changes[side]
    if figure.is_hidden:
        return
    if difference < 0:
        sheet.add(side, difference, PENALTY_WRITTEN())
        sheet.set_counters(side, **{name: 0 for name in figure.penalties if name != "write_offs"})
    elif difference and not row.is_quick and side not in row.bolts:
        sheet.add(side, difference, PENALTY_LEFT_OUT())


def _why_impossible(required: RequiredFields) -> Reason:
    rules, row = required.rules, required.row
    listed = ", ".join(map(str, row.scores))
    if row.declarer is not None and row.contract is not None and row.kind == "played":
        score, value = row.scores[required.before.side(row.declarer)], contract_value(required)
        if score % value:
            return NOT_THE_CONTRACT(who=Who(row.declarer), contract=value, score=score)
    unit = gcd(rules.scoring.round_to, *rules.marriages.values.of.values(), *rules.ladder)
    for side, score in enumerate(row.scores):
        if score % unit:
            return OFF_UNIT(who=Who(side), score=score, unit=unit)
        if side in row.bolts and score > 0:
            return BOLT_SCORES(who=Who(side), score=score)
    if row.kind == "played" and max(map(abs, row.scores)) < required.lowest:
        return NO_CONTRACT(scores=listed)
    return IMPOSSIBLE(scores=listed)
