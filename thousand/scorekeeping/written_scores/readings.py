"""The deals that could have given a row's scores."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from thousand.engine.contracts import Contract
from thousand.engine.deal import Ending
from thousand.engine.outcome import Offence, Outcome
from thousand.engine.scoring import defence, giving_up, offences
from thousand.engine.scoring.sheet import Sheet
from thousand.engine.standing import Account, Standing
from thousand.rules import Rules
from thousand.rules.bidding import Blind
from thousand.scorekeeping.outcomes import contract_value
from thousand.scorekeeping.required_fields import RequiredFields
from thousand.scorekeeping.written_scores.card_points import declarers_points
from thousand.scorekeeping.written_scores.figures import Figure

Figures = tuple[Figure, ...]

_GIVING_UP = {
    Ending.WRITTEN_OFF: giving_up.write_off,
    Ending.CONCEDED: giving_up.concession,
    Ending.BOUGHT_BACK: giving_up.buyback,
}


class Reading(NamedTuple):
    """One account of a deal that fits its scores."""

    outcome: Outcome
    made: bool | None = None


def readings(required: RequiredFields, figures: Figures) -> Iterator[Reading]:
    """Each way that the deal may have gone, given each side's figure, the likeliest first."""
    row, rules = required.row, required.rules
    is_open = row.kind == "played" and not row.misdeal
    order = required.before.bidding_order(rules)
    # Who sits out is not certain, since such a sheet seldom says who dealt first.
    seats = dict.fromkeys((*order, *range(rules.layout.seats)))
    by_side = {required.before.side(seat): seat for seat in reversed(seats)}
    declarers = sorted(by_side.values()) if row.declarer is None else [row.declarer]
    for seat in declarers if is_open else ():
        yield from _played(required, figures, seat)
    for ending in _GIVING_UP:
        if ending.value in required.kinds and (is_open or row.kind == ending.value):
            for seat in declarers:
                yield from _given_up(required, figures, seat, ending)
    if row.declarer is None or row.misdeal or row.kind == "redeal":
        yield from _undeclared(required, figures)


def _contracts(required: RequiredFields, seat: int) -> list[Contract]:
    """The contracts that the row leaves possible."""
    given = required.row.contract
    if given is not None:
        value = contract_value(required)
        return [Contract(seat, value, value, given if isinstance(given, str) else None)]
    numbers = [Contract(seat, number, number) for number in required.numbers]
    return numbers + [Contract(seat, value, value, name) for name, value in required.named.items()]


def _played(required: RequiredFields, figures: Figures, seat: int) -> Iterator[Reading]:
    side, row = required.before.side(seat), required.row
    own, others = figures[side], {s: each for s, each in enumerate(figures) if s != side}
    if any("write_offs" in each.penalties for each in figures):
        return
    if not all(_fits_a_defender(required, s, each) for s, each in others.items()):
        return
    for contract, made in _results(required, own, seat):
        if made and (own.penalties or (side in row.bolts and not contract.named)):
            continue
        if _cards_allow(required, contract, made, others):
            yield Reading(Outcome(Ending.PLAYED, contract), made)
            return


def _fits_a_defender(required: RequiredFields, side: int, figure: Figure) -> bool:
    if figure.is_hidden:
        return True
    took_nothing = figure.penalties or side in required.row.bolts
    if "crosses" in figure.penalties or figure.points < 0:
        return False
    return not (took_nothing and figure.points and _scores_plainly(required))


def _results(
    required: RequiredFields, own: Figure, seat: int
) -> Iterator[tuple[Contract, bool | None]]:
    """The contracts, made or failed, for which a declarer scores this figure."""
    contracts, account = _contracts(required, seat), required.before.of(seat)
    if account.on_barrel and own.points > 0:
        contracts.sort(key=lambda contract: contract.value < own.points)
    if own.is_hidden:
        if account.frozen or own.points or required.rules.game.exact:
            is_clear = own.points > 0 or (own.points < 0 and account.frozen)
            yield contracts[0], (own.points > 0 if is_clear else None)
        return
    rules, made = required.rules, own.points > 0
    if rules.penalties.crosses and not made:
        yield from ((contract, False) for contract in contracts if not own.points)
        return
    sweep = rules.scoring.sweep
    bonus = sweep if made and isinstance(sweep, int) else 0
    sizes = {abs(own.points) - bonus * times for times in (0, 1, 1 + required.golden)}
    stakes = {size / times for size in sizes for times in _multipliers(required, made)}
    for contract in contracts:
        is_more = made and rules.scoring.actual_points and max(stakes) > contract.value
        if contract.value in stakes or is_more:
            yield contract, made


def _multipliers(required: RequiredFields, made: bool) -> set[int]:
    """Each number by which the declarer's stake may have been multiplied."""
    rules, golden = required.rules, required.rules.game.golden if required.golden else None
    blind = (
        (rules.auction.blind or Blind())
        if rules.auction.blind or (golden and golden.blind)
        else None
    )
    contra = rules.auction.contra
    choices = (
        {1, (blind.win if made else blind.loss) if blind else 1},
        {1, contra.times, contra.times * (contra.redouble or 1)} if contra else {1},
        {2 if golden and (golden.double_all or (golden.double_penalty and not made)) else 1},
        {1, 2 if made and rules.scoring.sweep == "double" else 1},
    )
    return {a * b * c * d for a, b, c, d in product(*choices)}


def _scores_plainly(required: RequiredFields) -> bool:
    """Whether a defender scores rounded card points and marriages, and nothing else."""
    rules, scoring, golden = required.rules, required.rules.scoring, required.rules.game.golden
    return not (
        scoring.pooled_defence
        or scoring.failed_contract_to != "nobody"
        or scoring.last_trick
        or rules.marriages.capture_bonus
        or rules.marriages.announce == "before-play"
        or (rules.auction.blind and rules.auction.blind.defenders)
        or (required.golden and golden and (golden.double_all or golden.double_marriages))
        or (rules.table.partners and rules.layout.dealer_sits_out and scoring.sitter != "nothing")
    )


def _cards_allow(
    required: RequiredFields, contract: Contract, made: bool | None, others: dict[int, Figure]
) -> bool:
    """Whether the defenders' scores leave the declarer what that result needs."""
    rules = required.rules
    if contract.named:
        return not any(each.points for each in others.values() if not each.is_hidden)
    if not _scores_plainly(required):
        return True
    needed, has_sitter = rules.points_needed(contract.value), rules.sides > rules.layout.players
    for sitter in others if has_sitter else [None]:
        idle = others[sitter] if sitter is not None else Figure(0)
        if idle.points and not idle.is_hidden and rules.scoring.sitter == "nothing":
            continue
        playing = [each for side, each in others.items() if side != sitter]
        known = tuple(each.points for each in playing if not each.is_hidden)
        if left := declarers_points(rules, known, required.points_in_play):
            can_fail = left[0] < needed or len(known) < len(playing)
            if made is None or (left[1] >= needed if made else can_fail):
                return True
    return False


def _given_up(
    required: RequiredFields, figures: Figures, seat: int, ending: Ending
) -> Iterator[Reading]:
    rules, before, side = required.rules, required.before, required.before.side(seat)
    allowed = ("write_offs",) if ending is Ending.WRITTEN_OFF else ()
    if required.row.bolts or any(
        each.penalties not in ((), allowed if s == side else ()) for s, each in enumerate(figures)
    ):
        return
    if (
        ending is Ending.WRITTEN_OFF
        and before.of(seat).on_barrel
        and not rules.talon.write_off_on_barrel
    ):
        return
    # An earlier free one may have been a row of zeros, which does not say whose it was.
    earlier = [1] if before.of(seat).write_offs else [0, 1]
    dealers = range(rules.layout.seats) if rules.layout.dealer_sits_out else [0]
    blind = [False, True] if rules.auction.blind or required.golden else [False]
    for contract, count, dealer, is_blind in product(
        _contracts(required, seat), earlier, dealers, blind
    ):
        outcome = Outcome(ending, contract._replace(blind=is_blind))
        if ending is Ending.CONCEDED and contract.value != required.lowest:
            continue
        if _match(figures, _scores_of(rules, outcome, count, dealer, required.golden)):
            yield Reading(outcome)
            return


@lru_cache(maxsize=4096)
def _scores_of(
    rules: Rules, outcome: Outcome, write_offs: int, dealer: int, golden: bool
) -> tuple[int, ...]:
    """What the engine gives each side for a deal that was given up, before any penalty."""
    accounts = (Account(write_offs=write_offs),) * rules.sides
    sheet = Sheet(rules, Standing(accounts, dealer, golden_left=golden), outcome)
    if sheet.declarer not in sheet.playing:
        return ()
    _GIVING_UP[outcome.ending](sheet)
    defence.doubled(sheet)
    return tuple(sheet.changes)


def _match(figures: Figures, scores: tuple[int, ...]) -> bool:
    pairs = zip(figures, scores, strict=False)
    return bool(scores) and all(each.is_hidden or each.points == score for each, score in pairs)


def _undeclared(required: RequiredFields, figures: Figures) -> Iterator[Reading]:
    """The readings in which nobody declared: raspasy, a redeal, or a misdeal."""
    rules, row, before = required.rules, required.row, required.before
    if row.bolts or any(each.penalties for each in figures):
        return
    known = [each.points for each in figures if not each.is_hidden]
    if "passed" in required.kinds and row.kind in ("played", "passed") and not row.misdeal:
        passed = RequiredFields(rules, before, row.changed(kind="passed"))
        least, most = passed.points_in_play
        slack = rules.scoring.round_to * rules.sides // 2
        lowest = least - slack if len(known) == len(figures) else 0
        if passed.ending is not Ending.PLAYED:
            yield from [Reading(Outcome(passed.ending))] * (not any(row.scores))
        elif max(known, default=0) <= 0 and lowest <= -sum(known) <= most + slack:
            yield Reading(Outcome(Ending.PLAYED))
    if row.kind in ("played", "redeal") and not row.misdeal and not any(row.scores):
        yield Reading(Outcome(Ending.REDEAL))
    if row.kind == "played" or row.misdeal:
        outcome = Outcome(Ending.STOPPED, offences=(Offence("misdeal", before.dealer),))
        sheet = Sheet(rules, before, outcome)
        offences.fines(sheet)
        if tuple(sheet.changes) == row.scores:
            yield Reading(outcome)
